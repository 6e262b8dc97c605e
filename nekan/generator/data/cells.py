"""The cells of a table of predictions: one spelling for each number and each class."""

import re
from collections.abc import Container
from decimal import Context, Decimal

# Excel keeps 15 digits and pandas may misread the 17th. Either could make or break a tie.
_DIGITS = Context(prec=10)
_SMALLEST, _LARGEST = Decimal("1e-20"), 10**12
_NUMBER = re.compile(r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,3})?", re.ASCII | re.IGNORECASE)
# Not 1,234, which may be a thousand.
_DECIMAL_COMMA = re.compile(r"-?(?![1-9]\d{0,2},\d{3}$)\d+,\d+")
_BOOLEANS = {"true": "1", "false": "0"}
# A class's name stands in sentences, where these would be marks or placeholders.
_UNMARKED = str.maketrans("{}$*()`_\\", "｛｝＄＊（）｀ ＼")


def plain_number(cell: str) -> str | None:
    """A number to ten digits and without an exponent, or `None` for any other text."""
    text = cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell
    if not _NUMBER.fullmatch(text.removesuffix("%")):
        return None
    number = Decimal(text.removesuffix("%")).scaleb(-2 if text.endswith("%") else 0, _DIGITS)
    if abs(number) >= _LARGEST:
        return None
    if abs(number) < 1:
        number = number.quantize(_SMALLEST)
    return format(number.normalize(), "f") if number else "0"


def class_of(label: str) -> str:
    """As in Python, `True` and `1` are one class."""
    return _BOOLEANS.get(label.lower(), label)


def named_class(typed: str, classes: Container[str]) -> str:
    """The class that a teacher means, or nothing. One that looks like a formula was kept quoted."""
    spellings = (class_of(typed), plain_number(typed), f"'{typed}")
    return next((one for one in spellings if one and one in classes), "")


def class_name(label: str) -> str:
    """The class as a sentence or a table's head names it."""
    return f"{label}번" if label.isdecimal() else label.translate(_UNMARKED)


def as_code(text: str) -> str:
    """A column's name or a cell, to be printed exactly."""
    return f"`{text.replace('`', '｀')}`"
