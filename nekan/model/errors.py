"""Errors that a teacher reads. Anything else that is raised is a fault of ours."""

from typing import Any

from nekan.model.notices import Notice


class InputError(Exception):
    """Input was refused. Says in Korean where, why and how to fix it.

    As in a `Notice`, the words name no flag or button. Where the fix needs one, `code` and
    `values` let each interface add its own advice.
    """

    def __init__(
        self,
        cause: str,
        fix: str = "",
        file: str = "",
        line: int = 0,
        *,
        code: str = "",
        values: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(cause, fix, file, line)
        self.cause = cause
        self.fix = fix
        self.file = file
        self.line = line
        self.code = code
        self.values = values or {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickles without calling `__init__`, whose parameters a subclass may have changed."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    def __str__(self) -> str:
        place = " ".join(filter(None, [self.file, f"{self.line}번째 줄" if self.line else ""]))
        message = f"{place}: {self.cause}" if place else self.cause
        return f"{message}\n→ {self.fix}" if self.fix else message

    def as_notice(self, lead: str = "") -> Notice:
        """For a refusal that does not stop the rest of the work."""
        return Notice(self.code or "refused", f"{lead}{self}", **self.values)
