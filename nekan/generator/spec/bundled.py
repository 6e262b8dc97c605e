"""The specs that come with nekan."""

from importlib.resources import files

_FOLDER = files("nekan") / "exercise_specs"


def bundled_names() -> list[str]:
    names = (entry.name for entry in _FOLDER.iterdir())
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def bundled_summary(name: str) -> str:
    """The comment on the spec's first line."""
    return bundled_text(name).partition("\n")[0].removeprefix("#").strip()


def bundled_text(name: str) -> str:
    return (_FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
