"""`term`: several class folders as one course, written to a folder of its own."""

from collections.abc import Mapping, Sequence
from operator import call
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.documents.edited_copies import keep_if_edited
from nekan.classroom.home import term_paths
from nekan.classroom.home.atomic_files import storable, write_whole
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.staging import check_replaceable
from nekan.classroom.verbs.term.files import term_files
from nekan.classroom.verbs.term.sources import (
    Recipe,
    is_term_folder,
    recipe_for,
    stored_form,
    term_of,
)
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.term.transcripts import MISSING_NAMES, Term
from nekan.processes import spread
from nekan.processes.collector import collector_paused

_STUDENTS_WORTH_WORKERS = 200
_LONGEST_TITLE = 200


class Wishes(NamedTuple):
    """The teacher's settings, as typed. One that is `None` stays as the term's folder has it."""

    weights: str | None = None
    drop: int | None = None
    missing: str | None = None
    same: Mapping[str, str] | None = None
    title: str | None = None


class WrittenTerm(NamedTuple):
    folder: Path
    term: Term
    notices: list[Notice]


@collector_paused()
def term_folder(
    folders: Sequence[Path], output: Path | None, wishes: Wishes, progress: Progress = silent
) -> WrittenTerm:
    """`folders` are class folders, oldest first, or one term's folder to make again."""
    recipe, notices = recipe_for(folders)
    recipe = _wished(recipe, wishes)
    folder = output or _beside(folders)
    term = term_of(recipe, progress)
    files = term_files(term)
    _check_free(folder, [*files])
    if copy := keep_if_edited(folder / term_paths.TABLE):
        text = f"학기 성적표에 직접 적은 것은 점수에 반영되지 않습니다. 고친 표는 따로 남겨 두었습니다: {copy}."
        notices.append(Notice("term_edited", text, copy=str(copy)))
    # Worked out here, or each worker would do it again.
    term.families, term.levels, term.means  # noqa: B018
    worth = 1 if len(term.transcripts) >= _STUDENTS_WORTH_WORKERS else len(files)
    made = list(spread(call, [*files.values()], worth=worth))
    write_whole(folder / term_paths.RECIPE, stored_form(recipe, folder))
    for name, data in zip(files, made, strict=True):
        write_whole(folder / name, data)
    return WrittenTerm(folder, term, [*notices, *term.notices])


def _wished(recipe: Recipe, wishes: Wishes) -> Recipe:
    if wishes.missing not in (None, *MISSING_NAMES):
        cause = f"내지 않은 학습지의 처리로 쓸 수 없습니다: {str(wishes.missing)[:40]}"
        raise InputError(cause, f"{', '.join(MISSING_NAMES)} 중 하나를 적으세요.")
    title = storable(wishes.title or "").strip()[:_LONGEST_TITLE] or None
    same = {**recipe.same, **(wishes.same or {})}
    given = wishes._replace(title=title, same=same)._asdict()
    return replace(recipe, **{name: value for name, value in given.items() if value is not None})


def _beside(folders: Sequence[Path]) -> Path:
    if len(folders) == 1 and is_term_folder(folders[0]):
        return folders[0]
    first = folders[0] if folders[0].name not in ("", "..") else folders[0].resolve()
    return first.with_name("term")


def _check_free(folder: Path, names: Sequence[str]) -> None:
    is_used = folder.is_file() or any((folder / name).exists() for name in names)
    if FolderStore(folder).exists() or (is_used and not is_term_folder(folder)):
        cause = "학기 폴더가 아닌데, 학급이나 덮어쓰게 될 파일이 이미 있습니다."
        raise InputError(cause, file=str(folder), code="folder_taken")
    check_replaceable(folder, names)
