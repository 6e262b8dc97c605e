from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from nekan.model.blocks import Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, prose, refusal, stated

TIED = [
    {"tp": 8, "fn": 2, "fp": 3, "tn": 7},
    {"name": "새 모델", "tp": 9, "fn": 1, "fp": 8, "tn": 2},
]


@every_difficulty
@pytest.mark.parametrize("compare", ["thresholds", "models"])
def test_one_candidate_is_cheapest_and_it_is_not_the_most_accurate(difficulty, compare):
    question = {"kind": "cost", "difficulty": difficulty, "compare": compare}
    for variant in variants_of(question, 25):
        (table,) = blocks(variant, Table)
        counts = np.array([[int(cell) for cell in cells[1:]] for cells in table.rows])
        fn, fp = (int(stated(f"{cell} 하나의 비용은 #", prose(variant))) for cell in ("FN", "FP"))
        totals = counts @ [0, fn, fp, 0]
        assert [variant.values["cost1"], variant.values["lowest"]] == [totals[0], totals.min()]
        assert np.flatnonzero(totals == totals.min()).tolist() == [variant.parts[1].key]
        assert (counts @ [0, 1, 1, 0]).argmin() != variant.parts[1].key
        assert counts.min() > 0
        assert len({(tp + fn, fp + tn) for tp, fn, fp, tn in counts.tolist()}) == 1
        if compare == "thresholds":
            assert (np.diff(counts[:, [0, 2]], axis=0) < 0).all()


def test_the_cheapest_threshold_stands_anywhere():
    places = Counter(variant.parts[1].key for variant in variants_of({"kind": "cost"}, 200))
    assert all(30 < places[index] < 70 for index in range(4))


def test_a_given_tie_prints_its_rule():
    given = {"cost_fp": 0.5, "cost_fn": 2.5, "candidates": TIED}
    variant = fixed("cost", ["cost2", "best", "lowest"], given)
    assert variant.values["lowest"] == variant.values["cost2"] == Fraction(13, 2)
    assert variant.parts[1].key == 0
    assert "같으면" in variant.parts[1].prompt
    assert "2개뿐" in refusal("cost", given, ask=["cost3"])
