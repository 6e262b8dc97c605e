"""Object detection: boxes, and detections ranked by confidence."""

# mypy: implicit-reexport
# ruff: noqa: F401

from nekan.generator.topics.detection.box_figure import box_grid
from nekan.generator.topics.detection.boxes import (
    ANY_OVERLAP,
    CUTOFF,
    DUPLICATES,
    SEEN_TOGETHER,
    THINGS,
    BoundingBox,
)
from nekan.generator.topics.detection.precision_figure import precision_steps
from nekan.generator.topics.detection.rankings import (
    AP_DEFINITIONS,
    GivenRanking,
    Interpolation,
    Ranking,
    ap_miscounts,
    ap_steps,
    draw_ranking,
    numerator,
    precision_tables,
    verdicts,
)
