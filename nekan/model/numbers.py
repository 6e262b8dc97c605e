"""Exact numbers: rounding as schools do it, and the text that is printed for a value."""

import re
from fractions import Fraction
from functools import lru_cache

Number = int | Fraction
Value = Number | None
"""A result of arithmetic. `None` is undefined, which is what a zero denominator gives."""

UNDEFINED = "정의되지 않음"

# Roots and exponentials are carried to 40 digits, so their denominators are far above this.
_LARGEST_EXACT_DENOMINATOR = 10**18
_WRITTEN_NUMBER = re.compile(
    r"(?P<decimal>[+-]?(?:\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})(?:[eE][+-]?\d{1,2})?)"
    r"\s*(?:/\s*(?P<denominator>0*[1-9]\d{0,19})|(?P<percent>%))?",
    re.ASCII,
)


def rounded_units(value: Number, decimals: int) -> int:
    """The value in units of its last decimal place, as `round_half_up` rounds it."""
    scale: int = 10**decimals
    top, bottom = value.as_integer_ratio()
    units = (2 * abs(top) * scale + bottom) // (2 * bottom)
    return -units if top < 0 else units


def round_half_up(value: Number, decimals: int) -> Fraction:
    """Round with ties away from zero: 1/8 gives 0.13, where Python's `round` gives 0.12."""
    return _of_units(rounded_units(value, decimals), decimals)


# Few rounded values occur, and making a fraction costs far more than finding it again.
@lru_cache(maxsize=8192)
def _of_units(units: int, decimals: int) -> Fraction:
    return Fraction(units, 10**decimals)


def truncate(value: Number, decimals: int) -> Fraction:
    return Fraction(int(value * 10**decimals), 10**decimals)


def is_tie(value: Number, decimals: int) -> bool:
    """Whether the value lies exactly halfway between two roundings."""
    top, bottom = value.as_integer_ratio()
    return bool(2 * (top * 10**decimals % bottom) == bottom)


def is_rational(value: Number) -> bool:
    """False for the close fraction that stands in for a root or an exponential."""
    return value.denominator <= _LARGEST_EXACT_DENOMINATOR


def fits(value: Number, decimals: int) -> bool:
    """Whether that many decimals show the value exactly."""
    return bool(10**decimals % value.denominator == 0)


def fixed_text(value: Number, decimals: int, *, grouped: bool = False) -> str:
    """The value rounded to exactly that many decimals: `0.80`."""
    return _units_text(rounded_units(value, decimals), decimals, grouped)


@lru_cache(maxsize=8192)
def _units_text(units: int, decimals: int, grouped: bool) -> str:
    whole, rest = divmod(abs(units), 10**decimals)
    text = f"{'-' if units < 0 else ''}{whole:{',' if grouped else ''}}"
    return f"{text}.{rest:0{decimals}}" if decimals else text


def short_text(value: Number, decimals: int = 4, *, grouped: bool = False) -> str:
    """The value rounded to at most that many decimals: `0.8`, `2`."""
    text = fixed_text(value, decimals, grouped=grouped)
    return text.rstrip("0").rstrip(".") if decimals else text


def with_minus_sign(number: str) -> str:
    """For people to read: `−0.10`. Files and formulas keep the hyphen."""
    return number.replace("-", "−")


def exact_text(value: Number) -> str:
    """The value as a formula, with nothing lost: `0.35`, or `1/3` where no decimal will do."""
    return short_text(value, 12) if fits(value, 12) else str(value)


def parse_number(text: str) -> Fraction:
    """Read a number as a teacher writes it in a spec: `2`, `0.05`, `1e-3`, `2/3` or `5%`."""
    match = _WRITTEN_NUMBER.fullmatch(text.strip())
    if not match:
        raise ValueError(f"수로 읽을 수 없습니다: '{text[:40]}'. 2, 0.05, 2/3, 5%처럼 쓰세요.")
    return Fraction(match["decimal"]) / (
        100 if match["percent"] else int(match["denominator"] or 1)
    )
