"""Running a command here, or in a process that can be limited or killed."""

import io
import multiprocessing
import os
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from nekan.cli import main

TRACEBACK, OTHER_WORDS = 70, 71
# Windows has none, and a test that is skipped there must still be collected.
SIGKILL = getattr(signal, "SIGKILL", None)
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


def run(arguments, saying=""):
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed):
        status = main(arguments)
    return status if saying in printed.getvalue() else OTHER_WORDS


def started(arguments, prepare=lambda: None, saying=""):
    """Forked, since starting Python takes longer than the command does."""
    if sys.platform == "win32":
        pytest.skip("needs fork")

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
