"""Equations, inline code, and markup that cannot be set."""

import math
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from nekan.classroom.roster.issuing import current_spec, issue
from nekan.generator.spec.loading import parse_spec
from nekan.model.errors import InputError
from nekan.model.formulas import evaluate, parse
from nekan.model.sizes import unnamed_students
from nekan.model.text.equations import parse_equation
from nekan.model.text.prose import fill, plain, runs
from nekan.render.content.formulas import typeset
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Emphasis, Stacked, Subscript, Sum
from nekan.render.targets.weasyprint import WEASYPRINT

SPEC = "questions:\n  - kind: written\n    prompt: 쓰시오.\n    text: |\n      첫 줄\n      %s\n"


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("F1 = 2*P*R/(P+R)", "F1 = (2 × P × R)/(P + R)"),
        (r"F_1 = \frac{2PR}{P+R}", "F_1 = (2PR)/(P + R)"),
        ("2PR/(P+R)", "(2PR)/(P + R)"),
        ("1/N sum(i=1, N, x_i)", "1/N ∑_(i = 1)^N x_i"),
        (r"-\sum_{i=1}^{n} p_i \log_2 p_i", "-(∑_(i = 1)^n p_i log_2 p_i)"),
        ("ΣTP / Σ(TP+FP)", "(∑ TP)/(∑ (TP + FP))"),
        ("P(A|B) ≈ |x - 1|", "P(A | B) ≈ abs(x - 1)"),
        (r"\text{참 양성} \times 1,200 \le 50\%", "참 양성 × 1,200 ≤ 50%"),
        ("true_positive = 실제_양성 - P_macro", "true positive = 실제 양성 - P_macro"),
        ("1/2 x = a", "1/2 x = a"),
    ],
)
def test_an_equation_is_read_as_it_is_meant(typed, read):
    assert plain(f"${typed}$") == read


def test_equations_and_code_become_values_without_markup():
    formula, _, code = runs_of(r"$\frac{x_1}{2} = \sum_k y$와 `a*b**c$`")
    fraction, equals, total = formula.terms
    assert (type(fraction), equals, type(total)) == (Stacked, " = ", Sum)
    assert type(fraction.top.terms[0]) is Subscript
    assert (total.low.terms, total.high, total.body.terms) == (("k",), None, ("y",))
    assert code == Emphasis("code", ("a*b**c$",))


def _combined(inner):
    signs = st.sampled_from(["+", "-", "*", "/", "^", "%", " and ", " or "])
    return st.one_of(
        st.tuples(inner, signs, inner).map("".join),
        inner.map("({})".format),
        inner.map("(-{})".format),
        inner.map("sqrt({})".format),
        st.tuples(inner, inner).map(lambda pair: "min({},{})".format(*pair)),
        st.tuples(inner, inner, inner).map(
            lambda three: "({} if ({}) >= 1 else {})".format(*three)
        ),
    )


@given(
    st.recursive(st.sampled_from(["TP", "실제_양성", "2", "0.5", "200"]), _combined, max_leaves=8)
)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_a_formula_of_the_steps_language_is_set_as_a_step_s_is(formula):
    assert typeset(parse_equation(formula)) == typeset(parse(formula))


@given(
    st.lists(st.sampled_from([*"$$$_^{}()|`*=/ ,1aΣ가%-", r"\frac", "sum", "√", "\\"])).map("".join)
)
@settings(max_examples=400, derandomize=True, deadline=None)
def test_any_text_can_be_shown(text):
    assert isinstance(plain(text) + WEASYPRINT.prose(text), str)
    assert "<script" not in WEASYPRINT.prose(f"{text}<script>")


@pytest.mark.parametrize(
    "text",
    [
        "한 건에 $5이고, 놓치면 $100이다.", "$5-$10", "$5/월 또는 $50/년", "5$와 10$", "US$ 3 + HK$ 4",
        "비용($)과 이익($)", "$ 5와 $ 10", "2**3은 8, a * b * c", "<보기>에서 <b>를 고르시오", "df$score = 1",
    ],
)  # fmt: skip
def test_plain_text_stays_as_it_is(text):
    assert {style for style, _ in runs(text)} == {"text"} and plain(text) == text
    parse_spec(SPEC % text, "s")


def test_a_price_does_not_swallow_an_equation():
    assert [run for run in runs(r"$5이면 $x = 1$, \$3") if run[1]] == [
        ("text", "$5이면 "), ("formula", "x = 1"), ("text", ", "), ("text", "$"), ("text", "3"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("그림 ![](a.png)", "image"),
        ("$F1 = 2*P*R/(P+R$", "중간에 끝났습니다"),
        (r"$\int_0^1 x$", r"명령입니다: \int"),
        ("$F1 = 2*P*R/(P+R)이다.", "닫는 $"),
        (r"\(x^2\)", "LaTeX"),
        (r"\frac{a}{b}", "LaTeX"),
        ("[자료](https://example.com)", "링크"),
        ("x<sub>1</sub>", "첨자"),
        ("```python", "코드 상자"),
        ("|---|---|", "표"),
        ("이것은 **중요하다.", "닫는 **"),
    ],
)
def test_markup_that_cannot_be_set_is_refused_at_its_line(text, words):
    with pytest.raises(InputError, match=re.escape(words)) as refused:
        parse_spec(SPEC % text, "s")
    assert refused.value.line == 6


def test_a_class_that_was_issued_with_such_markup_still_opens_and_regrades():
    text = SPEC % "![](a.png)"
    old = replace(issue(parse_spec(SPEC % "둘째 줄", "s"), unnamed_students(1)), spec=text)
    assert current_spec(old).text == text
    parse_spec(f"points: 2\n{text}", "s", later_for=old)


@pytest.mark.parametrize(
    ("typed", "filled"),
    [
        (r"$\frac{n}{n+1} = \frac{{n}}{{n+1}}$", r"$\frac{n}{n+1} = \frac{3}{4}$"),
        ("$x_{n}^{n} + y^{k}$", "$x_{n}^3 + y^{k}$"),
        ('`{"a": 1}`, `{x}`, `n={n}`을(를)', '`{"a": 1}`, `{x}`, `n=3`을'),
        ("$x = {n/4:/}$, {n/4:/}", "$x = (3/4)$, $3/4$"),
    ],
)
def test_braces_of_latex_and_of_code_are_no_placeholders(typed, filled):
    assert fill(typed, (), {"n": 3}, 2) == filled


def test_log2():
    assert [evaluate(f"log2({x})", {}) for x in ("8", "1/4", "1", "0", "-2")] == [
        3,
        -2,
        0,
        None,
        None,
    ]
    assert float(evaluate("log2(0.3)", {})) == pytest.approx(math.log2(0.3), rel=1e-15)
