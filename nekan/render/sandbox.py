"""Confining a teacher's template overrides, which anyone may have written."""

import linecache
import re
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeVar

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from nekan.model.errors import InputError
from nekan.processes import Limit, OutOfTimeError, in_worker, limited

_Done = TypeVar("_Done")

MOST_SECONDS = 3.0
_MOST_MEGABYTES = 200
_MOST_CHARACTERS = 5_000_000
# These load or navigate, which a content security policy does not wholly prevent.
_FORBIDDEN = re.compile(r"<(script|meta|link|base|i?frame|object|embed)\b", re.IGNORECASE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_FIX = "그 부분을 고치거나, 이 파일을 서식 폴더에서 빼세요."
_TOO_MUCH = "서식이 너무 많이 반복되거나 너무 큰 내용을 만듭니다."


class Sandbox(ImmutableSandboxedEnvironment):
    # Nothing is worked out while compiling, where a failure would have no line to name.
    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings, optimized=False)


def confined(name: str, sources: Mapping[str, str], work: Callable[[], Iterable[str]]) -> str:
    """The text that `work` makes of template `name`, in a worker and under its limits.

    A fault in `sources` is named by file and line.
    """
    templates = ", ".join(file for file in sources if file.endswith(".html"))
    limit = Limit(MOST_SECONDS, _MOST_MEGABYTES, InputError(_TOO_MUCH, _FIX, templates))
    return limited(limit, partial(_filled, name, sources, work))


def with_overrides(overrides: Iterable[tuple[str, str]], work: Callable[[], _Done]) -> _Done:
    """Make documents and PDFs. With overrides, one worker does it all, and keeps its templates.

    The PDF engine fails on some styles, such as a font of a million pixels, and names no line.
    """
    names = ", ".join(name for name, _ in overrides)
    return in_worker(partial(_blaming_overrides, names, work)) if names else work()


def _blaming_overrides(names: str, work: Callable[[], _Done]) -> _Done:
    try:
        return work()
    except (InputError, OSError):
        raise
    except Exception as error:
        cause = f"이 서식으로는 PDF를 만들지 못했습니다 ({type(error).__name__})."
        fix = "최근에 바꾼 모양부터 하나씩 빼 보세요."
        raise InputError(cause, fix, names) from error


def _filled(name: str, sources: Mapping[str, str], work: Callable[[], Iterable[str]]) -> str:
    try:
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
    return (name, 1) if name in sources else None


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
        case OutOfTimeError() | RecursionError() | MemoryError() | OverflowError():
            return _TOO_MUCH
    return f"서식을 채우지 못했습니다 ({detail})."


def _capped(pieces: Iterable[str]) -> Iterator[str]:
    total = 0
    for piece in pieces:
        total += len(piece)
        if total > _MOST_CHARACTERS and isinstance(pieces, Generator):
            # Raised inside the template, so that the traceback has its line.
            pieces.throw(MemoryError())
        yield piece
