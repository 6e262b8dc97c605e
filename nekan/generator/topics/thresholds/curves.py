"""The ROC curve of scored cases, in counts of false and true positives."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from nekan.generator.topics.thresholds.scores import Cases
from nekan.model.numbers import Number

_Size = TypeVar("_Size", int, Fraction)

Corners = tuple[tuple[Fraction, Fraction], ...]
"""The corners of a curve in the unit square, as (FPR, TPR)."""

_share = lru_cache(maxsize=4096)(Fraction)


class Stop(NamedTuple):
    """The counts when a score is taken as the threshold."""

    threshold: Number
    fp: int
    tp: int


class Curve(NamedTuple):
    """`stops` descend through the distinct scores: tied cases move together."""

    stops: tuple[Stop, ...]

    @property
    def positives(self) -> int:
        return self.stops[-1].tp

    @property
    def negatives(self) -> int:
        return self.stops[-1].fp

    def points(self) -> Corners:
        """Each (FPR, TPR), from the origin. There must be a case of each class."""
        return self.in_rates(self._counts())

    def corners(self) -> Corners:
        """Its points where it turns, and its ends."""
        return self.in_rates(corners(self._counts()))

    def in_rates(self, counts: Iterable[tuple[int, int]]) -> Corners:
        """Each (FP, TP) as (FPR, TPR)."""
        negatives, positives = self.negatives, self.positives
        return tuple([(_share(fp, negatives), _share(tp, positives)) for fp, tp in counts])

    def _counts(self) -> list[tuple[int, int]]:
        return [(0, 0), *((stop.fp, stop.tp) for stop in self.stops)]

    def reachable(self, limit: Fraction) -> list[int]:
        """The TP counts at the largest FPR within the limit, in rising order."""
        most = int(limit * self.negatives)
        within = [(0, 0)] + [(stop.fp, stop.tp) for stop in self.stops if stop.fp <= most]
        return [tp for fp, tp in within if fp == within[-1][0]]

    def thinned(self, most: int) -> "Curve":
        """Through at most so many of its points, spread evenly along it, and its end."""
        if len(self.stops) <= most:
            return self

        def stretch(stop: Stop) -> int:
            return int((stop.fp / self.negatives + stop.tp / self.positives) / 2 * (most - 1))

        return Curve(tuple({stretch(stop): stop for stop in self.stops}.values()))

    def pairs(self) -> tuple[int, int]:
        """How many (positive, negative) pairs the positive wins, and how many are tied."""
        moves = list(pairwise([Stop(0, 0, 0), *self.stops]))
        wins = sum((after.fp - before.fp) * before.tp for before, after in moves)
        ties = sum((after.fp - before.fp) * (after.tp - before.tp) for before, after in moves)
        return wins, ties


def curve_of(cases: Cases) -> Curve:
    stops, fp, tp = [], 0, 0
    for score, tied in groupby(
        sorted(cases, key=lambda case: -case.score), lambda case: case.score
    ):
        labels = [case.positive for case in tied]
        tp, fp = tp + labels.count(True), fp + labels.count(False)
        stops.append(Stop(score, fp, tp))
    return Curve(tuple(stops))


def corners(points: Sequence[tuple[_Size, _Size]]) -> tuple[tuple[_Size, _Size], ...]:
    """Without points in the middle of a straight run, so that curves that look alike are equal."""
    kept = list(points[:2])
    for x, y in points[2:]:
        (x0, y0), (x1, y1) = kept[-2:]
        if (x1 - x0) * (y - y1) == (y1 - y0) * (x - x1):
            kept.pop()
        kept.append((x, y))
    return tuple(kept)


def corners_text(path: Corners) -> str:
    return " → ".join(f"({x}, {y})" for x, y in path)
