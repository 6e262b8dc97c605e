"""Spreading independent jobs over every core."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import Any, TypeVar

from nekan.model.errors import InputError

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")

# A worker that lays out PDFs holds about 150 MB.
_MOST_WORKERS = 16


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    work: Callable[[_Job], _Done], jobs: Sequence[_Job], *, worth: int = 2
) -> Generator[_Done, None, None]:
    """`map(work, jobs)`, in other processes when each would get at least `worth` jobs.

    `work` and the jobs must pickle: workers are spawned wherever forking is unsafe.
    """
    count = min(cores(), _MOST_WORKERS, len(jobs) // worth)
    if count < 2:
        yield from map(work, jobs)
        return
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    pool = ProcessPoolExecutor(count, context, _start_worker, (work, jobs if can_fork else ()))
    try:
        chunk = max(1, min(worth, len(jobs) // (count * 4)))
        if can_fork:
            yield from pool.map(_run_inherited, range(len(jobs)), chunksize=chunk)
        else:
            yield from pool.map(_run, jobs, chunksize=chunk)
    except BrokenProcessPool:
        raise InputError(
            "작업 프로세스가 갑자기 끝났습니다. 메모리가 모자랐을 수 있습니다.",
            "다른 프로그램을 닫은 뒤 다시 실행하세요.",
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


_worker: dict[str, Any] = {}


def _start_worker(work: Callable[[Any], Any], jobs: Sequence[Any]) -> None:
    _worker.update(work=work, jobs=jobs, is_busy=False, is_interrupted=False)
    # Looking for cycles among inherited objects would copy their pages into this process.
    gc.freeze()
    signal.signal(signal.SIGINT, _interrupt)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _interrupt(*_: object) -> None:
    """Ctrl+C drops the job in hand. Between jobs, raising would print a traceback."""
    _worker["is_interrupted"] = True
    if _worker["is_busy"]:
        raise KeyboardInterrupt


def _end_with_parent() -> None:
    # An orphan would keep writing files, and keep the class locked.
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def _run(job: Any) -> Any:
    try:
        _worker["is_busy"] = True
        if _worker["is_interrupted"]:
            raise KeyboardInterrupt
        return _worker["work"](job)
    finally:
        _worker["is_busy"] = False


def _run_inherited(index: int) -> Any:
    return _run(_worker["jobs"][index])
