"""`roc_compare`, against scikit-learn's area and NumPy's interpolation."""

import re

import numpy as np
import pytest
from sklearn import metrics

from nekan.model.blocks import Drawing
from nekan.model.variants import CIRCLED
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, chosen, verdicts
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, prose, refusal, stated

ASK = ["auc_a", "auc_b", "best_tpr", "comparison"]


def leader(first, second):
    return "둘이" if first == pytest.approx(second) else "A가" if first > second else "B가"


@every_difficulty
@pytest.mark.parametrize("choices", [0, 5])
def test_drawn_curves_cross_and_are_read_rightly(difficulty, choices):
    question = {"kind": "roc_compare", "ask": ASK, "choices": {"comparison": choices}}
    for variant in variants_of(question | {"difficulty": difficulty}, 6):
        told = blocks(variant, Drawing)[0].alt.split("B가")
        a, b = (np.array(re.findall(r"\(([\d.]+), ([\d.]+)\)", one), float).T for one in told)
        limit = float(stated("FPR이 #", variant.parts[2].prompt))
        areas, heights = [metrics.auc(*a), metrics.auc(*b)], [np.interp(limit, *c) for c in (a, b)]
        assert [variant.values[name] for name in ASK[:3]] == pytest.approx([*areas, max(heights)])
        pattern = f"AUC는 {leader(*areas)} .* TPR은 {leader(*heights)} "
        assert re.match(pattern, chosen(variant.parts[3]).text)
        gaps = np.interp(np.linspace(0, 1, 11), *a) - np.interp(np.linspace(0, 1, 11), *b)
        assert gaps.min() < 0 < gaps.max()


def test_given_staircases_off_the_grid_that_tie():
    given = {"a": [[0, 0.5], [0.25, 0.5], [0.25, 1]], "b": [[0.25, 1]], "max_fpr": 0.25}
    variant = fixed("roc_compare", ASK, given, decimals=3)
    assert [variant.values[name] for name in ASK[:3]] == [0.875, 0.875, 1]
    assert chosen(variant.parts[3]).text.count("둘이 같") == 2
    assert "(0.25, 0.5)" in prose(variant)
    assert "작아질 수 없습니다" in refusal("roc_compare", given | {"b": [[0.2, 0.8], [0.4, 0.6]]})


def test_a_comparison_follows_from_the_students_own_areas():
    given = {"a": [[0.1, 0.5]], "b": [[0.4, 0.9]], "max_fpr": 0.1}
    variant = fixed("roc_compare", ["auc_a", "auc_b", "comparison"], given)
    (at,) = (n for n, one in enumerate(variant.parts[2].options) if one.text.count("A가") == 2)
    assert verdicts(variant, "0.78", "0.75", CIRCLED[at]) == ["wrong", "correct", "follow_through"]
    assert verdicts(variant, "0.7", "0.75", CIRCLED[at])[2] == "wrong"
