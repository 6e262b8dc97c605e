"""HTML for WeasyPrint, which looks as it does in a browser and takes less time to lay out.

WeasyPrint has no `word-break: keep-all`, and would break 재현율 anywhere. So Korean words are
written with a word joiner (U+2060) between their syllables.
"""

import base64
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

from nekan.model.blocks import Drawing, Picture
from nekan.render.content.values import CellGrid, Content, Paragraph, Stacked
from nekan.render.content.widths import column_widths, width
from nekan.render.drawings import drawing_svg
from nekan.render.targets.target import Target

_INSIDE_WORD = re.compile(
    r"(?<=[가-힣])(?=[가-힣0-9A-Za-z(])|(?<=[0-9A-Za-z)%’”ㄱ-ㅎ①-⑨㉠-㉭αβ])(?=[가-힣])"
)
# A style sheet or a tag. In a template's source, `{{ … }}` may come before its end.
_NOT_TEXT = re.compile(r"(<style.*?(?:</style>|\Z)|</?[a-z][^>]*>?)", re.DOTALL | re.IGNORECASE)
_FRACTION_PADDING = 0.35


class Measures(NamedTuple):
    """In em, as the style sheets have them. No paragraph is narrower than `shortest_line`."""

    shortest_line: float = 32
    widest_table: float = 48
    cell_padding: float = 1.7
    narrowest_count: float = 4


def _unbreakable_spaces(text: str) -> str:
    # A no-break space shares its glyph with the space, so one would be copied out of the PDF for both.
    return text.replace("\xa0", " \u2060")


def _whole_words(text: str) -> str:
    return text if text.isascii() else _INSIDE_WORD.sub("\u2060", _unbreakable_spaces(text))


def whole_words_in_variable(value: object) -> object:
    """For what a template prints. `Markup` comes from a target or a macro, and has its joiners."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return _whole_words(str(value)) if is_text else value


def whole_words_in_source(html: str) -> str:
    """For HTML that a person wrote: a template's own words, or a `Document` made by hand."""
    pieces = _NOT_TEXT.split(html)
    pieces[::2] = (_whole_words(text.replace("&nbsp;", "\xa0")) for text in pieces[::2])
    return "".join(pieces)


def _attached(text: str) -> str:
    """What follows a variable or a formula stays with it, if it is a particle or a unit: `3점`."""
    return f"\u2060{text}" if "가" <= text[:1] <= "힣" else text


class WholeWords(Extension):
    """Joins a template's own words once, when it is compiled."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        unclosed, follows_variable = "", False
        for token in stream:
            if token.type == "data":
                source = unclosed + token.value
                source = _attached(source) if follows_variable else source
                token = token._replace(value=whole_words_in_source(source)[len(unclosed) :])
                unclosed = _unclosed(source)
            yield token
            follows_variable = token.type == "variable_end"


def _unclosed(html: str) -> str:
    """The tag or style sheet that is still open where this HTML stops."""
    pieces = _NOT_TEXT.split(f"{html} ")
    return "" if pieces[-1] else pieces[-2]


class _Unjoined(Target):
    """Without joiners, which slow layout by a quarter. It is for text that cannot wrap."""

    templates = (*Target.templates, "weasyprint.html")

    def text(self, text: str) -> str:
        return super().text(_unbreakable_spaces(text))

    def stacked(self, term: Stacked) -> str:
        top, bottom = term.top.terms, term.bottom.terms
        if not all(isinstance(side, str) for side in top + bottom):
            return super().stacked(term)
        shape = self.shape("two_lines", max(width(top), width(bottom)) + _FRACTION_PADDING)
        return shape(self.write(top), self.write(bottom))


class _Joined(_Unjoined):
    def __init__(self, measures: Measures) -> None:
        super().__init__()
        self._measures = measures

    def text(self, text: str) -> str:
        return super().text(_whole_words(text))

    def write(self, values: Iterable[str | Content | Drawing | Picture]) -> str:
        return super().write(
            _attached(value) if isinstance(value, str) and not isinstance(before, str) else value
            for before, value in pairwise(["", *values])
        )

    def stacked(self, term: Stacked) -> str:
        return _UNJOINED.stacked(term)

    def paragraph(self, block: Paragraph) -> str:
        ends = accumulate(width([run]) for run in block.runs)
        on_first_line = sum(end < self._measures.shortest_line for end in ends)
        html = _UNJOINED.write(block.runs[:on_first_line]) + self.write(block.runs[on_first_line:])
        return self.shape("paragraph", block.role)(html)

    def grid(self, block: CellGrid) -> str:
        _, widest, padding, narrowest_count = self._measures
        widths = column_widths(block, padding, narrowest_count, 700)
        if not width(block.caption) <= sum(widths) <= widest:
            return super().grid(block)
        shape = self.shape("fixed_grid", tuple(widths))
        return shape(_UNJOINED.caption(block), _UNJOINED.rows(block))

    def address(self, drawing: Drawing) -> str:
        # WeasyPrint makes a PDF object of each centred label, which also slows merging.
        svg = drawing_svg(drawing, anchored=False)
        return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


@cache
def weasyprint_target(measures: Measures) -> Target:
    return _Joined(measures)


_UNJOINED = _Unjoined()
WEASYPRINT = weasyprint_target(Measures())
"""For a worksheet's page."""
