"""How samples are drawn, and shared between questions."""

import pytest
from sklearn.metrics import roc_auc_score

from nekan.generator.draw.sheets import draw_practice
from nekan.model.blocks import Text
from nekan.model.errors import InputError
from nekan.model.samples import sample_in
from nekan.render.content.documents import worksheet
from nekan.render.content.values import CellGrid
from tests.generator.data.real_models import CLASSES, SCORES, model, rows_of, sheets_of, spec_on

DOZEN = SCORES | {"rows": 12}


def test_a_very_good_model_with_rare_positives_gives_nobody_an_auc_of_1():
    table = model(6000, 0.04, 3.8)
    assert roc_auc_score(table.y_true, table.y_score) > 0.99
    for rows, students in ((12, 120), (300, 10)):
        spec = spec_on(
            {"kind": "roc", "data": SCORES | {"rows": rows}}, file=table.to_csv().encode()
        )
        variants = [sheet.variants[0] for sheet in sheets_of(spec, students)]
        assert all(0.5 < variant.values["auc"] < 0.991 for variant in variants)
        assert len({sample_in(variant.scene).csv for variant in variants}) == students


def test_a_large_sample_is_different_rows_of_the_file_in_their_own_proportions():
    spec = spec_on({"kind": "roc", "data": SCORES | {"rows": 700}})
    rows, table = rows_of(sheets_of(spec, 1)[0].variants[0]), model()
    known = {
        (label, float(f"{score:.10g}"))
        for label, score in zip(table.y_true, table.y_score, strict=True)
    }
    pairs = set(zip(rows.y_true, rows.y_score, strict=True))
    assert len(pairs) == 700 and pairs <= known
    assert rows.y_true.mean() == pytest.approx(table.y_true.mean(), abs=0.05)
    assert list(rows.columns) == ["y_true", "y_score"]


def test_scores_with_many_ties_still_make_a_large_question():
    coarse = model().round(2).to_csv().encode()
    kinds = ({"kind": kind, "data": SCORES | {"rows": 600}} for kind in ("roc", "threshold_move"))
    roc, _ = sheets_of(spec_on(*kinds, file=coarse), 1)[0].variants
    rows = rows_of(roc)
    assert roc.values["ties"] > 0
    assert roc.values["auc"] == pytest.approx(roc_auc_score(rows.y_true, rows.y_score))


@pytest.mark.parametrize("top", [{}, {"shuffle": True}, {"style": "exam"}])
def test_questions_with_the_same_data_share_one_printed_table(top):
    spec = spec_on(
        {"kind": "threshold", "data": DOZEN},
        {"kind": "identify"},
        {"kind": "roc", "data": DOZEN, "choices": 5},
        {"kind": "rates", "ask": ["recall"], "data": DOZEN | {"threshold": 0.4}},
        **top,
    )
    for sheet in sheets_of(spec, 4):
        samples = [sample_in(variant.scene) for variant in sheet.variants]
        assert len(set(filter(None, samples))) == 1
        # An LMS gives each question alone.
        assert all(sample.tables for sample in samples if sample)
        first, *later = (one for one in sheet.posed() if sample_in(one.scene))
        assert all(
            Text(f"표는 **{first.number}번 문제**의 것과 같다.") in one.scene for one in later
        )
        shown = worksheet(spec.heading, None, sheet.code, sheet.posed()).questions
        assert sum(any(isinstance(block, CellGrid) for block in one.scene) for one in shown) == 1


def test_a_question_that_prints_counts_has_a_sample_of_its_own():
    counted = DOZEN | {"counted": True}
    spec = spec_on(
        {"kind": "tally", "data": DOZEN},
        {"kind": "totals", "data": counted},
        {"kind": "margins", "data": counted},
    )
    assert len({sample_in(one.scene).csv for one in sheets_of(spec, 1)[0].variants}) == 3


def test_a_follow_up_shares_a_new_sample():
    spec = spec_on(
        {"kind": "threshold", "id": "a", "data": DOZEN}, {"kind": "roc", "id": "b", "data": DOZEN}
    )
    (sheet,) = sheets_of(spec, 1)
    again = draw_practice(spec, "later", "0", sheet, {("a", "fp"), ("b", "auc")})
    old, new = ({sample_in(variant.scene) for variant in one.variants} for one in (sheet, again))
    assert len(new) == 1 and new != old
    assert [[part.name for part in variant.parts] for variant in again.variants] == [
        ["fp"],
        ["auc"],
    ]


def test_a_class_that_the_model_never_confuses_does_not_stop_the_draw():
    table = model()
    is_setosa = (table.kind == "setosa") | (table.guess == "setosa")
    like_iris = table.assign(guess=table.guess.where(~is_setosa, table.kind)).to_csv().encode()
    for sheet in sheets_of(spec_on({"kind": "collapse", "data": CLASSES}, file=like_iris), 2):
        assert 0 < sheet.variants[0].values["fp"] != sheet.variants[0].values["fn"] > 0


def test_a_model_with_a_few_scores_still_has_thresholds_to_compare():
    table = model()
    votes = table.assign(
        y_score=(table.y_score * 5).round().clip(table.y_true, 3 + 2 * table.y_true) / 5
    )
    spec = spec_on({"kind": "cost", "data": SCORES}, file=votes.to_csv().encode())
    assert len(sheets_of(spec, 1)[0].variants[0].parts[1].options) == 4


def test_rows_that_cannot_meet_the_rules_are_refused_at_the_data():
    flawless = model().assign(y_pred=model().y_true).to_csv().encode()
    data = {"file": "model.csv", "truth": "y_true", "prediction": "y_pred", "rows": 8}
    with pytest.raises(InputError, match=r"(?s)5번째 줄.*네 칸이 모두 1 이상.*틀린 행"):
        sheets_of(spec_on({"kind": "rates", "data": data}, file=flawless), 1)
