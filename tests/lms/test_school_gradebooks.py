"""Scores into NEIS's form and into a teacher's own table. The names are invented."""

import io
import re
import zipfile
from fractions import Fraction

import openpyxl
import pytest
import xlsxwriter

from nekan.classroom.documents.gradebook.filling import fill_gradebook
from nekan.classroom.documents.gradebook.scores import Score, Scores
from nekan.model.errors import InputError
from nekan.tables.rosters import pasted_roster
from tests.tables.builders import opened, saved, small_class, xls, xlsx

ROSTER = "20301 가하나\n20302 나두리\n20304 다세찌\n20501 가하나\n20502 라네찌"
PUPILS = [("3", "1", "가하나"), ("3", "2", "나두리"), ("3", "4", "다세찌"), ("5", "1", "가하나")]
PUPILS += [("5", "2", "라네찌 [학교간공동교육과정]")]
# Out of 12: the third was absent, and the last is still under review.
POINTS = [Fraction(12), Fraction(7), None, Fraction(0), None]


def fill(data, column=None, roster=ROSTER, name="양식.xlsx", **options):
    students = pasted_roster(roster).students
    lacks = ["missing"] * 4 + ["pending"]
    scores = [
        Score(*one[:2], Fraction(12), one[2]) for one in zip(students, POINTS, lacks, strict=False)
    ]
    return fill_gradebook(
        small_class(students=students), Scores(scores), data, name, column, **options
    )


def named(filled, code):
    (notice,) = [one for one in filled.notices if one.code == f"gradebook_{code}"]
    return list(notice.values["students"])


def neis(pupils=PUPILS):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "empty0"
    sheet.append(["과목", "반", "번호", "성명", "분류 모델 평가", "탐구 보고서"])
    sheet.append([None] * 4 + ["만점(20)", "만점(30)"])
    sheet.append([None] * 4 + ["점수", "점수"])
    for pupil in pupils:
        sheet.append(["정보(3)", *pupil, None, "25"])
    for letter in "ABCD":
        sheet.merge_cells(f"{letter}1:{letter}3")
    for row in sheet.iter_rows(min_row=4):
        for cell in row:
            cell.number_format = "@"
    return saved(book)


def column(data, letter, first=4, tab=0):
    return [cell.value for cell in opened(data).worksheets[tab][letter][first - 1 :]]


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize(
    "roster",
    [ROSTER, ROSTER.replace("20", "2"), "반,번호,이름\n" + "\n".join(map(",".join, PUPILS))],
    ids=["five digits", "four digits", "no 학년"],
)
def test_the_form_gets_scaled_scores_as_text_and_nothing_else_changes(roster):
    form = neis()
    filled = fill(form, "분류 모델 평가", roster)
    assert (filled.name, filled.written) == ("양식-nekan.xlsx", 3)
    assert column(filled.data, "E") == ["20", "11.67", None, "0", None]
    assert [who.split()[1] for who in named(filled, "missing") + named(filled, "pending")] == [
        "다세찌",
        "라네찌",
    ]
    assert "NEIS" in filled.steps[0] and "Moodle" not in "".join(filled.steps)
    before, after = opened(form).active, opened(filled.data).active
    for old, new in zip(before.iter_rows(), after.iter_rows(), strict=True):
        assert [c._style for c in old] == [c._style for c in new]
        assert [c.value for c in old if c.column != 5] == [c.value for c in new if c.column != 5]
    assert before.merged_cells == after.merged_cells
    changed = {name for name, part in parts(filled.data).items() if part != parts(form)[name]}
    assert changed <= {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"}


def test_with_two_areas_the_teacher_says_which():
    with pytest.raises(InputError) as refusal:
        fill(neis())
    assert refusal.value.values["columns"] == ["분류 모델 평가", "탐구 보고서"]


def test_a_number_beside_another_name_gets_no_score():
    filled = fill(neis([PUPILS[0], ("3", "2", "마다섯"), *PUPILS[2:]]), "분류")
    assert column(filled.data, "E")[:2] == ["20", None]
    assert named(filled, "conflict") == ["3반 2번 마다섯 (명단: 나두리)"]
    assert "gradebook_unlisted" not in [notice.code for notice in filled.notices]


def test_another_class_with_the_same_numbers_is_refused():
    with pytest.raises(InputError, match="한 명도"):
        fill(
            neis(
                [
                    (room, number, f"다른{'가나다라마'[at]}")
                    for at, (room, number, _) in enumerate(PUPILS)
                ]
            ),
            "분류",
        )


def test_an_elective_that_numbers_afresh_goes_by_unique_names():
    order = ["나두리", "라네찌", "다세찌", "가하나"]
    filled = fill(neis([("3", str(at), name) for at, name in enumerate(order, 1)]), "분류")
    assert column(filled.data, "E") == ["11.67", None, None, None]


def test_filling_again_changes_nothing_and_an_entered_score_is_kept():
    once = fill(neis(), "분류").data
    assert not fill(once, "분류").steps
    assert len(named(fill(once, "탐구"), "different")) == 3
    assert column(fill(once, "탐구", overwrite=True).data, "F") == ["30", "17.5", "25", "0", "25"]


def test_a_form_with_prefixed_tags_as_한셀_saves_it():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, part in parts(neis()).items():
            if name.endswith("sheet1.xml"):
                part = re.sub(rb"<(/?)(\w)", rb"<\1x:\2", part).replace(b"xmlns=", b"xmlns:x=")
            archive.writestr(name, part)
    assert column(fill(out.getvalue(), "분류").data, "E") == ["20", "11.67", None, "0", None]


def own_workbook(heading="수행 1 (10점)"):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        book.add_worksheet("안내").write(0, 0, "성적 관리")
        for room in "35":
            sheet = book.add_worksheet(f"2-{room}")
            sheet.set_column(2, 2, 12, book.add_format({"num_format": "0.0"}))
            sheet.write(0, 0, "수행평가 기록")
            sheet.write_row(2, 0, ["번호", "이름", heading, "발표", "합계", "비고"])
            for line, (_, number, name) in enumerate((p for p in PUPILS if p[0] == room), 3):
                sheet.write_row(line, 0, [int(number), name, None, 4, f"=C{line + 1}+D{line + 1}"])
            sheet.write_row(8, 1, ["평균", "=AVERAGE(C4:C7)"])
            sheet.insert_textbox(10, 0, "메모")
    return out.getvalue()


def test_a_teachers_workbook_keeps_its_tabs_formulas_and_drawings():
    book = own_workbook()
    filled = fill(book, "수행 1")
    assert column(filled.data, "C", tab=1)[:6] == [10, 5.83, None, None, None, "=AVERAGE(C4:C7)"]
    assert column(filled.data, "C", tab=2)[:2] == [0, None]
    sheet = opened(filled.data)["2-3"]
    assert (sheet["C4"].number_format, sheet["E4"].value) == ("0.0", "=C4+D4")
    assert parts(filled.data)["xl/drawings/drawing1.xml"] == parts(book)["xl/drawings/drawing1.xml"]
    assert opened(filled.data).calculation.fullCalcOnLoad
    assert "Moodle" not in "".join((*filled.steps, *filled.notices))


def test_a_column_without_a_maximum_takes_the_scores_as_they_are():
    filled = fill(own_workbook("수행 1"), "수행 1")
    assert column(filled.data, "C", tab=1)[:2] == [12, 7] and "12점 만점" in filled.notices[0]
    with pytest.raises(InputError, match="몇 점 만점"):
        fill(own_workbook("수행(20)"), "수행")
    assert (
        column(fill(own_workbook("수행(20)"), "수행", points=Fraction(20)).data, "C", tab=1)[0]
        == 20
    )


def test_blocks_side_by_side_in_a_csv_come_back_whole():
    table = (
        "2학년 3반,,,,2학년 5반\r\n\r\n번호,이름,퀴즈,,번호,이름,퀴즈\r\n,만점,24,,,만점,6\r\n"
        "1,가하나,{},,1,가하나,{}\r\n2,나두리,{},,2,라네찌,\r\n4,다세찌,결시\r\n"
    )
    filled = fill(table.format("", "", "").encode("cp949"), name="표.csv")
    assert filled.data.decode("cp949") == table.format(24, 0, 14)


def test_a_workbook_that_cannot_be_kept_says_how_to_save_it():
    with pytest.raises(InputError, match=r"\.xlsx"):
        fill(xls([["번호", "이름", "퀴즈"], ["1", "가하나"]]), name="표.xls")


def filled_rows(rows, column=None):
    sheet = opened(fill(xlsx(rows), column).data).active
    return [[cell.value for cell in row] for row in sheet]


def test_a_table_lower_down_takes_the_score_under_its_own_heading():
    upper = [["학번", "성명", "수행(6점)", "태도(3점)"], [20301, "가하나"]]
    lower = [["학번", "성명", "태도(3점)", "수행(6점)"], [20302, "나두리"]]
    rows = filled_rows([*upper, *lower], "수행")
    assert [rows[1][2:], rows[3][2:]] == [[6, None], [None, 3.5]]


def test_a_column_may_be_named_above_the_header():
    rows = [[None, None, "태도", "수행"], ["학번", "성명", "10점", "24점"], [20302, "나두리"]]
    assert filled_rows(rows, "수행")[2][2:] == [None, 14]


def test_a_title_s_maximum_is_that_of_the_only_column():
    title, row = ["수행평가 (24점 만점)"], [20302, "나두리"]
    assert filled_rows([title, ["학번", "성명", "점수"], row])[2][2] == 14
    with pytest.raises(InputError, match="몇 점 만점인지"):
        filled_rows([title, ["학번", "성명", "수행", "태도"], row], "수행")
