from datetime import datetime

import pytest

from nekan.model.errors import InputError
from nekan.model.records import Problem
from nekan.tables.formats.dates import timestamps
from nekan.tables.formats.grids import read_grids
from nekan.tables.numbering import read_numbers, written_number
from nekan.tables.responses import read_responses
from tests.tables.builders import FORMATS, HEADER, RIGHT, delimited, small_class, xlsx

CLASS = small_class()
ROW = ["20990001", "김가온", *RIGHT]
ANSWERS = dict(zip(HEADER[2:], RIGHT, strict=True))


def read(rows, save=delimited):
    return read_responses(read_grids(save(rows), "답안"), CLASS)


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
def test_an_untidy_table_gives_the_clean_table_s_submission(save):
    rows = [
        ["1차 과제 답안"],
        [],
        ["2(1)", "비고", "문제 1-(2) 재현율", "성명", "1번 (1)", "ID", "1번 (1) [점수]"],
        ["0.75", "지각", "2/3", "김가온", "0.8", "20990001.0", "1 / 1"],
        ["", "결석", "", "이나래", "", "20990002"],
    ]
    found = read(rows, save)
    assert [record.id for record in found.records] == [read([HEADER, ROW]).records[0].id]
    assert found.records[0].answers == ANSWERS
    assert found.records[0].source == "답안 4행"
    assert found.notices == ["답안: 채점에 쓰지 않은 열: 비고"]


@pytest.mark.parametrize(
    "text",
    ["1(2)", "1-2", "1 - 2", "1.2", "1_2", "1번 (2)", "1번-2", "1번 2번", "문제 1-(2) 정밀도", "Q1-2",
     "１（２）", "1⑵", "1-②", "1. (2) F1 점수", "문항1(2) (2점)", "1–2", "1-2번", "1 2)"],
)  # fmt: skip
def test_spellings_of_a_number(text):
    assert written_number(text) == "1(2)"


@pytest.mark.parametrize("text", ["1반", "2학기", "1차 점수", "1(2) 점수", "Points - 1(2)", "2099"])
def test_headings_that_are_no_number(text):
    assert written_number(text) is None


@pytest.mark.parametrize(
    "dates",
    [
        [datetime(2027, 1, 1), datetime(2027, 1, 2)],
        [datetime(2027, 1, 1), datetime(2027, 2, 1)],
        ["01월 01일", "01월 02일"],
        ["1-Jan", "2-Jan"],
        ["1/1/2027", "1/2/2027"],
        ["2027. 1. 1", "2027. 1. 2"],
        [46388, 46389],
    ],
)
def test_headers_that_became_dates_are_restored_and_said_so(dates):
    found = read([["학번", "이름", *dates, "2"], ROW], xlsx)
    assert found.records[0].answers == ANSWERS
    assert "날짜" in found.notices[0] and "→ 1(2)" in found.notices[0]


def test_dates_that_fit_either_way_go_by_their_order_or_are_refused():
    printed = {"1(1)", "1(2)", "2(1)", "2(2)"}
    day_first = ["1-Jan", "1-Feb", "2-Jan", "2-Feb"]
    assert [*read_numbers(day_first, printed, "t").numbers.values()] == sorted(printed)
    with pytest.raises(InputError, match="날짜"):
        read_numbers(["2-Feb", "1-Feb", "2-Jan", "1-Jan"], printed, "t")


@pytest.mark.parametrize(
    ("cell", "likely"),
    [
        (datetime(2027, 4, 5), "4/5"),
        ("04월 05일", "4/5"),
        ("5-Apr", "4/5"),
        ("4/5/2027", "4/5"),
        ("2027-04-05 00:00:00", "4/5"),
        ("Aug-45", "8/45"),
        (datetime(1945, 8, 1), "8/45"),
        ("#VALUE!", ""),
    ],
)
def test_an_answer_that_excel_changed_is_doubted(cell, likely):
    doubts = read([HEADER, [*ROW[:2], cell, "4/5", "0.75"]], xlsx).records[0].doubts
    assert {number: doubt.likely for number, doubt in doubts.items()} == {"1(1)": likely}


def test_a_row_shifted_by_a_decimal_comma_is_doubted():
    data = "학번,1(1),1(2),2\n20990001,0,8,2/3,0.75\n20990002,0.8,2/3,0.75,\n".encode()
    shifted, clean = read_responses(read_grids(data, "t"), CLASS).records
    assert len(shifted.doubts) == 3 and not clean.doubts


def test_unknown_and_doubled_columns_are_named():
    found = read([[*HEADER, "1-1", "9(1)"], [*ROW, "0.7", "0.5"], [*ROW, "", ""]])
    problem, differing, agreeing = found.records
    assert isinstance(problem, Problem) and "9(1)" in problem.doubt.reason
    assert differing.answers["1(1)"] == "0.8 | 0.7" and [*differing.doubts] == ["1(1)"]
    assert agreeing.answers == ANSWERS and not agreeing.doubts
    assert "둘 이상입니다: 1(1)" in found.notices[0]


def test_answers_under_a_heading_that_is_no_number_are_not_passed_over():
    problem, _ = read([["학번", "이름", "1(1)", "재현율", "2"], ROW]).records
    assert "(재현율)" in problem.doubt.reason


def test_a_student_is_not_taken_for_a_row_of_totals():
    rows = [["이름", "학번", "1(1)"], ["평균", "7", "0.8"], ["", "", "3명"], ["평균", "", "0.5"]]
    assert [record.answers["1(1)"] for record in read(rows).records] == ["0.8", "3명"]


def test_a_header_on_two_rows():
    rows = [["학번", "이름", "1번", "", "2번"], ["", "", "(1)", "-2"], ROW]
    assert [record.answers for record in read(rows).records] == [ANSWERS]


def test_a_column_that_nobody_has_filled_is_not_yet_answered():
    rows = [HEADER, *([f"{id}", "", "0.8", "" if id else "1"] for id in range(5))]
    assert [record.untyped for record in read(rows).records[:2]] == [("2",), ("1(2)", "2")]


@pytest.mark.parametrize(
    "header",
    [["student", "number", "answer"], ["학번", "번호", "답"], ["번호", "문항 번호", "답안"]],
)
def test_a_long_table(header):
    rows = [header, ["7", "1-1", "0.8"], ["8", "2", "0.1"], ["7", "1(2)", "2/3"], ["", "2", "0.75"]]
    found = read([*rows, ["8", "2", "0.2"], ["8", "9", "0.3"]])
    problem, *submissions = found.records
    assert problem.source == "답안 7행" and problem.student == "8"
    assert [(s.who.id, s.answers) for s in submissions] == [
        ("7", ANSWERS),
        ("8", {"2": "0.1"}),
        ("8", {"2": "0.2"}),
    ]


def test_a_form_s_time_and_sheet_code():
    header = ["타임스탬프", "학습지 코드", *HEADER]
    found = read([header, ["2099/03/11 12:01:09 오전 GMT+9", "bx7 k2m", *ROW]]).records[0]
    assert (found.time, found.sheet) == ("2099-03-11T00:01:09", "BX7K2M")


def test_timestamps():
    texts = ["2099. 3. 10 오후 12:30:00", "3/10/2099 2:05 PM", "2099-03-10T09:00:00+09:00", "어제"]
    assert timestamps(texts) == [
        "2099-03-10T12:30:00", "2099-03-10T14:05:00", "2099-03-10T09:00:00", "",
    ]  # fmt: skip
    assert timestamps(["46388.375"]) == ["2027-01-01T09:00:00"]
    assert timestamps(["2/3/2099 9:00", "13/3/2099 9:00"])[0] == "2099-03-02T09:00:00"


@pytest.mark.parametrize(
    ("header", "cause"),
    [(["학번", "이름"], "찾지 못했습니다"), (["학번", "7(1)"], r"없는 문항 번호입니다: 7\(1\)")],
)
def test_refusals(header, cause):
    with pytest.raises(InputError, match=cause):
        read([header, ["1", "0.8"]])


def test_a_date_that_lost_its_format_goes_to_review_with_its_fraction():
    (record,) = read([HEADER, ["20990001", "김가온", "46117", "46117.5", "0.75"]]).records
    assert {number: doubt.likely for number, doubt in record.doubts.items()} == {"1(1)": "4/5"}


def test_where_large_numbers_are_asked_for_none_is_taken_for_a_date():
    spec = "questions:\n  - {kind: custom, steps: {cost: 45000 + 1117}, parts: {cost: 비용}}"
    grids = read_grids(delimited([["학번", "1"], ["20990001", "46117"]]), "답안")
    assert not read_responses(grids, small_class(spec)).records[0].doubts


def test_a_table_lower_down_is_read_by_its_own_header():
    lower = [["이름", "학번", "2", "1(2)", "1(1)"], ["이나래", "20990002", *reversed(RIGHT)]]
    absentees = [["학번", "이름", "사유"], ["20990008", "박똠솔", "병결"]]
    found = read([HEADER, ROW, [], *lower, *absentees])
    assert [(one.who.id, one.answers) for one in found.records] == [
        ("20990001", ANSWERS),
        ("20990002", ANSWERS),
    ]
    assert [(notice.code, "7행" in notice) for notice in found.notices] == [("sheet_skipped", True)]


def test_a_header_that_is_repeated_in_part_starts_no_new_table():
    found = read([HEADER, ROW, HEADER[:2], ["20990002", "이나래", *RIGHT]])
    assert [one.answers for one in found.records] == [ANSWERS, ANSWERS]
