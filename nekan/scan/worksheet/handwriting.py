"""What a box's writing says: on one line or as a stacked fraction, and without what is struck out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from nekan.model.layouts import Script
from nekan.model.records import SURE
from nekan.model.subject.cells import CELLS
from nekan.model.variants import CIRCLED
from nekan.scan.unmarked import Floats
from nekan.scan.worksheet.numbers import ALPHABET, Guess, likeliest_number
from nekan.scan.worksheet.recogniser import chances_of, likeliest_text, spellings
from nekan.scan.worksheet.strokes import (
    Blot,
    Mask,
    blots_of,
    cut_close,
    grown,
    longest_line,
    pen_width,
    shape_of,
)

# Ways to show the model a line: its height in pixels, how much it is widened, and how much sharpened.
# The next is tried as well while there is a doubt.
_VIEWS = ((43, 1.0, 2.5), (34, 0.85, 1.2), (38, 1.3, 1.2))
_UNSURE = SURE - 0.1
# In pixels: a wider gap than lies between the digits of one number.
_APART = 8
_OPTIONS = {str(n): ALPHABET[str(n)] + circled for n, circled in enumerate(CIRCLED, 1)}
_LETTERS = {letter: letter + letter.lower() for letter in "TFPN"}


class Handwriting(NamedTuple):
    """If something `is_struck` out, `text` is what stands beside it."""

    text: str
    confidence: float
    is_struck: bool = False


class _Fraction(NamedTuple):
    top: Floats
    bottom: Floats


def read_writing(ink: Floats, script: Script) -> Handwriting:
    """`ink` is darkness, cut close."""
    if script not in ("ratio", "count", "number"):
        text, confidence = _word(ink, script)
        return Handwriting(text, min(confidence, _UNSURE) if _is_joined(ink, text) else confidence)
    # A stacked fraction is never sure: a line that strikes it out may lie along its bar.
    if fraction := _split_at_free_bar(ink, 0.45) or _split_at_free_bar(ink, 0.7):
        text, confidence = _stacked(fraction, script)
        return Handwriting(text, min(confidence, _UNSURE))
    line = _number(ink, script)
    if (struck := _struck_part(ink)) is not None:
        rest = cut_close(ink, ~grown(struck))
        rest = rest if rest is not None and len(rest) > 0.4 * len(ink) else None
        # What reads well as a whole may be digits that touch, unless it is one long blot.
        if line.confidence >= SURE and (rest is not None or ink.shape[1] < 2 * len(ink)):
            return Handwriting(line.text, _UNSURE)
        return Handwriting(
            "" if rest is None else read_writing(rest, script).text, 0, is_struck=True
        )
    if fraction := _split_at_touching_bar(ink):
        stacked = _stacked(fraction, script)
        if stacked.confidence > line.confidence:
            return Handwriting(stacked.text, min(stacked.confidence, _UNSURE))
    is_joined = _is_joined(ink, line.text)
    return Handwriting(line.text, min(line.confidence, _UNSURE) if is_joined else line.confidence)


def _is_joined(ink: Floats, text: str) -> bool:
    """Whether one blot spans several characters. The model reads through any way of striking out."""
    # A fine line counts however pale it is, and the blur between two digits does not.
    fine = cv2.morphologyEx(ink, cv2.MORPH_TOPHAT, np.ones((4, 4), np.uint8))
    blots = blots_of(np.maximum(ink, 4 * fine), 0.4)
    # A scan may break such a line into specks.
    if len(blots) > len(text) + 2 * text.count("%") + 2:
        return True
    widest = max((blot.width for blot in blots), default=0)
    if len(text) < 2:
        return widest > 1.2 * len(ink)
    return widest > min(0.75 * ink.shape[1], 1.7 * len(ink))


def _struck_part(ink: Floats) -> Mask | None:
    """The blot that a line runs through, if it stands apart from the rest as a whole answer does."""
    blots = blots_of(ink, 0.3)
    for blot in filter(_is_struck, blots):
        others = [one for one in blots if one is not blot and one.height > 0.5 * blot.height]
        if all(_gap(blot, one) > _APART for one in others):
            # A piece of a digit may have come loose from it.
            within = np.zeros_like(blot.mask)
            within[blot.top : blot.top + blot.height, blot.left : blot.left + blot.width] = True
            return within
    return None


def _gap(one: Blot, other: Blot) -> int:
    across = max(one.left - other.left - other.width, other.left - one.left - one.width)
    down = max(one.top - other.top - other.height, other.top - one.top - one.height)
    return max(across, down + _APART)


def _is_struck(blot: Blot) -> bool:
    """Whether a line runs through it from end to end, with writing above it and below."""
    if blot.width < 1.3 * blot.height or blot.height < 14:
        return False
    mask = blot.mask[blot.top : blot.top + blot.height, blot.left : blot.left + blot.width]
    share, below = longest_line(np.asarray(cv2.dilate(mask.astype(np.uint8), np.ones((2, 1))) > 0))
    sides = [mask & (side * below > 0.15 * blot.height) for side in (-1, 1)]
    # Digits that touch also hold a long line, but its two ends are theirs, and as tall as they are.
    is_long = blot.width > 2.2 * blot.height
    sticks_out = min(mask[:, 2].sum(), mask[:, -3].sum()) < 0.45 * blot.height
    return (
        share > 0.9 and (is_long or sticks_out) and all(s.any(axis=0).mean() > 0.3 for s in sides)
    )


def _split_at_free_bar(ink: Floats, darker_than: float) -> _Fraction | None:
    for bar in sorted(blots_of(ink, darker_than), key=lambda blot: -blot.width):
        if bar.width > 0.55 * ink.shape[1] and bar.width > 1.8 * bar.height:
            rows, columns = np.nonzero(bar.mask)
            line = np.polyval(np.polyfit(columns, rows, 1), np.arange(ink.shape[1]))
            below = np.arange(len(ink))[:, None] - line
            is_thin = abs(below[bar.mask]).max() < 2 + 0.12 * bar.width
            others = [blot.mask for blot in blots_of(ink * ~bar.mask, darker_than)]
            if is_thin and others and (fraction := _halves(ink, bar.mask, others, below)):
                return fraction
    return None


def _halves(ink: Floats, bar: Mask, blots: list[Mask], below: Floats) -> _Fraction | None:
    """Each blot goes to the side that its middle is on."""
    nothing = np.zeros_like(bar)
    sides = (
        np.any([nothing, *(blot for blot in blots if side * below[blot].mean() > 0)], axis=0)
        for side in (-1, 1)
    )
    top, bottom = (cut_close(ink, grown(side) & (side | ~grown(bar))) for side in sides)
    if top is None or bottom is None or min(len(top), len(bottom)) < 0.2 * len(ink):
        return None
    return _Fraction(top, bottom)


def _split_at_touching_bar(ink: Floats) -> _Fraction | None:
    if len(ink) < 42 or len(ink) < 0.6 * ink.shape[1]:
        return None
    share, below = longest_line(ink > 0.4)
    clear = pen_width(ink) / 2 + 1
    top, bottom = (cut_close(ink, side * below > clear) for side in (-1, 1))
    return None if share < 0.6 or top is None or bottom is None else _Fraction(top, bottom)


def _stacked(fraction: _Fraction, script: Script) -> Guess:
    """Read as one line with a clear slash, since the model makes little of a lone digit."""
    height = 32
    top, bottom = (
        cv2.resize(half, (max(1, round(half.shape[1] * height / len(half))), height))
        for half in (fraction.top, fraction.bottom)
    )
    slash = np.zeros((height + 8, 32), np.uint8)
    cv2.line(slash, (24, 1), (7, height + 6), 255, 3, cv2.LINE_AA)
    line = np.hstack([np.pad(top, ((4, 4), (0, 0))), slash / 255, np.pad(bottom, ((4, 4), (0, 0)))])
    return _number(line.astype(np.float32), script, needs="/")


def _number(ink: Floats, script: Script, needs: str = "") -> Guess:
    """`needs` is a character that the text must have."""
    seen: Counter[str] = Counter()
    shape = shape_of(ink)
    for views, chances in enumerate(_seen(ink), 1):
        seen.update(spellings(chances, ALPHABET))
        mean = {text: chance / views for text, chance in seen.items() if needs in text}
        if (guess := likeliest_number(mean, script, shape)).confidence > 0.97:
            break
    return guess


def _seen(ink: Floats) -> Iterator[Floats]:
    """Sharpened, since a photo's blur closes the loops of digits and joins their strokes."""
    larger = cv2.resize(np.pad(ink, 2), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC).clip(0, 1)
    for height, stretch, sharpening in _VIEWS:
        soft = cv2.GaussianBlur(larger, (0, 0), 3.3)
        sharp = (larger + sharpening * (larger - soft))[4:-4, 4:-4]
        darkest = max(float(np.quantile(sharp[sharp >= 0.3 * sharp.max()], 0.8)), 0.5)
        yield chances_of(
            np.asarray(0.85 * (sharp / darkest).clip(0, 1), np.float32), height, stretch
        )


def _word(ink: Floats, script: Script) -> Guess:
    """The model knows no Hangul, so only a word in Latin letters, such as FPR, is offered."""
    if script == "words":
        text, confidence = likeliest_text(ink)
        is_latin = text.isascii() and len(text) > 1 and text[0].isalpha() and confidence > 0.5
        return Guess(text, min(confidence, _UNSURE)) if is_latin else Guess("", 0)
    if script == "option":
        alphabet, answers = _OPTIONS, dict(zip(_OPTIONS, CIRCLED, strict=True))
    else:
        alphabet, answers = _LETTERS, {cell.upper(): cell.upper() for cell in CELLS}
    seen = spellings(next(_seen(ink)), alphabet)
    guesses = (Guess(answers[text], chance) for text, chance in seen.items() if text in answers)
    return max(guesses, key=lambda guess: guess.confidence, default=Guess("", 0))
