"""marks.csv, for programs, and scores.xlsx, for people."""

from fractions import Fraction
from typing import Any

from nekan.model.classes import Classroom
from nekan.model.marks import Grading, Mark, Result
from nekan.model.numbers import short_text
from nekan.tables.formats.grids import Grid
from nekan.tables.formats.writing import ALERT, CENTRED, MUTED, NUMBER, Book, csv_bytes, write_text
from nekan.tables.numbering import number_columns
from nekan.tables.people import HEADER_DEPTH

POLICY_NAMES = {"last": "마지막 제출", "first": "첫 제출", "best": "가장 높은 점수"}
PENDING = "검토 중"

_HEADER = (
    "student", "number", "question", "part", "typed", "verdict", "points", "max_points", "diagnosis",
)  # fmt: skip
_COLUMNS = [("학번", 13), ("이름", 12), ("총점", 9), ("만점", 7), ("상태", 11)]


def marks_csv(grading: Grading) -> bytes:
    """`points` is empty while it may still change."""
    rows = [
        (
            result.student.id,
            mark.number,
            mark.question,
            mark.part,
            mark.typed,
            mark.verdict,
            "" if (points := result.final_points(mark)) is None else short_text(points),
            short_text(mark.max_points),
            mark.diagnosis,
        )
        for result in grading.results
        for mark in result.marks
    ]
    return csv_bytes([_HEADER, *rows])


def scores_xlsx(classroom: Classroom, grading: Grading) -> bytes:
    """A row for each student, in the roster's order. Only a final score is a number."""
    numbers = number_columns([*classroom.sheets, *(result.sheet for result in grading.results)])
    book = Book()
    sheet = book.table("점수", [*_COLUMNS, *((number, 7.5) for number in numbers), ("비고", 46)], 2)
    text, muted = book.style(), book.style(MUTED, CENTRED)
    plain = book.style(NUMBER)
    total = book.style(NUMBER, {"bold": True})
    alert = book.style(ALERT, CENTRED)
    results = {result.student.id: result for result in grading.results}
    seats = {id: index for index, id in enumerate(classroom.seat_by_id)}
    students = [
        *(result.student for result in grading.results),
        *grading.missing,
        *grading.unplaced,
    ]
    students.sort(key=lambda student: seats.get(student.id, len(seats)))
    for line, student in enumerate(students, 1):
        cells: list[tuple[str | Fraction, Any]] = [(student.id, text), (student.name, text)]
        if result := results.get(student.id):
            cells += [
                (PENDING, alert) if result.pending else (result.score, total),
                (result.max_score, plain),
                ("확인 필요", alert) if result.pending else ("채점 완료", plain),
            ]
            for mark in _by_column(result, numbers):
                points = result.final_points(mark) if mark else ""
                cells.append((PENDING, alert) if points is None else (points, plain))
            cells.append((_remarks(result, classroom), text))
        elif student in grading.unplaced:
            cells += [
                (PENDING, alert),
                ("", plain),
                ("확인 필요", alert),
                *[("", plain)] * len(numbers),
            ]
            cells.append(("이 학생의 것일 수 있는 답안이 학생 확인을 기다립니다", text))
        else:
            cells += [(word, muted) for word in ["", "", "미제출", *[""] * (len(numbers) + 1)]]
        for column, (value, style) in enumerate(cells):
            if isinstance(value, str):
                write_text(sheet, line, column, value, style)
            else:
                sheet.write_number(line, column, round(float(value), 4), style)
    sheet.autofilter(0, 0, len(students), len(_COLUMNS) + len(numbers))
    return book.finish()


def is_scores(grid: Grid) -> bool:
    """Whether this is our scores.xlsx or marks.csv, which would otherwise be read as answers."""
    headers = {"총점", "만점", "상태"}, set(_HEADER)
    return any(header <= set(row.cells) for row in grid.rows[:HEADER_DEPTH] for header in headers)


def _by_column(result: Result, numbers: list[str]) -> list[Mark | None]:
    marks = {mark.number: mark for mark in result.marks}
    return [marks.get(number) or marks.get(number.removesuffix("(1)")) for number in numbers]


def _remarks(result: Result, classroom: Classroom) -> str:
    remarks = []
    if result.pending:
        remarks.append(f"지금까지 {short_text(result.score)}점")
    if result.attempts > 1:
        rule = POLICY_NAMES[classroom.policy.attempts]
        remarks.append(f"{result.attempts}번 제출, {result.attempt}차 반영 (기본: {rule})")
    if result.awaited:
        remarks.append(f"아직 들어오지 않은 답 {len(result.awaited)}개")
    if overridden := [mark.number for mark in result.marks if mark.overridden]:
        remarks.append(f"직접 채점: {', '.join(overridden)}")
    return " · ".join(remarks)
