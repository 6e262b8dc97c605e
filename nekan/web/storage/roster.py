"""A course's roster, and keeping it in line with the course's worksheets."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack

import msgspec
from django.db.models import F
from msgspec.structs import replace

from nekan.classroom.home.log import Log
from nekan.classroom.verbs.change_roster import RosterChange
from nekan.classroom.verbs.course.rosters import changing_everywhere
from nekan.model.classes import Student
from nekan.model.codes import secret_code
from nekan.model.records import IdChange
from nekan.web.models import Course, Member, Worksheet
from nekan.web.storage.courses import course_locked, worksheets_of
from nekan.web.storage.stores import (
    store_of,
)

TOKEN_LENGTH = 28
PASSCODE_LENGTH = 10
"""Two more than a worksheet's, so that one can never be taken for the other."""

_STUDENT = msgspec.json.Decoder(Student)


def student_of(member: Member) -> Student:
    return _STUDENT.decode(member.details)


def roster_of(course: Course) -> list[Student]:
    """The course's students, leavers among them. Unnamed sheets stand for nobody, and are not here.

    Students can also arrive by way of a worksheet: one that was stored before there were courses,
    or a served folder that was changed on the command line. They join the roster here.
    """
    worksheets = worksheets_of(course)
    for worksheet in worksheets:
        follow_corrections(worksheet)
    listed = _listed(course)
    if _unlisted(worksheets, listed):
        with course_locked(course):
            enrol(course, _unlisted(worksheets_of(course), _listed(course)))
        listed = _listed(course)
    return list(listed.values())


def _listed(course: Course) -> dict[str, Student]:
    rows = Member.objects.filter(course=course).order_by("pk").values_list("student_id", "details")
    return {id: _STUDENT.decode(details) for id, details in rows}


def _unlisted(worksheets: Sequence[Worksheet], listed: dict[str, Student]) -> list[Student]:
    """The students whom the roster lacks, or has otherwise than their newest worksheet does."""
    seated = {
        seat.student.id: seat.student
        for worksheet in sorted(worksheets, key=lambda one: not one.is_practice)
        for seat in store_of(worksheet.key).load().seats
        if not seat.student.unnamed
    }
    return [student for id, student in seated.items() if listed.get(id) != student]


def enrol(course: Course, students: Iterable[Student]) -> None:
    """List these students. One who is listed already keeps their link, and takes these details."""
    members = [
        Member(
            course=course,
            student_id=student.id,
            details=msgspec.json.encode(student).decode(),
            token=secret_code(TOKEN_LENGTH),
            passcode=secret_code(PASSCODE_LENGTH),
        )
        for student in students
    ]
    Member.objects.bulk_create(
        members,
        update_conflicts=True,
        unique_fields=["course", "student_id"],
        update_fields=["details"],
    )


def rename_members(course: Course, new_ids: Mapping[str, str]) -> None:
    """Each keeps their link and their match in an LMS. Two may swap ids."""
    members = list(Member.objects.filter(course=course, student_id__in=new_ids))
    # No two rows may hold one id even for a moment, so each first stands aside under its token.
    Member.objects.filter(pk__in=[one.pk for one in members]).update(student_id=F("token"))
    for member in members:
        student = replace(student_of(member), id=new_ids[member.student_id])
        member.student_id, member.details = student.id, msgspec.json.encode(student).decode()
    Member.objects.bulk_update(members, ["student_id", "details"])


def corrections_in(worksheet: Worksheet) -> Sequence[IdChange]:
    """Those in a class folder, where the command line can make one that the course does not see."""
    return Log.of(store_of(worksheet.key).records()).corrections if worksheet.folder else ()


def follow_corrections(worksheet: Worksheet) -> None:
    """Make a served folder's new corrections of ids in the roster and the other worksheets too."""
    pending = [*enumerate(corrections_in(worksheet))][worksheet.folder_corrections :]
    for count, correction in pending:
        course = worksheet.course
        others = sorted(one.key for one in worksheets_of(course) if not one.folder)
        stores = [store_of(key) for key in others]
        with ExitStack() as held:
            for store in stores:
                held.enter_context(store.locked())
            held.enter_context(course_locked(course))
            row = Worksheet.objects.filter(key=worksheet.key, folder_corrections=count)
            if row.update(folder_corrections=count + 1):
                new_ids = _to_free_ids(correction.new_ids, set(_listed(course)))
                with changing_everywhere(stores, RosterChange(new_ids=new_ids)):
                    rename_members(course, new_ids)
        worksheet.folder_corrections = count + 1


def _to_free_ids(new_ids: Mapping[str, str], taken: set[str]) -> dict[str, str]:
    """A sheet that was given the id of someone else on the roster is theirs now, and nobody moves."""
    kept = {old: new for old, new in new_ids.items() if new in new_ids or new not in taken}
    return kept if kept == new_ids else _to_free_ids(kept, taken)
