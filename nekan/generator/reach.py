"""Which parts a misconception can ever change.

Swapping FP and FN leaves accuracy alone whatever the numbers, so that pair need not be told apart.
"""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from nekan.generator.streams import Stream
from nekan.model.formulas import names_in
from nekan.model.steps import Misconception, Step, solve, solve_mistaken

_PROBES = 12

_Formulas = tuple[tuple[str, str], ...]


def aimed(
    misconceptions: tuple[Misconception, ...], steps: tuple[Step, ...], asked: list[str]
) -> list[Misconception]:
    """Each misconception with `parts` set to the asked steps that it explains, if any."""
    shape = _without_numbers(tuple((step.name, step.formula) for step in steps))
    names = {step.name for step in steps}
    found = []
    for known in misconceptions:
        reached: tuple[str, ...] | frozenset[str] = known.parts
        if not reached and known.overrides and all(name in names for name, _ in known.overrides):
            reached = _reach(shape, _without_numbers(known.overrides))
        parts = tuple(name for name in asked if name in reached)
        found.append(replace(known, parts=parts, overrides=known.overrides if parts else ()))
    return found


def _without_numbers(formulas: _Formulas) -> _Formulas:
    return tuple((name, formula if names_in(formula) else "") for name, formula in formulas)


@lru_cache(maxsize=4096)
def _reach(shape: _Formulas, overrides: _Formulas) -> frozenset[str]:
    """The steps that change when the data is replaced by arbitrary whole numbers and shares."""
    rng = Stream("reach")
    changed: set[str] = set()
    for probe in range(_PROBES):
        scale = 1000 if probe % 2 else 1
        filled = [
            (name, formula or str(Fraction(rng.integer(1, 999), scale)))
            for name, formula in shape + overrides
        ]
        steps = tuple(Step(name, formula, "") for name, formula in filled[: len(shape)])
        known = Misconception("", "", "", "", "", tuple(filled[len(shape) :]))
        right = solve(steps)
        wrong = solve_mistaken(steps, known, right)
        changed.update(name for name, value in right.items() if value != wrong[name])
    return frozenset(changed)
