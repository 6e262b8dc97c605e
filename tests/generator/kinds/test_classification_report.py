"""`classification_report`, against what scikit-learn prints."""

import random
import re

import numpy as np
import pytest
from sklearn import metrics

from nekan.model.blocks import Table
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, keys, refusal

COUNTS = ["found", "missed", "false_alarms"]


def lines(variant):
    (table,) = blocks(variant, Table)
    return [" ".join(cells).split() for cells in (table.head, *table.rows) if any(cells)]


def matrices():
    rng = random.Random(18)
    yield [[5, 3], [0, 0]]  # 5/8 is printed as 0.62, and one class has no cases.
    yield [[0, 4, 0], [0, 9, 1], [0, 2, 7]]  # Nothing is predicted as A.
    yield [[1204, 331], [97, 5110]]
    for size in (2, 3, 3, 4, 5, 6):
        yield [[rng.randint(0, 9) + 12 * (i == j) for j in range(size)] for i in range(size)]


@pytest.mark.parametrize("matrix", list(matrices()))
def test_it_is_what_scikit_learn_prints_and_the_counts_come_back(matrix):
    variant = fixed("classification_report", COUNTS, {"matrix": matrix})
    names, cells = list("ABCDEF"[: len(matrix)]), np.array(matrix)
    truth, called = (np.repeat(axis.ravel(), cells.ravel()) for axis in np.indices(cells.shape))
    digits = len(lines(variant)[1][1]) - 2
    report = metrics.classification_report(
        truth, called, target_names=names, digits=digits, zero_division=0
    )
    assert lines(variant) == [line.split() for line in report.splitlines() if line]
    asked = names.index(re.search("‘(.)’", variant.parts[0].prompt)[1])
    (_, fp), (fn, tp) = metrics.multilabel_confusion_matrix(truth, called)[asked]
    assert keys(variant) == [tp, fn, fp]


@every_difficulty
@pytest.mark.parametrize("classes", [2, 4])
def test_blanks_are_worked_from_the_printed_values(difficulty, classes):
    ask = ["share", "f1", "macro_recall", "weighted_precision"]
    question = {"kind": "classification_report", "ask": ask, "classes": classes}
    for variant in variants_of(question | {"difficulty": difficulty}, 3):
        rows = lines(variant)[1 : classes + 1]
        precision, recall, support = (
            np.array([one[at] for one in rows], float) for at in (1, 2, 4)
        )
        blank = [one[3] for one in rows].index("㉠")
        prompt = variant.parts[0].prompt
        read = [one[0] for one in rows].index(re.search("‘(.+)’", prompt)[1])
        assert keys(variant) == pytest.approx(
            [
                (recall if prompt.startswith("실제") else precision)[read],
                2 / (1 / precision[blank] + 1 / recall[blank]),
                recall.mean(),
                np.average(precision, weights=support),
            ]
        )
        assert lines(variant)[-2][3] == "㉡" and lines(variant)[-1][2] == "㉢"


def test_a_matrix_with_no_hit_is_refused():
    assert "하나도 없으면" in refusal("classification_report", {"matrix": [[0, 2], [3, 0]]})
