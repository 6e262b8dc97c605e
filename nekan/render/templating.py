"""The jinja environment, and the confinement of a teacher's overrides, which anyone may have written."""

import re
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from types import FrameType
from typing import Any

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, SecurityError

from nekan.model.errors import InputError
from nekan.model.numbers import short_text
from nekan.render.blocks import blocks_html
from nekan.render.prose import prose_html

Overrides = tuple[tuple[str, str], ...]

FOLDER = Path(__file__).parent.parent / "templates"
STYLES = ("blocks.css", "page.css", "custom.css")
OVERRIDABLE = (
    *("worksheet.html", "solution.html", "feedback.html", "key.html", "header.html"),
    *(*STYLES, "screen.css"),
)

_MOST_SECONDS = 5
_MOST_CHARACTERS = 5_000_000
_LARGEST_NUMBER = 10_000
# These load or navigate, which a content security policy does not wholly prevent.
_FORBIDDEN = re.compile(r"<(script|meta|link|base|i?frame|object|embed)\b", re.IGNORECASE)
# Each of these makes a huge text or list from a small number, in one uninterruptible call.
_PADDING = frozenset(
    ["center", "ljust", "rjust", "zfill", "expandtabs", "to_bytes", "format", "format_map"]
    + ["indent", "batch", "wordwrap", "round"]
)  # fmt: skip


class _TooMuchError(Exception):
    """An override asked for more time or memory than any page needs."""


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if hasattr(side, "__len__") else abs(side) for side in (left, right)]
        if operator == "%" and isinstance(left, str):
            raise SecurityError("%")
        if max(sizes) > (100 if operator == "**" else _LARGEST_NUMBER):
            raise _TooMuchError
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if attribute in _PADDING:
            raise SecurityError(attribute)
        return super().getattr(obj, attribute)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr not in _PADDING and super().is_safe_attribute(obj, attr, value)


def _source(name: str, overrides: Mapping[str, str]) -> tuple[str, str, Callable[[], bool]]:
    """`default/NAME` is always ours, so that an override can extend what it replaces."""
    if name in overrides:
        return overrides[name], name, lambda: True
    bundled = name.removeprefix("default/")
    if not re.fullmatch(r"[\w-]+\.\w+", bundled, re.ASCII) or not (FOLDER / bundled).is_file():
        raise jinja2.TemplateNotFound(name)
    return (FOLDER / bundled).read_text("utf-8"), str(FOLDER / bundled), lambda: True


@lru_cache(maxsize=16)
def environment(overrides: Overrides = ()) -> jinja2.Environment:
    """Autoescaping templates, with the filters `prose`, `blocks` and `number`."""
    sources = dict(overrides)
    made = (_Sandbox if overrides else jinja2.Environment)(
        loader=jinja2.FunctionLoader(lambda name: _source(name, sources)),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=not overrides,
    )
    if overrides:
        made.filters = {name: made.filters[name] for name in made.filters.keys() - _PADDING}
        del made.globals["lipsum"]
    made.filters.update(prose=prose_html, blocks=blocks_html, number=short_text)
    return made


@lru_cache(maxsize=64)
def stylesheet(*names: str, overrides: Overrides = ()) -> str:
    """The named CSS files, joined. They are plain CSS, not templates."""
    return "\n".join(_source(name, dict(overrides))[0] for name in names)


def render(name: str, overrides: Overrides = (), /, **context: object) -> str:
    """A template's HTML. A fault in an override is an `InputError` that names its file and line."""
    if not overrides:
        return environment().get_template(name).render(context)
    names = [file for file, _ in overrides]
    try:
        with _deadline(names):
            html = "".join(_capped(environment(overrides).get_template(name).generate(context)))
    except Exception as error:
        places = [at for at in traceback.extract_tb(error.__traceback__) if at.filename in names]
        if not places and not isinstance(error, _TooMuchError):
            raise
        file, line = (places[-1].filename, places[-1].lineno or 0) if places else (name, 0)
        fix = "그 부분을 고치거나, 이 파일을 templates 폴더에서 빼세요."
        raise InputError(_cause(error), fix, file, line) from None
    if found := _FORBIDDEN.search(html):
        raise InputError(
            f"서식에는 <{found[1]}> 태그를 쓸 수 없습니다.",
            "<body> 안에 들어갈 내용만 쓰고, 모양은 custom.css에서 바꾸세요.",
            *_place(found[0], overrides, name),
        )
    return html


def _place(text: str, overrides: Overrides, otherwise: str) -> tuple[str, int]:
    for file, source in overrides:
        if text in source:
            return file, source.count("\n", 0, source.index(text)) + 1
    return otherwise, 0


def _cause(error: Exception) -> str:
    match error:
        case jinja2.TemplateSyntaxError():
            return f"서식의 문법이 맞지 않습니다 ({error.message})."
        case jinja2.TemplateNotFound():
            return f"불러올 서식 파일이 없습니다: '{error.name}'."
        case SecurityError():
            return f"서식에서 쓸 수 없는 기능입니다 ({error})."
        case jinja2.UndefinedError():
            return f"서식에서 쓸 수 없는 이름입니다 ({error})."
        case _TooMuchError() | RecursionError() | MemoryError() | OverflowError():
            return "서식이 너무 많이 반복되거나 너무 큰 내용을 만듭니다."
    return f"서식을 채우지 못했습니다 ({str(error)[:200]})."


def _capped(pieces: Iterator[str]) -> Iterator[str]:
    total = 0
    for piece in pieces:
        total += len(piece)
        if total > _MOST_CHARACTERS:
            raise _TooMuchError
        yield piece


@contextmanager
def _deadline(files: list[str]) -> Iterator[None]:
    """Stop an endless loop in these templates. A trace works in any thread and on Windows."""
    end = time.thread_time() + _MOST_SECONDS

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename not in files:
            return None
        if event == "line" and time.thread_time() > end:
            raise _TooMuchError
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)
