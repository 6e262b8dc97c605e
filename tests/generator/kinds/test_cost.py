import re
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from nekan.generator.draw.sheets import sheet_of
from nekan.generator.scenarios import bundled_scenarios
from nekan.grader.marking import mark_sheet
from nekan.model.blocks import Table
from nekan.model.text.prose import plain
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
        prompt = plain(variant.parts[2].prompt)
        later = int(stated(f"{'FP' if fp > fn else 'FN'} 하나의 비용만 #", prompt))
        assert min(fp, fn) < later != max(fp, fn)
        lowest = (counts @ ([0, fn, later, 0] if fp > fn else [0, later, fp, 0])).min()
        assert [variant.values["cost1"], variant.values["lowest"]] == [totals[0], lowest]
        assert np.flatnonzero(totals == totals.min()).tolist() == [variant.parts[1].key]
        assert (counts @ [0, 1, 1, 0]).argmin() != variant.parts[1].key
        assert counts.min() > 0
        assert len({(tp + fn, fp + tn) for tp, fn, fp, tn in counts.tolist()}) == 1
        if compare == "thresholds":
            rising = np.argsort([cells[0] for cells in table.rows])
            assert (np.diff(counts[rising][:, [0, 2]], axis=0) < 0).all()


def test_the_least_total_is_not_a_total_already_asked():
    for variant in variants_of({"kind": "cost", "ask": ["cost1", "lowest"]}, 25):
        totals = [variant.values[f"cost{nth}"] for nth in range(1, 5)]
        assert totals[0] > variant.values["lowest"] == min(totals)


def test_keeping_the_first_choice_under_new_costs_is_diagnosed():
    named = []
    for variant in variants_of({"kind": "cost"}, 20):
        kept = variant.values[f"later{variant.parts[1].key + 1}"]
        if kept != variant.values["lowest"]:
            mark = mark_sheet(sheet_of([variant]), {"1(3)": str(kept)})[2]
            named.append("cost-old-choice" in mark.misconceptions)
    assert len(named) >= 15 and all(named)


def test_choosing_the_cheapest_has_room_for_the_totals_not_yet_worked():
    def lines(*ask):
        return variants_of({"kind": "cost", "ask": ask})[0].posed(1).parts[-1].lines

    assert (lines("best"), lines("cost1", "best")) == (7, 6)


def test_the_cheapest_threshold_stands_anywhere():
    question = {"kind": "cost", "scenario": "fire", "ask": ["best"]}
    places = Counter(variant.parts[0].key for variant in variants_of(question, 200))
    assert all(30 < places[index] < 70 for index in range(4))


def test_a_given_tie_prints_its_rule():
    given = {"cost_fp": 0.5, "cost_fn": 2.5, "candidates": TIED}
    variant = fixed("cost", ["cost2", "best", "lowest"], given)
    assert variant.values["lowest"] == variant.values["cost2"] == Fraction(13, 2)
    assert variant.parts[1].key == 0
    assert "같으면" in variant.parts[1].prompt
    assert "2개뿐" in refusal("cost", given, ask=["cost3"])


@pytest.mark.parametrize("scenario", bundled_scenarios().values(), ids=lambda one: one.id)
def test_costs_have_a_unit_and_a_reason_that_agrees_with_them(scenario):
    reasons = {one.text: one.costlier for one in scenario.costs or scenario.situations}
    for variant in variants_of({"kind": "cost", "scenario": scenario.id, "ask": ["cost1"]}, 4):
        text, (part,) = prose(variant), variant.parts
        fn, fp = (stated(f"{cell} 하나의 비용은 #", text) for cell in ("FN", "FP"))
        told = [reasons[one] for one in reasons if re.search(re.sub(r"\{f.\}\S*", ".+", one), text)]
        assert told == ["fp" if fp > fn else "fn"] or not reasons
        unit, key = variant.step(part).unit, variant.values["cost1"]
        assert unit and text.count(f"{int(fp):,}{unit}") >= 2
        for typed in (f"{int(key):,}{unit}", str(key)):
            assert mark_sheet(sheet_of([variant]), {"1": typed})[0].verdict == "correct"
