"""HTML for the web's pages, which must fit a phone and may have no inline style."""

import math

from nekan.render.content.values import CellGrid
from nekan.render.targets.target import Target
from nekan.render.targets.widths import column_widths

# In em, at 360 px.
_PHONE_WIDTH = 21
_CELL_PADDING = 0.7


def _folded(grid: CellGrid) -> list[CellGrid]:
    """The table in pieces that each fit a phone, or nothing if it needs no folding."""
    widths = column_widths(grid, _CELL_PADDING, 0, 400) if grid.folds else []
    if sum(widths) <= _PHONE_WIDTH or len(widths) - 1 <= len(grid.body):
        return []
    first, *others = widths
    most = max(1, int((_PHONE_WIDTH - first) / max(others)))
    size = math.ceil(len(others) / math.ceil(len(others) / most))
    return [
        CellGrid(
            grid.caption if start == 1 else (),
            tuple(row[:1] + row[start : start + size] for row in grid.head),
            tuple(row[:1] + row[start : start + size] for row in grid.body),
        )
        for start in range(1, len(widths), size)
    ]


class _Phone(Target):
    templates = (*Target.templates, "phone.html")

    def grid(self, block: CellGrid) -> str:
        """A long row of cases is also given folded, or a student would miss those off the screen."""
        whole, pieces = super().grid(block), _folded(block)
        if len(pieces) < 2:
            return whole
        return self.shape("folding")(whole, "".join(map(super().grid, pieces)))


PHONE = _Phone()
