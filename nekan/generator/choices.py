"""Turning a part into multiple choice, with distractors from its misconceptions."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

from msgspec.structs import replace

from nekan.generator.questions import Redraw
from nekan.generator.streams import Stream
from nekan.model.credit import windows
from nekan.model.numbers import UNDEFINED, Number, round_half_up
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Option, Part, Variant

SLIP = Misconception(
    "slip",
    "계산 실수",
    "알려진 실수로는 나오지 않는 값입니다. 수를 옮기거나 계산하다가 틀린 것 같습니다.",
    "식에 넣은 수와 계산 과정을 처음부터 다시 확인하세요.",
    "어림으로 고르지 말고 식과 대입 과정을 적은 뒤 고르게 해 보세요.",
)


def as_choice(variant: Variant, part: Part, count: int, rank: int, rng: Stream) -> Part:
    """The part with `count` options. `rank`, below `count`, is where the key should stand.

    Numbers ascend, so the key's position is its rank. Where too few misconceptions lie on one side
    of the key, nearby values fill in; else the key's rank would give it away.
    """
    if part.form in ("cell", "metric_name"):
        key = part.options[part.key]
        options = rng.sample([one for one in part.options if one is not key], count - 1)
        options.insert(min(rank, len(options)), key)
        return replace(part, form="choice", options=tuple(options), key=options.index(key))
    step = variant.step(part)
    if part.form != "number" or step is None:
        return part
    options, key_index = _numbers(variant, part, step, count, rank, rng)
    prompt = part.prompt
    for ending in ("을(를) 구하시오.", "을 구하시오.", "를 구하시오."):
        if prompt.endswith(ending):
            particle = {"을(를)": "은(는)", "을": "은", "를": "는"}[ending.split()[0]]
            prompt = f"{prompt.removesuffix(ending)}{particle}?"
    return replace(part, prompt=prompt, form="choice", options=tuple(options), key=key_index)


def _numbers(
    variant: Variant, part: Part, step: Step, count: int, rank: int, rng: Stream
) -> tuple[list[Option], int]:
    decimals = variant.decimals
    key = variant.values[step.name]
    accepted = windows(variant, step)
    centre = round_half_up(Fraction(1, 2) if key is None else key, decimals)
    if step.domain == "count" and key is None:
        centre = Fraction(count)
    taken = set() if key is None else {centre}

    def option(value: Number, misconception: str = "") -> Option:
        text = step.text(value, decimals, grouped=True) + step.unit
        return Option(text, value=Fraction(value), misconception=misconception)

    def usable(value: Number) -> bool:
        shown = round_half_up(value, decimals)
        if shown in taken or not step.allows(value) or any(w.holds(shown) for w in accepted):
            return False
        taken.add(shown)
        return True

    mistaken = [
        option(value, known.id)
        for known, value in variant.mistakes(part)
        if value is not None and usable(value)
    ]

    def side(sign: int, wanted: int) -> list[Option]:
        found = [one for one in mistaken if ((one.value or 0) >= centre) == (sign > 0)][:wanted]
        nearby = filter(usable, _nearby(centre, sign, step, decimals, count, rng))
        return found + [option(value, SLIP.id) for value in islice(nearby, wanted - len(found))]

    below, above = side(-1, count - 1), side(1, count - 1)
    if len(below) + len(above) < count - 1:
        raise Redraw(f"{step.label}의 선택지 {count}개가 서로 달라야 한다")
    lower = max(min(rank, len(below)), count - 1 - len(above))
    options = sorted(below[:lower] + above[: count - 1 - lower], key=lambda one: one.value or 0)
    if key is None:
        return [*options, Option(UNDEFINED)], count - 1
    options.insert(lower, option(key))
    return options, lower


def _nearby(
    centre: Fraction, sign: int, step: Step, decimals: int, count: int, rng: Stream
) -> Iterator[Fraction]:
    """Plausible values on one side of the key, at uneven distances."""
    whole = step.domain == "count" or (step.domain == "number" and centre.denominator == 1)
    unit = Fraction(1) if whole else Fraction(1, 10**decimals)
    if step.domain in ("ratio", "signed"):
        room = 1 - centre if sign > 0 else centre + (step.domain == "signed")
        stride = min(Fraction(1, 10), room / count)
    else:
        # Among round amounts, an odd one would stand out.
        while whole and centre and centre % (unit * 10) == 0 and abs(centre) >= unit * 100:
            unit *= 10
        stride = abs(centre) / 6
    value = centre
    for _ in range(200):
        value += sign * unit * rng.integer(1, max(1, int(stride / unit)))
        if value < 0 <= centre and step.domain != "signed":
            return
        yield value
