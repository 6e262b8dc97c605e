"""What grading gives. Always derived from the class and its records, never stored."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from nekan.model.blocks import Frozen
from nekan.model.classes import Student
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.records import Writing
from nekan.model.variants import Criterion, Sheet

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
    `met` holds the ids of the rubric's criteria that the answer meets, once it was marked by them.
    With `is_guess`, `typed` is the machine's reading of handwriting, which nobody has confirmed.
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
    met: tuple[str, ...] | None = None
    is_guess: bool = False

    @property
    def read_as(self) -> str:
        """The reading that was marked, unless it goes without saying, as 0.8 does for `0.80`."""
        trimmed = self.typed.rstrip("0").removesuffix(".") if "." in self.typed else self.typed
        return "" if self.reading in (self.typed, trimmed) or self.points is None else self.reading


class OtherScan(Frozen, frozen=True):
    """The same answer on another scan of its page, where that one did not read the same."""

    writing: Writing
    reading: str


def score_of(marks: Iterable[Mark]) -> Fraction:
    return sum((mark.points for mark in marks if mark.points), Fraction(0))


def highest_score(marks: Iterable[Mark]) -> Fraction:
    """The score if every mark that waits for the teacher earns its full points."""
    return sum((m.max_points if m.points is None else m.points for m in marks), Fraction(0))


class Result(Frozen, frozen=True, dict=True):
    """One student's marks, in the order of `sheet.numbered()`, from `attempt` of `attempts`.

    `file` is the stem of their file names. `awaited` holds the numbers whose answers have not
    been typed or scanned yet: they have no points, and their solutions stay hidden. `held` holds
    those whose points may change with a decision that the teacher has yet to make.
    `writings` holds, by number, the handwriting that the answer was read from, and `other_scans`
    what a second scan of it showed.
    """

    student: Student
    file: str
    sheet: Sheet
    marks: tuple[Mark, ...]
    attempt: int = 1
    attempts: int = 1
    awaited: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    writings: dict[str, Writing] = {}
    other_scans: dict[str, OtherScan] = {}

    @cached_property
    def score(self) -> Fraction:
        return score_of(self.marks)

    @cached_property
    def max_score(self) -> Fraction:
        return sum((mark.max_points for mark in self.marks), Fraction(0))

    def final_points(self, mark: Mark) -> Fraction | None:
        """The mark's points, unless they may still change."""
        return None if mark.number in self.held else mark.points

    @property
    def unconfirmed(self) -> list[str]:
        """The numbers whose handwriting waits to be seen."""
        return [mark.number for mark in self.marks if mark.is_guess and mark.points is None]

    @property
    def is_unseen(self) -> bool:
        """Whether it has handwriting that waits, and none that a person has seen."""
        seen = (
            m for m in self.marks if m.number in self.writings and (m.overridden or not m.is_guess)
        )
        return bool(self.unconfirmed) and not any(seen)

    @cached_property
    def pending(self) -> bool:
        """Whether the score may still change once the teacher has reviewed it."""
        return bool(self.held) or any(mark.points is None for mark in self.marks)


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


ItemKind = Literal[
    "unknown_student", "misplaced", "problem", "blanks", "paper_change", "late_change", "answer", "repeat"
]  # fmt: skip
"""In the order in which they are best decided."""


class ReviewItem(Frozen, frozen=True):
    """Something for the teacher to decide. `subject` is the id of its submission or problem.

    An `optional` one holds no score. `blanks` are the numbers, by student id, that an item of that
    kind asks about. For an answer, `rubric` is its part's, `writing` the id of its picture if it
    is handwritten, and `is_guess` as in `Mark`.
    """

    kind: ItemKind
    subject: str
    student: Student
    reason: str
    source: str = ""
    number: str = ""
    typed: str = ""
    likely: str = ""
    picture: bytes = b""
    decision: Decision = Decision()
    optional: bool = False
    blanks: dict[str, tuple[str, ...]] = {}
    rubric: tuple[Criterion, ...] = ()
    writing: str = ""
    is_guess: bool = False


class Mean(Frozen, frozen=True):
    """In points `out_of` so many, or as a percentage where sheets differ in worth."""

    value: Fraction
    out_of: Fraction | None


class Absent(Frozen, frozen=True):
    """What the teacher recorded for a student without answers. `score` is a 인정점, and is final."""

    reason: str
    max_score: Fraction
    score: Fraction | None = None
    excused: bool = False

    @property
    def summary(self) -> str:
        if self.score is not None:
            return f"{self.reason}, 인정점 {short_text(self.score, 2)}점"
        return f"{self.reason}, 총점에서 제외" if self.excused else self.reason


class Grading(Frozen, frozen=True):
    """The state of a whole class. `missing` have submitted nothing, and have no score.

    `unplaced` have no score either, but answers that seem to be theirs wait to be placed or read.
    `review` waits for the teacher. `settled` has been decided, and can be decided again.
    `absent` holds, by id, those of the `missing` who were recorded as 결시. `making_up` are the ids
    of those whose make-up has no answers yet.
    """

    results: tuple[Result, ...]
    missing: tuple[Student, ...] = ()
    review: tuple[ReviewItem, ...] = ()
    notices: tuple[Notice, ...] = ()
    settled: tuple[ReviewItem, ...] = ()
    unplaced: tuple[Student, ...] = ()
    absent: dict[str, Absent] = {}
    making_up: tuple[str, ...] = ()

    @property
    def unconfirmed(self) -> int:
        """How many handwritten answers wait to be seen. They are too many to list in `review`."""
        return sum(len(result.unconfirmed) for result in self.results)

    def without_unread_pages(self) -> "Grading":
        """For one who may not see passcodes, which a picture of a page that was not read may show."""

        def without(items: Iterable[ReviewItem]) -> tuple[ReviewItem, ...]:
            return tuple(replace(i, picture=b"") if i.kind == "problem" else i for i in items)

        return replace(self, review=without(self.review), settled=without(self.settled))

    @property
    def mean(self) -> Mean | None:
        """Of the final scores, if there are any."""
        final = [result for result in self.results if not result.pending]
        worths = {result.max_score for result in final}
        if not final:
            return None
        if len(worths) == 1:
            return Mean(Fraction(sum(result.score for result in final), len(final)), worths.pop())
        shares = [result.score / result.max_score for result in final if result.max_score]
        return Mean(Fraction(100 * sum(shares), len(shares)), None)
