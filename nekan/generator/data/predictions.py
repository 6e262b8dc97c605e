"""The rows of a kept table of predictions, and what is known about them as a whole."""

import csv
import io
import math
from collections import defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

from nekan.generator.data.cells import class_of, plain_number

_MOST_EXACT_PLACES = 4
# Rounded for print, the scores' range still has this many steps.
_FEWEST_STEPS = 500


class Predictions:
    """`truth`, `scores` and `predicted` are texts, one for each row. An unnamed column is empty."""

    def __init__(self, table: bytes, truth: str, score: str, prediction: str) -> None:
        names, *rows = csv.reader(io.StringIO(table.decode("utf-8-sig"), newline=""))
        columns = dict(zip(names, zip(*rows, strict=True), strict=True))
        self.truth: tuple[str, ...] = columns[truth]
        self.scores: tuple[str, ...] = columns.get(score, ())
        self.predicted: tuple[str, ...] = columns.get(prediction, ())
        self._aucs: dict[str, float] = {}
        self._strata: dict[tuple[str, Fraction | None], list[list[list[int]]]] = {}

    @cached_property
    def classes(self) -> list[str]:
        """In scikit-learn's order."""
        found = {class_of(label) for label in set(self.truth)}
        return sorted(found, key=Decimal) if all(map(plain_number, found)) else sorted(found)

    @cached_property
    def floats(self) -> list[float]:
        """Exact enough to compare, since a score has ten digits."""
        return [float(score) for score in self.scores]

    @cached_property
    def are_probabilities(self) -> bool:
        return min(self.floats) >= 0 and max(self.floats) <= 1

    @cached_property
    def round_places(self) -> int:
        """The decimals that tell most scores apart: three for probabilities."""
        spread = max(self.floats) - min(self.floats)
        return max(0, math.ceil(math.log10(_FEWEST_STEPS / spread))) if spread else 0

    @cached_property
    def printed_places(self) -> int:
        """Scores that are already short are printed as they are."""
        places = max(len(score.partition(".")[2]) for score in set(self.scores))
        return places if places <= _MOST_EXACT_PLACES else min(places, self.round_places)

    def spelling(self, name: str) -> str:
        """A class as the column of true classes writes it."""
        return next(label for label in self.truth if class_of(label) == name)

    def is_positive(self, positive: str) -> list[bool]:
        return _matches(self.truth, positive)

    def auc(self, positive: str) -> float:
        """Of the whole table. It is kept, since an editor reads the spec again at each change."""
        if positive not in self._aucs:
            self._aucs[positive] = self._auc(positive)
        return self._aucs[positive]

    def _auc(self, positive: str) -> float:
        by_score: dict[float, list[int]] = defaultdict(lambda: [0, 0])
        for score, label in zip(self.floats, self.is_positive(positive), strict=True):
            by_score[score][label] += 1
        wins, below = 0.0, 0
        for _, (negatives, positives) in sorted(by_score.items()):
            wins += positives * (below + negatives / 2)
            below += negatives
        return wins / (below * (len(self.truth) - below))

    def strata(self, positive: str, threshold: Fraction | None) -> list[list[list[int]]]:
        """For each class, the rows that the model got right and those that it got wrong.

        With a `positive` class there are two: that one, then all the others.
        """
        if (positive, threshold) not in self._strata:
            if positive:
                actual = [int(not label) for label in self.is_positive(positive)]
                called = [int(not label) for label in self._called(positive, threshold)]
            else:
                actual, called = (
                    [self.classes.index(class_of(label)) for label in labels]
                    for labels in (self.truth, self.predicted)
                )
            strata: list[list[list[int]]] = [[[], []] for _ in range(max(actual) + 1)]
            for row, (one, other) in enumerate(zip(actual, called, strict=True)):
                strata[one][one != other].append(row)
            self._strata[positive, threshold] = strata
        return self._strata[positive, threshold]

    def _called(self, positive: str, threshold: Fraction | None) -> list[bool]:
        """Without a threshold or predictions, as many rows are called positive as are positive."""
        if threshold is None and self.predicted:
            return _matches(self.predicted, positive)
        negatives = self.is_positive(positive).count(False)
        cut = sorted(self.floats)[negatives] if threshold is None else float(threshold)
        return [score >= cut for score in self.floats]


def _matches(labels: tuple[str, ...], positive: str) -> list[bool]:
    spellings = {label for label in set(labels) if class_of(label) == positive}
    return [label in spellings for label in labels]


@lru_cache(maxsize=4)
def predictions_in(table: bytes, truth: str, score: str, prediction: str) -> Predictions:
    return Predictions(table, truth, score, prediction)
