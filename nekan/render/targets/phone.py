"""HTML for the web's pages, which must fit a phone and may have no inline style."""

from nekan.render.content.fitting import folded
from nekan.render.content.values import CellGrid
from nekan.render.targets.target import Target

# In em, at 360 px.
_PHONE_WIDTH = 21
_CELL_PADDING = 0.7


class _Phone(Target):
    templates = (*Target.templates, "phone.html")

    def grid(self, block: CellGrid) -> str:
        """A long row of cases is also given folded, or a student would miss those off the screen."""
        whole = super().grid(block)
        pieces = folded(block, _PHONE_WIDTH, _CELL_PADDING) if block.folds else ()
        if len(pieces) < 2:
            return whole
        return self.shape("folding")(whole, "".join(map(super().grid, pieces)))


PHONE = _Phone()
