"""One side of an equals sign in a typed answer, worked out exactly. The grammar is:

sum     = product {("+" | "-") product}
product = signed {["*" | "/"] signed}
signed  = ["+" | "-"] share
share   = power [("분의" | "중") power]
power   = atom ["^" signed] ["%"] [counter]
atom    = number {magnitude [number]} | "(" sum ")" | function power
"""

from fractions import Fraction
from typing import NamedTuple

from nekan.grader.answers.tokens import TOO_LARGE, TWO_ANSWERS, Token, UnreadableError
from nekan.grader.answers.vocabulary import MAGNITUDES
from nekan.model.formulas import evaluate
from nekan.model.numbers import UNDEFINED, Number, Value, fits, is_rational, short_text
from nekan.model.steps import Domain

MAX_DEPTH = 12
_MAX_POWER_OF_TEN = 20
_SHOWN_DECIMALS = 8
_LARGEST = 10**18
_UNFINISHED = "식이 완전하지 않습니다. 괄호의 짝과 빠진 수를 확인하세요."


class Amount(NamedTuple):
    """A value and how it was written.

    `places` is set for a lone number, and counts the value's decimals: 2 for `80%`. An `exact`
    amount is a fraction of whole numbers, to which no tolerance applies.
    """

    value: Value
    places: int | None = None
    exact: bool = False
    percent: bool = False

    @property
    def shown(self) -> str:
        if self.value is None:
            return UNDEFINED
        if fits(self.value, _SHOWN_DECIMALS):
            return short_text(self.value, _SHOWN_DECIMALS)
        return str(self.value) if self.exact else f"{short_text(self.value, 6)}…"


def absolute(value: Number) -> Number:
    """`abs`, whose result mypy cannot type for a union."""
    return -value if value < 0 else value


class _Parser:
    def __init__(self, tokens: list[Token], domain: Domain, scale: int) -> None:
        self.rest = tokens[::-1]
        self.domain = domain
        self.scale = scale
        self.depth = 0
        self.divides = False
        self.undefined = False

    def peek(self) -> str:
        return self.rest[-1].kind if self.rest else ""

    def take(self, *kinds: str) -> Token | None:
        return self.rest.pop() if self.peek() in kinds else None

    def divide(self, top: Number, bottom: Number) -> Number:
        self.undefined |= bottom == 0
        self.divides |= str(bottom).rstrip("0") != "1"
        return Fraction(top, bottom or 1)

    def apply(self, formula: str, **values: Number) -> Number:
        value = evaluate(formula, values)
        if value is None:
            raise UnreadableError("계산할 수 없는 식입니다. 계산한 값만 쓰세요.")
        return value

    def sum(self) -> Number:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() * (1 if sign.kind == "+" else -1)
        return value

    def product(self) -> Number:
        value = self.signed()
        while self.peek() in ("*", "/", "(", "function"):
            sign = self.take("*", "/")
            other = self.signed()
            value = self.divide(value, other) if sign and sign.kind == "/" else value * other
        return value

    def signed(self) -> Number:
        sign = self.take("+", "-")
        return -self.share() if sign and sign.kind == "-" else self.share()

    def share(self) -> Number:
        whole = self.power()
        word = self.take("under", "among")
        if word is None:
            return whole
        # Asked how many, `50명 중 37명` says 37.
        is_count = word.kind == "among" and self.domain == "count"
        return self.power() if is_count else self.divide(self.power(), whole)

    def power(self) -> Number:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnreadableError("식이 너무 복잡합니다. 계산한 값만 쓰세요.")
        value = self.atom()
        if self.take("^"):
            exponent = self.signed()
            is_scientific = value == 10 and absolute(exponent) <= _MAX_POWER_OF_TEN
            if not is_scientific and not (exponent == 2 or 0 < exponent < 1):
                raise UnreadableError("이 거듭제곱은 계산하지 않습니다. 계산한 값만 쓰세요.")
            value = self.apply("a ^ b", a=value, b=exponent)
        if self.take("%"):
            value = Fraction(value, 100)
        self.take("counter")
        self.depth -= 1
        return value

    def atom(self) -> Number:
        if function := self.take("function"):
            name = "exp" if function.text.startswith("e") else "sqrt"
            return self.apply(f"{name}(a)", a=self.signed())
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise UnreadableError(_UNFINISHED)
            return value
        number = self.take("number")
        if number is None:
            raise UnreadableError(_UNFINISHED)
        if self.peek() == "magnitude":
            return Fraction(self.spelt_out(number.value), self.scale)
        in_won = self.peek() == "counter" and self.rest[-1].text == "원"
        return Fraction(number.value, self.scale) if in_won else number.value

    def spelt_out(self, pending: Number) -> Number:
        """`1억 2천 500만`: 백 and 천 build a group of four digits, which 만 or 억 closes."""
        total: Number = 0
        group: Number = 0
        while word := self.take("magnitude"):
            size = MAGNITUDES[word.text]
            if (group if size < MAGNITUDES["만"] else total) % (size * 10):
                raise UnreadableError(TWO_ANSWERS)  # `36만 1만`
            if size < MAGNITUDES["만"]:
                group += pending * size
            else:
                total, group = total + (group + pending) * size, 0
            pending = number.value if (number := self.take("number")) else 0
            if pending >= size:
                raise UnreadableError(TWO_ANSWERS)
        return total + group + pending


def work_out(tokens: list[Token], domain: Domain, scale: int) -> Amount:
    """`scale` is 10,000 where the answer is asked in 만 원."""
    parser = _Parser(tokens, domain, scale)
    value = parser.sum()
    if parser.rest:
        raise UnreadableError(TWO_ANSWERS if parser.peek() == "number" else _UNFINISHED)
    if parser.undefined:
        return Amount(None)
    if absolute(value) > _LARGEST:
        raise UnreadableError(TOO_LARGE)
    numbers = [token for token in tokens if token.kind == "number"]
    kinds = {token.kind for token in tokens}
    percent = tokens[-1].kind == "%"
    if len(numbers) == 1 and kinds.isdisjoint({"function", "magnitude"}):
        return Amount(value, numbers[0].places + 2 * ("%" in kinds), percent="%" in kinds)
    if domain in ("ratio", "signed") and "%" not in kinds and _makes_percent(tokens, value):
        value, percent = Fraction(value, 100), True
    whole = all(token.value.denominator == 1 for token in numbers)
    in_percents = any(token.kind == "%" for token in tokens[:-1])
    exact = whole and parser.divides and not in_percents and is_rational(value)
    return Amount(value, None, exact, percent)


def _makes_percent(tokens: list[Token], value: Number) -> bool:
    """Whether `× 100` makes a percentage: at the end always, and elsewhere if the value is over 1."""
    shape = ["100" if token.value == 100 else token.kind for token in tokens]
    if shape[-2:] == ["*", "100"]:
        return True
    return absolute(value) > 1 and any(
        set(shape[i : i + 2]) == {"*", "100"} for i in range(len(shape))
    )
