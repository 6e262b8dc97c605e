from collections import Counter
from fractions import Fraction

import pytest

from tests.builders import variants_of


def distractors(variants):
    for variant in variants:
        for part in variant.parts:
            yield from (one for index, one in enumerate(part.options) if index != part.key)


@pytest.mark.parametrize("kind", ["rates", "iou", "cost", "rouge"])
def test_few_distractors_are_mere_nearby_values(kind):
    ids = Counter(
        one.misconception for one in distractors(variants_of({"kind": kind, "choices": 4}, 40))
    )
    assert ids["slip"] < 0.2 * ids.total()


def test_fillers_are_the_values_that_they_claim_to_be():
    boxes = {"truth": [5, 4, 12, 8], "predicted": [3, 3, 9, 11]}
    question = {"kind": "iou", "given": boxes, "ask": ["union", "iou"], "choices": 5}
    values = {one.why: one.value for one in distractors(variants_of(question, 30))}
    assert not any("‘가로’" in why or "가로’의 값을 고름" in why for why in values)
    assert values["‘예측 넓이’의 값을 고름"] == 48
    ious = {one.why: one.value for one in distractors(variants_of(question | {"ask": "iou"}, 30))}
    assert ious["변의 길이에 1을 더함, 겹친 넓이를 빼지 않음"] == Fraction(25, 40 + 63)
