"""amendments.xlsx: what was corrected after issue, when, why, and whose score it changed."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from nekan.model.classes import Classroom, Student
from nekan.tables.formats.writing import NUMBER, Book, write_text

_Columns = Sequence[tuple[str, float]]

_CHANGES = [
    ("차수", 6), ("일시", 17), ("사유", 30), ("문항", 16), ("구분", 14), ("정정 전", 36), ("정정 후", 36),
    ("점수가 바뀐 학생", 16),
]  # fmt: skip
_SCORES = [
    ("차수", 6), ("일시", 17), ("학번", 12), ("이름", 12), ("정정 전 점수", 12), ("정정 후 점수", 12),
    ("정정 전 만점", 12), ("정정 후 만점", 12), ("내용", 50), ("비고", 16),
]  # fmt: skip


def students_by_id(classroom: Classroom) -> dict[str, Student]:
    return {seat.student.id: seat.student for seat in classroom.seats}


def amendments_xlsx(classroom: Classroom) -> bytes:
    students = students_by_id(classroom)
    changes: list[list[Any]] = []
    scores: list[list[Any]] = []
    for turn, amendment in enumerate(classroom.amendments, 1):
        time = f"{datetime.fromisoformat(amendment.time):%Y-%m-%d %H:%M}"
        count = len(amendment.rescored)
        changes += (
            [turn, time, amendment.reason, one.where, one.what, one.before, one.after, count]
            for one in amendment.changes
        )
        for one in amendment.rescored:
            student = students.get(one.student, Student(one.student))
            figures = (one.before[0], one.after[0], one.before[1], one.after[1])
            note = "당시 미확정" if one.pending else ""
            scores.append(
                [
                    turn,
                    time,
                    student.id,
                    student.name,
                    *map(float, figures),
                    "; ".join(one.reasons),
                    note,
                ]
            )
    book = Book()
    _fill(book, "정정 내역", _CHANGES, changes)
    _fill(book, "점수 변동", _SCORES, scores)
    return book.finish()


def _fill(book: Book, title: str, columns: _Columns, rows: Iterable[list[Any]]) -> None:
    sheet, text, number = (
        book.table(title, columns),
        book.style({"text_wrap": True}),
        book.style(NUMBER),
    )
    for line, row in enumerate(rows, 1):
        for column, value in enumerate(row):
            if isinstance(value, str):
                write_text(sheet, line, column, value, text)
            else:
                sheet.write_number(line, column, value, number)
