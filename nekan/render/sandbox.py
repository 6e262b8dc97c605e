"""Confining a teacher's template overrides, which anyone may have written."""

import linecache
import re
import sys
import time
import traceback
import tracemalloc
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from types import FrameType
from typing import Any

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from nekan.model.errors import InputError

MOST_SECONDS = 3.0
_MOST_BYTES = 50_000_000
_MOST_CHARACTERS = 5_000_000
_LARGEST_FACTOR = 10_000
_LARGEST_SMALL = 100
# These load or navigate, which a content security policy does not wholly prevent.
_FORBIDDEN = re.compile(r"<(script|meta|link|base|i?frame|object|embed)\b", re.IGNORECASE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_FIX = "그 부분을 고치거나, 이 파일을 서식 폴더에서 빼세요."
# Methods that can make a huge value from small ones, in one uninterruptible call.
_INFLATING = frozenset(
    ["center", "ljust", "rjust", "zfill", "expandtabs", "to_bytes", "format", "format_map"]
)


class _TooMuchError(Exception):
    """An override asked for more time or memory than any page needs."""


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, optimized=False)
        del self.globals["lipsum"]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if hasattr(side, "__len__") else abs(side) for side in (left, right)]
        if operator == "%" and isinstance(left, str | bytes):
            raise SecurityError("%")
        if max(sizes) > (_LARGEST_SMALL if operator == "**" else _LARGEST_FACTOR):
            raise _TooMuchError
        return super().call_binop(context, operator, left, right)

    def wrap_str_format(self, value: Any) -> None:
        """Leave `format` to be refused by name."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr not in _INFLATING and super().is_safe_attribute(obj, attr, value)


def confined(name: str, sources: Mapping[str, str], work: Callable[[], Iterable[str]]) -> str:
    """The text that `work` makes of template `name`. A fault in `sources` is named by file and line."""
    try:
        with _limited(sources):
            html = "".join(_capped(work()))
    except Exception as error:
        if (place := _blamed(error, name, sources)) is None:
            raise
        raise InputError(_cause(error), _FIX, *place) from None
    if found := _FORBIDDEN.search(html):
        raise InputError(
            f"서식에는 <{found[1]}> 태그를 쓸 수 없습니다.",
            "<body> 안에 들어갈 내용만 쓰고, 모양은 custom.css에서 바꾸세요.",
            *_line_with(re.escape(found[0]), sources),
        )
    if _SURROGATE.search(html):
        raise InputError(
            "서식에 글자가 아닌 코드가 있습니다.", _FIX, *_line_with(r"\\u[dD]", sources)
        )
    return html


def _blamed(error: Exception, name: str, sources: Mapping[str, str]) -> tuple[str, int] | None:
    """The override and line that caused an error, or `None` if the fault is ours."""
    frames = traceback.extract_tb(error.__traceback__)
    for frame in reversed(frames):
        if frame.filename in sources:
            return frame.filename, frame.lineno or 1
    # One of our templates fails when an override that it imports lacks a macro or an argument.
    ours = "".join(
        line
        for frame in frames
        if frame.filename.endswith(".html")
        for line in linecache.getlines(frame.filename)
    )
    if imported := {file: text for file, text in sources.items() if f'from "{file}"' in ours}:
        quoted = "|".join(re.findall(r"'(\w+)'", str(error)))
        return _line_with(rf"macro\s+({quoted})\(", imported)
    return (name, 1) if name in sources or isinstance(error, _TooMuchError) else None


def _line_with(pattern: str, sources: Mapping[str, str]) -> tuple[str, int]:
    """The first line that matches, or else the start of the first template."""
    templates = {file: source for file, source in sources.items() if file.endswith(".html")}
    for file, source in templates.items():
        if found := re.search(pattern, source):
            return file, source.count("\n", 0, found.start()) + 1
    return next(iter(templates)), 1


def _cause(error: Exception) -> str:
    detail = str(getattr(error, "message", error))[:200]
    match error:
        case jinja2.TemplateSyntaxError():
            return f"서식의 문법이 맞지 않습니다 ({detail})."
        case jinja2.TemplateNotFound():
            return f"불러올 서식 파일이 없습니다: '{detail}'."
        case SecurityError():
            return f"서식에서 쓸 수 없는 기능입니다 ({detail})."
        case jinja2.UndefinedError():
            return f"서식에서 쓸 수 없는 이름입니다 ({detail})."
        case _TooMuchError() | RecursionError() | MemoryError() | OverflowError():
            return "서식이 너무 많이 반복되거나 너무 큰 내용을 만듭니다."
    return f"서식을 채우지 못했습니다 ({detail})."


def _capped(pieces: Iterable[str]) -> Iterator[str]:
    total = 0
    for piece in pieces:
        total += len(piece)
        if total > _MOST_CHARACTERS:
            raise _TooMuchError
        yield piece


@contextmanager
def _limited(files: Mapping[str, str]) -> Iterator[None]:
    """Stop these templates when they loop or grow. A trace works in any thread and on Windows."""
    was_tracing, previous = tracemalloc.is_tracing(), sys.gettrace()
    tracemalloc.start()
    end, most = time.thread_time() + MOST_SECONDS, tracemalloc.get_traced_memory()[0] + _MOST_BYTES

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename not in files:
            return None
        if event == "line" and (
            time.thread_time() > end or tracemalloc.get_traced_memory()[0] > most
        ):
            raise _TooMuchError
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)
        if not was_tracing:
            tracemalloc.stop()
