"""Which bubble of a group the student chose. What is neither clearly marked nor empty is a doubt.

The limits below are in darkness, from 0 to 1. `benchmarks/scans.py` measures what they let through.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from nekan.scan.ink import TRACE, Ink, TileInk
from nekan.scan.tiles import COLUMN_PITCH, Bubble, Group

DOUBLE = "두 곳 이상에 표기했습니다."
ERASED = "지운 자국이나 다른 흔적이 함께 있습니다."
FAINT = "표기가 흐리거나 작습니다. 지운 자국일 수도 있습니다."
STRUCK = "칠한 표기 위에 줄을 그은 것 같습니다."
ASTRAY = "동그라미 밖에 표시가 있습니다."

_LEAST_TRACE = 0.022
_STROKE, _STROKE_TONE = 0.085, 0.3
_BROAD, _FILL_TONE = 0.2, 0.33
_BODY = 0.42
_STRUCK_BODY, _SPURS = 0.36, 0.25
_SHOW_THROUGH = 0.09
_LEAST_SHADE = 0.03
_HABIT = 5
_AROUND = 0.035
_LEAST_OUTLINE = 0.45


class Hand(NamedTuple):
    """What a mark must reach to be clear, given how the student marks on this page.

    A scan `is_harsh` if it turned pale grey to white. Of a faint mark it leaves thicker print at most.
    """

    fill_tone: float
    stroke: float
    stroke_tone: float
    is_harsh: bool


class Choice(NamedTuple):
    """`marked` holds the bubbles that may be meant, likeliest first."""

    marked: tuple[Bubble, ...] = ()
    doubt: str = ""

    @property
    def value(self) -> str:
        return self.marked[0].value if self.marked else ""


def hand_of(tiles: Sequence[TileInk]) -> Hand:
    """A light pencil or a fine pen lowers the limits, once several marks show that it is a habit."""
    marks = [ink for tile in tiles for ink in tile.bubbles.values() if ink.level > TRACE]
    is_harsh = median(tile.shade for tile in tiles) < _LEAST_SHADE
    broad = [ink.tone for ink in marks if ink.level > _BROAD]
    tone = median(broad) if broad else 0
    if len(marks) < _HABIT:
        return Hand(max(_FILL_TONE, 0.6 * tone), _STROKE, max(_STROKE_TONE, 0.5 * tone), is_harsh)
    fill_tone = _eased(_FILL_TONE, 0.7 * tone) if len(broad) >= _HABIT else _FILL_TONE
    # Among filled bubbles, a lone stroke is as likely a slip of the pen as an answer.
    fills = sum(map(_is_filled, marks)) >= 0.8 * len(marks)
    return Hand(
        max(fill_tone, 0.6 * tone),
        _BROAD if fills else _eased(_STROKE, 0.6 * median(ink.level for ink in marks)),
        max(_eased(_STROKE_TONE, 0.6 * median(ink.tone for ink in marks)), 0.45 * tone),
        is_harsh,
    )


def _eased(limit: float, wanted: float) -> float:
    return min(limit, max(wanted, 0.65 * limit))


def _is_filled(ink: Ink) -> bool:
    """Darkened all over, as by filling or by rubbing out, where a stroke leaves bare paper."""
    return ink.floor > 0.3 * ink.tone or ink.body > _BODY * ink.tone


def _is_clear(ink: Ink, hand: Hand) -> bool:
    if ink.level > _BROAD or _is_filled(ink):
        return ink.level > _BROAD and ink.tone > hand.fill_tone
    # A fold or a scanner's streak runs on past the bubble.
    is_passing = ink.through > 0.6 * ink.tone
    return ink.level > hand.stroke and ink.tone > hand.stroke_tone and not is_passing


def is_hidden(ink: Ink) -> bool:
    """Neither print nor a mark shows: the place is torn off, covered, in glare or out of line."""
    return ink.outline < _LEAST_OUTLINE and ink.level < _BROAD


def choose(group: Group, tile: TileInk, hand: Hand) -> Choice:
    inks = tile.bubbles
    ranked = sorted(group, key=lambda bubble: -inks[bubble].level)
    first = inks[ranked[0]]
    # A stroke too thin to see well must not pass for an empty bubble.
    finest = _LEAST_TRACE * (0.65 if hand.is_harsh else min(1, hand.stroke / _STROKE))
    least = min(TRACE, max(finest, 4.5 * tile.noise, 0.2 * first.level))
    marked = tuple(
        b for b in ranked if inks[b].level > (least if inks[b].tone > _SHOW_THROUGH else TRACE)
    )
    if not marked:
        ringed = max(group, key=lambda bubble: inks[bubble].around)
        return Choice((ringed,), ASTRAY) if inks[ringed].around > _AROUND else Choice()
    if len(marked) > 1:
        is_double = inks[marked[1]].level > 0.6 * first.level and _is_clear(inks[marked[1]], hand)
        return Choice(marked, DOUBLE if is_double else ERASED)
    if not _is_clear(first, hand):
        return Choice(marked, FAINT)
    if first.body > _STRUCK_BODY * first.tone and first.spurs > _SPURS * first.tone:
        return Choice(marked, STRUCK)
    if first.level < _BROAD and _beside_mark(marked[0], tile, first.level * 2.5):
        return Choice(marked, FAINT)
    return Choice(marked)


def _beside_mark(bubble: Bubble, tile: TileInk, level: float) -> bool:
    """Whether a neighbour's mark, at least this heavy, may have run over into this cell."""
    return any(
        ink.level > level
        and abs(complex(other.x - bubble.x, other.y - bubble.y)) < 1.4 * COLUMN_PITCH
        for other, ink in tile.bubbles.items()
    )
