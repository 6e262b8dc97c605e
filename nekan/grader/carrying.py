"""Follow-through: a later part worked from the student's own earlier answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from nekan.grader.arithmetic import Amount, absolute
from nekan.grader.judging import all_earn, comes_from, earns
from nekan.model.credit import Window, window, windows
from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import Number, Value, fits, round_half_up
from nekan.model.steps import Misconception, Step, leading_to, solve, solve_mistaken
from nekan.model.variants import Variant

# At two decimals some rare method often gives the same value by chance. Heeding them all would
# charge many honest students twice.
_LIKELIEST_RIVALS = 2


class Earlier(NamedTuple):
    """An earlier answer as written, and the unrounded value that seems to lie behind it."""

    written: Number
    behind: Number
    right: bool


class Followed(NamedTuple):
    """The value that the student's own numbers give, and whether any of those was wrong."""

    value: Number
    from_mistake: bool


Answers = Mapping[str, Earlier]


def is_possible(step: Step, value: Value, variant: Variant) -> bool:
    if value is None or not step.allows(value):
        return False
    most = evaluate(step.most, variant.values) if step.most else None
    return most is None or value <= most


def _reads(variant: Variant, formula: str) -> set[str]:
    return {step.name for name in names_in(formula) for step in leading_to(variant.steps, name)}


def _carries(variant: Variant, formula: str, earlier: Answers) -> Iterator[dict[str, Value]]:
    """The numbers that the student may have put into this formula: as written, or unrounded."""
    if not earlier:
        return
    needed = _reads(variant, formula)
    used = {name: answer for name, answer in earlier.items() if name in needed}
    ways: list[dict[str, Value]] = [
        {name: answer.written for name, answer in used.items()},
        {name: answer.written for name, answer in used.items() if not answer.right},
        {name: answer.behind for name, answer in used.items() if not answer.right},
    ]
    for index, way in enumerate(ways):
        if way not in ways[:index] and any(variant.values[name] != way[name] for name in way):
            yield way


def _later_mistakes(
    variant: Variant, step: Step, carried: Mapping[str, Value], earlier: Answers
) -> Iterator[tuple[Misconception, Value]]:
    """What each mistake that could still be made, after the earlier answers, gives from them."""
    values = solve(variant.steps, carried)
    ahead = {step.name}
    for one in reversed(variant.steps):
        if one.name in ahead:
            ahead |= names_in(one.formula) - earlier.keys()
    settled = {name: values[name] for name in earlier}
    for known in variant.misconceptions:
        changed = {name for name, _ in known.overrides}
        if step.name in known.parts and changed & ahead and changed.isdisjoint(carried):
            yield known, solve_mistaken(variant.steps, known, values, settled)[step.name]


def mistakes_on_top(
    variant: Variant, step: Step, earlier: Answers
) -> Iterator[tuple[Misconception, Value]]:
    """Mistakes made with the student's own numbers, or with rounded intermediate values."""
    for carried in _carries(variant, step.formula, earlier):
        yield from _later_mistakes(variant, step, carried, earlier)
    rounded = {
        name: round_half_up(value, variant.decimals)
        for name in names_in(step.formula) - earlier.keys()
        if (value := variant.values[name]) and not fits(value, variant.decimals)
    }
    if rounded:
        written = {name: answer.written for name, answer in earlier.items()}
        yield from _later_mistakes(variant, step, written | rounded, earlier)


def carried_windows(variant: Variant, step: Step, earlier: Answers) -> Iterator[list[Window]]:
    for carried in _carries(variant, step.formula, earlier):
        if not all(earlier[name].right for name in carried):
            yield windows(variant, step, carried)


def follow(
    variant: Variant, step: Step, amounts: Sequence[Amount], earlier: Answers, explained: bool
) -> Followed | None:
    """Whether a wrong answer is right work from the earlier ones.

    `explained` says that a misconception gives it from the true data, which closes the second route.
    """
    for carried, accepted in _routes(variant, step, amounts[-1], earlier, explained):
        if accepted and all_earn(amounts, accepted):
            centre = next(near.centre for near in accepted if earns(amounts[-1], [near]))
            rivals = _rivals(variant, step, carried, earlier)
            if _is_sound(variant, step, carried, centre) and not any(
                _could_be(amounts, value, centre, step, variant.decimals) for value in rivals
            ):
                return Followed(centre, not all(earlier[name].right for name in carried))
    return None


def _rivals(
    variant: Variant, step: Step, carried: Mapping[str, Value], earlier: Answers
) -> list[Value]:
    """What the likeliest wrong methods make of the carried values.

    A method that ignores the mistaken ones is no rival. Whoever gave accuracy for precision reaches
    "F1 from accuracy" by right work, and has paid for that already. Nor is a method that would
    have spoilt a mistaken answer too, since that answer is where it is charged.
    """
    sound = {name: value for name, value in carried.items() if earlier[name].right}
    unmoved = list(_later_mistakes(variant, step, sound, earlier)) if sound != carried else []
    mistakes = _later_mistakes(variant, step, carried, earlier)
    charged = carried.keys() - sound.keys()
    return [
        value
        for known, value in mistakes
        if (known, value) not in unmoved and charged.isdisjoint(known.parts)
    ][:_LIKELIEST_RIVALS]


def _routes(
    variant: Variant, step: Step, last: Amount, earlier: Answers, explained: bool
) -> Iterator[tuple[Mapping[str, Value], list[Window]]]:
    for carried in _carries(variant, step.formula, earlier):
        yield carried, windows(variant, step, carried)
    if step.check and not explained:
        for carried in _carries(variant, step.check, earlier):
            value = evaluate(step.check, solve(variant.steps, carried))
            # Writing 0.5 twice does not show that one was taken from 1.
            if value is not None and last.value not in carried.values():
                yield carried, [window(value, step, variant.decimals, variant.scheme.tolerance)]


def _is_sound(variant: Variant, step: Step, carried: Mapping[str, Value], result: Number) -> bool:
    """Every value on the way is a possible one, and the result is not just a carried zero."""
    values = solve(variant.steps, carried)
    on_the_way = (
        one
        for one in leading_to(variant.steps, step.name)[:-1]
        if values[one.name] != variant.values[one.name]
    )
    return (
        is_possible(step, result, variant)
        and all(is_possible(one, values[one.name], variant) for one in on_the_way)
        and (
            result != 0
            or all(carried[name] == variant.values[name] or carried[name] for name in carried)
        )
    )


def _could_be(
    amounts: Sequence[Amount], rival: Value, right: Number, step: Step, decimals: int
) -> bool:
    """Whether a wrong method accounts for every link as well as the right one does."""
    return rival is not None and all(
        amount.value is not None
        and (
            comes_from(amount, rival, step, decimals)
            or absolute(amount.value - rival) <= absolute(amount.value - right)
        )
        for amount in amounts
    )
