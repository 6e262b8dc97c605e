"""Running a command here, or in a process that can be limited or killed."""

import io
import multiprocessing
import os
from contextlib import redirect_stderr, redirect_stdout

from nekan.cli import main

TRACEBACK, OTHER_WORDS = 70, 71


def run(arguments, saying=""):
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        status = main(arguments)
    return status if saying in printed.getvalue() else OTHER_WORDS


def started(arguments, prepare=lambda: None, saying=""):
    """Forked, since starting Python takes longer than the command does."""

    def child():
        status = TRACEBACK
        try:
            prepare()
            status = run(arguments, saying)
        finally:
            os._exit(status)

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    return process


def status_of(process):
    process.join(120)
    return process.exitcode
