"""Who a class is for, as a form gives it."""

import re
from typing import NamedTuple

from nekan.classroom.seating import unnamed_students
from nekan.model.errors import InputError
from nekan.tables.rosters import Roster, read_roster
from nekan.tables.writing import csv_bytes

_NAME = "붙여 넣은 명단"
_HEADING = re.compile(r"학번|이름|성명|번호|\b(id|name|email)\b", re.IGNORECASE)
_SEPARATOR = re.compile(r"[\t,;]")
_DIGIT = re.compile(r"\d")


class People(NamedTuple):
    """A roster as a file (name, content) or as pasted text, or else a number of unnamed sheets."""

    file: tuple[str, bytes] | None = None
    pasted: str = ""
    unnamed: int = 0

    def roster(self) -> Roster:
        if self.file:
            return read_roster(self.file[1], self.file[0])
        if self.pasted:
            return read_roster(_as_table(self.pasted.splitlines()), _NAME)
        return Roster(tuple(unnamed_students(self.unnamed)))


def _as_table(lines: list[str]) -> bytes:
    """People paste cells with or without their headings, or type `20301 김하늘` on each line."""
    headings = (line for line in lines if _HEADING.search(line) and not _DIGIT.search(line))
    if heading := next(headings, None):
        if _SEPARATOR.search(heading):
            return "\n".join(lines).encode()
        gaps = len(heading.split()) - 1
        return csv_bytes([line.split(maxsplit=gaps) for line in lines])
    rows = [_id_and_name(line, number) for number, line in enumerate(lines, 1) if line.strip()]
    if any(id for id, _ in rows):
        return csv_bytes([("학번", "이름"), *rows])
    return csv_bytes([("이름",), *((name,) for _, name in rows)])


def _id_and_name(line: str, number: int) -> tuple[str, str]:
    """The id is the one word with a digit."""
    cells = [cell for cell in _SEPARATOR.split(line.replace('"', "")) if cell.strip()]
    words = " ".join(cells).split()
    ids = [word for word in words if _DIGIT.search(word)]
    if len(ids) > 1 or len(cells) > len(ids) + 1:
        fix = "한 줄에 한 명씩 학번과 이름만 적거나, 첫 줄에 '학년, 반, 번호, 이름'처럼 열의 이름을 적으세요."
        raise InputError("어느 것이 학번이고 이름인지 알 수 없습니다.", fix, _NAME, number)
    return "".join(ids), " ".join(word for word in words if word not in ids)
