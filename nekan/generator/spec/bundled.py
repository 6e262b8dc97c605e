"""The specs that come with nekan."""

from functools import cache
from importlib.resources import files

from nekan.model.attachments import Attachment

_FOLDER = files("nekan") / "exercise_specs"


def bundled_names() -> list[str]:
    names = (entry.name for entry in _FOLDER.iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def bundled_summary(name: str) -> str:
    """The comment on the spec's first line."""
    return bundled_text(name).partition("\n")[0].removeprefix("#").strip()


@cache
def bundled_files() -> tuple[Attachment, ...]:
    """The predictions that a bundled spec names. Any copy of that spec finds them too."""
    tables = (entry for entry in _FOLDER.iterdir() if entry.name.endswith(".csv"))
    return tuple(Attachment(entry.name, entry.read_bytes()) for entry in tables)


def bundled_text(name: str) -> str:
    return (_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
