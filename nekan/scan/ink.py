"""How much was added to each bubble: the scan, less the print as this scanner or camera shows it."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from nekan.model.blocks import Rect
from nekan.render.page_marks import BUBBLE_HEIGHT, BUBBLE_WIDTH
from nekan.scan.flattening import Flat
from nekan.scan.images import Pixels
from nekan.scan.layout import Placed
from nekan.scan.tape import looks_like_tape
from nekan.scan.tiles import Bubble, Tile
from nekan.scan.unmarked import BORDER, SCALE, Floats, pixels, unmarked_tile

_LEAST_FIT = 0.6
_LEAST_OUTLINE = 0.45
_LEAST_COLOURED = 0.01
_BLURS = (0.45, 0.8, 1.2, 1.7, 2.3, 3.2)
# A bubble's cell, in pixels from its middle, reaches halfway to its neighbours.
_DOWN, _ACROSS = (axis.ravel() for axis in np.mgrid[-12:12, -13:13])
_RADIUS = np.hypot((_ACROSS + 0.5) / BUBBLE_WIDTH, (_DOWN + 0.5) / BUBBLE_HEIGHT) * 2 / SCALE
_INSIDE = _RADIUS < 0.8
_OUTSIDE = _RADIUS > 1.15
_QUARTERS = [((_ACROSS < 0) == x) & ((_DOWN < 0) == y) for x in (0, 1) for y in (0, 1)]
_RIMS = np.array([np.flatnonzero(quarter & ~_INSIDE) for quarter in _QUARTERS])
# The left, right, top and bottom end of a bubble.
_ENDS = [side * (axis + 0.5) > 4 for axis in (_ACROSS, _DOWN) for side in (-1, 1)]
_MARGINS = [
    (side * (axis + 0.5) > 0) & (_RADIUS > 1.4) for axis in (_ACROSS, _DOWN) for side in (-1, 1)
]
_SECTORS = 16
_BEARING = np.floor(np.arctan2(_DOWN + 0.5, _ACROSS + 0.5) / (2 * np.pi) * _SECTORS) % _SECTORS
_IN_SECTOR = np.arange(_SECTORS)[:, None] == _BEARING
_NEAR, _BEYOND = _IN_SECTOR & (_RADIUS > 1.1), _IN_SECTOR & (_RADIUS > 1.3)
_FACING = (np.arange(_SECTORS)[:, None] + _SECTORS // 2 + np.array([-1, 0, 1])) % _SECTORS
# Wider than two pen strokes side by side, and narrower than a filled bubble.
_DISC = (np.hypot(*np.mgrid[-6:7, -6:7]) < 6.5).astype(np.uint8)
# Wider than one stroke or a dot, and narrower than the smallest fill.
_SMALL_DISC = (np.hypot(*np.mgrid[-4:5, -4:5]) < 4.5).astype(np.uint8)

TRACE = 0.05
"""A bubble with a higher `level` is surely not empty."""
BROAD = 0.2
"""A mark with a higher `level` is more than a thin stroke."""


class Ink(NamedTuple):
    """Darkness that the student added, from 0 to 1.

    level: the mean inside the bubble.
    tone, floor: the mean of its darkest part, and of its palest.
    around: how much lies along three quarters of its outline.
    through: how dark a line is that crosses the whole cell.
    blot: how dark the cell is well outside the bubble, all along one of its sides.
    tint: how much more the ink darkens one of red, green and blue than another. Black has none.
    outline: 1 where the print shows as clearly as elsewhere, and 0 where it is gone.
    end: the same for the end of the bubble that shows best.
    body, spot: how dark a patch is that is nearly as wide as the bubble, or half as wide.
    spurs: how dark the lines are that stick out of the patch, as when it is struck out.
    """

    level: float
    tone: float
    floor: float
    around: float
    through: float
    blot: float
    tint: float
    outline: float
    end: float
    body: float
    spot: float
    spurs: float

    @property
    def is_hidden(self) -> bool:
        """Neither print nor a mark shows: the place is torn off, covered, in glare or out of line."""
        return (self.outline < _LEAST_OUTLINE and self.level < BROAD) or self.blot > 0.3


class TileInk(NamedTuple):
    """`noise` is how much `level` varies among empty bubbles. `writing` is by write-in box.

    The tile `is_found` if its print is where it should be. `shade` is how dark its pale grey
    head came out. `taped` holds the hidden bubbles that seem to lie under correction tape.
    """

    bubbles: dict[Bubble, Ink]
    writing: dict[Rect, float]
    noise: float
    is_found: bool
    shade: float
    taped: list[Bubble]


class _Print(NamedTuple):
    """A tile's cells: their pixels, the print in them at each blur, and how far to trust each."""

    bubbles: list[Bubble]
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    blurred: Floats
    weights: Floats


@lru_cache(maxsize=64)
def _print(tile: Tile) -> _Print:
    bubbles = [bubble for field in tile.fields for bubble in field.bubbles]
    rows = np.array([pixels(bubble.y + BORDER) for bubble in bubbles])[:, None] + _DOWN
    columns = np.array([pixels(bubble.x + BORDER) for bubble in bubbles])[:, None] + _ACROSS
    blurred = np.array(
        [cv2.GaussianBlur(unmarked_tile(tile), (0, 0), s)[rows, columns] for s in _BLURS]
    )
    # Pixels under the printed digit count less, since the digit hides the ink there.
    weights = 1 - np.minimum(blurred[1][:, _INSIDE] * 4, 0.9)
    return _Print(bubbles, rows, columns, blurred, weights / weights.sum(axis=1, keepdims=True))


def measure(flat: Flat, placed: Placed) -> TileInk:
    known = _print(placed.tile)
    top, left = pixels(placed.y - BORDER), pixels(placed.x - BORDER)
    height, width = unmarked_tile(placed.tile).shape
    window = np.s_[top : top + height, left : left + width]
    seen = flat.darkness[window]
    cells = seen[known.rows, known.columns]
    empty = _surely_empty(cells, known.blurred[2])
    expected, quality = _expected(cells, known.blurred, empty)
    added = cells - expected
    # The edge of a shadow darkens the paper around a bubble as much as the bubble.
    outside = np.sort(added[:, _OUTSIDE], axis=1)
    added -= np.minimum(outside[:, outside.shape[1] // 4, None], 0.1)
    inside = (added / np.maximum(1 - expected, 0.3))[:, _INSIDE]
    level = (inside * known.weights).sum(axis=1)
    zero = np.median(level[empty])
    ranked = np.sort(inside - zero, axis=1)
    tenth = ranked.shape[1] // 10
    # The second palest quarter: a neighbour's mark spills into one or two, and a ring into all.
    around = np.sort(added[:, _RIMS].mean(axis=2), axis=1)[:, 1]
    # The shadow correction above also removes a wide ring, and leaves the inside below zero.
    around -= np.minimum(ranked[:, 5 * tenth], 0)
    # Where a scan has lost the print, subtracting it goes wrong. Ink is at most what was seen.
    most = (cells[:, _INSIDE] * known.weights).sum(axis=1)
    at_dark_hole = [
        is_marked and _is_near_dark_hole(flat.paper, placed.x + bubble.x, placed.y + bubble.y)
        for bubble, is_marked in zip(known.bubbles, level > TRACE, strict=True)
    ]
    margins = np.sort(np.stack([cells[:, margin] for margin in _MARGINS]), axis=2)
    tints, tinted = np.zeros(len(cells)), np.zeros_like(cells)
    if flat.picture.ndim == 3:
        traced = level - zero > _LEAST_COLOURED
        colours = flat.picture[window][known.rows[traced], known.columns[traced]]
        tints[traced], tinted[traced] = _tints(colours, cells[traced], known.weights[traced])
    columns = (
        np.minimum(level - zero, most),
        ranked[:, -tenth:].mean(axis=1),
        ranked[:, 2 * tenth],
        around - np.median(around[empty]),
        _through(added),
        np.maximum(margins[:, :, margins.shape[2] // 5].max(axis=0), at_dark_hole),
        tints,
        _likeness(cells, expected),
        np.max([_likeness(cells[:, end], expected[:, end]) for end in _ENDS], axis=0),
        _shapes(added, tinted, level > TRACE),
    )
    inks = dict(zip(known.bubbles, map(Ink._make, np.column_stack(columns).tolist()), strict=True))
    hidden = [bubble for bubble, ink in inks.items() if ink.is_hidden and ink.level < BROAD]
    boxes = [box for field in placed.tile.fields for box in field.boxes]
    return TileInk(
        inks,
        {box: _writing(seen, box) for box in boxes},
        float(1.48 * np.median(abs(level - np.median(level)))),
        quality > _LEAST_FIT,
        float(np.median(_middle_of(seen, placed.tile.head))),
        [one for one in hidden if looks_like_tape(placed.tile, one, seen, flat.paper[window])],
    )


def _surely_empty(cells: Floats, printed: Floats) -> NDArray[np.bool_]:
    """The palest cells, leaving out those whose print is covered."""
    totals, likeness = cells.mean(axis=1), _likeness(cells, printed)
    is_pale = totals <= np.quantile(totals, 0.7)
    clearest = np.quantile(likeness[is_pale], 0.8)
    shows = likeness >= min(clearest, 0.7 * clearest)
    return np.asarray(shows & (totals <= np.quantile(totals[shows], 0.6)))


def _is_near_dark_hole(paper: Pixels, x: float, y: float) -> bool:
    """A wide dark hole is evened out like a shadow, which leaves its narrow tip looking like ink."""
    near = paper[pixels(y - 10) : pixels(y + 10), pixels(x - 10) : pixels(x + 10)]
    return bool(near.min() < 0.33 * near.max())


def _tints(colours: Pixels, cells: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The tint inside each bubble, and that of each pixel.

    Both are against the palest part of the cell, since lamps and shadows have colours of their own.
    """
    palest = np.argpartition(cells, count := cells.shape[1] // 6, axis=1)[:, :count, None]
    paper = np.take_along_axis(colours, palest, axis=1).mean(axis=1, keepdims=True)
    shares = colours / np.maximum(paper, 1)
    inside = np.einsum("cpk,cp->ck", shares[:, _INSIDE], weights)
    return np.ptp(inside, axis=1), np.ptp(shares, axis=2)


def _expected(cells: Floats, blurred: Floats, empty: NDArray[np.bool_]) -> tuple[Floats, float]:
    """The print at the blur and strength that best explain the empty cells, and how well they do.

    Digits and outlines get a strength each: a black-and-white scan thins one more than the other.
    A wide blur of both stands for the halo that a phone's sharpening leaves.
    """
    sample = np.flatnonzero(empty)[:: max(1, empty.sum() // 16)]
    seen = cells[sample].ravel() - cells[sample].mean()
    prints = blurred[:, sample].reshape(len(blurred), -1)
    prints = prints - prints.mean(axis=1, keepdims=True)
    fits = (prints * seen).sum(axis=1) / np.sqrt((prints**2).sum(axis=1) * (seen**2).sum() + 1e-9)
    best = blurred[fits.argmax()]
    inner = _RADIUS < 0.7
    terms = np.stack([best * inner, best * ~inner, blurred[-1], np.ones_like(best)], axis=-1)
    design = terms[sample].reshape(-1, 4)
    normal = design.T @ design + 0.01 * np.eye(4, dtype=np.float32)
    strengths = np.linalg.solve(normal, design.T @ cells[sample].ravel())
    return terms @ strengths, float(fits.max())


def _shapes(added: Floats, tinted: Floats, marked: NDArray[np.bool_]) -> Floats:
    """`body`, `spot` and `spurs` of the marked cells. A fill that overflows its bubble is all body."""
    shapes, count = np.zeros((len(added), 3)), marked.sum()
    if not count:
        return shapes
    cells = added[marked].clip(0).reshape(count, -1, np.ptp(_ACROSS) + 1)
    strip = np.concatenate(np.pad(cells, ((0, 0), (2, 2), (2, 2))))
    # Closing mends a pencil's grain, and the gaps where the print was subtracted.
    ink = cv2.morphologyEx(strip, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    body, spot = (cv2.morphologyEx(ink, cv2.MORPH_OPEN, disc) for disc in (_DISC, _SMALL_DISC))
    thin = (ink - body).reshape(count, -1, strip.shape[1])[:, 2:-2, 2:-2].reshape(count, 1, -1)
    spurs = _spurs(thin, tinted[marked, None] > np.maximum(0.3 * thin, 0.07))
    patches = [patch.reshape(count, -1).max(axis=1) for patch in (body, spot)]
    shapes[marked] = np.column_stack([*patches, spurs])
    return shapes


def _spurs(thin: Floats, is_coloured: NDArray[np.bool_]) -> Floats:
    """Any black line through the bubble, or in any colour an X or a level line.

    A slanting line or a ring in colour is a preliminary mark that the fill has not quite covered.
    """
    black = (thin * ~is_coloured * _BEYOND).max(axis=2)
    rays, near = ((thin * sectors).max(axis=2) for sectors in (_BEYOND, _NEAR))
    # A ring goes on to both sides of a sector, and a line that sticks out does not.
    rays -= np.minimum(np.roll(near, 2, axis=1), np.roll(near, -2, axis=1))
    corners = rays.reshape(len(rays), 4, -1)[:, :, 1:3].max(axis=2)
    three_corners = np.sort(corners, axis=1)[:, 1]
    level = _on_both_sides(rays)[:, [0, -1]]
    return np.asarray(np.column_stack([_on_both_sides(black), level, three_corners]).max(axis=1))


def _on_both_sides(by_sector: Floats) -> Floats:
    return np.asarray(np.minimum(by_sector, by_sector[:, _FACING].max(axis=2)))


def _through(added: Floats) -> Floats:
    top, bottom, left, right = (
        added[:, axis == end].max(axis=1) for axis in (_DOWN, _ACROSS) for end in axis[[0, -1]]
    )
    return np.asarray(np.maximum(np.minimum(top, bottom), np.minimum(left, right)))


def _likeness(cells: Floats, expected: Floats) -> Floats:
    pattern = expected - expected.mean(axis=1, keepdims=True)
    return np.asarray((cells * pattern).sum(axis=1) / ((pattern**2).sum(axis=1) + 1e-6))


def _middle_of(seen: Floats, box: Rect) -> Floats:
    left, top = pixels(box.x + BORDER + 1.3), pixels(box.y + BORDER + 1.3)
    return seen[top : top + pixels(box.height - 2.6), left : left + pixels(box.width - 2.6)]


def _writing(seen: Floats, box: Rect) -> float:
    """How dark the strokes in the middle of a write-in box are."""
    ranked = np.sort(_middle_of(seen, box), axis=None)
    return float(ranked[-len(ranked) // 12] - ranked[len(ranked) // 5])
