"""Printed numbers such as `1(2)`, and the many ways in which people write them."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from nekan.model.variants import CIRCLED, Sheet

_CIRCLES = {ord(circle): f"({index})" for index, circle in enumerate(CIRCLED, 1)}
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_NUMBER = re.compile(
    r"[\['#]?(?:문제|문항|질문|답안?|문|question|answer|no\.?|q)?[\s_]*(?P<question>\d{1,3})"
    r"(?:\s*번(?:\s*(?:문제|문항|답안?))?의?)?"
    r"(?:[\s._-]*\(\s*(?P<bracketed>\d\d?)\s*\)"
    r"|(?:\s*[-_]\s*|[.,]|(?<=[번의제항])\s*|\s+(?=\d\d?\)))(?P<joined>\d\d?)번?(?!\w)|(?!\w))",
    re.IGNORECASE,
)
_SCORE_COLUMN = re.compile(r"[\s\[(_](?:점수|의견|배점|채점|피드백|score|points)[\])]?$", re.I)


def written_number(text: str) -> str | None:
    """`1(2)` for `1-2`, `1번 (2)` or `문제 1-(2) 재현율`; nothing for a heading of another kind."""
    if _SCORE_COLUMN.search(text[-20:]):
        return None
    match = _NUMBER.match(unicodedata.normalize("NFKC", text[:80].translate(_CIRCLES | _DASHES)))
    if not match:
        return None
    part = int(match["bracketed"] or match["joined"] or 0)
    return f"{int(match['question'])}({part})" if part else str(int(match["question"]))


def among(number: str, numbers: Collection[str]) -> str | None:
    """The number as it is printed: a question with one part has `2`, which `2(1)` means too."""
    return next((n for n in (number, number.removesuffix("(1)")) if n in numbers), None)


def number_order(number: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", number)))


def printed_numbers(sheets: Iterable[Sheet]) -> set[str]:
    return {number for sheet in sheets for number, _, _ in sheet.numbered()}


def number_columns(sheets: Iterable[Sheet]) -> list[str]:
    """A column for each number. Where a pool gives some sheets `2` and others `2(1)`, they share."""
    numbers = printed_numbers(sheets)
    return sorted((n for n in numbers if f"{n}(1)" not in numbers), key=number_order)
