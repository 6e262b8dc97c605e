"""How far a workbook's filled cells reach, found without loading it.

Calamine allocates the whole rectangle, so one stray cell at XFD1048576 would exhaust memory.
Each function gives (rows, columns) for each worksheet.
"""

import io
import re
import struct
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree

import olefile

Extent = tuple[int, int]

_FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s[^<>]*?\br=[\"']([A-Za-z]{1,7})(\d{1,10})[^<>]*(?<!/)>")
_UNPLACED_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s>/])(?![^<>]*\br=)")
_ROW = re.compile(rb"<(?:\w+:)?row\b(?:[^<>]*?\br=[\"'](\d{1,10}))?")
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
# Record types of [MS-XLS] 2.3: Formula, LabelSst, RString, Number, Label, BoolErr and RK.
_XLS_CELLS = {0x0006, 0x00FD, 0x00D6, 0x0203, 0x0204, 0x0205, 0x027E}
_XLS_MULRK, _XLS_EOF, _XLS_ENCRYPTED = 0x00BD, 0x000A, 0x002F


def xlsx_extent(xml: bytes) -> Extent:
    rows, letters = 0, set()
    for cell in _FILLED_CELL.finditer(xml):
        letters.add(cell[1].upper())
        rows = max(rows, int(cell[2]))
    columns = 0
    for letter in max(letters, key=lambda column: (len(column), column), default=b""):
        columns = columns * 26 + letter - ord("A") + 1
    if _UNPLACED_CELL.search(xml):
        # Such a cell follows the one before it, and a row without a number the row above.
        _, *pieces = _ROW.split(xml)
        line = 0
        for number in pieces[::2]:
            line = int(number) if number else line + 1
            rows = max(rows, line)
        columns += max((len(_UNPLACED_CELL.findall(row)) for row in pieces[1::2]), default=0)
    return rows, columns


def ods_extents(content: IO[bytes]) -> Iterator[Extent]:
    line = rows = columns = 0
    for _, element in ElementTree.iterparse(content):
        if element.tag == f"{_ODS}table":
            yield rows, columns
            line = rows = columns = 0
        elif element.tag == f"{_ODS}table-row":
            line += int(element.get(f"{_ODS}number-rows-repeated", 1))
            column = 0
            for cell in element:
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
                if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                    rows, columns = line, max(columns, column)
            element.clear()


def xls_extents(data: bytes) -> Iterator[Extent]:
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        names = [name for name in ("Workbook", "Book") if container.exists(name)]
        stream = container.openstream(names[0]).read() if names else b""
    at = rows = columns = 0
    while at + 8 <= len(stream):
        kind, size, row, column = struct.unpack_from("<4H", stream, at)
        at += 4 + size
        if kind == _XLS_ENCRYPTED:
            return
        if kind == _XLS_MULRK:
            column += (size - 6) // 6 - 1
        if kind in _XLS_CELLS or kind == _XLS_MULRK:
            rows, columns = max(rows, row + 1), max(columns, column + 1)
        elif kind == _XLS_EOF:
            yield rows, columns
            rows = columns = 0
    yield rows, columns
