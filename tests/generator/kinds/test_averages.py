from fractions import Fraction

import numpy as np
import pytest
from sklearn import metrics

from nekan.model.numbers import fixed_text, round_half_up
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    DIFFICULTIES,
    assert_keys,
    grid,
    number,
    one,
    verdicts,
)

RATES = ["precision", "recall", "f1"]
WAYS = ["macro", "micro", "weighted"]
ALL = [f"{way}_{rate}" for way in WAYS for rate in RATES]


def by_scikit_learn(variant, way):
    table = grid(variant)
    weight = [int(number(text)) for text in table.values()]
    return metrics.precision_recall_fscore_support(
        *zip(*table, strict=True), sample_weight=weight, average=way, zero_division=0
    )[:3]


def expected(variant):
    return dict(
        zip(ALL, [value for way in WAYS for value in by_scikit_learn(variant, way)], strict=True)
    )


@pytest.mark.parametrize(("layout", "classes"), [("standard", 3), ("medical", 4)])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learn(layout, classes, difficulty):
    question = {"kind": "averages", "ask": ALL, "classes": classes, "layout": layout}
    for variant in variants_of(question | {"difficulty": difficulty}, 3):
        assert_keys(variant, expected(variant))


def test_scikit_learns_user_guide():
    given = {"labels": [0, 1, 2, 2, 0], "predictions": [0, 0, 2, 1, 0]}
    ask = ["accuracy", "macro_precision", "macro_recall", "macro_f1", "weighted_f1"]
    variant = one({"kind": "averages", "given": given, "ask": ask})
    assert list(map(variant.answer, variant.parts)) == ["0.60", "0.56", "0.50", "0.49", "0.59"]


@pytest.mark.parametrize(
    "matrix",
    [
        [[3, 1, 0], [2, 4, 0], [1, 1, 0]],
        [[0, 2], [3, 0]],
        (np.eye(10, dtype=int) * 7 + np.arange(10)).tolist(),
    ],
)
def test_empty_columns_and_ten_classes(matrix):
    variant = one({"kind": "averages", "given": {"matrix": matrix}, "ask": ALL})
    assert_keys(variant, expected(variant))


def test_work_rounded_at_either_stage_is_right():
    def rounded(value):
        return round_half_up(Fraction(value).limit_denominator(10**6), 2)

    for variant in variants_of({"kind": "averages", "ask": ["macro_f1"]}, 25):
        precisions, recalls, f1s = by_scikit_learn(variant, None)
        rates = zip(map(rounded, precisions), map(rounded, recalls), strict=True)
        for each in (list(map(rounded, f1s)), [2 * p * r / (p + r) for p, r in rates]):
            assert verdicts(variant, fixed_text(sum(each) / 3, 2)) == ["correct"]
