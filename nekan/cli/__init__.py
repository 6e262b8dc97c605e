"""The `nekan` command. Exit status: 0 done, 1 the input was refused, 2 wrong usage."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence

import typer

from nekan.cli.app import app
from nekan.cli.terminal import refuse
from nekan.cli.usage import usage_message
from nekan.model.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    return run_app(app, arguments)


def run_app(commands: typer.Typer, arguments: Sequence[str] | None = None) -> int:
    # A class is a great many small values with no cycles, so searching them often is wasted.
    gc.set_threshold(50_000)
    # Python would search once more as the process ends, which takes a fifth of a short command.
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            has_hangul = "가".encode(stream.encoding, "ignore")
            # A CP949 console has no − or ≈, and that must not end the run.
            stream.reconfigure(encoding=None if has_hangul else "utf-8", errors="replace")
    try:
        status = commands(arguments, prog_name="nekan", standalone_mode=False)
    except InputError as error:
        refuse(error)
        return 1
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        refuse(
            f"{place}파일을 읽거나 쓰지 못했습니다 ({error.strerror}).\n→ 경로, 권한, 디스크의 빈 공간을 확인하세요."
        )
        return 1
    except typer.TyperException as error:
        refuse(usage_message(error))
        return 2
    return status if isinstance(status, int) else 0
