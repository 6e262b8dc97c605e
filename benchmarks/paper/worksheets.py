"""A student who answers on the worksheet itself, with crops of handwriting and with a pen."""

import cv2
import numpy as np

from benchmarks.paper.forms import DPI, PER_MM
from nekan.scan.worksheet.strokes import pen_width

CROP_DPI = 200
STRIKES = ("line", "two lines", "slant", "cross", "wave", "scribble")


def write(paper, box, crop, rng):
    """Put a crop somewhere in a box. One in seven strays onto the box's edge, or over it."""
    crop = cv2.resize(
        crop, None, fx=DPI / CROP_DPI, fy=DPI / CROP_DPI, interpolation=cv2.INTER_CUBIC
    )
    height, width = crop.shape
    spare = np.array([box.width, box.height]) - np.array([width, height]) / PER_MM
    place = spare.clip(0) * rng.uniform(0.1, 0.9, 2) + spare.clip(None, 0) / 2
    if rng.random() < 1 / 7:
        place[1] = rng.choice([-rng.uniform(0, 1.5), spare[1] + rng.uniform(0, 1.5)])
    left, top = np.round((place + np.array([box.x, box.y])) * PER_MM).astype(int)
    under = paper[top : top + height, left : left + width]
    under[:] = under * (crop[: under.shape[0], : under.shape[1]] / 255)


def struck(crop, style, rng):
    """The crop, struck out with the pen that wrote it."""
    crop = np.pad(crop, 8, constant_values=255)
    rows, columns = np.nonzero(crop < 200)
    reach = rng.uniform(-1, 7, 2)
    left, right, top, bottom = (
        columns.min() - reach[0],
        columns.max() + reach[1],
        rows.min(),
        rows.max(),
    )

    def across(*heights):
        xs = np.linspace(left, right, len(heights))
        ys = top + (bottom - top) * (np.array(heights) + rng.normal(0, 0.04, len(heights)))
        return np.column_stack([xs, ys])

    middle, turns = rng.uniform(0.4, 0.6), max(3, int((right - left) / 12))
    strokes = {
        "line": [across(middle, middle, middle)],
        "two lines": [across(0.38, 0.38, 0.38), across(0.62, 0.62, 0.62)],
        "slant": [across(0.95, 0.05)],
        "cross": [across(1, 0), across(0, 1)],
        "wave": [across(*[0.35, 0.65] * (turns // 2 + 1))],
        "scribble": [across(*[0.1, 0.9] * turns)],
    }[style]
    layer = np.zeros((4 * len(crop), 4 * crop.shape[1]), np.uint8)
    points = [np.int32(stroke * 4) for stroke in strokes]
    darkness = 1 - crop.min() / 255
    width = pen_width((1 - crop / 255) / darkness) * rng.uniform(0.7, 1)
    cv2.polylines(layer, points, False, 255, round(4 * width))
    layer = cv2.resize(layer, crop.shape[::-1], interpolation=cv2.INTER_AREA)
    return np.uint8(crop * (1 - layer / 255 * darkness))


def bubble_places(area):
    """The middle of each bubble in a row, by what it answers."""
    pitch, y = area.width / len(area.options), area.y + area.height / 2
    return {option: (area.x + pitch * (at + 0.5), y) for at, option in enumerate(area.options)}


def beside(left, right):
    """Two crops side by side, about 2 mm apart."""
    height = max(len(left), len(right))
    spare = [height - len(crop) for crop in (left, right)]
    return np.hstack(
        [
            np.pad(crop, ((gap // 2, gap - gap // 2), (0, 6)), constant_values=255)
            for crop, gap in zip((left, right), spare, strict=True)
        ]
    )
