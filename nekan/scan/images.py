"""A scanner's or a phone's file as pictures, one for each page."""

import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager

import cv2
import numpy as np
import pi_heif
import pypdfium2 as pdfium
from numpy.typing import NDArray
from PIL import Image, ImageFile, UnidentifiedImageError

from nekan.model.errors import InputError
from nekan.model.heif import is_cut_short

Pixels = NDArray[np.uint8]
"""A grey picture, or with a third axis one in red, green and blue."""

MOST_PIXELS = 80_000_000
MOST_PAGES = 5_000

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP", "HEIF")
_OVERVIEW_SIDE = 800
# pdfium must never run in two threads at once.
_PDFIUM = threading.RLock()

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class ScanFile:
    """Opened on first use, so that each worker process opens its own."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        self._data = data
        self._is_pdf = b"%PDF-" in data[:1024]
        self._opened: pdfium.PdfDocument | Image.Image | None = None

    def count_pages(self) -> int:
        """Also refuses, before any picture is decoded, a file that is too large or is no scan."""
        with self._refusing(), closing(self):
            opened = self._open()
            if isinstance(opened, Image.Image):
                # A phone's JPEG may carry further frames: a depth map, a preview.
                count = getattr(opened, "n_frames", 1) if opened.format == "TIFF" else 1
                self._check_size(*opened.size)
            else:
                count = len(opened)
        if not 0 < count <= MOST_PAGES:
            cause = f"{count:,}쪽짜리 파일입니다. 한 파일은 1쪽에서 {MOST_PAGES:,}쪽까지 읽을 수 있습니다."
            raise InputError(cause, "나누어 스캔하세요.", self.name)
        return count

    def picture(self, index: int, side: int) -> Pixels:
        """The page, shrunk where its longer side then still has about `side` pixels."""
        with self._refusing():
            opened = self._open()
            if not isinstance(opened, Image.Image):
                with closing(opened[index]) as page:
                    return self._pdf_page(page, side)
            if opened.format != "TIFF":
                with closing(self):
                    return self._pixels(opened, side)
            opened.seek(index)
            return self._pixels(opened, side)

    def close(self) -> None:
        with _PDFIUM:
            if self._opened is not None:
                self._opened.close()
            self._opened = None

    def _open(self) -> pdfium.PdfDocument | Image.Image:
        if self._opened is None:
            self._opened = pdfium.PdfDocument(self._data) if self._is_pdf else _image(self._data)
        return self._opened

    def _pdf_page(self, page: pdfium.PdfPage, side: int) -> Pixels:
        shown = [item for item in page.get_objects() if not _is_hidden_text(item)]
        images = [item for item in shown if isinstance(item, pdfium.PdfImage)]
        for image in images:
            self._check_size(*image.get_px_size())
        # Most copiers wrap one JPEG, which decodes far faster alone and at a reduced size.
        is_bare = len(shown) == 1 and not pdfium.raw.FPDFPage_GetAnnotCount(page)
        if is_bare and images and images[0].get_filters(skip_simple=True) == ["DCTDecode"]:
            jpeg = _image(bytes(images[0].get_data(decode_simple=True)))
            if (
                jpeg.mode != "CMYK"
                and np.median((bare := self._pixels(jpeg, side))[::20, ::20]) > 50
            ):
                return bare
        with closing(page.render(side / max(page.get_size()), rev_byteorder=True)) as bitmap:
            return _grey_if_colourless(np.array(bitmap.to_numpy()))

    def _pixels(self, image: Image.Image, side: int) -> Pixels:
        self._check_size(*image.size)
        scale = side / max(image.size)
        mode = "L" if Image.getmodebase(image.mode) == "L" else "RGB"
        image.draft(mode, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        elif image.has_transparency_data:
            drawing = image if image.mode == "RGBA" else image.convert("RGBA")
            image = Image.new(mode, drawing.size, "white")
            image.paste(drawing.convert(mode), mask=drawing)
        picture = np.asarray(image.convert(mode).reduce(max(1, max(image.size) // side)))
        # Black and white shows pale grey as scattered dots. Blurring turns them back into grey.
        return (
            np.asarray(cv2.GaussianBlur(picture, (0, 0), 0.75))
            if image.mode == "1"
            else _grey_if_colourless(picture)
        )

    def _check_size(self, width: int, height: int) -> None:
        if width * height > MOST_PIXELS:
            raise self._too_large()

    def _too_large(self) -> InputError:
        cause = (
            f"그림이 너무 큽니다. 한 쪽에 {MOST_PIXELS // 10_000:,}만 화소까지 읽을 수 있습니다."
        )
        return InputError(cause, "200~300dpi로 스캔하거나, 사진의 해상도를 낮추세요.", self.name)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            with _PDFIUM, warnings.catch_warnings(action="ignore"):
                # Importing WeasyPrint turns this on for the whole process.
                ImageFile.LOAD_TRUNCATED_IMAGES = False
                yield
        except Image.DecompressionBombError:
            raise self._too_large() from None
        except UnidentifiedImageError:
            cause = "스캔 파일이 아니거나 손상된 파일입니다."
            fix = "스캔은 PDF, TIFF, PNG, JPEG, HEIC 파일이어야 합니다."
            raise InputError(cause, fix, self.name, code="not_a_scan") from None
        # Pillow's decoders report a damaged file in all of these ways.
        except (
            pdfium.PdfiumError,
            OSError,
            ValueError,
            SyntaxError,
            EOFError,
            TypeError,
            KeyError,
            RuntimeError,
        ):
            cause = "파일이 손상되었거나 암호가 걸려 있어 읽을 수 없습니다."
            raise InputError(cause, "다시 스캔하거나 암호 없이 저장하세요.", self.name) from None


def grey_of(picture: Pixels) -> Pixels:
    return picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))


def overview(picture: Pixels) -> bytes:
    """A small JPEG of a whole picture."""
    scale = min(1, _OVERVIEW_SIDE / max(picture.shape))
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    return jpeg_of(np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA)))


def jpeg_of(picture: Pixels) -> bytes:
    blue_first = picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", blue_first, (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes()


def _grey_if_colourless(picture: Pixels) -> Pixels:
    """A grey scan is often stored in three equal channels. It says nothing of a pen's colour."""
    sample = picture[::4, ::4]
    is_coloured = picture.ndim == 3 and (sample[..., 0] != sample[..., 2]).any()
    return picture if is_coloured else grey_of(picture)


def _image(data: bytes) -> Image.Image:
    if is_cut_short(data):
        raise EOFError
    return Image.open(io.BytesIO(data), formats=_FORMATS)


def _is_hidden_text(item: pdfium.PdfObject) -> bool:
    """The searchable text that a copier lays over its picture."""
    return bool(
        item.type == pdfium.raw.FPDF_PAGEOBJ_TEXT
        and pdfium.raw.FPDFTextObj_GetTextRenderMode(item)
        == pdfium.raw.FPDF_TEXTRENDERMODE_INVISIBLE
    )
