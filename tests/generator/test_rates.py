from fractions import Fraction

import pytest
from sklearn import metrics

from nekan.generator.scenarios import every_story
from nekan.model.blocks import Matrix
from nekan.model.numbers import fits
from tests.builders import variants_of

ALL = ["precision", "recall", "specificity", "fpr", "fnr", "npv", "accuracy", "f1", "kappa"]


def printed_counts(variant):
    """Read the table by its labels, as a student must."""
    (table,) = (block for block in variant.scene if isinstance(block, Matrix))
    assert sorted([table.row_axis[:2], table.column_axis[:2]]) == ["실제", "예측"]
    counts = {}
    for row, cells in zip(table.rows, table.cells, strict=True):
        for column, cell in zip(table.columns, cells, strict=True):
            actual, predicted = (row, column) if table.row_axis == "실제" else (column, row)
            counts["양성" in actual, "양성" in predicted] = int(cell.replace(",", ""))
    return counts


@pytest.mark.parametrize("layout", ["standard", "medical", "sklearn"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_keys_agree_with_scikit_learn(layout, difficulty):
    question = {"kind": "rates", "ask": ALL, "layout": layout, "difficulty": difficulty}
    for variant in variants_of(question, 5):
        counts = printed_counts(variant)
        data = [actual for actual, _ in counts], [predicted for _, predicted in counts]
        weight = {"sample_weight": list(counts.values())}
        recall = metrics.recall_score(*data, **weight)
        specificity = metrics.recall_score(*data, pos_label=False, **weight)
        expected = {
            "precision": metrics.precision_score(*data, **weight),
            "recall": recall,
            "specificity": specificity,
            "fpr": 1 - specificity,
            "fnr": 1 - recall,
            "npv": metrics.precision_score(*data, pos_label=False, **weight),
            "accuracy": metrics.accuracy_score(*data, **weight),
            "f1": metrics.f1_score(*data, **weight),
            "kappa": metrics.cohen_kappa_score(*data, **weight),
        }
        assert {name: float(variant.values[name]) for name in ALL} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("origin", "counts", "published"),
    [
        ("Wikipedia, Confusion matrix", (95, 0, 5, 0), {"accuracy": "0.950", "specificity": "0.000", "f1": "0.974"}),
        ("Google ML Crash Course", (1, 8, 1, 90), {"accuracy": "0.910", "recall": "0.111"}),
        ("Gigerenzer's mammography example", (9, 1, 89, 901), {"precision": "0.092"}),
        ("An ADP question bank", (40, 60, 60, 40), {"f1": "0.400", "precision": "0.400"}),
        ("PSAT 2020", (0, 8, 0, 992), {"npv": "0.992", "precision": "정의되지 않음", "f1": "0.000"}),
    ],
)  # fmt: skip
def test_published_examples(origin, counts, published):
    given = dict(zip(("tp", "fn", "fp", "tn"), counts, strict=True))
    (variant,) = variants_of(
        {"kind": "rates", "given": given, "ask": list(published), "decimals": 3}
    )
    assert {part.name: variant.answer(part) for part in variant.parts} == published


def test_given_data_is_kept_even_where_it_hides_mistakes():
    variants = variants_of({"kind": "rates", "given": {"tp": 8, "fn": 2, "fp": 2, "tn": 8}}, 3)
    assert {variant.values["precision"] for variant in variants} == {Fraction(4, 5)}
    assert len({variant.code for variant in variants}) == 1


def test_the_catalogue_of_wrong_rules_stays_clear_of_the_key():
    for variant in variants_of({"kind": "rates", "ask": ["precision", "fpr", "f1"]}, 100):
        tp, fn, fp, tn = (variant.values[cell] for cell in ("tp", "fn", "fp", "tn"))
        total = tp + fn + fp + tn
        wrong = {
            "precision": [
                tp / (tp + fn),
                (tp + tn) / total,
                tp / total,
                fp / (tp + fp),
                tn / (tn + fn),
            ],
            "fpr": [fp / (tp + fp), fp / total, fp / (tp + fn), fn / (tp + fn), fn / (fn + tn)],
            "f1": [(tp / (tp + fp) + tp / (tp + fn)) / 2, tp / (tp + fp + fn)],
        }
        for name, values in wrong.items():
            assert all(abs(value - variant.values[name]) > 0.005 for value in values)


def test_easy_rates_divide_evenly_and_hard_positives_are_rare():
    for variant in variants_of({"kind": "rates", "difficulty": "easy"}, 40):
        assert all(fits(variant.values[part.name], 2) for part in variant.parts)
    for variant in variants_of({"kind": "rates", "difficulty": "hard"}, 40):
        counts = printed_counts(variant)
        assert counts[True, True] + counts[True, False] <= 0.08 * sum(counts.values())
        assert variant.decimals == 3


def test_a_wide_tolerance_still_finds_numbers_for_f1():
    for variant in variants_of(
        {"kind": "rates", "ask": ["f1"], "tolerance": {"absolute": 0.05}}, 3
    ):
        values = variant.values
        assert (values["precision"] + values["recall"]) / 2 - values["f1"] > Fraction(1, 20)


@pytest.mark.parametrize("scenario", every_story(), ids=lambda scenario: scenario.id)
def test_every_scenario_serves_both_kinds(scenario):
    (rates,) = variants_of({"kind": "rates", "scenario": scenario.id})
    assert f"{sum(printed_counts(rates).values())}{scenario.unit}" in rates.scene[0].text
    for variant in variants_of({"kind": "identify", "scenario": scenario.id}, 10):
        *cases, cost = variant.parts
        assert len({variant.answer(part) for part in cases}) == len(cases)
        assert all(part.prompt in scenario.stories[variant.answer(part).lower()] for part in cases)
        (costlier,) = (one.costlier for one in scenario.situations if one.text in cost.prompt)
        (harmful,) = (error for error, harm in scenario.harm if harm in cost.prompt)
        assert cost.options[cost.key].text == f"㉠ {costlier.upper()}, ㉡ {harmful.upper()}"
