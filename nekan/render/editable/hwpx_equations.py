"""Formulas in the language of 한글's equation editor."""

import re
from functools import lru_cache
from typing import assert_never

from hwpx.equation.measure import EquationSize, measure_equation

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

_SIGNS = {
    "−": "-",
    "×": "times",
    "≤": "leq",
    "≥": "geq",
    "≠": "neq",
    "∑": "sum",
    "∏": "prod",
    '"': "''",
}
_TOKEN = re.compile(
    r"""\s*(?P<sign>[+=<>−×≤≥≠"])\s* | (?P<bare>[0-9.]+(?![^-+=<>−×≤≥≠()"\s]) | [()])
    | (?P<space>\s+) | [^+=<>−×≤≥≠()"\s]+""",
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def measured(formula: Formula, size: int) -> tuple[str, EquationSize]:
    """The script, and its box at `size` hundredths of a point. 한글 lays out with the stored box."""
    script = f"rm {_script(formula)}"
    return script, measure_equation(script, base_unit=size)


def _script(formula: Formula) -> str:
    return " ".join(map(_term, formula.terms))


def _group(formula: Formula) -> str:
    return f"{{{_script(formula)}}}"


def _term(term: Term) -> str:
    match term:
        case str():
            return " ".join(map(_token, _TOKEN.finditer(term)))
        case Stacked(top, bottom):
            return f"{{{_group(top)} over {_group(bottom)}}}"
        case Root(radicand):
            return f"sqrt {_group(radicand)}"
        case Power(base, exponent):
            return f"{_group(base)} ^{_group(exponent)}"
        case Cases(rows):
            return f"cases {{{' # '.join(map(_script, rows))}}}"
        case Subscript(base, index):
            return f"{{{_group(base)} _{_group(index)}}}"
        case Sum(sign, low, high, body):
            limits = (f"{mark}{_group(one)}" for mark, one in (("_", low), ("^", high)) if one)
            return " ".join([_SIGNS[sign], *limits, _group(body)])
        case Accent(base, mark):
            return f"{{{mark} {_group(base)}}}"
        case _:
            assert_never(term)


def _token(found: re.Match[str]) -> str:
    """Words are quoted, or one such as `over` or `in` would be read as a command."""
    if found["space"]:
        return "~"
    if sign := found["sign"]:
        return _SIGNS.get(sign, sign)
    return found["bare"] or f'"{found[0]}"'
