"""Any table that a teacher may hand in, as rows of text. The content decides the format."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from nekan.model.encodings import decode_text
from nekan.model.errors import InputError
from nekan.tables.limits import check_extent, check_size
from nekan.tables.markup import markup_tables
from nekan.tables.workbooks import COMPOUND, ZIP, worksheets

_SAMPLED_LINES = 100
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


class Grid(NamedTuple):
    """The rows that hold anything. `name` is the file's, with the worksheet's if it has several."""

    name: str
    rows: list[Row]

    def place(self, row: Row) -> str:
        return f"{self.name} {row.line}행"


def read_grids(data: bytes, name: str) -> list[Grid]:
    """The tables of a CSV, TSV, xlsx, xls, ods or HTML file. There is at least one."""
    check_size(len(data), name)
    filled = [(title, rows) for title, cells in _tables(data, name) if (rows := _rows(cells, name))]
    if not filled:
        raise InputError("파일이 비어 있습니다.", "내용을 입력하고 저장했는지 확인하세요.", name)
    return [Grid(f"{name} [{title}]" if len(filled) > 1 else name, rows) for title, rows in filled]


def _tables(data: bytes, name: str) -> Iterable[tuple[str, Iterable[list[str]]]]:
    if data.startswith((ZIP, COMPOUND)):
        return worksheets(data, name)
    text = decode_text(data, name, "엑셀에서 .xlsx나 'CSV UTF-8' 형식으로 저장하세요.")
    if _MARKUP.match(text) and (tables := markup_tables(text, name)):
        return [(f"표 {index}", rows) for index, rows in enumerate(tables, 1)]
    return [("", _delimited(text, name))]


def _delimited(text: str, name: str) -> Iterator[list[str]]:
    # A quoted cell may hold lines of its own, full of another delimiter.
    sample = list(islice(io.StringIO(_QUOTED.sub("", text), newline=""), _SAMPLED_LINES))
    line = 0
    try:
        # Decimal commas may split every row of a semicolon file, but not its header.
        delimiter = max(
            "\t;,", key=lambda mark: sum(len(r) > 1 for r in csv.reader(sample, delimiter=mark))
        )
        source = io.StringIO(re.sub(r'" +(?=[,;\t\r\n]|$)', '"', text), newline="")
        for cells in csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True):
            line += 1
            yield cells
    except csv.Error:
        raise InputError(
            '큰따옴표(")의 짝이 맞지 않거나 한 칸이 너무 깁니다.',
            "이 줄을 고치거나, 엑셀에서 열어 다시 저장하세요.",
            name,
            line + 1,
        ) from None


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
