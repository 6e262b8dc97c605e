"""Changes to a course's roster, which reach all its worksheets. Each is called in a helper process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from nekan.classroom.verbs.course.rosters import Change, in_line, joined, merged, saving
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.web.given_roster import People
from nekan.web.models import Course, Member, Worksheet
from nekan.web.storage.courses import course_locked, enrol, roster_of, worksheets_of
from nekan.web.storage.stores import create_course, scrub, store_of


class _Seen(NamedTuple):
    """A course as it was when the work began. Drawing sheets is too slow to lock it for."""

    course: Course
    worksheets: list[Worksheet]
    roster: list[Student]


def _look_at(course: Course) -> _Seen:
    return _Seen(course, _folder_first(worksheets_of(course)), roster_of(course))


def _folder_first(worksheets: Sequence[Worksheet]) -> list[Worksheet]:
    return sorted(worksheets, key=lambda one: (not one.folder, one.key))


@contextmanager
def _changing(seen: _Seen, changes: Sequence[Change]) -> Iterator[None]:
    """The block changes the roster's rows, in one transaction with the worksheets' `changes`."""
    with saving(changes), course_locked(seen.course):
        if _look_at(seen.course) != seen:
            raise InputError("그사이에 다른 곳에서 수업이 바뀌었습니다.", "다시 해 보세요.")
        yield


def add_students(course: Course, people: People, rename: bool, key: str = "") -> list[str]:
    """Newcomers get a sheet in every worksheet. All who are given get one in the worksheet `key`."""
    given, notices = people.roster()
    seen = _look_at(course)
    roster, newcomers, remarks = merged(seen.roster, given, rename=rename)
    ids = {student.id for student in given}
    known = [student for student in seen.roster if student.id in ids]
    changes = []
    for worksheet in seen.worksheets:
        joining = [] if worksheet.is_practice else newcomers
        if worksheet.key == key:
            joining = [*known, *newcomers]
        changes.append(in_line(store_of(worksheet.key), roster, joining))
    with _changing(seen, changes):
        enrol(course, roster)
    grown = [len(change.after.seats) - len(change.before.seats) for change in changes]
    count, reached = max([len(newcomers), *grown]), sum(map(bool, grown))
    lines = [f"학생 {count:,}명을 더했습니다." if count else "새로 더한 학생은 없습니다."]
    if reached > 1:
        lines.append(f"학습지 {reached}개에 모두 이 학생들의 문제를 만들었습니다.")
    if corrected := len(set(seen.roster) - set(roster)):
        lines.append(f"{corrected:,}명의 이름이나 반, 연락처를 명단대로 고쳤습니다.")
    return [*lines, *notices, *remarks]


def hand_out(worksheet: Worksheet) -> list[str]:
    """Draw a sheet in this worksheet for everyone on the roster who has none."""
    seen = _look_at(worksheet.course)
    change = in_line(store_of(worksheet.key), seen.roster, seen.roster)
    with _changing(seen, [change]):
        count = len(change.after.seats) - len(change.before.seats)
    return [f"학생 {count:,}명의 문제를 새로 만들었습니다."]


def move(worksheet: Worksheet, target: Course | None) -> None:
    """Into `target`, or else a course of its own. Its follow-ups go with it.

    Students who were in the old course only for this worksheet leave it, and take their link along
    if they have none in the new one. A course that is left without a worksheet is deleted.
    """
    source, moving = worksheet.course, with_follow_ups(worksheet)
    seen = _look_at(target or source)
    roster = seen.roster if target else []
    for one in moving:
        roster = joined(roster, store_of(one.key).load()).roster
    together = _folder_first([*seen.worksheets, *moving] if target else moving)
    changes = [in_line(store_of(one.key), roster) for one in together]
    with _changing(seen, changes), course_locked(source):
        target = target or create_course(source.owner, worksheet.title)
        keys = [one.key for one in moving]
        if Worksheet.objects.filter(key__in=keys, course=source).update(course=target) < len(keys):
            raise InputError("그사이에 다른 곳에서 옮기거나 삭제한 학습지입니다.")
        leaving = _seated(moving) - _seated(worksheets_of(source))
        linked = set(Member.objects.filter(course=target).values_list("student_id", flat=True))
        members = Member.objects.filter(course=source)
        members.filter(student_id__in=leaving - linked).update(course=target)
        members.filter(student_id__in=leaving).delete()
        Course.objects.filter(key=source.key, worksheet=None).delete()
        enrol(target, roster)
    scrub()


def with_follow_ups(worksheet: Worksheet) -> list[Worksheet]:
    following = Worksheet.objects.filter(follows=worksheet, course=worksheet.course).first()
    return [worksheet, *(with_follow_ups(following) if following else ())]


def _seated(worksheets: Sequence[Worksheet]) -> set[str]:
    return {id for one in worksheets for id in store_of(one.key).load().seat_by_id}
