"""Rates that a question states, rather than asks for. They are printed and computed exactly."""

from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator

from nekan.generator.spec.fields import Share
from nekan.model.numbers import Number, exact_text, fits, short_text
from nekan.model.steps import Step

_PLACES = 9


def _printable(rate: Fraction) -> Fraction:
    if rate.denominator > 10**_PLACES:
        raise ValueError(f"자릿수가 너무 많습니다. 소수점 아래 {_PLACES}자리 안으로 줄이세요.")
    return rate


StatedRate = Annotated[Share, AfterValidator(_printable)]


def percent(number: int) -> Fraction:
    return Fraction(number, 100)


def percent_text(rate: Number) -> str:
    """`12.5%`, or a stacked fraction where no percentage is exact."""
    return f"{short_text(rate * 100, _PLACES)}%" if fits(rate, _PLACES) else f"${rate}$"


def decimal_text(rate: Number) -> str:
    """`0.125`, or a stacked fraction where no decimal is exact."""
    return short_text(rate, _PLACES) if fits(rate, _PLACES) else f"${rate}$"


def stated_step(name: str, rate: Number, label: str) -> Step:
    return Step(name, exact_text(rate), label)
