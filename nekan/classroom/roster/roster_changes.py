"""Who is new to a class, and the names of their files."""

import re
import unicodedata
from collections.abc import Container, Sequence

from msgspec.structs import replace

from nekan.model.classes import Seat, Student
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.tables.wording import listed

_UNSAFE = re.compile(r"[^\w@.+-]|^[.-]|\.$")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 50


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
    on_roster = {student.id for student in students}
    # A spreadsheet may have dropped an id's zeros, or kept them, since the first roster.
    by_number = {
        (id.lstrip("0"), _bare(seat.student.name)): seat
        for id, seat in by_id.items()
        if id not in on_roster
    }
    newcomers, notices, renamed, known = [], [], [], set()
    for student in students:
        seat = by_id.get(student.id) or by_number.get((student.id.lstrip("0"), _bare(student.name)))
        if seat is None:
            newcomers.append(student)
            continue
        old = seat.student
        known.add(old.id)
        if old.id != student.id:
            text = f"학번 {student.id}: 앞의 0만 다른 학번 {old.id}의 학생으로 보았습니다."
            notices.append(Notice("id_zeros", text, student=old.id))
        if old.name and student.name and _bare(old.name) != _bare(student.name) and not rename:
            renamed.append(f"{old.id} ({old.name} → {student.name})")
            continue
        details = {
            key: getattr(student, key) or getattr(old, key) for key in ("email", "login", "group")
        }
        name = student.name if student.name and (rename or not old.name) else old.name
        by_id[old.id] = replace(seat, student=replace(old, name=name, **details))
    if renamed:
        raise InputError(
            f"이미 학습지를 받은 학번인데 명단의 이름이 다릅니다: {listed(renamed)}",
            code="names_differ",
        )
    absent = [id for id, seat in by_id.items() if id not in known and not seat.student.unnamed]
    if absent and any(not student.unnamed for student in students):
        text = f"이번 명단에 없는 학생의 학습지도 그대로 두었습니다: {listed(absent)}"
        notices.append(Notice("not_on_roster", text, students=absent))
    return list(by_id.values()), newcomers, notices


def _bare(name: str) -> str:
    return "".join(name.split())
