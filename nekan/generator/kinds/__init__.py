"""The exercise kinds. A module here is a kind: its name is the `kind` of a spec."""

import pkgutil
from functools import cache
from importlib import import_module

from nekan.generator.questions import Question


def kind_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__))


@cache
def kind_named(name: str) -> type[Question]:
    module = import_module(f"{__name__}.{name}")
    (kind,) = (
        member
        for member in vars(module).values()
        if isinstance(member, type)
        and issubclass(member, Question)
        and member.__module__ == module.__name__
    )
    return kind
