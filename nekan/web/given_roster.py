"""Who a class is for, as a form gives it."""

import re
from typing import NamedTuple

from nekan.model.errors import InputError
from nekan.model.sizes import unnamed_students
from nekan.tables.formats.grids import Grid, Row, stored_text
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.rosters import Roster, read_roster, roster_in

_NAME = "붙여 넣은 명단"
_HEADING = re.compile(r"학번|이름|성명|번호|\b(id|name|email)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"[\t,;]")
_DIGIT = re.compile(r"\d")
_MOST_QUOTED = 10


class People(NamedTuple):
    """A roster as a file (name, content) or as pasted text, or else a number of unnamed sheets."""

    file: tuple[str, bytes] | None = None
    pasted: str = ""
    unnamed: int = 0

    def roster(self) -> Roster:
        if self.file:
            return read_roster(self.file[1], self.file[0])
        if self.pasted:
            return _pasted(self.pasted.split("\n"))
        return Roster(tuple(unnamed_students(self.unnamed)))


def _pasted(lines: list[str]) -> Roster:
    """People paste cells with or without their headings, or type `20301 김하늘` on each line."""
    headings = (line for line in lines if _HEADING.search(line) and not _DIGIT.search(line))
    heading = next(headings, None)
    if heading is None:
        return roster_in([_under_our_heading(lines)], _NAME)
    if _SEPARATOR.search(heading):
        return read_roster("\n".join(lines).encode(), _NAME)
    gaps = len(heading.split()) - 1
    return read_roster(csv_bytes([line.split(maxsplit=gaps) for line in lines]), _NAME)


def _under_our_heading(lines: list[str]) -> Grid:
    """The heading is line 0, so that an error gives a line's number as the teacher counts it."""
    rows, unclear = [], []
    for number, line in enumerate(map(stored_text, lines), 1):
        cells = _id_and_name(line)
        if cells is None:
            unclear.append(f"{number}번째 줄: {line[:60]}")
        elif any(cells):
            rows.append(Row(number, cells))
    if unclear:
        cause = ["어느 것이 학번이고 이름인지 알 수 없습니다.", *unclear[:_MOST_QUOTED]]
        fix = "한 줄에 한 명씩 학번과 이름만 적거나, 첫 줄에 '학년, 반, 번호, 이름'처럼 열의 이름을 적으세요."
        raise InputError("\n".join(cause), fix)
    has_ids = any(row.at(0) for row in rows)
    return Grid(_NAME, [Row(0, ["학번" if has_ids else "", "이름"]), *rows])


def _id_and_name(line: str) -> list[str] | None:
    """The id is the one word with a digit. A line with more cells or numbers is unclear."""
    cells = [cell for cell in _SEPARATOR.split(line.replace('"', "")) if cell.strip()]
    words = " ".join(cells).split()
    ids = [word for word in words if _DIGIT.search(word)]
    if len(ids) > 1 or len(cells) > len(ids) + 1:
        return None
    return ["".join(ids), " ".join(word for word in words if word not in ids)]
