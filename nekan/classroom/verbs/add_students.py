"""Adding late students to a class, and giving its students their links."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.documents.class_files import links_csv
from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.home.store import Store, save_over
from nekan.classroom.roster.issuing import admit, with_access
from nekan.classroom.roster.roster_changes import reconcile
from nekan.model.classes import Classroom, Student
from nekan.model.notices import Notice
from nekan.model.progress import Progress, silent


class Added(NamedTuple):
    """The class with a sheet for each of its `newcomers`."""

    classroom: Classroom
    newcomers: int
    notices: list[Notice]


def with_students(
    classroom: Classroom, roster: Sequence[Student], rename: bool, progress: Progress = silent
) -> Added:
    seats, newcomers, notices = reconcile(classroom.seats, roster, rename=rename)
    grown = admit(replace(classroom, seats=tuple(seats)), newcomers, progress=progress)
    return Added(grown, len(newcomers), notices)


def add_students(store: Store, roster: Sequence[Student], *, rename: bool = False) -> Added:
    """Sheets that were handed out stay. With `rename`, known students take the roster's names."""
    with store.working():
        before = store.load()
        added = with_students(before, roster, rename)
        save_over(store, before, added.classroom)
    return added


def save_with_links(store: Store, classroom: Classroom) -> None:
    """Store the class, with a private link and a passcode for every student who has none."""
    store.save(with_access(classroom))


def give_links(store: Store) -> None:
    """As `save_with_links`, for the class that is stored already."""
    if not all(seat.token for seat in store.load().seats):
        with store.working(), store.locked():
            save_with_links(store, store.load())


def write_links(folder: Path, classroom: Classroom, url: str = "") -> None:
    write_whole(folder / paths.LINKS, links_csv(classroom, url))
