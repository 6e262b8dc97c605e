"""A student's link and passcode for a whole course, and the seats that they open."""

from collections.abc import Iterator
from typing import Literal

from django.urls import reverse

from nekan.model.codes import secret_code
from nekan.web.models import Member, Worksheet
from nekan.web.site import this_site
from nekan.web.storage.courses import (
    PASSCODE_LENGTH,
    TOKEN_LENGTH,
    corrections_in,
    follow_corrections,
    worksheet_in,
    worksheets_of,
)
from nekan.web.storage.stores import SeatInClass, store_of


def find_member(secret: str, by: Literal["token", "passcode"]) -> Member | None:
    if not (secret.isascii() and secret.isalnum()):
        return None
    return Member.objects.select_related("course").filter(**{by: secret}).first()


def link_of(member: Member) -> str:
    return this_site().address + reverse("member", args=[member.token])


def seat_in(worksheet: Worksheet, member: Member) -> SeatInClass | None:
    """An unnamed sheet is nobody's, even if its number reads like this student's id."""
    if corrections_in(worksheet):
        follow_corrections(worksheet)
        member.refresh_from_db(fields=["student_id", "details"])
    store = store_of(worksheet.key)
    classroom = store.load()
    seat = classroom.seat_by_id.get(member.student_id)
    if seat is None or seat.student.unnamed:
        return None
    return SeatInClass(worksheet.key, store, classroom, seat)


def seats_of(member: Member) -> Iterator[tuple[Worksheet, SeatInClass]]:
    for worksheet in worksheets_of(member.course):
        if place := seat_in(worksheet, member):
            yield worksheet, place


def find_members_seat(token: str, key: str) -> SeatInClass | None:
    # The ORM takes longer to build this query than the rest of a draft takes to save.
    query = "SELECT * FROM web_member WHERE token = %s"
    for member in Member.objects.raw(query, [token]):
        if worksheet := worksheet_in(member.course_id, key):
            return seat_in(worksheet, member)
    return None


def renew_link(member: Member) -> None:
    """The old link and passcode stop working. Those printed on worksheets are not touched."""
    member.token, member.passcode = secret_code(TOKEN_LENGTH), secret_code(PASSCODE_LENGTH)
    member.save(update_fields=["token", "passcode"])
