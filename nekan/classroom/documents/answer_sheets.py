"""The class's answer sheets, as a file in its folder."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.documents.render_cache import stamp
from nekan.classroom.documents.updates import Update
from nekan.classroom.home import paths
from nekan.classroom.roster.section_files import seats_by_section
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.scan import sheets


@cache
def _sources() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(sheets.__file__).parent.glob("*.py"))]


def put_answer_sheets(update: Update, classroom: Classroom) -> list[Notice]:
    """Stage the whole class's sheets and each section's. Gives notices."""
    wanted = {}
    if classroom.heading.answer_sheet:
        present = tuple(seat for seat in classroom.seats if not seat.student.left)
        wanted[paths.ANSWER_SHEETS] = replace(classroom, seats=present)
        for section in seats_by_section(classroom):
            name = paths.SECTION_ANSWER_SHEETS.format(section.file)
            wanted[name] = replace(classroom, seats=section.seats)
    for name, part in wanted.items():
        _put(update, name, part)
    written = update.folder.glob(paths.SECTION_ANSWER_SHEETS.format("*"))
    names = (path.relative_to(update.folder).as_posix() for path in written)
    update.removed += [name for name in names if name not in wanted]
    return list(sheets.sheet_notices(classroom)) if wanted else []


def _put(update: Update, name: str, classroom: Classroom) -> None:
    """Nothing is staged if the folder's file is whole and carries this stamp."""
    holders = [(seat.student, seat.sheet) for seat in classroom.seats]
    made_from = stamp(_sources(), classroom.id, classroom.heading, holders)
    current = update.current(name) or b""
    is_fresh = made_from.encode() in current and current.rstrip().endswith(b"%%EOF")
    if not is_fresh and (pdf := sheets.answer_sheets_pdf(classroom, made_from)):
        update.put(name, pdf)
