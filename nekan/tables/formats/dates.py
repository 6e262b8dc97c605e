"""Dates: those that Excel made out of `4/5` or `1-1`, and real timestamps."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]*\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ANY_YEAR = r"(?P<year>(?:19|20)?\d\d)"
_DATES = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"{_YEAR}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)\.?",
        rf"(?:{_ANY_YEAR}년 ?)?(?P<month>\d\d?)월(?: ?(?P<day>\d\d?)일)?",
        rf"(?P<month>\d\d?)(?P<mark>[-/.])(?P<day>\d\d?)(?P=mark){_ANY_YEAR}",
        rf"(?P<day>\d\d?)[-. ]{_MONTH}(?:[-. ]{_ANY_YEAR})?",
        rf"{_MONTH}[-. ](?P<day>[0-2]?\d|3[01])(?:, {_YEAR})?",
        rf"{_MONTH}[-. ]{_ANY_YEAR}",
    )
]
_CLOCK = re.compile(
    r"[ T,]+(?P<before>오전|오후)? ?(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?P<after>오전|오후|[AP]M)? ?(?P<zone>Z|(?:GMT|UTC)?[+-][\d:]+|[A-Z]{3})?$",
    re.IGNORECASE,
)
_YEAR_LAST = re.compile(r"^(\d\d?)[-/.](\d\d?)[-/.]")
_SERIAL = re.compile(r"[45][0-9]{4}(?:\.[0-9]{1,20})?")
_EXCEL_EPOCH = datetime(1899, 12, 30)


class DateParts(NamedTuple):
    """0 stands for a part that the text does not show."""

    year: int
    month: int
    day: int


def date_parts(text: str) -> DateParts | None:
    """The date in a cell, in any of the ways that a spreadsheet writes one."""
    if not 4 <= len(text) <= 50:
        return None
    text = _CLOCK.sub("", text) if ":" in text else text
    for pattern in _DATES:
        if match := pattern.fullmatch(text):
            found = match.groupdict()
            month = int(found.get("month") or _MONTHS.index(found["name"].lower()) + 1)
            day = int(found.get("day") or 0)
            month, day = (day, month) if month > 12 else (month, day)
            if 1 <= month <= 12 and day <= 31:
                return DateParts(int(found.get("year") or 0), month, day)
    return None


def serial_parts(text: str) -> DateParts | None:
    """A date of these decades whose format was cleared, leaving Excel's count of days."""
    if not _SERIAL.fullmatch(text):
        return None
    day = _from_serial(text)
    return DateParts(day.year, day.month, day.day)


def _from_serial(days: str) -> datetime:
    return _EXCEL_EPOCH + timedelta(seconds=round(float(days) * 86_400))


def likely_fraction(parts: DateParts) -> str:
    """Excel reads `4/5` as April 5th, and `8/45`, which is no day, as August 1945."""
    year = parts.year % 100
    is_month = not parts.day or (parts.day == 1 and year > 31)
    return f"{parts.month}/{year if is_month else parts.day}"


def timestamps(texts: Sequence[str]) -> list[str]:
    """A column of times as ISO text, on the source's own clock. One that cannot be read is empty.

    `1/2/2027` is January 2nd, unless the column also holds a date such as `13/2/2027`.
    """
    leads = (_YEAR_LAST.match(text) for text in texts)
    if any(lead and int(lead[1]) > 12 for lead in leads):
        texts = [_YEAR_LAST.sub(r"\2/\1/", text) for text in texts]
    return [_timestamp(text) for text in texts]


def _timestamp(text: str) -> str:
    if serial := _SERIAL.fullmatch(text):
        return _from_serial(serial[0]).isoformat()
    parts = date_parts(text)
    if not parts or not parts.year:
        return ""
    hour = minute = second = 0
    if clock := _CLOCK.search(text):
        hour, minute, second = (int(clock[unit] or 0) for unit in ("hour", "minute", "second"))
        if half := clock["before"] or clock["after"]:
            hour = hour % 12 + (12 if half.upper() in ("오후", "PM") else 0)
    year = parts.year if parts.year > 99 else 2000 + parts.year
    try:
        return datetime(year, parts.month, parts.day, hour, minute, second).isoformat()
    except ValueError:
        return ""
