"""answers.xlsx: the empty responses table that a teacher types into."""

from nekan.model.classes import Classroom, Seat
from nekan.model.errors import InputError
from nekan.tables.grids import read_grids
from nekan.tables.numbering import among, number_columns, printed_numbers
from nekan.tables.writing import CENTRED, MUTED, TO_FILL, Book, write_text

_CODE = "학습지 코드"
_WIDTHS = {"학번": 13, "이름": 12, _CODE: 13}


def answers_xlsx(classroom: Classroom, keep: bytes | None = None) -> bytes | None:
    """A row for each student. `keep` is the existing file, whose rows are carried over.

    `None` says that the existing file must be left alone: it holds more than can be carried.
    """
    coded = any(seat.student.unnamed for seat in classroom.seats)
    labels = ["학번", "이름", _CODE] if coded else ["학번", "이름"]
    header = labels + number_columns(classroom.sheets)
    rows = [] if keep is None else _kept_rows(keep, header)
    if rows is None:
        return None
    ids = {row[0] for row in rows}
    # A teacher may have typed a real student's id over that of an unnamed sheet.
    claimed = {row[2] for row in rows} if coded and not classroom.forms else set()
    added = [
        _empty_row(seat, len(labels), len(header))
        for seat in classroom.seats
        if seat.student.id not in ids and seat.sheet not in claimed
    ]
    if keep is not None and not added:
        return keep
    return _workbook(classroom, header, len(labels), rows + added)


def _empty_row(seat: Seat, labels: int, width: int) -> list[str]:
    return [seat.student.id, seat.student.name, seat.sheet][:labels] + [""] * (width - labels)


def _kept_rows(data: bytes, header: list[str]) -> list[list[str]] | None:
    try:
        grid, *others = read_grids(data, "answers.xlsx")
    except InputError:
        return None
    # An archive lists its parts in plain text: notes, pictures and other sheets show there.
    extras = (b"xl/comments", b"xl/drawings", b"xl/worksheets/sheet2")
    if others or any(part in data for part in extras) or grid.rows[0].cells != header:
        return None
    if any(len(row.cells) > len(header) for row in grid.rows):
        return None
    return [[row.at(column) for column in range(len(header))] for row in grid.rows[1:]]


def _workbook(classroom: Classroom, header: list[str], labels: int, rows: list[list[str]]) -> bytes:
    book = Book()
    sheet = book.table("답안", [(heading, _WIDTHS.get(heading, 10)) for heading in header], labels)
    label, answer, unasked = book.style(), book.style(TO_FILL, CENTRED), book.style(MUTED)
    for line, row in enumerate(rows, 1):
        seat = classroom.seat_by_id.get(row[0])
        asked = printed_numbers([classroom.sheet_of(seat)]) if seat else header
        sheet.set_row(line, 20)
        for column, text in enumerate(row):
            style = (
                label if column < labels else answer if among(header[column], asked) else unasked
            )
            write_text(sheet, line, column, text, style)
    sheet.set_selection(1, labels, 1, labels)
    hint = "학생이 쓴 그대로 입력하세요 (0.8, 4/5, 80%). 제출하지 않은 학생의 줄은 비워 둡니다."
    sheet.data_validation(1, labels, 1, labels, {"validate": "any", "input_message": hint})
    return book.finish()
