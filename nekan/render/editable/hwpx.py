"""A flow as 한글's HWPX (OWPML, KS X 6101). The XML is in `templates/editable/hwpx.xml`."""

import io
from collections.abc import Container, Hashable, Iterable, Iterator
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
from nekan.render.editable.hwpx_heights import Ruler, holder, text_size
from nekan.render.editable.package import NOT_THE_KEY, filled, macros, media_of, text_pieces, zipped
from nekan.render.editable.styles import (
    Mark,
    Marking,
    StyleId,
    character_styles,
    combined,
    paragraph_styles,
)

_join = Markup().join
_Key = TypeVar("_Key", bound=Hashable)


def hwpx_bytes(flow: Flow) -> bytes:
    return zipped(_parts(flow))


def _parts(flow: Flow) -> Iterator[tuple[str, str | bytes]]:
    """One at a time, since a class's sections are too long to hold at once."""
    xml, writer = macros("hwpx.xml"), _Writer(flow)
    sections = {f"section{at}": one for at, one in enumerate(flow.sections)}
    media = writer.media.values()
    yield "mimetype", b"application/hwp+zip"
    yield "version.xml", xml.version()
    yield from ((f"Contents/{id}.xml", writer.section(one)) for id, one in sections.items())
    yield "Contents/header.xml", writer.header(len(sections))
    yield from ((f"BinData/{one.file}", one.data) for one in media)
    yield "Preview/PrvText.txt", flow.title
    yield "settings.xml", xml.settings()
    yield "Contents/content.hpf", xml.contents(flow.title, NOT_THE_KEY, sections, media)
    yield "META-INF/container.xml", xml.container()
    yield "META-INF/manifest.xml", xml.manifest()


def _number(known: dict[_Key, int], key: _Key) -> int:
    return known.setdefault(key, len(known))


class _Writer:
    """HWPX lists every shape of text, paragraph and border once in its header, and cites it by number."""

    def __init__(self, flow: Flow) -> None:
        self.media = media_of(flow)
        self._xml = macros("hwpx.xml")
        self._look, self._ruler = flow.look, Ruler(flow.look)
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
        columns, starts = Markup(), set()
        if section.columns > 1:
            columns = xml.columns(look, section.columns)
            starts = set(self._ruler.column_starts(section.top, section.body))
        top = self._pieces(section.top, page)
        return str(xml.section(top + self._pieces(section.body, columns, starts)))

    def _pieces(
        self, pieces: Iterable[Piece], setup: Markup, column_starts: Container[int] = ()
    ) -> Markup:
        written = []
        for index, piece in enumerate(pieces):
            controls = Markup() if index else setup
            if isinstance(piece, Tabular):
                controls += self._table(piece)
            para = holder(piece) if isinstance(piece, Tabular) else piece
            written.append(self._para(para, controls, starts_column=index in column_starts))
        return _join(written)

    def _para(self, para: Para, controls: str = "", *, starts_column: bool = False) -> Markup:
        style = self._style_numbers[para.style]
        runs = [self._inline(inline, para.style) for inline in para.inlines]
        if controls or not runs:
            runs.insert(0, filled(self._xml.run, style, last=controls))
        shape = _number(self._para_shapes, (para.style, para.kept))
        return filled(self._xml.paragraph, style, shape, starts_column, last="".join(runs))

    def _inline(self, inline: Inline, style: StyleId) -> Markup:
        xml = self._xml
        match inline:
            case Words():
                return self._words(inline, style)
            case Equation(formula):
                size = text_size(self._look, self._styles[style])
                content = filled(xml.equation, size, *measured(formula, size), last=next(self._ids))
            case Figure(source):
                media = self.media[source]
                pixels = Image.open(io.BytesIO(media.data)).size
                content = xml.picture(next(self._ids), inline, media, pixels)
            case PageNumber():
                content = xml.page_number()
            case _:
                assert_never(inline)
        return filled(xml.run, self._style_numbers[style], last=content)

    def _run(self, words: Words, style: StyleId) -> Markup:
        named = self._mark_numbers[words.marks[-1]] if words.marks else 0
        text = self._xml.text(named, text_pieces(words.text))
        return Markup(self._xml.run(_number(self._text_shapes, (style, words.marks)), text))

    def _table(self, table: Tabular) -> Markup:
        heights = self._ruler.row_heights(table)
        rows: list[list[Markup]] = [[] for _ in heights]
        for cell in table.cells:
            border = _number(self._borders, (table.edges, cell.shade))
            height = sum(heights[cell.row : cell.row + cell.rows])
            place = cell.row, cell.column, cell.rows, cell.columns, cell.row < table.head
            size = table.width_of(cell), height, table.padding, table.margin
            content = "".join(map(self._para, cell.paras))
            rows[cell.row].append(filled(self._xml.cell, *place, *size, border, last=content))
        return Markup(self._xml.table(next(self._ids), table, sum(heights), rows))
