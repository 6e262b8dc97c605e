"""One question's answers, judged one after another: a verdict for each, and the mistakes that fit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nekan.grader.answers.arithmetic import Amount
from nekan.grader.answers.named_answer import named_by
from nekan.grader.answers.reading import Reading
from nekan.grader.comparison import all_earn
from nekan.grader.diagnosis import diagnose, matching
from nekan.grader.follow_through import follow, option_follows
from nekan.grader.own_answers import OwnAnswer, OwnAnswers, common_causes, is_possible
from nekan.grader.slips import ACCURACY_SENSE
from nekan.model.credit import window, windows
from nekan.model.marks import Verdict
from nekan.model.numbers import Number, Value, round_half_up
from nekan.model.steps import Misconception, Step, leading_to
from nekan.model.variants import Part, Variant

# Two equal answers are common in right work: the first cost may be the least one.
_FEWEST_FILLED = 3


class Judgement(NamedTuple):
    """`fitting` is in the catalogue's order. `unrounded` is the value that the student reached.

    A follow-through answer has `fitting` too. It is not held against the student, but it helps to
    choose among the diagnoses of their other answers. `causes` is as in `OwnAnswer`.
    """

    verdict: Verdict
    fitting: tuple[Misconception, ...] = ()
    unrounded: Value = None
    causes: frozenset[str] = frozenset()


def judge_question(variant: Variant, readings: Sequence[Reading]) -> list[Judgement]:
    """A judgement for each part, in printed order.

    PPV may be printed before the counts that it is worked from. A student can then go in either
    order, so both are tried and the kinder one counts.
    """
    judged = _judge_in_order(variant, readings, range(len(variant.parts)))
    if _count_wrong(judged) > 1 and _needs_later_part(variant):
        places = {step.name: index for index, step in enumerate(variant.steps)}
        names = [part.name for part in variant.parts]
        solving = sorted(range(len(names)), key=lambda at: places.get(names[at], len(places)))
        return min(judged, _judge_in_order(variant, readings, solving), key=_count_wrong)
    return judged


def _count_wrong(judged: Iterable[Judgement]) -> int:
    return sum(one.verdict == "wrong" for one in judged)


def _needs_later_part(variant: Variant) -> bool:
    names = [part.name for part in variant.parts]
    return any(
        step.name in names[at + 1 :]
        for at, name in enumerate(names)
        for step in leading_to(variant.steps, name)
    )


def _judge_in_order(
    variant: Variant, readings: Sequence[Reading], order: Iterable[int]
) -> list[Judgement]:
    own: dict[str, OwnAnswer] = {}
    judged = {}
    for index in order:
        part, reading = variant.parts[index], readings[index]
        if reading.state != "read":
            judged[index] = Judgement(reading.state)
            continue
        step = variant.step(part)
        amounts = reading.amounts
        if step and part.form == "number":
            judgement = _judge_number(variant, part, step, amounts, own)
        else:
            judgement = _judge_option(variant, part, reading, own)
            value = None if reading.option is None else part.options[reading.option].value
            if step and value is not None:
                amounts = (Amount(round_half_up(value, variant.decimals), variant.decimals),)
                if judgement.verdict == "wrong" and (
                    followed := follow(variant, step, amounts, own)
                ):
                    judgement = Judgement("follow_through" if followed.wrong else "correct")
                judgement = judgement._replace(
                    unrounded=value,
                    causes=frozenset(one.id for one in judgement.fitting if one.overrides),
                )
        judged[index] = judgement
        if step is None or not amounts or (written := amounts[-1].value) is None:
            continue
        verdict = judgement.verdict
        unrounded = written if judgement.unrounded is None else judgement.unrounded
        if verdict == "correct":
            own[step.name] = OwnAnswer(written, unrounded, verdict)
        elif verdict == "follow_through" or is_possible(variant, step, written):
            is_filler = _fills_every_blank(variant, step, written, readings)
            own[step.name] = OwnAnswer(written, unrounded, verdict, judgement.causes, is_filler)
    return [judged[index] for index in sorted(judged)]


def _fills_every_blank(
    variant: Variant, step: Step, number: Number, readings: Sequence[Reading]
) -> bool:
    """Whether this number is in every blank, or in every blank of its sort, though the keys differ."""
    written = {
        part.name: reading.amounts[-1].value
        for part, reading in zip(variant.parts, readings, strict=True)
        if reading.amounts
    }
    counts = {one.name for one in variant.steps if one.domain == "count"}
    alike = {name for name in written if (name in counts) == (step.name in counts)}
    return any(
        len(names) >= _FEWEST_FILLED
        and all(written[name] == number for name in names)
        and len({variant.values[name] for name in names} - {number}) > 1
        for names in (alike, written.keys())
    )


def _judge_number(
    variant: Variant, part: Part, step: Step, amounts: Sequence[Amount], own: OwnAnswers
) -> Judgement:
    key, scheme = variant.values[step.name], variant.scheme
    # Most answers are right, and need none of the windows for rounded work.
    if key is not None and all_earn(
        amounts, [window(key, step, variant.decimals, scheme.tolerance)]
    ):
        return Judgement("correct")
    accepted = windows(variant, step)
    if all_earn(amounts, accepted):
        return Judgement("correct")
    matches = matching(variant.mistakes(part), variant, step, amounts)
    if followed := follow(variant, step, amounts, own):
        if not followed.wrong:
            return Judgement("correct")
        fitting = tuple(known for known, _ in matches)
        return Judgement("follow_through", fitting, followed.value, common_causes(followed.wrong))
    fitting, unrounded = diagnose(variant, step, amounts, own, accepted, matches)
    return Judgement("wrong", fitting, unrounded, frozenset(known.id for known, _ in matches))


def _judge_option(variant: Variant, part: Part, reading: Reading, own: OwnAnswers) -> Judgement:
    key = part.options[part.key]
    if reading.option is None:
        chosen = next((one for one in part.options if named_by(one) == reading.name), None)
        right = reading.name == named_by(key)
    else:
        chosen = part.options[reading.option]
        right = reading.option == part.key
    if right:
        return Judgement("correct")
    if chosen and chosen.right_if and option_follows(variant, chosen.right_if, own):
        return Judgement("follow_through")
    known = variant.misconception(chosen.misconception) if chosen else None
    given = reading.name or (chosen and named_by(chosen))
    confused = given == "accuracy" and named_by(key) == "precision"
    return Judgement("wrong", tuple(filter(None, (ACCURACY_SENSE if confused else None, known))))
