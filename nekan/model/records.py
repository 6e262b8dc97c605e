"""What happens to a class after it is issued. Records are only ever appended, in order."""

from fractions import Fraction
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.classes import Student


class Doubt(Frozen, frozen=True):
    """Why a person must look: a date cell, a double mark. `picture` is a PNG or JPEG."""

    reason: str
    likely: str = ""
    picture: bytes = b""


class Submission(Frozen, frozen=True, tag="submission"):
    """Answers as they were typed, by printed number, from someone as the source named them.

    `id` comes from the content, so that reading a file twice adds nothing. `source` says where it
    came from in the teacher's words (`답안.xlsx 5행`). `time` is the source's own ISO timestamp.

    The answers belong to the student's own sheet, unless `sheet` names another by its code, or
    `drawn` lists the codes of the variants that an LMS served, in the order that the numbers follow
    (see `drawn_sheet`).
    In a `whole` submission a blank withdraws an earlier answer; otherwise a blank never erases one.

    `awaits` holds numbers whose answers exist but did not come with it, such as those on a sheet's
    other page: they are pending until a submission covers them. With a `who_doubt`, the teacher
    says whose it is.
    """

    id: str
    who: Student
    answers: dict[str, str]
    source: str
    time: str = ""
    sheet: str = ""
    drawn: tuple[str, ...] = ()
    whole: bool = False
    doubts: dict[str, Doubt] = {}
    awaits: dict[str, Doubt] = {}
    who_doubt: Doubt | None = None


class Problem(Frozen, frozen=True, tag="problem"):
    """Input that gave no answers and needs a person, such as a page with an unreadable code."""

    id: str
    source: str
    doubt: Doubt
    student: str = ""


class Override(Frozen, frozen=True, tag="override"):
    """The teacher's word on one answer, which holds for as long as `typed` is the answer that counts.

    Either `reading` is marked in its place, or it earns `share` of the points. Neither withdraws
    an earlier override.
    """

    student: str
    number: str
    typed: str
    reading: str | None = None
    share: Fraction | None = None
    comment: str = ""


class Ruling(Frozen, frozen=True, tag="ruling"):
    """The teacher's word on a submission or problem, named by its id.

    `assign` gives it to `student`; `ignore` sets it aside; `choose` makes it the attempt that
    counts; `accept` and `reject` settle the late change to answer `number`. A `withdrawn` ruling
    takes back the earlier one on the same matter.
    """

    subject: str
    action: Literal["assign", "ignore", "choose", "accept", "reject"]
    student: str = ""
    number: str = ""
    withdrawn: bool = False
    comment: str = ""


class FeedbackShown(Frozen, frozen=True, tag="feedback"):
    """From here on, these students may have seen their solutions. `on_web`: they did."""

    students: tuple[str, ...]
    on_web: bool = False


class Delivery(Frozen, frozen=True, tag="delivery"):
    """How the class is run on the web; the latest one holds. Times are ISO, with their offset.

    `attempts` is 0 for no limit. `extensions` holds a later deadline by student id.
    """

    mode: Literal["exam", "homework"] = "exam"
    released: bool = False
    deadline: str = ""
    attempts: int = 0
    extensions: dict[str, str] = {}


Record = Submission | Problem | Override | Ruling | FeedbackShown | Delivery
