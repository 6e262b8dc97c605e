"""Which earlier import a file is a new version of.

A file's name alone cannot say: a browser renames downloads, and two people may each type half of a
class into a copy of answers.xlsx. So the answers are compared.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.responses.attempts import fold
from nekan.classroom.responses.identify_student import Directory, match
from nekan.classroom.responses.ledger import Ledger, content_id
from nekan.model.classes import Classroom, Policy, Student
from nekan.model.codes import content_code
from nekan.model.records import Doubt, Import, Problem, Ruling, Submission
from nekan.tables.wording import label, listed

_Rows = dict[str, dict[str, str]]
"""Cells by student and number."""


class Lineage(NamedTuple):
    """The imports that a table `replaces`, oldest first, and the `rulings` that it takes over.

    `questions` ask about tables that it may replace or may add to.
    """

    replaces: tuple[str, ...]
    rulings: list[Ruling]
    questions: list[Problem]


def lineage(
    classroom: Classroom,
    ledger: Ledger,
    new: Import,
    rows: Sequence[Submission],
    unanswered: Sequence[Student],
    *,
    follows: Container[str],
    siblings: Container[str],
) -> Lineage:
    """What the `new` table replaces.

    It is already known to replace the imports in `follows`. `siblings` came in the same command.
    """
    directory = Directory(classroom)
    table = _Table(classroom, directory, rows, unanswered)
    by_import: dict[str, list[Submission]] = defaultdict(list)
    for _, row in ledger.submissions:
        by_import[row.imported].append(row)
    replaced, rulings, questions = set[str](), list[Ruling](), list[Problem]()
    tables = [
        (old, _rows(directory, by_import[old.id]), _plain_name(old.name) == _plain_name(new.name))
        for old in ledger.imports.values()
        if old.origin == "table" and ledger.counts(old.id)
    ]
    # The strongest evidence wins: a new 답안.xlsx replaces the old one, and leaves 수정.xlsx alone.
    earlier = (
        [old for old, _, _ in tables if old.id in follows]
        or [old for old, cells, same in tables if same and table.is_version_of(cells, same)]
        or [old for old, cells, same in tables if table.is_version_of(cells, same)]
    )
    for old, old_rows, same_name in tables:
        if old in earlier:
            replaced |= {old.id, *old.replaces}
            rulings += _taken_over(ledger, by_import[old.id], rows)
        elif old.id not in siblings and (cleared := table.may_clear(old_rows, same_name)):
            names = listed([label(directory.student(id)) for id in cleared])
            reason = (
                f"앞서 가져온 표({old.name})에 있던 답이 이 표에는 비어 있습니다: {names}. "
                "두 표를 함께 반영하려면 ‘확인’을 고르세요. 한쪽만 맞으면 다른 쪽의 가져오기를 취소하세요."
            )
            id = content_code(["beside", old.id, new.name], 16)
            questions.append(Problem(id, new.name, Doubt(reason), suspects=cleared, beside=old.id))
    return Lineage(tuple(id for id in ledger.imports if id in replaced), rulings, questions)


def _plain_name(name: str) -> str:
    """Without what a browser or Windows adds to a second copy: `답안 (1).xlsx`, `답안 - 복사본.xlsx`."""
    return re.sub(r"( ?\(\d+\)| - 복사본| - Copy)*\.\w+$", "", name)


def row_key(directory: Directory, who: Student, sheet: str = "") -> str:
    seat = directory.find(who).seat
    return seat.student.id if seat else who.id or label(who) or sheet


def _rows(directory: Directory, submissions: Sequence[Submission]) -> _Rows:
    """Only the cells that hold something."""
    rows: _Rows = defaultdict(dict)
    for one in submissions:
        rows[row_key(directory, one.who, one.sheet)] |= {n: t for n, t in one.answers.items() if t}
    return rows


class _Table:
    """The new table, beside the rows of an older one."""

    def __init__(
        self,
        classroom: Classroom,
        directory: Directory,
        rows: Sequence[Submission],
        unanswered: Sequence[Student],
    ) -> None:
        self._classroom = classroom
        self._rows = _rows(directory, rows)
        self._listed = {*self._rows, *(row_key(directory, who) for who in unanswered)}
        self._columns = {number for row in rows for number in row.answers}
        self._holders = {frozenset(cells.items()): id for id, cells in self._rows.items()}

    def _keys(self, id: str) -> list[str]:
        seat = self._classroom.seat_by_id.get(id)
        numbered = self._classroom.sheet_of(seat).numbered() if seat else ()
        return [variant.answer(part) for _, variant, part in numbered]

    def _moved_to(self, id: str, cells: dict[str, str]) -> str | None:
        """The other student on whose row these cells now stand, if any.

        Students who share a key often give equal answers, so that is not taken for a move.
        """
        holder = self._holders.get(frozenset(cells.items()), id)
        is_moved = holder != id and not (self._keys(id) and self._keys(holder) == self._keys(id))
        return holder if is_moved else None

    def _retyped(self, id: str, cells: dict[str, str]) -> float:
        """The share of an old row's cells that the new table also fills, there or on another row."""
        if self._moved_to(id, cells):
            return 1
        return len(cells.keys() & self._rows.get(id, {}).keys()) / max(len(cells), 1)

    def _shares(self, old: _Rows) -> dict[str, float]:
        return {id: self._retyped(id, cells) for id, cells in old.items()}

    def is_version_of(self, old: _Rows, same_name: bool) -> bool:
        shares = self._shares(old)
        lost = [id for id, share in shares.items() if share < 0.5]
        moved = {self._moved_to(id, cells) for id, cells in old.items()}
        gained = self._rows.keys() - old.keys() - moved
        # If each table has rows that the other lacks, two people have typed into two copies.
        if min(len(lost), len(gained)) > max(1, len(old) // 10):
            return False
        if same_name:
            # An empty table is more likely the wrong file, unless the old one had a single row.
            return sum(shares.values()) >= len(old) / 4 or (len(old) == 1 and not self._rows)
        # A listed student without answers was cleared. An unlisted one may mean a partial table.
        least_kept = 1 / 2 if self._listed.issuperset(lost) else 2 / 3
        has_columns = all(number in self._columns for cells in old.values() for number in cells)
        return has_columns and len(old) - len(lost) >= max(least_kept * len(old), 1)

    def may_clear(self, old: _Rows, same_name: bool) -> tuple[str, ...]:
        """The students whose answers this table would clear, if it were a new version of `old`."""
        shares = self._shares(old)
        if not same_name and sum(shares.values()) < len(old) / 2:
            return ()
        return tuple(
            id
            for id, cells in old.items()
            if id in self._listed
            and any(
                number not in self._rows.get(id, {}) and (number in self._columns or not self._rows)
                for number in cells
            )
        )


def _taken_over(
    ledger: Ledger, old_rows: Sequence[Submission], rows: Sequence[Submission]
) -> Iterator[Ruling]:
    """A corrected row is still the student's to whom the teacher gave it.

    One that was set aside stays so only while its answers are the same.
    """

    def typed(row: Submission) -> dict[str, str]:
        return {number: text for number, text in row.answers.items() if text}

    ruled = [(old, ruling) for old in old_rows if (ruling := ledger.placement(old.id))]
    for old, ruling in ruled:
        alike = [row for row in rows if (row.who, row.sheet) == (old.who, old.sheet)]
        is_only = len(alike) == 1 == sum(other.who == old.who for other in old_rows) and label(
            old.who
        )
        for row in alike:
            is_same = typed(row) == typed(old) or (is_only and ruling.action == "assign")
            if is_same and not ledger.placement(row.id):
                yield replace(ruling, subject=row.id)


def typed_rows(classroom: Classroom, ledger: Ledger) -> list[Submission]:
    """What the teacher's tables say now, as a row for each student, to go on typing from."""
    rows: dict[str, Submission] = {}
    matching = match(classroom, ledger)
    tables = {id for id, one in ledger.imports.items() if one.origin == "table"}
    placed = set()
    for id, received in matching.received.items():
        typed = [one for one in received if one.submission.imported in tables]
        placed |= {one.submission.id for one in typed}
        if typed:
            history = fold(id, typed, ledger, Policy(late_changes="accept"))
            points = {number: entry.typed for number, entry in history.points.items()}
            answers, who = history.attempts[-1].typed | points, matching.directory.student(id)
            rows[id] = replace(typed[-1].submission, who=who, answers=answers)
    unplaced = [
        row
        for _, row in ledger.submissions
        if row.imported in tables and row.id not in placed and not ledger.placement(row.id)
    ]
    return [*rows.values(), *unplaced]


def with_corrections(ledger: Ledger, rows: Sequence[Submission]) -> list[Submission]:
    """A report's rows, each naming the earlier row that it is an edited copy of.

    That row was sent at the same moment, has its sender or its answers, and is no longer there.
    """
    known, present = {content_id(old) for _, old in ledger.submissions}, {row.id for row in rows}
    gone: dict[str, list[Submission]] = defaultdict(list)
    for _, old in ledger.submissions:
        has_clock = "T" in old.time and not old.time.endswith("T00:00:00")
        if old.origin == "report" and has_clock and content_id(old) not in present:
            gone[old.time].append(old)
    corrected = []
    for row in rows:
        others = () if row.id in known else gone[row.time]
        edited = (content_id(old) for old in others if _is_edited(old, row))
        corrected.append(replace(row, corrects=next(edited, "")))
    return corrected


def _is_edited(old: Submission, row: Submission) -> bool:
    if old.who == row.who:
        return old.drawn == row.drawn
    return old.answers == row.answers and bool(old.who.name) and old.who.name == row.who.name
