"""Which columns say who a row is about, and the student that they give."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.classes import Homeroom, Student
from nekan.tables.formats.dates import date_parts, likely_fraction
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people.headings import HEADER_DEPTH, is_summary, plain_heading, role_of
from nekan.tables.people.titles import Title, read_title
from nekan.tables.people.who import Who, bare_name, is_name, laid_over, read_who

# Where these appear, `ID` is Microsoft Forms' row counter.
_FORMS = {"starttime", "시작시간", "completiontime", "완료시간"}
_WHOLE = re.compile(r"(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]0+)?", re.ASCII)
_COUNTED = re.compile(r"(\d{1,2})(?:\.0*)?\s*(?:학년|반|번)?")
# A cell under 학번 or 이름 may hold both, but `매화05`, `S001` and `학생1` are one thing each.
_NUMBER_AND_NAME = re.compile(r"\d.*(?:[가-힣]| [A-Z][a-z])|[가-힣a-z][ (\[_/-]+\d|[가-힣]\d{4}")
_SAMPLED_ROWS = 30
_NOBODY = Who()


def clean_id(text: str) -> str:
    """An id without what spreadsheets add: `'0299`, `="0299"`, `2099.0`, `20,990,001`."""
    text = unicodedata.normalize("NFKC", text).removeprefix("'").strip()
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    whole = _WHOLE.fullmatch(text)
    return re.sub("[, ]", "", whole[1]) if whole else text


class People(NamedTuple):
    """The column of each role that a header has, and the `titles` that hold from each line on."""

    columns: dict[str, int]
    titles: Sequence[tuple[int, Title]] = ()

    @property
    def by_homeroom(self) -> bool:
        return "id" not in self.columns and {"room", "number"} <= self.columns.keys()

    @property
    def id_role(self) -> str | None:
        """The column that serves as the id. 번호 comes late, since it often only counts the rows."""
        order = ("id", "who", "plain_id", "student", "login", "number", "email", "counter")
        return next((role for role in order if role in self.columns), None)

    @property
    def id_column(self) -> int | None:
        return self.columns.get("number" if self.by_homeroom else self.id_role or "")

    def student(self, row: Row) -> Student:
        """Who a row of answers or scores is about. The id is empty where the row gives none."""
        student = self.enrolled(row)
        is_by_homeroom = student.homeroom and student.homeroom.id == student.id
        group = student.group if is_by_homeroom and "id" not in self.columns else ""
        return replace(student, group=group, division="", left=False)

    def enrolled(self, row: Row) -> Student:
        """The same student, with all that the row and its titles say about their section."""
        cell = {role: row.at(column) for role, column in self.columns.items()}
        role = "number" if self.by_homeroom else self.id_role or ""
        id, name, title = clean_id(cell.get(role, "")), _name(cell), self._title(row)
        told = _told(cell, role)
        if told != _NOBODY:
            id, name = told.id, (name if name and not holds_both(name) else told.name)
        elif role == "who" and "name" in cell:
            id = ""
        written = _homeroom(cell, role)
        homeroom = laid_over(laid_over(title.homeroom, written), told.homeroom)
        division = _division(cell.get("division", "")) or told.division or title.division
        if told.homeroom.number and not id:
            id = school_id(homeroom, division)
        elif role in ("number", "counter") and written.number:
            # Under headings for 학년 and 반, a row that lacks them is not known by its 번호 alone.
            lacking = ("room" in cell and not homeroom.room) or (
                "year" in cell and not homeroom.year
            )
            if self.by_homeroom and lacking:
                id, homeroom = "", Homeroom()
            elif homeroom.room or division:
                id = school_id(homeroom, division)
        login, email = clean_id(cell.get("login", "")), cell.get("email", "") or told.email
        return Student(id, name, email, login, homeroom.group, left=title.left, division=division)

    def _title(self, row: Row) -> Title:
        index = bisect_right(self.titles, row.line, key=lambda entry: entry[0])
        return self.titles[index - 1][1] if index else Title()

    def rows(self, grid: Grid, start: int, *, fill: bool = True) -> Iterator[Row]:
        """The rows under the header at `start`, without titles, repeated headers and totals.

        With `fill`, a 학년 or 반 that is written once, as in merged cells, holds for the rows below.
        """
        header = grid.rows[start]
        merged = [self.columns[role] for role in ("year", "room") if role in self.columns]
        fills = fill and merged and (self.by_homeroom or self.id_role == "who")
        titled = {line for line, _ in self.titles}
        above = header
        for row in grid.rows[start + 1 :]:
            if all(row.at(column) == header.at(column) for column in self.columns.values()):
                continue
            if row.line in titled or self._is_summary(row):
                continue
            if fills and above is not header and row.at(self.id_column):
                cells = row.cells + [""] * (max(merged) + 1 - len(row.cells))
                for column in merged:
                    cells[column] = cells[column] or above.at(column)
                row = row._replace(cells=cells)
            above = row
            yield row

    def _is_summary(self, row: Row) -> bool:
        """Whether the row starts with a label such as 합계 or ※, which is no name or answer."""
        column, first = next((index, cell) for index, cell in enumerate(row.cells) if cell)
        id = row.at(self.id_column)
        if column > max(self.columns.values(), default=0):
            return False
        if id and id != first and (len(id) > 4 or column == self.columns.get("name")):
            return False
        return is_summary(first)

    def fitted(self, rows: Sequence[Row], header: Row) -> "People":
        """Where the cells belie their heading, the cells decide.

        NEIS's 정오표 heads the names 번호, and its 반/번호 spans two columns, in either order.
        """
        if "who" not in self.columns:
            return self
        columns, sample = dict(self.columns), rows[:_SAMPLED_ROWS]
        numbers = [row.at(columns.get("number")) for row in sample]
        if "name" not in columns and 2 * sum(map(is_name, numbers)) > len(sample):
            columns["name"] = columns.pop("number")
        spanned = [at for at in (columns["who"] + 1,) if not header.at(at)]
        columns["who"] = max(
            [columns["who"], *spanned],
            key=lambda at: sum(bool(_whole_cell(row.at(at)).homeroom.room) for row in sample),
        )
        return self._replace(columns=columns)


def school_id(homeroom: Homeroom, division: str) -> str:
    """Where each 분반 is numbered from 1, it stands in for the 반: `1분반-07`."""
    if division and not homeroom.room:
        return f"{division}-{homeroom.number.zfill(2)}"
    return homeroom.id


def holds_both(text: str) -> bool:
    who = read_who(text) if _NUMBER_AND_NAME.search(text[:200]) else None
    return bool(who and who.is_numbered and (who.homeroom.room or is_name(who.name)))


def _whole_cell(text: str) -> Who:
    """Excel turns a retyped `3/1` into the first of March."""
    date = date_parts(text)
    return read_who(likely_fraction(date) if date else clean_id(text)) or _NOBODY


def _told(cell: dict[str, str], role: str) -> Who:
    """What one cell says about the whole person, under whichever heading it stands."""
    text = cell.get(role, "")
    if role == "who":
        return _whole_cell(text)
    text = text or cell.get("name", "")
    told = _whole_cell(text) if holds_both(text) else _NOBODY
    if "who" in cell and not told.is_numbered:
        return _whole_cell(cell["who"])._replace(id=clean_id(cell.get(role, "")))
    return told


def _homeroom(cell: dict[str, str], role: str) -> Homeroom:
    """A 반 may have a name in place of a number, or come with its 학년, as `2-3`."""
    year, room, number = (
        str(int(match[1])) if (match := _COUNTED.fullmatch(cell.get(key, ""))) else ""
        for key in ("year", "room", "counter" if role == "counter" else "number")
    )
    if (text := cell.get("room", "")) and not room:
        named = Homeroom(room=text.removesuffix("반").strip())
        said = read_title(f"{date.month}-{date.day}" if (date := date_parts(text)) else text)
        return laid_over(Homeroom(year, "", number), said.homeroom if said.homeroom.room else named)
    return Homeroom(year, room, number)


def _division(text: str) -> str:
    return f"{text}분반" if re.fullmatch(r"[0-9A-Za-z]{1,3}", text) else text[:100]


def _name(cell: dict[str, str]) -> str:
    """Korean Moodle heads the given name 이름, beside 성."""
    family, given = cell.get("family", ""), bare_name(cell.get("given") or cell.get("name", ""))
    if not family and "," in given:
        family, _, given = (piece.strip() for piece in given.partition(","))
    if re.fullmatch("[가-힣]+", family + given):
        return family + given
    return " ".join(f"{given} {family}".split())


def people_columns(headings: Sequence[str]) -> People | None:
    """Nothing, unless these headings can say who a row is about."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(headings):
        if heading and (role := role_of(heading)):
            columns.setdefault(role, index)
    if "plain_id" in columns and _FORMS & set(map(plain_heading, headings)):
        del columns["plain_id"]
    if "student" in columns and columns.keys() & {"id", "plain_id", "who", "room"}:
        columns.setdefault("name", columns.pop("student"))
    people = People(columns)
    return people if people.id_role or columns.keys() & {"name", "given"} else None


def headers(grid: Grid) -> list[tuple[int, People]]:
    """Rows that could be the header, likeliest first: a title block may hold a lone `성명`."""
    found = [
        (index, people)
        for index, row in enumerate(grid.rows[:HEADER_DEPTH])
        if (people := people_columns(row.cells))
    ]
    return sorted(found, key=lambda header: -len(header[1].columns))
