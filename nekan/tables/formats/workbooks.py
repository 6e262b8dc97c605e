"""Cells of xlsx, xls and ods workbooks, as text."""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime, time
from decimal import Decimal
from functools import partial

from python_calamine import (
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from nekan.model.errors import InputError
from nekan.processes import Limit, OutOfTimeError, apart, limited
from nekan.tables.formats.archives import content, open_archive
from nekan.tables.formats.limits import MOST_UNPACKED_BYTES, check_extent, too_large

ZIP = b"PK\x03\x04"
COMPOUND = b"\xd0\xcf\x11\xe0"
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"

# A workbook of the largest size takes about 9 seconds and 900 MB.
_MOST_SECONDS = 60
_MOST_MEGABYTES = 1500

_FORMULA_CELL = re.compile(
    rb'<c (?P<place>r="\w+")(?P<style>[^<>]*)><f\b[^<>]*?(?:/>|>(?P<formula>[^<]*)</f>)'
    rb"(?:<v\s*/>|<v>(?P<value>0?)</v>)?</c>"
)

TitledRows = tuple[str, list[list[str]]]


def worksheets(data: bytes, name: str) -> list[TitledRows]:
    """Each visible worksheet's name and rows. Dates come as ISO text, and errors as `#DIV/0!`.

    Calamine makes room for every cell up to the last filled one, and aborts if it cannot. One
    stray value at CA1000000 takes 2.5 GB, so even a small file is read in a process of its own.
    """
    limit = Limit(_MOST_SECONDS, _MOST_MEGABYTES, too_large(name))
    read: Callable[[], list[TitledRows]] = partial(limited, limit, partial(_read, data, name))
    return apart(read)


def _read(data: bytes, name: str) -> list[TitledRows]:
    # Calamine explains an abort in English, on this stream.
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(_prepared(data, name))) as book:
            return list(_visible(book, name))
    except PasswordError:
        raise InputError("암호가 걸린 파일입니다.", "암호를 풀고 다시 저장하세요.", name) from None
    except (InputError, OutOfTimeError, MemoryError):
        raise
    except BaseException as error:  # A panic in calamine's Rust code is not an `Exception`.
        raise _unreadable(data, name, str(error)) from None


def _unreadable(data: bytes, name: str, reason: str) -> InputError:
    # Calamine refuses more than 100 million cells, and says so except for an ods file.
    large = too_large(name)
    if "Cell limit exceeded" in reason:
        return large
    if _ODS in data[:100]:
        return InputError(f"파일이 손상되었거나 {large.cause}", large.fix, name)
    return InputError(
        "스프레드시트가 아니거나 손상된 파일입니다.",
        "엑셀에서 열어 .xlsx나 CSV로 다시 저장하세요. 압축 파일이면 먼저 압축을 푸세요.",
        name,
    )


def _visible(book: CalamineWorkbook, name: str) -> Iterator[TitledRows]:
    cells = 0
    for entry in book.sheets_metadata:
        if entry.typ != SheetTypeEnum.WorkSheet or entry.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(entry.name, load_merged_cells=False)
        height, width = (last + 1 for last in sheet.end or (-1, -1))
        check_extent(height, width, name, cells)
        cells += height * width
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        yield entry.name, [[_text(value) for value in row] for row in rows]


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


def _prepared(data: bytes, name: str) -> bytes:
    """The workbook as calamine should see it."""
    if data.startswith(COMPOUND):
        return data
    with open_archive(data, name) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise InputError(
                f"압축을 풀면 {MOST_UNPACKED_BYTES >> 20}MB가 넘는 파일은 읽을 수 없습니다.",
                "필요한 시트만 새 파일에 복사해 저장하세요.",
                name,
            )
        if "content.xml" in archive.namelist():  # An ods file.
            return data
        paths = (path for path in archive.namelist() if "/media/" not in path)
        parts = {path: content(archive, path) for path in paths}
    if "xl/workbook.bin" in parts:
        raise InputError("xlsb 형식은 읽을 수 없습니다.", ".xlsx로 다시 저장하세요.", name)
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
