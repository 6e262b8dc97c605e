import re
from fractions import Fraction

import pytest

from nekan.model.blocks import Box
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    DIFFICULTIES,
    blocks,
    keys,
    number,
    one,
    percents,
    refusal,
    scores,
)

TERMS = {
    "precision": "precision",
    "recall": "recall",
    "specificity": "specificity",
    "FPR": "fpr",
    "FNR": "fnr",
    "NPV": "npv",
    "accuracy": "accuracy",
}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_key_meets_every_printed_condition(difficulty):
    for variant in variants_of(
        {"kind": "recover", "scenario": "plain", "difficulty": difficulty}, 20
    ):
        cells = keys(variant)
        tp, fn, fp, tn = cells.values()
        sums = {
            "모두": tp + fn + fp + tn,
            "실제로 양성": tp + fn,
            "실제로 음성": fp + tn,
            "양성으로 예측": tp + fp,
        }
        sums |= {name.upper(): value for name, value in cells.items()}
        rates = scores(cells)
        (box,) = blocks(variant, Box)
        assert len(box.lines) == 4
        for line in box.lines:
            if term := re.search(r"\((\w+)\)", line):
                assert float(percents(line)[0]) == pytest.approx(rates[TERMS[term[1]]])
            else:
                (expected,) = (value for words, value in sums.items() if words in line)
                assert number(re.search(r"([\d,]+)개", line)[1]) == expected


def test_wikipedias_dogs_need_no_true_negatives():
    given = {"positives": 12, "recall": "5/12", "precision": "5/8"}
    variant = one({"kind": "recover", "given": given, "ask": ["tp", "fn", "fp"]})
    assert keys(variant) == {"tp": 5, "fn": 7, "fp": 3}


def test_a_rate_may_build_on_a_stated_one():
    given = {"total": 200, "prevalence": "50%", "recall": "0.4", "precision": "0.4"}
    assert keys(one({"kind": "recover", "given": given, "ask": ["tn", "f1"]})) == {
        "tn": 40,
        "f1": Fraction(2, 5),
    }


def test_a_recall_of_zero_is_not_divided_by():
    given = {"positives": 8, "negatives": 992, "recall": 0, "fpr": 0}
    assert keys(one({"kind": "recover", "given": given})) == {"tp": 0, "fn": 8, "fp": 0, "tn": 992}


def test_each_slip_is_made_once_on_the_way():
    given = {"total": 200, "prevalence": "20%", "recall": "75%", "fpr": "10%"}
    variant = one({"kind": "recover", "given": given, "ask": ["fn"]})
    wrong = {known.id: value for known, value in variant.mistakes(variant.parts[0])}
    assert (wrong["rest-of-rate"], wrong["not-subtracted"]) == (30, 40)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"positives": 7, "negatives": 10, "recall": "0.71", "fpr": "0.1"}, "분수로"),
        ({"positives": 10, "recall": "0.7"}, "fp, tn"),
        (
            {"positives": 10, "negatives": 10, "recall": "0.7", "fpr": "0.1", "specificity": "0.8"},
            "서로 맞지",
        ),
        ({"positives": 0, "negatives": 10, "recall": "0.7", "fpr": "0.1"}, "분모"),
        ({"tp": 7, "negatives": 10, "recall": "0.7", "fpr": "0.1"}, "다시 묻고"),
    ],
)
def test_clues_that_fit_no_one_table_are_refused(given, cause):
    assert cause in refusal({"kind": "recover", "given": given})
