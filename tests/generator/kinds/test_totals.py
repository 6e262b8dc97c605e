import numpy as np
import pytest

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    counts,
    keys,
    marks,
    one,
    story,
    verdicts,
)

SUMS = ["positives", "negatives", "predicted_positives", "predicted_negatives", "total"]


@pytest.mark.parametrize("layout", ["standard", "medical", "sklearn"])
def test_keys_are_the_sums_of_the_printed_table(layout):
    for variant in variants_of({"kind": "totals", "ask": SUMS, "layout": layout}, 10):
        table = np.reshape(list(counts(variant).values()), (2, 2))
        assert list(keys(variant).values()) == [*table.sum(1), *table.sum(0), table.sum()]
        assert f"{table.sum():,}" not in story(variant)


def test_a_column_sum_for_p_is_diagnosed():
    variant = one(
        {"kind": "totals", "given": {"tp": 6, "fn": 2, "fp": 1, "tn": 3}, "ask": ["positives"]}
    )
    assert "crosswise-sum" in marks(variant, "7")[0].misconceptions
    assert verdicts(variant, "P = 8") == ["correct"]
