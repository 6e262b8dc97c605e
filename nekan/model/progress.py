"""How long work reports on itself, whoever is watching."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done (in Korean), how much is done, and the total."""


def silent(task: str, done: int, total: int) -> None:
    """Report to nobody."""
