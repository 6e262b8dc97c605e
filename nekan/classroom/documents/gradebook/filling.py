"""Which cells change, the file with them changed, and who got no score and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.documents.gradebook.maximum import DECIMALS, maximum_of
from nekan.classroom.documents.gradebook.owners import Owner, owners
from nekan.classroom.documents.gradebook.scores import OUR_COMMENT, Score, Scores
from nekan.classroom.responses.identify_student import Directory
from nekan.lms.gradebooks.books import Gradebook, Item, grade_value, has_grade
from nekan.lms.gradebooks.choosing import choose_items
from nekan.lms.gradebooks.editing import edit_cells
from nekan.lms.gradebooks.reading import read_gradebooks
from nekan.lms.gradebooks.uploading import upload_notices, upload_steps
from nekan.model.classes import Classroom, Seat
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.numbers import round_half_up, short_text, truncate
from nekan.tables.formats.grids import Row
from nekan.tables.formats.patching import Place, with_numbers
from nekan.tables.wording import label

_EXCUSED = ("EX", "N/A", "EXEMPT", "면제", "전출")
# What each notice that lists students says of them, by its code.
_LISTS = {
    "gradebook_pending": "입력이나 검토가 끝나지 않아 점수를 넣지 않은 학생",
    "gradebook_open": "제출 기간이 끝나지 않아 점수를 넣지 않은 학생",
    "gradebook_unplaced": "아직 확인하지 않은 답안이 있어 그대로 둔 학생",
    "gradebook_conflict": "번호는 맞지만 이름이 달라 그대로 둔 학생",
    "gradebook_different": "이미 다른 성적이 있어 그대로 둔 학생",
    "gradebook_excused": "면제되었거나, 칸이 잠겨 있거나 수식이어서 그대로 둔 학생",
    "gradebook_twice": "성적부의 여러 줄과 맞아 점수를 넣지 않은 학생",
    "gradebook_unlisted": "점수는 있으나 성적부에서 찾지 못한 학생",
    "gradebook_stranger": "성적부에는 있으나 이 학급에서 찾지 못해 그대로 둔 학생",
    "gradebook_missing": "제출하지 않아 0점을 넣지 않고 그대로 둔 학생",
    "gradebook_absent": "결시로 기록되어 그대로 둔 학생",
    "gradebook_making_up": "추가 시험을 기다리고 있어 그대로 둔 학생",
    "gradebook_left": "전출 등으로 떠나 그대로 둔 학생",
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


class _Line(NamedTuple):
    """One student's row in one of the file's tables."""

    book: Gradebook
    item: Item
    row: Row
    owner: Owner

    def place(self, column: int) -> Place:
        return self.book.grid.tab, self.row.line, column


def fill_gradebook(
    classroom: Classroom,
    scores: Scores,
    data: bytes,
    name: str,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> Filled:
    """`column` is needed if several could take the scores.

    `points` is the column's maximum. A file that does not give it, like Moodle's gradebook, needs it.
    """
    tables = choose_items(read_gradebooks(data, name), column)
    directory, filling = _directory(classroom, scores), _Filling(overwrite)
    lines = [
        _Line(book, item, row, owner)
        for book, item in tables
        for row, owner in zip(book.rows, owners(directory, book), strict=True)
    ]
    matches = filling.match(lines, scores.students, name)
    own = {score.out_of for score in scores.students if score.points is not None}
    maximums = {item: maximum_of(book, item, points, own) for book, item in tables}
    for line, score in matches:
        filling.enter(line, score, maximums[line.item])

    book, item = tables[0]
    edited, notices = _edited(book, data, name, filling.changes)
    changed_lines = {line for _, line, _ in filling.changes}
    changed = [row for table, _ in tables for row in table.rows if row.line in changed_lines]
    if not changed:
        notices = [Notice("gradebook_unchanged", "바뀌는 성적이 없으니 올리지 않아도 됩니다.")]
    elif not (item.points or points):
        text = f"열에 만점이 적혀 있지 않아, {short_text(maximums[item])}점 만점 그대로 넣었습니다."
        notices.append(Notice("gradebook_unscaled", text))
    path, keeps_format = PurePath(name), book.grid.source or book.is_from_school
    return Filled(
        f"{path.stem}-nekan{path.suffix if keeps_format else '.csv'}",
        edited,
        (*notices, *filling.notices(), *scores.notices),
        item.heading,
        sum(line.place(line.item.column) in filling.changes for line in lines),
        tuple(upload_steps(book, item, changed, classroom.policy)) if changed else (),
    )


def _directory(classroom: Classroom, scores: Scores) -> Directory:
    """In a class without a roster, a student who took the LMS's quiz has a score but no seat."""
    seats = dict(classroom.seat_by_id)
    for student in (score.student for score in scores.students):
        seats[student.id] = replace(seats.get(student.id, Seat(student, "", "")), student=student)
    return Directory(replace(classroom, seats=tuple(seats.values())))


def _edited(
    book: Gradebook, data: bytes, name: str, changes: dict[Place, str]
) -> tuple[bytes, list[Notice]]:
    """The file, and what its uploader has to know about its format."""
    if book.is_from_school and not book.grid.source:
        # Every cell of NEIS's form is text.
        return with_numbers(data, name, changes, as_text=book.kind == "neis"), []
    by_line: dict[int, dict[int, str]] = defaultdict(dict)
    for (_, line, column), text in changes.items():
        by_line[line][column] = text
    changed = [row for row in book.rows if row.line in by_line]
    rows = [book.header, *changed] if book.locks_imported_rows else None
    width = max(book.header.width, *(column + 1 for _, _, column in changes), 0)
    edited = edit_cells(book.grid, rows, by_line, width, only_utf8=book.kind == "canvas")
    return edited.data, [*upload_notices(book, edited)]


class _Filling:
    """Collects the cells to change, and the students to name in each notice of `_LISTS`."""

    def __init__(self, overwrite: bool) -> None:
        self._overwrite = overwrite
        self.changes: dict[Place, str] = {}
        self._named: dict[str, list[str]] = {code: [] for code in _LISTS}
        self._already_right = 0

    def match(
        self, lines: Sequence[_Line], scores: Sequence[Score], name: str
    ) -> list[tuple[_Line, Score]]:
        """Each final score that has exactly one row, with that row. Everyone else is named."""
        by_id = {score.student.id: score for score in scores}
        owned = [
            (
                line,
                by_id.get(student.id) or Score(student, lack="left" if student.left else "missing"),
            )
            for line in lines
            if self._has_owner(line) and (student := line.owner.student)
        ]
        rows = Counter(score.student.id for _, score in owned)
        if all(score.lack == "missing" and score.points is None for _, score in owned):
            raise InputError(
                "성적부에 이 학급에서 채점한 학생이 한 명도 없습니다.",
                "같은 수업의 파일인지, 학번이나 번호와 이름이 명단과 같은지 확인하세요.",
                name,
                code="gradebook_other_class",
            )
        for score in dict.fromkeys(score for _, score in owned if score.points is None):
            self._name(score.lack, label(score.student))
        found = {line.owner.student.id for line in lines if line.owner.student}
        for score in scores:
            count = rows[score.student.id]
            has_one_row = count < 2 and score.student.id in found
            if not has_one_row and (score.points is not None or score.lack in ("pending", "open")):
                self._name("twice" if count else "unlisted", label(score.student))
        return [
            (line, score)
            for line, score in owned
            if score.points is not None and rows[score.student.id] == 1
        ]

    def _has_owner(self, line: _Line) -> bool:
        who, student, match = line.owner
        shown = f"{who.group} {who.name}" if who.group else label(who) or f"{line.row.line}행"
        if student is None:
            self._name("stranger", shown)
        elif match == "conflict":
            self._name("conflict", f"{shown} (명단: {student.name})")
        elif match == "loose":
            self._name("loose", f"{shown} → {student.id}")
        return match in ("exact", "loose")

    def enter(self, line: _Line, score: Score, maximum: Fraction) -> None:
        book, item, row, _ = line
        name, cell = label(score.student), row.at(item.column)
        share = score.points / score.out_of if score.points and score.out_of else Fraction(0)
        rounded, old = round_half_up(share * maximum, DECIMALS), grade_value(cell)
        # One grade above the maximum stops Moodle's whole import.
        points = min(rounded, truncate(maximum, DECIMALS))
        is_same = old is not None and round_half_up(old, DECIMALS) in (points, rounded)
        change = f"{name} ({cell[:20]} → {short_text(points)})"
        if book.is_locked(row, item.column) or cell.upper() in _EXCUSED:
            self._name("excused", name)
        elif is_same:
            self._already_right += 1
            # Importing a comment alone would lock the grade too.
            if not book.locks_imported_rows:
                self._comment(line, score, is_rescored=False)
        elif has_grade(cell) and not self._overwrite:
            self._name("different", change)
        else:
            self.changes[line.place(item.column)] = short_text(points)
            if has_grade(cell):
                self._name("replaced", change)
            self._comment(line, score, is_rescored=True)

    def _comment(self, line: _Line, score: Score, is_rescored: bool) -> None:
        if (column := line.item.feedback) is None or not score.comment:
            return
        old = line.row.at(column)
        if old and not old.startswith(OUR_COMMENT):
            self._name("comment", label(score.student))
        # The teacher may have added to our earlier comment, so only a new score replaces it.
        elif not old or is_rescored:
            lines = (escape(text, quote=False) for text in score.comment)
            self.changes[line.place(column)] = "<br>".join(lines)

    def _name(self, reason: str, student: str) -> None:
        self._named[f"gradebook_{reason}"].append(student)

    def notices(self) -> Iterator[Notice]:
        """The lists are never shortened, because the teacher has to deal with each student."""
        for code, names in self._named.items():
            if names:
                text = f"{_LISTS[code]} {len(names):,}명: {', '.join(names)}."
                yield Notice(code, text, students=tuple(names))
        if self._already_right:
            text = f"{self._already_right:,}명은 성적부에 이미 같은 점수가 있습니다."
            yield Notice("gradebook_already_right", text, count=self._already_right)
