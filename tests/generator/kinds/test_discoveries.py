import re
from fractions import Fraction

import pytest

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    keys,
    marks,
    number,
    one,
    percents,
    scores,
    story,
    verdicts,
)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_keys_table_has_the_printed_rates(difficulty):
    for variant in variants_of(
        {"kind": "discoveries", "ask": [*CELLS, "fdr"], "difficulty": difficulty}, 10
    ):
        text, found = story(variant), keys(variant)
        total = number(re.search(r"\d+,[\d,]+", text)[0])
        alpha, power = map(float, re.search(r"\(α\)은 ([\d.]+), 검정력은 ([\d.]+)", text).groups())
        rates = scores(found)
        assert sum(found[name] for name in CELLS) == total
        assert found["tp"] + found["fn"] == total * percents(text)[0]
        assert [rates["fpr"], rates["recall"], rates["fdr"]] == pytest.approx(
            [alpha, power, float(found["fdr"])]
        )


def test_colquhouns_false_discoveries():
    given = {"total": 1000, "prevalence": "0.1", "alpha": "0.05", "power": "0.8"}
    variant = one({"kind": "discoveries", "given": given, "ask": ["tp", "fp", "fdr"]})
    assert list(keys(variant).values()) == [80, 45, Fraction(9, 25)]
    assert verdicts(variant, "80", "50", "50/130") == ["correct", "wrong", "follow_through"]
    assert "fdr-as-fpr" in marks(variant, "80", "45", "5%")[2].misconceptions
