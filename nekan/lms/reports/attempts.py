"""A quiz's attempts, however a report laid them out, as submissions on the sheets that were drawn."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.lms.banks import bank
from nekan.lms.banks.bank import QuizPlace
from nekan.lms.labels import reported_answer
from nekan.model.classes import Classroom, Student
from nekan.model.drawn import drawn_sheet
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.records import Doubt, Submission
from nekan.model.variants import Variant
from nekan.tables.responses import Responses, identified
from nekan.tables.wording import label, listed

NO_CODES = "질문에 문항 코드가 없습니다. 네 칸에서 내보낸 문제의 보고서가 아닌 것 같습니다."
UNMARKED = "문항 코드가 없는 질문은 채점하지 않았고 점수에도 넣지 않았습니다"


class Answer(NamedTuple):
    text: str
    doubt: Doubt | None = None


class Served(NamedTuple):
    """A variant as one student met it: whole, or the part at index `part` alone.

    A question that the report lacks has no `answers`, and is there so that its points still count.
    """

    variant: Variant
    part: int | None
    answers: Sequence[Answer] = ()

    @property
    def entry(self) -> str:
        code = self.variant.code
        return code if self.part is None else f"{code}/{self.variant.parts[self.part].name}"


class QuizAttempt(NamedTuple):
    """`unknown` holds the codes of what was served from another class's bank."""

    who: Student
    source: str
    time: str
    served: Sequence[Served]
    unknown: Sequence[str] = ()


class _Position(NamedTuple):
    """A place that every attempt should fill. `part` is an index, if each part is drawn alone."""

    place: QuizPlace
    part: int | None

    @property
    def name(self) -> str:
        first = self.place.questions[0]
        number = self.place.number
        return f"{number if self.part is None else first.numbers(number)[self.part]}번"

    @property
    def is_void(self) -> bool:
        return self.place.questions[0].scheme.void


def submissions(
    classroom: Classroom,
    name: str,
    attempts: Sequence[QuizAttempt],
    split: Callable[[QuizPlace], QuizPlace] | None = None,
) -> Responses:
    """`split` is given where each part is drawn on its own, and says what a place draws from."""
    positions = list(_positions(classroom, split))
    drawn = [_arranged(positions, attempt.served) for attempt in attempts]
    absent = [lacking for _, lacking in drawn]
    _check_class(name, attempts, absent)
    records = [
        _submission(classroom, attempt, served)
        for attempt, (served, _) in zip(attempts, drawn, strict=True)
    ]
    extra = [
        a for a, (served, _) in zip(attempts, drawn, strict=True) if len(served) > len(positions)
    ]
    return Responses([*records], [*_notices(name, attempts, absent, extra)])


def _positions(
    classroom: Classroom, split: Callable[[QuizPlace], QuizPlace] | None
) -> Iterator[_Position]:
    """A void question keeps its place, so that the others keep their numbers."""
    asked = {place.number: place for place in bank.asked_places(classroom)}
    for whole in bank.places(classroom):
        place = asked.get(whole.number, whole)
        first = (split(place) if split else place).questions[0]
        # Void questions stay listed, since a quiz exported before the void still serves them.
        place = whole._replace(questions=(first, *whole.questions))
        indexes = range(len(first.parts)) if split else [None]
        yield from (_Position(place, index) for index in indexes)


def _arranged(
    positions: Sequence[_Position], served: Sequence[Served]
) -> tuple[list[Served], list[str]]:
    """What was served, in the spec's order with a stand-in for each gap, and the gaps' names."""
    numbers = {q.question: p.place.number for p in positions for q in p.place.questions}
    arranged, absent = list(served), []
    taken = {(numbers[one.variant.question], one.part) for one in served}
    for position in positions:
        if (position.place.number, position.part) not in taken:
            stand_in = Served(position.place.questions[0], position.part)
            if position.is_void:
                stand_in = stand_in._replace(answers=[Answer("")] * len(stand_in.variant.parts))
            else:
                absent.append(position.name)
            arranged.append(stand_in)
    arranged.sort(key=lambda one: (numbers[one.variant.question], one.part or 0, one.entry))
    return arranged, absent


def _check_class(name: str, attempts: Sequence[QuizAttempt], absent: Sequence[list[str]]) -> None:
    """Two classes may share a few variants, such as those with fixed data, but hardly a whole quiz."""
    unknown = [code for attempt in attempts for code in attempt.unknown]
    if unknown and 2 * sum(not lacking for lacking in absent) < len(attempts):
        raise InputError(
            f"이 학급에 없는 문항 코드가 있어, 다른 학급의 보고서로 보입니다: {listed([*dict.fromkeys(unknown)][:3])}",
            "이 퀴즈의 문제를 내보낸 학급에서 채점하세요.",
            name,
        )


def _submission(classroom: Classroom, attempt: QuizAttempt, served: Sequence[Served]) -> Submission:
    drawn = tuple(one.entry for one in served)
    sheet = drawn_sheet(classroom, drawn)
    assert sheet
    answers, doubts = {}, {}
    for position, (variant, one) in enumerate(zip(sheet.variants, served, strict=True), 1):
        numbered = zip(variant.numbers(position), variant.parts, one.answers, strict=False)
        for number, part, (text, doubt) in numbered:
            answers[number] = text if doubt else reported_answer(text, variant, part)
            if doubt:
                doubts[number] = doubt
    submission = Submission("", attempt.who, answers, attempt.source, attempt.time, drawn=drawn)
    return identified(replace(submission, whole=True, doubts=doubts))


def _notices(
    name: str,
    attempts: Sequence[QuizAttempt],
    absent: Sequence[list[str]],
    extra: Sequence[QuizAttempt],
) -> Iterator[Notice]:
    if lacking := [*dict.fromkeys(one for names in absent for one in names)]:
        text = f"{name}: 응시 {sum(map(bool, absent)):,}건에 다음 문항이 없어 점수를 보류합니다: {listed(lacking)}."
        yield Notice("quiz_lacks_questions", text, questions=lacking)
    if people := [label(attempt.who) for attempt in extra]:
        text = f"{name}: 명세보다 많은 문항을 받아 만점이 늘어난 학생이 있습니다: {listed(people)}"
        yield Notice("quiz_has_extra_questions", text, students=people)
    if unknown := [*dict.fromkeys(code for attempt in attempts for code in attempt.unknown)]:
        text = f"{name}: 이 학급에 없는 문항 코드의 답은 채점하지 않았습니다: {listed(unknown)}"
        yield Notice("unknown_question_codes", text, codes=unknown)
