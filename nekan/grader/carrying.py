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
_MISCOUNTS = (1, -1, 2, -2)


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
    for answers in _with_recounts(variant, earlier):
        for carried, accepted in _routes(variant, step, amounts[-1], answers, explained):
            if accepted and all_earn(amounts, accepted):
                centre = next(near.centre for near in accepted if earns(amounts[-1], [near]))
                rivals = _rivals(variant, step, carried, answers)
                if _is_sound(variant, step, carried, centre) and not any(
                    _could_be(amounts, value, centre, step, variant.decimals) for value in rivals
                ):
                    return Followed(centre, not all(answers[name].right for name in carried))
    return None


def follows_in_words(variant: Variant, condition: str, earlier: Answers) -> bool:
    """Whether the student's own numbers make right the option that has this condition."""
    named = [step for step in variant.steps if step.name in names_in(condition)]
    for answers in _with_recounts(variant, earlier):
        for carried in _carries(variant, condition, answers):
            values = solve(variant.steps, carried)
            if (
                not all(answers[name].right for name in carried)
                and evaluate(condition, values)
                and all(_is_sound(variant, step, carried, values[step.name]) for step in named)
            ):
                return True
    return False


def _with_recounts(variant: Variant, earlier: Answers) -> Iterator[Answers]:
    """The earlier answers alone, then with each miscount that accounts for them.

    Whoever gave 4/7 for a precision of 3/7 has shown a TP of 4, although TP was not asked. Data
    that the student has to find, and not just read, is known by its `most`.
    """
    yield earlier
    counted = {
        step.name: value
        for name, answer in earlier.items()
        if not answer.right
        for step in leading_to(variant.steps, name)
        if step.is_data and step.most and step.name not in earlier
        if (value := variant.values[step.name]) is not None
    }
    recounts = [
        {
            name: value
            for name, formula in known.overrides
            if name in counted
            if (value := evaluate(formula, variant.values)) is not None
        }
        for known in variant.misconceptions
    ]
    recounts += [{name: value + slip} for slip in _MISCOUNTS for name, value in counted.items()]
    for recount in filter(None, recounts):
        if _accounts_for(variant, recount, earlier):
            yield {**earlier, **{name: Earlier(n, n, False) for name, n in recount.items()}}


def _accounts_for(variant: Variant, recount: Mapping[str, Value], earlier: Answers) -> bool:
    """Whether every answer that rests on these counts agrees with them, and one is wrong by it."""
    resting = [
        step
        for step in variant.steps
        if step.name in earlier and not _reads(variant, step.formula).isdisjoint(recount)
    ]
    return not all(earlier[step.name].right for step in resting) and all(
        any(near.holds(earlier[step.name].written) for near in windows(variant, step, recount))
        for step in resting
    )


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
    charged = {name for name, answer in earlier.items() if not answer.right}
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


def _is_sound(variant: Variant, step: Step, carried: Mapping[str, Value], result: Value) -> bool:
    """Every value on the way is a possible one, and the result shows some work."""
    values = solve(variant.steps, carried)
    on_the_way = (
        one
        for one in leading_to(variant.steps, step.name)[:-1]
        if values[one.name] != variant.values[one.name]
    )
    return (
        is_possible(step, result, variant)
        and all(is_possible(one, values[one.name], variant) for one in on_the_way)
        and not _is_free(variant, step, carried, result)
    )


def _is_free(variant: Variant, step: Step, carried: Mapping[str, Value], result: Value) -> bool:
    """Whether made-up answers give the result without work, as 1 in every blank gives 1 ÷ 1 = 1."""
    mistaken = [value for name, value in carried.items() if value != variant.values[name]]
    if result == 0 and 0 in mistaken:
        return True
    if not carried.keys() <= {part.name for part in variant.parts}:
        return False  # A recount has accounted for the answers, so they were not made up.
    key = variant.values[step.name]
    # The least of several costs is whichever was made tiny.
    is_tiny = step.domain != "ratio" and 2 * absolute(result or 0) < absolute(key or 0)
    return (len(mistaken) > 1 and len(set(mistaken)) == 1) or (is_tiny and result in mistaken)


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
