"""Roughly how tall content is set, to decide what can be kept on one page or in one column."""

import math
from functools import lru_cache

from nekan.model.blocks import Drawing, Picture
from nekan.render.content.values import (
    Beside,
    CellGrid,
    Formula,
    Frame,
    FramedWord,
    Paragraph,
    Passage,
    Runs,
)
from nekan.render.content.widths import width

# In em.
_LINE, _TALL_LINE, _ROW, _AROUND_A_BLOCK = 1.65, 2.8, 1.72, 1.0
_FRAMED_LINE, _TAG, _NOTE_SIZE, _AROUND_A_PARAGRAPH = 2.0, 1.2, 0.9, 0.2


@lru_cache(maxsize=4096)
def text_height(runs: Runs, line: float) -> float:
    """In em, on lines of this many em."""
    breaks = sum(run.count("\n") for run in runs if isinstance(run, str))
    is_tall = any(isinstance(run, Formula) and run.is_tall for run in runs)
    tags = [run.tag for run in runs if isinstance(run, FramedWord)]
    each = _TALL_LINE if is_tall else _FRAMED_LINE + _TAG * any(tags) if tags else _LINE
    return (math.ceil(width(runs) / line) + breaks) * each


def passage_height(passage: Passage, line: float, em: float) -> float:
    """In em, on lines of this many em, each of which is `em` millimetres."""
    height = 0.0
    for block in passage:
        match block:
            case Paragraph(role, runs):
                size = _NOTE_SIZE if role == "note" else 1
                height += text_height(runs, line / size) * size + _AROUND_A_PARAGRAPH
            case Frame(paragraphs) | Beside(paragraphs):
                height += passage_height(paragraphs, line - 3, em) + 2 * _AROUND_A_BLOCK
            case CellGrid(caption, head, body):
                height += (bool(caption) + len(head) + len(body)) * _ROW + _AROUND_A_BLOCK
            case Drawing() | Picture():
                height += block.height / em + _AROUND_A_BLOCK
    return height
