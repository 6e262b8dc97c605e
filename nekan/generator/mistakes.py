"""Writing a kind's misconceptions, and finding the parts that each one explains."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from nekan.generator.draw.streams import Stream
from nekan.generator.numeric_steps import number_formula
from nekan.model.blocks import Prose
from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import Number
from nekan.model.steps import Misconception, Step, solve, solve_mistaken

_PROBES = 12

_Formulas = tuple[tuple[str, str], ...]
Miscount = tuple[Misconception, Mapping[str, Number | str]]
"""A misconception, with the number or the formula that it puts in place of some steps."""


class Remedy(NamedTuple):
    """What the student should look at again, and what the teacher can do. Mistakes may share one."""

    advice: Prose
    reteach: Prose

    def mistake(
        self, id: str, title: Prose, did: Prose, family: str = "", **wrong: str
    ) -> Misconception:
        """`did` ends the sentence `… 것 같습니다`. `wrong` replaces steps by other formulas."""
        diagnosis = f"{did} 것 같습니다."
        return Misconception(id, title, diagnosis, *self, tuple(wrong.items()), family=family)


def wrong_rules(
    step: str,
    advice: Prose,
    reteach: Prose,
    *rules: tuple[str, str, Prose, Prose],
    family: str = "",
) -> tuple[Misconception, ...]:
    """Mistakes in one step. A rule is (id, the wrong formula, title, what the student did)."""
    remedy = Remedy(advice, reteach)
    return tuple(
        replace(remedy.mistake(id, title, did, family), overrides=((step, formula),), parts=(step,))
        for id, formula, title, did in rules
    )


def miscounts(steps: tuple[Step, ...], wrong: Iterable[Miscount]) -> tuple[Misconception, ...]:
    """Each mistake once, for just the steps that it changes on this draw.

    Reading `≥` as `>` may change TP and leave TN right. Were it kept for TN, every draw would be
    refused for giving the right TN by a wrong method.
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


def once_each(*mistakes: Misconception) -> tuple[Misconception, ...]:
    """The first of each id, for a mistake that explains both a number and an option."""
    first: dict[str, Misconception] = {}
    for known in mistakes:
        first.setdefault(known.id, known)
    return tuple(first.values())


def with_parts(
    misconceptions: tuple[Misconception, ...], steps: tuple[Step, ...], asked: list[str]
) -> list[Misconception]:
    """Each misconception with `parts` set to the asked steps that it explains, if any.

    Swapping FP and FN leaves accuracy alone whatever the numbers, so it never explains accuracy.
    """
    shape = _without_numbers(tuple((step.name, step.formula) for step in steps))
    names = {step.name for step in steps}
    found = []
    for known in misconceptions:
        changed: tuple[str, ...] | frozenset[str] = known.parts
        if not changed and known.overrides and all(name in names for name, _ in known.overrides):
            changed = _changed_steps(shape, _without_numbers(known.overrides))
        parts = tuple(name for name in asked if name in changed)
        found.append(replace(known, parts=parts, overrides=known.overrides if parts else ()))
    return found


def _without_numbers(formulas: _Formulas) -> _Formulas:
    return tuple((name, formula if names_in(formula) else "") for name, formula in formulas)


@lru_cache(maxsize=4096)
def _changed_steps(shape: _Formulas, overrides: _Formulas) -> frozenset[str]:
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
