"""Making tables, drawings and options fit a narrow column."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.blocks import Dot, Drawing, Label, Line, Picture, Rect, Shape
from nekan.render import fonts
from nekan.render.content.values import (
    Beside,
    CellGrid,
    Download,
    Formula,
    Frame,
    GridCell,
    Paragraph,
    Passage,
    Root,
    Runs,
    Stacked,
    Term,
)
from nekan.render.content.widths import column_widths, placed_cells, width

# In em: the most that a frame or a hanging number takes of a line.
_INDENT = 3
# Below this scale a label is too small to read, so panels go under each other first.
_LEAST_SCALE = 0.8
# In millimetres: empty space this wide parts two panels of a drawing.
_GUTTER = 4


def option_columns(options: Sequence[Runs], line: float, number: float = 3) -> int:
    """How many options go side by side on a line of this many em, if ① and a gap take `number`."""
    longest = max(map(width, options), default=0) + number
    counts = {4: (4, 2), 5: (5, 3, 2)}.get(len(options), (3, 2))
    return next((count for count in counts if count * longest <= line), 1)


class Column(NamedTuple):
    """Its width in millimetres, in em of the text and in em of a table's text.

    `padding` is what a table's cell adds to its text, in em.
    """

    millimetres: float
    line: float
    table_line: float
    padding: float


def fitted(passage: Passage, column: Column) -> Passage:
    return tuple(piece for block in _rejoined(passage) for piece in _fitted(block, column))


def _fitted(
    block: Paragraph | Frame | CellGrid | Drawing | Picture | Beside | Download, column: Column
) -> Passage:
    match block:
        case Paragraph(role, runs):
            return (Paragraph(role, breakable(runs, column.line)),)
        case Frame(paragraphs):
            lines = (Paragraph(one.role, breakable(one.runs, column.line)) for one in paragraphs)
            return (Frame(tuple(lines)),)
        case CellGrid():
            return folded(block, column.table_line, column.padding)
        case Drawing():
            return (narrowed(block, column.millimetres),)
        case Picture(width=wide) if wide > column.millimetres:
            height = block.height * column.millimetres / wide
            return (replace(block, width=column.millimetres, height=height),)
    return (block,)


def breakable(runs: Runs, line: float) -> Runs:
    """A fraction or a root that is wider than the line is written as `(a)/(b)` or `√(a)`, which wraps."""
    return tuple(
        replace(run, terms=_unstacked(run, line - _INDENT)) if isinstance(run, Formula) else run
        for run in runs
    )


def _unstacked(formula: Formula, most: float) -> tuple[Term, ...]:
    def enclosed(side: Formula, has_brackets: bool) -> tuple[Term, ...]:
        return ("(", *_unstacked(side, most), ")") if has_brackets else _unstacked(side, most)

    terms: list[Term] = []
    for term in formula.terms:
        if isinstance(term, Stacked) and width([term]) > most:
            top, bottom = map(enclosed, (term.top, term.bottom), term.brackets)
            # Without its bar, only brackets keep the fraction apart from what stands beside it.
            terms += enclosed(
                replace(formula, terms=(*top, " / ", *bottom)), len(formula.terms) > 1
            )
        elif isinstance(term, Root) and width([term]) > most:
            terms += ("√", *enclosed(term.radicand, True))
        else:
            terms.append(term)
    return tuple(terms)


def _rejoined(passage: Passage) -> Passage:
    """A list of cases that was cut for a whole page is one table again, to be cut evenly."""
    joined = list(passage[:1])
    for block in passage[1:]:
        last = joined[-1]
        if isinstance(last, CellGrid) and isinstance(block, CellGrid) and _continues(last, block):
            head, body = (
                tuple(row + more[1:] for row, more in zip(*rows, strict=True))
                for rows in ((last.head, block.head), (last.body, block.body))
            )
            joined[-1] = replace(last, head=head, body=body)
        else:
            joined.append(block)
    return tuple(joined)


def _continues(first: CellGrid, second: CellGrid) -> bool:
    names = [[[row[0] for row in rows] for rows in (g.head, g.body)] for g in (first, second)]
    return first.folds and second.folds and not second.caption and names[0] == names[1]


@lru_cache(maxsize=256)
def folded(grid: CellGrid, line: float, padding: float) -> tuple[CellGrid, ...]:
    """The table in pieces no wider than `line` em, each with the row heads. `padding` is in em.

    A table stays whole if wrapping its sentences is enough, unless it is a long row of cases.
    """
    widths = column_widths(grid, padding, 0, 400)
    if sum(widths) <= line:
        return (grid,)
    if not (grid.folds and len(widths) - 1 > len(grid.body)):
        widths = column_widths(grid, padding, 0, 400, wrapped=True)
    heads = max(
        (at + cell.columns for _, at, cell in placed_cells(grid) if cell.role == "row-head"),
        default=0,
    )
    others = widths[heads:]
    if sum(widths) <= line or len(others) < 2:
        return (grid,)
    most = max(1, int((line - sum(widths[:heads])) / max(others)))
    size = math.ceil(len(others) / math.ceil(len(others) / most))
    return tuple(
        _columns(grid, {*range(heads), *range(start, start + size)}, is_first=start == heads)
        for start in range(heads, len(widths), size)
    )


def _columns(grid: CellGrid, kept: set[int], *, is_first: bool) -> CellGrid:
    rows: list[list[GridCell]] = [[] for _ in (*grid.head, *grid.body)]
    for row, column, cell in placed_cells(grid):
        if span := len(kept.intersection(range(column, column + cell.columns))):
            rows[row].append(replace(cell, columns=span))
    cut, heads = tuple(map(tuple, rows)), len(grid.head)
    return CellGrid(grid.caption if is_first else (), cut[:heads], cut[heads:])


@lru_cache(maxsize=256)
def narrowed(drawing: Drawing, most: float) -> Drawing:
    """The drawing no wider than `most` millimetres: its panels in several rows, or else smaller."""
    if drawing.width * _LEAST_SCALE > most:
        drawing = _in_rows(drawing, most / _LEAST_SCALE)
    if drawing.width <= most:
        return drawing
    scale = most / drawing.width
    shapes = tuple(_moved(shape, 0, 0, scale) for shape in drawing.shapes)
    return replace(drawing, width=most, height=drawing.height * scale, shapes=shapes)


def _in_rows(drawing: Drawing, most: float) -> Drawing:
    panels = list(_panels(drawing))
    for count in range(2, len(panels) + 1):
        size = math.ceil(len(panels) / count)
        rows = [panels[start : start + size] for start in range(0, len(panels), size)]
        widest = max(row[-1][1] - row[0][0] for row in rows) + 2
        if widest <= most or size == 1:
            shapes = tuple(
                _moved(shape, 1 - row[0][0], nth * drawing.height)
                for nth, row in enumerate(rows)
                for shape in drawing.shapes
                if row[0][0] <= _extent(shape)[0] <= row[-1][1]
            )
            return replace(drawing, width=widest, height=drawing.height * len(rows), shapes=shapes)
    return drawing


def _panels(drawing: Drawing) -> Iterator[tuple[float, float]]:
    """The left and right edge of each stretch that empty space sets apart."""
    extents = sorted(map(_extent, drawing.shapes))
    start, end = extents[0]
    for left, right in extents:
        if left - end >= _GUTTER:
            yield start, end
            start = left
        end = max(end, right)
    yield start, end


def _extent(shape: Shape) -> tuple[float, float]:
    match shape:
        case Line(points):
            return min(x for x, _ in points), max(x for x, _ in points)
        case Rect(x, _, wide):
            return x, x + wide
        case Dot(x, _, radius):
            return x - radius, x + radius
        case Label(x, _, text, anchor, size):
            length = fonts.width(text) * size
            left = x - fonts.SHARE_BEFORE_ANCHOR[anchor] * length
            return left, left + length


def _moved(shape: Shape, right: float, down: float, scale: float = 1) -> Shape:
    def at(x: float, y: float) -> tuple[float, float]:
        return (x + right) * scale, (y + down) * scale

    if isinstance(shape, Line):
        return replace(shape, points=tuple(at(*point) for point in shape.points))
    x, y = at(shape.x, shape.y)
    match shape:
        case Rect():
            return replace(shape, x=x, y=y, width=shape.width * scale, height=shape.height * scale)
        case Dot():
            return replace(shape, x=x, y=y, radius=shape.radius * scale)
        case Label():
            return replace(shape, x=x, y=y, size=shape.size * scale)
