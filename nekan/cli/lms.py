"""`nekan export` and `nekan gradebook`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from nekan.cli.advice import ADVICE
from nekan.cli.options import ClassFolder
from nekan.cli.terminal import quoted, say, warn
from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.model.numbers import parse_number


def export(
    folder: ClassFolder,
    to: Annotated[
        Literal["moodle", "canvas", "qti21", "hwpx", "docx"],
        typer.Option(help="문제를 가져갈 LMS, 또는 한글(hwpx)이나 워드(docx)"),
    ],
) -> None:
    """학급의 문제를 LMS에 올릴 파일이나, 고쳐 쓸 수 있는 한글·워드 파일로 만듭니다."""
    if to in ("hwpx", "docx"):
        _export_editable(folder, to)
    else:
        _export_bank(folder, to)


def _export_editable(folder: Path, to: str) -> None:
    from nekan.classroom.home import paths
    from nekan.classroom.verbs.editable import editable_folder

    _, made = editable_folder(folder, to)
    say(f"문제지: {folder / paths.EDITABLE_WORKSHEETS}.{to}")
    say(f"정답과 풀이: {folder / paths.EDITABLE_SOLUTIONS}.{to} (학생에게 주지 마세요)")
    _guide((), made.notices)


def _export_bank(folder: Path, to: str) -> None:
    from nekan.classroom.verbs.export import export_folder

    path, bank = export_folder(folder, to)
    say(f"문제 은행을 만들었습니다: {path}")
    say("정답과 풀이가 들어 있으니 학생에게 주지 마세요.")
    _guide(bank.steps, bank.notices)
    if to != "qti21":
        say(f"내려받은 보고서를 채점하려면: nekan grade {quoted(folder)} 보고서.csv")


def gradebook(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="학급 폴더. 학기 폴더를 적으면 총점을 넣습니다")
    ],
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="NEIS의 수행평가 양식, LMS의 성적부, 또는 직접 만든 표"
        ),
    ],
    column: Annotated[str | None, typer.Option(metavar="NAME", help="점수를 넣을 열")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="이미 있는 성적도 바꿉니다.")
    ] = False,
    points: Annotated[
        str | None,
        typer.Option(
            metavar="N", help="항목의 만점. Moodle 성적부처럼 파일에 없으면 꼭 필요합니다."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="만들 파일 (기본: FILE 옆)"),
    ] = None,
) -> None:
    """NEIS 양식이나 LMS의 성적부, 직접 만든 표에 점수를 채운 사본을 만듭니다."""
    from nekan.classroom.verbs.gradebook import gradebook_folder

    maximum = None if points is None else _read_points(points)
    if points is not None and maximum is None:
        raise typer.BadParameter("--points에는 10이나 100처럼 수를 적으세요.")
    fill = partial(gradebook_folder, folder, file, output, column, overwrite)
    try:
        path, filled = fill(maximum)
    except InputError as error:
        can_ask = (
            error.code == "gradebook_no_maximum" and sys.stdin.isatty() and sys.stdout.isatty()
        )
        if not can_ask or (maximum := _ask_for_points(error.cause)) is None:
            raise
        path, filled = fill(maximum)
    say(filled.summary)
    if filled.steps:
        say(f"채운 파일: {path}")
    _guide(filled.steps, filled.notices)


def _read_points(text: str) -> Fraction | None:
    """`100%` is refused, because it would be read as 1 point."""
    try:
        return None if "%" in text else parse_number(text.strip().removesuffix("점"))
    except ValueError:
        return None


def _ask_for_points(reason: str) -> Fraction | None:
    """Ask until the answer is a number. An empty answer gives up."""
    say(reason)
    with suppress(EOFError):
        while answer := input("이 항목은 몇 점 만점인가요? ").strip():
            if points := _read_points(answer):
                return points
            say("10이나 100처럼 0보다 큰 수를 적으세요.")
    return None


def _guide(steps: Sequence[str], notices: Sequence[str]) -> None:
    for number, step in enumerate(steps, 1):
        say(f"  {number}. {advised(step, ADVICE)}")
    for notice in notices:
        warn(notice)
