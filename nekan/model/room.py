"""How many lines of handwriting an answer takes, so that a page can leave room for it."""

import math
from collections.abc import Iterable

from nekan.model.blocks import Block, Box, Table, Text
from nekan.model.steps import Step

_CHARACTERS_IN_A_LINE = 28
_FEWEST_WRITTEN, _USUAL_WRITTEN, _MOST_WRITTEN = 3, 5, 20
_MOST_WORKED = 8


def lines_to_work(steps: Iterable[Step], working: Iterable[Block]) -> int:
    """The lines of each step, and two more if the solution's `working` draws up a table."""
    lines = sum(map(_lines_of, steps))
    if lines and any(isinstance(block, Table) for block in working):
        lines += 2
    return min(lines, _MOST_WORKED)


def _lines_of(step: Step) -> int:
    """One for a formula or a count that takes explaining; more for a fraction, root or long product."""
    if step.is_data:
        return bool(step.why)
    return 1 + ("/" in step.formula) + ("sqrt" in step.formula) + (step.formula.count("*") > 2)


def lines_to_write(model_answer: Iterable[Block]) -> int:
    """A line more than the model answer would take."""
    texts = [
        text
        for block in model_answer
        if isinstance(block, Text | Box)
        for text in (block.lines if isinstance(block, Box) else [block.text])
    ]
    if not texts:
        return _USUAL_WRITTEN
    lines = math.ceil(sum(map(len, texts)) / _CHARACTERS_IN_A_LINE) + 1
    return max(_FEWEST_WRITTEN, min(lines, _MOST_WRITTEN))
