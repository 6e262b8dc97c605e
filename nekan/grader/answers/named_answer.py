"""An answer in words: a cell, a metric, or one of the printed options."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from nekan.grader.answers.cleaning import clean
from nekan.grader.answers.numeric_answer import Asked, read_chain
from nekan.grader.answers.tokens import TWO_ANSWERS, Token, UnreadableError, meaning, tokenize
from nekan.grader.answers.vocabulary import ACCURACY_HINT, CELLS, GENERAL_NAMES, METRICS
from nekan.model.text.prose import plain
from nekan.model.variants import CIRCLED, Option, Part

_BETWEEN_NAMES = frozenset({"=", ",", "or", "(", ")", "/", "-"})
# What the four codes come out as when the keyboard is left in Hangul.
_IN_HANGUL_MODE = {"세": "TP", "쎄": "TP", "레": "FP", "루": "FN", "수": "TN", "쑤": "TN"}
_NUMBERED = re.compile(r"\(?([1-9])(?:\)|번|\. |: )(.*)")
_NOT_PART_OF_TEXT = re.compile(r"(?<![0-9])[ ,]|[ ,](?![0-9])|\.$")


@lru_cache(maxsize=1024)
def named_by(option: Option) -> str:
    """The meaning that a typed name must have to stand for this option."""
    name = option.name or plain(option.text)
    return meaning(name) or name.lower()


# A whole class types the same few names.
@lru_cache(maxsize=1024)
def _one_name(text: str, options: tuple[Option, ...]) -> str:
    own = tuple((plain(one.text), Token("term", named_by(one))) for one in options if one.name)
    tokens = tokenize(text, own)
    names = {token.text for token in tokens if token.kind == "term"}
    if names == {"accuracy", "precision"}:
        raise UnreadableError(f"{TWO_ANSWERS} {ACCURACY_HINT}")
    if len(names) > 1:
        raise UnreadableError(TWO_ANSWERS)
    if not names or any(t.kind != "term" and t.kind not in _BETWEEN_NAMES for t in tokens):
        raise UnreadableError
    if tokens[-1].kind == "or":
        raise UnreadableError(TWO_ANSWERS)
    return names.pop()


def read_name(text: str, part: Part) -> str:
    """The one cell or metric that cleaned text names, however many times."""
    if part.form == "cell" and text in _IN_HANGUL_MODE:
        raise UnreadableError("한/영 키를 확인하세요.", _IN_HANGUL_MODE[text])
    name = _one_name(text, part.options)
    if any(name == named_by(option) for option in part.options):
        return name
    name = GENERAL_NAMES.get(name, name)
    if name not in (CELLS if part.form == "cell" else METRICS):
        raise UnreadableError
    return name


@lru_cache(maxsize=256)
def _with_plain_numbers(text: str) -> str:
    """③, ⑶ and ➂ all become `3번`."""

    def plain_number(character: str) -> str:
        name = unicodedata.name(character, "")
        is_enclosed = "DIGIT" in name and ("CIRCLED" in name or "PARENTHESIZED" in name)
        return f" {unicodedata.digit(character)}번 " if is_enclosed else character

    return re.sub(r"번 +번", "번", "".join(map(plain_number, text))).strip()


# A whole class types the same few choices.
@lru_cache(maxsize=256)
def _by_number(text: str, count: int) -> int | None:
    with suppress(UnreadableError):
        tokens = [t for t in tokenize(text) if t.kind not in ("(", ")", "=") and t.text != "번"]
        if len(tokens) == 1 and tokens[0].kind == "number" and tokens[0].text.isdigit():
            return int(tokens[0].value) - 1 if 1 <= tokens[0].value <= count else None
    return None


def _by_content(text: str, options: tuple[Option, ...], asked: Asked | None) -> list[int]:
    """The options that the text spells out, names, or gives the value of."""
    printed = [clean(plain(option.text)) for option in options]
    typed = _NOT_PART_OF_TEXT.sub("", text)
    if same := [i for i, one in enumerate(printed) if _NOT_PART_OF_TEXT.sub("", one) == typed]:
        return same
    with suppress(UnreadableError):
        if asked is None:
            name = _one_name(text, options)
            return [i for i, option in enumerate(options) if named_by(option) == name]
        values = {amount.value for amount in read_chain(text, asked)}
        return [
            i
            for i, option in enumerate(options)
            if values <= {option.value, read_chain(printed[i], asked)[-1].value}
        ]
    return []


def read_choice(text: str, options: tuple[Option, ...], asked: Asked | None) -> int:
    """The chosen option's index. `asked` is given where the options are numbers."""
    numbered = _with_plain_numbers(text)
    if (index := _by_number(numbered, len(options))) is not None:
        return index
    if len(found := _by_content(text, options, asked)) == 1:
        return found[0]
    if match := _NUMBERED.fullmatch(numbered):
        index, rest = int(match[1]) - 1, match[2].strip()
        rest = rest[1:-1] if rest.startswith("(") and rest.endswith(")") else rest
        is_second_choice = _by_number(rest, len(options)) not in (None, index)
        if not is_second_choice and index in _by_content(rest, options, asked):
            return index
    # A spreadsheet may store the option's number as 3.0.
    if (index := _by_number(text.removesuffix(".0"), len(options))) is not None:
        return index
    raise UnreadableError(f"{CIRCLED[0]}~{CIRCLED[len(options) - 1]} 중 하나의 번호만 쓰세요.")
