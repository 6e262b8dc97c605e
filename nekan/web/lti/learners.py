"""Keeping an LMS course's learners, and matching them to our roster or adding them to it."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.tables.rosters import check_student
from nekan.web.given_roster import People
from nekan.web.lti import services
from nekan.web.lti.claims import Person
from nekan.web.lti.matching import Verdict, match
from nekan.web.models import Learner, LmsCourse, Member, Visit
from nekan.web.storage.courses import course_locked
from nekan.web.storage.roster import roster_of
from nekan.web.work import enrolling
from nekan.web.work.workers import apart

ROSTER_HOURS = 6
_ADDING_SECONDS = 180


def note_change(lms_course: LmsCourse) -> None:
    """Have its scores looked at again."""
    LmsCourse.objects.filter(pk=lms_course.pk).update(revision=F("revision") + 1)


def details_of(learner: Learner) -> Student:
    return Student(learner.student_id, learner.name, learner.email)


def matched(lms_course: LmsCourse) -> QuerySet[Learner]:
    """A member who moved to another course with their worksheet is no longer anyone's match here."""
    found = Learner.objects.filter(lms_course=lms_course, member__course=F("lms_course__course"))
    return found.select_related("member").order_by("member__pk")


def unmatched(lms_course: LmsCourse) -> QuerySet[Learner]:
    """Those who wait to be matched."""
    found = Learner.objects.filter(lms_course=lms_course, is_enrolled=True, is_ignored=False)
    elsewhere = Q(member=None) | ~Q(member__course=F("lms_course__course"))
    return found.filter(elsewhere).order_by("student_id", "name", "pk")


def take_in(lms_course: LmsCourse, people: Iterable[Person], *, is_everyone: bool = False) -> None:
    """Store these learners as the LMS now has them. With `is_everyone`, any others have left it."""
    given = {person.sub: person for person in people if person.role == "learner"}
    rows = Learner.objects.filter(lms_course=lms_course)
    known = {one.sub: one for one in (rows if is_everyone else rows.filter(sub__in=given))}
    changed = []
    for sub, person in given.items():
        old, new = known.get(sub), person.details
        # A launch may say less about a person than the roster did.
        was = details_of(old) if old else Student("")
        new = Student(new.id or was.id, new.name or was.name, new.email or was.email)
        if not (old and old.is_enrolled and new == was):
            row = Learner(lms_course=lms_course, sub=sub, is_automatic=not person.is_trial)
            row.student_id, row.name, row.email = new.id, new.name, new.email
            changed.append(row)
    gone = [one.pk for sub, one in known.items() if one.is_enrolled and sub not in given]
    if changed or gone:
        with course_locked(lms_course.course):
            Learner.objects.bulk_create(
                changed,
                update_conflicts=True,
                unique_fields=["lms_course", "sub"],
                update_fields=["student_id", "name", "email", "is_enrolled"],
            )
            rows.filter(pk__in=gone).update(is_enrolled=False)
            note_change(lms_course)


def verdicts(lms_course: LmsCourse) -> dict[Learner, Verdict]:
    """For those who wait. `settle` acts on a verdict only if the learner `is_automatic`."""
    waiting = list(unmatched(lms_course))
    settled = {one.member.student_id: details_of(one) for one in matched(lms_course) if one.member}
    asked = {one.pk: details_of(one) for one in waiting}
    found = match(asked, roster_of(lms_course.course), settled) if waiting else {}
    return {one: found[one.pk] for one in waiting}


def settle(lms_course: LmsCourse) -> list[Learner]:
    """Match everyone about whom there is no doubt. Gives those who are certainly new."""
    if not unmatched(lms_course).filter(is_automatic=True).exists():
        return []
    with course_locked(lms_course.course):
        sure = {
            learner: verdict.id
            for learner, verdict in verdicts(lms_course).items()
            if learner.is_automatic and not verdict.doubt
        }
        for learner, id in sure.items():
            if id:
                assign(learner, id)
    newcomers = [one for one, id in sure.items() if not id and _can_be_listed(one)]
    return [] if lms_course.course.is_archived else newcomers


def _can_be_listed(learner: Learner) -> bool:
    try:
        check_student(_as_student(learner, ()))
    except InputError:
        return False
    return True


def assign(learner: Learner, id: str) -> None:
    """This learner is the student on the roster who has this id."""
    lms_course = learner.lms_course
    with course_locked(lms_course.course):
        member = Member.objects.filter(course=lms_course.course, student_id=id).first()
        if member is None:
            raise InputError(f"명단에 없는 학생입니다: {id}")
        if matched(lms_course).filter(Q(member=member) | Q(pk=learner.pk)).exists():
            raise InputError(f"그사이에 이미 맞춘 학생입니다: {id}", "맞춘 것을 먼저 푸세요.")
        Learner.objects.filter(pk=learner.pk).update(
            member=member, is_automatic=False, is_ignored=False
        )
        note_change(lms_course)


def unassign(learner: Learner, *, is_ignored: bool = False) -> None:
    """A page that they have open stops working, or it would save its answers to their next match."""
    lms_course = learner.lms_course
    with course_locked(lms_course.course):
        if learner.member:
            Visit.objects.filter(platform=lms_course.platform, sub=learner.sub).delete()
        Learner.objects.filter(pk=learner.pk).update(
            member=None, is_automatic=False, is_ignored=is_ignored
        )
        note_change(lms_course)


def add(lms_course: LmsCourse, learners: Sequence[Learner]) -> None:
    """Put them on the roster as new students, with a sheet in every worksheet."""
    if learners:
        apart(_ADDING_SECONDS, _add, lms_course, [one.pk for one in learners])


def _add(lms_course: LmsCourse, pks: list[int]) -> None:
    roster = roster_of(lms_course.course)
    taken, new = {student.id for student in roster}, {}
    for learner in unmatched(lms_course).filter(pk__in=pks):
        new[learner] = student = _as_student(learner, taken)
        check_student(student)
        taken.add(student.id)
    # Given the whole roster too, it cannot take a newcomer for a namesake who is on it.
    enrolling.add_students(lms_course.course, People(read=(*roster, *new.values())), rename=False)
    with course_locked(lms_course.course):
        for learner in unmatched(lms_course).filter(pk__in=[one.pk for one in new]):
            assign(learner, new[learner].id)


def _as_student(learner: Learner, taken: Collection[str]) -> Student:
    """Without a 학번 that is free, the email or else a code stands in for one."""
    code = f"LMS-{content_code(learner.sub, 6)}"
    free = (id for id in (learner.student_id, learner.email) if id and id not in taken)
    return replace(details_of(learner), id=next(free, code))


def read_roster_soon(lms_course: LmsCourse) -> None:
    overdue = timezone.now() - timedelta(hours=ROSTER_HOURS)
    LmsCourse.objects.filter(pk=lms_course.pk).update(roster_asked=overdue)


def read_an_old_roster() -> None:
    """One that is due, by the process whose update comes first."""
    now = timezone.now()
    old = LmsCourse.objects.filter(roster_asked__lt=now - timedelta(hours=ROSTER_HOURS))
    lms_course = old.filter(course__is_archived=False).first()
    if lms_course and old.filter(pk=lms_course.pk).update(roster_asked=now):
        read_roster(lms_course)


def read_roster(lms_course: LmsCourse) -> None:
    """Bring in the LMS's roster. Why that failed, if it did, is kept for the teacher's page."""
    row, lms_course.roster_error = LmsCourse.objects.filter(pk=lms_course.pk), ""
    row.update(roster_asked=timezone.now())
    try:
        take_in(lms_course, services.people_in(lms_course), is_everyone=True)
        add(lms_course, settle(lms_course))
    except InputError as error:
        lms_course.roster_error = str(error)
    row.update(roster_error=lms_course.roster_error)
