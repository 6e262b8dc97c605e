"""A flow as Word's DOCX (ECMA-376). The XML is in `templates/editable/docx.xml`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import assert_never

from markupsafe import Markup

from nekan.render.content.values import (
    Accent,
    Cases,
    Formula,
    Power,
    Root,
    Stacked,
    Subscript,
    Sum,
    Term,
)
from nekan.render.editable.flow import (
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
from nekan.render.editable.package import (
    NOT_THE_KEY,
    filled,
    macros,
    media_of,
    text_pieces,
    within,
    zipped,
)
from nekan.render.editable.styles import character_styles, combined, paragraph_styles

_join = Markup().join


def docx_bytes(flow: Flow) -> bytes:
    xml, writer = macros("docx.xml"), _Writer(flow)
    look, media, margins = flow.look, writer.media.values(), writer.margins
    last = len(flow.sections) - 1
    body = (writer.section(one, is_last=at == last) for at, one in enumerate(flow.sections))
    return zipped(
        {
            "[Content_Types].xml": xml.content_types(margins.values()),
            "_rels/.rels": xml.package_relationships(),
            "docProps/core.xml": xml.properties(flow.title, NOT_THE_KEY),
            "word/document.xml": within(xml.document, body),
            "word/_rels/document.xml.rels": xml.relationships(margins.values(), media),
            "word/styles.xml": xml.styles(look, paragraph_styles(look), character_styles(look)),
            "word/settings.xml": xml.settings(),
            **{
                f"word/{id}.xml": xml.in_margin(place, writer.para(para))
                for (_, para), (place, id) in margins.items()
            },
            **{f"word/media/{one.file}": one.data for one in media},
        }.items()
    )


class _Writer:
    def __init__(self, flow: Flow) -> None:
        self.media = media_of(flow)
        self.margins: dict[tuple[str, Para], tuple[str, str]] = {}
        # The package lists them before the first section is written.
        for section in flow.sections:
            self._margins_of(section)
        self._xml = macros("docx.xml")
        self._look = flow.look
        self._markings = character_styles(flow.look)
        self._ids = count(1)
        self._words = lru_cache(maxsize=4096)(self._run)

    def section(self, section: Section, *, is_last: bool = False) -> Markup:
        """Word's sections have one number of columns each, so a heading above columns has its own."""
        xml, look, parts = self._xml, self._look, self._margins_of(section)
        top, has_columns = self._pieces(section.top), section.columns > 1
        if has_columns:
            top += xml.section_break(xml.section(look, parts, 1, starts_page=True))
        end = xml.section(look, parts, section.columns, starts_page=not has_columns)
        return _join([top, self._pieces(section.body), end if is_last else xml.section_break(end)])

    def _margins_of(self, section: Section) -> list[tuple[str, str]]:
        # A section that named no header would inherit the one before it.
        head = section.running_head or Para("running-head")
        return [self._margin("header", head), self._margin("footer", section.footer)]

    def _margin(self, place: str, para: Para) -> tuple[str, str]:
        """The place and id of the part that holds this header or footer."""
        return self.margins.setdefault((place, para), (place, f"{place}{len(self.margins) + 1}"))

    def _pieces(self, pieces: Iterable[Piece]) -> Markup:
        return _join(
            self.para(one) if isinstance(one, Para) else self._table(one) for one in pieces
        )

    def para(self, para: Para, kept: bool = False) -> Markup:
        runs = "".join(map(self._inline, para.inlines))
        return filled(self._xml.paragraph, para.style, para.kept or kept, last=runs)

    def _inline(self, inline: Inline) -> Markup:
        match inline:
            case Words():
                return self._words(inline)
            case Equation(formula):
                return Markup(self._xml.equation(_math(formula)))
            case Figure(source):
                return Markup(self._xml.picture(inline, self.media[source], next(self._ids)))
            case PageNumber():
                return Markup(self._xml.page_number())
            case _:
                assert_never(inline)

    def _run(self, words: Words) -> Markup:
        """A run has one character style, and any further ones are applied directly.

        So is bold: Word would set a bold character style within a bold paragraph as regular.
        """
        markings = [self._markings[mark] for mark in words.marks]
        direct = combined(markings[:-1])._replace(bold=any(one.bold for one in markings))
        style = words.marks[-1] if words.marks else ""
        return Markup(self._xml.run(self._look, style, direct, text_pieces(words.text)))

    def _table(self, table: Tabular) -> Markup:
        """Word would join two tables that touch, so a small paragraph follows each."""
        rows = _join(self._rows(table))
        return _join([self._xml.table(table, rows), self.para(Para("gap"), table.kept)])

    def _rows(self, table: Tabular) -> Iterator[Markup]:
        """A cell that spans rows is continued by an empty one in each row below."""
        xml, may_break, last = self._xml, table.may_break, table.row_count - 1
        rows: list[dict[int, Markup]] = [{} for _ in range(last + 1)]
        for cell in table.cells:
            for row in range(cell.row, cell.row + cell.rows):
                kept = not may_break and (row < last or table.kept)
                paras = cell.paras if row == cell.row else [Para(cell.paras[0].style)]
                content = "".join(self.para(para, kept) for para in paras)
                merge = "" if cell.rows == 1 else "restart" if row == cell.row else "continue"
                look = table.width_of(cell), cell.columns, merge, cell.shade
                rows[row][cell.column] = filled(xml.cell, *look, last=content)
        for index, (cells, height) in enumerate(zip(rows, table.least_heights, strict=True)):
            content = "".join(cells[column] for column in sorted(cells))
            yield filled(xml.row, height, index < table.head, may_break and not last, last=content)


@lru_cache(maxsize=1024)
def _math(formula: Formula, in_fraction: bool = False) -> Markup:
    """Office Math. Word shrinks a fraction that stands in a line of text, so its parts start larger."""
    return _join(_term(term, in_fraction) for term in formula.terms)


def _term(term: Term, in_fraction: bool) -> str:
    xml = macros("docx.xml")
    match term:
        case str():
            return Markup(xml.math_text(term, in_fraction))
        case Stacked(top, bottom):
            return Markup(xml.fraction(_math(top, True), _math(bottom, True)))
        case Root(radicand):
            return Markup(xml.root(_math(radicand, in_fraction)))
        case Power(base, exponent):
            return Markup(xml.power(_math(base, in_fraction), _math(exponent, in_fraction)))
        case Cases(rows):
            return Markup(xml.cases([_math(row, in_fraction) for row in rows]))
        case Subscript(base, index):
            return Markup(xml.subscript(_math(base, in_fraction), _math(index, in_fraction)))
        case Sum(sign, low, high, body):
            limits = (_math(one, in_fraction) if one else "" for one in (low, high))
            return Markup(xml.sum(sign, *limits, _math(body, in_fraction)))
        case Accent(base, mark):
            return Markup(xml.accent(mark, _math(base, in_fraction)))
        case _:
            assert_never(term)
