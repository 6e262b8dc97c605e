"""Setting a working in fewer lines, for pages that every student is handed."""

from msgspec.structs import replace

from nekan.render.content.values import Beside, Paragraph, Passage
from nekan.render.content.widths import width

# In em of a worked solution.
_LINE, _MILLIMETRES_IN_AN_EM = 49, 3.2
_GAP = "\u2003\u2002"


def packed(passage: Passage, line: float = _LINE) -> Passage:
    """Each calculation follows the sentence or calculation before it on its line, if it fits there."""
    blocks: Passage = ()
    for block in passage:
        last = blocks[-1] if blocks else None
        if isinstance(block, Beside):
            inner = packed(block.paragraphs, line - block.drawing.width / _MILLIMETRES_IN_AN_EM)
            paragraphs = tuple(one for one in inner if isinstance(one, Paragraph))
            blocks += (replace(block, paragraphs=paragraphs),)
        elif (
            isinstance(block, Paragraph)
            and isinstance(last, Paragraph)
            and (last.role, block.role) in (("text", "chain"), ("chain", "chain"))
            and width(runs := (*last.runs, _GAP, *block.runs)) <= line
        ):
            blocks = (*blocks[:-1], replace(last, runs=runs))
        else:
            blocks += (block,)
    return blocks
