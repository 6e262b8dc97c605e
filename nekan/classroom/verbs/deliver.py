"""A class on the web: when it opens and closes for each section, and who may still submit."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeGuard

from msgspec.structs import replace

from nekan.classroom.home.log import Log
from nekan.classroom.home.store import Store
from nekan.classroom.responses.absentees import making_up
from nekan.classroom.responses.attempts import fold
from nekan.classroom.responses.class_marks import grade_student
from nekan.classroom.responses.one_student import share_of, teachers_ledger
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.codes import secret_code
from nekan.model.records import (
    Delivery,
    FeedbackShown,
    MakeUp,
    Record,
    Schedule,
    Submission,
)

SOURCE = "웹 제출"
MOST_ATTEMPTS = 100

_NO_END = datetime.max.replace(tzinfo=UTC)

Closure = Literal["seen", "left", "archived", "released", "late", "early", "paper", "spent"]
"""Why a student cannot submit: they saw their marks, left the class, are out of time, have come
before it opens, sit it on paper alone, or have no attempt left."""

Phase = Literal["released", "closed", "early", "paper", "open"]


class Standing(NamedTuple):
    """One student's position at one moment. `submissions` are those made on the web.

    `has_feedback` is also set by feedback that was written to a file, and may not have been seen.
    `is_chosen` says that the teacher has picked the attempt that counts.
    `delivery` is their section's. While it `is_sealed`, before it opens, they are shown no question.
    """

    delivery: Delivery
    submissions: tuple[Submission, ...]
    due: datetime | None
    closure: Closure | None
    has_feedback: bool
    is_chosen: bool
    is_sealed: bool

    @property
    def latest(self) -> Submission | None:
        return self.submissions[-1] if self.submissions else None

    @property
    def attempts_left(self) -> int:
        return max(0, _attempts(self.delivery) - len(self.submissions))

    @property
    def may_see_marks(self) -> bool:
        if self.delivery.mode == "homework" and self.submissions:
            return True
        return self.delivery.released and self.closure not in (None, "early")


def delivery_of(records: Sequence[Record]) -> Delivery:
    return Log.of(records).delivery


def change_delivery(store: Store, **changes: object) -> None:
    with store.locked():
        store.append([replace(delivery_of(store.records()), **changes)])


def change_schedules(store: Store, changes: Mapping[str, Mapping[str, object]]) -> None:
    """Change these fields of these sections' own schedules."""
    with store.locked():
        sections = dict(delivery_of(store.records()).sections)
        for section, fields in changes.items():
            sections[section] = replace(sections.get(section, Schedule()), **fields)
        change_delivery(store, sections=sections)


def release(store: Store, is_released: bool, section: str | None = None) -> None:
    """Close one section, or every one, and show it its marks. Or take that back."""
    if section is not None:
        return change_schedules(store, {section: {"released": is_released}})
    with store.locked():
        sections = delivery_of(store.records()).sections
        alike = {name: replace(own, released=None) for name, own in sections.items()}
        return change_delivery(store, released=is_released, sections=alike)


def extend(store: Store, student: str, until: datetime | None) -> None:
    """Give one student a deadline of their own, or take it back."""
    with store.locked():
        extensions = dict(delivery_of(store.records()).extensions)
        extensions.pop(student, None)
        if until:
            extensions[student] = until.isoformat()
        change_delivery(store, extensions=extensions)


def _attempts(delivery: Delivery) -> int:
    """Homework is marked in front of the student, so it is handed in once."""
    return 1 if delivery.mode == "homework" else delivery.attempts or MOST_ATTEMPTS


def due(delivery: Delivery, student: str = "") -> datetime | None:
    """An extension only ever lengthens the time, and is all that is left of it after a release."""
    if not (delivery.deadline or delivery.released):
        return None
    times = [delivery.extensions.get(student), None if delivery.released else delivery.deadline]
    return max(map(datetime.fromisoformat, filter(None, times)), default=None)


def is_open(delivery: Delivery, now: datetime, student: str = "") -> bool:
    """Whether there is still time: for this student, or else for their section as a whole.

    There is, before it has opened. Here and in `due`, `delivery` is the section's.
    """
    end = last_moment(delivery, student)
    return end is not None and now <= end


def last_moment(delivery: Delivery, student: str = "") -> datetime | None:
    """The last at which it `is_open`, or nothing if it is closed whatever the time."""
    if delivery.archived:
        return None
    return due(delivery, student) or (None if delivery.released else _NO_END)


def is_sealed(delivery: Delivery, now: datetime) -> bool:
    if delivery.opens:
        return now < datetime.fromisoformat(delivery.opens)
    return delivery.on_paper and not delivery.released


def _why_sealed(delivery: Delivery) -> Literal["early", "paper"]:
    return "early" if delivery.opens else "paper"


def phase_of(delivery: Delivery, now: datetime) -> Phase:
    if delivery.released:
        return "released"
    if not is_open(delivery, now):
        return "closed"
    return _why_sealed(delivery) if is_sealed(delivery, now) else "open"


def makeup_held(records: Sequence[Record], student: str) -> tuple[MakeUp | None, int]:
    """The make-up that this student holds now, and its position among the records."""
    issued, makeup = teachers_ledger(records).makeups.get(student, [(0, None)])[-1]
    return makeup, issued


def awaits_makeup(classroom: Classroom, records: Sequence[Record], student: str) -> bool:
    """Whether this student holds a make-up that has no answers yet."""
    if student not in teachers_ledger(records).makeups:
        return False
    share = share_of(classroom, records, student)
    return bool(making_up(share.ledger, share.matching))


def may_make_up(
    classroom: Classroom, records: Sequence[Record], who: Student, now: datetime
) -> bool:
    """Whether the holder of a make-up may still answer it, on the web or on paper."""
    is_open_on_web = standing_of(records, who, now).closure in (None, "early")
    return is_open_on_web or awaits_makeup(classroom, records, who.id)


def standing_of(records: Sequence[Record], who: Student, now: datetime) -> Standing:
    student, log = who.id, Log.of(records)
    ledger = teachers_ledger(log)
    makeup, issued = makeup_held(log, student)
    positions = (*log.by_student.get(student, ()), *ledger.shown.get(student, ()))
    # A make-up starts afresh: what the student sent and saw before was for another sheet.
    own = [log[position] for position in positions if position >= issued]
    submissions = [record for record in own if type(record) is Submission]
    feedback = [record for record in own if type(record) is FeedbackShown]
    delivery = log.delivery.for_section(who.section)
    until = due(delivery, student)
    has_time = is_open(delivery, now, student)
    if makeup and makeup.deadline:
        until = datetime.fromisoformat(makeup.deadline)
        has_time = now <= until
    sealed = is_sealed(delivery, now)
    closure: Closure | None = None
    if any(shown.on_web for shown in feedback):
        closure = "seen"
    elif who.left:
        closure = "left"
    elif delivery.archived:
        closure = "archived"
    elif not has_time:
        closure = "released" if delivery.released and not makeup else "late"
    elif sealed:
        closure = _why_sealed(delivery)
    elif len(submissions) >= _attempts(delivery):
        closure = "spent"
    choice = ledger.choice(student)
    is_chosen = choice is not None and ledger.position(choice) >= issued
    return Standing(delivery, tuple(submissions), until, closure, bool(feedback), is_chosen, sealed)


def submit(
    store: Store,
    seat: Seat,
    answers: Mapping[str, str],
    now: datetime,
    *,
    name: str = "",
    by_teacher: bool = False,
) -> Submission | None:
    """The committed submission, or nothing if the student may not submit.

    The same answers sent again give the same submission, and use no attempt. `name` is what the
    holder of an unnamed sheet calls themselves. A teacher may accept answers at any time.
    """
    who = Student(seat.student.id, name)
    with store.locked():
        standing = standing_of(store.records(), seat.student, now)
        latest = standing.latest
        if latest and (latest.who, latest.answers) == (who, answers):
            return latest
        if standing.closure and not by_teacher:
            return None
        # Attempts are ordered by their times, and a laptop's clock can be set back.
        time = max(now, datetime.fromisoformat(latest.time)) if latest else now
        source = f"{SOURCE} {time:%m-%d %H:%M}{' (선생님이 받음)' if by_teacher else ''}"
        stamp = time.isoformat(timespec="seconds")
        submission = Submission(
            secret_code(8), who, dict(answers), source, stamp, whole=True, origin="web"
        )
        store.append([submission])
    return submission


def is_from_web(record: Record) -> TypeGuard[Submission]:
    return type(record) is Submission and record.origin == "web"


def uncounted(
    classroom: Classroom, records: Sequence[Record], student: str
) -> tuple[list[str], list[str]]:
    """The numbers whose latest answers do not count: (awaiting the teacher, turned down)."""
    ledger, matching, _ = share_of(classroom, records, student)
    received = matching.received[student]
    if not received:
        return [], []
    history = fold(student, received, ledger, classroom.policy)
    sent = next((one.submission for one in reversed(received) if not one.submission.is_paper), None)
    waiting = list(history.waiting)
    rejected = [
        change.number
        for change in history.ruled
        if sent
        and not change.is_accepted
        and change.answer.typed == sent.answers.get(change.number)
    ]
    if history.chosen is not None:
        chosen, latest = history.attempts[history.chosen].typed, history.attempts[-1].typed
        passed_over = [number for number in latest if latest[number] != chosen.get(number, "")]
        (waiting if history.needs_choice else rejected).extend(passed_over)
    return list(dict.fromkeys(waiting)), list(dict.fromkeys(rejected))


def is_on_paper(classroom: Classroom, records: Sequence[Record], seat: Seat) -> bool:
    """Whether the teacher has typed or scanned answers that this student gave on their sheet."""
    received = share_of(classroom, records, seat.student.id).matching.received[seat.student.id]
    return any(one.submission.is_paper and one.sheet.code == seat.sheet for one in received)


def handed_in(classroom: Classroom, records: Sequence[Record], seat: Seat) -> dict[str, str]:
    """Answers on this seat's sheet that came on paper or in a file."""
    received = share_of(classroom, records, seat.student.id).matching.received[seat.student.id]
    if all(one.submission.origin == "web" for one in received):
        return {}
    result = grade_student(classroom, records, seat.student.id)
    is_own = result and result.sheet.code == seat.sheet
    return {mark.number: mark.typed for mark in result.marks} if result and is_own else {}
