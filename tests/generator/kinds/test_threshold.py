import pytest
from sklearn import metrics

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import marks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    keys,
    labels_and_scores,
    prose,
    refusal,
    row,
    stated,
)

CELLS = ["tp", "fn", "fp", "tn"]


@every_difficulty
def test_keys_agree_with_scikit_learn(difficulty):
    ask = [*CELLS, "predicted", "precision", "recall", "f1", "case"]
    question = {"kind": "threshold", "scenario": "spam", "ask": ask, "difficulty": difficulty}
    for variant in variants_of(question, 10):
        labels, scores = labels_and_scores(variant)
        threshold = stated("임계값은 #이다", prose(variant))
        predicted = [int(score >= threshold) for score in scores]
        cells = metrics.confusion_matrix(labels, predicted, labels=[1, 0]).ravel().tolist()
        rates = metrics.precision_recall_fscore_support(labels, predicted, average="binary")[:3]
        found = [float(variant.values[name]) for name in ask[:-1]]
        assert found == pytest.approx([*cells, sum(predicted), *rates])
        assert threshold in scores
        case = int(stated("#번", variant.parts[-1].prompt)) - 1
        name = "FT"[labels[case] == predicted[case]] + "NP"[predicted[case]]
        assert variant.answer(variant.parts[-1]) == name


@pytest.mark.parametrize(
    ("labels", "scores", "threshold", "cells"),
    [
        ([1, 0, 1], [0.3, 0.3, 0.29], "0.30", [1, 1, 1, 0]),
        ("1 0 1 0", "-2.5, -7, 1e3, 0", -2.5, [2, 0, 1, 1]),
        ([0, 0], [5, 5], 5, [0, 0, 2, 0]),
        ([1], ["1/3"], 0.3333, [1, 0, 0, 0]),
        ([True, False], [0.30000000000000004, 0.3], 0.30000000000000004, [1, 0, 0, 1]),
        ([1, 0] * 50, list(range(100)), 1000, [0, 50, 0, 50]),
    ],
)
def test_given_scores_on_any_scale(labels, scores, threshold, cells):
    given = {"labels": labels, "scores": scores, "threshold": threshold}
    variant = fixed("threshold", [*CELLS, "precision", "f1"], given)
    assert keys(variant)[:4] == cells
    assert len(row(variant, "점수")) == sum(cells)


def test_leaving_out_the_equal_score_is_named_and_costs_once():
    given = {"labels": [1, 1, 1, 0, 0, 1, 1, 1], "scores": [9, 8, 6, 7, 2, 1, 9, 2], "threshold": 6}
    variant = fixed("threshold", ["tp", "fp", "precision"], given)
    tp, fp, precision = marks(variant, "3", "1", "3/4")
    assert "strict-threshold" in tp.misconceptions
    assert (fp.verdict, precision.verdict) == ("correct", "follow_through")


def test_bad_lists_are_refused():
    assert "2개인데" in refusal("threshold", {"labels": [1, 0], "scores": [1], "threshold": 1})
    assert "1 또는 0" in refusal("threshold", {"labels": [2], "scores": [1], "threshold": 1})
    many = {"labels": [1] * 301, "scores": [1] * 301, "threshold": 1}
    assert "300개" in refusal("threshold", many)
