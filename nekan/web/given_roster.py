"""Who a class is for, as a form gives it."""

from typing import NamedTuple

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.sizes import unnamed_students
from nekan.tables.rosters import Roster, pasted_roster, read_roster


class ReadRoster(Frozen, frozen=True):
    """A roster as it was read, for the teacher to look over. `new_ids` are new to their course."""

    students: tuple[Student, ...]
    notices: tuple[str, ...] = ()
    new_ids: tuple[str, ...] = ()


class People(NamedTuple):
    """A roster as a file (name, content), as pasted text or already read, or a number of sheets."""

    file: tuple[str, bytes] | None = None
    pasted: str = ""
    unnamed: int = 0
    read: tuple[Student, ...] = ()

    def roster(self) -> Roster:
        if self.read:
            return Roster(self.read)
        if self.file:
            return read_roster(self.file[1], self.file[0])
        if self.pasted:
            return pasted_roster(self.pasted)
        return Roster(tuple(unnamed_students(self.unnamed)))
