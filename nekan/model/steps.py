"""Steps, misconceptions, and the one function that solves them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from nekan.model.blocks import Frozen, Prose
from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import UNDEFINED, Number, Value, fixed_text, short_text

Domain = Literal["count", "ratio", "signed", "number"]
"""A whole number from 0; a share from 0 to 1; a share from −1 to 1; any number."""

SLIP_TITLES = {
    "truncation": "반올림하지 않고 버림",
    "rounding": "자릿수가 모자람",
    "percent-scale": "100을 곱하지 않고 %를 붙임",
    "complement": "1에서 뺀 값을 구함",
    "calculation": "식은 맞고 계산이 틀림",
    "working": "값은 가깝지만 식이 틀림",
    "inherited": "앞 답의 오류가 이어짐",
    "accuracy-for-precision": "정밀도를 정확도라고 부름",
}
"""Slips that the grader finds in any calculated answer, without a misconception that lists them."""
SLIP_IDS = tuple(SLIP_TITLES)


class Step(Frozen, frozen=True, cache_hash=True):
    """One named value. Data that is given or counted has a plain number as its formula.

    `why` leads up to the formula and `meaning` interprets the result; both may hold
    placeholders. `check` is a second formula for the same value, over any steps: the solution's
    검산, and a second route for follow-through. `most` is a formula for the largest value that a
    student could sensibly have reached. `term` names the metric or cell where `name` does not.
    """

    name: str
    formula: str
    label: str
    domain: Domain = "ratio"
    unit: str = ""
    why: Prose = ""
    meaning: Prose = ""
    check: str = ""
    most: str = ""
    term: str = ""

    @property
    def is_data(self) -> bool:
        return not names_in(self.formula)

    def allows(self, value: Number) -> bool:
        """Whether the value lies in this step's domain."""
        if self.domain == "count":
            return value >= 0 and value.denominator == 1
        return self.domain == "number" or (-1 if self.domain == "signed" else 0) <= value <= 1

    def text(self, value: Value, decimals: int, *, grouped: bool = False) -> str:
        """The value as a solution prints it."""
        if value is None:
            return UNDEFINED
        if self.domain in ("count", "number"):
            return short_text(value, decimals, grouped=grouped)
        return fixed_text(value, decimals)


class Misconception(Frozen, frozen=True, cache_hash=True):
    """A known way to go wrong.

    `title` names it in a few words, `diagnosis` tells the student tentatively what they did,
    `advice` what to look at again, and `reteach` tells the teacher what to do about it. None holds
    a placeholder or a key. `overrides` replace steps by other formulas; a misconception that only
    explains a wrong option has none. `parts` are the steps whose wrong values it explains.
    `family` is a key of `subject.families.FAMILIES`: the same mistake in any kind has the same one.
    """

    id: str
    title: Prose
    diagnosis: Prose
    advice: Prose
    reteach: Prose
    overrides: tuple[tuple[str, str], ...] = ()
    parts: tuple[str, ...] = ()
    family: str = ""


def solve(
    steps: tuple[Step, ...], overrides: Mapping[str, Value] | None = None
) -> dict[str, Value]:
    """Every step's value, in order, with some steps forced to other values."""
    values = dict(overrides or {})
    for step in steps:
        if step.name not in values:
            values[step.name] = evaluate(step.formula, values)
    return values


def solve_mistaken(
    steps: tuple[Step, ...],
    misconception: Misconception,
    right: Mapping[str, Value],
    carried: Mapping[str, Value] | None = None,
) -> dict[str, Value]:
    """The values that a student with this misconception reaches. `right` is `solve(steps, carried)`.

    All overrides read the right values, so `fp: fn` with `fn: fp` is a swap.
    """
    forced = {name: evaluate(formula, right) for name, formula in misconception.overrides}
    values = {**right, **forced}
    changed = set(forced)
    for step in steps:
        if step.name in forced or changed.isdisjoint(names_in(step.formula)):
            continue
        if not carried or step.name not in carried:
            values[step.name] = evaluate(step.formula, values)
            changed.add(step.name)
    return values


@lru_cache(maxsize=4096)
def leading_to(steps: tuple[Step, ...], name: str) -> tuple[Step, ...]:
    """The named step and all that it is computed from, in order."""
    needed = {name}
    for step in reversed(steps):
        if step.name in needed:
            needed |= names_in(step.formula)
    return tuple(step for step in steps if step.name in needed)
