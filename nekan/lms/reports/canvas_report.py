"""Canvas's Student Analysis report, from Classic Quizzes or New Quizzes."""

import html
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.lms.banks.canvas import drawable
from nekan.lms.banks.canvas_items import TYPED_DECIMALS
from nekan.lms.cells import person, typed_text
from nekan.lms.labels import read_label
from nekan.lms.reports.attempts import NO_CODES, UNMARKED, Answer, QuizAttempt, Served, submissions
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.records import Doubt
from nekan.model.variants import Variant
from nekan.tables.formats.dates import timestamps
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import People, clean_id, people_columns, plain_heading
from nekan.tables.responses import Responses
from nekan.tables.wording import listed

_SECTION = {"sectionid", "섹션id", "sectionids"}
_SUBMITTED = {"submitted", "제출됨"}
_CLASSIC_QUESTION = re.compile(r"\d+: ")
_PADDED = re.compile(rf"-?[\d,]+\.\d{{{TYPED_DECIMALS}}}")
_TAG = re.compile(r"</?[a-z][^<>]*>")
_ROUNDED = Doubt("Canvas가 답을 소수 넷째 자리까지로 반올림하여, 학생이 쓴 값을 알 수 없습니다.")


class _Question(NamedTuple):
    """A column of responses. The points that Canvas gave are in the next."""

    column: int
    code: str
    part: int
    variant: Variant | None


def is_header(row: Row) -> bool:
    words = set(map(plain_heading, row.cells))
    return bool(words & _SECTION and words & _SUBMITTED)


def read_report(grid: Grid, start: int, classroom: Classroom) -> Responses:
    """One submission for each attempt, oldest first."""
    header = grid.rows[start]
    words = [plain_heading(heading) for heading in header.cells]
    columns = [
        column
        for column, heading in enumerate(header.cells)
        if _CLASSIC_QUESTION.match(heading)
        or words[column - 1] == "itemtype"
        or read_label(heading)
    ]
    questions = [q for column in columns if (q := _question(classroom, header, column))]
    people = people_columns(header.cells[: min(columns, default=len(words))])
    if not people:
        cause = "익명 설문의 보고서여서 누구의 답인지 알 수 없습니다."
        raise InputError(cause, "퀴즈 유형을 ‘채점되는 퀴즈’로 하여 응시하게 하세요.", grid.name)
    submitted = next(column for column, word in enumerate(words) if word in _SUBMITTED)
    # Canvas lists the newest first.
    rows = [r for r in reversed(grid.rows[start + 1 :]) if re.search(r"\d", r.at(submitted))]
    is_new = "itemtype" in words
    _check(grid.name, rows, questions, is_new)
    times = timestamps([row.at(submitted) for row in rows])
    attempts = [
        _attempt(people, _drawn(row, questions, is_new), grid, row, time, is_new)
        for row, time in zip(rows, times, strict=True)
    ]
    found = submissions(classroom, grid.name, attempts, drawable)
    if others := [header.cells[c] for c in columns if not read_label(header.cells[c])]:
        found.note("questions_without_code", grid.name, f"{UNMARKED}: {listed(others)}")
    return found


def _question(classroom: Classroom, header: Row, column: int) -> _Question | None:
    code, index = read_label(header.cells[column]) or ("", None)
    if index is None:
        return None
    variant = classroom.variant_by_code.get(code)
    return _Question(
        column, code, index, variant if variant and index < len(variant.parts) else None
    )


def _check(name: str, rows: Sequence[Row], questions: Sequence[_Question], is_new: bool) -> None:
    if rows and not questions:
        raise InputError(
            NO_CODES,
            "네 칸에서 Canvas용으로 내보낸 퀴즈를 쓰고, 질문에서 [문항 코드 …]를 지우지 마세요.",
            name,
        )
    # A heading shows one item's text, so a column of several items cannot be marked against it.
    if is_new and any(len({row.at(q.column - 2) for row in rows} - {""}) > 1 for q in questions):
        raise InputError(
            "한 열에 서로 다른 문항의 답이 섞여 있어, 학생마다 어느 변형을 풀었는지 알 수 없습니다.",
            "Canvas의 점수를 그대로 쓰거나, 퀴즈를 Classic Quizzes로 가져와 응시하게 하세요.",
            name,
        )


def _drawn(row: Row, questions: Sequence[_Question], is_new: bool) -> list[_Question]:
    """In Classic, a question that was left blank still has its points, and one not drawn has none.

    New Quizzes is not known to tell them apart, so there a blank counts only where the student
    answered no other variant of that part.
    """
    if not is_new:
        return [q for q in questions if row.at(q.column) or row.at(q.column + 1)]
    answered = [q for q in questions if row.at(q.column)]
    parts = {(q.variant.question, q.part) for q in answered if q.variant}
    blanks = {
        (q.variant.question, q.part): q
        for q in questions
        if q.variant and (row.at(q.column + 1) or row.at(q.column + 2))
    }
    return answered + [question for part, question in blanks.items() if part not in parts]


def _attempt(
    people: People, drawn: Sequence[_Question], grid: Grid, row: Row, time: str, is_new: bool
) -> QuizAttempt:
    who = person(people, row)
    served = [
        Served(q.variant, q.part, [_answer(row.at(q.column), q.variant, q.part, is_new)])
        for q in drawn
        if q.variant
    ]
    unknown = [question.code for question in drawn if not question.variant]
    # Canvas's own number is all there is, where the school does not show its ids.
    who = replace(who, id=who.id or clean_id(row.at(people.columns.get("plain_id"))))
    return QuizAttempt(who, grid.place(row), time, served, unknown)


def _answer(cell: str, variant: Variant, index: int, is_new: bool) -> Answer:
    if is_new:
        return Answer(typed_text(html.unescape(_TAG.sub("", cell)).strip()))
    text, part = typed_text(cell), variant.parts[index]
    step = variant.number_step(part)
    if not step or not _PADDED.fullmatch(text):
        return Answer(text)
    if variant.decimals > TYPED_DECIMALS and step.domain != "count":
        return Answer(text, _ROUNDED)
    # Our grader would take the zeros that Canvas adds for digits that the student worked out.
    return Answer(text.rstrip("0").rstrip("."))
