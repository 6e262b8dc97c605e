"""`gradebook`: take in all typing, then fill in a gradebook with the final scores."""

from fractions import Fraction
from pathlib import Path

from nekan.classroom.documents.gradebook.filling import Filled as Filled
from nekan.classroom.documents.gradebook.filling import fill_gradebook
from nekan.classroom.documents.gradebook.scores import class_scores
from nekan.classroom.home.atomic_files import read_limited, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.verbs.review import grading_of
from nekan.classroom.verbs.take_in import catch_up, current_grading
from nekan.model.errors import InputError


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


def gradebook_folder(
    folder: Path,
    file: Path,
    output: Path | None = None,
    column: str | None = None,
    overwrite: bool = False,
    points: Fraction | None = None,
) -> tuple[Path, Filled]:
    """Write the filled copy beside `file`, or to `output`, and say where.

    It is written even if nothing changes, so that an earlier copy is not left to be uploaded.
    """
    store = FolderStore(folder)
    data, caught_up = read_limited(file), catch_up(store)
    scores = class_scores(grading_of(store))
    filled = fill_gradebook(store.load(), scores, data, file.name, column, overwrite, points)
    filled = filled._replace(notices=(*caught_up, *filled.notices))
    path = output or file.parent
    path = path / filled.name if path.is_dir() else path
    if path.exists() and path.samefile(file):
        cause, fix = "내려받은 성적부에는 덮어쓰지 않습니다.", "만들 파일의 이름을 다르게 정하세요."
        raise InputError(cause, fix, str(file), code="gradebook_same_file")
    write_whole(path, filled.data)
    return path, filled
