"""Axis-aligned boxes in continuous coordinates, and what counts as finding an object."""

from fractions import Fraction
from typing import NamedTuple

from nekan.model.numbers import Number
from nekan.model.steps import Misconception

CUTOFF = Fraction(1, 2)
SEEN_TOGETHER = {
    "road": ("자동차", "자전거", "트럭", "버스"),
    "classroom": ("의자", "책상", "가방", "우산"),
    "stall": ("사과", "귤", "바나나"),
    "park": ("오리", "비둘기", "까치"),
    "kitchen": ("컵", "접시", "숟가락", "그릇"),
    "pasture": ("양", "염소", "말"),
    "harbour": ("어선", "부표", "갈매기"),
}
"""By place, things of which one photo may well show several each."""
THINGS = {
    thing: thing
    for thing in ("신호등", "표지판", "드론", "고양이", "강아지", "축구공", "안전모", "킥보드", "소화기", "화분")
}  # fmt: skip
"""Things to detect one kind at a time. Each is a story of its own."""

DUPLICATES = Misconception(
    "duplicate-as-tp",
    "중복 탐지를 TP로 셈",
    "이미 찾은 물체를 또 찾은 탐지도 TP로 센 것 같습니다.",
    "물체 하나에는 TP가 하나뿐입니다. 신뢰도가 가장 높은 것만 TP이고 나머지는 FP입니다.",
    "같은 물체에 상자를 열 개 그리면 점수가 올라야 하는지 묻고, 찾은 물체를 하나씩 지워 가게 해 보세요.",
)
ANY_OVERLAP = Misconception(
    "any-overlap",
    "IoU 기준을 잘못 적용함",
    "IoU가 기준에 못 미치는 탐지를 TP로 본 것 같습니다.",
    "겹치기만 해서는 안 되고, IoU가 기준 이상이어야 TP입니다.",
    "IoU가 0.3, 0.5, 0.7인 상자 쌍을 그려 보여 주고 각각 판정하게 해 보세요.",
)


class BoundingBox(NamedTuple):
    """A width is x2 − x1, without the +1 of pixel indices."""

    x1: Number
    y1: Number
    x2: Number
    y2: Number

    @property
    def width(self) -> Number:
        return self.x2 - self.x1

    @property
    def height(self) -> Number:
        return self.y2 - self.y1

    @property
    def is_empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    @property
    def area(self) -> Number:
        return 0 if self.is_empty else self.width * self.height

    def scaled(self, factor: int) -> "BoundingBox":
        return BoundingBox(*(edge * factor for edge in self))

    def meet(self, other: "BoundingBox") -> "BoundingBox":
        """The shared region. Where there is none, a side is negative or zero."""
        return BoundingBox(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def hull(self, other: "BoundingBox") -> "BoundingBox":
        return BoundingBox(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def iou(self, other: "BoundingBox") -> Fraction:
        shared = self.meet(other).area
        return Fraction(shared, self.area + other.area - shared)
