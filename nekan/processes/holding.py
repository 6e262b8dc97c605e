"""Keeping a program open in a worker, so that it ends with us even if we are killed."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from typing import TypeVar

from nekan.processes import worker
from nekan.processes.pool import Pool, can_fork

_Value = TypeVar("_Value")

_held = ExitStack()


@contextmanager
def held_in_worker(opening: Callable[[], AbstractContextManager[_Value]]) -> Iterator[_Value]:
    """`with opening() as value`, in this process if it is a worker, and otherwise in one."""
    if worker.current:
        with opening() as value:
            yield value
        return
    with closing(Pool(1, forks=can_fork())) as pool:
        value = pool.call(partial(_enter, opening))
        try:
            yield value
        finally:
            if pool.is_open:
                pool.call(_leave)


def _enter(opening: Callable[[], AbstractContextManager[_Value]]) -> _Value:
    return _held.enter_context(opening())


def _leave() -> None:
    _held.close()
