"""Changes to a course's roster, which reach all its worksheets. Each is called in a helper process."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.change_roster import RosterChange
from nekan.classroom.verbs.course.rosters import (
    Merged,
    after_change,
    changing_everywhere,
    in_line,
    joined,
    merged,
    saving,
    with_details,
)
from nekan.classroom.verbs.deliver import change_delivery
from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.given_roster import People, ReadRoster
from nekan.web.models import Course, Draft, Member, Worksheet
from nekan.web.storage.courses import course_locked, worksheets_of
from nekan.web.storage.roster import corrections_in, enrol, rename_members, roster_of
from nekan.web.storage.stores import create_course, scrub, starts_hidden, store_of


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
def _changing(seen: _Seen, storing: AbstractContextManager[None]) -> Iterator[None]:
    """The block changes the roster's rows, in one transaction with `storing` the worksheets."""
    with storing, course_locked(seen.course):
        if _look_at(seen.course) != seen:
            raise InputError("그사이에 다른 곳에서 수업이 바뀌었습니다.", "다시 해 보세요.")
        yield


def _merged(seen: _Seen, given: Sequence[Student], rename: bool) -> Merged:
    classrooms = [store_of(one.key).load() for one in seen.worksheets]
    return merged(seen.roster, given, classrooms, rename=rename)


def read_for(course: Course | None, people: People, rename: bool) -> ReadRoster:
    """The students as they were read, and what adding them to this course would do."""
    given, notices = people.roster()
    newcomers = _merged(_look_at(course), given, rename).newcomers if course else []
    said = tuple(advised(one, ADVICE) for one in notices)
    return ReadRoster(given, said, tuple(student.id for student in newcomers))


def add_students(course: Course, people: People, rename: bool, key: str = "") -> list[str]:
    """Newcomers get a sheet in every worksheet. All who are given get one in the worksheet `key`."""
    given, notices = people.roster()
    seen = _look_at(course)
    roster, newcomers, remarks = _merged(seen, given, rename)
    ids = {student.id for student in given}
    known = [student for student in seen.roster if student.id in ids]
    changes = []
    for worksheet in seen.worksheets:
        joining = [] if worksheet.is_practice else newcomers
        if worksheet.key == key:
            joining = [*known, *newcomers]
        changes.append(in_line(store_of(worksheet.key), roster, joining))
    with _changing(seen, saving(changes)):
        enrol(course, roster)
    grown = [len(change.after.seats) - len(change.before.seats) for change in changes]
    count, reached = max([len(newcomers), *grown]), sum(map(bool, grown))
    lines = [f"학생 {count:,}명을 더했습니다." if count else "새로 더한 학생은 없습니다."]
    if reached > 1:
        lines.append(f"학습지 {reached}개에 모두 이 학생들의 문제를 만들었습니다.")
    if corrected := len(set(seen.roster) - set(roster)):
        lines.append(f"{corrected:,}명의 정보를 명단대로 고쳤습니다.")
    return [*lines, *notices, *remarks]


def hand_out(worksheet: Worksheet) -> list[str]:
    """Draw a sheet in this worksheet for everyone on the roster who has none."""
    seen = _look_at(worksheet.course)
    change = in_line(store_of(worksheet.key), seen.roster, seen.roster)
    with _changing(seen, saving([change])):
        count = len(change.after.seats) - len(change.before.seats)
    return [f"학생 {count:,}명의 문제를 새로 만들었습니다."]


def correct(course: Course, id: str, details: dict[str, str]) -> str:
    """Change these of one student's details in every worksheet. Gives the id that they have now."""
    details = dict(details)
    if "id" in details:
        # A name that is refused must not leave the id changed.
        new_id = details.pop("id")
        with_details(roster_of(course), id, **details)
        id = _change(course, RosterChange(new_ids={id: new_id}))[id].id
    if details:
        seen = _look_at(course)
        _bring_in_line(seen, with_details(seen.roster, id, **details))
    return id


def set_left(course: Course, id: str, has_left: bool) -> None:
    """One who comes back gets a sheet in the worksheets that were made meanwhile."""
    roster = _change(course, RosterChange(left=[id]) if has_left else RosterChange(returned=[id]))
    if not has_left:
        seen = _look_at(course)
        _bring_in_line(seen, seen.roster, [roster[id]])


def remove(course: Course, id: str) -> None:
    _change(course, RosterChange(remove=[id]))
    scrub()


def _bring_in_line(seen: _Seen, roster: list[Student], joining: Sequence[Student] = ()) -> None:
    changes = [
        in_line(store_of(one.key), roster, () if one.is_practice else joining)
        for one in seen.worksheets
    ]
    with _changing(seen, saving(changes)):
        enrol(seen.course, roster)


def _change(course: Course, change: RosterChange) -> dict[str, Student]:
    """The roster afterwards, by the ids of before. A student's row, and so their link, is kept."""
    seen = _look_at(course)
    if change.new_ids:
        _check_all_served(seen)
    after, stores = after_change(seen.roster, change), [store_of(w.key) for w in seen.worksheets]
    with _changing(seen, changing_everywhere(stores, change)):
        seats = (store.load().seat_by_id.get(id) for store in stores for id in change.remove)
        drafts = Draft.objects.filter(token__in=[seat.token for seat in seats if seat])
        if any(any(draft.answers.values()) for draft in drafts):
            raise InputError(
                "임시 저장한 답이 있는 학생은 명단에서 뺄 수 없습니다.",
                "떠난 학생으로 표시하면 답이 남습니다. 아무것도 바꾸지 않았습니다.",
            )
        members = Member.objects.filter(course=course)
        members.filter(student_id__in=change.remove).delete()
        rename_members(course, {id: after[id].id for id in change.new_ids})
        enrol(course, after.values())
        _note_as_followed(seen, [id for id in change.new_ids if after[id].id != id])
    return after


def _note_as_followed(seen: _Seen, renamed: Sequence[str]) -> None:
    """A folder is about to record this correction, which the course must not make a second time."""
    for one in seen.worksheets:
        if one.folder and _seated([one]).intersection(renamed):
            row = Worksheet.objects.filter(key=one.key)
            row.update(folder_corrections=len(corrections_in(one)) + 1)


def _check_all_served(seen: _Seen) -> None:
    """A folder that missed the correction would later take the old id for another student."""
    for one in Worksheet.objects.filter(course=seen.course).exclude(folder=""):
        if one not in seen.worksheets and FolderStore(Path(one.folder)).exists():
            raise InputError(
                f"이 수업의 학급 폴더가 지금 열려 있지 않아 학번을 고칠 수 없습니다: {one.title}",
                "그 폴더와 함께 네 칸을 다시 켠 뒤 고치세요.",
            )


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
    if target and starts_hidden(worksheet, store_of(worksheet.key).load()):
        change_delivery(store_of(worksheet.key), on_paper=True)
    together = _folder_first([*seen.worksheets, *moving] if target else moving)
    changes = [in_line(store_of(one.key), roster) for one in together]
    with _changing(seen, saving(changes)), course_locked(source):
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
