"""A parsed formula as it is written in a textbook, with no more brackets than it needs."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from nekan.model.formulas import Node
from nekan.model.text.equations import NOTHING
from nekan.render.content.values import (
    Accent,
    Cases,
    Formula,
    Power,
    Root,
    Stacked,
    Subscript,
    Sum,
    Term,
)

_CASES, _OR, _AND, _COMPARISON, _SUM, _SIGN, _PRODUCT, _FRACTION, _POWER, _ATOM = range(10)

_INFIX = {
    "or": ("또는", _OR), "and": ("그리고", _AND),
    "<": ("<", _COMPARISON), "<=": ("≤", _COMPARISON), ">": (">", _COMPARISON),
    ">=": ("≥", _COMPARISON), "==": ("=", _COMPARISON), "!=": ("≠", _COMPARISON),
    "+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT),
    "±": ("±", _SUM), "∩": ("∩", _SUM), "∪": ("∪", _SUM), "·": ("·", _PRODUCT),
}  # fmt: skip
_FUNCTION_NAMES = {"floor": "내림", "ceil": "올림", "round": "반올림"}
_HOLDS_OPERATOR = re.compile(r"[+−×÷/]| - ")

NameWriter = Callable[[str], Formula]


@lru_cache(maxsize=4096)
def word(text: str) -> Formula:
    """A name as one term. A label such as `1 − 특이도` gets brackets where it needs them."""
    return Formula((text,), _SUM if _HOLDS_OPERATOR.search(text) else _ATOM)


@lru_cache(maxsize=4096)
def numeral(text: str) -> Formula:
    return Formula((text.replace("-", "−"),), _SIGN if text.startswith("-") else _ATOM)


def negated(formula: Formula) -> Formula:
    return _line(_SIGN, "−", _within(formula, _PRODUCT))


def fraction(top: Formula, bottom: Formula) -> Formula:
    brackets = (top.binding < _PRODUCT, bottom.binding < _POWER)
    return Formula((Stacked(top, bottom, brackets),), _FRACTION)


def _line(binding: int, *pieces: str | Formula) -> Formula:
    """The pieces in a row. Neighbouring texts are merged, so formulas that look alike are equal."""
    terms: list[Term] = []
    for piece in pieces:
        for term in (piece,) if isinstance(piece, str) else piece.terms:
            if terms and isinstance(term, str) and isinstance(terms[-1], str):
                terms[-1] += term
            else:
                terms.append(term)
    return Formula(tuple(terms), binding)


def _separated(binding: int, separator: str, formulas: Iterable[Formula]) -> Formula:
    pieces = [piece for formula in formulas for piece in (separator, formula)]
    return _line(binding, *pieces[1:])


def _within(formula: Formula, binding: int) -> Formula:
    return formula if formula.binding >= binding else _line(_ATOM, "(", formula, ")")


def _spelt(name: str) -> Formula:
    return word(name.replace("_", " "))


def typeset(node: Node, names: NameWriter = _spelt) -> Formula:
    """`names` says how each name is shown."""
    if node.op == "number":
        return numeral(node.text)
    if node.op == "name":
        return names(node.text)
    if node.op == "symbol":
        return _line(_ATOM, node.text)
    if node.op == "if":
        return _cases(node, names)
    op, args = node.op, [typeset(child, names) for child in node.args]
    if op in _INFIX:
        return _infix(op, *args)
    match op:
        case "/":
            return fraction(*args)
        case "%":
            return _separated(_COMPARISON, " mod ", (_within(arg, _POWER) for arg in args))
        case "neg":
            return negated(args[0])
        case "^":
            return _power(*args)
        case "exp" if not args[0].is_tall:
            # A fraction is too small to read as an exponent, and is written as exp(…).
            return _power(word("e"), args[0])
        case "abs":
            return _line(_ATOM, "|", args[0], "|")
        case "sqrt":
            return Formula((Root(args[0]),), _POWER)
        case "not":
            return _line(_COMPARISON, _within(args[0], _ATOM), " 아님")
        case "log2":
            return _line(_ATOM, _subscript(word("log"), numeral("2")), "(", args[0], ")")
        case "relation":
            left, right = ("" if side == NOTHING else " " for side in node.args)
            sides = [_within(arg, _COMPARISON) if arg.binding != _CASES else arg for arg in args]
            return _line(_COMPARISON, sides[0], f"{left}{node.text}{right}", sides[1])
        case "joined":
            return _separated(_CASES, node.text, args)
        case "row":
            return _line(_PRODUCT, *args)
        case "bracket":
            return _line(_ATOM, node.text[0], args[0], node.text[1])
        case "sub":
            return _subscript(*args)
        case "accent":
            return Formula((Accent(args[0], "hat" if node.text == "hat" else "bar"),), _ATOM)
        case "sum":
            low, high = (None if node.args[at] == NOTHING else args[at] for at in (0, 1))
            return Formula((Sum(node.text, low, high, _within(args[2], _SIGN)),), _PRODUCT)
    return _line(_ATOM, f"{_FUNCTION_NAMES.get(op, op)}(", _separated(_ATOM, ", ", args), ")")


def _infix(op: str, first: Formula, *rest: Formula) -> Formula:
    sign, binding = _INFIX[op]
    # Comparisons do not chain, and a − (b − c) is not a − b − c: these need a tighter operand.
    left = binding + 1 if binding == _COMPARISON else binding
    right = binding + 1 if op == "-" else left
    leads_with_sign = first.binding == _SIGN and op == "*"
    operands = [first if leads_with_sign else _within(first, left)]
    for operand in rest:
        start = operand.terms[0]
        doubles_sign = binding >= _SUM and isinstance(start, str) and start.startswith("−")
        operands.append(
            _line(_ATOM, "(", operand, ")") if doubles_sign else _within(operand, right)
        )
    return _separated(_SIGN if leads_with_sign else binding, f" {sign} ", operands)


def _power(base: Formula, exponent: Formula) -> Formula:
    return Formula((Power(_within(base, _ATOM), exponent, exponent.binding < _ATOM),), _POWER)


def _subscript(base: Formula, index: Formula) -> Formula:
    return Formula((Subscript(_within(base, _ATOM), index),), _ATOM)


def _cases(node: Node, names: NameWriter) -> Formula:
    rows = []
    while node.op == "if":
        test, then, node = node.args
        rows.append(_line(_CASES, typeset(then, names), "\u2003(", typeset(test, names), "일 때)"))
    rows.append(_line(_CASES, typeset(node, names), "\u2003(그 밖의 경우)"))
    return Formula((Cases(tuple(rows)),), _CASES)
