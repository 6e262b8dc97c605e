"""The records of a class that count now, sorted by what they are about.

Those of an import that was taken back do not count, nor the rows of a table that has a newer
version. Of two decisions on one matter, the later one counts.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.records import (
    Absence,
    FeedbackShown,
    Import,
    MakeUp,
    Override,
    Problem,
    Record,
    Ruling,
    Submission,
    Undo,
)

Matter = tuple[str, str, str]
"""What a decision is about. Two decisions on the same matter cannot both hold."""

_KINDS = {"choose": "repeat", "accept": "late_change", "reject": "late_change"}


def item_matter(kind: str, subject: str, student: str = "", number: str = "") -> Matter:
    """`kind` is a review item's. Most kinds are decided once for each subject."""
    if kind in ("answer", "repeat"):
        return kind, student, number
    if kind in ("late_change", "paper_change"):
        return "change", subject, number
    return "placement", subject, ""


def matter(record: Override | Ruling) -> Matter:
    if isinstance(record, Override):
        return item_matter("answer", "", record.student, record.number)
    kind = _KINDS.get(record.action, "placement")
    return item_matter(kind, record.subject, record.student, record.number)


def decisions(records: Sequence[Record]) -> list[Override | Ruling]:
    return [record for record in records if isinstance(record, Override | Ruling)]


def content_id(record: Submission | Problem) -> str:
    """The id without the file's hash, which format 1 put after a hyphen."""
    return record.id.partition("-")[0]


def _is_same_row(old: Submission, new: Submission) -> bool:
    def said(row: Submission) -> object:
        return row.time, {number: text for number, text in row.answers.items() if text}

    return (old.who.id, old.who.name) == (new.who.id, new.who.name) and said(old) == said(new)


class Ledger:
    """A position is an index into the class's records, and so says what came first.

    With `positions`, in rising order, only those records are entered.
    """

    def __init__(self, records: Sequence[Record], positions: Iterable[int] | None = None) -> None:
        entered = (
            [*enumerate(records)] if positions is None else [(p, records[p]) for p in positions]
        )
        self.imports = {record.id: record for _, record in entered if type(record) is Import}
        undos = {record.subject: record for _, record in entered if type(record) is Undo}
        self.undone = {id for id, undo in undos.items() if not undo.restored}
        self.superseded = {
            old
            for new in self.imports.values()
            if new.id not in self.undone
            for old in new.replaces
        }
        self.shown: dict[str, list[int]] = defaultdict(list)
        self.overrides: dict[str, dict[tuple[str, str], tuple[int, Override]]] = defaultdict(dict)
        self.absences: dict[str, tuple[int, Absence]] = {}
        self.makeups: dict[str, list[tuple[int, MakeUp]]] = {}
        self._records = records
        self._rulings: dict[Matter, tuple[int, Ruling]] = {}
        self._overrides: list[tuple[int, Override]] = []
        self._assignments: list[Ruling] = []
        self._submissions: list[tuple[int, Submission]] = []
        self._reported: dict[str, int] = {}
        self._old_rows: dict[tuple[str, Student], tuple[int, Submission]] = {}
        self._problems: dict[str, Problem] = {}
        for position, record in entered:
            if getattr(record, "imported", "") not in self.undone:
                self._enter(position, record)
        self.submissions: Sequence[tuple[int, Submission]] = self._submissions
        self.problems = list(self._problems.values())
        self._picked = self._picked_copies()
        self._settle_overrides()
        self.blanks: dict[str, list[tuple[int, tuple[str, ...]]]] = defaultdict(list)
        for ruling in self.confirmations():
            for student, numbers in ruling.blanks.items():
                self.blanks[student].append((self.position(ruling), numbers))

    def about(self, student: str, shown: Sequence[int]) -> "Ledger":
        """For questions on one student, who was also `shown` feedback at these positions."""
        own = copy(self)
        own.shown = {student: sorted([*self.shown.get(student, ()), *shown])}
        own.makeups = {student: self.makeups[student]} if student in self.makeups else {}
        own.absences = {student: self.absences[student]} if student in self.absences else {}
        return own

    def counts(self, imported: str) -> bool:
        return imported not in self.undone and imported not in self.superseded

    def _enter(self, position: int, record: Record) -> None:
        match record:
            case Submission() if record.imported in self.superseded:
                self._old_rows[record.imported, record.who] = position, record
            case Submission(origin="report"):
                self._enter_reported(position, record)
            case Submission():
                self._submissions.append((position, record))
            case Problem() if self.counts(record.imported) and self.counts(record.beside):
                self._problems.setdefault(content_id(record), record)
            case FeedbackShown():
                for student in record.students:
                    self.shown[student].append(position)
            case Override():
                self._overrides.append((position, record))
            case Ruling(withdrawn=True):
                self._rulings.pop(matter(record), None)
            case Ruling():
                self._rulings[matter(record)] = position, record
                if record.action == "assign":
                    self._assignments.append(record)
            case Absence(withdrawn=True):
                self.absences.pop(record.student, None)
            case Absence():
                self.absences[record.student] = position, record
            case MakeUp():
                self._enter_makeup(position, record)

    def _picked_copies(self) -> dict[str, Ruling]:
        """For each student's copy of an unnamed sheet, the latest decision on whose a page of it is."""
        rulings = [
            (self.position(ruling), one.page.copy, ruling)
            for _, one in self.submissions
            if one.page and one.page.copy
            if (ruling := self.placement(one.id)) and ruling.action == "assign"
        ]
        return {paper: ruling for _, paper, ruling in sorted(rulings, key=lambda entry: entry[0])}

    def placement_of(self, submission: Submission) -> Ruling | None:
        """Its own `placement`, or else that of another page of the same paper."""
        page = submission.page
        return self.placement(submission.id) or (self._picked.get(page.copy) if page else None)

    def _settle_overrides(self) -> None:
        """A decision on handwriting is about the paper, and goes with it to whoever has it now."""
        owners = self._owners_of_writing() if self._assignments else {}
        for position, one in self._overrides:
            if (owner := owners.get((one.student, one.picture), one.student)) != one.student:
                one = replace(one, student=owner)
            if (one.reading, one.share, one.criteria) == (None, None, None):
                self.overrides[owner].pop(one.answer, None)
            else:
                self.overrides[owner][one.answer] = position, one

    def _owners_of_writing(self) -> dict[tuple[str, str], str]:
        """Whose each picture is now, by a student whose it has been and its id."""
        papers = {one.id: (one.page and one.page.copy) or one.id for _, one in self.submissions}
        holders = defaultdict(set)
        for assignment in self._assignments:
            holders[papers.get(assignment.subject)].add(assignment.student)
        former, present = {}, {}
        for _, one in self.submissions:
            ruling = self.placement_of(one)
            if ruling and ruling.action != "assign":
                continue
            owner = ruling.student if ruling else one.who.id
            for writing in one.writings.values():
                present[owner, writing.picture] = owner
                for id in (one.who.id, *holders[papers[one.id]]):
                    former[id, writing.picture] = owner
        # Two students' empty boxes can be the very same picture.
        return former | present

    def _enter_makeup(self, position: int, makeup: MakeUp) -> None:
        """A student's make-ups are kept oldest first, each at the position where it was issued."""
        makeups = self.makeups.pop(makeup.student, [])
        if makeups and makeups[-1][1].sheet == makeup.sheet:
            position = makeups.pop()[0]
        if not makeup.withdrawn:
            makeups.append((position, makeup))
        if makeups:
            self.makeups[makeup.student] = makeups

    def is_replaced(self, student: str, sheet: str) -> bool:
        """Whether a make-up has taken the place of this sheet of theirs."""
        return any(makeup.replaces == sheet for _, makeup in self.makeups.get(student, ()))

    def sheet_when_given(self, student: str, position: int, submission: Submission) -> str:
        """The code of the sheet that these answers were for, if a make-up has replaced it since.

        A table is read whole each time, so a row dates from when it first held these answers.
        """
        if student not in self.makeups:
            return ""
        if submission.origin != "web":
            rows = (
                at
                for at, old in enumerate(self._records[:position])
                if type(old) is Submission and _is_same_row(old, submission)
            )
            position = next(rows, position)
        return next((one.replaces for at, one in self.makeups[student] if position < at), "")

    def _enter_reported(self, position: int, row: Submission) -> None:
        """Each download of a report repeats its earlier rows. An edited row keeps its old place."""
        if row.id in self._reported:
            return
        index = self._reported.pop(row.corrects, len(self._submissions))
        self._reported[content_id(row)] = index
        if index < len(self._submissions):
            self._submissions[index] = self._submissions[index][0], row
        else:
            self._submissions.append((position, row))

    def earlier_versions(self, row: Submission) -> list[tuple[int, Submission]]:
        """The same student's row in the versions of its table before this one, newest first.

        The list stops at a table that was imported again unchanged: the teacher meant to restate it.
        """
        found, newer = [], self.imports.get(row.imported)
        for id in reversed(newer.replaces) if newer else ():
            if id in self.undone:
                continue
            older, old = self.imports[id], self._old_rows.get((id, row.who))
            if not (old and newer) or older.digest == newer.digest:
                break
            found.append(old)
            newer = older
        return found

    def on_writing(self, student: str, number: str, picture: str) -> Override | None:
        """What the teacher made of this very picture of a handwritten answer."""
        return self.overrides.get(student, {}).get((number, picture), (0, None))[1]

    def _ruling(self, about: Matter) -> Ruling | None:
        return self._rulings.get(about, (0, None))[1]

    def placement(self, subject: str) -> Ruling | None:
        """The decision that gives a submission to a student, or sets it or a problem aside."""
        return self._ruling(("placement", subject, ""))

    def change(self, subject: str, number: str) -> Ruling | None:
        return self._ruling(("change", subject, number))

    def choice(self, student: str) -> Ruling | None:
        return self._ruling(("repeat", student, ""))

    def rulings(self) -> list[Ruling]:
        return [ruling for _, ruling in self._rulings.values()]

    def confirmations(self) -> list[Ruling]:
        return [ruling for ruling in self.rulings() if ruling.action == "confirm"]

    def position(self, ruling: Ruling) -> int:
        return self._rulings[matter(ruling)][0]
