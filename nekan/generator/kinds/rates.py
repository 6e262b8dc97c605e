"""Compute rates from a confusion matrix."""

from nekan.generator.confusion.matrices import GivenCounts, draw_counts, matrix_block
from nekan.generator.confusion.metrics import (
    METRICS,
    Rate,
    cell_steps,
    rate_notes,
    rate_part,
    rate_steps,
)
from nekan.generator.confusion.rate_mistakes import rate_mistakes
from nekan.generator.fields import Names
from nekan.generator.questions import Draft
from nekan.generator.streams import Stream
from nekan.generator.terms import TermsQuestion
from nekan.model.blocks import Text


class Rates(TermsQuestion):
    summary = "혼동행렬에서 정밀도, 재현율, 특이도, FPR 등을 계산한다"

    given: GivenCounts | None = None
    ask: Names[Rate] = ("precision", "recall", "specificity", "fpr")

    def draft(self, rng: Stream) -> Draft:
        scenario = self.pick_scenario(rng)
        if self.given:
            counts = self.given.counts()
        else:
            counts = draw_counts(rng, scenario, self.difficulty, self.ask)
        names = ", ".join(METRICS[name].label for name in self.ask)
        return Draft(
            title=scenario.title,
            intent=f"혼동행렬에서 알맞은 칸을 찾아 {names}을(를) 구할 수 있다.",
            scene=(
                Text(f"{scenario.opening(counts.total)} 표는 그 결과를 나타낸 혼동행렬이다."),
                matrix_block(counts.texts(), scenario, self.layout),
                *rate_notes(self.ask, counts),
            ),
            steps=(*cell_steps(counts, scenario), *rate_steps(self.ask, scenario, counts)),
            parts=tuple(rate_part(name, self.layout) for name in self.ask),
            misconceptions=rate_mistakes(self.ask),
            working=(
                Text(
                    f"양성은 **{scenario.actual_positive}**이다. 축을 확인하고 네 칸에 이름을 붙인다."
                ),
                matrix_block(counts.texts(), scenario, self.layout, tagged=True),
            ),
        )
