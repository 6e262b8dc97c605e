"""How long work reports on itself, whoever is watching."""

from collections.abc import Callable

from nekan.model.notices import Notice

Progress = Callable[[str, int, int], None]
"""Called with what is being done (in Korean), how much is done, and the total."""

WORKSHEETS_READY = "worksheets_ready"
"""The code of a `Notice` that is reported as a task, once the worksheets can be printed.

Its values are their `file`, and the `notices` so far.
"""


def silent(task: str, done: int, total: int) -> None:
    """Report to nobody."""


def with_ready(progress: Progress, on_ready: Callable[[Notice], None]) -> Progress:
    """`progress`, except that `WORKSHEETS_READY` goes to `on_ready`."""

    def report(task: str, done: int, total: int) -> None:
        if isinstance(task, Notice) and task.code == WORKSHEETS_READY:
            on_ready(task)
        else:
            progress(task, done, total)

    return report
