"""A student with a pen or a pencil."""

import cv2
import numpy as np

from benchmarks.paper.forms import PER_MM, UNDEFINED, Choices

STYLES = ("full", "partial", "tick", "cross")
FAULTS = ("double", "erased", "faint", "struck", "ruled", "circled", "unmarked")
_REACH = 64


class Hand:
    """Draws on `paper`, a page at `DPI`. On a page in colour, its ink `absorbs` red, green and blue."""

    def __init__(self, paper, rng, style="full", pencil=False):
        self.paper, self.rng, self.style, self.pencil = paper, rng, style, pencil
        self.darkness = rng.uniform(0.5, 0.75) if pencil else rng.uniform(0.75, 0.95)
        self.width = rng.uniform(0.4, 0.7) if pencil else rng.uniform(0.35, 0.9)
        self.absorbs = np.ones(3)
        # Marks are enlarged this much, for bubbles that are larger than an answer sheet's.
        self.size = 1

    def answer(self, question, text):
        """Mark `text` as the sheet asks. In a grid, `_` leaves a column empty."""
        for place in places(question, text):
            self.mark(place)

    def write(self, grid, text):
        """The digits by hand, in the boxes over their columns."""
        for column, digit in zip(grid.columns, digits(grid, text), strict=True):
            if digit.isdigit():
                layer = np.zeros((2 * _REACH, 2 * _REACH), np.uint8)
                corner = (_REACH + self.rng.integers(-4, 5, 2) + (-17, 17)).tolist()
                cv2.putText(
                    layer, digit, corner, cv2.FONT_HERSHEY_SIMPLEX, 1.7, 255, 2, cv2.LINE_AA
                )
                self._apply(layer, (column[0][0], column[0][1] - 5.9), self.darkness)

    def mark(self, place, style=None, darkness=None):
        layer = np.zeros((2 * _REACH, 2 * _REACH), np.uint8)
        getattr(self, f"_{style or self.style}")(layer)
        if self.size != 1:
            enlarged = cv2.getRotationMatrix2D((_REACH, _REACH), 0, self.size)
            layer = cv2.warpAffine(layer, enlarged, layer.shape)
        shifted = np.add(place, self.rng.normal(0, 0.18, 2))
        self._apply(layer, shifted, darkness or self.darkness * self.rng.uniform(0.88, 1.05))

    def erase(self, place):
        """What a rubber leaves of a filled bubble."""
        self.mark(place, "smudge", self.rng.uniform(0.08, 0.28))

    def _stroke(self, layer, points):
        wobbly = np.array(points) + self.rng.normal(0, 0.15, (len(points), 2))
        line = ((wobbly * PER_MM + _REACH) * 16).astype(np.int32)
        cv2.polylines(layer, [line], False, 255, round(self.width * PER_MM), cv2.LINE_AA, 4)

    def _blob(self, layer, size):
        turn = np.linspace(0, 2 * np.pi, 14, endpoint=False)
        radius = size * self.rng.uniform(0.92, 1.08, 14)
        edge = np.column_stack([1.8 * radius * np.cos(turn), 2 * radius * np.sin(turn)])
        cv2.fillPoly(layer, [(edge * PER_MM + _REACH).astype(np.int32)], 255, cv2.LINE_AA)

    def _full(self, layer):
        if self.rng.random() < 0.7:
            self._blob(layer, self.rng.uniform(0.88, 1.12))
        else:
            heights = np.linspace(-1.7, 1.7, round(6 / self.width))
            reaches = 1.7 * np.sqrt(1 - (heights / 2) ** 2) * (-1) ** np.arange(len(heights))
            self._stroke(layer, np.column_stack([reaches, heights]))

    def _partial(self, layer):
        if self.rng.random() < 0.5:
            self._blob(layer, self.rng.uniform(0.55, 0.8))
        else:
            self._blob(layer, 1)
            np.rot90(layer, self.rng.integers(4))[_REACH + self.rng.integers(0, 10) :] = 0

    def _tick(self, layer):
        size = self.rng.uniform(0.9, 1.35)
        self._stroke(layer, size * np.array([(-1.2, -0.1), (-0.3, 1.1), (1.5, -1.6)]))

    def _cross(self, layer, size=None):
        size = size or self.rng.uniform(1.2, 1.8)
        for side in (1, -1):
            self._stroke(layer, [(-size * side, -size), (size * side, size)])

    def _strike(self, layer):
        self._cross(layer, self.rng.uniform(2.4, 3))

    def _x(self, layer):
        for side in (1, -1):
            turn = side * self.rng.normal(np.pi / 4, 0.14)
            ends = np.array([-1, 1]) * self.rng.uniform(2.6, 4.2) * self.rng.uniform(0.88, 1.12, 2)
            self._stroke(layer, np.outer(ends, (np.cos(turn), np.sin(turn))))

    def _dot(self, layer):
        self._blob(layer, self.rng.uniform(0.2, 0.5))

    def _slash(self, layer):
        self._stroke(layer, self.rng.uniform(0.9, 1.7) * np.array([(-0.9, 1.1), (0.9, -1.1)]))

    def _rule(self, layer):
        """One line or two, from side to side."""
        reach, slope = self.rng.uniform(2.6, 3.2), self.rng.normal(0, 0.12)
        for height in [0] if self.rng.random() < 0.3 else [-0.5, 0.5]:
            self._stroke(layer, [(x, height + slope * x) for x in (-reach, reach)])

    def _ring(self, layer):
        turn = np.linspace(0, 2 * np.pi, 16)
        self._stroke(
            layer, self.rng.uniform(2, 2.5) * np.column_stack([np.cos(turn), np.sin(turn)])
        )

    def _smudge(self, layer):
        self._blob(layer, 1.05)
        layer[:] = cv2.GaussianBlur(layer, (0, 0), 3)

    def _apply(self, layer, place, darkness):
        x, y = (round(at * PER_MM) for at in place)
        grain = self.rng.normal(1, 0.35 if self.pencil else 0.06, layer.shape)
        ink = np.clip(layer / 255 * darkness * cv2.GaussianBlur(grain, (0, 0), 0.8), 0, 1)
        under = self.paper[y - _REACH : y + _REACH, x - _REACH : x + _REACH]
        under[:] = under * (1 - (ink if under.ndim == 2 else ink[..., None] * self.absorbs))


def digits(grid, text):
    if text in ("", UNDEFINED):
        return "_" * len(grid.columns)
    whole, _, decimals = text.removeprefix("-").partition(".")
    aligned = whole.rjust(grid.whole, "_") if grid.undefined else whole
    return (aligned + decimals).ljust(len(grid.columns), "_")


def places(question, text):
    if isinstance(question, Choices):
        return [question.options[text]] if text else []
    if text == UNDEFINED:
        return [question.undefined]
    pairs = zip(question.columns, digits(question, text), strict=True)
    marks = [column[int(digit)] for column, digit in pairs if digit != "_"]
    return [*marks, question.sign] if text.startswith("-") else marks


def any_answer(question, rng):
    if rng.random() < 0.06:
        return ""
    if isinstance(question, Choices):
        return str(rng.choice(list(question.options)))
    if not question.undefined:
        return "".join(map(str, rng.integers(0, 10, rng.integers(5, 11))))
    if rng.random() < 0.04:
        return UNDEFINED
    whole = rng.integers(10 ** rng.integers(1, question.whole + 1)) if question.whole > 1 else 0
    decimals = "".join(map(str, rng.integers(0, 10, len(question.columns) - question.whole)))
    sign = "-" if question.sign and rng.random() < 0.3 else ""
    return f"{sign}{whole}.{decimals}".rstrip(".")


def blunder(hand, question, text, fault):
    """Mark `text`, which is not blank, in a way that a person should look at."""
    rng, marks = hand.rng, places(question, text)
    # A sign has no neighbour to be marked along with it.
    has_sign = text.startswith("-") and fault in ("double", "erased")
    spoilt = marks.pop(rng.integers(len(marks) - has_sign))
    groups = (
        [list(question.options.values())] if isinstance(question, Choices) else question.columns
    )
    group = next((group for group in groups if spoilt in group), groups[-1])
    other = group[rng.choice([index for index, place in enumerate(group) if place != spoilt])]
    if fault == "unmarked" and not isinstance(question, Choices) and text != UNDEFINED:
        hand.write(question, text)
        return
    for place in marks:
        hand.mark(place, "ring" if fault == "circled" else None)
    match fault:
        case "double":
            hand.mark(spoilt)
            hand.mark(other)
        case "erased":
            hand.mark(spoilt)
            hand.erase(other)
        case "struck" | "ruled":
            hand.mark(spoilt, "full")
            hand.mark(spoilt, "strike" if fault == "struck" else "rule")
        case "circled":
            hand.mark(spoilt, "ring")
        case _:
            hand.mark(spoilt, "full", rng.uniform(0.1, 0.28))
