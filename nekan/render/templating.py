"""The jinja environment: our templates, under a teacher's overrides of the same names."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path

import jinja2

from nekan.model.numbers import short_text
from nekan.render.blocks import blocks_html
from nekan.render.prose import prose_html
from nekan.render.questions import options_html, part_label
from nekan.render.sandbox import Sandbox, confined

Overrides = tuple[tuple[str, str], ...]

FOLDER = Path(__file__).parent.parent / "templates"
STYLES = ("blocks.css", "page.css", "custom.css")

_FILTERS: dict[str, Callable[..., str]] = {
    "prose": prose_html,
    "blocks": blocks_html,
    "options": options_html,
    "label": part_label,
    "number": short_text,
}


def _is_bundled(name: str) -> bool:
    return bool(re.fullmatch(r"[\w-]+\.\w+", name, re.ASCII)) and (FOLDER / name).is_file()


def _source(name: str, overrides: Mapping[str, str]) -> tuple[str, str, Callable[[], bool]]:
    """`default/NAME` is always ours, so that an override can extend what it replaces."""
    if name in overrides:
        return overrides[name], name, lambda: True
    bundled = name.removeprefix("default/")
    if not _is_bundled(bundled):
        raise jinja2.TemplateNotFound(name)
    return (FOLDER / bundled).read_text("utf-8"), str(FOLDER / bundled), lambda: True


@lru_cache(maxsize=16)
def environment(overrides: Overrides = ()) -> jinja2.Environment:
    """Autoescaping templates, with our fragments as filters."""
    made = (Sandbox if overrides else jinja2.Environment)(
        loader=jinja2.FunctionLoader(partial(_source, overrides=dict(overrides))),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters.update(_FILTERS)
    return made


@lru_cache(maxsize=64)
def stylesheet(*names: str, overrides: Overrides = ()) -> str:
    """The named CSS files, joined. They are plain CSS, not templates."""
    return "\n".join(_source(name, dict(overrides))[0] for name in names)


def render(name: str, overrides: Overrides = (), /, **context: object) -> str:
    """A template's HTML. A fault in an override is an `InputError` that names its file and line."""
    if not any(file.endswith(".html") for file, _ in overrides):
        return environment().get_template(name).render(context)
    return confined(
        name, dict(overrides), lambda: environment(overrides).get_template(name).generate(context)
    )


def check_overrides(overrides: Overrides) -> list[str]:
    """Refuse bad syntax now, even in a page that is made later, and name files that nothing uses."""
    for name, _ in overrides:
        if name.endswith(".html"):
            confined(name, dict(overrides), partial(_compile, name, overrides))
    return [
        f"이름이 기본 서식과 달라 쓰이지 않은 서식 파일이 있습니다: {name}. "
        "worksheet.html, solution.html, feedback.html, header.html, custom.css 같은 이름으로 바꾸세요."
        for name, _ in overrides
        if not _is_bundled(name) and not any(name in source for _, source in overrides)
    ]


def _compile(name: str, overrides: Overrides) -> str:
    environment(overrides).get_template(name)
    return ""
