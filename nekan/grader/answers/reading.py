"""What a typed answer says. Reading never looks at the key, and every string gets a result."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from nekan.grader.answers.arithmetic import Amount
from nekan.grader.answers.cleaning import MAX_LENGTH, clean
from nekan.grader.answers.named_answer import read_choice, read_name
from nekan.grader.answers.numeric_answer import Asked, read_chain
from nekan.grader.answers.tokens import REFUSALS, UnreadableError
from nekan.grader.answers.vocabulary import NAMES
from nekan.model.blocks import Frozen
from nekan.model.numbers import UNDEFINED
from nekan.model.steps import Step
from nekan.model.variants import CIRCLED, Part, Variant

# ㅡ stands in for a dash, and ㅠ, ㅜ for tears; cleaning turns them into conjoining letters.
_NO_ANSWER = re.compile(
    r"(?:(?:정?답[은:]?)?(?:잘|전혀)?(?:모름|모른다|모릅니다|몰라요?|모르겠(?:음|다|어요?|습니다|네요))"
    r"|무응답|미응답|패스|포기|pass|skip|idk|i?don'?tknow)?[-_.?!~;\u1173\u1172\u116e]*"
)
_NOT_A_NUMBER = frozenset({"nan", "n/a", "na", "#div/0!", "없음", "불능", "부정"})
_DATE = re.compile(
    r"(?:[0-9]{4}[-/.년] ?)?0?([0-9]{1,2})(?:[-/.]|월 ?)0?([0-9]{1,2})일?(?: [0-9: ]+)?"
)
_LOOKS_LIKE_DATE = re.compile(r"[0-9]{4}([-/.]) ?[0-9]{1,2}\1 ?[0-9]{1,2}\b|.*[0-9]월")
_HEDGED = re.compile(r"또는|혹은|이나|\bor\b")
_VALUE = re.compile(r"-?[0-9]*\.?[0-9]+(?:/[0-9]+|%)?")
_MISTYPED_POINT = re.compile(
    r"(?<=[0-9])(?:\.\.| ?\. | \.|,(?![0-9]{3}))(?=[0-9])|(?<=^0)(?=[0-9]+$)"
)
_LETTER_ZERO = re.compile(r"^o(?=\.[0-9])")
_HOW_TO_WRITE = {
    "count": "개수로 읽을 수 없습니다. 12처럼 수 하나만 쓰세요.",
    "rate": "수로 읽을 수 없습니다. 소수, 분수, 백분율 중 하나로 값만 쓰세요.",
    "number": "수로 읽을 수 없습니다. 계산한 값만 쓰세요.",
    "cell": "칸의 이름으로 읽을 수 없습니다. TP, FP, FN, TN 중 하나만 쓰세요.",
    "metric_name": "지표의 이름으로 읽을 수 없습니다. 이름 하나만 쓰세요.",
}


class Reading(Frozen, frozen=True):
    """`shown` is how the answer was understood; `hint` says why it was not, and `likely` guesses.

    What was read is in `amounts` (a number's links), `name` (a cell or metric) or `option`.
    """

    state: Literal["read", "blank", "unreadable"]
    shown: str = ""
    hint: str = ""
    likely: str = ""
    amounts: tuple[Amount, ...] = ()
    name: str = ""
    option: int | None = None


def read_answer(typed: str, variant: Variant, part: Part) -> Reading:
    """Read one answer. A `written` one is never read: it waits for the teacher."""
    typed = typed.strip()
    too_long = len(typed) > MAX_LENGTH
    text = "" if too_long else _cleaned(typed)
    if text is None:
        return Reading("blank")
    if part.form == "written":
        return Reading("unreadable", hint="서술형 답안은 선생님이 채점합니다.")
    if too_long:
        return Reading("unreadable", hint=f"답이 너무 깁니다. {MAX_LENGTH}자 안으로 쓰세요.")
    step = variant.step(part)
    asked = _asked(variant, step) if step else None
    if asked and part.form == "number":
        return _read_number(text, asked)
    try:
        if part.form == "choice":
            index = read_choice(text, part.options, asked)
            return Reading("read", CIRCLED[index], option=index)
        name = read_name(text, part)
        return Reading("read", NAMES.get(name, name), name=name)
    except UnreadableError as error:
        return _unreadable(error.hint or _HOW_TO_WRITE[part.form], error.likely)


@lru_cache(maxsize=8192)
def _cleaned(typed: str) -> str | None:
    """The cleaned text, or `None` where it gives no answer."""
    text = clean(typed)
    return None if _NO_ANSWER.fullmatch(text.replace(" ", "")) else text


def _asked(variant: Variant, step: Step) -> Asked:
    others = tuple(other.label for other in variant.steps if other is not step)
    names = (step.name, step.label)
    return Asked(step.domain, variant.decimals, step.term or step.name, step.unit, names, others)


def _unreadable(hint: str, likely: str) -> Reading:
    guess = f" 이렇게 쓰려던 것 같습니다: {likely}" if likely else ""
    return Reading("unreadable", hint=hint + guess, likely=likely)


@lru_cache(maxsize=8192)
def _read_number(text: str, asked: Asked) -> Reading:
    if _LOOKS_LIKE_DATE.match(text):
        date = _DATE.fullmatch(text)
        return _unreadable("날짜로 바뀐 것 같습니다.", f"{date[1]}/{date[2]}" if date else "")
    try:
        amounts = read_chain(text, asked)
    except UnreadableError as error:
        hint = error.hint or _HOW_TO_WRITE["rate" if asked.is_rate else asked.domain]
        return _unreadable(
            hint, error.likely or ("" if error.hint in REFUSALS.values() else _likely(text, asked))
        )
    return Reading("read", " = ".join(dict.fromkeys(one.shown for one in amounts)), amounts=amounts)


def _likely(text: str, asked: Asked) -> str:
    """A reading for a person to confirm: `0.8` for the typo `0..8`, or the only number in the text."""
    if text in _NOT_A_NUMBER:
        return UNDEFINED if asked.is_rate else ""
    mended = text if asked.domain == "count" else _MISTYPED_POINT.sub(".", text)
    values: list[str] = _VALUE.findall(_LETTER_ZERO.sub("0", mended).rpartition("=")[2])
    if len(values) == 1 and not _HEDGED.search(text):
        with suppress(UnreadableError):
            read_chain(values[0], asked)
            return values[0]
    return ""
