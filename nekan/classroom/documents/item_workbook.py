"""items.xlsx: the 문항정보표 and the 채점기준표 of each form, laid out to be printed and signed."""

import math
import zlib
from typing import Any

from nekan.classroom.documents.updates import Update
from nekan.classroom.home import paths
from nekan.model.classes import Classroom
from nekan.model.codes import content_code, is_form_name
from nekan.model.notices import Notice
from nekan.model.variants import Sheet
from nekan.render.content.exam.item_table import item_table
from nekan.render.content.exam.marking_guide import marking_guide
from nekan.render.content.exam.paperwork import Paperwork, PaperworkTable
from nekan.render.content.plain_text import text_of
from nekan.render.content.values import GridCell
from nekan.render.content.widths import placed_cells, width
from nekan.tables.formats.writing import (
    CENTRED,
    Book,
    document_properties,
    was_saved_again,
    write_text,
)

_DIGEST_PROPERTY = "nekan-items"
# Excel measures a column in digits, each a little over half an em, and a row in points.
_PAGE_DIGITS = 115
_EM_PER_DIGIT = 0.5
_LINE_HEIGHT, _ROW_PADDING, _TALLEST_ROW = 14, 6, 409
# Columns up to this share of the page hold a number or a mark, which is centred.
_NARROW = 10
_RULED = {"border_color": "#555555", "text_wrap": True}
_HEAD = {"bold": True, "bg_color": "#E8E8E8"}
_UNRULED = {"border": 0}


def items_xlsx(classroom: Classroom) -> bytes:
    return _workbook(_pages(classroom))


def put_items(update: Update, classroom: Classroom) -> list[Notice]:
    """Stage the workbook if what it says has changed. One that the teacher edited is kept beside it."""
    pages, current = _pages(classroom), update.current(paths.ITEMS)
    if not pages or (current and _digest(pages) in document_properties(current)):
        return []
    update.put(paths.ITEMS, _workbook(pages))
    if not (current and was_saved_again(current)):
        return []
    kept = paths.EDITED_ITEMS.format(f"{zlib.crc32(current):08x}")
    update.put(kept, current)
    text = (
        f"문항정보표의 내용이 바뀌어 새로 만들었습니다. 직접 고친 파일은 여기에 두었습니다: {kept}"
    )
    return [Notice("items_edited", text, file=kept)]


def _pages(classroom: Classroom) -> dict[str, Paperwork]:
    """Each worksheet of the workbook, by its name."""
    sheets, pages = typical_sheets(classroom), {}
    for make in (item_table, marking_guide):
        for sheet in sheets:
            if (content := make(classroom.heading, sheet)).tables:
                suffix = content.form if is_form_name(sheet.code) else sheet.code
                pages[f"{content.name} {suffix}" if len(sheets) > 1 else content.name] = content
    return pages


def _digest(pages: dict[str, Paperwork]) -> str:
    return content_code(pages, 16)


def _workbook(pages: dict[str, Paperwork]) -> bytes:
    book = Book({_DIGEST_PROPERTY: _digest(pages)})
    for name, content in pages.items():
        _write(book, name, content)
    return book.finish()


def typical_sheets(classroom: Classroom) -> list[Sheet]:
    """Every shared form. Where each student has their own sheet, enough to show every part."""
    shown: set[tuple[str, str]] = set()
    sheets = []
    for sheet in classroom.sheets:
        parts = {
            (variant.question, part.name) for variant in sheet.variants for part in variant.parts
        }
        if is_form_name(sheet.code) or not parts <= shown:
            sheets.append(sheet)
            shown |= parts
    return sheets


def _write(book: Book, name: str, content: Paperwork) -> None:
    sheet, shares = book.page(name), content.tables[0].shares
    sheet.set_portrait()
    sheet.set_margins(0.5, 0.5, 0.6, 0.6)
    for column, share in enumerate(shares):
        sheet.set_column(column, column, _PAGE_DIGITS * share / 100)
    last = len(shares) - 1
    title = book.style(_UNRULED, CENTRED, {"bold": True, "font_size": 18})
    _put(sheet, (0, 0, 0, last), f"{content.name} ({content.form})", title)
    sheet.set_row(0, 34)
    row = 1
    # The boxes to sign stand over the last columns, where those are narrow enough to be boxes.
    first = len(shares) - len(content.approval)
    if max(shares[first:]) <= _NARROW:
        for column, signer in enumerate(content.approval, first):
            write_text(sheet, 1, column, signer, book.style(_RULED, CENTRED, _HEAD))
            write_text(sheet, 2, column, "", book.style(_RULED))
        sheet.set_row(2, 36)
        row = 3
    for line in content.lines:
        _put(sheet, (row, 0, row, last), line, book.style(_UNRULED))
        row += 1
    for table in content.tables:
        write_text(sheet, row + 1, 0, table.title, book.style(_UNRULED, {"bold": True}))
        row = _write_table(book, sheet, row + 2, table)


def _write_table(book: Book, sheet: Any, top: int, table: PaperworkTable) -> int:
    """Gives the row after the table's last."""
    heights: dict[int, float] = {}
    for row, column, cell in placed_cells(table.grid):
        text, share = text_of(cell.runs), sum(table.shares[column : column + cell.columns])
        area = (top + row, column, top + row + cell.rows - 1, column + cell.columns - 1)
        is_number = bool(text) and cell.role in ("count", "total")
        style = book.style(_RULED, *_traits(cell, share), _number_format(text) if is_number else {})
        _put(sheet, area, float(text) if is_number else text, style)
        # Excel fits no row to a merged cell, so every height is set here.
        line = _PAGE_DIGITS * share / 100 * _EM_PER_DIGIT
        lines = sum(math.ceil(width([part]) / line) or 1 for part in text.split("\n"))
        for spanned in range(area[0], area[2] + 1):
            heights[spanned] = max(heights.get(spanned, 1), lines / cell.rows)
    for row, lines_high in heights.items():
        sheet.set_row(row, min(lines_high * _LINE_HEIGHT + _ROW_PADDING, _TALLEST_ROW))
    return max(heights) + 1


def _traits(cell: GridCell, share: int) -> list[dict[str, Any]]:
    if cell.role in ("column-head", "row-head"):
        return [CENTRED, _HEAD]
    return [CENTRED] if share <= _NARROW else []


def _number_format(text: str) -> dict[str, Any]:
    """As many decimals as the text has."""
    decimals = len(text.partition(".")[2])
    return {"num_format": f"0.{'0' * decimals}" if decimals else "0"}


def _put(sheet: Any, area: tuple[int, int, int, int], value: str | float, style: Any) -> None:
    row, column = area[:2]
    if area[:2] != area[2:]:
        sheet.merge_range(*area, "", style)
    if isinstance(value, str):
        write_text(sheet, row, column, value, style)
    else:
        sheet.write_number(row, column, value, style)
