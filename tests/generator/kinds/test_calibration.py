"""`calibration`, against scikit-learn."""

import math
import re

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from nekan.model.blocks import Drawing
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, chosen, verdicts
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    labels_and_scores,
    number,
    refusal,
    row,
    stated,
)

ASK = ["brier", "log_loss", "confidence", "observed", "ece"]


def expected(variant, labels, scores):
    scores = np.array(scores, float)
    observed, confidence = calibration_curve(labels, scores, n_bins=4, pos_label=1)
    bins, sizes = np.unique(np.digitize(scores, [0.25, 0.5, 0.75], right=True), return_counts=True)
    asked = list(bins).index(stated("# 이하", variant.parts[2].prompt) * 4 - 1)
    return {
        "brier": metrics.brier_score_loss(labels, scores, pos_label=1),
        "log_loss": metrics.log_loss(labels, scores, labels=[0, 1]),
        "confidence": confidence[asked],
        "observed": observed[asked],
        "ece": np.average(abs(observed - confidence), weights=sizes),
    }


@every_difficulty
def test_drawn_cases(difficulty):
    question = {"kind": "calibration", "ask": ASK, "scenario": "spam", "difficulty": difficulty}
    for variant in variants_of(question, 3):
        assert floats(variant) == pytest.approx(expected(variant, *labels_and_scores(variant)))


@pytest.mark.parametrize(
    ("labels", "scores"),
    [
        ([0, 1, 1, 0], [0.1, 0.9, 0.8, 0.3]),
        ([0, 1, 1, 0, 1, 0], [0, 1, 0.5, 0.5, 0.25, 0.75]),
        ([1], [0.2]),
        ([n * n % 7 < 2 for n in range(300)], [(n * 37 % 97 + 1) / 100 for n in range(300)]),
    ],
)
def test_given_cases_on_the_edges_alone_or_by_the_hundred(labels, scores):
    variant = fixed("calibration", ASK, {"labels": labels, "scores": scores})
    assert floats(variant) == pytest.approx(expected(variant, labels, scores))


def test_an_infinite_loss_and_scores_that_are_no_probabilities_are_refused():
    given = {"labels": [1, 0], "scores": [0, 0.5]}
    assert "무한대" in refusal("calibration", given)
    assert keys(fixed("calibration", ["brier"], given)) == [0.625]
    assert "0 이상 1 이하" in refusal("calibration", given | {"scores": [20, 80]})


def test_work_from_the_printed_logarithms_is_right():
    for variant in variants_of(
        {"kind": "calibration", "ask": ["log_loss"], "scenario": "spam"}, 30
    ):
        table = dict(zip(*(map(number, row(variant, name)) for name in ("x", "ln x")), strict=True))
        logs = [table[p if y else 1 - p] for y, p in zip(*labels_and_scores(variant), strict=True)]
        assert verdicts(variant, f"{math.floor(-100 * sum(logs) / len(logs) + 0.5) / 100}") == [
            "correct"
        ]


def test_the_right_reading_describes_the_picture():
    sentences = {
        (0, 0): "거의 같다",
        (-1, -1): "비율보다 높게",
        (1, 1): "비율보다 낮게",
        (1, -1): "실제보다 낮게, 높은",
        (-1, 1): "실제보다 높게, 높은",
    }
    for variant in variants_of({"kind": "calibration", "ask": ["reading"]}, 25):
        points = re.findall(r"\(([\d.]+), ([\d.]+)\)", blocks(variant, Drawing)[0].alt)
        gaps = [float(y) - float(x) for x, y in points]
        sides = tuple((gap > 0.04) - (gap < -0.04) for gap in (gaps[1], gaps[3]))
        assert sentences[sides] in chosen(variant.parts[0]).text
