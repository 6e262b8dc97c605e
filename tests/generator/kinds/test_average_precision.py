import numpy as np
import pytest
from sklearn import metrics

from tests.builders import variants_of
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    prose,
    refusal,
    row,
    stated,
)

# Padilla, Netto and da Silva (2020), "A Survey on Performance Metrics for Object-Detection
# Algorithms": 15 objects and 24 detections, of which those at these ranks are true positives.
PADILLA = {
    "objects": 15,
    "hits": [int(rank in (1, 3, 10, 12, 13, 14, 23)) for rank in range(1, 25)],
}


def all_point_ap(objects, hits):
    precision, recall, _ = metrics.precision_recall_curve(hits, -np.arange(len(hits)))
    envelope = np.maximum.accumulate(precision[:-1])
    return float(-np.diff(recall) @ envelope * sum(hits) / objects)


def printed_hits(variant):
    if verdicts := row(variant, "판정"):
        return [int(verdict == "TP") for verdict in verdicts]
    ranked = sorted(
        zip(row(variant, "신뢰도"), row(variant, "겹친 물체"), strict=True), reverse=True
    )
    targets = [target for _, target in ranked]
    return [int(one != "없음" and targets.index(one) == rank) for rank, one in enumerate(targets)]


@every_difficulty
@pytest.mark.parametrize("interpolation", ["all", "none"])
def test_keys_agree_with_scikit_learn(difficulty, interpolation):
    question = {
        "kind": "average_precision",
        "difficulty": difficulty,
        "interpolation": interpolation,
    }
    for variant in variants_of(question, 12):
        objects, hits = int(stated("모두 #개", prose(variant))), printed_hits(variant)
        ap = all_point_ap(objects, hits)
        if interpolation == "none":
            ap = metrics.average_precision_score(hits, -np.arange(len(hits))) * sum(hits) / objects
        expected = {"precision": np.mean(hits), "recall": sum(hits) / objects, "ap": ap}
        assert floats(variant) == pytest.approx(expected)


@pytest.mark.parametrize(("interpolation", "published"), [("all", 0.2456), ("eleven", 0.2684)])
def test_the_survey_of_padilla_and_others(interpolation, published):
    variant = fixed("average_precision", ["ap"], PADILLA, interpolation=interpolation)
    assert floats(variant)["ap"] == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize("interpolation", ["all", "eleven", "none"])
def test_no_hit_scores_zero_and_all_hits_score_one(interpolation):
    for hits, ap in (([0, 0], 0), ([1, 1], 1)):
        given = {"objects": 2, "hits": hits}
        assert keys(fixed("average_precision", ["ap"], given, interpolation=interpolation)) == [ap]


@pytest.mark.parametrize("hits", [[1, 0] * 50, [0] + [1] * 99])
def test_a_hundred_detections(hits):
    given = {"objects": 120, "hits": hits}
    assert floats(fixed("average_precision", ["ap"], given))["ap"] == pytest.approx(
        all_point_ap(120, hits)
    )
    raw = metrics.average_precision_score(hits, -np.arange(100)) * sum(hits) / 120
    variant = fixed("average_precision", ["ap"], given, interpolation="none")
    assert floats(variant)["ap"] == pytest.approx(raw)


def test_more_hits_than_objects_are_refused():
    assert "1개뿐" in refusal("average_precision", {"objects": 1, "hits": [1, 1]})
