"""Runs of content as a paragraph's words and equations."""

from collections.abc import Iterable, Iterator
from typing import assert_never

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
from nekan.render.content.widths import width
from nekan.render.editable.flow import Equation, Inline, Words
from nekan.render.editable.styles import Mark

# An equation's operators and their spacing are wider than the bundled font's.
_EQUATION_SLACK = 1.2


def inlines(runs: Iterable[Run], room: float, marks: tuple[Mark, ...] = ()) -> Iterator[Inline]:
    """`room` is the length of a line, in em."""
    for run in runs:
        match run:
            case str():
                yield Words(run, marks)
            case Emphasis(style, inner):
                yield from inlines(inner, room, (*marks, style))
            case Formula():
                yield from _formula(run, room, marks)
            case FramedWord(inner, tag, marked):
                frame: Mark = "marked-word" if marked else "word"
                words = inlines((" ", *inner, " "), room, (*marks, frame))
                yield from map(_unbroken, words)
                if tag:
                    yield Words(f"{tag}\xa0", (*marks, "word-tag"))
            case _:
                assert_never(run)


def _unbroken(inline: Inline) -> Inline:
    if isinstance(inline, Words):
        return Words(inline.text.replace(" ", "\xa0"), inline.marks)
    return inline


def merged(pieces: Iterable[Inline]) -> tuple[Inline, ...]:
    """With neighbouring words that look alike as one run."""
    line: list[Inline] = []
    for piece in pieces:
        last = line[-1] if line else None
        if isinstance(piece, Words) and isinstance(last, Words) and piece.marks == last.marks:
            line[-1] = Words(last.text + piece.text, last.marks)
        else:
            line.append(piece)
    return tuple(line)


def _formula(formula: Formula, room: float, marks: tuple[Mark, ...]) -> Iterator[Inline]:
    """A bare number or name stays text. An equation cannot wrap, so a long one is cut up."""
    if all(isinstance(term, str) for term in formula.terms):
        yield Words("".join(map(str, formula.terms)), marks)
    elif width([formula]) * _EQUATION_SLACK <= room:
        yield Equation(formula)
    elif len(formula.terms) > 1:
        for term in formula.terms:
            yield from _formula(Formula((term,), formula.binding), room, marks)
    else:
        yield from inlines(_in_a_row(formula.terms[0]), room, marks)


def _in_a_row(term: Term) -> list[Run]:
    """One term that is wider than a line, as it is typed: `(a + b) / c`."""
    match term:
        case str():
            return [term]
        case Stacked(top, bottom, brackets):
            return [*_bracketed(top, brackets[0]), " / ", *_bracketed(bottom, brackets[1])]
        case Root(radicand):
            return ["√", *_bracketed(radicand, True)]
        case Power(base, exponent, needs_brackets):
            return [base, "^", *_bracketed(exponent, needs_brackets)]
        case Cases(rows):
            return [run for row in rows for run in ("\n", row)]
        case Sum(sign, low, high, body):
            limits = [("_", low), ("^", high)]
            written = (run for mark, one in limits if one for run in (mark, *_bracketed(one, True)))
            return [sign, *written, " ", body]
        case Subscript(base, index):
            return [base, "_", *_bracketed(index, True)]
        case Accent(base, mark):
            return [mark, *_bracketed(base, True)]
        case _:
            assert_never(term)


def _bracketed(formula: Formula, needs_brackets: bool) -> list[Run]:
    return ["(", formula, ")"] if needs_brackets else [formula]
