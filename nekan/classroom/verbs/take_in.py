"""Taking in tables, reports and review files, and whatever was typed in the class's own."""

from collections.abc import Sequence

from nekan.classroom.home.atomic_files import read_limited
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.home.store import Store
from nekan.classroom.responses.intake import Intake, plan, read_file
from nekan.classroom.verbs.review import grading_of
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.marks import Grading
from nekan.model.notices import Notice


def add_files(
    store: Store, files: Sequence[tuple[str, bytes]] = (), classroom: Classroom | None = None
) -> Intake:
    """Add whatever is newly typed in the class's own tables, then all of these (name, content).

    If one of `files` is refused, nothing is added. An own table that is refused cannot stop the
    others, and is reported in `unread`. `classroom` stands for the stored one.
    """
    classroom, own = classroom or store.load(), store.typed_files()
    parsed = [read_file(classroom, name, data)._replace(own=name in own) for name, data in files]
    unread = {}
    for name in reversed([name for name in own if name not in dict(files)]):
        try:
            table = read_file(classroom, name, read_limited(own[name]))
            parsed.insert(0, table._replace(own=True, asked=False))
        except InputError as error:
            unread[name] = error
    if not parsed:
        return Intake(unread=unread)
    # Students wait for the lock, so the work is done outside it unless it is overtaken.
    before = store.records()
    intake = plan(classroom, before, parsed)
    with store.locked():
        if len(records := store.records()) != len(before):
            intake = plan(classroom, records, parsed)
        store.append(intake.records)
    return intake._replace(unread=unread | intake.unread)


def add_typing(store: Store) -> Intake:
    """For a verb that must not use scores while there is typing that it cannot read."""
    intake = add_files(store)
    for error in intake.unread.values():
        raise error
    return intake


def current_grading(store: Store) -> Grading:
    """The class's marks, with all that has been typed."""
    add_typing(store)
    return grading_of(store)


def catch_up(store: FolderStore) -> list[Notice]:
    """Take in unread typing before the folder's scores are used, and keep its results in step."""
    intake = add_typing(store)
    if not intake.records:
        return []
    # Imported here, because it brings in the renderer, which is seldom needed.
    from nekan.classroom.verbs.grade import grade_folder

    graded = grade_folder(store.folder, formats=["html"])
    regraded = Notice("regraded", "새로 입력한 것이 있어 먼저 다시 채점했습니다.")
    return [regraded, *intake.summary, *intake.notices, *graded.failures]
