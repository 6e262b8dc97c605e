"""Any table that a teacher may hand in, as rows of text. The content decides the format."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from nekan.model.errors import InputError
from nekan.model.text.encodings import decode
from nekan.tables.formats.archives import zipped_tables
from nekan.tables.formats.limits import MOST_CELLS, MOST_ROWS, check_extent, check_size, too_large
from nekan.tables.formats.markup import markup_tables
from nekan.tables.formats.workbooks import COMPOUND, ZIP, worksheets

_SAMPLED_LINES = 100
# Excel may save all of its 1,048,576 rows, though they are empty.
_MOST_LINES = 2_200_000
_EDGES = " \t\r\n\xa0\u3000\u200b\ufeff\x1a\x00"
_QUOTED = re.compile(r'(?<![^\t;,\r\n])"[^"]*+(?:""[^"]*+)*+"')
_MARKUP = re.compile(r"\s*<[a-z!?]", re.IGNORECASE)


class Row(NamedTuple):
    """`line` is the row's number in a spreadsheet. `width` also counts its last, empty cells."""

    line: int
    cells: list[str]
    width: int = 0

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class RawRow(NamedTuple):
    """A row as it stands in a text file: each field with its quotes and spaces, then the newline."""

    fields: list[str]
    newline: str


class Source(NamedTuple):
    """What it takes to write a CSV or TSV file again as it was. `raw_rows` are keyed by `Row.line`."""

    encoding: str
    delimiter: str
    raw_rows: dict[int, RawRow]


class Grid(NamedTuple):
    """The rows that hold anything. `name` is the file's, with the worksheet's if it has several.

    `tab` is the worksheet's name. A text file has none.
    """

    name: str
    rows: list[Row]
    source: Source | None = None
    tab: str = ""

    def place(self, row: Row) -> str:
        return f"{self.name} {row.line}행"


def read_grids(data: bytes, name: str, *, keep_source: bool = False) -> list[Grid]:
    """The tables of a CSV, TSV, xlsx, xls, ods or HTML file, or of zipped CSVs. There is at least one.

    With `keep_source`, the grid of a CSV or TSV file has a `source`, for editing it.
    """
    check_size(len(data), name)
    if data.startswith(ZIP) and (files := zipped_tables(data, name)):
        return _together(
            (g for inner, text in files for g in _text_grids(text, inner, False)), name
        )
    if data.startswith((ZIP, COMPOUND)):
        return _grids(worksheets(data, name), name)
    return _text_grids(data, name, keep_source)


def _together(grids: Iterable[Grid], name: str) -> list[Grid]:
    """The tables of one archive share the limits of one table."""
    found, rows, cells = [], 0, 0
    for grid in grids:
        rows, cells = rows + len(grid.rows), cells + sum(len(row.cells) for row in grid.rows)
        if rows > MOST_ROWS or cells > MOST_CELLS:
            raise too_large(name)
        found.append(grid)
    return found


def _text_grids(data: bytes, name: str, keep_source: bool) -> list[Grid]:
    text, encoding = decode(data, name, "엑셀에서 .xlsx나 'CSV UTF-8' 형식으로 저장하세요.")
    if _MARKUP.match(text) and (tables := markup_tables(text, name)):
        return _grids([(f"표 {index}", rows) for index, rows in enumerate(tables, 1)], name)
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise too_large(name)
    source = Source(encoding, _delimiter(text), {})
    rows = _delimited(text, source.delimiter, name)
    table = _keeping_raw_rows(rows, text, source) if keep_source else (cells for cells, _ in rows)
    (grid,) = _grids([("", table)], name)
    return [grid._replace(source=source) if keep_source else grid]


def _grids(tables: Iterable[tuple[str, Iterable[list[str]]]], name: str) -> list[Grid]:
    filled = [(title, rows) for title, cells in tables if (rows := _rows(cells, name))]
    if not filled:
        raise InputError("파일이 비어 있습니다.", "내용을 입력하고 저장했는지 확인하세요.", name)
    return [
        Grid(f"{name} [{title}]" if len(filled) > 1 else name, rows, tab=stored_text(title))
        for title, rows in filled
    ]


def _delimiter(text: str) -> str:
    """The one that is in the most lines. Decimal commas are in many, but not in the header."""
    # A quoted cell may hold lines of its own, full of another delimiter.
    sample = list(islice(io.StringIO(_QUOTED.sub("", text), newline=""), _SAMPLED_LINES))
    return max("\t;,", key=lambda mark: sum(mark in line for line in sample))


def _delimited(text: str, delimiter: str, name: str) -> Iterator[tuple[list[str], int]]:
    """Each row's cells, and how many lines of the text have been read by its end."""
    # A strict reader refuses a space after a closing quote.
    lines = io.StringIO(re.sub(r'" +(?=[,;\t\r\n]|$)', '"', text), newline="")
    reader = csv.reader(
        _not_too_wide(lines, delimiter, name),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=True,
    )
    line = 0
    try:
        for cells in reader:
            line += 1
            yield cells, reader.line_num
    except csv.Error:
        raise InputError(
            '큰따옴표(")의 짝이 맞지 않거나 한 칸이 너무 깁니다.',
            "이 줄을 고치거나, 엑셀에서 열어 다시 저장하세요.",
            name,
            line + 1,
        ) from None


def _not_too_wide(lines: Iterable[str], delimiter: str, name: str) -> Iterator[str]:
    """A line is split whole before its cells can be counted. One quoted cell may be all delimiters."""
    most = 2 * csv.field_size_limit()
    for line in lines:
        if len(line) > most and line.count(delimiter) > most:
            raise too_large(name)
        yield line


def _keeping_raw_rows(
    rows: Iterable[tuple[list[str], int]], text: str, source: Source
) -> Iterator[list[str]]:
    """Pass the rows on, and keep the text of each in `source.raw_rows`."""
    lines, start, mark = io.StringIO(text, newline=""), 0, source.delimiter
    for line, (cells, end) in enumerate(rows, 1):
        written, start = "".join(islice(lines, end - start)), end
        if line <= MOST_ROWS:
            body = written.rstrip("\r\n")
            # A cell that holds two delimiters was cut into three pieces.
            pieces = iter(body.split(mark))
            fields = [mark.join(islice(pieces, cell.count(mark) + 1)) for cell in cells]
            source.raw_rows[line] = RawRow(fields, written[len(body) :])
        yield cells


def stored_text(cell: str) -> str:
    """A cell's text as it is read: composed, and without the spaces around it."""
    return unicodedata.normalize("NFC", cell.strip(_EDGES))


def _rows(table: Iterable[list[str]], name: str) -> list[Row]:
    rows = []
    width = 0
    for line, raw in enumerate(table, 1):
        if not any(raw):
            continue
        cells = [cell and stored_text(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            width = max(width, len(cells))
            check_extent(line, width, name)
            rows.append(Row(line, cells, len(raw)))
    return rows
