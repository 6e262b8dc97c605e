"""The specs that come with nekan."""

from functools import cache
from importlib.resources import files

from nekan.model.attachments import Attachment
from nekan.model.classes import Classroom
from nekan.model.codes import content_code

_FOLDER = files("nekan") / "exercise_specs"
# A class of format 1 does not record which bundled spec it was made from, so its text tells.
_IN_FORMAT_1 = {
    "QV6XX6FQFV45": "adsp",
    "D4D4W22T99PD": "basic",
    "JC6D72J62F6Z": "chapter-1-threshold",
    "JN9ZP3947BT5": "chapter-2-matrix",
    "KMV5R4TVTQ5Z": "chapter-3-rates",
    "G6QNXJNFHD4D": "chapter-4-roc",
    "S883CJDG4JBX": "final",
    "GBB39PDVQT76": "high-school",
    "JDX5GGDNPPRV": "llm",
    "HFNGWTX39D4B": "medical",
    "FNDVSBFTZV5V": "vision",
}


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


def bundled_name_of(text: str) -> str:
    """The name of the bundled spec that has this very text, if one has."""
    return next((name for name in bundled_names() if bundled_text(name) == text), "")


def edition_for(name: str, classroom: Classroom | None) -> str:
    """What a bundled name means to a class that was made from it: the text that it had then."""
    if classroom and name == (
        classroom.bundled or _IN_FORMAT_1.get(content_code(classroom.spec, 12))
    ):
        return classroom.spec
    return bundled_text(name)
