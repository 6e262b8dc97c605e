"""Cells as an LMS writes them."""

import re

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.tables.formats.grids import Row
from nekan.tables.people import People

_DEFUSED = re.compile(r"^'(?=[=+\-@])")
_NUMBERED_ADDRESS = re.compile(r"(\d{5,})@")


def typed_text(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running `-0.3` as a formula."""
    return _DEFUSED.sub("", cell)


def person(people: People, row: Row) -> Student:
    """A university's address often starts with the student's number, which serves as their login."""
    who = people.student(row)
    if not who.login and (number := _NUMBERED_ADDRESS.match(who.email)):
        return replace(who, login=number[1])
    return who
