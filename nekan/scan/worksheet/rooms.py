"""Whether anything is written in the room for a sentence or a drawing."""

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.model.layouts import Area
from nekan.scan.worksheet.paper import Paper

_SCALE = 4
_FAINTEST = 0.1
# In pixels: a ruled line is longer than any level stroke, and a letter has more ink than dust.
_RULED, _LEAST_INK = 12 * _SCALE, 40


def is_written_in(paper: Paper, area: Area) -> bool:
    """A printed grid counts as writing: a curve that runs along its lines cannot be told from it."""
    darkness = paper.cut(Rect(area.x, area.y + 1.5, area.width, area.height), _SCALE).darkness
    ink = (cv2.GaussianBlur(darkness, (0, 0), 0.6) > _FAINTEST).astype(np.uint8)
    traces = cv2.dilate((darkness > _FAINTEST / 2).astype(np.uint8), np.ones((3, 3), np.uint8))
    lines = cv2.morphologyEx(traces, cv2.MORPH_OPEN, np.ones((1, _RULED), np.uint8))
    # What is left of a word, once its level runs are gone, is still taller than a line.
    tall = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((6, 1), np.uint8))
    return bool(np.count_nonzero((ink > lines) | (tall > 0)) > _LEAST_INK)
