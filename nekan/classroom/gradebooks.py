"""`gradebook`: a class's final scores, written into the teacher's own export from their LMS."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from html import escape
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.files import read_limited, write_whole
from nekan.classroom.folder import FolderStore
from nekan.classroom.marking import grade
from nekan.classroom.matching import Directory
from nekan.lms.cells import person
from nekan.lms.editing import edit_cells
from nekan.lms.gradebooks import (
    Gradebook,
    Item,
    WhichColumnError,
    choose_item,
    grade_value,
    has_grade,
    read_gradebook,
)
from nekan.lms.uploading import upload_notices, upload_steps
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.errors import InputError
from nekan.model.marks import VERDICT_NAMES, Grading, Result
from nekan.model.numbers import round_half_up, short_text, truncate
from nekan.tables.grids import Row, read_grids
from nekan.tables.wording import label

__all__ = ["Filled", "WhichColumnError", "fill_gradebook", "fill_gradebook_file"]

_DECIMALS = 2
_OUR_COMMENT = "[네 칸]"
_REASONS = {
    "pending": "검토가 끝나지 않아 점수를 넣지 않은 학생",
    "different": "이미 다른 성적이 있어 그대로 둔 학생 (바꾸려면 --overwrite)",
    "excused": "면제되었거나 성적이 잠겨 있어 그대로 둔 학생",
    "twice": "성적부의 여러 줄과 맞아 점수를 넣지 않은 학생",
    "unlisted": "점수는 있으나 성적부에서 찾지 못한 학생",
    "stranger": "성적부에는 있으나 이 학급에서 찾지 못해 그대로 둔 학생",
    "missing": "제출하지 않아 그대로 둔 학생 (0점으로 넣지 않았습니다)",
    "replaced": "있던 성적을 바꾼 학생",
    "awaited": "답을 받지 못한 문항을 0점으로 하여 넣은 학생",
    "loose": "학번이 똑같지 않아 이름이나 번호로 찾은 학생",
    "comment": "선생님이 쓴 피드백이 있어 피드백은 그대로 둔 학생",
}


class Filled(NamedTuple):
    """The file to upload, with `written` scores newly in `column`. Notices name all who got none."""

    name: str
    data: bytes
    notices: tuple[str, ...]
    column: str = ""
    written: int = 0
    steps: tuple[str, ...] = ()


def fill_gradebook(
    classroom: Classroom,
    grading: Grading,
    data: bytes,
    name: str,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> Filled:
    """Fill in a Moodle, Canvas or Blackboard export. Raises `WhichColumnError` if `column` is needed.

    `points` is the item's maximum, for a file that does not give it, as Moodle's gradebook does not.
    """
    if not grading.results:
        raise InputError("아직 채점한 답안이 없습니다.", "답안을 먼저 채점한 뒤 성적부를 채우세요.")
    book = read_gradebook(read_grids(data, name)[0])
    item = choose_item(book, column)
    most = _maximum(book, item, points, grading)
    filling = _Filling(book, item, most, overwrite)
    filling.fill(classroom, grading)
    # Moodle would take an empty grade for an order to erase, and lock it.
    empty = {row.line for row in book.rows if not has_grade(row.at(item.column))}
    dropped = empty - filling.changes.keys() if book.kind == "moodle" else set()
    edited = edit_cells(data, book.grid, filling.changes, dropped, only_utf8=book.kind == "canvas")
    notices = [*upload_notices(book, edited, len(dropped)), *filling.notices(grading)]
    if not (item.points or points):
        notices.append(
            f"파일에 이 항목의 만점이 없어 {short_text(most)}점 만점으로 넣었습니다. "
            "LMS의 만점이 다르면 --points로 알려 주세요."
        )
    path = PurePath(name)
    return Filled(
        f"{path.stem}-nekan{'.csv' if edited.rewritten else path.suffix}",
        edited.data,
        tuple(notices),
        item.heading,
        sum(item.column in cells for cells in filling.changes.values()),
        tuple(upload_steps(book, item, dropped)),
    )


def fill_gradebook_file(
    folder: Path,
    file: Path,
    output: Path | None = None,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> tuple[Path, Filled]:
    """Write the filled copy beside `file`, or to `output`, and say where."""
    store = FolderStore(folder)
    classroom, data = store.load(), read_limited(file)
    grading = grade(classroom, store.records())
    filled = fill_gradebook(classroom, grading, data, file.name, column, overwrite, points)
    path = output or file.parent
    path = path / filled.name if path.is_dir() else path
    write_whole(path, filled.data)
    return path, filled


def _maximum(book: Gradebook, item: Item, points: Fraction | None, grading: Grading) -> Fraction:
    """What the scores are scaled to. Where nobody says, it is the class's own maximum."""
    if points is not None and points <= 0:
        raise InputError("만점은 0보다 커야 합니다.", "LMS에서 이 항목의 만점을 확인하세요.")
    if points and item.points and points != item.points:
        cause = f"파일에 적힌 만점({short_text(item.points)}점)이 알려 준 만점과 다릅니다."
        fix = "--points를 빼거나, LMS에서 만점을 고쳐 다시 내보내세요."
        raise InputError(cause, fix, book.grid.name)
    if known := item.points or points:
        return known
    own = max(result.max_score for result in grading.results)
    if any((grade_value(row.at(item.column)) or 0) > own for row in book.rows):
        cause = f"이 열에는 학급의 만점({short_text(own)}점)보다 큰 성적이 있습니다."
        raise InputError(cause, "이 항목의 만점을 --points 100처럼 알려 주세요.", book.grid.name)
    return own


class _Filling:
    """The cells to change, and by each reason the students to tell the teacher about."""

    def __init__(self, book: Gradebook, item: Item, most: Fraction, overwrite: bool) -> None:
        self._book, self._item, self._most, self._overwrite = book, item, most, overwrite
        self.changes: dict[int, dict[int, str]] = defaultdict(dict)
        self._named: dict[str, list[str]] = defaultdict(list)

    def fill(self, classroom: Classroom, grading: Grading) -> None:
        results = {result.student.id: result for result in grading.results}
        # Some are students by their submission alone.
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
            )
        for row, id in owners:
            if id in results and rows[id] == 1:
                self._enter(row, results[id])
            elif id and id not in results:
                self._named["missing"].append(label(seats[id].student))
        for id, result in results.items():
            if rows[id] != 1:
                self._named["twice" if rows[id] else "unlisted"].append(label(result.student))

    def _owner(self, directory: Directory, row: Row) -> str:
        who = person(self._book.people, row)
        seat, note, _ = directory.find(who)
        if not seat and (number := row.at(self._book.own_id)):
            # Another's id may be the same number, so the name has to agree as well.
            by_name = directory.find(Student("", who.name))
            named = [by_name.seat, *by_name.likely]
            seat, note = next((s for s in named if s and s.student.id == number), None), ""
        if not seat:
            self._named["stranger"].append(label(who) or f"{row.line}행")
        elif note:
            self._named["loose"].append(f"{label(who)} → {seat.student.id}")
        return seat.student.id if seat else ""

    def _enter(self, row: Row, result: Result) -> None:
        name, cell = label(result.student), row.at(self._item.column)
        share = result.score / result.max_score if result.max_score else Fraction(0)
        # One grade above the maximum stops Moodle's whole import.
        score = min(round_half_up(share * self._most, _DECIMALS), truncate(self._most, _DECIMALS))
        old = grade_value(cell)
        is_same = old is not None and round_half_up(old, _DECIMALS) == score
        change = f"{name} ({cell[:20]} → {short_text(score)})"
        if result.pending:
            self._named["pending"].append(name)
        elif self._book.is_locked(row) or cell.upper() in ("EX", "N/A", "EXEMPT"):
            self._named["excused"].append(name)
        elif has_grade(cell) and not is_same and not self._overwrite:
            self._named["different"].append(change)
        else:
            if not is_same:
                self.changes[row.line][self._item.column] = short_text(score)
                if has_grade(cell):
                    self._named["replaced"].append(change)
            if any(mark.max_points and mark.number in result.awaited for mark in result.marks):
                self._named["awaited"].append(name)
            self._comment(row, result)

    def _comment(self, row: Row, result: Result) -> None:
        if (column := self._item.feedback) is None:
            return
        old, is_rescored = row.at(column), self._item.column in self.changes.get(row.line, {})
        if old and not old.startswith(_OUR_COMMENT):
            self._named["comment"].append(label(result.student))
        # The teacher may have added to our comment, so it stands for as long as its score does.
        elif not old or is_rescored:
            lines = (escape(line, quote=False) for line in _comment_lines(result))
            self.changes[row.line][column] = "<br>".join(lines)

    def notices(self, grading: Grading) -> Iterator[str]:
        """Everyone is named, however many: the teacher has to deal with each."""
        for reason, text in _REASONS.items():
            if names := self._named[reason]:
                yield f"{text} {len(names):,}명: {', '.join(names)}"
        unplaced = [item for item in grading.review if item.kind == "unknown_student"]
        if unplaced:
            people = ", ".join(label(item.student) or item.source for item in unplaced)
            yield f"누구의 것인지 정하지 않아 넣지 못한 답안 {len(unplaced):,}건: {people}"


def _comment_lines(result: Result) -> Iterator[str]:
    """What went wrong, and never what was right: a classmate may have the same variant."""
    yield f"{_OUR_COMMENT} {short_text(result.max_score)}점 중 {short_text(result.score)}점"
    numbers: dict[str, list[str]] = defaultdict(list)
    for mark in result.marks:
        if mark.max_points and mark.verdict != "correct":
            numbers[f"{VERDICT_NAMES[mark.verdict]}. {mark.diagnosis}".strip()].append(mark.number)
    yield from (f"{', '.join(alike)}번: {text}" for text, alike in numbers.items())
