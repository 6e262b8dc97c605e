"""Where the points of a printed page lie in a picture of it, from the marks along its edges."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from nekan.model.blocks import Rect
from nekan.scan.images import Pixels
from nekan.scan.unmarked import Floats

SPREAD = 60
"""How many millimetres apart points must lie to show perspective."""

_MARK_REACH = 7
_STRAY_PIXELS = 2


def middle_of(mark: Rect) -> tuple[float, float]:
    return mark.x + mark.width / 2, mark.y + mark.height / 2


def project(view: Floats, points: Floats) -> Floats:
    return np.asarray(cv2.perspectiveTransform(points[None].astype(np.float64), view)[0])


def view_of(printed: Floats, seen: Floats) -> Floats:
    """From millimetres to pixels. Points show perspective only along an axis that they spread over."""
    is_spread = np.ptp(printed, axis=0) > SPREAD
    if is_spread.all():
        return np.asarray(cv2.findHomography(printed, seen)[0])
    # seen * (1 + tilt . printed) = affine . (printed, 1), which is linear in the unknowns.
    affine = np.kron(np.eye(2), np.column_stack([printed, np.ones(len(printed))]))
    tilt = -seen.T.reshape(-1, 1) * np.vstack([printed * is_spread] * 2)
    fit = np.linalg.lstsq(np.hstack([affine, tilt]), seen.T.ravel())[0]
    return np.append(fit, 1).reshape(3, 3)


def find_marks(
    picture: Pixels, marks: Sequence[Rect], printed: Floats, seen: Floats
) -> dict[Rect, Floats]:
    """Find the edge marks one by one. Those found so far predict where the next one lies."""
    found: dict[Rect, Floats] = {}
    middles = np.array([middle_of(mark) for mark in marks])
    tried = np.zeros(len(marks), bool)
    view = view_of(printed, seen)
    while not tried.all():
        distances = np.linalg.norm(middles[:, None] - printed, axis=2)
        index = int(np.where(tried, np.inf, distances.min(axis=1)).argmin())
        tried[index] = True
        nearest = distances[index].argmin(keepdims=True)
        local = view.copy()
        local[:2] += np.outer(seen[nearest] - project(view, printed[nearest]), view[2])
        if (place := _find_mark(picture, local, marks[index])) is not None:
            found[marks[index]] = place
            printed, seen = np.vstack([printed, middles[index]]), np.vstack([seen, place])
            if np.linalg.norm(project(view, printed[-1:]) - place) > _STRAY_PIXELS:
                view = view_of(printed, seen)
    return found


@cache
def _mark_picture(width: float, height: float) -> Floats:
    """At 4 pixels to the millimetre, with paper around it."""
    shape = np.pad(
        np.zeros((round(height * 4), round(width * 4)), np.float32), 6, constant_values=1
    )
    return np.asarray(cv2.GaussianBlur(shape, (0, 0), 0.8))


def _find_mark(picture: Pixels, view: Floats, mark: Rect) -> Floats | None:
    wanted = _mark_picture(mark.width, mark.height)
    size = np.array(wanted.shape[::-1]) + 8 * _MARK_REACH
    left, top = np.array(middle_of(mark)) - (size - 1) / 8
    window = view @ np.array([(0.25, 0, left), (0, 0.25, top), (0, 0, 1)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    around = cv2.warpPerspective(picture, window, size.tolist(), None, flags, cv2.BORDER_REPLICATE)
    shift = best_shift(around.astype(np.float32), wanted, 0.78)
    return None if shift is None else project(view, np.array([shift / 4 + middle_of(mark)]))[0]


def best_shift(around: Floats, wanted: Floats, least: float) -> Floats | None:
    """How far from the middle of `around` it matches, to a fraction of a pixel."""
    scores = cv2.matchTemplate(around, wanted, cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(scores)
    if best < least or not (0 < x < scores.shape[1] - 1 and 0 < y < scores.shape[0] - 1):
        return None
    before, after = scores[[y, y - 1], [x - 1, x]], scores[[y, y + 1], [x + 1, x]]
    summit = (after - before) / (2 * (2 * best - before - after) + 1e-9)
    return np.asarray(summit + np.array([x, y]) - (np.array(scores.shape[::-1]) - 1) / 2)


def bend(places: Floats, shifts: Floats, points: Floats) -> Floats:
    """The shift at each point, by a thin-plate spline through the known ones."""

    def basis(at: Floats) -> Floats:
        squares = sum(np.subtract.outer(at[:, i], places[:, i]) ** 2 for i in (0, 1)) / 1e4
        return np.column_stack([squares * np.log(squares + 1e-12), np.ones(len(at)), at / 100])

    top = basis(places)
    system = np.vstack([top, np.pad(top[:, -3:].T, ((0, 0), (0, 3)))])
    system[np.diag_indices(len(places))] += 0.01
    return basis(points) @ np.linalg.solve(system, np.pad(shifts, ((0, 3), (0, 0))))
