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

from nekan.classroom.home.store import Reader, Store
from nekan.classroom.responses.class_marks import grade_alone, grade_student
from nekan.classroom.verbs.course.in_play import is_in_play
from nekan.classroom.verbs.deliver import Standing, awaits_makeup, standing_of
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
    store: Store, seat: Seat, now: datetime, others: Iterable[Reader] = ()
) -> Shown | None:
    """What this student may see now, if anything. `others` are the course's other worksheets.

    Who submitted nothing is shown no solution.
    """
    classroom = store.load()
    if (records := _note_showing(store, classroom, seat, now)) is None:
        return None
    if not (result := grade_student(classroom, records, seat.student.id)):
        return None
    beside = [(other.load(), other.records()) for other in others]
    withheld, hidden = set(), set[str]()
    for position, variant in enumerate(result.sheet.variants, 1):
        numbers, clues = variant.numbers(position), clues_of(variant)
        is_shared = is_in_play(classroom, records, clues, now, but=seat.student.id) or any(
            is_in_play(room, its_records, clues, now) for room, its_records in beside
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


def _note_showing(
    store: Store, classroom: Classroom, seat: Seat, now: datetime
) -> Sequence[Record] | None:
    """Record that the student sees their marks, if they may. Gives the records to mark from."""
    student = seat.student.id
    with store.locked():
        records = store.records()
        standing = standing_of(records, seat.student, now)
        if not standing.may_see_marks:
            return None
        if awaits_makeup(classroom, records, student):
            return None
        if standing.closure != "seen":
            if not (standing.submissions or grade_student(classroom, records, student)):
                return None
            store.append([FeedbackShown((student,), on_web=True)])
    return records


def glance_at(store: Store, seat: Seat, now: datetime) -> Glance:
    """Showing a score counts as showing marks, since it tells the student how they did."""
    student, classroom, records = seat.student.id, store.load(), store.records()
    standing = standing_of(records, seat.student, now)
    grading = grade_alone(classroom, records, student)
    if student in grading.making_up:
        return Glance(standing, has_answers=False)
    if not grading.results:
        absent = grading.absent.get(student) if standing.may_see_marks else None
        return Glance(standing, seat.student in grading.unplaced, absent=absent)
    (result,) = grading.results
    if result.pending or not standing.may_see_marks:
        return Glance(standing, has_answers=True)
    if standing.closure != "seen" and _note_showing(store, classroom, seat, now) is None:
        return Glance(standing, has_answers=True)
    return Glance(standing, True, Score(result.score, result.max_score))


def holds_back(store: Reader, other: Reader, now: datetime) -> bool:
    """Whether the `other` worksheet keeps any solution of this one hidden."""
    return is_in_play(other.load(), other.records(), store.load().sheets_by_clue, now)
