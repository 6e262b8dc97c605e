"""A worksheet's table of people, as one block or several side by side, each under its titles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from nekan.model.classes import Student
from nekan.model.errors import InputError
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.formats.limits import MOST_COLUMNS
from nekan.tables.people.bands import NEAR_ROWS, bands, may_be_title
from nekan.tables.people.columns import People, headers, people_columns
from nekan.tables.people.headings import HEADER_DEPTH, plain_heading, role_of
from nekan.tables.people.titles import Title, read_tab, read_title
from nekan.tables.people.who import is_name

_MOST_BLOCKS = 40


class Block(NamedTuple):
    """`grid` has only this block's cells, each in its own column. `start` indexes its header."""

    grid: Grid
    start: int
    people: People

    @property
    def header(self) -> Row:
        return self.grid.rows[self.start]

    def rows(self) -> Iterator[Row]:
        return self.people.rows(self.grid, self.start)


def blocks(grid: Grid) -> list[Block]:
    """Band by band, and in each from left to right."""
    return [block for band in bands(grid) for block in side_by_side(band)]


def side_by_side(grid: Grid) -> list[Block]:
    """The blocks of one band. There are none if no row can be a header."""
    found = headers(grid)
    if not found:
        return []
    start, people = found[0]
    header = _completed(grid.rows[start], grid.rows[start + 1 : start + HEADER_DEPTH], people)
    starts = _starts(grid, start, header, people)
    if not starts:
        _check_nobody_beside(grid, start, people)
        return [Block(grid, start, with_titles(grid, start, people))]
    spans = [range(*ends) for ends in pairwise([*starts, MOST_COLUMNS])]
    return [_block(grid, start, header, range(starts[0]), span) for span in spans]


def _check_nobody_beside(grid: Grid, start: int, people: People) -> None:
    """Other names beyond an empty column are a block that is not laid out as the first one is."""
    header, below = grid.rows[start], grid.rows[start + 1 :]
    if (name := people.columns.get("name")) is None:
        return
    own = {row.at(name) for row in below}
    for at in range(name + 2, len(header.cells)):
        if role_of(header.at(at)) != "name":
            continue
        others = [row.at(at) for row in below if is_name(row.at(at)) and row.at(at) not in own]
        gaps = (gap for gap in range(name + 1, at) if not any(row.at(gap) for row in grid.rows))
        if any(re.match("[가-힣]", one) for one in others) and any(gaps):
            cause = "옆으로 나란한 표의 열이 서로 달라, 누가 몇 번인지 알 수 없습니다."
            fix = "표마다 번호(학번) 열과 이름 열을 두거나, 한 표로 이어 붙이세요."
            raise InputError(cause, fix, grid.name, header.line)


def with_titles(grid: Grid, start: int, people: People, span: range | None = None) -> People:
    """These columns, knowing the class that the tab and each title row name."""
    people = people.fitted(grid.rows[start + 1 :], grid.rows[start])
    titles = [(0, read_tab(grid.tab))]
    for index, row in enumerate(grid.rows):
        if index == start:
            title = _section_heading(row.at(people.columns.get("name")))
        elif index < start or _is_title(grid, start, index, people):
            title = _title_over(row, span)
        else:
            continue
        if title != Title():
            titles.append((row.line, titles[-1][1].then(title)))
    return people._replace(titles=titles)


def _section_heading(heading: str) -> Title:
    """A list of a whole 학년 may head each column of names with its 반."""
    return read_title(heading) if heading.endswith("반") else Title()


def _is_title(grid: Grid, start: int, index: int, people: People) -> bool:
    """Whether a row below the header starts another class's part of the list."""
    row = grid.rows[index]
    if not may_be_title(row, people):
        return False
    column, first = next((at, cell) for at, cell in enumerate(row.cells) if cell)
    # A title that stands off to the right counts if the header comes again soon.
    below = grid.rows[index + 1 : index + 1 + NEAR_ROWS]
    is_headed = any(one.cells == grid.rows[start].cells for one in below)
    return is_headed or (
        column <= max(people.columns.values(), default=0) and not first[-1].isdecimal()
    )


def _title_over(row: Row, span: range | None) -> Title:
    """Of several sections along a row, a block takes the one above it. A single one is for all."""
    if span and sum(read_title(cell).names_a_section for cell in row.cells if cell) > 1:
        return read_title(" ".join(row.cells[span.start : span.stop]))
    return read_title(" ".join(filter(None, row.cells)))


def _completed(header: Row, below: Sequence[Row], people: People) -> Row:
    """The header, written again over any further block that was left without one."""
    own = sorted(people.columns.values())
    cells = list(header.cells)
    if not (below and people.id_role and people.columns.keys() & {"name", "who"}):
        return header
    first = people.student(below[0])
    for shift in range(1, max(len(row.cells) for row in below) - own[-1]):
        moved = People({role: at + shift for role, at in people.columns.items()})
        is_free = not any(cells[own[0] + shift : own[-1] + shift + 1])
        if is_free and _lists_others(moved, first, below):
            cells += [""] * (own[-1] + shift + 1 - len(cells))
            for at in own:
                cells[at + shift] = header.at(at)
    return header._replace(cells=cells)


def _lists_others(moved: People, first: Student, rows: Sequence[Row]) -> bool:
    """Whether these columns hold further students, numbered as `first` is, and not scores and remarks."""
    filled = (row for row in rows if row.at(moved.columns.get("name", moved.id_column)))
    found = [one for one in map(moved.student, filled) if not role_of(one.id)]
    alike = [
        one
        for one in found
        if one.id.isdecimal() and abs(len(one.id) - len(first.id)) <= 1
        if is_name(one.name) and one.name != first.name
    ]
    distinct = min(len({one.id for one in alike}), len({one.name for one in alike}))
    return 3 * distinct > 2 * len(found)


def _starts(grid: Grid, start: int, header: Row, people: People) -> list[int]:
    """The column at which each block begins."""
    name, below = people.columns.get("name"), grid.rows[start + 1 :]
    needed = {people.id_column, name} - {None}
    places: dict[str, list[int]] = defaultdict(list)
    for column, heading in enumerate(header.cells):
        if heading and (role := role_of(heading)):
            # One block may say 성명 and the next 이름. A column alone may be 성명(한자) beside 성명.
            places[role if len(needed) > 1 else plain_heading(heading)].append(column)
    repeated = {found[0]: found for found in places.values() if len(found) > 1}
    if name is None and (sections := _columns_of_sections(header, below)):
        return _within_limit(sections, grid)
    if name in repeated and _has_sections(grid.rows[:start], repeated[name]):
        needed = {name}
    if not needed or not needed <= repeated.keys():
        return []
    # A wide table may name the same people again, only to be easier to read.
    first, second, *_ = repeated[min(at for at in needed if at is not None)]
    is_echo = all(row.at(first) == row.at(second) for row in below) and (
        name is None or all(row.at(name) == row.at(repeated[name][1]) for row in below)
    )
    count = len(repeated[first])
    leading = min(at for at, found in repeated.items() if len(found) == count)
    return [] if is_echo else _within_limit(repeated[leading], grid)


def _within_limit(starts: list[int], grid: Grid) -> list[int]:
    if len(starts) > _MOST_BLOCKS:
        cause = f"옆으로 나란한 표는 {_MOST_BLOCKS}개까지 읽을 수 있습니다."
        raise InputError(cause, "표를 위아래로 놓거나 시트를 나누세요.", grid.name)
    return starts


def _columns_of_sections(header: Row, below: Sequence[Row]) -> list[int]:
    return [
        column
        for column, heading in enumerate(header.cells)
        if _section_heading(heading).names_a_section
        and any(is_name(row.at(column)) for row in below[:NEAR_ROWS])
    ]


def _has_sections(above: Sequence[Row], columns: Sequence[int]) -> bool:
    return any(all(read_title(row.at(at)).names_a_section for at in columns) for row in above)


def _block(grid: Grid, start: int, header: Row, shared: range, span: range) -> Block:
    """Columns to the left of all blocks, such as one 번호 for every 반, belong to each."""

    def narrowed(row: Row) -> Row:
        cells = row.cells[: span.stop]
        cells[shared.stop : span.start] = [""] * len(cells[shared.stop : span.start])
        while cells and not cells[-1]:
            cells.pop()
        return row._replace(cells=cells)

    header = narrowed(header)
    columns = (people_columns(header.cells) or People({})).columns
    if _section_heading(header.at(span.start)).names_a_section:
        columns["name"] = span.start
    whole = grid._replace(rows=[*grid.rows[:start], header, *grid.rows[start + 1 :]])
    people = with_titles(whole, start, People(columns), span)
    rows = [row for row in map(narrowed, grid.rows[start + 1 :]) if row.cells]
    return Block(grid._replace(rows=[header, *rows]), 0, people)
