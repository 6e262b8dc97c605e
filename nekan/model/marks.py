"""What grading gives. Always derived from the class and its records, never stored."""

from fractions import Fraction
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.variants import Sheet

Verdict = Literal["correct", "follow_through", "wrong", "blank", "unreadable"]

VERDICT_NAMES: dict[Verdict, str] = {
    "correct": "정답",
    "follow_through": "앞 답 기준 정답",
    "wrong": "오답",
    "blank": "무응답",
    "unreadable": "확인 필요",
}


class Mark(Frozen, frozen=True):
    """One part's mark. `points` is `None` while it waits for the teacher, never a silent zero.

    `reading` is how the text was understood, or a likely reading where it was not. `diagnosis` is
    plain Korean for the student. `misconceptions` lists the ids that fit, likeliest first.
    """

    number: str
    question: str
    part: str
    typed: str
    verdict: Verdict
    points: Fraction | None
    max_points: Fraction
    reading: str = ""
    diagnosis: str = ""
    misconceptions: tuple[str, ...] = ()
    overridden: bool = False
    comment: str = ""


class Result(Frozen, frozen=True):
    """One student's marks, in the order of `sheet.numbered()`, from `attempt` of `attempts`.

    `file` is the stem of their file names. `awaited` holds the numbers that no submission has
    covered yet, whose solutions stay hidden. `held` is set while a late change, or a
    problem with their input, awaits review.
    """

    student: Student
    file: str
    sheet: Sheet
    marks: tuple[Mark, ...]
    attempt: int = 1
    attempts: int = 1
    awaited: tuple[str, ...] = ()
    held: bool = False

    @property
    def score(self) -> Fraction:
        return sum((mark.points for mark in self.marks if mark.points), Fraction(0))

    @property
    def max_score(self) -> Fraction:
        return sum((mark.max_points for mark in self.marks), Fraction(0))

    @property
    def pending(self) -> bool:
        """Whether the score may still change once the teacher has reviewed it."""
        return self.held or any(mark.points is None for mark in self.marks)


class Decision(Frozen, frozen=True):
    """What a teacher wrote about a review item or a mark. An empty one withdraws an earlier one.

    `word` is one of the item's choices, a student's id or an attempt's number. For a mark, `reading`
    is an answer to mark in its place, and `points` a score to give.
    """

    word: str = ""
    reading: str = ""
    points: str = ""
    comment: str = ""

    @property
    def is_made(self) -> bool:
        return bool(self.word or self.reading or self.points)


class ReviewItem(Frozen, frozen=True):
    """Something for the teacher to decide. `subject` is the id of its submission or problem."""

    kind: Literal["answer", "unknown_student", "repeat", "late_change", "problem"]
    subject: str
    student: Student
    reason: str
    source: str = ""
    number: str = ""
    typed: str = ""
    likely: str = ""
    picture: bytes = b""
    decision: Decision = Decision()


class Grading(Frozen, frozen=True):
    """The state of a whole class. `missing` have submitted nothing, and have no score.

    `unplaced` have no score either, but answers that seem to be theirs wait to be placed.
    `review` waits for the teacher. `settled` has been decided, and can be decided again.
    """

    results: tuple[Result, ...]
    missing: tuple[Student, ...] = ()
    review: tuple[ReviewItem, ...] = ()
    notices: tuple[str, ...] = ()
    settled: tuple[ReviewItem, ...] = ()
    unplaced: tuple[Student, ...] = ()
