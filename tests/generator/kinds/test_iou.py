import re
from collections import Counter

import pytest
from shapely import box

from nekan.model.blocks import Drawing, Label, Rect
from tests.builders import variants_of
from tests.generator.kinds.printed_tables import blocks, marks
from tests.generator.kinds.scored_scenes import every_difficulty, fixed, floats, prose, refusal

ASK = ["intersection", "union", "iou"]


def measured(truth, predicted):
    one, other = box(*map(float, truth)), box(*map(float, predicted))
    shared, covered = one.intersection(other).area, one.union(other).area
    return [shared, covered, shared / covered]


@every_difficulty
def test_keys_agree_with_shapely(difficulty):
    verdicts = Counter()
    for variant in variants_of(
        {"kind": "iou", "ask": [*ASK, "verdict"], "difficulty": difficulty}, 40
    ):
        corners = [text.split(", ") for text in re.findall(r"\(([\d, ]+)\)", prose(variant))]
        expected = measured(*corners)
        assert [float(variant.values[name]) for name in ASK] == pytest.approx(expected)
        part, found = variant.parts[3], int(expected[2] >= 0.5)
        boxes, things = 1 + ("빈 곳" in part.prompt), 1 + ("않는 물체" in part.prompt)
        counts = re.findall(r"(\w\w) (\d)개", part.options[part.key].text)
        assert Counter({cell: int(count) for cell, count in counts}) == Counter(
            TP=found, FP=boxes - found, FN=things - found
        )
        assert expected[2] > 0
        assert [
            label.text for label in blocks(variant, Drawing)[0].shapes if isinstance(label, Label)
        ].count("0") == 2
        verdicts[found] += 1
    assert len(verdicts) == 2 and min(verdicts.values()) >= 10


@pytest.mark.parametrize(
    ("truth", "predicted"),
    [
        ([39, 63, 203, 112], [54, 66, 198, 114]),
        ([0.1, 0.25, 0.6, 0.75], [0.35, 0.2, 0.9, 0.5]),
        ([-5, -5, 5, 5], [-1, -1, 1, 1]),
        ([0, 0, 2, 2], [2, 0, 4, 2]),
        ([0, 0, 1, 1], [3, 4, 5, 6]),
        ([1, 1, 4, 4], [1, 1, 4, 4]),
        ([100000, 0, 100500, 3], [100250, 1, 900000, 2]),
        ([0.1234567890123456, 0, 1, 1], [0, 0, 0.5, 0.30000000000000004]),
    ],
)
def test_given_boxes_of_any_size_fit_the_page(truth, predicted):
    variant = fixed("iou", ASK, {"truth": truth, "predicted": predicted})
    assert list(floats(variant).values()) == pytest.approx(measured(truth, predicted))
    (figure,) = blocks(variant, Drawing)
    assert figure.width < 170 and figure.height < 90
    for rect in (shape for shape in figure.shapes if isinstance(shape, Rect)):
        assert 0 <= rect.x <= rect.x + rect.width <= figure.width
        assert 0 <= rect.y <= rect.y + rect.height <= figure.height


def test_multiplying_two_negative_overlaps_is_named():
    variant = fixed("iou", ["intersection"], {"truth": [0, 0, 4, 4], "predicted": [6, 7, 9, 9]})
    assert marks(variant, "6")[0].misconceptions == ("iou-negative-overlap",)


def test_exactly_the_cutoff_is_a_find():
    (part,) = fixed("iou", ["verdict"], {"truth": [0, 0, 2, 2], "predicted": [0, 0, 2, 1]}).parts
    assert part.options[part.key].text == "TP 1개"


def test_a_width_and_height_are_refused_where_they_cannot_be_corners():
    assert "너비" in refusal("iou", {"truth": [5, 5, 2, 2], "predicted": [0, 0, 1, 1]})
