"""The types of a spec's values. Each takes YAML text, and complains in Korean."""

import difflib
import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from nekan.model.numbers import Number, parse_number, short_text

_T = TypeVar("_T")

_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])")
_NUMBER_OR_TEXT = Annotated[Any, WithJsonSchema({"type": ["number", "string"]})]


class Settings(BaseModel):
    """A mapping in a spec. Unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, str_max_length=5000)


class WithShortForm(Settings):
    """A text in place of the whole mapping is the value of its first field."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {next(iter(cls.model_fields)): data} if isinstance(data, str) else data


class FaultAt(ValueError):
    """A fault that a whole mapping's validator finds at `place` inside it."""

    def __init__(self, place: tuple[str | int, ...], cause: str) -> None:
        super().__init__(cause)
        self.place = place


def suggestion(word: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not one of `known`."""
    names = list(known)
    close = difflib.get_close_matches(word[:50].lower(), names, 1)
    guess = f"혹시 '{close[0]}'인가요? " if close else ""
    return f"{guess}쓸 수 있는 것: {', '.join(names)}"


def _read_exact(low: Number, high: Number, text: object) -> Fraction:
    if not isinstance(text, str | int | Fraction):
        raise ValueError("수 하나가 와야 합니다.")
    value = parse_number(_GROUPED.sub(lambda number: number[0].replace(",", ""), str(text)))
    if not low <= value <= high:
        bounds = [short_text(bound, grouped=True) for bound in (low, high)]
        hint = " 백분율이면 %를 붙이세요." if high == 1 and value > 1 else ""
        raise ValueError(f"{bounds[0]} 이상 {bounds[1]} 이하여야 합니다 (적힌 값: {text}).{hint}")
    return value


def _read_whole(low: int, high: int, text: object) -> int:
    value = _read_exact(low, high, text)
    if value.denominator != 1:
        raise ValueError(f"정수여야 합니다 (적힌 값: {text}).")
    return value.numerator


def exact(low: Number, high: Number) -> PlainValidator:
    """For a number from `low` to `high`: `Annotated[Fraction, exact(0, 1)]`."""
    return PlainValidator(partial(_read_exact, low, high), _NUMBER_OR_TEXT)


def whole(low: int, high: int) -> PlainValidator:
    """For a whole number from `low` to `high`: `Annotated[int, whole(1, 6)]`."""
    return PlainValidator(partial(_read_whole, low, high), int)


def split_names(value: object) -> object:
    """Let one name, or names with commas between them, stand for a list."""
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


def distinct(values: tuple[_T, ...]) -> tuple[_T, ...]:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise ValueError(f"'{value}' 항목이 두 번 있습니다. 하나를 지우세요.")
    return values


def each_or_by_part(read: Callable[[object], _T]) -> Callable[[object], _T | dict[str, _T]]:
    return lambda value: (
        {str(part): read(one) for part, one in value.items()}
        if isinstance(value, dict)
        else read(value)
    )


def _option_count(text: object) -> int:
    count = {"true": 5, "false": 0}.get(str(text).lower())
    count = _read_whole(0, 5, text) if count is None else count
    if count == 1:
        raise ValueError("선택지는 2개에서 5개까지 둘 수 있습니다.")
    return count


_BY_PART = WithJsonSchema({"type": ["number", "string", "boolean", "object"]})

Exact = Annotated[Fraction, exact(-(10**12), 10**12)]
Share = Annotated[Fraction, exact(0, 1)]
Count = Annotated[int, whole(0, 10**9)]
Points = Annotated[
    Fraction | dict[str, Fraction],
    PlainValidator(each_or_by_part(partial(_read_exact, 0, 1000))),
    _BY_PART,
]
Choices = Annotated[int | dict[str, int], PlainValidator(each_or_by_part(_option_count)), _BY_PART]
Words = Annotated[str, Field(min_length=1, max_length=200)]
Names = Annotated[
    tuple[_T, ...],
    Field(min_length=1, max_length=100),
    AfterValidator(distinct),
    BeforeValidator(split_names),
]
"""A list without repeats, such as `ask`: `Names[Literal["precision", "recall"]]`."""
