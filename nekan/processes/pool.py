"""Starting workers, handing them work, and watching them until it is done."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import ExitStack, contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.queues import SimpleQueue
from types import ModuleType
from typing import Any, TypeVar

import pebble

from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent
from nekan.processes import worker
from nekan.processes.limits import ANY_WORKER, Ceiling, has_passed, is_dead, kill
from nekan.processes.worker import Setup

_Done = TypeVar("_Done")

_WATCH_SECONDS = 0.02
# Closing a pool takes one of these steps. Pebble's 0.1 s would be most of a small call.
pebble.CONSTS.sleep_unit = 0.01

_starting = threading.RLock()


class Pool:
    """Pebble's pool, whose workers are watched while their results are awaited."""

    def __init__(self, size: int, setup: Setup | None = None, *, forks: bool = False) -> None:
        context: Any = multiprocessing.get_context("fork") if forks else _Spawning()
        self._messages: SimpleQueue[Any] = context.SimpleQueue()
        self._ceilings: dict[int, Ceiling] = {}
        self._awaited: deque[futures.Future[Any]] = deque()
        self._pool = pebble.ProcessPool(size, 0, worker.start, (self._messages, setup), context)
        # Python forbids a daemon's children, for fear of orphans. Ours end with their parent.
        multiprocessing.current_process().daemon = False
        with _starting, _ctrl_c_held_back():
            others = set(threading.enumerate())
            _ = self._pool.active  # Asking starts the workers.
            worker.own_threads.update(set(threading.enumerate()) - others)

    @property
    def is_open(self) -> bool:
        """Whether it can take work: it is running, and the last work was not cut short."""
        return self._is_running() and not self._awaited

    def _is_running(self) -> bool:
        return self._pool.active and not any(map(is_dead, self._ceilings))

    def call(
        self, work: Callable[[], _Done], seconds: float | None = None, progress: Progress = silent
    ) -> _Done:
        (result,) = self.results([work], seconds, progress)
        return result

    def results(
        self,
        calls: Iterable[Callable[[], _Done]],
        seconds: float | None = None,
        progress: Progress = silent,
    ) -> Iterator[_Done]:
        """In order. An `InputError` or `OSError` is raised here as it was in the worker."""
        self._awaited.extend(self._pool.submit(worker.outcome, seconds, call) for call in calls)
        while self._awaited:
            is_done = futures.wait([self._awaited[0]], _WATCH_SECONDS).done
            self._watch(progress)
            if is_done:
                result, error = self._outcome_of(self._awaited[0], seconds)
                self._awaited.popleft()
                if error:
                    raise error
                yield result
            elif not (self._pool.active if seconds else self._is_running()):
                # Pebble can lose a call whose worker died just as it took it. With `seconds`, a
                # dead worker may instead be one that pebble has stopped and is about to report.
                raise self._cause_of_death()

    def close(self) -> None:
        """Work that is under way is dropped, along with any program that it started."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        if self._awaited:
            self._read_messages(silent)
            for pid in self._ceilings:
                kill(pid)
        self._pool.join()
        self._messages.close()

    def _read_messages(self, progress: Progress) -> None:
        while not self._messages.empty():
            message = self._messages.get()
            if isinstance(message, Ceiling):
                self._ceilings[message.pid] = message
            else:
                progress(*message)

    def _watch(self, progress: Progress) -> None:
        passed = [ceiling for ceiling in self._ceilings.values() if has_passed(ceiling)]
        # Read after measuring, since a worker may have left its limit in the meantime.
        self._read_messages(progress)
        for ceiling in passed:
            if self._ceilings[ceiling.pid] is ceiling:
                raise ceiling.refusal

    def _outcome_of(
        self, future: futures.Future[Any], seconds: float | None
    ) -> tuple[Any, Exception | None]:
        try:
            return future.result()  # type: ignore[no-any-return]
        except TimeoutError:
            raise InputError(
                f"{seconds:,.0f}초 안에 끝나지 않아 멈추었습니다.",
                "문제나 학생 수, 파일의 크기를 줄이거나 까다로운 조건을 빼고 다시 해 보세요.",
            ) from None
        except (pebble.ProcessExpired, futures.BrokenExecutor):
            raise self._cause_of_death() from None

    def _cause_of_death(self) -> InputError:
        """The limit that a worker died under. Compiled code aborts when it is refused memory."""
        dead = (ceiling for ceiling in self._ceilings.values() if is_dead(ceiling.pid))
        return next(dead, ANY_WORKER).refusal


class _Spawned(SpawnProcess):
    def start(self) -> None:
        """Python would run the user's script again in the worker. None of our work is in it."""
        self.daemon = True
        with _starting:
            script = sys.modules["__main__"]
            sys.modules["__main__"] = ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = script


class _Spawning(SpawnContext):
    Process = _Spawned

    def __init__(self) -> None:
        self._locks: list[object] = []

    def RLock(self) -> Any:
        """Pebble drops its locks before it stops a worker, which may still be opening them."""
        self._locks.append(super().RLock())
        return self._locks[-1]


def started_process(work: Callable[[], None]) -> Any:
    """A process that is no pool's. Like a worker, it leaves Ctrl+C to its parent."""
    context: Any = multiprocessing.get_context("fork") if can_fork() else _Spawning()
    process = context.Process(target=_ignoring_ctrl_c, args=(work,), daemon=True)
    with _starting, _ctrl_c_held_back():
        process.start()
    return process


def _ignoring_ctrl_c(work: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    work()


def can_fork() -> bool:
    """Not while another thread runs: a lock that it holds would stay locked in the copy."""
    others = set(threading.enumerate()).difference(worker.own_threads)
    return sys.platform == "linux" and len(others) == 1


def _forget_parent() -> None:
    global _starting
    _starting, worker.current = threading.RLock(), None


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_parent)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl+C. Workers inherit the block, so one that is starting prints no traceback."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield
