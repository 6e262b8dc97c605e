"""MCC, balanced accuracy, Youden's index and the likelihood ratios, against scikit-learn."""

import pytest
from sklearn import metrics

from nekan.model.blocks import Matrix
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, marks
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, floats, keys

ASK = ["mcc", "balanced_accuracy", "youden", "lr_positive", "lr_negative"]


def by_scikit_learn(*cells):
    pairs = [1, 1, 0, 0], [1, 0, 1, 0]
    weights = {"sample_weight": cells}
    return [
        metrics.matthews_corrcoef(*pairs, **weights),
        metrics.balanced_accuracy_score(*pairs, **weights),
        metrics.balanced_accuracy_score(*pairs, **weights, adjusted=True),
        *metrics.class_likelihood_ratios(*pairs, **weights),
    ]


@every_difficulty
def test_drawn_matrices(difficulty):
    for variant in variants_of({"kind": "rates", "ask": ASK, "difficulty": difficulty}, 4):
        (matrix,) = blocks(variant, Matrix)
        cells = [int(cell.replace(",", "")) for row in matrix.cells for cell in row]
        assert list(floats(variant).values()) == pytest.approx(by_scikit_learn(*cells))


@pytest.mark.parametrize("cells", [(2, 9, 8, 1), (5, 5, 5, 5), (7, 0, 3, 9), (0, 4, 3, 9)])
def test_given_matrices_that_are_poor_or_have_an_empty_cell(cells):
    variant = fixed("rates", ASK, dict(zip(("tp", "fn", "fp", "tn"), cells, strict=True)))
    assert list(floats(variant).values()) == pytest.approx(by_scikit_learn(*cells))


def test_a_zero_denominator_is_undefined():
    variant = fixed("rates", ASK, {"tp": 0, "fn": 4, "fp": 0, "tn": 9})
    assert keys(variant) == [None, 0.5, 0, None, 1]


def test_answers_may_carry_their_usual_labels_and_follow_from_earlier_ones():
    given = {"tp": 8, "fn": 2, "fp": 5, "tn": 15}
    typed = ["MCC ≈ 0.52", "균형 정확도: 77.5%", "J = 0.55", "LR+ = 3.2", "LR- = 0.27"]
    assert {mark.verdict for mark in marks(fixed("rates", ASK, given), *typed)} == {"correct"}
    variant = fixed("rates", ["recall", "specificity", "lr_positive"], given)
    assert marks(variant, "0.6", "0.75", "2.4")[2].verdict == "follow_through"
