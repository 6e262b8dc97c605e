import re
from fractions import Fraction
from itertools import product

import pytest

from nekan.model.blocks import Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    blocks,
    keys,
    number,
    one,
    percents,
    refusal,
    scores,
    story,
    verdicts,
)

ASK = [*CELLS, "recall", "specificity", "precision", "npv"]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(("rule", "combine"), [("serial", all), ("parallel", any)])
def test_keys_agree_with_every_pair_of_results(rule, combine, difficulty):
    for variant in variants_of(
        {"kind": "screening", "rule": rule, "ask": ASK, "difficulty": difficulty}, 4
    ):
        (prevalence,) = percents(story(variant))
        total = number(re.search(r"([\d,]+)명", story(variant))[1])
        tests = [list(map(number, row[1:])) for row in blocks(variant, Table)[0].rows]
        by_pair = dict.fromkeys(CELLS.values(), 0)
        for ill, *results in product([1, 0], repeat=3):
            size = total * (prevalence if ill else 1 - prevalence)
            for result, (recall, specificity) in zip(results, tests, strict=True):
                right = recall if ill else specificity
                size *= right if result == ill else 1 - right
            by_pair[ill, combine(results)] += size
        cells = {name: by_pair[pair] for name, pair in CELLS.items()}
        assert_keys(variant, cells | scores(cells))


def test_a_published_two_stage_example():
    """From a commentary on 임종평 21-1, which misprints the specificity as 95%."""
    stages = [{"recall": "0.7", "specificity": "0.8"}, {"recall": "0.9", "specificity": "0.9"}]
    given = {"total": 10000, "prevalence": "0.05", "stages": stages}
    variant = one(
        {"kind": "screening", "given": given, "ask": ["tp", "fp", "recall", "specificity"]}
    )
    assert list(keys(variant).values()) == [315, 190, Fraction(63, 100), Fraction(49, 50)]
    assert verdicts(variant, "300", "190", "60%", "98%")[2] == "follow_through"


def test_one_stage_is_refused():
    given = {"prevalence": "0.05", "stages": [{"recall": "0.7", "specificity": "0.8"}]}
    assert "모자랍니다" in refusal({"kind": "screening", "given": given})
