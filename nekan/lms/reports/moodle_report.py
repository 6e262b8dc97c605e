"""Moodle's Responses report, in Korean, English or both."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from nekan.lms.cells import person, typed_text
from nekan.lms.labels import read_label
from nekan.lms.reports.attempts import NO_CODES, UNMARKED, Answer, QuizAttempt, Served, submissions
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.records import Doubt
from nekan.model.variants import Variant
from nekan.tables.formats.dates import timestamps
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import People, people_columns, plain_heading
from nekan.tables.responses import Responses
from nekan.tables.wording import label, listed

_STATE = {"status", "state", "상태"}
_COMPLETED = {"completed", "종료", "완료됨"}
_DURATION = {"duration", "timetaken", "소비시간"}
_QUESTION = re.compile(r"(?:question|질문)(\d+)")
_RESPONSE = re.compile(r"(?:response|응답)(\d+)")
_DAY_FIRST = re.compile(r"(\d\d?) (\d\d?)월 (\d{4})")
_FIRST_PART = re.compile(r"(\D{1,20})1:")
_PART_TYPED = re.compile(r";|(?:part|파트)\s*\d+\s*:", re.IGNORECASE)

_HOW = "퀴즈의 결과 → 응답(Responses)에서 ‘질문 문장(question text)’에 체크하고 다시 내려받으세요."
_UNSPLIT = Doubt("답 안에 ‘;’이나 ‘part 2:’ 같은 글이 있어, 어느 칸의 답인지 확실하지 않습니다.")


class _Layout(NamedTuple):
    """`pairs` holds the columns of each question's text and its response."""

    people: People
    completed: int
    pairs: list[tuple[int, int]]


def is_header(row: Row) -> bool:
    words = set(map(plain_heading, row.cells))
    has_responses = any(map(_RESPONSE.fullmatch, words))
    return bool(words & _STATE and words & _COMPLETED and (has_responses or words & _DURATION))


def read_report(grid: Grid, start: int, classroom: Classroom) -> Responses:
    """One submission for each finished attempt."""
    layout = _layout(grid, grid.rows[start])
    rows = [row for row in grid.rows[start + 1 :] if row.cells != grid.rows[start].cells]
    # Whatever a language calls the other states, only a finished attempt has a time here.
    finished = [row for row in rows if re.search(r"\d", row.at(layout.completed))]
    times = timestamps([_plain_date(row.at(layout.completed)) for row in finished])
    attempts = [
        _attempt(classroom, layout, grid, row, time)
        for row, time in zip(finished, times, strict=True)
    ]
    if attempts and not any(attempt.served or attempt.unknown for attempt in attempts):
        raise InputError(
            NO_CODES,
            "네 칸에서 내보낸 문제를 쓰고, 질문에서 [문항 코드 …]를 지우지 마세요.",
            grid.name,
        )
    found = submissions(classroom, grid.name, attempts)
    for code, text in _notices(layout, rows, finished, times):
        found.note(code, grid.name, text)
    return found


def _layout(grid: Grid, header: Row) -> _Layout:
    words = [plain_heading(heading) for heading in header.cells]

    def numbered(pattern: re.Pattern[str]) -> dict[str, int]:
        return {m[1]: column for column, word in enumerate(words) if (m := pattern.fullmatch(word))}

    questions, responses = numbered(_QUESTION), numbered(_RESPONSE)
    people = people_columns(header.cells)
    if not responses:
        fix = f"{_HOW} ‘응답’에도 체크되어 있어야 합니다."
        raise InputError("Moodle 보고서에 학생의 응답이 없습니다.", fix, grid.name)
    if not responses.keys() <= questions.keys():
        cause = "Moodle 보고서에 질문 문장이 없어, 학생마다 어느 변형을 풀었는지 알 수 없습니다."
        raise InputError(cause, _HOW, grid.name)
    if "try" in words or not people:
        cause = (
            "한 응시가 여러 줄에 나뉘어 있습니다." if people else "학생을 알 수 있는 열이 없습니다."
        )
        raise InputError(
            cause, f"{_HOW} 응시마다 마지막 시도(last try)만 나오게 하세요.", grid.name
        )
    if words[:2] == ["이름", "성"]:
        # Korean packs up to 3.6 swap these two headings. The family name is always first.
        people = People(people.columns | {"family": 0, "name": 1})
    completed = next(column for column, word in enumerate(words) if word in _COMPLETED)
    return _Layout(people, completed, [(questions[n], column) for n, column in responses.items()])


def _plain_date(text: str) -> str:
    return _DAY_FIRST.sub(r"\3-\2-\1", " ".join(text.split()))


def _attempt(classroom: Classroom, layout: _Layout, grid: Grid, row: Row, time: str) -> QuizAttempt:
    served, unknown = [], []
    for question, response in layout.pairs:
        code, _ = read_label(row.at(question)) or ("", None)
        if variant := classroom.variant_by_code.get(code):
            served.append(Served(variant, None, _answers(row.at(response), variant)))
        elif code:
            unknown.append(code)
    return QuizAttempt(person(layout.people, row), grid.place(row), time, served, unknown)


def _answers(cell: str, variant: Variant) -> list[Answer]:
    """A cloze question's cell is `part 1: 0.8; part 2: ; part 3:`, with nothing escaped."""
    count = len(variant.parts)
    if cell in ("", "-"):
        return [Answer("")] * count
    if [part.form for part in variant.parts] == ["written"]:
        return [Answer(typed_text(cell))]
    # The word is in whichever language the attempt was processed in.
    first = _FIRST_PART.match(cell)
    pieces = re.split(rf"(?:^|; ){re.escape(first[1])}(\d+):", cell) if first else []
    if pieces[1::2] != [str(number) for number in range(1, count + 1)]:
        return [Answer(cell, _UNSPLIT)] * count
    return [
        Answer(
            text.strip(), _UNSPLIT if part.form == "number" and _PART_TYPED.search(text) else None
        )
        for text, part in zip(pieces[2::2], variant.parts, strict=True)
    ]


def _notices(
    layout: _Layout, rows: list[Row], finished: list[Row], times: list[str]
) -> Iterator[tuple[str, str]]:
    """The code and text of each notice."""
    done = {row.line for row in finished}
    begun = [r for r in rows if r.line not in done and any(read_label(c) for c in r.cells)]
    if begun:
        people = listed([label(layout.people.student(row)) for row in begun])
        yield "attempts_unfinished", f"끝내지 않은 응시는 채점하지 않았습니다: {people}"
    if not all(times):
        yield "times_unread", "종료 시각을 읽지 못해, 여러 번 응시한 학생은 적힌 순서를 따릅니다."
    others = [
        str(number)
        for number, (question, _) in enumerate(layout.pairs, 1)
        if any(
            row.at(question) not in ("", "-") and not read_label(row.at(question))
            for row in finished
        )
    ]
    if others:
        yield "questions_without_code", f"{UNMARKED}: 질문 {listed(others)}"
