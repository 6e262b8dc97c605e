"""The one interface to a class's home, whether that is a folder or a database."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.layouts import Layout
from nekan.model.records import Record


class Reader(Protocol):
    """A class to look at: a store, or what one held at some moment."""

    def load(self) -> Classroom: ...

    def records(self) -> Sequence[Record]: ...


class Store(Protocol):
    def exists(self) -> bool: ...

    def load(self) -> Classroom:
        """The class as issued. Cheap to call again while it has not changed."""

    def save(self, classroom: Classroom) -> None:
        """Replace the class whole, or not at all."""

    def records(self) -> Sequence[Record]:
        """All that was appended, in order. Cheap to call again."""

    def append(self, records: Sequence[Record]) -> None:
        """Add all of these or none, durably, before returning."""

    def add_pictures(self, pictures: Mapping[str, bytes]) -> None:
        """Keep JPEGs by their `picture_id`, before the records that name them are appended.

        They stay apart from the records, which every load reads, and go when the class goes.
        """

    def picture(self, id: str) -> bytes:
        """A JPEG that was added, or nothing if there is none with this id."""

    def layouts(self) -> Mapping[str, Layout]:
        """The layout of every worksheet that was ever printed, by its code."""

    def add_layouts(self, layouts: Sequence[Layout]) -> None:
        """Keep those that are new, before their pages can be handed out."""

    def locked(self) -> AbstractContextManager[object]:
        """Keep other writers out between a read and the write that depends on it.

        Re-entrant. Hold it briefly: students' submissions wait for it.
        """

    def working(self) -> AbstractContextManager[object]:
        """Take turns with other long jobs that write the class's files.

        Re-entrant. Submissions do not wait for it.
        """

    def typed_files(self) -> Mapping[str, Path]:
        """The tables in the class's home in which a teacher may have typed, by their names there."""


def picture_id(picture: bytes) -> str:
    """Letters and digits that follow from the content, so that a picture is kept once."""
    return hashlib.sha256(picture).hexdigest()[:24]


def save_over(store: Store, before: Classroom | None, classroom: Classroom) -> None:
    """Store the class, unless it is no longer as it was `before`. Drawing is too slow to lock for."""
    with store.locked():
        if (store.load() if store.exists() else None) != before:
            raise InputError("만드는 동안 다른 곳에서 학급이 바뀌었습니다.", "다시 해 보세요.")
        if classroom != before:
            store.save(classroom)
