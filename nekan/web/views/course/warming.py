"""Work that a large course's pages would otherwise do on their first opening."""

import threading
from contextlib import suppress

from django.db import connection

from nekan.model.errors import InputError
from nekan.web import catalogue
from nekan.web.jinja_env import qr_code
from nekan.web.models import Course, Member
from nekan.web.storage.courses import worksheets_of
from nekan.web.storage.members import link_of
from nekan.web.storage.stores import store_of

# Fewer students than this are quick enough, and more courses would not stay in the caches.
_LARGE = 100
_MOST_COURSES = 3


def warm_courses() -> None:
    """When the server starts, on a thread of its own."""
    for course in Course.objects.filter(is_archived=False).order_by("-created")[:_MOST_COURSES]:
        catalogue.bundled()
        _warm(course)
    connection.close()


def start_warming(course: Course) -> None:
    """After a course has gained students or a worksheet."""

    def run() -> None:
        _warm(course)
        connection.close()

    threading.Thread(target=run, daemon=True).start()


def _warm(course: Course) -> None:
    members = list(Member.objects.filter(course=course))
    if len(members) < _LARGE:
        return
    for member in members:
        qr_code(link_of(member))
    # A worksheet may be deleted meanwhile.
    with suppress(InputError):
        for worksheet in worksheets_of(course):
            store_of(worksheet.key).load().sheets_by_clue  # noqa: B018
