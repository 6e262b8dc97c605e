"""The shape of a piece of writing: its blots, and the long lines in it, which strike out or divide."""

from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from nekan.scan.unmarked import Floats

Mask = NDArray[np.bool_]

_SLOPES = np.linspace(-0.36, 0.36, 13)


class Blot(NamedTuple):
    """Strokes that touch each other, and the rectangle around them."""

    mask: Mask
    left: int
    top: int
    width: int
    height: int


class LongLine(NamedTuple):
    """`share` of the writing's width lies on it unbroken. `below` is each pixel's distance under it."""

    share: float
    below: Floats


class Shape(NamedTuple):
    """How many tall marks stand side by side in a line, and how many of them before a low dot.

    `before_point` is 0 if no such dot lies between two of them.
    """

    tall_marks: int = 0
    before_point: int = 0


def shape_of(ink: Floats) -> Shape:
    blots = sorted(blots_of(ink, 0.55), key=lambda blot: blot.left + blot.width / 2)
    height = max((blot.height for blot in blots), default=0)
    tall = [blot for blot in blots if blot.height > 0.6 * height]
    if not tall:
        return Shape()
    # The two strokes of a 4 may lie apart, but then one is partly over the other.
    marks = [tall[0], *(b for a, b in pairwise(tall) if b.left >= a.left + a.width)]
    middle = float(np.median([blot.top + 0.6 * blot.height for blot in tall]))
    places = (
        sum(mark.left + mark.width / 2 < dot.left for mark in marks)
        # Seen paler, so that the end of a thin stroke is not taken for a dot.
        for dot in blots_of(ink, 0.35)
        if max(dot.width, dot.height) < 0.33 * height and dot.top + dot.height / 2 > middle
    )
    return Shape(len(marks), next((place for place in places if 0 < place < len(marks)), 0))


def blots_of(ink: Floats, darker_than: float) -> list[Blot]:
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > darker_than).astype(np.uint8))
    return [Blot(labels == index, *stats[index, :4].tolist()) for index in range(1, count)]


def cut_close(ink: Floats, kept: Mask) -> Floats | None:
    """The ink in these places, if there is more of it than a speck."""
    left, top, width, height = cv2.boundingRect((kept & (ink > 0.3)).astype(np.uint8))
    return np.pad((ink * kept)[top : top + height, left : left + width], 1) if height > 7 else None


def grown(mask: Mask) -> Mask:
    """With the pale edges of its strokes."""
    return np.asarray(cv2.dilate(mask.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0)


def longest_line(mask: Mask) -> LongLine:
    """The longest nearly level line that passes through the middle two fifths of the height."""
    height, width = mask.shape
    across = np.arange(width) - width / 2
    middles = np.arange(round(0.3 * height), round(0.7 * height) + 1)
    rows = np.rint(middles[:, None, None] + _SLOPES[:, None] * across).astype(int)
    on = mask[rows.clip(0, height - 1), np.arange(width)] & (rows >= 0) & (rows < height)
    # The length of each run: how far the count has risen since the last gap.
    counts = on.cumsum(axis=2)
    runs = (counts - np.maximum.accumulate(counts * ~on, axis=2)).max(axis=2)
    # Of the lines that fit inside a thick stroke, the one along its middle is wanted.
    best = np.argwhere(runs >= runs.max() - 1)
    middle, slope = best[len(best) // 2]
    below = np.arange(height)[:, None] - middles[middle] - _SLOPES[slope] * across
    return LongLine(float(runs.max() / width), below)


def pen_width(ink: Floats) -> float:
    """In pixels: twice the area of the strokes, over the length of their edges."""
    edges = np.hypot(*np.gradient(np.pad(ink, 1)))
    return float(2 * ink.sum() / edges.sum())
