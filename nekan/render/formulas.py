"""Formulas as HTML. Fractions are stacked with CSS, because WeasyPrint has no MathML."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from nekan.model.formulas import Node

_CASES, _OR, _AND, _COMPARISON, _SUM, _SIGN, _PRODUCT, _FRACTION, _POWER, _ATOM = range(10)

_INFIX = {
    "or": ("또는", _OR), "and": ("그리고", _AND),
    "<": ("&lt;", _COMPARISON), "<=": ("≤", _COMPARISON), ">": ("&gt;", _COMPARISON),
    ">=": ("≥", _COMPARISON), "==": ("=", _COMPARISON), "!=": ("≠", _COMPARISON),
    "+": ("+", _SUM), "-": ("−", _SUM), "*": ("×", _PRODUCT),
}  # fmt: skip
_FUNCTION_NAMES = {"floor": "내림", "ceil": "올림", "round": "반올림"}
_HOLDS_OPERATOR = re.compile(r"[+−×÷/]| - ")
# The font has no subscript digits.
_SUBSCRIPTS = {0x2080 + digit: f"<sub>{digit}</sub>" for digit in range(10)}

ASIDE = re.compile(r'<span class="aside">[^<]*</span>')
"""Unseen text that makes a formula read as one line when it is spoken, copied or unstyled."""


class Piece(NamedTuple):
    """Typeset HTML, and how tightly it binds."""

    html: str
    level: int = _ATOM


Names = Callable[[str], Piece]


@lru_cache(maxsize=4096)
def text_html(text: str) -> str:
    html = escape(text)
    return html if html.isascii() else html.translate(_SUBSCRIPTS)


def word(text: str) -> Piece:
    """A name as one term. A label such as `1 − 특이도` gets brackets where it needs them."""
    return Piece(text_html(text), _SUM if _HOLDS_OPERATOR.search(text) else _ATOM)


def numeral(text: str) -> Piece:
    return Piece(text.replace("-", "−"), _SIGN if text.startswith("-") else _ATOM)


def negated(piece: Piece) -> Piece:
    return Piece(f"−{_within(piece, _PRODUCT)}", _SIGN)


def fraction(top: Piece, bottom: Piece) -> Piece:
    start, close = ("(", ")") if top.level < _PRODUCT else ("", "")
    open_, end = ("(", ")") if bottom.level < _POWER else ("", "")
    # The middle of a fraction sits on the line, so an uneven one is padded to put its bar there.
    padding = ["", " top-heavy", " bottom-heavy"][_is_tall(top) - _is_tall(bottom)]
    return Piece(
        f'<span class="frac{padding}">{_aside(start)}{top.html}{_aside(f"{close}/{open_}")}'
        f'<span class="under">{bottom.html}</span>{_aside(end)}</span>',
        _FRACTION,
    )


def _aside(text: str) -> str:
    return f'<span class="aside">{text}</span>' if text else ""


def _is_tall(piece: Piece) -> bool:
    return 'class="frac' in piece.html


def _within(piece: Piece, level: int) -> str:
    return piece.html if piece.level >= level else f"({piece.html})"


def _spelt(name: str) -> Piece:
    return word(name.replace("_", " "))


def typeset(node: Node, names: Names = _spelt) -> Piece:
    """The formula with no more brackets than it needs. `names` says how each name is shown."""
    if node.op == "number":
        return numeral(node.text)
    if node.op == "name":
        return names(node.text)
    if node.op == "if":
        return _cases(node, names)
    args = [typeset(child, names) for child in node.args]
    if node.op in _INFIX:
        return _infix(node.op, args)
    match node.op:
        case "/":
            return fraction(*args)
        case "%":
            return Piece(" mod ".join(_within(arg, _POWER) for arg in args), _COMPARISON)
        case "neg":
            return negated(args[0])
        case "^":
            return _power(_within(args[0], _ATOM), args[1])
        case "exp":
            # A stacked fraction is too small to read as an exponent.
            return Piece(f"exp({args[0].html})") if _is_tall(args[0]) else _power("e", args[0])
        case "abs":
            return Piece(f"|{args[0].html}|")
        case "sqrt":
            sign = "root tall" if _is_tall(args[0]) else "root"
            return Piece(
                f'<span class="radical"><span class="{sign}">√</span>{_aside("(")}'
                f'<span class="radicand">{args[0].html}</span>{_aside(")")}</span>',
                _POWER,
            )
        case "not":
            return Piece(f"{_within(args[0], _ATOM)} 아님", _COMPARISON)
    name = _FUNCTION_NAMES.get(node.op, node.op)
    return Piece(f"{name}({', '.join(arg.html for arg in args)})")


def _infix(op: str, args: list[Piece]) -> Piece:
    sign, level = _INFIX[op]
    first, *rest = args
    leads_with_sign = first.level == _SIGN and op == "*"
    terms = [first.html if leads_with_sign else _within(first, level + (level == _COMPARISON))]
    for arg in rest:
        doubles_sign = level >= _SUM and arg.html.startswith("−")
        terms.append(
            f"({arg.html})"
            if doubles_sign
            else _within(arg, level + (op == "-" or level == _COMPARISON))
        )
    return Piece(f" {sign} ".join(terms), _SIGN if leads_with_sign else level)


def _power(base: str, exponent: Piece) -> Piece:
    start, end = ("^", "") if exponent.level == _ATOM else ("^(", ")")
    return Piece(f"{base}{_aside(start)}<sup>{exponent.html}</sup>{_aside(end)}", _POWER)


def _cases(node: Node, names: Names) -> Piece:
    rows = []
    while node.op == "if":
        test, then, node = node.args
        rows.append(f"{typeset(then, names).html}\u2003({typeset(test, names).html}일 때)")
    rows.append(f"{typeset(node, names).html}\u2003(그 밖의 경우)")
    return Piece(f'<span class="cases">{"<br>".join(rows)}</span>', _CASES)
