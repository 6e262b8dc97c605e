"""Long work for a class, such as printing. Its state is a file, which every process can read.

The server holds a file lock while it runs a job. If the file says "running" and nobody holds the
lock, the server was stopped in the middle.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from django.db import connection
from filelock import FileLock, Timeout
from msgspec.structs import replace

from nekan.model.errors import InputError
from nekan.model.notices import Notice, advised
from nekan.model.progress import Progress
from nekan.web.advice import ADVICE
from nekan.web.models import Worksheet
from nekan.web.storage.erasing import erase_folder
from nekan.web.storage.stores import cache_of
from nekan.web.work.workers import at_length

_MOST_SECONDS = 3600
_REPORT_SECONDS = 0.3
_READS = 10
_OFFER = "offer"
_turns = threading.Semaphore(2)


class Made(NamedTuple):
    """A job's result. Each of `files` is a path in the job's folder and a name to download it by.

    `steps` tell the teacher what to do with the files.
    """

    notices: Sequence[str] = ()
    files: Sequence[tuple[str, str]] = ()
    steps: Sequence[str] = ()


def offer(progress: Progress, made: Made) -> None:
    """From a job's work: these files are finished. They must also come first among its last."""
    progress(Notice(_OFFER, "마저 만드는 중", made=made), 0, 0)


class Job(msgspec.Struct, frozen=True):
    """`basis` is a stamp of the class when the job began. Its files are stale once that changes.

    One that is running, or has failed, has the `files` that it finished early.
    """

    state: Literal["running", "done", "failed"]
    basis: str = ""
    task: str = "준비하는 중"
    done: int = 0
    total: int = 0
    notices: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()
    steps: tuple[str, ...] = ()


def _file(key: str, name: str) -> Path:
    return cache_of(key) / f"{name}.json"


def _lock(key: str, name: str, wait: float) -> FileLock:
    return FileLock(cache_of(key) / f"{name}.lock", wait, thread_local=False)


def _read(key: str, name: str) -> Job | None:
    """A file that cannot be read is being written, or else was cut short with the server."""
    for _ in range(_READS):
        try:
            return msgspec.json.decode(_file(key, name).read_bytes(), type=Job)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError:
            time.sleep(0.02)
    return Job("running")


def _write(key: str, name: str, job: Job) -> None:
    """In place, since Windows cannot replace a file that is being read. A reader may see half."""
    # The folder is gone once the class is deleted.
    with suppress(FileNotFoundError):
        _file(key, name).write_bytes(msgspec.json.encode(job))


def job_of(key: str, name: str) -> Job | None:
    job = _read(key, name)
    if job and job.state == "running":
        try:
            with _lock(key, name, 0):
                job = _read(key, name)
        except Timeout:
            return job
        if job and job.state == "running":
            return _failed(job, "서버가 꺼져 작업이 멈추었습니다. 다시 시작하세요.")
    return job


def start_job(
    key: str, name: str, basis: str, work: Callable[..., Made], *arguments: object
) -> None:
    """Run `work(key, its own folder, *arguments, progress)` in a worker, and return at once."""
    cache_of(key).mkdir(parents=True, exist_ok=True)
    lock = _lock(key, name, 0.3)
    try:
        lock.acquire()
    except Timeout:
        raise InputError("같은 작업을 아직 하고 있습니다.", "끝난 뒤에 다시 해 보세요.") from None

    call = partial(work, key, cache_of(key) / name, *arguments)

    def run() -> None:
        try:
            with _turns:
                _write(key, name, Job("running", basis))
                _write(key, name, _finished(key, name, basis, call))
        finally:
            lock.release()
            # The class may have been deleted meanwhile, and its files must not outlive it.
            if not Worksheet.objects.filter(key=key).exists():
                erase_folder(cache_of(key))
            connection.close()

    _write(key, name, Job("running", basis, "차례를 기다리는 중"))
    threading.Thread(target=run, daemon=True).start()


def record_job(key: str, name: str, basis: str, made: Made) -> None:
    """Show work that a request waited for as a finished job, with its files."""
    _write(key, name, _done(basis, made))


def _finished(key: str, name: str, basis: str, work: Callable[[Progress], Made]) -> Job:
    job, reported = Job("running", basis), 0.0

    def progress(task: str, done: int, total: int) -> None:
        nonlocal job, reported
        if isinstance(task, Notice) and task.code == _OFFER:
            job = replace(_done(basis, task.values["made"]), state="running")
        if task != job.task or time.monotonic() - reported > _REPORT_SECONDS:
            reported = time.monotonic()
            if not _file(key, name).exists():  # The class was deleted.
                raise InputError("작업을 그만두었습니다.")
            job = replace(job, task=str(task), done=done, total=total)
            _write(key, name, job)

    try:
        return _done(basis, at_length(_MOST_SECONDS, work, progress))
    except InputError as error:
        return _failed(job, error)
    except Exception:
        logging.getLogger(__name__).exception("The job %s failed", name)
        return _failed(job, "nekan의 오류로 작업을 마치지 못했습니다.")


def _failed(job: Job, cause: object) -> Job:
    return Job("failed", job.basis, notices=(*_worded([cause]), *job.notices), files=job.files)


def _done(basis: str, made: Made) -> Job:
    notices, steps = _worded(made.notices), _worded(made.steps)
    return Job("done", basis, notices=notices, files=tuple(made.files), steps=steps)


def _worded(messages: Sequence[object]) -> tuple[str, ...]:
    """With the web's advice added now, since a message loses its code in the file."""
    return tuple(advised(message, ADVICE) for message in messages)
