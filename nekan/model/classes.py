"""A class as it was issued: who is in it, and which sheet each student got."""

import re
from collections.abc import Hashable
from functools import cached_property
from typing import Literal

from nekan.model.amendments import Amendment
from nekan.model.attachments import Attachment
from nekan.model.blocks import Frozen
from nekan.model.exams import ExamForm, PartInfo
from nekan.model.solutions import clues_of
from nekan.model.variants import Sheet, Variant

Format = Literal["pdf", "html"]
FORMATS: tuple[Format, ...] = ("pdf", "html")

_GROUP = re.compile(r"(?:(?P<year>\d+)학년 )?(?P<room>.+)반 (?P<number>\d+)번")


class Homeroom(Frozen, frozen=True):
    """A school student's 학년, 반 and 번호. A part that is not known is empty. A 반 may have a name."""

    year: str = ""
    room: str = ""
    number: str = ""

    @property
    def section(self) -> str:
        year = f"{self.year}학년 " if self.year else ""
        return f"{year}{self.room}반" if self.room else ""

    @property
    def group(self) -> str:
        return f"{self.section} {self.number}번" if self.room and self.number else self.section

    @property
    def id(self) -> str:
        """2학년 3반 15번 is `20315`, as schools write it, and `315` where the 학년 is not known."""
        if not self.room:
            return self.number
        room = self.room.zfill(2) if self.year and self.room.isdecimal() else self.room
        return self.number and f"{self.year}{room}{self.number.zfill(2)}"


class Student(Frozen, frozen=True):
    """`id` is text and keeps its zeros. From 학년, 반 and 번호 it is five digits (`20315`), and
    `group` then reads `2학년 3반 15번`. `division` is a 분반, such as `01분반`.

    An `unnamed` student stands for a sheet made without a roster. One who has `left` (전출, 자퇴,
    수강 취소) keeps their answers, but is not waited for and gets no further sheets.
    """

    id: str
    name: str = ""
    email: str = ""
    login: str = ""
    group: str = ""
    unnamed: bool = False
    left: bool = False
    division: str = ""

    @property
    def homeroom(self) -> Homeroom | None:
        found = _GROUP.fullmatch(self.group)
        return Homeroom(**found.groupdict("")) if found else None

    @property
    def section(self) -> str:
        """Their 분반, or else their 반, such as `2학년 3반`. Empty in a roster without sections."""
        return self.division or (self.homeroom.section if self.homeroom else self.group)


class Seat(Frozen, frozen=True):
    """A student's place in a class.

    `file` is the safe, unique stem of their file names. `token` (in the private link) and
    `passcode` come from the system's randomness, and are empty until the class goes on the web.
    `earlier` holds the codes of sheets that this one replaced, and `former_ids` the ids that were
    corrected, which papers and other classes may still show.
    """

    student: Student
    sheet: str
    file: str
    token: str = ""
    passcode: str = ""
    earlier: tuple[str, ...] = ()
    former_ids: tuple[str, ...] = ()
    printed_as: str = ""

    @property
    def on_paper(self) -> str:
        """What the codes on their printed pages are made from. It stays when the id is corrected."""
        return self.printed_as or self.student.id


class Heading(Frozen, frozen=True):
    """How the pages look. `logo` is a data URI; `templates` holds (name, source) overrides.

    With an `exam` the sheets are a school's exam paper. `parts` fill in the 문항정보표.
    """

    title: str
    subtitle: str = ""
    school: str = ""
    instructions: str = ""
    logo: str = ""
    templates: tuple[tuple[str, str], ...] = ()
    answer_sheet: bool = False
    exam: ExamForm | None = None
    parts: tuple[PartInfo, ...] = ()


class Policy(Frozen, frozen=True):
    """Which attempt counts, and what happens to an answer changed after feedback was written."""

    attempts: Literal["last", "first", "best"] = "last"
    late_changes: Literal["review", "accept"] = "review"


ATTEMPT_NAMES = {"last": "마지막 제출", "first": "첫 제출", "best": "점수가 가장 높은 제출"}


class Slot(Frozen, frozen=True):
    """A place in the spec: one question, or a pool from which each sheet draws `draw`."""

    questions: tuple[str, ...]
    draw: int = 1


class Classroom(Frozen, frozen=True, dict=True):
    """`spec` is the text that the sheets were drawn from, and `marking_spec` a later one that
    changed their marking or wording. `forms` is the number of shared A/B forms, or 0 for a sheet each.
    They are the first of the `sheets`, divided equally and in order among any `form_sections`.
    A follow-up `reviews` the classes with these ids. `redrawn` is the ISO time at which it took
    the place of a class that nobody had answered, whose links it kept. `bundled` names the bundled
    spec that `spec` was at the time, if it was one.
    """

    id: str
    seed: str
    spec: str
    heading: Heading
    outline: tuple[Slot, ...]
    seats: tuple[Seat, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    policy: Policy = Policy()
    marking_spec: str = ""
    forms: int = 0
    formats: tuple[Format, ...] = FORMATS
    url: str = ""
    attachments: tuple[Attachment, ...] = ()
    amendments: tuple[Amendment, ...] = ()
    reviews: tuple[str, ...] = ()
    redrawn: str = ""
    form_sections: tuple[str, ...] = ()
    bundled: str = ""

    @property
    def forms_each(self) -> int:
        """How many forms the students of one section share."""
        return self.forms // (len(self.form_sections) or 1)

    @cached_property
    def has_roster(self) -> bool:
        return any(not seat.student.unnamed for seat in self.seats)

    @cached_property
    def seat_by_id(self) -> dict[str, Seat]:
        return {seat.student.id: seat for seat in self.seats}

    @cached_property
    def seats_by_sheet(self) -> dict[str, list[Seat]]:
        found: dict[str, list[Seat]] = {}
        for seat in self.seats:
            found.setdefault(seat.sheet, []).append(seat)
        return found

    @cached_property
    def seat_by_secret(self) -> dict[str, Seat]:
        """By token, and by passcode."""
        return {one: seat for seat in self.seats for one in (seat.token, seat.passcode) if one}

    @cached_property
    def sheet_by_code(self) -> dict[str, Sheet]:
        return {sheet.code: sheet for sheet in self.sheets}

    @cached_property
    def variant_by_code(self) -> dict[str, Variant]:
        return {variant.code: variant for sheet in self.sheets for variant in sheet.variants}

    @cached_property
    def sheets_by_clue(self) -> dict[Hashable, list[str]]:
        """The codes of the sheets that have each of the clues to a solution."""
        found: dict[Hashable, list[str]] = {}
        for sheet in self.sheets:
            for variant in sheet.variants:
                for clue in clues_of(variant):
                    found.setdefault(clue, []).append(sheet.code)
        return found

    def sheet_of(self, seat: Seat) -> Sheet:
        return self.sheet_by_code[seat.sheet]

    def link(self, seat: Seat, url: str = "") -> str:
        """The student's private address, or nothing while the class is not on the web."""
        base = url or self.url
        return f"{base.rstrip('/')}/s/{seat.token}/" if base and seat.token else ""
