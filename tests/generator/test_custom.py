from fractions import Fraction

import pytest

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.draw.trials import try_question
from nekan.generator.spec.loading import parse_spec
from nekan.grader.marking import mark_sheet
from nekan.model.errors import InputError
from tests.builders import variants_of

SPEC = """\
questions:
  - kind: custom
    id: f2
    variables:
      tp: {from: 20, to: 80}
      fp: {from: 5, to: 40, step: 5}
      fn: [4, 8, 12, 16]
    require: [fp > fn]
    text: TP는 {tp}, FP는 {fp}, FN은 {fn}(이)다.
    steps:
      p: {formula: tp / (tp + fp), type: ratio, label: 정밀도, term: precision}
      r: {formula: tp / (tp + fn), type: ratio, label: 재현율}
      f2: {formula: 5 * p * r / (4 * p + r), type: ratio}
    parts:
      p: 정밀도를 구하시오.
      f2: F2를 구하시오.
      bigger: {prompt: "더 큰 것은?", options: [정밀도, 재현율], answer: 1 if p > r else 2}
      why: {prompt: 까닭을 쓰시오., written: true, solution: "FN이 {fn}(으)로 적다."}
    misconceptions:
      as-f1: {title: F1을 구함, wrong: {f2: 2 * p * r / (p + r)}}
"""


def sheet(text=SPEC, student="1"):
    return draw_sheet(parse_spec(text, "own.yaml"), "seed", student)


def test_variables_keep_to_their_ranges_and_constraints():
    for student in range(30):
        (variant,) = sheet(student=str(student)).variants
        tp, fp, fn = (variant.values[name] for name in ("tp", "fp", "fn"))
        assert 20 <= tp <= 80 and fp % 5 == 0 and fn in (4, 8, 12, 16) and fp > fn
        assert variant.values["f2"] == Fraction(5 * tp, 5 * tp + 4 * fn + fp)
        assert variant.scene[0].text.startswith(f"TP는 {tp}, FP는 {fp}, FN은 {fn}")
        assert variant.parts[2].options[variant.parts[2].key].text == "재현율"


def test_diagnosis_follow_through_and_teacher_marking_come_free():
    own = sheet(SPEC + "    given: {tp: 30, fp: 30, fn: 10}\n")
    assert mark_sheet(own, {"1(2)": "0.6"})[1].misconceptions == ("as-f1",)
    marks = mark_sheet(own, {"1(1)": "0.25", "1(2)": "0.54", "1(4)": "FN이 적어서"})
    assert [mark.verdict for mark in marks] == ["wrong", "follow_through", "blank", "unreadable"]
    assert marks[3].points is None
    assert own.variants[0].parts[3].working[0].text == "FN이 10으로 적다."


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("tp / (tp + fn)", "tp / (tp + fm)", 12, "'fm'"),
        ("tp / (tp + fn)", "f2 + 1", 12, "앞에 적은 것만"),
        ("tp / (tp + fn)", "tp.real", 12, "쓸 수 없는 표현"),
        ("[fp > fn]", "[fp > 99]", 2, "fp > 99 (2,000번 어김)"),
        ("FN은 {fn}", "F2는 {f2}", 9, "그대로 찍힙니다"),
        ("FN은 {fn}", "FN은 {fn!}", 9, "읽을 수 없습니다"),
        ("FN은 {fn}", "widget", 2, "조사"),
        ("label: 재현율", "why: widget을(를) 센다", 2, "조사"),
        ("f2: F2를", "f3: F2를", 16, "단계"),
        ("from: 20, to: 80", "from: 0.2, to: 0.8", 5, "step"),
        ("2 * p * r / (p + r)", "f2 + 0.0001", 2, "F1을 구함"),
    ],
)
def test_mistakes_in_a_question_are_named(old, new, line, words):
    with pytest.raises(InputError) as caught:
        sheet(SPEC.replace(old, new))
    assert caught.value.line == line and words in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[fp > fn]", "[fp > fn, tp == 50]", "tp == 50"),
        ("{from: 20, to: 80}", "[40, 50]", "가지뿐"),
    ],
)
def test_trials_report_rare_constraints_and_little_variety(old, new, words):
    spec = parse_spec(SPEC.replace(old, new), "own.yaml")
    assert any(words in line for line in try_question(spec, spec.questions["f2"], 60).warnings)


def test_a_teachers_scenario_needs_only_its_labels():
    own = {
        "id": "apple",
        "title": "사과 선별",
        "case": "사과",
        "unit": "개",
        "positive": "특품",
        "negative": "일반",
    }
    (variant,) = variants_of({"kind": "rates", "scenario": "apple"}, scenarios=[own])
    assert variant.scene[0].text.startswith("모델로 사과 ")
    assert variant.scene[1].rows == ("특품(양성)", "일반(음성)")
    with pytest.raises(InputError, match="stories"):
        variants_of({"kind": "identify", "scenario": "apple"}, scenarios=[own])


def test_a_written_question_keeps_its_model_answer_off_the_worksheet():
    (variant,) = variants_of({"kind": "written", "prompt": "설명하시오.", "solution": "비밀"})
    assert "비밀" not in repr(variant.posed(1)) and "비밀" in repr(variant.parts[0].working)
