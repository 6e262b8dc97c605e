"""When seeing one variant's solution gives away another's."""

from collections.abc import Hashable

from nekan.model.blocks import Matrix, Table, Tokens
from nekan.model.variants import Variant


def solution_fingerprint(variant: Variant) -> Hashable:
    """Equal for two variants with one solution, even in other stories or with options reordered."""
    if variant.steps:
        return tuple(step.formula for step in variant.steps)
    # Different statements about one matrix are still settled by the same working.
    if matrix := next((block for block in variant.scene if isinstance(block, Matrix)), None):
        return variant.kind, *sorted(cell for row in matrix.cells for cell in row)
    return variant.scene, frozenset(part.prompt for part in variant.parts)


def clues_of(variant: Variant) -> list[Hashable]:
    """Two variants share a question if they have any of these in common.

    It is the data that count, since the working for one part gives away much of the next. The story
    around them does not. Two different lists of cases that happen to give the same counts are not
    one question: nobody could tell that they do without solving both.
    """
    clues: list[Hashable] = []
    if data := tuple((step.name, step.formula) for step in variant.steps if step.is_data):
        clues += [(data, shown) for shown in _cases_shown(variant) or [None]]
    else:
        clues.append(solution_fingerprint(variant))
    for block in variant.scene:
        if isinstance(block, Matrix):
            cells = sorted(cell for row in block.cells for cell in row)
            if all(map(_is_numeral, cells)):
                clues.append(("matrix", *cells))
    return clues


def _cases_shown(variant: Variant) -> list[Hashable]:
    """Each sentence, and each table's numbers. A wide table is cut in two, so they also count as one."""
    tables = [
        [cell for row in block.rows for cell in row if _is_numeral(cell)]
        for block in variant.scene
        if isinstance(block, Table)
    ]
    if len(tables) > 1:
        tables.append([cell for table in tables for cell in table])
    sentences = [block.rows for block in variant.scene if isinstance(block, Tokens)]
    return [*(tuple(sorted(table)) for table in tables), *sentences]


def _is_numeral(text: str) -> bool:
    return text.replace(",", "").replace(".", "").isdecimal()
