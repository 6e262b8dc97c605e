"""`nekan roster`."""

from typing import Annotated

import typer

from nekan.cli.options import ClassFolder, ids_in
from nekan.cli.terminal import say


def roster(
    folder: ClassFolder,
    remove: Annotated[
        str, typer.Option(metavar="ID[,ID]", help="답을 내지 않은 학생을 명단에서 뺍니다")
    ] = "",
    change_id: Annotated[
        str, typer.Option(metavar="OLD=NEW", help="학번을 고칩니다. 답안은 그대로 남습니다")
    ] = "",
    left: Annotated[
        str, typer.Option(metavar="ID[,ID]", help="전출이나 수강 취소로 떠난 학생으로 표시합니다")
    ] = "",
    returned: Annotated[str, typer.Option(metavar="ID[,ID]", help="떠났다는 표시를 지웁니다")] = "",
) -> None:
    """학급의 명단을 보여 주거나 고칩니다."""
    pairs = [pair.split("=") for pair in change_id.split(",") if pair.strip()]
    if any(len(pair) != 2 for pair in pairs):
        raise typer.BadParameter("--change-id에는 20310=20301처럼 옛 학번과 새 학번을 적으세요.")
    from nekan.classroom.home.folder import FolderStore

    if not (remove or pairs or left or returned):
        for seat in FolderStore(folder).load().seats:
            who = seat.student
            say("\t".join([who.id, who.name, who.section, "떠남" if who.left else ""]).rstrip())
        return
    from nekan.classroom.verbs.change_roster import RosterChange, change_roster_folder

    lists = [ids_in(text) if text else [] for text in (remove, left, returned)]
    change = RosterChange(lists[0], dict(pairs), *lists[1:])
    for notice in change_roster_folder(folder, change):
        say(notice)
