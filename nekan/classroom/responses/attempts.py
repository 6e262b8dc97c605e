"""One student's submissions, folded into attempts.

What was handed in on paper comes first. The teacher's table corrects it in place, so retyping is
never a second attempt. The student's own submissions follow: one that only adds numbers extends
the current attempt, and one that changes an answer starts the next. A change waits for the teacher
if it differs from the paper, or if the solution may have been seen.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Literal, NamedTuple

from nekan.classroom.responses.empty_cells import confirmed_blanks, unfinished_cells
from nekan.classroom.responses.identify_student import Received
from nekan.classroom.responses.ledger import Ledger
from nekan.model.classes import Policy
from nekan.model.marks import OtherScan
from nekan.model.numbers import parse_number
from nekan.model.records import Doubt, Override, Ruling, Submission, Writing
from nekan.model.variants import Sheet
from nekan.tables.numbering import among

_PartKey = tuple[str, str, str]
"""Question, variant and part: the same thing asked, on whichever sheet."""

ChangeKind = Literal["late_change", "paper_change"]

_UNCONFIRMED = "손으로 쓴 답은 선생님이 확인한 뒤에 채점합니다."


class Entry(NamedTuple):
    """One answer as it came. `position` is the index of the record that first gave this text.

    One that was read from `writing` has a `doubt` until the teacher confirms or corrects the
    reading, which is then what was `typed`.
    """

    typed: str
    doubt: Doubt | None
    submission: Submission
    position: int
    writing: Writing | None = None
    other_scan: OtherScan | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.typed or self.doubt)


class Attempt(NamedTuple):
    """`answers` holds every number covered so far, blank ones included.

    `position` is where among the records the attempt began.
    """

    sheet: Sheet
    answers: dict[str, Entry]
    submissions: list[Submission]
    awaits: dict[str, Entry]
    position: int

    @property
    def standing(self) -> dict[str, Entry]:
        """The answers, with a doubt in place of each one that is still awaited."""
        return self.awaits | self.answers

    @property
    def typed(self) -> dict[str, str]:
        return {number: entry.typed for number, entry in self.answers.items()}

    @property
    def writings(self) -> dict[str, Writing]:
        return {number: entry.writing for number, entry in self.answers.items() if entry.writing}


class Change(NamedTuple):
    """A student's changed answer that needs the teacher's decision, and the `ruling` on it."""

    kind: ChangeKind
    number: str
    before: str
    answer: Entry
    ruling: Ruling | None

    @property
    def is_accepted(self) -> bool:
        return bool(self.ruling and self.ruling.action == "accept")


@dataclass
class History:
    """`strays` are answers to numbers that the student's sheet does not have.

    `points` are what the teacher typed as the score of a written part. `chosen` is the index of the
    attempt that the teacher picked, and `chosen_at` the position of that decision. `needs_choice`
    says that the teacher must pick, for example because a new attempt came after their choice.
    """

    attempts: list[Attempt] = field(default_factory=list)
    waiting: dict[str, Change] = field(default_factory=dict)
    ruled: list[Change] = field(default_factory=list)
    strays: list[tuple[Submission, dict[str, str]]] = field(default_factory=list)
    points: dict[str, Entry] = field(default_factory=dict)
    chosen: int | None = None
    chosen_at: int = 0
    needs_choice: bool = False


def fold(student: str, received: Sequence[Received], ledger: Ledger, policy: Policy) -> History:
    folding = _Folding(student, ledger, policy, confirmed_blanks(student, received, ledger))
    paper = [one for one in received if one.submission.is_paper]
    for one in sorted(paper, key=lambda one: one.submission.origin == "table"):
        folding.add_paper(one)
    for one in _in_order([one for one in received if not one.submission.is_paper]):
        folding.add_own(one)
    return folding.finished()


def typed_points(text: str) -> Fraction | None:
    """The number in `7` or `7.5점`. `1/2` and `50%` could be points or a share of them."""
    try:
        return None if "/" in text or "%" in text else parse_number(text.removesuffix("점"))
    except ValueError:
        return None


class _Folding:
    def __init__(self, student: str, ledger: Ledger, policy: Policy, confirmed: set[str]) -> None:
        self._student, self._ledger, self._confirmed = student, ledger, confirmed
        self._shown = ledger.shown.get(student, []) if policy.late_changes == "review" else []
        self._history = History()
        # For each part, the answer that counts so far, and the answer that was on paper.
        self._standing: dict[_PartKey, Entry] = {}
        self._paper: dict[_PartKey, Entry] = {}
        # For each part, the position of the first record that answered it.
        self._first: dict[_PartKey, int] = {}
        # What may be on paper and has not come yet: untyped cells, and a missing page's answers.
        self._unread: dict[_PartKey, Entry] = {}

    def add_paper(self, received: Received) -> None:
        submission, parts = received.submission, _parts(received.sheet)
        entries = self._entries(received, parts)
        if submission.origin == "table":
            entries = self._typed_in_table(received, parts, entries)
        for number, entry in entries.items():
            before = self._paper.get(parts[number])
            if before and before.writing and entry.writing:
                entries[number] = entry = self._rescanned(number, entry, before)
            elif before and not self._corrects(number, entry, before):
                entries[number] = entry = before
            self._paper[parts[number]] = self._standing[parts[number]] = entry
        for number, entry in _awaits({}, received).items():
            self._unread.setdefault(parts[number], entry)
        attempts = self._history.attempts
        last = attempts[-1].submissions[-1] if attempts else None
        # Two rows for one student in one table are two attempts.
        is_second_row = last and last.origin == "table" and last.imported == submission.imported
        self._add(received, entries, in_place=not is_second_row)

    def _typed_in_table(
        self, received: Received, parts: dict[str, _PartKey], entries: dict[str, Entry]
    ) -> dict[str, Entry]:
        """The row's answers, without an essay's points and the cells that are not typed yet."""
        row, versions = received.submission, self._ledger.earlier_versions(received.submission)
        written = {n for n, _, part in received.sheet.numbered() if part.form == "written"}
        cells = {among(cell, parts): cell for cell in row.answers}
        filled = {n for n, entry in entries.items() if n not in written and not entry.is_blank}
        stops = unfinished_cells([number for number in parts if number not in written], filled)
        untyped = {
            *written,
            *stops,
            *(among(cell, parts) for cell in row.untyped),
        } - self._confirmed
        typed = {}
        for number, entry in entries.items():
            for position, old in versions:
                if old.answers.get(cells.get(number, ""), "") != entry.typed:
                    break
                entry = entry._replace(position=position)
            if number in written and typed_points(entry.typed) is not None:
                given = self._history.points.get(number, entry)
                self._history.points[number] = max(entry, given, key=lambda e: e.position)
            elif entry.is_blank and number in untyped:
                # If the row holds only an essay's points, the student may have answered the
                # rest by link, so its empty cells are not waiting to be typed.
                if filled:
                    self._unread.setdefault(parts[number], entry)
            else:
                typed[number] = entry
        return typed

    def _decision_on(self, number: str, writing: Writing) -> Override | None:
        return self._ledger.on_writing(self._student, number, writing.picture)

    def _rescanned(self, number: str, new: Entry, old: Entry) -> Entry:
        """Which of two scans of one box counts.

        What a person has confirmed holds unless the new scan shows something else. Then the box
        must be seen again, with both pictures. A blank never takes the place of writing.
        """
        assert new.writing and old.writing
        if new.writing.picture == old.writing.picture:
            return old
        if self._decision_on(number, new.writing):
            return new
        was_seen = self._decision_on(number, old.writing)
        readings = (old.typed, old.submission.answers.get(number, ""))
        is_read = bool(new.typed) or new.writing.look == "blank"
        is_alike = new.typed in readings if is_read else old.writing.picture in new.writing.same_as
        if new.writing.look == old.writing.look and is_alike:
            return old if was_seen else new._replace(other_scan=old.other_scan)
        if new.writing.look == "blank" and (old.typed or old.writing.look != "blank"):
            return old._replace(other_scan=OtherScan(new.writing, new.typed))
        if not (old.doubt or new.writing.is_sure) and old.typed:
            # The teacher's reading of the old picture is the better guess at the new one.
            new = new._replace(typed=old.typed)
        return new._replace(other_scan=OtherScan(old.writing, old.typed))

    def _corrects(self, number: str, entry: Entry, before: Entry) -> bool:
        """Whether this takes the place of what an earlier scan or table said."""
        # Where an answer sheet or a table has the answer, the worksheet was only for working.
        if bool(entry.writing) != bool(before.writing) and not before.is_blank:
            return not (entry.writing or entry.is_blank)
        if entry.is_blank or _same(entry, before):
            return False
        # In format 1 the teacher reviewed their own corrections. Those decisions still hold.
        if ruling := self._ledger.change(entry.submission.id, number):
            return ruling.action == "accept"
        is_typed_over = before.submission.origin == "table" and not before.is_blank
        return not is_typed_over or entry.position >= before.position

    def add_own(self, received: Received) -> None:
        position, submission, sheet = received
        parts = _parts(sheet)
        entries = self._entries(received, parts)
        blank_erases = submission.whole or not self._continues(sheet)
        for number, entry in list(entries.items()):
            part = parts[number]
            kind = self._needs_decision(part, entry)
            if kind and entry.is_blank and part not in self._standing:
                # A blank sent by link does not settle a paper answer that has yet to be typed.
                del entries[number]
                continue
            before = self._standing.get(part) or (self._unread[part] if kind else entry)
            if entry.is_blank and not blank_erases:
                entries[number] = before
            elif _same(entry, before) or (entry.is_blank and before.submission.is_paper):
                self._history.waiting.pop(number, None)
                entries[number] = before
            elif kind and not self._admits(kind, number, before, entry):
                entries[number] = before
            self._standing[part] = entries[number]
            self._first[part] = min(self._first.get(part, position), position)
        self._add(received, entries, in_place=False)

    def _needs_decision(self, part: _PartKey, entry: Entry) -> ChangeKind | None:
        """Why this would need the teacher's decision, if it changed the answer."""
        if paper := self._paper.get(part):
            return None if _same(entry, paper) else "paper_change"
        if (unread := self._unread.get(part)) and unread.position < entry.position:
            return "paper_change"
        seen = bisect(self._shown, entry.position)
        is_late = seen and self._first.get(part, entry.position) < self._shown[seen - 1]
        return "late_change" if is_late else None

    def _admits(self, kind: ChangeKind, number: str, before: Entry, entry: Entry) -> bool:
        """Whether the change counts. The same change, sent again, is not asked about again."""
        history = self._history
        ruling = self._ledger.change(entry.submission.id, number)
        change = Change(kind, number, before.typed, entry, ruling)
        if ruling:
            history.waiting.pop(number, None)
            history.ruled.append(change)
        elif any(
            old.number == number and not old.is_accepted and _same(entry, old.answer)
            for old in history.ruled
        ):
            history.waiting.pop(number, None)
        elif number not in history.waiting or not _same(entry, history.waiting[number].answer):
            history.waiting[number] = change
        return change.is_accepted

    def _entries(self, received: Received, parts: dict[str, _PartKey]) -> dict[str, Entry]:
        position, submission, _ = received
        entries: dict[str, Entry] = {}
        strays = {}
        for written in submission.answers | submission.doubts:
            typed = submission.answers.get(written, "")
            number = written if written in parts else among(written, parts)
            if number and not (number in entries and entries[number].typed):
                doubt, writing = submission.doubts.get(written), submission.writings.get(written)
                if writing:
                    seen = self._decision_on(number, writing)
                    if seen and seen.reading is not None:
                        typed, doubt = seen.reading, None
                    else:
                        doubt = Doubt(_UNCONFIRMED)
                entries[number] = Entry(typed, doubt, submission, position, writing)
            elif typed:
                strays[written] = typed
        if strays:
            self._history.strays.append((submission, strays))
        return entries

    def _continues(self, sheet: Sheet) -> bool:
        attempts = self._history.attempts
        return bool(attempts) and attempts[-1].sheet.code == sheet.code

    def _add(self, received: Received, entries: dict[str, Entry], *, in_place: bool) -> None:
        position, submission, sheet = received
        attempts = self._history.attempts
        if not self._continues(sheet):
            attempts.append(Attempt(sheet, entries, [submission], _awaits({}, received), position))
            return
        current = attempts[-1]
        awaits = _awaits(current.awaits, received)
        if in_place or all(current.answers.get(n, entry) is entry for n, entry in entries.items()):
            current.answers.update(entries)
            current.awaits.update(awaits)
            current.submissions.append(submission)
        else:
            answers = current.answers | entries
            attempts.append(Attempt(sheet, answers, [submission], awaits, position))

    def finished(self) -> History:
        history, choice = self._history, self._ledger.choice(self._student)
        for attempt in history.attempts:
            self._fill_gaps(attempt)
        if len(history.attempts) < 2:
            return history
        # A paper sheet and an LMS's quiz have different numbers, so the teacher picks one.
        sheets = {(one.sheet.code, one.submissions[0].is_paper) for one in history.attempts}
        history.needs_choice = all(len(set(column)) > 1 for column in zip(*sheets, strict=True))
        if choice:
            history.chosen = attempt_with(history.attempts, choice.subject, self._ledger)
            history.chosen_at = self._ledger.position(choice)
            accepted = {
                change.answer.submission.id for change in history.ruled if change.is_accepted
            }
            history.needs_choice = history.chosen is None or any(
                attempt.position > history.chosen_at
                and not attempt.submissions[0].is_paper
                and attempt.submissions[0].id not in accepted
                for attempt in history.attempts
            )
        return history

    def _fill_gaps(self, attempt: Attempt) -> None:
        """Add the blanks that the teacher confirmed, and the points of essays that were not typed."""
        confirmed = self._confirmed
        if not (confirmed or self._history.points):
            return
        blank = Entry("", None, attempt.submissions[-1], attempt.position)
        for number, _, part in attempt.sheet.numbered():
            points = self._history.points.get(number) if part.form == "written" else None
            if points and attempt.answers.get(number, blank).is_blank:
                attempt.answers[number] = points
            elif number in confirmed and number not in attempt.awaits:
                attempt.answers.setdefault(number, blank)


def attempt_with(attempts: Iterable[Attempt], id: str, ledger: Ledger) -> int | None:
    """The index of the attempt that holds this submission, or the row that it was corrected to."""
    for index, attempt in enumerate(attempts):
        for one in attempt.submissions:
            if id in (one.id, one.corrects, *(old.id for _, old in ledger.earlier_versions(one))):
                return index
    return None


def _parts(sheet: Sheet) -> dict[str, _PartKey]:
    return {n: (variant.question, variant.code, part.name) for n, variant, part in sheet.numbered()}


def _in_order(received: Sequence[Received]) -> Sequence[Received]:
    if len(received) > 1 and all(entry.submission.time for entry in received):
        return sorted(received, key=lambda e: datetime.fromisoformat(e.submission.time).timestamp())
    return received


def _same(new: Entry, old: Entry) -> bool:
    """Saving a file again may turn 0.80 or 80% into 0.8, which is no change of mind."""
    if new.doubt and not old.doubt:
        return False
    if new.typed == old.typed:
        return bool(new.doubt) or not old.doubt or not new.typed
    try:
        is_equal = parse_number(new.typed) == parse_number(old.typed)
    except ValueError:
        return False
    return is_equal and not old.doubt and "/" not in new.typed + old.typed


def _awaits(before: dict[str, Entry], received: Received) -> dict[str, Entry]:
    """The awaited numbers so far. A doubt with a picture replaces a mere "page missing"."""
    return before | {
        number: Entry("", doubt, received.submission, received.position)
        for number, doubt in received.submission.awaits.items()
        if doubt.picture or number not in before
    }
