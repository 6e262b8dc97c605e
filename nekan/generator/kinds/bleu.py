"""BLEU of one sentence: clipped n-gram precisions and the brevity penalty."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from nekan.generator.topics import kit, text

_PRECISION = kit.Remedy(
    "n-gram 정밀도는 인정된 n-gram의 수를 후보 문장의 n-gram 수로 나눈 값입니다.",
    "후보 문장의 n-gram을 빠짐없이 적고, 하나씩 참조 문장에서 찾아 표시하게 해 보세요.",
)
_REFERENCES = kit.Remedy(
    "n-gram은 어느 참조 문장에 있어도 인정하고, 길이는 후보와 가장 가까운 참조 문장의 것을 씁니다.",
    _PRECISION.reteach,
)
_PENALTY = kit.Remedy(
    "BP는 후보가 참조보다 짧을 때만 1보다 작고, 그렇지 않으면 1입니다.",
    "맞는 낱말 두 개만 쓴 후보의 정밀도를 구하게 하여, 왜 짧은 문장에만 벌점을 주는지 보여 주세요.",
)
_MEAN = kit.Remedy(
    "BLEU는 n-gram 정밀도의 기하평균에 BP를 곱한 값입니다.",
    "정밀도 하나가 0인 예에서 산술평균과 기하평균을 견주고, 마지막에 BP를 곱하게 해 보세요.",
)

_DISTINCT = _PRECISION.mistake(
    "bleu-distinct", "서로 다른 n-gram만 셈", "되풀이된 n-gram을 분모에서도 한 번만 센"
)
_OVER_REFERENCE = _PRECISION.mistake(
    "bleu-over-reference", "참조 문장의 길이로 나눔", "참조 문장의 n-gram 수로 나눈"
)
_FIRST_ONLY = _REFERENCES.mistake(
    "bleu-first-reference", "참조 문장 하나만 봄", "첫째 참조 문장하고만 비교한"
)
_NO_PENALTY = _PENALTY.mistake("bleu-no-penalty", "BP를 빠뜨림", "후보가 짧은데도 BP를 1로 둔")
_INVERTED = _PENALTY.mistake(
    "bleu-inverted-penalty", "BP의 두 길이를 바꿈", "BP의 식에서 r과 c를 바꿔 넣은"
)
_LONG = _PENALTY.mistake(
    "bleu-long-penalty", "긴 후보에 벌점을 줌", "후보가 참조보다 긴데도 벌점을 준"
)
_UNCAPPED = _PENALTY.mistake(
    "bleu-uncapped", "BP가 1보다 커짐", "후보가 참조보다 긴데도 BP의 식을 그대로 쓴"
)
_ARITHMETIC = _MEAN.mistake("bleu-arithmetic-mean", "산술평균을 구함", "정밀도의 산술평균을 구한")
_NO_ROOT = _MEAN.mistake(
    "bleu-no-root", "제곱근을 빠뜨림", "정밀도를 곱하기만 하고 거듭제곱근을 구하지 않은"
)

_TOO_LONG = -1
_WORDS_LACKING = (_TOO_LONG, 1, 2, 2, 3, 3, 4)
_TRIES_FOR_A_LENGTH = 12


class GivenTranslation(kit.Settings):
    candidate: Annotated[text.Sentence, kit.Label("기계 번역문")]
    references: Annotated[
        tuple[text.Sentence, ...],
        Field(min_length=1, max_length=10),
        BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
        kit.Label("참조 번역문", item="참조 번역문"),
    ]


class Bleu(kit.Question):
    label = "번역 평가(BLEU)"
    summary = "n-gram 정밀도와 길이 벌점으로 번역문의 BLEU를 구한다"
    teaching_order = 270
    chooses_its_stories = True

    given: GivenTranslation | None = None
    ask: kit.Names[Literal["p1", "p2", "p3", "p4", "bp", "bleu1", "bleu2", "bleu3", "bleu4"]] = (
        "p1",
        "p2",
        "bp",
        "bleu2",
    )

    @property
    def _orders(self) -> list[int]:
        """The n of each n-gram precision that the asked parts need."""
        asked = {int(name[-1]) for name in self.ask if name != "bp"}
        return sorted(asked | {*range(1, max(self._scores, default=0) + 1)})

    @property
    def _scores(self) -> list[int]:
        return sorted(int(name[-1]) for name in self.ask if name.startswith("bleu"))

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(text.passages())

    def draft(self, rng: kit.Stream) -> kit.Draft:
        if self.given:
            candidate = self.given.candidate.split()
            references = [reference.split() for reference in self.given.references]
            source: tuple[kit.Block, ...] = ()
        else:
            english, candidate, references = self._draw(rng, rng.story(text.passages()))
            source = (kit.Box("원문", (english,)),)
        steps = (
            *(step for n in self._orders for step in _precision_steps(candidate, references, n)),
            *_penalty_steps(candidate, references),
            *(_score_step(n, len(candidate)) for n in self._scores),
        )
        several = len(references) > 1
        rows = [
            text.plain_row(f"참조 {nth}" if several else "참조", one)
            for nth, one in enumerate(references, 1)
        ]
        matches = tuple(
            text.matched_row(f"{n}-gram", candidate, references, n)
            for n in self._orders
            if n <= len(candidate)
        )
        legend = "후보의 n-gram 중 색칠한 것은 인정되고, 줄을 그은 것은 참조에 나온 횟수를 넘어 인정되지 않는다."
        return kit.Draft(
            title="기계 번역: BLEU",
            intent="횟수를 제한한 n-gram 정밀도와 길이 벌점으로 BLEU를 계산할 수 있다.",
            scene=(
                kit.Text("모델이 번역한 문장(후보)을 사람이 번역한 문장(참조)과 비교한다."),
                *source,
                kit.Tokens((*rows, text.plain_row("후보", candidate))),
                text.token_note([candidate, *references]),
                *self._definitions(several, len(candidate)),
            ),
            steps=steps,
            parts=tuple(kit.number_part(name, _title(name)) for name in self.ask),
            misconceptions=kit.miscounts(steps, self._miscounts(candidate, references)),
            working=(kit.Text(legend), kit.Tokens(matches)) if matches else (),
        )

    def _draw(
        self, rng: kit.Stream, passage: text.Passage
    ) -> tuple[str, list[str], list[list[str]]]:
        """The English, a candidate that uses a word twice and is usually too short, and references."""
        count = {"easy": 1, "normal": 2, "hard": 3}[self.difficulty]
        most = text.LONGEST_REFERENCE[self.difficulty]
        # Left to chance, most candidates would be one word short, and have the same penalty.
        lacking = rng.choice(_WORDS_LACKING)
        order, shared = max(self._orders, default=1), 1
        if order > 2:
            # And few long n-grams would match, out of about the same number.
            shared, most = rng.integer(1, 4), most + rng.integer(0, 4)
        for tried in range(100):
            wordings = text.Paraphraser(rng, passage)
            references = wordings.translations(count, most=most)
            lengths = list(map(len, references))
            candidate = wordings.sentence(dropped=0, most=min(lengths) - lacking, echoes=True)
            lacks = _closest(candidate, references) - len(candidate)
            if (
                max(lengths) <= most
                and lacks
                and (max(lacks, _TOO_LONG) == lacking or tried >= _TRIES_FOR_A_LENGTH)
                and text.clipped(candidate, references, order) >= (shared if tried < 50 else 1)
                and text.clipped(candidate, references, 1)
                < text.unclipped(candidate, references, 1)
            ):
                return passage.english_without(wordings.omitted), candidate, references
        raise kit.Redraw("후보에 참조와 겹치는 말과 되풀이된 말이 있어야 한다")

    def _definitions(self, several: bool, length: int) -> list[kit.Block]:
        notes = []
        if self._orders:
            limit = (
                "그것이 가장 많이 나온 참조 문장 하나에서의 횟수"
                if several
                else "참조 문장에 나온 횟수"
            )
            notes.append(
                "n-gram 정밀도는 후보의 n-gram 중 참조에 있는 것의 비율이다. "
                f"같은 n-gram은 {limit}까지만 인정한다(클리핑)."
            )
        if self._scores or "bp" in self.ask:
            nearest = "후보와 길이가 가장 가까운 참조(둘이면 짧은 쪽)" if several else "참조"
            notes.append(
                "길이 벌점 BP는 c < r이면 exp(1 − r/c)이고 그 밖에는 1이다. "
                f"c는 후보의 토큰 수, r은 {nearest}의 토큰 수이다. 계산기를 써도 된다."
            )
        if self._scores:
            notes.append(
                "BLEU-N은 1-gram부터 N-gram까지의 정밀도의 기하평균에 BP를 곱한 값(0~1)이다. "
                "평활화는 하지 않는다."
            )
        if length < max(self._orders, default=0):
            notes.append(
                "분모가 0인 정밀도는 ‘정의되지 않음’이라고 쓰고, 그것이 필요한 BLEU는 0으로 한다."
            )
        return list(map(kit.Note, notes))

    def _miscounts(
        self, candidate: text.WordList, references: Sequence[text.WordList]
    ) -> list[kit.Miscount]:
        wrong: list[kit.Miscount] = []
        for n in self._orders:
            distinct = set(text.grams(candidate, n))
            matches, size = f"matches{n}", f"grams{n}"
            wrong += [
                (text.UNCLIPPED, {matches: text.unclipped(candidate, references, n)}),
                (_OVER_REFERENCE, {size: f"r - {n - 1}"}),
                (_FIRST_ONLY, {matches: text.clipped(candidate, references[:1], n)}),
                (
                    _DISTINCT,
                    {
                        matches: len(distinct & {*text.allowance(references, n)}),
                        size: len(distinct),
                    },
                ),
                (text.WORDS_AS_GRAMS, {size: len(candidate)}),
            ]
        first = len(references[0])
        wrong.append((_FIRST_ONLY, {"bp": f"min(1, exp(1 - {first} / c))"}))
        if len(candidate) < _closest(candidate, references):
            wrong += [
                (_NO_PENALTY, {"bp": 1}),
                (_INVERTED, {"bp": "exp(1 - c / r)"}),
            ]
        else:
            wrong += [(_LONG, {"bp": "exp(1 - c / r)"}), (_UNCAPPED, {"bp": "exp(1 - r / c)"})]
        for n in self._scores:
            precisions = [f"p{order}" for order in range(1, n + 1)]
            wrong += [
                (_ARITHMETIC, {f"bleu{n}": f"bp * ({' + '.join(precisions)}) / {n}"}),
                (_NO_ROOT, {f"bleu{n}": f"bp * {' * '.join(precisions)}"}),
            ]
        return wrong


def _title(name: str) -> str:
    if name == "bp":
        return "길이 벌점(BP)"
    return f"BLEU-{name[-1]}" if name.startswith("bleu") else f"{name[-1]}-gram 정밀도"


def _closest(candidate: text.WordList, references: Sequence[text.WordList]) -> int:
    """A tie goes to the shorter reference, as in NLTK and sacreBLEU."""
    return min(map(len, references), key=lambda length: (abs(length - len(candidate)), length))


def _precision_steps(
    candidate: text.WordList, references: Sequence[text.WordList], n: int
) -> tuple[kit.Step, ...]:
    return (
        kit.count_step(
            f"matches{n}", text.clipped(candidate, references, n), f"인정된 {n}-gram 수"
        ),
        kit.count_step(f"grams{n}", len(text.grams(candidate, n)), f"후보의 {n}-gram 수"),
        kit.Step(
            f"p{n}",
            f"matches{n} / grams{n}",
            f"{n}-gram 정밀도",
            why=f"분모는 **후보의 {n}-gram** {{grams{n}}}개이고, 그중 {{matches{n}}}개가 인정된다.",
        ),
    )


def _penalty_steps(
    candidate: text.WordList, references: Sequence[text.WordList]
) -> tuple[kit.Step, ...]:
    length = _closest(candidate, references)
    short = len(candidate) < length
    nearest = "길이가 가장 가까운 참조" if len(references) > 1 else "참조"
    return (
        kit.count_step("c", len(candidate), "c"),
        kit.count_step("r", length, "r"),
        kit.Step(
            "bp",
            "exp(1 - r / c)" if short else "1",
            "BP",
            why=f"후보의 토큰은 {{c}}개, {nearest}의 토큰은 {{r}}개이다. "
            + (
                "후보가 **짧으므로** 벌점이 있다."
                if short
                else "후보가 **짧지 않으므로** 벌점이 없다."
            ),
        ),
    )


def _score_step(n: int, length: int) -> kit.Step:
    if length < n:
        return kit.Step(f"bleu{n}", "0", f"BLEU-{n}", why=f"후보에 {n}-gram이 없으므로 0으로 한다.")
    product = " * ".join(f"p{order}" for order in range(1, n + 1))
    mean = {1: product, 2: f"sqrt({product})"}.get(n, f"({product}) ^ (1 / {n})")
    return kit.Step(
        f"bleu{n}",
        f"bp * {mean}",
        f"BLEU-{n}",
        why="정밀도의 **기하평균**에 BP를 곱한다." if n > 1 else "정밀도에 BP를 곱한다.",
        meaning="BLEU는 참조와 겹치는 정도를 잴 뿐, 내용이 사실인지는 재지 않는다.",
    )
