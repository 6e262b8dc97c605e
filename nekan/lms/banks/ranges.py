"""What a typed number earns, as ranges of decimals, which is all that an LMS can test."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from nekan.grader.slips import ROUNDING, TRUNCATION
from nekan.lms.labels import UNDEFINED_NUMBER
from nekan.model.credit import windows
from nekan.model.numbers import Number, round_half_up, truncate
from nekan.model.steps import Misconception, Step
from nekan.model.variants import Part, Variant

# Edges are moved inwards to this many places, far beyond the six that a spec may ask for.
_PLACES = 9
_SCALE: int = 10**_PLACES

_AS_PERCENT = Misconception(
    "as-percent",
    "백분율로 씀",
    "백분율로 쓴 것 같습니다.",
    "이 답 칸에는 100을 곱하지 않은 소수로 씁니다.",
    "",
)


class Range(NamedTuple):
    """Both ends are included. They are multiplied by `_SCALE`, so 0.5 is 500,000,000."""

    low: int
    high: int

    def ends(self) -> tuple[str, str]:
        return _text(self.low, _PLACES), _text(self.high, _PLACES)

    def centred(self) -> tuple[str, str]:
        """The middle, and the distance to either end."""
        middle, reach = 5 * (self.high + self.low), 5 * (self.high - self.low)
        return _text(middle, _PLACES + 1), _text(reach, _PLACES + 1)


class WrongRange(NamedTuple):
    range: Range
    share: Number
    known: Misconception


@lru_cache(maxsize=2**16)
def _text(units: int, places: int) -> str:
    whole, rest = divmod(abs(units), 10**places)
    return f"{'-' if units < 0 else ''}{whole}.{rest:0{places}}".rstrip("0").rstrip(".")


def between(low: Number, high: Number) -> Range:
    return Range(exactly(low).low, exactly(high).high)


def exactly(value: Number) -> Range:
    """Empty, with `low` just above `high`, for a value that no decimal reaches."""
    top, bottom = value.as_integer_ratio()
    units, rest = divmod(top * _SCALE, bottom)
    return Range(units + bool(rest), units)


def _near(value: Number, step: Step, decimals: int) -> Range:
    """What someone who reached the value would write, whatever the teacher's tolerance."""
    low, high = exactly(value)
    is_whole = step.domain == "count" and value.denominator == 1
    reach = 0 if is_whole else _SCALE // 10**decimals // 2
    return Range(low - reach, high + reach)


_UNDEFINED = exactly(UNDEFINED_NUMBER)


def shown_answer(variant: Variant, part: Part) -> Range:
    """The answer as the solution prints it."""
    key = variant.values[part.name]
    if key is None:
        return _UNDEFINED
    return exactly(round_half_up(key, variant.decimals))


def accepted(variant: Variant, step: Step) -> list[Range]:
    """All that earns full credit, in ascending ranges that do not touch."""
    ranges = [
        one
        for near in windows(variant, step)
        for one in (between(near.low, near.high), exactly(near.shown))
        if one.low <= one.high
    ]
    merged: list[Range] = []
    for one in sorted(ranges):
        if merged and one.low <= merged[-1].high:
            one = Range(merged[-1].low, max(merged.pop().high, one.high))
        merged.append(one)
    return merged or [_UNDEFINED]


def mistakes(variant: Variant, part: Part, step: Step, right: list[Range]) -> list[WrongRange]:
    """To be tried in order, after the `right` ranges. Of several that fit, the one worth most counts."""
    credit = dict(variant.scheme.partial_credit)
    found = list(_wrong(variant, part, step))
    if credit:
        found.sort(key=lambda mistake: -credit.get(mistake[1].id, 0))
    earlier, reachable = list(right), []
    for one, known in found:
        low, high = one
        if not any(start <= low and high <= end for start, end in earlier):
            earlier.append(one)
            reachable.append(WrongRange(one, credit.get(known.id, 0), known))
    return reachable


def _wrong(variant: Variant, part: Part, step: Step) -> Iterator[tuple[Range, Misconception]]:
    key, decimals = variant.values[step.name], variant.decimals
    own = _UNDEFINED if key is None else _near(key, step, decimals)
    for known, value in variant.mistakes(part):
        near = _UNDEFINED if value is None else _near(value, step, decimals)
        if near != own:
            yield near, known
    if key is None or step.domain == "count":
        return
    yield exactly(truncate(key, decimals)), TRUNCATION
    for places in range(0 if key > 1 else 1, decimals):
        yield exactly(round_half_up(key, places)), ROUNDING
    # A percentage up to 1 could as well be a rate.
    percent = Range(own.low * 100, own.high * 100)
    if step.domain != "number" and (percent.low > _SCALE or percent.high < -_SCALE):
        yield percent, _AS_PERCENT
