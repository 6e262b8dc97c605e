"""The 2×2 confusion matrix: its cells, margins and rates, and their mistakes."""

# mypy: implicit-reexport
# ruff: noqa: F401

from nekan.generator.topics.confusion.cell_names import ACTUAL, CELL_MISTAKES, PREDICTED, cell_part
from nekan.generator.topics.confusion.claims import Claim, Facts
from nekan.generator.topics.confusion.margins import (
    COUNT_LABELS,
    entries,
    group_name,
    margin_mistakes,
    margin_steps,
    table_part,
)
from nekan.generator.topics.confusion.matrices import (
    GRIDS,
    Counts,
    GivenCounts,
    draw_counts,
    matrix_block,
)
from nekan.generator.topics.confusion.matrix_questions import MatrixQuestion, ShownMatrix
from nekan.generator.topics.confusion.metric_names import (
    NAME_MISTAKES,
    SHARE_NAMES,
    confusable,
    name_mistake,
    name_option,
)
from nekan.generator.topics.confusion.mistakes import (
    SWAPPED_ERRORS,
    TRUTH_LETTER,
    WRONG_POSITIVE,
    rate_mistakes,
)
from nekan.generator.topics.confusion.rates import (
    HARMONIC_F1,
    RATES,
    Rate,
    cell_steps,
    rate_notes,
    rate_part,
    rate_steps,
    share_step,
)
