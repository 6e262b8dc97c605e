"""The term's table: a column for each worksheet, and a transcript for each student."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.numbers import parse_number
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.term.mastery import (
    HABIT_NAMES,
    Habit,
    HabitState,
    Level,
    Mastery,
    habit,
    mastery,
    neediest_first,
)
from nekan.model.term.summaries import STATUS_NAMES, Answered, Chances, Summary, Work

MOST_WORKSHEETS = 200
Missing = Literal["wait", "zero", "skip"]
MISSING_NAMES: dict[Missing, str] = {
    "wait": "0점으로 보지 않고 총점을 비워 둡니다",
    "zero": "0점으로 셈합니다",
    "skip": "빼고 셈합니다",
}


class Rules(Frozen, frozen=True):
    """How totals are worked out. Without `weights`, all count alike, and practice not at all.

    `drop` is how many of each student's lowest are left out. `missing` is what the teacher said
    about work that was never handed in: wait for it, count it as 0, or leave it out.
    """

    weights: tuple[Fraction, ...] = ()
    drop: int = 0
    missing: Missing = "wait"

    @property
    def sentences(self) -> list[str]:
        lowest = f"학생마다 득점률이 가장 낮은 {self.drop}개는 뺍니다."
        return [
            "총점은 학습지마다의 득점률을 비중대로 평균한 100점 만점의 점수입니다.",
            *([lowest] if self.drop else []),
            f"내지 않은 학습지는 {MISSING_NAMES[self.missing]}.",
            "면제되었거나 명단에 없던 학습지는 빼고, 나머지의 비중으로 셈합니다.",
            "검토, 추가 시험, 결시 처리가 남아 아직 바뀔 수 있는 총점은 비워 둡니다.",
        ]


class Column(Frozen, frozen=True):
    """One worksheet. It has several `summaries`, by index, where each section had its own class.

    Its scores are shown `out_of` so many points, or as percentages where its sheets differ in worth.
    """

    name: str
    title: str
    summaries: tuple[int, ...]
    weight: Fraction
    out_of: Fraction | None

    def shown(self, percent: Fraction) -> Fraction:
        return percent * self.out_of / 100 if self.out_of else percent


class Total(Frozen, frozen=True):
    """Out of 100. There is no `value` while the columns in `waits_for` may still change it.

    `so_far` leaves those columns out. It is for looking at, and never goes into a gradebook.
    """

    value: Fraction | None
    so_far: Fraction | None
    waits_for: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    zeroed: tuple[int, ...] = ()


class Transcript(Frozen, frozen=True, dict=True):
    """One student's term. `works` has one for each column, and `by_summary` all that they have."""

    student: Student
    former_ids: tuple[str, ...]
    works: tuple[Work, ...]
    by_summary: dict[int, Work]
    total: Total

    @cached_property
    def concepts(self) -> dict[str, Mastery]:
        histories: dict[str, list[Answered]] = defaultdict(list)
        for work in self.works:
            for concept, answered in work.concepts.items():
                histories[concept].append(answered)
        return {concept: mastery(histories[concept]) for concept in in_order(histories)}

    @cached_property
    def habits(self) -> dict[str, Habit]:
        """By family, the most often made first."""
        histories: dict[str, list[Chances]] = defaultdict(list)
        for work in self.works:
            for family, chances in work.families.items():
                histories[family].append(chances)
        found = [(family, one) for family, past in histories.items() if (one := habit(past))]
        return dict(sorted(found, key=lambda pair: -pair[1].made))

    @property
    def little_known(self) -> list[str]:
        return [c for c, one in self.concepts.items() if one.level == "too_little_evidence"]

    @property
    def main_habits(self) -> list[str]:
        """The families worth talking about: those that persist, and then the most often made."""
        return sorted(self.habits, key=lambda family: self.habits[family].state != "persists")

    def remark(self, at: int) -> str:
        """On their work in this column."""
        work, said = self.works[at], []
        if work.absence:
            said.append(f"결시({work.absence}){'' if work.score is None else ' 인정점'}")
        if work.is_makeup and work.status != "makeup":
            said.append("추가 시험 점수")
        if at in self.total.zeroed:
            said.append("미제출 0점")
        if at in self.total.dropped:
            said.append("가장 낮아 총점에서 뺌")
        return ", ".join(said)

    @property
    def to_practise(self) -> list[str]:
        return neediest_first(self.concepts)


class Means(Frozen, frozen=True):
    """A section's means of final percentages and totals. The whole course has no `section`."""

    section: str | None
    students: int
    columns: tuple[Fraction | None, ...]
    total: Fraction | None
    totals: int

    @property
    def name(self) -> str:
        return "전체" if self.section is None else self.section or "반 없음"


class Spread(Frozen, frozen=True):
    """One family of mistakes in the course. `made` and `met` count students, by column."""

    made: tuple[int, ...]
    met: tuple[int, ...]
    holders: dict[HabitState, list[Transcript]]


class Term(Frozen, frozen=True, dict=True):
    """`practice` holds, by student id and concept, what they answered from their own link.

    Nobody watches it, so it counts towards neither a total nor mastery.
    """

    title: str
    summaries: tuple[Summary, ...]
    columns: tuple[Column, ...]
    rules: Rules
    transcripts: tuple[Transcript, ...]
    notices: tuple[Notice, ...] = ()
    practice: dict[str, dict[str, Answered]] = {}

    @cached_property
    def present(self) -> list[Transcript]:
        """Those who have not left. Only they are in the means and the pictures."""
        return [one for one in self.transcripts if not one.student.left]

    @cached_property
    def concepts(self) -> list[str]:
        """Those on which nobody has enough evidence come last."""
        levels = self.levels
        return sorted(in_order(levels), key=lambda c: levels[c].keys() == {"too_little_evidence"})

    @cached_property
    def levels(self) -> dict[str, Counter[Level]]:
        """How many students are at each level, by concept."""
        found: dict[str, Counter[Level]] = defaultdict(Counter)
        for one in self.present:
            for concept, reached in one.concepts.items():
                found[concept][reached.level] += 1
        return dict(found)

    @cached_property
    def families(self) -> dict[str, Spread]:
        """Those that someone made, the most persistent first."""
        holders: dict[str, dict[HabitState, list[Transcript]]] = {}
        made, met = Counter[tuple[str, int]](), Counter[tuple[str, int]]()
        for one in self.present:
            for family, found in one.habits.items():
                by_state = holders.setdefault(family, {state: [] for state in HABIT_NAMES})
                by_state[found.state].append(one)
            for at, work in enumerate(one.works):
                met.update([(family, at) for family in work.families])
                made.update([(family, at) for family, seen in work.families.items() if seen.made])
        places = range(len(self.columns))
        return {
            family: Spread(
                tuple(made[family, at] for at in places),
                tuple(met[family, at] for at in places),
                holders[family],
            )
            for family in sorted(
                holders, key=lambda f: [-len(some) for some in holders[f].values()]
            )
        }

    @cached_property
    def means(self) -> list[Means]:
        """Each section's, if there are several, and then the whole course's."""
        sections: dict[str, list[Transcript]] = defaultdict(list)
        for one in self.present:
            sections[one.student.section].append(one)
        apart = [self._means(*pair) for pair in sections.items()] if len(sections) > 1 else []
        return [*apart, self._means(None, self.present)]

    def _means(self, section: str | None, members: Sequence[Transcript]) -> Means:
        columns = tuple(
            _mean(0 if at in one.total.zeroed else one.works[at].percent for one in members)
            for at in range(len(self.columns))
        )
        totals = [one.total.value for one in members if one.total.value is not None]
        return Means(section, len(members), columns, _mean(totals), len(totals))

    @property
    def oldest_first(self) -> list[int]:
        """The indexes of the summaries, in the order of their columns."""
        return [index for column in self.columns for index in column.summaries]

    def means_around(self, student: Student) -> Means:
        """Those of the student's own section."""
        return next((one for one in self.means if one.section == student.section), self.means[-1])

    def remarks(self, one: Transcript) -> list[str]:
        """What the numbers in a student's row do not say."""
        found = [f"{STATUS_NAMES['left']} 등으로 수업을 떠남"] if one.student.left else []
        for at, column in enumerate(self.columns):
            if said := one.remark(at):
                found.append(f"{column.name}: {said}")
        return found

    def share_of(self, column: Column) -> Fraction:
        """A column's weight as a percentage of all weights."""
        return 100 * column.weight / sum(one.weight for one in self.columns)


def read_weights(text: str) -> tuple[Fraction, ...]:
    """`30,30,40`, `30% 30% 40%` or `1:1:2`. Only their proportions matter."""
    words = [word.removesuffix("%") for word in re.split(r"[,:\s]+", text) if word]
    try:
        return tuple(map(parse_number, words))
    except ValueError:
        raise InputError(
            f"비중을 수로 읽을 수 없습니다: {text[:60]}", code="term_weights"
        ) from None


def in_order(concepts: Iterable[str]) -> list[str]:
    """In the catalogue's order."""
    given = set(concepts)
    return [concept for concept in CONCEPTS if concept in given]


def _mean(values: Iterable[Fraction | int | None]) -> Fraction | None:
    known = Counter(value.as_integer_ratio() for value in values if value is not None)
    if not known:
        return None
    return Fraction(sum(Fraction(*ratio) * count for ratio, count in known.items()), known.total())
