"""A formula's tree back as text: in the formula language, or as an equation to print."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from nekan.model.formulas import FUNCTIONS, Node
from nekan.model.numbers import Number, fits, fixed_text, short_text

_EXACT_PLACES = 6
_LARGEST_DENOMINATOR = 9999


def source(node: Node, name: Callable[[str], str] = str) -> str:
    """With the brackets that it needs. `name` says how each name is written."""
    if node.op in ("number", "name"):
        return node.text if node.op == "number" else name(node.text)
    if node.op in FUNCTIONS:
        return f"{node.op}({', '.join(source(child, name) for child in node.args)})"
    args = [
        f"({source(child, name)})" if _needs_brackets(node, at) else source(child, name)
        for at, child in enumerate(node.args)
    ]
    if node.op == "if":
        return f"{args[1]} if {args[0]} else {args[2]}"
    if len(args) == 1:
        return f"-{args[0]}" if node.op == "neg" else f"not {args[0]}"
    return f" {node.op} ".join(args)


def _needs_brackets(parent: Node, at: int) -> bool:
    child = parent.args[at]
    if not child.args or child.op in FUNCTIONS:
        return False
    if parent.op in ("+", "-"):
        return child.op not in ("*", "/", "^", *(("+", "-") if at == 0 else ()))
    return not (parent.op == child.op == "*" and at == 0)


def branches(node: Node) -> Iterator[Node]:
    """The node, and every node under it."""
    yield node
    for child in node.args:
        yield from branches(child)


def names_of(node: Node) -> list[str]:
    return list(dict.fromkeys(one.text for one in branches(node) if one.op == "name"))


def words(label: str) -> str:
    """A label as one term of an equation."""
    text = re.sub(r"[{}$]", "", label)
    return f"\\text{{({text})}}" if re.search(r"[+−×÷/]| - ", text) else f"\\text{{{text}}}"


def is_short(value: Number) -> bool:
    """Whether `numeral` shows it exactly."""
    return fits(value, _EXACT_PLACES) or value.denominator <= _LARGEST_DENOMINATOR


def numeral(value: Number, decimals: int) -> str:
    """Exact if that is short, and otherwise with two more decimals than the answer."""
    if fits(value, _EXACT_PLACES):
        text = short_text(value, _EXACT_PLACES)
    elif is_short(value):
        return f"({Fraction(value).numerator} / {value.denominator})"
    else:
        text = fixed_text(value, decimals + 2)
    return f"({text})" if value < 0 else text
