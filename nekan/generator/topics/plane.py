"""A unit square on the page, for curves and grids."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from nekan.model.blocks import Label, Line, Rect, Shape, Stroke
from nekan.model.numbers import Number

Point = tuple[float, float]

_AXIS_GAP, _TICK = 1.0, 0.8
_MOST_TICKS = 7


class Plane(NamedTuple):
    """In millimetres. Its own coordinates run from 0 to 1, with y pointing up."""

    left: float
    top: float
    width: float
    height: float

    def at(self, x: Number | float, y: Number | float) -> Point:
        across, up = self.width * float(x), self.height * float(y)
        return round(self.left + across, 2), round(self.top + self.height - up, 2)

    def through(self, points: Iterable[tuple[Number, Number]]) -> tuple[Point, ...]:
        return tuple(self.at(x, y) for x, y in points)

    def grid(self, columns: int, rows: int, frame: Stroke = "solid") -> list[Shape]:
        return [*_grid(self, columns, rows), Rect(*self, frame)]

    def axes(
        self, across: str, up: str, cells: tuple[int, int] = (5, 5), size: float = 2.6
    ) -> list[Shape]:
        """Two named axes, cut into so many `cells` across and up by numbered ticks.

        They stand off the square, so that a curve along its edge is not lost in them; give the grid
        a faint frame. They take 7 mm on the left, 5 mm above and 9 mm below.
        """
        return list(_axes(self, across, up, cells, size))


# Every draft draws its planes, and few of them differ.
@lru_cache(maxsize=1024)
def _grid(plane: Plane, columns: int, rows: int) -> tuple[Shape, ...]:
    """Each direction is one zigzag whose turns the frame hides: two lines print faster than many."""

    def zigzag(count: int) -> list[tuple[float, int]]:
        return [(n / count, (n + end) % 2) for n in range(count + 1) for end in (0, 1)]

    return (
        Line(tuple(plane.at(x, y) for x, y in zigzag(columns)), "faint"),
        Line(tuple(plane.at(x, y) for y, x in zigzag(rows)), "faint"),
    )


@lru_cache(maxsize=1024)
def _axes(
    plane: Plane, across: str, up: str, cells: tuple[int, int], size: float
) -> tuple[Shape, ...]:
    x, y = plane.left - _AXIS_GAP, plane.top + plane.height + _AXIS_GAP
    xs = [(text, plane.at(share, 0)[0]) for text, share in _ticks(cells[0])]
    ys = [(text, plane.at(0, share)[1]) for text, share in _ticks(cells[1])]
    return (
        Line(tuple(point for _, at in xs for point in ((at, y), (at, y + _TICK), (at, y)))),
        Line(tuple(point for _, at in ys for point in ((x, at), (x - _TICK, at), (x, at)))),
        *(Label(at, y + _TICK + 0.7 * size, text, size=size) for text, at in xs),
        *(Label(x - _TICK - 0.4, at, text, "end", size) for text, at in ys),
        Label(plane.left + plane.width / 2, y + _TICK + 1.9 * size, across, size=size),
        Label(x - _TICK - size, plane.top - 1.3 * size, up, "start", size),
    )


def _ticks(cells: int) -> list[tuple[str, float]]:
    """Decimals where they are short, and otherwise fractions. Of many cells, only some are marked."""
    stride = ceil(cells / _MOST_TICKS)
    inner = range(stride, cells - stride + 1, stride)
    texts = {n: f"{n / cells:g}" if 100 % cells == 0 else f"{n}/{cells}" for n in inner}
    return [("0", 0), *((text, n / cells) for n, text in texts.items()), ("1", 1)]
