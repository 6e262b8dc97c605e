"""A spec: its schema, and loading one from a file, a bundled name or pasted text."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.questions import (
    FREE_KEYS,
    INHERITED_KEYS,
    PAPERWORK_KEYS,
    Common,
    Layout,
    Question,
)
from nekan.generator.scenarios import Scenario
from nekan.generator.spec.assets import SpecFiles
from nekan.generator.spec.bundled import bundled_files, bundled_names, edition_for
from nekan.generator.spec.exam_settings import ExamSettings, Style, Total
from nekan.generator.spec.faults import MOST_SHOWN, Fault, Place, SpecError
from nekan.generator.spec.fields import Settings, Words, suggestion, whole
from nekan.generator.spec.labels import Label
from nekan.generator.spec.markup import markup_faults, texts_of
from nekan.generator.spec.pictures import SUFFIXES
from nekan.generator.spec.totals import TotalError, scaled_to
from nekan.generator.spec.validation_errors import validated
from nekan.generator.spec.yaml_reader import MAX_CHARACTERS, YamlFile, read_document
from nekan.generator.terms import Terms
from nekan.model.attachments import Attachment
from nekan.model.blocks import Picture
from nekan.model.classes import ATTEMPT_NAMES, Classroom, Heading, Policy, Slot
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.exams import PartInfo
from nekan.model.text.encodings import decode

MAX_QUESTIONS = 200

_Entries = Annotated[tuple[dict[str, Any], ...], Field(min_length=1, max_length=MAX_QUESTIONS)]


class Pool(Settings):
    """Questions of which each sheet draws some."""

    pool: Annotated[_Entries, Label(hidden=True)]
    draw: Annotated[int, whole(1, MAX_QUESTIONS), Label("학생마다 뽑을 문제 수")] = 1


class Outline(Common):
    """The top level of a spec."""

    title: Annotated[Words, Label("학습지 제목")] = "학습지"
    subtitle: Annotated[str, Field(max_length=200), Label("부제")] = ""
    school: Annotated[str, Field(max_length=200), Label("학교")] = ""
    instructions: Annotated[str, Label("안내문", lines=True)] = ""
    style: Annotated[
        Style, Label("모양", options={"worksheet": "학습지", "exam": "학교 시험지 (2단)"})
    ] = "worksheet"
    exam: Annotated[ExamSettings, Label("시험지의 서식", needs="style")] = Field(
        default_factory=ExamSettings
    )
    total: Annotated[Total | None, Label("총점", "배점을 이 점수에 맞추어 늘리거나 줄입니다.")] = (
        None
    )
    logo: Annotated[str, Label("로고", file=SUFFIXES)] = ""
    templates: Annotated[str, Label(hidden=True)] = ""
    layout: Layout = "standard"
    terms: Terms = "standard"
    shuffle: Annotated[bool, Label("학생마다 문제 순서 섞기")] = False
    answer_sheet: Annotated[bool, Label("OMR 답안지도 인쇄하기", advanced=True)] = False
    attempts: Annotated[
        Literal["last", "first", "best"],
        Label("여러 번 냈을 때 반영할 것", options={**ATTEMPT_NAMES}, advanced=True),
    ] = "last"
    late_changes: Annotated[
        Literal["review", "accept"],
        Label(
            "피드백 뒤에 바뀐 답",
            options={"review": "검토한 뒤에 반영", "accept": "바로 반영"},
            advanced=True,
        ),
    ] = "review"
    scenarios: Annotated[
        tuple[Scenario, ...],
        Field(max_length=100),
        Label(
            "직접 쓴 이야기",
            "여기에 쓴 이야기는 문제마다 고를 수 있습니다.",
            item="이야기",
            advanced=True,
        ),
    ] = ()
    questions: Annotated[_Entries, Label(hidden=True)]


@dataclass(frozen=True)
class Spec:
    """`places` says where each question is in the `document`, by id, for errors found when drawing.

    `pictures` are the questions' own, by id, and `attachments` the files for a class to keep.
    """

    name: str
    text: str
    heading: Heading
    policy: Policy
    shuffle: bool
    outline: tuple[Slot, ...]
    questions: dict[str, Question]
    document: YamlFile
    places: dict[str, Place]
    pictures: dict[str, Picture]
    attachments: tuple[Attachment, ...]

    @property
    def lines(self) -> dict[str, int]:
        return {id: self.document.line(place) for id, place in self.places.items()}

    def entry(self, question: str) -> dict[str, Any]:
        """The question as the text has it."""
        found: dict[str, Any] = reduce(getitem, self.places[question], self.document.data)
        return found

    def error(self, question: str, cause: str, fix: str = "", within: Place = ()) -> SpecError:
        """At the question's line, or at that of the value `within` it."""
        if question not in self.places:
            return SpecError(self.name, [Fault((), 0, cause, fix)])
        return self.document.error((*self.places[question], *within), cause, fix)


def is_bundled(source: str | Path) -> bool:
    """A file of the same name comes first."""
    return str(source) in bundled_names() and not Path(source).is_file()


def load_spec(source: str | Path, later_for: Classroom | None = None) -> Spec:
    """Read a spec from a path, or by a bundled name such as `basic`.

    `later_for` is as in `parse_spec`. If that class was made from this bundled name, it gets the
    spec as it was then, whatever a later release has changed in it.
    """
    if is_bundled(source):
        return parse_spec(edition_for(str(source), later_for), str(source))
    path = Path(source)
    if not path.is_file():
        fix = (
            f"경로를 확인하거나 내장 명세의 이름을 쓰세요. {suggestion(path.stem, bundled_names())}"
        )
        raise InputError("명세 파일을 찾을 수 없습니다.", fix, str(source))
    try:
        with path.open("rb") as file:
            data = file.read(4 * MAX_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"파일을 읽을 수 없습니다 ({error.strerror}).", file=str(path)) from error
    if len(data) > 4 * MAX_CHARACTERS:
        raise InputError("파일이 너무 큽니다.", f"{MAX_CHARACTERS:,}자 안으로 줄이세요.", str(path))
    return parse_spec(decode(data, str(path)).text, str(path), path.parent, later_for=later_for)


def parse_spec(
    text: str,
    name: str,
    folder: Path | None = None,
    *,
    files: Iterable[Attachment] = (),
    assets: bool = True,
    later_for: Classroom | None = None,
) -> Spec:
    """The files that it names are in its `folder` or among `files`: uploads, or a class's attachments.

    With `assets` off the logo and templates are not read. A class has them in its heading.
    A spec that is `later_for` a class may name that class's files, and keep the markup that it has.
    """
    document = read_document(text, name)
    if not isinstance(document.data, dict):
        fix = "title과 questions 항목을 적으세요."
        raise InputError("학습지 명세가 아닙니다.", fix, name, document.line(()), code="not_a_spec")
    kept = later_for.attachments if later_for else ()
    reader = _Reader(document, SpecFiles(document, folder, [*bundled_files(), *kept, *files]))
    top = reader.top()
    stored = (later_for.spec, later_for.marking_spec) if later_for else ()
    if text not in stored:
        issued = (texts_of(read_document(one, name).data) for one in stored)
        reader.faults += markup_faults(document, text, {t for one in issued for _, t in one})
    outline = []
    for index, entry in enumerate(top.questions):
        with reader.noting_faults():
            outline.append(reader.slot(entry, ("questions", index)))
    with reader.noting_faults():
        reader.read_predictions()
    # A class from a folder has templates that cannot be uploaded. An old one kept no logo file.
    has = later_for.heading if later_for and not folder else Heading("")
    with reader.noting_faults():
        if has.logo and top.logo and top.logo in "".join(stored) and not reader.files.has(top.logo):
            logo = has.logo
        else:
            logo = reader.files.logo(top.logo) if top.logo and assets else ""
    with reader.noting_faults():
        is_named = top.templates and assets
        own = (has.templates or reader.files.templates(top.templates)) if is_named else ()
    if reader.faults:
        raise SpecError(name, reader.faults)
    questions = reader.questions
    if top.total:
        try:
            questions = scaled_to(top.total, questions, outline)
        except TotalError as error:
            raise document.error(
                ("total",), f"total: {error}", "총점이나 배점을 고치세요."
            ) from None
    heading = Heading(
        *(top.title, top.subtitle, top.school, top.instructions, logo, own, top.answer_sheet),
        exam=top.exam.form() if top.style == "exam" else None,
        parts=_described_parts(questions.values()),
    )
    policy = Policy(top.attempts, top.late_changes)
    return Spec(
        name,
        text,
        heading,
        policy,
        top.shuffle,
        tuple(outline),
        questions,
        document,
        reader.places,
        reader.pictures,
        tuple(reader.files.kept.values()),
    )


def _described_parts(questions: Iterable[Question]) -> tuple[PartInfo, ...]:
    """Only those of which the spec says something, since a class stores them."""
    infos = (question.part_info(part) for question in questions for part in question.asked)
    return tuple(info for info in infos if info != PartInfo(info.question, info.part))


class _Reader:
    """Reads the top level, then each question with its kind's schema, over the spec's defaults.

    It goes on after a fault wherever it can, so that all of them are reported together.
    """

    def __init__(self, document: YamlFile, files: SpecFiles) -> None:
        self.files = files
        self.pictures: dict[str, Picture] = {}
        self.questions: dict[str, Question] = {}
        self.places: dict[str, Place] = {}
        self.faults: list[Fault] = []
        self._document = document
        self._count = 0
        self._repeats: Counter[str] = Counter()
        self._scenarios: dict[str, Scenario] = {}
        self._defaults: dict[str, Any] = {}

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except SpecError as error:
            self.faults += error.faults

    def _note(self, place: Place, cause: str, fix: str) -> None:
        self.faults += self._document.error(place, cause, fix).faults

    def top(self) -> Outline:
        """The top level without its faulty keys, which would otherwise be blamed on each question."""
        data = self._document.data
        for key in ("points", "choices", *PAPERWORK_KEYS):
            if isinstance(data.get(key), dict):
                fix = "물음마다 다르면 그 문제 안에 적으세요."
                self._note(
                    (key,),
                    f"{key}: {'값' if key in PAPERWORK_KEYS else '수'} 하나가 와야 합니다.",
                    fix,
                )
        with self.noting_faults():
            validated(Outline, data, self._document, ())
        faulty = {fault.place[0] for fault in self.faults if fault.place}
        has_questions = "questions" in data and not faulty & {"questions", "scenarios"}
        if not has_questions or len(self.faults) > MOST_SHOWN:
            raise SpecError(self._document.name, self.faults)
        data = {key: value for key, value in data.items() if key not in faulty}
        top = validated(Outline, data, self._document, ())
        for index, scenario in enumerate(top.scenarios):
            if self._scenarios.setdefault(scenario.id, scenario) is not scenario:
                cause = f"시나리오의 id가 겹칩니다: '{scenario.id}'"
                self._note(("scenarios", index), cause, "다른 id를 붙이세요.")
        self._defaults = {key: value for key, value in data.items() if key in INHERITED_KEYS}
        return top

    def slot(self, entry: dict[str, Any], place: Place) -> Slot:
        if "pool" not in entry:
            return Slot((self._question(entry, place),))
        pool = validated(Pool, entry, self._document, place)
        if pool.draw > len(pool.pool):
            cause = f"draw: 문제 {len(pool.pool)}개에서 {pool.draw}개를 뽑을 수 없습니다."
            self._note((*place, "draw"), cause, "draw를 줄이거나 문제를 더 넣으세요.")
        ids = []
        for index, inner in enumerate(pool.pool):
            with self.noting_faults():
                ids.append(self._question(inner, (*place, "pool", index)))
        return Slot(tuple(ids), pool.draw)

    def _question(self, entry: dict[str, Any], place: Place) -> str:
        self._count += 1
        if self._count > MAX_QUESTIONS:
            fix = f"{MAX_QUESTIONS}개 안으로 줄이세요."
            raise self._document.error(("questions",), "문제가 너무 많습니다.", fix)
        name = entry.get("kind")
        if name not in kind_names():
            cause = (
                f"없는 문제 유형입니다: '{str(name)[:40]}'"
                if name
                else "문제에 'kind' 항목이 없습니다."
            )
            raise self._document.error((*place, "kind"), cause, suggestion(str(name), kind_names()))
        kind = kind_named(name)
        if "data" in entry and "data" not in kind.model_fields:
            able = [one for one in kind_names() if "data" in kind_named(one).model_fields]
            cause = f"{name} 유형은 실제 모델의 예측 결과(data)로 낼 수 없습니다."
            raise self._document.error(
                (*place, "data"), cause, f"쓸 수 있는 유형: {', '.join(able)}"
            )
        defaults = {key: value for key, value in self._defaults.items() if key in kind.model_fields}
        # A part with a rubric is worth what its criteria add up to, not the spec's default.
        default_points = {"points": defaults.pop("points", 1)} if entry.get("rubric") else {}
        data = defaults | {"id": entry.get("id") or self._content_id(entry)} | entry
        question = validated(kind, data, self._document, place, self._scenarios)
        if default_points and len(question.asked) > 1:
            question = validated(
                kind, default_points | data, self._document, place, self._scenarios
            )
        if question.id in self.questions:
            line = self._document.line(self.places[question.id])
            cause = f"id가 {line}번째 줄의 문제와 겹칩니다: '{question.id}'"
            raise self._document.error((*place, "id"), cause, "다른 id를 붙이세요.")
        self.questions[question.id] = question
        self.places[question.id] = place
        if image := question.image:
            file = self.files.picture(image.file, (*place, "image"))
            self.pictures[question.id] = image.picture(file)
        return question.id

    def read_predictions(self) -> None:
        """After all the questions, since a file is kept with the columns that any of them names."""
        if any(getattr(question, "data", None) for question in self.questions.values()):
            # This loads the readers of spreadsheets.
            from nekan.generator.data.binding import with_sources

            self.questions |= dict(with_sources(self.questions, self.places, self.files))

    def _content_id(self, entry: dict[str, Any]) -> str:
        """An id that survives moving the question, or changing how it is marked, worded or filed."""
        content = {key: value for key, value in entry.items() if key not in FREE_KEYS}
        id = f"{entry['kind']}-{content_code(content, 4).lower()}"
        self._repeats[id] += 1
        return id if self._repeats[id] == 1 else f"{id}-{self._repeats[id]}"
