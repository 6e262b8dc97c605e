"""Finding the header of a responses table, and what each of its columns holds."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from nekan.tables.formats.dates import date_parts, serial_parts
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.numbering import written_number
from nekan.tables.people import (
    HEADER_DEPTH,
    People,
    people_columns,
    plain_heading,
    side_by_side,
    with_titles,
)

_CODE = "학습지코드 문제지코드 시험지코드 sheetcode 코드 code 형"
_TIME = (
    "타임스탬프 timestamp 제출시각 제출시간 제출일시 응답일시 응답시간 completiontime 완료시간 "
    "submittedat submitted 제출일 일시 time"
)
_ANSWER = "답 답안 응답 학생답 학생답안 제출답안 입력 답변 typed response answer"
_ITEM = "문항번호 문제번호 questionnumber 문항 문제 number question item 번호"
_SUBITEM = "소문항 소문항번호 part"
_PART = re.compile(r"\(?-?([1-9]\d?)\)?|([①-⑨])")


class TableLayout(NamedTuple):
    """`start` indexes the header's last row. A long table has `item` and `answer` columns."""

    start: int
    headings: list[str]
    people: People
    code: int | None
    time: int | None
    item: int | None = None
    subitem: int | None = None
    answer: int | None = None

    def number_text(self, row: Row) -> str:
        """The number on a long table's row, which may be split over 문항 and 소문항."""
        part = _part(row.at(self.subitem))
        item = row.at(self.item)
        return f"{item}({part})" if part and item.isdecimal() else item


def find_tables(grid: Grid) -> list[tuple[Grid, TableLayout]]:
    """A band's table of responses, or its blocks if each of them is such a table."""
    blocks = side_by_side(grid)
    tables = [
        (block.grid, layout._replace(people=block.people))
        for block in (blocks if len(blocks) > 1 else ())
        if (layout := find_layout(block.grid)) and layout.item is None
    ]
    if tables and len(tables) == len(blocks):
        return tables
    layout = find_layout(grid)
    if not layout:
        return []
    people = (
        with_titles(grid, layout.start, layout.people) if layout.people.columns else layout.people
    )
    return [(grid, layout._replace(people=people))]


def find_layout(grid: Grid) -> TableLayout | None:
    """The header is the row with the most columns that identify a student, or the first such."""
    layouts = (_layout(grid, start) for start in range(min(len(grid.rows), HEADER_DEPTH)))
    return max(filter(None, layouts), key=lambda layout: len(layout.people.columns), default=None)


def _layout(grid: Grid, start: int) -> TableLayout | None:
    headings = grid.rows[start].cells
    words = [plain_heading(heading) for heading in headings]
    code, time = _column(words, _CODE), _column(words, _TIME)
    item, answer = _column(words, _ITEM), _column(words, _ANSWER)
    if item is not None and answer is not None:
        people = _people([h if i != item else "" for i, h in enumerate(headings)], code)
        if people:
            subitem = _column(words, _SUBITEM)
            return TableLayout(start, headings, people, code, time, item, subitem, answer)
    people = _people(headings, code)
    if not people:
        return None
    # A form may number the question that asks who is answering.
    headings = ["" if at in people.columns.values() else text for at, text in enumerate(headings)]
    below = grid.rows[start + 1] if start + 1 < len(grid.rows) else None
    if below and _holds_part_numbers(below, grid.rows[start], [*people.columns.values(), code]):
        start, headings = start + 1, _joined(grid.rows[start], below)
    return TableLayout(start, headings, people, code, time) if _has_numbers(headings) else None


def _people(headings: Sequence[str], code: int | None) -> People | None:
    return people_columns(headings) or (People({}) if code is not None else None)


def _column(words: list[str], spellings: str) -> int | None:
    """The last column under the best spelling: of two 번호, the first is the student's."""
    columns = {word: index for index, word in enumerate(words)}
    return next((columns[word] for word in spellings.split() if word in columns), None)


def _has_numbers(headings: Iterable[str]) -> bool:
    return any(written_number(text) or date_parts(text) or serial_parts(text) for text in headings)


def _part(text: str) -> int:
    """Excel turns a typed `(1)` into -1."""
    match = _PART.fullmatch(text)
    return int(match[1] or ord(match[2]) - ord("①") + 1) if match else 0


def _holds_part_numbers(row: Row, header: Row, identifying: Collection[int | None]) -> bool:
    """Whether this is a header's second row, with (1), (2), … under each merged question."""
    if any(row.at(column) not in ("", header.at(column)) for column in identifying):
        return False
    return any(_part(cell) and not header.at(column) for column, cell in enumerate(row.cells))


def _joined(upper: Row, lower: Row) -> list[str]:
    headings, question = [], None
    for column in range(max(len(upper.cells), len(lower.cells))):
        above, part = upper.at(column), _part(lower.at(column))
        question = written_number(above) if above else question
        headings.append(f"{question}({part})" if question and part else above)
    return headings
