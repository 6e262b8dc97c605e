"""Which bubble of a group the student chose. What is neither clearly marked nor empty is a doubt.

The limits below are in darkness, from 0 to 1. `benchmarks/scans.py` and `benchmarks/corrections.py`
measure what they let through.
"""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from nekan.render.page_marks import COLUMN_PITCH
from nekan.scan.ink import BROAD, TRACE, Ink, TileInk
from nekan.scan.tiles import Bubble, Group

DOUBLE = "두 곳 이상에 표기했습니다."
ERASED = "지운 자국이나 다른 흔적이 함께 있습니다."
FAINT = "표기가 흐리거나 작습니다. 예비 마킹이나 지운 자국일 수도 있습니다."
COLOURED = "검은색이 아닌 펜으로만 표기했습니다. 예비 마킹일 수 있습니다."
STRUCK = "칠한 표기 위에 줄이나 ×를 그은 것 같습니다."
ASTRAY = "동그라미 밖에 표시가 있습니다."

_LEAST_TRACE = 0.022
_STROKE, _STROKE_TONE = 0.085, 0.3
_FINE_STROKE, _FINE_HARSH_STROKE = 0.15, 0.25
_FILL_TONE, _PEN_TONE = 0.33, 0.64
_BODY, _SMALL_FILL = 0.42, 0.33
_STRUCK_BODY, _SPURS = 0.36, 0.25
_TINT, _LEAST_TINT = 0.38, 0.012
_SHOW_THROUGH = 0.09
_LEAST_SHADE = 0.03
_HABIT = 5
_AROUND = 0.035
_TAPE_REACH = 8.5


class Hand(NamedTuple):
    """How the student marks on this page, and so what a mark must reach to be clear.

    tone: how dark the darkest marks are, which is the pen that counts.
    fills: whether bubbles are filled in, and not ticked or crossed.
    fill_tone: the least tone of a fill.
    stroke, stroke_tone: the least level and tone of any other mark.
    is_harsh: whether the scan turned pale grey to white, and so may have dropped a faint mark.
    """

    tone: float
    fills: bool
    fill_tone: float
    stroke: float
    stroke_tone: float
    is_harsh: bool


class Chosen(NamedTuple):
    """`marked` holds the bubbles that show a mark. `value` is that of the one that is likely meant.

    With a `doubt`, `value` is empty unless one bubble is clearly likelier than the others.
    """

    marked: tuple[Bubble, ...] = ()
    value: str = ""
    doubt: str = ""

    @property
    def is_clear(self) -> bool:
        return bool(self.marked) and not self.doubt


def hand_of(tiles: Sequence[TileInk], in_colour: bool) -> Hand:
    """A light pencil or a fine pen lowers the limits, once several marks show that it is a habit.

    A grey scan shows a red pen as grey. So what is much paler than a black pen is not clear, and
    nor is a page with nothing but dots and fine strokes.
    """
    marks = [
        ink
        for tile in tiles
        for ink in tile.bubbles.values()
        if ink.level > TRACE and not (_is_coloured(ink) or _is_struck(ink) or ink.is_hidden)
    ]
    broad = [ink for ink in marks if ink.level > BROAD]
    tone = _quantile([_pen_tone(ink) for ink in broad], 0.9)
    is_pen = tone > _PEN_TONE
    fill_tone, stroke, stroke_tone = _FILL_TONE, _STROKE, _STROKE_TONE
    if len(broad) >= _HABIT:
        fill_tone = _eased(fill_tone, 0.7 * median(ink.tone for ink in broad))
    if len(marks) >= _HABIT:
        stroke = _eased(stroke, 0.6 * median(ink.level for ink in marks))
        stroke_tone = _eased(stroke_tone, 0.6 * median(ink.tone for ink in marks))
    fill_tone = max(fill_tone, (0.8 if is_pen else 0.6) * tone)
    stroke_tone = max(stroke_tone, (0.7 if is_pen else 0.45) * tone)
    is_harsh = median(tile.shade for tile in tiles) < _LEAST_SHADE
    fine = _FINE_HARSH_STROKE if is_harsh else _FINE_STROKE
    # Among filled bubbles, a stroke is as likely a preliminary mark or a slip as an answer.
    filled = [ink.level for ink in marks if ink.body > _BODY * ink.tone and ink.tone > fill_tone]
    if fills := len(filled) > 1:
        stroke = max(BROAD, (0.55 if is_harsh else 0.4) * median(filled))
    elif not in_colour and marks and _quantile([ink.level for ink in marks], 0.7) < fine:
        stroke = 2 * fine
    return Hand(tone, fills, fill_tone, stroke, stroke_tone, is_harsh)


def _quantile(values: Sequence[float], share: float) -> float:
    """The value that this share of them lie below, or 0 if there are none."""
    return sorted(values)[int(len(values) * share)] if values else 0


def _pen_tone(ink: Ink) -> float:
    """A fill is darkest where it covers a preliminary mark, so its mean says more of the pen."""
    return (ink.level if ink.body > _BODY * ink.tone else ink.tone) - ink.tint


def _eased(limit: float, wanted: float) -> float:
    """Lower the limit towards `wanted`, by at most 35%."""
    return min(limit, max(wanted, 0.65 * limit))


def choose(group: Group, tile: TileInk, hand: Hand) -> Chosen:
    inks = tile.bubbles
    traces = _traces(group, tile, hand)
    marked = tuple(bubble for bubble in traces if not _is_coloured(inks[bubble]))
    if not traces:
        ringed = max(group, key=lambda bubble: inks[bubble].around)
        return (
            Chosen((ringed,), ringed.value, ASTRAY) if inks[ringed].around > _AROUND else Chosen()
        )
    if not marked:
        return Chosen(traces, doubt=COLOURED)
    if any(_is_struck(inks[bubble]) for bubble in marked):
        standing = [bubble for bubble in marked if not _is_struck(inks[bubble])]
        is_replaced = standing and _is_clear(inks[standing[0]], hand)
        return Chosen(marked, _likeliest(standing, tile, hand) if is_replaced else "", STRUCK)
    chosen, *others = marked
    first, is_clear = inks[chosen], _is_clear(inks[chosen], hand)
    if not all(is_clear and _is_preliminary(inks[other], first, hand) for other in others):
        is_double = inks[others[0]].level > 0.6 * first.level and _is_clear(inks[others[0]], hand)
        return Chosen(marked, _likeliest(marked, tile, hand), DOUBLE if is_double else ERASED)
    if not is_clear or (first.level < BROAD and _beside_mark(chosen, tile, first.level * 2.5)):
        return Chosen(marked, chosen.value, FAINT)
    return Chosen((chosen,), chosen.value)


def _traces(group: Group, tile: TileInk, hand: Hand) -> tuple[Bubble, ...]:
    """The bubbles that are not empty, the most heavily marked first."""
    inks = tile.bubbles
    ranked = sorted(group, key=lambda bubble: -inks[bubble].level)
    black = max((inks[one].level for one in group if not _is_coloured(inks[one])), default=0)
    # A stroke too thin to see well must not pass for an empty bubble.
    finest = _LEAST_TRACE * (0.65 if hand.is_harsh else min(1, hand.stroke / _STROKE))
    least = min(TRACE, max(finest, 4.5 * tile.noise, 0.2 * black))
    return tuple(
        bubble
        for bubble in ranked
        if inks[bubble].level > (least if inks[bubble].tone > _SHOW_THROUGH else TRACE)
        and not _is_left_by_tape(bubble, tile, hand)
    )


def _likeliest(marked: Sequence[Bubble], tile: TileInk, hand: Hand) -> str:
    """The heaviest mark, unless another could as well be meant.

    Of two clear marks the heavier is no likelier: a mistake is often scribbled over.
    """
    first, *others = (tile.bubbles[bubble] for bubble in marked)
    has_rival = any(
        other.level > 0.8 * first.level
        or (other.level > 0.25 * first.level and _is_clear(other, hand))
        for other in others
    )
    return "" if has_rival else marked[0].value


def _is_coloured(ink: Ink) -> bool:
    return ink.tint > max(_LEAST_TINT, _TINT * ink.level)


def _is_filled(ink: Ink) -> bool:
    """Darkened all over, as by filling or by rubbing out, where a stroke leaves bare paper."""
    return ink.floor > 0.3 * ink.tone or ink.body > _BODY * ink.tone


def _is_small_fill(ink: Ink) -> bool:
    return ink.spot > _BODY * ink.tone and ink.level > _SMALL_FILL * ink.tone


def _is_struck(ink: Ink) -> bool:
    is_fill = ink.level > BROAD and ink.body > _STRUCK_BODY * ink.tone
    return is_fill and ink.spurs > _SPURS * ink.tone


def _is_clear(ink: Ink, hand: Hand) -> bool:
    if _is_filled(ink):
        return ink.level > BROAD and ink.tone > hand.fill_tone
    if _is_small_fill(ink):
        return ink.tone > max(hand.stroke_tone, 0.9 * hand.fill_tone)
    # A fold or a scanner's streak runs on past the bubble.
    is_passing = ink.level < BROAD and ink.through > 0.6 * ink.tone
    return ink.level > hand.stroke and ink.tone > hand.stroke_tone and not is_passing


def _is_preliminary(ink: Ink, chosen: Ink, hand: Hand) -> bool:
    """A dot or a stroke of a paler pen, beside a fill by a student who fills bubbles in."""
    is_slight = ink.level < 0.35 * chosen.level and ink.tone < 0.8 * chosen.tone
    is_black_fill = _is_filled(chosen) and chosen.tone > _PEN_TONE
    return hand.fills and is_black_fill and is_slight and not _is_filled(ink)


def _is_left_by_tape(bubble: Bubble, tile: TileInk, hand: Hand) -> bool:
    """The old mark showing through correction tape, or the shadow of the tape's edge."""
    ink = tile.bubbles[bubble]
    is_beside = not _is_filled(ink) and any(
        _distance(bubble, one) < _TAPE_REACH for one in tile.taped
    )
    return (bubble in tile.taped or is_beside) and ink.tone < 0.4 * max(hand.tone, hand.fill_tone)


def _beside_mark(bubble: Bubble, tile: TileInk, level: float) -> bool:
    """Whether a neighbour's mark, at least this heavy, may have run over into this cell."""
    return any(
        ink.level > level and _distance(bubble, other) < 1.4 * COLUMN_PITCH
        for other, ink in tile.bubbles.items()
    )


def _distance(one: Bubble, other: Bubble) -> float:
    return math.hypot(other.x - one.x, other.y - one.y)
