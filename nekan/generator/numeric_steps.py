"""Steps that hold counts and given numbers, and the part that asks for a step."""

from fractions import Fraction

from nekan.model.blocks import Prose
from nekan.model.numbers import Number, fits, short_text
from nekan.model.steps import Step
from nekan.model.variants import Part

_MOST_DIGITS = 20


def count_step(
    name: str, count: int | str, label: str, unit: str = "개", why: Prose = "", most: int | str = ""
) -> Step:
    """`count` and `most` are numbers or formulas."""
    return Step(name, str(count), label, "count", unit, why, most=str(most))


def number_part(name: str, subject: Prose, concept: str = "") -> Part:
    return Part(name, f"{subject}을(를) 구하시오.", concept=concept)


def number_formula(value: Number) -> str:
    """The value as a formula: exact, unless it has more digits than a formula's numbers may have."""
    if fits(value, _MOST_DIGITS):
        return short_text(value, _MOST_DIGITS)
    return str(Fraction(value).limit_denominator(10**_MOST_DIGITS // (abs(int(value)) + 2)))
