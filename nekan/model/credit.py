"""Which numbers earn credit. The generator, the grader and the LMS exports all ask here."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import Number, Value, fits, round_half_up, rounded_units
from nekan.model.steps import Step, leading_to, solve
from nekan.model.variants import Tolerance, Variant

# Beyond this many intermediate values, they are only tried rounded in groups.
_MOST_ROUNDED_SEPARATELY = 3


class Window(NamedTuple):
    """Numbers from `low` to `high`, edges included, and `shown`: the centre rounded as asked.

    `shown` can lie outside a tight tolerance, and a printed answer must always pass.
    """

    centre: Number
    low: Number
    high: Number
    shown: Number

    def holds(self, value: Number) -> bool:
        return self.low <= value <= self.high or value == self.shown


def radius(key: Number, decimals: int, tolerance: Tolerance) -> Number:
    if tolerance.absolute is not None:
        return tolerance.absolute
    if tolerance.relative is not None:
        return abs(key * tolerance.relative)
    return _half_unit(decimals)


@cache
def _half_unit(decimals: int) -> Fraction:
    return Fraction(1, 2 * 10**decimals)


def window(key: Number, step: Step, decimals: int, tolerance: Tolerance) -> Window:
    """The window around one value. Whole counts are exact."""
    if step.domain == "count" and key.denominator == 1:
        return Window(key, key, key, key)
    return _around(*key.as_integer_ratio(), decimals, tolerance)


# Keys recur from sheet to sheet, and a draw asks for each of its own several times.
@lru_cache(maxsize=8192)
def _around(top: int, bottom: int, decimals: int, tolerance: Tolerance) -> Window:
    key = Fraction(top, bottom)
    reach = radius(key, decimals, tolerance)
    return Window(key, key - reach, key + reach, round_half_up(key, decimals))


def windows(variant: Variant, step: Step) -> list[Window]:
    """The key's window, then those of right work from rounded intermediate values.

    An undefined key has no window.
    """
    return _windows(variant, step, leading_to(variant.steps, step.name), {}, variant.values)


def windows_along(
    variant: Variant, step: Step, path: tuple[Step, ...], given: Mapping[str, Value]
) -> list[Window]:
    """The same for a student who starts from the `given` values, and calculates `path`."""
    return _windows(variant, step, path, given, solve(path, given))


def _windows(
    variant: Variant,
    step: Step,
    path: tuple[Step, ...],
    given: Mapping[str, Value],
    values: Mapping[str, Value],
) -> list[Window]:
    key = values[step.name]
    if key is None:
        return []
    decimals, tolerance = variant.decimals, variant.scheme.tolerance
    found = [window(key, step, decimals, tolerance)]
    if step.domain != "count" and (reached := _rounded_work(path, given, values, decimals)):
        # A wide tolerance already allows for rounding, so it is not granted a second time.
        narrow = Tolerance(
            min(Fraction(radius(key, decimals, t)) for t in (tolerance, Tolerance()))
        )
        found += [window(value, step, decimals, narrow) for value in sorted(reached - {key})]
    return found


def _rounded_work(
    path: tuple[Step, ...], given: Mapping[str, Value], values: Mapping[str, Value], decimals: int
) -> frozenset[Number]:
    """Results reached by rounding intermediate values as asked, or to one more place."""
    inexact = [
        earlier.name
        for earlier in path[:-1]
        if not earlier.is_data
        and earlier.name not in given
        and (value := values[earlier.name]) is not None
        and not fits(value, decimals)
    ]
    if not inexact:
        return frozenset()
    return _reached(path, tuple(given.items()), tuple(inexact), decimals)


# A draw asks for each of its keys' windows several times.
@lru_cache(maxsize=1024)
def _reached(
    path: tuple[Step, ...],
    given: tuple[tuple[str, Value], ...],
    inexact: tuple[str, ...],
    decimals: int,
) -> frozenset[Number]:
    sizes = range(1, len(inexact) + 1) if len(inexact) <= _MOST_ROUNDED_SEPARATELY else ()
    ways = [(names, decimals) for size in sizes for names in combinations(inexact, size)]
    ways += [(inexact, decimals), (inexact, decimals + 1)]
    # A mean of F1 scores is often worked from rounded scores alone, or from rounded rates alone.
    last = tuple(name for name in inexact if name in names_in(path[-1].formula))
    deeper = tuple(name for name in inexact if name not in last)
    ways += [(names, decimals) for names in (last, deeper) if names]
    results = (_solve_rounding(path, dict(given), names, places) for names, places in set(ways))
    return frozenset(result for result in results if result is not None)


def _solve_rounding(
    path: tuple[Step, ...], given: Mapping[str, Value], rounded: tuple[str, ...], decimals: int
) -> Value:
    values = dict(given)
    for step in path:
        if step.name in given:
            continue
        value = evaluate(step.formula, values)
        if value and step.name in rounded:
            # A rate such as 0.004 is kept as it is, since nobody would go on from 0.00.
            value = round_half_up(value, decimals) or value
        values[step.name] = value
    return values[path[-1].name]


def _passes(value: Number, near: Window, decimals: int) -> bool:
    """Whether the value earns credit when written exactly, as asked, or to one more place."""
    rounded = round_half_up(value, decimals)
    if rounded == near.shown:
        return True
    written = (value, rounded, round_half_up(value, decimals + 1))
    return any(near.low <= one <= near.high for one in written)


def passing_mistakes(variant: Variant) -> list[tuple[str, str]]:
    """(part, misconception id) wherever a misconception, exact or rounded, would earn credit."""
    passing, decimals = [], variant.decimals
    for part in variant.parts:
        step = variant.step(part)
        if step is None:
            continue
        accepted = windows(variant, step)
        # Most mistakes lie units away from every window, which whole numbers show more quickly.
        lowest = min((rounded_units(near.low, decimals) - 1 for near in accepted), default=0)
        highest = max((rounded_units(near.high, decimals) + 1 for near in accepted), default=0)
        for known, value in variant.mistakes(part):
            if value is None:
                passes = not accepted
            else:
                is_close = lowest <= rounded_units(value, decimals) <= highest
                passes = is_close and any(_passes(value, near, decimals) for near in accepted)
            if passes:
                passing.append((part.name, known.id))
    return passing
