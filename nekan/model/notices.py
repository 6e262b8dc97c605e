"""What a verb has to tell the teacher, besides its result."""

from collections.abc import Mapping
from typing import Any, Self


class Notice(str):
    """A Korean sentence that is true in every interface, with a code and the values in it.

    The sentence names no flag, file to open or button. Each interface looks the code up in its
    own table of advice, and adds what to do there.
    """

    code: str
    values: dict[str, Any]

    def __new__(cls, code: str, text: str, /, **values: Any) -> Self:
        notice = super().__new__(cls, text)
        notice.code, notice.values = code, values
        return notice

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.code, str(self)


def advised(message: object, advice: Mapping[str, str]) -> str:
    """A notice or an `InputError`, followed by an interface's advice for its code."""
    how = advice.get(getattr(message, "code", ""))
    if not how:
        return str(message)
    # An error prints its fix on a line of its own.
    gap = "\n→ " if getattr(message, "fix", None) == "" else " "
    return f"{message}{gap}{how.format_map(getattr(message, 'values', {}))}"
