"""Scores, thresholds and ROC curves."""

# mypy: implicit-reexport
# ruff: noqa: F401

from nekan.generator.topics.thresholds.at_threshold import (
    FIXED_HALF,
    REVERSED,
    STRICT,
    counting_rule,
    likeliest_rate_mistakes,
    threshold_miscounts,
    threshold_parts,
    threshold_steps,
)
from nekan.generator.topics.thresholds.curves import Curve, Stop, corners, corners_text, curve_of
from nekan.generator.topics.thresholds.plots import (
    gains_plot,
    precision_recall_grid,
    precision_recall_plot,
    reliability_plot,
    rival_curves_plot,
)
from nekan.generator.topics.thresholds.rankings import MOST_TERMS, draw_ranking
from nekan.generator.topics.thresholds.roc_figures import roc_grid
from nekan.generator.topics.thresholds.roc_mistakes import roc_miscounts
from nekan.generator.topics.thresholds.roc_shapes import SHAPE_MISTAKES, shape_part
from nekan.generator.topics.thresholds.score_figure import score_line
from nekan.generator.topics.thresholds.scores import (
    RULE,
    Case,
    Cases,
    GivenScores,
    ScoreQuestion,
    arranged,
    count_at,
    draw_levels,
    draw_scale,
    draw_small_counts,
    score_tables,
    score_text,
)
