"""Blocks as HTML, styled by `blocks.css`."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from nekan.model.blocks import Block, Box, Drawing, Matrix, Note, Span, Table, Text, Tokens
from nekan.render.drawings import drawing_svg
from nekan.render.formulas import text_html
from nekan.render.prose import prose_html

Figure = Callable[[Drawing], str]
"""Gives a drawing's HTML. An LMS that strips inline SVG passes one that links to a file."""


def blocks_html(blocks: Iterable[Block], figure: Figure = drawing_svg) -> Markup:
    """A scene, or any other run of blocks."""
    return Markup("".join(_block(block, figure) for block in blocks))


def _block(block: Block, figure: Figure) -> str:
    match block:
        case Text(text):
            return f'<p class="text">{prose_html(text)}</p>'
        case Note(text):
            return f'<p class="note">※ {prose_html(text)}</p>'
        case Box(title, lines):
            head = f'<p class="box-title">{text_html(title)}</p>' if title else ""
            body = "".join(f'<p class="box-line">{prose_html(line)}</p>' for line in lines)
            return f'<div class="box">{head}{body}</div>'
        case Table():
            return _table(block)
        case Matrix():
            return _matrix(block)
        case Tokens(rows):
            return f'<div class="box">{"".join(_sentence(*row) for row in rows)}</div>'
        case Drawing():
            return f'<div class="figure">{figure(block)}</div>'


def _grid(caption: str, head: Iterable[str], body: Iterable[str]) -> str:
    top = "".join(f"<tr>{row}</tr>" for row in head)
    return (
        '<div class="scroll"><table class="grid">'
        + (f'<caption class="caption">{caption}</caption>' if caption else "")
        + (f"<thead>{top}</thead>" if top else "")
        + f"<tbody>{''.join(f'<tr>{row}</tr>' for row in body)}</tbody></table></div>"
    )


def _head(html: str, scope: str, span: str = "") -> str:
    return f'<th class="head" scope="{scope}"{span}>{html}</th>'


def _table(table: Table) -> str:
    marked = set(table.marked)

    def cell(row: int, column: int, text: str) -> str:
        if (row, column) in marked:
            return f'<td class="cell marked">{prose_html(text)}</td>'
        if table.row_heads and column == 0:
            return _head(prose_html(text), "row")
        return f'<td class="cell">{prose_html(text)}</td>'

    head = ["".join(_head(prose_html(text), "col") for text in table.head)] if table.head else []
    body = (
        "".join(cell(row, column, text) for column, text in enumerate(texts))
        for row, texts in enumerate(table.rows)
    )
    return _grid(prose_html(table.caption), head, body)


def _matrix(matrix: Matrix) -> str:
    """With totals, the axes span the classes only. The margin's own label may be left out."""
    height, width = len(matrix.cells) - matrix.totals, len(matrix.cells[0]) - matrix.totals
    rows = [*map(text_html, matrix.rows), "합계"]
    columns = [*map(text_html, matrix.columns), "합계"]
    head = [
        '<td class="head" colspan="2" rowspan="2"></td>'
        + _head(text_html(matrix.column_axis), "col", f' colspan="{width}"')
        + (_head(columns[width], "col", ' rowspan="2"') if matrix.totals else ""),
        "".join(_head(label, "col") for label in columns[:width]),
    ]
    body = []
    for row, texts in enumerate(matrix.cells):
        html = _head(text_html(matrix.row_axis), "row", f' rowspan="{height}"') if row == 0 else ""
        html += _head(rows[row], "row", ' colspan="2"' if row == height else "")
        for column, text in enumerate(texts):
            tag = matrix.tags[row][column] if matrix.tags else ""
            shown = f'<b class="tag">{text_html(tag)}</b>\u2002' if tag else ""
            style = "cell count total" if row == height or column == width else "cell count"
            html += f'<td class="{style}">{shown}{text_html(text)}</td>'
        body.append(html)
    return _grid(text_html(matrix.caption), head, body)


def _sentence(label: str, spans: tuple[Span, ...]) -> str:
    name = f'<b class="sentence-name">{text_html(label)}</b> ' if label else ""
    return f'<p class="{"sentence" if label else "text"}">{name}{" ".join(map(_token, spans))}</p>'


def _token(span: Span) -> str:
    text = text_html(span.text)
    shown = {"plain": text, "marked": f"<b>{text}</b>", "struck": f"<s>{text}</s>"}[span.style]
    tag = f' <span class="token-tag">{text_html(span.tag)}</span>' if span.tag else ""
    return f'<span class="token{" marked" if span.style == "marked" else ""}">{shown}{tag}</span>'
