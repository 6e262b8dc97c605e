"""Labels that an export puts in questions and options, and reading them back from a report."""

import re
from fractions import Fraction

from nekan.model.credit import windows
from nekan.model.numbers import UNDEFINED
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Option, Part, Variant
from nekan.tables.people import plain_heading

UNDEFINED_NUMBER = -999
"""What a student types for an undefined value, since an LMS's blank takes only numbers."""

# Moodle's reports change case and spacing, so the label depends on neither.
_LABEL = re.compile(r"\[\s*문항\s*코드\s*([A-Z][A-Z0-9]{7})(?:-([1-9]\d?))?\s*\]")
_UNDEFINED_TYPED = re.compile(rf"[-−]\s*{-UNDEFINED_NUMBER}(?:\.0*)?")


def code_label(variant: Variant, index: int | None = None) -> str:
    """Names a variant, or one of its parts, in a question's text."""
    return f"[문항 코드 {variant.code}{'' if index is None else f'-{index + 1}'}]"


def read_label(text: str) -> tuple[str, int | None] | None:
    """The code and the part's index."""
    match = _LABEL.search(text)
    return (match[1], int(match[2]) - 1 if match[2] else None) if match else None


def offered(part: Part) -> list[tuple[str, Option, bool]]:
    """Each option as it is listed, and whether it is the key.

    A choice keeps its ①–⑤, because a report may garble the text but not the number. Metric names
    are sorted, because their stored order could give the key away.
    """
    options = [
        (f"{CIRCLED[index]} " if part.form == "choice" else "", option, index == part.key)
        for index, option in enumerate(part.options)
    ]
    if part.form == "metric_name":
        options.sort(key=lambda entry: entry[1].text)
    return [(number + option.text, option, is_key) for number, option, is_key in options]


def reported_answer(text: str, variant: Variant, part: Part) -> str:
    """A report's answer as a student would have written it on paper."""
    if part.form == "choice":
        return text[0] if text.startswith(tuple(CIRCLED)) else text
    if part.options:
        texts = (plain(option.text) for option in part.options)
        return next((one for one in texts if plain_heading(one) == plain_heading(text)), text)
    step = variant.step(part)
    if step and _UNDEFINED_TYPED.fullmatch(text):
        is_key = any(near.holds(Fraction(UNDEFINED_NUMBER)) for near in windows(variant, step))
        return text if is_key else UNDEFINED
    return text
