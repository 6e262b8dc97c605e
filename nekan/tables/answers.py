"""answers.xlsx: the responses table that a teacher types into."""

import re
from collections.abc import Mapping, Sequence

from nekan.model.classes import Classroom, Seat
from nekan.model.errors import InputError
from nekan.model.records import Submission
from nekan.tables.formats.grids import read_grids
from nekan.tables.formats.writing import (
    CENTRED,
    MUTED,
    TO_FILL,
    Book,
    document_properties,
    write_text,
)
from nekan.tables.numbering import among, number_columns, printed_numbers

_CODE = "학습지 코드"
_WIDTHS = {"학번": 13, "이름": 12, _CODE: 13}
# A property of the document, which spreadsheets keep when they save it and never show as a cell.
_CLASS_PROPERTY = "nekan-class"
_CLASS_ID = re.compile(rf'name="{_CLASS_PROPERTY}"[^>]*>\s*<[^>]+>(\w+)<')
_HINT = (
    "학생이 쓴 그대로 입력하세요 (0.8, 4/5, 80%). 학생이 비워 둔 칸에는 -, 서술형 칸에는 점수를 적습니다. "
    "제출하지 않은 학생의 줄은 비워 둡니다."
)


def class_of_workbook(data: bytes) -> str:
    """The id of the class whose answers.xlsx this is, if it still says."""
    found = _CLASS_ID.search(document_properties(data))
    return found[1] if found else ""


def answers_xlsx(
    classroom: Classroom,
    keep: bytes | None = None,
    typed: Sequence[Submission] = (),
    new_ids: Mapping[str, str] | None = None,
) -> bytes | None:
    """A row for each student. The rows of the existing file `keep`, or else `typed`, are filled in.

    `None` says that the existing file must be left alone, because writing it again would lose
    something: notes, pictures, or extra columns or worksheets. Rows take their `new_ids`, and one
    whose new id is empty is dropped.
    """
    new_ids = new_ids or {}
    coded = any(seat.student.unnamed for seat in classroom.seats) or any(r.sheet for r in typed)
    labels = ["학번", "이름", _CODE] if coded else ["학번", "이름"]
    header = labels + number_columns(classroom.sheets)
    old = _kept_rows(keep, header) if keep else ([_typed_row(row, header) for row in typed], header)
    if old is None:
        return None
    kept, old_header = old
    rows = [[new_ids.get(id, id), *rest] for id, *rest in kept if new_ids.get(id) != ""]
    if not any(cell for row in rows for cell in row[len(labels) :]) and not coded:
        # Nothing would be lost, and a follow-up's students and numbers may have changed.
        keep, rows = None, []
    # A row that names the sheet which a make-up replaced stays only for the answers in it.
    replaced = {(seat.student.id, code) for seat in classroom.seats for code in seat.earlier}
    is_old = [coded and (row[0], row[2]) in replaced for row in rows]
    ids = {row[0] for row, old in zip(rows, is_old, strict=True) if not old}
    rows = [row for row, old in zip(rows, is_old, strict=True) if not old or any(row[3:])]
    # A teacher may have typed a real student's id over that of an unnamed sheet.
    claimed = {row[2] for row in rows} if coded and not classroom.forms else set()
    added = [
        _empty_row(seat, len(labels), len(header))
        for seat in classroom.seats
        if not (seat.student.id in ids or seat.sheet in claimed or seat.student.left)
    ]
    if keep is None:
        order = {id: index for index, id in enumerate(classroom.seat_by_id)}
        rows, added = sorted(rows + added, key=lambda row: order.get(row[0], len(order))), []
    elif not added and old_header == header and rows == kept:
        return keep
    return _workbook(classroom, header, len(labels), rows + added)


def _typed_row(row: Submission, header: list[str]) -> list[str]:
    cells = {f"{number}(1)": text for number, text in row.answers.items() if text}
    cells |= {number: text for number, text in row.answers.items() if text}
    cells |= {"학번": row.who.id, "이름": row.who.name, _CODE: row.sheet}
    return [cells.get(heading, "") for heading in header]


def _empty_row(seat: Seat, labels: int, width: int) -> list[str]:
    return [seat.student.id, seat.student.name, seat.sheet][:labels] + [""] * (width - labels)


def _kept_rows(data: bytes, header: list[str]) -> tuple[list[list[str]], list[str]] | None:
    """The file's rows under this header, and the header that it had."""
    try:
        grid, *others = read_grids(data, "answers.xlsx")
    except InputError:
        return None
    # An archive lists its parts in plain text: notes, pictures and other sheets show there.
    extras = (b"xl/comments", b"xl/drawings", b"xl/worksheets/sheet2")
    old, *rows = (row.cells for row in grid.rows)
    # A column `2` becomes `2(1)` once some sheet has a question 2 with several parts.
    old = [f"{heading}(1)" if f"{heading}(1)" in header else heading for heading in old]
    if others or any(part in data for part in extras) or old != [h for h in header if h in old]:
        return None
    if any(len(row) > len(old) for row in rows):
        return None
    cells = [dict(zip(old, row, strict=False)) for row in rows]
    return [[row.get(heading, "") for heading in header] for row in cells], grid.rows[0].cells


def _workbook(classroom: Classroom, header: list[str], labels: int, rows: list[list[str]]) -> bytes:
    book = Book({_CLASS_PROPERTY: classroom.id})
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
    sheet.data_validation(1, labels, 1, labels, {"validate": "any", "input_message": _HINT})
    return book.finish()
