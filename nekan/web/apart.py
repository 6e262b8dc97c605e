"""Calling a function in another process, at low priority and for a bounded time.

Teachers' files and specs can take long, and the serving process must stay free for students.
The other end is this module, run as a program. It reads calls until its input closes.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, ParamSpec, TypeVar

from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent

_P = ParamSpec("_P")
_T = TypeVar("_T")

_OUT_OF_TIME = 1
# Fewer than the server has threads, so that teachers who wait never hold them all.
_turns = threading.BoundedSemaphore(3)
_idle: list["Helper"] = []


class Helper:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(
        self,
        work: Callable[..., _T],
        arguments: object,
        seconds: float,
        progress: Progress | None = None,
    ) -> _T:
        """With `progress`, the function is given one as its last argument."""
        assert self._process.stdin and self._process.stdout
        try:
            _send(self._process.stdin, (work, arguments, seconds, progress is not None))
            while (reply := pickle.load(self._process.stdout))[0] == "progress":
                (progress or silent)(*reply[1])
        except (EOFError, BrokenPipeError):
            if self._process.wait() != _OUT_OF_TIME:
                raise RuntimeError(
                    f"a helper process ended with {self._process.returncode}"
                ) from None
            raise InputError(
                f"{seconds:,.0f}초 안에 끝나지 않아 멈추었습니다.",
                "문제나 학생 수, 파일의 크기를 줄이거나 까다로운 조건을 빼고 다시 해 보세요.",
            ) from None
        if reply[0] == "raised":
            raise reply[1]
        result: _T = reply[1]
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()


def warm_helper() -> None:
    """Start one ahead of a call that should be quick."""
    if not _idle:
        _idle.append(Helper())


def apart(seconds: float, work: Callable[_P, _T], *arguments: _P.args, **keywords: _P.kwargs) -> _T:
    """`work(*arguments)`, which must all pickle. An `InputError` comes back as it was raised."""
    assert not keywords
    if not _turns.acquire(blocking=False):
        raise InputError("서버가 다른 작업을 처리하고 있습니다.", "잠시 뒤에 다시 해 보세요.")
    try:
        with _borrowed() as helper:
            return helper.call(work, arguments, seconds)
    finally:
        _turns.release()


@contextmanager
def _borrowed() -> Iterator[Helper]:
    helper = None
    with suppress(IndexError):
        helper = _idle.pop()
    if not (helper and helper.is_alive):
        helper = Helper()
    try:
        yield helper
    finally:
        if helper.is_alive and not _idle:
            _idle.append(helper)
        else:
            helper.stop()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _answer_calls() -> None:
    import django
    from django.db import close_old_connections

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    # Whatever a library prints must not land among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    django.setup()
    import nekan.web.composing  # noqa: F401  (loaded now, so that the first preview is quick)

    while True:
        work, arguments, seconds, reports = pickle.load(sys.stdin.buffer)
        if reports:
            arguments += (lambda *step: _send(replies, ("progress", step)),)
        # This watchdog needs no help from the interpreter, so nothing that hangs can outlast it.
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        close_old_connections()
        reply = _outcome(work, arguments)
        faulthandler.cancel_dump_traceback_later()
        _send(replies, reply)


def _outcome(work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, object]:
    try:
        return "returned", work(*arguments)
    except InputError as error:
        # A subclass may not survive pickling.
        return "raised", InputError(error.cause, error.fix, error.file, error.line)
    except Exception:
        return "raised", RuntimeError(traceback.format_exc())


if __name__ == "__main__":
    try:
        _answer_calls()
    except (EOFError, BrokenPipeError):
        os._exit(0)
    except Exception:
        traceback.print_exc()
        os._exit(_OUT_OF_TIME + 1)
