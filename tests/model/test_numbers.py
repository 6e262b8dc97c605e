from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nekan.model.numbers import exact_text, fixed_text, is_tie, parse_number, short_text, truncate


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [(F(5, 8), 2, "0.63"), (F(1, 8), 2, "0.13"), (F(-1, 8), 2, "-0.13"), (F(4, 5), 2, "0.80"),
     (F(-1, 1000), 2, "0.00"), (F(999, 1000), 2, "1.00"), (7, 0, "7")],
)  # fmt: skip
def test_rounds_half_up_as_schools_do(value, decimals, text):
    assert fixed_text(value, decimals) == text


@settings(derandomize=True)
@given(st.integers(0, 10**6), st.integers(1, 10**4), st.integers(0, 6))
def test_rounding_agrees_with_decimal(top, bottom, decimals):
    expected = (Decimal(top) / bottom).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP)
    assert fixed_text(F(top, bottom), decimals) == f"{expected:f}"


def test_texts():
    assert [short_text(v) for v in (100, F(5, 2), 0)] == ["100", "2.5", "0"]
    assert short_text(12000, grouped=True) == "12,000"
    assert [exact_text(v) for v in (F(7, 20), F(1, 3))] == ["0.35", "1/3"]


def test_ties_and_truncation():
    assert is_tie(F(1, 8), 2) and not is_tie(F(1, 8), 3) and not is_tie(F(1, 3), 2)
    assert truncate(F(2, 3), 2) == F(66, 100)


@pytest.mark.parametrize(
    ("text", "value"),
    [("010", 10), ("1e-3", F(1, 1000)), ("5%", F(1, 20)), ("2/3", F(2, 3)), (".5", F(1, 2))],
)
def test_reads_numbers_in_a_spec(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["", "nan", "inf", "1/0", "1e999", "1_000", "0x10", "٣", "9" * 99])
def test_refuses_other_text(text):
    with pytest.raises(ValueError, match="수로 읽을 수 없습니다"):
        parse_number(text)
