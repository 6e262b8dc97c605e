"""`roster`: removing a student, correcting an id, and marking who has left. No answer is lost."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import read_limited, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.responses.identify_student import Directory, seats_named
from nekan.classroom.responses.ledger import Ledger
from nekan.classroom.roster.roster_changes import file_stem
from nekan.classroom.verbs.take_in import add_typing
from nekan.model.classes import Classroom, Seat, Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.records import Absence, IdChange, Record, Submission
from nekan.tables.answers import answers_xlsx
from nekan.tables.people import clean_id
from nekan.tables.people.who import homeroom_in_id
from nekan.tables.rosters import check_student
from nekan.tables.wording import label, listed

_NOTHING_CHANGED = "아무것도 바꾸지 않았습니다."


class RosterChange(NamedTuple):
    """Students by id, or by a name that only one of them has. `new_ids` may swap two."""

    remove: Sequence[str] = ()
    new_ids: Mapping[str, str] = {}
    left: Sequence[str] = ()
    returned: Sequence[str] = ()


class Changed(NamedTuple):
    """The class after a change, and the `records` that go with it. `ids` is empty for the removed."""

    classroom: Classroom
    records: list[Record]
    ids: dict[str, str]
    notices: list[Notice]


def change_roster(store: Store, change: RosterChange) -> list[Notice]:
    """Make all of the change, or none of it."""
    with store.working():
        add_typing(store)
        with store.locked():
            changed = planned(store.load(), store.records(), change)
            table = _renumbered_table(store, changed)
            # The records go first. Cut short here, the same change made again completes it.
            store.append(changed.records)
            store.save(changed.classroom)
        if table:
            write_whole(*table)
    return changed.notices


def change_roster_folder(
    folder: Path, change: RosterChange, progress: Progress = silent
) -> list[Notice]:
    """Change the roster, and bring the folder's printed files and results up to date."""
    # Imported here, because they bring in the renderer.
    from nekan.classroom.verbs.generate import publish
    from nekan.classroom.verbs.grade import grade_folder

    store = FolderStore(folder)
    store.load()
    with store.working():
        notices = change_roster(store, change)
        notices += publish(store, store.load(), store.load(), progress)
    if (folder / paths.SCORES).exists():
        notices += grade_folder(folder, progress=progress).failures
    return notices


def planned(classroom: Classroom, records: Sequence[Record], change: RosterChange) -> Changed:
    """What the change would do, without doing it. One that cannot be made is an `InputError`."""

    def students(names: Sequence[str]) -> list[Student]:
        return [seat.student for seat in seats_named(classroom, names)] if names else []

    removed, left, returned = map(students, (change.remove, change.left, change.returned))
    renumbered = {students([old])[0]: clean_id(new) for old, new in change.new_ids.items()}
    named = [student.id for student in (*removed, *left, *returned, *renumbered)]
    if len(set(named)) < len(change.new_ids) + len(named) - len(renumbered):
        raise InputError("한 학생에게 두 가지를 한꺼번에 할 수는 없습니다.", _NOTHING_CHANGED)
    _check_removable(classroom, records, removed)

    seats = {id: s for id, s in classroom.seat_by_id.items() if s.student not in removed}
    for student in (*left, *returned):
        seats[student.id] = replace(
            seats[student.id], student=replace(student, left=student in left)
        )
    new_ids = {old.id: new for old, new in renumbered.items() if new != old.id}
    after = replace(
        classroom,
        seats=_with_new_ids([*seats.values()], new_ids),
        amendments=tuple(one.renumbered(new_ids) for one in classroom.amendments),
    )

    absences = Ledger(records).absences
    made: list[Record] = [Absence(s.id, "", withdrawn=True) for s in removed if s.id in absences]
    if new_ids:
        made.append(IdChange(new_ids, tuple(_senders(classroom, records, new_ids))))
    corrections = [f"{label(old)} → {new}" for old, new in renumbered.items() if old.id in new_ids]
    said = (
        ("students_removed", "명단에서 뺐습니다", [*map(label, removed)]),
        (
            "ids_changed",
            "학번을 고쳤습니다. 답안과 링크, 인쇄한 학습지는 그대로 씁니다",
            corrections,
        ),
        ("marked_left", "떠난 학생으로 표시했습니다. 낸 답은 그대로 있습니다", [*map(label, left)]),
        ("marked_returned", "다시 수업을 듣는 학생으로 표시했습니다", [*map(label, returned)]),
    )
    notices = [
        Notice(code, f"{text}: {listed(who)}", students=who) for code, text, who in said if who
    ]
    return Changed(after, made, new_ids | {student.id: "" for student in removed}, notices)


def _check_removable(
    classroom: Classroom, records: Sequence[Record], removed: Sequence[Student]
) -> None:
    if not removed:
        return
    if len(removed) == len(classroom.seats):
        raise InputError("학생을 모두 뺄 수는 없습니다.", _NOTHING_CHANGED)
    grading = grade(classroom, records, {student.id for student in removed})
    with_answers = {one.id for one in (*(r.student for r in grading.results), *grading.unplaced)}
    with_answers.update(grading.making_up)
    if refused := [label(student) for student in removed if student.id in with_answers]:
        raise InputError(
            f"답안이 있거나 추가 시험을 받은 학생은 명단에서 뺄 수 없습니다: {listed(refused)}",
            f"떠난 학생으로 표시하면 답안이 남습니다. {_NOTHING_CHANGED}",
            code="student_has_answers",
        )


def _with_new_ids(seats: Sequence[Seat], new_ids: Mapping[str, str]) -> tuple[Seat, ...]:
    holders = {seat.student.id: seat for seat in seats if seat.student.id not in new_ids}
    stems = {seat.file.casefold() for seat in holders.values()}
    for seat in seats:
        old = seat.student
        if (id := new_ids.get(old.id)) is None:
            continue
        if not id or not id.isprintable():
            raise InputError(f"{label(old)} 학생의 새 학번을 적으세요.", _NOTHING_CHANGED)
        if id in holders:
            cause = f"이미 다른 학생이 쓰는 학번입니다: {label(holders[id].student)}"
            raise InputError(cause, _NOTHING_CHANGED, code="id_taken")
        # The 반 and 번호 that an id spells go with it.
        spelled = homeroom_in_id(id) if old.homeroom else None
        group = "" if old.homeroom and homeroom_in_id(old.id) else old.group
        student = replace(old, id=id, group=spelled.group if spelled else group)
        check_student(student)
        kept = replace(seat, former_ids=(*seat.former_ids, old.id), printed_as=seat.on_paper)
        holders[id] = replace(kept, student=student, file=file_stem(id, stems))
        stems.add(holders[id].file.casefold())
    return tuple(holders[new_ids.get(seat.student.id, seat.student.id)] for seat in seats)


def _senders(
    classroom: Classroom, records: Sequence[Record], new_ids: Mapping[str, str]
) -> Iterator[tuple[Student, str]]:
    """Each way in which a source has named these students so far, such as 15 for 20315."""
    directory = Directory(classroom)
    for who in dict.fromkeys(one.who for one in records if isinstance(one, Submission)):
        seat = directory.find(who).seat if who.id else None
        if seat and seat.student.id in new_ids:
            yield who, new_ids[seat.student.id]


def _renumbered_table(store: Store, changed: Changed) -> tuple[Path, bytes] | None:
    """The class's answers.xlsx with the new ids. One that cannot be rewritten goes on by the old."""
    path = store.typed_files().get(paths.ANSWERS) if changed.ids else None
    data = path and answers_xlsx(changed.classroom, read_limited(path), new_ids=changed.ids)
    return (path, data) if path and data else None
