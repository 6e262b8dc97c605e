"""Lists that are not yet a row of cells for each student: typed lines, and labels under photos."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import People, people_columns
from nekan.tables.people.headings import is_summary, role_of
from nekan.tables.people.titles import read_title
from nekan.tables.people.who import is_name, read_who

_SEPARATOR = re.compile(r"[\t,;]")
_NUMBER = re.compile(r"\d+ ?번?")


def tidied(grid: Grid) -> Grid:
    rows = grid.rows if grid.tab else list(_typed_lines(grid.rows))
    return grid._replace(rows=list(_unstacked(rows)))


def _typed_lines(rows: list[Row]) -> Iterator[Row]:
    """In typed text, each line may part its cells in a way of its own: tabs, commas or spaces."""
    header: tuple[int, People] | None = None
    for row in rows:
        if len(row.cells) == 1:
            row = row._replace(cells=_cells(row.cells[0], header))
        if not header and (people := people_columns(row.cells)):
            header = len(row.cells), people
        yield row


def _cells(line: str, header: tuple[int, People] | None) -> list[str]:
    parted = [cell.strip(' "') for cell in _SEPARATOR.split(line)]
    for words in (parted, line.split()):
        roles = [word for word in words if role_of(word)]
        # `학번 이름 학과` is three headings, and `학번과 이름을 쓰세요` is one.
        if len(roles) > 1 and (roles == words or not role_of(line)):
            return words
    if is_summary(line):
        return [line]
    if len(parted) > 1 and re.search(r"\d", line) and any(parted):
        return parted
    if not header or header[0] == 1:
        return [line]
    width, people = header
    who = read_who(line)
    if not (who and who.is_numbered) and read_title(line).names_a_section:
        return [line]
    if who and width == 2 and people.id_column is not None and "name" in people.columns:
        # The whole line goes under the id, where its pieces are told apart in any order.
        return [*[""] * (people.id_column if who.is_numbered else people.columns["name"]), line]
    words, name = line.split(), people.columns.get("name", width - 1)
    end = name + max(len(words) - width, 0) + 1
    return [*words[:name], " ".join(words[name:end]), *words[end:]] if name < len(words) else words


def _unstacked(rows: list[Row]) -> Iterator[Row]:
    """A row of numbers over a row of names becomes one row of cells like `1 가하나`."""
    index = 0
    while index < len(rows):
        pairs = _stacked(rows[index], rows[index + 1]) if index + 1 < len(rows) else []
        yield rows[index + 1]._replace(cells=pairs) if pairs else rows[index]
        index += 2 if pairs else 1


def _stacked(upper: Row, lower: Row) -> list[str]:
    if not _NUMBER.fullmatch(upper.cells[-1]):
        return []
    pairs = list(zip_longest(upper.cells, lower.cells, fillvalue=""))
    filled = [pair for pair in pairs if any(pair) and not all(map(role_of, pair))]
    if not all(_NUMBER.fullmatch(number) and is_name(name) for number, name in filled):
        return []
    return [" ".join(pair) if pair in filled else "" for pair in pairs]
