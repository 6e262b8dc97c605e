"""key.csv: every student's answers, for programs."""

from nekan.model.classes import Classroom
from nekan.model.numbers import short_text
from nekan.tables.formats.grids import Grid
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.people import HEADER_DEPTH, plain_heading

_HEADER = ("student", "number", "question", "part", "answer", "exact", "points")


def is_key(grid: Grid) -> bool:
    """Our own key would pass for a long responses table, in which everyone is right."""
    rows = (set(map(plain_heading, row.cells)) for row in grid.rows[:HEADER_DEPTH])
    return any("answer" in row and ("exact" in row or {"part", "points"} <= row) for row in rows)


def key_csv(classroom: Classroom) -> bytes:
    rows = [
        (
            seat.student.id,
            number,
            variant.question,
            part.name,
            variant.answer(part),
            variant.exact(part),
            short_text(variant.scheme.points_for(part.name)),
        )
        for seat in classroom.seats
        for number, variant, part in classroom.sheet_of(seat).numbered()
    ]
    return csv_bytes([_HEADER, *rows])
