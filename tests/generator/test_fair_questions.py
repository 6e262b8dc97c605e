"""No part is free, doubled or decided by a hair, and solutions show the hardest step."""

import re
from fractions import Fraction
from itertools import pairwise

import pytest

from nekan.classroom.roster.issuing import check_drawable
from nekan.generator.draw.sheets import draw_question, draw_sheet, sheet_of
from nekan.generator.draw.streams import Stream
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.model.blocks import Drawing, Label, Table, Text
from nekan.model.errors import InputError
from nekan.render.content.plain_text import text_of
from nekan.render.content.solutions import solution_of
from nekan.render.content.typesetting import passage_of
from nekan.render.content.values import CellGrid
from tests.builders import spec_of, variants_of


def one(question):
    return variants_of(question)[0]


def rows(blocks):
    """Each table row by its head, across folds."""
    found = {}
    for table in (block for block in blocks if isinstance(block, Table)):
        for head, *cells in (table.head, *table.rows):
            found[head] = found.get(head, []) + cells
    return found


def test_final_is_one_exam_with_different_numbers():
    sheets = [draw_sheet(load_spec("final"), "seed", str(student)) for student in range(4)]
    asked = {
        tuple((v.kind, part.name, v.scheme.points_for(part.name), v.decimals) for _, v, part in s)
        for s in (sheet.numbered() for sheet in sheets)
    }
    assert len(asked) == 1 and {decimals for *_, decimals in asked.pop()} == {2}
    assert {sheet.points for sheet in sheets} == {100}
    assert all(
        len({v.code for v in same}) == 4 for same in zip(*(s.variants for s in sheets), strict=True)
    )


@pytest.mark.parametrize(
    ("kind", "ask", "least"),
    [
        ("rates", ["precision", "recall", "specificity"], Fraction(3, 100)),
        ("prevalence", ["precision", "npv"], Fraction(1, 100)),
        ("bleu", ["p1", "bleu2"], Fraction(3, 100)),
    ],
)
def test_numeric_options_keep_their_distance_and_hide_the_other_keys(kind, ask, least):
    for variant in variants_of({"kind": kind, "ask": ask, "choices": 5}, 20):
        keys = {part.options[part.key].text for part in variant.parts}
        for part in variant.parts:
            shown = [Fraction(option.text) for option in part.options]
            assert all(high - low >= least for low, high in pairwise(shown) if low >= 0.15)
            assert len(keys & {option.text for option in part.options}) == 1


def test_no_amount_is_offered_that_a_glance_rules_out():
    for variant in variants_of({"kind": "cost", "ask": ["cost1"], "choices": 5}, 20):
        key = variant.values["cost1"]
        assert all(key / 10 <= one.value <= key * 10 for one in variant.parts[0].options)


def test_cannot_tell_comes_last():
    for question in (
        {"kind": "identify", "ask": ["case1"]},
        {"kind": "hypothesis", "ask": ["error"]},
    ):
        for variant in variants_of(question | {"choices": 5}, 10):
            assert variant.parts[0].options[-1].text == "알 수 없다"


def test_no_statement_turns_on_a_near_tie():
    given = {"tp": 53, "fn": 9, "fp": 14, "tn": 83}
    question = {"kind": "statements", "given": given, "difficulty": "hard", "ask": ["incorrect"]}
    texts = {o.text for variant in variants_of(question, 30) for o in variant.parts[0].options}
    assert any("정밀도보다" in text for text in texts)
    assert not any("재현율" in text and "특이도" in text for text in texts)


def test_no_verdict_turns_on_rounding():
    for variant in variants_of({"kind": "iou", "ask": ["iou", "verdict"]}, 100):
        assert not 0 < abs(variant.values["iou"] - Fraction(1, 2)) < Fraction(2, 100)


def test_no_two_classes_have_the_same_ap():
    for variant in variants_of({"kind": "mean_ap", "ask": ["ap1", "ap2", "ap3"]}, 40):
        assert len({variant.values[part.name] for part in variant.parts}) == 3


def test_an_easy_classifier_does_not_reject_a_third_of_the_negatives():
    for variant in variants_of({"kind": "rates", "ask": ["fpr"], "difficulty": "easy"}, 40):
        assert variant.values["fpr"] <= Fraction(1, 4)


def test_auc_is_counted_positive_by_positive():
    given = {"labels": [1, 1, 1, 0, 0, 0], "scores": [9, 5, 2, 5, 7, 1]}
    variant = one({"kind": "roc", "ask": ["auc"], "given": given})
    assert rows(variant.parts[0].working) == {
        "양성의 점수": ["9", "5", "2"],
        "점수가 더 낮은 음성": ["3", "1", "1"],
        "점수가 같은 음성": ["0", "1", "0"],
    }
    assert any(step.why.endswith("3 + 1 + 1") for step in variant.steps)
    assert not any(isinstance(block, Drawing) for block in variant.scene)


def test_eleven_point_ap_lists_its_levels():
    given = {"objects": 4, "hits": [1, 0, 0, 1, 1]}
    question = {"kind": "average_precision", "ask": ["ap"], "interpolation": "eleven"}
    variant = one(question | {"given": given})
    assert rows(variant.working)["보간 정밀도"] == ["1/1"] * 3 + ["3/5"] * 5 + ["0"] * 3
    assert "1위 정밀도가 3곳, 5위 정밀도가 5곳, 0이 3곳" in variant.step(variant.parts[0]).why


def test_the_note_for_marking_a_curve_mentions_ties_only_where_there_are_some():
    for difficulty, has_ties in (("easy", False), ("normal", True)):
        (part,) = one({"kind": "roc", "ask": ["curve"], "difficulty": difficulty}).parts
        assert any("동점" in b.text for b in part.working if isinstance(b, Text)) == has_ties


def test_each_roc_option_has_named_and_numbered_axes():
    scene = one({"kind": "roc", "ask": ["shape"], "choices": 5}).scene
    (figure,) = (block for block in scene if isinstance(block, Drawing))
    labels = [shape.text for shape in figure.shapes if isinstance(shape, Label)]
    assert [labels.count(text) for text in ("FPR", "TPR", "0.5")] == [5, 5, 10]


def test_a_tokens_tags_stand_in_its_column():
    given = {"tokens": "김 가온 은", "truth": "B-PER I-PER O", "predicted": "B-PER O O"}
    scene = one({"kind": "ner", "ask": ["token_recall"], "given": given}).scene
    (grid,) = (block for block in passage_of(scene) if isinstance(block, CellGrid))
    assert [text_of(row[2].runs) for row in (*grid.head, *grid.body)] == ["가온", "I-PER", ""]


def test_forgetting_the_false_positives_is_diagnosed():
    given = {"prevalence": "5%", "recall": "85%", "fpr": "8%", "total": 10000}
    variant = one({"kind": "prevalence", "ask": ["predicted_positives"], "given": given})
    (mark,) = mark_sheet(sheet_of([variant]), {"1": "425"})
    assert mark.misconceptions == ("not-added",)


def test_two_mistakes_with_one_value_are_both_named():
    given = {"tp": 72, "fn": 28, "fp": 9, "tn": 150}
    variant = one({"kind": "rates", "ask": ["precision"], "given": given})
    (mark,) = mark_sheet(sheet_of([variant]), {"1": "0.72"})
    first, second = (variant.misconception(id) for id in mark.misconceptions[:2])
    assert first.diagnosis in mark.diagnosis and second.title in mark.diagnosis
    pitfalls = text_of(solution_of(variant, variant.parts[0])[-1].runs)
    assert re.search(f"0.72:.{first.title} 또는 {second.title}", pitfalls)


def test_partial_credit_may_name_a_mistake_that_is_no_longer_offered():
    question = {"kind": "iou", "ask": ["iou"]}
    check_drawable(spec_of(question | {"partial_credit": {"iou-negative-overlap": "50%"}}))
    with pytest.raises(InputError):
        check_drawable(spec_of(question | {"partial_credit": {"iou-negative": "50%"}}))


def test_the_options_of_a_part_have_equally_many_decimals():
    for variant in variants_of({"kind": "rates", "ask": ["lift"], "choices": 4}, 30):
        texts = [option.text for option in variant.parts[0].options]
        assert len({len(text.partition(".")[2]) for text in texts}) == 1, texts


@pytest.mark.parametrize(
    "question",
    [
        {"kind": "recover", "ask": ["fn", "fp"]},
        {"kind": "detection"},
        {"kind": "tally"},
        {"kind": "threshold_move", "ask": ["changed", "fp"], "difficulty": "easy"},
    ],
    ids=lambda question: question["kind"],
)
def test_no_two_parts_have_one_answer(question):
    for variant in variants_of(question, 60):
        answers = [variant.answer(part) for part in variant.parts if part.form == "number"]
        assert len(set(answers)) == len(answers)


def test_parts_that_are_equal_by_definition_are_drawn_at_once():
    spec = spec_of({"kind": "averages", "ask": ["micro_precision", "micro_recall"]})
    (question,), rng = spec.questions.values(), Stream("equal")
    variant = draw_question(spec, question, rng)
    assert variant.values["micro_precision"] == variant.values["micro_recall"] and rng.redraws < 30


def test_a_cell_is_not_the_one_short_number_among_totals():
    for variant in variants_of({"kind": "margins", "ask": ["tp"], "choices": 4}, 40):
        if 12 < variant.values["tp"] < 60:
            assert sum(option.value >= 100 for option in variant.parts[0].options) <= 1
