"""A document as a word processor sees it: styled paragraphs and tables, with every width decided.

The two writers only spell these values in XML. Lengths are millimetres.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from nekan.model.blocks import Drawing
from nekan.render.content.values import Formula
from nekan.render.editable.styles import Look, Mark, StyleId

_LONGEST_WHOLE = 16


class Words(Struct, frozen=True):
    """Text, in which `\\t` is a tab and `\\n` breaks the line."""

    text: str
    marks: tuple[Mark, ...] = ()


class Equation(Struct, frozen=True):
    formula: Formula


class Figure(Struct, frozen=True):
    """`source` is a drawing of ours, or a PNG or JPEG file."""

    source: Drawing | bytes
    width: float
    height: float
    alt: str


class PageNumber(Struct, frozen=True):
    """Counted from 1 in each section."""


Inline = Words | Equation | Figure | PageNumber


class Para(Struct, frozen=True):
    """If it is `kept`, no page or column ends between it and what follows."""

    style: StyleId
    inlines: tuple[Inline, ...] = ()
    kept: bool = False


Edges = Literal["none", "all", "under", "band"]
"""A `band` has a thick line above and a thin one below."""


class Cell(Struct, frozen=True):
    """`row` and `column` are its top left corner, and `rows` and `columns` how many it spans."""

    row: int
    column: int
    paras: tuple[Para, ...]
    rows: int = 1
    columns: int = 1
    shade: str = ""


class Tabular(Struct, frozen=True):
    """A table, centred unless it is `to_right`. The first `head` rows repeat on each page that it reaches.

    `cells` are in reading order. `padding` is beside each cell's text, and `margin` above and below.
    `heights` are the least of each row, if any are set.
    """

    widths: tuple[float, ...]
    cells: tuple[Cell, ...]
    edges: Edges = "all"
    head: int = 0
    padding: float = 2
    margin: float = 0.7
    heights: tuple[float, ...] = ()
    to_right: bool = False
    kept: bool = False

    @property
    def row_count(self) -> int:
        return max(cell.row + cell.rows for cell in self.cells)

    @property
    def may_break(self) -> bool:
        """Whether it is long enough to go on to another page."""
        first_column = (cell for cell in self.cells if cell.column == 0)
        return max(self.row_count, sum(len(cell.paras) for cell in first_column)) > _LONGEST_WHOLE

    @property
    def least_heights(self) -> list[float]:
        return list(self.heights) or [0] * self.row_count

    def width_of(self, cell: Cell) -> float:
        return sum(self.widths[cell.column : cell.column + cell.columns])


Piece = Para | Tabular


class Section(Struct, frozen=True):
    """What starts on a new page, such as one student's sheet.

    `top` runs across the page, and `body` follows it in so many `columns`.
    """

    top: tuple[Piece, ...]
    body: tuple[Piece, ...]
    footer: Para
    columns: int = 1
    running_head: Para | None = None


class Flow(Struct, frozen=True):
    """A whole file."""

    title: str
    look: Look
    sections: tuple[Section, ...]

    def figures(self) -> Iterator[Figure]:
        for section in self.sections:
            for piece in (*section.top, *section.body):
                paras = [piece] if isinstance(piece, Para) else _paras(piece)
                yield from (
                    one for para in paras for one in para.inlines if isinstance(one, Figure)
                )


def _paras(table: Tabular) -> list[Para]:
    return [para for cell in table.cells for para in cell.paras]
