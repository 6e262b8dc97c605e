"""How tall 한글 sets paragraphs and tables, estimated a little on the high side.

A file that 한글 saved holds the place of every line, and ours holds none. 한글 works them out on
opening. Viewers such as rhwp instead cut a cell's text off at the stored height, and let a column
run off the page. So cells are given their heights, and columns their breaks.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from nekan.render.editable.flow import Equation, Figure, Inline, Para, Piece, Tabular, Words
from nekan.render.editable.hwpx_equations import measured
from nekan.render.editable.styles import Look, Style, paragraph_styles

_UNITS_PER_MM = 7200 / 25.4
# In em. A space is half an em in 한글, whatever the font.
_ADVANCES = {"\t": 2, " ": 0.5, "\xa0": 0.5, "\u2002": 0.5}
_ASCII_ADVANCE = 0.6
# In millimetres: left free at the foot of a column, so that a line more still fits.
_SPARE = 7


def text_size(look: Look, style: Style) -> int:
    """In hundredths of a point."""
    return round(look.size * style.scale * 100)


def holder(table: Tabular) -> Para:
    """The paragraph in which a table stands."""
    return Para("right-table" if table.to_right else "figure", kept=table.kept)


class Ruler:
    """Heights in millimetres."""

    def __init__(self, look: Look) -> None:
        self._look, self._styles = look, paragraph_styles(look)
        self._para = lru_cache(maxsize=4096)(self._measure)

    def column_starts(self, top: Sequence[Piece], body: Sequence[Piece]) -> Iterator[int]:
        """Where in the `body` each new column starts. Pieces that are kept together move as one."""
        look = self._look
        page = look.paper[1] - look.top - look.bottom - _SPARE
        first_page = page - sum(self._piece(piece, look.full_width) for piece in top)
        heights = [self._piece(piece, look.column_width) for piece in body]
        column, start, used = 0, 0, 0.0
        for index, height in enumerate(heights):
            used += height
            while index > start and used > (first_page if column < look.columns else page):
                free = (at for at in range(index, start, -1) if not body[at - 1].kept)
                column, start = column + 1, next(free, index)
                used = sum(heights[start : index + 1])
                yield start

    def row_heights(self, table: Tabular) -> list[float]:
        heights = table.least_heights
        for cell in sorted(table.cells, key=lambda cell: cell.rows):
            inside = table.width_of(cell) - 2 * table.padding
            needed = sum(self._para(para, inside) for para in cell.paras) + 2 * table.margin
            # 한글 counts less of the space under a cell's last line.
            last = self._styles[cell.paras[-1].style]
            needed -= self._look.em * last.scale * (last.leading - 1) / 2 + last.after
            rows = slice(cell.row, cell.row + cell.rows)
            lacking = max(0, needed - sum(heights[rows])) / cell.rows
            heights[rows] = [height + lacking for height in heights[rows]]
        return heights

    def _piece(self, piece: Piece, width: float) -> float:
        if isinstance(piece, Para):
            return self._para(piece, width)
        style = self._styles[holder(piece).style]
        return style.before + sum(self.row_heights(piece)) + style.after

    def _measure(self, para: Para, width: float) -> float:
        style = self._styles[para.style]
        em = self._look.em * style.scale
        lines, used = [em], style.left
        for across, up in (size for one in para.inlines for size in self._sizes(one, style)):
            if across is None:
                lines, used = [*lines, em], style.left + style.hang
                continue
            if used + across > width and used > style.left:
                lines, used = [*lines, em], style.left + style.hang
            # A word that is longer than the line is broken anywhere.
            lines += [em] * (math.ceil(across / max(width, em)) - 1)
            lines[-1], used = max(lines[-1], up), used + across
        return style.before + sum(lines) + len(lines) * em * (style.leading - 1) + style.after

    def _sizes(self, inline: Inline, style: Style) -> Iterator[tuple[float | None, float]]:
        """The width and height of each piece that stays on one line. A line break has no width."""
        em = self._look.em * style.scale
        if isinstance(inline, Words):
            for word in re.findall("\n| |[^ \n]+", inline.text):
                yield None if word == "\n" else sum(map(_advance, word)) * em, em
        elif isinstance(inline, Equation):
            _, box = measured(inline.formula, text_size(self._look, style))
            yield box.width / _UNITS_PER_MM, box.height / _UNITS_PER_MM
        elif isinstance(inline, Figure):
            yield inline.width, inline.height


def _advance(character: str) -> float:
    return _ADVANCES.get(character, _ASCII_ADVANCE if character.isascii() else 1)
