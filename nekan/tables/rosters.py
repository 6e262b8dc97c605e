"""Rosters: school lists, and an LMS's participant list or gradebook export."""

import re
from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.tables.formats.dates import date_parts
from nekan.tables.formats.grids import Grid, Row, read_grids
from nekan.tables.people import People, clean_id, headers

MOST_CHARACTERS = 100

_ROUNDED_ID = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+|#[A-Z/0]+[!?]?|#+")
_ID = re.compile(r"[A-Za-z]{0,10}-?[0-9][0-9A-Za-z-]*")
_NAME = re.compile(r"[^\W\d_][^\d@]*")
_CANVAS_DUMMIES = {"Test Student", "테스트 학생", "테스트학생", "학생테스트"}


class Roster(NamedTuple):
    students: tuple[Student, ...]
    notices: tuple[Notice, ...] = ()


def read_roster(data: bytes, name: str) -> Roster:
    """The students of every worksheet that holds a roster, in order."""
    return roster_in(read_grids(data, name), name)


def roster_in(grids: list[Grid], name: str) -> Roster:
    notices: list[Notice] = []
    seen: dict[str, tuple[Student, Grid, Row]] = {}
    for grid, start, people in _rosters(grids, name, notices):
        for row, student in _students(grid, start, people, notices):
            first, first_grid, first_row = seen.setdefault(student.id, (student, grid, row))
            # Another worksheet may list the same people again, for attendance or scores.
            if first_row is not row and (first_grid is grid or first.name != student.name):
                raise InputError(
                    f"학번이 겹칩니다: {student.id} ({first_grid.place(first_row)}에도 있습니다).",
                    "학생마다 학번이 달라야 합니다. 반마다 번호가 겹치면 학년, 반 열을 함께 넣으세요.",
                    grid.name,
                    row.line,
                )
    if not seen:
        raise InputError("명단에 학생이 없습니다.", "머리글 아래에 학번과 이름을 적으세요.", name)
    return Roster(tuple(student for student, _, _ in seen.values()), tuple(notices))


def _rosters(grids: list[Grid], name: str, notices: list[Notice]) -> list[tuple[Grid, int, People]]:
    found = [(grid, *candidates[0]) for grid in grids if (candidates := headers(grid))]
    if not found and len(grids) == 1 and (headed := _with_header(grids[0])):
        order = ", ".join(filter(None, headed.rows[0].cells))
        text = f"{name}: 머리글이 없어, 두 열을 {order} 순서로 읽었습니다."
        notices.append(Notice("roster_no_header", text))
        found = [(headed, *headers(headed)[0])]
    if not found:
        raise InputError(
            f"학번이나 이름 열을 찾지 못했습니다. 첫 줄: {', '.join(grids[0].rows[0].cells)[:80]}",
            "표의 첫 줄에 '학번', '이름' 또는 '학년', '반', '번호', '이름'을 머리글로 적으세요.",
            name,
        )
    # A cover sheet or a list of groups may have a 번호 or 이름 of its own.
    _, _, fullest = max(found, key=lambda entry: len(entry[2].columns))
    found = [entry for entry in found if entry[2].id_role == fullest.id_role]
    used = {grid.name for grid, _, _ in found}
    notices += [
        Notice("roster_sheet_skipped", f"{grid.name}: 명단이 아니어서 읽지 않았습니다.")
        for grid in grids
        if grid.name not in used
    ]
    if len(found) > 1:
        text = f"{name}: 시트 {len(found)}개의 명단을 합쳤습니다."
        notices.append(Notice("roster_sheets_joined", text))
    return found


def _with_header(grid: Grid) -> Grid | None:
    """The table under a header of ours, if every row is plainly an id and a name."""
    filled = sorted({column for row in grid.rows for column, cell in enumerate(row.cells) if cell})
    for id, name in permutations(filled) if len(filled) == 2 else ():
        if all(
            _ID.fullmatch(clean_id(r.at(id))) and _NAME.fullmatch(r.at(name)) for r in grid.rows
        ):
            header = [
                {id: "학번", name: "이름"}.get(column, "") for column in range(filled[-1] + 1)
            ]
            return grid._replace(rows=[Row(0, header), *grid.rows])
    return None


def _students(
    grid: Grid, start: int, people: People, notices: list[Notice]
) -> Iterator[tuple[Row, Student]]:
    if people.id_role in (None, "counter"):
        stand_in = "순번" if people.id_role else "이름"
        text = f"{grid.name}: 학번 열이 없어 {stand_in}을 학번 대신 씁니다."
        notices.append(Notice("roster_no_ids", text))
    for row in people.rows(grid, start):
        student = people.student(row)
        id = student.id or student.login or student.email
        if not people.id_role:
            id = student.name
        elif not id and not people.by_homeroom:
            id = clean_id(row.at(people.columns.get("plain_id")))
        if student.name in _CANVAS_DUMMIES and "plain_id" in people.columns:
            text = f"{grid.place(row)}: Canvas의 테스트 학생은 뺐습니다."
            notices.append(Notice("roster_test_student", text))
        elif not id or (not student.name and _is_remark(id, row)):
            if id or student.name:
                cells = " ".join(filter(None, row.cells))[:60]
                text = f"{grid.place(row)}: 학번이 없어 명단에서 뺐습니다 ({cells})."
                notices.append(Notice("roster_row_skipped", text))
        elif student.name or people.id_role not in ("number", "counter") or not _has_names(people):
            _check(id, student.name, grid, row)
            if people.id_role and not student.id:
                text = f"{grid.place(row)}: 학번이 비어 있어 대신 쓴 값은 {id}입니다."
                notices.append(Notice("roster_id_replaced", text))
            yield row, replace(student, id=id)


def _has_names(people: People) -> bool:
    """In a list with names, a 번호 that has none beside it is a spare line of the form."""
    return bool(people.columns.keys() & {"name", "given"})


def _is_remark(id: str, row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and bool(re.search(r"[\s:]|^\W+$|^이상$", id))


def _check(id: str, name: str, grid: Grid, row: Row) -> None:
    if _ROUNDED_ID.fullmatch(id) or (not id.isdecimal() and date_parts(id)):
        raise InputError(
            f"엑셀이 학번을 다른 값으로 바꾼 것 같습니다: {id}",
            "학번 열의 표시 형식을 '텍스트'로 바꾸고 학번을 다시 입력하세요.",
            grid.name,
            row.line,
        )
    if max(len(id), len(name)) > MOST_CHARACTERS:
        raise InputError(
            f"학번과 이름은 {MOST_CHARACTERS}자까지 쓸 수 있습니다.",
            "머리글과 열이 맞는지 확인하세요.",
            grid.name,
            row.line,
        )
