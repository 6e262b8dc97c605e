"""Files into and out of a class. Each function here is called in a helper process."""

import io
import tempfile
import zipfile
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from msgspec.structs import replace

from nekan.classroom import paths
from nekan.classroom.answer_sheets import ANSWER_SHEETS
from nekan.classroom.exporting import export_bank
from nekan.classroom.feedback import write_feedback
from nekan.classroom.files import write_whole
from nekan.classroom.folder import FolderStore
from nekan.classroom.gradebooks import fill_gradebook
from nekan.classroom.intake import add_files, add_typing
from nekan.classroom.links import links_csv
from nekan.classroom.marking import grade, showing_feedback
from nekan.classroom.printing import printed
from nekan.classroom.results import answers_table, result_files
from nekan.classroom.scanning import add_scans
from nekan.classroom.signposts import readme
from nekan.classroom.undoing import undo_import
from nekan.model.errors import InputError
from nekan.model.progress import Progress
from nekan.tables.keys import key_csv
from nekan.web.homes import cache_of, store_of
from nekan.web.jobs import Made
from nekan.web.site import this_site

Files = Sequence[tuple[str, bytes]]

_PRINTED = {
    "print/worksheets.pdf": "학습지.pdf",
    ANSWER_SHEETS: "OMR 답안지.pdf",
    "teacher/solutions.pdf": "정답과 풀이.pdf",
    "teacher/key.pdf": "정답표.pdf",
    "students.zip": "학생별 학습지.zip",
}
_FEEDBACK = {"results/feedback.pdf": "피드백.pdf", "feedback.zip": "학생별 피드백.zip"}


def _zipped(folder: Path, compression: int = zipfile.ZIP_STORED) -> bytes:
    """The folder under its own name, without hidden files."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as archive:
        for path in sorted(folder.rglob("[!.]*")):
            archive.write(path, path.relative_to(folder.parent))
    return packed.getvalue()


def _present(folder: Path, names: dict[str, str]) -> list[tuple[str, str]]:
    return [(path, name) for path, name in names.items() if (folder / path).exists()]


def print_class(
    key: str, folder: Path, with_links: bool, with_cards: bool, progress: Progress
) -> Made:
    classroom = store_of(key).load()
    heading = replace(classroom.heading, answer_sheet=with_cards)
    url = this_site().address if with_links else ""
    classroom = replace(classroom, heading=heading, url=url, formats=("pdf",))
    with printed(folder, classroom, progress) as notices:
        if not with_cards:
            (folder / ANSWER_SHEETS).unlink(missing_ok=True)
    write_whole(folder / "students.zip", _zipped(folder / "students"))
    return Made(notices, _present(folder, _PRINTED))


def refresh_folder(key: str, folder: Path, progress: Progress) -> Made:
    """Bring a served class folder's own sheets and keys up to date, as `nekan generate` does."""
    home = FolderStore(Path(this_site().folder))
    with home.working(), printed(home.folder, home.load(), progress) as notices:
        return Made(notices)


def print_feedback(key: str, folder: Path, progress: Progress) -> Made:
    store = store_of(key)
    add_typing(store)
    with store.locked():
        classroom, records = store.load(), store.records()
        store.append(showing_feedback(classroom, records))
    results = grade(classroom, records).results
    if not results:
        raise InputError("아직 채점한 답안이 없습니다.")
    notices = write_feedback(folder, classroom, results, "pdf", progress)
    write_whole(folder / "feedback.zip", _zipped(folder / "results" / "feedback"))
    return Made(notices, _present(folder, _FEEDBACK))


def read_scans(key: str, folder: Path, files: Files, progress: Progress) -> Made:
    scanned = add_scans(store_of(key), files, progress)
    return Made([str(scanned), *scanned.notices])


def export(key: str, folder: Path, to: str, progress: Progress) -> Made:
    bank = export_bank(store_of(key).load(), to)
    write_whole(folder / "bank", bank.data)
    return Made(bank.notices, [("bank", bank.name)], bank.steps)


def gradebook(
    key: str, file: tuple[str, bytes], column: str, overwrite: bool, points: Fraction | None
) -> Made:
    store, (name, data) = store_of(key), file
    add_typing(store)
    classroom = store.load()
    grading = grade(classroom, store.records())
    filled = fill_gradebook(classroom, grading, data, name, column or None, overwrite, points)
    write_whole(cache_of(key) / "gradebook" / "filled", filled.data)
    files = [("filled", filled.name)] if filled.steps else []
    return Made([filled.summary, *filled.notices], files, filled.steps)


def add_responses(key: str, files: Files = ()) -> list[str]:
    intake = add_files(store_of(key), files)
    return [*intake.summary, *intake.notices, *(e.as_notice() for e in intake.unread.values())]


def undo(key: str, number: int, restore: bool) -> Sequence[str]:
    return undo_import(store_of(key), number, restore=restore)


def class_file(key: str, name: str) -> bytes:
    """A file of the class folder by its name, or the whole folder as `class.zip`."""
    store = store_of(key)
    add_typing(store)
    classroom, records = store.load(), store.records()
    makers = result_files(classroom, records, grade(classroom, records)) | {
        paths.README: readme,
        paths.KEY: lambda: key_csv(classroom),
        paths.ANSWERS: lambda: answers_table(classroom, records),
        paths.LINKS: lambda: links_csv(classroom, this_site().address),
    }
    if name != "class.zip":
        return next(make for place, make in makers.items() if Path(place).name == name)()
    with tempfile.TemporaryDirectory() as scratch:
        copy = FolderStore(Path(scratch, f"nekan-{key}"))
        copy.save(classroom)
        copy.append(records)
        for place, make in makers.items():
            write_whole(copy.folder / place, make())
        return _zipped(copy.folder, zipfile.ZIP_DEFLATED)
