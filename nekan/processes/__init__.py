"""Running work in other processes, with limits on time and memory.

`spread` shares a batch among the cores, `apart` makes one call, and `limited` holds a call to a
`Limit`. Each may be used inside a worker too. Work, its arguments and its result must pickle,
and its paths be absolute: a worker that is kept stays in the folder where it was started.
"""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

from nekan.processes import worker
from nekan.processes.limits import Limit, OutOfTimeError
from nekan.processes.pool import Pool, can_fork
from nekan.processes.worker import Setup, report

__all__ = [
    "Limit", "OutOfTimeError", "Pool", "apart", "cores", "in_worker", "limited", "report", "spread", "warm", "warmed",
]  # fmt: skip

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")

# A worker that lays out PDFs holds about 150 MB.
_MOST_WORKERS = 16

_kept: dict[Setup | None, Pool] = {}
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_kept.clear)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    work: Callable[[_Job], _Done], jobs: Sequence[_Job], *, worth: int = 2
) -> Generator[_Done, None, None]:
    """`map(work, jobs)`, in other processes when each would get at least `worth` jobs."""
    count = min(cores(), _MOST_WORKERS, len(jobs) // worth)
    if count < 2:
        yield from map(work, jobs)
        return
    size = max(1, min(worth, len(jobs) // (count * 4)))
    forks = can_fork()
    # A forked worker has the jobs in its memory already, and is told only their positions.
    held, sent = (jobs, range(len(jobs))) if forks else (None, jobs)
    chunks = (partial(worker.run_chunk, sent[at : at + size]) for at in range(0, len(jobs), size))
    with closing(Pool(count, partial(worker.hold_batch, work, held), forks=forks)) as pool:
        for chunk in pool.results(chunks):
            yield from chunk


def apart(
    work: Callable[[], _Done], *, seconds: float | None = None, setup: Setup | None = None
) -> _Done:
    """`work()` in another process, stopped after `seconds` on the clock.

    With `setup`, the worker is a fresh interpreter that has run it. Such a worker is slow to
    start, so one is kept for the next call.
    """
    if setup is None and can_fork():
        with closing(Pool(1, forks=True)) as pool:
            return pool.call(work, seconds)
    pool = warmed(setup) or Pool(1, setup)
    try:
        return pool.call(work, seconds)
    finally:
        if not pool.is_open or _kept.setdefault(setup, pool) is not pool:
            pool.close()


def warm(setup: Setup) -> None:
    """Start the worker for a later `apart` or `warmed` now."""
    if setup not in _kept:
        pool = Pool(1, setup)
        if _kept.setdefault(setup, pool) is not pool:
            pool.close()


def warmed(setup: Setup | None) -> Pool | None:
    """The worker that was kept or started for this `setup`, which is now the caller's to close."""
    kept = _kept.pop(setup, None)
    return kept if kept and kept.is_open else None


def in_worker(work: Callable[[], _Done]) -> _Done:
    """`work()` in this process if it is a worker, and otherwise in one."""
    return work() if worker.current else apart(work)


def limited(limit: Limit, work: Callable[[], _Done]) -> _Done:
    """`work()` in a worker, under a limit. Limits cannot be nested within one worker."""
    return in_worker(partial(worker.run_limited, limit, work))
