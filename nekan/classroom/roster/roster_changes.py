"""Who is new to a class, and the names of their files."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Sequence

from msgspec.structs import replace

from nekan.model.classes import Seat, Student
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.tables.people.likeness import folded, may_be_one, same_name, split_id
from nekan.tables.wording import label, listed

_UNSAFE = re.compile(r"[^\w@.+-]|^[.-]|\.$")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 50
# What a later roster may add to what the class knows.
_DETAILS = ("email", "login", "group", "division", "left")


def file_stem(id: str, taken: Container[str]) -> str:
    """A file name for this id that is safe on every system. `taken` holds casefolded stems.

    An id that had to be changed gets a code, so that it can never be mistaken for another's.
    """
    stem = _UNSAFE.sub("_", unicodedata.normalize("NFC", id))[:_LONGEST_STEM]
    if _DEVICE.match(stem):
        stem = f"_{stem}"
    if stem == id and stem and stem.casefold() not in taken:
        return stem
    return f"{stem}~{content_code(id, 8)}"


def reconcile(
    seats: Sequence[Seat], students: Sequence[Student], *, rename: bool = False
) -> tuple[list[Seat], list[Student], list[Notice]]:
    """Compare a roster with the seats: the seats brought up to date, the newcomers, and notices."""
    by_id = {seat.student.id: seat for seat in seats}
    aliases = _aliases(by_id, students)
    newcomers, notices, renamed, known, gone = [], [], [], set(), []
    for student in students:
        seat = by_id.get(student.id) or aliases.get(student.id)
        if seat is None:
            newcomers += [] if student.left else [student]
            continue
        old = seat.student
        known.add(old.id)
        if old.name and student.name and not same_name(old, student) and not rename:
            renamed.append(f"{old.id} ({old.name} → {student.name})")
            continue
        details = {key: getattr(student, key) or getattr(old, key) for key in _DETAILS}
        # 3반 1번 says less than 2학년 3반 1번.
        details["group"] = (
            old.group if old.group.endswith(f" {student.group}") else details["group"]
        )
        name = student.name if student.name and (rename or not old.name) else old.name
        by_id[old.id] = replace(seat, student=replace(old, name=name, **details))
        gone += [label(old)] if student.left and not old.left else []
    if renamed:
        raise InputError(
            f"이미 학습지를 받은 학번인데 명단의 이름이 다릅니다: {listed(renamed)}",
            code="names_differ",
        )
    if aliases:
        pairs = [f"{id} → {seat.student.id}" for id, seat in aliases.items()]
        text = f"학번을 적은 방식만 다른 학생은 학급에 있던 학번을 그대로 씁니다: {listed(pairs)}"
        notices.append(Notice("ids_kept", text, students=[s.student.id for s in aliases.values()]))
    if gone:
        text = f"명단에 따라 떠난 학생으로 표시했습니다. 낸 답은 그대로 있습니다: {listed(gone)}"
        notices.append(Notice("marked_left", text, students=gone))
    unlisted = [seat.student for id, seat in by_id.items() if id not in known]
    absent = [student.id for student in unlisted if not (student.unnamed or student.left)]
    if absent and any(not student.unnamed for student in students):
        text = f"이번 명단에 없는 학생의 학습지도 그대로 두었습니다: {listed(absent)}"
        notices.append(Notice("not_on_roster", text, students=absent))
    return list(by_id.values()), newcomers, notices


def _aliases(by_id: dict[str, Seat], students: Sequence[Student]) -> dict[str, Seat]:
    """The seats of students whom the roster lists under another form of their id, by that id.

    A spreadsheet drops zeros, one list says 15 where another says 20315, and an old list still
    has an id that was since corrected.
    """
    on_roster = {student.id for student in students}
    by_name: dict[str, list[Seat]] = defaultdict(list)
    for id, seat in by_id.items():
        if id not in on_roster:
            by_name[folded(split_id(seat.student).name)].append(seat)
    pairs = [
        (student, seat)
        for student in students
        if student.id not in by_id and not student.unnamed
        for seat in by_name.get(folded(student.name), ())
        if student.id in seat.former_ids or _is_respelled(student, seat.student)
    ]
    counts = Counter(id for student, seat in pairs for id in (student.id, seat.student.id))
    if unclear := [label(s) for s, seat in pairs if counts[s.id] + counts[seat.student.id] > 2]:
        raise InputError(
            f"이름이 같은 학생이 있어, 학급의 누구인지 정할 수 없습니다: {listed(unclear)}",
            "학급에 있는 학생의 학번을 먼저 명단과 같게 고치세요.",
            code="namesakes_unclear",
        )
    return {student.id: seat for student, seat in pairs}


def _is_respelled(student: Student, seated: Student) -> bool:
    if not student.name:
        return student.id.lstrip("0") == seated.id.lstrip("0")
    return may_be_one(student, seated)
