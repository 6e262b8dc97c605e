"""A class's records, read once and sorted by what they are about. A later word replaces an earlier."""

from collections import defaultdict
from collections.abc import Sequence

from nekan.model.records import FeedbackShown, Override, Problem, Record, Ruling, Submission

Matter = tuple[str, str, str]
"""What a decision is about. Two decisions on the same matter cannot both hold."""

_KINDS = {"choose": "repeat", "accept": "late_change", "reject": "late_change"}


def item_matter(kind: str, subject: str, student: str = "", number: str = "") -> Matter:
    """`kind` is a review item's. A submission and a problem are set aside in the same way."""
    if kind in ("answer", "repeat"):
        return kind, student, number
    return (kind, subject, number) if kind == "late_change" else ("placement", subject, "")


def matter(record: Override | Ruling) -> Matter:
    if isinstance(record, Override):
        return item_matter("answer", "", record.student, record.number)
    kind = _KINDS.get(record.action, "placement")
    return item_matter(kind, record.subject, record.student, record.number)


def decisions(records: Sequence[Record]) -> list[Override | Ruling]:
    return [record for record in records if isinstance(record, Override | Ruling)]


class Ledger:
    """Positions count from the class's first record."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.submissions: list[tuple[int, Submission]] = []
        self.problems: list[Problem] = []
        self.shown: dict[str, list[int]] = defaultdict(list)
        self.overrides: dict[str, dict[tuple[str, str], Override]] = defaultdict(dict)
        self._rulings: dict[Matter, tuple[int, Ruling]] = {}
        for position, record in enumerate(records):
            self._enter(position, record)

    def _enter(self, position: int, record: Record) -> None:
        match record:
            case Submission():
                self.submissions.append((position, record))
            case Problem():
                self.problems.append(record)
            case FeedbackShown():
                for student in record.students:
                    self.shown[student].append(position)
            case Override(reading=None, share=None):
                self.overrides[record.student].pop((record.number, record.typed), None)
            case Override():
                self.overrides[record.student][record.number, record.typed] = record
            case Ruling(withdrawn=True):
                self._rulings.pop(matter(record), None)
            case Ruling():
                self._rulings[matter(record)] = position, record

    def _ruling(self, kind: str, about: str, number: str = "") -> Ruling | None:
        return self._rulings.get((kind, about, number), (0, None))[1]

    def placement(self, subject: str) -> Ruling | None:
        """Whose a submission is, or that it or a problem is set aside."""
        return self._ruling("placement", subject)

    def late_change(self, subject: str, number: str) -> Ruling | None:
        return self._ruling("late_change", subject, number)

    def choice(self, student: str) -> Ruling | None:
        return self._ruling("repeat", student)

    def position(self, ruling: Ruling) -> int:
        return self._rulings[matter(ruling)][0]
