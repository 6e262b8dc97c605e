"""Precision, recall and F1 where two lists are matched and there are no true negatives."""

from fractions import Fraction
from typing import NamedTuple

from nekan.generator.mistakes import Miscount
from nekan.generator.topics.confusion.mistakes import rate_mistakes
from nekan.generator.topics.confusion.rates import HARMONIC_F1
from nekan.model.blocks import Prose
from nekan.model.formulas import evaluate
from nekan.model.steps import Misconception, Step, solve
from nekan.model.subject.metrics import METRICS, step_formula

SWAPPED_SIDES = Misconception(
    "swapped-denominators",
    "정밀도와 재현율의 분모를 바꿈",
    "정밀도와 재현율의 분모를 서로 바꾼 것 같습니다.",
    "정밀도의 분모는 모델이 내놓은 것의 수이고, 재현율의 분모는 정답에 있는 것의 수입니다.",
    "모델이 내놓은 것과 정답을 겹치는 두 원으로 그리고, 어느 원으로 나누는지 말하게 해 보세요.",
)
_F1_MISTAKES = {known.id: known for known in rate_mistakes(["f1"])}
_TELLING_GAP = Fraction(2, 100)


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
        harmonic = step_formula("f1", precision=precision, recall=recall)
        return (
            self._share("precision", self.predicted, self.predicted_phrase),
            self._share("recall", self.actual, self.actual_phrase),
            Step(
                f"{self.prefix}f1",
                # With no match the harmonic mean is 0/0, and the counts give 0.
                harmonic if matches else from_counts,
                f"{self.label}F1",
                why=HARMONIC_F1.why
                if matches
                else "일치하는 것이 없으므로 개수로 나타낸 식을 쓴다.",
                check=from_counts if matches else "",
                term="f1",
            ),
        )

    def _share(self, rate: str, whole: str, phrase: Prose) -> Step:
        why = f"분모는 **{phrase}** {{{whole}}}개이다."
        formula = step_formula(rate, tp=self.matched, positives=whole, predicted_positives=whole)
        return Step(
            self.prefix + rate, formula, self.label + METRICS[rate].label, why=why, term=rate
        )

    def miscounts(self, steps: tuple[Step, ...]) -> list[Miscount]:
        precision, recall, f1 = (self.prefix + rate for rate in ("precision", "recall", "f1"))
        union = f"{self.predicted} + {self.actual} - {self.matched}"
        wrong: list[Miscount] = [
            (SWAPPED_SIDES, {precision: recall, recall: precision}),
            (_F1_MISTAKES["f1-no-factor"], {f1: f"{f1} / 2"}),
            (_F1_MISTAKES["f1-jaccard"], {f1: f"{self.matched} / ({union})"}),
        ]
        # With so few items the two means usually round alike. Requiring a gap would refuse most draws.
        mean = f"({precision} + {recall}) / 2"
        if (evaluate(f"{mean} - {f1}", solve(steps)) or 0) > _TELLING_GAP:
            wrong.insert(1, (_F1_MISTAKES["f1-arithmetic-mean"], {f1: mean}))
        return wrong
