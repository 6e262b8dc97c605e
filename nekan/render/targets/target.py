"""Writing content as HTML, with one macro for each type of value."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from html import escape
from pathlib import Path
from typing import Any

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

from nekan.model.blocks import Drawing, Prose
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Content, Formula, Passage, Runs
from nekan.render.drawings import drawing_svg

TEMPLATES = Path(__file__).parents[2] / "templates"

_IN_TEXT = {mark: escape(mark) for mark in "&<>\"'"} | {"\n": "<br/>"}
# The font has no subscript digits.
_IN_TEXT |= {chr(0x2080 + digit): f"<sub>{digit}</sub>" for digit in range(10)}
_NOT_PLAIN = re.compile(f"[{''.join(_IN_TEXT)}]")


class Written(Markup):
    """HTML that a target has written. The `prose` filter leaves it as it is."""


def text_html(text: str) -> str:
    return _NOT_PLAIN.sub(lambda found: _IN_TEXT[found[0]], text)


def class_attribute(classes: str) -> str:
    return f' class="{classes}"'


class _PlainCalls(Context):
    """Jinja asks each function whether it wants the context, which takes longer than ours run."""

    def call(self, function: Callable[..., Any], /, *arguments: Any, **_: Any) -> Any:
        return function(*arguments)


@cache
def _environment() -> jinja2.Environment:
    # These macros print text only through `write`, which escapes it. Autoescaping would wrap every
    # piece of every formula in a new object, and take longer than the macros themselves.
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "targets"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.context_class = _PlainCalls
    return made


class Target:
    """The macros of `print.html`, under those of the same names in `templates`.

    `text` escapes literal text, `styled` gives the attribute for some CSS classes, and `helpers` are
    further names that the macros use. A class repeats most of its values, so their HTML is cached.
    """

    def __init__(
        self,
        *templates: str,
        text: Callable[[str], str] = text_html,
        styled: Callable[[str], str] = class_attribute,
        **helpers: object,
    ) -> None:
        self._templates = ("print.html", *templates)
        self._text = text
        self._names = {"write": self.write, "styled": cache(styled), "svg": drawing_svg, **helpers}
        self._html = lru_cache(maxsize=4096)(self._html_of)

    @cached_property
    def macros(self) -> dict[str, Callable[..., str]]:
        macros: dict[str, Any] = {}
        for name in self._templates:
            names = {**self._names, "own": macros, "inherited": dict(macros)}
            macros |= vars(_environment().get_template(name).make_module(names))
        # These are called by other macros, mostly with the same few arguments.
        macros |= {name: lru_cache(256)(macros[name]) for name in ("aside", "room", "inset")}
        return macros

    def _html_of(self, value: str | Content | Drawing) -> str:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, Formula):
            return self.write(value.terms)
        return self.macros[type(value).__name__.lower()](value)

    def write(self, values: Iterable[str | Content | Drawing]) -> str:
        """Runs, terms or blocks, one after another."""
        return "".join(map(self._html, values))

    def markup(self, values: Runs | Passage) -> Written:
        """The same, for a template that autoescapes."""
        return Written(self.write(values))

    def prose(self, text: Prose | Runs) -> Written:
        """A sentence that may hold inline marks, or its runs."""
        if isinstance(text, Written):
            return text
        return self.markup(runs_of(str(text)) if isinstance(text, str) else text)


PRINT = Target()
"""A printed page as a browser shows and prints it. The other targets start from this one."""
