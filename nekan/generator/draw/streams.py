"""Randomness that is the same on every machine and in every numpy release."""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from numpy.random import PCG64, SeedSequence

from nekan.model.numbers import Number

_T = TypeVar("_T")

_AHEAD = 32
_PATIENCE = 100
# After this many refused draws, the fault may be the story's: a teacher's may have too few cases.
_PATIENCE_WITH_A_STORY = 500


class Stream:
    """One stream for each tuple of names, such as (seed, student, question).

    Only `random_raw` is used: numpy promises that stream, and not those of its distributions.
    `dealt` holds the ids of the stories that its question has to itself on a sheet.
    """

    def __init__(self, *names: str | int) -> None:
        digest = hashlib.sha256(json.dumps(names).encode()).digest()
        self._bits = PCG64(SeedSequence(int.from_bytes(digest)))
        self._ahead: list[int] = []
        self._names = names
        self.redraws = 0
        self.dealt: tuple[str, ...] = ()

    def branch(self, name: str) -> "Stream":
        """Another stream, which takes nothing from this one."""
        return Stream(*self._names, name)

    @property
    def strained(self) -> bool:
        """Whether so many draws were refused that a kind should draw from wider ranges."""
        return self.redraws >= _PATIENCE

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included. The bias is below 1e-7 for a span under 1e12."""
        if not self._ahead:
            # One call to numpy costs as much as many numbers do.
            self._ahead = self._bits.random_raw(_AHEAD)[::-1].tolist()
        return low + self._ahead.pop() % (high - low + 1)

    def percent(self, low: int, high: int, step: int = 1) -> Fraction:
        """A rate from `low`% to `high`%. Both are multiples of `step`, and so is the result."""
        return Fraction(step * self.integer(low // step, high // step), 100)

    def share_of(self, whole: int, low: Number, high: Number) -> int:
        """A count from about `low` to `high` of `whole`, and at least 1."""
        least = max(1, -(-whole * low.numerator // low.denominator))
        return self.integer(least, max(least, whole * high.numerator // high.denominator))

    def chance(self, percent: int) -> bool:
        return self.integer(1, 100) <= percent

    def choice(self, items: Sequence[_T]) -> _T:
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Iterable[_T], count: int) -> list[_T]:
        """Up to `count` different items, in random order."""
        rest = list(items)
        return [rest.pop(self.integer(0, len(rest) - 1)) for _ in range(min(count, len(rest)))]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        return self.sample(items, len(items))

    def story(self, stories: Mapping[str, _T]) -> _T:
        """One of these, which are by id: the one that was dealt, if any was."""
        return stories[self.choice(self._own(list(stories)))]

    def stories(self, stories: Mapping[str, _T]) -> list[_T]:
        """Those that were dealt, or else all, in random order."""
        return [stories[id] for id in self._own(self.shuffled(list(stories)))]

    def _own(self, ids: list[str]) -> list[str]:
        is_bound = self.redraws < _PATIENCE_WITH_A_STORY
        return [id for id in ids if is_bound and id in self.dealt] or ids
