"""`nekan export` and `nekan gradebook`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from nekan.cli.options import ClassFolder
from nekan.cli.terminal import say, warn
from nekan.model.numbers import parse_number


def export(
    folder: ClassFolder,
    to: Annotated[Literal["moodle", "canvas", "qti21"], typer.Option(help="문제를 가져갈 LMS")],
) -> None:
    """학급의 문제를 LMS에 한꺼번에 올릴 파일로 만듭니다."""
    from nekan.classroom.exporting import export_folder

    path, bank = export_folder(folder, to)
    say(f"문제 은행을 만들었습니다: {path}")
    say("정답과 풀이가 들어 있으니 학생에게 주지 마세요.")
    _guide(bank.steps, bank.notices)
    if to != "qti21":
        say(f"내려받은 보고서를 채점하려면: nekan grade {folder} 보고서.csv")


def gradebook(
    folder: ClassFolder,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="LMS에서 내보낸 성적부나 채점 워크시트")
    ],
    column: Annotated[str | None, typer.Option(metavar="NAME", help="점수를 넣을 열")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="이미 있는 성적도 바꿉니다.")
    ] = False,
    points: Annotated[
        str | None,
        typer.Option(metavar="N", help="항목의 만점. Moodle 성적부처럼 파일에 없을 때 씁니다."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="만들 파일 (기본: FILE 옆)"),
    ] = None,
) -> None:
    """LMS에서 내보낸 성적부에 점수를 채워, 다시 올릴 파일을 만듭니다."""
    from nekan.classroom.gradebooks import fill_gradebook_file

    try:
        most = None if points is None else parse_number(points)
    except ValueError:
        raise typer.BadParameter("--points에는 10이나 100처럼 수를 적으세요.") from None
    path, filled = fill_gradebook_file(folder, file, output, column, overwrite, most)
    say(f"‘{filled.column}’ 열에 {filled.written:,}명의 점수를 넣었습니다: {path}")
    _guide(filled.steps, filled.notices)


def _guide(steps: Sequence[str], notices: Sequence[str]) -> None:
    for number, step in enumerate(steps, 1):
        say(f"  {number}. {step}")
    for notice in notices:
        warn(notice)
