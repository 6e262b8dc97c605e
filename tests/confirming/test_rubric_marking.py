"""Marking by a rubric, and changing it afterwards."""

import json
from fractions import Fraction

import pytest

from nekan.classroom.roster.issuing import admit
from nekan.classroom.verbs.confirm import Confirming
from nekan.classroom.verbs.regrade import revise
from nekan.classroom.verbs.rubric import RubricEdit, TypedCriterion, change_rubric, rubric_stamp
from nekan.model.classes import Student
from nekan.model.errors import InputError
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    filled,
    graded,
    pass_review,
    review_of,
    send_by_link,
)
from tests.confirming.papers import assess, class_of, mark_of, result_of, scan
from tests.tables.builders import spec

FIRST, SECOND, THIRD = "불균형을 지적함", "예를 듦", "대안을 제시함"
RUBRIC = {FIRST: 2, SECOND: 1, THIRD: 1}


def text(rubric, top=(), **own):
    essay = {"id": "essay", "kind": "written", "prompt": "쓰시오.", **own}
    if rubric is not None:
        essay["rubric"] = [{"text": words, "points": points} for words, points in rubric.items()]
    other = {"id": "rates", "kind": "rates", "ask": ["recall"]}
    return json.dumps({**dict(top), "questions": [essay, other]})


def scheme_of(store, sheet=0):
    return store.load().sheets[sheet].variants[0].scheme


def ids(store, *texts):
    return tuple(one.id for one in scheme_of(store).rubric_for("answer") if one.text in texts)


def edit(store, *rows, worth=""):
    """Each row is (the words of the criterion that it was, its words, its points)."""
    criteria = tuple(TypedCriterion(now, points, *ids(store, was)) for was, now, points in rows)
    seen = rubric_stamp(scheme_of(store), "answer")
    return RubricEdit("essay", "answer", seen, criteria, worth)


def earned(store):
    return [mark_of(store, who, "1").points for who in (GAON, NARAE)]


def handed_in(folder, spec_text):
    store = class_of(folder, 2, spec_text)
    scan(store, GAON, {"1": ("", "written", 0)})
    send_by_link(store, NARAE, ["양성이 드물면 쓸모없다.", ""])
    return store


@pytest.fixture
def store(tmp_path):
    store = handed_in(tmp_path, text(RUBRIC))
    assess(store, GAON, "1", criteria=ids(store, FIRST, THIRD))
    assess(store, NARAE, "1", criteria=ids(store, SECOND))
    return store


def test_paper_and_the_web_are_marked_together(store):
    [part] = Confirming(store).parts()
    assert [bool(one.writing) for one in part.answers] == [True, False]
    assert earned(store) == [3, 1]
    assess(store, NARAE, "1", criteria=())
    assert earned(store) == [3, 0]


@pytest.mark.parametrize(
    ("later", "points"),
    [
        ({FIRST: 5, SECOND: 1, THIRD: 1}, [6, 1]),
        ({THIRD: 1, SECOND: 3, FIRST: 2}, [3, 3]),
        ({SECOND: 1, THIRD: 1}, [1, 1]),
        ({"새 기준": 9, **RUBRIC}, [3, 1]),
        ({FIRST: 2, "구체적인 사례가 있음": 0.5, THIRD: 1}, [3, 0.5]),
        ({"다른 대안을 제시함": 4, "부류의 불균형을 지적함": 2}, [6, 0]),
        (None, [None, None]),
    ],
)
def test_a_later_spec_changes_everyone_who_has_the_criterion(store, later, points):
    revise(store, spec(text(later)))
    assert earned(store) == points
    store.save(admit(store.load(), [Student("9")]))
    assert scheme_of(store, -1) == scheme_of(store)
    revise(store, spec(text(RUBRIC)))
    assert earned(store) == [3, 1]


def test_a_change_on_the_screen_follows_ids_and_never_likeness(store):
    stale = edit(store, (FIRST, FIRST, "1"))
    change_rubric(store, edit(store, (THIRD, "더 나은 지표", "2.5"), ("", "예를 둘 듦", "1")))
    assert earned(store) == [Fraction(5, 2), 0]
    assert mark_of(store, GAON, "1").max_points == Fraction(7, 2)
    with pytest.raises(InputError, match="그사이에"):
        change_rubric(store, stale)
    rows = ("더 나은 지표", "더 나은 지표", "2.5"), ("", FIRST, "2")
    change_rubric(store, edit(store, *rows, worth="4"))
    assert earned(store) == [4, 0]


def test_a_rubric_made_while_marking_outlasts_a_spec_that_never_had_it(tmp_path):
    store = handed_in(tmp_path, text(None, points=5))
    change_rubric(store, edit(store, ("", FIRST, "3"), ("", SECOND, "2"), worth="5"))
    assess(store, GAON, "1", criteria=ids(store, FIRST))
    revise(store, spec(text(None, {"tolerance": {"absolute": 0.02}}, points=5)))
    assert earned(store) == [3, None]
    change_rubric(store, edit(store))
    assert earned(store) == [None, None]


def test_an_exam_keeps_its_total(tmp_path):
    store = handed_in(tmp_path, text(RUBRIC, {"total": 10}))
    assess(store, GAON, "1", criteria=ids(store, FIRST))
    rows = (FIRST, FIRST, "5"), (SECOND, SECOND, "1")
    with pytest.raises(InputError, match="8점으로"):
        change_rubric(store, edit(store, *rows))
    change_rubric(store, edit(store, *rows, worth="8"))
    assert (earned(store)[0], result_of(store, GAON).max_score) == (5, 10)


@pytest.mark.parametrize(
    ("row", "words"),
    [(("", " ", "1"), "비어"), (("", "가", "둘"), "수로"), (("", FIRST, "1"), "두 번")],
)
def test_a_slip_in_a_rubric_changes_nothing(store, row, words):
    before = store.load()
    with pytest.raises(InputError, match=words):
        change_rubric(store, edit(store, (FIRST, FIRST, "2"), row))
    assert store.load() == before


def test_numbers_in_a_workbook_mean_the_rubric_that_it_listed(tmp_path):
    store = handed_in(tmp_path, text(RUBRIC))
    assert f"1. {FIRST} (2점)" in graded(store).review[-1].reason
    review = filled(review_of(store), "확인할 것", 3, {"결정": "기준 1"})
    revise(store, spec(text(dict(reversed(RUBRIC.items())))))
    pass_review(store, review)
    assert mark_of(store, NARAE, "1").met == ids(store, FIRST)
