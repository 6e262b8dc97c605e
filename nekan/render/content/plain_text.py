"""Runs as plain text, for a spreadsheet's cell."""

from collections.abc import Iterable

from nekan.render.content.values import (
    Accent,
    Cases,
    Emphasis,
    Formula,
    FramedWord,
    Power,
    Root,
    Run,
    Stacked,
    Subscript,
    Sum,
    Term,
)

_COMBINING = {"hat": "\u0302", "bar": "\u0304"}


def text_of(runs: Iterable[Run | Term]) -> str:
    """A fraction reads `(a + b)/c`."""
    return "".join(map(_text, runs))


def _text(run: Run | Term) -> str:
    match run:
        case str():
            return run.replace("\xa0", " ")
        case Emphasis(_, runs) | Formula(runs) | FramedWord(runs):
            return text_of(runs)
        case Stacked(top, bottom, brackets):
            return "/".join(map(_enclosed, (top, bottom), brackets))
        case Root(radicand):
            return f"√({_text(radicand)})"
        case Power(base, exponent, has_brackets):
            return f"{_text(base)}^{_enclosed(exponent, has_brackets)}"
        case Subscript(base, index):
            return f"{_text(base)}_{_text(index)}"
        case Sum(sign, low, high, body):
            limits = (f"{mark}({_text(at)})" for mark, at in (("_", low), ("^", high)) if at)
            return f"{sign}{''.join(limits)} {_text(body)}"
        case Accent(base, mark):
            return _text(base) + _COMBINING[mark]
        case Cases(rows):
            return "; ".join(map(_text, rows))


def _enclosed(formula: Formula, has_brackets: bool) -> str:
    return f"({_text(formula)})" if has_brackets else _text(formula)
