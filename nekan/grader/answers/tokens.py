"""Cleaned text as tokens. Every character must belong to a token, so nothing is silently skipped."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from nekan.grader.answers.cleaning import clean
from nekan.grader.answers.vocabulary import GRAMMAR, TERMS
from nekan.model.numbers import Number
from nekan.model.subject.metrics import COMPLEMENTS

_MAX_DIGITS = 40
_MAX_EXPONENT = 20
_NUMBER = re.compile(
    r"(?:0,(?P<after_comma>[0-9]+)"
    r"|(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+|(?<!\.)(?!\.[0-9]+\.[0-9])(?=\.[0-9]))"
    r"(?:\.(?P<decimals>[0-9]+))?)"
    r"(?:e(?P<exponent>[+-]?[0-9]+))?"
)
_JOINERS = re.compile(r" |(?<=\w)[-_](?=\w)|(?<=[a-z])\.(?=[a-z])")
_RUNS_ON = re.compile(r"[a-z][a-z]|[0-9]\.?[0-9]|(?<![가-힣])\.[0-9]|(?<=^0)x")
_TOPIC = frozenset("은는이가")
REFUSALS = {
    "not": "‘아니다’라는 말은 답으로 읽을 수 없습니다. 맞는 답 하나만 쓰세요.",
    "range": "범위는 답으로 읽을 수 없습니다. 답 하나만 쓰세요.",
}
TWO_ANSWERS = "서로 다른 답이 둘 이상 있습니다. 하나만 쓰세요."
TOO_LARGE = "수가 너무 크거나 깁니다. 계산한 값만 쓰세요."


class UnreadableError(Exception):
    """Stops reading an answer. `read_answer` catches it, and returns an unreadable `Reading`."""

    def __init__(self, hint: str = "", likely: str = "") -> None:
        super().__init__(hint, likely)
        self.hint = hint
        self.likely = likely


class Token(NamedTuple):
    """`text` is a term's id (`recall`), or else the word. `places` counts a number's written decimals."""

    kind: str
    text: str = ""
    value: Number = 0
    places: int = 0


OwnWords = tuple[tuple[str, Token], ...]
"""Words that only this question knows, such as its labels and its unit."""


class _Lexicon(NamedTuple):
    words: Mapping[str, Token]
    prefixes: frozenset[str]


@lru_cache(maxsize=4096)
def squeezed(word: str) -> str:
    return _JOINERS.sub("", clean(word))


@lru_cache(maxsize=1024)
def _lexicon(own: OwnWords | None) -> _Lexicon:
    """A question's own words, or with `None` those that all questions share."""
    if own is None:
        own = tuple((word, Token(kind, word)) for kind in GRAMMAR for word in GRAMMAR[kind].split())
        own += tuple((word, Token("term", meaning)) for word, meaning in TERMS.items())
    words = {squeezed(word) or word: token for word, token in own}
    return _Lexicon(words, frozenset(word[: n + 1] for word in words for n in range(len(word))))


def meaning(word: str) -> str:
    """The cell, metric or quantity that a whole word names, or nothing."""
    token = _lexicon(None).words.get(squeezed(word))
    return token.text if token and token.kind == "term" else ""


def _longest_word(text: str, start: int, lexicon: _Lexicon) -> tuple[int, Token | None]:
    found: tuple[int, Token | None] = (start, None)
    word = ""
    for at in range(start, len(text)):
        if word and _JOINERS.match(text, at):
            continue
        word += text[at]
        if word not in lexicon.prefixes:
            break
        # `P 1` is the label P and the answer 1, not `p1`. No word ends inside another, as in `inf`.
        spaced_digit = word[-1].isdigit() and text[at - 1] == " " and len(word) == 2
        if word in lexicon.words and not spaced_digit and not _RUNS_ON.match(text, at):
            found = (at + 1, lexicon.words[word])
    return found


def _number(match: re.Match[str]) -> Token:
    decimals = match["after_comma"] or match["decimals"] or ""
    digits = (match["whole"] or "").replace(",", "") + decimals
    exponent = int(match["exponent"] or 0)
    if len(digits) > _MAX_DIGITS or abs(exponent) > _MAX_EXPONENT:
        raise UnreadableError(TOO_LARGE)
    places = len(decimals) - exponent
    value = Fraction(int(digits), 10**places) if places > 0 else int(digits) * 10**-places
    return Token("number", match[0], value, max(places, 0))


def _scan(text: str, own: OwnWords) -> Iterator[Token]:
    lexicons = (_lexicon(own), _lexicon(None))
    at = 0
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        end, token = max((_longest_word(text, at, one) for one in lexicons), key=lambda f: f[0])
        number = _NUMBER.match(text, at)
        if number and number.end() > end:
            end, token = number.end(), _number(number)
        if token is None:
            raise UnreadableError
        if token.kind == "-" and text[at - 1] == " " and _NUMBER.match(text, end):
            token = Token("-", "sign")
        yield token
        at = end


def tokenize(text: str, own: OwnWords = ()) -> list[Token]:
    """The tokens that carry meaning. Hedges and endings are dropped, and `1 − 특이도` is one term."""
    tokens: list[Token] = []
    previous = "="
    for token in _scan(text, own):
        last = tokens[-1].kind if tokens else "="
        if token.text == "~" and (last == "=" or (previous == "filler" and text.endswith("~"))):
            continue  # neither `~0.67` nor `0.67입니다~` is a range
        previous = token.kind
        if token.kind in REFUSALS:
            raise UnreadableError(REFUSALS[token.kind])
        if token.kind == "filler":
            if token.text in _TOPIC and last == "term":
                tokens.append(Token("="))
        elif token.kind != ":":
            tokens.append(token)
        elif last in ("term", ")", "="):
            tokens.append(Token("="))
        else:
            raise UnreadableError("‘:’로 쓴 비는 읽지 않습니다. 분수나 소수로 쓰세요.")
    return _without_empty_brackets(_with_complements(tokens))


def _with_complements(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        is_complement = (
            token.kind == "term"
            and token.text in COMPLEMENTS
            and [(one.kind, one.value) for one in joined[-2:]] == [("number", 1), ("-", 0)]
        )
        if is_complement:
            joined[-2:] = [Token("term", COMPLEMENTS[token.text])]
        else:
            joined.append(token)
    return joined


def _without_empty_brackets(tokens: list[Token]) -> list[Token]:
    """Dropping the hedge from `0.67(반올림)` leaves `()`, which goes too."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind == ")" and kept and kept[-1].kind == "(":
            kept.pop()
        else:
            kept.append(token)
    return kept
