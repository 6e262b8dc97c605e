"""The mistakes that could have led to a wrong number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from nekan.grader.answers.arithmetic import Amount
from nekan.grader.comparison import all_earn, comes_from
from nekan.grader.follow_through import solution_work, work_windows
from nekan.grader.own_answers import OwnAnswers, numbers_used
from nekan.grader.routes import solution_route
from nekan.grader.slips import COMPLEMENT, INHERITED, slips
from nekan.model.credit import Window
from nekan.model.formulas import names_in
from nekan.model.numbers import Value, fits, round_half_up
from nekan.model.steps import Misconception, Step, solve, solve_mistaken
from nekan.model.variants import Variant

# At two decimals each misconception matches one random answer in a hundred, so a part that has many
# of its own is not also checked for the complement.
_MOST_MISCONCEPTIONS_WITH_COMPLEMENT = 6

Match = tuple[Misconception, Value]
"""A misconception, and the unrounded value that it gives."""


def matching(
    mistakes: Iterable[Match], variant: Variant, step: Step, amounts: Sequence[Amount]
) -> list[Match]:
    # In `30/45 = 0.76` the fraction shows the method, even though the division then went wrong.
    shown = next((amount for amount in amounts if amount.places is None), amounts[-1])
    return [
        (known, value)
        for known, value in mistakes
        if comes_from(shown, value, step, variant.decimals) and value != variant.values[step.name]
    ]


def diagnose(
    variant: Variant,
    step: Step,
    amounts: Sequence[Amount],
    own: OwnAnswers,
    accepted: Sequence[Window],
    matches: Sequence[Match],
) -> tuple[tuple[Misconception, ...], Value]:
    """Every mistake that fits, and the unrounded value that the likeliest gives.

    `accepted` are the key's windows, and `matches` the misconceptions that fit from the true data.
    """
    own_windows = [
        work_windows(variant, step, work)
        for work in solution_work(variant, step, own)
        if work.wrong
    ]
    if any(near and all_earn(amounts, near) for near in own_windows):
        # Follow-through was refused, yet the work may be right, so no new mistake is alleged.
        return (*(known for known, _ in matches), INHERITED), None
    matches = [*matches, *matching(_mistakes_on_top(variant, step, own), variant, step, amounts)]
    found = [known for known, _ in matches]
    for near in (accepted, *own_windows):
        found += slips(amounts, near, step, variant.decimals)
    listed = sum(step.name in known.parts for known in variant.misconceptions)
    is_open = step.domain == "ratio" and listed <= _MOST_MISCONCEPTIONS_WITH_COMPLEMENT
    if is_open and accepted and not matches:
        matches = matching([(COMPLEMENT, 1 - accepted[0].centre)], variant, step, amounts)
        found += [known for known, _ in matches]
    return tuple(dict.fromkeys(found)), matches[0][1] if matches else None


def _mistakes_on_top(variant: Variant, step: Step, own: OwnAnswers) -> Iterator[Match]:
    """Mistakes made with the student's own numbers, or with rounded intermediate values."""
    route = solution_route(variant.steps, step, own)
    for numbers in numbers_used(variant, route.inputs, own):
        yield from _later_mistakes(variant, step, numbers, own)
    rounded = {
        name: round_half_up(value, variant.decimals)
        for name in names_in(step.formula) - own.keys()
        if (value := variant.values[name]) and not fits(value, variant.decimals)
    }
    if rounded:
        written = {name: answer.written for name, answer in own.items()}
        yield from _later_mistakes(variant, step, written | rounded, own)


def _later_mistakes(
    variant: Variant, step: Step, numbers: Mapping[str, Value], own: OwnAnswers
) -> Iterator[Match]:
    """What each mistake that could still be made, after the student's answers, gives from them."""
    values = solve(variant.steps, numbers)
    ahead = {step.name}
    for one in reversed(variant.steps):
        if one.name in ahead:
            ahead |= names_in(one.formula) - own.keys()
    settled = {name: values[name] for name in own}
    for known in variant.misconceptions:
        if step.name in known.parts:
            changed = {name for name, _ in known.overrides}
            if changed & ahead and changed.isdisjoint(numbers):
                yield known, solve_mistaken(variant.steps, known, values, settled)[step.name]
