import random
import re

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.copying import pool_of, simulate
from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.spec.loading import load_spec
from nekan.grader.whole_class.statistics import analyse
from nekan.model.classes import Policy
from nekan.render.report import report_html
from tests.builders import spec_of
from tests.grader.builders import graded, key_of, rates_sheet

THREE = "precision, recall, accuracy"


def text_of(classroom, grading):
    html = report_html(classroom, grading, analyse(classroom, grading))
    return re.sub(r"<[^>]*>", "", html.partition("<body>")[2])


def test_figures_agree_with_numpy():
    sheet, rng = rates_sheet(THREE), np.random.default_rng(1)
    right = rng.random((40, 3)) < rng.random((40, 1))
    answers = [
        [key if ok else "0.01" for key, ok in zip(key_of(sheet), row, strict=True)] for row in right
    ]
    analysis = analyse(*graded([sheet] * 40, answers))
    totals = right.sum(1)
    assert analysis.scores.mean == pytest.approx(totals.mean())
    assert analysis.scores.deviation == pytest.approx(totals.std(ddof=1))
    assert analysis.scores.reliability == pytest.approx(
        1.5 * (1 - right.var(0).sum() / totals.var())
    )
    assert analysis.scores.bands[-1].settled == (totals == 3).sum()
    for part, column in zip(analysis.parts, right.T, strict=True):
        assert part.difficulty == pytest.approx(column.mean())
        assert part.discrimination == pytest.approx(np.corrcoef(column, totals - column)[0, 1])


def test_pending_and_missing_are_not_zeros():
    sheet = rates_sheet(THREE)
    made = graded([sheet] * 7, [key_of(sheet)] * 5 + [["60", "0.75", "0.8"]])
    analysis = analyse(*made)
    assert (analysis.scores.mean, analysis.scores.pending, analysis.parts[0].difficulty) == (
        3,
        1,
        1,
    )
    assert "미확정" in text_of(*made)
    assert "학생6(6)" in text_of(*made).partition("제출하지 않은 학생 1명")[2]


@pytest.mark.parametrize("submitted", [0, 1, 4])
def test_a_small_class_gets_no_statistics(submitted):
    sheet = rates_sheet(THREE)
    made = graded([sheet] * 4, [key_of(sheet)] * submitted)
    analysis = analyse(*made)
    assert analysis.scores.mean is None
    assert all(part.difficulty is part.discrimination is None for part in analysis.parts)
    assert "표준편차" not in text_of(*made)


def test_a_class_with_one_score_or_no_points_has_no_discrimination():
    for sheet in (rates_sheet(THREE), rates_sheet(THREE, void=True)):
        made = graded([sheet] * 30, [key_of(sheet)] * 30)
        assert [part.discrimination for part in analyse(*made).parts] == [None] * 3
        assert "신뢰도" not in text_of(*made)


def test_shuffled_sheets_are_grouped_by_question():
    first = {"id": "first", "kind": "rates", "ask": ["recall"]}
    spec = spec_of(first, {"id": "second", "kind": "rates", "ask": ["fpr"]}, shuffle=True)
    sheets = [draw_sheet(spec, "seed", str(student)) for student in range(10)]
    answers = [
        [v.answer(p) if p.name == "recall" else "" for _, v, p in s.numbered()] for s in sheets
    ]
    made = graded(sheets, answers)
    parts = {part.question: (part.difficulty, set(part.numbers)) for part in analyse(*made).parts}
    assert parts == {"first": (1, {"1", "2"}), "second": (0, {"1", "2"})}
    assert "first 재현율" in text_of(*made)


def test_misconceptions_are_counted_by_student():
    sheet = rates_sheet(THREE)
    made = graded([sheet] * 3, [["0.75", "0.6", "0.8"]] * 2 + [["0.6", "0.75", "0.03"]])
    analysis = analyse(*made)
    (known,) = analysis.misconceptions
    assert (known.id, analysis.unexplained) == ("swapped-errors", 1)
    assert [holder.numbers for holder in known.holders] == [("1(1)", "1(2)")] * 2
    assert known.reteach in text_of(*made)


def test_report_is_self_contained_and_escaped():
    classroom, grading = graded([rates_sheet(THREE)] * 6, [["0.75", "", "x"]] * 5, name="<script>")
    classroom = replace(classroom, policy=Policy("best"))
    html = report_html(classroom, grading, analyse(classroom, grading))
    assert "<script" not in html
    assert "&lt;script&gt;5" in html
    assert not re.search(r"https?:|href=|src=", html.partition("<body>")[2])
    assert "점수가 가장 높은 제출" in html


def test_another_sheets_key_is_noted():
    two_tables = spec_of({"kind": "rates"}, {"kind": "rates"})
    sheets = [draw_sheet(two_tables, "seed", str(student)) for student in range(12)]
    made = graded(sheets, [key_of(sheets[11]), *map(key_of, sheets[1:11])])
    (note,) = analyse(*made).coincidences
    assert (note.student.id, [other.id for other in note.others]) == ("0", ["11"])
    assert sheets[11].code in text_of(*made)


def test_the_same_wrong_answers_on_shared_data_are_no_evidence():
    sheet = rates_sheet("precision, recall, accuracy, npv")
    typed = ["1/3=0.6", "1/3=0.75", "1/3=0.8", "1/3=0.9"]
    assert analyse(*graded([sheet] * 5, [typed] * 5)).coincidences == ()


def test_simulated_classes():
    rng = random.Random(1)
    false, found = simulate(pool_of(load_spec("basic"), 150, rng), 30, 40, rng)
    assert false == 0
    assert found > 0.8
