"""A worksheet's page as it lies in a picture, from which any part can be cut out flat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.model.layouts import PageLayout
from nekan.render import page_marks
from nekan.scan.geometry import SPREAD, bend, find_marks, middle_of, project, view_of
from nekan.scan.images import Pixels, grey_of
from nekan.scan.unmarked import Floats

SCALE = 8
"""Pixels to the millimetre, in what is cut out to be read."""

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
_FEWEST_TICKS = 5
# In millimetres. Paper does not bend this much, so a tick that is further off is something else.
_STRAY = 3.5
_BLACK = 0.85
_WHITE = (255, 255, 255)
# In millimetres: wider than a filled bubble or a blot, and narrower than a shadow.
_WIDEST_INK = 8


class Patch(NamedTuple):
    """A flat cut. `darkness` is 0 on bare paper, in whatever light, and `paper` is that light.

    `picture` is in colour if the scan is.
    """

    picture: Pixels
    darkness: Floats
    paper: Pixels


class Paper:
    def __init__(self, picture: Pixels, printed: Floats, seen: Floats, black: float) -> None:
        """The points that are `printed` at these millimetres are `seen` at these pixels."""
        self._picture, self._printed = picture, printed
        self._view = view_of(printed, seen)
        self._shifts = project(np.linalg.inv(self._view), seen) - printed
        self._gain = _BLACK / min(max(black, 0.3), _BLACK)

    def corners(self, rect: Rect) -> Floats:
        """In pixels, clockwise from the top left."""
        points = _SQUARE * (rect.width, rect.height) + (rect.x, rect.y)
        return project(self._view, points + bend(self._printed, self._shifts, points))

    def shows(self, rect: Rect) -> bool:
        corners = self.corners(rect)
        return bool((corners >= 0).all() and (corners < self._picture.shape[1::-1]).all())

    def hide(self, rects: Sequence[Rect]) -> Pixels:
        """Paint these over, for every later cut. Gives the picture as it is then."""
        if rects:
            self._picture = self._picture.copy()
        for rect in rects:
            cv2.fillConvexPoly(self._picture, self.corners(rect).round().astype(np.int32), _WHITE)
        return self._picture

    def cut(self, rect: Rect, scale: float = SCALE, moved: Floats | None = None) -> Patch:
        """`moved` says by how many millimetres each corner, or all four, lie off their place."""
        size = round(rect.width * scale), round(rect.height * scale)
        flat = np.asarray(_SQUARE * size, np.float32)
        view = cv2.getPerspectiveTransform(flat, self.corners(rect).astype(np.float32))
        if moved is not None:
            view = view @ cv2.getPerspectiveTransform(
                flat, (flat + moved * scale).astype(np.float32)
            )
        picture = _warped(self._picture, np.asarray(view, float), size)
        grey = grey_of(picture)
        kernel = np.ones((round(_WIDEST_INK * scale) | 1,) * 2, np.uint8)
        paper = np.maximum(cv2.morphologyEx(cv2.blur(grey, (5, 5)), cv2.MORPH_CLOSE, kernel), 1)
        darkness = self._gain - cv2.divide(grey, paper, scale=self._gain, dtype=cv2.CV_32F)
        # A closing follows the brightest of the noise, which leaves bare paper a little dark.
        return Patch(picture, np.asarray(darkness - np.median(darkness[::3, ::3])), paper)


def find_paper(picture: Pixels, codes: Mapping[int, Floats], page: PageLayout) -> Paper | None:
    """`codes` holds the corners of the QR codes that were read, by their corner of the page."""
    printed, seen = _code_corners(page, codes)
    grey = grey_of(picture)
    ticks = find_marks(grey, page_marks.ticks(page.width, page.height), printed, seen)
    if len(ticks) < _FEWEST_TICKS:
        return None
    # A code's corners are known less exactly than its middle.
    printed = np.vstack([printed.reshape(-1, 4, 2).mean(axis=1), [*map(middle_of, ticks)]])
    seen = np.vstack([seen.reshape(-1, 4, 2).mean(axis=1), [*ticks.values()]])
    while len(printed) > _FEWEST_TICKS and np.ptp(printed, axis=0).min() > SPREAD:
        off = np.linalg.norm(project(np.linalg.inv(view_of(printed, seen)), seen) - printed, axis=1)
        if off.max() < _STRAY:
            return Paper(picture, printed, seen, _blackness(grey, next(iter(codes.values()))))
        printed, seen = (np.delete(points, off.argmax(), axis=0) for points in (printed, seen))
    return None


def is_covered(page: PageLayout, codes: Mapping[int, Floats], others: Sequence[Floats]) -> bool:
    """Whether the code of another sheet lies on this page. The writing may then be that sheet's."""
    view = np.linalg.inv(view_of(*_code_corners(page, codes)))
    places = (project(view, corners).mean(axis=0) for corners in others)
    return any(0 < x < page.width and 0 < y < page.height for x, y in places)


def _code_corners(page: PageLayout, codes: Mapping[int, Floats]) -> tuple[Floats, Floats]:
    """Where they were printed, and where they are seen."""
    places = page_marks.code_places(page.width, page.height)
    printed = np.concatenate([_SQUARE * page_marks.CODE_SIZE + places[at] for at in codes])
    return printed, np.concatenate(list(codes.values()))


def around(rect: Rect, across: float, down: float) -> Rect:
    return Rect(rect.x - across, rect.y - down, rect.width + 2 * across, rect.height + 2 * down)


def _blackness(grey: Pixels, code: Floats) -> float:
    left, top, width, height = cv2.boundingRect(code.clip(0).astype(np.float32))
    dark, light = np.percentile(grey[top : top + height, left : left + width], (10, 90))
    return float(1 - dark / max(light, 1))


def _warped(picture: Pixels, view: Floats, size: tuple[int, int]) -> Pixels:
    """Sampling a much finer picture would miss thin lines, so that is sampled finely and shrunk."""
    origin, step = project(view, np.array([(0.0, 0.0), (1.0, 0.0)]))
    times = max(1, round(float(np.linalg.norm(step - origin))))
    # OpenCV counts from the middle of a pixel, and `view` from its corner.
    finer = view @ np.array([(1 / times, 0, 0.5 / times), (0, 1 / times, 0.5 / times), (0, 0, 1)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    larger = (size[0] * times, size[1] * times)
    warped = cv2.warpPerspective(picture, finer, larger, None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(cv2.resize(warped, size, interpolation=cv2.INTER_AREA))
