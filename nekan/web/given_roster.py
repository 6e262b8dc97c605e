"""Who a class is for, as a form gives it."""

from typing import NamedTuple

from nekan.model.sizes import unnamed_students
from nekan.tables.rosters import Roster, pasted_roster, read_roster


class People(NamedTuple):
    """A roster as a file (name, content) or as pasted text, or else a number of unnamed sheets."""

    file: tuple[str, bytes] | None = None
    pasted: str = ""
    unnamed: int = 0

    def roster(self) -> Roster:
        if self.file:
            return read_roster(self.file[1], self.file[0])
        if self.pasted:
            return pasted_roster(self.pasted)
        return Roster(tuple(unnamed_students(self.unnamed)))
