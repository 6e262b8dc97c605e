"""A worksheet cut into bands, one under the other, wherever another header begins.

A table lower down may have its columns in another order or place. Read by the header at the top,
its answers and scores would land under the wrong headings.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people.columns import People, people_columns
from nekan.tables.people.headings import is_summary, role_of
from nekan.tables.people.titles import read_title
from nekan.tables.people.who import lists_leavers, read_who

NEAR_ROWS = 4
"""How far a title may stand above its header, and a header above its first student."""

_MAY_BE_TITLE = re.compile(r"학년|반|^[1-6]-\d")


def bands(grid: Grid) -> list[Grid]:
    """Each band has one header, and above it the titles that still hold."""
    rows = [*_with_headers_joined(grid.rows)]
    found = [*_headers(rows)]
    if len(found) < 2:
        return [grid._replace(rows=rows)]
    cuts = [_top(rows, above, at, people) for (above, people), (at, _) in pairwise(found)]
    made, titles = [], list[Row]()
    spans = pairwise([0, *cuts, len(rows)])
    for (top, end), (start, people) in zip(spans, found, strict=True):
        made.append(grid._replace(rows=[*titles, *rows[top:end]]))
        below = (row for row in rows[start + 1 : end] if may_be_title(row, people))
        titles = _still_holding([*titles, *rows[top:start], *below])
    return made


def may_be_title(row: Row, people: People) -> bool:
    """Whether a row below this header begins with the name of a class, and holds no student."""
    column, first = next((at, cell) for at, cell in enumerate(row.cells) if cell)
    if not (_MAY_BE_TITLE.search(first[:200]) or lists_leavers(first)):
        return False
    if ((who := read_who(first)) and who.homeroom.number and who.name) or "번" in first:
        return False
    own = {people.id_column, people.columns.get("name"), people.columns.get("given")}
    cells = [row.at(at) for at in own if at != column]
    return not any(cell and not (is_summary(cell) or cell.endswith("반")) for cell in cells)


def _people(row: Row) -> People | None:
    # Most cells are numbers, and are passed over at little cost.
    has_heading = any(cell[:1].isalpha() and role_of(cell) for cell in row.cells)
    return people_columns(row.cells) if has_heading else None


def _holds_student(row: Row, people: People) -> bool:
    cells = [row.at(at) for at in {people.id_column, people.columns.get("name")} - {None}]
    if not cells or not all(cells) or any(map(role_of, cells)):
        return False
    return not may_be_title(row, people) and not any(map(is_summary, cells))


def _with_headers_joined(rows: Sequence[Row]) -> Iterator[Row]:
    """Where two rows share the headings about people, as 학번 over 학년, 반 and 번호, the upper gets all."""
    index, found = 0, [*map(_people, rows), None]
    while index < len(rows):
        upper, lower = found[index], found[index + 1]
        pair = _joined(rows[index], rows[index + 1], upper, lower) if upper and lower else []
        yield from (row for row in pair or [rows[index]] if row.cells)
        index += 2 if pair else 1


def _joined(upper: Row, lower: Row, above: People, below: People) -> list[Row]:
    pairs = [*zip_longest(upper.cells, lower.cells, fillvalue="")]
    cells = [under if role_of(under) else over for over, under in pairs]
    both = people_columns(cells)
    if not both or _holds_student(lower, above):
        return []
    if both.columns in (above.columns, below.columns):
        return []
    rest = ["" if role_of(cell) else cell for cell in lower.cells]
    while rest and not rest[-1]:
        rest.pop()
    return [upper._replace(cells=cells), lower._replace(cells=rest)]


def _headers(rows: Sequence[Row]) -> Iterator[tuple[int, People]]:
    """Rows that head students, and that say something which the header before them did not."""
    last: tuple[Row, People] | None = None
    for index, row in enumerate(rows):
        if not (people := _people(row)):
            continue
        if last:
            header, earlier = last
            is_repeated = all(cell in ("", header.at(at)) for at, cell in enumerate(row.cells))
            is_lone_word = len(people.columns) < min(2, len(earlier.columns))
            if is_repeated or is_lone_word or _holds_student(row, earlier):
                continue
        if _heads_students(people, rows[index + 1 : index + 1 + NEAR_ROWS]):
            last = row, people
            yield index, people


def _heads_students(people: People, below: Sequence[Row]) -> bool:
    """A title block may hold a lone `성명`, but then the real header comes before any student."""
    for row in below:
        if _holds_student(row, people):
            return True
        if _people(row):
            break
    return False


def _top(rows: Sequence[Row], above: int, start: int, people: People) -> int:
    """Where the band with its header at `start` begins: at its titles, which follow the last student."""
    top = start
    while top - 1 > max(above, start - NEAR_ROWS - 1) and may_be_title(rows[top - 1], people):
        top -= 1
    return top


def _still_holding(rows: Sequence[Row]) -> list[Row]:
    """The last row to name a 학년, and the last to name a section."""
    read = [(row, read_title(" ".join(filter(None, row.cells)))) for row in rows]
    years = [row for row, title in read if title.homeroom.year]
    sections = [row for row, title in read if title.names_a_section]
    return sorted({row.line: row for row in (*years[-1:], *sections[-1:])}.values())
