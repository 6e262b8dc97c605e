"""ROUGE-N and ROUGE-L of a summary against one reference."""

from difflib import SequenceMatcher
from typing import Annotated, Literal

from nekan.generator.topics import kit, text

_LCS = kit.Remedy(
    "최장 공통 부분 수열은 순서만 지키면 되고, 사이에 다른 토큰이 끼어도 됩니다.",
    "두 문장을 위아래로 놓고 같은 토큰을 선으로 잇되, 선이 엇갈리지 않게 가장 많이 긋게 해 보세요.",
)
_CONTIGUOUS = _LCS.mistake(
    "rouge-contiguous", "이어진 부분만 셈", "끊기지 않고 이어진 공통 부분만 센"
)
_ANY_ORDER = _LCS.mistake(
    "rouge-any-order", "순서를 따지지 않음", "순서와 관계없이 겹치는 토큰을 모두 센"
)

_Name = Literal[
    "rouge1_recall", "rouge1_precision", "rouge1_f1",
    "rouge2_recall", "rouge2_precision", "rouge2_f1",
    "lcs", "rougel_recall", "rougel_precision", "rougel_f1",
]  # fmt: skip


class GivenSummary(kit.Settings):
    candidate: Annotated[text.Sentence, kit.Label("모델의 요약문")]
    reference: Annotated[text.Sentence, kit.Label("참조 요약문")]


class Rouge(kit.Question):
    label = "요약 평가(ROUGE)"
    summary = "요약문의 ROUGE-1, ROUGE-2, ROUGE-L을 구한다"
    teaching_order = 280

    given: GivenSummary | None = None
    ask: kit.Names[_Name] = ("rouge1_recall", "rouge2_recall", "rougel_recall")

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(text.passages())

    def draft(self, rng: kit.Stream) -> kit.Draft:
        if self.given:
            candidate, reference = self.given.candidate.split(), self.given.reference.split()
            source: tuple[kit.Block, ...] = ()
        else:
            passage = rng.story(text.passages())
            candidate, reference = self._draw(rng, passage)
            source = (kit.Box("원문", (passage.source,)),)
        orders = [n for n in (1, 2) if any(name.startswith(f"rouge{n}") for name in self.ask)]
        by_order = any(name.startswith(("lcs", "rougel")) for name in self.ask)
        pieces = [_by_grams(candidate, reference, n) for n in orders]
        if by_order:
            pieces.append(_by_subsequence(candidate, reference))
        steps = tuple(step for steps, _, _ in pieces for step in steps)
        notes = []
        if orders:
            notes.append(
                "ROUGE-N은 두 문장에 함께 나오는 N-gram을 센다. 같은 N-gram은 더 적게 나온 쪽의 횟수만큼 센다."
            )
        if by_order:
            notes.append(
                "ROUGE-L은 최장 공통 부분 수열(LCS), 곧 두 문장에 같은 순서로 나오는 가장 긴 토큰의 열을 센다. "
                "떨어져 있어도 된다."
            )
        if self.ask != ("lcs",):
            notes.append("재현율은 참조를, 정밀도는 후보를 기준으로 한 비율이다.")
        if not text.clipped(candidate, [reference], max(orders, default=1)):
            notes.append(f"겹치는 것이 없으면 F1 점수는 0으로 한다. {kit.ZERO_DENOMINATOR}")
        return kit.Draft(
            title="요약: ROUGE",
            intent="참조 문장의 내용을 후보가 얼마나 담았는지 n-gram과 LCS로 잴 수 있다.",
            scene=(
                kit.Text("모델이 쓴 요약문(후보)을 사람이 쓴 요약문(참조)과 비교한다."),
                *source,
                kit.Tokens((text.plain_row("참조", reference), text.plain_row("후보", candidate))),
                text.token_note([candidate, reference]),
                kit.Note(" ".join(notes)),
            ),
            steps=steps,
            parts=tuple(kit.number_part(name, _title(name)) for name in self.ask),
            misconceptions=kit.miscounts(steps, [one for _, wrong, _ in pieces for one in wrong]),
            working=(
                kit.Text("참조에서 후보와 겹치는 것을 색칠하면 다음과 같다."),
                kit.Tokens(tuple(row for _, _, row in pieces if row[1])),
            ),
        )

    def _draw(self, rng: kit.Stream, passage: text.Passage) -> tuple[list[str], list[str]]:
        """A shorter candidate in another order. Unless easy, it may use a word twice."""
        echoes = self.difficulty == "hard" or (self.difficulty == "normal" and rng.chance(50))
        most = text.LONGEST_REFERENCE[self.difficulty]
        for _ in range(100):
            wordings = text.Paraphraser(rng, passage)
            reference = wordings.sentence(
                dropped=rng.integer(0, self.difficulty != "hard"), most=most
            )
            candidate = wordings.sentence(dropped=rng.integer(1, 3), swapped=True, echoes=echoes)
            shared = text.clipped(candidate, [reference], 1)
            if (
                len(candidate) != len(reference) <= most
                and text.clipped(candidate, [reference], 2)
                and (shared < text.unclipped(candidate, [reference], 1)) == echoes
                and _longest_run(candidate, reference) < len(_common(candidate, reference)) < shared
            ):
                return candidate, reference
        raise kit.Redraw("겹치는 토큰의 수, LCS, 이어진 부분의 길이가 서로 달라야 한다")


def _title(name: str) -> str:
    if name == "lcs":
        return "최장 공통 부분 수열(LCS)의 길이"
    measure, rate = name.split("_")
    return f"ROUGE-{measure[-1].upper()} {kit.METRICS[rate].noun}"


_Piece = tuple[tuple[kit.Step, ...], list[kit.Miscount], text.TokenRow]


def _by_grams(candidate: text.WordList, reference: text.WordList, n: int) -> _Piece:
    shared, mine, theirs = f"shared{n}", f"candidate{n}", f"reference{n}"
    overlap = kit.Overlap(
        f"rouge{n}_", f"ROUGE-{n} ", shared, mine, theirs, f"후보의 {n}-gram", f"참조의 {n}-gram"
    )
    matches = text.clipped(candidate, [reference], n)
    steps = (
        kit.count_step(shared, matches, f"겹치는 {n}-gram 수", most=len(candidate)),
        kit.count_step(mine, len(text.grams(candidate, n)), f"후보의 {n}-gram 수"),
        kit.count_step(theirs, len(text.grams(reference, n)), f"참조의 {n}-gram 수"),
        *overlap.steps(matches),
    )
    wrong: list[kit.Miscount] = [
        *overlap.miscounts(steps),
        (text.UNCLIPPED, {shared: text.unclipped(candidate, [reference], n)}),
        (text.WORDS_AS_GRAMS, {mine: len(candidate), theirs: len(reference)}),
    ]
    return steps, wrong, text.matched_row(f"{n}-gram", reference, [candidate], n)


def _by_subsequence(candidate: text.WordList, reference: text.WordList) -> _Piece:
    overlap = kit.Overlap(
        "rougel_", "ROUGE-L ", "lcs", "candidate", "reference", "후보의 토큰", "참조의 토큰"
    )
    common = _common(candidate, reference)
    why = "두 문장에 **같은 순서로** 나오는 토큰을 가장 많이 고른다."
    steps = (
        kit.count_step(
            "lcs", len(common), "LCS 길이", "", why, min(len(candidate), len(reference))
        ),
        kit.count_step("candidate", len(candidate), "후보의 토큰 수"),
        kit.count_step("reference", len(reference), "참조의 토큰 수"),
        *overlap.steps(len(common)),
    )
    wrong: list[kit.Miscount] = [
        *overlap.miscounts(steps),
        (_CONTIGUOUS, {"lcs": _longest_run(candidate, reference)}),
        (_ANY_ORDER, {"lcs": text.clipped(candidate, [reference], 1)}),
    ]
    spans = tuple(
        kit.Span(word, text.MATCHED, "marked") if nth in common else kit.Span(word)
        for nth, word in enumerate(reference)
    )
    return steps, wrong, ("LCS", spans)


def _common(candidate: text.WordList, reference: text.WordList) -> tuple[int, ...]:
    """The positions in the reference of a longest common subsequence."""
    above: list[tuple[int, ...]] = [()] * (len(reference) + 1)
    for word in candidate:
        row: list[tuple[int, ...]] = [()]
        for nth, other in enumerate(reference):
            row.append(
                (*above[nth], nth) if word == other else max(above[nth + 1], row[nth], key=len)
            )
        above = row
    return above[-1]


def _longest_run(candidate: text.WordList, reference: text.WordList) -> int:
    return SequenceMatcher(None, candidate, reference, autojunk=False).find_longest_match().size
