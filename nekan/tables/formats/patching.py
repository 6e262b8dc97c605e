"""Setting a few cells of an xlsx workbook, and keeping everything else in it as it is.

No spreadsheet library saves a workbook without dropping what it does not know, such as charts and
drawn boxes. So the cells are set in the worksheet's own XML, and the other parts are copied.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from lxml import etree
from lxml.etree import _Element
from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from nekan.model.errors import InputError
from nekan.processes import Limit, apart, limited
from nekan.tables.formats.archives import DAMAGE, content, open_archive
from nekan.tables.formats.grids import stored_text
from nekan.tables.formats.limits import too_large

Place = tuple[str, int, int]
"""A cell, by its worksheet's tab, its row from 1, and its column from 0."""

_T = TypeVar("_T")
_WORKBOOK = "xl/workbook.xml"
_PLACE = re.compile(r"\$?[A-Z]{1,3}\$?[0-9]+")
_MOST_SECONDS = 60
_MOST_MEGABYTES = 1500
# What may stand after <calcPr> in a workbook (ECMA-376, CT_Workbook).
_AFTER_CALCULATION = (
    "oleSize customWorkbookViews pivotCaches smartTagPr smartTagTypes webPublishing "
    "fileRecoveryPr webPublishObjects extLst"
)


def is_xlsx(data: bytes) -> bool:
    with suppress(*DAMAGE):
        return _WORKBOOK in open_archive(data).namelist()
    return False


def formula_cells(data: bytes, name: str) -> set[Place]:
    return _under_limits(partial(_formula_cells, data), name)


def with_numbers(data: bytes, name: str, numbers: Mapping[Place, str], *, as_text: bool) -> bytes:
    """The workbook with these numbers in its cells. Each cell keeps its format."""
    return _under_limits(partial(_with_numbers, data, numbers, as_text), name)


def _under_limits(work: Callable[[], _T], name: str) -> _T:
    limit = Limit(_MOST_SECONDS, _MOST_MEGABYTES, too_large(name))
    run: Callable[[], _T] = partial(limited, limit, partial(_or_refused, work, name))
    return apart(run)


def _or_refused(work: Callable[[], _T], name: str) -> _T:
    try:
        return work()
    except (etree.XMLSyntaxError, KeyError, StopIteration, *DAMAGE):
        cause = "손상되었거나 짜임이 낯선 엑셀 파일입니다."
        raise InputError(cause, "엑셀에서 열어 .xlsx로 다시 저장하세요.", name) from None


class _Package:
    """The parts of a workbook. Those that are `edited` are written again."""

    def __init__(self, data: bytes) -> None:
        self._archive = open_archive(data)
        self.edited: dict[str, _Element] = {}
        links = [*self.read("xl/_rels/workbook.xml.rels")]
        paths = {link.get("Id"): _part_name(link.get("Target", "")) for link in links}
        self.sheets = {
            stored_text(sheet.get("name", "")): paths[value]
            for sheet in self.read(_WORKBOOK).iterfind("{*}sheets/{*}sheet")
            for key, value in sheet.items()
            if key.endswith("}id")
        }
        shared = (link for link in links if link.get("Type", "").endswith("/sharedStrings"))
        self.strings = next((paths[link.get("Id")] for link in shared), "")

    def read(self, part: str) -> _Element:
        return etree.fromstring(
            content(self._archive, part), etree.XMLParser(resolve_entities=False)
        )

    def edit(self, part: str) -> _Element:
        if part not in self.edited:
            self.edited[part] = self.read(part)
        return self.edited[part]

    def saved(self) -> bytes:
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as copy:
            for entry in self._archive.infolist():
                if (root := self.edited.get(entry.filename)) is None:
                    copy.writestr(entry, content(self._archive, entry))
                else:
                    copy.writestr(entry, etree.tostring(root, encoding="UTF-8", standalone=True))
        return out.getvalue()


def _part_name(target: str) -> str:
    return posixpath.normpath(posixpath.join("xl", target)).lstrip("/")


def _rows(sheet: _Element) -> Iterator[tuple[int, _Element]]:
    """A row or cell that does not say where it is follows the one before."""
    line = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        line = int(row.get("r", line + 1))
        yield line, row


def _cells(row: _Element) -> Iterator[tuple[int, _Element]]:
    column = -1
    for cell in row.iterfind("{*}c"):
        # XlsxWriter takes a place that it cannot read for A1.
        if (place := cell.get("r", "").upper()) and not _PLACE.fullmatch(place):
            raise ValueError(place)
        column = xl_cell_to_rowcol(place)[1] if place else column + 1
        yield column, cell


def _formula_cells(data: bytes) -> set[Place]:
    package = _Package(data)
    return {
        (tab, line, column)
        for tab, part in package.sheets.items()
        for line, row in _rows(package.read(part))
        if row.find("{*}c/{*}f") is not None
        for column, cell in _cells(row)
        if cell.find("{*}f") is not None
    }


def _with_numbers(data: bytes, numbers: Mapping[Place, str], as_text: bool) -> bytes:
    package = _Package(data)
    tabs = dict.fromkeys(tab for tab, _, _ in numbers)
    rows = {tab: dict(_rows(package.edit(package.sheets[tab]))) for tab in tabs}
    is_shared = as_text and package.strings and numbers
    texts = _shared(package.edit(package.strings), numbers.values()) if is_shared else {}
    for (tab, line, column), number in numbers.items():
        cell = _emptied_cell(package.edit(package.sheets[tab]), rows[tab][line], line, column)
        if not as_text:
            _child(cell, "v").text = number
        elif is_shared:
            cell.set("t", "s")
            _child(cell, "v").text = str(texts[number])
        else:
            cell.set("t", "inlineStr")
            _child(_child(cell, "is"), "t").text = number
    if numbers and _formula_cells(data):
        _ask_for_recalculation(package.edit(_WORKBOOK))
    return package.saved()


def _child(parent: _Element, name: str) -> _Element:
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name))


def _emptied_cell(sheet: _Element, row: _Element, line: int, column: int) -> _Element:
    """A cell that the file does not list yet takes the format of its row or its column."""
    cells = dict(_cells(row))
    cell = cells.get(column)
    if cell is None:
        cell = _child(row, "c")
        cell.set("r", xl_rowcol_to_cell(line - 1, column))
        row.insert(sum(at < column for at in cells), cell)
        row.attrib.pop("spans", "")
        styles = [row.get("s")] + [
            one.get("style")
            for one in sheet.iterfind("{*}cols/{*}col")
            if int(one.get("min", 0)) <= column + 1 <= int(one.get("max", 0))
        ]
        if style := next(filter(None, styles), None):
            cell.set("s", style)
    del cell[:]
    cell.attrib.pop("t", "")
    return cell


def _shared(strings: _Element, texts: Collection[str]) -> dict[str, int]:
    """Add these to the workbook's table of texts. Gives the index of each."""
    known = len(strings.findall("{*}si"))
    indexes = {text: index for index, text in enumerate(dict.fromkeys(texts), known)}
    entries = [_child(strings, "si") for _ in indexes]
    for entry, text in zip(entries, indexes, strict=True):
        _child(entry, "t").text = text
    # An <extLst> has to stay last.
    strings.extend(strings.findall("{*}extLst"))
    for count, added in (("count", len(texts)), ("uniqueCount", len(indexes))):
        if count in strings.attrib:
            strings.set(count, str(int(strings.get(count, 0)) + added))
    return indexes


def _ask_for_recalculation(workbook: _Element) -> None:
    """Totals are stored with their last results, which the new numbers have outdated."""
    settings = workbook.find("{*}calcPr")
    if settings is None:
        later = _AFTER_CALCULATION.split()
        before = sum(etree.QName(one).localname not in later for one in workbook.iterfind("*"))
        workbook.insert(before, settings := _child(workbook, "calcPr"))
    settings.set("fullCalcOnLoad", "1")
