"""Cells of xlsx, xls and ods workbooks, as text."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from xml.etree import ElementTree

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from nekan.model.errors import InputError
from nekan.tables.extents import ods_extents, xls_extents, xlsx_extent
from nekan.tables.limits import MOST_UNPACKED_BYTES, check_extents

ZIP = b"PK\x03\x04"
COMPOUND = b"\xd0\xcf\x11\xe0"

_FORMULA_CELL = re.compile(
    rb'<c (?P<place>r="\w+")(?P<style>[^<>]*)><f\b[^<>]*?(?:/>|>(?P<formula>[^<]*)</f>)'
    rb"(?:<v\s*/>|<v>(?P<value>0?)</v>)?</c>"
)
_DAMAGE = (
    CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError,
    ValueError, RuntimeError, EOFError, OSError, OverflowError, struct.error,
)  # fmt: skip


def worksheets(data: bytes, name: str) -> Iterator[tuple[str, list[list[str]]]]:
    """Each visible worksheet's name and rows. Dates come as ISO text, and errors as `#DIV/0!`."""
    try:
        source = _checked(data, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(source)) as book:
            for entry in book.sheets_metadata:
                if (
                    entry.typ != SheetTypeEnum.WorkSheet
                    or entry.visible != SheetVisibleEnum.Visible
                ):
                    continue
                sheet = book.get_sheet_by_name(entry.name, load_merged_cells=False)
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                yield entry.name, [[_text(value) for value in row] for row in rows]
    except PasswordError:
        raise InputError("암호가 걸린 파일입니다.", "암호를 풀고 다시 저장하세요.", name) from None
    except _DAMAGE as error:
        raise InputError(
            "스프레드시트가 아니거나 손상된 파일입니다.",
            "엑셀에서 열어 .xlsx나 CSV로 다시 저장하세요. 압축 파일이면 먼저 압축을 푸세요.",
            name,
        ) from error


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        # A spreadsheet shows 15 digits; the rest is binary noise.
        return format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _checked(data: bytes, name: str) -> bytes:
    """The workbook, once it is known to fit in memory."""
    if data.startswith(COMPOUND):
        check_extents(xls_extents(data), name)
        return data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise InputError(
                f"압축을 풀면 {MOST_UNPACKED_BYTES >> 20}MB가 넘는 파일은 읽을 수 없습니다.",
                "필요한 시트만 새 파일에 복사해 저장하세요.",
                name,
            )
        if "content.xml" in archive.namelist():
            check_extents(ods_extents(archive.open("content.xml")), name)
            return data
        parts = {path: archive.read(path) for path in archive.namelist() if "/media/" not in path}
    if "xl/workbook.bin" in parts:
        raise InputError("xlsb 형식은 읽을 수 없습니다.", ".xlsx로 다시 저장하세요.", name)
    check_extents(map(xlsx_extent, parts.values()), name)
    return _with_formulas_shown(parts) or data


def _with_formulas_shown(parts: dict[str, bytes]) -> bytes | None:
    """A copy in which a formula that was never calculated is its own text, and not blank or 0."""
    # Programs that cannot calculate store 0 for each formula, and ask Excel to work it out.
    zero_is_unknown = b'fullCalcOnLoad="1"' in parts.get("xl/workbook.xml", b"")

    def show(cell: re.Match[bytes]) -> bytes:
        calculated = not zero_is_unknown if cell["value"] else b't="str"' in cell["style"]
        if calculated:
            return cell[0]
        formula = cell["formula"] or b"?"
        return b'<c %s t="inlineStr"><is><t>=%s</t></is></c>' % (cell["place"], formula)

    shown = {path: _FORMULA_CELL.sub(show, x) if b"<f" in x else x for path, x in parts.items()}
    if shown == parts:
        return None
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for path, xml in shown.items():
            archive.writestr(path, xml)
    return copy.getvalue()
