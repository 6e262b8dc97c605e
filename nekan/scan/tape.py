"""Telling correction tape from glare and torn paper, where the print of a bubble is missing.

Tape is a narrow strip of about the paper's brightness, so print still shows close to it.
"""

import cv2
import numpy as np

from nekan.scan.images import Pixels
from nekan.scan.tiles import Bubble, Tile
from nekan.scan.unmarked import BORDER, SCALE, Floats, pixels, unmarked_tile

# Millimetres from hidden print to print that shows: half of a 6 mm strip, and a gap in the print.
_WIDEST_GAP = 5.0
_WIDEST_STRIP = 6.6
_BRIGHTNESS = (0.88, 1.08)
_NEARBY, _SURROUNDINGS = 5, 14


def looks_like_tape(tile: Tile, bubble: Bubble, darkness: Floats, paper: Pixels) -> bool:
    """`darkness` and `paper`, the brightness of bare paper, are cut out like `unmarked_tile(tile)`."""
    x, y = pixels(bubble.x + BORDER), pixels(bubble.y + BORDER)

    def around(reach: int) -> tuple[slice, slice]:
        side = pixels(reach)
        return slice(max(0, y - side), y + side), slice(max(0, x - side), x + side)

    brightness = paper[y, x] / np.median(paper[around(_SURROUNDINGS)])
    if not _BRIGHTNESS[0] < brightness < _BRIGHTNESS[1]:
        return False
    printed = unmarked_tile(tile) > 0.3
    # A fill that shows through the tape is broad, and so is no line of print.
    lines = cv2.morphologyEx(darkness, cv2.MORPH_TOPHAT, np.ones((9, 9), np.uint8))
    shows = printed & (lines > 0.5 * np.quantile(lines[printed], 0.4))
    is_inked = darkness > 0.4
    gaps = cv2.distanceTransform((~(shows | is_inked)).astype(np.uint8), cv2.DIST_L2, 5) / SCALE
    gaps = (gaps * printed)[around(_NEARBY)]
    missing = np.argwhere(gaps > 0.5).astype(np.float32)
    width = min(cv2.minAreaRect(missing)[1]) / SCALE if len(missing) else 0
    return bool(gaps.max() < _WIDEST_GAP and width < _WIDEST_STRIP)
