"""Talking to the teacher. Users' text is printed as text, whatever it holds."""

import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, TextIO

from nekan.cli.advice import ADVICE
from nekan.model.notices import advised
from nekan.model.progress import Progress

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SHORT_JOB = 50

Shell = Literal["posix", "cmd", "powershell"]
_SHELLS: dict[str, Shell] = {
    "powershell.exe": "powershell",
    "pwsh.exe": "powershell",
    "bash.exe": "posix",
}


def say(text: str = "") -> None:
    _print(text, sys.stdout)


def warn(notice: str) -> None:
    _print(f"알림: {advised(notice, ADVICE)}", sys.stderr)


def refuse(error: str | Exception) -> None:
    _print(f"오류: {advised(error, ADVICE)}", sys.stderr)


def confirmed(question: str) -> bool:
    """Only a yes counts. `ㅛ` is `y` on a keyboard that was left in Hangul."""
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes", "ㅛ", "예", "네")
    except EOFError:
        return False


def quoted(path: Path) -> str:
    """The path as one word of a command that the teacher will paste into the same shell."""
    return quoted_for(_shell(), str(path))


def quoted_for(shell: Shell, path: str) -> str:
    if path.startswith("-"):  # It would be taken for an option.
        path = f"./{path}"
    if re.fullmatch(r"[\w./:-]+", path if shell == "posix" else path.replace("\\", "/")):
        return path
    if shell == "cmd":
        return f'"{path}"'
    if shell == "powershell":
        # It also takes typographic quotes for quotes.
        return '"' + re.sub("([$`“”„])", r"`\1", path) + '"'
    return shlex.quote(path) if re.search(r'[$`"\\!]', path) else f'"{path}"'


def _shell() -> Shell:
    """On Windows a batch file may stand between us and the shell, so all ancestors are asked."""
    if sys.platform != "win32":
        return "posix"
    import psutil

    with suppress(psutil.Error):
        for parent in psutil.Process().parents():
            if (name := parent.name().lower()) in _SHELLS:
                return _SHELLS[name]
    return "cmd"


def _print(text: str, stream: TextIO) -> None:
    print(_CONTROL.sub("?", text), file=stream, flush=True)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Bars on a terminal; in a log, a line at each quarter of a long job."""
    if not sys.stderr.isatty():
        yield _log_lines()
        return
    from rich import progress as rich
    from rich.console import Console

    columns = rich.TextColumn("{task.description}"), rich.BarColumn(), rich.MofNCompleteColumn()
    # No refreshing thread, so that workers can still be forked.
    bars = rich.Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    tasks: dict[str, rich.TaskID] = {}

    def show(task: str, done: int, total: int) -> None:
        if task not in tasks:
            tasks[task] = bars.add_task(task, total=total)
        bars.update(tasks[task], completed=done, total=total, visible=done < total)
        if done == total or done % (total // 100 + 1) == 0:
            bars.refresh()

    with bars:
        yield show


def _log_lines() -> Progress:
    reached: dict[str, int] = {}

    def show(task: str, done: int, total: int) -> None:
        if total >= _SHORT_JOB and (quarter := 4 * done // total) > reached.get(task, 0):
            reached[task] = quarter
            _print(f"{task} {done}/{total}", sys.stderr)

    return show
