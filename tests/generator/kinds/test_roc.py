import re
from fractions import Fraction
from itertools import pairwise

import pytest
from sklearn import metrics

from nekan.model.blocks import Drawing
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    keys,
    labels_and_scores,
    refusal,
    stated,
    wrong_values,
)


def corners_in(text):
    return [(Fraction(x), Fraction(y)) for x, y in re.findall(r"\(([\d/]+), ([\d/]+)\)", text)]


def lies_on(point, corners):
    x, y = point
    return any(
        x0 - 1e-9 <= x <= x1 + 1e-9
        and y0 - 1e-9 <= y <= y1 + 1e-9
        and abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) < 1e-9
        for (x0, y0), (x1, y1) in pairwise(corners)
    )


@every_difficulty
def test_keys_agree_with_scikit_learn(difficulty):
    ask = ["fpr", "tpr", "best_tpr", "auc", "shape"]
    question = {"kind": "roc", "scenario": "spam", "ask": ask, "difficulty": difficulty}
    for variant in variants_of(question, 15):
        labels, exact = labels_and_scores(variant)
        scores = list(map(float, exact))
        fpr, tpr, thresholds = metrics.roc_curve(labels, scores, drop_intermediate=False)
        at = thresholds.tolist().index(float(stated("임계값이 #일", variant.parts[0].prompt)))
        limit = float(stated("FPR이 # 이하", variant.parts[2].prompt))
        expected = [
            fpr[at],
            tpr[at],
            tpr[fpr <= limit].max(),
            metrics.roc_auc_score(labels, scores),
        ]
        assert [float(variant.values[name]) for name in ask[:4]] == pytest.approx(expected)
        assert (len(set(scores)) < len(scores)) == (difficulty != "easy")
        (figure,) = blocks(variant, Drawing)
        panels = map(corners_in, figure.alt.split("꼭짓점")[1:])
        fits = [
            all(lies_on(point, corners) for point in zip(fpr, tpr, strict=True))
            and metrics.auc(*zip(*[map(float, corner) for corner in corners], strict=True))
            == pytest.approx(expected[3])
            for corners in panels
        ]
        assert fits == [index == variant.parts[4].key for index in range(4)]


def test_the_example_in_scikit_learns_manual():
    variant = fixed("roc", ["auc"], {"labels": [0, 0, 1, 1], "scores": [0.1, 0.4, 0.35, 0.8]})
    assert keys(variant) == [Fraction(3, 4)]


@pytest.mark.parametrize(
    "scores", [[0] * 100, [n % 3 - 1 for n in range(100)], [n * 37 % 101 / 7 for n in range(100)]]
)
def test_a_hundred_cases_with_any_ties(scores):
    labels = [int(n % 7 < 3) for n in range(100)]
    variant = fixed("roc", ["auc", "best_tpr", "shape"], {"labels": labels, "scores": scores})
    assert float(variant.values["auc"]) == pytest.approx(metrics.roc_auc_score(labels, scores))


def test_one_class_has_no_area_and_no_curve():
    given = {"labels": [1, 1], "scores": [1, 2]}
    assert keys(fixed("roc", ["tpr", "auc"], given)) == [Fraction(1, 2), None]
    assert "모두 있어야" in refusal("roc", given, ask=["curve"])


def test_a_tie_counted_as_nothing_or_as_a_win_is_named():
    variant = fixed("roc", ["auc"], {"labels": [1, 1, 0, 0, 0], "scores": [9, 5, 5, 7, 1]})
    wrong = wrong_values(variant, "auc")
    assert keys(variant) == [Fraction(3, 4)]
    assert (wrong["auc-ties-lost"], wrong["auc-ties-won"]) == (Fraction(4, 6), Fraction(5, 6))


def test_the_grid_to_draw_on_depends_only_on_the_class_sizes():
    variants = [
        variants_of(
            {"kind": "roc", "ask": ["curve"], "given": {"labels": labels, "scores": [1, 2, 3]}}
        )[0]
        for labels in ([1, 0, 0], [0, 0, 1])
    ]
    assert blocks(variants[0], Drawing) == blocks(variants[1], Drawing) != []
