"""The whole ROC curve as a choice among drawn curves, which a machine can mark.

Nothing but the data may tell the key from the rest. So a set of curves is laid out first, and the
key takes a random place in it: it is no more often the central, the highest or the simplest one.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from nekan.generator.draw.streams import Stream
from nekan.generator.topics.thresholds.curves import Corners, Curve, Stop, corners, corners_text
from nekan.generator.topics.thresholds.roc_figures import MOST_CELLS, roc_choices
from nekan.generator.topics.thresholds.roc_mistakes import (
    ASCENDING,
    MISORDERED,
    OTHER_HEIGHT,
    SPECIFICITY_ACROSS,
    SWAPPED_AXES,
    TIES_LOST,
    TIES_WON,
)
from nekan.model.blocks import Drawing, Text
from nekan.model.numbers import round_half_up
from nekan.model.steps import Misconception
from nekan.model.variants import Option, Part

_PANELS = ("(가)", "(나)", "(다)", "(라)", "(마)")
_DID = {
    TIES_WON: "동점에서 양성을 먼저 처리한",
    TIES_LOST: "동점에서 음성을 먼저 처리한",
    MISORDERED: "점수 순서를 바꾼",
    OTHER_HEIGHT: "같은 FPR에서 TPR이 이 자료와 다른",
    SWAPPED_AXES: "두 축을 바꾼",
    ASCENDING: "낮은 점수부터 처리한",
    SPECIFICITY_ACROSS: "가로축에 특이도를 놓은",
}
SHAPE_MISTAKES = tuple(_DID)

# Which of three changes each curve has: two pairs of near-twins, and a fifth beside one of them.
_LAYOUT: tuple[set[int], ...] = (set(), {0}, {1}, {0, 1}, {2})
# More often, and "take one with a slanted stretch" would be worth knowing.
_TIE_PERCENT = 20
_TRIES = 12
_ODDS_APART = 2
_VISIBLE = Fraction(7, 100)

_Move = tuple[int, int]
"""How many negatives and positives share one score."""
_Path = tuple[tuple[int, int], ...]
_Wrong = tuple[Corners, Misconception]


class _Change(NamedTuple):
    """The moves from `start` up to `end` are replaced by `moves`."""

    start: int
    end: int
    moves: tuple[_Move, ...]
    mistake: Misconception


def shape_part(rng: Stream, curve: Curve, count: int) -> tuple[Drawing, Part, bool]:
    """The figure, the part, and whether there were enough curves that a glance cannot rule out."""
    right = curve.corners()
    is_small = max(curve.positives, curve.negatives) <= MOST_CELLS
    alike = _near_twins(rng, curve, count) if is_small else _higher_and_lower(rng, curve, count)
    found: dict[Corners, tuple[str, str]] = {right: ("", "")}
    for path, known in alike:
        found.setdefault(path, _explained(path, right, known))
    is_fair = len(found) == count
    for path, known in _mirrors(right) if len(found) < count else ():
        found.setdefault(path, _explained(path, right, known))
    paths = rng.shuffled(list(found)[:count])
    panels = dict(zip(_PANELS, paths, strict=False))
    options = tuple(Option(name, "", None, *found[path]) for name, path in panels.items())
    prompt = "그림에서 이 자료의 ROC 곡선으로 알맞은 것은?"
    working = (Text(f"곡선은 {corners_text(right)}의 순서로 지난다."),)
    part = Part("shape", prompt, "choice", options, paths.index(right), working)
    return roc_choices(curve, panels), part, is_fair


def _mirrors(right: Corners) -> list[_Wrong]:
    return [
        (tuple((y, x) for x, y in right), SWAPPED_AXES),
        (tuple((1 - x, 1 - y) for x, y in right[::-1]), ASCENDING),
        (tuple((1 - x, y) for x, y in right), SPECIFICITY_ACROSS),
    ]


def _explained(path: Corners, right: Corners, known: Misconception) -> tuple[str, str]:
    return known.id, f"{_DID[known]} 곡선{_where(path, right, known)}"


def _where(path: Corners, right: Corners, known: Misconception) -> str:
    """The end of the sentence on a wrong curve. A near-twin is told by a corner that differs."""
    if known not in (MISORDERED, TIES_WON, TIES_LOST):
        return "이다."
    if extra := [corner for corner in path if corner not in right]:
        return f"으로, {corners_text(tuple(extra[:1]))}에서 잘못 꺾인다."
    missing = [corner for corner in right if corner not in path]
    return f"으로, {corners_text(tuple(missing[:1]))}에서 꺾이지 않는다."


def _near_twins(rng: Stream, curve: Curve, count: int) -> list[_Wrong]:
    """A good ranking is easier to spoil than to improve, which would leave the key the highest
    curve, or the one with the fewest corners. So whether it is either is drawn first.
    """
    moves = [(b.fp - a.fp, b.tp - a.tp) for a, b in pairwise([Stop(0, 0, 0), *curve.stops])]
    wanted = count - 1, rng.chance(100 // count), rng.chance(100 // count)
    right, tried = _path(moves), []
    area = _area(right)
    for _ in range(_TRIES):
        wrong = _laid_out(rng, moves, count)
        is_highest = all(_area(path) <= area for path, _ in wrong)
        is_simplest = all(len(path) >= len(right) for path, _ in wrong)
        if (len(wrong), is_highest, is_simplest) == wanted:
            break
        tried.append(((len(wrong), not is_simplest, not is_highest), wrong))
    else:
        wrong = max(tried, key=lambda one: one[0])[1]
    return [(curve.in_rates(path), known) for path, known in wrong]


def _laid_out(rng: Stream, moves: Sequence[_Move], count: int) -> list[tuple[_Path, Misconception]]:
    changes = _changes(rng, tuple(moves), 2 if count < len(_LAYOUT) else 3)
    layout = [made for made in _LAYOUT[:count] if all(nth < len(changes) for nth in made)]
    key = rng.choice(layout)
    wrong = []
    for made in layout:
        if mine := sorted((changes[nth] for nth in made ^ key), reverse=True):
            changed = list(moves)
            for change in mine:
                changed[change.start : change.end] = change.moves
            wrong.append((_path(changed), mine[0].mistake))
    return wrong


def _changes(rng: Stream, moves: tuple[_Move, ...], wanted: int) -> list[_Change]:
    """Up to so many, in places that do not overlap."""
    ties = rng.sample(_untyings(moves), 1) if rng.chance(_TIE_PERCENT) else []
    taken: list[_Change] = []
    for change in (*ties, *rng.shuffled(_exchanges(moves))):
        if all(change.end <= one.start or one.end <= change.start for one in taken):
            taken.append(change)
    return rng.shuffled(taken[:wanted])


@lru_cache(maxsize=1)
def _exchanges(moves: tuple[_Move, ...]) -> tuple[_Change, ...]:
    """Of each two neighbours, where that changes the curve. Every try at one curve needs them."""
    return tuple(
        _Change(nth, nth + 2, (second, first), MISORDERED)
        for nth, (first, second) in enumerate(pairwise(moves))
        if first[0] * second[1] != first[1] * second[0]
    )


def _area(path: _Path) -> int:
    return sum((x1 - x0) * (y0 + y1) for (x0, y0), (x1, y1) in pairwise(path))


def _untyings(moves: Sequence[_Move]) -> Iterator[_Change]:
    for nth, (negatives, positives) in enumerate(moves):
        if negatives and positives:
            yield _Change(nth, nth + 1, ((0, positives), (negatives, 0)), TIES_WON)
            yield _Change(nth, nth + 1, ((negatives, 0), (0, positives)), TIES_LOST)


def _path(moves: Sequence[_Move]) -> _Path:
    """In counts of FP and TP, which are far quicker to try out than fractions."""
    fps, tps = (accumulate(side, initial=0) for side in zip(*moves, strict=True))
    return corners(list(zip(fps, tps, strict=True)))


def _higher_and_lower(rng: Stream, curve: Curve, count: int) -> list[_Wrong]:
    """With many cases one exchange cannot be seen, so the curves are those of better and worse models.

    From one to the next, the odds of every TPR double. A nearly perfect curve has none above it.
    """

    def level(nth: int) -> list[Fraction]:
        odds, heights = Fraction(_ODDS_APART) ** nth, (y for _, y in curve.points())
        bent = (odds * y / (odds * y + 1 - y) for y in heights)
        return [round_half_up(y * curve.positives, 0) / curve.positives for y in bent]

    def is_visible(nth: int) -> bool:
        return max(a - b for a, b in zip(level(nth), level(nth - 1), strict=True)) >= _VISIBLE

    above = rng.integer(0, count - 1)
    while above and not is_visible(above):
        above -= 1
    across = [x for x, _ in curve.points()]
    return [
        (corners(list(zip(across, level(nth), strict=True))), OTHER_HEIGHT)
        for nth in range(above - count + 1, above + 1)
        if nth
    ]
