"""The class that a title or a worksheet's tab names: `2학년 3반 명렬표`, `2-3`, `01분반`."""

import re
import unicodedata
from typing import NamedTuple

from nekan.model.classes import Homeroom
from nekan.tables.people.who import laid_over, lists_leavers

_LONGEST_TITLE = 300
_LABELS_FIRST = re.compile(r"(?<!\d)(?<!\d )학년\W*(\d)\W+반\W*(\d\d?)")
_LABELLED = re.compile(r"(?<!\w)(학년|반|분반) ?: ?([0-9A-Za-z]{1,3})(?!\w)")
_YEAR_AND_ROOM = re.compile(r"(?:^([1-6])-(\d\d?)(?![\w.-])|(?<![\w-])([1-6])-(\d\d?) ?반)")
_SEVERAL = re.compile(r"\d ?(?:반|학년)? ?[~,·] ?\d\d? ?반")
_YEAR = re.compile(r"(?<![\d~,·])(\d) ?학년(?!도)")
# Any word may end in 반, as 규칙 기반 does, so a 반 with a name counts only after its 학년.
_ROOM = re.compile(r"(?<![0-9A-Za-z])(\d\d?|[A-Z]) ?반|학년 ?([가-힣]{1,4})(?<!분)반(?!\w)")
_DIVISION = re.compile(r"(?<![0-9A-Za-z])([0-9A-Za-z]{1,3}) ?분반")


class Title(NamedTuple):
    """`homeroom` has no 번호. `left` heads a list of students who have gone."""

    homeroom: Homeroom = Homeroom()
    division: str = ""
    left: bool = False

    @property
    def names_a_section(self) -> bool:
        return bool(self.homeroom.room or self.division)

    def then(self, later: "Title") -> "Title":
        """What holds after a later title. `4반` below `2학년 3반` keeps the 학년."""
        homeroom = laid_over(self.homeroom, later.homeroom)
        return Title(homeroom, later.division or self.division, later.left)


def read_title(text: str) -> Title:
    """A part that the text names in two ways, as in `3반, 4반`, is left empty."""
    text = " ".join(unicodedata.normalize("NFKC", text[:_LONGEST_TITLE]).split())
    text = _LABELLED.sub(r"\2\1", _LABELS_FIRST.sub(r"\1학년 \2반", text))
    text = _YEAR_AND_ROOM.sub(r"\1\3학년 \2\4반", text)
    room = "" if _SEVERAL.search(text) else _only(_ROOM, text).lstrip("0")
    division = _only(_DIVISION, text)
    return Title(
        Homeroom(_only(_YEAR, text), room), division and f"{division}분반", lists_leavers(text)
    )


def read_tab(tab: str) -> Title:
    """A tab has room for little, so `매화반` alone is a 반 there, and `전출` a list of leavers."""
    if lists_leavers(f"{tab}생"):
        return Title(left=True)
    named = re.fullmatch(r"([가-힣]{1,4})(?<!분)반", tab)
    return Title(Homeroom(room=named[1])) if named else read_title(tab)


def _only(pattern: re.Pattern[str], text: str) -> str:
    found = {"".join(filter(None, match.groups())) for match in pattern.finditer(text)}
    return found.pop() if len(found) == 1 else ""
