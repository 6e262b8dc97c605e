import io
from fractions import Fraction

import pytest
from msgspec.structs import replace
from PIL import Image

from nekan.classroom.responses.decisions import item_of_mark
from nekan.classroom.responses.ledger import decisions
from nekan.classroom.verbs.regrade import revise
from nekan.classroom.verbs.review import decide
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.marks import Decision
from nekan.model.records import Doubt, Problem, Submission
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    filled,
    graded,
    hand_in,
    pass_review,
    review_of,
    scores,
    send_by_form,
    show_feedback,
    stored,
)  # fmt: skip
from tests.tables.builders import RIGHT, SPEC, opened, spec

ITEMS, MARKS = "확인할 것", "모든 답"


@pytest.fixture
def store(tmp_path):
    """One student, whose 1(1) Excel turned into a date."""
    store = stored(tmp_path)
    hand_in(store, [GAON, "", "04월 05일", *RIGHT[1:]])
    return store


def settle(store, cells, title=ITEMS, line=2):
    review = filled(review_of(store), title, line, cells)
    pass_review(store, review)
    return review


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        ({"결정": "추정대로"}, 5),
        ({"결정": "정답", "메모": "=확인함"}, 5),
        ({"결정": "X"}, 3),
        ({"결정": "무응답"}, 3),
        ({"결정": "0.5점"}, Fraction(7, 2)),
        ({"고쳐 읽을 답": "80%"}, 5),
        ({"고쳐 읽을 답": 0.1}, 3),
        ({"줄 점수": 0}, 3),
        ({"줄 점수": 1.5}, Fraction(9, 2)),
    ],
)
def test_a_decision_settles_an_answer_and_can_be_withdrawn(store, cells, score):
    settle(store, cells)
    assert scores(store) == {GAON: score}
    assert not graded(store).review
    assert not pass_review(store, review_of(store)).records
    settle(store, dict.fromkeys(["결정", "고쳐 읽을 답", "줄 점수"]))
    assert scores(store) == {GAON: None}


@pytest.mark.parametrize(
    "cells",
    [
        {"결정": "글쎄"},
        {"결정": 1},
        {"줄 점수": 3},
        {"줄 점수": "1/2"},
        {"고쳐 읽을 답": "어쩌면"},
        {"결정": "정답", "줄 점수": 1},
        {"메모": "나중에"},
    ],
)
def test_a_decision_that_is_not_understood_is_refused_by_row(store, cells):
    review = filled(filled(review_of(store), ITEMS, 2, cells), MARKS, 3, {"결정": "오답"})
    with pytest.raises(InputError, match=rf"{ITEMS}\] 2행"):
        pass_review(store, review)
    assert not decisions(store.records())


def test_two_rows_that_disagree_are_refused(store):
    review = filled(review_of(store), ITEMS, 2, {"결정": "정답"})
    with pytest.raises(InputError, match="결정과 다릅니다"):
        pass_review(store, filled(review, MARKS, 2, {"결정": "오답"}))


def test_an_old_review_does_not_undo_a_newer_decision(store):
    untouched = review_of(store)
    old = settle(store, {"결정": "정답"})
    settle(store, {"결정": "오답"})
    assert "이미 읽은" in pass_review(store, old).notices[0]
    pass_review(store, untouched)
    assert scores(store) == {GAON: 3}
    pass_review(store, filled(old, ITEMS, 2, {"결정": "1점"}))
    assert scores(store) == {GAON: 4}


def test_a_decision_is_about_the_answer_that_the_teacher_saw(store):
    item, review = graded(store).review[0], filled(review_of(store), ITEMS, 2, {"결정": "정답"})
    hand_in(store, [GAON, "", "0.1", *RIGHT[1:]])
    assert "답이 바뀌어" in pass_review(store, review).notices[0]
    with pytest.raises(InputError, match="답이 바뀌었습니다"):
        decide(store, item, Decision("정답"))
    assert scores(store) == {GAON: 3}


def test_any_mark_can_be_overridden_and_that_survives_a_new_spec(store):
    settle(store, {"결정": "정답"})
    settle(store, {"줄 점수": 1}, MARKS, 3)
    settle(store, {"학번": int(GAON), "문항": "2번", "결정": "오답"}, MARKS, 9)
    assert scores(store) == {GAON: 3}
    revise(store, spec(SPEC.replace("points: 2", "points: 4")))
    assert scores(store) == {GAON: 6}
    (result,) = graded(store).results
    decide(store, item_of_mark(result, result.marks[2]), Decision())
    assert scores(store) == {GAON: 7}


def test_another_class_s_review_is_refused(store):
    review = filled(review_of(store), ITEMS, 2, {"결정": "정답"})
    store.save(replace(store.load(), id="OTHER"))
    with pytest.raises(InputError, match="다른 학급"):
        pass_review(store, review)


def test_an_unknown_student_is_assigned_ignored_and_reopened(tmp_path):
    store = stored(tmp_path)
    hand_in(store, ["99", "이나래", *RIGHT])
    with pytest.raises(InputError, match="찾지 못했습니다"):
        settle(store, {"결정": "12345"})
    for word, expected in [("추정대로", {NARAE: 5}), (2990003, {"02990003": 5}), ("무시", {})]:
        settle(store, {"결정": word})
        assert (scores(store), graded(store).review) == (expected, ())
    settle(store, {"결정": None})
    assert len(graded(store).review) == 1


def test_an_attempt_is_chosen(tmp_path):
    store = stored(tmp_path)
    hand_in(store, [GAON, "", *RIGHT], [GAON, "", "0.1", "", ""])
    with pytest.raises(InputError, match="2차까지"):
        settle(store, {"결정": 3})
    settle(store, {"결정": "1차"})
    assert (scores(store), graded(store).review) == ({GAON: 5}, ())
    settle(store, {"결정": "취소"})
    assert scores(store) == {GAON: 3}


@pytest.mark.parametrize(("word", "score"), [("인정", 5), ("거절", 3)])
def test_a_late_change_is_settled_once(tmp_path, word, score):
    store = stored(tmp_path)
    send_by_form(store, "9:00", [GAON, "", "0.1", *RIGHT[1:]])
    show_feedback(store)
    send_by_form(store, "10:00", [GAON, "", *RIGHT])
    settle(store, {"결정": word})
    show_feedback(store)
    send_by_form(store, "11:00", [GAON, "김가온", *RIGHT])
    assert scores(store) == {GAON: score}


def test_doubts_and_problems_show_their_pictures(tmp_path):
    store, picture = stored(tmp_path), io.BytesIO()
    Image.new("L", (900, 200)).save(picture, "PNG")
    doubt = Doubt("흐릿합니다.", "0.8", picture.getvalue())
    store.append(
        [
            Submission(
                "a", Student(GAON), {"1(2)": "", "2": "0.75"}, "스캔 1쪽", doubts={"1(1)": doubt}
            ),
            Problem("b", "스캔 2쪽", doubt, GAON),
        ]
    )
    assert len(opened(review_of(store))[ITEMS]._images) == 2
    settle(store, {"결정": "추정대로"}, line=3)
    assert scores(store) == {GAON: None}
    settle(store, {"결정": "확인"})
    assert scores(store) == {GAON: 3}


def test_a_new_spec_says_whose_score_changed_and_why(tmp_path):
    store = stored(tmp_path)
    hand_in(store, [GAON, "", "0.78", *RIGHT[1:]], [NARAE, "", *RIGHT])
    wider = SPEC.replace("points: 2", "points: 2\n    tolerance: {absolute: 0.03}")
    revision = revise(store, spec(wider))
    assert [str(change) for change in revision.changes] == [
        f"{GAON} 김가온: 3/5 → 5/5 (1(1) 허용 오차 변경으로 오답 → 정답)"
    ]
    revision = revise(store, spec(wider.replace("0.03", "0.14") + "    void: true\n"))
    assert [change.after for change in revision.changes] == [(4, 4), (4, 4)]
    assert any("1(1)" in warning and "재현율" in warning for warning in revision.warnings)
