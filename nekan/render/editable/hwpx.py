"""A flow as 한글's HWPX (OWPML, KS X 6101). The XML is in `templates/editable/hwpx.xml`."""

import io
import math
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import TypeVar, assert_never

from markupsafe import Markup
from PIL import Image

from nekan.render.editable.flow import (
    Edges,
    Equation,
    Figure,
    Flow,
    Inline,
    PageNumber,
    Para,
    Piece,
    Section,
    Tabular,
    Words,
)
from nekan.render.editable.hwpx_equations import measured
from nekan.render.editable.package import NOT_THE_KEY, macros, media_of, text_pieces, zipped
from nekan.render.editable.styles import (
    Mark,
    Marking,
    Style,
    StyleId,
    character_styles,
    combined,
    paragraph_styles,
)

_join = Markup().join
_Key = TypeVar("_Key", bound=Hashable)

_UNITS_PER_MM = 7200 / 25.4


def hwpx_bytes(flow: Flow) -> bytes:
    xml, writer = macros("hwpx.xml"), _Writer(flow)
    sections = {f"section{at}": writer.section(one) for at, one in enumerate(flow.sections)}
    media = writer.media.values()
    return zipped(
        {
            "mimetype": b"application/hwp+zip",
            "version.xml": xml.version(),
            "Contents/header.xml": writer.header(len(sections)),
            **{f"Contents/{id}.xml": section for id, section in sections.items()},
            **{f"BinData/{one.file}": one.data for one in media},
            "Preview/PrvText.txt": flow.title,
            "settings.xml": xml.settings(),
            "Contents/content.hpf": xml.contents(flow.title, NOT_THE_KEY, sections, media),
            "META-INF/container.xml": xml.container(),
            "META-INF/manifest.xml": xml.manifest(),
        }
    )


def _number(known: dict[_Key, int], key: _Key) -> int:
    return known.setdefault(key, len(known))


class _Writer:
    """HWPX lists every shape of text, paragraph and border once in its header, and cites it by number."""

    def __init__(self, flow: Flow) -> None:
        self.media = media_of(flow)
        self._xml = macros("hwpx.xml")
        self._look = flow.look
        self._styles, self._markings = paragraph_styles(flow.look), character_styles(flow.look)
        self._style_numbers = {id: at for at, id in enumerate(self._styles)}
        self._mark_numbers = {id: at for at, id in enumerate(self._markings, len(self._styles))}
        # The styles' own shapes come first, and so have their styles' numbers.
        self._text_shapes: dict[tuple[StyleId, tuple[Mark, ...]], int] = {
            **{(id, ()): number for id, number in self._style_numbers.items()},
            **{("text", (mark,)): number for mark, number in self._mark_numbers.items()},
        }
        self._para_shapes = {(id, False): number for id, number in self._style_numbers.items()}
        self._borders: dict[tuple[Edges, str], int] = {("none", ""): 0, ("all", ""): 1}
        self._ids = count(1)
        self._words = lru_cache(maxsize=4096)(self._run)

    def header(self, sections: int) -> str:
        """Written last, when the sections have used every shape."""
        texts = [(self._styles[id], self._marking(marks)) for id, marks in self._text_shapes]
        paras = [
            (self._style_numbers[id], self._styles[id], kept) for id, kept in self._para_shapes
        ]
        named = self._styles, self._markings
        return str(self._xml.header(self._look, sections, self._borders, texts, paras, *named))

    def _marking(self, marks: Iterable[Mark]) -> Marking:
        return combined([self._markings[mark] for mark in marks])

    def section(self, section: Section) -> str:
        """The page is set up in the first paragraph, and the columns in the first that is in them."""
        xml, look = self._xml, self._look
        page = xml.page(look)
        for place, para in (("header", section.running_head), ("footer", section.footer)):
            if para:
                page += xml.in_margin(look, place, next(self._ids), self._para(para))
        columns = xml.columns(look, section.columns) if section.columns > 1 else Markup()
        return str(
            xml.section(self._pieces(section.top, page) + self._pieces(section.body, columns))
        )

    def _pieces(self, pieces: Iterable[Piece], controls: Markup) -> Markup:
        written = []
        for piece in pieces:
            if isinstance(piece, Para):
                written.append(self._para(piece, controls))
            else:
                # A table stands in a paragraph.
                holder = Para("right-table" if piece.to_right else "figure", kept=piece.kept)
                written.append(self._para(holder, controls + self._table(piece)))
            controls = Markup()
        return _join(written)

    def _para(self, para: Para, controls: str = "") -> Markup:
        style = self._style_numbers[para.style]
        runs = [self._inline(inline, para.style) for inline in para.inlines]
        if controls or not runs:
            runs.insert(0, self._xml.run(style, controls))
        shape = _number(self._para_shapes, (para.style, para.kept))
        return Markup(self._xml.paragraph(next(self._ids), style, shape, _join(runs)))

    def _inline(self, inline: Inline, style: StyleId) -> Markup:
        xml = self._xml
        match inline:
            case Words():
                return self._words(inline, style)
            case Equation(formula):
                size = self._size(self._styles[style])
                content = xml.equation(next(self._ids), size, *measured(formula, size))
            case Figure(source):
                media = self.media[source]
                pixels = Image.open(io.BytesIO(media.data)).size
                content = xml.picture(next(self._ids), inline, media, pixels)
            case PageNumber():
                content = xml.page_number()
            case _:
                assert_never(inline)
        return Markup(xml.run(self._style_numbers[style], content))

    def _run(self, words: Words, style: StyleId) -> Markup:
        named = self._mark_numbers[words.marks[-1]] if words.marks else 0
        text = self._xml.text(named, text_pieces(words.text))
        return Markup(self._xml.run(_number(self._text_shapes, (style, words.marks)), text))

    def _table(self, table: Tabular) -> Markup:
        heights = table.least_heights
        for cell in table.cells:
            inside = table.width_of(cell) - 2 * table.padding
            needed = sum(self._height(para, inside) for para in cell.paras) + 2 * table.margin
            for row in range(cell.row, cell.row + cell.rows):
                heights[row] = max(heights[row], needed / cell.rows)
        rows: list[list[Markup]] = [[] for _ in heights]
        for cell in table.cells:
            border = _number(self._borders, (table.edges, cell.shade))
            height = sum(heights[cell.row : cell.row + cell.rows])
            content = _join(map(self._para, cell.paras))
            rows[cell.row].append(self._xml.cell(table, cell, border, height, content))
        return Markup(self._xml.table(next(self._ids), table, sum(heights), rows))

    def _height(self, para: Para, width: float) -> float:
        """About how tall it is set. 한글 corrects a cell's height, but other readers cut its text off."""
        style = self._styles[para.style]
        em = self._look.em * style.scale
        lines, used = [em], style.left
        for across, up in (size for one in para.inlines for size in self._sizes(one, style)):
            if used + across > width:
                used = style.left + style.hang
                lines += [em] * (
                    1 if across == math.inf else math.ceil(across / max(width - used, em))
                )
            used += 0 if across == math.inf else across
            lines[-1] = max(lines[-1], up)
        return style.before + sum(lines) + len(lines) * em * (style.leading - 1) + style.after

    def _sizes(self, inline: Inline, style: Style) -> Iterator[tuple[float, float]]:
        """The width and height of each piece that stays on one line. A line break is endlessly wide."""
        em = self._look.em * style.scale
        if isinstance(inline, Words):
            for word in re.findall("\n|[^ \n]+ ?| ", inline.text):
                yield math.inf if word == "\n" else sum(map(_advance, word)) * em, em
        elif isinstance(inline, Equation):
            box = measured(inline.formula, self._size(style))[1]
            yield box.width / _UNITS_PER_MM, box.height / _UNITS_PER_MM
        elif isinstance(inline, Figure):
            yield inline.width, inline.height

    def _size(self, style: Style) -> int:
        """In hundredths of a point."""
        return round(self._look.size * style.scale * 100)


def _advance(character: str) -> float:
    """In em, and a little more than in 한글's own fonts."""
    return {"\t": 3, "\xa0": 0.5}.get(character, 0.6 if character.isascii() else 1)
