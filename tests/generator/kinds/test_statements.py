import re
from itertools import product

import numpy as np
import pytest

from nekan.model.blocks import Box
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    blocks,
    chosen,
    counts,
    number,
    refusal,
    scores,
)

RATES = {
    "정밀도": "precision",
    "재현율": "recall",
    "특이도": "specificity",
    "거짓 양성률": "fpr",
    "정확도": "accuracy",
}
GROUPS = {
    "실제로 양성인 사례": ["tp", "fn"],
    "실제로 음성인 사례": ["fp", "tn"],
    "실제로 양성인 사례 중 음성으로 예측한 사례": ["fn"],
    "실제로 음성인 사례 중 양성으로 예측한 사례": ["fp"],
}
BOTH = {"kind": "statements", "scenario": "plain", "ask": ["combination", "incorrect"]}


def holds(sentence, cells, rates):
    """Judges a printed sentence by scikit-learn's values."""
    if found := re.fullmatch(r"(.+)는 ([\d,]+)개이다\.", sentence):
        return sum(cells[name] for name in GROUPS[found[1]]) == number(found[2])
    first, *second = (RATES[word] for word in re.findall("|".join(RATES), sentence))
    if found := re.search(r"([\d.]+)이다", sentence):
        return abs(rates[first] - float(found[1])) <= 0.0051
    if second:
        change = rates[first] - rates[second[0]]
    elif found := re.search(r"(\w\w)만 (\d+)개 늘면", sentence):
        cell = found[1].lower()
        change = scores(cells | {cell: cells[cell] + int(found[2])})[first] - rates[first]
    else:
        refusing = {
            "tp": 0,
            "fp": 0,
            "fn": cells["tp"] + cells["fn"],
            "tn": cells["fp"] + cells["tn"],
        }
        change = scores(refusing)[first] - rates[first]
    return np.sign(round(change, 12)) == ("높" in sentence) - ("낮" in sentence)


def check(variant):
    cells = counts(variant)
    rates = scores(cells)
    combination, incorrect = variant.parts
    true = [line[0] for line in blocks(variant, Box)[0].lines if holds(line[3:], cells, rates)]
    assert chosen(combination).text == ", ".join(true)
    assert [one for one in incorrect.options if not holds(one.text, cells, rates)] == [
        chosen(incorrect)
    ]


pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.UndefinedMetricWarning")


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_statements_are_judged_by_the_printed_table(difficulty):
    for variant in variants_of(BOTH | {"difficulty": difficulty, "layout": "medical"}, 15):
        check(variant)


@pytest.mark.parametrize("cells", [*list(product([0, 3], repeat=4))[1:], (8, 2, 2, 8)])
def test_empty_cells_and_ties_still_leave_one_answer(cells):
    for variant in variants_of(BOTH | {"given": dict(zip(CELLS, cells, strict=True))}, 2):
        check(variant)


def test_an_empty_table_is_refused():
    assert "모두 0" in refusal(BOTH | {"given": dict.fromkeys(CELLS, 0)})
