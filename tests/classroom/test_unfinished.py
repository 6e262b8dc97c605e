"""What is not finished is not final."""

from datetime import UTC, datetime

import pytest

from nekan.classroom.responses.decisions import item_of_mark
from nekan.classroom.verbs.deliver import standing_of, uncounted
from nekan.classroom.verbs.regrade import revise
from nekan.classroom.verbs.review import confirm_blanks, decide
from nekan.classroom.verbs.undo import undo_import
from nekan.model.marks import Decision
from nekan.tables.scores import marks_csv
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    decide_on,
    filled,
    graded,
    hand_in,
    kinds,
    pass_review,
    review_of,
    scores,
    send_by_form,
    send_by_link,
    show_feedback,
    stored,
)
from tests.tables.builders import HEADER, RIGHT, SPEC, STUDENTS, small_class, spec

IDS = [student.id for student in STUDENTS]
ESSAY = (
    SPEC + "  - {id: why, kind: written, prompt: 까닭을 쓰시오., solution: 모범 답안, points: 10}\n"
)
WRONG = ["0.1", *RIGHT[1:]]


@pytest.fixture
def store(tmp_path):
    return stored(tmp_path)


@pytest.fixture
def essay(tmp_path):
    return stored(tmp_path, small_class(ESSAY))


def with_essay(store, *rows):
    hand_in(store, *rows, header=[*HEADER, "3"])


@pytest.mark.parametrize(
    "partial", [["0.8", "", ""], ["0.8", "2/3", ""], ["", "", "0.75"], ["0.8", "", "0.75"]]
)
def test_scores_wait_until_the_typing_is_finished(store, partial):
    hand_in(store, *([id, "", *(RIGHT if id in IDS[:2] else partial)] for id in IDS))
    assert scores(store) == dict.fromkeys(IDS) | {GAON: 5, NARAE: 5}
    assert kinds(store) == ["blanks"]
    assert b",blank,0," not in marks_csv(graded(store))
    show_feedback(store)
    hand_in(store, *([id, "", *RIGHT] for id in IDS))
    assert (scores(store), kinds(store)) == (dict.fromkeys(IDS, 5), [])


def test_a_blank_among_typed_answers_or_a_dash_is_final(store):
    hand_in(store, [GAON, "", "", "2/3", "0.75"], [NARAE, "", "0.8", "-", "-"])
    assert scores(store) == {GAON: 3, NARAE: 2}


def test_one_confirmation_covers_what_the_teacher_saw_and_no_more(store):
    rows = [[GAON, "", "0.8", "", ""], [NARAE, "", "0.8", "2/3", ""]]
    hand_in(store, *rows)
    pass_review(store, filled(review_of(store), "확인할 것", 2, {"결정": "확인"}))
    assert scores(store) == {GAON: 2, NARAE: 4}
    assert not any(result.awaited for result in graded(store).results)
    hand_in(store, [GAON, "", *RIGHT], rows[1], [IDS[2], "", "0.8", "", ""])
    assert scores(store) == {GAON: 5, NARAE: 4, IDS[2]: None}
    pass_review(store, filled(review_of(store), "확인할 것", 3, {"결정": None}))
    assert scores(store)[NARAE] is None


@pytest.mark.parametrize("way", ["row cleared", "table undone", "typing goes on", "undone itself"])
def test_a_confirmation_does_not_outlive_what_it_was_about(store, way):
    other = [NARAE, "", *RIGHT]
    hand_in(store, [GAON, "", "0.8", "", ""], other)
    confirm_blanks(store)
    if way == "row cleared":
        hand_in(store, other)
    elif way != "typing goes on":
        undo_import(store, 1 if way == "table undone" else 2)
    hand_in(store, [GAON, "", "0.1", "2/3" if way == "typing goes on" else "", ""], other)
    assert scores(store)[GAON] is None


def test_a_row_of_which_only_the_end_is_typed_waits(store):
    hand_in(store, *([id, "", *(["", "", "0.75"] if id == NARAE else RIGHT)] for id in IDS))
    assert scores(store) == dict.fromkeys(IDS, 5) | {NARAE: None}


def test_points_for_an_essay_leave_the_other_answers_to_the_link(essay):
    with_essay(essay, [GAON, "", "", "", "", "7"])
    for answers in (WRONG, RIGHT):
        send_by_link(essay, GAON, [*answers, ""])
    assert scores(essay) == {GAON: 12}


def test_a_number_without_a_column_waits_unless_it_is_void(store):
    hand_in(store, [GAON, *RIGHT[:2]], header=["학번", "1(1)", "1(2)"])
    assert scores(store) == {GAON: None}
    revise(store, spec(SPEC + "    void: true\n"))
    assert (scores(store), kinds(store)) == ({GAON: 4}, [])


def test_a_student_s_own_blanks_are_final(store):
    send_by_form(store, "9:00", [GAON, "", "0.8", "", ""])
    send_by_link(store, NARAE, ["0.8", "", ""])
    assert scores(store) == {GAON: 2, NARAE: 2}


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("7", 12),
        ("7.5점", 12.5),
        ("0", 5),
        ("-", 5),
        ("", None),
        ("11", None),
        ("-1", None),
        ("잘 씀", None),
    ],
)
def test_an_essay_s_points_are_typed_in_its_column(essay, typed, score):
    with_essay(
        essay, [GAON, "", *RIGHT, typed], [NARAE, "", *RIGHT, "10"], [IDS[2], "", *RIGHT, "1"]
    )
    assert scores(essay) == {GAON: score, NARAE: 15, IDS[2]: 6}
    assert len(kinds(essay)) == (score is None)


def test_points_do_not_finish_a_row_that_stops_early(essay):
    with_essay(essay, [GAON, "", "0.8", "", "", "7"], [NARAE, "", *RIGHT, "7"])
    assert scores(essay) == {GAON: None, NARAE: 12}
    confirm_blanks(essay)
    assert scores(essay)[GAON] == 9


def test_the_latest_points_count_wherever_they_were_given(essay):
    send_by_link(essay, GAON, [*RIGHT, "내 생각"])
    with_essay(essay, [GAON, "", "", "", "", "7"])
    (result,) = graded(essay).results
    assert (result.score, result.pending, result.marks[3].typed) == (12, False, "내 생각")
    decide(essay, item_of_mark(result, result.marks[3]), Decision(points="4"))
    with_essay(essay, [GAON, "", "", "", "", "7"], [NARAE, "", *RIGHT, "1"])
    assert scores(essay)[GAON] == 9
    with_essay(essay, [GAON, "", "", "", "", "8"], [NARAE, "", *RIGHT, "1"])
    assert scores(essay)[GAON] == 13
    send_by_link(essay, GAON, [*RIGHT, "고친 생각"])
    assert scores(essay)[GAON] is None


@pytest.mark.parametrize("paper_first", [True, False])
@pytest.mark.parametrize("paper", [WRONG, ["", *RIGHT[1:]]])
@pytest.mark.parametrize(("word", "score"), [("인정", 5), ("거절", 3)])
def test_where_paper_and_link_differ_the_teacher_decides(store, paper_first, paper, word, score):
    steps = [
        lambda: hand_in(store, [GAON, "", *paper], [NARAE, "", *RIGHT]),
        lambda: send_by_link(store, GAON, RIGHT),
    ]
    for step in steps if paper_first else reversed(steps):
        step()
    assert (scores(store)[GAON], kinds(store)) == (None, ["paper_change"])
    assert uncounted(store.load(), store.records(), GAON) == (["1(1)"], [])
    decide_on(store, "paper_change", word)
    assert scores(store)[GAON] == score


def test_a_link_cannot_fill_in_the_end_of_a_paper_unseen(store):
    hand_in(store, [GAON, "", "0.8", "2/3", ""])
    send_by_link(store, GAON, ["0.8", "2/3", ""])
    assert (scores(store), kinds(store)) == ({GAON: None}, ["blanks"])
    send_by_link(store, GAON, RIGHT)
    hand_in(store, [GAON, "", "0.8", "2/3", ""], [NARAE, "", *RIGHT])
    assert (scores(store)[GAON], kinds(store)) == (None, ["paper_change"])


def test_paper_and_link_that_agree_need_no_decision(store):
    hand_in(store, [GAON, "", *WRONG])
    send_by_link(store, GAON, ["80%", "", "0.75"])
    hand_in(store, [GAON, "", *RIGHT])
    assert (scores(store), kinds(store)) == ({GAON: 5}, [])


def test_an_attempt_after_the_teacher_s_choice_goes_back_to_them(store):
    send_by_link(store, GAON, WRONG)
    assert send_by_link(store, GAON, ["0.1", "0.1", "0.75"])
    pass_review(store, filled(review_of(store), "확인할 것", 2, {"결정": "1차"}))
    assert scores(store) == {GAON: 3}
    student = store.load().seat_by_id[GAON].student
    assert standing_of(store.records(), student, datetime.now(UTC)).is_chosen
    send_by_link(store, GAON, RIGHT)
    (item,) = graded(store).review
    assert (scores(store), item.kind, item.optional) == ({GAON: None}, "repeat", False)
    assert uncounted(store.load(), store.records(), GAON) == (["1(1)"], [])
    pass_review(store, filled(review_of(store), "확인할 것", 2, {"결정": "1차"}))
    assert scores(store) == {GAON: 3}
    assert uncounted(store.load(), store.records(), GAON) == ([], ["1(1)"])
