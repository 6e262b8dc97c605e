"""A true box and a predicted one on a grid, with y pointing down as in an image."""

import math
from fractions import Fraction

from nekan.generator.topics.case_lists import number_text
from nekan.generator.topics.detection.boxes import BoundingBox
from nekan.generator.topics.plane import Plane
from nekan.model.blocks import Drawing, Fill, Label, Line, Rect, Shape, Stroke
from nekan.model.numbers import Number

_MOST_CELLS = 22
_FARTHEST = 3
_CELL = 3.3


def box_grid(truth: BoundingBox, predicted: BoundingBox, *, shaded: bool = False) -> Drawing:
    """`shaded` is for the solution: the union light and the intersection dark."""
    hull = truth.hull(predicted)
    # Boxes that lie far from the origin would be specks on a grid that reached it.
    is_near = min(hull[:2]) >= 0 and max(hull[2:]) <= _FARTHEST * max(hull.width, hull.height)
    if is_near:
        hull = hull._replace(x1=0, y1=0)
    unit = _round_unit(Fraction(max(hull.width, hull.height), _MOST_CELLS - 2))
    if all(side.denominator == 1 for side in (*truth, *predicted)):
        unit = max(unit, 1)
    left, top = (math.ceil(Fraction(edge) / unit) - 1 for edge in hull[:2])
    left, top = (
        max(start, 0) if edge >= 0 else start for start, edge in ((left, hull.x1), (top, hull.y1))
    )
    columns, rows = hull.x2 // unit + 1 - left, hull.y2 // unit + 1 - top
    across = [number_text((left + cell) * unit) for cell in range(columns + 1)]
    down = [number_text((top + cell) * unit) for cell in range(rows + 1)]
    plane = Plane(3 + 1.5 * max(map(len, down + across)), 5, columns * _CELL, rows * _CELL)

    def rect(box: BoundingBox, stroke: Stroke, fill: Fill = "none") -> Rect:
        x, y, width, height = (
            float(Fraction(length) / unit - start) * _CELL
            for length, start in ((box.x1, left), (box.y1, top), (box.width, 0), (box.height, 0))
        )
        return Rect(plane.left + x, plane.top + y, width, height, stroke, fill)

    shapes: list[Shape] = []
    if shaded:
        shapes += [rect(box, "none", "light") for box in (truth, predicted)]
        if truth.meet(predicted).area:
            shapes.append(rect(truth.meet(predicted), "none", "dark"))
    shapes += [*plane.grid(columns, rows), rect(truth, "bold"), rect(predicted, "dashed")]
    every = max(2, max(map(len, across)) // 2 + 1)
    shapes += [
        Label(plane.left + cell * _CELL, 2.5, across[cell], size=2.6)
        for cell in range(0, columns + 1, every)
    ]
    shapes += [
        Label(plane.left - 1, plane.top + cell * _CELL, down[cell], "end", 2.6)
        for cell in range(0, rows + 1, 2)
    ]
    shapes += [
        Label(plane.left + plane.width + 1, plane.top, "x", "start"),
        Label(plane.left, plane.top + plane.height + 2.2, "y"),
    ]
    key = plane.left + plane.width + 6
    legend: tuple[tuple[float, Stroke, str], ...] = (
        (8, "bold", "정답 상자"),
        (13, "dashed", "예측 상자"),
    )
    for y, stroke, name in legend:
        shapes += [Line(((key, y), (key + 7, y)), stroke), Label(key + 9, y, name, "start")]
    alt = "모눈 위에 정답 상자를 굵은 실선으로, 예측 상자를 점선으로 그렸다."
    if shaded:
        alt += " 합집합은 옅게, 교집합은 짙게 칠했다."
    return Drawing(key + 24, max(plane.top + plane.height + 4.5, 16), tuple(shapes), alt)


def _round_unit(least: Fraction) -> Number:
    """The smallest of 1, 2 and 5 times a power of ten that is at least this."""
    power = Fraction(10) ** math.floor(math.log10(least))
    return next(times * power for times in (1, 2, 5, 10, 20) if times * power >= least)
