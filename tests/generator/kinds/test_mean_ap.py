from fractions import Fraction
from statistics import mean

import pytest

from nekan.model.blocks import Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, marks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    refusal,
    wrong_values,
)
from tests.generator.kinds.test_average_precision import all_point_ap


@every_difficulty
def test_keys_agree_with_scikit_learn(difficulty):
    for variant in variants_of({"kind": "mean_ap", "difficulty": difficulty}, 12):
        (table,) = blocks(variant, Table)
        aps = [
            all_point_ap(int(objects), [int(one == "TP") for one in verdicts.split(", ")])
            for _, objects, verdicts in table.rows
        ]
        assert floats(variant) == pytest.approx({"ap1": aps[0], "ap2": aps[1], "map": mean(aps)})


def test_classes_weigh_alike_and_a_wrong_ap_costs_once():
    classes = [{"name": "cat", "objects": 8, "hits": [1, 1]}, {"objects": 2, "hits": [1, 0, 1]}]
    variant = fixed("mean_ap", ["ap1", "ap2", "map"], {"classes": classes})
    assert keys(variant) == [Fraction(1, 4), Fraction(5, 6), Fraction(13, 24)]
    assert wrong_values(variant, "map")["map-weighted"] == Fraction(11, 30)
    verdicts = [mark.verdict for mark in marks(variant, "0.4", "5/6", "0.62")]
    assert verdicts == ["wrong", "correct", "follow_through"]
    assert "3개 이상" in refusal("mean_ap", {"classes": classes}, ask=["ap3"])
