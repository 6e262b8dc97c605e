"""A numeric answer: labels, formulas and values, joined by `=` or set side by side.

`재현율 = 8/10 = 0.8` is a chain of three links.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from nekan.grader.answers.arithmetic import MAX_DEPTH, Amount, absolute, work_out
from nekan.grader.answers.cleaning import clean
from nekan.grader.answers.tokens import (
    REFUSALS,
    TWO_ANSWERS,
    OwnWords,
    Token,
    UnreadableError,
    meaning,
    squeezed,
    tokenize,
)
from nekan.grader.answers.vocabulary import ACCURACY_HINT, GENERAL_NAMES, MAGNITUDES, NAMES
from nekan.model.numbers import round_half_up, short_text
from nekan.model.steps import Domain

ANY_TERM = "*"
"""As a step's `term`: it is not known what was asked, so any one label is accepted."""

_OWN = "own"
_OPERATORS = frozenset("+-*/^") | {"under", "among", "function"}
_ENDS_VALUE = frozenset({"number", ")", "%", "counter", "magnitude", "undefined"})
_SEPARATORS = frozenset({"=", ",", "or", "aside"})


class Asked(NamedTuple):
    """What reading may know of a part. It holds no formula or value, so the key cannot sway it.

    `names` are the step's own name and label, and `others` the labels of the steps around it.
    """

    domain: Domain
    decimals: int
    term: str = ""
    unit: str = ""
    names: tuple[str, ...] = ()
    others: tuple[str, ...] = ()

    @property
    def is_rate(self) -> bool:
        return self.domain in ("ratio", "signed")

    @property
    def scale(self) -> int:
        return MAGNITUDES.get(self.unit[:1], 1)


@lru_cache(maxsize=1024)
def _own_words(asked: Asked) -> OwnWords:
    words = [(word, Token("term", word)) for word in asked.others if _is_new(word)]
    words += [(word, Token("term", _OWN)) for word in asked.names if _is_new(word)]
    unit = asked.unit[1:].strip() if asked.scale > 1 else asked.unit
    if unit and not unit[0].isdigit():
        words.append((unit, Token("counter", squeezed(unit))))
        if unit == "%":
            words += [(word, Token("counter", unit)) for word in ("퍼센트", "프로")]
    return tuple(words)


@lru_cache(maxsize=4096)
def _is_new(word: str) -> bool:
    return any(map(str.isalpha, word)) and not meaning(word) and not _is_grammar(word)


def _is_grammar(word: str) -> bool:
    """Whether one letter is already grammar: `x` multiplies, even if a step is called `x`."""
    try:
        return len(squeezed(word)) == 1 and all(t.kind != "term" for t in tokenize(clean(word)))
    except UnreadableError:
        return False


def _sense(term: str, asked: Asked) -> str:
    """P means the number of positives, but precision where a rate is asked."""
    senses = {"p": "precision", "r": "recall"} if asked.is_rate else {"p": "positives"}
    return senses.get(term, term)


@lru_cache(maxsize=1024)
def _fitting_terms(asked: Asked) -> frozenset[str]:
    terms = {_OWN, meaning(asked.term)}
    label = asked.names[-1] if asked.names else ""
    try:
        tokens = tokenize(clean(label))
    except UnreadableError:
        tokens = []
    if all(token.kind in ("term", "(", ")") for token in tokens):  # `ROUGE-1 재현율` allows both
        terms |= {token.text for token in tokens if token.kind == "term"}
    terms |= {GENERAL_NAMES[term] for term in terms if term in GENERAL_NAMES}
    return frozenset(_sense(term, asked) for term in terms)


def _check_labels(labels: list[str], asked: Asked, last: Amount) -> None:
    fitting = _fitting_terms(asked)
    for label in (_sense(label, asked) for label in labels):
        if label not in fitting and (asked.term != ANY_TERM or label != _sense(labels[0], asked)):
            hint = f"묻는 것과 다른 이름({NAMES.get(label, label)})이 붙어 있습니다. 값만 쓰세요."
            confused = label == "accuracy" and "precision" in fitting
            raise UnreadableError(f"{hint} {ACCURACY_HINT}" if confused else hint, last.shown)


def _closing(tokens: list[Token], opening: int) -> int:
    depth = 0
    for at in range(opening, len(tokens)):
        depth += {"(": 1, ")": -1}.get(tokens[at].kind, 0)
        if depth == 0:
            return at
        if depth > MAX_DEPTH:
            raise UnreadableError("괄호가 너무 많습니다. 계산한 값만 쓰세요.")
    raise UnreadableError("괄호의 짝이 맞지 않습니다.")


def _with_asides(tokens: list[Token]) -> list[Token]:
    """Brackets that say the same again, as in `0.8 (80%)` or `재현율(TPR)`, become separators."""
    tokens = list(tokens)
    for at, token in enumerate(tokens):
        if token.kind != "(":
            continue
        end = _closing(tokens, at)
        before = tokens[at - 1].kind if at else "="
        after = tokens[end + 1].kind if end + 1 < len(tokens) else "="
        is_label = all(one.kind == "term" for one in tokens[at + 1 : end])
        follows = before in _ENDS_VALUE or before == "term" or before in _SEPARATORS
        if follows and (after in _SEPARATORS or (is_label and after not in _OPERATORS)):
            tokens[at] = tokens[end] = Token("aside")
    return tokens


def _links(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Each link, with the separator before it. A label needs none: `재현율 0.8`."""
    joint = "="
    link: list[Token] = []
    for token in _with_asides(tokens):
        if token.kind in _SEPARATORS:
            if link:
                yield joint, link
                joint, link = token.kind, []
            elif token.kind == "or" or (joint, token.kind) == (",", "="):
                joint = token.kind
            continue
        is_label = bool(link) and all(one.kind == "term" for one in link)
        opens_value = token.kind in ("number", "(", "function") or token.text == "sign"
        if link and ((is_label and opens_value) or "undefined" in (token.kind, link[-1].kind)):
            yield joint, link
            joint, link = "=" if is_label else "aside", []
        link.append(token)
    if link:
        yield joint, link
    elif joint == "or":
        raise UnreadableError(TWO_ANSWERS)
    elif tokens and tokens[-1].text == "=":
        raise UnreadableError("등호 뒤에 값이 없습니다.")


def _amount(link: list[Token], asked: Asked, alone: bool) -> Amount:
    shape = [token.kind for token in link if token.kind not in ("%", "counter")]
    if shape == ["undefined"]:
        return Amount(None)
    if alone and shape == ["number", "-", "number"] and asked.domain in ("ratio", "count"):
        low, high = (token.value for token in link if token.kind == "number")
        if low < high and not (link[-1].kind == "%" and low == 1):
            raise UnreadableError(REFUSALS["range"])
    if asked.is_rate and shape == ["number"] and link[-1].kind == "counter":
        if link[-1].text == "%":
            link = [link[0], Token("%")]
        elif link[-1].text not in ("점", squeezed(asked.unit)):
            raise UnreadableError("비율을 묻는 물음입니다. 개수의 단위를 빼고 쓰세요.")
    return work_out(link, asked.domain, asked.scale)


def _restates(first: Amount, second: Amount, joint: str, decimals: int) -> bool:
    """Whether two amounts that stand side by side are one value, perhaps rounded."""
    if first.value is None or second.value is None or first.value == second.value:
        return first.value == second.value
    written = [amount.places for amount in (first, second) if amount.places is not None]
    same_notation = len(written) == 2 and first.percent == second.percent
    if not written or (same_notation and joint != "aside"):
        return False
    places = max(min(written), decimals)
    return round_half_up(first.value, places) == round_half_up(second.value, places)


def _as_rate(amount: Amount, chain: list[Amount]) -> Amount:
    """A bare `80` for a rate is read only where the working beside it says what it is."""
    value, places = amount.value, amount.places
    if value is None or amount.percent or absolute(value) <= 1:
        return amount
    hundredth = Amount(Fraction(value, 100), None if places is None else places + 2, percent=True)
    if places is None:  # `2 × 80 × 60 / 140 = 68.6%`
        in_percent = any(one.percent and _restates(one, hundredth, "=", 0) for one in chain)
        return hundredth._replace(exact=amount.exact) if in_percent else amount
    worked = [one for one in chain if one.places is None]
    if any(one.percent for one in worked):  # `8/10 × 100 = 80`
        return hundredth
    is_small = absolute(value) < 10 and value.denominator > 1
    if is_small or any(_restates(one, amount, "=", 0) for one in worked):  # `40/2 = 20`
        return amount
    is_likely = 10 <= absolute(value) <= 100 and len(worked) == len(chain) - 1
    raise UnreadableError(
        "비율은 1을 넘지 않습니다. 백분율이라면 % 기호를 붙이세요.",
        f"{short_text(value, 10)}%" if is_likely else "",
    )


def read_chain(text: str, asked: Asked) -> tuple[Amount, ...]:
    """Every numeric link of cleaned text, in order."""
    labels: list[str] = []
    numeric: list[tuple[str, list[Token]]] = []
    apart = ""
    for joint, link in _links(tokenize(text, _own_words(asked))):
        kinds = [token.kind for token in link]
        apart = apart or (joint if joint in (",", "or") else "")
        if set(kinds) == {"term"}:
            labels += [token.text for token in link]
        elif "term" not in kinds:
            numeric.append((apart or joint, link))
            apart = ""
        elif _OPERATORS.isdisjoint(kinds) or ("number", "number") in pairwise(kinds):
            raise UnreadableError
    if not numeric:
        raise UnreadableError("값이 없습니다. 계산한 값까지 쓰세요.")
    amounts = [_amount(link, asked, len(numeric) == 1) for _, link in numeric]
    if asked.is_rate:
        amounts = [_as_rate(amount, amounts) for amount in amounts]
    if labels:
        _check_labels(labels, asked, amounts[-1])
    for (joint, _), pair in zip(numeric[1:], pairwise(amounts), strict=True):
        if joint != "=" and not _restates(*pair, joint, asked.decimals):
            raise UnreadableError(TWO_ANSWERS)
    return tuple(amounts)
