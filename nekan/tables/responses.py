"""Responses tables, wide or long, as submissions. Matching them to students comes later."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from nekan.model.classes import Classroom, Student
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.records import Doubt, Origin, Problem, Submission
from nekan.tables.formats.dates import date_parts, likely_fraction, serial_parts, timestamps
from nekan.tables.formats.grids import Grid, Row
from nekan.tables.layouts import TableLayout, find_tables
from nekan.tables.numbering import (
    Numbering,
    is_score_column,
    number_columns,
    printed_numbers,
    read_numbers,
)
from nekan.tables.people import bands
from nekan.tables.wording import listed

# This many empty cells at the foot of a column are more likely untyped than left blank.
_UNTYPED_FOOT = 3
_ERROR_CELL = re.compile(r"#(?:[A-Z/0_]+[!?]?|#+)")
_ANSWER_LIKE = re.compile(r"\d*[.,/]\d+(?:E-\d+)?|[\d.]+%|[TF][PN]|[①-⑨]", re.IGNORECASE)
_NOBODY = Student("")
_BECAME_A_DATE = "엑셀이 분수를 날짜로 바꾼 것 같습니다."
_LARGE_ANSWER = 10_000


class Responses(NamedTuple):
    """What a file held. A record's id is a hash of its content, wherever in a file that stood.

    `unanswered` are the people whose rows hold no answer.
    """

    records: list[Submission | Problem]
    notices: list[Notice]
    unanswered: Sequence[Student] = ()

    def note(self, code: str, place: str, text: str) -> None:
        self.notices.append(Notice(code, f"{place}: {text}", place=place))


class _Entry(NamedTuple):
    row: Row
    who: Student
    sheet: str
    time: str


def identified(submission: Submission) -> Submission:
    content = replace(submission, id="", source="", untyped=())
    return replace(submission, id=content_code(content, 16))


def read_responses(grids: Sequence[Grid], classroom: Classroom) -> Responses:
    """Every worksheet that holds responses. A row with no answer at all is no submission."""
    parts = [(grid, band) for grid in grids for band in bands(grid)]
    tables = [find_tables(band) for _, band in parts]
    numbers = number_columns(classroom.sheets)
    if not any(tables):
        raise InputError(
            f"학번 열과 문항 열을 찾지 못했습니다. 첫 줄: {listed(grids[0].rows[0].cells)}",
            f"머리글을 학번, {', '.join(numbers[:3])}, … 순서로 적으세요.",
            grids[0].name,
            code="no_response_columns",
        )
    found = Responses([], [])
    everyone: list[Student] = []
    printed = printed_numbers(classroom.sheets)
    for (grid, band), own in zip(parts, tables, strict=True):
        if not own:
            is_whole = band.rows == grid.rows
            place = grid.name if is_whole else f"{grid.place(band.rows[-1])}까지의 표"
            found.note("sheet_skipped", place, "학번 열과 문항 열이 없어 읽지 않았습니다.")
    for grid, layout in chain.from_iterable(tables):
        if not any(row.at(layout.time) for row in grid.rows[layout.start + 1 :]):
            layout = layout._replace(time=None)
        entries = list(_entries(grid, layout, found))
        is_long = layout.item is not None
        texts = [layout.number_text(entry.row) for entry in entries] if is_long else layout.headings
        numbering = read_numbers(texts, printed, grid.name)
        if texts and not numbering.numbers and len(parts) == 1:
            raise InputError(
                f"이 학습지에 없는 문항 번호입니다: {listed(numbering.unknown or texts)}",
                f"이 학급의 답안이 맞는지 확인하세요. 학습지의 문항 번호: {listed(numbers)}",
                grid.name,
            )
        if numbering.dates:
            read_as = [f"{text} → {number}" for text, number in numbering.dates.items()]
            found.note(
                "dates_as_numbers",
                grid.name,
                f"엑셀이 날짜로 바꾼 문항 번호를 이렇게 읽었습니다: {listed(read_as)}",
            )
        (_read_long if is_long else _read_wide)(grid, layout, entries, numbering, found)
        everyone += [entry.who for entry in entries]
    answered = {record.who for record in found.records if isinstance(record, Submission)}
    unanswered = [who for who in dict.fromkeys(everyone) if who not in answered]
    return Responses(_with_serials_doubted(found.records, classroom), found.notices, unanswered)


def _with_serials_doubted(
    records: list[Submission | Problem], classroom: Classroom
) -> list[Submission | Problem]:
    """A `4/5` that became a date, and then lost its format, is left as `46117`.

    In a class that is asked for numbers of that size, it is an answer like any other.
    """
    doubted = [_doubted(r) if isinstance(r, Submission) else r for r in records]
    return records if doubted == records or _asks_for_large_numbers(classroom) else doubted


def _doubted(submission: Submission) -> Submission:
    doubts = {
        number: Doubt(_BECAME_A_DATE, likely_fraction(parts))
        for number, typed in submission.answers.items()
        if typed.isdecimal() and (parts := serial_parts(typed))
    }
    return (
        identified(replace(submission, doubts=doubts | submission.doubts)) if doubts else submission
    )


def _asks_for_large_numbers(classroom: Classroom) -> bool:
    return any(
        (variant.values[part.name] or 0) >= _LARGE_ANSWER
        for sheet in classroom.sheets
        for _, variant, part in sheet.numbered()
        if variant.step(part)
    )


def _entries(grid: Grid, layout: TableLayout, found: Responses) -> Iterator[_Entry]:
    # People fill in a form one by one, so there a blank 반 is not the one above it.
    rows = list(layout.people.rows(grid, layout.start, fill=layout.time is None))
    times = timestamps([row.at(layout.time) for row in rows])
    unread = [
        f"{r.line}행" for r, time in zip(rows, times, strict=True) if r.at(layout.time) and not time
    ]
    if unread:
        found.note(
            "times_unread",
            grid.name,
            f"제출 시각을 읽지 못해 적힌 순서를 따릅니다 ({listed(unread)}).",
        )
    for row, time in zip(rows, times, strict=True):
        sheet = "".join(row.at(layout.code).split()).upper().removesuffix("형")
        yield _Entry(row, layout.people.student(row), sheet, time)


def _read_wide(
    grid: Grid, layout: TableLayout, entries: list[_Entry], numbering: Numbering, found: Responses
) -> None:
    columns: dict[str, list[int]] = defaultdict(list)
    for column, heading in enumerate(layout.headings):
        if heading in numbering.numbers:
            columns[numbering.numbers[heading]].append(column)
    if doubled := [number for number, places in columns.items() if len(places) > 1]:
        found.note(
            "columns_doubled", grid.name, f"같은 문항의 열이 둘 이상입니다: {listed(doubled)}"
        )
    _report_other_columns(grid, layout, entries, numbering, found)
    answered = [
        (entry, {n: [entry.row.at(column) for column in places] for n, places in columns.items()})
        for entry in entries
    ]
    answered = [(entry, cells) for entry, cells in answered if any(map(any, cells.values()))]
    rows = [
        _submission(
            entry, {n: _answer(cells[n], entry.row, grid, layout) for n in cells}, grid, layout
        )
        for entry, cells in answered
    ]
    found.records.extend(with_untyped(rows))


def with_untyped(rows: list[Submission]) -> list[Submission]:
    """Note the empty cells of a column that is mostly empty, or that stops before the table does."""
    untyped: list[list[str]] = [[] for _ in rows]
    for number in dict.fromkeys(n for row in rows if row.origin == "table" for n in row.answers):
        cells = [
            (index, row.answers[number]) for index, row in enumerate(rows) if number in row.answers
        ]
        empty = [index for index, typed in cells if not typed]
        foot = [index for index, _ in takewhile(lambda cell: not cell[1], reversed(cells))]
        is_mostly_empty = 2 * len(empty) > len(cells)
        for index in empty if is_mostly_empty else foot if len(foot) >= _UNTYPED_FOOT else ():
            untyped[index].append(number)
    return [
        replace(row, untyped=tuple(numbers)) for row, numbers in zip(rows, untyped, strict=True)
    ]


def _report_other_columns(
    grid: Grid, layout: TableLayout, entries: list[_Entry], numbering: Numbering, found: Responses
) -> None:
    """Answers under a heading that names no number go to review. Other columns are only named."""
    known = {*layout.people.columns.values(), layout.code, layout.time}
    filled = {column for entry in entries for column, cell in enumerate(entry.row.cells) if cell}
    unread = []
    for column in sorted(filled - known):
        heading = layout.headings[column] if column < len(layout.headings) else ""
        if heading in numbering.numbers or is_score_column(heading):
            continue
        name = heading[:40] or f"머리글이 없는 {column + 1}번째 열"
        cells = [entry.row.at(column) for entry in entries]
        if heading in numbering.unknown or (
            numbering.absent and any(map(_ANSWER_LIKE.fullmatch, cells))
        ):
            reason = f"어느 문항인지 알 수 없어 채점하지 않은 열이 있습니다 ({name})."
            _report(reason, grid.place(grid.rows[layout.start]), cells, "", found)
        else:
            unread.append(name)
    if unread:
        found.note("columns_unused", grid.name, f"채점에 쓰지 않은 열: {listed(unread)}")


def _report(reason: str, source: str, content: object, student: str, found: Responses) -> None:
    doubt = Doubt(f"{reason} 문항 번호를 학습지와 같게 고쳐 다시 채점하세요.")
    found.records.append(
        Problem(content_code((reason, content, student), 16), source, doubt, student)
    )
    found.note("number_unknown", source, reason)


def _read_long(
    grid: Grid, layout: TableLayout, entries: list[_Entry], numbering: Numbering, found: Responses
) -> None:
    """A student's second answer to a number belongs to their second submission, and so on."""
    groups: dict[tuple[object, ...], tuple[_Entry, dict[str, tuple[str, Doubt | None]]]] = {}
    counts: dict[tuple[object, ...], int] = defaultdict(int)
    above = None
    for entry in entries:
        text, typed = layout.number_text(entry.row), entry.row.at(layout.answer)
        number = numbering.numbers.get(text)
        # An id that is written once, as in a merged cell, holds until its numbers start again.
        is_bare = entry.who == _NOBODY and not entry.sheet
        if above and is_bare and not counts[(*above[1:], number)]:
            entry = above._replace(row=entry.row)
        above = entry
        if number:
            counts[(*entry[1:], number)] += 1
            key = (*entry[1:], counts[(*entry[1:], number)])
            _, answers = groups.setdefault(key, (entry, {}))
            answers[number] = _answer([typed], entry.row, grid, layout)
        elif typed:
            reason = f"문항 번호를 알 수 없어 채점하지 않았습니다 (번호: {text[:40] or '없음'}, 답: {typed[:40]})."
            _report(reason, grid.place(entry.row), typed, entry.who.id, found)
    rows = [
        _submission(entry, answers, grid, layout)
        for entry, answers in groups.values()
        if any(typed for typed, _ in answers.values())
    ]
    found.records.extend(with_untyped(rows))


def _answer(
    cells: list[str], row: Row, grid: Grid, layout: TableLayout
) -> tuple[str, Doubt | None]:
    """What was typed in a number's cells, and any reason not to trust it."""
    distinct = list(dict.fromkeys(filter(None, cells)))
    typed = " | ".join(distinct)
    if len(distinct) > 1:
        return typed, Doubt("같은 문항의 열이 둘 이상인데 답이 서로 다릅니다.")
    if len(row.cells) > max(grid.rows[layout.start].width, len(layout.headings)):
        line = listed(row.cells)
        return typed, Doubt(f"머리글보다 칸이 많아, 쉼표 때문에 답이 밀렸을 수 있습니다: {line}")
    if parts := date_parts(typed):
        return typed, Doubt(_BECAME_A_DATE, likely_fraction(parts))
    if _ERROR_CELL.fullmatch(typed):
        return typed, Doubt("칸에 답 대신 엑셀의 오류 값이 들어 있습니다.")
    return typed, None


def _submission(
    entry: _Entry, cells: dict[str, tuple[str, Doubt | None]], grid: Grid, layout: TableLayout
) -> Submission:
    """A table that says when each row was sent is a form's report. Any other is the teacher's."""
    answers = {number: typed for number, (typed, _) in cells.items()}
    doubts = {number: doubt for number, (_, doubt) in cells.items() if doubt}
    row = Submission("", entry.who, answers, grid.place(entry.row), entry.time, entry.sheet)
    origin: Origin = "table" if layout.time is None else "report"
    return identified(replace(row, doubts=doubts, origin=origin))
