"""A variant's stored sentences and blocks, as runs and passages."""

from collections.abc import Iterable
from functools import lru_cache

from nekan.model.blocks import (
    Block,
    Box,
    Drawing,
    Matrix,
    Note,
    Picture,
    Prose,
    Sample,
    Span,
    Table,
    Text,
    Tokens,
)
from nekan.model.text import prose
from nekan.model.text.equations import parse_equation
from nekan.render.content.fitting import folded
from nekan.render.content.formulas import typeset
from nekan.render.content.values import (
    CellGrid,
    Emphasis,
    Frame,
    FramedWord,
    GridCell,
    Paragraph,
    Passage,
    Role,
    Run,
    Runs,
)

# In em of a table's text: the width of a page, and what a cell adds to its text.
_PAGE_LINE, _CELL_PADDING = 48, 1.5


@lru_cache(maxsize=2048)
def runs_of(text: Prose) -> Runs:
    """The sentence with its marks (`**`, `__`, `$`, backticks) applied. All else stays text."""
    runs: list[Run] = []
    for style, run in prose.runs(text.removesuffix("\n")):
        if style == "formula":
            runs.append(typeset(parse_equation(run)))
        elif style == "code":
            runs.append(Emphasis(style, (run,)))
        elif style != "text":
            runs.append(Emphasis(style, runs_of(run)))
        elif run:
            runs.append(run)
    return tuple(runs)


def separated(separator: str, items: Iterable[Runs]) -> Runs:
    return tuple([run for item in items for run in (separator, *item)][1:])


def with_lead(role: Role, lead: str, runs: Runs) -> Paragraph:
    """A paragraph that opens with a word such as 검산."""
    return Paragraph(role, (Emphasis("lead", (lead,)), "\u2002", *runs))


def passage_of(blocks: Iterable[Block]) -> Passage:
    return tuple([piece for block in blocks for piece in _pieces(block)])


def _pieces(block: Block) -> Passage:
    if isinstance(block, Sample):
        return tuple(map(_typeset, block.tables))
    if isinstance(block, Tokens) and _is_one_sentence(block):
        return folded(_tag_grid(block), _PAGE_LINE, _CELL_PADDING)
    return (_typeset(block),)


def _is_one_sentence(block: Tokens) -> bool:
    """Whether its rows are the same tokens, tagged in different ways."""
    sentences = {tuple(span.text for span in spans) for _, spans in block.rows}
    has_tags = any(span.tag for _, spans in block.rows for span in spans)
    return has_tags and len(block.rows) > len(sentences) == 1


def _tag_grid(block: Tokens) -> CellGrid:
    """A column for each token, so that its tags stand in line however wide they are."""
    words = [span.text for span in block.rows[0][1]]
    head = tuple(GridCell("column-head", (word,)) for word in ("토큰", *words))
    body = tuple(
        (GridCell("row-head", (name,)), *(GridCell("plain", (span.tag,)) for span in spans))
        for name, spans in block.rows
    )
    return CellGrid((" ".join(words),), (head,), body, folds=True)


@lru_cache(maxsize=256)
def _typeset(
    block: Text | Note | Box | Table | Matrix | Tokens | Drawing | Picture,
) -> Paragraph | Frame | CellGrid | Drawing | Picture:
    match block:
        case Text(text):
            return Paragraph("text", runs_of(text))
        case Note(text):
            return Paragraph("note", ("※ ", *runs_of(text)))
        case Box(title, lines):
            head = [Paragraph("box-title", (title,))] if title else []
            # The items of a list hang from their marks. A lone paragraph has none.
            role: Role = "box-line" if len(lines) > 1 else "text"
            return Frame((*head, *(Paragraph(role, runs_of(line)) for line in lines)))
        case Table():
            return _table(block)
        case Matrix():
            return _matrix(block)
        case Tokens(rows):
            return Frame(tuple(_sentence(*row) for row in rows))
        case Drawing() | Picture():
            return block


def _table(table: Table) -> CellGrid:
    marked = set(table.marked)

    def cell(row: int, column: int, text: str) -> GridCell:
        if (row, column) in marked:
            return GridCell("marked", runs_of(text))
        return GridCell("row-head" if table.row_heads and column == 0 else "plain", runs_of(text))

    head = tuple(GridCell("column-head", runs_of(text)) for text in table.head)
    body = tuple(
        tuple([cell(row, column, text) for column, text in enumerate(texts)])
        for row, texts in enumerate(table.rows)
    )
    return CellGrid(runs_of(table.caption), (head,) if head else (), body, folds=table.row_heads)


def _matrix(matrix: Matrix) -> CellGrid:
    """Each axis's name spans the classes, and not the totals, whose label is 합계 unless given."""
    height, width = len(matrix.cells) - matrix.totals, len(matrix.cells[0]) - matrix.totals
    rows, columns = [*matrix.rows, "합계"], [*matrix.columns, "합계"]
    axis = [
        GridCell("corner", (), 2, 2),
        GridCell("column-head", (matrix.column_axis,), columns=width),
    ]
    if matrix.totals:
        axis.append(GridCell("column-head", (columns[width],), rows=2))
    classes = tuple(GridCell("column-head", (label,)) for label in columns[:width])
    body = []
    for row, texts in enumerate(matrix.cells):
        cells = [GridCell("row-head", (matrix.row_axis,), rows=height)] if row == 0 else []
        cells.append(GridCell("row-head", (rows[row],), columns=2 if row == height else 1))
        for column, text in enumerate(texts):
            tag = matrix.tags[row][column] if matrix.tags else ""
            runs = (Emphasis("tag", (tag,)), "\u2002", text) if tag else (text,)
            cells.append(GridCell("total" if row == height or column == width else "count", runs))
        body.append(tuple(cells))
    return CellGrid(
        (matrix.caption,) if matrix.caption else (), (tuple(axis), classes), tuple(body)
    )


def _sentence(name: str, spans: tuple[Span, ...]) -> Paragraph:
    tokens = separated(" ", ((_token(span),) for span in spans))
    if not name:
        return Paragraph("text", tokens)
    return Paragraph("sentence", (Emphasis("sentence-name", (name,)), " ", *tokens))


def _token(span: Span) -> FramedWord:
    run: Run = span.text
    if span.style != "plain":
        run = Emphasis("bold" if span.style == "marked" else "struck", (span.text,))
    return FramedWord((run,), span.tag, span.style == "marked")
