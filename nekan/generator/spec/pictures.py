"""A teacher's picture, made fit to print: upright, no larger than a page needs, and without the
place, time and camera that a photo carries.
"""

import io
import warnings
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from nekan.model.attachments import Attachment
from nekan.model.blocks import Picture
from nekan.model.errors import InputError
from nekan.model.heif import is_cut_short, is_heif
from nekan.processes import Limit, limited

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = ".png,.jpg,.jpeg,.gif,.webp,.bmp,.heic"
MAX_BYTES = 20_000_000
MAX_PIXELS = 60_000_000
LONGEST_SIDE = 1600
"""230 dots to the inch across an A4 page."""

# Every student's file holds a copy.
_MOST_KEPT_BYTES = 300_000
# One and a half times a screen's 96 dots to the inch.
_PIXELS_IN_MM = 5.7
_FORMATS: tuple[str, ...] = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_SECONDS, _MEGABYTES = 15, 1500


def prepared(name: str, data: bytes) -> Attachment:
    """Decoded in a worker and written anew, so nothing of the file but its pixels is kept."""
    if len(data) > MAX_BYTES:
        fix = f"{MAX_BYTES // 10**6} MB 이하로 줄이세요."
        raise InputError(f"그림 파일이 너무 큽니다: '{name}'", fix)
    return limited(Limit(_SECONDS, _MEGABYTES, _too_large(name)), partial(_prepare, name, data))


def _too_large(name: str) -> InputError:
    fix = f"{MAX_PIXELS // 10**4:,}만 화소 이하로 줄이세요."
    return InputError(f"그림의 가로와 세로가 너무 큽니다: '{name}'", fix)


def _prepare(name: str, data: bytes) -> Attachment:
    from PIL import Image, ImageOps

    formats = _FORMATS
    if is_heif(data):
        _register_heif(name)
        formats = ("HEIF",)
    try:
        if is_cut_short(data):
            raise EOFError
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=formats)
            if opened.width * opened.height > MAX_PIXELS:
                raise _too_large(name)
            is_photo = opened.format in ("JPEG", "MPO", "HEIF")
            opened.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            ImageOps.exif_transpose(opened, in_place=True)
            image = _on_white(opened)
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        fix = "PNG나 JPEG로 다시 저장해서 쓰세요."
        raise InputError(f"그림 파일이 아니거나 손상되었습니다: '{name}'", fix) from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return Attachment(name, *_encoded(image, is_photo, _MOST_KEPT_BYTES))


def _register_heif(name: str) -> None:
    """An iPhone's photos. Their decoder comes with the `scan` extra."""
    try:
        import pi_heif
    except ImportError:
        fix = "JPEG로 다시 저장해서 쓰거나, nekan[scan]을 설치하세요."
        raise InputError(f"HEIC 사진을 읽는 패키지가 없습니다: '{name}'", fix) from None
    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def _on_white(image: "Image") -> "Image":
    """A new image, as it looks on paper. It has none of the old one's `info`."""
    from PIL import Image

    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    paper = Image.new("RGB", image.size, "white")
    if image.has_transparency_data:
        layer = image if image.mode == "RGBA" else image.convert("RGBA")
        paper.paste(layer, mask=layer)
    else:
        paper.paste(image)
    return paper


def _encoded(image: "Image", is_photo: bool, most_bytes: int) -> tuple[bytes, tuple[int, int]]:
    """The file and its size in pixels. A diagram stays a PNG if it can, since JPEG smears lines."""
    ways: list[dict[str, Any]] = [] if is_photo else [{"format": "PNG"}]
    ways += [{"format": "JPEG", "quality": quality} for quality in (88, 70)]
    while True:
        for way in ways:
            written = io.BytesIO()
            image.save(written, **way)
            if written.tell() <= most_bytes:
                return written.getvalue(), image.size
        image = image.resize((max(1, image.width * 4 // 5), max(1, image.height * 4 // 5)))


def shrunk(picture: Picture, most_bytes: int) -> Picture:
    """One that was `prepared`, for a file that has to hold many copies. It prints at the same size."""
    from PIL import Image

    if len(picture.data) <= most_bytes:
        return picture
    image = Image.open(io.BytesIO(picture.data), formats=_FORMATS)
    is_photo, side = image.format == "JPEG", max(picture.width, picture.height) * _PIXELS_IN_MM
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return replace(picture, data=_encoded(image, is_photo, most_bytes)[0])
