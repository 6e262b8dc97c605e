"""`export` to 한글 or Word: the worksheets and the solutions as files that a teacher can edit."""

import hashlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import read_limited, unwritable, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.export import check_format
from nekan.model.classes import Classroom, Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.variants import Sheet
from nekan.render.content.documents import Access

EDITABLE_FORMATS = ("hwpx", "docx")

# Well beyond this, a file's XML would pass the 2 GB that an entry of a plain ZIP holds.
_MOST_QUESTIONS = 30_000
_NOT_SCANNABLE = Notice(
    "editable_not_scannable",
    "이 파일로 인쇄한 문제지는 스캔해서 읽을 수 없습니다. OMR 답안지는 그대로 쓸 수 있습니다.",
)


class Editable(NamedTuple):
    """The two files. Only `solutions` holds keys."""

    worksheets: bytes
    solutions: bytes
    notices: Sequence[Notice]


def editable_files(classroom: Classroom, to: str) -> Editable:
    """As `hwpx` or `docx`. The same class gives the same bytes."""
    check_format(to, EDITABLE_FORMATS)
    if not (copies := _copies(classroom)):
        raise InputError("내보낼 학습지가 없습니다.", "학생을 먼저 넣으세요.")
    if sum(len(sheet.variants) for _, sheet, _ in copies) > _MOST_QUESTIONS:
        cause = f"한글이나 워드 파일 하나에는 문제를 모두 합쳐 {_MOST_QUESTIONS:,}개까지 담을 수 있습니다."
        raise InputError(cause, "PDF로 인쇄하거나, 학생마다 다른 학습지 대신 A형, B형으로 내세요.")
    # These load Pillow and python-hwpx.
    from nekan.render.editable.files import WRITERS, solutions_flow, worksheets_flow
    from nekan.render.editable.package import NOT_THE_KEY

    heading, write = classroom.heading, WRITERS[to]
    blanks = [(student, sheet.code, sheet.posed(), access) for student, sheet, access in copies]
    worksheets = write(worksheets_flow(heading, blanks))
    solutions = write(solutions_flow(heading, [(student, sheet) for student, sheet, _ in copies]))
    notices = [Notice("editable_not_the_key", NOT_THE_KEY), _NOT_SCANNABLE]
    if heading.templates:
        notices.append(
            Notice("editable_no_templates", "직접 만든 서식은 이 파일에 적용되지 않습니다.")
        )
    return Editable(worksheets, solutions, notices)


def _copies(classroom: Classroom) -> list[tuple[Student, Sheet, Access | None]]:
    """Each shared form once, with room for a name. Then each student who has a sheet of their own."""
    forms = {sheet.code: sheet for sheet in classroom.sheets[: classroom.forms]}
    copies: list[tuple[Student, Sheet, Access | None]] = [
        (Student(code, unnamed=True), sheet, None) for code, sheet in forms.items()
    ]
    for seat in classroom.seats:
        if seat.sheet not in forms and not seat.student.left:
            link = classroom.link(seat)
            access = Access(link, classroom.url.rstrip("/"), seat.passcode) if link else None
            copies.append((seat.student, classroom.sheet_of(seat), access))
    return copies


def editable_folder(folder: Path, to: str) -> tuple[Path, Editable]:
    """Write both files under the class folder's `teacher/editable/`, and give that folder."""
    made = editable_files(FolderStore(folder).load(), to)
    notices = list(made.notices)
    files = {paths.EDITABLE_WORKSHEETS: made.worksheets, paths.EDITABLE_SOLUTIONS: made.solutions}
    for stem, data in files.items():
        path = folder / f"{stem}.{to}"
        digest = path.with_name(f".{path.name}.sha256")
        if _was_edited(path, digest, data):
            kept = _set_aside(path).name
            text = f"고쳐서 저장해 둔 {path.name} 파일은 이름을 바꾸어 남겼습니다: {kept}"
            notices.append(Notice("editable_kept", text, file=kept))
        write_whole(path, data)
        write_whole(digest, _digest(data))
    return folder / paths.EDITABLE, made._replace(notices=notices)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _was_edited(path: Path, digest: Path, new: bytes) -> bool:
    """Whether there is a file that is neither the one that we last wrote nor the `new` one."""
    if not path.is_file():
        return False
    written = read_limited(digest) if digest.is_file() else b""
    return _digest(read_limited(path)) not in (written, _digest(new))


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise unwritable(path, error) from error
