"""Finding a teacher's courses, and a course's worksheets."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from nekan.classroom.verbs.deliver import change_delivery, delivery_of
from nekan.model.errors import InputError
from nekan.web.models import Course, Worksheet
from nekan.web.storage.stores import (
    delete_worksheet,
    is_still_of,
    scrub,
    served_worksheets,
    store_of,
)


def owns(teacher: User, course: Course) -> bool:
    return course.owner == teacher if course.owner else teacher.is_superuser


def courses_of(teacher: User) -> QuerySet[Course]:
    """Those that the teacher owns or marks, newest first."""
    allowed = Q(owner=teacher) | Q(markers=teacher)
    if teacher.is_superuser:
        allowed |= Q(owner=None)
    # A course that began as a class folder is out of sight while none of its worksheets is served.
    present = Q(owner__isnull=False) | Q(key__in=served_worksheets().values("course"))
    found = Course.objects.filter(allowed, present).select_related("owner")
    return found.distinct().order_by("-created")


def own_courses(teacher: User) -> QuerySet[Course]:
    """Without those that the teacher only marks."""
    courses = courses_of(teacher)
    return courses.filter(key__in=[course.key for course in courses if owns(teacher, course)])


def own_worksheets(teacher: User) -> QuerySet[Worksheet]:
    """Those of all the teacher's own courses, but not those for practice."""
    found = served_worksheets().filter(course__in=own_courses(teacher), is_practice=False)
    return found.select_related("course")


def worksheets_of(course: Course) -> list[Worksheet]:
    """Oldest first, with those that are archived or for practice."""
    found = served_worksheets().filter(course=course)
    return [one for one in found if is_in_place(one)]


def is_in_place(worksheet: Worksheet) -> bool:
    """A served folder may have been moved away, or replaced, since the server started."""
    store = store_of(worksheet.key)
    return not worksheet.folder or (store.exists() and is_still_of(worksheet, store.load()))


@contextmanager
def course_locked(course: Course) -> Iterator[None]:
    """A transaction in which nobody else changes the course's roster or adds a worksheet."""
    with transaction.atomic():
        if not Course.objects.select_for_update(no_key=True).filter(key=course.key).first():
            raise InputError("삭제된 수업입니다.")
        yield


def settle_archiving(course: Course) -> None:
    """Close or reopen each worksheet, by whether it or its course is now archived."""
    for worksheet in worksheets_of(course):
        store, is_archived = store_of(worksheet.key), course.is_archived or worksheet.is_archived
        if delivery_of(store.records()).archived != is_archived:
            change_delivery(store, archived=is_archived)


def delete_course(course: Course) -> None:
    """With its roster and all of its worksheets."""
    for worksheet in Worksheet.objects.filter(course=course):
        delete_worksheet(worksheet)
    course.delete()
    scrub()
