"""Whether anyone can still answer a question, so that its solution must stay hidden."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import datetime
from heapq import nlargest
from typing import NamedTuple

from nekan.classroom.home.log import Log
from nekan.classroom.responses.one_student import teachers_ledger
from nekan.classroom.verbs.deliver import last_moment, may_make_up
from nekan.model.classes import Classroom, Student
from nekan.model.records import Record


class _Sharers(NamedTuple):
    """Of the students whose sheets have one clue: the two whose time ends `last`, and those who
    were given a make-up. With two, one is left after the student who is asking.
    """

    last: list[tuple[datetime, str]]
    making_up: list[Student]


class _Holders:
    """Nothing here depends on the time or on what students do, so it is kept between requests."""

    def __init__(self, classroom: Classroom, log: Log) -> None:
        self.classroom = classroom
        self._delivery = log.delivery
        self._sections = {name: log.delivery.for_section(name) for name in log.delivery.sections}
        self._makeups = teachers_ledger(log).makeups
        self._sharers: dict[Hashable, _Sharers] = {}

    def sharing(self, clue: Hashable) -> _Sharers:
        if (found := self._sharers.get(clue)) is None:
            room = self.classroom
            students = [
                seat.student
                for code in set(room.sheets_by_clue[clue])
                for seat in room.seats_by_sheet.get(code, ())
                if not seat.student.left
            ]
            ends = ((end, one.id) for one in students if (end := self._end(one)))
            late = [one for one in students if one.id in self._makeups]
            found = self._sharers[clue] = _Sharers(nlargest(2, ends), late)
        return found

    def _end(self, student: Student) -> datetime | None:
        return last_moment(self._sections.get(student.section, self._delivery), student.id)


def is_in_play(
    classroom: Classroom,
    records: Sequence[Record],
    clues: Iterable[Hashable],
    now: datetime,
    but: str | None = None,
) -> bool:
    """Whether someone, other than the student `but`, still has time for a sheet with any of these clues.

    That takes in sections that have yet to open, extensions and make-ups.
    """
    log = Log.of(records)
    if log.delivery.archived:
        return False
    for clue in filter(classroom.sheets_by_clue.__contains__, clues):
        holders = log.until_teacher_acts.get(
            _Holders, lambda: _Holders(classroom, log), lambda kept: kept.classroom is classroom
        )
        last, making_up = holders.sharing(clue)
        if any(now <= end and id != but for end, id in last):
            return True
        if any(one.id != but and may_make_up(classroom, log, one, now) for one in making_up):
            return True
    return False
