import re
from fractions import Fraction
from itertools import product

import pytest

from nekan.model.blocks import Drawing, Note
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    blocks,
    keys,
    marks,
    number,
    one,
    percents,
    refusal,
    scores,
    story,
    verdicts,
)


def fixed(prevalence, recall, fpr, ask=("precision", "npv"), **more):
    given = {"prevalence": prevalence, "recall": recall, "fpr": fpr, **more}
    return one({"kind": "prevalence", "given": given, "ask": list(ask)})


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("ask", [["precision", "npv", "accuracy"], [*CELLS, "fdr"]])
def test_keys_agree_with_scikit_learn(difficulty, ask):
    for variant in variants_of({"kind": "prevalence", "ask": ask, "difficulty": difficulty}, 8):
        text = story(variant)
        prevalence, recall, last = percents(text)
        fpr = 1 - last if "특이도" in text else last
        total = number(re.search(r"\d+,[\d,]+", text)[0]) if "tp" in ask else 1
        shares = [
            prevalence * recall,
            prevalence * (1 - recall),
            (1 - prevalence) * fpr,
            (1 - prevalence) * (1 - fpr),
        ]
        cells = {name: total * share for name, share in zip(CELLS, shares, strict=True)}
        assert_keys(variant, cells | scores(cells))
        assert all(variant.values[name].denominator == 1 for name in CELLS)


@pytest.mark.parametrize(
    ("rates", "precision"),
    [(("1%", "90%", "9%"), "10/109"), (("1/1000", 1, "0.05"), "20/1019")],
    ids=["Gigerenzer's mammography", "Casscells' one in a thousand"],
)
def test_published_predictive_values(rates, precision):
    assert keys(fixed(*rates))["precision"] == Fraction(precision)


@pytest.mark.parametrize("more", [{}, {"total": 1000}])
@pytest.mark.parametrize("rates", [("1/7", "2/3", "1/11"), ("0.0003", "0.99999", "0.00007")])
def test_the_key_is_exact_without_whole_counts(rates, more):
    prevalence, recall, fpr = map(Fraction, rates)
    hits = prevalence * recall
    assert keys(fixed(*rates, **more))["precision"] == hits / (hits + (1 - prevalence) * fpr)


def test_an_expected_count_that_is_not_whole_is_announced_and_accepted():
    variant = fixed("1%", "90%", "9%", ["fp"], total=1000)
    assert "기댓값" in blocks(variant, Note)[0].text
    assert verdicts(variant, "89.1") == ["correct"]


@pytest.mark.parametrize("rates", list(product([0, 1], repeat=3)))
def test_extreme_rates_leave_one_predictive_value_undefined(rates):
    variant = fixed(*rates)
    assert list(keys(variant).values()).count(None) == 1
    assert verdicts(variant, *map(variant.answer, variant.parts)) == ["correct"] * 2


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [("90%", "ppv-as-recall"), ("81%", "ppv-recall-minus-fpr"), ("1%", "ppv-as-prevalence")],
)
def test_the_doctors_wrong_answers_are_named(typed, mistake):
    assert mistake in marks(fixed("1%", "90%", "9%", ["precision"]), typed)[0].misconceptions


def test_the_tree_is_in_the_solution_only():
    variant = fixed("1%", "90%", "9%")
    assert not blocks(variant, Drawing)
    assert "양성 판정 891개 (FP)" in variant.working[-1].alt


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ({}, "하나를 적으세요"),
        ({"fpr": "0.1", "specificity": "0.9"}, "하나만"),
        ({"fpr": 9}, "%를 붙이세요"),
        ({"fpr": "1e-12"}, "자릿수"),
    ],
)
def test_bad_rates_are_refused(rest, cause):
    assert cause in refusal(
        {"kind": "prevalence", "given": {"prevalence": "1%", "recall": "90%", **rest}}
    )
