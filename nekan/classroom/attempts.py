"""One student's submissions, folded into attempts.

A submission that only adds numbers extends the current attempt, and one that changes an answer
starts the next. A change that arrives once its solution may have been seen waits for the teacher.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from nekan.classroom.ledger import Ledger
from nekan.classroom.matching import Received
from nekan.model.classes import Policy
from nekan.model.numbers import parse_number
from nekan.model.records import Doubt, Ruling, Submission
from nekan.model.variants import Sheet
from nekan.tables.numbering import among

_PartKey = tuple[str, str, str]


class Answer(NamedTuple):
    typed: str
    doubt: Doubt | None
    submission: Submission


class Attempt(NamedTuple):
    """`answers` holds every number covered so far, blank ones included."""

    sheet: Sheet
    answers: dict[str, Answer]
    submissions: list[Submission]
    awaits: dict[str, Answer]

    @property
    def standing(self) -> dict[str, Answer]:
        """The answers, and a doubt for each awaited number that none has covered."""
        return self.awaits | self.answers


class LateChange(NamedTuple):
    number: str
    before: str
    answer: Answer
    ruling: Ruling | None


@dataclass
class History:
    """`strays` are answers to numbers that the student's sheet does not have."""

    attempts: list[Attempt] = field(default_factory=list)
    waiting: dict[str, LateChange] = field(default_factory=dict)
    ruled: list[LateChange] = field(default_factory=list)
    strays: list[tuple[Submission, dict[str, str]]] = field(default_factory=list)


def fold(student: str, received: Sequence[Received], ledger: Ledger, policy: Policy) -> History:
    history = History()
    shown = ledger.shown.get(student, []) if policy.late_changes == "review" else []
    # Each part as it was last answered, and where the first answer to it arrived.
    known: dict[_PartKey, tuple[Answer, int]] = {}
    for position, submission, sheet in _in_order(received):
        parts = {n: (variant.question, variant.code, p.name) for n, variant, p in sheet.numbered()}
        answers = _answers(submission, parts, history)
        last_shown = shown[at - 1] if (at := bisect(shown, position)) else -1
        blank_erases = submission.whole or not _continues(history, sheet)
        for number, answer in answers.items():
            before, since = known.get(parts[number], (answer, position))
            if not (answer.typed or answer.doubt or blank_erases):
                answers[number] = before
            elif _same(answer, before):
                answers[number] = before
                history.waiting.pop(number, None)
            elif since < last_shown and not _admits(number, before, answer, ledger, history):
                answers[number] = before
            known[parts[number]] = answers[number], min(since, position)
        _add(history, sheet, answers, submission)
    return history


def _in_order(received: Sequence[Received]) -> Sequence[Received]:
    if len(received) > 1 and all(entry.submission.time for entry in received):
        return sorted(received, key=lambda e: datetime.fromisoformat(e.submission.time).timestamp())
    return received


def _answers(
    submission: Submission, parts: dict[str, _PartKey], history: History
) -> dict[str, Answer]:
    answers: dict[str, Answer] = {}
    strays = {}
    for written in submission.answers | submission.doubts:
        answer = Answer(
            submission.answers.get(written, ""), submission.doubts.get(written), submission
        )
        number = written if written in parts else among(written, parts)
        if number and not (number in answers and answers[number].typed):
            answers[number] = answer
        elif answer.typed:
            strays[written] = answer.typed
    if strays:
        history.strays.append((submission, strays))
    return answers


def _same(new: Answer, old: Answer) -> bool:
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


def _admits(number: str, before: Answer, answer: Answer, ledger: Ledger, history: History) -> bool:
    """Whether a late change counts. The same change, sent again, is not asked about again."""
    ruling = ledger.late_change(answer.submission.id, number)
    change = LateChange(number, before.typed, answer, ruling)
    if ruling:
        history.waiting.pop(number, None)
        history.ruled.append(change)
        return ruling.action == "accept"
    if any(
        old.number == number and old.ruling and old.ruling.action == "reject"
        for old in history.ruled
        if _same(answer, old.answer)
    ):
        history.waiting.pop(number, None)
    elif number not in history.waiting or not _same(answer, history.waiting[number].answer):
        history.waiting[number] = change
    return False


def _continues(history: History, sheet: Sheet) -> bool:
    return bool(history.attempts) and history.attempts[-1].sheet.code == sheet.code


def _add(
    history: History, sheet: Sheet, answers: dict[str, Answer], submission: Submission
) -> None:
    if not _continues(history, sheet):
        history.attempts.append(Attempt(sheet, answers, [submission], _awaits({}, submission)))
        return
    current = history.attempts[-1]
    awaits = _awaits(current.awaits, submission)
    if any(current.answers.get(number, answer) is not answer for number, answer in answers.items()):
        history.attempts.append(Attempt(sheet, current.answers | answers, [submission], awaits))
    else:
        current.answers.update(answers)
        current.awaits.update(awaits)
        current.submissions.append(submission)


def _awaits(before: dict[str, Answer], submission: Submission) -> dict[str, Answer]:
    """A picture of the place says more than another page's word that it is missing."""
    return before | {
        number: Answer("", doubt, submission)
        for number, doubt in submission.awaits.items()
        if doubt.picture or number not in before
    }
