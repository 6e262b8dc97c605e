import csv
import io
from fractions import Fraction
from functools import cache

import openpyxl
import pytest
from msgspec.structs import replace

from nekan.classroom.gradebooks import WhichColumnError, fill_gradebook
from nekan.cli import main
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.tables.rosters import read_roster
from tests.lms.systems import (
    DASOM,
    GAON,
    NARAE,
    OTHER_GAON,
    PEOPLE,
    THREE_QUESTIONS,
    canvas_draw,
    canvas_report,
    class_of,
    graded,
    moodle_draw,
    moodle_report,
    moodle_row,
)
from tests.tables.builders import delimited, saved

CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,학습지1 (41),학습지10 (42),Current Score\n"
    ",,,,,Manual Posting,,\n"
    "    Points Possible,,,,,10.00,5.00,(read only)\n"
    '"김, 가온",501,20990001,gaon,"01분반, 02분반",,4.50,90.00\n'
    "이나래,502,20990002,narae,01분반,,,\n"
    "남궁다솜,503,02990003,dasom,01분반,,EX,\n"
    "김가온,504,20990007,gaon2,01분반,,3.00,60.00\n"
    "최마루,505,20990005,maru,01분반,7.00,,70.00\n"
)
MOODLE = (
    '이름,성,"id 번호",기관,부서,"이메일 주소","과제 :학습지 (실점수)","과제 :학습지 (피드백)",'
    '"강좌 합계 (실점수)","Last downloaded from this course"\n'
    "가온,김,20990001,,,gaon@example.com,-,,-,4076000000\n"
    "나래,이,20990002,,,narae@example.com,-,,-,4076000000\n"
    "다솜,남궁,02990003,,,dasom@example.com,-,,-,4076000000\n"
    "가온,김,20990007,,,gaon2@example.com,-,,-,4076000000\n"
    '마루,최,,,,maru@example.com,7.00,"늦게 냄",7.00,4076000000\n'
)
WORKSHEET = (
    '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum grade",'
    '"Grade can be changed","Last modified (grade)","Feedback comments"\n'
    '"Participant 9","가온 김",gaon@example.com," - ",,50.00,Yes,-,\n'
    '"Participant 8","나래 이",narae@example.com," - ",,50.00,Yes,-,\n'
    '"Participant 7","가온 김",gaon2@example.com," - ",,50.00,Yes,-,\n'
)
BLACKBOARD = (
    '\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t'
    '"Total [Total Pts: up to 30 Score] |11"\t"학습지 [Total Pts: 30 Score] |12"\r\n'
    '"김"\t"가온"\t"20990001"\t""\t""\t""\r\n'
    '"이"\t"나래"\t"narae"\t"20990002"\t""\t"Needs Grading"\r\n'
)


@cache
def marked(people=PEOPLE):
    """가온 has 20 of 20 and 나래 14, 다솜 waits for review, and the other 가온 has not submitted."""
    classroom = class_of(people=people)
    questions = moodle_draw(classroom)
    precision, recall, _, _ = (blank.right for blank in questions[1].blanks)
    rows = [
        moodle_row(GAON, questions),
        moodle_row(NARAE, questions, {2: [recall, recall, "", ""]}),
        moodle_row(DASOM, questions, {2: [f"{precision} 또는 {recall}", "", "", ""]}),
    ]
    return classroom, graded(classroom, moodle_report(rows))[0]


def fill(text, column=None, encoding="utf-8", people=PEOPLE, **options):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    return fill_gradebook(*marked(people), data, "grades.csv", column, **options)


def table(filled):
    return list(csv.reader(io.StringIO(filled.data.decode("utf-8-sig"))))


def notice(filled, about):
    (found,) = [text for text in filled.notices if about in text]
    return found


def test_canvas_gets_scaled_scores_and_no_other_byte_changes():
    filled = fill(CANVAS, "학습지1")
    expected = CANVAS.replace('02분반",,', '02분반",10,').replace(
        "narae,01분반,,", "narae,01분반,7,"
    )
    assert (filled.data.decode(), filled.name, filled.written) == (expected, "grades-nekan.csv", 2)
    assert DASOM.id in notice(filled, "검토")
    assert OTHER_GAON.id in notice(filled, "제출하지 않아")
    assert "최마루" in notice(filled, "찾지 못해")


def test_several_columns_are_listed():
    for column in (None, "학습지", "Current Score"):
        with pytest.raises(WhichColumnError, match="--column") as refusal:
            fill(CANVAS, column)
        assert refusal.value.columns == ("학습지1 (41)", "학습지10 (42)")
    assert {fill(CANVAS, name).column for name in ("학습지10 (42)", "학습지 10", "42")} == {
        "학습지10 (42)"
    }


def test_a_different_grade_needs_overwrite_and_none_is_ever_erased():
    kept, replaced = fill(CANVAS, "학습지10"), fill(CANVAS, "학습지10", overwrite=True)
    assert [row[6] for row in table(kept)[3:]] == ["4.50", "3.5", "EX", "3.00", ""]
    assert "4.50 → 5" in notice(kept, "--overwrite")
    assert [row[6] for row in table(replaced)[3:]] == ["5", "3.5", "EX", "3.00", ""]


def test_an_equal_excused_or_locked_grade_stays_as_it_is():
    book = CANVAS.replace("4.50", "5.00").replace("narae,01분반,,", "narae,01분반,,EX")
    assert fill(book, "학습지10", overwrite=True).data.decode() == book
    locked = WORKSHEET.replace("Yes", "No")
    assert fill(locked, overwrite=True).data.decode() == locked


def test_canvas_with_semicolons_and_decimal_commas():
    book = "Student;ID;SIS Login ID;Section;과제 (1)\r\n    Points Possible;;;;7,50\r\n"
    book += "김가온;1;20990001;가;7,50\r\n이나래;2;20990002;가;"
    filled = fill(book)
    assert (filled.data.decode(), filled.written) == (f"{book}5.25", 1)


def test_canvas_gets_utf8_even_after_excel():
    assert table(fill(CANVAS, "학습지1", "cp949")) == table(fill(CANVAS, "학습지1"))


def test_canvas_numbers_match_only_together_with_the_name():
    classroom = class_of()
    attempts = [(Student("", who.name), canvas_draw(classroom)) for who in (GAON, NARAE)]
    grading, _ = graded(classroom, canvas_report(attempts))
    book = "Student,ID,SIS Login ID,Section,과제 (1)\n김가온,500,gaon,가,\n최마루,501,maru,가,\n"
    filled = fill_gradebook(classroom, grading, book.encode(), "grades.csv")
    assert [row[-1] for row in table(filled)[1:]] == ["20", ""]
    assert NARAE.name in notice(filled, "성적부에서 찾지 못한")


@pytest.mark.parametrize("people", [PEOPLE, 4], ids=["roster", "no roster"])
def test_moodle_gets_no_empty_grade_and_a_column_that_finds_everyone(people):
    filled = fill(MOODLE, people=people, points=Fraction(100))
    assert [(row[5], row[6]) for row in table(filled)[1:]] == [
        (GAON.email, "100"),
        (NARAE.email, "70"),
        ("maru@example.com", "7.00"),
    ]
    assert filled.data.decode().endswith(MOODLE.splitlines(keepends=True)[-1])
    assert "‘이메일 주소’ 열로" in filled.steps[1]
    assert "2줄" in notice(filled, "뺐습니다")


def test_moodles_maximum_is_stated_implied_or_asked_for():
    assert "20점 만점" in notice(fill(MOODLE), "--points")
    implied = "ID number,Quiz: q (Real),Quiz: q (Percentage)\n20990002,-,-\n1,5.00,100.00 %\n"
    assert table(fill(implied))[1] == [NARAE.id, "3.5", "-"]
    with pytest.raises(InputError, match="--points"):
        fill(MOODLE.replace("7.00", "85.00"))
    with pytest.raises(InputError, match="만점"):
        fill(CANVAS, "학습지1", points=Fraction(100))


def test_a_score_is_never_rounded_above_the_maximum():
    assert table(fill(MOODLE, points=Fraction("6.667")))[1][6] == "6.66"


def test_a_workbook_comes_back_as_the_csv_that_moodle_imports():
    book = openpyxl.Workbook()
    for row in csv.reader(io.StringIO(MOODLE)):
        book.active.append(row)
    filled = fill_gradebook(*marked(), saved(book), "grades.xlsx")
    assert (filled.name, table(filled)) == ("grades-nekan.csv", table(fill(MOODLE)))


def test_the_worksheet_gets_diagnosis_and_no_key():
    filled = fill(WORKSHEET)
    assert filled.data.decode().startswith(WORKSHEET.splitlines()[0])
    assert [row[4] for row in table(filled)[1:]] == ["50", "35", ""]
    comment = table(filled)[2][-1]
    result = marked()[1].results[1]
    assert result.marks[4].diagnosis
    assert f"2(1)번: 오답. {result.marks[4].diagnosis}" in comment
    assert "2(3), 2(4)번: 무응답" in comment
    assert "0." not in comment


def test_a_teachers_comment_is_kept_and_ours_follows_its_score():
    book = WORKSHEET.replace(",,50.00,Yes,-,\n", ",1.00,50.00,Yes,-,잘했어요\n", 1)
    book = book.replace(",,50.00,Yes,-,\n", ",1.00,50.00,Yes,-,[네 칸] 예전\n", 1)
    first, second = (row[-1] for row in table(fill(book, overwrite=True))[1:3])
    assert first == "잘했어요"
    assert second.startswith("[네 칸] 20점 중 14점")
    added_to = book.replace("1.00,50.00,Yes,-,[", "35.00,50.00,Yes,-,[")
    assert table(fill(added_to, overwrite=True))[2][-1] == "[네 칸] 예전"


def test_a_name_alone_never_decides_between_two_students():
    korean = "식별자,전체 이름,성적,최대 성적\n참가자1,김 가온,,10.00\n참가자2,이 나래,,10.00\n"
    assert [row[2] for row in table(fill(korean))[1:]] == ["", "7"]
    twice = fill(f"{korean}참가자3,이 나래,,10.00\n")
    assert twice.written == 0
    assert NARAE.id in notice(twice, "여러 줄")


def test_blackboard_keeps_its_utf16_tabs_and_quotes():
    filled = fill_gradebook(*marked(), BLACKBOARD.encode("utf-16-le"), "gc.xls")
    expected = BLACKBOARD.replace('""\r\n', '"30"\r\n').replace("Needs Grading", "21")
    assert (filled.name, filled.data) == ("gc-nekan.xls", expected.encode("utf-16-le"))


def test_a_plain_table_in_cp949_stays_so():
    filled = fill("학번,이름,학과,학년,학습지1\n20990001,김가온,통계학과,2,\n", encoding="cp949")
    assert filled.data.decode("cp949").endswith("통계학과,2,20\n")
    assert "EUC-KR" in notice(filled, "인코딩")


def test_refusals():
    for book, cause in [
        ("Student,ID,Section,Current Score\n김가온,1,가,\n", "열이 없습니다"),
        ("ID number,Quiz: q (Percentage)\n20990001,-\n", "열이 없습니다"),
        ("Identifier,Full name,Grade,Scale\nParticipant 1,나래 이,,A\n", "열이 없습니다"),
        ("a,b\n1,2\n", "학생을 알 수 있는 열"),
        ("학번,과제\n1,\n", "한 명도 없습니다"),
    ]:
        with pytest.raises(InputError, match=cause):
            fill(book)
    classroom, grading = marked()
    with pytest.raises(InputError, match="채점한 답안이 없습니다"):
        fill_gradebook(classroom, replace(grading, results=()), CANVAS.encode(), "grades.csv")


@pytest.mark.parametrize(
    ("to", "book", "options", "cells"),
    [
        ("moodle", MOODLE, ["--points", "10"], "gaon@example.com,10,"),
        ("canvas", CANVAS, ["--column", "학습지1"], '02분반",10,'),
    ],
    ids=["moodle", "canvas"],
)
def test_round_trip_from_the_gradebook_and_back(to, book, options, cells, tmp_path, capsys):
    folder, grades, report = tmp_path / "class", tmp_path / "grades.csv", tmp_path / "report.csv"
    grades.write_bytes(book.encode())
    classroom = class_of(people=read_roster(book.encode(), "grades.csv").students)
    if to == "moodle":
        report.write_bytes(moodle_report([moodle_row(GAON, moodle_draw(classroom, 3))]))
    else:
        report.write_bytes(canvas_report([(GAON, canvas_draw(classroom))]))
    for command in [
        [
            "generate",
            THREE_QUESTIONS,
            "--roster",
            grades,
            "--seed",
            "lms",
            "--format",
            "html",
            "-o",
            folder,
        ],
        ["export", folder, "--to", to],
        ["grade", folder, report],
        ["gradebook", folder, grades, *options],
    ]:
        assert main([str(word) for word in command]) == 0
    assert [path.stem for path in (folder / "lms").iterdir()] == [to]
    assert cells in (tmp_path / "grades-nekan.csv").read_text("utf-8")
    assert grades.read_bytes() == book.encode()
    assert "1명의 점수를 넣었습니다" in capsys.readouterr().out


def test_a_participant_list_is_a_roster():
    rows = [["First name", "Last name", "Email address", "Groups"], ["가온", "김", GAON.email, "A"]]
    (student,) = read_roster(delimited(rows), "participants.csv").students
    assert (student.name, student.email) == (GAON.name, GAON.email)


def test_wrong_usage(tmp_path, capsys):
    assert main(["export", str(tmp_path), "--to", "blackboard"]) == 2
    assert main(["gradebook", str(tmp_path), "grades.csv", "--points", "백"]) == 2
    assert main(["export", str(tmp_path), "--to", "moodle"]) == 1
    assert "학급 폴더가 아닙니다" in capsys.readouterr().err
