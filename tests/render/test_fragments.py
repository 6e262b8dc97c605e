from fractions import Fraction
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from nekan.model.blocks import Box, Matrix, Note, Span, Table, Text, Tokens
from nekan.model.formulas import evaluate
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Scheme, Tolerance
from nekan.render.blocks import blocks_html
from nekan.render.drawings import drawing_svg
from nekan.render.prose import prose_html
from nekan.render.questions import options_html
from nekan.render.solutions import solution_html
from tests.render.samples import DRAWING, MATRIX, data, full_sheet, read, variant_of


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("(a * b) + (c)", "a × b + c"),
        ("a - (b - c)", "a − (b − c)"),
        ("a + (b + c)", "a + b + c"),
        ("(a + b) * -c", "(a + b) × (−c)"),
        ("(-a) ^ 2", "(−a)^2"),
        ("(a / b) ^ (c + 1)", "(a/b)^(c + 1)"),
        ("a / (b * c)", "a/(b × c)"),
        ("sqrt(a + b) + min(a, 1)", "√(a + b) + min(a, 1)"),
        ("우연_일치율 >= 0.5", "우연 일치율 ≥ 0.5"),
    ],
)
def test_a_formula_has_only_the_brackets_it_needs(formula, shown):
    assert read(prose_html(f"${formula}$")) == shown


FORMULAS = st.recursive(
    st.sampled_from("abc23"),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/%"), inner)
        | st.builds("(-{})".format, inner)
        | st.builds("({} ^ 2)".format, inner)
    ),
    max_leaves=8,
)


@given(FORMULAS)
@settings(derandomize=True, max_examples=500, deadline=None)
def test_a_typeset_formula_reads_back_to_the_same_value(formula):
    values = {"a": 7, "b": Fraction(5, 3), "c": -11}
    shown = read(prose_html(f"${formula}$")).replace("mod", "%")
    assert evaluate(shown, values) == evaluate(formula, values)


def test_marks_become_tags_and_all_else_stays_text():
    assert (
        prose_html("**<i>** __않은__ H₀ $5 &")
        == "<b>&lt;i&gt;</b> <u>않은</u> H<sub>0</sub> $5 &amp;"
    )


def test_no_block_lets_markup_through():
    evil = '"><script>'
    blocks = [
        Text(evil),
        Note(evil),
        Box(evil, (evil,)),
        Table((evil,), ((evil,),), evil),
        Matrix(evil, evil, (evil,), (evil,), ((evil,),), evil, ((evil,),)),
        Tokens(((evil, (Span(evil, evil),)),)),
        replace(DRAWING, alt=evil),
    ]
    html = blocks_html(blocks)
    assert "<script" not in html
    assert html.count("&lt;script&gt;") == 19


def test_a_matrix_with_totals_is_a_full_grid_with_both_axes():
    table = ElementTree.fromstring(blocks_html([MATRIX]))
    cells = [cell for row in table.iter("tr") for cell in row]
    assert sum(int(c.get("rowspan", 1)) * int(c.get("colspan", 1)) for c in cells) == 6 * 6
    assert {(c.text, c.get("rowspan"), c.get("colspan")) for c in cells} >= {
        ("실제", "3", None),
        ("예측", None, "3"),
    }


def test_a_drawing_is_a_valid_svg_file_with_its_text_alternative():
    svg = ElementTree.fromstring(drawing_svg(DRAWING))
    assert svg.get("aria-label") == svg[0].text == DRAWING.alt
    assert len(svg) == len(DRAWING.shapes) + 1


@pytest.mark.parametrize(
    ("length", "layout"), [(2, "of-5"), (8, "of-3"), (14, "of-2"), (30, "option")]
)
def test_options_are_laid_out_by_length(length, layout):
    assert options_html(["가" * length] * 5).count(layout) == 5


def working(formula, domain="ratio", more=(), decimals=2, **numbers):
    steps = (*data(**numbers), *more, Step("x", formula, "X", domain))
    variant = variant_of(steps, decimals=decimals)
    return read(solution_html(variant, variant.parts[0])).splitlines()[-1]


@pytest.mark.parametrize(
    ("formula", "numbers", "chain"),
    [
        ("a / (a + b)", {"a": 8, "b": 2}, "A/(A + B) = 8/(8 + 2) = 8/10 = 4/5 = 0.80"),
        ("a / (a + b)", {"a": 1, "b": 7}, "A/(A + B) = 1/(1 + 7) = 1/8 ≈ 0.13"),
        ("a / b", {"a": 2, "b": 3}, "A/B = 2/3 ≈ 0.67"),
        ("a / b", {"a": 5, "b": 5}, "A/B = 5/5 = 1.00"),
        ("a * b", {"a": "0.05", "b": "0.9"}, "A × B = 0.05 × 0.9 = 0.045 ≈ 0.05"),
        ("1 - a", {"a": "0.2"}, "1 − A = 1 − 0.2 = 0.80"),
        ("b - a", {"a": -1, "b": "-1.5"}, "B − A = −1.5 − (−1) = −0.50"),
        (
            "a / (a + b)",
            {"a": 0, "b": 0},
            "A/(A + B) = 0/(0 + 0) = 0/0 → 분모가 0이므로 정의되지 않음",
        ),
        ("sqrt(a)", {"a": "0.5"}, "√(A) = √(0.5) ≈ 0.71"),
    ],
)
def test_a_step_goes_from_names_to_the_value_without_repeating(formula, numbers, chain):
    assert working(formula, **numbers) == f"X = {chain}"


def test_an_inexact_value_is_carried_as_a_fraction():
    third = Step("p", "a / 3", "몫")
    assert working("p * 2", more=(third,), a=1) == "X = 몫 × 2 = 1/3 × 2 = 2/3 ≈ 0.67"


def test_a_rounded_root_makes_the_rest_approximate():
    root = Step("p", "sqrt(a)", "근", "number")
    assert working("p / 2", more=(root,), a=2) == "X = 근/2 ≈ 1.4142/2 ≈ 0.71"


def test_an_undefined_input_is_given_as_the_reason():
    nothing = Step("p", "1 / a", "정밀도")
    assert working("p * 2", more=(nothing,), a=0).endswith("정밀도의 값이 없으므로 정의되지 않음")


def test_a_conditional_shows_the_branch_taken_and_why():
    assert working("1 if c >= r else c / r", c=5, r=7).endswith("= 5/7 ≈ 0.71 (∵ 5 < 7)")


def test_steps_worked_by_an_earlier_part_are_left_out():
    variant = full_sheet().variants[0]
    precision, f1 = variant.parts[:2]
    alone, later = (read(solution_html(variant, f1, after)) for after in ([], [precision]))
    assert alone.startswith(
        "분모는 8개이다.\n정밀도 = TP/(TP + FP) = 6/(6 + 2) = 6/8 = 3/4 = 0.75\n75%가 맞았다."
    )
    assert later.startswith("재현율 = ")
    assert later.endswith("검산 2 × TP/(2 × TP + FP + FN) = 2 × 6/(2 × 6 + 2 + 3) = 12/17 ≈ 0.71")


@pytest.mark.parametrize(
    ("b", "line"),
    [(3, "검산 1 − Y = 1 − 0.75 = 0.25 (여기서 Y = B × 0.25 = 3 × 0.25 = 0.75)"), ("1 / 0", "")],
)
def test_a_check_shows_the_steps_it_names_or_is_left_out(b, line):
    steps = (*data(a=1, b=b), Step("y", "b * 0.25", "Y"), Step("x", "a / 4", "X", check="1 - y"))
    variant = variant_of(steps)
    assert "".join(read(solution_html(variant, variant.parts[0])).splitlines()[1:]) == line


def test_mistakes_that_would_earn_credit_or_repeat_are_not_listed():
    wrong = ["0.5", "0.52", "0.7", "0.7", "-1", "1 / 0", "0.8", "0.9", "0.1"]
    known = tuple(
        Misconception(str(n), f"실수{n}", "", "", "", (("x", f),), ("x",))
        for n, f in enumerate(wrong)
    )
    scheme = Scheme(tolerance=Tolerance(absolute=Fraction(1, 20)))
    variant = variant_of((*data(a=1), Step("x", "a / 2", "X")), misconceptions=known, scheme=scheme)
    assert read(solution_html(variant, variant.parts[0])).endswith(
        "오답 피하기 0.70: 실수2 0.80: 실수6 0.90: 실수7"
    )


def test_a_wrong_option_without_a_reason_takes_its_misconception():
    variant = full_sheet().variants[1]
    assert read(solution_html(variant, variant.parts[0])).endswith("오답 피하기 ③ FP와 FN을 바꿈")
