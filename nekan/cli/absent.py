"""`nekan absent`."""

from typing import Annotated

import typer

from nekan.cli.grade import grade
from nekan.cli.options import ClassFolder, Formats, formats_in, ids_in
from nekan.cli.terminal import say


def absent(
    folder: ClassFolder,
    students: Annotated[str, typer.Argument(metavar="ID[,ID]", help="결시한 학생의 학번")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="사유. 예: 병결")] = "",
    points: Annotated[
        str, typer.Option(metavar="N", help="인정점. 8처럼 점수로, 또는 80%처럼 비율로 적습니다")
    ] = "",
    excuse: Annotated[
        bool, typer.Option("--excuse", help="학기 총점을 이 학습지를 빼고 냅니다")
    ] = False,
    cancel: Annotated[bool, typer.Option("--cancel", help="결시 기록을 취소합니다")] = False,
    format: Formats = None,
) -> None:
    """결시를 사유와 함께 기록하고, 인정점을 줍니다.

    인정점을 적지 않으면 점수는 0점이 아니라 빈칸으로 남습니다.
    """
    if cancel and (points or excuse):
        raise typer.BadParameter("--cancel은 --points, --excuse와 함께 쓸 수 없습니다.")
    formats_in(format)
    from nekan.classroom.home.atomic_files import storable
    from nekan.classroom.home.folder import FolderStore
    from nekan.classroom.verbs.absence import record_absence, withdraw_absence

    store, ids = FolderStore(folder), ids_in(students)
    store.load()
    if cancel:
        done = withdraw_absence(store, ids)
    else:
        done = record_absence(store, ids, storable(reason), points, excused=excuse)
    for line in done:
        say(line)
    grade(folder, format=format)
