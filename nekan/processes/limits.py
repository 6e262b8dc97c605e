"""Limits on time and memory, and measuring and stopping the processes that pass them."""

import faulthandler
import math
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple, NoReturn

import psutil

from nekan.model.errors import InputError

_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000


class Limit(NamedTuple):
    """What a call may use, and the error if it uses more.

    `seconds` is processor time, so a busy machine refuses nothing that an idle one accepts.
    `megabytes` is in addition to what the worker held before the call.
    """

    seconds: float
    megabytes: int
    refusal: InputError


class OutOfTimeError(Exception):
    """Raised inside a `limited` call, which may catch it to say where it had got to."""


ANY_WORKER = Limit(
    math.inf,
    4096,
    InputError(
        "작업 프로세스가 갑자기 끝났습니다. 메모리가 모자랐을 수 있습니다.",
        "다른 프로그램을 닫은 뒤 다시 해 보세요.",
    ),
)


class Ceiling(NamedTuple):
    """The totals of processor time and memory at which a worker is killed."""

    pid: int
    seconds: float
    bytes: int
    refusal: InputError


def usage(pid: int) -> tuple[float, int]:
    """Seconds of processor time, and bytes of memory."""
    process = psutil.Process(pid)
    times = process.cpu_times()
    return times.user + times.system, process.memory_info().rss


def has_passed(ceiling: Ceiling) -> bool:
    with suppress(psutil.Error):
        seconds, bytes = usage(ceiling.pid)
        return seconds > ceiling.seconds or bytes > ceiling.bytes
    return False


def is_dead(pid: int) -> bool:
    try:
        return bool(psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return True


def kill(pid: int, *, itself: bool = True) -> None:
    """A process and all that it started, such as a browser that is printing."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for one in ([process] if itself else []) + process.children(recursive=True):
            with suppress(psutil.Error):
                one.kill()


def take_children_along() -> None:
    """On Windows no handler runs in a process that is stopped, so the system must end its programs.

    They are put in a job object that kills its members when we, its only holder, are gone.
    """
    if sys.platform == "win32":
        import ctypes
        from ctypes import wintypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, in which only LimitFlags is set.
        limits = (wintypes.DWORD * 36)(0, 0, 0, 0, _KILL_ON_JOB_CLOSE)
        if kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits)):
            kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))


@contextmanager
def interrupted_past(limit: Limit) -> Iterator[None]:
    """Have the system raise an error inside the work, before the parent would kill the worker."""

    def out_of_time(*_: object) -> NoReturn:
        raise OutOfTimeError

    with ExitStack() as undo:
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, out_of_time)
            signal.setitimer(signal.ITIMER_PROF, limit.seconds)
            undo.callback(signal.setitimer, signal.ITIMER_PROF, 0)
        if sys.platform == "linux":
            this = psutil.Process()
            soft, hard = this.rlimit(psutil.RLIMIT_AS)
            wanted = this.memory_info().vms + limit.megabytes * 2**20
            if soft == psutil.RLIM_INFINITY or wanted < soft:
                this.rlimit(psutil.RLIMIT_AS, (wanted, hard))
                undo.callback(this.rlimit, psutil.RLIMIT_AS, (soft, hard))
            # An abort for want of memory is a refusal, and needs no crash report.
            this.rlimit(psutil.RLIMIT_CORE, (0, 0))
            faulthandler.disable()
        yield
