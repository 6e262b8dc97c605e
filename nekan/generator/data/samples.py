"""One student's rows, as numbers for a kind to work on and as blocks for its scene."""

import csv
import io
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from nekan.generator.data.cells import as_code, class_name, class_of, named_class, plain_number
from nekan.generator.data.sources import Source
from nekan.generator.questions import Redraw
from nekan.generator.topics.case_lists import aligned_texts, case_tables, numbering
from nekan.model.blocks import Sample, Table
from nekan.model.numbers import round_half_up

_ROWS_IN_PREVIEW = 3
_SIDES = ("음성", "양성")


class DrawnSample:
    """Every number here is what the student reads: a printed score is rounded before it is used.

    It `is_strained` if so many samples were refused that the file may hold no better one.
    """

    def __init__(self, source: Source, rows: list[int], *, is_strained: bool = False) -> None:
        self.is_strained = is_strained
        self.source, whole = source, source.predictions
        self._truth, self._scores, self._predicted = (
            [column[row] for row in rows] if column else []
            for column in (whole.truth, whole.scores, whole.predicted)
        )
        if self._scores and source.form == "printed":
            unit = Decimal(1).scaleb(-whole.printed_places)
            self._scores = [
                str(plain_number(f"{Decimal(s).quantize(unit):f}")) for s in self._scores
            ]

    @property
    def is_file(self) -> bool:
        return self.source.form == "file"

    @property
    def is_counted(self) -> bool:
        return self.source.form == "counted"

    @cached_property
    def labels(self) -> list[bool]:
        """Whether each row is positive."""
        return [class_of(label) == self.source.positive for label in self._truth]

    @cached_property
    def scores(self) -> list[Fraction]:
        return [Fraction(Decimal(score)) for score in self._scores]

    def called(self, threshold: Fraction | None) -> list[bool]:
        """Whether each row is predicted positive: at the threshold, or else as the file says."""
        if threshold is None:
            return [class_of(label) == self.source.positive for label in self._predicted]
        return [score >= threshold for score in self.scores]

    def counts(self, threshold: Fraction | None) -> tuple[int, int, int, int]:
        """TP, FN, FP and TN."""
        tally = Counter(zip(self.labels, self.called(threshold), strict=True))
        if len(tally) < 4:
            raise Redraw("네 칸이 모두 1 이상이어야 한다")
        return tally[True, True], tally[True, False], tally[False, True], tally[False, False]

    def place_of(self, typed: str) -> int:
        """Where the class that a teacher named stands in `class_counts`."""
        classes, _ = self.class_counts()
        if not (name := named_class(typed, classes)):
            raise Redraw("양성인 부류의 사례가 있어야 한다")
        return classes.index(name)

    def class_counts(self) -> tuple[list[str], tuple[tuple[int, ...], ...]]:
        """The classes in these rows, and how many of each were predicted as each."""
        pairs = zip(map(class_of, self._truth), map(class_of, self._predicted), strict=True)
        tally, known = Counter(pairs), self.source.predictions.classes
        classes = [one for one in known if any(one in pair for pair in tally)]
        if {actual for actual, _ in tally} != set(classes) or len(classes) < min(3, len(known)):
            raise Redraw("부류마다 실제 사례가 있어야 한다")
        return classes, tuple(tuple(tally[row, column] for column in classes) for row in classes)

    @cached_property
    def _thresholds(self) -> list[Fraction]:
        pairs = list(zip(self.labels, self.scores, strict=True))
        sides = [[score for label, score in pairs if label == side] for side in (True, False)]
        if not all(sides):
            return []
        low, high = max(map(min, sides)), min(map(max, sides))
        scores = {score for score in self.scores if low < score <= high}
        if self.source.form == "printed":
            return sorted(scores)
        places = max(0, self.source.predictions.round_places - 1)
        rounded = {Fraction(round_half_up(score, places)) for score in scores}
        return sorted({one for one in rounded if low < one <= high} or scores)

    def thresholds(self, least: int = 1) -> list[Fraction]:
        """Those that leave no cell empty, ascending. For printed rows each is one of the scores."""
        if not self._thresholds:
            raise Redraw("양성과 음성의 점수가 서로 섞여 있어야 한다")
        if len(self._thresholds) >= least:
            return self._thresholds
        # A tree or a nearest-neighbour model gives only a few scores.
        if self.is_strained and len(scores := sorted(set(self.scores))) > least:
            return scores[1:]
        raise Redraw(f"임계값으로 삼을 서로 다른 점수가 {least}개는 있어야 한다")

    @cached_property
    def block(self) -> Sample:
        source = self.source
        named = zip(
            (source.truth, source.score, source.prediction),
            (self._truth, self._scores, self._predicted),
            strict=True,
        )
        columns = {name: values for name, values in named if name}
        file = _csv(columns)
        if source.form == "printed":
            return Sample(file, self._printed())
        return Sample(file, (_preview(columns),), is_file=True) if self.is_file else Sample(file)

    def _printed(self) -> tuple[Table, ...]:
        def names(labels: list[str]) -> list[str]:
            if positive := self.source.positive:
                return [_SIDES[class_of(label) == positive] for label in labels]
            return [class_name(class_of(label)) for label in labels]

        rows = {
            "번호": numbering(len(self._truth)),
            "실제": names(self._truth),
            "점수": aligned_texts(self.scores),
            "예측": names(self._predicted),
        }
        return case_tables({name: texts for name, texts in rows.items() if texts})


def _preview(columns: dict[str, list[str]]) -> Table:
    """By which a student can tell that the file is theirs."""
    first = list(zip(*columns.values(), strict=True))[:_ROWS_IN_PREVIEW]
    rows = tuple((str(number), *map(as_code, row)) for number, row in enumerate(first, 1))
    return Table(("번호", *map(as_code, columns)), rows, f"파일의 처음 {len(rows)}행")


def _csv(columns: dict[str, list[str]]) -> bytes:
    """Only Hangul and the like get the BOM that Excel needs, since NumPy reads it as text.

    The kept table's cells were already made safe for a spreadsheet.
    """
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows([columns, *zip(*columns.values(), strict=True)])
    return file.getvalue().encode("ascii" if file.getvalue().isascii() else "utf-8-sig")
