"""Keeping a program open in another process, so that it is closed even if we are killed."""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.connection import wait
from typing import Any, TypeVar

from nekan.processes import worker
from nekan.processes.limits import ANY_WORKER, kill
from nekan.processes.pool import started_process

_Value = TypeVar("_Value")

_CLOSING_SECONDS = 10


@contextmanager
def held_apart(opening: Callable[[], AbstractContextManager[_Value]]) -> Iterator[_Value]:
    """`with opening() as value`. A busy worker ends what it started, and needs no other process."""
    if worker.current:
        with opening() as value:
            yield value
        return
    ours, theirs = multiprocessing.Pipe()
    with ours:
        with theirs:
            holder = started_process(partial(_hold, opening, theirs))
        try:
            try:
                value, error = ours.recv()
            except EOFError:
                raise ANY_WORKER.refusal from None
            if error:
                raise error
            try:
                yield value
            finally:
                with suppress(OSError):
                    ours.send(None)
                holder.join(_CLOSING_SECONDS)
        finally:
            if holder.is_alive():
                kill(holder.pid)
            holder.join()


def _hold(opening: Callable[[], AbstractContextManager[Any]], to_parent: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    with ExitStack() as held, suppress(OSError):
        to_parent.send(worker.outcome(lambda: held.enter_context(opening())))
        wait([to_parent, parent.sentinel])
