"""Running work in other processes, with limits on time and memory.

`spread` shares a batch among the cores, `apart` makes one call, and `limited` holds a call to a
`Limit`. Each may be used inside a worker too. Work, its arguments and its result must pickle.
"""

import faulthandler
import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent import futures
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.context import SpawnContext, SpawnProcess
from multiprocessing.queues import SimpleQueue
from types import ModuleType
from typing import Any, NamedTuple, NoReturn, TypeVar
from weakref import WeakSet

import pebble
import psutil

from nekan.model.errors import InputError
from nekan.model.progress import Progress, silent

_Job = TypeVar("_Job")
_Done = TypeVar("_Done")
_Setup = Callable[[], None]

# A worker that lays out PDFs holds about 150 MB.
_MOST_WORKERS = 16
_WATCH_SECONDS = 0.02
# How long a worker that is out of time has to stop by itself, before it is killed.
_GRACE_SECONDS = 1
# Closing a pool takes one of these steps. Pebble's 0.1 s would be most of a small call.
pebble.CONSTS.sleep_unit = 0.01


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


_ANY_WORKER = Limit(
    math.inf,
    4096,
    InputError(
        "작업 프로세스가 갑자기 끝났습니다. 메모리가 모자랐을 수 있습니다.",
        "다른 프로그램을 닫은 뒤 다시 해 보세요.",
    ),
)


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
    forks = _can_fork()
    # A forked worker has the jobs in its memory already, and is told only their positions.
    held, sent = (jobs, range(len(jobs))) if forks else (None, jobs)
    chunks = (partial(_run_chunk, sent[at : at + size]) for at in range(0, len(jobs), size))
    with closing(Pool(count, partial(_hold, work, held), forks=forks)) as pool:
        for chunk in pool.results(chunks):
            yield from chunk


def apart(
    work: Callable[[], _Done], *, seconds: float | None = None, setup: _Setup | None = None
) -> _Done:
    """`work()` in another process, stopped after `seconds` on the clock.

    With `setup`, the worker is a fresh interpreter that has run it. Such a worker is slow to
    start, so one is kept for the next call.
    """
    if setup is None and _can_fork():
        with closing(Pool(1, forks=True)) as pool:
            return pool.call(work, seconds)
    kept = _kept.pop(setup, None)
    pool = kept if kept and kept.is_open else Pool(1, setup)
    try:
        return pool.call(work, seconds)
    finally:
        if not pool.is_open or _kept.setdefault(setup, pool) is not pool:
            pool.close()


def warm(setup: _Setup) -> None:
    """Start the worker for a later `apart` now."""
    if setup not in _kept:
        pool = Pool(1, setup)
        if _kept.setdefault(setup, pool) is not pool:
            pool.close()


def in_worker(work: Callable[[], _Done]) -> _Done:
    """`work()` in this process if it is a worker, and otherwise in one."""
    return work() if _worker else apart(work)


def limited(limit: Limit, work: Callable[[], _Done]) -> _Done:
    """`work()` in a worker, under a limit. Limits cannot be nested within one worker."""
    return in_worker(partial(_run_limited, limit, work))


def report(task: str, done: int, total: int) -> None:
    """The `Progress` for work in a worker. It reaches the `progress` of `Pool.call`."""
    assert _worker
    _worker.to_parent.put((task, done, total))


# The parent's side.


class _Ceiling(NamedTuple):
    """The totals of processor time and memory at which a worker is killed."""

    pid: int
    seconds: float
    bytes: int
    refusal: InputError


class Pool:
    """Pebble's pool, whose workers are watched while their results are awaited."""

    def __init__(self, size: int, setup: _Setup | None = None, *, forks: bool = False) -> None:
        context: Any = multiprocessing.get_context("fork") if forks else _Spawning()
        self._messages: SimpleQueue[Any] = context.SimpleQueue()
        self._ceilings: dict[int, _Ceiling] = {}
        self._awaited: deque[futures.Future[Any]] = deque()
        self._pool = pebble.ProcessPool(size, 0, _start_worker, (self._messages, setup), context)
        # A daemon process may have no children, lest it leave orphans. Ours end with their parent.
        multiprocessing.current_process().daemon = False
        with _starting, _ctrl_c_held_back():
            others = set(threading.enumerate())
            _ = self._pool.active  # Asking starts the workers.
            _own_threads.update(set(threading.enumerate()) - others)

    @property
    def is_open(self) -> bool:
        """Whether it can take work: it is running, and the last work was not cut short."""
        return self._is_whole() and not self._awaited

    def _is_whole(self) -> bool:
        return self._pool.active and not any(map(_is_dead, self._ceilings))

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
        self._awaited.extend(self._pool.submit(_outcome, seconds, call) for call in calls)
        while self._awaited:
            is_done = futures.wait([self._awaited[0]], _WATCH_SECONDS).done
            self._watch(progress)
            if is_done:
                result, error = self._outcome_of(self._awaited[0], seconds)
                self._awaited.popleft()
                if error:
                    raise error
                yield result
            elif not (self._pool.active if seconds else self._is_whole()):
                # Pebble can lose a call whose worker died just as it took it. With `seconds`, a
                # dead worker may instead be one that pebble has stopped and is about to report.
                raise self._cause_of_death()

    def close(self) -> None:
        """Work that is under way is dropped, along with any program that it started."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        if self._awaited:
            self._read_messages(silent)
            for pid in self._ceilings:
                _kill(pid)
        self._pool.join()
        self._messages.close()

    def _read_messages(self, progress: Progress) -> None:
        while not self._messages.empty():
            message = self._messages.get()
            if isinstance(message, _Ceiling):
                self._ceilings[message.pid] = message
            else:
                progress(*message)

    def _watch(self, progress: Progress) -> None:
        passed = [ceiling for ceiling in self._ceilings.values() if _has_passed(ceiling)]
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
        dead = (ceiling for ceiling in self._ceilings.values() if _is_dead(ceiling.pid))
        return next(dead, _ANY_WORKER).refusal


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


_kept: dict[_Setup | None, Pool] = {}
_starting = threading.RLock()
_own_threads: WeakSet[threading.Thread] = WeakSet()


def _can_fork() -> bool:
    """Not beside a thread that may hold a lock, since nothing in the copy would release it."""
    others = set(threading.enumerate()).difference(_own_threads)
    return sys.platform == "linux" and len(others) == 1


def _forget_parent() -> None:
    global _starting, _worker
    _kept.clear()
    _starting, _worker = threading.RLock(), None


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_parent)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers inherit this, so one that is still starting prints no traceback."""
    with ExitStack() as undo:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _used(pid: int) -> tuple[float, int]:
    process = psutil.Process(pid)
    times = process.cpu_times()
    return times.user + times.system, process.memory_info().rss


def _has_passed(ceiling: _Ceiling) -> bool:
    with suppress(psutil.Error):
        seconds, bytes = _used(ceiling.pid)
        return seconds > ceiling.seconds or bytes > ceiling.bytes
    return False


def _is_dead(pid: int) -> bool:
    try:
        return bool(psutil.Process(pid).status() == psutil.STATUS_ZOMBIE)
    except psutil.NoSuchProcess:
        return True


def _kill(pid: int, *, itself: bool = True) -> None:
    """A process and all that it started, such as a browser that is printing."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for one in ([process] if itself else []) + process.children(recursive=True):
            with suppress(psutil.Error):
                one.kill()


# The worker's side.


class _Worker:
    def __init__(self, to_parent: SimpleQueue[Any]) -> None:
        self.to_parent = to_parent
        self.work: Callable[[Any], Any]
        self.jobs: Sequence[Any] | None = None
        self._ceiling = self._announce(_ANY_WORKER)

    def _announce(self, limit: Limit) -> _Ceiling:
        seconds, bytes = _used(os.getpid())
        seconds += limit.seconds + _GRACE_SECONDS
        ceiling = _Ceiling(os.getpid(), seconds, bytes + limit.megabytes * 2**20, limit.refusal)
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


_worker: _Worker | None = None


def _start_worker(to_parent: SimpleQueue[Any], setup: _Setup | None) -> None:
    global _worker
    # Looking for cycles among inherited objects would copy their pages into this process.
    gc.freeze()
    _worker = _Worker(to_parent)
    signal.signal(signal.SIGTERM, partial(_terminate, signal.getsignal(signal.SIGTERM)))
    watcher = threading.Thread(target=_end_with_parent, daemon=True)
    _own_threads.add(watcher)
    watcher.start()
    if setup:
        setup()


def _terminate(pebbles_handler: Any, *signal_and_frame: object) -> None:
    _kill(os.getpid(), itself=False)
    pebbles_handler(*signal_and_frame)


def _end_with_parent() -> None:
    # An orphan would keep writing files, and keep the class locked.
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        _kill(os.getpid(), itself=False)
        os._exit(1)


def _hold(work: Callable[[Any], Any], jobs: Sequence[Any] | None) -> None:
    assert _worker
    _worker.work, _worker.jobs = work, jobs


def _run_chunk(chunk: Sequence[Any]) -> list[Any]:
    assert _worker
    jobs = chunk if _worker.jobs is None else [_worker.jobs[index] for index in chunk]
    return [_worker.work(job) for job in jobs]


def _run_limited(limit: Limit, work: Callable[[], _Done]) -> _Done:
    assert _worker
    try:
        with _worker.watched(limit), _interrupted_past(limit):
            return work()
    except (OutOfTimeError, MemoryError):
        raise limit.refusal from None


@contextmanager
def _interrupted_past(limit: Limit) -> Iterator[None]:
    """Where the system can, it raises inside the work before the parent would kill it."""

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


def _outcome(work: Callable[[], Any]) -> tuple[Any, object]:
    """The result, or else the error in a form that is sure to pickle."""
    try:
        return work(), None
    except InputError as error:
        return None, _Carried(error)
    except OSError as error:
        return None, error
    except Exception:
        return None, RuntimeError(traceback.format_exc())


class _Carried(NamedTuple):
    """Unpickles as the error itself, without calling the `__init__` that a subclass may change."""

    error: InputError

    def __reduce__(self) -> tuple[Any, ...]:
        return _bare, (type(self.error), self.error.args), vars(self.error)


def _bare(kind: type[InputError], args: tuple[Any, ...]) -> InputError:
    return kind.__new__(kind, *args)
