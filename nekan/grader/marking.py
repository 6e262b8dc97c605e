"""A sheet's marks: each answer is read and judged, and then the teacher's overrides are applied."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from nekan.grader.answers.reading import Reading, read_answer
from nekan.grader.answers.vocabulary import ACCURACY_HINT
from nekan.grader.further_keys import is_accepted
from nekan.grader.verdicts import Judgement, judge_question
from nekan.model.marks import Mark
from nekan.model.records import Doubt, Override
from nekan.model.steps import Misconception
from nekan.model.subject.families import ACCURACY_FOR_PRECISION
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Scheme, Sheet, Variant

_NONE: Mapping[str, Any] = MappingProxyType({})
_ZERO = Fraction(0)
_FOLLOWED = "앞에서 구한 답을 기준으로 하면 바르게 계산했습니다. 그 답을 고쳐 다시 구해 보세요."


def mark_sheet(
    sheet: Sheet,
    answers: Mapping[str, str],
    overrides: Mapping[str, Override] = _NONE,
    doubts: Mapping[str, Doubt] = _NONE,
) -> tuple[Mark, ...]:
    """A mark for every part, in the order of `sheet.numbered()`. Mappings are by printed number."""
    questions = []
    for position, variant in enumerate(sheet.variants, 1):
        numbers = variant.numbers(position)
        readings = [
            _read(answers.get(number, ""), variant, part, overrides.get(number), doubts.get(number))
            for number, part in zip(numbers, variant.parts, strict=True)
        ]
        questions.append((variant, numbers, readings, judge_question(variant, readings)))
    support = Counter(
        known.id for *_, judged in questions for judgement in judged for known in judgement.fitting
    )
    marks = []
    for variant, numbers, readings, judged in questions:
        right = {
            p.name for p, f in zip(variant.parts, judged, strict=True) if f.verdict == "correct"
        }
        for part, number, reading, judgement in zip(
            variant.parts, numbers, readings, judged, strict=True
        ):
            ranked = judgement._replace(fitting=_likeliest_first(judgement.fitting, support, right))
            typed, override = answers.get(number, ""), overrides.get(number)
            mark = _mark(number, typed, variant, part, reading, ranked)
            if part.also or part.accepted or variant.scheme.full_credit:
                mark, override = _amended(mark, override, number in doubts, variant, part, reading)
            marks.append(_overridden(mark, override, variant.scheme) if override else mark)
    return tuple(marks)


def _amended(
    mark: Mark,
    override: Override | None,
    is_doubted: bool,
    variant: Variant,
    part: Part,
    reading: Reading,
) -> tuple[Mark, Override | None]:
    """The mark under 전원 정답 and further keys, and the override that still holds for it.

    Points that overrule our own mark always hold. Where we could not mark, the teacher's points were
    the marking itself, and 전원 정답 takes their place.
    """
    right = replace(
        mark, verdict="correct", points=mark.max_points, diagnosis="", misconceptions=()
    )
    if part.name in variant.scheme.full_credit:
        if override and (part.form == "written" or reading.state == "unreadable"):
            return replace(right, comment=override.comment), None
        return right, override
    if override and override.reading is not None:
        typed = override.reading
    elif is_doubted:
        return mark, override
    else:
        typed = mark.typed
    return right if is_accepted(typed, reading, variant, part) else mark, override


def _read(
    typed: str, variant: Variant, part: Part, override: Override | None, doubt: Doubt | None
) -> Reading:
    if override and override.reading is not None:
        return read_answer(override.reading, variant, part)
    if doubt:
        return Reading("unreadable", hint=doubt.reason, likely=doubt.likely)
    return read_answer(typed, variant, part)


def _likeliest_first(
    fitting: Sequence[Misconception], support: Mapping[str, int], right: set[str]
) -> tuple[Misconception, ...]:
    """A mistake gains by each wrong answer on the sheet that it explains, and loses by each right
    answer in this question that it would have spoilt. Ties keep the catalogue's order.
    """

    def weight(known: Misconception) -> int:
        return max(1, support[known.id] - len(right.intersection(known.parts)))

    return tuple(sorted(fitting, key=weight, reverse=True))


def _points(judgement: Judgement, scheme: Scheme, part: str, most: Fraction) -> Fraction | None:
    if judgement.verdict == "correct":
        return most
    if judgement.verdict == "follow_through":
        return most * scheme.follow_through
    if judgement.verdict == "unreadable" and not scheme.is_void(part):
        return None
    # We cannot be sure which of several mistakes was made, so the largest share counts.
    fitting = {known.id for known in judgement.fitting}
    return max(
        (most * share for id, share in scheme.partial_credit if id in fitting), default=_ZERO
    )


def _diagnosis(part: Part, reading: Reading, judgement: Judgement) -> str:
    if judgement.verdict == "follow_through":
        return _FOLLOWED
    if not judgement.fitting:
        return reading.hint
    known, *others = judgement.fitting
    text = plain(f"{known.diagnosis} {known.advice}").strip()
    if rival := next((one for one in others if one.overrides and one.family != known.family), None):
        text += f" 같은 값이 나오는 다른 실수도 있습니다({plain(rival.title)})."
    if known.family == ACCURACY_FOR_PRECISION and part.concept == "precision":
        return f"{text} {ACCURACY_HINT}"
    return text


def _mark(
    number: str, typed: str, variant: Variant, part: Part, reading: Reading, judgement: Judgement
) -> Mark:
    most = variant.scheme.points_for(part.name)
    return Mark(
        number,
        variant.question,
        part.name,
        typed,
        judgement.verdict,
        _points(judgement, variant.scheme, part.name, most),
        most,
        reading.shown or reading.likely,
        _diagnosis(part, reading, judgement),
        tuple(known.id for known in judgement.fitting) if judgement.verdict == "wrong" else (),
    )


def _overridden(mark: Mark, override: Override, scheme: Scheme) -> Mark:
    share = override.share
    # Without its rubric, an answer that was marked by criteria waits for the teacher again.
    if override.criteria is not None and (rubric := scheme.rubric_for(mark.part)):
        met = [criterion for criterion in rubric if criterion.id in override.criteria]
        earned = min(sum((criterion.points for criterion in met), _ZERO), mark.max_points)
        share = earned / mark.max_points if earned else _ZERO
        mark = replace(mark, met=tuple(criterion.id for criterion in met))
    decided = share is not None or (override.reading is not None and not override.picture)
    mark = replace(mark, overridden=decided, comment=override.comment)
    if share is None:
        return mark
    mark = replace(mark, points=mark.max_points * share)
    if share == 1 and mark.verdict != "follow_through":
        return replace(mark, verdict="correct", diagnosis="", misconceptions=())
    if mark.verdict in ("wrong", "blank") or (share and mark.verdict == "follow_through"):
        return mark
    return replace(mark, verdict="wrong", diagnosis="")
