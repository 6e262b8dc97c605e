"""`fill_matrix`: the account is solved by NumPy, and laid out by scikit-learn."""

import re

import numpy as np
import pytest
from sklearn import metrics

from nekan.model.blocks import Box, Matrix
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, story, verdicts
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, keys

TRUTH, CALLED = np.array([1, 1, 0, 0]), np.array([1, 0, 1, 0])
GROUPS = {"실제 스팸": TRUTH, "실제 정상": 1 - TRUTH, "스팸으로": CALLED, "정상으로": 1 - CALLED}


def solved(variant):
    equations = [(np.ones(4), re.search(r"[\d,]+", story(variant))[0])]
    for line in blocks(variant, Box)[0].lines:
        numbers = re.findall(r"\d[\d,]*", line)
        named = [GROUPS[name] for name in re.findall("|".join(GROUPS), line)]
        sums = [named[0], named[0] * named[1]] if named else [TRUTH != CALLED]
        equations += zip(sums[-len(numbers) :], numbers, strict=True)
    left, right = zip(*((row, int(text.replace(",", ""))) for row, text in equations), strict=True)
    cells, _, rank, _ = np.linalg.lstsq(np.array(left, float), right)
    assert rank == 4
    return cells.round().astype(int)


@every_difficulty
@pytest.mark.parametrize("layout", ["standard", "medical", "sklearn"])
def test_the_blanks_are_asked_in_reading_order(difficulty, layout):
    question = {"kind": "fill_matrix", "scenario": "spam", "difficulty": difficulty}
    for variant in variants_of(question, 4, layout=layout):
        order = [0, 1] if layout == "sklearn" else [1, 0]
        matrix = metrics.confusion_matrix(
            TRUTH, CALLED, labels=order, sample_weight=solved(variant)
        )
        assert keys(variant) == list((matrix.T if layout == "medical" else matrix).ravel())
        assert blocks(variant, Matrix)[0].cells == (("㉠", "㉡"), ("㉢", "㉣"))
        assert [part.prompt[0] for part in variant.parts] == list("㉠㉡㉢㉣")


@every_difficulty
def test_given_counts_with_empty_cells(difficulty):
    given = {"tp": 0, "fn": 3, "fp": 0, "tn": 7}
    variant = fixed("fill_matrix", [*given, "precision"], given, difficulty=difficulty)
    assert keys(variant) == [0, 3, 0, 7, None]


def test_a_rate_follows_from_the_students_own_matrix():
    given = {"tp": 30, "fn": 10, "fp": 20, "tn": 70}
    variant = fixed("fill_matrix", [*given, "precision"], given)
    assert verdicts(variant, "30", "20", "10", "70", "0.75")[4] == "follow_through"
