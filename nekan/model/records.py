"""What happens to a class after it is issued. Records are only ever appended, in order."""

from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from nekan.model.blocks import Frozen
from nekan.model.classes import Student

Origin = Literal["web", "report", "table", "scan"]
"""Where answers came from: the student's own link, a form's or an LMS's report, a table that the
teacher typed, or a scan."""


class Doubt(Frozen, frozen=True):
    """Why a person must look: a date cell, a double mark. `picture` is a PNG or JPEG."""

    reason: str
    likely: str = ""
    picture: bytes = b""


SURE = 0.9
"""The confidence from which a reading of handwriting is offered for confirming at a glance."""


class Writing(Frozen, frozen=True):
    """A handwritten answer on a scanned worksheet. It earns nothing until a person has seen it.

    `picture` shows the answer and `page` its whole page; both are ids of JPEGs in the class's
    store. `place` is the left, top, right and bottom of the first, as shares of the second.
    `confidence`, from 0 to 1, is in the reading, or in the box being blank. Sentences and drawings
    are not read: their reading is empty, and `same_as` holds the pictures of earlier scans that
    show the same ink.
    """

    picture: str
    page: str
    place: tuple[float, float, float, float]
    look: Literal["written", "blank", "struck"] = "written"
    confidence: float = 0
    same_as: tuple[str, ...] = ()

    @property
    def is_sure(self) -> bool:
        return self.look != "struck" and self.confidence >= SURE


class ScannedPage(Frozen, frozen=True):
    """Which page of a worksheet a submission is, counted from 1.

    On an unnamed sheet, the pages of one student's paper have the same `copy`, so that saying whose
    one is settles the others. `name` is then a JPEG of the written name, if the page has one.
    """

    number: int
    copy: str = ""
    name: bytes = b""


class Import(Frozen, frozen=True, tag="import"):
    """One file, or one run of scans. Every record that came with it has its `id` as `imported`.

    `digest` is a hash of what was read. A new version of a table `replaces` all its earlier ones,
    oldest first. `replaced` counts the answers that this import changed or removed. `as_typed` holds
    the file's own rows, where corrections from another file were merged into those that count.
    """

    id: str
    name: str
    origin: Origin | Literal["review"]
    time: str = ""
    digest: str = ""
    replaces: tuple[str, ...] = ()
    replaced: int = 0
    as_typed: tuple["Submission", ...] = ()


class Undo(Frozen, frozen=True, tag="undo"):
    """Takes the import with this id back, or with `restored` lets it count again."""

    subject: str
    restored: bool = False


class Submission(Frozen, frozen=True, tag="submission"):
    """Answers as they were typed, by printed number, from someone as the source named them.

    `id` comes from the content, so that a row is known when it comes again. `source` says where it
    came from in the teacher's words (`답안.xlsx 5행`). `time` is the source's own ISO timestamp.

    The answers belong to the student's own sheet, unless `sheet` names another by its code, or
    `drawn` lists the codes of the variants that an LMS served, in the order that the numbers follow
    (see `drawn_sheet`).
    In a `whole` submission a blank withdraws an earlier answer; otherwise a blank never erases one.

    `awaits` holds numbers whose answers exist but did not come with it, such as those on a sheet's
    other page: they are pending until a submission covers them. `untyped` lists the blanks in
    columns that the teacher has not finished typing. With a `who_doubt`, the teacher says whose it
    is. `corrects` is the id of a report's row of which this is an edited copy.

    `writings` are the handwritten answers, whose text in `answers` is only the machine's reading.
    Only a scanned worksheet has them, and a `page`.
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
    untyped: tuple[str, ...] = ()
    corrects: str = ""
    origin: Origin = "report"
    imported: str = ""
    writings: dict[str, Writing] = {}
    page: ScannedPage | None = None

    @property
    def is_paper(self) -> bool:
        """Whether the student handed it in on paper, and the teacher brought it here."""
        return self.origin in ("table", "scan")


class Problem(Frozen, frozen=True, tag="problem"):
    """Input that needs a person, such as a page with an unreadable code.

    Until it is settled, the score of `student`, whose input it was, is pending. So are those of the
    `suspects`, whose answers may not be their own. If it is about two imports, `beside` is the id
    of the other, and the problem goes away when that one no longer counts.
    `is_empty` says that the input seems to hold no answer, like an absent student's sheet.
    """

    id: str
    source: str
    doubt: Doubt
    student: str = ""
    suspects: tuple[str, ...] = ()
    beside: str = ""
    is_empty: bool = False
    imported: str = ""


class Override(Frozen, frozen=True, tag="override"):
    """The teacher's decision on one answer. It holds while `typed` is the answer that counts.

    `reading` is marked in its place, or it earns `share` of the points, or what the rubric's
    `criteria` with these ids are worth. With none of them, it withdraws an earlier override.

    A decision on handwriting holds for the `picture` that the teacher saw, whatever was `typed`.
    Its `reading` is what they saw in it, and may stand beside points.
    """

    student: str
    number: str
    typed: str
    reading: str | None = None
    share: Fraction | None = None
    comment: str = ""
    imported: str = ""
    picture: str = ""
    criteria: tuple[str, ...] | None = None

    @property
    def answer(self) -> tuple[str, str]:
        """Which of the student's answers it is about."""
        return self.number, self.picture or self.typed

    @property
    def only_confirms(self) -> bool:
        """Whether it says what the student wrote, and leaves the marking to nekan."""
        return bool(self.picture) and self.share is None and self.criteria is None


class Ruling(Frozen, frozen=True, tag="ruling"):
    """The teacher's decision on a submission or problem, named by its id.

    `assign` gives it to `student`; `ignore` sets it aside; `choose` makes it the attempt that
    counts; `accept` and `reject` settle a change to answer `number`. `confirm` says that `blanks`,
    numbers by student id, were really left blank. A `withdrawn` ruling takes back the earlier one
    on the same matter.
    """

    subject: str
    action: Literal["assign", "ignore", "choose", "accept", "reject", "confirm"]
    student: str = ""
    number: str = ""
    withdrawn: bool = False
    comment: str = ""
    blanks: dict[str, tuple[str, ...]] = {}
    imported: str = ""


class FeedbackShown(Frozen, frozen=True, tag="feedback"):
    """From here on, these students may have seen their solutions. With `on_web`, they surely have."""

    students: tuple[str, ...]
    on_web: bool = False


class Schedule(Frozen, frozen=True):
    """What one section has of its own. Whatever is not set here is as for the whole class."""

    opens: str = ""
    deadline: str = ""
    released: bool | None = None


class Delivery(Frozen, frozen=True, tag="delivery"):
    """How the class is run on the web; the latest one holds. Times are ISO, with their offset.

    `attempts` is 0 for no limit. `extensions` holds a later deadline by student id, and
    `sections` a schedule by section. Nobody can submit to a class that is `archived`.
    One that is `on_paper` shows no question on the web until it is given an opening time or released.
    """

    mode: Literal["exam", "homework"] = "exam"
    released: bool = False
    deadline: str = ""
    attempts: int = 0
    extensions: dict[str, str] = {}
    opens: str = ""
    sections: dict[str, Schedule] = {}
    archived: bool = False
    on_paper: bool = False

    def for_section(self, section: str) -> "Delivery":
        """The settings as they hold for the students of one section."""
        if (own := self.sections.get(section)) is None:
            return self
        return replace(
            self,
            opens=own.opens or self.opens,
            deadline=own.deadline or self.deadline,
            released=self.released if own.released is None else own.released,
        )


class Absence(Frozen, frozen=True, tag="absence"):
    """결시. The latest one holds, while the student has no answers.

    `share` of the sheet's points is their 인정점. An `excused` student's term total leaves the sheet
    out. With neither, the teacher has yet to say what becomes of the score.
    """

    student: str
    reason: str
    share: Fraction | None = None
    excused: bool = False
    withdrawn: bool = False

    @property
    def is_decided(self) -> bool:
        return self.excused or self.share is not None


class MakeUp(Frozen, frozen=True, tag="makeup"):
    """From here on the student answers `sheet`, in place of the one that it `replaces`.

    On the web they may do so until `deadline`, an ISO time. A second record of the same sheet
    changes its deadline, or says that it is `withdrawn`.
    """

    student: str
    sheet: str
    replaces: str
    deadline: str = ""
    withdrawn: bool = False


class IdChange(Frozen, frozen=True, tag="ids"):
    """Students' ids were corrected: `new_ids` gives each by the old one.

    `senders` are the ways in which submissions had named them until then, each with its new id.
    """

    new_ids: dict[str, str]
    senders: tuple[tuple[Student, str], ...] = ()


Importable = Submission | Problem | Override | Ruling
Record = Importable | Import | Undo | FeedbackShown | Delivery | Absence | MakeUp | IdChange
