import csv
import io
import pickle
import shlex
from fractions import Fraction
from functools import cache

import openpyxl
import pytest
from msgspec.structs import replace

from nekan.classroom.documents.gradebook import filling
from nekan.classroom.documents.gradebook.scores import class_scores
from nekan.classroom.verbs.export import export_bank
from nekan.cli import advice as cli_advice
from nekan.cli import main
from nekan.model.classes import Policy, Student
from nekan.model.errors import InputError
from nekan.model.notices import advised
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
TEN = Fraction(10)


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


def fill_gradebook(classroom, grading, *arguments, **options):
    return filling.fill_gradebook(classroom, class_scores(grading), *arguments, **options)


def fill(text, column=None, encoding="utf-8", people=PEOPLE, **options):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    return fill_gradebook(*marked(people), data, "grades.csv", column, **options)


def table(filled):
    return list(csv.reader(io.StringIO(filled.data.decode("utf-8-sig"))))


def notice(filled, code):
    (found,) = [text for text in (*filled.notices, *filled.steps) if text.code == code]
    return found


def refusal(*arguments, **options):
    with pytest.raises(InputError) as raised:
        fill(*arguments, **options)
    return raised.value


def test_canvas_gets_scaled_scores_and_no_other_byte_changes():
    filled = fill(CANVAS, "학습지1")
    expected = CANVAS.replace('02분반",,', '02분반",10,').replace(
        "narae,01분반,,", "narae,01분반,7,"
    )
    assert (filled.data.decode(), filled.name, filled.written) == (expected, "grades-nekan.csv", 2)
    assert DASOM.id in notice(filled, "gradebook_pending")
    assert OTHER_GAON.id in notice(filled, "gradebook_missing")
    assert "최마루" in notice(filled, "gradebook_stranger")


def test_several_columns_are_listed():
    for column in (None, "학습지", "Current Score"):
        # As it arrives from a worker process.
        error = pickle.loads(pickle.dumps(refusal(CANVAS, column)))
        assert error.code == "gradebook_which_column"
        assert error.values["columns"] == ["학습지1 (41)", "학습지10 (42)"]
    assert {fill(CANVAS, name).column for name in ("학습지10 (42)", "학습지 10", "42")} == {
        "학습지10 (42)"
    }


def test_a_different_grade_needs_overwrite_and_none_is_ever_erased():
    kept, replaced = fill(CANVAS, "학습지10"), fill(CANVAS, "학습지10", overwrite=True)
    assert [row[6] for row in table(kept)[3:]] == ["4.50", "3.5", "EX", "3.00", ""]
    assert "4.50 → 5" in notice(kept, "gradebook_different")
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
    filled = fill_gradebook(classroom, grading, book.encode(), "grades.csv", points=Fraction(20))
    assert [row[-1] for row in table(filled)[1:]] == ["20", ""]
    assert NARAE.name in notice(filled, "gradebook_unlisted")


@pytest.mark.parametrize("people", [PEOPLE, 4], ids=["roster", "no roster"])
def test_moodle_gets_only_the_rows_that_change(people):
    filled = fill(MOODLE, people=people, points=Fraction(100))
    assert [(row[5], row[6]) for row in table(filled)[1:]] == [
        (GAON.email, "100"),
        (NARAE.email, "70"),
    ]
    assert filled.data.decode().startswith(MOODLE.splitlines(keepends=True)[0])
    assert notice(filled, "moodle_user_column").values == {"column": "이메일 주소"}
    assert "수정금지" in notice(filled, "moodle_overrides")


@pytest.mark.parametrize(
    ("overwrite", "imported"), [(False, []), (True, [[NARAE.id, "7"]])], ids=["kept", "overwrite"]
)
def test_nobody_who_is_left_alone_gets_locked_by_moodle(overwrite, imported):
    """Same score but no comment yet, another score, under review, absent here, and a stranger."""
    grades = {GAON.id: "10.00", NARAE.id: "6.00", DASOM.id: "2.00", OTHER_GAON.id: "0.00", 9: "1"}
    book = "ID number,Quiz: q (Real),Quiz: q (Feedback)\n"
    book += "".join(f"{id},{grade},\n" for id, grade in grades.items())
    filled = fill(book, points=TEN, overwrite=overwrite)
    assert [row[:2] for row in table(filled)[1:]] == imported
    assert notice(filled, "gradebook_already_right").values == {"count": 1}


def test_where_nothing_changes_there_is_nothing_to_upload():
    again = fill(fill(MOODLE, points=TEN).data, points=TEN, overwrite=True)
    assert again.data.decode() == MOODLE.splitlines(keepends=True)[0]
    assert (again.written, again.steps, again.notices[0].code) == (0, (), "gradebook_unchanged")


def test_a_row_for_moodle_keeps_the_teachers_comment_and_is_as_long_as_the_header():
    book = "9월 성적\n\nID number;Quiz: q (Real);Quiz: q (Feedback);Course total (Real)\n"
    filled = fill(f'{book}{GAON.id};-; "늦게; 냄" \n;;;\n', points=TEN)
    assert filled.data.decode().splitlines() == [
        book.splitlines()[2],
        f'{GAON.id};10; "늦게; 냄" ;',
    ]
    assert "세미콜론" in notice(filled, "moodle_separator")


@pytest.mark.parametrize(
    ("attempts", "code", "method"),
    [
        ("last", "moodle_attempts_differ", "‘마지막 시도(Last attempt)’로 바꿔"),
        ("first", "moodle_attempts_differ", "‘첫번째 시도(First attempt)’로 바꿔"),
        ("best", "moodle_attempts_agree", "‘최고 점수(Highest grade)’로 두세요"),
    ],
)
def test_the_steps_say_how_to_make_moodle_count_the_same_attempt(attempts, code, method):
    classroom, grading = marked()
    classroom = replace(classroom, policy=Policy(attempts))
    filled = fill_gradebook(classroom, grading, MOODLE.encode(), "grades.csv", points=TEN)
    assert method in notice(filled, code)
    assert notice(filled, code) in export_bank(classroom, "moodle").steps


def test_a_student_whose_answers_wait_to_be_placed_is_not_called_absent():
    classroom, grading = marked()
    grading = replace(grading, missing=(), unplaced=(OTHER_GAON,))
    filled = fill_gradebook(classroom, grading, MOODLE.encode(), "grades.csv", points=TEN)
    assert OTHER_GAON.id in notice(filled, "gradebook_unplaced")
    assert not any("제출하지" in text for text in filled.notices)


@pytest.mark.parametrize(
    "book",
    [
        MOODLE,
        "학번,학습지1\n20990001,\n",
        "ID number,Quiz: q (Real),Quiz: q (Percentage)\n20990002,-,-\n1,199,100 %\n",
        "Student,ID,SIS Login ID,Section,과제 (1)\nPoints Possible,,,,0\n김가온,1,20990001,가,\n",
        WORKSHEET.replace("50.00", ""),
    ],
    ids=["moodle", "plain", "rounded percentage", "canvas", "worksheet"],
)
def test_a_maximum_is_never_guessed(book):
    error = refusal(book)
    assert error.code == "gradebook_no_maximum"
    assert "--points" in advised(error, cli_advice.ADVICE)
    assert fill(book, points=Fraction(200)).written


def test_a_grade_beside_100_percent_is_the_maximum():
    implied = "ID number,Quiz: q (Real),Quiz: q (Percentage)\n20990002,-,-\n1,5.00,100.00 %\n"
    assert table(fill(implied))[1:] == [[NARAE.id, "3.5", "-"]]


def test_a_maximum_that_the_file_contradicts_is_refused():
    assert refusal(MOODLE.replace("7.00", "85.00"), points=TEN).code == "gradebook_wrong_maximum"
    assert refusal(MOODLE, points=Fraction(0)).code == "gradebook_wrong_maximum"
    assert refusal(CANVAS, "학습지1", points=Fraction(100)).code == "gradebook_two_maximums"


def test_a_score_is_never_rounded_above_the_maximum():
    book, points = MOODLE.replace("7.00", "6.67"), Fraction("6.667")
    assert table(fill(book, points=points))[1][6] == "6.66"
    full_marks = book.replace("gaon@example.com,-", "gaon@example.com,6.67")
    assert fill(full_marks, points=points, overwrite=True).written == 1


def test_a_workbook_comes_back_as_the_csv_that_moodle_imports():
    book = openpyxl.Workbook()
    book.active.append(["이 시트에는 안내만 있습니다"])
    grades = book.create_sheet()
    for row in csv.reader(io.StringIO(MOODLE)):
        grades.append(row)
    filled = fill_gradebook(*marked(), saved(book), "grades.xlsx", points=TEN)
    assert (filled.name, table(filled)) == ("grades-nekan.csv", table(fill(MOODLE, points=TEN)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_fields_are_written_back_as_they_stood(encoding, newline):
    awkward = f' "a, ""b"",{newline}c" ,",",d"e'
    head = f"Identifier,Note,Other,Third,ID number,Grade,Maximum grade{newline}"
    book = f"{head}P 1,{awkward},{GAON.id},%s,10{newline}P 2,{awkward},9,,10"
    assert fill(book % "", encoding=encoding).data == (book % "10").encode(encoding)


def test_an_ascii_file_gets_its_korean_comment_in_utf8():
    filled = fill(f"ID number,q (Real),q (Feedback)\n{GAON.id},-,\n", points=TEN)
    assert filled.data.decode().endswith("10,[네 칸] 20점 중 20점\n")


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
    assert NARAE.id in notice(twice, "gradebook_twice")


def test_blackboard_keeps_its_utf16_tabs_and_quotes():
    filled = fill_gradebook(*marked(), BLACKBOARD.encode("utf-16-le"), "gc.xls")
    expected = BLACKBOARD.replace('""\r\n', '"30"\r\n').replace("Needs Grading", "21")
    assert (filled.name, filled.data) == ("gc-nekan.xls", expected.encode("utf-16-le"))


def test_a_plain_table_in_cp949_stays_so():
    book = "학번,아이디,이름,학과,학년,학습지1\n20990001,gaon,김가온,통계학과,2,\n"
    filled = fill(book, encoding="cp949", points=Fraction(20))
    assert filled.data.decode("cp949").endswith("통계학과,2,20\n")
    assert "EUC-KR" in notice(filled, "moodle_encoding")


def test_a_word_among_the_grades_does_not_send_scores_to_another_column():
    book = f"학번,중간고사,학습지1,메모\n{GAON.id},,,전학\n{NARAE.id},8,결시,병결\n"
    assert refusal(book, points=TEN).values["columns"] == ["중간고사", "학습지1"]
    filled = fill(book, "학습지1", points=TEN)
    assert table(filled)[1:] == [[GAON.id, "", "10", "전학"]]
    assert "결시 → 7" in notice(filled, "gradebook_different")


def test_totals_and_a_repeated_header_are_not_students():
    book = f"학번,학습지1\n,(점)\n{GAON.id},\n학번,학습지1\n{NARAE.id},7\n합계,17\n"
    filled = fill(book, points=TEN)
    assert table(filled)[1:] == [[GAON.id, "10"]]
    assert "gradebook_stranger" not in [text.code for text in filled.notices]


def test_headings_in_another_case():
    assert fill(BLACKBOARD.replace("Score", "SCORE")).written == 2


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


@pytest.fixture
def week(tmp_path, capsys):
    """A graded class in a folder with a space in its name, and a Moodle gradebook for it."""
    folder, grades, report = tmp_path / "3 주", tmp_path / "grades.csv", tmp_path / "report.csv"
    grades.write_bytes(MOODLE.encode())
    classroom = class_of(people=read_roster(MOODLE.encode(), "grades.csv").students)
    report.write_bytes(moodle_report([moodle_row(GAON, moodle_draw(classroom))]))
    options = ["--roster", str(grades), "--seed", "lms", "--format", "html", "-o", str(folder)]
    assert main(["generate", str(THREE_QUESTIONS), *options]) == 0
    assert main(["grade", str(folder), str(report)]) == 0
    capsys.readouterr()
    return folder, grades


def test_the_command_asks_for_the_maximum(week, monkeypatch, capsys):
    folder, grades = week
    command, output = ["gradebook", str(folder), str(grades)], grades.with_stem("grades-nekan")
    assert main(command) == 1
    assert "--points" in capsys.readouterr().err

    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    for typed, status in [("", 1), ("\n", 1), ("백\n100%\n50점\n", 0)]:
        assert not output.exists()
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        assert main(command) == status
    assert "gaon@example.com,50," in output.read_text("utf-8")


def test_the_command_spares_the_export_and_leaves_no_outdated_copy(week, capsys):
    folder, grades = week
    command = ["gradebook", str(folder), str(grades), "--points", "10"]
    assert main([*command, "-o", str(grades)]) == 1
    assert grades.read_bytes() == MOODLE.encode()
    assert main(command) == 0
    grades.write_bytes(MOODLE.replace("gaon@example.com,-", "gaon@example.com,9.00").encode())
    capsys.readouterr()
    assert main(command) == 0
    assert "gaon@" not in grades.with_stem("grades-nekan").read_text("utf-8")
    said = capsys.readouterr()
    assert "새로 넣을 점수가 없습니다" in said.out and "--overwrite" in said.err


def test_the_suggested_command_survives_a_space(week, capsys):
    folder, _ = week
    assert main(["export", str(folder), "--to", "moodle"]) == 0
    suggested = capsys.readouterr().out.splitlines()[-1].partition(": ")[2]
    assert shlex.split(suggested) == ["nekan", "grade", str(folder), "보고서.csv"]


def test_a_participant_list_is_a_roster():
    rows = [["First name", "Last name", "Email address", "Groups"], ["가온", "김", GAON.email, "A"]]
    (student,) = read_roster(delimited(rows), "participants.csv").students
    assert (student.name, student.email) == (GAON.name, GAON.email)


def test_wrong_usage(tmp_path, capsys):
    assert main(["export", str(tmp_path), "--to", "blackboard"]) == 2
    assert main(["gradebook", str(tmp_path), "grades.csv", "--points", "백"]) == 2
    assert main(["export", str(tmp_path), "--to", "moodle"]) == 1
    assert "학급 폴더가 아닙니다" in capsys.readouterr().err
