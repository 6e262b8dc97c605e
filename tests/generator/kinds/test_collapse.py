import re

import pytest
from sklearn import metrics

from tests.builders import variants_of
from tests.generator.kinds.printed_tables import (
    CELLS,
    DIFFICULTIES,
    assert_keys,
    grid,
    keys,
    marks,
    number,
    one,
    refusal,
    scores,
    story,
)


@pytest.mark.parametrize(("layout", "classes"), [("standard", 3), ("medical", 3), ("medical", 5)])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_keys_agree_with_scikit_learn(layout, classes, difficulty):
    question = {"kind": "collapse", "ask": [*CELLS, "precision", "specificity"], "classes": classes}
    for variant in variants_of(question | {"layout": layout, "difficulty": difficulty}, 4):
        table = grid(variant)
        (((tn, fp), (fn, tp)),) = metrics.multilabel_confusion_matrix(
            *zip(*table, strict=True),
            sample_weight=[int(number(text)) for text in table.values()],
            labels=re.findall("‘(.+)’ 부류를 양성", story(variant)),
        )
        cells = {"tp": tp, "fn": fn, "fp": fp, "tn": tn}
        assert_keys(variant, cells | scores(cells))


PETS = {"classes": ["cat", "dog", "rabbit"], "matrix": [[5, 3, 0], [2, 3, 1], [0, 2, 11]]}


def test_wikipedias_cats_dogs_and_rabbits():
    variant = one({"kind": "collapse", "given": PETS})
    assert keys(variant) == {"tp": 5, "fn": 3, "fp": 2, "tn": 17}
    assert "tn-diagonal" in marks(variant, "5", "3", "2", "14")[3].misconceptions


def test_the_positive_class_is_named():
    assert keys(one({"kind": "collapse", "given": PETS | {"positive": "dog"}}))["fp"] == 5


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (PETS | {"positive": "cow"}, "없는 부류"),
        (PETS | {"classes": ["a", "b"]}, "2개씩"),
        (PETS | {"classes": ["a", "b", "{c}"]}, "기호"),
        ({"matrix": [[1, 2], [3]]}, "2개씩"),
        ({"matrix": [[1]]}, "2개에서"),
        ({"labels": [1, 2], "predictions": [1]}, "개수가 다릅니다"),
        ({"labels": list(range(11)), "predictions": list(range(11))}, "10개까지"),
        ({"labels": [1, 3], "predictions": [1, 2], "classes": [1, 2]}, "'3'"),
        ({"classes": [1, 2]}, "matrix를 적거나"),
    ],
)
def test_bad_tables_are_refused(given, cause):
    assert cause in refusal({"kind": "collapse", "given": given})
