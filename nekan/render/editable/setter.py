"""Setting blocks of content in a column of a known width."""

from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from msgspec.structs import replace

from nekan.model.blocks import Drawing, Picture
from nekan.model.variants import CIRCLED
from nekan.render.content.exam.paper import CELL_PADDING
from nekan.render.content.fitting import Column, fitted, option_columns
from nekan.render.content.values import (
    Beside,
    CellGrid,
    Download,
    Frame,
    GridCell,
    Paragraph,
    Passage,
    Run,
    Runs,
)
from nekan.render.content.widths import column_widths, placed_cells, width
from nekan.render.editable.flow import Cell, Edges, Figure, Para, Piece, Tabular, Words
from nekan.render.editable.inlines import inlines, merged
from nekan.render.editable.styles import (
    BLANK_WIDTH,
    CELL_SCALE,
    LABEL,
    MARKED_SHADE,
    Look,
    Mark,
    StyleId,
    paragraph_styles,
)

# In em: what a cell has around its text if there is room, and at the least.
_ROOMY, _TIGHT = 2.4, 1.3
_NARROWEST_COUNT = 4
# The word processors' fonts are wider than the bundled one, by which text is measured.
_FONT_SLACK = 1.1
_LINE_TO_WRITE_ON = 8.5
_TOTAL_SHADE = "F5F5F5"


class Setter:
    """Makes paragraphs and tables that fit `width` millimetres."""

    def __init__(self, look: Look, width: float) -> None:
        self.look, self.width = look, width
        self._styles = paragraph_styles(look)
        self._table_em = look.em * CELL_SCALE
        # A table or a picture that filled the line exactly could be pushed to the next.
        self._inside = width - 1

    def para(self, style: StyleId, *runs: Run | Words, width: float = 0) -> Para:
        """`width` is that of the cell that it is in, if any."""
        own = self._styles[style]
        room = ((width or self.width) - own.left - own.hang) / (self.look.em * own.scale)
        parts = ([run] if isinstance(run, Words) else inlines([run], room) for run in runs)
        return Para(style, merged(one for part in parts for one in part), own.is_heading)

    def passage(self, passage: Passage) -> Iterator[Piece]:
        inside = self._inside
        # With an exam's own padding, so that a table that was cut for its column is not cut again.
        column = Column(inside, inside / self.look.em, self.width / self._table_em, CELL_PADDING)
        for block in fitted(passage, column):
            match block:
                case Paragraph():
                    yield from self._paras([block], self.width)
                case Frame(paragraphs):
                    yield self.box(self._paras(paragraphs, self.width - 6))
                case CellGrid():
                    yield from self._grid(block)
                case Drawing():
                    yield self._drawing(block)
                case Picture(_, data, across, down, alt):
                    yield self.figure(Figure(data, across, down, alt))
                case Download(label):
                    yield self.para("text", label)
                case Beside(paragraphs, drawing):
                    widths = (self.width - drawing.width - 2, drawing.width + 2)
                    sides = [self._paras(paragraphs, widths[0]), [self._drawing(drawing)]]
                    yield row_of(sides, widths)
                case _:
                    assert_never(block)

    def _paras(self, paragraphs: Iterable[Paragraph], width: float) -> list[Para]:
        return [self.para(one.role, *_tabbed(one), width=width) for one in paragraphs]

    def _drawing(self, drawing: Drawing) -> Para:
        return self.figure(Figure(drawing, drawing.width, drawing.height, drawing.alt))

    def figure(self, figure: Figure) -> Para:
        """On a line of its own, shrunk if it is wider than the column."""
        scale = min(1, self._inside / figure.width)
        shrunk = replace(figure, width=figure.width * scale, height=figure.height * scale)
        return Para("figure", (shrunk,))

    def box(self, paras: Sequence[Para], edges: Edges = "all", shade: str = "") -> Tabular:
        return Tabular((self._inside,), (Cell(0, 0, tuple(paras), shade=shade),), edges, 0, 2.5)

    def lines(self, number: int) -> Tabular:
        """Ruled lines to write on."""
        cells = tuple(Cell(row, 0, (Para("cell"),)) for row in range(number))
        return Tabular((self._inside,), cells, "under", heights=(_LINE_TO_WRITE_ON,) * number)

    def blank(self, unit: str) -> Tabular:
        """A box to write an answer in."""
        cell = Cell(0, 0, (self.para("blank", f"답\t{unit}"),))
        return Tabular((BLANK_WIDTH,), (cell,), heights=(_LINE_TO_WRITE_ON,), to_right=True)

    def options(self, options: Sequence[Runs]) -> Iterator[Para]:
        """①–⑤ in as many columns as their length allows."""
        across = option_columns(options, (self.width / self.look.em - LABEL) / _FONT_SLACK)
        for start in range(0, len(options), across):
            line = enumerate(options[start : start + across], start)
            runs = [run for at, own in line for run in ("\t", f"{CIRCLED[at]}\xa0", *own)]
            yield self.para(_OPTION_STYLES[across - 1], *runs[1:])

    def _grid(self, grid: CellGrid) -> Iterator[Piece]:
        if grid.caption:
            yield replace(self.para("caption", *grid.caption), kept=True)
        widths = _column_widths(grid, self._inside / self._table_em)
        yield self.table(grid, [one * self._table_em for one in widths])

    def table(self, grid: CellGrid, widths: Sequence[float]) -> Tabular:
        padding = self._table_em * _TIGHT / 4
        cells = []
        for row, column, cell in placed_cells(grid):
            inside = sum(widths[column : column + cell.columns]) - 2 * padding
            style, shade, marks = self._cell_look(cell)
            room = inside / self._table_em
            if style == "cell" and width(cell.runs) > room:
                style = "left-cell"
            para = Para(style, merged(inlines(cell.runs, room, marks)))
            cells.append(Cell(row, column, (para,), cell.rows, cell.columns, shade))
        return Tabular(tuple(widths), tuple(cells), "all", len(grid.head), padding)

    def _cell_look(self, cell: GridCell) -> tuple[StyleId, str, tuple[Mark, ...]]:
        match cell.role:
            case "column-head" | "row-head" | "corner":
                return "head-cell", self.look.shade, ()
            case "marked":
                return "cell", MARKED_SHADE, ("bold",)
            case "total":
                return "cell", _TOTAL_SHADE, ()
            case "plain" | "count":
                return "cell", "", ()
            case _:
                assert_never(cell.role)


_OPTION_STYLES: tuple[StyleId, ...] = ("option-1", "option-2", "option-3", "option-4", "option-5")


def row_of(
    cells: Sequence[Sequence[Para]], widths: Sequence[float], edges: Edges = "none"
) -> Tabular:
    """Paragraphs side by side."""
    row = tuple(Cell(0, column, tuple(paras)) for column, paras in enumerate(cells))
    return Tabular(tuple(widths), row, edges, padding=0.5)


def together(pieces: Iterable[Piece], *, with_next: bool = False) -> list[Piece]:
    """The pieces, set to stay in one column, and `with_next` also with what follows them."""
    *others, last = pieces
    return [replace(one, kept=True) for one in others] + [replace(last, kept=with_next)]


def _tabbed(paragraph: Paragraph) -> Runs:
    """A sentence's name is followed by a tab, so that the sentences line up."""
    if paragraph.role != "sentence":
        return paragraph.runs
    name, _, *words = paragraph.runs
    return (name, "\t", *words)


def _column_widths(grid: CellGrid, room: float) -> list[float]:
    """In em. A table that is too wide loses its padding, and then its cells wrap between words."""
    roomy = column_widths(grid, _ROOMY, _NARROWEST_COUNT, 400)
    if sum(roomy) <= room:
        return roomy
    tight = column_widths(grid, _TIGHT, 0, 400)
    if sum(tight) <= room:
        return _between(tight, roomy, room)
    wrapped = column_widths(grid, _TIGHT, 0, 400, wrapped=True)
    return _between(wrapped if sum(wrapped) <= room else [0] * len(tight), tight, room)


def _between(least: Sequence[float], most: Sequence[float], total: float) -> list[float]:
    """Widths that add up to `total`, each the same share of the way from its least to its most."""
    share = (total - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
