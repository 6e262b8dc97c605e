"""A table that can take scores: whose rows they are, and which columns are for grades."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from nekan.model.numbers import parse_number
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import People

GradebookKind = Literal["moodle", "worksheet", "canvas", "blackboard", "neis", "own"]
"""`worksheet` is the grading worksheet of a Moodle assignment. `own` is a teacher's own table."""

_NO_GRADE = {"", "-", "Needs Grading"}
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")


class Item(NamedTuple):
    """A column of grades. `points` is its maximum, and `feedback` its comments' column, if known.

    `hints_at_scale` says that its heading has a number which may be a maximum, as `수행(20)` has.
    """

    column: int
    heading: str
    title: str
    points: Fraction | None = None
    feedback: int | None = None
    hints_at_scale: bool = False


class Gradebook(NamedTuple):
    """`rows` are the students'. `changeable` is the column in which Moodle says a grade is locked,
    and `own_id` the one with Canvas's number for a student, which is all that some reports give.
    `formulas` are the line and column of each cell that holds one.
    """

    kind: GradebookKind
    grid: Grid
    header: Row
    people: People
    rows: list[Row]
    items: list[Item]
    changeable: int | None = None
    own_id: int | None = None
    formulas: frozenset[tuple[int, int]] = frozenset()

    @property
    def is_from_school(self) -> bool:
        """Such a file comes back as it was, and its numbers are checked against its names."""
        return self.kind in ("neis", "own")

    @property
    def locks_imported_rows(self) -> bool:
        """Moodle's gradebook marks every imported grade as overridden, even an unchanged one, and
        erases the grade of an empty cell. The other importers skip what has not changed.
        """
        return self.kind == "moodle"

    def is_locked(self, row: Row, column: int) -> bool:
        is_fixed = row.at(self.changeable) in ("No", "아니오", "아니요")
        return is_fixed or (row.line, column) in self.formulas


def has_grade(cell: str) -> bool:
    return cell not in _NO_GRADE


def grade_value(cell: str) -> Fraction | None:
    """`1,000.00` and `7,50` are both numbers. `EX`, a letter or a percentage is none."""
    try:
        number = cell.replace(",", "" if _GROUPED.fullmatch(cell) else ".")
        return None if cell.endswith("%") else parse_number(number)
    except ValueError:
        return None


def is_mostly_words(cells: Sequence[str]) -> bool:
    """A 결시 or N/A here and there must not hide a column, or the scores would go into another."""
    return 2 * sum(has_grade(cell) and grade_value(cell) is None for cell in cells) > len(cells)
