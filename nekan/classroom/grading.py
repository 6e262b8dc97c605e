"""Grading a class folder: add responses, mark everything, and write the results."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nekan.classroom.feedback import write_feedback
from nekan.classroom.files import read_limited, storable, write_whole
from nekan.classroom.folder import FolderStore
from nekan.classroom.intake import Intake, Upload, erasures, plan, read_file
from nekan.classroom.issuing import with_marking
from nekan.classroom.marking import grade, showing_feedback
from nekan.classroom.printing import reprint_keys
from nekan.classroom.results import ANSWERS, KEY, REVIEW, result_files
from nekan.classroom.revision import Revision, compare
from nekan.generator.specs import Spec
from nekan.model.classes import Classroom, Format
from nekan.model.errors import InputError
from nekan.model.marks import Grading
from nekan.model.progress import Progress, silent
from nekan.tables.keys import key_csv


class Graded(NamedTuple):
    """What a run did. `failures` says which files could not be read or written, and why."""

    grading: Grading
    intake: Intake
    revision: Revision | None
    written: tuple[Path, ...]
    notices: tuple[str, ...]
    failures: tuple[str, ...]


def grade_folder(
    folder: Path,
    files: Sequence[Path] = (),
    spec: Spec | None = None,
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
    on_scores: Callable[[Graded], None] | None = None,
) -> Graded:
    """Add `files` and whatever was typed into the folder's own answers.xlsx and review.xlsx.

    A refused file or spec raises `InputError` and leaves the class as it was. `on_scores` is called
    once the scores are written, before the slower feedback. HTML feedback is always written, and
    PDFs if `formats` (by default the class's) has them. The teacher's keys follow a later spec.
    """
    store = FolderStore(folder)
    store.load()
    with store.working():
        before = store.load()
        classroom = with_marking(before, spec) if spec else before
        review = _content(folder / REVIEW)
        intake, unread = _take_in(store, classroom, files)
        if classroom is not before:
            store.save(classroom)
        records = store.records()
        grading = grade(classroom, records)
        makers = result_files(classroom, records, grading)
        # Also without a spec, since the run that brought one may have been cut short.
        is_revised = bool(spec or classroom.marking_spec)
        if is_revised:
            makers[KEY] = lambda: key_csv(classroom)
        if REVIEW in unread:
            del makers[REVIEW]
        written, unwritten = _write(folder, makers, review)
        graded = Graded(
            grading,
            intake,
            compare(before, classroom, records) if spec else None,
            written,
            (*intake.notices, *grading.notices),
            (*unread.values(), *unwritten),
        )
        if on_scores:
            on_scores(graded)
        store.append(showing_feedback(classroom, records))
        wanted: list[Format] = (
            ["html", "pdf"] if "pdf" in (formats or classroom.formats) else ["html"]
        )
        jobs = [partial(write_feedback, folder, classroom, grading.results, one) for one in wanted]
        if is_revised:
            jobs.append(partial(reprint_keys, folder, classroom))
        return _after(graded, jobs, progress)


def _content(path: Path) -> bytes | None:
    try:
        return read_limited(path)
    except InputError:
        return None


def _upload(classroom: Classroom, folder: Path, path: Path) -> Upload:
    """The folder's own table is named apart from any copy of it."""
    is_own = path.resolve() == (folder / ANSWERS).resolve()
    name = ANSWERS.as_posix() if is_own else storable(path.name)
    return read_file(classroom, name, read_limited(path))


def _take_in(
    store: FolderStore, classroom: Classroom, files: Sequence[Path]
) -> tuple[Intake, dict[Path, str]]:
    """A file that was not asked for cannot stop the run: it is left as it is, and reported."""
    given = [_upload(classroom, store.folder, path) for path in files]
    own: list[Upload] = []
    unread = {}
    for place in (REVIEW, ANSWERS):
        path = store.folder / place
        if path.exists() and not any(path.samefile(file) for file in files):
            try:
                upload = _upload(classroom, store.folder, path)
                plan(classroom, store.records(), [upload])
                if upload.edits or upload.responses.records:
                    own.append(upload)
            except InputError as error:
                unread[place] = f"{path} 파일은 읽지 못해 그대로 두었습니다.\n{error}"
    with store.locked():
        records = store.records()
        intake = plan(classroom, records, own + given)
        store.append(intake.records)
    tables = [upload for upload in own + given if upload.name == ANSWERS.as_posix()]
    erased = [notice for table in tables for notice in erasures(table, records)]
    return intake._replace(notices=(*intake.notices, *erased)), unread


def _write(
    folder: Path, makers: dict[Path, Callable[[], bytes]], review: bytes | None
) -> tuple[tuple[Path, ...], list[str]]:
    """`review` is review.xlsx as it was read. A teacher may have saved it again since."""
    written, failures = [], []
    for place, make in makers.items():
        path, data = folder / place, make()
        current = _content(path)
        if place == REVIEW and current != review:
            failures.append(f"{path}: 채점하는 동안 바뀌어 그대로 두었습니다. 한 번 더 실행하세요.")
            continue
        try:
            if data != current:
                write_whole(path, data)
            written.append(path)
        except InputError as error:
            failures.append(str(error))
    return tuple(written), failures


def _after(
    graded: Graded, jobs: Iterable[Callable[[Progress], list[str]]], progress: Progress
) -> Graded:
    """With the notices of these jobs. One that cannot write its files does not stop the others."""
    notices, failures = [*graded.notices], [*graded.failures]
    for job in jobs:
        try:
            notices += job(progress)
        except InputError as error:
            failures.append(str(error))
    return graded._replace(notices=tuple(dict.fromkeys(notices)), failures=tuple(failures))
