from itertools import pairwise

from sklearn import metrics

from nekan.model.blocks import Matrix
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    keys,
    labels_and_scores,
    prose,
    refusal,
    stated,
)

MEASURES = {
    "TP의 수": lambda tp, fn, fp, tn: tp,
    "FN의 수": lambda tp, fn, fp, tn: fn,
    "FP의 수": lambda tp, fn, fp, tn: fp,
    "TN의 수": lambda tp, fn, fp, tn: tn,
    "재현율": lambda tp, fn, fp, tn: tp / (tp + fn),
    "특이도": lambda tp, fn, fp, tn: tn / (tn + fp),
    "거짓 양성률(FPR)": lambda tp, fn, fp, tn: fp / (tn + fp),
    "거짓 음성률(FNR)": lambda tp, fn, fp, tn: fn / (tp + fn),
    "정밀도(precision)": lambda tp, fn, fp, tn: tp / (tp + fp),
    "정확도(accuracy)": lambda tp, fn, fp, tn: (tp + tn) / (tp + fn + fp + tn),
    "F1 점수": lambda tp, fn, fp, tn: 2 * tp / (2 * tp + fp + fn),
}


def cells(labels, scores, threshold):
    predicted = [int(score >= threshold) for score in scores]
    return metrics.confusion_matrix(labels, predicted, labels=[1, 0]).ravel().tolist()


@every_difficulty
def test_keys_agree_with_scikit_learn(difficulty):
    ask = ["tp", "fn", "fp", "tn", "changed"]
    question = {"kind": "threshold_move", "scenario": "spam", "ask": ask, "difficulty": difficulty}
    for variant in variants_of(question, 10):
        labels, scores = labels_and_scores(variant)
        old, new = stated("임계값이 #일 때", prose(variant)), stated("임계값을 #", prose(variant))
        changed = sum((score >= old) != (score >= new) for score in scores)
        assert keys(variant) == [*cells(labels, scores, new), changed]
        (matrix,) = blocks(variant, Matrix)
        assert [int(cell) for line in matrix.cells for cell in line] == cells(labels, scores, old)
        assert ("낮춘다" in prose(variant)) == (new < old)


def test_only_the_key_never_falls():
    lowering = [cells([1, 0, 1, 0], [4, 3, 2, 1], threshold) for threshold in (4, 3, 2, 1)]
    for variant in variants_of({"kind": "threshold_move", "ask": ["never_falls"]}, 30):
        (part,) = variant.parts
        sweep = lowering if "낮출" in part.prompt else lowering[::-1]
        for index, option in enumerate(part.options):
            values = [MEASURES[option.text](*counts) for counts in sweep]
            assert all(one <= next for one, next in pairwise(values)) == (index == part.key)


def test_a_move_past_no_score_changes_nothing():
    given = {"labels": [1, 0], "scores": [9, 1], "threshold": 3, "new_threshold": 4}
    assert keys(fixed("threshold_move", ["changed", "tp"], given)) == [0, 1]
    assert "같습니다" in refusal("threshold_move", given | {"new_threshold": 3})
