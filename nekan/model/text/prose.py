"""Sentences with placeholders and inline marks.

Placeholders are formulas over the steps: `{tp + fp}`, `{recall}`, `{recall:%}` (with 약 when
rounded) and `{recall:/}` (a stacked fraction). Marks are `**bold**`, `__underlined__`, code between
backticks, and `$TP / (TP + FP)$` for an equation, as `equations` reads it. `\\$` is a dollar sign.
"""

import re
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from nekan.model.formulas import FormulaError, evaluate, is_formula, names_in
from nekan.model.numbers import (
    UNDEFINED,
    Number,
    Value,
    fits,
    is_rational,
    round_half_up,
    short_text,
    with_minus_sign,
)
from nekan.model.steps import Step
from nekan.model.text.equations import has_subscript, on_one_line, parse_equation
from nekan.model.text.korean import with_particles

PLACEHOLDER = re.compile(r"\{([^{}:]+)(?::([%/]))?\}")
_EMPHASIS = re.compile(r"\*\*(?P<bold>[^*]+)\*\*|__(?P<underline>[^_]+)__")
_SPAN = re.compile(
    r"(?P<dollar>\\\$)|(?<!`)`(?P<code>[^`\n]+)`(?!`)|(?P<fence>\$\$?)(?P<formula>[^$]+)(?P=fence)"
)
_MATHEMATICAL = re.compile(r"[=\\^_*/+<>{}≤≥≈∑Σ]")
_BRACE = re.compile(
    r"(?P<lead>_|\\(?:[a-z]*frac|text[a-z]*|mathrm|operatorname|sqrt|[a-z]*hat|bar|overline) *|\\)?\{"
    r"|(?P<closing>\})(?= *(?P<next>\{)?)"
)
_ANY_MARK = re.compile(r"[$`]|\*\*|__")

Style = Literal["text", "bold", "underline", "code", "formula"]


class Span(NamedTuple):
    """Code, an equation or an escaped dollar sign. `fault` says why an equation cannot be set."""

    style: Style
    start: int
    end: int
    text: str
    fault: str = ""


def spans(text: str) -> Iterator[Span]:
    position = 0
    while match := _SPAN.search(text, position):
        position = match.end()
        if match["dollar"]:
            yield Span("text", *match.span(), "$")
        elif match["code"]:
            yield Span("code", *match.span(), match["code"])
        elif (fault := _equation_fault(match)) is not None:
            yield Span("formula", *match.span(), match["formula"], fault)
        else:
            position = match.start() + 1


def _equation_fault(match: re.Match[str]) -> str | None:
    """Nothing for an equation, why for a broken one, and `None` where the dollars are money."""
    source = match["formula"]
    before, after = match.string[: match.start()][-1:], match.string[match.end() :]
    is_mathematical = bool(_MATHEMATICAL.search(source))
    is_tight = source == source.strip()
    follows_word = before.isascii() and before.isalnum()
    if not is_formula(source) or (follows_word and not is_tight):
        # As in "$5-$10", "$5/월과 $ 8", "5$와 10$", "US$" and "단위($)".
        is_price = re.match(r"\d|\{", after) or (
            re.match(r" ?\d", source) and re.match(r" \d", after)
        )
        if is_price or follows_word or source[0] in ")],.":
            return None
        if not is_mathematical and not is_tight:
            return None
    if not (fault := _parsing_fault(source)):
        return ""
    return fault if is_mathematical and (is_tight or re.search(r"[=\\]", source)) else None


# A sentence is searched for its equations several times, and `parse_equation` keeps no failure.
@lru_cache(maxsize=4096)
def _parsing_fault(source: str) -> str:
    try:
        parse_equation(source)
    except FormulaError as error:
        return str(error)
    return ""


def placeholders(text: str, known: Container[str]) -> Iterator[re.Match[str]]:
    """Braces around a subscript or an argument of LaTeX are none. In code and in an exponent,
    braces are a placeholder only around a formula of the `known` names.
    """
    arguments: set[int] = set()
    doubtful: set[int] = set()
    for span in spans(text) if "$" in text or "`" in text else ():
        braces = (at for at in range(span.start, span.end) if text[at] == "{")
        doubtful.update(at for at in braces if span.style == "code" or text[at - 1] == "^")
        if span.style == "formula":
            arguments.update(_arguments(text, span))
    for match in PLACEHOLDER.finditer(text):
        at = match.start()
        if at not in arguments and (at not in doubtful or _is_over(match[1], known)):
            yield match


def _arguments(text: str, span: Span) -> Iterator[int]:
    """Where the braces open that belong to a subscript or to a command of LaTeX."""
    is_numerator: list[bool] = []
    for found in _BRACE.finditer(text, span.start, span.end):
        if found["closing"]:
            if is_numerator and is_numerator.pop() and found["next"]:
                yield found.start("next")
        else:
            is_numerator.append(found[0].startswith("\\") and "frac" in found[0])
            if found["lead"]:
                yield found.end() - 1


def _is_over(formula: str, known: Container[str]) -> bool:
    names = names_in(formula) if is_formula(formula) else ()
    return bool(names) and all(name in known for name in names)


def fill(text: str, steps: tuple[Step, ...], values: Mapping[str, Value], decimals: int) -> str:
    """Put values in the placeholders and resolve the particles. Marks stay."""
    if "{" not in text:
        return with_particles(text)
    marked: set[int] | None = None

    def is_in_span(match: re.Match[str]) -> bool:
        nonlocal marked
        if marked is None:
            marked = {at for span in spans(text) for at in range(span.start + 1, span.end)}
        return match.start() in marked

    def show(match: re.Match[str]) -> str:
        formula, style = match[1].strip(), match[2]
        value = values[formula] if formula in values else evaluate(formula, values)
        if value is None:
            return UNDEFINED
        if style == "%":
            return _percent(value * 100, max(decimals - 2, 0))
        if style == "/" and value.denominator != 1 and is_rational(value):
            fraction = f"{value.numerator}/{value.denominator}"
            return f"({fraction})" if is_in_span(match) else f"${fraction}$"
        step = next((step for step in steps if step.name == formula), None)
        if step and not step.is_data:
            return step.text(value, decimals, grouped=True)
        return short_text(value, 10 if fits(value, 10) else decimals, grouped=True)

    pieces, position = [], 0
    for match in placeholders(text, values):
        shown = show(match)
        if "-" in shown and not is_in_span(match):
            shown = with_minus_sign(shown)
        pieces += [text[position : match.start()], shown]
        position = match.end()
    return with_particles("".join([*pieces, text[position:]]))


def _percent(percent: Number, places: int) -> str:
    """Rounded to as many digits as the answer has: beside 0.88 it is 약 88%, and not 약 88.5%."""
    if fits(percent, places + 1):
        return f"{short_text(percent, places + 1)}%"
    while places < 6 and round_half_up(percent, places) in (0, 100):
        places += 1
    return f"약 {short_text(percent, places)}%"


def masked(text: str) -> str:
    """The text at its own length, with `#` in place of its code and equations."""
    for span in spans(text):
        text = text[: span.start] + "#" * (span.end - span.start) + text[span.end :]
    return text


def runs(text: str) -> Iterator[tuple[Style, str]]:
    """Split at the marks. A bold or underlined run may hold marks of its own.

    An equation that cannot be set stays text, as a class may have been issued with it.
    """
    if not _ANY_MARK.search(text):
        yield "text", text
        return
    position = 0
    for match in _EMPHASIS.finditer(masked(text)):
        yield from _unemphasised(text[position : match.start()])
        yield "bold" if match["bold"] else "underline", text[match.start() + 2 : match.end() - 2]
        position = match.end()
    yield from _unemphasised(text[position:])


def _unemphasised(text: str) -> Iterator[tuple[Style, str]]:
    position = 0
    for span in spans(text):
        if not span.fault:
            yield "text", text[position : span.start]
            yield span.style, span.text
            position = span.end
    yield "text", text[position:]


def plain(text: str) -> str:
    """The sentence without its marks, for a spreadsheet cell or a terminal."""
    return "".join(_plain(style, run) for style, run in runs(text))


def _plain(style: Style, run: str) -> str:
    if style == "formula" and is_formula(run) and not has_subscript(parse_equation(run)):
        return run.replace("_", " ").replace("*", "×")
    if style == "formula":
        return on_one_line(parse_equation(run))
    return plain(run) if style in ("bold", "underline") else run
