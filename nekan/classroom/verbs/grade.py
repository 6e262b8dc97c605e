"""Grading a class folder: add responses, mark everything, and write the results."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from nekan.classroom.documents.class_files import result_files
from nekan.classroom.documents.edited_copies import keep_if_edited
from nekan.classroom.documents.feedback import write_feedback
from nekan.classroom.documents.printing import printed, reprint_keys
from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import read_limited, storable, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade, showing_feedback
from nekan.classroom.responses.intake import Intake
from nekan.classroom.roster.issuing import current_spec, with_marking
from nekan.classroom.verbs.regrade import Revision, checked_reason, revise
from nekan.classroom.verbs.review import confirm_blanks
from nekan.classroom.verbs.take_in import add_files
from nekan.generator.spec.loading import Spec, load_spec
from nekan.model.classes import Classroom, Format
from nekan.model.errors import InputError
from nekan.model.marks import Grading
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.tables.amendments import amendments_xlsx
from nekan.tables.keys import key_csv


class Graded(NamedTuple):
    """What a run did. `failures` says which files could not be read or written, and why."""

    grading: Grading
    intake: Intake
    revision: Revision | None
    written: tuple[Path, ...]
    notices: tuple[Notice, ...]
    failures: tuple[Notice, ...]


def grade_folder(
    folder: Path,
    files: Sequence[Path] = (),
    spec: Spec | None = None,
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
    on_scores: Callable[[Graded], None] | None = None,
    *,
    blanks: bool = False,
    reason: str = "",
) -> Graded:
    """Add `files` and whatever was typed into the folder's own answers.xlsx and review.xlsx.

    A refused file or spec raises `InputError` and leaves the class as it was. With `blanks`, what
    is still untyped is confirmed as blank. `on_scores` is called once the scores are written,
    before the slower feedback. HTML feedback is always written, and PDFs if `formats` (by default
    the class's) has them. The teacher's keys follow a later spec, and so do the worksheets if it
    changes their words. `reason` goes on the record with its changes.
    """
    store = FolderStore(folder)
    store.load()
    reason = checked_reason(reason)
    with store.working():
        # A refused spec must add no files, and a refused file must not leave the spec in force.
        classroom = with_marking(store.load(), spec) if spec else store.load()
        review = _content(folder / paths.REVIEW)
        intake = add_files(store, [_named(store, path) for path in files], classroom)
        revision = None
        if spec or reason:
            revision = revise(store, spec or current_spec(classroom), reason)
            classroom = store.load()
        if blanks and not intake.unread:
            confirm_blanks(store)
        records = store.records()
        grading = grade(classroom, records)
        makers = result_files(classroom, records, grading, store.picture)
        # Also without a spec, since the run that brought one may have been cut short.
        is_revised = bool(spec or classroom.marking_spec or classroom.amendments)
        if is_revised:
            makers[paths.KEY] = lambda: key_csv(classroom)
        if classroom.amendments:
            makers[paths.AMENDMENTS] = lambda: amendments_xlsx(classroom)
        if paths.REVIEW in intake.unread:
            del makers[paths.REVIEW]
        kept = _keep_edited_scores(folder)
        written, unwritten = _write(store, makers, review)
        unread = [
            error.as_notice(f"{folder / name} 파일은 읽지 못해 그대로 두었습니다.\n")
            for name, error in intake.unread.items()
        ]
        graded = Graded(
            grading,
            intake,
            revision,
            written,
            (*intake.notices, *kept, *grading.notices),
            (*unread, *unwritten),
        )
        if on_scores:
            on_scores(graded)
        store.append(showing_feedback(classroom, records))
        wanted: list[Format] = (
            ["html", "pdf"] if "pdf" in (formats or classroom.formats) else ["html"]
        )
        jobs = [
            partial(write_feedback, folder, classroom, grading.results, one, picture=store.picture)
            for one in wanted
        ]
        if is_revised:
            is_reworded = any(last.reprint for last in classroom.amendments[-1:])
            jobs.append(partial(_reprint if is_reworded else reprint_keys, folder, classroom))
        return _after(graded, jobs, progress)


def later_spec(folder: Path, source: str | Path) -> Spec:
    """A spec for `grade_folder`. The pictures and data that the class keeps need not be beside it."""
    return load_spec(source, FolderStore(folder).load())


def _reprint(folder: Path, classroom: Classroom, progress: Progress) -> list[Notice]:
    with printed(folder, classroom, progress) as notices:
        return notices


def _content(path: Path) -> bytes | None:
    try:
        return read_limited(path)
    except InputError:
        return None


def _named(store: FolderStore, path: Path) -> tuple[str, bytes]:
    """The folder's own tables are named apart from any copy of them."""
    data = read_limited(path)
    own = (name for name, place in store.typed_files().items() if place.samefile(path))
    return next(own, storable(path.name)), data


def _keep_edited_scores(folder: Path) -> list[Notice]:
    if not (copy := keep_if_edited(folder / paths.SCORES)):
        return []
    text = f"점수표에 직접 적은 것은 점수에 반영되지 않습니다. 고친 점수표는 따로 남겨 두었습니다: {copy}."
    return [Notice("scores_edited", text, copy=str(copy))]


def _write(
    store: FolderStore, makers: dict[str, Callable[[], bytes]], review: bytes | None
) -> tuple[tuple[Path, ...], list[Notice]]:
    """`review` is review.xlsx as it was read. A teacher may have saved it again since."""
    written, failures = [], []
    for place, make in makers.items():
        path, data = store.folder / place, make()
        current = _content(path)
        if place == paths.REVIEW and current != review:
            text = f"{path}: 채점하는 동안 바뀌어 그대로 두었습니다. 한 번 더 채점하세요."
            failures.append(Notice("review_saved_meanwhile", text))
            continue
        try:
            if data != current:
                write_whole(path, data)
            if place == paths.REVIEW:
                store.wrote_review(data)
            written.append(path)
        except InputError as error:
            failures.append(error.as_notice())
    return tuple(written), failures


def _after(
    graded: Graded, jobs: Iterable[Callable[[Progress], list[Notice]]], progress: Progress
) -> Graded:
    """With the notices of these jobs. One that cannot write its files does not stop the others."""
    notices, failures = [*graded.notices], [*graded.failures]
    for job in jobs:
        try:
            notices += job(progress)
        except InputError as error:
            failures.append(error.as_notice())
    return graded._replace(notices=tuple(dict.fromkeys(notices)), failures=tuple(failures))
