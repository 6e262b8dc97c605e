"""The numbers that a student has written so far in one question, and may go on from."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from nekan.model.formulas import evaluate
from nekan.model.marks import Verdict
from nekan.model.numbers import Number, Value
from nekan.model.steps import Step
from nekan.model.variants import Variant


class OwnAnswer(NamedTuple):
    """`causes` holds the ids of the misconceptions that give this number from the true data.

    A filler is a number that the student has put in every blank of the question.
    """

    written: Number
    unrounded: Number
    verdict: Verdict
    causes: frozenset[str] = frozenset()
    is_filler: bool = False

    @property
    def is_right(self) -> bool:
        return self.verdict == "correct"


OwnAnswers = Mapping[str, OwnAnswer]


def common_causes(answers: OwnAnswers) -> frozenset[str]:
    """The misconceptions that give every one of these answers. There must be at least one answer."""
    return frozenset.intersection(*(answer.causes for answer in answers.values()))


def is_in_range(variant: Variant, step: Step, value: Number) -> bool:
    """False for a negative count, a rate above 1, or more than the step's maximum."""
    if not (value >= 0 if step.domain == "count" else step.allows(value)):
        return False
    most = evaluate(step.most, variant.values) if step.most else None
    return most is None or value <= most


def is_possible(variant: Variant, step: Step, value: Number) -> bool:
    """In range, and whole if it is a count."""
    return step.allows(value) and is_in_range(variant, step, value)


def starting_values(
    variant: Variant, path: tuple[Step, ...], numbers: Mapping[str, Value]
) -> dict[str, Value]:
    """The student's numbers, and the true value of whatever else `path` does not calculate."""
    calculated = {step.name for step in path}
    known = {name: value for name, value in variant.values.items() if name not in calculated}
    return {**known, **numbers}


def numbers_used(
    variant: Variant, names: Collection[str], own: OwnAnswers
) -> Iterator[dict[str, Value]]:
    """What the student may have put in for these answers, where that is not simply the key.

    They go on from the calculator's digits, or from what they wrote, or from what they wrote in
    the wrong answers alone.
    """
    wrong = [name for name in names if not own[name].is_right]
    choices: list[dict[str, Value]] = [
        {name: own[name].unrounded for name in wrong},
        {name: own[name].written for name in names},
        {name: own[name].written for name in wrong},
    ]
    seen: list[dict[str, Value]] = [{}]
    for choice in choices:
        changed = {name: value for name, value in choice.items() if value != variant.values[name]}
        if changed not in seen:
            seen.append(changed)
            yield changed
