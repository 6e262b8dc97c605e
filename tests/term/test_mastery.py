"""The two rules, on histories and on real marks."""

import pytest

from nekan.classroom.term.summarise import summarise
from nekan.model.term.mastery import habit, mastery
from nekan.model.term.summaries import Answered, Chances
from tests.term.builders import GAON, RATES, answers, hand_in, issued


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ([(2, 2)], "too_little_evidence"),
        ([(1, 0), (1, 0)], "too_little_evidence"),
        ([(5, 3)], "mastered"),
        ([(1, 0), (1, 0), (1, 1), (1, 1)], "mastered"),
        ([(1, 1), (1, 1), (1, 0), (1, 0)], "not_yet"),
    ],
)
def test_recent_work_weighs_more(history, level):
    assert mastery([Answered(*pair) for pair in history]).level == level


@pytest.mark.parametrize(
    ("history", "state"),
    [
        ([(0, 3)], None),
        ([(1, 0)], "too_little_evidence"),
        ([(2, 0), (0, 1)], "too_little_evidence"),
        ([(2, 0), (0, 1), (0, 1)], "got_over"),
        ([(1, 0), (0, 5), (1, 4)], "persists"),
    ],
)
def test_a_mistake_is_over_only_after_later_right_answers(history, state):
    found = habit([Chances(*pair) for pair in history])
    assert (found and found.state) == state


def summarised(store):
    return summarise("", store.load(), store.records()).works[0]


def test_marks_become_concepts_and_families(tmp_path):
    store = issued(tmp_path)
    hand_in(store, {GAON: answers(store, GAON, swaps=True)})
    work = summarised(store)
    earned = {concept: one.earned for concept, one in work.concepts.items()}
    assert earned == {"accuracy": 1, "precision": 0, "recall": 0, "specificity": 1}
    assert {f: one.made for f, one in work.families.items() if one.made} == {
        "precision-for-recall": 2
    }


def test_void_credited_and_unread_answers_are_no_evidence(tmp_path):
    questions = [RATES | {"full_credit": ["accuracy"]}, RATES | {"id": "void", "void": True}]
    store = issued(tmp_path, questions=questions)
    hand_in(store, {GAON: answers(store, GAON) | {"1(2)": "0.4 또는 0.6"}})
    work = summarised(store)
    assert (work.status, work.score) == ("pending", None)
    assert work.concepts == {"recall": Answered(1, 1), "specificity": Answered(1, 1)}
