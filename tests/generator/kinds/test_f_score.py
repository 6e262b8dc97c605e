import re
from fractions import Fraction
from statistics import harmonic_mean

import pytest
from sklearn import metrics

from nekan.model.blocks import Note
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    DIFFICULTIES,
    assert_keys,
    blocks,
    keys,
    one,
    story,
    verdicts,
)


def pair(text):
    return [Fraction(one) for one in re.findall(r"0\.\d+", text)]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learn(difficulty):
    question = {
        "kind": "f_score",
        "ask": ["mean", "f1", "gap", "f2", "f05"],
        "difficulty": difficulty,
    }
    for variant in variants_of(question, 6):
        precision, recall = map(float, pair(story(variant)))
        weight = [1, 1 / recall - 1, 1 / precision - 1]
        expected = {
            name: metrics.fbeta_score([1, 1, 0], [1, 0, 1], beta=beta, sample_weight=weight)
            for name, beta in [("f1", 1), ("f2", 2), ("f05", 0.5)]
        }
        mean = (precision + recall) / 2
        assert_keys(variant, expected | {"mean": mean, "gap": mean - expected["f1"]})


def test_scikit_learns_user_guide():
    given = {"precision": 1, "recall": "0.5"}
    variant = one({"kind": "f_score", "given": given, "ask": ["f1", "f05", "f2"]})
    assert list(keys(variant).values()) == [Fraction(2, 3), Fraction(5, 6), Fraction(5, 9)]
    assert verdicts(variant, "F1 = 0.67", "F0.5 = 0.83", "F2 = 0.56") == ["correct"] * 3


def test_the_best_model_is_not_the_one_with_the_best_mean():
    for variant in variants_of({"kind": "f_score", "ask": ["best"]}, 200):
        (part,) = variant.parts
        models = [pair(option.text) for option in part.options]
        best = models.pop(part.key)
        assert all(harmonic_mean(best) > harmonic_mean(other) for other in models)
        assert sum(best) < max(map(sum, models))


def test_two_zeros_give_zero_by_a_printed_rule():
    variant = one({"kind": "f_score", "given": {"precision": 0, "recall": 0}, "ask": ["f1", "f2"]})
    assert list(keys(variant).values()) == [0, 0]
    assert "0으로 한다" in blocks(variant, Note)[-1].text
