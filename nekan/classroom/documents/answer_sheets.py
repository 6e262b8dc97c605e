"""The class's answer sheets, as a file in its folder."""

from functools import cache
from pathlib import Path

from nekan.classroom.documents.render_cache import Update, stamp
from nekan.classroom.home import paths
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.scan import sheets


@cache
def _sources() -> list[bytes]:
    return [path.read_bytes() for path in sorted(Path(sheets.__file__).parent.glob("*.py"))]


def put_answer_sheets(update: Update, classroom: Classroom) -> list[Notice]:
    """Stage the sheets, unless the folder's are whole and carry this stamp. Gives notices."""
    if not classroom.heading.answer_sheet:
        return []
    holders = [(seat.student, seat.sheet) for seat in classroom.seats]
    made_from = stamp(_sources(), classroom.id, classroom.heading, holders)
    current = update.current(paths.ANSWER_SHEETS) or b""
    is_fresh = made_from.encode() in current and current.rstrip().endswith(b"%%EOF")
    if not is_fresh and (pdf := sheets.answer_sheets_pdf(classroom, made_from)):
        update.put(paths.ANSWER_SHEETS, pdf)
    return list(sheets.sheet_notices(classroom))
