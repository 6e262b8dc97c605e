"""The verbs that read or write files, wrapped for a worker process, which is given a class's key."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.verbs import download
from nekan.classroom.verbs.editable import editable_files
from nekan.classroom.verbs.export import export_bank
from nekan.classroom.verbs.generate import generate_folder
from nekan.classroom.verbs.gradebook import gradebook
from nekan.classroom.verbs.scan import add_scans
from nekan.classroom.verbs.take_in import add_files
from nekan.classroom.verbs.undo import undo_import
from nekan.model.notices import Notice
from nekan.model.progress import Progress, with_ready
from nekan.web.site import this_site
from nekan.web.storage.stores import cache_of, store_of
from nekan.web.work.jobs import Made, offer

Files = Sequence[tuple[str, bytes]]

_TO_HAND_OUT = {paths.WORKSHEETS: "학습지.pdf", paths.ANSWER_SHEETS: "OMR 답안지.pdf"}
_PRINTED_LAST = {
    paths.ALL_SOLUTIONS: "정답과 풀이.pdf",
    paths.PRINTED_KEY: "정답표.pdf",
    "students.zip": "학생별 학습지.zip",
}
_FEEDBACK = {paths.ALL_FEEDBACK: "피드백.pdf", "feedback.zip": "학생별 피드백.zip"}


def _present(folder: Path, names: dict[str, str]) -> list[tuple[str, str]]:
    """Each of these files that is there, or else the HTML that stands in for it."""
    forms = {
        form(path): form(name) for path, name in names.items() for form in (str, paths.as_html)
    }
    return [(path, name) for path, name in forms.items() if (folder / path).exists()]


def print_class(
    key: str, folder: Path, with_links: bool, with_cards: bool, progress: Progress
) -> Made:
    url = this_site().address if with_links else ""
    first = _TO_HAND_OUT | download.section_prints(store_of(key))

    def on_ready(ready: Notice) -> None:
        offer(progress, Made(ready.values["notices"], _present(folder, first)))

    progress_or_offer = with_ready(progress, on_ready)
    notices = download.print_class(store_of(key), folder, url, with_cards, progress_or_offer)
    write_whole(folder / "students.zip", download.zipped(folder / paths.STUDENTS))
    return Made(notices, _present(folder, first | _PRINTED_LAST))


def refresh_folder(key: str, folder: Path, progress: Progress) -> Made:
    """Bring a served class folder's own sheets and keys up to date."""
    return Made(generate_folder(this_site().folder, progress=progress).notices)


def print_feedback(key: str, folder: Path, progress: Progress) -> Made:
    notices = download.print_feedback(store_of(key), folder, progress)
    write_whole(folder / "feedback.zip", download.zipped(folder / paths.FEEDBACK))
    return Made(notices, _present(folder, _FEEDBACK))


def read_scans(key: str, folder: Path, files: Files, progress: Progress) -> Made:
    scanned = add_scans(store_of(key), files, progress)
    return Made([str(scanned), *scanned.notices])


def export(key: str, folder: Path, to: str, progress: Progress) -> Made:
    bank = export_bank(store_of(key).load(), to)
    write_whole(folder / "bank", bank.data)
    return Made(bank.notices, [("bank", bank.name)], bank.steps)


def export_editable(key: str, folder: Path, to: str, with_links: bool, progress: Progress) -> Made:
    url = this_site().address if with_links else ""
    made = editable_files(replace(store_of(key).load(), url=url), to)
    write_whole(folder / "worksheets", made.worksheets)
    write_whole(folder / "solutions", made.solutions)
    return Made(made.notices, [("worksheets", f"문제지.{to}"), ("solutions", f"정답과 풀이.{to}")])


def fill_gradebook(
    key: str, file: tuple[str, bytes], column: str, overwrite: bool, points: Fraction | None
) -> Made:
    name, data = file
    filled = gradebook(store_of(key), data, name, column or None, overwrite, points)
    write_whole(cache_of(key) / "gradebook" / "filled", filled.data)
    files = [("filled", filled.name)] if filled.steps else []
    return Made([filled.summary, *filled.notices], files, filled.steps)


class Taken(NamedTuple):
    """`unread` says why a served folder's own tables could not be read."""

    summary: Sequence[Notice]
    warnings: Sequence[Notice]
    unread: Sequence[Notice]


def add_responses(key: str, files: Files = ()) -> Taken:
    intake = add_files(store_of(key), files)
    return Taken(intake.summary, intake.notices, [e.as_notice() for e in intake.unread.values()])


def undo(key: str, number: int, restore: bool) -> Sequence[str]:
    return undo_import(store_of(key), number, restore=restore)


def class_file(key: str, name: str | None, is_owner: bool) -> bytes:
    """A file of the class folder, or without a name the whole folder as a ZIP."""
    store, url = store_of(key), this_site().address
    if name is None:
        return download.class_zip(store, f"nekan-{key}", url)
    return download.class_file(store, name, url, is_owner=is_owner)
