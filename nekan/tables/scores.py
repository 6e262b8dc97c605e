"""marks.csv, for programs, and scores.xlsx, for people."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from nekan.model.classes import Classroom, Homeroom, Student
from nekan.model.exams import number_order
from nekan.model.marks import Grading, Result
from nekan.model.numbers import short_text
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.text.prose import plain as plain_text
from nekan.tables.formats.grids import Grid
from nekan.tables.formats.writing import ALERT, CENTRED, MUTED, NUMBER, Book, csv_bytes, write_text
from nekan.tables.people import HEADER_DEPTH

POLICY_NAMES = {"last": "마지막 제출", "first": "첫 제출", "best": "가장 높은 점수"}
PENDING = "검토 중"

_HEADER = (
    "student", "number", "question", "part", "typed", "verdict", "points", "max_points", "diagnosis",
)  # fmt: skip
_NAME_COLUMNS = [("학번", 13), ("이름", 12)]
_SCORE_COLUMNS = [("총점", 9), ("만점", 7), ("상태", 13)]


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
    results = {result.student.id: result for result in grading.results}
    seats = {id: index for index, id in enumerate(classroom.seat_by_id)}
    students = [*(r.student for r in grading.results), *grading.missing, *grading.unplaced]
    students.sort(key=lambda student: seats.get(student.id, len(seats)))
    places, parts = section_columns(students), _part_columns(classroom, grading)
    part_width = 13 if any("\n" in heading for heading in parts.values()) else 7.5
    columns = [
        *_NAME_COLUMNS,
        *((heading, 8) for heading in places),
        *_SCORE_COLUMNS,
        *((heading, part_width) for heading in parts.values()),
        ("비고", 46),
    ]
    book = Book()
    sheet = book.table("점수", columns, 2)
    text, muted = book.style(), book.style(MUTED, CENTRED)
    plain, total = book.style(NUMBER), book.style(NUMBER, {"bold": True})
    alert = book.style(ALERT, CENTRED)
    for line, student in enumerate(students, 1):
        cells: list[tuple[str | Fraction, Any]] = [(student.id, text), (student.name, text)]
        cells += [(values[line - 1], plain) for values in places.values()]
        result, absent = results.get(student.id), grading.absent.get(student.id)
        is_making_up = student.id in grading.making_up
        if result and not is_making_up:
            cells += [
                (PENDING, alert) if result.pending else (result.score, total),
                (result.max_score, plain),
                ("확인 필요", alert) if result.pending else ("채점 완료", plain),
            ]
            marks = {(mark.question, mark.part): mark for mark in result.marks}
            for key in parts:
                points = result.final_points(marks[key]) if key in marks else ""
                cells.append((PENDING, alert) if points is None else (points, plain))
            cells.append((_remarks(result, classroom), text))
        elif student in grading.unplaced:
            cells += [(PENDING, alert), ("", plain), ("확인 필요", alert)]
            cells += [("", plain)] * len(parts)
            cells.append(("이 학생의 것일 수 있는 답안이 학생 확인을 기다립니다", text))
        else:
            state = "추가 시험 대기" if is_making_up else "결시" if absent else "미제출"
            if absent and absent.score is not None and not is_making_up:
                cells += [(absent.score, total), (absent.max_score, plain), ("인정점", plain)]
            else:
                cells += [("", muted), ("", muted), (state, muted)]
            cells += [("", muted)] * len(parts)
            cells.append((absent.summary, text) if absent else ("", muted))
        for column, (value, style) in enumerate(cells):
            if isinstance(value, str):
                write_text(sheet, line, column, value, style)
            else:
                sheet.write_number(line, column, round(float(value), 4), style)
    sheet.autofilter(0, 0, len(students), len(columns) - 1)
    return book.finish()


def section_columns(students: Sequence[Student]) -> dict[str, list[str | Fraction]]:
    """Those of 학년, 반, 번호 and 분반 that the roster gave. Numbers stay numbers, so that they sort."""
    homerooms = [student.homeroom or Homeroom(room=student.group) for student in students]
    columns = {
        "학년": [one.year for one in homerooms],
        "반": [one.room for one in homerooms],
        "번호": [one.number for one in homerooms],
        "분반": [student.division for student in students],
    }
    return {
        heading: [Fraction(text) if text.isdecimal() else text for text in values]
        for heading, values in columns.items()
        if any(values)
    }


def _part_columns(classroom: Classroom, grading: Grading) -> dict[tuple[str, str], str]:
    """The heading of each (question, part), in the spec's order.

    It is the printed number where that is the same on every sheet. Under `shuffle`, or with a pool,
    one number stands for different questions, so the headings name the questions.
    """
    sheets = [*classroom.sheets, *(result.sheet for result in grading.results)]
    numbers: dict[tuple[str, str], set[str]] = defaultdict(set)
    names: dict[tuple[str, str], str] = {}
    for sheet in {sheet.code: sheet for sheet in sheets}.values():
        for number, variant, part in sheet.numbered():
            key = variant.question, part.name
            numbers[key].add(number)
            if key not in names:
                step = variant.step(part)
                names[key] = plain_text(step.label) if step else CONCEPTS.get(part.concept, "")
    printed = [number for some in numbers.values() for number in some]
    if len(printed) == len(set(printed)) == len(numbers):
        headings = dict(zip(numbers, printed, strict=True))
        return dict(sorted(headings.items(), key=lambda entry: number_order(entry[1])))
    questions = [question for slot in classroom.outline for question in slot.questions]
    order = {question: place for place, question in enumerate(questions)}
    keys = sorted(names, key=lambda key: order.get(key[0], len(order)))
    return {key: f"{'.'.join(key)}\n{names[key]}" for key in keys}


def is_scores(grid: Grid) -> bool:
    """Whether this is our scores.xlsx or marks.csv, which would otherwise be read as answers."""
    headers = {"총점", "만점", "상태"}, set(_HEADER)
    return any(header <= set(row.cells) for row in grid.rows[:HEADER_DEPTH] for header in headers)


def _remarks(result: Result, classroom: Classroom) -> str:
    remarks = ["떠난 학생"] if result.student.left else []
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
