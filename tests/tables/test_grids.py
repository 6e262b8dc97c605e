import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter
import xlwt

from nekan.model.errors import InputError
from nekan.tables.formats import limits
from nekan.tables.formats.grids import read_grids
from tests.tables.builders import FORMATS, delimited, ods, saved, xlsx

ROWS = [["학번", "이름", "답"], ["007", "박똠솔", "0,8"], ["8", 'O\'Neil; "Jo"', "4/5"]]


def cells(data):
    return [row.cells for row in read_grids(data, "t")[0].rows]


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
def test_every_format_gives_the_same_cells(save):
    assert cells(save(ROWS)) == ROWS


def test_rows_keep_their_spreadsheet_numbers():
    for save in (delimited, xlsx):
        rows = read_grids(save([[], ["a", "b\nc"], [], ["d", "e"]]), "t")[0].rows
        assert [row.line for row in rows] == [2, 4]


def test_typed_cells_read_as_they_were_meant():
    row = [20990001.0, 0.1 + 0.2, 1e-7, datetime(2027, 4, 5), "#DIV/0!", "=8/10", 0]
    assert cells(xlsx([row])) == [
        ["20990001", "0.3", "0.0000001", "2027-04-05", "#DIV/0!", "=8/10", "0"]
    ]


def test_a_formula_gives_its_cached_value_but_not_a_placeholder_zero():
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        sheet = book.add_worksheet()
        sheet.write_formula(0, 0, "=4/5", None, 0.8)
        sheet.write_formula(0, 1, "=2/3")
    assert cells(data.getvalue()) == [["0.8", "=2/3"]]


def test_cells_that_span_keep_the_columns_in_place():
    page = "<table><tr><td rowspan=2>2<td colspan=2>a<td>b<tr><td>c<td>d<br>e<td>f</table>"
    assert cells(page.encode()) == [["2", "a", "", "b"], ["", "c", "d e", "f"]]


def far_xlsx(cell):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[cell] = "x"
    return saved(book)


def far_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write(0, 0, "x")
    sheet.write(65535, 255, 1)
    return saved(book)


def far_unplaced_xlsx():
    """Cells need not say where they are: each then follows the one before it."""
    cell = "<c><v>1</v></c>"
    return with_rows(f'<row>{cell}</row><row r="900000">{cell * 9000}</row>')


def with_rows(rows):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(xlsx(ROWS))) as old, zipfile.ZipFile(copy, "w") as new:
        for path in old.namelist():
            new.writestr(
                path, old.read(path).replace(b"</sheetData>", f"{rows}</sheetData>".encode())
            )
    return copy.getvalue()


def two_large_worksheets():
    book = openpyxl.Workbook()
    book.active["CV30000"] = book.create_sheet()["CV30000"] = "x"
    return saved(book)


FAR_ODS = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
    'table:number-columns-repeated="16000" office:value-type="float" office:value="1"/></table:table-row>'
)


@pytest.mark.parametrize(
    "data",
    [
        far_xlsx("XFD1048576"),
        far_xlsx("CA1000000"),
        far_xlsx("CW50000"),
        far_unplaced_xlsx(),
        two_large_worksheets(),
        far_xls(),
        ods(ROWS, FAR_ODS),
        b"a,b\n" * 200_001,
        b"<table><tr><td colspan=99999999>a",
    ],
    ids=["xlsx", "memory", "cells", "unplaced", "together", "xls", "ods", "csv", "html"],
)
def test_a_table_past_the_limits_is_refused(data, capfd):
    with pytest.raises(InputError, match=r"^t: .*표가 너무 큽니다"):
        read_grids(data, "t")
    assert not capfd.readouterr().err


@pytest.mark.parametrize(
    "cell", ['<c r="XFD1048576" s="0"/>', '<c r="XFD1048576" s="0" t="n"></c>']
)
def test_a_coloured_but_empty_cell_far_away_does_not_count(cell):
    assert cells(with_rows(f'<row r="1048576">{cell}</row>')) == ROWS


def test_a_coloured_but_empty_cell_of_an_xls_does_not_count():
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write(0, 0, "x")
    sheet.write(65535, 255, None, xlwt.easyxf("pattern: pattern solid, fore_colour yellow"))
    assert cells(saved(book)) == [["x"]]


def test_empty_repeated_rows_of_an_ods_do_not_count():
    empty = FAR_ODS.replace('office:value-type="float" office:value="1"', "")
    assert cells(ods(ROWS, empty)) == ROWS


def test_size_limits(monkeypatch):
    packed = io.BytesIO(xlsx(ROWS))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding", bytes(limits.MOST_UNPACKED_BYTES))
    with pytest.raises(InputError, match="압축을 풀면"):
        read_grids(packed.getvalue(), "t")
    monkeypatch.setattr(limits, "MOST_BYTES", 10)
    with pytest.raises(InputError, match="파일이 너무 큽니다"):
        read_grids(delimited(ROWS), "t")


def other_archive():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    return data.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b" \n,,\n",
        xlsx(ROWS)[:900],
        other_archive(),
        b"\xd0\xcf\x11\xe0junk",
        b"\x89PNG\xff\xfe\xfd",
    ],
)
def test_what_is_no_table_is_refused_by_name(data):
    with pytest.raises(InputError, match="이상한 파일"):
        read_grids(data, "이상한 파일")


def test_an_unclosed_quote_does_not_swallow_the_rows_below():
    with pytest.raises(InputError) as refusal:
        read_grids(b'id,1\n1,"0.8\n2,0.7\n', "t")
    assert refusal.value.line == 2
