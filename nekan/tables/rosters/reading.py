"""A roster's students. Only their id, name, section, email and login are kept."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.sizes import MAX_STUDENTS
from nekan.tables.formats.dates import date_parts
from nekan.tables.formats.grids import Grid, Row, read_grids
from nekan.tables.people import Block, blocks, clean_id
from nekan.tables.people.headings import role_of
from nekan.tables.people.titles import read_tab
from nekan.tables.people.who import (
    bare_name,
    homeroom_in_id,
    is_mangled,
    is_private,
    is_vacant,
    says_left,
)
from nekan.tables.rosters.headless import headless_students
from nekan.tables.rosters.tidying import tidied
from nekan.tables.wording import label, listed

MOST_CHARACTERS = 100
# With room for titles, leavers and other worksheets.
_MOST_ROWS = 3 * MAX_STUDENTS

_CANVAS_DUMMIES = {"Test Student", "테스트 학생", "테스트학생", "학생테스트"}
# A row may say 전출 in any column but these, where it could be a name.
_NAME_ROLES = ("name", "given", "family")


class Roster(NamedTuple):
    """`students` end with those who have `left`. They get no sheet, and a class that already has
    them marks them as gone.
    """

    students: tuple[Student, ...]
    notices: tuple[Notice, ...] = ()


class _Entry(NamedTuple):
    grid: Grid
    row: Row
    student: Student


def read_roster(data: bytes, name: str) -> Roster:
    """The students of every worksheet that holds a roster, in order."""
    found = read_grids(data, name)
    if (rows := sum(len(grid.rows) for grid in found)) > _MOST_ROWS:
        cause = f"명단이 {rows:,}줄이나 됩니다. 한 학급은 {MAX_STUDENTS:,}명까지입니다."
        raise InputError(cause, "이 학급의 학생만 남기세요.", name)
    grids, notices = [*map(tidied, found)], list[Notice]()
    headed = [blocks(grid) for grid in grids]
    entries = _headed(grids, headed, notices) if any(headed) else [*_headless(grids, name, notices)]
    used = dict.fromkeys(entry.grid.name for entry in entries)
    notices += [
        Notice("roster_sheet_skipped", f"{grid.name}: 명단이 아니어서 읽지 않았습니다.")
        for grid in grids
        if used and grid.name not in used
    ]
    if len(used) > 1:
        text = f"{name}: 시트 {len(used)}개의 명단을 합쳤습니다."
        notices.append(Notice("roster_sheets_joined", text))
    students = _distinct([entry for entry in entries if not entry.student.left])
    if not students:
        raise InputError("명단에 학생이 없습니다.", "머리글 아래에 학번과 이름을 적으세요.", name)
    gone = {e.student.id: e.student for e in entries if e.student.id not in students}
    if gone:
        names = [*map(label, gone.values())]
        text = (
            f"{name}: 전출, 자퇴, 휴학 등으로 적힌 학생 {len(names)}명은 뺐습니다: {listed(names)}"
        )
        notices.append(Notice("roster_left", text, students=[*gone]))
    present = _with_homerooms([*students.values()])
    return Roster((*present, *gone.values()), tuple(dict.fromkeys(notices)))


def pasted_roster(text: str) -> Roster:
    """Lines are numbered as they were pasted, so an error names the one that the teacher sees."""
    return read_roster(text.encode("utf-8-sig", "replace"), "붙여 넣은 명단")


def _headed(grids: list[Grid], found: list[list[Block]], notices: list[Notice]) -> list[_Entry]:
    """A cover sheet or a list of groups may have a 번호 or 이름 of its own. So a table that gives its
    ids in another way than the fullest one counts only if it is plainly another part of the class.
    """
    every = [block for own in found for block in own]
    role = max(every, key=lambda block: len(block.people.columns)).people.id_role
    entries = [
        entry
        for block in every
        if block.people.id_role == role
        for entry in _block_entries(block, notices)
    ]
    for grid, own in zip(grids, found, strict=True):
        for block in (block for block in own if block.people.id_role != role):
            said: list[Notice] = []
            if _are_others(more := [*_block_entries(block, said)], entries):
                entries += more
                notices += said
            elif any(entry.grid.name == grid.name for entry in entries):
                text = f"{grid.place(block.header)}의 표: 명단이 아니어서 읽지 않았습니다."
                notices.append(Notice("roster_sheet_skipped", text))
        if not own and read_tab(grid.tab).names_a_section:
            more = [*_headless([grid], grid.name, notices)]
            entries += more if _are_others(more, entries) else ()
    order = {grid.name: at for at, grid in enumerate(grids)}
    return sorted(entries, key=lambda entry: order[entry.grid.name])


def _are_others(more: list[_Entry], entries: list[_Entry]) -> bool:
    """Whether these have a section or a long id, and mostly names that the class lacks so far."""
    names = {entry.student.name for entry in entries}
    students = [entry.student for entry in more if entry.student.id != entry.student.name]
    new = [one for one in students if one.name not in names and (one.section or len(one.id) > 3)]
    return 2 * len(new) > len(more)


def _block_entries(block: Block, notices: list[Notice]) -> Iterator[_Entry]:
    grid, people, rows = block.grid, block.people, [*block.rows()]
    read = [(row, people.enrolled(row)) for row in rows]
    has_ids = any(student.id for _, student in read)
    by_name = not has_ids and people.id_role in (None, "who")
    if by_name or people.id_role == "counter":
        text = f"{grid.name}: 학번 열이 없어 {'이름' if by_name else '순번'}을 학번 대신 씁니다."
        notices.append(Notice("roster_no_ids", text))
    # In a list with names, a 번호 that has none beside it is a spare line of the form.
    has_spares = people.id_role in ("number", "counter", "who") and any(s.name for _, s in read)
    names = {people.columns.get(role) for role in _NAME_ROLES}
    for row, student in read:
        id = student.name if by_name else student.id or student.login or student.email
        if not id and not people.by_homeroom:
            id = clean_id(row.at(people.columns.get("plain_id")))
        if student.name in _CANVAS_DUMMIES and "plain_id" in people.columns:
            text = f"{grid.place(row)}: Canvas의 테스트 학생은 뺐습니다."
            notices.append(Notice("roster_test_student", text))
        elif is_vacant(student.name):
            text = f"{grid.place(row)}: 이름이 ‘{student.name[:20]}’이어서 명단에서 뺐습니다."
            notices.append(Notice("roster_row_skipped", text))
        elif role_of(id) and role_of(student.name):
            cause = "열의 순서가 다른 표가 아래에 이어집니다."
            raise InputError(cause, "열의 순서를 맞추거나 시트를 나누세요.", grid.name, row.line)
        elif not id or (not student.name and _is_remark(id, row)):
            if (skipped := id or student.name) and not role_of(skipped):
                notices.append(_skipped(grid, row, skipped))
        elif student.name or not has_spares:
            if not (by_name or student.id):
                text = f"{grid.place(row)}: 학번이 비어 있어 대신 쓴 값은 {id}입니다."
                notices.append(Notice("roster_id_replaced", text))
            cells = (c for at, c in enumerate(row.cells) if at not in names or bare_name(c) != c)
            left = student.left or any(map(says_left, cells))
            yield _Entry(grid, row, replace(student, id=id, left=left))


def _headless(grids: list[Grid], name: str, notices: list[Notice]) -> Iterator[_Entry]:
    entries, errors = list[_Entry](), list[InputError]()
    for grid in grids:
        try:
            entries += [_Entry(grid, *one) for one in headless_students(grid)]
        except InputError as error:
            errors.append(error)
    # A worksheet with no student at all is a cover. One with some must be read whole.
    for fault in errors:
        if not entries or not fault.line:
            raise fault
    by_name = not any(entry.student.id for entry in entries)
    if entries:
        first = next(e.student for e in entries if by_name or e.student.id)
        how = (
            "이름을 학번 대신 씁니다" if by_name else f"첫 학생을 ‘{label(first)}’(으)로 읽었습니다"
        )
        notices.append(Notice("roster_no_header", f"{name}: 머리글이 없어, {how}."))
    for grid, row, student in entries:
        if by_name or student.id:
            yield _Entry(grid, row, replace(student, id=student.id or student.name))
        else:
            notices.append(_skipped(grid, row, student.name))


def _skipped(grid: Grid, row: Row, name: str) -> Notice:
    """The rest of the row is not quoted, since it may hold a birth date or an address."""
    text = f"{grid.place(row)}: 학번이 없어 명단에서 뺐습니다 ({name[:60]})."
    return Notice("roster_row_skipped", text)


def _is_remark(id: str, row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and bool(re.search(r"[\s:]|^\W+$", id))


def _distinct(entries: list[_Entry]) -> dict[str, Student]:
    seen: dict[str, _Entry] = {}
    listed_in: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        listed_in[entry.grid.name].add(entry.student.id)
    for entry in entries:
        grid, row, student = entry
        check_student(student, grid.name, row.line)
        first = seen.setdefault(student.id, entry)
        # Another worksheet may list the same people again, for attendance or scores.
        is_again = first.grid.name != grid.name and first.student.name == student.name
        if is_again and student.id == student.name:
            # Without ids, one name in two otherwise different lists is two students.
            earlier, later = listed_in[first.grid.name], listed_in[grid.name]
            is_again = 2 * len(earlier & later) > min(len(earlier), len(later))
        if first is not entry and not is_again:
            what = "이름" if student.id == student.name else "학번"
            raise InputError(
                f"{what}이 겹칩니다: {student.id} ({first.grid.place(first.row)}에도 있습니다).",
                "학생마다 학번이 달라야 합니다. 반마다 번호가 겹치면 반 열을 넣거나, 제목이나 시트 이름에 '3반'처럼 적으세요.",
                grid.name,
                row.line,
            )
    return {id: entry.student for id, entry in seen.items()}


def check_student(student: Student, file: str = "", line: int = 0) -> None:
    """Refuse an id or a name that cannot be what was meant."""
    id = student.id
    if is_mangled(id) or (not id.isdecimal() and date_parts(id)):
        cause = f"엑셀이 학번을 다른 값으로 바꾼 것 같습니다: {id}"
        fix = "학번 열의 표시 형식을 '텍스트'로 바꾸고 학번을 다시 입력하세요."
    elif is_private(id) or is_private(student.name):
        cause, fix = (
            "주민등록번호는 학번이나 이름으로 쓸 수 없습니다.",
            "머리글과 열이 맞는지 확인하세요.",
        )
    elif max(len(id), len(student.name)) > MOST_CHARACTERS:
        cause = f"학번과 이름은 {MOST_CHARACTERS}자까지 쓸 수 있습니다."
        fix = "머리글과 열이 맞는지 확인하세요."
    else:
        return
    raise InputError(cause, fix, file, line)


def _with_homerooms(students: list[Student]) -> tuple[Student, ...]:
    """If every id is a school's, such as `20315`, the ids give the 학년, 반 and 번호."""
    homerooms = [homeroom_in_id(student.id) for student in students]
    if not all(homerooms):
        return tuple(students)
    return tuple(
        replace(student, group=homeroom.group) if homeroom else student
        for student, homeroom in zip(students, homerooms, strict=True)
    )
