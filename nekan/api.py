"""The command line's verbs as functions. Each raises `InputError` where the command exits with 1."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Literal, overload

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.absence import record_absence, withdraw_absence
from nekan.classroom.verbs.change_roster import RosterChange, change_roster_folder
from nekan.classroom.verbs.check import Checked, check_spec
from nekan.classroom.verbs.demo import demonstrate, start_files
from nekan.classroom.verbs.editable import EDITABLE_FORMATS, Editable, editable_folder
from nekan.classroom.verbs.export import TARGETS, check_format, export_folder
from nekan.classroom.verbs.generate import Generated, generate_folder
from nekan.classroom.verbs.grade import Graded, grade_folder, later_spec
from nekan.classroom.verbs.gradebook import Filled, gradebook_folder
from nekan.classroom.verbs.scan import Scanned, scan_folder
from nekan.classroom.verbs.term.folder import Wishes, WrittenTerm, term_folder
from nekan.classroom.verbs.term.review_sheets import follow_up_folders
from nekan.classroom.verbs.undo import ListedImport, imports_of, undo_import
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.loading import load_spec
from nekan.lms.banks.bank import Export
from nekan.model.classes import FORMATS, Format, Student
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent, with_ready
from nekan.model.term.transcripts import Missing

Where = str | Path


def generate(
    spec: Where,
    output: Where | None = None,
    *,
    roster: Where | None = None,
    count: int | None = None,
    variants: int | None = None,
    by_section: bool = False,
    seed: str | int | None = None,
    formats: Sequence[Format] | None = None,
    url: str | None = None,
    rename: bool = False,
    redraw: bool = False,
    makeup: str | Sequence[str] | None = None,
    cancel_makeup: str | Sequence[str] | None = None,
    progress: Progress = silent,
    on_worksheets: Callable[[Path], object] | None = None,
) -> Generated:
    """Make a class folder from a spec's path or bundled name, or add late students to one.

    Give a `roster` file, or a `count` of unnamed sheets. With `variants`, students share that many
    forms, and with `by_section` each section has its own. Without a `seed`, one is picked and
    recorded. The students in `makeup` get a fresh sheet.
    `redraw` confirms that a class with no answers may be drawn again from a changed spec.
    `on_worksheets` is given `print/worksheets.pdf` as soon as it can be printed. Solutions follow.
    """
    if roster and count:
        raise InputError("roster와 count 중 하나만 쓸 수 있습니다.")
    if any(number is not None and number < 1 for number in (count, variants)):
        raise InputError("count와 variants는 1 이상이어야 합니다.")
    return generate_folder(
        spec,
        _path(output),
        roster=_path(roster),
        count=count,
        variants=variants,
        by_section=by_section,
        seed=None if seed is None else str(seed),
        formats=_formats(formats),
        url=url,
        rename=rename,
        redraw=redraw,
        makeup=None if makeup is None else _ids(makeup),
        cancel_makeup=None if cancel_makeup is None else _ids(cancel_makeup),
        progress=_telling(progress, on_worksheets),
    )


def grade(
    folder: Where,
    *files: Where,
    spec: Where | None = None,
    blanks: bool = False,
    reason: str = "",
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
) -> Graded:
    """Add responses or review files to a class, mark all that it has, and write `results/`.

    `spec` may change points, keys, accepted answers, solutions, wording and pictures, and `reason`
    goes on the record with that. `blanks` confirms that what is
    still untyped was left blank. `formats` are the feedback's.
    """
    marking = later_spec(Path(folder), spec) if spec else None
    paths = [*map(Path, files)]
    return grade_folder(
        Path(folder), paths, marking, _formats(formats), progress, blanks=blanks, reason=reason
    )


def imports(folder: Where) -> list[ListedImport]:
    """Every table, report, scan and review file that the class has taken in, numbered from 1."""
    return imports_of(FolderStore(Path(folder)))


def undo(
    folder: Where,
    number: int,
    *,
    restore: bool = False,
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
) -> Graded:
    """Take back one of `imports` whole, or `restore` one that was taken back. Then grade."""
    formats = _formats(formats)
    notices = undo_import(FolderStore(Path(folder)), number, restore=restore)
    graded = grade(folder, formats=formats, progress=progress)
    return graded._replace(notices=(*notices, *graded.notices))


def roster(
    folder: Where,
    *,
    remove: str | Sequence[str] = (),
    change_id: Mapping[str, str] | None = None,
    left: str | Sequence[str] = (),
    returned: str | Sequence[str] = (),
    progress: Progress = silent,
) -> list[Student]:
    """The class's students, after any changes. `change_id` gives a new id by the old one."""
    change = RosterChange(_ids(remove), change_id or {}, _ids(left), _ids(returned))
    if any(change):
        change_roster_folder(Path(folder), change, progress)
    return [seat.student for seat in FolderStore(Path(folder)).load().seats]


def absent(
    folder: Where,
    students: str | Sequence[str],
    reason: str = "",
    *,
    points: int | float | str | None = None,
    excuse: bool = False,
    cancel: bool = False,
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
) -> Graded:
    """Record 결시, or `cancel` the record. Then grade.

    `points` is a 인정점, such as `8` or `"80%"`. With `excuse`, the term's total leaves the sheet out.
    """
    store, ids, formats = FolderStore(Path(folder)), _ids(students), _formats(formats)
    store.load()
    if cancel:
        notices = withdraw_absence(store, ids)
    else:
        typed = "" if points is None else str(points)
        notices = record_absence(store, ids, reason, typed, excused=excuse)
    graded = grade(folder, formats=formats, progress=progress)
    return graded._replace(notices=(*notices, *graded.notices))


def followup(
    folder: Where | Sequence[Where],
    output: Where | None = None,
    *,
    progress: Progress = silent,
    on_worksheets: Callable[[Path], object] | None = None,
) -> Generated:
    """Make a class in which each student practises what they got wrong, on fresh numbers.

    With a list of folders, or a term's folder, they practise what they have still not mastered.
    """
    return follow_up_folders(_paths(folder), _path(output), _telling(progress, on_worksheets))


def term(
    folders: Where | Sequence[Where],
    output: Where | None = None,
    *,
    weights: str | Sequence[float | Fraction] | None = None,
    drop: int | None = None,
    missing: Missing | None = None,
    same: Mapping[str, str] | None = None,
    title: str | None = None,
    progress: Progress = silent,
) -> WrittenTerm:
    """Join class folders by student, oldest first, and write the term's files.

    `drop` leaves out so many of each student's lowest scores. `missing` is `wait`, `zero` or `skip`.
    `same` maps a student's id to their other one.
    """
    typed = weights if weights is None or isinstance(weights, str) else ",".join(map(str, weights))
    wishes = Wishes(typed, drop, missing, same, title)
    return term_folder(_paths(folders), _path(output), wishes, progress)


@overload
def export(folder: Where, to: Literal["moodle", "canvas", "qti21"]) -> tuple[Path, Export]: ...
@overload
def export(folder: Where, to: Literal["hwpx", "docx"]) -> tuple[Path, Editable]: ...
def export(folder: Where, to: str) -> tuple[Path, Export | Editable]:
    """Write the class's question bank under `lms/`. Gives its path, with import steps and notices.

    For `hwpx` and `docx` it writes the worksheets and the solutions, and gives their folder.
    """
    check_format(to, (*TARGETS, *EDITABLE_FORMATS))
    if to in EDITABLE_FORMATS:
        return editable_folder(Path(folder), to)
    return export_folder(Path(folder), to)


def gradebook(
    folder: Where,
    file: Where,
    output: Where | None = None,
    *,
    column: str | None = None,
    overwrite: bool = False,
    points: int | Fraction | None = None,
) -> tuple[Path, Filled]:
    """Fill a copy of an LMS's own gradebook export. `points` is the item's maximum, if the file lacks it."""
    most = None if points is None else Fraction(points)
    return gradebook_folder(Path(folder), Path(file), _path(output), column, overwrite, most)


def scan_sheets(
    folder: Where,
    *files: Where,
    formats: Sequence[Format] | None = None,
    progress: Progress = silent,
) -> tuple[Scanned, Graded]:
    """Read scans or photos of answer sheets, then grade. (`nekan.scan` is the package that reads them.)"""
    formats = _formats(formats)
    scanned = scan_folder(Path(folder), [*map(Path, files)], progress)
    return scanned, grade(folder, formats=formats, progress=progress)


def serve(
    folder: Where | None = None,
    *,
    host: str | None = None,
    port: int | None = None,
    data: Where | None = None,
    url: str = "",
) -> None:
    """Run the web application until it is interrupted, printing its addresses as the command does.

    Without a `url`, the address at which others reach it, teachers' pages open on this machine alone.
    Without a `host` too, phones are let in by a switch on those pages. The port is usually 8000.
    """
    from nekan.cli.serve import serve as command

    command(_path(folder), host, port, _path(data), url, no_browser=True)


def check(spec: Where, *, progress: Progress = silent) -> Checked:
    """Validate a spec and try each of its questions on many seeds."""
    return check_spec(load_spec(spec), progress)


def kinds() -> dict[str, str]:
    """Each exercise kind, with a line of Korean on what it asks."""
    return {name: kind_named(name).summary for name in kind_names()}


def init(name: str = "basic", folder: Where = ".") -> Path:
    """Copy a bundled spec and a sample roster into a folder, and give the spec's path."""
    return start_files(name, Path(folder))[0]


def demo(output: Where | None = None, *, progress: Progress = silent) -> Generated:
    """Make and grade a class of invented students."""
    return demonstrate(_path(output), progress)


def _telling(progress: Progress, on_worksheets: Callable[[Path], object] | None) -> Progress:
    def on_ready(ready: Notice) -> None:
        if on_worksheets:
            on_worksheets(ready.values["file"])

    return with_ready(progress, on_ready)


def _ids(students: str | Sequence[str]) -> list[str]:
    return students.split(",") if isinstance(students, str) else [*map(str, students)]


def _paths(folders: Where | Sequence[Where]) -> list[Path]:
    return [Path(folders)] if isinstance(folders, Where) else [*map(Path, folders)]


def _path(where: Where | None) -> Path | None:
    return None if where is None else Path(where)


def _formats(formats: Sequence[Format] | None) -> Sequence[Format] | None:
    if formats is not None and not set(formats) <= set(FORMATS):
        raise InputError("formats에는 'pdf'와 'html'의 목록을 쓰세요.")
    return formats
