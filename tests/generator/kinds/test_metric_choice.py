import pytest

from nekan.generator.scenarios import every_story
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    chosen,
)


def test_the_key_counts_the_costlier_error_and_has_no_rival():
    costlier = {one.text: one.costlier for scenario in every_story() for one in scenario.situations}
    aims = [scenario.aims for scenario in every_story() if scenario.aims]
    costlier |= {text: goal for one in aims for goal, texts in one for text in texts}
    suits = {
        "fn": {"recall"},
        "fp": {"precision", "specificity"},
        "both": {"f1"},
        "overall": {"accuracy"},
    }
    seen = set()
    for variant in variants_of({"kind": "metric_choice"}, 60):
        for part in variant.parts:
            (goal,) = (goal for words, goal in costlier.items() if words in part.prompt)
            assert [option for option in part.options if option.name in suits[goal]] == [
                chosen(part)
            ]
            seen.add(chosen(part).name)
    assert seen == set().union(*suits.values())


@pytest.mark.parametrize("scenario", ["plain", "fire"])
def test_one_story_gives_four_different_cases(scenario):
    question = {"kind": "metric_choice", "scenario": scenario, "ask": "case1, case2, case3, case4"}
    for variant in variants_of(question, 10):
        assert len({part.prompt for part in variant.parts}) == 4
