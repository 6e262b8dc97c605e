import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter
import xlwt

from nekan.model.errors import InputError
from nekan.tables import limits, workbooks
from nekan.tables.extents import xlsx_extent
from nekan.tables.grids import read_grids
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


def far_xlsx():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    return saved(book)


def far_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write(0, 0, "x")
    sheet.write(65535, 255, 1)
    return saved(book)


def test_cells_that_do_not_say_where_they_are_count_too():
    assert xlsx_extent(b'<row><c><v>1</v></c><c t="s"/></row><row r="900"><c/></row><row/>') == (
        901,
        2,
    )


FAR_ODS = (
    '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
    'table:number-columns-repeated="16000" office:value-type="float" office:value="1"/></table:table-row>'
)


@pytest.mark.parametrize(
    "data",
    [
        far_xlsx(),
        far_xls(),
        ods(ROWS, FAR_ODS),
        b"a,b\n" * 200_001,
        b"<table><tr><td colspan=99999999>a",
    ],
    ids=["xlsx", "xls", "ods", "csv", "html"],
)
def test_a_table_past_the_limits_is_refused(data):
    with pytest.raises(InputError, match="너무 큽니다"):
        read_grids(data, "t")


def test_empty_repeated_rows_of_an_ods_do_not_count():
    empty = FAR_ODS.replace('office:value-type="float" office:value="1"', "")
    assert cells(ods(ROWS, empty)) == ROWS


def test_size_limits(monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="압축을 풀면"):
        read_grids(xlsx(ROWS), "t")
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
