"""What runs inside a worker process."""

import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.queues import SimpleQueue
from typing import Any, TypeVar
from weakref import WeakSet

from nekan.model.errors import InputError
from nekan.processes.limits import (
    ANY_WORKER,
    Ceiling,
    Limit,
    OutOfTimeError,
    interrupted_past,
    kill,
    take_children_along,
    usage,
)

_Done = TypeVar("_Done")
Setup = Callable[[], None]

# How long a worker that is out of time has to stop by itself, before it is killed.
_GRACE_SECONDS = 1

own_threads: WeakSet[threading.Thread] = WeakSet()
"""The threads that pools and workers start. They do not stand in the way of a fork."""


class _Worker:
    def __init__(self, to_parent: SimpleQueue[Any]) -> None:
        self.to_parent = to_parent
        self.work: Callable[[Any], Any]
        self.jobs: Sequence[Any] | None = None
        self._ceiling = self._announce(ANY_WORKER)

    def _announce(self, limit: Limit) -> Ceiling:
        seconds, bytes = usage(os.getpid())
        seconds += limit.seconds + _GRACE_SECONDS
        ceiling = Ceiling(os.getpid(), seconds, bytes + limit.megabytes * 2**20, limit.refusal)
        self.to_parent.put(ceiling)
        return ceiling

    @contextmanager
    def watched(self, limit: Limit) -> Iterator[None]:
        """Have the parent kill us past this limit. That works on every system, and in any code."""
        self._announce(limit)
        try:
            yield
        finally:
            self.to_parent.put(self._ceiling)


current: _Worker | None = None
"""Set if this process is a worker."""


def start(to_parent: SimpleQueue[Any], setup: Setup | None) -> None:
    global current
    # Looking for cycles among inherited objects would copy their pages into this process.
    gc.freeze()
    # A class is a great many small values with no cycles, so searching them often is wasted.
    gc.set_threshold(50_000)
    current = _Worker(to_parent)
    take_children_along()
    signal.signal(signal.SIGTERM, partial(_terminate, signal.getsignal(signal.SIGTERM)))
    watcher = threading.Thread(target=_end_with_parent, daemon=True)
    own_threads.add(watcher)
    watcher.start()
    if setup:
        setup()


def _terminate(pebbles_handler: Any, *signal_and_frame: object) -> None:
    kill(os.getpid(), itself=False)
    pebbles_handler(*signal_and_frame)


def _end_with_parent() -> None:
    # An orphan would keep writing files, and keep the class locked.
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        kill(os.getpid(), itself=False)
        os._exit(1)


def report(task: str, done: int, total: int) -> None:
    """The `Progress` for work in a worker. It reaches the `progress` of `Pool.call`."""
    assert current
    current.to_parent.put((task, done, total))


def hold_batch(work: Callable[[Any], Any], jobs: Sequence[Any] | None) -> None:
    assert current
    current.work, current.jobs = work, jobs


def run_chunk(chunk: Sequence[Any]) -> list[Any]:
    assert current
    jobs = chunk if current.jobs is None else [current.jobs[index] for index in chunk]
    return [current.work(job) for job in jobs]


def run_limited(limit: Limit, work: Callable[[], _Done]) -> _Done:
    assert current
    try:
        with current.watched(limit), interrupted_past(limit):
            return work()
    except (OutOfTimeError, MemoryError):
        raise limit.refusal from None


def outcome(work: Callable[[], Any]) -> tuple[Any, Exception | None]:
    """The result, or else the error in a form that is sure to pickle."""
    try:
        return work(), None
    except (InputError, OSError) as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())
