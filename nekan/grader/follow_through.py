"""Follow-through: a part that is right, given the student's own answers to other parts.

A wrong method may give the same digits as right work. The student then gets the credit, since we
cannot show a second mistake. Credit is refused only for impossible or made-up numbers.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from nekan.grader.answers.arithmetic import Amount, absolute
from nekan.grader.comparison import all_earn, earns
from nekan.grader.miscounts import COUNTING_SLIPS, rest_routes, with_miscounts
from nekan.grader.own_answers import (
    OwnAnswers,
    common_causes,
    is_in_range,
    numbers_used,
    starting_values,
)
from nekan.grader.routes import Route, all_routes, share_data, solution_route
from nekan.model.credit import Window, window, windows_along
from nekan.model.formulas import names_in
from nekan.model.numbers import Value, round_half_up
from nekan.model.steps import Step, solve
from nekan.model.variants import Variant

_HALF = Fraction(1, 2)


class Work(NamedTuple):
    """One way to do a part from the student's own numbers. `wrong` are the wrong ones among them."""

    path: tuple[Step, ...]
    given: Mapping[str, Value]
    wrong: OwnAnswers


class Followed(NamedTuple):
    """The value that the student's own numbers give, and the wrong ones among those."""

    value: Value
    wrong: OwnAnswers


def follow(
    variant: Variant, step: Step, amounts: Sequence[Amount], own: OwnAnswers
) -> Followed | None:
    """Whether an answer that misses the key is right work from the student's own answers."""
    for work in _every_work(variant, step, own):
        accepted = work_windows(variant, step, work)
        if all_earn(amounts, accepted):
            value = next((near.centre for near in accepted if earns(amounts[-1], [near])), None)
            if _stays_in_range(variant, work) and not _is_made_up(variant, step, work, value, own):
                return Followed(value, work.wrong)
    return None


def option_follows(variant: Variant, condition: str, own: OwnAnswers) -> bool:
    """Whether the student's own numbers make right the option that has this condition."""
    choice = Step("", condition, "")
    compared = [step for step in variant.steps if step.name in names_in(condition)]
    for answers in (own, *with_miscounts(variant, choice, own)):
        for work in solution_work(variant, choice, answers):
            values = solve(work.path, work.given)
            if (
                work.wrong
                and values[choice.name]
                and _stays_in_range(variant, work)
                and not any(
                    _is_made_up(variant, step, work, values[step.name], own) for step in compared
                )
            ):
                return True
    return False


def solution_work(variant: Variant, step: Step, own: OwnAnswers) -> Iterator[Work]:
    """The printed solution, worked from the student's own numbers."""
    if own:
        yield from _work_along(variant, solution_route(variant.steps, step, own), own)


def _every_work(variant: Variant, step: Step, own: OwnAnswers) -> Iterator[Work]:
    yield from solution_work(variant, step, own)
    if step.check:
        yield from solution_work(variant, Step(step.name, step.check, ""), own)
    if all(answer.is_right for answer in own.values()):
        return
    yield from _other_work(variant, step, own)
    for answers in with_miscounts(variant, step, own):
        yield from solution_work(variant, step, answers)
        yield from _other_work(variant, step, answers)


def _other_work(variant: Variant, step: Step, own: OwnAnswers) -> Iterator[Work]:
    wrong = {name for name, answer in own.items() if not answer.is_right}
    routes = list(rest_routes(variant, step, own))
    if share_data(variant.steps, step, own, wrong):
        # They may pass over a right rate, and work F1 from their counts instead.
        counts = {one.name for one in variant.steps if one.domain == "count"}
        routes += all_routes(variant.steps, step, wrong | (counts & own.keys()))
    for route in routes:
        if route.inputs & wrong:
            yield from _work_along(variant, route, own)


def _work_along(variant: Variant, route: Route, own: OwnAnswers) -> Iterator[Work]:
    for numbers in numbers_used(variant, route.inputs, own):
        given = starting_values(variant, route.path, numbers)
        yield Work(
            route.path, given, {name: own[name] for name in numbers if not own[name].is_right}
        )


def work_windows(variant: Variant, step: Step, work: Work) -> list[Window]:
    accepted = windows_along(variant, step, work.path, work.given)
    if step.domain == "count" and accepted and accepted[0].centre.denominator > 1:
        # 80% of their 37 positives is 29.6, which they may well write as 30.
        whole = round_half_up(accepted[0].centre, 0)
        accepted.append(window(whole, step, variant.decimals, variant.scheme.tolerance))
    return accepted


def _stays_in_range(variant: Variant, work: Work) -> bool:
    values = solve(work.path, work.given)
    calculated = {step.name for step in work.path}
    return all(
        is_in_range(variant, step, value)
        for step in variant.steps
        if step.name in calculated
        if (value := values[step.name]) is not None and value != variant.values[step.name]
    )


def _is_made_up(variant: Variant, step: Step, work: Work, result: Value, own: OwnAnswers) -> bool:
    """Whether the result comes without work, as 0.5 in every blank gives an F1 of 0.5.

    Elsewhere, numbers that one known mistake gives were not made up, however little work they leave.
    """
    numbers = [answer.written for answer in work.wrong.values()]
    if (step.term or step.name) == "f1" and result == _HALF and _HALF in numbers:
        # Precision = recall = 0.5 is the commonest guess, and one of them is often right by luck.
        shows_work = any(answer.is_right and answer.written != _HALF for answer in own.values())
        return not (shows_work and _is_one_slip_beside_right_answer(result, own))
    if not work.wrong or _is_one_slip_beside_right_answer(result, own):
        return False
    if all(answer.is_filler for answer in work.wrong.values()):
        fillers = {name: one for name, one in own.items() if one.is_filler}
        return not common_causes({**work.wrong, **fillers})
    if common_causes(work.wrong):
        return False
    mistakes = [answer for answer in work.wrong.values() if answer.verdict == "wrong"]
    if len(mistakes) > 1 and len(set(numbers)) == 1:
        return True
    if not result:
        # A TP of 0 for 2 is a miscount like any other. For 30, it only saves the division.
        return result is None or any(
            answer.written == 0 and not _is_small_count(variant, name)
            for name, answer in work.wrong.items()
        )
    # A result may repeat a wrong answer, as the least of several costs does. That takes no work if
    # the number was made tiny to be the least, or if it is 0.5, which is its own complement.
    key = variant.values[step.name] or 0
    is_tiny = step.domain != "ratio" and 2 * absolute(result) < absolute(key)
    return result in numbers and (is_tiny or (step.domain == "ratio" and result in (_HALF, 1)))


def _is_one_slip_beside_right_answer(result: Value, own: OwnAnswers) -> bool:
    """A right AP of 0.5 and a wrong one of 0.5 give a mAP of 0.5, through a single mistake."""
    same = [answer.verdict for answer in own.values() if answer.written == result]
    mistakes = sum(answer.verdict == "wrong" for answer in own.values())
    return mistakes == 1 and "correct" in same and "wrong" in same


def _is_small_count(variant: Variant, name: str) -> bool:
    is_count = any(step.name == name and step.domain == "count" for step in variant.steps)
    return is_count and variant.values[name] in COUNTING_SLIPS
