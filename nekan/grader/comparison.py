"""Comparing a number that was read with a value: for credit, or for a diagnosis."""

from collections.abc import Sequence

from nekan.grader.answers.arithmetic import Amount
from nekan.model.credit import Window
from nekan.model.numbers import Value, is_rational
from nekan.model.steps import Step

# A diagnosis compares at most this many decimals beyond those asked.
_EXTRA_PLACES = 3


def earns(amount: Amount, accepted: Sequence[Window]) -> bool:
    """Whether the amount lies in a window. An undefined key has none, and needs "undefined"."""
    if amount.value is None or not accepted:
        return amount.value is None and not accepted
    if amount.exact and is_rational(accepted[0].centre):
        return any(amount.value == near.centre for near in accepted)
    return any(near.holds(amount.value) for near in accepted)


def all_earn(amounts: Sequence[Amount], accepted: Sequence[Window]) -> bool:
    return all(earns(amount, accepted) for amount in amounts)


def comes_from(amount: Amount, value: Value, step: Step, decimals: int) -> bool:
    """Whether someone who reached `value` would write this. The teacher's tolerance plays no part."""
    if amount.value is None or value is None:
        return amount.value is None and value is None
    if (amount.exact and is_rational(value)) or (step.domain == "count" and value.denominator == 1):
        return amount.value == value
    places = min(max(amount.places or 0, decimals), decimals + _EXTRA_PLACES)
    # Half a unit of the asked place. Extra digits get a whole unit, as they are often just cut off.
    scale: int = 10**places * (2 if places == decimals else 1)
    # |amount − value| ≤ 1 / scale, in whole numbers: this runs for every misconception.
    top, bottom = amount.value.as_integer_ratio()
    gap = abs(top * value.denominator - value.numerator * bottom)
    return gap * scale <= bottom * value.denominator
