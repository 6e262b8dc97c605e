"""nekan: Korean worksheets on classifier evaluation, different for each student, and their grading.

Each name is imported when it is first used, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nekan.api import (
        absent,
        check,
        demo,
        export,
        followup,
        generate,
        grade,
        gradebook,
        imports,
        init,
        kinds,
        roster,
        scan_sheets,
        serve,
        term,
        undo,
    )
    from nekan.grader.check_answer import check_answer
    from nekan.model.errors import InputError
    from nekan.model.variants import Tolerance

__all__ = [
    "InputError",
    "Tolerance",
    "absent",
    "check",
    "check_answer",
    "demo",
    "export",
    "followup",
    "generate",
    "grade",
    "gradebook",
    "imports",
    "init",
    "kinds",
    "roster",
    "scan_sheets",
    "serve",
    "term",
    "undo",
]
_HOMES = {
    "InputError": "model.errors",
    "Tolerance": "model.variants",
    "check_answer": "grader.check_answer",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'nekan' has no attribute {name!r}")
        return getattr(import_module(f"nekan.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
