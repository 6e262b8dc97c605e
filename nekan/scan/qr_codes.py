"""Finding the QR codes in a picture, and telling a blank page from one whose code is lost."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
import zxingcpp

from nekan.scan.images import Pixels, grey_of
from nekan.scan.unmarked import Floats

# A code that shows through from the other side of the paper is far paler than this.
_LEAST_CONTRAST = 0.25
# Ink is darker than this share of the paper's brightness.
_INK = 0.72


class QrCode(NamedTuple):
    """`corners` are in pixels, clockwise as seen, from the printed top left."""

    text: str
    corners: Floats


def find_codes(picture: Pixels) -> list[QrCode]:
    picture = grey_of(picture)
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    found = zxingcpp.read_barcodes(picture, formats, try_invert=False)
    codes = []
    for code in found:
        at = code.position
        points = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        corners = np.array([(point.x, point.y) for point in points], np.float32)
        left, top, width, height = cv2.boundingRect(corners.clip(0))
        patch = picture[top : top + height, left : left + width]
        dark, light = np.percentile(patch, (5, 95)) if patch.size else (0, 0)
        if light - dark > light * _LEAST_CONTRAST:
            codes.append(QrCode(code.text, corners))
    return codes


def find_codes_harder(picture: Pixels) -> Iterator[list[QrCode]]:
    """Try again on copies made for blurred, speckled and small codes."""
    picture = grey_of(picture)
    for radius in (1.5, 3):
        soft = cv2.GaussianBlur(picture, (0, 0), radius)
        yield find_codes(np.asarray(cv2.addWeighted(picture, 2.5, soft, -1.5, 0)))
    yield find_codes(np.asarray(cv2.GaussianBlur(picture, (0, 0), 1)))
    if max(picture.shape) < 2700:
        larger = cv2.resize(picture, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
        sharper = cv2.addWeighted(larger, 3, cv2.GaussianBlur(larger, (0, 0), 3), -2, 0)
        for copy in (larger, sharper):
            yield [QrCode(text, corners / 2) for text, corners in find_codes(np.asarray(copy))]


def is_blank(picture: Pixels) -> bool:
    """Whether this is an empty back. Its edges are ignored: they may show the lid, holes or staples."""
    height, width = picture.shape[:2]
    smooth = cv2.blur(grey_of(picture), (3, 3))

    def within(down: int, across: int) -> Pixels:
        top, left = height // down, width // across
        return np.asarray(smooth[top : height - top, left : width - left])

    paper = np.median(within(12, 10)[::8, ::8])
    if paper <= 100 or np.mean(within(12, 10)[::2, ::2] < paper * _INK) >= 0.001:
        return False
    dark = (within(30, 20) < paper * _INK).astype(np.uint8)
    return _count_strokes(dark, max(height, width) / 297) < 2


def _count_strokes(dark: Pixels, millimetre: float) -> int:
    """Marks of a letter's size that bend. Dust is smaller, a staple straight, and a hole solid."""
    *_, width, height, area = cv2.connectedComponentsWithStats(dark)[2][1:].T
    is_letter = (np.minimum(width, height) > 1.5 * millimetre) & (height < 30 * millimetre)
    return int(np.sum(is_letter & (area < 0.6 * width * height)))
