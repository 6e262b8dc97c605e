"""Judge statements about a confusion matrix: ㄱ, ㄴ, ㄷ with ①–⑤, or find the false one."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec.structs import replace
from pydantic import model_validator

from nekan.generator.topics import confusion, kit

_LETTERS = "ㄱㄴㄷ"
_COMBINATIONS = ("ㄱ", "ㄴ", "ㄷ", "ㄱㄴ", "ㄱㄷ", "ㄴㄷ", "ㄱㄴㄷ")
_CLAIMS = {"combination": 3, "incorrect": 5}


class Statements(confusion.MatrixQuestion):
    label = "옳은 설명 고르기"
    summary = "혼동행렬에 대한 설명 ㄱ, ㄴ, ㄷ의 참과 거짓을 학생마다 다른 수로 판단한다"
    teaching_order = 70

    ask: kit.Names[Literal["combination", "incorrect"]] = ("combination",)

    @model_validator(mode="after")
    def _has_cases(self) -> Self:
        if self.given and not self.given.counts().total:
            raise kit.FaultAt(("given",), "네 칸이 모두 0입니다. 사례가 하나는 있어야 합니다.")
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        matrix = self.draw_matrix(rng)
        wanted = sum(_CLAIMS[name] for name in self.ask)
        facts = confusion.Facts(matrix.counts, matrix.scenario, self.places, rng)
        claims = facts.claims(self.difficulty, wanted)
        if len(claims) < wanted:
            raise kit.Redraw("서로 다른 설명을 충분히 만들 수 있어야 한다")
        parts: dict[str, kit.Part] = {}
        boxes = []
        if "combination" in self.ask:
            parts["combination"], box = self._combination(rng, claims[:3])
            boxes.append(box)
        if "incorrect" in self.ask:
            parts["incorrect"] = self._incorrect(rng, claims[-5:])
        return kit.Draft(
            title=matrix.scenario.title,
            intent="혼동행렬을 읽고, 그에 대한 설명이 옳은지 계산하여 판단할 수 있다.",
            scene=(*matrix.scene(), *boxes),
            steps=(),
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.once_each(
                *(known for claim in claims for known in (claim.believed, claim.doubted))
            ),
            working=matrix.working(),
        )

    def _combination(
        self, rng: kit.Stream, claims: Sequence[confusion.Claim]
    ) -> tuple[kit.Part, kit.Box]:
        """The key's position is drawn first, and the statements are then made to fit it."""
        offered = rng.sample(_COMBINATIONS, kit.option_count(self, "combination"))
        true = offered[0]
        offered.sort(key=_COMBINATIONS.index)
        lettered = dict(zip(_LETTERS, claims, strict=True))
        lines = tuple(
            f"{letter}. {claim.true if letter in true else claim.false}"
            for letter, claim in lettered.items()
        )
        working = tuple(
            kit.Text(f"**{letter}. {'참' if letter in true else '거짓'}.** {claim.fact}")
            for letter, claim in lettered.items()
        )
        part = kit.Part(
            "combination",
            "옳은 것만을 <보기>에서 있는 대로 고른 것은?",
            "choice",
            tuple(_combination_option(chosen, true, lettered) for chosen in offered),
            offered.index(true),
            working,
        )
        return part, kit.Box("보기", lines)

    def _incorrect(self, rng: kit.Stream, claims: Sequence[confusion.Claim]) -> kit.Part:
        false, *true = claims
        wrong = (
            kit.Option(
                claim.true, misconception=claim.doubted.id, why=f"옳은 설명이다. {claim.fact}"
            )
            for claim in true
        )
        prompt = f"{'자료' if self.shown_sample else '표'}에 대한 설명으로 옳지 __않은__ 것은?"
        return kit.worded_choice(
            self, rng, "incorrect", prompt, [kit.Option(false.false), *wrong], false.fact
        )


def _combination_option(chosen: str, true: str, claims: dict[str, confusion.Claim]) -> kit.Option:
    option = kit.Option(", ".join(chosen))
    extra = [letter for letter in chosen if letter not in true]
    missing = [letter for letter in true if letter not in chosen]
    if not extra and not missing:
        return option
    reasons = []
    if extra:
        reasons.append(f"옳지 않은 {', '.join(extra)}이 들어 있다.")
    if missing:
        reasons.append(f"옳은 {', '.join(missing)}이 빠져 있다.")
    known = claims[extra[0]].believed if extra else claims[missing[0]].doubted
    return replace(option, misconception=known.id, why=" ".join(reasons))
