"""Adapting a page's HTML to WeasyPrint: the same look as in a browser, for less work."""

import hashlib
import re
from functools import partial
from html import unescape

from nekan.render import fonts
from nekan.render.formulas import ASIDE

_PIECE = re.compile(r"(<(style|svg)\b.*?</\2>|<[^>]*>)|[^<]+", re.DOTALL)
_INSIDE_WORD = re.compile(
    r"(?<=[가-힣])(?=[가-힣0-9A-Za-z(])|(?<=[0-9A-Za-z)%’”ㄱ-ㅎ①-⑨㉠-㉭αβ])(?=[가-힣])"
)
_DRAWING = re.compile(
    r'(?P<inset><div class="inset">)?(?P<svg><svg xmlns=[^>]* aria-label="(?P<alt>[^"]*)".*?</svg>)'
    r"(?(inset)</div>)",
    re.DOTALL,
)
_ANCHORED = re.compile(
    r'<text x="(?P<x>[^"]+)"(?P<rest> y="[^"]+" font-size="(?P<size>[^"]+)") '
    r'text-anchor="(?P<anchor>middle|end)"(?P<bold> font-weight="700"|)>(?P<text>[^<]*)'
)
_PLAIN_FRACTION = re.compile(r'<span class="frac">([^<]*)<span class="under">([^<]*)</span></span>')
_GRID = re.compile(r'<table class="grid">(<caption.*?</caption>|)(.*?)</table>', re.DOTALL)
_CELL = re.compile(r"<t[hd]\b([^>]*)>(.*?)</t[hd]>", re.DOTALL)
_SPAN = re.compile(r'(col|row)span="(\d+)"')
_EMPHASIS = re.compile(r"</?[bu]\b[^>]*>")
# In em of a table's text, as blocks.css and page.css have them.
_CELL_PADDING, _NARROWEST_COUNT, _WIDEST_TABLE = 1.7, 4, 48
# No paragraph of ours is narrower than this many em, so no line breaks sooner.
_SHORTEST_LINE = 32


STYLE = """
.figure img { max-width: 100% }
.grid, .answers { border-collapse: separate; border-spacing: 0; border: .5px solid #8a98a6 }
td.head, th.head, td.cell { border-width: .5px }
.two-lines {
  display: inline-block; height: 1.25em; margin: .1em .12em 1.35em; border-bottom: 1px solid;
  vertical-align: middle; text-align: center; text-indent: 0; white-space: pre; line-height: 1.25
}
"""


def tuned(html: str, served: dict[str, bytes]) -> str:
    """Drawings become images, which are added to `served` under their addresses."""
    html = _PLAIN_FRACTION.sub(_as_two_lines, ASIDE.sub("", html))
    # The two spaces share a glyph, and whichever came first would be copied out of the PDF for both.
    html = html.replace("&nbsp;", "\xa0").replace("\xa0", " \u2060")
    return _keep_words_whole(
        _DRAWING.sub(partial(_as_image, served), _GRID.sub(_with_fixed_columns, html))
    )


def _as_two_lines(fraction: re.Match[str]) -> str:
    """One box of known width is half the work of three that must be measured.

    Its lower border is the bar, and its second line hangs below that in the margin.
    """
    width = max(fonts.width(unescape(line)) for line in fraction.groups()) + 0.35
    return (
        f'<span class="two-lines" style="width:{width:.2f}em">{fraction[1]}\n{fraction[2]}</span>'
    )


def _with_fixed_columns(table: re.Match[str]) -> str:
    """Measuring cells costs WeasyPrint more than setting them, so one-line cells are measured here."""
    needs: list[tuple[int, int, float]] = []
    taken: set[tuple[int, int]] = set()
    for row, cells in enumerate(table[2].split("<tr>")[1:]):
        column = 0
        for attributes, content in _CELL.findall(cells):
            if "<" in (text := _EMPHASIS.sub("", content)):
                return table[0]
            spans = {axis: min(int(count), 99) for axis, count in _SPAN.findall(attributes)}
            wide, high = spans.get("col") or 1, spans.get("row", 1)
            while (row, column) in taken:
                column += 1
            taken.update((row + y, column + x) for y in range(high) for x in range(wide))
            least = _NARROWEST_COUNT if "count" in attributes else 0
            needs.append(
                (wide, column, max(fonts.width(unescape(text), 700), least) + _CELL_PADDING)
            )
    widths = [0.0] * max((column + wide for wide, column, _ in needs), default=0)
    for wide, column, need in sorted(needs):
        lacking = max(0, need - sum(widths[column : column + wide])) / wide
        widths[column : column + wide] = [w + lacking for w in widths[column : column + wide]]
    caption = fonts.width(unescape(re.sub("<[^>]*>", "", table[1])))
    if not caption <= sum(widths) <= _WIDEST_TABLE:
        return table[0]
    columns = "".join(f'<col style="width:{width:.2f}em">' for width in widths)
    style = f"table-layout:fixed;width:{sum(widths):.2f}em"
    return f'<table class="grid" style="{style}">{table[1]}<colgroup>{columns}</colgroup>{table[2]}</table>'


def _as_image(served: dict[str, bytes], drawing: re.Match[str]) -> str:
    """An image is parsed once for a batch, and its shapes stay out of the cascade."""
    data = _ANCHORED.sub(_from_its_start, drawing["svg"]).encode()
    address = f"drawing:{hashlib.sha256(data).hexdigest()[:20]}"
    served[address] = data
    style = ' class="inset"' if drawing["inset"] else ""
    return f'<img{style} alt="{drawing["alt"]}" src="{address}">'


def _from_its_start(label: re.Match[str]) -> str:
    """WeasyPrint makes a PDF object of each centred label, which also slows merging."""
    width = fonts.width(unescape(label["text"]), 700 if label["bold"] else 400) * float(
        label["size"]
    )
    x = float(label["x"]) - (width / 2 if label["anchor"] == "middle" else width)
    return f'<text x="{x:.2f}"{label["rest"]}{label["bold"]}>{label["text"]}'


def _keep_words_whole(html: str) -> str:
    """WeasyPrint has no `word-break: keep-all`, so word joiners go where a line could break."""
    room = 0.0

    def join(piece: re.Match[str]) -> str:
        nonlocal room
        if tag := piece[1]:
            if tag.startswith(("<p>", "<p ", "</p>")):
                room = 0 if tag == "</p>" else _SHORTEST_LINE
            return tag
        room -= fonts.width(piece[0])
        return piece[0] if room > 0 else _INSIDE_WORD.sub("\u2060", piece[0])

    return _PIECE.sub(join, html)
