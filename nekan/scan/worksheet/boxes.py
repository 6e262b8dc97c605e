"""The writing in an answer box, without the box or anything else that was printed."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.scan.geometry import best_shift
from nekan.scan.unmarked import Floats
from nekan.scan.worksheet.paper import SCALE, Paper, around

# In millimetres: how far a box may lie from its place, and how far writing may run out of it.
_REACH, _OVERFLOW = 4, 3
_MARGIN = _OVERFLOW * SCALE
# In pixels.
_LINE_REACH, _STRETCH = 7, 48
# In darkness.
_LEAST_INK, _LEAST_TRACE = 0.1, 0.05
# In pixels. A decimal point is larger, and a speck of dust is smaller.
_SMALLEST_DOT = 3
_SHORTEST_STROKE = 10


class Written(NamedTuple):
    """`ink` is darkness, with the darkest strokes at 1, cut close. It is `None` in an empty box.

    The box `is_found` if its outline shows, and `is_clean` if not even a trace is in it. `moved` is
    how far it lies from its place, in millimetres.
    """

    ink: Floats | None
    is_found: bool
    is_clean: bool
    moved: Floats


def writing_in(paper: Paper, box: Rect) -> Written:
    shift = _shift(paper, box)
    moved = np.zeros(2) if shift is None else shift
    wider = around(box, _OVERFLOW, _OVERFLOW)
    darkness = paper.cut(wider, moved=moved).darkness
    if shift is not None:
        darkness = paper.cut(wider, moved=moved + _corner_shifts(darkness)).darkness
    is_found = _sides_shown(darkness) + _sides_shown(darkness.T) >= 3
    darkness = _without_lines(_without_lines(darkness).T).T
    ink, is_clean = _strokes(np.ascontiguousarray(darkness))
    return Written(ink, is_found, is_clean, moved)


@lru_cache(maxsize=16)
def _outline(width: float, height: float) -> Floats:
    """At half the scale, with a millimetre of paper around it."""
    scale = SCALE // 2
    frame = np.ones((round(height * scale), round(width * scale)), np.float32)
    frame[1:-1, 1:-1] = 0
    return np.asarray(cv2.GaussianBlur(np.pad(frame, scale), (0, 0), 1))


def _shift(paper: Paper, box: Rect) -> Floats | None:
    seen = paper.cut(around(box, _REACH + 1, _REACH + 1), SCALE // 2).darkness
    # Darkness is capped, so that heavy writing does not pull the match away from the print.
    soft = np.asarray(cv2.GaussianBlur(np.minimum(seen, 0.3), (0, 0), 0.8), np.float32)
    shift = best_shift(soft, _outline(box.width, box.height), 0.25)
    return None if shift is None else shift / (SCALE // 2)


def _corner_shifts(darkness: Floats) -> Floats:
    """How far each corner is off, clockwise from the top left. Bent paper tilts the sides."""
    (top, bottom), (left, right) = _side_shifts(darkness), _side_shifts(darkness.T)
    corners = [(left[0], top[0]), (right[0], top[1]), (right[1], bottom[1]), (left[1], bottom[0])]
    return np.asarray(np.divide(corners, SCALE))


def _side_shifts(darkness: Floats) -> list[tuple[float, float]]:
    """For the top and the bottom side, how many pixels too low it is at the patch's two ends."""
    height, width = darkness.shape
    thirds = np.array_split(darkness[:, _MARGIN:-_MARGIN], 3, axis=1)
    profiles = [np.median(third, axis=1) for third in (thirds[0], thirds[-1])]
    sides = []
    for row in (_MARGIN + 0.5, height - _MARGIN - 1.5):
        first, last = (_line_near(profile, row) - row for profile in profiles)
        half_rise = (last - first) * width / (width - 2 * _MARGIN) * 0.75
        sides.append(((first + last) / 2 - half_rise, (first + last) / 2 + half_rise))
    return sides


def _line_near(profile: Floats, row: float) -> float:
    rows = np.arange(round(row - 0.5) - _LINE_REACH + 1, round(row - 0.5) + _LINE_REACH + 1)
    weights = (profile[rows] - profile[rows].max() / 2).clip(0)
    return float(rows @ weights / weights.sum()) if profile[rows].max() > _LEAST_TRACE else row


def _sides_shown(darkness: Floats) -> int:
    """How many of the top and the bottom side show along most of their length."""
    bands = (darkness[at - 3 : at + 3, _MARGIN:-_MARGIN] for at in (_MARGIN, -_MARGIN))
    return sum(bool(np.quantile(band.max(axis=0), 0.25) > _LEAST_INK) for band in bands)


def _without_lines(darkness: Floats) -> Floats:
    """Remove the level lines at the box's edges and outside it, and keep the strokes that cross."""
    edge = _MARGIN + _LINE_REACH
    if len(darkness) <= 2 * edge:
        return darkness
    above, below = (_without_line(band) for band in (darkness[:edge], darkness[-edge:]))
    return np.vstack([above, darkness[edge:-edge], below])


def _without_line(band: Floats) -> Floats:
    """A line is measured stretch by stretch, since bent paper and uneven light change it."""
    inner = band[:, _MARGIN:-_MARGIN]
    stretches = np.array_split(inner, max(1, inner.shape[1] // _STRETCH), axis=1)
    medians = np.column_stack([np.median(stretch, axis=1) for stretch in stretches])
    line = np.asarray(cv2.resize(medians, inner.shape[::-1]))
    # Writing can fill one stretch, but a printed line is in all of them.
    everywhere = np.quantile(inner, 0.2, axis=1, keepdims=True).astype(np.float32)
    line = np.minimum(line, 1.6 * cv2.dilate(everywhere, np.ones((3, 1), np.uint8))).clip(0, 0.9)
    raggedness = np.quantile(abs(inner - line), 0.4, axis=1, keepdims=True)
    line = np.pad(line, ((0, 0), (_MARGIN, _MARGIN)), "edge")
    left = ((band - line - 3 * raggedness * (line > _LEAST_TRACE)) / (1 - 0.7 * line)).clip(None, 1)
    left = np.where(line > _LEAST_TRACE, left.clip(0), band).astype(np.float32)
    # Under a black line nothing shows, so a stroke that goes in and comes out is joined.
    joined = cv2.morphologyEx(left, cv2.MORPH_CLOSE, np.ones((7, 1), np.uint8))
    return np.where(line > 0.15, joined, left)


def _strokes(darkness: Floats) -> tuple[Floats | None, bool]:
    """The strokes that lie well within the box, and whether it is free of fainter traces too."""
    soft = np.asarray(cv2.GaussianBlur(darkness, (0, 0), 0.7))
    inside = np.s_[_MARGIN + 5 : -_MARGIN - 5, _MARGIN + 5 : -_MARGIN - 5]
    within = soft[inside]
    # A box that a template made too small to write in says nothing by being empty.
    if min(within.shape) < 2 * SCALE:
        return None, False
    noise = 1.48 * float(np.median(abs(within)))
    peak = float(np.sort(within, axis=None)[-12:].min())
    is_ink = soft > max(_LEAST_TRACE, 4 * noise, 0.16 * peak)
    count, labels, stats, middles = cv2.connectedComponentsWithStats(is_ink.astype(np.uint8))
    areas, lengths = stats[:, cv2.CC_STAT_AREA], stats[:, 2:4].max(axis=1)
    darkest = np.zeros(count, np.float32)
    np.maximum.at(darkest, labels[is_ink].astype(int), soft[is_ink])
    inner = np.bincount(labels[inside][is_ink[inside]], minlength=count)
    is_stroke = (inner > 0.15 * areas) & (lengths >= _SHORTEST_STROKE) & (darkest > 0.36 * peak)
    if not is_stroke.any() or peak < _LEAST_INK:
        return None, not is_stroke.any() and (peak < _LEAST_INK or inner.sum() < 30)
    # Anything else is kept if it lies on the line of writing: a decimal point, or a broken piece.
    left, top, width, height = cv2.boundingRect(is_stroke[labels].astype(np.uint8))
    across, down = middles.T
    is_piece = (
        (abs(across - left - width / 2) < width / 2 + 1.5 * SCALE)
        & (abs(down - top - height / 2) < height / 2 + 0.7 * SCALE)
        & (abs(across - darkness.shape[1] / 2) < darkness.shape[1] / 2 - _MARGIN - 3)
        & (darkest > 0.24 * peak)
        & (areas >= _SMALLEST_DOT)
    )
    # Blur pales a dot far more than a line, so one where a decimal point may be is darkened again.
    is_point = (
        is_piece
        & ~is_stroke
        & (abs(across - left - width / 2) < width / 2)
        & (down > top + height / 2)
    )
    gains = np.where(
        is_point, 0.9 * peak / darkest.clip(0.3 * peak, 0.9 * peak), is_stroke | is_piece
    )
    weights = cv2.dilate(gains.astype(np.float32)[labels], np.ones((3, 3), np.uint8))
    left, top, width, height = cv2.boundingRect((weights > 0).astype(np.uint8))
    ink = (darkness * weights)[top : top + height, left : left + width]
    return np.asarray(
        (ink / np.quantile(ink[ink > 0.3 * peak], 0.85)).clip(0, 1), np.float32
    ), False
