"""A list without a header: pasted rows, plain names, or the labels of a 사진명렬표."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import clean_id
from nekan.tables.people.columns import school_id
from nekan.tables.people.headings import is_summary
from nekan.tables.people.titles import Title, read_tab, read_title
from nekan.tables.people.who import (
    Who,
    is_mangled,
    is_name,
    laid_over,
    people_in,
    possible_names,
    says_left,
)

_MOST_QUOTED = 10
# After one syllable, as in 김학기, such a word is a given name.
_TITLE = re.compile(r"(?<!(?<![가-힣])[가-힣])(?:명단|명렬|명부|출석부|수강생|학년도|학기)")
_LABEL = re.compile(r"(?!학번|학년|번호|이름|성명)[가-힣 ]+:")
_USUAL_NAME = re.compile(r"[가-힣]{3}[A-Z\d]*|.+ .+")
_PAGE_NUMBER = re.compile(r"[\d\s/()-]*(?:쪽|페이지)|- ?\d+ ?-|\d+ ?/ \d+")


def headless_students(grid: Grid) -> list[tuple[Row, Student]]:
    """Each student, with an empty id where the row gives none. A row in doubt is an error."""
    title, found, unclear = read_tab(grid.tab), list[tuple[Row, Student]](), list[Row]()
    for row in grid.rows:
        cells = [clean_id(cell) for cell in row.cells]
        text = " ".join(filter(None, cells))
        people = None if any(map(is_mangled, cells)) else people_in(cells)
        if (
            is_summary(text)
            or is_summary(next(filter(None, cells), ""))
            or _PAGE_NUMBER.match(text)
        ):
            continue
        if _is_title(text, people):
            title = title.then(read_title(text))
        elif people is None or not _is_clear(people, cells):
            unclear.append(row)
        else:
            found += [(row, student) for student in _students(people, title, cells)]
    if any(student.id and student.name for _, student in found):
        # Above a list with ids, a lone cell of words is its title.
        top = next(row.line for row, student in found if student.id)
        unclear = [row for row in unclear if row.line > top or sum(map(bool, row.cells)) > 1]
    if unclear:
        raise _unclear(grid, unclear, bool(found))
    return _with_likeliest_names(found)


def _with_likeliest_names(found: list[tuple[Row, Student]]) -> list[tuple[Row, Student]]:
    """A department or a group may stand before the name. Names differ, and most have three syllables."""
    if len({row.line for row, _ in found}) < len(found):
        return found
    places = [*zip(*(possible_names(row.cells) for row, _ in found), strict=False)]
    at = next((at for at, names in enumerate(places) if _are_mostly_names(names)), 0)
    if at == 0 or not all(map(is_name, places[at])):
        return found
    pairs = zip(found, places[at], strict=True)
    return [(row, replace(student, name=name)) for (row, student), name in pairs]


def _are_mostly_names(words: tuple[str, ...]) -> bool:
    return 2 * len(set(filter(_USUAL_NAME.fullmatch, words))) > len(words)


def _is_title(text: str, people: list[Who] | None) -> bool:
    """A word such as 학기 makes a title, unless it comes in a note after someone's name."""
    first = people[0] if people else Who()
    before, name, _ = text.partition(first.name.split()[0]) if first.name else (text, "", "")
    head = before + first.name if first.is_numbered and name else text
    if _TITLE.search(head) or _LABEL.match(text):
        return True
    return not any(who.is_numbered for who in people or ()) and read_title(text) != Title()


def _is_clear(people: list[Who], cells: list[str]) -> bool:
    """Several bare names may be students, or a student and a parent. A bare id must stand alone."""
    if not any(who.is_numbered for who in people):
        return len(people) <= 1 and all(who.email or is_name(who.name) for who in people)
    if not all(who.name for who in people):
        return [who.id or who.homeroom.number for who in people] == [*filter(None, cells)]
    # Beside a number, one Korean word of any length is a name.
    return all(is_name(who.name) or re.fullmatch("[가-힣]+", who.name) for who in people)


def _students(people: list[Who], title: Title, cells: list[str]) -> Iterator[Student]:
    for who in people:
        homeroom, division = laid_over(title.homeroom, who.homeroom), who.division or title.division
        id = who.id or (school_id(homeroom, division) if homeroom.number else who.email)
        own = cells if len(people) == 1 else [cell for cell in cells if who.name in cell]
        left = title.left or any(says_left(cell) for cell in own if cell != who.name)
        yield Student(id, who.name, who.email, "", homeroom.group, left=left, division=division)


def _unclear(grid: Grid, rows: list[Row], has_students: bool) -> InputError:
    lines = ", ".join(str(row.line) for row in rows[:_MOST_QUOTED])
    lines += " 등" if len(rows) > _MOST_QUOTED else ""
    cause = (
        f"{lines}번째 줄에서 어느 것이 학번이고 이름인지 알 수 없습니다."
        if has_students
        else "학번이나 이름 열을 찾지 못했습니다."
    )
    fix = "한 줄에 한 명씩 학번과 이름만 적거나, 맨 위에 '학년, 반, 번호, 이름'처럼 열의 이름을 순서대로 적으세요."
    return InputError(cause, fix, grid.name, 0 if has_students else rows[0].line)
