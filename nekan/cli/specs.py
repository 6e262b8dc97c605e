"""The commands about specs: `init`, `kinds` and `check`."""

from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

from nekan.cli.terminal import progress_bars, quoted, say, warn


def init(
    name: Annotated[str, typer.Argument(metavar="[NAME]", help="복사할 내장 명세")] = "basic",
) -> None:
    """고쳐 쓸 명세와 예시 명단을 지금 폴더에 복사합니다."""
    from nekan.classroom.verbs.demo import start_files

    spec, roster, wrote_roster = start_files(name, Path())
    say(f"{spec}: 학습지 명세입니다. 문제와 배점을 고쳐 쓰세요.")
    if wrote_roster:
        say(f"{roster}: 가상의 명단입니다. 우리 반의 학번과 이름으로 바꾸세요.")
    else:
        say(f"{roster}: 이미 있어 그대로 두었습니다.")
    say(f"\n다음: nekan generate {quoted(spec)} --roster {quoted(roster)}")


def kinds() -> None:
    """문제 유형, 시나리오, 내장 명세를 보여 줍니다."""
    from nekan.generator.editing.controls import Name, group_of
    from nekan.generator.kinds import kind_named, kind_names
    from nekan.generator.spec.bundled import bundled_names, bundled_summary

    kinds_by_scenarios: dict[tuple[Name, ...], list[str]] = {}
    width = 2 + max(map(len, [*kind_names(), *bundled_names()]))
    say("문제 유형 (kind)")
    for name in kind_names():
        kind = kind_named(name)
        say(f"  {name:<{width}}{kind.summary}")
        if len(askable := kind.askable()) > 1:
            say(
                fill(
                    ", ".join(askable),
                    96,
                    initial_indent=" " * (width + 2) + "ask: ",
                    subsequent_indent=" " * (width + 7),
                )
            )
        for field in group_of(kind).fields or ():
            if field.key == "scenario" and field.options:
                kinds_by_scenarios.setdefault(field.options, []).append(name)
    for scenarios, names in kinds_by_scenarios.items():
        say("\n" + fill(f"시나리오 (scenario): {', '.join(names)}", 96, subsequent_indent="    "))
        for scenario in scenarios:
            say(f"  {scenario.name:<{width}}{scenario.title}")
    say("\n내장 명세 (nekan generate 이름, nekan init 이름)")
    for name in bundled_names():
        say(f"  {name:<{width}}{bundled_summary(name)}")


def check(
    spec: Annotated[str, typer.Argument(metavar="SPEC", help="명세 파일이나 내장 명세의 이름")],
) -> None:
    """명세를 여러 시드로 시험해, 인쇄 전에 알아야 할 점을 알려 줍니다."""
    from nekan.classroom.verbs.check import check_spec
    from nekan.generator.spec.loading import load_spec

    loaded = load_spec(spec)
    with progress_bars() as progress:
        checked = check_spec(loaded, progress)
    size = f", 학습지 {checked.pages}쪽" if checked.pages else ""
    say(f"{loaded.heading.title}: {checked.points}점{size}")
    for trial in checked.trials:
        variety = (
            f"{trial.draws}번 뽑아 {trial.distinct}가지" if trial.draws > 1 else "모두 같은 수"
        )
        say(
            f"\n{loaded.lines[trial.question]}번째 줄 {trial.question} ({trial.kind}): 물음 {trial.parts}개, {variety}"
        )
        if trial.misconceptions:
            say(
                fill(
                    ", ".join(trial.misconceptions),
                    90,
                    initial_indent="  실수 유형: ",
                    subsequent_indent="    ",
                    break_on_hyphens=False,
                )
            )
        for warning in trial.warnings:
            say(f"  주의: {warning}")
    for notice in checked.notices:
        warn(notice)
    count = sum(len(trial.warnings) for trial in checked.trials) + len(checked.notices)
    say(
        f"\n쓸 수 있는 명세입니다. 주의할 점이 {count}개 있습니다."
        if count
        else "\n문제없이 쓸 수 있는 명세입니다."
    )
