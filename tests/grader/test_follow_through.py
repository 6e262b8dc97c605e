"""Follow-through on whole kinds: a mistake costs once, and made-up answers earn nothing."""

from fractions import Fraction

import pytest

from benchmarks.follow_through import EXAMPLES, guesses_carried, simulate, simulate_kind
from nekan.generator.draw.sheets import sheet_of
from nekan.model.steps import Step, solve, solve_mistaken
from nekan.model.variants import Tolerance
from tests.builders import variants_of
from tests.grader.builders import marks, own_sheet, rates_sheet, verdicts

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


# 200 are ill. TP 160, FN 40, FP 80, TN 720, so 240 test positive and PPV is 2/3.
SCREEN = {"total": 1000, "prevalence": "20%", "recall": "80%", "fpr": "10%"}
# At 6: TP 4, FN 2, FP 1, TN 1. Leaving out the score that equals it gives TP 3 and FN 3.
SCORES = {"labels": [1, 1, 1, 0, 0, 1, 1, 1], "scores": [9, 8, 6, 7, 2, 1, 9, 2], "threshold": 6}
KEPT = ["wrong", "follow_through"]
LOST = ["wrong", "wrong"]


def test_f1_from_accuracy_given_as_precision():
    # The harmonic mean of 0.8 and 0.75 is 0.774. The geometric mean has the same two digits.
    rates = rates_sheet("precision, recall, f1")
    assert [mark.points for mark in marks(rates, "0.8", "0.75", "0.77")] == [0, 1, 1]
    assert marks(rates, "0.8", "0.75", "0.77")[2].misconceptions == ()
    assert "f1-arithmetic-mean" in marks(rates, "0.8", "0.75", "0.78")[2].misconceptions


def test_f1_from_recall_given_twice():
    rates = rates_sheet("precision, recall, f1")
    assert verdicts(rates, "0.75", "0.75", "0.75") == ["wrong", "correct", "follow_through"]
    assert verdicts(rates, "0.7", "0.7", "0.7") == ["wrong"] * 3


@pytest.mark.parametrize(
    ("positives", "ppv", "expected"),
    [("260", "0.62", KEPT), ("260", "160/260", KEPT), ("200", "0.8", KEPT), ("260", "0.31", LOST),
     ("1600", "0.1", LOST), ("80", "160/80", LOST)],
)  # fmt: skip
def test_ppv_from_their_own_number_of_positives(positives, ppv, expected):
    screen = sheet("prevalence", SCREEN, ["predicted_positives", "precision"])
    assert verdicts(screen, positives, ppv) == expected


def test_a_complement_follows_in_either_order():
    # 0.9 is the NPV, and 0.1 is also what swapping FP and FN gives.
    assert verdicts(rates_sheet("specificity, fpr"), "0.9", "0.1") == KEPT
    assert verdicts(rates_sheet("fpr, specificity"), "0.4", "0.6") == KEPT
    assert verdicts(sheet("prevalence", SCREEN, ["precision", "fdr"]), "0.8", "0.2") == KEPT


def test_map_from_their_own_aps_although_the_weighted_mean_agrees():
    classes = [{"objects": 4, "hits": [1, 0, 1]}, {"objects": 5, "hits": [1, 1, 0]}]  # 5/12, 2/5
    means = sheet("mean_ap", {"classes": classes}, ["ap1", "ap2", "map"])
    assert verdicts(means, "0.44", "0.4", "0.42") == ["wrong", "correct", "follow_through"]
    assert verdicts(means, "0.44", "0.4", "0.84") == ["wrong", "correct", "wrong"]


def test_a_part_follows_from_counts_that_are_asked_after_it():
    screen = sheet("prevalence", SCREEN, ["precision", "tp", "fp"])
    assert verdicts(screen, "0.62", "160", "100") == ["follow_through", "correct", "wrong"]
    assert verdicts(screen, "0.55", "160", "100") == ["wrong", "correct", "wrong"]


def test_two_parts_never_follow_from_each_other():
    screen = sheet("prevalence", SCREEN, ["fn", "tp"])
    assert verdicts(screen, "50", "150") == KEPT


def test_a_case_in_the_wrong_cell_costs_once():
    assert verdicts(sheet("threshold", SCORES, ["tp", "fn"]), "3", "3") == KEPT
    assert verdicts(sheet("threshold", SCORES, ["tp", "fn"]), "3", "4") == LOST
    assert verdicts(sheet("threshold", SCORES, ["precision", "recall"]), "3/4", "3/6") == KEPT


def test_f1_from_their_own_counts_past_a_right_precision():
    steps = [Step(name, n, "", "count") for name, n in [("shown", "10"), ("tp", "4"), ("fn", "3")]]
    steps += [
        Step("fp", "shown - tp", "", "count"),
        Step("precision", "tp / shown", "", check="tp / (tp + fp)"),
    ]
    steps += [Step("recall", "tp / (tp + fn)", "")]
    steps += [Step("f1", "2 * precision * recall / (precision + recall)", "")]
    own = own_sheet(steps, ["precision", "fp", "f1"])
    assert verdicts(own, "0.4", "4", "8/15") == ["correct", *KEPT]


def test_a_printed_margin_may_divide_their_own_cell():
    table = {"fn": 10, "fp": 20, "tn": 90, "positives": 40, "predicted_positives": 50}
    margins = sheet("margins", table, ["tp", "precision"])
    assert [verdicts(margins, "28", one) for one in ("28/50", "28/48", "28/40")] == [
        KEPT,
        KEPT,
        LOST,
    ]


def test_negatives_are_what_their_positives_leave_of_the_total():
    cells = {"tp": 30, "fn": 10, "fp": 20, "tn": 90}
    totals = sheet("totals", cells, ["positives", "negatives", "total"])
    assert verdicts(totals, "30", "120", "150") == [*KEPT, "correct"]


def test_a_check_from_an_answer_within_the_tolerance_is_right():
    # 0.80 is within 5% of 9/11, but 0.20 is not within 5% of 2/11.
    rates = rates_sheet("specificity, fpr", tolerance=Tolerance(relative=Fraction(1, 20)))
    assert verdicts(rates, "0.80", "0.20") == ["correct", "correct"]
    assert verdicts(rates, "", "0.20") == ["blank", "wrong"]


def test_halves_earn_f1_only_beside_other_right_work():
    rates = rates_sheet("precision, recall, f1", "{tp: 30, fn: 30, fp: 10, tn: 90}")
    assert verdicts(rates, "0.5", "0.5", "0.5") == ["wrong", "correct", "wrong"]
    rates = rates_sheet("npv, precision, recall, f1", "{tp: 30, fn: 30, fp: 10, tn: 90}")
    assert verdicts(rates, "0.75", "0.5", "0.5", "0.5")[3] == "follow_through"
    assert verdicts(rates, "0.5", "0.5", "0.5", "0.5")[3] == "wrong"


def test_a_printed_matrix_that_is_misread_costs_each_rate():
    assert verdicts(rates_sheet("precision, recall"), "0.75", "0.6") == LOST


def test_a_count_that_is_not_whole_may_be_rounded():
    steps = [Step("ill", "40", "", "count", most="100"), Step("found", "0.8 * ill", "", "count")]
    own = own_sheet(steps, ["ill", "found"])
    assert [verdicts(own, "37", found) for found in ("29.6", "30", "29")] == [KEPT, KEPT, LOST]


def test_identities_are_found_in_steps_of_no_kind():
    steps = [Step(name, count, "", "count") for name, count in [("a", "30"), ("b", "10")]]
    steps += [Step("both", "b + a", "", "count"), Step("share", "a / (a + b)", "")]
    steps += [Step("ten", "10", "", "count"), Step("rest", "b / (a + b)", "")]
    assert verdicts(own_sheet(steps, ["both", "share"]), "50", "0.6") == KEPT
    assert verdicts(own_sheet(steps, ["rest", "share"]), "0.4", "0.6") == KEPT
    # `ten` equals `b` only on this data.
    assert verdicts(own_sheet(steps, ["ten", "share"]), "20", "0.6") == LOST


@pytest.mark.parametrize("example", EXAMPLES)
def test_simulated_students_keep_their_marks(example):
    settings, mistake, part = EXAMPLES[example]
    tally = simulate(settings, 12, "test", mistake, part)
    assert tally["kept"] >= 0.99 * tally["later"] > 9


@pytest.mark.parametrize("kind", ["prevalence", "iou", "screening", "mean_ap"])
def test_simulated_students_on_whole_kinds(kind):
    tally = simulate_kind(kind, 1, "test")
    assert tally["kept"] >= 0.99 * tally["later"] > 0
    assert guesses_carried(tally) < 0.03
