"""Where the marks that make a worksheet scannable lie, in millimetres. Printing and reading ask here.

Printed paper is read by these numbers, so changing one needs a new prefix for the page code.
"""

from typing import NamedTuple

from nekan.model.blocks import Rect
from nekan.model.layouts import Area

CODE_SIZE = 12.6
SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 11, 6, 20.5
"""What the marks need for themselves. A page whose text comes closer to the edge is made to fit."""

BUBBLE_WIDTH, BUBBLE_HEIGHT = 3.6, 4.0
COLUMN_PITCH, ROW_PITCH = 5.4, 4.8
BUBBLE_LINE, BUBBLE_GREY = 0.22, 0.2
"""The bubbles of an answer sheet. A worksheet has the same ones, enlarged to fill their area."""

# Printers and copiers reach to about 5 mm from the edge.
_FROM_EDGE = 6.5
_CODE_INSET = 17
_TICK_PITCH = 45


class BubbleRow(NamedTuple):
    """The top left corner of a row of bubbles, and how much they are enlarged."""

    x: float
    y: float
    scale: float


def code_places(width: float, height: float) -> tuple[tuple[float, float], ...]:
    """The top left corners of a page's two codes. A blot or a torn corner still leaves one."""
    top = height - _FROM_EDGE - CODE_SIZE
    return (_CODE_INSET, top), (width - _CODE_INSET - CODE_SIZE, top)


def ticks(width: float, height: float) -> tuple[Rect, ...]:
    """Small marks down both sides and along the foot, each near enough to predict the next."""
    left, right = (x + CODE_SIZE / 2 for x, _ in code_places(width, height))
    sides = [(x, y) for y in _evenly(9, height - 26) for x in (7.5, width - 7.5)]
    foot = [(x, height - _FROM_EDGE) for x in _evenly(left, right)[1:-1]]
    return tuple(Rect(x - 1.25, y - 0.5, 2.5, 1, "none", "black") for x, y in sides + foot)


def _evenly(start: float, end: float) -> list[float]:
    steps = max(1, round((end - start) / _TICK_PITCH))
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def bubble_row(area: Area) -> BubbleRow:
    """As large as the area allows, and in its middle."""
    length = COLUMN_PITCH * len(area.options)
    scale = min(area.width / length, area.height / ROW_PITCH)
    spare_x, spare_y = area.width - scale * length, area.height - scale * ROW_PITCH
    return BubbleRow(area.x + spare_x / 2, area.y + spare_y / 2, scale)


def bubble_label(option: str) -> tuple[str, float]:
    """What is printed inside the bubble for `③` or `FP`, and in what size."""
    return (str(ord(option) - ord("①") + 1), 2.4) if len(option) == 1 else (option, 2.0)
