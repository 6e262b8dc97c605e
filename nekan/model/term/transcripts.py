"""The term's table: a column for each worksheet, and a transcript for each student."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.notices import Notice
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.term.mastery import Habit, Mastery, habit, mastery
from nekan.model.term.summaries import Answered, Chances, Summary, Work

MOST_WORKSHEETS = 200
Missing = Literal["wait", "zero", "skip"]


class Rules(Frozen, frozen=True):
    """How totals are worked out. Without `weights`, all count alike, and practice not at all.

    `drop` is how many of each student's lowest are left out. `missing` is what the teacher said
    about work that was never handed in: wait for it, count it as 0, or leave it out.
    """

    weights: tuple[Fraction, ...] = ()
    drop: int = 0
    missing: Missing = "wait"


class Column(Frozen, frozen=True):
    """One worksheet. It has several `summaries`, by index, where each section had its own class."""

    name: str
    title: str
    summaries: tuple[int, ...]
    weight: Fraction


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
    def to_practise(self) -> list[str]:
        """Concepts, the surest need first."""
        needed = {concept: one for concept, one in self.concepts.items() if one.needs_practice}
        return sorted(needed, key=lambda c: (needed[c].level != "not_yet", needed[c].recent))


class Means(Frozen, frozen=True):
    """A section's means of final percentages and totals. The whole course has no `section`."""

    section: str | None
    students: int
    columns: tuple[Fraction | None, ...]
    total: Fraction | None
    totals: int


class Term(Frozen, frozen=True, dict=True):
    title: str
    summaries: tuple[Summary, ...]
    columns: tuple[Column, ...]
    rules: Rules
    transcripts: tuple[Transcript, ...]
    notices: tuple[Notice, ...] = ()

    @cached_property
    def present(self) -> list[Transcript]:
        """Those who have not left. Only they are in the means and the pictures."""
        return [one for one in self.transcripts if not one.student.left]

    @cached_property
    def concepts(self) -> list[str]:
        return in_order({concept for one in self.present for concept in one.concepts})

    @cached_property
    def families(self) -> list[str]:
        """Those that someone made, the most persistent first."""
        habits = [pair for one in self.present for pair in one.habits.items()]
        made = Counter(family for family, _ in habits)
        persists = Counter(family for family, one in habits if one.state == "persists")
        return sorted(made, key=lambda family: (-persists[family], -made[family], family))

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

    def share_of(self, column: Column) -> Fraction:
        """A column's weight as a percentage of all weights."""
        return 100 * column.weight / sum(one.weight for one in self.columns)


def in_order(concepts: Iterable[str]) -> list[str]:
    """In the catalogue's order."""
    given = set(concepts)
    return [concept for concept in CONCEPTS if concept in given]


def _mean(values: Iterable[Fraction | int | None]) -> Fraction | None:
    known = Counter(value.as_integer_ratio() for value in values if value is not None)
    if not known:
        return None
    return Fraction(sum(Fraction(*ratio) * count for ratio, count in known.items()), known.total())
