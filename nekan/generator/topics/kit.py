"""What any kind is built from, whatever its topic."""

# mypy: implicit-reexport
# ruff: noqa: F401

from typing import Annotated

from nekan.generator.data.python_code import one_against_rest, python_number
from nekan.generator.data.questions import DataQuestion
from nekan.generator.data.samples import DrawnSample
from nekan.generator.data.settings import MOST_PRINTED
from nekan.generator.draw.streams import Stream
from nekan.generator.draw.worded_choices import CANNOT_TELL, option_count, wants_five, worded_choice
from nekan.generator.mistakes import Miscount, Remedy, miscounts, once_each, wrong_rules
from nekan.generator.numeric_steps import count_step, number_formula, number_part
from nekan.generator.questions import (
    EXPLAIN,
    ZERO_DENOMINATOR,
    Difficulty,
    Draft,
    Layout,
    Question,
    Redraw,
    StoryQuestion,
)
from nekan.generator.scenarios import Costs, Error, Harm, Scenario, bundled_scenarios, every_story
from nekan.generator.spec.fields import (
    Count,
    Exact,
    FaultAt,
    Names,
    Settings,
    Share,
    Words,
    exact,
    suggestion,
    whole,
)
from nekan.generator.spec.labels import Label, Starter, titles
from nekan.generator.terms import MEDICAL_LABELS, in_terms
from nekan.generator.topics.case_lists import (
    Flag,
    Series,
    ShortName,
    aligned_texts,
    case_tables,
    number_text,
    numbering,
)
from nekan.generator.topics.overlaps import SWAPPED_SIDES, Overlap
from nekan.model.blocks import Block, Box, Drawing, Note, Span, Table, Text, Tokens
from nekan.model.formulas import evaluate, names_in
from nekan.model.numbers import Number, exact_text, fits, fixed_text, short_text
from nekan.model.steps import Domain, Misconception, Step, solve
from nekan.model.subject.cells import CELL_NAMES, CELLS, MARGINS, TOTAL, Cell, Margin
from nekan.model.subject.metrics import COMPLEMENTS, FORMULAS, METRICS, step_formula
from nekan.model.variants import Option, Part, Variant
