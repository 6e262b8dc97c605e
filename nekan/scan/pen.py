"""How shapes look, for the PDF and for the picture of an empty tile that the reader subtracts.

Lines are dark, because a copier that scans in black and white drops pale ones.
"""

from nekan.model.blocks import Fill, Label, Stroke
from nekan.scan.tiles import Bubble

LINE_WIDTHS: dict[Stroke, float] = {"none": 0, "faint": 0.12, "solid": 0.2, "bold": 0.4}
FILL_GREYS: dict[Fill, float] = {"light": 0.88, "black": 0}
BUBBLE_LINE, BUBBLE_GREY = 0.22, 0.2
BASELINE = 0.37
"""How far below a label's middle its baseline lies, in em."""


def inner_label(bubble: Bubble) -> Label:
    return Label(bubble.x, bubble.y, bubble.label, size=2.4 if len(bubble.label) < 2 else 2.0)
