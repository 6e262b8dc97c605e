"""A spec's rubric."""

import pytest

from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from tests.builders import variants_of

RUBRIC = [{"text": "불균형을 지적함", "points": 2}, {"text": "대안을 제시함", "points": 1.5}]
ESSAY = {"kind": "written", "prompt": "정확도의 한계를 쓰시오.", "rubric": RUBRIC}
CURVE = {"kind": "roc", "ask": ["auc", "curve"], "rubric": RUBRIC}


@pytest.mark.parametrize(
    ("question", "top", "points"),
    [
        (ESSAY, {}, [3.5]),
        (ESSAY, {"points": 2}, [3.5]),
        (ESSAY | {"points": 3}, {}, [3]),
        (CURVE, {"points": 2}, [2, 3.5]),
        (CURVE | {"points": 2}, {}, [2, 3.5]),
        (CURVE | {"points": {"curve": 5}, "rubric": {"curve": RUBRIC}}, {}, [1, 5]),
    ],
)
def test_a_part_is_worth_its_criteria_unless_it_has_points_of_its_own(question, top, points):
    [variant] = variants_of(question, **top)
    assert [variant.scheme.points_for(part.name) for part in variant.parts] == points
    criteria = variant.scheme.rubric_for(variant.parts[-1].name)
    assert [{"text": one.text, "points": one.points} for one in criteria] == RUBRIC


def test_a_rubric_is_not_posed_and_changes_no_question():
    [variant] = variants_of(ESSAY)
    [plain] = variants_of({"kind": "written", "prompt": ESSAY["prompt"]})
    assert "불균형" not in repr(variant.posed(1))
    assert (variant.question, variant.code) == (plain.question, plain.code)


@pytest.mark.parametrize(
    ("head", "criterion", "line", "words"),
    [
        ("kind: rates", "{text: 나, points: 1}", 3, "자동으로 채점"),
        ("kind: roc\n    ask: curve", "{text: 나, point: 1}", 6, "알 수 없는 항목.*'point'"),
        ("kind: roc\n    ask: curve", "{text: 나, points: -1}", 6, "0 이상"),
        ("kind: roc\n    ask: curve", "{text: 가, points: 1}", 4, "두 번"),
        ("kind: roc\n    ask: curve\n    points: 2", "{text: 나, points: 3}", 5, "배점"),
    ],
)
def test_a_faulty_rubric_is_refused_at_its_line(head, criterion, line, words):
    text = (
        f"questions:\n  - {head}\n    rubric:\n      - {{text: 가, points: 1}}\n      - {criterion}"
    )
    with pytest.raises(InputError, match=words) as caught:
        parse_spec(text, "a.yaml")
    assert caught.value.line == line
