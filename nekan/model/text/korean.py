"""Korean particles, chosen by how the preceding word is spoken.

Text is written with the double forms that Koreans know, such as `을(를)` and `(으)로`.
"""

import re
from functools import lru_cache

# marker: (after a final consonant, after a vowel)
_PARTICLES = {
    f"{first}({second})": (closed, opened)
    for closed, opened in [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와")]
    for first, second in [(closed, opened), (opened, closed)]
} | {
    "(으)로": ("으로", "로"),
    # After a vowel, 이 and 어 contract: 4였다, 4여서, 4예요. These come before the bare (이).
    "(이)었": ("이었", "였"),
    "(이)였": ("이었", "였"),
    "(이)어": ("이어", "여"),
    "(이)여": ("이어", "여"),
    "(이)에요": ("이에요", "예요"),
    "(이)예요": ("이에요", "예요"),
    "(이)": ("이", ""),
}
_MARKER = re.compile("|".join(map(re.escape, _PARTICLES)))

_VOWEL, _RIEUL, _CONSONANT = range(3)
_DIGITS = dict.fromkeys("2459", _VOWEL) | dict.fromkeys("178", _RIEUL)
_DIGITS |= dict.fromkeys("036", _CONSONANT)
_LETTERS = {"L": _RIEUL, "R": _RIEUL, "M": _CONSONANT, "N": _CONSONANT}
# Symbols, and Latin words that are not spelt out letter by letter, as they are read aloud.
_SPOKEN = {
    "%": "퍼센트", "α": "알파", "β": "베타", "κ": "카파", "f1": "에프원", "iou": "유", "map": "피",
    "precision": "프리시전", "recall": "리콜", "accuracy": "애큐러시", "specificity": "티",
    "sensitivity": "티", "kappa": "카파", "positive": "브", "negative": "브", "true": "트루",
    "false": "폴스", "bleu": "블루", "rouge": "루지", "gram": "그램", "score": "스코어",
}  # fmt: skip
_SPOKEN |= dict(zip("①②③④⑤⑥⑦⑧⑨", "일이삼사오육칠팔구", strict=True))
_SPOKEN |= dict.fromkeys("ㄱㄴㄷㅁㅂㅅㅇ㉠㉡㉢㉤㉥㉦㉧", "역") | dict.fromkeys("ㄹ㉣", "을")

_SILENT_TAIL = re.compile(r"(?:[\s*_$`}'\"’”」』>〉]|(?<=[^\s(])\([^()]*\))+$")
_FRACTION_TAIL = re.compile(r"(\d+)\s*/\s*[\d,]+$")
_WORD_TAIL = re.compile(r"(?:(?<![A-Za-z])[Ff]1|[A-Za-z]+)$")


class ParticleError(ValueError):
    """We cannot tell how the word before a particle is spoken."""


def _last_word(before: str) -> str:
    """As it is spoken."""
    text = _SILENT_TAIL.sub("", before[-80:]).rstrip(")]")
    if fraction := _FRACTION_TAIL.search(text):
        text = fraction[1]  # 3/4 is read 사분의 삼
    word = match[0] if (match := _WORD_TAIL.search(text)) else text[-1:]
    return _SPOKEN.get(word.lower(), word)


def _ending(before: str) -> int:
    word = before[-1] if "가" <= before[-1:] <= "힣" else _last_word(before)
    last = word[-1:]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        return _VOWEL if final == 0 else _RIEUL if final == 8 else _CONSONANT
    if last in _DIGITS:
        return _DIGITS[last]
    if last.isascii() and last.isalpha() and (last.isupper() or len(word) == 1):
        return _LETTERS.get(last.upper(), _VOWEL)
    raise ParticleError(
        f"'{before[-20:].strip()}' 뒤에 올 조사를 고를 수 없습니다. 알맞은 조사를 직접 써 주세요."
    )


def with_particles(text: str) -> str:
    """Resolve every double form: `0.8(으)로` gives `0.8로`, and `FN이(가)` gives `FN이`."""
    return _resolved(text) if "(" in text else text


@lru_cache(maxsize=4096)
def _resolved(text: str) -> str:
    def choose(match: re.Match[str]) -> str:
        closed, opened = _PARTICLES[match[0]]
        ending = _ending(text[max(0, match.start() - 80) : match.start()])
        is_open = ending == _VOWEL or (ending == _RIEUL and opened == "로")
        return opened if is_open else closed

    return _MARKER.sub(choose, text)


_PLACES = ["첫째", "둘째", "셋째", "넷째", "다섯째", "여섯째", "일곱째"]


def rounding_rule(decimals: int) -> str:
    """Names both the place rounded at (에서) and the last one kept (까지), which are easily confused."""
    return f"소수 {_PLACES[decimals]} 자리에서 반올림하여 {_PLACES[decimals - 1]} 자리까지 구한다"
