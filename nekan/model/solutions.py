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
