from itertools import combinations

import numpy as np
import pytest

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    grid,
    keys,
    number,
    one,
    refusal,
    scores,
    verdicts,
)

# Each entry as a combination of TP, FN, FP and TN, by (actual, predicted).
SIDES = {"양성": [1, 0], "음성": [0, 1], "합계": [1, 1]}
ENTRIES = [*CELLS, "positives", "negatives", "predicted_positives", "predicted_negatives", "total"]


def solved_by_linear_algebra(variant):
    rows = {}
    for place, (labels, text) in enumerate(grid(variant).items()):
        sides = (next(SIDES[side] for side in SIDES if side in label) for label in labels)
        rows[place, text] = np.outer(*sides).ravel()
    known = {key: row for key, row in rows.items() if key[1][:1].isdigit()}
    cells, _, rank, _ = np.linalg.lstsq(
        list(known.values()), [float(number(text)) for _, text in known]
    )
    assert rank == 4
    by_mark = {text: row @ cells for (_, text), row in rows.items()}
    blanks = {
        part.name: by_mark[part.prompt[0]] for part in variant.parts if part.prompt[0] in by_mark
    }
    return blanks | scores(dict(zip(CELLS, cells, strict=True)))


@pytest.mark.parametrize("layout", ["standard", "medical", "sklearn"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_printed_table_has_the_key_as_its_only_solution(layout, difficulty):
    question = {"kind": "margins", "ask": ["fn", "fp", "total", "precision"]}
    for variant in variants_of(question | {"layout": layout, "difficulty": difficulty}, 5):
        assert_keys(variant, solved_by_linear_algebra(variant))


def test_any_two_blanks_can_be_asked():
    for ask in combinations(ENTRIES, 2):
        variant = one({"kind": "margins", "ask": list(ask)})
        assert_keys(variant, solved_by_linear_algebra(variant))


def test_the_cells_that_are_not_given_are_asked():
    given = {"tn": 90, "positives": 9, "predicted_positives": 2, "total": 100}
    variant = one({"kind": "margins", "given": given})
    assert keys(variant) == {"tp": 1, "fn": 8, "fp": 1}
    assert_keys(variant, solved_by_linear_algebra(variant))


def test_given_cells_that_are_asked_make_way_for_margins():
    variant = one({"kind": "margins", "given": {"tp": 6, "fn": 2, "fp": 1, "tn": 3}})
    assert keys(variant) == {"fn": 2, "fp": 1, "tn": 3}
    assert_keys(variant, solved_by_linear_algebra(variant))


@pytest.mark.parametrize("tn", ["48", "41"])
def test_a_wrong_blank_may_be_carried_along_its_row_or_its_column(tn):
    given = {
        "tp": 30,
        "positives": 40,
        "negatives": 60,
        "predicted_positives": 45,
        "predicted_negatives": 55,
    }
    variant = one({"kind": "margins", "given": given})
    assert verdicts(variant, "14", "12", tn) == ["wrong", "wrong", "follow_through"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"ask": list(CELLS)}, "하나로 정해지지"),
        ({"given": {"tp": 5, "fn": 1, "positives": 6, "total": 20}}, "fp, tn"),
        ({"given": {"tp": 5, "fn": 1, "positives": 7, "fp": 1, "tn": 1}}, "서로 맞지"),
        ({"given": {"tp": 9, "positives": 7, "fp": 1, "tn": 1}}, "0 이상의 정수"),
    ],
)
def test_tables_without_one_solution_are_refused(settings, cause):
    assert cause in refusal({"kind": "margins", **settings})
