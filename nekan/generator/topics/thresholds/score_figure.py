"""Scores on a line, with the threshold across it."""

from collections import Counter

from nekan.generator.topics.thresholds.scores import Cases, score_text
from nekan.model.blocks import Dot, Drawing, Label, Line, Rect, Shape
from nekan.model.numbers import Number

_LEFT, _RIGHT, _TOP, _LANE = 18.0, 138.0, 5.0, 8.0
_MARGIN = 10.0
_AXIS = _TOP + 2 * _LANE


def score_line(cases: Cases, threshold: Number, before: Number | None = None) -> Drawing:
    """A solution's figure: a lane for each actual class, cut into the four cells.

    `before` is an earlier threshold, drawn dashed.
    """
    cuts = [threshold] if before is None else [threshold, before]
    low, high = (end([*cuts, *(case.score for case in cases)]) for end in (min, max))

    def x(score: Number) -> float:
        share = float((score - low) / (high - low)) if high > low else 0.5
        return _LEFT + _MARGIN + share * (_RIGHT - _LEFT - 2 * _MARGIN)

    cut = x(threshold)
    shapes: list[Shape] = [
        Rect(cut, _TOP, _RIGHT - cut, 2 * _LANE, "none", "light"),
        Line(((_LEFT, _TOP + _LANE), (_RIGHT, _TOP + _LANE)), "faint"),
        Line(((_LEFT, _AXIS), (_RIGHT, _AXIS))),
        Line(((cut, _TOP - 1), (cut, _AXIS)), "bold"),
        Label(cut, 2, f"임계값 {score_text(cases, threshold)}", bold=True),
        Label(0, _AXIS + 2.8, "점수 →", "start", 2.6),
    ]
    if before is not None:
        shapes += [
            Line(((x(before), _TOP), (x(before), _AXIS + 1)), "dashed"),
            Label(x(before), _AXIS + 2.8, f"처음 {score_text(cases, before)}", size=2.6),
        ]
    for lane, (name, below, above) in enumerate((("양성", "FN", "TP"), ("음성", "TN", "FP"))):
        middle = _TOP + (lane + 0.5) * _LANE
        shapes += [
            Label(0, middle, f"실제 {name}", "start"),
            Label(_LEFT + 3, middle, below, bold=True),
            Label(_RIGHT - 4, middle, above, bold=True),
        ]
    for (positive, score), tied in Counter(cases).items():
        middle = _TOP + (0.5 if positive else 1.5) * _LANE
        gap = min(2.2, (_LANE - 2.4) / max(tied - 1, 1))
        shapes += [
            Dot(
                x(score),
                middle + (nth - (tied - 1) / 2) * gap,
                0.9,
                "black" if positive else "white",
            )
            for nth in range(tied)
        ]
    alt = (
        f"점수의 수직선. 임계값 {score_text(cases, threshold)} 이상인 쪽에서 실제 양성은 TP, "
        "실제 음성은 FP이고, 반대쪽에서 실제 양성은 FN, 실제 음성은 TN이다."
    )
    return Drawing(_RIGHT + 1, _AXIS + 5, tuple(shapes), alt)
