"""When seeing one variant's solution gives away another's."""

from collections.abc import Hashable

from nekan.model.blocks import Matrix
from nekan.model.variants import Variant


def solution_of(variant: Variant) -> Hashable:
    """Equal for two variants with one solution, even in other stories or with options reordered."""
    if variant.steps:
        return tuple(step.formula for step in variant.steps)
    # Different statements about one matrix are still settled by the same working.
    if matrix := next((block for block in variant.scene if isinstance(block, Matrix)), None):
        return variant.kind, *sorted(cell for row in matrix.cells for cell in row)
    return variant.scene, frozenset(part.prompt for part in variant.parts)


def clues_of(variant: Variant) -> list[Hashable]:
    """Two variants share a question if they have any of these in common.

    Two worksheets may ask different things about the same numbers, and the working of one then
    gives away much of the other. So the data count by themselves, and so does a matrix of counts.
    """
    clues = [solution_of(variant)]
    if data := [(step.name, step.formula) for step in variant.steps if step.is_data]:
        clues.append((variant.kind, *data))
    for block in variant.scene:
        if isinstance(block, Matrix):
            cells = sorted(cell for row in block.cells for cell in row)
            if all(cell.replace(",", "").isdecimal() for cell in cells):
                clues.append(("matrix", *cells))
    return clues
