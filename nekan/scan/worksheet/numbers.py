"""Which number a line of writing most likely is, given what kind of number its box asks for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from nekan.model.layouts import Script
from nekan.scan.worksheet.strokes import Shape

ALPHABET = {
    "0": "0OoD〇。ØøΦφ", "1": "1lI|i!", "2": "2Zz", "3": "3", "4": "4", "5": "5Ss", "6": "6bG", "7": "7Tワフ",
    "8": "8B", "9": "9gq", ".": ".·", ",": ",，、", "/": "/", "%": "%％", "-": "-−一", "=": "=",
}  # fmt: skip

_WHOLE = r"(?:0|[1-9]\d*)"
# How much each form is favoured in a box for a ratio, a count and any other number. The model sees
# a slash as 1 and a percent sign as digits far more often than the other way round.
_FORMS = {
    re.compile(form): dict(zip(("ratio", "count", "number"), weights, strict=True))
    for form, weights in {
        r"0|[1-9]\d?": (1, 1, 1),
        r"[1-9]\d\d": (0.3, 1, 1),
        r"[1-9]\d{3,}": (0.005, 1, 1),
        r"0\.\d+": (8, 0.5, 4),
        r"[1-9]\d*\.\d+": (2, 0.5, 2),
        r"0\d+(?:\.\d+)?": (0.05, 0.05, 0.05),
        r"\.\d+": (0.1, 0.01, 0.1),
        r"(?:0|[1-9]\d?|100)(?:\.\d+)?%": (8, 0.5, 1),
        r"(?:0|[1-9]\d{0,2})/[1-9]\d{0,2}": (15, 0.5, 3),
        rf"{_WHOLE}(?:\.\d+)?/{_WHOLE}(?:\.\d+)?": (0.5, 0.01, 0.1),
    }.items()
}
_NEGATIVE = {"ratio": 0.02, "count": 0.02, "number": 1}
_WITH_WORKING, _LACKING = 0.1, 0.02
# From this chance on, the model counts as having seen a number.
_PLAIN = 0.6
_UNKNOWN = Shape()
_PERCENT_IN_PIECES = re.compile(r"([\d.]*\d)(?:(\.?[/179]\.|\.?/)|0[/1]0|%[0.]|[09.]%)")


class Guess(NamedTuple):
    text: str
    confidence: float


def likeliest_number(
    spellings: Mapping[str, float], script: Script, shape: Shape = _UNKNOWN
) -> Guess:
    """`spellings` are what the model saw, with their chances.

    Confidence is low if another number comes close, or if this one is mostly inferred and not seen.
    """
    scores: dict[str, float] = defaultdict(float)
    plainly_seen: dict[str, float] = defaultdict(float)
    for spelling, chance in spellings.items():
        for text, odds in _meanings(spelling, script, shape):
            scores[text] += chance * odds * _weight(text, script) * _fit(text, shape)
            plainly_seen[text] += chance * min(odds, 1)
    if not sum(scores.values()):
        return Guess("", 0)
    text = max(scores, key=scores.__getitem__)
    return Guess(text, scores[text] / sum(scores.values()) * min(1, plainly_seen[text] / _PLAIN))


def _fit(text: str, shape: Shape) -> float:
    """The model tends to drop a decimal point, and one of two narrow digits. Their ink is there."""
    lacks_digit = len(text.replace(".", "")) < shape.tall_marks and "%" not in text
    lacks_point = shape.before_point and not {".", "%"} & set(text)
    return (_LACKING if lacks_digit else 1) * (_LACKING if lacks_point else 1)


def _meanings(spelling: str, script: Script, shape: Shape) -> Iterator[tuple[str, float]]:
    """What may have been written where the model saw this, and how readily that happens."""
    if re.fullmatch(r"-?[1-9]\d{0,2}(?:[.,]\d{3})+", spelling):
        is_comma = "," in spelling
        yield re.sub("[.,]", "", spelling), 0.01 if script == "ratio" else 5 if is_comma else 0.5
    text = spelling.replace(",", ".")
    yield text, 1
    if text.endswith("."):
        yield text[:-1], 0.1
    # A decimal point may be too faint to see, but no number starts with 0 and goes on without one.
    if found := re.fullmatch(r"(-?0)(\d+)", text):
        yield f"{found[1]}.{found[2]}", 0.1
    if found := _PERCENT_IN_PIECES.fullmatch(text):
        yield f"{found[1]}%", 0.2 if found[2] else 0.03
    if (
        text.isdigit()
        and script != "count"
        and shape.before_point
        and len(text) == shape.tall_marks
    ):
        yield f"{text[: shape.before_point]}.{text[shape.before_point :]}", 0.1
    if text.isdigit():
        for index in range(1, len(text) - 1):
            if text[index] == "1":
                yield f"{text[:index]}/{text[index + 1 :]}", 0.002


def _weight(text: str, script: Script) -> float:
    working, equals, answer = text.partition("=")
    if equals:
        return _WITH_WORKING * min(_weight(working, script), _weight(answer, script), 1)
    sign = _NEGATIVE[script] if text.startswith("-") else 1
    forms = (weights for form, weights in _FORMS.items() if form.fullmatch(text.removeprefix("-")))
    return sign * next(forms, {script: 0})[script]
