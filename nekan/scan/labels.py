"""What a page's QR code says: whose page it is, and how it was laid out. It holds no secret."""

import re
from typing import NamedTuple

from nekan.model.classes import Classroom, Seat
from nekan.model.codes import content_code
from nekan.scan.layout import SheetLayout, lay_out

_VERSION = 1
_TEXT = re.compile(rf"NK{_VERSION}([A-Z0-9]{{8}})([A-Z0-9]{{9}})([A-Z0-9]{{4}})([0-9]{{3}})([01])")
_ANY_VERSION = re.compile(r"NK[0-9][A-Z0-9]{20,}")


class PageLabel(NamedTuple):
    """`page` counts from 1."""

    classroom: str
    seat: str
    layout: str
    page: int

    def text(self, place: int) -> str:
        """For the code at `CODE_PLACES[place]`. Short enough for 25 modules at level Q."""
        return f"NK{_VERSION}{self.classroom}{self.seat}{self.layout}{self.page:03}{place}"


def parse_label(text: str) -> tuple[PageLabel, int] | None:
    """The label and its place on the page."""
    if found := _TEXT.fullmatch(text):
        return PageLabel(found[1], found[2], found[3], int(found[4])), int(found[5])
    return None


def is_ours(text: str) -> bool:
    """Whether some version of nekan printed this code."""
    return bool(_ANY_VERSION.fullmatch(text))


def class_code(classroom: Classroom) -> str:
    return content_code(classroom.id, 8)


def seat_code(seat: Seat) -> str:
    """Made from the id that the seat was first given, and not from the position in the roster.

    Two classes with one spec and seed have the same class code, and would also share positions.
    """
    return content_code([seat.on_paper, seat.sheet], 9)


def layout_of(classroom: Classroom, seat: Seat) -> SheetLayout:
    return lay_out(classroom.sheet_of(seat).posed(), with_id=seat.student.unnamed)
