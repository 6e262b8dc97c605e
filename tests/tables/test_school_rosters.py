"""Rosters in the layouts that schools use. The names are invented."""

import io
import zipfile

import msgspec
import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nekan.model.errors import InputError
from nekan.tables.rosters import pasted_roster, read_roster
from tests.tables.builders import FORMATS, saved

THREE = [("20301", "가하나"), ("20302", "나두리"), ("20401", "다세찌")]
PRIVATE = ["090101-4123456", "2009.01.01.", "20090101", "010-0000-1234"]

LAYOUTS = {
    "side by side": [
        ["2학년 3반", "", "", "2학년 4반"],
        ["번호", "성명", "", "번호", "성명"],
        ["1", "가하나", "", "1", "다세찌"],
        ["2", "나두리"],
    ],
    "a column for each 반": [
        ["2099학년도 2학년 명렬"],
        ["번호", "3반", "4반"],
        ["1", "가하나", "다세찌"],
        ["2", "나두리"],
    ],
    "one 번호 for two 반": [
        ["2학년"],
        ["", "3반", "4반"],
        ["번호", "성명", "성명"],
        ["1", "가하나", "다세찌"],
        ["2", "나두리"],
    ],
    "one under the other": [
        ["학년: 2", "반: 3"],
        ["번호", "성명"],
        ["1", "가하나"],
        ["2", "나두리"],
        ["2학년 4반", "담임: 한가상"],
        ["번호", "성명"],
        ["1", "다세찌"],
    ],
    "blocks under other words": [
        ["학번", "성명", "", "학번", "이름"],
        ["20301", "가하나", "", "20401", "다세찌"],
        ["20302", "나두리"],
    ],
    "a second block that starts lower": [
        ["학번", "성명"],
        ["20301", "가하나", "", "학번", "성명"],
        ["20302", "나두리", "", "20401", "다세찌"],
    ],
    "a lower table further right, in another order": [
        ["2학년 3반"],
        ["번호", "성명"],
        ["1", "가하나"],
        ["2", "나두리"],
        ["", "", "", "4반"],
        ["", "", "", "성명", "번호", "이메일"],
        ["", "", "", "다세찌", "1"],
    ],
    "a lower table in two blocks": [
        ["학번", "성명"],
        ["20301", "가하나"],
        ["학번", "성명", "", "학번", "성명"],
        ["20302", "나두리", "", "20401", "다세찌"],
    ],
    "a header over two rows": [
        ["학번", "", "", "성명"],
        ["학년", "반", "번호"],
        ["2", "3", "1", "가하나"],
        ["2", "3", "2", "나두리"],
        ["2", "4", "1", "다세찌"],
    ],
    "students and their parents": [
        ["학번", "학생", "", "보호자"],
        ["", "성명", "연락처", "성명"],
        *([id, name, PRIVATE[3], "한가상"] for id, name in THREE),
    ],
    "a heading with an example": [
        ["학번과 이름을 적어 주세요. 예: 20399 한가상"],
        *([f"{id} {name}"] for id, name in THREE),
    ],
    "a second block with no header": [
        ["학번", "성명"],
        ["20301", "가하나", "", "20401", "다세찌"],
        ["20302", "나두리"],
    ],
    "학생명렬표": [
        [
            "학년도",
            "학년",
            "학과명",
            "반명",
            "반코드",
            "번호",
            "학생성명",
            "생년월일",
            "주민등록번호",
        ],
        ["2099", "2", "일반학과", "3", "03", "1", "가하나", PRIVATE[2], PRIVATE[0]],
        ["2099", "2", "일반학과", "3", "03", "2", "나두리", PRIVATE[1], PRIVATE[0]],
        ["2099", "2", "일반학과", "4", "04", "1", "다세찌 [학교간공동교육과정]", PRIVATE[1]],
    ],
    "정오표": [
        ["", "2099학년도  2학기  주간  2학년  1 강의실"],
        ["", "반/번호", "", "번호", "1", "2"],
        ["", "", "", "정답", "3", "3"],
        ["", "", "", "배점", "40", "60"],
        ["", "3/1", "2098000301", "가하나", ".", "2"],
        ["", "3/2", "2098000302", "나두리", ".", "2"],
        ["", "4/1", "2098000401", "다세찌", ".", "2"],
    ],
    "일람표 with its columns swapped": [
        ["2학년 1 강의실"],
        ["반/번호", "", "성명", "평가\n(만점 20.00)"],
        ["2098000301", "3/1", "가하나", "18"],
        ["2098000302", "3/2", "나두리", "18"],
        ["2098000401", "4/1", "다세찌", "18"],
        ["응시생수", "", "", "3 명"],
        ["총점", "", "", "54"],
    ],
    "반/번호 that became dates": [
        ["학년", "반/번호", "성명"],
        ["2", "03월 01일", "가하나"],
        ["", "2099-03-02", "나두리"],
        ["2", "4/1", "다세찌"],
    ],
    "학년-반": [
        ["학년-반", "번호", "이름"],
        ["2-3", "1", "가하나"],
        ["", "2", "나두리"],
        ["2학년 4반", "1", "다세찌"],
    ],
    "사진명렬표": [
        ["", "", "", "2099.10.01."],
        ["", "교과별수강학생사진명렬표"],
        ["교과 : 인공지능 기초 2학년  2-1 반", "", "담당교사 : 한가상"],
        ["2학년 3반 1번  가하나", "", "2학년 3반 2번  나두리"],
        ["2학년 4반 1번  다세찌"],
        ["", "", "", "가상고등학교"],
    ],
    "numbers above names": [
        ["2학년 3반"],
        ["번호", "1", "2"],
        ["성명", "가하나", "나두리"],
        ["2학년 4반"],
        ["1번"],
        ["다세찌"],
    ],
    "one question of a form": [
        ["타임스탬프", "1. 학번과 이름을 쓰세요"],
        ["2099-03-02 09:00", "20301 가하나"],
        ["2099-03-02 09:01", "나두리(20302)"],
        ["2099-03-02 09:02", "2학년 4반 1번 다세찌"],
    ],
    "no header, and more than is needed": [
        ["1", "20301", "가하나", "여", PRIVATE[0], "인공지능학과"],
        ["2", "20302", "나두리", "남", PRIVATE[1], "2학기 전입"],
        ["3", "20401", "다세찌", "남", PRIVATE[3], "통계"],
    ],
}


def pairs(roster):
    return [(student.id, student.name) for student in roster.students]


def tabs(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_class_and_nothing_else(layout, format):
    roster = read_roster(FORMATS[format](LAYOUTS[layout]), "명단")
    assert pairs(roster) == THREE
    assert [one.section for one in roster.students] == ["2학년 3반", "2학년 3반", "2학년 4반"]
    assert {notice.code for notice in roster.notices} <= {"roster_no_header"}
    kept = msgspec.json.encode(roster.students).decode() + "".join(roster.notices)
    assert not any(secret in kept for secret in [*PRIVATE, "2098000301"])


@pytest.mark.parametrize("titles", [("2학년 3반", "2학년 4반"), ("2-3", "2-4")])
def test_a_tab_for_each_class_numbered_from_one(titles):
    three, four = (
        [["번호", "성명"], [1, "가하나"], [2, "나두리"]],
        [["번호", "성명"], [1, "다세찌"]],
    )
    book = tabs(**dict(zip(titles, (three, four), strict=True)))
    assert pairs(read_roster(saved(book), "명단.xlsx")) == THREE


def test_tabs_that_name_no_class_say_how_to():
    book = tabs(가=[["번호", "성명"], [1, "가하나"]], 나=[["번호", "성명"], [1, "다세찌"]])
    with pytest.raises(InputError, match="시트 이름에"):
        read_roster(saved(book), "명단.xlsx")


@pytest.mark.parametrize("title", ["규칙 기반 분류", "2학년 3반, 4반", "2학년 1~4반", "2099학년도"])
def test_a_title_that_names_no_one_class_changes_no_id(title):
    roster = read_roster(FORMATS["csv"]([[title], ["번호", "성명"], ["1", "가하나"]]), "명단")
    assert pairs(roster) == [("1", "가하나")]


@pytest.mark.parametrize(
    "note",
    ["전출", "전출(9/1)", "9월 1일자 전출", "자퇴", "수강 취소", "휴학", "군휴학", "가상고로 전출"],
)
def test_a_student_who_left_is_marked_and_named(note):
    roster = pasted_roster(
        f"학번,이름,비고\n1,가하나,{note}\n2,나두리,전출 예정\n3,유예,휴학 후 복학"
    )
    assert {one.id: one.left for one in roster.students} == {"1": True, "2": False, "3": False}
    assert "1 가하나" in roster.notices[0]


@pytest.mark.parametrize("note", ["가상고에서 전출", "납부 유예", "전입(가상고에서 전출)"])
def test_a_note_that_only_mentions_leaving_marks_nobody(note):
    assert not pasted_roster(f"학번,이름,비고\n1,가하나,{note}").students[0].left


def test_leavers_are_known_by_their_name_s_cell_a_title_or_a_tab():
    head = ["학번", "성명"]
    rows = [head, [1, "가하나"], [2, "나두리 전출"], [3, "(전출)다세찌"], [4, "결번"]]
    rows += [["전출생 명단"], head, [5, "라네찌"]]
    roster = read_roster(saved(tabs(명단=rows, 전출=[head, [6, "마다섯"]])), "명단.xlsx")
    assert [one.name for one in roster.students if not one.left] == ["가하나"]
    assert [one.name for one in roster.students[1:]] == ["나두리", "다세찌", "라네찌", "마다섯"]


@pytest.mark.parametrize(
    "four",
    [[["학번", "성명"], [20401, "다세찌"]], [["No", "성명"], [1, "다세찌"]], [[1, "다세찌"]]],
)
def test_each_class_s_tab_may_give_its_ids_in_its_own_way(four):
    three = [["번호", "성명", "이메일"], [1, "가하나"], [2, "나두리"]]
    book = tabs(**{"2-3": three, "2-4": four, "모둠": [["No", "이름"], [1, "나두리"]]})
    assert pairs(read_roster(saved(book), "명단.xlsx")) == THREE


def test_namesakes_on_two_tabs_without_ids_are_not_one_student():
    book = tabs(가=[["이름"], ["가하나"], ["나두리"]], 나=[["이름"], ["가하나"], ["다세찌"]])
    with pytest.raises(InputError, match="이름이 겹칩니다"):
        read_roster(saved(book), "명단.xlsx")


@pytest.mark.parametrize("line", ["{name}", "{id} {name}"])
@pytest.mark.parametrize("name", ["김학기", "이상", "김대학", "남궁성학"])
def test_a_name_may_hold_a_word_of_titles_or_departments(name, line):
    people = [*THREE, ("20402", name)]
    roster = pasted_roster("\n".join(line.format(id=id, name=name) for id, name in people))
    assert [one.name for one in roster.students] == [name for _, name in people]


def test_scores_and_remarks_under_no_heading_are_no_second_block():
    roster = pasted_roster("번호,성명\n1,가하나\n2,나두리,9,우수\n3,다세찌,9,우수\n4,라네찌,5,보통")
    assert len(roster.students) == 4


def test_sections_of_a_university():
    roster = pasted_roster("분반,학번,이름\n01,20990001,가하나\n02,20990002,나두리")
    assert [(one.id, one.section) for one in roster.students] == [
        ("20990001", "01분반"),
        ("20990002", "02분반"),
    ]


def test_people_named_again_for_readability_are_one_block():
    roster = pasted_roster("학번,이름,1차,학번,이름,2차\n1,가하나,3,1,가하나,4")
    assert pairs(roster) == [("1", "가하나")]


@pytest.mark.parametrize(
    "heading", ["", "학번 이름\n", "학번, 이름\n", "학번\t이름\n", "학번과 이름\n"]
)
@pytest.mark.parametrize(
    "line", ["{0} {1}", "{0},{1}", "{0}\t{1}", "{0}{1}", "{1} {0}", "{0}. {1}", "{0} {1} 통계학과"]
)
def test_typed_lines_need_not_agree_with_their_heading(heading, line):
    assert pairs(pasted_roster(heading + "\n".join(line.format(*one) for one in THREE))) == THREE


@pytest.mark.parametrize("gap", [" ", "\t", ","])
def test_the_heading_that_an_error_asks_for_settles_it(gap):
    lines = "\n\n20301 가하나\n3 2 나두리".replace(" ", gap)
    with pytest.raises(InputError, match="4번째 줄") as refusal:
        pasted_roster(lines)
    assert "'학년, 반, 번호, 이름'" in refusal.value.fix
    settled = pasted_roster(
        "학년, 반, 번호, 이름\n" + "2 3 1 가하나\n2 3 2 나두리".replace(" ", gap)
    )
    assert pairs(settled) == THREE[:2]


def test_a_row_whose_id_excel_has_rounded_is_refused():
    with pytest.raises(InputError, match="2번째 줄"):
        pasted_roster("20990001,학생01\n2.099E+07,학생02")
    assert pairs(pasted_roster("20990001,학생01")) == [("20990001", "학생01")]


def test_a_plain_list_of_names():
    roster = pasted_roster("우리 반 명단\n가하나\n나 두리\nNarae Lee")
    assert [one.id for one in roster.students] == ["가하나", "나 두리", "Narae Lee"]
    with pytest.raises(InputError, match="이름이 겹칩니다") as refusal:
        pasted_roster("가하나\n나두리\n가하나")
    assert refusal.value.line == 3


def test_a_name_without_a_number_among_labels_is_named():
    roster = read_roster(FORMATS["xlsx"]([["1번 가하나", "나두리", "3번 다세찌"]]), "사진")
    assert [one.name for one in roster.students] == ["가하나", "다세찌"]
    assert "나두리" in roster.notices[-1]


def test_a_resident_number_is_never_an_id_or_quoted():
    with pytest.raises(InputError, match="주민등록번호") as refusal:
        pasted_roster(f"학번,이름\n{PRIVATE[0]},가하나")
    roster = pasted_roster(f"학번,이름,주민등록번호\n1,가하나,\n,나두리,{PRIVATE[0]}")
    assert PRIVATE[0] not in f"{refusal.value}{roster.notices}"


def test_a_zipped_csv():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("설문.csv", FORMATS["csv"](LAYOUTS["one question of a form"]))
        archive.writestr("__MACOSX/._설문.csv", b"\0")
    assert pairs(read_roster(data.getvalue(), "설문.csv.zip")) == THREE
    with pytest.raises(InputError, match="손상"):
        read_roster(data.getvalue().replace(b"PK\x01\x02", b"PK\x01\x03"), "설문.csv.zip")


def test_a_coloured_empty_cell_far_away():
    book = tabs(명단=[["학번", "이름"], *THREE])
    book["명단"]["XFD1048576"].fill = openpyxl.styles.PatternFill("solid", fgColor="FFFF00")
    assert pairs(read_roster(saved(book), "명단.xlsx")) == THREE


WORDS = "학번 이름 번호 성명 반 학년 반/번호 3반 2학년 2-3 3/1 1 20301 가하나 전출 합계 (x) , \t \n \n ; :"


@seed(13)
@settings(max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from([*WORDS.split(" "), " ", "'", '"']), max_size=25))
def test_any_jumble_is_a_roster_or_a_clear_refusal(words):
    try:
        students = pasted_roster("".join(words)).students
    except InputError as error:
        assert error.fix
    else:
        assert len({one.id for one in students} - {""}) == len(students) > 0


def test_beside_an_id_a_name_may_be_of_any_length():
    people = [("20301", "솔"), ("20302", "알렉산드라가상노바")]
    assert pairs(pasted_roster("\n".join(map(" ".join, people)))) == people


def test_a_block_whose_headings_name_nobody_is_a_clear_refusal():
    with pytest.raises(InputError):
        pasted_roster("가하나,,\n성,학번,점수,학번,성\n20점,성,반,반\n3반,번호\n,20301\n,20301")


@pytest.mark.parametrize(
    "line", ["{2} {0} {1}", "{2}\t{0}\t{1}", "{0},{2},{1}", "{0},{1},{2}", "{2},{1},{0}"]
)
@pytest.mark.parametrize("departments", [("경영", "통계", "화학"), ("컴퓨터", "컴퓨터", "경영")])
def test_a_department_is_not_taken_for_the_name_wherever_it_stands(line, departments):
    rows = (line.format(*one, what) for one, what in zip(THREE, departments, strict=True))
    assert pairs(pasted_roster("\n".join(rows))) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "성명,,번호,성명\n가하나,,3,다세찌\n나두리,,4,라네찌",
        "번호,성명,,성명\n1,가하나,,다세찌\n2,나두리,,라네찌",
    ],
)
def test_blocks_with_unlike_columns_are_refused_and_not_half_read(text):
    with pytest.raises(InputError, match="나란한 표의 열이 서로 달라"):
        pasted_roster(text)


def test_a_guardian_s_name_in_the_same_table_is_no_second_block():
    roster = pasted_roster("번호,성명,관계,성명\n1,가하나,모,다세찌\n2,나두리,부,라네찌")
    assert pairs(roster) == [("1", "가하나"), ("2", "나두리")]
