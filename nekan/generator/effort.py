"""How much arithmetic a teacher's own question may ask for.

Operations are counted, not timed, so that every machine accepts and refuses the same specs.
"""

from collections.abc import Iterable

from nekan.model.formulas import Node, parse

MAX_OPERATIONS = 20_000
"""In one draw."""
MAX_OPERATIONS_IN_REDRAWS = 500_000
CHARACTERS_IN_AN_OPERATION = 10

# These work on 40 digits, or on very long numbers.
_COSTLY = {"^": 50, "sqrt": 10, "exp": 20, "ln": 20}


def operations(formulas: Iterable[str]) -> int:
    """The count stops once it is past the limit."""
    total = 0
    for formula in formulas:
        total += _cost(parse(formula))
        if total > MAX_OPERATIONS:
            break
    return total


def _cost(node: Node) -> int:
    return _COSTLY.get(node.op, 1) + sum(map(_cost, node.args))
