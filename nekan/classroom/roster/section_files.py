"""The seats of each section, under a name that is safe for its files."""

from typing import NamedTuple

from nekan.classroom.roster.roster_changes import file_stem
from nekan.model.classes import Classroom, Seat
from nekan.model.sections import section_name, sections_of


class SectionSeats(NamedTuple):
    name: str
    file: str
    seats: tuple[Seat, ...]


def seats_by_section(classroom: Classroom) -> list[SectionSeats]:
    """Without leavers. The file of `2학년 3반` is `2학년-3반`."""
    found, taken = [], set[str]()
    for section in sections_of(seat.student for seat in classroom.seats):
        name = section_name(section)
        joined = name.replace(" ", "-")
        file = file_stem(name if joined.casefold() in taken else joined, taken)
        taken.add(file.casefold())
        seats = (s for s in classroom.seats if s.student.section == section and not s.student.left)
        found.append(SectionSeats(name, file, tuple(seats)))
    return found
