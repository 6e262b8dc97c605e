"""Formulas for a step that its question does not store, but that hold whatever the data is.

The solution says `precision = tp / (tp + fp)`, and a student may as well divide by their own
`predicted_positives`, or take their own `fdr` from 1. Such formulas are found by trial: the data is
replaced by large random numbers, where two expressions are equal only if they always are.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from nekan.model.formulas import MAX_LENGTH, Node, evaluate, parse
from nekan.model.numbers import Number, Value
from nekan.model.subject.cells import MARGINS

# Two different formulas with `min` or `round` can agree on most data, so a trial proves nothing.
_ARITHMETIC = frozenset({"number", "name", "+", "-", "*", "/", "^"})
# Sums are compared modulo a prime, which is much faster than comparing long fractions.
_PRIME = 2**61 - 1


class StepShape(NamedTuple):
    """A step without its numbers, so that students share the search. Data has no `formula`."""

    name: str
    formula: str
    check: str
    is_count: bool
    term: str


@lru_cache(maxsize=4096)
def arbitrary(name: str) -> Fraction:
    """A large random number that is always the same for this name."""
    return Fraction(random.Random(name).randrange(10**8, 10**9))


def on_trial(name: str, formula: str, values: Mapping[str, Value]) -> Number:
    """The formula's value on the trial data, or an arbitrary one where it cannot be compared."""
    value = evaluate(formula, values) if formula and _is_arithmetic(parse(formula)) else None
    return arbitrary(name) if value is None else value


def _is_arithmetic(node: Node) -> bool:
    return node.op in _ARITHMETIC and all(map(_is_arithmetic, node.args))


@lru_cache(maxsize=256)
def other_formulas(shapes: tuple[StepShape, ...]) -> dict[str, list[str]]:
    """For each step, its check and the identities that give it."""
    values: dict[str, Number] = {}
    for shape in shapes:
        if not shape.formula and shape.name in MARGINS:
            # A table may print a margin beside the cells that it sums, so they must agree here too.
            values[shape.name] = sum(map(arbitrary, MARGINS[shape.name]))
        else:
            values[shape.name] = on_trial(shape.name, shape.formula, values)
    named = {value: name for name, value in reversed(values.items())}
    found: dict[str, list[str]] = {
        shape.name: [shape.check] if shape.check else [] for shape in shapes
    }
    for shape in shapes:
        if shape.formula and _is_arithmetic(tree := parse(shape.formula)):
            shorter = tree._replace(args=tuple(_named(arg, values, named) for arg in tree.args))
            if shorter != tree:
                found[shape.name].append(_text(shorter))
    counts = {shape.name: values[shape.name] for shape in shapes if shape.is_count}
    others = {name: value for name, value in values.items() if name not in counts}
    sums = (*_sums(counts, 2), *_sums({**others, "1": 1}, 1))
    for whole, parts in sorted(sums, key=lambda one: (len(one[1]), one)):
        if whole in found:
            found[whole].append(" + ".join(parts))
        for part in found.keys() & parts:
            found[part].append(" - ".join((whole, *(one for one in parts if one != part))))
    rearranged = (one for shape in shapes for one in _rearranged(shape))
    for name, formula in (*rearranged, *_harmonic_means(shapes)):
        if len(formula) <= MAX_LENGTH and evaluate(formula, values) == values[name]:
            found[name].append(formula)
    return {name: [one for one in found[name] if len(one) <= MAX_LENGTH] for name in found}


def _rearranged(shape: StepShape) -> Iterator[tuple[str, str]]:
    """`union = a + b - both` solved for each of its terms, as `both = a + b - union`."""
    if not shape.formula:
        return
    node = parse(shape.formula)
    added: list[str] = []
    taken = [shape.name]
    while node.op in ("+", "-") and node.args[1].op == "name":
        (added if node.op == "+" else taken).append(node.args[1].text)
        node = node.args[0]
    if node.op == "name":
        added.append(node.text)
        for side, other_side in ((added, taken), (taken, added)):
            for name in set(side) - {shape.name}:
                yield name, " - ".join((" + ".join(other_side), *(n for n in side if n != name)))


def _harmonic_means(shapes: tuple[StepShape, ...]) -> Iterator[tuple[str, str]]:
    """F1 from each precision and recall. A solution may take a short cut, as for micro F1."""
    terms = ("f1", "precision", "recall")
    for f1, p, r in product(*([one.name for one in shapes if one.term == term] for term in terms)):
        yield f1, f"2 * {p} * {r} / ({p} + {r})"


def _named(node: Node, values: Mapping[str, Value], named: Mapping[Number, str]) -> Node:
    """The expression with a step's name in place of each piece that equals that step."""
    if not node.args:
        return node
    if (value := evaluate(node, values)) is not None and value in named:
        return Node("name", text=named[value])
    return node._replace(args=tuple(_named(arg, values, named) for arg in node.args))


def _text(node: Node) -> str:
    return f"({f' {node.op} '.join(map(_text, node.args))})" if node.args else node.text


def _sums(values: Mapping[str, Number], half: int) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each (whole, parts) where one value is the sum of up to twice `half` others."""
    residues = {
        name: value.numerator * pow(value.denominator, _PRIME - 2, _PRIME) % _PRIME
        for name, value in values.items()
    }
    groups: dict[int, list[tuple[str, ...]]] = defaultdict(list)
    for size in range(half + 1):
        for group in combinations(residues, size):
            groups[sum(residues[name] for name in group) % _PRIME].append(group)
    for whole, residue in residues.items():
        found = {
            tuple(sorted(first + second))
            for subtotal, firsts in groups.items()
            for second in groups.get((residue - subtotal) % _PRIME, ())
            for first in firsts
            if len({whole, *first, *second}) == 1 + len(first) + len(second)
        }
        yield from ((whole, parts) for parts in found if parts)
