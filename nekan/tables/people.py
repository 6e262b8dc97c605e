"""Which columns say who a row is about. Rosters, response tables and LMS reports share this."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nekan.model.classes import Student
from nekan.tables.formats.grids import Grid, Row

HEADER_DEPTH = 50

_SPELLINGS = {
    "id": "학번 학생번호 수험번호 응시번호 학적번호 학번사번 학생id 학생학번 id번호 "
    "studentid studentno studentnumber idnumber sisuserid sisid",
    "plain_id": "id 고유번호",
    "student": "student 학생",
    "login": "아이디 사용자이름 사용자명 사용자id 사용자아이디 로그인 로그인id "
    "username login loginid userid sisloginid sis로그인id",
    "email": "이메일 이메일주소 메일 메일주소 전자우편 전자메일 email emailaddress mail",
    "name": "이름 성명 성함 학생명 학생이름 학생성명 전체이름 한글성명 name fullname studentname",
    "family": "성 lastname surname familyname",
    "given": "firstname givenname",
    "year": "학년 grade year",
    "room": "반 학급 class",
    "number": "번호 출석번호 번 number",
    "counter": "no 순번 연번 순 일련번호",
}
_ROLES = {word: role for role, words in _SPELLINGS.items() for word in words.split()}
# Where these appear, `ID` is Microsoft Forms' row counter.
_FORMS = {"starttime", "시작시간", "completiontime", "완료시간"}
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]")
_REQUEST = re.compile(r"(?:본인의?|자신의)?(학번|이름|성명)[을은].*(?:요|오|까)")
_WHOLE = re.compile(r"(\d+|\d{1,3}(?:[, ]\d{3})+)(?:[.,]0+)?", re.ASCII)
_COUNTED = re.compile(r"(\d{1,2})(?:\.0+)?\s*(?:학년|반|번)?")
_SUMMARY = re.compile(
    r"(?:총|합계|총계|소계|계|총원|인원|총인원|평균|total|sum|average|mean)(?:\d+명?)?"
    r"|\d+명|pointspossible|배점|만점|(?:출력|작성|인쇄)(?:일|자).*|담당(?:교수|교사).*"
)


def plain_heading(text: str) -> str:
    """A heading without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:200]).casefold()))


def _role(heading: str) -> str | None:
    if heading.endswith(("[점수]", "[의견]")):
        return None
    word = plain_heading(heading)
    request = _REQUEST.fullmatch(word)
    bare = request[1] if request else plain_heading(_ASIDE.sub("", heading[:200]))
    return _ROLES.get(word) or _ROLES.get(bare)


def clean_id(text: str) -> str:
    """An id without what spreadsheets add: `'0299`, `="0299"`, `2099.0`, `20,990,001`."""
    text = unicodedata.normalize("NFKC", text).removeprefix("'").strip()
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    whole = _WHOLE.fullmatch(text)
    return re.sub("[, ]", "", whole[1]) if whole else text


class People(NamedTuple):
    """The column of each role that a header has."""

    columns: dict[str, int]

    @property
    def by_homeroom(self) -> bool:
        return "id" not in self.columns and {"room", "number"} <= self.columns.keys()

    @property
    def id_role(self) -> str | None:
        """The column that serves as the id. 번호 comes late, since it often only counts the rows."""
        order = ("id", "plain_id", "student", "login", "number", "email", "counter")
        return next((role for role in order if role in self.columns), None)

    def student(self, row: Row) -> Student:
        """The id is empty where the row gives none."""
        cell = {role: row.at(column) for role, column in self.columns.items()}
        login, email = clean_id(cell.get("login", "")), cell.get("email", "")
        id, group = clean_id(cell.get(self.id_role or "", "")), ""
        if self.by_homeroom:
            id, group = _homeroom(cell.get("year"), cell["room"], cell["number"])
        return Student(id, _name(cell), email, login, group)

    def rows(self, grid: Grid, start: int, *, fill: bool = True) -> Iterator[Row]:
        """The rows under the header at `start`, without repeated headers and totals.

        With `fill`, a 학년 or 반 that is written once, as in merged cells, holds for the rows below.
        """
        header = grid.rows[start]
        merged = [self.columns[role] for role in ("year", "room") if role in self.columns]
        above = header
        for row in grid.rows[start + 1 :]:
            if all(row.at(column) == header.at(column) for column in self.columns.values()):
                continue
            if self._is_summary(row):
                continue
            if fill and self.by_homeroom and above is not header and row.at(self.columns["number"]):
                cells = row.cells + [""] * (max(merged) + 1 - len(row.cells))
                for column in merged:
                    cells[column] = cells[column] or above.at(column)
                row = row._replace(cells=cells)
            above = row
            yield row

    def _is_summary(self, row: Row) -> bool:
        """Whether the row starts with a label such as 합계 or ※, which is no name or answer."""
        column, first = next((index, cell) for index, cell in enumerate(row.cells) if cell)
        id = row.at(self.columns.get("number" if self.by_homeroom else self.id_role or ""))
        if column > max(self.columns.values(), default=0):
            return False
        if id and id != first and (len(id) > 4 or column == self.columns.get("name")):
            return False
        return first.startswith(("※", "* ", "# ")) or bool(_SUMMARY.fullmatch(plain_heading(first)))


def _homeroom(year: str | None, room: str, number: str) -> tuple[str, str]:
    """2학년 3반 15번 is `20315`, as schools write it. A 반 may have a name in place of a number."""
    y, r, n = (
        int(match[1]) if (match := _COUNTED.fullmatch(text)) else None
        for text in (year or "", room, number)
    )
    if n is None or not room or (year is not None and y is None):
        return "", ""
    label = room.removesuffix("반").strip() if r is None else str(r)
    if y is None:
        return f"{label}{n:02}", f"{label}반 {n}번"
    return f"{y}{label if r is None else label.zfill(2)}{n:02}", f"{y}학년 {label}반 {n}번"


def _name(cell: dict[str, str]) -> str:
    """Korean Moodle heads the given name 이름, beside 성."""
    family, given = cell.get("family", ""), cell.get("given") or cell.get("name", "")
    if not family and "," in given:
        family, _, given = (piece.strip() for piece in given.partition(","))
    if re.fullmatch("[가-힣]+", family + given):
        return family + given
    return " ".join(f"{given} {family}".split())


def people_columns(headings: Sequence[str]) -> People | None:
    """Nothing, unless these headings can say who a row is about."""
    columns: dict[str, int] = {}
    for index, heading in enumerate(headings):
        if role := _role(heading):
            columns.setdefault(role, index)
    if "plain_id" in columns and _FORMS & set(map(plain_heading, headings)):
        del columns["plain_id"]
    if "student" in columns and columns.keys() & {"id", "plain_id"}:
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
