"""`nekan undo`."""

from datetime import datetime
from typing import Annotated

import typer

from nekan.cli.grade import grade
from nekan.cli.options import ClassFolder, Formats, formats_in
from nekan.cli.terminal import quoted, say, warn


def undo(
    folder: ClassFolder,
    number: Annotated[
        int | None,
        typer.Argument(metavar="[N]", help="취소할 가져오기의 번호. 없으면 목록을 보여 줍니다."),
    ] = None,
    restore: Annotated[
        bool, typer.Option("--restore", help="취소했던 가져오기를 되살립니다.")
    ] = False,
    format: Formats = None,
) -> None:
    """지금까지 가져온 표와 스캔을 보여 주거나, 그중 하나를 통째로 취소합니다."""
    from nekan.classroom.home.folder import FolderStore
    from nekan.classroom.verbs.undo import imports_of, undo_import

    # A wrong --format is refused before anything is taken back.
    formats_in(format)
    store = FolderStore(folder)
    if number is not None:
        done, *notices = undo_import(store, number, restore=restore)
        say(done)
        for notice in notices:
            warn(notice)
        grade(folder, format=format)
        return
    if restore:
        raise typer.BadParameter("--restore에는 되살릴 가져오기의 번호가 필요합니다.")
    imports = imports_of(store)
    for one in imports:
        when = f"{datetime.fromisoformat(one.time).astimezone():%m-%d %H:%M} " if one.time else ""
        say(f"{one.number:>3}. [{one.state_name}] {when}{one.name} ({one.summary})")
    say(
        f"\n하나를 취소하려면: nekan undo {quoted(folder)} 번호"
        if imports
        else "아직 가져온 것이 없습니다."
    )
