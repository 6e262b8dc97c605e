"""Errors that a teacher reads. Anything else that is raised is a fault of ours."""


class InputError(Exception):
    """Input was refused. Says in Korean where, why and how to fix it."""

    def __init__(self, cause: str, fix: str = "", file: str = "", line: int = 0) -> None:
        super().__init__(cause, fix, file, line)
        self.cause = cause
        self.fix = fix
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = " ".join(filter(None, [self.file, f"{self.line}번째 줄" if self.line else ""]))
        message = f"{place}: {self.cause}" if place else self.cause
        return f"{message}\n→ {self.fix}" if self.fix else message
