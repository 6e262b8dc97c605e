"""The commands that make a class: `generate`, `followup` and `demo`."""

import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nekan.classroom.home import paths
from nekan.cli.options import ClassFolders, Formats, Output, formats_in, ids_in
from nekan.cli.terminal import confirmed, progress_bars, quoted, say, warn
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.progress import with_ready

if TYPE_CHECKING:
    from nekan.classroom.verbs.generate import Generated

_TO_OPEN = {
    paths.WORKSHEETS: "인쇄할 학습지",
    paths.ANSWER_SHEETS: "OMR 답안지",
    paths.SECTIONS: "반마다 따로 인쇄할 파일",
    paths.STUDENTS: "학생마다 보낼 학습지",
    paths.ALL_SOLUTIONS: "해설지",
    paths.SOLUTIONS: "학생별 해설지",
    paths.PRINTED_KEY: "정답표",
    paths.ITEMS: "문항정보표와 채점기준표",
    paths.ANSWERS: "학생의 답을 입력할 표",
    paths.LINKS: "학생마다 다른 제출 주소",
}


def generate(
    spec: Annotated[
        str,
        typer.Argument(
            metavar="SPEC", help="명세 파일, 내장 명세의 이름, 또는 이어서 만들 학급 폴더"
        ),
    ],
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="학생 명단 (CSV, 엑셀)")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="명단 없이 만들 부수")
    ] = None,
    variants: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="A형, B형처럼 N가지만 만들어 나누어 줍니다"),
    ] = None,
    by_section: Annotated[
        bool,
        typer.Option(
            "--by-section", help="반마다 다른 형을 만듭니다. --variants는 한 반의 형 수입니다"
        ),
    ] = False,
    seed: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help="같은 시드는 같은 문제를 냅니다. 없으면 새로 정해 기록합니다"
        ),
    ] = None,
    format: Formats = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="nekan serve의 주소. 학습지에 제출용 QR 코드를 찍습니다"),
    ] = None,
    rename: Annotated[
        bool, typer.Option("--rename", help="이미 있는 학생의 이름을 명단대로 고칩니다")
    ] = False,
    redraw: Annotated[
        bool,
        typer.Option(
            "--redraw", help="답안이 없는 학급의 문제를, 묻지 않고 바뀐 명세로 새로 뽑습니다"
        ),
    ] = False,
    makeup: Annotated[
        list[str] | None,
        typer.Option(metavar="ID[,ID]", help="이 학생들에게 새 수로 추가 시험지를 만듭니다"),
    ] = None,
    cancel_makeup: Annotated[
        list[str] | None,
        typer.Option(metavar="ID[,ID]", help="추가 시험을 취소하고 앞의 학습지로 되돌립니다"),
    ] = None,
    output: Output = None,
) -> None:
    """학생마다 다른 학습지와 해설지를 만듭니다.

    이미 있는 학급에 다시 실행하면 새 학생만 더하고, 나누어 준 수는 바꾸지 않습니다. 고친 글과 그림은 반영합니다.
    """
    if roster and count:
        raise typer.BadParameter("--roster와 --count 중 하나만 쓸 수 있습니다.")
    formats = formats_in(format)
    from nekan.classroom.verbs.generate import generate_folder

    def run(redraw: bool) -> "Generated":
        return _watched(
            partial(
                generate_folder,
                spec,
                output,
                roster=roster,
                count=count,
                variants=variants,
                by_section=by_section,
                seed=seed,
                formats=formats,
                url=url,
                rename=rename,
                redraw=redraw,
                makeup=ids_in(",".join(makeup)) if makeup else None,
                cancel_makeup=ids_in(",".join(cancel_makeup)) if cancel_makeup else None,
            )
        )

    try:
        made = run(redraw)
    except InputError as error:
        if error.code != "redraw_unconfirmed" or not (sys.stdin and sys.stdin.isatty()):
            raise
        say(str(error))
        if not confirmed("이미 인쇄하거나 보낸 학습지는 쓸 수 없게 됩니다. 문제를 새로 뽑을까요?"):
            say("학급을 그대로 두었습니다.")
            raise typer.Exit(1) from None
        made = run(redraw=True)
    _summarise(made)
    where = quoted(made.folder)
    say(f"\nanswers.xlsx에 답을 입력한 뒤: nekan grade {where}")
    if made.classroom.heading.answer_sheet:
        say(f"답안지를 스캔했다면: nekan scan {where} 스캔.pdf")
    say(f"휴대전화로 답을 받으려면: nekan serve {where} --host 0.0.0.0")


def followup(folders: ClassFolders, output: Output = None) -> None:
    """학생마다 틀린 문제를 새 수로 다시 푸는 복습지를 만듭니다.

    학급 폴더를 여럿 적거나 학기 폴더를 적으면, 학생마다 아직 익히지 못한 개념으로 만듭니다.
    """
    from nekan.classroom.verbs.term.review_sheets import follow_up_folders

    made = _watched(partial(follow_up_folders, folders, output))
    _summarise(made)
    say(f"\nanswers.xlsx에 답을 입력한 뒤: nekan grade {quoted(made.folder)}")


def demo(output: Output = None) -> None:
    """가상의 학급으로 학습지 만들기부터 채점까지 해 봅니다."""
    from nekan.classroom.verbs.demo import demonstrate

    with progress_bars() as progress:
        made = demonstrate(output, progress)
    _summarise(made)
    say("\n가상의 답안을 채점한 결과입니다.")
    _list(
        made.folder,
        {
            paths.REPORT: "학급 보고서",
            paths.SCORES: "점수표",
            paths.FEEDBACK: "학생마다 돌려줄 피드백",
            paths.REVIEW: "선생님이 확인할 답",
        },
    )
    say("\n우리 반 학습지를 만들려면: nekan init")


def _watched(make: Callable[..., "Generated"]) -> "Generated":
    """`make(progress=…)`, saying when the worksheets are ready. Notices said then are left out."""
    told: list[Notice] = []

    def tell(ready: Notice) -> None:
        told.append(ready)
        for notice in ready.values["notices"]:
            warn(notice)
        say(f"{ready}\n  {ready.values['file']}")

    try:
        with progress_bars() as progress:
            made = make(progress=with_ready(progress, tell))
    except BaseException:
        for ready in told:
            folder = quoted(ready.values["file"].parents[1])
            warn(f"학습지는 그대로 써도 됩니다. 남은 해설지를 만들려면: nekan generate {folder}")
        raise
    said = [notice for ready in told for notice in ready.values["notices"]]
    return made._replace(notices=[notice for notice in made.notices if notice not in said])


def _summarise(made: "Generated") -> None:
    from nekan.model.sections import section_name

    for notice in made.notices:
        warn(notice)
    classroom = made.classroom
    total = len(classroom.seats)
    added = "" if made.added == total else f", 이번에 더한 학생 {made.added}명"
    say(f"{classroom.heading.title}: 학습지 {total}부 (시드 {classroom.seed}{added})")
    if classroom.form_sections:
        each = classroom.forms_each
        for index, section in enumerate(classroom.form_sections):
            own = classroom.sheets[index * each : (index + 1) * each]
            say(f"{section_name(section)}: {', '.join(f'{sheet.code}형' for sheet in own)}")
    elif 1 < classroom.forms <= 10:
        forms = classroom.sheets[: classroom.forms]
        shares = Counter(seat.sheet for seat in classroom.seats)
        say(", ".join(f"{sheet.code}형 {shares[sheet.code]}부" for sheet in forms))
    _list(made.folder, _TO_OPEN)
    theirs = "print와 students" if (made.folder / "print").is_dir() else "students"
    say(f"학생에게는 {theirs} 안의 파일만 주세요. 그 밖의 파일에는 정답이 들어 있습니다.")


def _list(folder: Path, files: dict[str, str]) -> None:
    places = {place: what for name, what in files.items() for place in (name, paths.as_html(name))}
    present = {
        str(folder / name): what for name, what in places.items() if (folder / name).exists()
    }
    width = max(map(len, present), default=0)
    for path, what in present.items():
        say(f"  {path:<{width}}  {what}")
