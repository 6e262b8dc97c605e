"""Roughly how tall content is set, to decide what can be kept on one page or in one column."""

import math

from nekan.render.content.values import Beside, CellGrid, Formula, Frame, Paragraph, Passage, Runs
from nekan.render.content.widths import width

# In em.
_LINE, _TALL_LINE, _ROW, _AROUND_A_BLOCK = 1.6, 2.8, 1.8, 1.2


def text_height(runs: Runs, line: float) -> float:
    """In em, on lines of this many em."""
    breaks = sum(run.count("\n") for run in runs if isinstance(run, str))
    is_tall = any(isinstance(run, Formula) and run.is_tall for run in runs)
    return (math.ceil(width(runs) / line) + breaks) * (_TALL_LINE if is_tall else _LINE)


def passage_height(passage: Passage, line: float, em: float) -> float:
    """In em, on lines of this many em, each of which is `em` millimetres."""
    height = 0.0
    for block in passage:
        match block:
            case Paragraph(_, runs):
                height += text_height(runs, line)
            case Frame(paragraphs) | Beside(paragraphs):
                height += passage_height(paragraphs, line, em) + _AROUND_A_BLOCK
            case CellGrid(caption, head, body):
                height += (bool(caption) + len(head) + len(body)) * _ROW + _AROUND_A_BLOCK
            case _:
                height += block.height / em + _AROUND_A_BLOCK
    return height
