"""The class folders that a term is made of, and how a term's folder remembers them.

A term stores no score. Whatever uses one works it out again from the classes, so it is never stale.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from nekan.classroom.home import paths, term_paths
from nekan.classroom.home.atomic_files import read_limited, storable
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.term.assemble import assemble
from nekan.classroom.term.summarise import summarise
from nekan.classroom.verbs.follow_up import follow_up_id
from nekan.classroom.verbs.take_in import catch_up
from nekan.model.blocks import Frozen
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent
from nekan.model.sections import section_order
from nekan.model.term.summaries import Summary
from nekan.model.term.transcripts import MOST_WORKSHEETS, Missing, Rules, Term, read_weights
from nekan.processes import spread
from nekan.processes.collector import collector_paused
from nekan.tables.wording import listed


class Recipe(Frozen, frozen=True):
    """How a term is made. `weights` are as typed. Stored, `folders` are relative to the term's."""

    folders: tuple[str, ...]
    title: str = "학기 성적"
    weights: str = ""
    drop: int = 0
    missing: Missing = "wait"
    same: dict[str, str] = {}


class Sourced(NamedTuple):
    recipe: Recipe
    notices: list[Notice]


def is_term_folder(folder: Path) -> bool:
    return (folder / term_paths.RECIPE).is_file() and not FolderStore(folder).exists()


def recipe_for(folders: Sequence[Path]) -> Sourced:
    """That of one term's folder, or a new one for these class folders."""
    if len(folders) == 1 and is_term_folder(folders[0]):
        return Sourced(_stored_recipe(folders[0]), [])
    # `output/*` also names the term's folder, once there is one.
    classes = [folder for folder in folders if not is_term_folder(folder)]
    if not 0 < len(classes) <= MOST_WORKSHEETS:
        raise InputError(f"학급 폴더를 1개부터 {MOST_WORKSHEETS}개까지 적으세요.")
    seen = set()
    for folder in classes:
        if not FolderStore(folder).exists():
            FolderStore(folder).load()
        if folder.resolve() in seen:
            raise InputError("같은 학급 폴더를 두 번 적었습니다.", "하나를 빼세요.", str(folder))
        seen.add(folder.resolve())
    names, notices = [str(folder) for folder in classes], []
    if names == sorted(names) != sorted(names, key=section_order):
        # A shell's `week*` puts week10 before week2.
        names.sort(key=section_order)
        text = f"폴더를 이름에 든 수의 순서로 놓았고, 비중도 이 순서를 따릅니다: {listed(names)}."
        notices.append(Notice("term_order", text))
    return Sourced(Recipe(tuple(names)), notices)


def _stored_recipe(folder: Path) -> Recipe:
    try:
        recipe = msgspec.json.decode(read_limited(folder / term_paths.RECIPE), type=Recipe)
    except ValueError:
        cause = "파일이 손상되어 읽을 수 없습니다."
        raise InputError(cause, file=str(folder / term_paths.RECIPE), code="term_moved") from None
    places = [os.path.normpath(folder.resolve() / name) for name in recipe.folders]
    if lost := [place for place in places if not FolderStore(Path(place)).exists()]:
        cause = f"이 학기를 만든 학급 폴더가 제자리에 없습니다: {', '.join(lost)}"
        raise InputError(cause, file=str(folder), code="term_moved")
    return replace(recipe, folders=tuple(places))


def stored_form(recipe: Recipe, folder: Path) -> bytes:
    """With relative paths, the term and its classes can be moved together."""
    home, places = folder.resolve(), [Path(name).resolve() for name in recipe.folders]
    # There is no relative path between two drives on Windows.
    names = (os.path.relpath(one, home) if one.drive == home.drive else one for one in places)
    relative = replace(recipe, folders=tuple(storable(Path(name).as_posix()) for name in names))
    return msgspec.json.format(msgspec.json.encode(relative)) + b"\n"


def term_of(recipe: Recipe, progress: Progress = silent) -> Term:
    """With the marks as they are now, including what was typed since the classes were graded."""
    rules = Rules(read_weights(recipe.weights), recipe.drop, recipe.missing)
    folders = [Path(name) for name in recipe.folders]
    places, read = [*zip(folders, _names(folders), strict=True)], {}
    # The largest go first, so that no core is left with one at the end.
    by_size = sorted(places, key=lambda place: -(place[0] / paths.CLASS).stat().st_size)
    for place, found in zip(by_size, spread(_read, by_size, worth=1), strict=True):
        read[place] = found
        progress("학급 읽기", len(read), len(places))
    summaries = [read[place][0] for place in places]
    notices = [notice for place in places for notice in read[place][1]]
    # A follow-up that an earlier version made is known only by its id.
    followups = {follow_up_id(summary.id) for summary in summaries}
    summaries = [replace(s, is_practice=s.is_practice or s.id in followups) for s in summaries]
    term = assemble(recipe.title, summaries, rules, recipe.same)
    if not term.transcripts:
        raise InputError(
            "학번이나 이름을 아는 학생이 없어 학습지를 이을 수 없습니다.", code="term_unnamed"
        )
    return replace(term, notices=(*notices, *_copies(term), *term.notices))


def _names(folders: Sequence[Path]) -> list[str]:
    """Each folder's name, with as many of its parents as tell it from the others."""
    parts = [Path(os.path.normpath(folder.absolute())).parts for folder in folders]
    names = []
    for own in parts:
        depths = (n for n in range(1, len(own)) if [p[-n:] for p in parts].count(own[-n:]) == 1)
        names.append(storable("/".join(own[-next(depths, 1) :])))
    return names


@collector_paused()
def _read(place: tuple[Path, str]) -> tuple[Summary, list[Notice]]:
    folder, name = place
    store = FolderStore(folder)
    try:
        notices = catch_up(store)
    except InputError as error:
        error.file = str(folder / error.file) if error.file in store.typed_files() else error.file
        raise
    summary = summarise(name, store.load(), store.records())
    return summary, [Notice(one.code, f"{name}: {one}", **one.values) for one in notices]


def _copies(term: Term) -> Iterator[Notice]:
    """Sections that were drawn with one seed share an id too, but they are in one column."""
    firsts = [term.summaries[column.summaries[0]] for column in term.columns]
    ids = Counter(summary.id for summary in firsts)
    if names := [summary.name for summary in firsts if ids[summary.id] > 1]:
        text = f"똑같은 학습지가 든 폴더를 따로 셈했습니다. 복사본이면 하나만 남기세요: {listed(names)}."
        yield Notice("term_copies", text)
