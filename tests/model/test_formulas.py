import math
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nekan.model.formulas import FormulaError, evaluate, names_in, parse
from nekan.model.numbers import is_rational
from nekan.model.steps import Misconception, Step, solve, solve_mistaken

VALUES = {"tp": 8, "fp": 2, "정밀도": F(4, 5), "none": None}


@pytest.mark.parametrize(
    ("formula", "value"),
    [("tp / (tp + fp)", F(4, 5)), ("0.1 * 3", F(3, 10)), ("2 ^ -1", F(1, 2)), ("-2 ^ 2", -4),
     ("1 − 정밀도", F(1, 5)), ("tp ÷ fp × 3", 12), ("sqrt(9 / 4)", F(3, 2)), ("exp(0)", 1),
     ("8 ^ (1/3)", 2), ("round(5 / 8, 2)", F(63, 100)), ("1 < fp < tp", 1), ("tp % 3 == 2", 1),
     ("1 if tp > fp else 1 / 0", 1), ("min(tp, fp, 5)", 2), ("not (tp ≥ 9 or fp ≠ 2)", 1)],
)  # fmt: skip
def test_evaluates_exactly(formula, value):
    assert evaluate(formula, VALUES) == value


@pytest.mark.parametrize(
    "formula",
    ["1 / 0", "0 / 0", "none + 1", "sqrt(-1)", "ln(0)", "9 ^ 9 ^ 9", "exp(1000)", "0 ^ -1",
     "(-8) ^ 0.5", "((10 ^ 99) ^ 99) ^ 99", "1 % 0", "round(1, 99)"],
)  # fmt: skip
def test_is_undefined_rather_than_failing(formula):
    assert evaluate(formula, VALUES) is None


def test_roots_and_exponentials_are_close_and_known_to_be_inexact():
    value = evaluate("exp(1 - 6 / 5) * sqrt(2)", {})
    assert float(value) == pytest.approx(math.exp(-0.2) * math.sqrt(2), rel=1e-15)
    assert not is_rational(value)


@pytest.mark.parametrize(
    "formula",
    ["__import__('os')", "tp.real", "tp[0]", "(lambda: 1)()", "'a'", "[1]", "f(1)", "min(1)", "",
     "tp fp", "1j", "True", "0x10", "tp // 2", "(x := 1)", "1 # 2", "min(*tp, 1)", "(" * 500,
     "-" * 900 + "1", "1+" * 600 + "1"],
)  # fmt: skip
def test_refuses_all_but_arithmetic(formula):
    with pytest.raises(FormulaError):
        parse(formula)


PIECES = [
    *"+-*/^%()<>,. 0129",
    "tp",
    "fp",
    "sqrt(",
    "exp(",
    "ln(",
    "round(",
    " if ",
    " else ",
    "==",
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_refused_or_gives_an_exact_value(formula):
    try:
        names = names_in(formula)
    except FormulaError:
        return
    assert isinstance(evaluate(formula, dict.fromkeys(names, 3)), int | F | None)


STEPS = tuple(
    Step(name, formula, name)
    for name, formula in [
        ("tp", "6"),
        ("fp", "2"),
        ("fn", "4"),
        ("p", "tp / (tp + fp)"),
        ("q", "1 - p"),
    ]
)


def test_solve_carries_overrides_forward():
    assert solve(STEPS)["q"] == F(1, 4)
    assert solve(STEPS, {"p": F(1, 3)})["q"] == F(2, 3)


def test_a_misconception_swaps_simultaneously():
    swap = Misconception("swap", "", "", "", "", (("fp", "fn"), ("fn", "fp")))
    values = solve_mistaken(STEPS, swap, solve(STEPS))
    assert (values["fp"], values["fn"], values["q"]) == (4, 2, F(2, 5))
