"""Where the answers lie on a worksheet, as one printing laid it out.

A class keeps the layout of every printing, so that paper stays readable when a later one differs.
"""

import re
from typing import Literal, NamedTuple

from nekan.model.blocks import Frozen

CODE_LENGTH = 11
_PAGE_CODE = re.compile(rf"NW([A-Z0-9]{{{CODE_LENGTH}}})([0-9]{{3,}})")

AreaKind = Literal["box", "bubbles", "room", "name", "private"]
"""A box for a short answer, a row of bubbles, room for sentences or a drawing, the name line, or
a print of the student's link or passcode, which no picture of the page may keep.
"""

Script = Literal["ratio", "count", "number", "option", "cell", "words"]
"""What is to be written in a box, which is all that the reader knows of the question."""


class Area(Frozen, frozen=True):
    """A place on a worksheet, in millimetres from the top left of its page.

    `number` is the part's. `options` are what its bubbles answer, from left to right.
    """

    kind: AreaKind
    x: float
    y: float
    width: float
    height: float
    number: str = ""
    script: Script = "words"
    options: tuple[str, ...] = ()


class PageLayout(Frozen, frozen=True):
    width: float
    height: float
    areas: tuple[Area, ...] = ()


class Layout(Frozen, frozen=True):
    """One student's worksheet. `code` is a hash of the rest, and is printed on each page.

    `student` is their seat's `on_paper`. `unplaced` holds the numbers of the parts that the template gave no area.
    `classroom` is the id of the class that printed it, if one did. Without it, form A of two
    classes, or of one that was drawn again, could have the same code over different numbers.
    """

    code: str
    student: str
    sheet: str
    pages: tuple[PageLayout, ...]
    unplaced: tuple[str, ...] = ()
    classroom: str = ""

    @property
    def answer_pages(self) -> dict[int, list[str]]:
        """The numbers of the parts on each page that has any. Pages count from 1."""
        numbers = ([area.number for area in page.areas if area.number] for page in self.pages)
        return {page: own for page, own in enumerate(numbers, 1) if own}


class PageCode(NamedTuple):
    """What a QR code at the foot of a page says. It holds no secret.

    `page` counts from 1. `corner` is 0 for the left code, and 1 for the right.
    """

    layout: str
    page: int
    corner: int

    def text(self) -> str:
        """Sixteen characters, which the smallest QR code holds at level Q."""
        return f"NW{self.layout}{2 * self.page + self.corner:03}"


def parse_page_code(text: str) -> PageCode | None:
    found = _PAGE_CODE.fullmatch(text)
    return PageCode(found[1], *divmod(int(found[2]), 2)) if found else None
