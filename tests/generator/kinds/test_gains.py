"""`gains`, against pandas for the picking and scikit-learn for the rates."""

import pandas as pd
import pytest
from sklearn import metrics

from tests.builders import variants_of
from tests.generator.kinds.scored_scenes import (
    every_difficulty,
    fixed,
    floats,
    keys,
    labels_and_scores,
    refusal,
    row,
    stated,
)

ASK = ["captured", "response", "gain", "lift", "needed"]


def expected(labels, scores, top, least, unit=1):
    cases = pd.DataFrame({"label": labels, "score": map(float, scores)})

    def picked(count):
        return cases.index.isin(cases.nlargest(count, "score", keep="first").index)

    response = metrics.precision_score(labels, picked(top))
    sizes = range(unit, len(labels) + 1, unit)
    return {
        "captured": cases.label[picked(top)].sum(),
        "response": response,
        "gain": metrics.recall_score(labels, picked(top)),
        "lift": response / cases.label.mean(),
        "needed": next(n for n in sizes if cases.label[picked(n)].sum() / sum(labels) >= least),
    }


@every_difficulty
@pytest.mark.parametrize("graded", [True, False])
def test_drawn_tables_and_cases(difficulty, graded):
    question = {"kind": "gains", "ask": ASK, "scenario": "spam", "graded": graded}
    for variant in variants_of(question | {"difficulty": difficulty}, 3):
        least = float(stated("#%", variant.parts[-1].prompt) / 100)
        if graded:
            size, hits = int(row(variant, "사례 수")[0]), list(map(int, row(variant, "양성 수")))
            labels = [int(nth < found) for found in hits for nth in range(size)]
            scores = [-grade for grade in range(len(hits)) for _ in range(size)]
            top = size * int(stated("#등급까지", variant.parts[0].prompt))
        else:
            size, (labels, scores) = 1, labels_and_scores(variant)
            top = int(stated("높은 #", variant.parts[0].prompt))
        assert floats(variant) == pytest.approx(expected(labels, scores, top, least, size))


@pytest.mark.parametrize("top", [1, 2, 3, 5])
def test_a_tie_across_the_cut_goes_to_the_earlier_case_and_the_sheet_says_so(top):
    labels, scores = [0, 0, 1, 1, 1], [0.6, 0.1, 0.6, 0.9, 0.6]
    variant = fixed("gains", ASK, {"labels": labels, "scores": scores, "top": top})
    assert floats(variant) == pytest.approx(expected(labels, scores, top, 0.8))
    assert any("번호가 앞선" in getattr(block, "text", "") for block in variant.scene)


def test_no_positives_and_too_few_cases():
    given = {"labels": [0, 0], "scores": [0.1, 0.2], "top": 1}
    assert keys(fixed("gains", ["response", "gain", "lift"], given)) == [0, None, None]
    assert "1이 있어야" in refusal("gains", given, ask=["needed"])
    assert "2개뿐" in refusal("gains", given | {"top": 3})
