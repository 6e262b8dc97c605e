"""Whether two scans of a sentence or a drawing, which nothing reads, show the same ink."""

import cv2
import numpy as np

from nekan.scan.images import Pixels
from nekan.scan.unmarked import Floats

# In pixels, of which a picture has six or more to the millimetre: how far two scans of one stroke
# lie apart, and how much ink the smallest added letter has.
_APART, _LEAST_INK = 5, 25
# What is plainly ink in one scan must leave at least a trace in the other.
_PLAIN, _TRACE = 0.3, 0.1


def shows_same_ink(one: bytes, other: bytes) -> bool:
    """Both are JPEGs of an answer's area. Any doubt, such as a much paler scan, counts as different."""
    first, second = _darkness(one), _darkness(other)
    if first.shape != second.shape:
        return False
    return max(_unmatched(first, second), _unmatched(second, first)) < _LEAST_INK


def _darkness(jpeg: bytes) -> Floats:
    grey: Pixels = np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE))
    return np.asarray(cv2.GaussianBlur(1 - grey.astype(np.float32) / 255, (0, 0), 0.8))


def _unmatched(darkness: Floats, other: Floats) -> int:
    """How many pixels of ink have none near them in the other. The edges may be cut differently."""
    near = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * _APART + 1,) * 2)
    alone = (darkness > _PLAIN) & (cv2.dilate(other, near) < _TRACE)
    return int(np.count_nonzero(alone[_APART:-_APART, _APART:-_APART]))
