"""A student who changes answers, on a page in colour: preliminary marks, correction tape, an X.

Also the accidents that must not pass for correction tape: glare, and torn paper.
"""

import cv2
import numpy as np

from benchmarks.paper.forms import PER_MM, Choices
from benchmarks.paper.hands import Hand, places

INKS = {
    "red ballpoint": (205, 45, 60),
    "red plus pen": (232, 60, 75),
    "pink": (235, 90, 150),
    "blue ballpoint": (45, 60, 165),
    "blue plus pen": (40, 95, 205),
    "green": (35, 145, 95),
}
PRELIMINARY_STYLES = ("dot", "tick", "slash", "ring", "full")


def in_colour(paper):
    return cv2.cvtColor(paper, cv2.COLOR_GRAY2RGB)


def coloured_hand(paper, rng, style, ink):
    """For preliminary marks (예비마킹), which the student means to fill in later."""
    hand = Hand(paper, rng, style)
    hand.absorbs = 1 - np.clip(INKS[ink] + rng.normal(0, 10, 3), 0, 255) / 255
    hand.darkness = rng.uniform(0.8, 1)
    hand.width = rng.uniform(0.25, 0.42) if "ballpoint" in ink else rng.uniform(0.35, 0.6)
    return hand


def mistake(question, text, rng):
    """A bubble of the answer, and another of its row or column that was marked in its place."""
    is_row = isinstance(question, Choices)
    groups = [list(question.options.values())] if is_row else question.columns
    marks = places(question, text)
    pairs = [(mark, group) for group in groups for mark in marks if mark in group]
    right, group = pairs[rng.integers(len(pairs))] if pairs else (marks[0], groups[-1])
    others = [place for place in group if place != right]
    return right, others[rng.integers(len(others))]


def tape(paper, place, rng):
    """A strip of correction tape. What is beneath shows a little, and its edges cast shadows."""
    size = rng.uniform(5.5, 12), rng.choice([4.2, 5, 5, 6])
    angle = rng.normal(0, 5) + rng.choice([0, 90], p=[0.7, 0.3])
    under, middle = _around(paper, np.add(place, rng.normal(0, 0.25, 2)), 9)
    corners = cv2.boxPoints((middle, np.multiply(size, PER_MM).tolist(), angle))
    strip = _mask(under, corners + rng.normal(0, 1.5, (4, 2)), 0.8)
    shadow = np.roll(strip, rng.integers(-3, 4, 2), (0, 1)) * (1 - strip)
    edge = 4 * strip * (1 - strip)
    shown = rng.uniform(0, 0.18) * (1 - cv2.GaussianBlur(under, (0, 0), 2) / 255)
    surface = np.median(under) * rng.uniform(0.96, 1.06) * (1 - shown)
    shade = 1 - rng.uniform(0, 0.3) * shadow - rng.uniform(0, 0.15) * edge
    under[:] = np.clip((under * (1 - strip) + surface * strip) * shade, 0, 255)


def cross_out(hand, place):
    """An X by the same pen, from barely wider than the bubble to twice as wide."""
    hand.mark(np.add(place, hand.rng.normal(0, 0.2, 2)), "x")


def glare(paper, place, rng):
    """A lamp's reflection, which is brighter than the paper and fades at its edge."""
    under, middle = _around(paper, np.add(place, rng.normal(0, 1, 2)), 19)
    ys, xs = np.indices(under.shape[:2])
    radii = rng.uniform(3.5, 10, 2) * PER_MM
    distance = np.hypot((xs - middle[0]) / radii[0], (ys - middle[1]) / radii[1])
    shine = np.clip((1.6 - distance) / rng.uniform(0.4, 0.9), 0, 1)[..., None]
    under[:] = under + (255 - under) * shine


def tear(paper, place, rng):
    """A ragged hole, through which the scanner's lid or the desk shows."""
    under, middle = _around(paper, np.add(place, rng.normal(0, 0.7, 2)), 19)
    turn = np.linspace(0, 2 * np.pi, 18, endpoint=False)
    radius = rng.uniform(4, 11) * rng.uniform(0.8, 1.2, 18) * PER_MM
    hole = _mask(under, np.column_stack([radius * np.cos(turn), radius * np.sin(turn)]) + middle, 1)
    under[:] = under * (1 - hole) + rng.choice([30, 130, 245]) * hole


def _around(paper, place, reach):
    """The paper within `reach` millimetres of a place, and the place in its pixels."""
    x, y = np.multiply(place, PER_MM)
    left, top, side = (max(0, round(at * PER_MM)) for at in (*np.subtract(place, reach), 2 * reach))
    return paper[top : top + side, left : left + side], (x - left, y - top)


def _mask(under, corners, blur):
    mask = np.zeros(under.shape[:2], np.float32)
    cv2.fillPoly(mask, [np.int32(corners)], 1)
    return cv2.GaussianBlur(mask, (0, 0), blur)[..., None]
