"""From a picture of a page to the page itself: upright, flat, evenly lit, at a fixed scale.

The QR codes give a first guess. The marks around the edge, taken nearest first, fix the
perspective, and the printed tiles then show how the paper bends between them.
"""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import cv2
import numpy as np

from nekan.scan import layout, tiles
from nekan.scan.geometry import bend, best_shift, find_marks, middle_of, project, view_of
from nekan.scan.images import Pixels, grey_of
from nekan.scan.layout import CODE_PLACES, CODE_SIZE, CORNERS, TIMING_MARKS, AnswerPage
from nekan.scan.unmarked import BORDER, SCALE, Floats, pixels, unmarked_tile

_MARKS = (*CORNERS, *TIMING_MARKS)
_FEWEST_MARKS = 10
# Under half the distance between two rows, so that a tile cannot slip by one.
_TILE_REACH = 2
_PATCH = 22
_MOST_FITS = 3
_CLOSE_ENOUGH = 0.15
_BLACK = 0.85
_MESH = 30
_SQUARE = CODE_SIZE * np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
_SIZE = (pixels(layout.WIDTH), pixels(layout.HEIGHT))


class Flat(NamedTuple):
    """`darkness` is 0 on bare paper, in whatever light. `paper` is how bright bare paper is.

    `picture` is in colour if the scan is.
    """

    picture: Pixels
    darkness: Floats
    paper: Pixels
    has_corners: bool


def flatten(original: Pixels, codes: Mapping[int, Floats], page: AnswerPage) -> Flat | None:
    """`codes` holds the corners of the QR codes that were read, by their place."""
    printed = np.concatenate([_SQUARE + CODE_PLACES[place] for place in codes])
    seen = np.concatenate(list(codes.values()))
    picture = grey_of(original)
    # Sampling a much finer picture would miss thin lines.
    if (fineness := np.linalg.norm(seen[1] - seen[0]) / CODE_SIZE / SCALE) > 1.4:
        picture = np.asarray(cv2.GaussianBlur(picture, (0, 0), float(fineness) / 3))
    marks = find_marks(picture, _MARKS, printed, seen)
    if len(marks) < _FEWEST_MARKS:
        return None
    places, found = np.array([middle_of(mark) for mark in marks]), np.array(list(marks.values()))
    view = view_of(np.concatenate([places, printed]), np.concatenate([found, seen]))
    shifts = project(np.linalg.inv(view), found) - places
    known = places, shifts
    for attempt in range(_MOST_FITS + 1):
        mesh = _mesh(view, *known)
        grey = _warp(picture, mesh)
        darkness, paper = _darkness(grey, places)
        fits = list(_fit_tiles(darkness, page)) if attempt < _MOST_FITS else []
        if all(abs(shift).max() < _CLOSE_ENOUGH for _, shift in fits):
            break
        inner, moved = map(np.array, zip(*fits, strict=True))
        moved += bend(*known, inner + moved)
        known = np.concatenate([places, inner]), np.concatenate([shifts, moved])
    shown = grey if original.ndim == 2 else _warp(original, mesh)
    return Flat(shown, darkness, paper, all(corner in marks for corner in CORNERS))


def lies_on_page(point: Floats, place: int, corners: Floats) -> bool:
    """Whether this pixel is on the page whose code at `place` has these corners."""
    [(x, y)] = project(np.linalg.inv(view_of(_SQUARE + CODE_PLACES[place], corners)), point[None])
    return bool(0 < x < layout.WIDTH and 0 < y < layout.HEIGHT)


def _fit_tiles(darkness: Floats, page: AnswerPage) -> Iterator[tuple[Floats, Floats]]:
    """Places in the tiles, and how far from them their print was found, in millimetres."""
    # Darkness is capped, so that filled bubbles do not pull the match away from the print.
    seen = _halved(np.minimum(darkness, 0.45))
    side, reach = pixels(_PATCH) // 2, pixels(_TILE_REACH) // 2 + 1
    for x, y, tile in page.tiles:
        # Both pictures are halved, so they line up only if they start at an even pixel.
        left, top = pixels(x - BORDER), pixels(y - BORDER)
        wanted = _halved(np.minimum(unmarked_tile(tile)[top % 2 :, left % 2 :], 0.45))
        lowest = max(bubble.y for field in tile.fields for bubble in field.bubbles)
        used = min(tiles.HEIGHT, lowest + 4) + 2 * BORDER
        for down in _starts(max(pixels(used) // 2 - 1, side), side):
            for across in _starts(wanted.shape[1], side):
                patch = wanted[down : down + side, across : across + side]
                u, v = (left + 1) // 2 + across, (top + 1) // 2 + down
                around = seen[v - reach : v + side + reach, u - reach : u + side + reach]
                if (shift := best_shift(around, patch, 0.55)) is not None:
                    yield (np.array([u, v]) + side / 2) * 2 / SCALE, shift * 2 / SCALE


def _starts(length: int, side: int) -> list[int]:
    count = max(1, round(length / side))
    if count == 1:
        return [(length - side) // 2]
    return [(length - side) * index // (count - 1) for index in range(count)]


def _halved(picture: Floats) -> Floats:
    height, width = (side // 2 for side in picture.shape)
    even = picture[: 2 * height, : 2 * width]
    return np.asarray(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))


def _mesh(view: Floats, places: Floats, shifts: Floats) -> Floats:
    """Where in the picture the middle of every square of `_MESH` pixels lies."""
    across, down = ((np.arange(math.ceil(side / _MESH)) + 0.5) * _MESH / SCALE for side in _SIZE)
    points = np.stack(np.meshgrid(across, down), axis=-1)
    flat = points.reshape(-1, 2)
    found = project(view, flat + bend(places, shifts, flat))
    return found.reshape(points.shape).astype(np.float32)


def _warp(picture: Pixels, mesh: Floats) -> Pixels:
    xs, ys = (cv2.resize(m, None, fx=_MESH, fy=_MESH)[: _SIZE[1]] for m in cv2.split(mesh))
    return np.asarray(cv2.remap(picture, xs, ys, cv2.INTER_LINEAR, borderValue=(255,) * 3))


def _darkness(grey: Pixels, marks: Floats) -> tuple[Floats, Pixels]:
    """Darkness against the bare paper nearby, and that paper's brightness.

    A morphological closing finds the paper without softening a shadow's edge.
    A washed-out picture is deepened until the black marks at these places are dark again.
    """
    kernel = np.ones((pixels(8) + 1,) * 2, np.uint8)
    paper = cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, kernel)
    xs, ys = (marks * SCALE).astype(int).T
    paper = np.maximum(paper, 1)
    black = 1 - np.median(grey[ys, xs] / paper[ys, xs])
    gain = float(_BLACK / np.clip(black, 0.3, _BLACK))
    darkness = gain - cv2.divide(grey, paper, scale=gain, dtype=cv2.CV_32F)
    return np.asarray(darkness), np.asarray(paper)
