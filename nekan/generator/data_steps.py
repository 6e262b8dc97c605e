"""Steps for data that is given, or counted in Python: their formula is a plain number."""

from fractions import Fraction

from nekan.model.blocks import Prose
from nekan.model.numbers import Number, fits, short_text
from nekan.model.steps import Step

_MOST_DIGITS = 20


def count_step(
    name: str, count: int, label: str, unit: str = "개", why: Prose = "", most: int | None = None
) -> Step:
    return Step(name, str(count), label, "count", unit, why, most="" if most is None else str(most))


def number_formula(value: Number) -> str:
    """The value as a formula: exact, unless it has more digits than a formula's numbers may have."""
    if fits(value, _MOST_DIGITS):
        return short_text(value, _MOST_DIGITS)
    return str(Fraction(value).limit_denominator(10**_MOST_DIGITS // (abs(int(value)) + 2)))
