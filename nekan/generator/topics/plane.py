"""A unit square on the page, for curves and grids."""

from collections.abc import Iterable
from typing import NamedTuple

from nekan.model.blocks import Label, Line, Rect, Shape
from nekan.model.numbers import Number

Point = tuple[float, float]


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

    def grid(self, columns: int, rows: int) -> list[Shape]:
        """Each direction is one zigzag whose turns the frame hides: two lines print faster than many."""

        def zigzag(count: int) -> list[tuple[float, int]]:
            return [(n / count, (n + end) % 2) for n in range(count + 1) for end in (0, 1)]

        return [
            Line(tuple(self.at(x, y) for x, y in zigzag(columns)), "faint"),
            Line(tuple(self.at(x, y) for y, x in zigzag(rows)), "faint"),
            Rect(*self),
        ]

    def unit_labels(self, across: str, up: str) -> list[Shape]:
        right, bottom = self.at(1, 0)
        return [
            Label(self.left - 2, bottom + 2.5, "0"),
            Label(right, bottom + 2.5, "1"),
            Label(self.left - 2, self.top, "1"),
            Label(self.left + self.width / 2, bottom + 3, across),
            Label(self.left - 3, self.top - 3.5, up, "start"),
        ]
