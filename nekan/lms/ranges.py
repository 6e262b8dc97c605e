"""What a typed number earns, as ranges of decimals, which is all that an LMS can test."""

from collections.abc import Iterator
from fractions import Fraction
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
    """Both ends count. They are whole numbers of the last of `_PLACES` decimal places."""

    low: int
    high: int

    def covers(self, other: "Range") -> bool:
        return self.low <= other.low and other.high <= self.high

    def ends(self) -> tuple[str, str]:
        return _text(self.low, _PLACES), _text(self.high, _PLACES)

    def centred(self) -> tuple[str, str]:
        """The middle, and the distance to either end."""
        middle, reach = 5 * (self.high + self.low), 5 * (self.high - self.low)
        return _text(middle, _PLACES + 1), _text(reach, _PLACES + 1)


class Mistake(NamedTuple):
    range: Range
    share: Fraction
    known: Misconception


def _text(units: int, places: int) -> str:
    whole, rest = divmod(abs(units), 10**places)
    return f"{'-' if units < 0 else ''}{whole}.{rest:0{places}}".rstrip("0").rstrip(".")


def between(low: Number, high: Number) -> Range:
    return Range(
        -(-low.numerator * _SCALE // low.denominator), high.numerator * _SCALE // high.denominator
    )


def _near(value: Number, step: Step, decimals: int) -> Range:
    """What someone who reached the value would write, whatever the teacher's tolerance."""
    exact = between(value, value)
    is_whole = step.domain == "count" and value.denominator == 1
    reach = 0 if is_whole else _SCALE // 10**decimals // 2
    return Range(exact.low - reach, exact.high + reach)


_UNDEFINED = between(UNDEFINED_NUMBER, UNDEFINED_NUMBER)


def shown_answer(variant: Variant, part: Part) -> Range:
    """The answer as the solution prints it."""
    key = variant.values[part.name]
    if key is None:
        return _UNDEFINED
    shown = round_half_up(key, variant.decimals)
    return between(shown, shown)


def accepted(variant: Variant, step: Step) -> list[Range]:
    """All that earns full credit, in ascending ranges that do not touch."""
    ranges = [
        one
        for near in windows(variant, step)
        for one in (between(near.low, near.high), between(near.shown, near.shown))
        if one.low <= one.high
    ]
    merged: list[Range] = []
    for one in sorted(ranges):
        if merged and one.low <= merged[-1].high:
            one = Range(merged[-1].low, max(merged.pop().high, one.high))
        merged.append(one)
    return merged or [_UNDEFINED]


def mistakes(variant: Variant, part: Part, step: Step, right: list[Range]) -> list[Mistake]:
    """To be tried in order, after the `right` ranges. As in our grader, the kindest one counts."""
    credit = dict(variant.scheme.partial_credit)
    found = [
        Mistake(one, credit.get(k.id, Fraction(0)), k) for one, k in _wrong(variant, part, step)
    ]
    if credit:
        found.sort(key=lambda mistake: -mistake.share)
    earlier, reachable = list(right), []
    for mistake in found:
        if not any(one.covers(mistake.range) for one in earlier):
            earlier.append(mistake.range)
            reachable.append(mistake)
    return reachable


def _wrong(variant: Variant, part: Part, step: Step) -> Iterator[tuple[Range, Misconception]]:
    key, decimals = variant.values[step.name], variant.decimals
    for known, value in variant.mistakes(part):
        if value != key:
            yield _UNDEFINED if value is None else _near(value, step, decimals), known
    if key is None or step.domain == "count":
        return
    cut = truncate(key, decimals)
    yield between(cut, cut), TRUNCATION
    for places in range(0 if key > 1 else 1, decimals):
        rounded = round_half_up(key, places)
        yield between(rounded, rounded), ROUNDING
    if step.domain != "number" and not -2 <= key * 100 <= 2:
        low, high = _near(key, step, decimals)
        yield Range(low * 100, high * 100), _AS_PERCENT
