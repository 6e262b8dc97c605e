"""A student's link and passcode for a whole course, and the seats that they open."""

from collections.abc import Iterator
from typing import Literal

from django.urls import reverse

from nekan.model.codes import secret_code
from nekan.web.models import Member, Worksheet
from nekan.web.site import this_site
from nekan.web.storage.courses import is_in_place, worksheets_of
from nekan.web.storage.database import rows_of
from nekan.web.storage.roster import (
    PASSCODE_LENGTH,
    TOKEN_LENGTH,
    corrections_in,
    follow_corrections,
)
from nekan.web.storage.stores import SeatInClass, store_of


def find_member(secret: str, by: Literal["token", "passcode"]) -> Member | None:
    if not (secret.isascii() and secret.isalnum()):
        return None
    return Member.objects.select_related("course").filter(**{by: secret}).first()


def link_of(member: Member) -> str:
    return this_site().address + reverse("member", args=[member.token])


def seat_in(worksheet: Worksheet, member: Member) -> SeatInClass | None:
    if corrections_in(worksheet):
        follow_corrections(worksheet)
        member.refresh_from_db(fields=["student_id", "details"])
    return _seat_of(worksheet.key, member.student_id)


def _seat_of(key: str, id: str) -> SeatInClass | None:
    """An unnamed sheet is nobody's, even if its number reads like this student's id."""
    store = store_of(key)
    classroom = store.load()
    seat = classroom.seat_by_id.get(id)
    if seat is None or seat.student.unnamed:
        return None
    return SeatInClass(key, store, classroom, seat)


def seats_of(member: Member) -> Iterator[tuple[Worksheet, SeatInClass]]:
    for worksheet in worksheets_of(member.course):
        if place := seat_in(worksheet, member):
            yield worksheet, place


def find_members_seat(token: str, key: str) -> SeatInClass | None:
    # The ORM would take longer over this than the rest of a request takes.
    query = """
        SELECT member.student_id, sheet.folder, sheet.folder_class, sheet.folder_corrections
        FROM web_member member JOIN web_worksheet sheet ON sheet.course_id = member.course_id
        WHERE member.token = %s AND sheet.key = %s AND sheet.folder IN ('', %s)
    """
    for id, folder, folder_class, followed in rows_of(query, token, key, this_site().folder):
        if not folder:
            return _seat_of(key, id)
        worksheet = Worksheet(key=key, folder=folder, folder_class=folder_class)
        if not is_in_place(worksheet):
            return None
        if len(corrections_in(worksheet)) <= followed:
            return _seat_of(key, id)
        if member := find_member(token, "token"):
            return seat_in(Worksheet.objects.get(key=key), member)
    return None


def renew_link(member: Member) -> None:
    """The old link and passcode stop working. Those printed on worksheets are not touched."""
    member.token, member.passcode = secret_code(TOKEN_LENGTH), secret_code(PASSCODE_LENGTH)
    member.save(update_fields=["token", "passcode"])
