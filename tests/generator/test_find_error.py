"""Finding the error in someone's working, in every kind that calculates."""

import re
from collections import Counter
from functools import cache

import pytest

from nekan.generator.amend.issued import corrected
from nekan.generator.draw.sheets import draw_practice, draw_sheet, sheet_of
from nekan.generator.kinds import kind_names
from nekan.grader.marking import mark_sheet
from nekan.model.blocks import Box
from nekan.model.errors import InputError
from nekan.model.formulas import evaluate, is_formula
from nekan.model.text.prose import plain, spans
from nekan.model.variants import CIRCLED
from nekan.render.blocks import blocks_html
from tests.builders import spec_of, variants_of
from tests.generator.golden import REQUIRED
from tests.generator.kinds.printed_tables import chosen, refusal

IN_WORDS = {"identify", "metric_choice", "names", "statements", "written"}
CALCULATING = [name for name in kind_names() if name not in IN_WORDS]
PRECISION = {"kind": "rates", "ask": ["precision", "recall"], "find_error": "precision"}


@cache
def drawn(kind):
    return variants_of({"kind": kind, "find_error": True, **REQUIRED.get(kind, {})}, 3)


def pair(variant):
    """The part that asks for the mistake, and the one that asks for the right value."""
    at = [part.name for part in variant.parts].index("mistake")
    return variant.parts[at : at + 2]


def lines(variant):
    """Each line of the working, as the sides of its equalities."""
    return [[span.text for span in spans(line)] for line in variant.scene[-1].lines[1:]]


def mark(variant, part, typed):
    at = variant.parts.index(part)
    return mark_sheet(sheet_of([variant]), {variant.numbers(1)[at]: typed})[at]


@pytest.mark.parametrize("kind", CALCULATING)
def test_the_working_is_sound_arithmetic_to_a_wrong_answer_that_only_the_key_explains(kind):
    for variant in drawn(kind):
        finding, target = pair(variant)
        assert "$" not in blocks_html((variant.scene[-1], *finding.working))
        for sides in lines(variant):
            numbers = [float(evaluate(one, {})) for one in sides if is_formula(one)]
            assert numbers == pytest.approx([numbers[-1]] * len(numbers), abs=0.006, rel=0.002)
        copied = mark(variant, target, lines(variant)[-1][-1])
        assert not copied.points
        if copied.verdict == "wrong":
            causes = {variant.misconception(id) for id in copied.misconceptions} - {None}
            true = {known.title for known in causes} & {one.text for one in finding.options}
            assert true == {chosen(finding).text}
        assert finding.concept == target.concept
        for at in range(len(finding.options)):
            got = mark(variant, finding, CIRCLED[at])
            assert got.misconceptions == (() if at == finding.key else ("misjudged-working",))
            assert bool(got.points) == (at == finding.key)


@pytest.mark.parametrize(
    "question",
    [
        PRECISION,
        {"kind": "rates", "ask": ["precision", "recall", "f1"], "find_error": "f1"},
        {"kind": "rates", "ask": ["specificity", "fpr", "lr_positive"], "find_error": True},
        {"kind": "averages", "ask": ["accuracy", "macro_recall"], "find_error": True},
    ],
)
def test_no_key_is_on_the_page(question):
    for variant in variants_of(question, 25):
        keys = {variant.answer(part) for part in variant.parts if part.form == "number"}
        sides = [one for line in lines(variant) for one in line if is_formula(one)]
        pieces = [
            *sides,
            *(one for side in sides for one in re.findall(r"\([^()]*/[^()]*\)", side)),
        ]
        exact = {variant.values[part.name] for part in variant.parts if part.form == "number"}
        assert not exact & {evaluate(one, {}) for one in pieces}
        assert lines(variant)[-1][-1] not in keys
        assert abs(float(lines(variant)[-1][-1]) - variant.values[pair(variant)[1].name]) >= 0.015


def test_an_asked_count_cannot_be_read_off_a_later_one():
    given = {"tp": 30, "positives": 42, "predicted_positives": 55, "total": 200}
    question = {"kind": "margins", "given": given, "ask": ["fn", "fp", "tn"], "find_error": "tn"}
    for variant in variants_of(question, 10):
        for sides in lines(variant):
            assert len(sides) < 3 or not re.fullmatch(r"\\text\S.*[-+] \\text\{FP\}", sides[-2])


def test_a_mistake_that_contains_another_is_not_offered_with_it():
    pairs = Counter()
    for variant in variants_of(PRECISION | {"ask": ["precision"], "choices": {"mistake": 5}}, 60):
        ids = {known.title: known.id for known in variant.misconceptions}
        offered = {ids.get(one.text) for one in pair(variant)[0].options}
        assert len(pair(variant)[0].options) == 5
        assert not {"precision-as-accuracy", "over-total"} <= offered
        assert not {"precision-as-recall", "swapped-errors"} <= offered
        pairs.update(offered)
    assert all(pairs[id] for id in ("precision-as-accuracy", "over-total", "swapped-errors"))


def test_even_a_teachers_only_mistake_is_the_key_no_more_than_chance():
    question = {"kind": "custom", "find_error": "precision", **REQUIRED["custom"]}
    keys = Counter(chosen(pair(variant)[0]).text for variant in variants_of(question, 100))
    assert 15 <= keys["FP를 셈"] <= 35 and max(keys.values()) <= 35


@pytest.mark.parametrize("missed", [["mistake"], ["precision"], ["mistake", "precision"]])
def test_a_follow_up_prints_a_working_only_with_the_part_about_it(missed):
    spec = spec_of(PRECISION | {"id": "q"})
    sheet = draw_sheet(spec, "seed", "1")
    (variant,) = draw_practice(spec, "again", "1", sheet, {("q", one) for one in missed}).variants
    assert [part.name for part in variant.parts] == missed
    assert isinstance(variant.scene[-1], Box) == ("mistake" in missed)


def test_it_takes_points_and_medical_terms_like_any_part():
    question = {"kind": "rates", "ask": ["youden"], "find_error": True, "terms": "medical"}
    (variant,) = variants_of(question | {"points": {"mistake": 3, "youden": 2}})
    assert sheet_of([variant]).points == 5
    assert "재현율" not in plain(" ".join(variant.scene[-1].lines))


def test_a_correction_keeps_the_printed_working():
    own = {"kind": "custom", "id": "q", "find_error": "precision", **REQUIRED["custom"]}
    was = spec_of(own)
    sheets = [draw_sheet(was, "seed", str(student)) for student in range(4)]
    for old, new in zip(
        sheets, corrected(sheets, was, spec_of(own | {"title": "새 제목"})), strict=True
    ):
        (before,), (after,) = old.variants, new.variants
        assert after.title == "새 제목" and (after.scene, after.parts) == (
            before.scene,
            before.parts,
        )
        assert set(after.misconceptions) == set(before.misconceptions)
    changed = own | {"steps": {"precision": {"formula": "tp / (tp + 2 * fp)", "type": "ratio"}}}
    with pytest.raises(InputError, match="full_credit"):
        corrected(sheets, was, spec_of(changed))
    assert corrected(sheets, was, spec_of(changed | {"full_credit": ["mistake"]}))


def test_what_cannot_hold_an_error_is_refused_at_its_line():
    assert "혹시 'recall'" in refusal(PRECISION | {"find_error": "recal"})
    assert "수를 구하는 물음에만" in refusal({"kind": "identify", "find_error": True})
    assert "하나나 true" in refusal(PRECISION | {"find_error": ["precision", "recall"]})
    nothing = {"tp": 0, "fn": 0, "fp": 0, "tn": 0}
    assert "둘 이상" in refusal(PRECISION | {"given": nothing})
