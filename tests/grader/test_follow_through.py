"""Follow-through on whole kinds: a mistake costs once, and made-up answers earn nothing."""

import pytest

from nekan.generator.sheets import sheet_of
from nekan.model.steps import solve, solve_mistaken
from tests.builders import variants_of
from tests.grader.builders import verdicts

COSTS = {
    "cost_fp": 3,
    "cost_fn": 12,
    "candidates": [
        {"tp": 111, "fn": 9, "fp": 28, "tn": 142},  # 192, and 363 with the costs swapped
        {"tp": 108, "fn": 12, "fp": 17, "tn": 153},  # 195, and 240
        {"tp": 102, "fn": 18, "fp": 12, "tn": 158},  # 252, and 198
    ],
}
BOXES = {"truth": [0, 0, 4, 4], "predicted": [1, 1, 4, 5]}  # 9/19


def sheet(kind, given, ask):
    return sheet_of(variants_of({"kind": kind, "given": given, "ask": ask}))


def marked(variant, values):
    typed = [variant.step(part).text(values[part.name], variant.decimals) for part in variant.parts]
    return verdicts(sheet_of([variant]), *typed)


def test_swapped_costs_are_charged_once():
    costs = sheet("cost", COSTS, ["cost1", "best", "lowest"])
    assert verdicts(costs, "363", "③", "198") == ["wrong", "follow_through", "follow_through"]
    assert verdicts(costs, "202", "②", "195") == ["wrong", "follow_through", "follow_through"]
    assert verdicts(costs, "192", "③", "198") == ["correct", "wrong", "wrong"]
    assert verdicts(costs, "", "③", "198") == ["blank", "wrong", "wrong"]


def test_a_tiny_cost_does_not_earn_the_least_cost():
    costs = sheet("cost", COSTS | {"cost_fp": 9}, ["cost2", "best", "lowest"])
    assert verdicts(costs, "1", "③", "1")[2] == "wrong"
    costs = sheet("cost", COSTS, ["cost2", "best", "lowest"])
    assert verdicts(costs, "1", "②", "1") == ["wrong"] * 3


@pytest.mark.parametrize(
    ("iou", "verdict"), [("0.56", "follow_through"), ("0.32", "wrong"), ("0.47", "wrong")]
)
def test_a_verdict_follows_from_the_students_iou(iou, verdict):
    boxes = sheet("iou", BOXES, ["iou", "verdict"])
    texts = [option.text for option in boxes.variants[0].parts[1].options]
    assert verdicts(boxes, iou, str(texts.index("TP 1개") + 1))[1] == verdict


def test_the_same_number_in_every_blank_earns_nothing():
    boxes = sheet("iou", BOXES, ["intersection", "union", "iou"])
    assert verdicts(boxes, "1", "1", "1") == ["wrong"] * 3
    assert verdicts(boxes, "9", "28", "9/28") == ["correct", "wrong", "follow_through"]


def test_an_unasked_count_is_carried_from_the_answer_that_shows_it():
    ranking = {"objects": 5, "hits": [1, 0, 1, 0, 0, 1, 0]}
    found = sheet("average_precision", ranking, ["precision", "recall"])
    assert verdicts(found, "4/7", "4/5") == ["wrong", "follow_through"]
    assert verdicts(found, "0.57", "0.8") == ["wrong", "follow_through"]
    assert verdicts(found, "4/7", "2/5") == ["wrong", "wrong"]
    assert verdicts(found, "3/7", "4/5") == ["correct", "wrong"]
    assert verdicts(found, "3/5", "3/7") == ["wrong", "wrong"]


@pytest.mark.parametrize(
    ("kind", "id"),
    [("detection", "duplicate-as-tp"), ("detection", "fn-untouched"), ("ner", "ner-partial"),
     ("rag", "rag-no-cutoff")],
)  # fmt: skip
def test_a_counting_mistake_costs_one_part(kind, id):
    for variant in variants_of({"kind": kind}, 10):
        values = solve_mistaken(variant.steps, variant.misconception(id), variant.values)
        if id == "fn-untouched":
            values["recall"] = values["tp"] / (values["tp"] + values["fn"])
        assert marked(variant, values).count("wrong") == 1


def test_a_cell_follows_from_the_rest_of_its_line():
    (variant,) = variants_of(
        {"kind": "recover", "given": {"positives": 50, "fnr": "28%"}, "ask": ["tp", "fn"]}
    )
    assert marked(variant, solve(variant.steps, {"fn": 17})) == ["wrong", "follow_through"]
