"""A unit square on the page, for curves and grids."""

from collections.abc import Iterable
from typing import NamedTuple

from nekan.model.blocks import Label, Line, Rect, Shape, Stroke
from nekan.model.numbers import Number

Point = tuple[float, float]

_AXIS_GAP, _TICK = 1.0, 0.8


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
        """Each direction is one zigzag whose turns the frame hides: two lines print faster than many."""

        def zigzag(count: int) -> list[tuple[float, int]]:
            return [(n / count, (n + end) % 2) for n in range(count + 1) for end in (0, 1)]

        return [
            Line(tuple(self.at(x, y) for x, y in zigzag(columns)), "faint"),
            Line(tuple(self.at(x, y) for y, x in zigzag(rows)), "faint"),
            Rect(*self, frame),
        ]

    def axes(self, across: str, up: str, parts: int = 5, size: float = 2.6) -> list[Shape]:
        """Two named axes, each cut into `parts` by numbered ticks.

        They stand off the square, so that a curve along its edge is not lost in them; give the grid
        a faint frame. They take 7 mm on the left, 5 mm above and 9 mm below.
        """
        x, y = self.left - _AXIS_GAP, self.top + self.height + _AXIS_GAP
        marks = [(f"{n / parts:g}", *self.at(n / parts, n / parts)) for n in range(parts + 1)]
        below = [point for _, at, _ in marks for point in ((at, y), (at, y + _TICK), (at, y))]
        beside = [point for _, _, at in marks for point in ((x, at), (x - _TICK, at), (x, at))]
        return [
            Line(tuple(below)),
            Line(tuple(beside)),
            *(Label(at, y + _TICK + 0.7 * size, text, size=size) for text, at, _ in marks),
            *(Label(x - _TICK - 0.4, at, text, "end", size) for text, _, at in marks),
            Label(self.left + self.width / 2, y + _TICK + 1.9 * size, across, size=size),
            Label(x - _TICK - size, self.top - 1.3 * size, up, "start", size),
        ]
