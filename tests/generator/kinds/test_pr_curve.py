"""`pr_curve`, against scikit-learn."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn import metrics

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import verdicts
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    labels_and_scores,
    refusal,
    stated,
    wrong_values,
)

ASK = ["recall", "precision", "best_precision", "baseline", "ap"]


def expected(labels, scores, threshold, least):
    scores = np.array(scores, float)
    precisions, recalls, _ = metrics.precision_recall_curve(labels, scores)
    return {
        "recall": metrics.recall_score(labels, scores >= float(threshold)),
        "precision": metrics.precision_score(labels, scores >= float(threshold)),
        "best_precision": precisions[:-1][recalls[:-1] >= float(least)].max(),
        "baseline": np.mean(labels),
        "ap": metrics.average_precision_score(labels, scores),
    }


@every_difficulty
def test_drawn_cases(difficulty):
    question = {"kind": "pr_curve", "ask": ASK, "scenario": "spam", "difficulty": difficulty}
    for variant in variants_of(question, 5):
        prompts = " ".join(part.prompt for part in variant.parts)
        marks = stated("임계값이 #", prompts), stated("재현율이 #", prompts)
        assert floats(variant) == pytest.approx(expected(*labels_and_scores(variant), *marks))


@pytest.mark.parametrize(
    ("labels", "scores"),
    [
        ([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]),
        ([1, 0, 1, 1, 0, 1], [0.7, 0.7, 0.7, 0.2, 0.2, 0.9]),
        ([1, 0, 0, 1], [0.5] * 4),
        ([1, 1], [0.3, 0.6]),
        ([0, 0, 1], [3, 0.4, -2]),
        ([n * n % 7 < 2 for n in range(300)], [n * 37 % 211 / 100 for n in range(300)]),
    ],
)
def test_given_cases_with_ties_one_class_or_hundreds_of_rows(labels, scores):
    variant = fixed("pr_curve", ASK, {"labels": labels, "scores": scores, "threshold": 0.4})
    assert floats(variant) == pytest.approx(expected(labels, scores, 0.4, 0.75))


def test_without_positives_or_predictions_it_is_undefined():
    given = {"labels": [0, 0], "scores": [0.1, 0.2], "threshold": 0.9}
    assert keys(fixed("pr_curve", ["recall", "precision", "ap"], given)) == [None] * 3
    assert "1이 있어야" in refusal("pr_curve", given, ask=["curve"])


def test_the_trapezoid_rule_is_a_named_mistake_and_rounded_work_is_right():
    labels, scores = [0, 1, 0, 1, 0, 0, 1], [7, 6, 5, 4, 3, 2, 1]
    variant = fixed("pr_curve", ["ap"], {"labels": labels, "scores": scores}, decimals=3)
    precisions, recalls, _ = metrics.precision_recall_curve(labels, scores)
    assert wrong_values(variant, "ap")["pr-trapezoids"] == pytest.approx(
        Fraction(metrics.auc(recalls, precisions))
    )
    assert verdicts(variant, "(0.5 + 0.5 + 0.429) / 3") == ["correct"]
