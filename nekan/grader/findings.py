"""One question's answers, judged in order: a verdict for each, and every mistake that fits it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nekan.grader.arithmetic import Amount
from nekan.grader.carrying import (
    Answers,
    Earlier,
    carried_windows,
    follow,
    follows_in_words,
    is_possible,
    mistakes_on_top,
)
from nekan.grader.judging import all_earn, comes_from
from nekan.grader.names import named_by
from nekan.grader.reading import Reading
from nekan.grader.slips import ACCURACY_SENSE, COMPLEMENT, INHERITED, slips
from nekan.model.credit import windows
from nekan.model.marks import Verdict
from nekan.model.numbers import Value, round_half_up
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Part, Variant

# At two decimals every suspect explains one guess in a hundred, so a long catalogue gets no more.
_MOST_SUSPECTS_FOR_COMPLEMENT = 6


class Finding(NamedTuple):
    """`fitting` is in the catalogue's order. `behind` is the unrounded value that was reached."""

    verdict: Verdict
    fitting: tuple[Misconception, ...] = ()
    behind: Value = None


def judge_question(variant: Variant, readings: Sequence[Reading]) -> Iterator[Finding]:
    earlier: dict[str, Earlier] = {}
    for part, reading in zip(variant.parts, readings, strict=True):
        if reading.state != "read":
            yield Finding(reading.state)
            continue
        step = variant.step(part)
        amounts = reading.amounts
        if step and part.form == "number":
            finding = _judge_number(variant, part, step, amounts, earlier)
        else:
            finding = _judge_option(variant, part, reading, earlier)
            value = None if reading.option is None else part.options[reading.option].value
            if step and value is not None:
                amounts = (Amount(round_half_up(value, variant.decimals), variant.decimals),)
                finding = finding._replace(behind=value)
                if finding.verdict == "wrong":
                    finding = _followed(variant, step, amounts, earlier, True) or finding
        written = amounts[-1].value if amounts else None
        if step and written is not None and is_possible(step, written, variant):
            behind = written if finding.behind is None else finding.behind
            earlier[step.name] = Earlier(written, behind, finding.verdict == "correct")
        yield finding


def _followed(
    variant: Variant, step: Step, amounts: Sequence[Amount], earlier: Answers, explained: bool
) -> Finding | None:
    followed = follow(variant, step, amounts, earlier, explained)
    if followed is None:
        return None
    return Finding("follow_through" if followed.from_mistake else "correct", (), followed.value)


def _judge_number(
    variant: Variant, part: Part, step: Step, amounts: Sequence[Amount], earlier: Answers
) -> Finding:
    accepted = windows(variant, step)
    if all_earn(amounts, accepted):
        return Finding("correct")
    catalogue = list(variant.mistakes(part))
    matches = _matching(catalogue, variant, step, amounts)
    # A mistake that would have spoilt a right answer was not made, and fits only by chance.
    right = {name for name, answer in earlier.items() if answer.right}
    explained = any(right.isdisjoint(known.parts) for known, _ in matches)
    if followed := _followed(variant, step, amounts, earlier, explained):
        return followed
    own = list(carried_windows(variant, step, earlier))
    if any(near and all_earn(amounts, near) for near in own):
        # Follow-through was refused, yet the work may be right, so no new mistake is alleged.
        return Finding("wrong", (*(known for known, _ in matches), INHERITED))
    matches += _matching(mistakes_on_top(variant, step, earlier), variant, step, amounts)
    found = [known for known, _ in matches]
    for near in (accepted, *own):
        found += slips(amounts, near, step, variant.decimals)
    is_open = step.domain == "ratio" and len(catalogue) <= _MOST_SUSPECTS_FOR_COMPLEMENT
    if is_open and accepted and not matches:
        complement = [(COMPLEMENT, 1 - accepted[0].centre)]
        matches = _matching(complement, variant, step, amounts)
        found += [known for known, _ in matches]
    return Finding("wrong", tuple(dict.fromkeys(found)), matches[0][1] if matches else None)


def _matching(
    mistakes: Iterable[tuple[Misconception, Value]],
    variant: Variant,
    step: Step,
    amounts: Sequence[Amount],
) -> list[tuple[Misconception, Value]]:
    # In `30/45 = 0.76` the fraction shows the method, whatever became of it afterwards.
    shown = next((amount for amount in amounts if amount.places is None), amounts[-1])
    return [
        (known, value)
        for known, value in mistakes
        if comes_from(shown, value, step, variant.decimals) and value != variant.values[step.name]
    ]


def _judge_option(variant: Variant, part: Part, reading: Reading, earlier: Answers) -> Finding:
    key = part.options[part.key]
    if reading.option is None:
        chosen = next((one for one in part.options if named_by(one) == reading.name), None)
        right = reading.name == named_by(key)
    else:
        chosen = part.options[reading.option]
        right = reading.option == part.key
    if right:
        return Finding("correct")
    if chosen and chosen.right_if and follows_in_words(variant, chosen.right_if, earlier):
        return Finding("follow_through")
    known = variant.misconception(chosen.misconception) if chosen else None
    confused = (reading.name or (chosen and named_by(chosen)), named_by(key)) == (
        "accuracy",
        "precision",
    )
    return Finding("wrong", tuple(filter(None, (ACCURACY_SENSE if confused else None, known))))
