"""Confirming handwriting and marking written answers, many at a time and by several people at once."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.manual.assessing import as_stored, override_of
from nekan.classroom.responses.manual.grouping import grouped, manual_answers, manual_parts
from nekan.classroom.verbs.pick_student import UnnamedSheet, unnamed_sheets
from nekan.model.blocks import Frozen
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.manual import Assessment, ManualAnswer, ManualPart
from nekan.model.records import (
    Delivery,
    FeedbackShown,
    Import,
    Override,
    Problem,
    Record,
    Submission,
)

__all__ = ["Change", "Confirming", "Outcome", "grouped"]


class Change(Frozen, frozen=True):
    """Make `now` of an answer, if it is still the `version` that was seen, and still as it `was`."""

    student: str
    number: str
    version: str
    was: Assessment
    now: Assessment


class Outcome(NamedTuple):
    """`refusals` holds the reason for each change that was not made, by its index.

    `followed` are the students' other answers whose verdict changed with these, before and after.
    """

    refusals: dict[int, InputError]
    followed: list[tuple[ManualAnswer, ManualAnswer]]


class Confirming:
    """A class's manual answers, kept current. Safe to share between threads.

    Marking a large class takes seconds, so only the students whom new records name are marked again.
    `unnamed` are the scanned sheets that were printed without a name.
    """

    def __init__(self, store: Store) -> None:
        self.unnamed: list[UnnamedSheet] = []
        self._store = store
        self._lock = threading.RLock()
        self._classroom: Classroom | None = None
        self._count = 0
        self._answers: dict[str, dict[str, ManualAnswer]] = {}

    def parts(self) -> list[ManualPart]:
        with self._lock:
            classroom = self._catch_up()
            return manual_parts(
                classroom, (one for own in self._answers.values() for one in own.values())
            )

    def answer(self, student: str, number: str) -> ManualAnswer | None:
        """As of the last call of `parts` or `change`."""
        return self._answers.get(student, {}).get(number)

    def change(self, changes: Sequence[Change]) -> Outcome:
        """Record those that can be made. One that is sent twice is made once."""
        refusals, overrides = {}, []
        with self._lock:
            # Students wait for the store's lock, so most of the catching up is done before it.
            self._catch_up()
            with self._store.locked():
                self._catch_up()
                before = {one.student: self._answers.get(one.student, {}) for one in changes}
                for index, change in enumerate(changes):
                    try:
                        overrides += self._records_for(change)
                    except InputError as error:
                        refusals[index] = error
                self._store.append(overrides)
            self._catch_up()
            changed = {(one.student, one.number) for one in changes}
            followed = [
                (old, new)
                for student, own in before.items()
                for number, old in own.items()
                if (student, number) not in changed
                and (new := self.answer(student, number))
                and new.mark.verdict != old.mark.verdict
            ]
        return Outcome(refusals, followed)

    def _records_for(self, change: Change) -> list[Override]:
        answer = self.answer(change.student, change.number)
        if not answer or answer.version != change.version:
            raise InputError(
                "그사이에 새 스캔이나 새 답이 들어왔습니다.",
                "지금의 답을 보고 다시 정하세요.",
                code="answer_changed",
            )
        if answer.made == as_stored(answer, change.now):
            return []
        if answer.made not in (change.was, as_stored(answer, change.was)):
            raise InputError(
                "그사이에 다른 곳에서 먼저 채점하여, 그 결정을 그대로 두었습니다.",
                "바꾸려면 다시 정하세요.",
                code="marked_meanwhile",
            )
        return [override_of(answer, change.now)]

    def _catch_up(self) -> Classroom:
        classroom, records = self._store.load(), self._store.records()
        only = (
            _affected(classroom, records[self._count :]) if classroom is self._classroom else None
        )
        if only is None or only:
            grading = grade(classroom, records, only)
            fresh = {
                result.student.id: {one.mark.number: one for one in manual_answers(result)}
                for result in grading.results
            }
            self._answers = fresh if only is None else self._answers | fresh
        if only is None:
            self.unnamed = unnamed_sheets(self._store).sheets
        self._classroom, self._count = classroom, len(records)
        return classroom


def _affected(classroom: Classroom, records: Sequence[Record]) -> set[str] | None:
    """The ids of the students whose marks these records may change, or `None` for anyone's."""
    students = set()
    for record in records:
        match record:
            case Override():
                students.add(record.student)
            case Submission(origin="web" | "scan", who_doubt=None, who=who):
                if who.unnamed or who.id not in classroom.seat_by_id:
                    return None
                students.add(who.id)
            case FeedbackShown() | Delivery() | Problem() | Import(origin="scan"):
                pass
            case _:
                return None
    return students
