"""The jinja environment: our templates, under a teacher's overrides of the same names."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Literal

import jinja2
from msgspec.structs import replace

from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.render.areas import bubble_options, drawing_grid
from nekan.render.blocks import blocks_html
from nekan.render.content.questions import outcome, part_label
from nekan.render.content.scenes import boxes_of
from nekan.render.questions import options_html
from nekan.render.sandbox import Sandbox, confined
from nekan.render.targets.target import PRINT, TEMPLATES
from nekan.render.targets.weasyprint import WEASYPRINT, WholeWords, whole_words_in_variable

Overrides = tuple[tuple[str, str], ...]
Engine = Literal["browser", "weasyprint"]
"""What will lay the page out. The same templates give each the HTML that suits it."""

STYLES = ("blocks.css", "page.css", "answers.css", "custom.css")
TARGETS = {"browser": PRINT, "weasyprint": WEASYPRINT}


def _is_bundled(name: str) -> bool:
    return bool(re.fullmatch(r"[\w-]+\.\w+", name, re.ASCII)) and (TEMPLATES / name).is_file()


def _source(name: str, overrides: Mapping[str, str]) -> tuple[str, str, Callable[[], bool]]:
    """`default/NAME` is always ours, so that an override can extend what it replaces."""
    if name in overrides:
        return overrides[name], name, lambda: True
    bundled = name.removeprefix("default/")
    if not _is_bundled(bundled):
        raise jinja2.TemplateNotFound(name)
    return (TEMPLATES / bundled).read_text("utf-8"), str(TEMPLATES / bundled), lambda: True


@lru_cache(maxsize=16)
def environment(overrides: Overrides = (), engine: Engine = "browser") -> jinja2.Environment:
    """Autoescaping templates, with our fragments as filters."""
    joins_words = engine == "weasyprint"
    made = (Sandbox if overrides else jinja2.Environment)(
        loader=jinja2.FunctionLoader(partial(_source, overrides=dict(overrides))),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=[WholeWords] if joins_words else [],
        finalize=whole_words_in_variable if joins_words else None,
    )
    target = TARGETS[engine]
    made.filters.update(
        prose=target.prose,
        blocks=partial(blocks_html, target=target),
        options=partial(options_html, target=target),
        label=part_label,
        number=lru_cache(maxsize=256, typed=True)(short_text),
        outcome=outcome,
        bubbles=bubble_options,
        drawing_grid=drawing_grid,
        boxes=boxes_of,
        without_options=lambda part: replace(part, options=()),
    )
    made.globals["engine"] = engine
    return made


def compile_bundled(engine: Engine) -> None:
    """Ahead of a class's first page."""
    for name in ("header", "parts", "answers", "worksheet", "exam", "solution", "key"):
        environment((), engine).get_template(f"{name}.html")


@lru_cache(maxsize=64)
def stylesheet(*names: str, overrides: Overrides = ()) -> str:
    """The named CSS files, joined. They are plain CSS, not templates."""
    return "\n".join(_source(name, dict(overrides))[0] for name in names)


def render(
    name: str, overrides: Overrides = (), engine: Engine = "browser", /, **context: object
) -> str:
    """A template's HTML. A fault in an override is an `InputError` that names its file and line."""
    if not any(file.endswith(".html") for file, _ in overrides):
        return environment((), engine).get_template(name).render(context)
    return confined(name, dict(overrides), partial(_generate, name, overrides, engine, context))


def _generate(
    name: str, overrides: Overrides, engine: Engine, context: dict[str, object]
) -> Iterator[str]:
    return environment(overrides, engine).get_template(name).generate(context)


def check_overrides(overrides: Overrides) -> list[Notice]:
    """Refuse bad syntax now, even in the feedback sheet, and give a notice for each unused file."""
    for name, _ in overrides:
        if name.endswith(".html"):
            confined(name, dict(overrides), partial(_compile, name, overrides))
    return [
        Notice(
            "template_unused",
            f"이름이 기본 서식과 달라 쓰이지 않은 서식 파일이 있습니다: {name}. "
            "worksheet.html, solution.html, feedback.html, header.html, custom.css 같은 이름으로 바꾸세요.",
        )
        for name, _ in overrides
        if not _is_bundled(name) and not any(name in source for _, source in overrides)
    ]


def _compile(name: str, overrides: Overrides) -> str:
    environment(overrides).get_template(name)
    return ""
