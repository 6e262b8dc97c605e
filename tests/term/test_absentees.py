"""결시, 인정점 and make-ups."""

from datetime import UTC, datetime, timedelta

import pytest

import nekan
from nekan.classroom.verbs.absence import record_absence, withdraw_absence
from nekan.classroom.verbs.course.showing import show_marks
from nekan.classroom.verbs.deliver import change_delivery, standing_of, submit
from nekan.classroom.verbs.export import export_bank
from nekan.classroom.verbs.make_up import cancel_make_up, make_up
from nekan.classroom.verbs.review import decide, grading_of, mark_items
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import Decision
from nekan.model.solutions import solution_fingerprint
from nekan.tables.answers import answers_xlsx
from nekan.tables.formats.grids import read_grids
from tests.classroom.grading_builders import scores
from tests.term.builders import DAON, GAON, NARAE, RATES, answers, hand_in, issued

NOW = datetime(2099, 3, 2, 9, tzinfo=UTC)
HOUR = timedelta(hours=1)


@pytest.fixture
def store(tmp_path):
    return issued(tmp_path / "class")


def seat(store, student):
    return store.load().seat_by_id[student.id]


@pytest.mark.parametrize(("typed", "score"), [("", None), ("0", 0), ("3점", 3), ("50%", 2)])
def test_an_absentee_has_only_the_score_that_the_teacher_gave(store, typed, score):
    record_absence(store, [DAON.id], "병결", typed)
    absent = grading_of(store).absent[DAON.id]
    assert (absent.reason, absent.score, absent.max_score) == ("병결", score, 4)
    withdraw_absence(store, [DAON.name])
    assert grading_of(store).absent == {}


@pytest.mark.parametrize(
    ("ids", "reason", "points"),
    [
        ([DAON.id], " ", ""), ([DAON.id], "병결", "5"), ([DAON.id], "병결", "-1"),
        ([DAON.id], "병결", "101%"), ([DAON.id, "99999"], "병결", ""), ([""], "병결", ""),
        ([DAON.id, GAON.id], "병결", "0"),
    ],
)  # fmt: skip
def test_a_refused_absence_records_nothing(store, ids, reason, points):
    hand_in(store, {GAON: answers(store, GAON)})
    before = store.records()
    with pytest.raises(InputError):
        record_absence(store, ids, reason, points)
    assert store.records() == before


@pytest.mark.parametrize(
    "cells", [["결시", "", "", ""], ["병결(독감)"] * 4, ["-", "무단 결석", "-", "-"]]
)
def test_a_row_that_says_only_absent_is_an_absence(store, cells):
    rows = {GAON: answers(store, GAON) | {"1(1)": "결시"}}
    hand_in(store, rows | {DAON: dict(zip(rows[GAON], cells, strict=True))})
    assert (scores(store), [*grading_of(store).absent]) == ({GAON.id: None}, [DAON.id])
    record_absence(store, [DAON.id], "병결", "3")
    assert grading_of(store).absent[DAON.id].score == 3


def test_a_makeup_stays_out_of_an_lms_bank(store):
    before = export_bank(store.load(), "moodle").data
    make_up(store, [DAON.id, GAON.id])
    cancel_make_up(store, [GAON.id])
    assert export_bank(store.load(), "moodle").data == before


def test_answers_that_come_later_count_instead_of_the_absence(store):
    record_absence(store, [DAON.id], "무단", "0")
    hand_in(store, {DAON: answers(store, DAON)})
    grading = grading_of(store)
    assert (scores(store), grading.absent) == ({DAON.id: 4}, {})
    assert "absence_lapsed" in [notice.code for notice in grading.notices]


@pytest.mark.parametrize("forms", [0, 2])
def test_a_makeup_has_fresh_numbers_even_for_a_fixed_question(tmp_path, forms):
    fixed = RATES | {"id": "fixed", "points": 2, "given": {"tp": 30, "fp": 10, "fn": 20, "tn": 40}}
    store = issued(tmp_path / "class", questions=[RATES, fixed], forms=forms)
    before = store.load()
    make_up(store, [DAON.id])
    after = store.load()
    sheet = after.sheet_of(seat(store, DAON))
    out = {solution_fingerprint(variant) for old in before.sheets for variant in old.variants}
    assert out.isdisjoint(map(solution_fingerprint, sheet.variants))
    assert (after.seats[:2], after.sheets[:-1]) == (before.seats[:2], before.sheets)
    assert grading_of(store).making_up == (DAON.id,)
    make_up(store, [DAON.id])
    assert store.load() == after
    hand_in(store, {DAON: answers(store, DAON)})
    assert (scores(store), grading_of(store).making_up) == ({DAON.id: 12}, ())


def test_earlier_answers_are_never_marked_against_the_makeup(store):
    rows = {GAON: answers(store, GAON, wrong=["recall"])}
    hand_in(store, rows)
    make_up(store, [GAON.id])
    # The table is read again, with the old row still in it.
    hand_in(store, rows | {NARAE: answers(store, NARAE)})
    old = grading_of(store).results[0]
    assert (old.score, old.pending) == (3, True)
    cancel_make_up(store, [GAON.id])
    assert scores(store) == {GAON.id: 3, NARAE.id: 4}


def test_a_decision_on_the_old_sheet_does_not_reach_the_makeup(store):
    hand_in(store, {GAON: answers(store, GAON, wrong=["accuracy"])})
    grading = grading_of(store)
    decide(store, mark_items(grading, grading.results[0])["1(1)"], Decision("정답"))
    make_up(store, [GAON.id])
    hand_in(store, {GAON: answers(store, GAON, wrong=["accuracy"])}, "추가 시험.csv")
    assert scores(store) == {GAON.id: 3}
    with pytest.raises(InputError, match="취소할 수 없습니다"):
        cancel_make_up(store, [GAON.id])


def test_old_answers_typed_after_the_makeup_are_held_until_it_is_cancelled(store):
    old = answers(store, GAON)
    make_up(store, [GAON.id])
    hand_in(store, {GAON: old})
    assert scores(store) == {GAON.id: None}
    cancel_make_up(store, [GAON.id])
    assert grading_of(store).results[0].score == 4


def test_the_later_of_a_makeup_and_a_credit_holds(store):
    record_absence(store, [DAON.id], "병결", "2")
    make_up(store, [DAON.id])
    assert grading_of(store).absent[DAON.id].score is None
    record_absence(store, [DAON.id], "추가 시험도 병결", "3")
    grading = grading_of(store)
    assert (grading.absent[DAON.id].score, grading.making_up) == (3, ())


def test_a_makeup_opens_the_link_again_until_its_own_deadline(store):
    submit(store, seat(store, GAON), answers(store, GAON, wrong=["recall"]), NOW)
    change_delivery(store, released=True)
    assert show_marks(store, seat(store, GAON), NOW).result.score == 3
    make_up(store, [GAON.id], NOW + HOUR)
    assert standing_of(store.records(), GAON, NOW + 2 * HOUR).closure == "late"
    assert show_marks(store, seat(store, GAON), NOW + 2 * HOUR) is None
    make_up(store, [GAON.id], NOW + 3 * HOUR)
    assert submit(store, seat(store, GAON), answers(store, GAON), NOW + 2 * HOUR)
    assert show_marks(store, seat(store, GAON), NOW + 2 * HOUR) is None
    assert show_marks(store, seat(store, GAON), NOW + 4 * HOUR).result.score == 4


def test_a_solution_is_withheld_while_a_makeup_shares_it(tmp_path):
    essay = {"kind": "written", "prompt": "정밀도란?", "solution": "양성 예측 중 맞힌 비율"}
    store = issued(tmp_path / "class", questions=[RATES, essay])
    submit(store, seat(store, GAON), answers(store, GAON), NOW)
    change_delivery(store, released=True)
    assert "makeup_not_fresh" in [notice.code for notice in make_up(store, [DAON.id])]
    assert show_marks(store, seat(store, GAON), NOW).withheld == {2}


def test_a_makeup_is_printed_and_marked_in_the_same_folder(store):
    nekan.generate(store.folder, formats=["html"])
    nekan.absent(store.folder, DAON.id, "병결", formats=["html"])
    nekan.generate(store.folder, makeup=DAON.id)
    assert seat(store, DAON).sheet in (store.folder / "students/20303.html").read_text("utf-8")
    with pytest.raises(InputError):
        nekan.generate("basic", store.folder.parent / "new", makeup=DAON.id)


def test_a_table_with_sheet_codes_gets_a_row_for_the_makeup(tmp_path):
    store = issued(tmp_path, [GAON, Student("S001", unnamed=True)])
    before = answers_xlsx(store.load())
    make_up(store, [GAON.id])
    (grid,) = read_grids(answers_xlsx(store.load(), before), "answers.xlsx")
    assert [row.cells[2] for row in grid.rows if GAON.id in row.cells] == [seat(store, GAON).sheet]
