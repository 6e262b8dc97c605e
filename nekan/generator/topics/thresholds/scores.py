"""Cases with scores: drawing them, listing them, and counting them at a threshold."""

import operator
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.data.questions import DataQuestion
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Difficulty, Redraw, StoryQuestion
from nekan.generator.scenarios import Scenario
from nekan.generator.spec.fields import Exact, Settings
from nekan.generator.topics.case_lists import Flag, Series, aligned_texts, case_tables, numbering
from nekan.generator.topics.confusion.matrices import Counts
from nekan.model.blocks import Block, Prose, Table, Text
from nekan.model.numbers import Number
from nekan.model.subject.cells import CELLS, Cell

MAX_CASES = 300
RULE = "점수가 **임계값 이상**이면 양성으로, 임계값 미만이면 음성으로 예측한다."

Comparison = Callable[[Number, Number], bool]


class Case(NamedTuple):
    positive: bool
    score: Number

    def cell(self, threshold: Number, rule: Comparison = operator.ge) -> Cell:
        if rule(self.score, threshold):
            return "tp" if self.positive else "fp"
        return "fn" if self.positive else "tn"


Cases = Sequence[Case]


class GivenScores(Settings):
    labels: Annotated[Series[Flag], Field(min_length=1, max_length=MAX_CASES)]
    scores: Annotated[Series[Exact], Field(min_length=1, max_length=MAX_CASES)]

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if len(self.labels) != len(self.scores):
            raise ValueError(
                f"labels는 {len(self.labels)}개인데 scores는 {len(self.scores)}개입니다. "
                "사례마다 하나씩 적으세요."
            )
        return self

    def cases(self) -> list[Case]:
        return [Case(*pair) for pair in zip(self.labels, self.scores, strict=True)]


def count_at(cases: Cases, threshold: Number, rule: Comparison = operator.ge) -> Counts:
    tally = Counter(case.cell(threshold, rule) for case in cases)
    return Counts(*(tally[cell] for cell in CELLS))


def draw_scale(rng: Stream, difficulty: Difficulty) -> Callable[[int], Number]:
    """What turns a level from 1 to 99 into a score. Scores need not be probabilities."""
    if difficulty == "hard" and rng.chance(35):
        return lambda level: Fraction(level - 50, 10)
    if rng.chance(25):
        return lambda level: level
    return lambda level: Fraction(level, 100)


def draw_small_counts(rng: Stream, difficulty: Difficulty, ask: Sequence[str]) -> Counts:
    """Few enough cases to count by hand, in four cells of different sizes.

    The errors are drawn first. Few errors fit the most tables, so they are drawn less often.
    """
    most = {"easy": 18, "normal": 20, "hard": 28}[difficulty] + 8 * rng.strained
    if "f1" in ask:
        # With closer errors, F1 rounds to the geometric mean, and few values of it would be kept.
        fn, fp = rng.shuffled(rng.choice(((1, 4), (1, 5), (1, 6), (1, 7), (2, 5), (2, 6))))
    else:
        fn, fp = rng.sample((1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5), 2)
    fitting = [
        counts
        for tp in range(fn + 1, most // 3 + 3)
        for tn in range(10 if difficulty == "hard" else max(3, fp + 1), most - tp - fn - fp + 1)
        if len(set(counts := Counts(tp, fn, fp, tn))) == len(counts) and tn <= most * 0.6
    ]
    if not fitting:
        raise Redraw("네 칸의 수가 서로 달라야 한다")
    return rng.choice(fitting)


def draw_levels(rng: Stream, counts: Counts, cut: int) -> list[tuple[bool, int]]:
    """(positive, level) for cases that give these counts at `cut`. Errors lie nearer to it."""
    false_alarms = rng.sample(range(cut + 1, cut + 22), counts.fp)
    misses = rng.sample(range(cut - 21, cut), counts.fn)
    hits = rng.sample(sorted({*range(cut + 1, 100)} - {*false_alarms}), counts.tp)
    rejections = rng.sample(sorted({*range(2, cut)} - {*misses}), counts.tn)
    return [(True, level) for level in hits + misses] + [
        (False, level) for level in false_alarms + rejections
    ]


def arranged(rng: Stream, cases: Cases, difficulty: Difficulty) -> list[Case]:
    """The cases in printed order: by score when easy, and otherwise shuffled."""
    mixed = rng.shuffled(cases)
    return sorted(mixed, key=lambda case: -case.score) if difficulty == "easy" else mixed


def score_text(cases: Cases, score: Number) -> str:
    """A threshold or a score, with the decimals of the table."""
    return aligned_texts([score, *(case.score for case in cases)])[0]


class ScoreQuestion(StoryQuestion, DataQuestion):
    """A question about cases with scores."""

    reads = "scores"
    shows = "rows"

    def sample_cases(self) -> list[Case]:
        assert self.sample
        return list(map(Case, self.sample.labels, self.sample.scores))

    def sample_threshold(self, rng: Stream) -> Number:
        """The teacher's, or one that leaves no cell empty."""
        assert self.sample
        if self.set_threshold is None:
            return rng.choice(self.sample.thresholds())
        self.sample_counts()  # Refuses a sample with an empty cell.
        return self.set_threshold

    def scored_listing(self, cases: Cases, scenario: Scenario, rule: Prose) -> tuple[Block, ...]:
        """The story, which ends in the `rule` for predicting, and the cases."""
        if self.sample:
            return self.listing(scenario, rule)
        return Text(f"{_introduction(cases, scenario)} {rule}"), *score_tables(cases, scenario)


def _introduction(cases: Cases, scenario: Scenario) -> Prose:
    return (
        f"{scenario.system}이(가) {scenario.case} {scenario.count(len(cases))}에 대해 낸 점수를 실제 부류와 함께 "
        "표로 나타냈다. "
        f"양성은 **{scenario.actual_positive}**이다."
    )


def score_tables(
    cases: Cases, scenario: Scenario, cells: Sequence[Cell] = (), marked: Collection[int] = ()
) -> tuple[Table, ...]:
    """The cases and their scores. The solution adds each case's cell, from `cells`."""
    short = max(len(scenario.positive), len(scenario.negative)) <= len("양성")
    names = (scenario.negative, scenario.positive) if short else ("음성", "양성")
    rows: dict[str, Sequence[str]] = {
        "번호": numbering(len(cases)),
        "실제": [names[case.positive] for case in cases],
        "점수": aligned_texts([case.score for case in cases]),
    }
    if cells:
        rows["칸"] = [cell.upper() for cell in cells]
    return case_tables(rows, marked=marked)
