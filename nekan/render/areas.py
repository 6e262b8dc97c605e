"""From the elements that an engine measured to a worksheet's layout.

A template marks an element with `data-place`: `nekan:box/1(2)`, `nekan:bubbles/…`, `nekan:room/…`,
`nekan:name` or `nekan:private`. One that marks no answer may still have a `.blank` or a
`.written-part` for each part, and those are taken in order.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nekan.model.blocks import Drawing
from nekan.model.codes import content_code
from nekan.model.layouts import CODE_LENGTH, Area, AreaKind, Layout, PageLayout, Script
from nekan.model.variants import CIRCLED, Posed, PosedPart
from nekan.render import page_marks

MM = 72 / 25.4
"""Points to the millimetre."""
UNMARKED_CLASSES = ("blank", "written-part")
TEXT_AREA = '<div data-place="nekan:text" class="text-area"></div>'
"""Fills the space within every page's margins, and so tells how wide they are."""

BUBBLE_CELLS = ("TP", "FP", "FN", "TN")
_KINDS: tuple[AreaKind, ...] = ("box", "bubbles", "room")
_OF_NO_PART: dict[str, AreaKind] = {"nekan:name": "name", "nekan:private": "private"}
_SMALLEST = 2


class Answering(NamedTuple):
    """Whose worksheet a document is, and what it asks. `classroom` is as in `Layout`."""

    student: str
    sheet: str
    parts: tuple[PosedPart, ...]
    classroom: str = ""


class Measured(NamedTuple):
    """An element on a page, in millimetres. `order` is its rank in the document, and `place` is
    its `data-place`, if it has one.
    """

    order: int
    place: str
    x: float
    y: float
    width: float
    height: float


class MeasuredPage(NamedTuple):
    width: float
    height: float
    elements: Sequence[Measured]


class Fit(NamedTuple):
    """How a page's content is shrunk and then moved, to keep clear of the marks at its edges."""

    scale: float = 1
    x: float = 0
    y: float = 0


class Grid(NamedTuple):
    """A figure to draw on, and the number of the part that asks for that."""

    number: str
    drawing: Drawing


def bubble_options(part: PosedPart) -> tuple[str, ...]:
    """What each of the part's bubbles answers. A part that is answered by hand has none."""
    if part.form == "choice":
        return tuple(CIRCLED[: len(part.options)])
    return BUBBLE_CELLS if part.form == "cell" else ()


def drawing_grid(question: Posed) -> Grid | None:
    """In a question with a drawn part, the scene's last drawing is there to be drawn on."""
    drawn = [part for part in question.parts if part.is_drawn]
    drawings = [block for block in question.scene if isinstance(block, Drawing)]
    return Grid(drawn[0].number, drawings[-1]) if drawn and drawings else None


def lay_out(answering: Answering, pages: Sequence[MeasuredPage]) -> tuple[Layout, list[Fit]]:
    fits = [_fit(page) for page in pages]
    areas: list[list[Area]] = [[] for _ in pages]
    unplaced = {part.number: part for part in answering.parts}
    for index, element, kind, number in _named(answering.parts, pages):
        scale, x, y = fits[index]
        lengths = element.x * scale + x, element.y * scale + y, *(s * scale for s in element[-2:])
        left, top, width, height = (round(length, 1) for length in lengths)
        if not number:
            areas[index].append(Area(kind, left, top, width, height))
        elif part := unplaced.pop(number, None):
            options = bubble_options(part) if kind == "bubbles" else ()
            kind = "box" if kind == "bubbles" and not options else kind
            areas[index].append(
                Area(kind, left, top, width, height, number, _script(part), options)
            )
    laid = tuple(
        PageLayout(round(page.width, 1), round(page.height, 1), tuple(own))
        for page, own in zip(pages, areas, strict=True)
    )
    student, sheet, _, classroom = answering
    code = content_code([classroom, student, sheet, laid], CODE_LENGTH)
    return Layout(code, student, sheet, laid, tuple(unplaced), classroom), fits


def _named(
    parts: Sequence[PosedPart], pages: Sequence[MeasuredPage]
) -> Iterator[tuple[int, Measured, AreaKind, str]]:
    """Each element that can be written in, with its page's index, its kind and its part's number."""
    shown = [
        (index, element)
        for index, page in enumerate(pages)
        for element in sorted(page.elements)
        if min(element.width, element.height) > _SMALLEST
    ]
    named: dict[str, tuple[AreaKind, str]] = {
        f"nekan:{kind}/{part.number}": (kind, part.number) for part in parts for kind in _KINDS
    }
    unmarked = sorted({element.order for _, element in shown if not element.place})
    is_in_order = len(unmarked) == len(parts) and not any(e.place in named for _, e in shown)
    for index, element in shown:
        if element.place in _OF_NO_PART:
            yield index, element, _OF_NO_PART[element.place], ""
        elif element.place in named:
            yield index, element, *named[element.place]
        elif is_in_order and not element.place:
            part = parts[unmarked.index(element.order)]
            yield index, element, "room" if part.form == "written" else "box", part.number


def _script(part: PosedPart) -> Script:
    if part.domain:
        return (
            "ratio" if part.domain == "ratio" else "count" if part.domain == "count" else "number"
        )
    return "option" if part.form == "choice" else "cell" if part.form == "cell" else "words"


def _fit(page: MeasuredPage) -> Fit:
    text = next((element for element in page.elements if element.place == "nekan:text"), None)
    if not (text and text.width and text.height):
        return Fit()
    left, right = page_marks.SIDE_MARGIN, page.width - page_marks.SIDE_MARGIN
    top, bottom = page_marks.TOP_MARGIN, page.height - page_marks.BOTTOM_MARGIN
    scale = max(0.5, min(1, (right - left) / text.width, (bottom - top) / text.height))
    x = min(max(text.x, left), right - scale * text.width) - scale * text.x
    y = min(max(text.y, top), bottom - scale * text.height) - scale * text.y
    return Fit(scale, x, y)
