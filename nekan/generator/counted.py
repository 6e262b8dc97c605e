"""Values that are counted in Python, and the mistakes that count them under another rule."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec.structs import replace

from nekan.model.blocks import Prose
from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import Number, fits, short_text
from nekan.model.steps import Misconception, Step, solve, solve_mistaken

_MOST_DIGITS = 20

Miscount = tuple[Misconception, Mapping[str, Number | str]]
"""A misconception, with the number or the formula that it puts in place of some steps."""


def count_step(
    name: str, count: int, label: str, unit: str = "개", why: Prose = "", most: int | None = None
) -> Step:
    return Step(name, str(count), label, "count", unit, why, most="" if most is None else str(most))


def miscounts(steps: tuple[Step, ...], wrong: Iterable[Miscount]) -> tuple[Misconception, ...]:
    """Each mistake once, for just the steps that it changes on this draw.

    `>` for `≥` moves one cell and leaves the others right, and no redraw could alter that.
    """
    right = solve(steps)
    merged: dict[Misconception, dict[str, Number | str]] = {}
    for known, replaced in wrong:
        merged.setdefault(known, {}).update(replaced)
    found = []
    for known, replaced in merged.items():
        formulas = (
            (name, value if isinstance(value, str) else number_formula(value))
            for name, value in replaced.items()
            if name in right
        )
        overrides = tuple(
            (name, formula)
            for name, formula in formulas
            if names_in(formula) <= right.keys() and evaluate(formula, right) != right[name]
        )
        if overrides:
            mistake = replace(known, overrides=overrides)
            values = solve_mistaken(steps, mistake, right)
            changed = tuple(name for name in right if values[name] != right[name])
            found.append(replace(mistake, parts=changed))
    return tuple(found)


def number_formula(value: Number) -> str:
    """Exact, unless it has more digits than a formula's numbers may, as a long sum of fractions can."""
    if fits(value, _MOST_DIGITS):
        return short_text(value, _MOST_DIGITS)
    return str(Fraction(value).limit_denominator(10**_MOST_DIGITS // (abs(int(value)) + 2)))


def once_each(*mistakes: Misconception) -> tuple[Misconception, ...]:
    """The first of each id, for a mistake that explains both a number and an option."""
    first: dict[str, Misconception] = {}
    for known in mistakes:
        first.setdefault(known.id, known)
    return tuple(first.values())
