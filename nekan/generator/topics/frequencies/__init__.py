"""From stated rates and margins to the counts of a matrix."""

# mypy: implicit-reexport
# ruff: noqa: F401

from nekan.generator.topics.frequencies.deduction import LABELS, SHARES, Deduction, moves_from
from nekan.generator.topics.frequencies.populations import (
    FDR_MISTAKES,
    Population,
    cell_shares,
    cell_tree,
    count_text,
    draw_population,
    expectation_notes,
    population,
)
from nekan.generator.topics.frequencies.stated_rates import (
    StatedRate,
    decimal_text,
    percent,
    percent_text,
    stated_step,
)
from nekan.generator.topics.frequencies.tree_figure import Branch, frequency_tree
