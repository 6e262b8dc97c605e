"""What a student may see of their marks and solutions.

Marks are shown only to a student who can no longer submit, and showing them is recorded first,
so that no later change of settings lets that student answer the same numbers again. A question's
key stays hidden while anyone in the course who shares it can still answer it.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade, grade_student
from nekan.classroom.verbs.deliver import (
    Standing,
    delivery_of,
    is_open,
    makeup_held,
    making_up,
    standing_of,
)
from nekan.model.classes import Classroom, Seat
from nekan.model.marks import Absent, Mark, Result
from nekan.model.records import FeedbackShown, Record
from nekan.model.solutions import clues_of


class Shown(NamedTuple):
    """`withheld` holds the positions of the questions whose key must stay hidden.

    In `result`, the marks of those questions have lost all that explains them.
    """

    result: Result
    withheld: frozenset[int]


class Score(NamedTuple):
    earned: Fraction
    out_of: Fraction


class Glance(NamedTuple):
    """One worksheet, as a line on a student's page. A `score` is final, and theirs to see."""

    standing: Standing
    has_answers: bool
    score: Score | None = None
    absent: Absent | None = None


def show_marks(
    store: Store, seat: Seat, now: datetime, others: Iterable[Store] = ()
) -> Shown | None:
    """What this student may see now, if anything. `others` are the course's other worksheets.

    Who submitted nothing is shown no solution.
    """
    classroom = store.load()
    if (records := _note_showing(store, seat, now)) is None:
        return None
    if not (result := grade_student(classroom, records, seat.student.id)):
        return None
    unfinished = [(classroom, sheets_in_play(classroom, records, now, but=seat.student.id))]
    for other in others:
        room = other.load()
        unfinished.append((room, sheets_in_play(room, other.records(), now)))
    withheld, hidden = set(), set[str]()
    for position, variant in enumerate(result.sheet.variants, 1):
        numbers, clues = variant.numbers(position), clues_of(variant)
        is_shared = any(
            not codes.isdisjoint(room.sheets_by_clue.get(clue, ()))
            for room, codes in unfinished
            if codes
            for clue in clues
        )
        if is_shared or set(numbers) & set(result.awaited):
            withheld.add(position)
        if is_shared:
            hidden.update(numbers)
    marks = tuple(_bare(mark) if mark.number in hidden else mark for mark in result.marks)
    return Shown(replace(result, marks=marks), frozenset(withheld))


def _bare(mark: Mark) -> Mark:
    """Built from what may be shown, so that a field added to `Mark` is hidden unless named here."""
    kept = mark.number, mark.question, mark.part, mark.typed, mark.verdict
    return Mark(*kept, mark.points, mark.max_points, mark.reading)


def _note_showing(store: Store, seat: Seat, now: datetime) -> Sequence[Record] | None:
    """Record that the student sees their marks, if they may. Gives the records to mark from."""
    student, classroom = seat.student.id, store.load()
    with store.locked():
        records = store.records()
        standing = standing_of(records, seat.student, now)
        if not standing.may_see_marks:
            return None
        if makeup_held(records, student)[0] and student in grade(classroom, records, ()).making_up:
            return None
        if standing.closure != "seen":
            if not (standing.submissions or grade_student(classroom, records, student)):
                return None
            store.append([FeedbackShown((student,), on_web=True)])
    return records


def glance_at(store: Store, seat: Seat, now: datetime) -> Glance:
    """Showing a score counts as showing marks, since it tells the student how they did."""
    student, records = seat.student.id, store.records()
    standing = standing_of(records, seat.student, now)
    grading = grade(store.load(), records, {student})
    if student in grading.making_up:
        return Glance(standing, has_answers=False)
    if not grading.results:
        absent = grading.absent.get(student) if standing.may_see_marks else None
        return Glance(standing, seat.student in grading.unplaced, absent=absent)
    (result,) = grading.results
    if result.pending or not standing.may_see_marks:
        return Glance(standing, has_answers=True)
    if standing.closure != "seen" and _note_showing(store, seat, now) is None:
        return Glance(standing, has_answers=True)
    return Glance(standing, True, Score(result.score, result.max_score))


def sheets_in_play(
    classroom: Classroom, records: Sequence[Record], now: datetime, but: str | None = None
) -> set[str]:
    """The codes of the sheets that someone, other than the student `but`, still has time for.

    That takes in sections that have yet to open, extensions and make-ups.
    """
    delivery = delivery_of(records)
    if delivery.archived:
        return set()
    late = making_up(classroom, records, now)
    sections = {name: delivery.for_section(name) for name in delivery.sections}
    return {
        seat.sheet
        for seat in classroom.seats
        if (student := seat.student).id != but
        and not student.left
        and (
            student.id in late or is_open(sections.get(student.section, delivery), now, student.id)
        )
    }


def holds_back(store: Store, other: Store, now: datetime) -> bool:
    """Whether the `other` worksheet keeps any solution of this one hidden."""
    room = other.load()
    codes = sheets_in_play(room, other.records(), now)
    return bool(codes) and any(
        not codes.isdisjoint(room.sheets_by_clue[clue])
        for clue in store.load().sheets_by_clue.keys() & room.sheets_by_clue.keys()
    )
