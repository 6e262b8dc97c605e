import pytest
from sklearn import metrics

from nekan.generator.scenarios import every_story
from nekan.model.blocks import Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    blocks,
    keys,
    one,
    refusal,
    scores,
    verdicts,
)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learn(difficulty):
    stories = {scenario.title: scenario for scenario in every_story()}
    question = {"kind": "tally", "ask": [*CELLS, "precision", "recall"], "difficulty": difficulty}
    for variant in variants_of(question, 15):
        rows = [row for table in blocks(variant, Table) for row in table.rows]
        scenario = stories[variant.title]
        positive = ("양성", scenario.positive, scenario.called_positive)
        actual, predicted = (
            [text in positive for row in rows if row[0] == head for text in row[1:]]
            for head in ("실제", "예측")
        )
        table = metrics.confusion_matrix(actual, predicted, labels=[True, False])
        cells = dict(zip(CELLS, table.ravel(), strict=True))
        assert_keys(variant, cells | scores(cells))


def test_wikipedias_twelve_patients():
    given = {"labels": [1] * 8 + [0] * 4, "predictions": [0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    assert keys(one({"kind": "tally", "given": given})) == {"tp": 6, "fn": 2, "fp": 1, "tn": 3}


def test_a_miscount_costs_once():
    given = {"labels": "1 1 1 1 1 0 0 0 0 0 0", "predictions": "1 1 1 0 0 1 0 0 0 0 0"}
    variant = one({"kind": "tally", "given": given, "ask": ["tp", "fn", "recall"]})
    assert verdicts(variant, "4", "2", "4/6") == ["wrong", "correct", "follow_through"]


def test_no_positive_prediction_leaves_precision_undefined():
    variant = one(
        {"kind": "tally", "given": {"labels": [1], "predictions": [0]}, "ask": ["precision"]}
    )
    assert verdicts(variant, "정의되지 않음") == ["correct"]


def test_lists_of_different_lengths_are_refused():
    assert "개수를 같게" in refusal(
        {"kind": "tally", "given": {"labels": [1, 0], "predictions": [1]}}
    )
