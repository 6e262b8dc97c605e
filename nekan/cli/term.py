"""`nekan term`."""

from typing import TYPE_CHECKING, Annotated

import typer

from nekan.classroom.home import term_paths
from nekan.cli.options import ClassFolders, Output
from nekan.cli.terminal import progress_bars, quoted, say, warn
from nekan.model.numbers import short_text

if TYPE_CHECKING:
    from nekan.classroom.verbs.term.folder import WrittenTerm

_PURPOSES = {
    term_paths.TABLE: "학기 성적표",
    term_paths.REPORT: "학기 보고서",
    term_paths.STUDENTS: "학생별 상담 자료",
}


def term(
    folders: ClassFolders,
    weights: Annotated[
        str | None,
        typer.Option(metavar="30,30,40", help="학습지마다의 비중. 없으면 모두 같습니다"),
    ] = None,
    drop: Annotated[
        int | None, typer.Option(metavar="N", help="학생마다 가장 낮은 점수 N개를 뺍니다")
    ] = None,
    missing: Annotated[
        str | None,
        typer.Option(
            metavar="wait|zero|skip",
            help="내지 않은 학습지: 총점을 비워 두거나(wait, 기본), 0점으로 보거나, 빼고 셈합니다",
        ),
    ] = None,
    same: Annotated[
        list[str] | None, typer.Option(metavar="ID=ID", help="학번이 바뀐 학생의 두 학번")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="보고서의 제목")] = None,
    output: Output = None,
) -> None:
    """여러 학급 폴더를 학생별로 이어, 학기 성적과 익힌 개념을 정리합니다.

    앞서 만든 학기 폴더 하나만 적으면, 그때의 설정대로 다시 만듭니다.
    """
    pairs = [pair.split("=") for text in same or () for pair in text.split(",")]
    if any(len(pair) != 2 for pair in pairs):
        raise typer.BadParameter("--same에는 20301=20405처럼 두 학번을 적으세요.")
    from nekan.classroom.verbs.term.folder import Wishes, term_folder

    aliases = {old.strip(): new.strip() for old, new in pairs} or None
    with progress_bars() as progress:
        made = term_folder(
            folders, output, Wishes(weights, drop, missing, aliases, title), progress
        )
    for notice in made.notices:
        warn(notice)
    _summarise(made)


def _summarise(made: "WrittenTerm") -> None:
    term, whole = made.term, made.term.means[-1]
    say(f"학생 {whole.students:,}명, 학습지 {len(term.columns)}개")
    for number, column in enumerate(term.columns, 1):
        share = f"비중 {short_text(term.share_of(column), 1)}%" if column.weight else "총점 제외"
        say(f"  {number}. {column.name}: {column.title} ({share})")
    mean = "" if whole.total is None else f" 평균 {short_text(whole.total, 1)}점 / 100점"
    say(f"{whole.totals:,}명의 총점이 나왔습니다.{mean}")
    for name, purpose in _PURPOSES.items():
        say(f"  {purpose}: {made.folder / name}")
    say(f"\n아직 익히지 못한 것으로 복습지를 만들려면: nekan followup {quoted(made.folder)}")
    say(f"총점을 성적부에 넣으려면: nekan gradebook {quoted(made.folder)} 성적부파일")
