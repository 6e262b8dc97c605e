"""`gradebook`: take in all typing, then fill in a gradebook with the final scores."""

from fractions import Fraction
from pathlib import Path

from nekan.classroom.documents.gradebook.filling import Filled as Filled
from nekan.classroom.documents.gradebook.filling import fill_gradebook
from nekan.classroom.documents.gradebook.scores import class_scores
from nekan.classroom.documents.gradebook.term_scores import term_roster, term_scores
from nekan.classroom.home.atomic_files import read_limited, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.verbs.review import grading_of
from nekan.classroom.verbs.take_in import catch_up, current_grading
from nekan.classroom.verbs.term.sources import is_term_folder, recipe_for, term_of
from nekan.model.errors import InputError
from nekan.model.term.transcripts import Term


def gradebook(
    store: Store,
    data: bytes,
    name: str,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> Filled:
    """Fill in a gradebook with the class's scores as they are now."""
    scores = class_scores(current_grading(store))
    return fill_gradebook(store.load(), scores, data, name, column, overwrite, points)


def term_gradebook(
    term: Term,
    data: bytes,
    name: str,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> Filled:
    """Fill in a gradebook with the totals that can no longer change."""
    return fill_gradebook(
        term_roster(term), term_scores(term), data, name, column, overwrite, points
    )


def gradebook_folder(
    folder: Path,
    file: Path,
    output: Path | None = None,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> tuple[Path, Filled]:
    """Write the filled copy beside `file`, or to `output`, and say where. `folder` may be a term's.

    It is written even if nothing changes, so that an earlier copy is not left to be uploaded.
    """
    data, choices = read_limited(file), (column, overwrite, points)
    if is_term_folder(folder):
        term = term_of(recipe_for([folder]).recipe)
        filled, notices = term_gradebook(term, data, file.name, *choices), [*term.notices]
    else:
        notices = catch_up(store := FolderStore(folder))
        scores = class_scores(grading_of(store))
        filled = fill_gradebook(store.load(), scores, data, file.name, *choices)
    filled = filled._replace(notices=(*notices, *filled.notices))
    path = output or file.parent
    path = path / filled.name if path.is_dir() else path
    if path.exists() and path.samefile(file):
        cause, fix = "내려받은 성적부에는 덮어쓰지 않습니다.", "만들 파일의 이름을 다르게 정하세요."
        raise InputError(cause, fix, str(file), code="gradebook_same_file")
    write_whole(path, filled.data)
    return path, filled
