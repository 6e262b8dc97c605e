"""An LMS's gradebook export: whose rows they are, and which columns can take a score."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from nekan.model.errors import InputError
from nekan.model.numbers import parse_number
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.people import People, headers, plain_heading

GradebookKind = Literal["moodle", "worksheet", "canvas", "blackboard"]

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
_NO_GRADE = {"", "-", "Needs Grading"}
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")


class Item(NamedTuple):
    """A column of grades. `points` is its maximum, and `feedback` its comments' column, if known."""

    column: int
    heading: str
    title: str
    points: Fraction | None = None
    feedback: int | None = None


class Gradebook(NamedTuple):
    """`rows` are the students'. `changeable` is the column in which Moodle says a grade is locked,
    and `own_id` the one with Canvas's number for a student, which is all that some reports give.
    """

    kind: GradebookKind
    grid: Grid
    header: Row
    people: People
    rows: list[Row]
    items: list[Item]
    changeable: int | None = None
    own_id: int | None = None

    @property
    def locks_imported_rows(self) -> bool:
        """Moodle's gradebook marks every imported grade as overridden, even an unchanged one, and
        erases the grade of an empty cell. The other importers skip what has not changed.
        """
        return self.kind == "moodle"

    def is_locked(self, row: Row) -> bool:
        return row.at(self.changeable) in ("No", "아니오", "아니요")


def has_grade(cell: str) -> bool:
    return cell not in _NO_GRADE


def grade_value(cell: str) -> Fraction | None:
    """`1,000.00` and `7,50` are both numbers. `EX`, a letter or a percentage is none."""
    try:
        number = cell.replace(",", "" if _GROUPED.fullmatch(cell) else ".")
        return None if cell.endswith("%") else parse_number(number)
    except ValueError:
        return None


def read_gradebook(grids: Sequence[Grid]) -> Gradebook:
    """The first of a file's tables that lists students."""
    for grid in grids:
        if found := headers(grid):
            return _gradebook(grid, *found[0])
    raise InputError(
        "학생을 알 수 있는 열(학번, 아이디, 이메일)을 찾지 못했습니다.",
        "LMS의 성적부에서 내보낸 파일을 고치지 말고 그대로 주세요.",
        grids[0].name,
        code="gradebook_no_students",
    )


def _gradebook(grid: Grid, start: int, people: People) -> Gradebook:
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
    return book._replace(items=_plain_items(book, words))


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
    """Moodle imports any table, so any column can be meant that is not mostly words."""
    columns = [
        column
        for column, word in enumerate(words)
        if word
        and word not in _FEEDBACK | _NOT_AN_ITEM
        and column not in book.people.columns.values()
        and not _is_mostly_words([row.at(column) for row in book.rows])
    ]
    feedback = _column(words, _FEEDBACK) if len(columns) == 1 else None
    return [
        Item(at, book.header.cells[at], book.header.cells[at], None, feedback) for at in columns
    ]


def _is_mostly_words(cells: Sequence[str]) -> bool:
    """A 결시 or N/A here and there must not hide a column, or the scores would go into another."""
    return 2 * sum(has_grade(cell) and grade_value(cell) is None for cell in cells) > len(cells)


def choose_item(book: Gradebook, wanted: str | None) -> Item:
    """The only item, or the one that `wanted` names: in full, by its title, or by a piece of it."""
    name, headings = book.grid.name, [item.heading for item in book.items]
    if not book.items:
        raise InputError(
            "점수를 넣을 수 있는 열이 없습니다.",
            "LMS에 점수로 채점하는 성적 항목을 만든 뒤, 백분율이나 등급이 아닌 점수로 다시 내보내세요.",
            name,
            code="gradebook_no_column",
        )
    if not wanted:
        if len(book.items) > 1:
            raise _which_column("점수를 넣을 수 있는 열이 여럿입니다.", headings, name)
        return book.items[0]
    word = plain_heading(wanted)
    fitting = (
        [item for item in book.items if wanted == item.heading]
        or [item for item in book.items if word in map(plain_heading, (item.heading, item.title))]
        or [item for item in book.items if word and _holds(item.heading, wanted)]
    )
    if len(fitting) == 1:
        return fitting[0]
    cause = (
        "이 이름에 맞는 열이 여럿입니다" if fitting else "이 이름의 열에는 점수를 넣을 수 없습니다"
    )
    options = [item.heading for item in fitting] or headings
    raise _which_column(f"{cause}: '{wanted[:60]}'. 고를 수 있는 열:", options, name)


def _which_column(cause: str, columns: Sequence[str], file: str) -> InputError:
    lines = "".join(f"\n  · {column}" for column in columns)
    fix, values = "점수를 넣을 열을 하나 고르세요.", {"columns": columns}
    return InputError(cause + lines, fix, file, code="gradebook_which_column", values=values)


def _holds(heading: str, piece: str) -> bool:
    """In whole words, so that 학습지1 never means 학습지10."""
    return bool(re.search(rf"(?<!\w){re.escape(piece.strip())}(?!\w)", heading, re.IGNORECASE))
