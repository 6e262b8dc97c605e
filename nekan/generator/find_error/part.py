"""The part that prints a wrong working and asks what went wrong."""

from collections.abc import Iterator

from msgspec.structs import replace

from nekan.generator.draw.streams import Stream
from nekan.generator.find_error.candidates import distinct_workings
from nekan.generator.find_error.equations import numeral, words
from nekan.generator.find_error.slips import SLIPS
from nekan.generator.find_error.working import Working
from nekan.generator.questions import ANY_PART, MISTAKE_PART, Draft, Question, Redraw
from nekan.generator.spec.fields import FaultAt
from nekan.model.blocks import Box, Text
from nekan.model.formulas import parse
from nekan.model.steps import Misconception
from nekan.model.subject.tagging import tagged
from nekan.model.variants import Option, Part, Variant

_TITLE = "어느 학생의 풀이"
_PROMPT = f"<{_TITLE}>는 한 가지 실수 때문에 답이 틀렸다. 그 실수로 가장 알맞은 것은?"
_USUAL_OPTIONS = 4
_REDRAWS_FOR_OPTIONS = 20
_MOST_CORRECTIONS = 2

_MISJUDGED = Misconception(
    "misjudged-working",
    "풀이의 실수를 잘못 짚음",
    "풀이에 없는 실수를 고른 것 같습니다.",
    "먼저 스스로 풀고, 식과 넣은 수를 한 줄씩 견주어 처음 달라지는 곳을 찾으세요.",
    "고른 실수대로 직접 계산해, 풀이와 같은 답이 나오는지 확인하게 해 보세요.",
    family="finding-error",
)


def with_error_to_find(question: Question, draft: Draft, variant: Variant, rng: Stream) -> Draft:
    """The draft, which `variant` was assembled from, with a wrong working and the part about it.

    The options are settled first, and the printed mistake is drawn from them evenly. So nothing about
    an option says whether it is the key.
    """
    target = _target(question, variant)
    count = question.choices_for(MISTAKE_PART) or _USUAL_OPTIONS
    workings = rng.shuffled(distinct_workings(variant, target, count, rng))
    can_wait = not question.has_own_numbers and rng.redraws < _REDRAWS_FOR_OPTIONS
    if len(workings) < (count if can_wait else 2):
        cause = (
            f"다른 물음의 답을 드러내지 않고 {target.name}의 풀이에 넣을 실수가 둘 이상 있어야 한다"
        )
        if question.fixed:
            raise FaultAt(("find_error",), f"이 조건을 어깁니다: {cause}. 다른 물음을 고르세요.")
        raise Redraw(cause)
    shown, at = rng.choice(workings), variant.parts.index(target)
    part = Part(
        MISTAKE_PART,
        _PROMPT,
        "choice",
        tuple(_option(variant, one, is_key=one is shown) for one in workings),
        workings.index(shown),
        tuple(map(Text, _corrections(variant, shown))),
        tagged(variant).parts[at].concept,
    )
    # Whoever copies the wrong answer is told of the slip, as they are of a kind's own mistake.
    slip = () if variant.misconception(shown.known.id) else (shown.known,)
    return draft._replace(
        scene=(*draft.scene, Box(_TITLE, (f"**문제** {target.prompt}", *shown.printed()))),
        parts=(*draft.parts[:at], part, *draft.parts[at:]),
        misconceptions=(*draft.misconceptions, *slip, _MISJUDGED),
    )


def _target(question: Question, variant: Variant) -> Part:
    """The named part. Left to us, the last rate, or else the first count that has a formula.

    A later count is usually worked from earlier ones, which its working would give away.
    """
    if MISTAKE_PART in (*variant.values, *question.own_parts):
        cause = f"{MISTAKE_PART}는 실수를 찾는 물음의 이름입니다. 이 문제의 같은 이름을 바꾸세요."
        raise FaultAt(("find_error",), cause)
    numbers = {part: step for part in variant.parts if (step := variant.number_step(part))}
    wanted = [part for part in numbers if question.find_error in (part.name, ANY_PART)]
    if not wanted:
        names = ", ".join(part.name for part in numbers) or "없음"
        raise FaultAt(
            ("find_error",), f"수를 구하는 물음에만 쓸 수 있습니다. 이 문제에서 그런 물음: {names}"
        )
    worked = [part for part in wanted if not numbers[part].is_data] or wanted
    rates = [part for part in worked if numbers[part].domain != "count"]
    return rates[-1] if rates else worked[0]


def _option(variant: Variant, working: Working, *, is_key: bool) -> Option:
    if is_key:
        return Option(working.known.title)
    step, _, value = working.lines[-1]
    why = f"이 실수로는 {step.text(value, variant.decimals).replace('-', '−')}이(가) 나온다."
    if working.known.id in {one.id for one in SLIPS}:
        why = "풀이에 이런 곳은 없다."
    return Option(working.known.title, misconception=_MISJUDGED.id, why=why)


def _corrections(variant: Variant, working: Working) -> Iterator[str]:
    origins = working.origins()
    where = (
        "그 때문에 틀린 곳" if len(origins) <= _MOST_CORRECTIONS else "그 때문에 틀린 곳 중 앞의 둘"
    )
    yield f"실수: **{working.known.title}**. {where}은 다음과 같다."
    for step, formula, value in origins[:_MOST_CORRECTIONS]:
        wrong = formula and working.in_names(formula)
        right = wrong and working.in_names(parse(step.formula))
        if not (wrong and right):
            wrong, right = (
                numeral(one, variant.decimals) if one is not None else words("정의되지 않음")
                for one in (value, variant.values[step.name])
            )
        yield f"${words(step.label)}$: 풀이에서는 ${wrong}$, 바르게 고치면 ${right}$"


def without_error(variant: Variant) -> Variant:
    """An issued variant as its kind drew it."""
    parts = tuple(part for part in variant.parts if part.name != MISTAKE_PART)
    return (
        variant
        if parts == variant.parts
        else replace(variant, scene=variant.scene[:-1], parts=parts)
    )


def with_same_error(variant: Variant, issued: Variant, question: Question) -> Variant:
    """A corrected variant with the working and the options that were printed on the `issued` one."""
    at = next((at for at, part in enumerate(issued.parts) if part.name == MISTAKE_PART), None)
    if at is None:
        return variant
    is_stale = any(
        variant.values.get(name, value) != value for name, value in issued.values.items()
    )
    if is_stale and MISTAKE_PART not in question.scheme().full_credit:
        cause = "식을 고치면, 이미 찍혀 나간 틀린 풀이에 실수가 하나 더 생깁니다."
        raise FaultAt(
            ("steps",), f"{cause} 그 물음은 전원 정답으로 하세요: full_credit: [{MISTAKE_PART}]"
        )
    ours = {_MISJUDGED.id} if is_stale else {known.id for known in (*SLIPS, _MISJUDGED)}
    names = variant.values.keys()
    kept = (
        known
        for known in issued.misconceptions
        if known.id in ours and not variant.misconception(known.id)
        if not known.overrides or issued.values.keys() <= names
    )
    return replace(
        variant,
        scene=(*variant.scene, issued.scene[-1]),
        parts=(*variant.parts[:at], issued.parts[at], *variant.parts[at:]),
        misconceptions=(*variant.misconceptions, *kept),
    )
