"""Written parts on the student's own numbers."""

import re
from fractions import Fraction

import pytest
from sklearn import metrics

from nekan.generator.draw.sheets import draw_sheet, sheet_of
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.loading import load_spec
from nekan.grader.marking import mark_sheet
from nekan.render.areas import drawing_grid
from tests.builders import variants_of

KINDS = [kind for kind in kind_names() if "explain" in kind_named(kind).askable()]
COUNTS = {"tp": 30, "fn": 10, "fp": 20, "tn": 940}
SCORES = {"labels": [1, 1, 0, 1, 0, 0], "scores": [0.9, 0.8, 0.7, 0.6, 0.5, 0.4]}


def explained(kind, **settings):
    (variant,) = variants_of({"kind": kind, "ask": ["explain"], **settings})
    return variant


def answer(variant):
    return " ".join(variant.parts[-1].working[0].lines)


def criteria(variant):
    return [one.points for one in variant.scheme.rubric_for("explain")]


@pytest.mark.parametrize("kind", KINDS)
def test_each_student_has_their_own_answer_which_waits_for_the_teacher(kind):
    variants = variants_of({"kind": kind, "ask": ["explain"], "choices": 5, "points": 3}, 6)
    assert len(set(map(answer, variants))) == 6
    assert sum(criteria(variants[0])) == 3
    (mark,) = mark_sheet(sheet_of(variants[:1]), {"1": "분모가 다르기 때문이다."})
    assert mark.points is None


def test_the_model_answers_rates_agree_with_scikit_learn():
    for variant in variants_of({"kind": "rates", "ask": ["explain"]}, 10):
        cells = [int(variant.values[cell]) for cell in ("tp", "fn", "fp", "tn")]
        data = {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 1, 0], "sample_weight": cells}
        precision, recall = metrics.precision_score(**data), metrics.recall_score(**data)
        printed = map(float, re.findall(r"0\.\d+", answer(variant)))
        assert list(printed) == pytest.approx([precision, recall], abs=0.00501)
        assert ("정밀도가 더 낮다" in answer(variant)) == (precision < recall)


@pytest.mark.parametrize(
    ("kind", "given", "phrases"),
    [
        ("rates", COUNTS | {"fp": 10}, ["두 값도 같다"]),
        ("rates", COUNTS | {"tp": 0, "fp": 0}, ["‘정의되지 않음’이다", "TP가 0이어서"]),
        ("totals", COUNTS, ["더한 40개", "더한 50개", "10개만큼"]),
        ("paradox", COUNTS, ["정확도가 0.96이다", "A의 재현율은 0.75이다"]),
        ("paradox", COUNTS | {"tp": 940, "tn": 30}, ["정확도가 0.95이다", "A의 특이도는 0.60이다"]),
        ("f_score", {"precision": 0.9, "recall": 0.1}, ["산술평균은 0.50, F1 점수는 0.18", "재현율에 더"]),
        ("threshold_move", SCORES | {"threshold": 0.75, "new_threshold": 0.55},
         ["FN은 1개에서 0개로 줄어든다", "FP는 0개에서 1개로 늘어난다"]),
        ("roc", SCORES, ["(0/3, 2/3)에서 (2/3, 3/3)까지"]),
        ("cost", {"cost_fp": 1, "cost_fn": 10, "candidates": [COUNTS, COUNTS | {"fn": 2, "fp": 50}]},
         ["모델 A에서 30으로", "총비용은 120이다", "모델 B에서 70으로"]),
        ("prevalence", {"prevalence": "1%", "recall": "90%", "fpr": "10%", "total": 1000},
         ["10개에서 9개가", "990개에서 99개가", "약 0.08이다"]),
    ],
)  # fmt: skip
def test_model_answers_on_given_numbers(kind, given, phrases):
    text = answer(explained(kind, given=given))
    assert [phrase for phrase in phrases if phrase not in text] == [], text


def test_only_the_curve_is_drawn_on_a_figure():
    (pictured,) = variants_of({"kind": "roc", "ask": ["shape", "explain"]})
    (both,) = variants_of({"kind": "roc", "ask": ["explain", "curve"]})
    assert drawing_grid(pictured.posed(1)) is None
    assert drawing_grid(both.posed(1)).number == "1(2)"


def test_a_teachers_rubric_replaces_ours_and_a_total_scales_it():
    assert criteria(explained("rates", rubric=[{"text": "분모를 밝힘", "points": 5}])) == [5]
    assert criteria(explained("rates", rubric={"explain": []})) == []
    (variant,) = variants_of({"kind": "rates", "ask": ["recall", "explain"]}, total=20)
    assert criteria(variant) == [Fraction(5, 2), Fraction(5, 2), 5]


@pytest.mark.parametrize(
    ("name", "written"),
    [("basic", 0), ("adsp", 0), ("high-school", 1), ("chapter-1-threshold", 1),
     ("chapter-2-matrix", 1), ("chapter-3-rates", 1), ("chapter-4-roc", 2)],
)  # fmt: skip
def test_which_bundled_sheets_ask_for_writing(name, written):
    parts = [part for _, _, part in draw_sheet(load_spec(name), "s", "1").numbered()]
    assert sum(part.form == "written" for part in parts) == written
