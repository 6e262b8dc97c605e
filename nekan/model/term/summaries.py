"""All that a term needs to know of one class. It is small, so ten large classes fit in memory."""

from fractions import Fraction
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.classes import Student

Status = Literal[
    "final", "pending", "open", "missing", "absent", "makeup", "excused", "left", "unassigned"
]  # fmt: skip

STATUS_NAMES: dict[Status, str] = {
    "final": "채점 완료",
    "pending": "검토 중",
    "open": "제출 기간",
    "missing": "미제출",
    "absent": "결시",
    "makeup": "추가 시험",
    "excused": "면제",
    "left": "전출",
    "unassigned": "대상 아님",
}

PartId = tuple[str, str]
"""A question's id and a part's name."""


class Answered(Frozen, frozen=True, array_like=True):
    """Of the parts `asked` on one concept, how many were `earned`. Partial credit is a part of one."""

    asked: int
    earned: float


class Chances(Frozen, frozen=True, array_like=True):
    """Of the parts where a mistake is possible, those on which it was `made`, and those got `right`."""

    made: int
    right: int


class Work(Frozen, frozen=True):
    """One student on one worksheet. There is a `score` only if the status is `final`.

    `absence` is the reason of a 결시; with one, the score is a 인정점. `concepts` and `families`
    count only the marks that can no longer change, and `missed` lists those that fell short.
    """

    student: Student
    status: Status
    max_score: Fraction = Fraction(0)
    score: Fraction | None = None
    absence: str = ""
    is_makeup: bool = False
    former_ids: tuple[str, ...] = ()
    concepts: dict[str, Answered] = {}
    families: dict[str, Chances] = {}
    missed: tuple[PartId, ...] = ()

    @property
    def percent(self) -> Fraction | None:
        if self.score is None or not self.max_score:
            return None
        return 100 * self.score / self.max_score


class Summary(Frozen, frozen=True):
    """`name` is what the teacher calls it, such as its folder's name. `id` is the class's.

    `questions` are the ids in its spec, and `parts` says where it asks about each concept.
    """

    name: str
    id: str
    title: str
    questions: tuple[str, ...]
    works: tuple[Work, ...]
    parts: dict[str, tuple[PartId, ...]]
    is_practice: bool = False
