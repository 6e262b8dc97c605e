import pytest

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.tables.rosters import read_roster
from tests.tables.builders import FORMATS, xlsx


def roster(text):
    return read_roster(text.encode(), "명단.csv")


def pairs(found):
    return [(student.id, student.name) for student in found.students]


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
def test_a_list_with_a_title_a_counter_and_a_footer(save):
    header = ["번호", "소속", "학년", "학 번", "성명"]
    rows = [
        ["2099학년도 출석부"],
        ["성명", "한교수"],
        [],
        header,
        ["1", "통계학과", "3", "02990003", "김가온"],
        header,
        ["2", "수학과", "3", "20990007", "김가온"],
        ["3"],
        ["총 2명"],
        ["합계", "", "", "2"],
    ]
    found = read_roster(save(rows), "명단")
    assert pairs(found) == [("02990003", "김가온"), ("20990007", "김가온")]
    assert not found.notices


@pytest.mark.parametrize("id", ["학번", "번호", "ID", "Student ID", "학번(8자리)", "student_id"])
@pytest.mark.parametrize("written", ["20990001", "20990001.0", "'20990001", '"20,990,001"'])
def test_spellings_of_an_id(id, written):
    assert pairs(roster(f"Name,{id}\n가온,{written}")) == [("20990001", "가온")]


def test_year_class_and_number_make_the_id_even_in_merged_cells():
    found = roster("학년,반,번호,이름\n2학년,3반,15,가온\n,,16,나래\n,10,1,다솜\n,,2,")
    assert found.students[0] == Student("20315", "가온", group="2학년 3반 15번")
    assert [student.id for student in found.students] == ["20315", "20316", "21001"]


def test_a_year_alone_is_no_id():
    found = roster("학년,이름\n2,가온\n2,나래")
    assert pairs(found) == [("가온", "가온"), ("나래", "나래")]
    assert "학번 열이 없어" in found.notices[0]


def test_a_worksheet_for_each_class_and_one_that_repeats_it():
    header = ["학년", "반", "번호", "이름"]
    one, two = [header, [1, 1, 1, "가온"]], [header, [1, 2, 1, "나래"]]
    found = read_roster(xlsx([["안내문"]], one, two, one), "명단.xlsx")
    assert pairs(found) == [("10101", "가온"), ("10201", "나래")]


def test_a_repeated_id_is_refused_with_both_rows():
    with pytest.raises(InputError, match="2행") as refusal:
        roster("학번,이름\n1,가온\n2,나래\n1,다솜")
    assert refusal.value.line == 4


def test_a_student_without_an_id_is_named():
    found = roster("학번,이름\n1,가온\n,나래")
    assert pairs(found) == [("1", "가온")]
    assert "3행" in found.notices[0] and "나래" in found.notices[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("학번,이름\n2.099E+11,가온", "엑셀이 학번을"),
        ("학번,이름\n03월 15일,가온", "엑셀이 학번을"),
        ("학번,이름\n", "학생이 없습니다"),
        ("가,나\n다,라", "열을 찾지 못했습니다"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        roster(text)


@pytest.mark.parametrize(
    ("text", "email", "login"),
    [
        ("이름,성,id 번호,이메일 주소\n가온,김,0299,g@example.com", "g@example.com", ""),
        (
            "First name,Last name,ID number,Email address\n가온,김,0299,g@example.com",
            "g@example.com",
            "",
        ),
        ("Last Name\tFirst Name\tUsername\tStudent ID\n김\t가온\tgaon\t0299", "", "gaon"),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,과제 (1)\n    Points Possible,,,,,10\n"
            '"김, 가온",501,0299,gaon,01,\n"Student, Test",599,,9f8e7d,01,',
            "",
            "gaon",
        ),
    ],
)
def test_lms_exports(text, email, login):
    division = "01분반" if "Section" in text else ""
    assert roster(text).students == (Student("0299", "김가온", email, login, division=division),)


@pytest.mark.parametrize(
    "text",
    [
        "0299,김가온\nB-12,Narae Lee\n",
        "김가온\t0299\nNarae Lee\tB-12",
        ",0299,김가온\n,B-12,Narae Lee",
    ],
)
def test_two_plain_columns_need_no_header(text):
    found = roster(text)
    assert pairs(found) == [("0299", "김가온"), ("B-12", "Narae Lee")]
    assert "머리글이 없어" in found.notices[0]


@pytest.mark.parametrize(
    "text", ["학적,별명\n1,가온\n", "1,0299\n2,0300\n", "3,1,가온\n", "가온,나래\n"]
)
def test_other_tables_without_a_header_are_not_guessed_at(text):
    with pytest.raises(InputError, match="열의 이름"):
        roster(text)
