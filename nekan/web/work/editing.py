"""The editor's work on a draft. Each function here is called in the editor's own worker."""

import base64
import gc
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from msgspec import Struct

from nekan.classroom.verbs.editor import facts, previews
from nekan.classroom.verbs.editor.earlier import start_from
from nekan.generator.data.reading import column_names
from nekan.generator.editing.edits import Edit, edited
from nekan.generator.spec.bundled import bundled_files, bundled_text
from nekan.generator.spec.faults import MOST_SHOWN, Place, SpecError
from nekan.generator.spec.loading import parse_spec
from nekan.generator.spec.yaml_reader import read_document
from nekan.model.attachments import Attachment
from nekan.model.errors import InputError
from nekan.model.notices import Notice, advised
from nekan.render.proofs import Proof, Spot, pictures, proof_of
from nekan.render.sandbox import with_overrides
from nekan.web.advice import ADVICE
from nekan.web.site import this_site
from nekan.web.storage.spec_drafts import files_of
from nekan.web.storage.stores import store_of

_SPEC = "명세"
# In objects made since the last collection. A page's layout makes about 50,000.
_GARBAGE_WHEN_IDLE, _MOST_GARBAGE = 300_000, 1_500_000


class Version(NamedTuple):
    """All that a preview depends on. `state` changes with the draft's files or the class it `corrects`."""

    draft: str
    text: str
    seed: str
    corrects: str
    state: str


class Fault(Struct):
    place: Place
    line: int
    text: str
    is_missing: bool = False


class ShownSheet(Struct):
    """`pictures` are data URIs by page index, and `size` is a page's in millimetres.

    Pictures that are not exact may yet be replaced.
    """

    points: str
    key: list[facts.KeyLine]
    questions: list[facts.QuestionFacts]
    notices: list[str]
    pages: int = 0
    size: tuple[int, int] = (0, 0)
    pictures: dict[int, str] = {}
    is_exact: bool = True
    spots: dict[str, Spot] = {}


class Looked(Struct):
    """`columns` are those of each table that the spec names, by its file's name."""

    faults: list[Fault]
    sheet: ShownSheet | None = None
    columns: dict[str, tuple[str, ...]] = {}


def warm_up() -> None:
    """Do once what makes a first preview slow. From here on, garbage is collected between previews."""
    gc.disable()
    preview = previews.preview_new(parse_spec(bundled_text("basic"), _SPEC), "")
    # A fault here would end the worker. The first real preview reports it instead.
    with suppress(InputError):
        if proof := proof_of(preview.worksheet("")):
            pictures(proof.pages([0], exact=True), [0])
    gc.collect()
    gc.freeze()


def _collect_garbage(most: int) -> None:
    if gc.get_count()[0] > most:
        gc.collect()


def written(text: str, edits: Sequence[Edit]) -> tuple[str, Any]:
    """The text with the edits made, and its data."""
    _collect_garbage(_MOST_GARBAGE)
    text = edited(text, edits)
    return text, data_of(text)


def data_of(text: str) -> Any:
    """None if the text is not YAML. Its cost is bounded, so the server may call this itself."""
    try:
        return read_document(text, _SPEC).data or {}
    except InputError:
        return None


def earlier_spec(key: str) -> tuple[str, list[Attachment], list[Notice]]:
    return start_from(store_of(key).load())


@lru_cache(maxsize=2)
def _files(draft: str, state: str) -> list[Attachment]:
    return files_of(draft)


class _Showing:
    """One version, kept while its pages are asked for."""

    def __init__(self, version: Version) -> None:
        files = _files(version.draft, version.state)
        if version.corrects:
            store = store_of(version.corrects)
            classroom = store.load()
            spec = parse_spec(version.text, _SPEC, files=files, later_for=classroom)
            self.preview = previews.preview_correction(
                classroom, store.records(), spec, version.seed
            )
        else:
            self.preview = previews.preview_new(
                parse_spec(version.text, _SPEC, files=files), version.seed
            )
        self._questions = facts.question_facts(self.preview)
        self._notices = [advised(notice, ADVICE) for notice in facts.notices(self.preview)]

    @cached_property
    def _proof(self) -> Proof | None:
        # As it will be printed: without links on an exam, or while no phone can reach the server.
        site = this_site()
        has_links = site.is_shared and not self.preview.spec.heading.exam
        return proof_of(self.preview.worksheet(site.address if has_links else ""))

    def sheet(self, wanted: Sequence[int], exact: bool) -> ShownSheet:
        points, key = facts.points_of(self.preview), facts.key_lines(self.preview)
        if not self._proof:
            notices = [
                *self._notices,
                "PDF를 만들 프로그램이 없어 인쇄될 모습을 보여 주지 못합니다.",
            ]
            return ShownSheet(points, key, self._questions, notices)
        pages = self._proof.pages(wanted, exact=exact)
        laid, first = pages.layout.pages, pages.layout.pages[0]
        # The page that was in view may be gone, and the last then takes its place.
        wanted = [min(index, len(laid) - 1) for index in wanted]
        shown = {
            index: f"data:image/jpeg;base64,{base64.b64encode(data).decode()}"
            for index, data in pictures(pages, wanted).items()
        }
        size = round(first.width), round(first.height)
        return ShownSheet(
            points,
            key,
            self._questions,
            self._notices,
            len(laid),
            size,
            shown,
            pages.is_exact,
            pages.spots(),
        )


_showing = lru_cache(maxsize=2)(_Showing)


def look(version: Version, wanted: Sequence[int], exact: bool) -> Looked:
    """The sheet with these pages' pictures, or what is wrong with the spec."""
    _collect_garbage(_GARBAGE_WHEN_IDLE if exact else _MOST_GARBAGE)
    try:
        showing = _showing(version)
        overrides = showing.preview.spec.heading.templates
        sheet = with_overrides(overrides, partial(showing.sheet, wanted, exact))
    except InputError as error:
        return Looked(faults_of(error), None, _columns(version))
    return Looked([], sheet, _columns(version))


def _columns(version: Version) -> dict[str, tuple[str, ...]]:
    found = {}
    for file in (*bundled_files(), *_files(version.draft, version.state)):
        # A table that cannot be read is reported at the field that names it.
        with suppress(InputError):
            if not file.pixels and file.name in version.text:
                found[file.name] = column_names(file.data, file.name)
    return found


def check(version: Version) -> Looked:
    try:
        previews.check_preview(_showing(version).preview)
    except InputError as error:
        return Looked(faults_of(error))
    return Looked([])


def would_redraw(version: Version) -> bool:
    return _showing(version).preview.redraws


def faults_of(error: InputError) -> list[Fault]:
    if not isinstance(error, SpecError):
        return [Fault((), error.line, f"{error.cause}\n{error.fix}".strip())]
    faults = error.faults[:MOST_SHOWN]
    return [
        Fault(one.place, one.line, f"{one.cause}\n{one.fix}".strip(), one.is_missing)
        for one in faults
    ]
