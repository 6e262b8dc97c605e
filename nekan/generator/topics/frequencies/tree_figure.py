"""The frequency tree: a population, split and split again, with counts rather than rates."""

from typing import NamedTuple

from nekan.model.blocks import Drawing, Label, Line, Rect, Shape

_SIZE, _EDGE_SIZE = 2.8, 2.4
_BOX, _ROW, _GAP, _PADDING, _MARGIN = 5.6, 7.2, 15.0, 1.5, 0.5


class Branch(NamedTuple):
    """`edge` is the share of its parent that it takes. A `marked` box is shaded."""

    text: str
    edge: str = ""
    branches: tuple["Branch", ...] = ()
    marked: bool = False


def frequency_tree(root: Branch) -> Drawing:
    """The tree from left to right, a leaf on each row."""
    widths: list[float] = []
    level = [root]
    while level:
        widths.append(max(_width(one.text) for one in level) + 2 * _PADDING)
        level = [child for one in level for child in one.branches]
    shapes: list[Shape] = []
    leaves = 0

    def place(node: Branch, depth: int, x: float) -> float:
        nonlocal leaves
        right = x + widths[depth]
        rows = [place(child, depth + 1, right + _GAP) for child in node.branches]
        y = sum(rows) / len(rows) if rows else _MARGIN + _BOX / 2 + leaves * _ROW
        leaves += not rows
        for child, row in zip(node.branches, rows, strict=True):
            shapes.append(Line(((right, y), (right + 3, y), (right + 3, row), (right + _GAP, row))))
            if child.edge:
                shapes.append(Label(right + 9, row - 1.7, child.edge, size=_EDGE_SIZE))
        shapes.append(
            Rect(x, y - _BOX / 2, widths[depth], _BOX, fill="light" if node.marked else "none")
        )
        shapes.append(Label(x + widths[depth] / 2, y, node.text, size=_SIZE))
        return y

    place(root, 0, _MARGIN)
    width = sum(widths) + _GAP * (len(widths) - 1) + 2 * _MARGIN
    height = (leaves - 1) * _ROW + _BOX + 2 * _MARGIN
    return Drawing(width, height, tuple(shapes), f"나뭇가지 그림. {_spoken(root)}")


def _width(text: str) -> float:
    return _SIZE * sum(
        0.25 if char in " ,.()" else 0.6 if char.isascii() else 0.95 for char in text
    )


def _spoken(node: Branch) -> str:
    if not node.branches:
        return ""
    split = f"{node.text} 중 {', '.join(child.text for child in node.branches)}."
    return " ".join(filter(None, [split, *map(_spoken, node.branches)]))
