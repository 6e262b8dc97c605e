"""The ROC plane: empty to draw on, with its curve, or several small ones to choose from."""

from collections.abc import Mapping

from nekan.generator.topics.plane import Plane
from nekan.generator.topics.thresholds.curves import Corners, Curve, corners_text
from nekan.model.blocks import Dot, Drawing, Label, Line, Shape

MOST_CELLS = 20


def _cells(curve: Curve) -> tuple[int, int]:
    """One cell for each case, so that every point lies on the grid. With many cases, ten cells."""
    columns, rows = (n if n <= MOST_CELLS else 10 for n in (curve.negatives, curve.positives))
    return columns, rows


def roc_grid(curve: Curve, *, drawn: bool) -> Drawing:
    """A worksheet's grid or, when `drawn`, the solution's, with the area under the curve shaded."""
    plane = Plane(10, 6, 42, 42)
    columns, rows = _cells(curve)
    shapes = [*plane.grid(columns, rows, "faint"), *plane.axes("FPR", "TPR", (columns, rows))]
    alt = f"가로축이 FPR, 세로축이 TPR인 모눈. 0부터 1까지를 가로 {columns}칸, 세로 {rows}칸으로 나누었다."
    if drawn:
        points, turns = curve.points(), curve.corners()
        line = plane.through(turns)
        shapes = [
            Line((*line, plane.at(1, 0)), "none", "light"),
            *shapes,
            Line(line, "bold"),
            *(Dot(*plane.at(*point), 0.7) for point in points if len(points) <= 2 * MOST_CELLS),
        ]
        alt = "ROC 곡선. 꼭짓점은 차례로 " + corners_text(turns)
    return Drawing(56, 58, tuple(shapes), alt)


def roc_choices(curve: Curve, paths: Mapping[str, Corners]) -> Drawing:
    """Named curves side by side. The text alternative describes them all alike."""
    side, margin, gap = (30 if len(paths) < 5 else 24), 6, 5
    shapes: list[Shape] = []
    for index, (name, path) in enumerate(paths.items()):
        plane = Plane(margin + index * (margin + side + gap), 5, side, side)
        shapes += [
            *plane.grid(*_cells(curve), "faint"),
            *plane.axes("FPR", "TPR", (2, 2), size=2.2),
            Line(plane.through(path), "bold"),
            Label(plane.left + side / 2, 2, name),
        ]
    alt = " ".join(f"{name}의 꼭짓점: {corners_text(path)}." for name, path in paths.items())
    return Drawing(len(paths) * (margin + side + gap) - gap + 1, side + 13, tuple(shapes), alt)
