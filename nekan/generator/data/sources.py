"""What a question's samples are drawn from, and how their rows are picked."""

from fractions import Fraction
from typing import Literal, NamedTuple

from nekan.generator.data.predictions import Predictions, predictions_in
from nekan.generator.draw.streams import Stream

Form = Literal["printed", "file", "counted"]
"""What the student is given: the rows in print, the rows in a file, or only what was counted in them."""

# After so many refused samples, plain random ones are not going to do.
_PLAIN_TRIES = 20


class Source(NamedTuple):
    """Questions with equal sources share each student's sample, unless it is `counted`.

    `table` is the kept CSV, and the next three name its columns. `positive` is empty where every
    class counts.
    """

    table: bytes
    truth: str
    score: str
    prediction: str
    positive: str
    rows: int
    form: Form

    @property
    def predictions(self) -> Predictions:
        return predictions_in(self.table, self.truth, self.score, self.prediction)

    def pick(self, rng: Stream, threshold: Fraction | None) -> list[int]:
        """The rows of one sample, in random order.

        A dozen random rows of a good model hold no error, and often no positive. So a printed
        sample takes right and wrong rows from every class. A larger one is a plain random sample
        for as long as that can meet the rules.
        """
        everything = range(len(self.predictions.truth))
        chosen: dict[int, None] = {}
        if self.form == "printed" or rng.redraws >= _PLAIN_TRIES:
            # Some rules need precision and recall far apart, which takes a lopsided sample.
            worst = Fraction(3, 4) if rng.redraws >= 3 * _PLAIN_TRIES else Fraction(1, 2)
            strata = self.predictions.strata(self.positive, threshold)
            for (right, wrong), size in zip(
                strata, self._class_sizes(rng, len(strata)), strict=True
            ):
                errors = min(len(wrong), size, rng.share_of(size, Fraction(1, 20), worst))
                _add(chosen, rng, wrong, errors)
                _add(chosen, rng, right, min(len(right), size - errors))
        _add(chosen, rng, everything, self.rows - len(chosen))
        return rng.shuffled(list(chosen))

    def _class_sizes(self, rng: Stream, classes: int) -> list[int]:
        if self.positive:
            positives = rng.share_of(self.rows, Fraction(1, 4), Fraction(3, 5))
            return [positives, self.rows - positives]
        weights = [rng.integer(2, 6) for _ in range(classes)]
        return [self.rows * weight // sum(weights) for weight in weights]


def _add(chosen: dict[int, None], rng: Stream, rows: range | list[int], count: int) -> None:
    """Add `count` of the rows that are not chosen yet."""
    wanted = len(chosen) + count
    while len(chosen) < wanted:
        chosen[rng.choice(rows)] = None
