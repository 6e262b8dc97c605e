"""Lists of cases: as a teacher gives them, and as a page shows them."""

import re
from collections.abc import Collection, Sequence
from math import ceil
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from nekan.generator.spec.labels import Label
from nekan.model.blocks import Prose, Table
from nekan.model.numbers import Number, exact_text, fits, fixed_text, short_text

_T = TypeVar("_T")

_FLAGS = dict.fromkeys(("1", "1.0", "true"), True) | dict.fromkeys(("0", "0.0", "false"), False)
_MOST_PLACES = 20
# In the width of a digit. A Hangul syllable takes two.
_PAGE_WIDTH, _CELL_PADDING = 95, 3


def _spaced(value: object) -> object:
    return re.split(r"[,\s]+", value.strip()) if isinstance(value, str) else value


def _flag(text: object) -> bool:
    flag = _FLAGS.get(str(text).strip().lower())
    if flag is None:
        raise ValueError(f"1 또는 0이어야 합니다 (적힌 값: {str(text)[:40]}).")
    return flag


def _unmarked(name: str) -> str:
    if re.search(r"[{}$*()]|__", name):
        raise ValueError("이름에는 { } $ * ( ) __ 기호를 쓸 수 없습니다.")
    return name


Flag = Annotated[bool, PlainValidator(_flag), WithJsonSchema({"type": ["integer", "boolean"]})]
Series = Annotated[tuple[_T, ...], BeforeValidator(_spaced), Label(series=True)]
"""A list, or its items with commas or spaces between them."""
ShortName = Annotated[str, Field(min_length=1, max_length=20), AfterValidator(_unmarked)]
"""A teacher's name for a class or a model, which can stand in prose."""


def number_text(value: Number) -> str:
    """A given number, printed without rounding."""
    text = short_text(value, _MOST_PLACES) if fits(value, _MOST_PLACES) else exact_text(value)
    return text.replace("-", "−")


def aligned_texts(values: Sequence[Number]) -> list[str]:
    """Numbers to be compared by eye, with the same decimals where a few are enough."""
    for places in range(5):
        if all(fits(value, places) for value in values):
            return [fixed_text(value, places).replace("-", "−") for value in values]
    return [number_text(value) for value in values]


def case_tables(
    rows: dict[str, Sequence[Prose]], caption: Prose = "", marked: Collection[int] = ()
) -> tuple[Table, ...]:
    """A column for each case, in as many tables as the page's width needs.

    The first row is the head, and `marked` cases are shaded in the last.
    """
    count = len(next(iter(rows.values())))
    widest = max(_width(text) for texts in rows.values() for text in texts)
    room = (_PAGE_WIDTH - max(map(_width, rows))) // (widest + _CELL_PADDING)
    folds = ceil(count / max(room, 1))
    width = ceil(count / folds)
    tables = []
    for start in range(0, count, width):
        head, *body = ((name, *texts[start : start + width]) for name, texts in rows.items())
        shaded = [(len(body) - 1, case - start + 1) for case in marked if 0 <= case - start < width]
        tables.append(Table(head, tuple(body), "" if start else caption, True, tuple(shaded)))
    return tuple(tables)


def _width(text: str) -> int:
    return len(text) + sum("가" <= letter <= "힣" for letter in text)


def numbering(count: int) -> list[str]:
    return [str(number) for number in range(1, count + 1)]
