"""`generate`: make a class folder, or add late students to one and reprint."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.documents.class_files import answers_table
from nekan.classroom.documents.printing import printed
from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import read_limited, storable, write_whole
from nekan.classroom.home.codec import encode_class
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.staging import check_replaceable, remove_if_empty
from nekan.classroom.roster.amendments import changes_between
from nekan.classroom.roster.issuing import (
    current_spec,
    first_spec,
    form_name,
    issue,
    with_access,
    with_marking,
)
from nekan.classroom.verbs.add_students import with_students, write_links
from nekan.classroom.verbs.make_up import cancel_make_up, make_up
from nekan.classroom.verbs.redraw import REDRAWN, check_unanswered, obstacle, redrawn, save_drawn
from nekan.classroom.verbs.regrade import recorded
from nekan.classroom.verbs.take_in import add_typing
from nekan.generator.spec.compare import with_issued_ids
from nekan.generator.spec.loading import Spec, is_bundled, load_spec
from nekan.model.classes import Classroom, Format, Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.records import Record
from nekan.model.sizes import check_size, unnamed_students
from nekan.tables.rosters import read_roster

_ADDRESS = re.compile(r"https?://[^\s/?#@<>\"'\\]+(/[^\s?#<>\"'\\]*)?")
_MENDED_BY_REDRAWING = ("other_questions", "other_marking", "other_seed", "other_forms")


class Generated(NamedTuple):
    """`added` counts the students who got their sheet in this run."""

    folder: Path
    classroom: Classroom
    added: int
    notices: list[Notice]


def generate_folder(
    source: str | Path,
    folder: Path | None = None,
    *,
    roster: Path | None = None,
    count: int | None = None,
    variants: int | None = None,
    by_section: bool = False,
    seed: str | None = None,
    formats: Sequence[Format] | None = None,
    url: str | None = None,
    rename: bool = False,
    redraw: bool = False,
    makeup: Sequence[str] | None = None,
    cancel_makeup: Sequence[str] | None = None,
    progress: Progress = silent,
) -> Generated:
    """`source` is a spec's path, a bundled name, or a class folder to go on with its stored spec.

    `redraw` confirms that a class with no answers may be drawn again, if the spec needs that.
    """
    spec = None
    if FolderStore(Path(source)).exists():
        if folder and folder.resolve() != Path(source).resolve():
            raise InputError(
                "학급 폴더를 다른 폴더로 다시 만들 수는 없습니다.", code="class_folder_copied"
            )
        folder = Path(source)
    else:
        folder = folder or Path("output", Path(source).stem)
        made = FolderStore(folder)
        earlier = made.load() if made.exists() else None
        # Drawing again from a bundled name takes today's spec, and not the class's edition of it.
        spec = load_spec(source, None if redraw and is_bundled(source) else earlier)
    if url and (len(url) > 200 or not _ADDRESS.fullmatch(url)):
        raise InputError(
            f"쓸 수 없는 주소입니다: {url[:80]}", "http://192.168.0.10:8000처럼 적으세요."
        )
    seed = seed and storable(seed)
    students, notices = _students(roster, count)
    store = FolderStore(folder)
    with claimed(store):
        before = store.load() if store.exists() else None
        if before:
            if makeup is not None or cancel_makeup is not None:
                # A spec that is refused must leave no make-up behind.
                _continued(store, spec, seed, variants, by_section, False, progress)
                notices += [] if cancel_makeup is None else cancel_make_up(store, cancel_makeup)
                notices += [] if makeup is None else make_up(store, makeup)
                before = store.load()
            classroom, changed = _continued(
                store, spec, seed, variants, by_section, redraw, progress
            )
            classroom, added, remarks = with_students(classroom, students, rename, progress)
            notices += [*changed, *remarks]
        elif makeup is not None or cancel_makeup is not None:
            cause = "추가 시험은 이미 만든 학급에서만 낼 수 있습니다."
            raise InputError(cause, file=str(folder), code="not_a_class")
        else:
            assert spec
            students = students or _stand_ins(variants, notices)
            classroom = issue(
                spec, students, seed, forms=variants or 0, by_section=by_section, progress=progress
            )
            added = len(classroom.seats)
        if formats:
            kept = before.formats if before else ()
            classroom = replace(classroom, formats=tuple(dict.fromkeys([*kept, *formats])))
        if url:
            classroom = with_access(replace(classroom, url=url.rstrip("/")))
        notices += publish(store, before, classroom, progress)
    return Generated(folder, classroom, added, notices)


def new_class(
    spec: Spec,
    roster: Sequence[Student],
    forms: int = 0,
    by_section: bool = False,
    seed: str | None = None,
) -> Classroom:
    """A class for the web, in which each student has a link."""
    return with_access(issue(spec, roster, seed, forms=forms, by_section=by_section))


@contextmanager
def claimed(store: FolderStore) -> Iterator[None]:
    """Work in a class folder, or in one that may become it. A failed start leaves no trace."""
    folder = store.folder
    occupied = folder.is_file() or any((folder / name).exists() for name in paths.FOLDERS)
    if occupied and not store.exists():
        cause = "학급 폴더가 아닌데, 덮어쓰게 될 파일이 이미 있습니다."
        raise InputError(cause, file=str(folder), code="folder_taken")
    made = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        with store.working():
            try:
                yield
            finally:
                # Only while they are ours: another run may be making the same folder.
                if not store.exists():
                    store.remove_locks()
    finally:
        remove_if_empty(made)


def publish(
    store: FolderStore, before: Classroom | None, classroom: Classroom, progress: Progress
) -> list[Notice]:
    """Render the worksheets, record the class, and only then let anything be handed out."""
    if before and paths.ANSWERS not in store.typed_files():
        # An empty one would say that everything typed so far has been cleared.
        write_whole(store.folder / paths.ANSWERS, answers_table(before, store.records()))

    def write_own_tables() -> None:
        if before and before.id != classroom.id:
            # Both were empty, and name the class that was replaced.
            write_whole(store.folder / paths.ANSWERS, answers_table(classroom, store.records()))
            (store.folder / paths.REVIEW).unlink(missing_ok=True)
        if classroom.url:
            write_links(store.folder, classroom)

    with printed(store.folder, classroom, progress, then=write_own_tables) as notices:
        save_drawn(store, before, classroom)
    return notices


def _students(roster: Path | None, count: int | None) -> tuple[list[Student], list[Notice]]:
    if roster is None:
        return unnamed_students(count or 0), []
    found = read_roster(read_limited(roster), str(roster))
    return list(found.students), list(found.notices)


def _stand_ins(variants: int | None, notices: list[Notice]) -> list[Student]:
    if variants:
        check_size(variants)
        return [Student(form_name(index), unnamed=True) for index in range(variants)]
    notices.append(Notice("no_roster", "명단이 없어 한 부만 만들었습니다."))
    return unnamed_students(1)


def _continued(
    store: FolderStore,
    spec: Spec | None,
    seed: str | None,
    variants: int | None,
    by_section: bool,
    redraw: bool,
    progress: Progress,
) -> tuple[Classroom, list[Notice]]:
    """The stored class with the spec's wording, or drawn again if it must be and that is confirmed."""
    before = store.load()
    try:
        _check_same_draws(before, seed, variants, by_section)
        return _reworded(before, spec, store.records()) if spec else (before, [])
    except InputError as error:
        is_unanswered = not obstacle(before, store.records())
        if error.code not in _MENDED_BY_REDRAWING or not (redraw or is_unanswered):
            raise
        if not redraw:
            if error.code == "other_questions":
                cause = f"{error.cause} 아직 들어온 답안이 없어 문제를 새로 뽑을 수 있습니다."
                raise InputError(
                    cause, "", error.file, error.line, code="redraw_unconfirmed"
                ) from None
            raise
    add_typing(store)
    check_unanswered(before, store.records())
    check_replaceable(store.folder, [paths.ANSWERS, paths.REVIEW])
    if not spec:
        spec = dataclasses.replace(current_spec(before), heading=before.heading)
        spec = dataclasses.replace(spec, attachments=before.attachments)
    classroom = redrawn(before, spec, seed, variants, progress, by_section=by_section)
    # Answers may be on paper and not typed yet, and only the old class can mark them.
    backup = store.folder / paths.BEFORE_REDRAW.format(before.id)
    write_whole(backup, encode_class(before))
    kept = f"앞의 학습지로 이미 시험을 보았다면 이 파일을 빈 폴더에 class.json으로 복사해 채점하세요: {backup}"
    return classroom, [REDRAWN, Notice("redraw_backup", kept)]


def _check_same_draws(
    classroom: Classroom, seed: str | None, variants: int | None, by_section: bool
) -> None:
    if seed is not None and seed != classroom.seed:
        raise InputError(
            f"이미 다른 시드({classroom.seed})로 만든 학급입니다. 시드를 바꾸면 나누어 준 문제가 달라집니다.",
            code="other_seed",
        )
    if variants not in (None, classroom.forms_each) or (by_section and not classroom.form_sections):
        raise InputError("형의 수가 이 학급을 처음 만들 때와 다릅니다.", code="other_forms")


def _reworded(
    classroom: Classroom, spec: Spec, records: Sequence[Record]
) -> tuple[Classroom, list[Notice]]:
    """With the spec's heading, wording and pictures. How it is marked is not changed from here."""
    spec = with_issued_ids(spec, classroom.outline)
    is_current = spec.text == (classroom.marking_spec or classroom.spec)
    if is_current and set(spec.attachments) <= set(classroom.attachments):
        return replace(classroom, heading=spec.heading), []
    try:
        later = with_marking(classroom, spec)
    except InputError as error:
        if error.code == "other_questions":
            error.fix = "바꾼 문제로 내려면 새 학급을 만드세요."
        raise
    if all(effect != "marks" for effect, _ in changes_between(classroom, later)):
        later, revision = recorded(classroom, later, records)
        return replace(later, heading=spec.heading), list(revision.warnings)
    # The spec that the class was made from may still add students after a regrade.
    if changes_between(with_marking(classroom, first_spec(classroom)), later):
        cause = "배점이나 채점 기준이 이미 나누어 준 학습지와 다릅니다."
        raise InputError(cause, file=spec.name, code="other_marking")
    return replace(classroom, heading=spec.heading), []
