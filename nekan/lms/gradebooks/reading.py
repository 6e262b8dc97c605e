"""A file that can take scores, and the exports of Moodle, Canvas and Blackboard among them."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from nekan.lms.gradebooks.books import Gradebook, Item, grade_value, is_mostly_words
from nekan.lms.gradebooks.school_tables import school_tables
from nekan.model.errors import InputError
from nekan.tables.formats.grids import Grid, Row, read_grids
from nekan.tables.people import People, headers, plain_heading

_CANVAS_ITEM = re.compile(r"(?P<title>.*) \(\d+\)", re.DOTALL)
_BLACKBOARD_ITEM = re.compile(
    r"(?P<title>.*?)\s*\[[^\[\]:]*:\s*(?P<points>[\d.,]+)\s*(?:Score|점수)?\]\s*\|\d+",
    re.DOTALL | re.IGNORECASE,
)
_BLACKBOARD_ID = re.compile(r"\]\s*\|\d+$")
_MOODLE_ITEM = re.compile(
    r"(?P<title>.*) \((?P<shows>Real|실점수|Percentage|백분율|Letter|문자|Feedback|피드백)\)",
    re.DOTALL,
)
_MOODLE_TOTAL = re.compile(r"(?: total|합계)$")
_FULL_MARKS = re.compile(r"100[.,]00+\s*%?")
_FEEDBACK = {"feedback", "피드백", "feedbackcomments", "피드백코멘트"}
_NOT_AN_ITEM = {"institution", "기관", "department", "부서", "학과", "소속", "전공", "분반", "비고"}


def read_gradebooks(data: bytes, name: str) -> list[Gradebook]:
    """The one table of an LMS's export, or every table of students in any other file."""
    grids = read_grids(data, name, keep_source=True)
    first = next(((grid, *found[0]) for grid in grids if (found := headers(grid))), None)
    if not first:
        raise InputError(
            "학생을 알 수 있는 열(학번, 번호, 이름, 이메일)을 찾지 못했습니다.",
            "NEIS나 LMS에서 받은 파일은 고치지 말고 그대로 주세요. 직접 만든 표에는 머리글을 적으세요.",
            grids[0].name,
            code="gradebook_no_students",
        )
    export = _export(*first)
    return [export] if export else school_tables(grids, data, name)


def _export(grid: Grid, start: int, people: People) -> Gradebook | None:
    header = grid.rows[start]
    words = [plain_heading(heading) for heading in header.cells]
    # In a roster, Grade is the school year. Here it is the score.
    people = People({role: at for role, at in people.columns.items() if words[at] != "grade"})
    rows = [row for row in people.rows(grid, start) if any(map(row.at, people.columns.values()))]
    book = Gradebook("moodle", grid, header, people, rows, [])
    if {"identifier", "식별자"} & set(words):
        return _worksheet(book, words)
    if {"id", "section"} <= set(words):
        return _canvas(book)
    if any(map(_BLACKBOARD_ID.search, header.cells)):
        return book._replace(kind="blackboard", items=list(_blackboard_items(header)))
    if any(map(_MOODLE_ITEM.fullmatch, header.cells)):
        return book._replace(items=list(_moodle_items(header, rows)))
    # Moodle imports any CSV. One that is meant for it has accounts, or ids without names.
    roles = people.columns.keys()
    is_for_import = roles & {"email", "login"} or "name" not in roles
    if grid.source and is_for_import and not roles & {"room", "who", "number"}:
        return book._replace(items=_plain_items(book, words))
    return None


def _column(words: Sequence[str], names: set[str]) -> int | None:
    return next((column for column, word in enumerate(words) if word in names), None)


def _worksheet(book: Gradebook, words: Sequence[str]) -> Gradebook:
    """An assignment that is graded on a scale has no maximum, and takes no score."""
    grade = _column(words, {"grade", "성적"})
    most = _column(words, {"maximumgrade", "최대성적", "최고성적"})
    items = []
    if grade is not None and most is not None:
        points = next(filter(None, (grade_value(row.at(most)) for row in book.rows)), None)
        heading = book.header.cells[grade]
        items.append(Item(grade, heading, heading, points, _column(words, _FEEDBACK)))
    changeable = _column(words, {"gradecanbechanged"})
    return book._replace(kind="worksheet", items=items, changeable=changeable)


def _canvas(book: Gradebook) -> Gradebook:
    """An assignment is headed `Title (123)`. Rows such as Points Possible come before the students."""
    most = next(
        (row for row in book.grid.rows if "pointspossible" in map(plain_heading, row.cells)),
        Row(0, []),
    )
    items = [
        Item(column, heading, match["title"], grade_value(most.at(column)) or None)
        for column, heading in enumerate(book.header.cells)
        if (match := _CANVAS_ITEM.fullmatch(heading))
    ]
    rows = [row for row in book.rows if row is not most]
    # `ID` is Canvas's internal number. It may by chance equal another student's id.
    columns = dict(book.people.columns)
    own_id = columns.pop("plain_id")
    return book._replace(
        kind="canvas", people=People(columns), rows=rows, items=items, own_id=own_id
    )


def _blackboard_items(header: Row) -> Iterator[Item]:
    """Columns of scores. A total (`up to 100`), a percentage, a letter or a text is left out."""
    for column, heading in enumerate(header.cells):
        if match := _BLACKBOARD_ITEM.fullmatch(heading):
            yield Item(column, heading, match["title"], grade_value(match["points"]) or None)


def _moodle_items(header: Row, rows: Sequence[Row]) -> Iterator[Item]:
    """Columns of real scores. Moodle also exports percentages and letters, but cannot import them."""
    matches = {at: m for at, text in enumerate(header.cells) if (m := _MOODLE_ITEM.fullmatch(text))}
    feedback = {m["title"]: at for at, m in matches.items() if m["shows"].lower() in _FEEDBACK}
    percent = {
        m["title"]: at for at, m in matches.items() if m["shows"] in ("Percentage", "백분율")
    }
    for column, match in matches.items():
        title = match["title"]
        if match["shows"] in ("Real", "실점수") and not _MOODLE_TOTAL.search(title):
            points = _implied_points(rows, column, percent.get(title))
            yield Item(column, match[0], title, points, feedback.get(title))


def _implied_points(rows: Sequence[Row], real: int, percent: int | None) -> Fraction | None:
    """Moodle does not export a maximum, but a grade that stands beside `100.00 %` is the maximum.

    A bare `100 %` proves nothing, because it may be 99.5% rounded.
    """
    full = (row for row in rows if _FULL_MARKS.fullmatch(row.at(percent)))
    return max(filter(None, (grade_value(row.at(real)) for row in full)), default=None)


def _plain_items(book: Gradebook, words: Sequence[str]) -> list[Item]:
    """Any column can be meant that is not mostly words."""
    columns = [
        column
        for column, word in enumerate(words)
        if word
        and word not in _FEEDBACK | _NOT_AN_ITEM
        and column not in book.people.columns.values()
        and not is_mostly_words([row.at(column) for row in book.rows])
    ]
    feedback = _column(words, _FEEDBACK) if len(columns) == 1 else None
    return [
        Item(at, book.header.cells[at], book.header.cells[at], None, feedback) for at in columns
    ]
