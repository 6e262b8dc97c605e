"""Runs of content as a paragraph's words and equations."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from nekan.render.content.fitting import breakable
from nekan.render.content.values import (
    Emphasis,
    Formula,
    FramedWord,
    Run,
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
    """A bare number or name stays text. An equation cannot wrap, so a long one is cut between terms."""
    line = room / _EQUATION_SLACK
    if not all(isinstance(term, str) for term in formula.terms) and width([formula]) <= line:
        yield Equation(formula)
        return
    (unstacked,) = breakable((formula,), line)
    assert isinstance(unstacked, Formula)
    for term in unstacked.terms:
        is_text = isinstance(term, str)
        yield Words(str(term), marks) if is_text else Equation(Formula((term,), formula.binding))
