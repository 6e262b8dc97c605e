"""Sentences with placeholders and inline marks.

Placeholders are formulas over the steps: `{tp + fp}`, `{recall}`, `{recall:%}` (with 약 when
rounded) and `{recall:/}` (a stacked fraction). Marks are `**bold**`, `__underlined__`, and
`$TP / (TP + FP)$` for a typeset formula, in which `_` stands for a space.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from nekan.model.formulas import FormulaError, evaluate, parse
from nekan.model.numbers import (
    UNDEFINED,
    Number,
    Value,
    fits,
    is_rational,
    round_half_up,
    short_text,
)
from nekan.model.steps import Step
from nekan.model.text.korean import with_particles

PLACEHOLDER = re.compile(r"\{([^{}:]+)(?::([%/]))?\}")
_MARK = re.compile(r"\*\*(?P<bold>[^*]+)\*\*|__(?P<underline>[^_]+)__|\$(?P<formula>[^$]+)\$")

Style = Literal["text", "bold", "underline", "formula"]


def fill(text: str, steps: tuple[Step, ...], values: Mapping[str, Value], decimals: int) -> str:
    """Put values in the placeholders and resolve the particles. Marks stay."""

    def show(match: re.Match[str]) -> str:
        formula, style = match[1].strip(), match[2]
        value = values[formula] if formula in values else evaluate(formula, values)
        if value is None:
            return UNDEFINED
        if style == "%":
            return _percent(value * 100, max(decimals - 2, 0))
        if style == "/" and value.denominator != 1 and is_rational(value):
            return f"${value.numerator}/{value.denominator}$"
        step = next((step for step in steps if step.name == formula), None)
        if step and not step.is_data:
            return step.text(value, decimals, grouped=True)
        return short_text(value, 10 if fits(value, 10) else decimals, grouped=True)

    return with_particles(PLACEHOLDER.sub(show, text))


def _percent(percent: Number, places: int) -> str:
    """Rounded to as many digits as the answer has: beside 0.88 it is 약 88%, and not 약 88.5%."""
    if fits(percent, places + 1):
        return f"{short_text(percent, places + 1)}%"
    while places < 6 and round_half_up(percent, places) in (0, 100):
        places += 1
    return f"약 {short_text(percent, places)}%"


def runs(text: str) -> Iterator[tuple[Style, str]]:
    """Split at the marks. Dollar signs around something that is no formula stay text."""
    position = 0
    for match in _MARK.finditer(text):
        style: Style = "bold" if match["bold"] else "underline" if match["underline"] else "formula"
        if style == "formula":
            try:
                parse(match[style])
            except FormulaError:
                continue
        yield "text", text[position : match.start()]
        yield style, match[style]
        position = match.end()
    yield "text", text[position:]


def plain(text: str) -> str:
    """The sentence without its marks, for a spreadsheet cell or a terminal."""
    return "".join(
        run.replace("_", " ").replace("*", "×") if style == "formula" else run
        for style, run in runs(text)
    )
