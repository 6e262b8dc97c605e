"""Homework's solutions, worked out when a student opens it and kept until they hand it in.

A class opens its sheets over minutes or days, and hands them in within seconds of a deadline.
"""

import threading

from nekan.model.variants import Sheet
from nekan.web.marked_sheets import SolvedQuestion, solved_questions

_MOST_SHEETS = 2000

_lock = threading.Lock()
_waiting: dict[str, tuple[Sheet, list[SolvedQuestion]]] = {}


def solve_ahead(token: str, sheet: Sheet) -> None:
    solved = take_solved(token, sheet) or solved_questions(sheet)
    with _lock:
        _waiting[token] = sheet, solved
        if len(_waiting) > _MOST_SHEETS:
            del _waiting[next(iter(_waiting))]


def take_solved(token: str, sheet: Sheet) -> list[SolvedQuestion]:
    """Nothing if this seat's sheet was not solved ahead, or has been amended since."""
    with _lock:
        known, solved = _waiting.pop(token, (None, []))
    return solved if known == sheet else []
