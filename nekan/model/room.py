"""How many lines of handwriting an answer takes, so that a page can leave room for it."""

import math
from collections.abc import Iterable

from nekan.model.blocks import Block, Box, Text
from nekan.model.steps import Step

_CHARACTERS_IN_A_LINE = 28
_FEWEST_WRITTEN, _USUAL_WRITTEN, _MOST_WRITTEN = 3, 5, 20
_MOST_WORKED = 8


def lines_to_work(steps: Iterable[Step]) -> int:
    """Two lines for a fraction, and one for another formula or for a count that takes explaining."""
    lines = (bool(step.why) if step.is_data else 1 + ("/" in step.formula) for step in steps)
    return min(sum(lines), _MOST_WORKED)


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
