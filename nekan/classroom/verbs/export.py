"""`export`: a class's variants as a question bank for an LMS."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.lms.banks import canvas, moodle, qti21
from nekan.lms.banks.bank import Export, asked_places
from nekan.lms.gradebooks.uploading import moodle_attempt_step
from nekan.model.classes import Classroom
from nekan.model.errors import InputError

_WRITERS = {"moodle": moodle.export, "canvas": canvas.export, "qti21": qti21.export}
TARGETS = tuple(_WRITERS)


def check_format(to: str, known: Sequence[str]) -> None:
    if to not in known:
        cause, fix = f"알 수 없는 형식입니다: '{to[:40]}'", f"{', '.join(known)} 중에서 고르세요."
        raise InputError(cause, fix, code="export_unknown_format")


def export_bank(classroom: Classroom, to: str) -> Export:
    """The bank for `moodle`, `canvas` or `qti21`. It holds every key. The same class gives the same bytes."""
    check_format(to, TARGETS)
    classroom = _without_makeups(classroom)
    if not asked_places(classroom):
        cause, fix = "내보낼 문제가 없습니다.", "모든 문제를 채점에서 빼지 않았는지 확인하세요."
        raise InputError(cause, fix, code="export_all_void")
    shapes = {
        (variant.question, tuple(part.name for part in variant.parts))
        for variant in classroom.variant_by_code.values()
    }
    if len(shapes) > len(dict(shapes)):
        raise InputError(
            "학생마다 물음이 다른 복습지는 LMS가 무작위로 나누어 줄 수 없습니다.",
            "LMS에는 원래 학급을 내보내고, 복습지는 인쇄하거나 온라인으로 풀게 하세요.",
            code="export_followup",
        )
    export = _WRITERS[to](classroom)
    if to == "moodle":
        # The other formats carry the quiz's settings. Moodle's holds questions only.
        return export._replace(steps=(*export.steps, moodle_attempt_step(classroom.policy)))
    return export


def _without_makeups(classroom: Classroom) -> Classroom:
    """An LMS would show their solutions to the class. Each was drawn after its student's first sheet."""
    order = {sheet.code: index for index, sheet in enumerate(classroom.sheets)}
    later = {
        code
        for seat in (() if classroom.reviews else classroom.seats)
        for code in sorted({seat.sheet, *seat.earlier}, key=order.__getitem__)[1:]
    }
    return replace(classroom, sheets=tuple(s for s in classroom.sheets if s.code not in later))


def export_folder(folder: Path, to: str) -> tuple[Path, Export]:
    """Write the bank under the class folder's `lms/`, and say where."""
    export = export_bank(FolderStore(folder).load(), to)
    path = folder / paths.BANKS / export.name
    write_whole(path, export.data)
    return path, export
