"""Any pasted roster and any damaged archive is refused with a cause, or read soundly."""

import io
import re
import zipfile
from contextlib import suppress

import openpyxl
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from nekan.model.errors import InputError
from nekan.tables.formats import patching
from nekan.tables.formats.archives import zipped_tables
from nekan.tables.formats.writing import document_properties
from nekan.tables.rosters import pasted_roster
from tests.fuzz.runs import examples, made_of

HEADS = "학번 이름 학년 반 번호 반/번호 성명 분반 이메일 성 비고 학적 순번 ID".split()  # noqa: SIM905
CELLS = [
    "", "", "1", "2", "03", "20301", "20302", "2/1", "2-3-4", "3반", "2학년 3반", "5번", "강하늘", "고은솔",
    "20301 강하늘", "강하늘(20301)", "a@example.org", "전출", "합계", "2.03E+4", "²", "٣", "①", "9" * 5000,
    "2026-03-01", "=A1", '"', "-", "0",
]  # fmt: skip
CELL = st.one_of(*[st.sampled_from(CELLS)] * 5, made_of(*CELLS, *HEADS, most=2))
ROW = st.lists(CELL, min_size=1, max_size=5)
HEAD = st.lists(st.sampled_from(HEADS), min_size=1, max_size=5)


@given(
    st.lists(HEAD, max_size=1), st.lists(ROW | ROW | HEAD, max_size=5), st.sampled_from("\t\t, ")
)
@examples(200)
def test_a_roster_that_is_read_has_one_line_for_each_id(head, rows, mark):
    with suppress(InputError):
        students = pasted_roster("\n".join(map(mark.join, head + rows))).students
        ids = [student.id for student in students]
        assert all(ids) and len(set(ids)) == len(ids) <= 5 * len(head + rows)
        assert all(max(len(one.id), len(one.name)) <= 100 for one in students)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return file.getvalue()


def workbook():
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet("반")
        sheet.set_column(2, 3, 9, book.add_format({"bold": True}))
        for line, row in enumerate([["번호", "성명", "점수"], [1, "강하늘", None, "=C2"], [2, "고은솔", 5]]):  # fmt: skip
            sheet.write_row(line, 0, row)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


PARTS = workbook()
TABLE = "학번,이름\n20301,강하늘\n".encode()
ARCHIVES = [
    zipped({"명단.csv": TABLE}, method)
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
] + [zipped({"docProps/core.xml": TABLE})]
NUMBERS = {("반", 2, 2): "7", ("반", 3, 2): "8.5"}


def patched(data, as_text):
    """In this process: a worker for each try would be slow."""
    return patching._or_refused(lambda: patching._with_numbers(data, NUMBERS, as_text), "양식")


def damaged(data, changes):
    changed = bytearray(data)
    for place, byte in changes:
        changed[-1 - place % len(data)] = byte
    return bytes(changed)


DAMAGE = st.lists(st.tuples(st.integers(0, 5000), st.integers(0, 255)), min_size=1, max_size=3)


@given(st.sampled_from([*ARCHIVES, zipped(PARTS)]), DAMAGE)
@examples(300)
def test_a_damaged_archive_is_refused_or_gives_what_was_packed(archive, changes):
    data = damaged(archive, changes)
    document_properties(data)
    with suppress(InputError):
        assert all(TABLE.startswith(content) for _, content in zipped_tables(data, "압축"))
    with suppress(InputError):
        if patching.is_xlsx(data):
            patched(data, as_text=True)


@given(
    st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml", "xl/_rels/workbook.xml.rels"]),
    st.integers(0, 200),
    st.sampled_from([b"", b"0", b"-1", b"x", b"1.0", b"A0", b"a2", b"$C$2", b"9" * 30, b"../x", None]),
    st.booleans(),
)  # fmt: skip
@examples(150)
def test_a_form_with_an_odd_attribute_is_refused_or_patched(part, which, value, as_text):
    pieces = PARTS[part].split(b'"')
    at = 2 * (which % (len(pieces) // 2)) + 1
    if value is None:
        pieces[at - 1 : at + 2] = [pieces[at - 1].rpartition(b" ")[0] + pieces[at + 1]]
    else:
        pieces[at] = value
    with suppress(InputError):
        data = patched(zipped(PARTS | {part: b'"'.join(pieces)}), as_text)
        saved = zipfile.ZipFile(io.BytesIO(data))
        assert saved.namelist() == [*PARTS]
        assert b"8.5" in b"".join(map(saved.read, PARTS))


@given(
    st.sets(st.tuples(st.integers(1, 3), st.integers(0, 6)), min_size=1),
    st.booleans(),
    st.booleans(),
)
@examples(20)
def test_only_the_named_cells_change(cells, as_text, says_places):
    """Some programs leave out where a cell is, if it follows the one before."""
    sheet = "xl/worksheets/sheet1.xml"
    bare = PARTS[sheet] if says_places else re.sub(rb' r="[AB]?\d"', b"", PARTS[sheet])
    data = zipped(PARTS | {sheet: bare})
    numbers = {("반", line, column): f"{line}.{column + 1}" for line, column in cells}

    def values(data):
        rows = openpyxl.load_workbook(io.BytesIO(data))["반"].iter_rows()
        return {("반", c.row, c.column - 1): str(c.value) for row in rows for c in row if c.value}

    assert values(patching._with_numbers(data, numbers, as_text)) == values(data) | numbers
