"""Whose each row of a gradebook is."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from nekan.classroom.responses.identify_student import Directory
from nekan.lms.cells import person
from nekan.lms.gradebooks.books import Gradebook
from nekan.model.classes import Student
from nekan.tables.formats.grids import Row
from nekan.tables.people.likeness import may_be_one, same_name


class Owner(NamedTuple):
    """`who` is as the row has it. A `conflict` has the number of `student`, and another name."""

    who: Student
    student: Student | None = None
    match: Literal["exact", "loose", "conflict", "none"] = "none"


def owners(directory: Directory, book: Gradebook) -> list[Owner]:
    if book.is_from_school:
        return _school_owners(directory, [person(book.people, row) for row in book.rows])
    return [_account_owner(directory, book, row) for row in book.rows]


def _account_owner(directory: Directory, book: Gradebook, row: Row) -> Owner:
    who = person(book.people, row)
    seat, note, _ = directory.find(who)
    if not seat and (number := row.at(book.own_id)):
        # Canvas's own number may equal someone else's student id, so the name must agree too.
        named = directory.named(who.name)
        seat, note = next((one for one in named if one.student.id == number), None), ""
    return Owner(who, seat.student, "loose" if note else "exact") if seat else Owner(who)


def _school_owners(directory: Directory, people: Sequence[Student]) -> list[Owner]:
    """By number, checked by name.

    An elective's form may number its students afresh. If most rows bear the name of one student,
    and few of those have that student's number, the names decide.
    """
    by_number = [_numbered_owner(directory, who) for who in people]
    named = [directory.named(who.name) for who in people]
    unique = sum(len(seats) == 1 for seats in named)
    agreeing = sum(owner.match in ("exact", "loose") for owner in by_number)
    if 2 * unique <= len(people) or 2 * agreeing >= unique or unique < 3:
        return by_number
    return [
        Owner(who, seats[0].student, "loose") if len(seats) == 1 else Owner(who)
        for who, seats in zip(people, named, strict=True)
    ]


def _numbered_owner(directory: Directory, who: Student) -> Owner:
    fitting = [seat.student for seat in directory.named(who.name) if may_be_one(who, seat.student)]
    if len(fitting) == 1:
        is_by_name_alone = not who.id or fitting[0].id == fitting[0].name
        return Owner(who, fitting[0], "loose" if is_by_name_alone else "exact")
    seat = directory.find(Student(who.id, "", who.email, who.login, who.group)).seat
    if not seat:
        return Owner(who)
    is_checked = not (who.name and seat.student.name) or same_name(who, seat.student)
    return Owner(who, seat.student, "exact" if is_checked else "conflict")
