"""Styles, scripts and fonts, each under an address that changes with its content."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock
from whitenoise import WhiteNoise

from nekan.classroom.home.atomic_files import write_whole
from nekan.render import fonts
from nekan.render.templating import stylesheet

_FOLDER = Path(__file__).parent / "static"
_STYLES = ("base.css", "sheet.css", "teacher.css", "term-web.css")
_FONTS = {f"nekan-{weight}.ttf": weight for weight in fonts.WEIGHTS}
_FILES = sorted(path.relative_to(_FOLDER).as_posix() for path in _FOLDER.rglob("*.*"))
_NAMES = {"site.css", *_FONTS, *_FILES} - {*_STYLES}


def _common_characters() -> str:
    """Symbols and the 2,350 syllables of KS X 1001. The device's own font supplies any other."""
    rows = [0xA1, 0xA2, 0xA4, 0xA5, 0xA8, *range(0xB0, 0xC9)]
    pairs = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    listed = "".join(pair.decode("cp949", "ignore") for pair in pairs)
    return listed + "".join(map(chr, range(0x20, 0x100))) + "−≈–—•\u2002\u2003"


@cache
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
    return "\n".join([faces, stylesheet("blocks.css", "term.css"), *own]).encode()


@cache
def _versioned(name: str) -> str:
    """The files of a folder share one version, so that its scripts can import each other."""
    folder, slash, _ = name.partition("/")
    together = [one for one in _FILES if one.startswith(f"{folder}/")] if slash else [name]
    return f"{hashlib.sha256(b''.join(map(_content, together))).hexdigest()[:10]}/{name}"


def asset_url(name: str) -> str:
    return f"/static/{_versioned(name)}"


def with_assets(application: Any, data: Path) -> Any:
    """The WSGI application, with the assets written to the data folder and served from there."""
    folder = data / "static"
    # WhiteNoise lists the folder once, which another process must not be writing just then.
    with FileLock(data / ".static.lock"):
        for name in _NAMES:
            path = folder / _versioned(name)
            if not path.exists():
                write_whole(path.with_name(f"{path.name}.gz"), gzip.compress(_content(name), 5))
                write_whole(path, _content(name))
        return WhiteNoise(
            application,
            root=folder,
            prefix="static/",
            immutable_file_test=lambda path, url: True,
            mimetypes={".ttf": "font/ttf"},
        )
