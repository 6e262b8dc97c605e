"""A page's rows of bubbles. They are set one under another, and read as an answer sheet's tile is."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.model.layouts import Area
from nekan.render.page_marks import COLUMN_PITCH, ROW_PITCH, bubble_label, bubble_row
from nekan.scan.answers import HIDDEN, Spelt, read_field
from nekan.scan.bubbles import ASTRAY, ERASED, FAINT, Hand, hand_of
from nekan.scan.flattening import Flat
from nekan.scan.geometry import best_shift
from nekan.scan.ink import BROAD, TileInk, measure
from nekan.scan.layout import Placed
from nekan.scan.tiles import HEIGHT, AnswerField, Bubble, Tile
from nekan.scan.unmarked import BORDER, SCALE, pixels, unmarked_tile
from nekan.scan.worksheet.paper import Paper, Patch, around

# Lengths here are an answer sheet's millimetres. On a worksheet they are enlarged.
_ROW_HEIGHT, _SIDE = 6.4, 1.1
_ROWS = 10
# Under half the distance between two bubbles, so that a row cannot slip by one.
_REACH = 2.4
# Measuring looks this far around a bubble.
_SURROUND = 12
# In darkness.
_SPURS, _FIRM = 0.1, 0.3


class Marked(NamedTuple):
    """With a doubt, the row `is_plain` if its one mark is firm, but is a tick or a ring and no fill."""

    spelt: Spelt
    is_plain: bool = False


def read_bubbles(paper: Paper, areas: Sequence[Area]) -> dict[str, Marked]:
    """By the part's number."""
    patches = {area: _found(paper, area) for area in areas}
    rows = [(area, patch) for area, patch in patches.items() if patch]
    tiles = [_measured(rows[start : start + _ROWS]) for start in range(0, len(rows), _ROWS)]
    spelt = dict.fromkeys((area.number for area in areas), Marked(Spelt("", HIDDEN)))
    if tiles:
        hand = hand_of([ink for _, ink in tiles], in_colour=rows[0][1].picture.ndim == 3)
        read = (_marked(field, ink, hand) for tile, ink in tiles for field in tile.fields)
        spelt |= {area.number: one for (area, _), one in zip(rows, read, strict=True)}
    return spelt


def _marked(field: AnswerField, tile: TileInk, hand: Hand) -> Marked:
    spelt = read_field(field, tile, hand)
    chosen = spelt.likely if spelt.doubt else spelt.text
    ink = next((tile.bubbles[one] for one in field.bubbles if one.value == chosen), None)
    if ink is None:
        return Marked(spelt)
    # The worksheet says to cross out a wrong mark. A short line out of a fill may be that, or haste.
    if not spelt.doubt and ink.level > BROAD and ink.spurs > _SPURS * ink.tone:
        return Marked(Spelt(spelt.text, ERASED, spelt.text))
    return Marked(spelt, spelt.doubt in (FAINT, ASTRAY) and ink.tone > _FIRM)


@lru_cache(maxsize=64)
def _tile(rows: tuple[tuple[str, ...], ...]) -> Tile:
    width = COLUMN_PITCH * max(map(len, rows)) + 2 * _SIDE
    groups = [tuple(_bubbles(index, options)) for index, options in enumerate(rows)]
    whole = Rect(0, 0, width, HEIGHT)
    fields = tuple(AnswerField("", "choice", whole, (group,)) for group in groups)
    return Tile(width, fields, tuple(bubble for group in groups for bubble in group), whole)


def _bubbles(row: int, options: tuple[str, ...]) -> Iterator[Bubble]:
    for index, option in enumerate(options):
        x, y = _SIDE + COLUMN_PITCH * (index + 0.5), _ROW_HEIGHT * (row + 0.5)
        yield Bubble(x, y, option, bubble_label(option)[0])


def _found(paper: Paper, area: Area) -> Patch | None:
    """The row at an answer sheet's size, if its print shows."""
    x, y, scale = bubble_row(area)
    tile = _tile((area.options,))
    top = y - (_ROW_HEIGHT - ROW_PITCH) / 2 * scale
    row = Rect(x - _SIDE * scale, top, tile.width * scale, _ROW_HEIGHT * scale)
    start = pixels(BORDER)
    printed = unmarked_tile(tile)[start : start + pixels(_ROW_HEIGHT), start:-start]
    seen = paper.cut(around(row, _REACH * scale, _REACH * scale), SCALE / scale).darkness
    # Darkness is capped, so that a filled bubble does not pull the match away from the print.
    seen, printed = (
        np.asarray(cv2.GaussianBlur(np.minimum(one, 0.35), (0, 0), 0.8), np.float32)
        for one in (seen, printed)
    )
    shift = best_shift(seen, printed, 0.4)
    return None if shift is None else paper.cut(row, SCALE / scale, shift * scale / SCALE)


def _measured(rows: Sequence[tuple[Area, Patch]]) -> tuple[Tile, TileInk]:
    tile = _tile(tuple(area.options for area, _ in rows))
    size = pixels(HEIGHT + 2 * _SURROUND), pixels(tile.width + 2 * _SURROUND)
    first = rows[0][1]
    light = np.median(first.paper)
    picture = np.full(size + first.picture.shape[2:], light, np.uint8)
    darkness, paper = np.zeros(size, np.float32), np.full(size, light, np.uint8)
    for index, (_, patch) in enumerate(rows):
        top, left = pixels(_SURROUND + _ROW_HEIGHT * index), pixels(_SURROUND)
        height, width = patch.darkness.shape
        at = np.s_[top : top + height, left : left + width]
        picture[at], darkness[at], paper[at] = patch
    return tile, measure(Flat(picture, darkness, paper, True), Placed(_SURROUND, _SURROUND, tile))
