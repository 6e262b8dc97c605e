"""The commands, in the order of a teacher's work. Each imports what it needs only when it runs."""

from typing import Annotated

import typer

from nekan.cli.absent import absent
from nekan.cli.generate import demo, followup, generate
from nekan.cli.grade import grade
from nekan.cli.lms import export, gradebook
from nekan.cli.roster import roster
from nekan.cli.scan import scan
from nekan.cli.serve import serve
from nekan.cli.specs import check, init, kinds
from nekan.cli.term import term
from nekan.cli.terminal import say
from nekan.cli.undo import undo
from nekan.cli.usage import KoreanCommand, KoreanGroup

COMMANDS = (
    demo,
    init,
    kinds,
    check,
    generate,
    roster,
    grade,
    scan,
    undo,
    absent,
    followup,
    term,
    export,
    gradebook,
    serve,
)

app = typer.Typer(
    cls=KoreanGroup,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for command in COMMANDS:
    app.command(cls=KoreanCommand)(command)


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="버전을 보여 줍니다.")] = False,
) -> None:
    """네 칸: 분류 모델의 평가를 가르치는 학습지를 학생마다 다르게 만들고 채점합니다."""
    if version:
        from importlib.metadata import version as installed

        say(f"nekan {installed('nekan')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        say(context.get_help())
        raise typer.Exit(2)
