"""Styles, scripts and fonts, each under an address that changes with its content."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from nekan.render import fonts
from nekan.render.templating import stylesheet

_FOLDER = Path(__file__).parent / "static"
_STYLES = ("base.css", "sheet.css", "teacher.css")
_FONTS = {f"nekan-{weight}.ttf": weight for weight in fonts.WEIGHTS}
_NAMES = {"site.css", *_FONTS, *(path.name for path in _FOLDER.iterdir())} - {*_STYLES}
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class _Asset(NamedTuple):
    version: str
    plain: bytes
    packed: bytes


def _common_characters() -> str:
    """Symbols and the 2,350 syllables of KS X 1001. The device's own font supplies any other."""
    rows = [0xA1, 0xA2, 0xA4, 0xA5, 0xA8, *range(0xB0, 0xC9)]
    pairs = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    listed = "".join(pair.decode("cp949", "ignore") for pair in pairs)
    return listed + "".join(map(chr, range(0x20, 0x100))) + "−≈–—•\u2002\u2003"


def _content(name: str) -> bytes:
    if name in _FONTS:
        return fonts.subset(_common_characters(), _FONTS[name])
    if name != "site.css":
        return (_FOLDER / name).read_bytes()
    faces = "".join(
        f"@font-face{{font-family:{fonts.FAMILY};font-weight:{weight};font-display:swap;"
        f'src:url("{asset_url(font)}")}}'
        for font, weight in _FONTS.items()
    )
    own = ((_FOLDER / style).read_text("utf-8") for style in _STYLES)
    return "\n".join([faces, stylesheet("blocks.css"), *own]).encode()


@cache
def _asset(name: str) -> _Asset:
    content = _content(name)
    return _Asset(hashlib.sha256(content).hexdigest()[:10], content, gzip.compress(content, 5))


def asset_url(name: str) -> str:
    return f"/static/{_asset(name).version}/{name}"


@require_safe
def serve_asset(request: HttpRequest, version: str, name: str) -> HttpResponse:
    if name not in _NAMES:
        raise Http404
    asset = _asset(name)
    headers = {"Content-Type": _TYPES[Path(name).suffix], "Vary": "Accept-Encoding"}
    if version == asset.version:
        headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(asset.packed, headers=headers | {"Content-Encoding": "gzip"})
    return HttpResponse(asset.plain, headers=headers)
