"""Sentences as tokens: wording one meaning several ways, and matching n-grams."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from nekan.generator.draw.streams import Stream
from nekan.generator.topics.text.sentences import Passage
from nekan.model.blocks import Note, Span
from nekan.model.steps import Misconception

MAX_TOKENS = 100
LONGEST_REFERENCE = {"easy": 11, "normal": 13, "hard": 18}
"""The most tokens in a drawn reference."""

MATCHED = "일치"
"""The tag that says in words what shading shows."""

WordList = Sequence[str]
Gram = tuple[str, ...]
TokenRow = tuple[str, tuple[Span, ...]]
_Phrases = list[list[str]]

UNCLIPPED = Misconception(
    "no-clipping",
    "되풀이된 말을 모두 인정함",
    "되풀이된 n-gram을 나온 횟수만큼 모두 일치한 것으로 센 것 같습니다.",
    "같은 n-gram은 참조 문장에 나온 횟수까지만 인정합니다.",
    "한 낱말만 되풀이한 문장이 만점을 받아도 되는지 묻고, 참조 문장의 낱말을 하나씩 지워 가며 세게 해 보세요.",
)
WORDS_AS_GRAMS = Misconception(
    "words-as-ngrams",
    "n-gram의 수를 토큰 수로 셈",
    "n-gram의 수가 아니라 토큰의 수로 나눈 것 같습니다.",
    "토큰이 k개인 문장에서 2-gram은 k − 1개, 3-gram은 k − 2개입니다.",
    "이웃한 토큰을 호로 이어 n-gram을 모두 적고 그 수를 세게 해 보세요.",
)


def _sentence(text: str) -> str:
    if not 1 <= len(text.split()) <= MAX_TOKENS:
        raise ValueError(f"띄어쓰기로 나눈 토큰이 1개 이상 {MAX_TOKENS}개 이하인 문장을 적으세요.")
    # Hangul that was saved as separate jamo looks the same, and must match.
    return unicodedata.normalize("NFC", text)


Sentence = Annotated[str, AfterValidator(_sentence)]


def grams(words: WordList, n: int) -> list[Gram]:
    return list(zip(*[words[start:] for start in range(n)], strict=False))


def allowance(references: Sequence[WordList], n: int) -> Counter[Gram]:
    """How often each n-gram may count: its most in any one reference (Papineni et al. 2002)."""
    most: Counter[Gram] = Counter()
    for reference in references:
        most |= Counter(grams(reference, n))
    return most


def clipped(words: WordList, references: Sequence[WordList], n: int) -> int:
    return (Counter(grams(words, n)) & allowance(references, n)).total()


def unclipped(words: WordList, references: Sequence[WordList], n: int) -> int:
    known = {gram for reference in references for gram in grams(reference, n)}
    return sum(gram in known for gram in grams(words, n))


def plain_row(label: str, words: WordList) -> TokenRow:
    return label, tuple(map(Span, words))


def matched_row(label: str, words: WordList, references: Sequence[WordList], n: int) -> TokenRow:
    """Each n-gram: marked where it counts, and struck where clipping leaves it out."""
    left = allowance(references, n)
    spans = []
    for gram in grams(words, n):
        text = " ".join(gram)
        if left[gram]:
            left[gram] -= 1
            spans.append(Span(text, MATCHED, "marked"))
        else:
            spans.append(Span(text, "횟수 초과", "struck") if gram in left else Span(text))
    return label, tuple(spans)


def token_note(sentences: Sequence[WordList]) -> Note:
    has_more = any(not word.isalnum() or word != word.lower() for one in sentences for word in one)
    remark = "(대소문자와 문장 부호도 구별한다)" if has_more else ""
    return Note(
        f"토큰은 띄어쓰기로 나누고, 글자가 모두 같아야 같은 토큰이다{remark}. n-gram은 이어진 토큰 n개이다."
    )


class Paraphraser:
    """Words one meaning several ways. Each sentence differs a little from a usual wording."""

    def __init__(self, rng: Stream, passage: Passage) -> None:
        self._rng = rng
        self._optional = [nth for nth, slot in enumerate(passage.slots) if slot.startswith("?")]
        slots = [slot.lstrip("?").split("|") for slot in passage.slots]
        self._wordings = [[one for one in slot if not one.startswith("+")] for slot in slots]
        self._echoes = [
            (nth, one[1:]) for nth, slot in enumerate(slots) for one in slot if one.startswith("+")
        ]
        self._usual = [rng.choice(wordings) for wordings in self._wordings]
        self.omitted: list[int] = []
        """The slots that `translations` left out. No later sentence has them."""

    def translations(self, count: int, *, most: int) -> list[list[str]]:
        """Sentences that all say the same in up to `most` tokens, the second in another order.

        The first one's wording becomes the usual one.
        """
        versions = [self._phrases({}) for _ in range(count)]
        self._usual = [" ".join(phrase) for phrase in versions[0]]
        self.omitted = self._shorten(versions, self._optional, 0, most)
        return [_joined(phrases, swapped=nth == 1) for nth, phrases in enumerate(versions)]

    def sentence(
        self, *, dropped: int, most: int = MAX_TOKENS, swapped: bool = False, echoes: bool = False
    ) -> list[str]:
        """With some optional slots `dropped`, and more while it has over `most` tokens.

        The first two slots may be `swapped`. One that `echoes` uses a word again.
        """
        usable = [one for one in self._echoes if one[0] not in self.omitted]
        echo = dict([self._rng.choice(usable)] if echoes and usable else [])
        phrases = self._phrases(echo | dict.fromkeys(self.omitted, ""))
        left = [nth for nth in self._optional if nth not in (*echo, *self.omitted)]
        self._shorten([phrases], left, dropped, most)
        return _joined(phrases, swapped=swapped)

    def _phrases(self, fixed: dict[int, str]) -> _Phrases:
        rng = self._rng
        return [
            (fixed[nth] if nth in fixed else rng.choice(own) if rng.chance(55) else usual).split()
            for nth, (own, usual) in enumerate(zip(self._wordings, self._usual, strict=True))
        ]

    def _shorten(
        self, versions: list[_Phrases], slots: list[int], dropped: int, most: int
    ) -> list[int]:
        """Empty the same ones of these slots in every version, and say which."""
        gone: list[int] = []
        for nth in self._rng.shuffled(slots):
            if len(gone) < dropped or any(sum(map(len, one)) > most for one in versions):
                gone.append(nth)
                for phrases in versions:
                    phrases[nth] = []
        return gone


def _joined(phrases: _Phrases, *, swapped: bool) -> list[str]:
    ordered = [phrases[1], phrases[0], *phrases[2:]] if swapped else phrases
    return [word for phrase in ordered for word in phrase]
