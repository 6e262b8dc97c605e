"""Teachers' work on the web, done in a worker so that the server stays free for students."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib import import_module
from typing import ParamSpec, TypeVar

import django
import psutil
from django.db import close_old_connections

from nekan import processes
from nekan.model.errors import InputError
from nekan.model.progress import Progress
from nekan.web.site import Site, this_site

_P = ParamSpec("_P")
_T = TypeVar("_T")

# Fewer than the server has threads, so that teachers who wait never hold them all.
_turns = threading.BoundedSemaphore(3)
_editor_is_free = threading.Lock()
_EDITOR_WAIT_SECONDS = 10


def warm_helper() -> None:
    """Start a worker ahead of a call that should be quick."""
    processes.warm(_set_up)


def warm_for_new_class() -> None:
    """While the teacher fills in the form: the workers that will draw the class, and print it."""
    warm_helper()
    processes.warm(_set_up_printer)


def apart(seconds: float, work: Callable[_P, _T], *arguments: _P.args, **keywords: _P.kwargs) -> _T:
    """`work(*arguments)`, for a request that waits for it."""
    with _turn():
        call = partial(_up_to_date, this_site(), partial(work, *arguments, **keywords))
        return processes.apart(call, seconds=seconds, setup=_set_up)


def warm_editor() -> None:
    if _editor_is_free.acquire(blocking=False):
        processes.warm(_set_up_editor)
        _editor_is_free.release()


def for_editor(seconds: float, work: Callable[..., _T], *arguments: object) -> _T:
    """As `apart`, in the one worker that keeps the editor's fonts and last layouts.

    Waiting for another teacher's preview is quicker than starting a second worker.
    """
    with _turn():
        if not _editor_is_free.acquire(timeout=_EDITOR_WAIT_SECONDS):
            raise _busy()
        try:
            call = partial(_up_to_date, this_site(), partial(work, *arguments))
            return processes.apart(call, seconds=seconds, setup=_set_up_editor)
        finally:
            _editor_is_free.release()


@contextmanager
def _turn() -> Iterator[None]:
    if not _turns.acquire(blocking=False):
        raise _busy()
    try:
        yield
    finally:
        _turns.release()


def _busy() -> InputError:
    return InputError(
        "서버가 다른 작업을 처리하고 있습니다.", "잠시 뒤에 다시 해 보세요.", code="busy"
    )


def at_length(seconds: float, work: Callable[[Progress], _T], progress: Progress) -> _T:
    """`work(progress)` in a worker of its own, whose memory is given back afterwards."""
    with closing(processes.warmed(_set_up_printer) or processes.Pool(1, _set_up)) as pool:
        call = partial(_up_to_date, this_site(), partial(work, processes.report))
        return pool.call(call, seconds, progress)


def _set_up() -> None:
    # Whatever the worker starts inherits its priority.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    django.setup()
    # Loaded now, so that the first preview is quick.
    import_module("nekan.web.work.composing")


def _set_up_printer() -> None:
    _set_up()
    import_module("nekan.web.work.tasks")
    import_module("nekan.render.pdf").warm_up()


def _set_up_editor() -> None:
    _set_up()
    import_module("nekan.web.work.editing").warm_up()


def _up_to_date(site: Site, work: Callable[[], _T]) -> _T:
    """While the worker was idle, the address may have changed or the database dropped it."""
    site.announce()
    close_old_connections()
    return work()
