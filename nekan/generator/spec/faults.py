"""All that is wrong with a spec, each fault with the path of its value."""

from collections.abc import Sequence
from typing import NamedTuple

from nekan.model.errors import InputError

MOST_SHOWN = 20

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value, such as `("questions", 0, "points")`."""


class Fault(NamedTuple):
    """`key` is printed before the cause. A form, which shows the fault at its field, omits it.

    If the value `is_missing`, the words tell how to write one in YAML, and a form has its own.
    """

    place: Place
    line: int
    cause: str
    fix: str = ""
    key: str = ""
    is_missing: bool = False

    def in_file(self, file: str) -> InputError:
        cause = f"{self.key}: {self.cause}" if self.key else self.cause
        return InputError(cause, self.fix, file, self.line)


class SpecError(InputError):
    """Prints each of its `faults` with the file and line. `cause`, `fix` and `line` are the first's."""

    def __init__(self, file: str, faults: Sequence[Fault]) -> None:
        self.faults = tuple(sorted(dict.fromkeys(faults), key=lambda fault: fault.line))
        first = self.faults[0].in_file(file)
        super().__init__(first.cause, first.fix, file, first.line)

    def __str__(self) -> str:
        lines = [str(fault.in_file(self.file)) for fault in self.faults[:MOST_SHOWN]]
        if len(self.faults) > MOST_SHOWN:
            lines.append("고칠 곳이 더 있습니다. 위의 것부터 고치세요.")
        return "\n".join(lines)
