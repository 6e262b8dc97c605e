"""One roster over several worksheets: late students, corrections, leavers, and joining two rosters.

What every worksheet becomes is worked out before any is stored, so a refusal by one leaves all the
others as they were.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home.store import Store
from nekan.classroom.roster.issuing import admit
from nekan.classroom.roster.roster_changes import reconcile
from nekan.classroom.verbs.change_roster import RosterChange, change_roster, planned
from nekan.classroom.verbs.take_in import add_typing
from nekan.model.classes import Classroom, Heading, Seat, Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.sizes import check_size
from nekan.tables.people.likeness import folded, same_name
from nekan.tables.rosters import check_student
from nekan.tables.wording import listed


class Change(NamedTuple):
    store: Store
    before: Classroom
    after: Classroom


class Merged(NamedTuple):
    """A roster that has taken in a list of students. `newcomers` were not on it before."""

    roster: list[Student]
    newcomers: list[Student]
    notices: list[Notice]


def merged(
    roster: Sequence[Student],
    given: Sequence[Student],
    classrooms: Sequence[Classroom],
    *,
    rename: bool = False,
) -> Merged:
    """Nobody is dropped. With `rename`, known students take the names that are given.

    The course's `classrooms` know which ids were corrected, and an old list may still have those.
    """
    former = {s.student.id: s.former_ids for one in classrooms for s in one.seats if s.former_ids}
    seats = [Seat(one, "", "", former_ids=former.get(one.id, ())) for one in roster]
    seats, newcomers, notices = reconcile(seats, given, rename=rename)
    check_size(len(seats) + len(newcomers))
    return Merged([*(seat.student for seat in seats), *newcomers], newcomers, notices)


def joined(roster: Sequence[Student], classroom: Classroom) -> Merged:
    """The roster once this class has moved in. Where both know a detail, the roster's holds.

    One id is one person from then on, whose link opens both. So any sign of two people is refused.
    """
    known = {student.id: student for student in roster}
    by_number = {(student.id.lstrip("0"), folded(student.name)): student for student in roster}
    newcomers, clashes, zeros = [], [], []
    for student in (seat.student for seat in classroom.seats if not seat.student.unnamed):
        if (old := known.get(student.id)) is None:
            if twin := by_number.get((student.id.lstrip("0"), folded(student.name))):
                zeros.append(f"{student.id} → {twin.id}")
            newcomers.append(student)
        elif _are_two_people(old, student):
            clashes.append(f"{old.id} ({_described(old)}, {_described(student)})")
        else:
            blanks = (name for name in old.__struct_fields__ if getattr(old, name) == "")
            known[old.id] = replace(old, **{name: getattr(student, name) for name in blanks})
    if clashes:
        raise InputError(
            f"두 명단에서 같은 학번이 다른 학생입니다: {listed(clashes)}",
            "같은 학생이면 한쪽 명단의 이름을, 다른 학생이면 학번을 고친 뒤 옮기세요.",
        )
    if zeros:
        raise InputError(
            f"앞의 0만 다른 학번이 있습니다: {listed(zeros)}",
            "한쪽 명단의 학번을 고쳐 똑같이 맞춘 뒤 옮기세요.",
        )
    check_size(len(known) + len(newcomers))
    return Merged([*known.values(), *newcomers], newcomers, [])


def _described(student: Student) -> str:
    return " ".join(filter(None, [student.section, student.name]))


def _are_two_people(one: Student, other: Student) -> bool:
    """Sections tell them apart only where names cannot: one has none, or it is also their id."""
    if one.name and other.name and one.id != one.name:
        return not same_name(one, other)
    return bool(one.section and other.section) and one.section != other.section


def in_line(store: Store, roster: Sequence[Student], joining: Sequence[Student] = ()) -> Change:
    """A worksheet with its students' details as the roster has them.

    Each of those `joining` who has no sheet in it, and has not left, is drawn one.
    """
    before, known = store.load(), {student.id: student for student in roster}
    holders = before.seat_by_id
    seats = tuple(
        seat if seat.student.unnamed else replace(seat, student=known.get(id, seat.student))
        for id, seat in holders.items()
    )
    if taken := [s.id for s in joining if s.id in holders and holders[s.id].student.unnamed]:
        raise InputError(
            f"명단 없이 만든 학습지의 번호와 같은 학번입니다: {listed(taken)}",
            "학년과 반이 든 학번을 쓰거나, 그 학습지를 다른 수업으로 옮기세요.",
            before.heading.title,
        )
    lacking = [known[s.id] for s in joining if s.id not in holders and not known[s.id].left]
    return Change(store, before, admit(replace(before, seats=seats), lacking))


@contextmanager
def saving(changes: Sequence[Change]) -> Iterator[None]:
    """Hold every worksheet while the block runs, and store the changes if it succeeds.

    They are locked in their order and stored in reverse. Give a folder first: it cannot be rolled
    back, and a student's submission takes its lock before the database's.
    """
    with ExitStack() as held:
        for change in changes:
            held.enter_context(change.store.working())
            held.enter_context(change.store.locked())
            if change.store.load() != change.before:
                raise InputError("그사이에 다른 곳에서 학습지가 바뀌었습니다.", "다시 해 보세요.")
        yield
        for change in reversed(changes):
            if change.after != change.before:
                change.store.save(change.after)


def with_details(roster: Sequence[Student], id: str, **details: str) -> list[Student]:
    """The roster with these details of one student replaced."""
    corrected = {one.id: replace(one, **details) for one in roster if one.id == id}
    for student in corrected.values():
        check_student(student)
    return [corrected.get(one.id, one) for one in roster]


def after_change(roster: Sequence[Student], change: RosterChange) -> dict[str, Student]:
    """Everyone who stays on the roster, by the id that they had before."""
    seats = tuple(Seat(one, "", "") for one in roster if one.id not in change.remove)
    listing = Classroom("", "", "", Heading(""), (), seats)
    changed = planned(listing, (), change._replace(remove=())).classroom
    return {old.student.id: new.student for old, new in zip(seats, changed.seats, strict=True)}


@contextmanager
def changing_everywhere(stores: Sequence[Store], change: RosterChange) -> Iterator[None]:
    """As `saving`, for a change to students who are named by their exact ids."""
    with ExitStack() as held:
        for store in stores:
            held.enter_context(store.working())
            add_typing(store)
            held.enter_context(store.locked())
        parts = [(store, own) for store in stores if any(own := _part(change, store.load()))]
        for store, own in parts:
            try:
                planned(store.load(), store.records(), own)
            except InputError as error:
                title = store.load().heading.title
                raise InputError(error.cause, error.fix, title, code=error.code) from None
        yield
        for store, own in reversed(parts):
            change_roster(store, own)


def _part(change: RosterChange, classroom: Classroom) -> RosterChange:
    """As far as it is about students who have a sheet in this class."""
    ids = {id for id, seat in classroom.seat_by_id.items() if not seat.student.unnamed}
    return RosterChange(
        remove=[id for id in change.remove if id in ids],
        new_ids={id: new for id, new in change.new_ids.items() if id in ids},
        left=[id for id in change.left if id in ids],
        returned=[id for id in change.returned if id in ids],
    )
