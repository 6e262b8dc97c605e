"""Talking to the teacher. Users' text is printed as text, whatever it holds."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from nekan.cli.advice import ADVICE
from nekan.model.notices import advised
from nekan.model.progress import Progress

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_SHORT_JOB = 50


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
    """Double quotes serve in every shell, on Windows too."""
    return f'"{path}"' if " " in str(path) else str(path)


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
