"""The boxes of an answer sheet: where each bubble is, what it means, and what is printed there.

Units are millimetres from a tile's top left corner. Bubbles lie on a grid of 0.2 mm, one pixel of
the flattened page. Moving a bubble changes the layout code, and printed paper is then refused.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from nekan.model.blocks import Fill, Label, Rect, Stroke
from nekan.model.numbers import UNDEFINED
from nekan.model.steps import Domain
from nekan.render.fonts import width as text_width
from nekan.render.page_marks import COLUMN_PITCH, ROW_PITCH

HEIGHT = 69.2
ROWS = 10
STUDENT_ID = "학번"
ID_DIGITS = 10

# Lines are dark, because a copier that scans in black and white drops pale ones.
LINE_WIDTHS: dict[Stroke, float] = {"none": 0, "faint": 0.12, "solid": 0.2, "bold": 0.4}
FILL_GREYS: dict[Fill, float] = {"light": 0.88, "black": 0}

_HEAD = 5.2
_LINE_PITCH = 6.4
_NUMBER_WIDTH = 11.0
_POINT_GAP = 2.4
_NARROWEST = 24.0
_NAME_WIDTH = 38.0
_WHOLE_PLACES = ("일", "십", "백", "천", "만", "십만", "백만", "천만", "억")
_DECIMAL_PLACES = ("첫째", "둘째", "셋째", "넷째", "다섯", "여섯")


class Bubble(NamedTuple):
    """`value` is what marking it answers, and `label` is printed inside it."""

    x: float
    y: float
    value: str
    label: str


TileShape = Rect | Label | Bubble
Group = tuple[Bubble, ...]
"""Bubbles of which at most one is marked."""


class AnswerField(NamedTuple):
    """One answer. A choice has one column; in a grid the first `whole` come before the point.

    `boxes` are where each column's digit is written by hand.
    """

    number: str
    kind: Domain | Literal["choice", "id"]
    area: Rect
    columns: tuple[Group, ...]
    whole: int = 0
    sign: Group = ()
    undefined: Group = ()
    boxes: tuple[Rect, ...] = ()

    @property
    def groups(self) -> tuple[Group, ...]:
        return (*self.columns, *filter(None, (self.sign, self.undefined)))

    @property
    def bubbles(self) -> list[Bubble]:
        return [bubble for group in self.groups for bubble in group]


@dataclass(frozen=True, eq=False)
class Tile:
    """One box of a sheet. Equal tiles are one object, so what is made from one can be cached."""

    width: float
    fields: tuple[AnswerField, ...]
    shapes: tuple[TileShape, ...]
    head: Rect


class ChoiceRow(NamedTuple):
    """A part whose options fit inside their bubbles, as (value, label)."""

    number: str
    options: tuple[tuple[str, str], ...]


def inner_label(bubble: Bubble) -> Label:
    return Label(bubble.x, bubble.y, bubble.label, size=2.4 if len(bubble.label) < 2 else 2.0)


def fitted(label: Label, room: float) -> Label:
    """The label, shrunk and at last shortened until it is no wider than `room`."""
    text, size = label.text, label.size
    size = max(min(size, room / max(text_width(text) * 1.04, 1)), size * 0.6)
    if text_width(text) * size > room:
        text = text[:200]
        while text_width(text + "…") * size > room:
            text = text[:-1]
        text += "…"
    return Label(label.x, label.y, text, label.anchor, size, label.bold)


def _tile(width: float, fields: list[AnswerField], shapes: list[TileShape]) -> Tile:
    head = Rect(0, 0, width, _HEAD, fill="light")
    frame = Rect(0, 0, width, HEIGHT, "bold")
    bubbles = [bubble for field in fields for bubble in field.bubbles]
    return Tile(width, tuple(fields), (head, *shapes, *bubbles, frame), head)


def _title(text: str, left: float, width: float) -> Label:
    return fitted(Label(left + width / 2, _HEAD / 2, text, size=3.1, bold=True), width - 2)


@lru_cache(maxsize=1024)
def choice_tile(rows: tuple[ChoiceRow, ...]) -> Tile:
    width = _NUMBER_WIDTH + 2.4 + _LINE_PITCH * max(4, *(len(row.options) for row in rows))
    shapes: list[TileShape] = [
        _title("문번", 0, _NUMBER_WIDTH),
        _title("답    란", _NUMBER_WIDTH, width - _NUMBER_WIDTH),
        Rect(0, 0, _NUMBER_WIDTH, _HEAD + _LINE_PITCH * len(rows)),
    ]
    fields = []
    for index, (number, options) in enumerate(rows):
        area = Rect(0, _HEAD + _LINE_PITCH * index, width, _LINE_PITCH, "faint")
        y = area.y + _LINE_PITCH / 2
        shapes += [area, fitted(Label(_NUMBER_WIDTH / 2, y, number, bold=True), _NUMBER_WIDTH - 1)]
        group = tuple(
            Bubble(_NUMBER_WIDTH + 4.4 + _LINE_PITCH * place, y, *option)
            for place, option in enumerate(options)
        )
        fields.append(AnswerField(number, "choice", area, (group,)))
    return _tile(width, fields, shapes)


@lru_cache(maxsize=1024)
def name_tile(number: str, names: tuple[str, ...]) -> Tile:
    """Options that are written out beside their bubbles."""
    width = _NAME_WIDTH * math.ceil(len(names) / ROWS)
    group = tuple(
        Bubble(_NAME_WIDTH * (i // ROWS) + 4.4, _HEAD + _LINE_PITCH * (i % ROWS) + 3.2, name, "")
        for i, name in enumerate(names)
    )
    labels = [fitted(Label(b.x + 3.6, b.y, b.value, "start"), _NAME_WIDTH - 9) for b in group]
    field = AnswerField(number, "choice", Rect(0, 0, width, HEIGHT), (group,))
    return _tile(width, [field], [_title(number, 0, width), *labels])


@lru_cache(maxsize=1024)
def number_tile(number: str, domain: Domain, whole: int, decimals: int, unit: str) -> Tile:
    signed = domain in ("signed", "number")
    inner = COLUMN_PITCH * (signed + whole + decimals) + (_POINT_GAP if decimals else 0)
    width = max(_NARROWEST, inner + 3.4)
    left = round((width - inner + COLUMN_PITCH) / 2 * 5) / 5 + COLUMN_PITCH * signed
    xs = [left + COLUMN_PITCH * i + _POINT_GAP * (i >= whole) for i in range(whole + decimals)]
    places = [*reversed(_WHOLE_PLACES[:whole]), *_DECIMAL_PLACES[:decimals]]
    undefined = Bubble(4.4, HEIGHT - 3.0, UNDEFINED, "")
    shapes: list[TileShape] = [
        _title(f"{number}  ({unit.strip()})" if unit.strip() else number, 0, width),
        *(Label(x, 6.8, place, size=2.1) for x, place in zip(xs, places, strict=True)),
        Rect(0, HEIGHT - 6.0, width, 6.0, "faint"),
        Label(undefined.x + 3.2, undefined.y, UNDEFINED, "start", 2.4),
    ]
    if decimals:
        point = xs[whole] - (COLUMN_PITCH + _POINT_GAP) / 2
        shapes += [Label(point, 10.4, ".", size=7, bold=True), Rect(point, 15, 0, 47.4, "faint")]
    if signed:
        shapes.append(Label(left - COLUMN_PITCH, 6.8, "부호", size=2.1))
    field = _grid(number, domain, width, xs)._replace(
        whole=whole,
        sign=(Bubble(left - COLUMN_PITCH, 17.2, "-", "−"),) if signed else (),
        undefined=(undefined,),
    )
    return _tile(width, [field], [*shapes, *field.boxes])


@lru_cache(maxsize=1)
def id_tile() -> Tile:
    width = COLUMN_PITCH * ID_DIGITS + 3.4
    field = _grid(STUDENT_ID, "id", width, [4.4 + COLUMN_PITCH * i for i in range(ID_DIGITS)])
    shapes: list[TileShape] = [
        _title("학    번", 0, width),
        Label(width / 2, HEIGHT - 3.6, "왼쪽부터 표기하고, 남는 칸은 비워 두시오.", size=2.4),
    ]
    return _tile(width, [field], [*shapes, *field.boxes])


def _grid(number: str, kind: Domain | Literal["id"], width: float, xs: list[float]) -> AnswerField:
    columns = tuple(
        tuple(Bubble(x, 17.2 + ROW_PITCH * digit, str(digit), str(digit)) for digit in range(10))
        for x in xs
    )
    boxes = tuple(Rect(x - COLUMN_PITCH / 2, 8.4, COLUMN_PITCH, 5.8) for x in xs)
    return AnswerField(number, kind, Rect(0, 0, width, HEIGHT), columns, len(xs), boxes=boxes)
