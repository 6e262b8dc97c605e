"""Precision, recall and F1 where two lists are matched and there are no true negatives."""

from typing import NamedTuple

from nekan.generator.counted import Miscount
from nekan.model.blocks import Prose
from nekan.model.steps import Misconception, Step

SWAPPED_SIDES = Misconception(
    "swapped-denominators",
    "정밀도와 재현율의 분모를 바꿈",
    "정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.",
    "정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.",
    "모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.",
)
_JACCARD = Misconception(
    "f1-jaccard",
    "F1에서 TP를 두 배 하지 않음",
    "TP를 TP + FP + FN으로 나눈 것 같습니다.",
    "F1은 정밀도와 재현율의 조화평균입니다. 식을 다시 확인하세요.",
    "조화평균의 식에 정밀도와 재현율을 분수로 넣어, TP가 두 번 세어지는 것을 보여 주세요.",
)
_NO_FACTOR = Misconception(
    "f1-no-factor",
    "F1에서 2를 곱하지 않음",
    "분자에 2를 곱하지 않은 것 같습니다.",
    "F1은 정밀도와 재현율의 조화평균입니다. 식을 다시 확인하세요.",
    "정밀도와 재현율이 같으면 F1도 그 값이어야 함을 이용해 식을 검산하게 해 보세요.",
)


class Overlap(NamedTuple):
    """The names of three count steps, and how the rates over them are named and explained."""

    prefix: str
    label: str
    matched: str
    predicted: str
    actual: str
    predicted_phrase: Prose
    actual_phrase: Prose

    def steps(self, matches: int) -> tuple[Step, ...]:
        precision, recall = f"{self.prefix}precision", f"{self.prefix}recall"
        from_counts = f"2 * {self.matched} / ({self.predicted} + {self.actual})"
        harmonic = f"2 * {precision} * {recall} / ({precision} + {recall})"
        return (
            self._share("precision", "정밀도", self.predicted, self.predicted_phrase),
            self._share("recall", "재현율", self.actual, self.actual_phrase),
            Step(
                f"{self.prefix}f1",
                # With no match the harmonic mean is 0/0, and the counts give 0.
                harmonic if matches else from_counts,
                f"{self.label}F1",
                why="F1 점수는 정밀도와 재현율의 **조화평균**이다."
                if matches
                else "일치하는 것이 없으므로 개수로 나타낸 식을 쓴다.",
                check=from_counts if matches else "",
                term="f1",
            ),
        )

    def _share(self, rate: str, label: str, whole: str, phrase: Prose) -> Step:
        why = f"분모는 **{phrase}** {{{whole}}}개이다."
        formula = f"{self.matched} / {whole}"
        return Step(self.prefix + rate, formula, self.label + label, why=why, term=rate)

    def miscounts(self) -> list[Miscount]:
        """The arithmetic mean is left out: on so few items it nearly always rounds to F1."""
        precision, recall, f1 = (self.prefix + rate for rate in ("precision", "recall", "f1"))
        union = f"{self.predicted} + {self.actual} - {self.matched}"
        return [
            (SWAPPED_SIDES, {precision: recall, recall: precision}),
            (_NO_FACTOR, {f1: f"{f1} / 2"}),
            (_JACCARD, {f1: f"{self.matched} / ({union})"}),
        ]
