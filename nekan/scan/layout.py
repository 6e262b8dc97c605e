"""Where everything lies on a student's pages, in millimetres on A4. Printing and reading ask here.

A layout depends only on the student's own questions, and never on their answers.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from nekan.model.blocks import Rect
from nekan.model.codes import content_code
from nekan.model.exams import number_order
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Posed, PosedPart
from nekan.scan import tiles
from nekan.scan.tiles import AnswerField, ChoiceRow, Tile

WIDTH, HEIGHT = 210, 297
LEFT, RIGHT = 15.0, 195.0
CODE_SIZE = 23.0
CODE_PLACES = ((171.0, 16.0), (93.5, 260.0))
"""A QR code is printed twice, so that a blot or a torn corner still leaves one."""
LAYOUT_CODE_LENGTH = 4

_BANDS = (44.0, 115.2, 186.4)
_GAP = 2.0
_CELLS = ("TP", "FP", "FN", "TN")
_MOST_NAMES = 3 * tiles.ROWS
# The same for every answer, so that a grid's width gives no hint of the key.
_WHOLE_DIGITS, _MONEY_DIGITS = 7, 9


def _mark(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(x - width / 2, y - height / 2, width, height, "none", "black")


CORNERS = tuple(_mark(x, y, 5, 5) for y in (9, 288) for x in (9, 201))
TIMING_MARKS = (
    *(_mark(x, 9 + 23.25 * step, 5, 2.5) for x in (9, 201) for step in range(1, 12)),
    *(_mark(9 + 24 * step, y, 5, 2.5) for y in (9, 288) for step in range(1, 8)),
)


class Placed(NamedTuple):
    x: float
    y: float
    tile: Tile


class AnswerPage(NamedTuple):
    tiles: tuple[Placed, ...]

    @property
    def fields(self) -> list[AnswerField]:
        return [field for placed in self.tiles for field in placed.tile.fields]

    @property
    def code(self) -> str:
        """Changes whenever a bubble moves or comes to mean something else."""
        bubbles = [
            (field.number, round((x + bubble.x) * 10), round((y + bubble.y) * 10), bubble.value)
            for x, y, tile in self.tiles
            for field in tile.fields
            for bubble in field.bubbles
        ]
        return content_code(bubbles, LAYOUT_CODE_LENGTH)


class SheetLayout(NamedTuple):
    pages: tuple[AnswerPage, ...]


def lay_out(questions: Sequence[Posed], *, with_id: bool) -> SheetLayout:
    """Parts that bubbles cannot answer are left out.

    With `with_id` each page opens with a grid for the id, since pages get separated.
    """
    parts = [(part, question.decimals) for question in questions for part in question.parts]
    parts.sort(key=lambda pair: number_order(pair[0].number))
    pieces = [_piece(*pair) for pair in parts]
    opening = [tiles.id_tile()] if with_id else []
    return SheetLayout(tuple(_flow(_stacked(filter(None, pieces)), opening)))


def _piece(part: PosedPart, decimals: int) -> ChoiceRow | Tile | None:
    if part.form == "choice":
        options = [(CIRCLED[index], str(index + 1)) for index in range(len(part.options))]
        return ChoiceRow(part.number, tuple(options))
    if part.domain:
        whole = _MONEY_DIGITS if part.unit.strip() == "원" else _WHOLE_DIGITS
        whole = 1 if part.domain in ("ratio", "signed") else whole
        decimals = 0 if part.domain == "count" else decimals
        return tiles.number_tile(part.number, part.domain, whole, decimals, part.unit)
    # These options are not printed on the worksheet, so their stored order may favour the key.
    names = sorted({plain(option) for option in part.options})
    if set(names) == set(_CELLS):
        return ChoiceRow(part.number, tuple((cell, cell) for cell in _CELLS))
    return tiles.name_tile(part.number, tuple(names)) if 1 < len(names) <= _MOST_NAMES else None


def _stacked(pieces: Iterable[ChoiceRow | Tile]) -> Iterator[Tile]:
    """Rows that follow each other share a tile."""
    for _, group in groupby(pieces, type):
        run = list(group)
        rows = [piece for piece in run if isinstance(piece, ChoiceRow)]
        for start in range(0, len(rows), tiles.ROWS):
            yield tiles.choice_tile(tuple(rows[start : start + tiles.ROWS]))
        yield from (piece for piece in run if isinstance(piece, Tile))


def _flow(flowing: Iterator[Tile], opening: list[Tile]) -> Iterator[AnswerPage]:
    waiting = list(flowing)[::-1]
    while waiting:
        waiting += opening
        placed = []
        for y in _BANDS:
            x = LEFT
            while waiting and x + waiting[-1].width <= RIGHT + 0.01:
                placed.append(Placed(round(x, 1), y, waiting.pop()))
                x += placed[-1].tile.width + _GAP
        yield AnswerPage(tuple(placed))
