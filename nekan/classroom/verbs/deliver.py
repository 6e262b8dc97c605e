"""A class on the web: who may still submit, and what each student may see.

Marks are shown only to a student who can no longer submit, and showing them is recorded first,
so that no later change of settings lets that student answer the same numbers again.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal, NamedTuple, TypeGuard

from msgspec.structs import replace

from nekan.classroom.home.store import Store
from nekan.classroom.responses.attempts import fold
from nekan.classroom.responses.class_marks import grade, grade_student
from nekan.classroom.responses.identify_student import match
from nekan.classroom.responses.ledger import Ledger
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.codes import secret_code
from nekan.model.marks import Result
from nekan.model.records import Delivery, FeedbackShown, MakeUp, Record, Ruling, Submission
from nekan.model.solutions import solution_of

SOURCE = "웹 제출"
MOST_ATTEMPTS = 100

Closure = Literal["seen", "spent", "released", "late"]
"""Why a student cannot submit: they saw their marks, have no attempt left, or time is up."""


class Standing(NamedTuple):
    """One student's position at one moment. `submissions` are those made on the web.

    `has_feedback` is also set by feedback that was written to a file, and may not have been seen.
    `is_chosen` says that the teacher has picked the attempt that counts.
    """

    delivery: Delivery
    submissions: tuple[Submission, ...]
    due: datetime | None
    closure: Closure | None
    has_feedback: bool
    is_chosen: bool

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
        return self.delivery.released and self.closure is not None


class Shown(NamedTuple):
    """`withheld` holds the positions of the questions whose key must stay hidden."""

    result: Result
    withheld: frozenset[int]


def delivery_of(records: Sequence[Record]) -> Delivery:
    return next((r for r in reversed(records) if isinstance(r, Delivery)), Delivery())


def change_delivery(store: Store, **changes: object) -> None:
    with store.locked():
        store.append([replace(delivery_of(store.records()), **changes)])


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
    """Whether there is still time: for this student, or else for the class as a whole."""
    until = due(delivery, student)
    return now <= until if until else not delivery.released


def makeup_held(records: Sequence[Record], student: str) -> tuple[MakeUp | None, int]:
    """The make-up that this student holds now, and its position among the records."""
    if not any(type(record) is MakeUp and record.student == student for record in records):
        return None, 0
    issued, makeup = Ledger(records).makeups.get(student, [(0, None)])[-1]
    return makeup, issued


def making_up(classroom: Classroom, records: Sequence[Record], now: datetime) -> set[str]:
    """The ids of those who may still answer a make-up, on paper or on the web."""
    if not (ids := {record.student for record in records if type(record) is MakeUp}):
        return set()
    own = [r for r in records if not is_from_web(r) or r.who.id in ids]
    on_web = {id for id in ids if makeup_held(own, id)[0] and not standing_of(own, id, now).closure}
    return on_web | set(grade(classroom, own, ()).making_up)


def standing_of(records: Sequence[Record], student: str, now: datetime) -> Standing:
    delivery, submissions, feedback, is_chosen = Delivery(), [], [], False
    makeup, issued = makeup_held(records, student)
    # This runs for every request, and `isinstance` takes three times as long on a Struct.
    for position, record in enumerate(records):
        # A make-up starts afresh: what the student sent and saw before was for another sheet.
        if position < issued and type(record) is not Delivery:
            continue
        if type(record) is Submission:
            if record.origin == "web" and record.who.id == student:
                submissions.append(record)
        elif type(record) is FeedbackShown:
            if student in record.students:
                feedback.append(record)
        elif type(record) is Delivery:
            delivery = record
        elif type(record) is Ruling and record.action == "choose" and record.student == student:
            is_chosen = True
    until = due(delivery, student)
    has_time = is_open(delivery, now, student)
    if makeup and makeup.deadline:
        until = datetime.fromisoformat(makeup.deadline)
        has_time = now <= until
    closure: Closure | None = None
    if any(shown.on_web for shown in feedback):
        closure = "seen"
    elif not has_time:
        closure = "released" if delivery.released and not makeup else "late"
    elif len(submissions) >= _attempts(delivery):
        closure = "spent"
    is_chosen = is_chosen and Ledger(records).choice(student) is not None
    return Standing(delivery, tuple(submissions), until, closure, bool(feedback), is_chosen)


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
        standing = standing_of(store.records(), who.id, now)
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
    # Classmates' web submissions change nothing here, and are slow to match in a large class.
    ledger = Ledger([r for r in records if not (is_from_web(r) and r.who.id != student)])
    received = match(classroom, ledger).received[student]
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


def handed_in(classroom: Classroom, records: Sequence[Record], seat: Seat) -> dict[str, str]:
    """Answers on this seat's sheet that came on paper or in a file."""
    if not any(type(record) is Submission and record.origin != "web" for record in records):
        return {}
    result = grade_student(classroom, records, seat.student.id)
    is_own = result and result.sheet.code == seat.sheet
    return {mark.number: mark.typed for mark in result.marks} if result and is_own else {}


def show_marks(store: Store, seat: Seat, now: datetime) -> Shown | None:
    """What this student may see now, if anything. Who submitted nothing is shown no solution."""
    student = seat.student.id
    classroom = store.load()
    with store.locked():
        records = store.records()
        standing = standing_of(records, student, now)
        if not standing.may_see_marks:
            return None
        if makeup_held(records, student)[0] and student in grade(classroom, records, ()).making_up:
            return None
        if standing.closure != "seen":
            if not (standing.submissions or grade_student(classroom, records, student)):
                return None
            store.append([FeedbackShown((student,), on_web=True)])
    result = grade_student(classroom, records, student)
    return Shown(result, _withheld(classroom, records, result, now)) if result else None


def _withheld(
    classroom: Classroom, records: Sequence[Record], result: Result, now: datetime
) -> frozenset[int]:
    """Questions that someone who still has time shares, or that this student has yet to hand in."""
    delivery, late = delivery_of(records), making_up(classroom, records, now)
    open_sheets = {
        seat.sheet
        for seat in classroom.seats
        if seat.student.id != result.student.id
        and (seat.student.id in late or is_open(delivery, now, seat.student.id))
    }
    in_use = {
        solution_of(variant)
        for code in open_sheets
        for variant in classroom.sheet_by_code[code].variants
    }
    return frozenset(
        position
        for position, variant in enumerate(result.sheet.variants, 1)
        if solution_of(variant) in in_use or set(variant.numbers(position)) & set(result.awaited)
    )
