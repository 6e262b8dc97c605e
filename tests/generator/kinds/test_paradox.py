import re
from fractions import Fraction

import numpy as np
import pytest
from sklearn import metrics
from sklearn.dummy import DummyClassifier

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    chosen,
    counts,
    keys,
    one,
    story,
)

ASK = ["accuracy", "baseline_accuracy", "balanced_accuracy", "comparison"]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learns_dummy_classifier(difficulty):
    winners = set()
    for variant in variants_of({"kind": "paradox", "ask": ASK, "difficulty": difficulty}, 12):
        actual, predicted = np.repeat(
            list(CELLS.values()), list(counts(variant).values()), axis=0
        ).T
        expected = {
            "accuracy": metrics.accuracy_score(actual, predicted),
            "baseline_accuracy": DummyClassifier().fit(actual, actual).score(actual, actual),
            "balanced_accuracy": metrics.balanced_accuracy_score(actual, predicted),
        }
        assert_keys(variant, expected)
        winner = "A" if expected["accuracy"] > expected["baseline_accuracy"] else "B"
        bar = int(re.search(r"(\d+)% 이상", variant.parts[-1].prompt)[1]) / 100
        recall = metrics.recall_score(actual, predicted)
        assert abs(recall - bar) > 0.039
        named = [winner, "A", "A"] if recall > bar else [winner]
        assert re.findall("[AB]", chosen(variant.parts[-1]).text) == named
        winners.add(winner)
    assert winners == {"A", "B"}


def test_googles_crash_course_model_only_ties_with_the_baseline():
    variant = one({"kind": "paradox", "given": {"tp": 1, "fn": 8, "fp": 1, "tn": 90}})
    assert list(keys(variant).values()) == [Fraction(91, 100), Fraction(91, 100), Fraction(1, 9)]
    assert chosen(variant.parts[-1]).text.startswith("정확도는 둘이 같고")


def test_where_positives_are_the_majority_the_baseline_calls_all_positive():
    variant = one({"kind": "paradox", "given": {"tp": 95, "fn": 0, "fp": 5, "tn": 0}})
    assert "모두 양성으로" in story(variant)
    assert keys(variant)["baseline_accuracy"] == Fraction(95, 100)
    assert variant.parts[-1].prompt.startswith("실제 음성의")
    assert chosen(variant.parts[-1]).text.endswith("둘 다 기준에 못 미쳐 쓸 수 없다.")


def test_the_baseline_is_not_written_in_the_models_cells():
    variant = one({"kind": "paradox"})
    labels = {step.name: step.label for step in variant.steps}
    names = variant.step(variant.parts[1]).formula.split(" / ")
    assert [labels[name] for name in names] == ["실제 음성 수", "전체 수"]
