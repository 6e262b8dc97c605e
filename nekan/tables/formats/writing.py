"""CSV and xlsx output in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import xlsxwriter

from nekan.model.errors import InputError
from nekan.tables.formats.archives import DAMAGE, content, open_archive

_RUNS_AS_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"[+-][\d.,/]*%?")
_WRITTEN = datetime(2000, 1, 1)

HEAD = {"bold": True, "bg_color": "#1F3A5F", "font_color": "#FFFFFF", "align": "center"}
TO_FILL = {"bg_color": "#FFFBE6", "locked": False}
MUTED = {"bg_color": "#EEEEEE", "font_color": "#666666"}
ALERT = {"bg_color": "#FDE3D0", "font_color": "#8A3200"}
CENTRED = {"align": "center"}
NUMBER = {"num_format": "General", "align": "center"}
_CELL = {
    "font_name": "맑은 고딕",
    "font_size": 10,
    "num_format": "@",
    "valign": "vcenter",
    "border": 1,
    "border_color": "#D0D5DD",
}


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """UTF-8 with the BOM that Excel needs."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    runs = _RUNS_AS_FORMULA.match(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    return f"'{cell}" if runs else cell


class Book:
    """A workbook in memory. The same content gives the same bytes."""

    def __init__(self, properties: Mapping[str, str] | None = None) -> None:
        self._bytes = io.BytesIO()
        options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        self._book = xlsxwriter.Workbook(self._bytes, options)
        self._book.set_properties({"created": _WRITTEN})
        for name, value in (properties or {}).items():
            self._book.set_custom_property(name, value)

    def style(self, *traits: dict[str, Any]) -> Any:
        """A bordered text cell, in which `4/5` stays a fraction, with these traits on top."""
        return self._book.add_format(_CELL | {k: v for trait in traits for k, v in trait.items()})

    def table(self, title: str, columns: Sequence[tuple[str, float]], frozen: int = 0) -> Any:
        """A worksheet with a header of (heading, width), which stays in view and on every page."""
        sheet = self.page(title)
        head, text = self.style(HEAD, {"text_wrap": True}), self.style({"border": 0})
        for index, (heading, width) in enumerate(columns):
            sheet.set_column(index, index, width, text)
            sheet.write_string(0, index, heading, head)
        sheet.set_row(0, 44 if any("\n" in heading for heading, _ in columns) else 24)
        sheet.freeze_panes(1, frozen)
        sheet.repeat_rows(0)
        return sheet

    def page(self, title: str) -> Any:
        """An empty worksheet that prints one A4 page wide."""
        sheet = self._book.add_worksheet(title)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.set_paper(9)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return sheet

    def finish(self) -> bytes:
        self._book.close()
        return self._bytes.getvalue()


def document_properties(data: bytes) -> str:
    """The XML of a workbook's properties, or nothing if the file is no workbook."""
    with suppress(InputError, *DAMAGE), open_archive(data) as archive:
        parts = {"docProps/core.xml", "docProps/custom.xml"}.intersection(archive.namelist())
        return "".join(content(archive, part, 100_000).decode(errors="replace") for part in parts)
    return ""


def was_saved_again(data: bytes) -> bool:
    """Whether a spreadsheet has saved this `Book` since we wrote it."""
    modified = re.search(r"<dcterms:modified[^>]*>(\d{4})", document_properties(data))
    return modified is not None and int(modified[1]) != _WRITTEN.year


def write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    if not text:
        sheet.write_blank(row, column, None, style)
    else:
        # XlsxWriter takes text between <r> and </r> for its own rich-text XML.
        sheet.write_string(row, column, f" {text}" if text.startswith("<r>") else text, style)
