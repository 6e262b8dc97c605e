"""Turning a part into multiple choice, with distractors from its misconceptions."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice

from msgspec.structs import replace

from nekan.generator.draw.streams import Stream
from nekan.generator.draw.worded_choices import CANNOT_TELL
from nekan.generator.questions import Redraw
from nekan.model.credit import windows
from nekan.model.formulas import names_in
from nekan.model.numbers import (
    UNDEFINED,
    Number,
    Value,
    fits,
    fixed_text,
    round_half_up,
    rounded_units,
    with_minus_sign,
)
from nekan.model.steps import Misconception, Step, leading_to, solve, solve_mistaken
from nekan.model.variants import Option, Part, Variant

SLIP = Misconception(
    "slip",
    "계산 실수",
    "알려진 실수로는 나오지 않는 값입니다. 수를 옮기거나 계산하다가 틀린 것 같습니다.",
    "식에 넣은 수와 계산 과정을 처음부터 다시 확인하세요.",
    "어림으로 고르지 말고 식과 대입 과정을 적은 뒤 고르게 해 보세요.",
)
OTHER_VALUE = Misconception(
    "other-value",
    "다른 값을 고름",
    "묻는 값이 아니라 이 문제에 나오는 다른 값을 고른 것 같습니다.",
    "무엇을 구하라고 했는지 다시 읽고, 끝까지 계산했는지 확인하세요.",
    "구한 수마다 그것이 무엇인지 이름을 적고, 묻는 말과 견주게 해 보세요.",
)
MISCOPIED = Misconception(
    "miscopied",
    "식에 다른 수를 넣음",
    "식은 맞지만, 수를 잘못 세었거나 다른 자리의 수를 넣은 것 같습니다.",
    "식에 넣은 수가 각각 무엇의 수인지, 주어진 자료와 하나씩 맞추어 보세요.",
    "식을 말로 먼저 쓰고, 그 아래에 수를 하나씩 찾아 넣게 해 보세요.",
    family="calculation",
)
FILLERS = (OTHER_VALUE, MISCOPIED, SLIP)

# Up to this size, whole numbers are counted one by one. Any five of them in a row would hold
# another part's key, so it is leaving that key out that would give it away.
_SMALL_COUNT = 12
# Mistakes scatter around the key or huddle far from it, so left alone it would too often stand out.
_BLENDING_PERCENT = 50
_EXCHANGES = 4
# An amount that is so many times the key, or so small a part of it, is ruled out at a glance.
_FAR_MISTAKE, _FAR_FILLER = 10, 3


def as_choice(
    variant: Variant,
    part: Part,
    count: int,
    rank: int,
    rng: Stream,
    others: Sequence[Value] = (),
    *,
    insist: bool = False,
) -> Part:
    """The part with `count` options. `rank`, below `count`, is where the key should stand.

    Numbers ascend, so the key's position is its rank. Where too few misconceptions lie on one side
    of the key, the question's other values fill in, then a miscopied number, two mistakes at once,
    the keys that `others` draws had, and nearby values. Without these fillers, the key would usually
    stand in the same place. A key beside 0 or 1 may leave no room on one side: with `insist`, that
    is a `Redraw`.
    """
    if part.form in ("cell", "metric_name"):
        key = part.options[part.key]
        wrong = [one for one in part.options if one is not key]
        last = [CANNOT_TELL] if part.form == "cell" and count > len(part.options) else []
        options = rng.sample(wrong, count - 1)
        options.insert(rng.integer(0, len(options)) if last else rank, key)
        options += last
        return replace(part, form="choice", options=tuple(options), key=options.index(key))
    if not (step := variant.number_step(part)):
        return part
    options, key_index = _numbers(variant, part, step, count, rank, rng, others)
    if step.domain == "number":
        options = _in_equal_places(options, step, variant.decimals)
    if insist and key_index != rank and variant.values[step.name] is not None:
        raise Redraw(f"{step.label}의 정답 양쪽에 선택지를 놓을 수 있어야 한다")
    return replace(
        part, prompt=_asking(part.prompt), form="choice", options=tuple(options), key=key_index
    )


def _in_equal_places(options: list[Option], step: Step, decimals: int) -> list[Option]:
    """2.70 beside 1.93, where an amount on its own is written 2.7."""
    places = max(len(step.text(one.value, decimals).partition(".")[2]) for one in options)

    def text(value: Number) -> str:
        shown = fixed_text(round_half_up(value, decimals), places, grouped=True)
        return with_minus_sign(shown) + step.unit

    return [one if one.value is None else replace(one, text=text(one.value)) for one in options]


def _asking(prompt: str) -> str:
    for ending in ("을(를) 구하시오.", "을 구하시오.", "를 구하시오."):
        if prompt.endswith(ending):
            particle = {"을(를)": "은(는)", "을": "은", "를": "는"}[ending.split()[0]]
            return f"{prompt.removesuffix(ending)}{particle}?"
    return prompt


def with_same_options(variant: Variant, part: Part, issued: Part) -> Part:
    """The part with the numbers that were printed as its options, keyed by the variant's formulas.

    If none of them is right any more, that is a `Redraw`.
    """
    step = variant.step(part)
    assert step
    key, decimals = variant.values[step.name], variant.decimals
    explained = {value: known.id for known, value in reversed(list(variant.mistakes(part)))}
    ids = {known.id for known in (*variant.misconceptions, *FILLERS)}
    shown = [step.text(option.value, decimals) for option in issued.options]
    if step.text(key, decimals) not in shown:
        raise Redraw(f"{step.label}의 정답({step.text(key, decimals)})이 선택지에 있어야 한다")
    right = shown.index(step.text(key, decimals))
    options = [
        option
        if right == issued.key and option.misconception in ids
        else Option(option.text, value=option.value, misconception=explained.get(option.value, ""))
        for option in issued.options
    ]
    options[right] = Option(options[right].text, value=None if key is None else Fraction(key))
    return replace(
        part, prompt=_asking(part.prompt), form="choice", options=tuple(options), key=right
    )


def _numbers(
    variant: Variant,
    part: Part,
    step: Step,
    count: int,
    rank: int,
    rng: Stream,
    others: Sequence[Value],
) -> tuple[list[Option], int]:
    decimals = variant.decimals
    key = variant.values[step.name]
    accepted = windows(variant, step)
    centre = round_half_up(Fraction(1, 2) if key is None else key, decimals)
    if step.domain == "count" and key is None:
        centre = Fraction(count)
    taken = [] if key is None else [centre]
    # In units of the last place asked, since whole numbers are far quicker to compare.
    taken_units = [rounded_units(one, decimals) for one in taken]
    secret = _other_keys(variant, part)
    # Where every draw's key is a round tenth, as on a grid, any other option would be ruled out.
    is_on_grid = others and all(one is not None and fits(one, 1) for one in (key, *others))
    places = 1 if is_on_grid else decimals

    def option(value: Number, misconception: str = "", why: str = "") -> Option:
        text = with_minus_sign(step.text(value, decimals, grouped=True)) + step.unit
        return Option(text, value=Fraction(value), misconception=misconception, why=why)

    def usable(value: Number) -> bool:
        units = rounded_units(value, decimals)
        if units in secret or not all(
            _are_apart(units, one, step, decimals) for one in taken_units
        ):
            return False
        shown = round_half_up(value, decimals)
        if not step.allows(value) or any(near.holds(shown) for near in accepted):
            return False
        taken.append(shown)
        taken_units.append(units)
        return True

    def explained() -> Iterator[tuple[Value, str, str]]:
        yield from ((value, known.id, "") for known, value in variant.mistakes(part))
        yield from _other_values(variant, step)
        yield from _miscopied(variant, step, rng)
        yield from _two_at_once(variant, step)
        yield from ((value, SLIP.id, "") for value in others)

    def side(sign: int) -> Iterator[Option]:
        """Distractors on one side of the key, the best first."""
        for value, id, why in explained():
            if value is None or (value >= centre) != (sign > 0):
                continue
            # Among several totals, a cell's count would be known as the shortest.
            if _is_longer(value, centre, step) and any(_is_longer(v, centre, step) for v in taken):
                continue
            if not _is_far(
                value, centre, step, _FAR_FILLER if why or id == SLIP.id else _FAR_MISTAKE
            ) and usable(value):
                yield option(value, id, why)
        for value in filter(usable, _nearby(centre, sign, step, places, count, rng)):
            yield option(value, SLIP.id)
        # Uneven strides may have passed over the last room that there is.
        for value in filter(usable, _nearby(centre, sign, step, decimals, count, None)):
            yield option(value, SLIP.id)

    below, above = side(-1), side(1)
    # A side that runs out, as it does beside 0 or 1, is made up from the other.
    lower = list(islice(below, rank))
    upper = list(islice(above, count - 1 - len(lower)))
    lower += islice(below, count - 1 - len(lower) - len(upper))
    options = lower + upper
    if len(options) < count - 1:
        raise Redraw(f"{step.label}의 선택지 {count}개가 서로 달라야 한다")
    if key is None:
        return [*sorted(options, key=_size), Option(UNDEFINED)], count - 1
    if _stands_out(centre, options) and rng.chance(_BLENDING_PERCENT):
        options = _blended(centre, (lower, below), (upper, above)) or options
    right = option(key)
    options = sorted([*options, right], key=_size)
    return options, options.index(right)


def _is_far(value: Number, key: Fraction, step: Step, times: int) -> bool:
    is_amount = step.domain in ("count", "number") and max(value, key) > _SMALL_COUNT
    return is_amount and key > 0 and not key / times <= value <= key * times


def _is_longer(value: Number, key: Fraction, step: Step) -> bool:
    """Whether it has more digits than a key that is too large to count one by one."""
    return step.domain == "count" and key > _SMALL_COUNT and value >= 10 ** len(str(int(key)))


def _stands_out(key: Fraction, wrong: Sequence[Option]) -> bool:
    """Whether the key is the option nearest to the mean of them all, or the farthest from it."""
    ratios = [one.as_integer_ratio() for one in (key, *map(_size, wrong))]
    common = math.lcm(*(bottom for _, bottom in ratios))
    wholes = [top * (common // bottom) for top, bottom in ratios]
    own, *others = (abs(len(wholes) * one - sum(wholes)) for one in wholes)
    return not min(others) < own < max(others)


def _blended(key: Fraction, *sides: tuple[list[Option], Iterator[Option]]) -> list[Option]:
    """The wrong options, with the weakest of one side exchanged so that the key does not stand out."""
    for nth, (chosen, rest) in enumerate(sides):
        for other in islice(rest, _EXCHANGES if chosen else 0):
            if not _stands_out(key, tried := [*chosen[:-1], other, *sides[1 - nth][0]]):
                return tried
    return []


def _are_apart(first: int, second: int, step: Step, decimals: int) -> bool:
    """Whether two options differ by more than a rough calculation could.

    Shares differ by 0.03, or by 0.01 when three places are asked, and by less only near 0.
    Other numbers differ by a twenty-fifth. Both are in units of the last place asked.
    """
    one, smaller = 10**decimals, min(abs(first), abs(second))
    if step.domain in ("ratio", "signed"):
        hundredfold = min((3 if decimals <= 2 else 1) * one, max(200, 20 * smaller))
    else:
        hundredfold = max(4 * smaller, min(300, 3 * one))
    return bool(100 * abs(first - second) >= hundredfold)


def _other_keys(variant: Variant, part: Part) -> set[int]:
    """The answers to the question's other parts, which an option must not give away, in units."""
    keys = (
        (step, variant.values[step.name])
        for other in variant.parts
        if other is not part and (step := variant.step(other))
    )
    return {
        rounded_units(key, variant.decimals)
        for step, key in keys
        if key is not None and not (step.domain == "count" and key <= _SMALL_COUNT)
    }


def _size(option: Option) -> Fraction:
    return option.value or Fraction(0)


def _other_values(variant: Variant, step: Step) -> Iterator[tuple[Value, str, str]]:
    """The question's other results of the same sort, at which a student may have stopped."""
    labels = Counter(other.label for other in variant.steps)
    asked = (part.name for part in variant.parts if variant.step(part))
    for other in dict.fromkeys(one for name in asked for one in leading_to(variant.steps, name)):
        is_alike = (other.domain, other.unit) == (step.domain, step.unit)
        if is_alike and (other.most or not other.is_data) and labels[other.label] == 1:
            yield variant.values[other.name], OTHER_VALUE.id, f"‘{other.label}’의 값을 고름"


def _miscopied(variant: Variant, step: Step, rng: Stream) -> Iterator[tuple[Value, str, str]]:
    """What the right formula gives with one number taken from another place, or miscounted."""
    labels = Counter(other.label for other in variant.steps)
    data = [one for one in variant.steps if one.is_data and labels[one.label] == 1]
    path = leading_to(variant.steps, step.name)
    slips: list[tuple[str, Value, str]] = []
    for one in (one for one in data if one in path):
        own = variant.values[one.name]
        slips += [
            (
                one.name,
                variant.values[other.name],
                f"‘{one.label}’ 자리에 ‘{other.label}’의 값을 넣음",
            )
            for other in data
            if one is not step and other is not one
            if (other.domain, other.unit) == (one.domain, one.unit)
        ]
        if one.domain == "count" and one.why and own and own <= _SMALL_COUNT:
            slips += [(one.name, own + 1, f"‘{one.label}’의 값을 하나 더 셈")]
            slips += [(one.name, own - 1, f"‘{one.label}’의 값을 하나 덜 셈")]
    for name, value, why in rng.shuffled(slips):
        values = solve(path, {name: value})
        if all((found := values[one.name]) is not None and one.allows(found) for one in path):
            yield values[step.name], MISCOPIED.id, why


def _two_at_once(variant: Variant, step: Step) -> Iterator[tuple[Value, str, str]]:
    """What one mistake gives when it is made with the result of another."""
    path = leading_to(variant.steps, step.name)
    place = {one.name: index for index, one in enumerate(path)}
    spoils = {
        known: changes
        for known in variant.misconceptions
        if step.name in known.parts
        if (changes := {name: formula for name, formula in known.overrides if name in place})
    }
    for first, changed in spoils.items():
        last = max(changed, key=place.__getitem__)
        spoilt = solve_mistaken(variant.steps, first, variant.values)
        for second, changes in spoils.items():
            if second is not first and all(
                place[name] > place[last] or (name == last and name in names_in(formula))
                for name, formula in changes.items()
            ):
                value = solve_mistaken(variant.steps, second, spoilt)[step.name]
                yield value, first.id, f"{first.title}, {second.title}"


def _nearby(
    centre: Fraction, sign: int, step: Step, decimals: int, count: int, rng: Stream | None
) -> Iterator[Fraction]:
    """Plausible values on one side of the key, at uneven distances; with no `rng`, every one."""
    whole = step.domain == "count" or (step.domain == "number" and centre.denominator == 1)
    unit = Fraction(1) if whole else Fraction(1, 10**decimals)
    if step.domain in ("ratio", "signed"):
        room = 1 - centre if sign > 0 else centre + (step.domain == "signed")
        stride = min(Fraction(1, 10), 2 * room / count)
    else:
        # Among round amounts, an odd one would stand out.
        while whole and centre and centre % (unit * 10) == 0 and abs(centre) >= unit * 100:
            unit *= 10
        stride = abs(centre) / 6
    value = centre
    for _ in range(200):
        value += sign * unit * (rng.integer(1, max(1, int(stride / unit))) if rng else 1)
        if value < 0 <= centre and step.domain != "signed":
            return
        if step.domain in ("ratio", "signed") and not step.allows(value):
            return
        yield value
