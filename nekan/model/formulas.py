"""The formula language: parsed against an allow-list into one tree that both prints and evaluates.

Python's parser reads the text, but nothing is ever executed. Arithmetic is exact.
"""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from nekan.model.numbers import Number, Value, parse_number, round_half_up

MAX_LENGTH = 1000
MAX_DEPTH = 60
_MAX_BITS = 4000
_SMALL = 2**60
_MAX_EXPONENT = 100
_DIGITS = Context(prec=40)


class FormulaError(ValueError):
    """The text is not a formula that we allow. The message is for the teacher."""


class Node(NamedTuple):
    """`op` is `number`, `name`, `neg`, `if`, an operator's symbol or a function's name."""

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""


def _bits(value: Number) -> int:
    return value.numerator.bit_length() + value.denominator.bit_length()


def _bounded(value: Number) -> Number:
    top, bottom = value.as_integer_ratio()
    if top.bit_length() + bottom.bit_length() > _MAX_BITS:
        raise OverflowError
    return value


# Counts are small, so the same quotients recur.
_quotient_of_counts = lru_cache(maxsize=8192)(Fraction)


def _divide(top: Number, bottom: Number) -> Number:
    if type(top) is int and type(bottom) is int:
        return _quotient_of_counts(top, bottom)
    return top / bottom if isinstance(top, Fraction) else Fraction(top, bottom)


def _decimal(value: Number) -> Decimal:
    return _DIGITS.divide(value.numerator, value.denominator)


@lru_cache(maxsize=1024)
def _sqrt(value: Number) -> Number:
    top, bottom = math.isqrt(value.numerator), math.isqrt(value.denominator)
    if top * top == value.numerator and bottom * bottom == value.denominator:
        return Fraction(top, bottom)
    return Fraction(_DIGITS.sqrt(_decimal(value)))


@lru_cache(maxsize=1024)
def _exp(value: Number) -> Number:
    if not -_MAX_EXPONENT <= value <= _MAX_EXPONENT:
        raise OverflowError
    return Fraction(_DIGITS.exp(_decimal(value)))


def _power(base: Number, exponent: Number) -> Number:
    if not -_MAX_EXPONENT <= exponent <= _MAX_EXPONENT:
        raise OverflowError
    if exponent.denominator == 1:
        if _bits(base) * abs(exponent.numerator) > 2 * _MAX_BITS:
            raise OverflowError
        return _bounded(Fraction(base) ** exponent.numerator)
    near = Fraction(_DIGITS.power(_decimal(base), _decimal(exponent)))
    plain = near.limit_denominator(10**6)
    return _bounded(plain if abs(plain - near) < abs(near) / 10**35 else near)


@lru_cache(maxsize=1024)
def _ln(value: Number) -> Number:
    return Fraction(_DIGITS.ln(_decimal(value)))


def _log2(value: Number) -> Number:
    """Exact for a power of two, so that an entropy of 1 bit is not 0.999…"""
    top, bottom = value.numerator, value.denominator
    if top > 0 and top.bit_count() == bottom.bit_count() == 1:
        return top.bit_length() - bottom.bit_length()
    return Fraction(_DIGITS.divide(_DIGITS.ln(_decimal(value)), _DIGITS.ln(2)))


def _round(value: Number, decimals: Number = 0) -> Number:
    if decimals not in range(11):
        raise ValueError
    return round_half_up(value, int(decimals))


# name: (function, fewest arguments, most arguments)
FUNCTIONS: dict[str, tuple[Callable[..., Any], int, int]] = {
    "min": (min, 2, 50),
    "max": (max, 2, 50),
    "abs": (abs, 1, 1),
    "sqrt": (_sqrt, 1, 1),
    "exp": (_exp, 1, 1),
    "ln": (_ln, 1, 1),
    "log2": (_log2, 1, 1),
    "floor": (math.floor, 1, 1),
    "ceil": (math.ceil, 1, 1),
    "round": (_round, 1, 2),
}
_OPERATORS: dict[type[ast.AST], tuple[str, Callable[..., Any]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", _divide),
    ast.Mod: ("%", operator.mod),
    ast.Pow: ("^", _power),
    ast.USub: ("neg", operator.neg),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
    ast.Not: ("not", operator.not_),
    ast.And: ("and", lambda *values: all(values)),
    ast.Or: ("or", lambda *values: any(values)),
}
_APPLY = dict(_OPERATORS.values()) | {name: entry[0] for name, entry in FUNCTIONS.items()}
_TYPESET = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "^": "**", "≥": ">=", "≤": "<=", "≠": "!=", "\n": " "}
)
_WHOLE = re.compile(r"0|[1-9][0-9]{0,17}")


@lru_cache(maxsize=8192)
def parse(formula: str) -> Node:
    """The formula's tree, or `FormulaError`."""
    if _WHOLE.fullmatch(formula):
        return Node("number", text=formula)
    if len(formula) > MAX_LENGTH:
        raise FormulaError(f"식이 너무 깁니다. {MAX_LENGTH}자 안으로 나누어 쓰세요.")
    source = formula.translate(_TYPESET).strip()
    try:
        if "#" in source or "\r" in source:
            raise SyntaxError
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise FormulaError(
            f"식을 읽을 수 없습니다: '{formula[:60]}'. 괄호의 짝과 곱셈 기호(*)를 확인하세요."
        ) from None
    return _convert(tree.body, source.encode(), 0)


def is_formula(text: str) -> bool:
    try:
        parse(text)
    except FormulaError:
        return False
    return True


def _convert(node: ast.expr, source: bytes, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise FormulaError("식이 너무 복잡합니다. 여러 단계로 나누어 쓰세요.")

    def branch(op: str, *children: ast.expr) -> Node:
        return Node(op, tuple(_convert(child, source, depth + 1) for child in children))

    text = source[node.col_offset : node.end_col_offset].decode(errors="replace")
    match node:
        case ast.Name(name):
            return Node("name", text=name)
        case ast.Constant(int() | float()):
            try:
                parse_number(text)
            except ValueError as error:
                raise FormulaError(str(error)) from None
            return Node("number", text=text)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return branch(_OPERATORS[type(op)][0], left, right)
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return branch(_OPERATORS[type(sign)][0], operand)
        case ast.BoolOp(connective, values):
            return branch(_OPERATORS[type(connective)][0], *values)
        case ast.IfExp(test, body, otherwise):
            return branch("if", test, body, otherwise)
        case ast.Compare(left, ops, rest) if all(type(op) in _OPERATORS for op in ops):
            sides = [_convert(side, source, depth + 1) for side in (left, *rest)]
            if len(ops) > 1 and any(_compares(side) for side in sides):
                raise FormulaError("비교식 안에 비교식을 넣을 수 없습니다. and로 이어 쓰세요.")
            links = [
                Node(_OPERATORS[type(op)][0], (sides[i], sides[i + 1])) for i, op in enumerate(ops)
            ]
            return links[0] if len(links) == 1 else Node("and", tuple(links))
        case ast.Call(ast.Name(name), args, []) if name in FUNCTIONS:
            _, fewest, most = FUNCTIONS[name]
            if not fewest <= len(args) <= most:
                raise FormulaError(f"{name} 함수에 넣은 값의 개수가 맞지 않습니다: '{text[:60]}'.")
            return branch(name, *args)
    raise FormulaError(
        f"식에 쓸 수 없는 표현입니다: '{text[:60]}'. "
        f"사칙연산, 거듭제곱(^), 비교와 {', '.join(FUNCTIONS)} 함수만 쓸 수 있습니다."
    )


def _compares(node: Node) -> bool:
    # `a < b < c` holds b twice, so nested chains would double the tree at every level.
    return node.op == "and" or any(_compares(child) for child in node.args)


@lru_cache(maxsize=8192)
def names_in(formula: str) -> frozenset[str]:
    found: set[str] = set()
    pending = [parse(formula)]
    while pending:
        node = pending.pop()
        if node.op == "name":
            found.add(node.text)
        pending.extend(node.args)
    return frozenset(found)


_Evaluator = Callable[[Mapping[str, Value]], Any]


def _compile(node: Node) -> _Evaluator:
    if node.op == "number":
        number = parse_number(node.text)
        constant = number.numerator if number.denominator == 1 else number
        return lambda _: constant
    if node.op == "name":
        return _lookup(node.text)
    args = [_compile(child) for child in node.args]
    if node.op == "if":
        return lambda values: args[1](values) if args[0](values) else args[2](values)
    function = _APPLY[node.op]
    if len(args) == 2:
        left, right = args
        if any(grandchild.args for child in node.args for grandchild in child.args):
            # Each product may double a number's length, so a deep formula is checked on the way.
            return lambda values: _bounded(function(left(values), right(values)))
        return lambda values: function(left(values), right(values))
    return lambda values: function(*(arg(values) for arg in args))


def _lookup(name: str) -> _Evaluator:
    def read(values: Mapping[str, Value]) -> Number:
        value = values[name]
        if value is None:
            raise ZeroDivisionError
        return value

    return read


@lru_cache(maxsize=8192)
def _evaluator(formula: str | Node) -> _Evaluator:
    return _compile(parse(formula) if isinstance(formula, str) else formula)


def evaluate(formula: str | Node, values: Mapping[str, Value]) -> Value:
    """The exact value. Undefined if it divides by zero, overflows or uses an undefined name."""
    evaluator = _evaluator(formula)
    try:
        value = evaluator(values)
        if type(value) is int and -_SMALL < value < _SMALL:
            return value
        return _bounded(int(value) if type(value) is bool else value)
    except (ArithmeticError, ValueError):
        return None
