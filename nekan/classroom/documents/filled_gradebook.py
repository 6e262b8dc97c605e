"""A class's final scores, written into the teacher's own export from their LMS."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.responses.identify_student import Directory
from nekan.lms.cells import person
from nekan.lms.gradebooks.editing import edit_cells
from nekan.lms.gradebooks.reading import (
    Gradebook,
    Item,
    choose_item,
    grade_value,
    has_grade,
    read_gradebook,
)
from nekan.lms.gradebooks.uploading import upload_notices, upload_steps
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.errors import InputError
from nekan.model.marks import VERDICT_NAMES, Grading, Result
from nekan.model.notices import Notice
from nekan.model.numbers import round_half_up, short_text, truncate
from nekan.tables.formats.grids import Row, read_grids
from nekan.tables.wording import label

_DECIMALS = 2
_OUR_COMMENT = "[네 칸]"
_EXCUSED = ("EX", "N/A", "EXEMPT")
# The code of each notice that lists students, and what it says of them.
_LISTS = {
    "gradebook_pending": "입력이나 검토가 끝나지 않아 점수를 넣지 않은 학생",
    "gradebook_unplaced": "아직 확인하지 않은 답안이 있어 그대로 둔 학생",
    "gradebook_different": "이미 다른 성적이 있어 그대로 둔 학생",
    "gradebook_excused": "면제되었거나 성적이 잠겨 있어 그대로 둔 학생",
    "gradebook_twice": "성적부의 여러 줄과 맞아 점수를 넣지 않은 학생",
    "gradebook_unlisted": "점수는 있으나 성적부에서 찾지 못한 학생",
    "gradebook_stranger": "성적부에는 있으나 이 학급에서 찾지 못해 그대로 둔 학생",
    "gradebook_missing": "제출하지 않아 0점을 넣지 않고 그대로 둔 학생",
    "gradebook_replaced": "있던 성적을 바꾼 학생",
    "gradebook_loose": "학번이 똑같지 않아 이름이나 번호로 찾은 학생",
    "gradebook_comment": "선생님이 쓴 피드백이 있어 피드백은 그대로 둔 학생",
}


class Filled(NamedTuple):
    """The file to upload, with `written` scores newly in `column`. Notices name all who got none.

    Where no cell changes there is nothing to upload, and there are no `steps`.
    """

    name: str
    data: bytes
    notices: tuple[Notice, ...]
    column: str = ""
    written: int = 0
    steps: tuple[Notice, ...] = ()

    @property
    def summary(self) -> Notice:
        text = (
            f"{self.written:,}명의 점수를 넣었습니다."
            if self.steps
            else "새로 넣을 점수가 없습니다."
        )
        return Notice("gradebook_filled", f"‘{self.column}’ 열에 {text}", count=self.written)


def fill_gradebook(
    classroom: Classroom,
    grading: Grading,
    data: bytes,
    name: str,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> Filled:
    """Fill in a Moodle, Canvas or Blackboard export. `column` is needed if several could take it.

    `points` is the item's maximum. A file that does not give it, like Moodle's gradebook, needs it.
    """
    if not grading.results:
        cause, fix = "아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 성적부를 채우세요."
        raise InputError(cause, fix, code="gradebook_no_results")
    book = read_gradebook(read_grids(data, name, keep_source=True))
    item = choose_item(book, column)
    filling = _Filling(book, item, overwrite)
    matches = filling.match(classroom, grading)
    maximum = _maximum(book, item, points)
    for row, result in matches:
        filling.enter(row, result, maximum)

    changed = [row for row in book.rows if row.line in filling.changes]
    rows = [book.header, *changed] if book.locks_imported_rows else book.grid.rows
    only_utf8 = book.kind == "canvas"
    edited = edit_cells(book.grid, rows, filling.changes, book.header.width, only_utf8=only_utf8)
    if changed:
        notices = list(upload_notices(book, edited))
        steps = tuple(upload_steps(book, item, changed, classroom.policy))
    else:
        text = "바뀌는 성적이 없으니 LMS에 올리지 않아도 됩니다."
        notices, steps = [Notice("gradebook_unchanged", text)], ()
    path = PurePath(name)
    return Filled(
        f"{path.stem}-nekan{path.suffix if book.grid.source else '.csv'}",
        edited.data,
        (*notices, *filling.notices(grading)),
        item.heading,
        sum(item.column in cells for cells in filling.changes.values()),
        steps,
    )


def _maximum(book: Gradebook, item: Item, points: Fraction | None) -> Fraction:
    """What the scores are scaled to: the file's maximum or the teacher's, and never a guess."""
    name, check = book.grid.name, "LMS에서 이 항목의 만점(최고 성적)을 확인해 알려 주세요."
    if points is None:
        if item.points:
            return item.points
        cause = f"‘{item.heading}’ 열이 몇 점 만점인지 파일에 적혀 있지 않습니다."
        raise InputError(
            cause, check, name, code="gradebook_no_maximum", values={"column": item.heading}
        )
    if points <= 0:
        raise InputError("만점은 0보다 커야 합니다.", check, code="gradebook_wrong_maximum")
    # An export rounds its numbers: a maximum of 6.667 is shown as 6.67.
    shown = round_half_up(points, _DECIMALS)
    if item.points and round_half_up(item.points, _DECIMALS) != shown:
        cause = f"파일에 적힌 만점({short_text(item.points)}점)이 알려 준 만점과 다릅니다."
        fix = "파일의 만점이 틀렸으면 LMS에서 고쳐 다시 내보내세요."
        raise InputError(cause, fix, name, code="gradebook_two_maximums")
    highest = max(grade_value(row.at(item.column)) or Fraction(0) for row in book.rows)
    if not item.points and round_half_up(highest, _DECIMALS) > shown:
        cause = (
            f"‘{item.heading}’ 열에 알려 준 만점({short_text(points)}점)보다 "
            f"큰 성적({short_text(highest)}점)이 있습니다."
        )
        raise InputError(cause, check, name, code="gradebook_wrong_maximum")
    return points


class _Filling:
    """Collects the cells to change, and the students to name in each notice of `_LISTS`."""

    def __init__(self, book: Gradebook, item: Item, overwrite: bool) -> None:
        self._book, self._item, self._overwrite = book, item, overwrite
        self.changes: dict[int, dict[int, str]] = defaultdict(dict)
        self._named: dict[str, list[str]] = {code: [] for code in _LISTS}
        self._already_right = 0

    def match(self, classroom: Classroom, grading: Grading) -> list[tuple[Row, Result]]:
        """Each result that has exactly one row, with that row. Everyone else is named."""
        results = {result.student.id: result for result in grading.results}
        # In a class without a roster, a student who took the LMS's quiz has a result but no seat.
        seats = classroom.seat_by_id | {
            id: Seat(result.student, result.sheet.code, result.file)
            for id, result in results.items()
        }
        directory = Directory(replace(classroom, seats=tuple(seats.values())))
        owners = [(row, self._owner(directory, row)) for row in self._book.rows]
        rows = Counter(id for _, id in owners)
        if not rows.keys() & results.keys():
            raise InputError(
                "성적부에 이 학급에서 채점한 학생이 한 명도 없습니다.",
                "같은 강좌의 성적부인지, 학번이나 이메일이 명단과 같은지 확인하세요.",
                self._book.grid.name,
                code="gradebook_other_class",
            )
        unplaced = {student.id for student in grading.unplaced}
        for id in rows:
            if id and id not in results:
                code = "gradebook_unplaced" if id in unplaced else "gradebook_missing"
                self._named[code].append(label(seats[id].student))
        for id, result in results.items():
            if rows[id] != 1:
                code = "gradebook_twice" if rows[id] else "gradebook_unlisted"
                self._named[code].append(label(result.student))
        return [(row, results[id]) for row, id in owners if id in results and rows[id] == 1]

    def _owner(self, directory: Directory, row: Row) -> str:
        """The id of the student whose row this is, or nothing."""
        who = person(self._book.people, row)
        seat, note, _ = directory.find(who)
        if not seat and (number := row.at(self._book.own_id)):
            # Canvas's own number may equal someone else's student id, so the name must agree too.
            by_name = directory.find(Student("", who.name))
            named = [by_name.seat, *by_name.likely]
            seat, note = next((s for s in named if s and s.student.id == number), None), ""
        if not seat:
            self._named["gradebook_stranger"].append(label(who) or f"{row.line}행")
        elif note:
            self._named["gradebook_loose"].append(f"{label(who)} → {seat.student.id}")
        return seat.student.id if seat else ""

    def enter(self, row: Row, result: Result, maximum: Fraction) -> None:
        name, cell = label(result.student), row.at(self._item.column)
        share = result.score / result.max_score if result.max_score else Fraction(0)
        rounded, old = round_half_up(share * maximum, _DECIMALS), grade_value(cell)
        # One grade above the maximum stops Moodle's whole import.
        score = min(rounded, truncate(maximum, _DECIMALS))
        is_same = old is not None and round_half_up(old, _DECIMALS) in (score, rounded)
        change = f"{name} ({cell[:20]} → {short_text(score)})"
        if result.pending:
            self._named["gradebook_pending"].append(name)
        elif self._book.is_locked(row) or cell.upper() in _EXCUSED:
            self._named["gradebook_excused"].append(name)
        elif is_same:
            self._already_right += 1
            # Importing a comment alone would lock the grade too.
            if not self._book.locks_imported_rows:
                self._comment(row, result)
        elif has_grade(cell) and not self._overwrite:
            self._named["gradebook_different"].append(change)
        else:
            self.changes[row.line][self._item.column] = short_text(score)
            if has_grade(cell):
                self._named["gradebook_replaced"].append(change)
            self._comment(row, result)

    def _comment(self, row: Row, result: Result) -> None:
        if (column := self._item.feedback) is None:
            return
        old, is_rescored = row.at(column), self._item.column in self.changes.get(row.line, {})
        if old and not old.startswith(_OUR_COMMENT):
            self._named["gradebook_comment"].append(label(result.student))
        # The teacher may have added to our earlier comment, so only a new score replaces it.
        elif not old or is_rescored:
            lines = (escape(line, quote=False) for line in _comment_lines(result))
            self.changes[row.line][column] = "<br>".join(lines)

    def notices(self, grading: Grading) -> Iterator[Notice]:
        """The lists are never shortened, because the teacher has to deal with each student."""
        for code, names in self._named.items():
            if names:
                text = f"{_LISTS[code]} {len(names):,}명: {', '.join(names)}."
                yield Notice(code, text, students=tuple(names))
        if self._already_right:
            text = f"{self._already_right:,}명은 성적부에 이미 같은 점수가 있습니다."
            yield Notice("gradebook_already_right", text, count=self._already_right)
        unplaced = [item for item in grading.review if item.kind == "unknown_student"]
        if unplaced:
            people = ", ".join(label(item.student) or item.source for item in unplaced)
            text = f"누구의 것인지 정하지 않아 넣지 못한 답안 {len(unplaced):,}건: {people}."
            yield Notice("gradebook_unplaced_answers", text, count=len(unplaced))


def _comment_lines(result: Result) -> Iterator[str]:
    """Each mistake's diagnosis, but never the key: a classmate may have the same variant."""
    yield f"{_OUR_COMMENT} {short_text(result.max_score)}점 중 {short_text(result.score)}점"
    numbers: dict[str, list[str]] = defaultdict(list)
    for mark in result.marks:
        if mark.max_points and mark.verdict != "correct":
            numbers[f"{VERDICT_NAMES[mark.verdict]}. {mark.diagnosis}".strip()].append(mark.number)
    yield from (f"{', '.join(alike)}번: {text}" for text, alike in numbers.items())
