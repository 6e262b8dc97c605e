import re
from fractions import Fraction

import pytest
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import marks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    keys,
    number,
    prose,
    refusal,
    row,
    wrong_values,
)

ASK = ["tp", "fp", "fn", "precision", "recall", "f1"]


@every_difficulty
@pytest.mark.parametrize("cutoff", ["0.5", "0.75"])
def test_true_positives_are_a_largest_matching(difficulty, cutoff):
    """Each detection overlaps one object at most, so greedy matching is also the best one."""
    question = {"kind": "detection", "ask": ASK, "difficulty": difficulty, "cutoff": cutoff}
    for variant in variants_of(question, 15):
        objects = re.findall(r"([A-Z])\((\w+)\)", prose(variant))
        found = list(
            zip(*(row(variant, head) for head in ("겹친 물체", "예측한 종류", "IoU")), strict=True)
        )
        edges = [
            [(name, label) == one and number(iou) >= number(cutoff) for one in objects]
            for name, label, iou in found
        ]
        tp = int((maximum_bipartite_matching(csr_array(edges)) >= 0).sum())
        fp, fn = len(found) - tp, len(objects) - tp
        rates = [Fraction(tp, tp + fp), Fraction(tp, tp + fn), Fraction(2 * tp, 2 * tp + fp + fn)]
        assert keys(variant) == [tp, fp, fn, *rates]
        assert {"duplicate-as-tp", "any-overlap"} <= wrong_values(variant, "tp").keys()


def test_the_more_confident_duplicate_wins_whatever_its_overlap():
    detections = [
        {"label": "cat", "score": 0.6, "object": 1, "iou": 0.9},
        {"label": "cat", "score": 0.8, "object": 1, "iou": 0.5},
        {"label": "cat", "score": 0.7, "object": 2, "iou": 0.9},
        {"label": "dog", "score": 0.1},
    ]
    variant = fixed("detection", ASK[:3], {"objects": ["cat", "dog"], "detections": detections})
    assert keys(variant) == [1, 3, 1]
    assert [cells[:2] for cells in variant.working[1].rows if cells[1] == "TP"] == [("2", "TP")]
    assert [mark.verdict for mark in marks(variant, "2", "2", "0")][:2] == [
        "wrong",
        "follow_through",
    ]


def test_an_unknown_object_and_a_marked_up_name_are_refused():
    detections = [{"label": "cat", "score": 1, "object": 2, "iou": 1}]
    assert "1~1" in refusal("detection", {"objects": ["cat"], "detections": detections})
    assert "기호" in refusal("detection", {"objects": ["**cat**", "b"], "detections": detections})
