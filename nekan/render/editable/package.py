"""What HWPX and DOCX have in common: each is a ZIP of XML parts and pictures."""

import io
import re
import zipfile
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from nekan.model.blocks import Drawing, media_type
from nekan.processes import spread
from nekan.render.editable.figures import drawing_png
from nekan.render.editable.flow import Flow
from nekan.render.targets.target import TEMPLATES

NOT_THE_KEY = "이 파일에서 수나 선택지를 고쳐도 nekan이 채점에 쓰는 정답은 바뀌지 않습니다."

_DRAWINGS_WORTH_A_WORKER = 20
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_SLOT = "\ufffe"
_INDENT = re.compile(r"(?<=[>}])\n\s*")


class Media(NamedTuple):
    """A picture in the file. Its name is a running number, and so tells nothing."""

    id: str
    type: str
    data: bytes

    @property
    def file(self) -> str:
        return f"{self.id}.{self.type}"


def media_of(flow: Flow) -> dict[Drawing | bytes, Media]:
    """Each different picture once, by its source."""
    sources = list(dict.fromkeys(figure.source for figure in flow.figures()))
    drawings = [source for source in sources if isinstance(source, Drawing)]
    drawn = dict(
        zip(drawings, spread(drawing_png, drawings, worth=_DRAWINGS_WORTH_A_WORKER), strict=True)
    )
    media = {}
    for number, source in enumerate(sources, 1):
        data = drawn[source] if isinstance(source, Drawing) else source
        media[source] = Media(f"image{number}", media_type(data).removeprefix("image/"), data)
    return media


@cache
def macros(template: str) -> Any:
    """The macros in `templates/editable/`. They escape text, and print no space between tags."""
    source = (TEMPLATES / "editable" / template).read_text(encoding="utf-8")
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    return environment.from_string(_INDENT.sub("", source)).module


def filled(macro: Callable[..., str], *settings: Hashable, last: object) -> Markup:
    """`macro(*settings, last)`, for a `last` that needs no escaping and is only printed.

    A class has a hundred thousand cells, and a few hundred different settings. So the macro is
    called once for each of those.
    """
    return Markup(str(last).join(_around(macro, settings)))


@lru_cache(maxsize=8192)
def _around(macro: Callable[..., str], settings: tuple[Hashable, ...]) -> list[str]:
    return str(macro(*settings, _SLOT)).split(_SLOT)


def text_pieces(text: str) -> Iterator[str]:
    """The text, with each tab and line break as a piece by itself."""
    return filter(None, re.split("([\t\n])", text))


def within(macro: Callable[..., str], pieces: Iterable[str]) -> Iterator[str]:
    """`macro(pieces)` piece by piece, for XML that is too long to hold at once."""
    start, end = _around(macro, ())
    return chain([start], pieces, [end])


def zipped(parts: Iterable[tuple[str, str | bytes | Iterable[str]]]) -> bytes:
    """Text, whole or in pieces, is compressed, and bytes are kept as they are.

    The same parts give the same file.
    """
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts:
            entry = zipfile.ZipInfo(name)
            if isinstance(part, bytes):
                archive.writestr(entry, part)
                continue
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as stream:
                for piece in [part] if isinstance(part, str) else part:
                    # A pasted text may hold control characters, which no XML reader accepts.
                    stream.write(_NOT_IN_XML.sub("", piece).encode())
    return file.getvalue()
