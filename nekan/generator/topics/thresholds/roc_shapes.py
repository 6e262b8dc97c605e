"""The whole ROC curve as a choice among drawn curves, which a machine can mark."""

from nekan.generator.draw.streams import Stream
from nekan.generator.topics.thresholds.curves import (
    Corners,
    Curve,
    corners,
    corners_text,
    curve_of,
    untied,
)
from nekan.generator.topics.thresholds.roc_figures import MOST_CELLS, roc_choices
from nekan.generator.topics.thresholds.roc_mistakes import (
    ASCENDING,
    MISORDERED,
    SPECIFICITY_ACROSS,
    SWAPPED_AXES,
    TIES_LOST,
    TIES_WON,
)
from nekan.generator.topics.thresholds.scores import Case, Cases
from nekan.model.blocks import Drawing, Text
from nekan.model.variants import Option, Part

_PANELS = ("(가)", "(나)", "(다)", "(라)", "(마)")
_MORE_TRIES = 6
_DID = {
    TIES_WON: "동점에서 양성을 먼저 처리한",
    TIES_LOST: "동점에서 음성을 먼저 처리한",
    MISORDERED: "양성과 음성의 점수 순서를 한 군데 바꾼",
    SWAPPED_AXES: "두 축을 바꾼",
    ASCENDING: "낮은 점수부터 처리한",
    SPECIFICITY_ACROSS: "가로축에 특이도를 놓은",
}
SHAPE_MISTAKES = tuple(_DID)


def shape_part(rng: Stream, cases: Cases, curve: Curve, count: int) -> tuple[Drawing, Part]:
    """Two wrong curves differ from the key in one place only, so a glance cannot pick the key."""
    right, misordered = corners(curve.points()), _path(_misordered(rng, cases))
    first = rng.chance(50)
    mirrors = [
        (SWAPPED_AXES, tuple((y, x) for x, y in right)),
        (ASCENDING, tuple((1 - x, 1 - y) for x, y in right[::-1])),
    ]
    close = [
        (MISORDERED, misordered),
        (TIES_WON if first else TIES_LOST, _path(untied(cases, first))),
    ]
    wrong = [
        # With many cases, a curve that differs in one place would look the same as the key.
        *(close if max(curve.positives, curve.negatives) <= MOST_CELLS else ()),
        *rng.shuffled(mirrors),
        (SPECIFICITY_ACROSS, tuple((1 - x, y) for x, y in right)),
    ]
    found: dict[Corners, tuple[str, str]] = {right: ("", "")}
    for known, path in wrong:
        found.setdefault(path, (known.id, f"{_DID[known]} 곡선이다."))
    if count == len(_PANELS):
        # Without ties, or where the curve is its own mirror image, those are too few.
        for _ in range(_MORE_TRIES):
            other = _path(_misordered(rng, cases))
            found.setdefault(other, (MISORDERED.id, f"{_DID[MISORDERED]} 곡선이다."))
    paths = rng.shuffled(list(found)[:count])
    panels = dict(zip(_PANELS, paths, strict=False))
    options = tuple(Option(name, "", None, *found[path]) for name, path in panels.items())
    prompt = "그림에서 이 자료의 ROC 곡선으로 알맞은 것은?"
    working = (Text(f"곡선은 {corners_text(right)}의 순서로 지난다."),)
    part = Part("shape", prompt, "choice", options, paths.index(right), working)
    return roc_choices(curve, panels), part


def _path(cases: Cases) -> Corners:
    return corners(curve_of(cases).points())


def _misordered(rng: Stream, cases: Cases) -> list[Case]:
    """The cases with two neighbouring scores of different classes exchanged, if there are any."""
    ordered = sorted(cases, key=lambda case: case.score)
    meetings = [
        nth
        for nth in range(1, len(ordered))
        if ordered[nth].positive != ordered[nth - 1].positive
        and ordered[nth].score != ordered[nth - 1].score
    ]
    for nth in rng.sample(meetings, 1):
        low, high = ordered[nth - 1 : nth + 1]
        ordered[nth - 1 : nth + 1] = Case(high.positive, low.score), Case(low.positive, high.score)
    return ordered
