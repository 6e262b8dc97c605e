"""How much arithmetic a teacher's own question may ask for.

Operations are counted, not timed, so that every machine accepts and refuses the same specs.
"""

from collections.abc import Iterable, Sequence

from nekan.model.formulas import Node, parse
from nekan.model.prose import PLACEHOLDER

MAX_OPERATIONS = 20_000
"""In one draw."""
MAX_OPERATIONS_IN_REDRAWS = 500_000

_CHARACTERS_IN_AN_OPERATION = 10
# These work on 40 digits, or on very long numbers.
_COSTLY = {"^": 50, "sqrt": 10, "exp": 20, "ln": 20}


def to_solve(formulas: Iterable[str]) -> int:
    """The count stops once it is past the limit."""
    total = 0
    for formula in formulas:
        total += _cost(parse(formula))
        if total > MAX_OPERATIONS:
            break
    return total


def to_fill(texts: Sequence[str]) -> int:
    shown = (found[1] for text in texts for found in PLACEHOLDER.finditer(text))
    return to_solve(shown) + sum(map(len, texts)) // _CHARACTERS_IN_AN_OPERATION


def _cost(node: Node) -> int:
    return _COSTLY.get(node.op, 1) + sum(map(_cost, node.args))
