"""Printed numbers such as `1(2)`, and the many ways in which people write them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from nekan.model.errors import InputError
from nekan.model.exams import number_order
from nekan.model.variants import CIRCLED, Sheet
from nekan.tables.formats.dates import DateParts, date_parts, serial_parts

_CIRCLES = {ord(circle): f"({index})" for index, circle in enumerate(CIRCLED, 1)}
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
_NUMBER = re.compile(
    r"[\['#]?(?:문제|문항|질문|답안?|문|question|answer|no\.?|q)?[\s_]*(?P<question>\d{1,3})"
    r"(?:\s*번(?:\s*(?:문제|문항|답안?))?의?)?"
    r"(?:[\s._-]*\(\s*(?P<bracketed>\d\d?)\s*\)"
    r"|(?:\s*[-_]\s*|[.,]|(?<=[번의제항])\s*|\s+(?=\d\d?\)))(?P<joined>\d\d?)번?(?!\w)|(?!\w))",
    re.IGNORECASE,
)
# An exam paper numbers its two sections apart: `선택형 3` is 3, and `논술형 2` is 논2.
_SECTION = re.compile(
    r"\[?(?P<name>선택형?|객관식|서[·․.]?논술형?|서답형?|서술형?|논술형?|단답형?|[선서논단])[\s_.-]*"
)
_WRITTEN_PREFIXES = "서논단"
_SCORE_COLUMN = re.compile(
    r"^(?:points|feedback) - |\[(?:점수|의견|score|feedback)\]$|"
    r"^(?:[선서논단][가-힣·]{0,4}\s*(?=\d))?[\d\s()번._-]+(?:점수|배점|채점)$",
    re.IGNORECASE,
)


def is_score_column(heading: str) -> bool:
    """Whether a form or a teacher added this column to score another."""
    return bool(_SCORE_COLUMN.search(heading))


def written_number(text: str) -> str | None:
    """`1(2)` for `1-2`, `1번 (2)` or `문제 1-(2) 재현율`, and `서1(2)` for `서답형 1-2`.

    Nothing for a heading of another kind.
    """
    if is_score_column(text):
        return None
    text = unicodedata.normalize("NFKC", text[:80].translate(_CIRCLES | _DASHES))
    section = _SECTION.match(text)
    match = _NUMBER.match(text, section.end() if section else 0)
    if not match:
        return None
    part = int(match["bracketed"] or match["joined"] or 0)
    prefix = section["name"][0] if section and section["name"][0] in _WRITTEN_PREFIXES else ""
    item = f"{prefix}{int(match['question'])}"
    return f"{item}({part})" if part else item


class Numbering(NamedTuple):
    """`numbers` maps each text to its printed number, and `dates` those that Excel made dates of.

    `unknown` texts look like a number that no sheet has. `absent` numbers have no text.
    """

    numbers: dict[str, str]
    unknown: list[str]
    dates: dict[str, str]
    absent: set[str]


def read_numbers(texts: Iterable[str], printed: Collection[str], name: str) -> Numbering:
    """Read a header, or a long table's column of numbers."""
    numbers: dict[str, str] = {}
    unknown: list[str] = []
    dates: dict[str, DateParts] = {}
    for text in dict.fromkeys(texts):
        if parts := date_parts(text) or serial_parts(text):
            dates[text] = parts
        elif written := written_number(text):
            if number := among(written, printed):
                numbers[text] = number
            else:
                unknown.append(text)
    free = set(printed) - set(numbers.values())
    restored = _restored(dates, free, name)
    unknown += [text for text in dates if text not in restored]
    return Numbering(numbers | restored, unknown, restored, free - set(restored.values()))


def _restored(dates: dict[str, DateParts], free: set[str], name: str) -> dict[str, str]:
    """`1-2` became January 2nd or February 1st, by the computer's locale, but all the same way."""
    ways = [
        {text: n for text, p in dates.items() if (n := among(way.format(p.month, p.day), free))}
        for way in ("{0}({1})", "{1}({0})")
    ]
    most = max(map(len, ways))
    fitting = [way for way in ways if len(way) == most]
    if fitting[0] == fitting[-1]:
        return fitting[0]
    in_order = [way for way in fitting if [*way.values()] == sorted(way.values(), key=number_order)]
    if len(in_order) == 1:
        return in_order[0]
    if all("월" in text for text in dates):
        return fitting[0]
    raise InputError(
        f"엑셀이 문항 번호를 날짜로 바꾸어 어느 문항인지 알 수 없습니다: {', '.join(dates)[:100]}",
        "문항 번호를 1-2 대신 1(2)처럼 고쳐 쓰세요.",
        name,
    )


def among(number: str, numbers: Collection[str]) -> str | None:
    """The number as it is printed: a question with one part has `2`, which `2(1)` means too.

    `서2` also means `논2`, since people call the same section 서술형 or 논술형.
    """
    is_written = number.startswith(tuple(_WRITTEN_PREFIXES))
    ways = [prefix + number[1:] for prefix in _WRITTEN_PREFIXES] if is_written else [number]
    return next((n for way in ways for n in (way, way.removesuffix("(1)")) if n in numbers), None)


def printed_numbers(sheets: Iterable[Sheet]) -> set[str]:
    return {number for sheet in sheets for number, _, _ in sheet.numbered()}


def number_columns(sheets: Iterable[Sheet]) -> list[str]:
    """A column for each number. Where a pool gives some sheets `2` and others `2(1)`, they share."""
    numbers = printed_numbers(sheets)
    return sorted((n for n in numbers if f"{n}(1)" not in numbers), key=number_order)
