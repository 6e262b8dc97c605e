"""A class's records in memory, indexed so that one student's are found without reading the rest."""

import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeVar, cast

from nekan.classroom.home.id_changes import renumbered
from nekan.model.records import Delivery, FeedbackShown, IdChange, Record, Submission

_T = TypeVar("_T")


class Kept:
    """Values that were worked out from a log, for as long as this object is that log's."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._values: dict[object, object] = {}

    def get(
        self, name: object, make: Callable[[], _T], holds: Callable[[_T], bool] | None = None
    ) -> _T:
        """The value of this name. It is made again unless it still `holds`."""
        with self._lock:
            value = cast(_T | None, self._values.get(name))
            if value is None or (holds and not holds(value)):
                value = self._values[name] = make()
            return value


class Log(tuple[Record, ...]):
    """Records in order. A log never changes: `extended` gives a longer one.

    `by_student` holds, by id, the positions of what each student did on the web: their submissions,
    and seeing their marks. All other records are the teacher's, at the positions `by_teacher`.
    A longer log has the same `until_teacher_acts` while only students add to it, and always has the
    same `lasting`.
    """

    by_student: dict[str, tuple[int, ...]]
    by_teacher: tuple[int, ...]
    delivery: Delivery
    corrections: tuple[IdChange, ...]
    until_teacher_acts: Kept
    lasting: Kept

    @classmethod
    def of(cls, records: Sequence[Record] = ()) -> Self:
        """For records as a store gives them, whose corrections of ids have been applied."""
        return records if isinstance(records, cls) else cls(records)._indexed(None)

    def extended(self, newer: Iterable[Record]) -> "Log":
        """With these stored records too. Those before a correction then speak of the new ids."""
        added = tuple(newer)
        if any(type(record) is IdChange for record in added):
            return Log.of(renumbered(self, added))
        return Log(self + added)._indexed(self) if added else self

    def _indexed(self, before: "Log | None") -> Self:
        self.by_student = dict(before.by_student) if before else {}
        self.delivery = before.delivery if before else Delivery()
        self.corrections = before.corrections if before else ()
        self.lasting = before.lasting if before else Kept()
        by_teacher = []
        for position in range(len(before or ()), len(self)):
            record = self[position]
            if (id := _actor(record)) is not None:
                self.by_student[id] = (*self.by_student.get(id, ()), position)
                continue
            by_teacher.append(position)
            if type(record) is Delivery:
                self.delivery = record
            elif type(record) is IdChange:
                self.corrections += (record,)
        self.by_teacher = (before.by_teacher if before else ()) + tuple(by_teacher)
        self.until_teacher_acts = before.until_teacher_acts if before and not by_teacher else Kept()
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Log.of, (tuple(self),)


def _actor(record: Record) -> str | None:
    """The id of the student who made this record by their own link, if one did."""
    if type(record) is Submission and record.origin == "web":
        return record.who.id
    if type(record) is FeedbackShown and record.on_web and len(record.students) == 1:
        return record.students[0]
    return None
