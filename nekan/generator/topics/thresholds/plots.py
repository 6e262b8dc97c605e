"""Curves in the unit square, other than one ROC curve: precision-recall, gains, reliability, rivals."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from nekan.generator.topics.plane import Plane
from nekan.model.blocks import Dot, Drawing, Label, Line, Shape, Stroke
from nekan.model.numbers import Number, short_text

Points = Sequence[tuple[Number, Number]]

_PLANE = Plane(8, 6, 50, 50)
_MOST_DOTS = 40
_LEGEND_WIDTH = 24
_DIAGONAL = ((0, 0), (1, 1))


def points_text(points: Points) -> str:
    return ", ".join(f"({short_text(x, 2)}, {short_text(y, 2)})" for x, y in points)


def _plot(
    across: str,
    up: str,
    lines: Mapping[str, tuple[Stroke, Points]],
    dots: Points,
    alt: str,
    under: Sequence[Shape] = (),
    columns: int = 10,
) -> Drawing:
    """`lines` are by their names in the legend. `under` lies beneath the grid."""
    shapes = [*under, *_PLANE.grid(columns, 10, "faint"), *_PLANE.axes(across, up)]
    left = _PLANE.left + _PLANE.width + 2
    for nth, (name, (stroke, points)) in enumerate(lines.items()):
        y = _PLANE.top + _PLANE.height - 5 * (len(lines) - nth)
        shapes += [
            Line(_PLANE.through(points), stroke),
            Line(((left, y), (left + 6, y)), stroke),
            Label(left + 7, y, name, "start", 2.6),
        ]
    if len(dots) <= _MOST_DOTS:
        shapes += [Dot(*_PLANE.at(*point), 0.7) for point in dots]
    return Drawing(left + (_LEGEND_WIDTH if lines else 1), 66, tuple(shapes), alt)


def precision_recall_grid(positives: int) -> Drawing:
    alt = f"가로축이 재현율, 세로축이 정밀도인 모눈. 0부터 1까지를 가로 {positives}칸, 세로 10칸으로 나누었다."
    return _plot("재현율", "정밀도", {}, (), alt, columns=positives)


def precision_recall_plot(points: Points, prevalence: Fraction) -> Drawing:
    """The staircase whose area is the AP: each rise in recall has the precision at its end."""
    stairs: list[tuple[Number, Number]] = []
    for recall, precision in points:
        stairs += [(stairs[-1][0] if stairs else 0, precision), (recall, precision)]
    area = Line(_PLANE.through([(0, 0), *stairs, (1, 0)]), "none", "light")
    lines: dict[str, tuple[Stroke, Points]] = {
        "이 모델": ("bold", stairs),
        "기준선": ("dashed", ((0, prevalence), (1, prevalence))),
    }
    alt = f"정밀도-재현율 곡선. 계단 아래의 넓이가 AP이다. 점은 차례로 {points_text(points)}"
    return _plot("재현율", "정밀도", lines, points, alt, (area,))


def gains_plot(points: Points, marked: Points) -> Drawing:
    lines: dict[str, tuple[Stroke, Points]] = {
        "점수 순": ("bold", ((0, 0), *points)),
        "무작위": ("dashed", _DIAGONAL),
    }
    alt = f"이득 도표. 표시한 점은 {points_text(marked)}이다."
    return _plot("고른 사례의 비율", "이득", lines, marked, alt)


def reliability_plot(points: Points, name: str) -> Drawing:
    lines: dict[str, tuple[Stroke, Points]] = {
        name: ("bold", points),
        "완전한 보정": ("dashed", _DIAGONAL),
    }
    alt = f"가로축이 평균 확률, 세로축이 실제 양성 비율인 그림. 점은 차례로 {points_text(points)}"
    return _plot("평균 확률", "실제 양성 비율", lines, points, alt)


def rival_curves_plot(first: Points, second: Points) -> Drawing:
    lines: dict[str, tuple[Stroke, Points]] = {"A": ("bold", first), "B": ("dashed", second)}
    alt = (
        f"두 ROC 곡선. A가 지나는 점은 {points_text(first)}. B가 지나는 점은 {points_text(second)}."
    )
    return _plot("FPR", "TPR", lines, (*first[1:-1], *second[1:-1]), alt)
