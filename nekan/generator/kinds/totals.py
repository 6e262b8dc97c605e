"""Read P, N and the other margins off a confusion matrix."""

from nekan.generator.confusion.matrices import GivenCounts, draw_counts, matrix_block
from nekan.generator.confusion.metrics import cell_steps
from nekan.generator.confusion.rate_mistakes import TRUTH_LETTER, WRONG_POSITIVE
from nekan.generator.confusion.sums import Sum, sum_mistakes, sum_steps, table_part
from nekan.generator.fields import Names
from nekan.generator.questions import Draft, StoryQuestion
from nekan.generator.streams import Stream
from nekan.model.blocks import Text


class Totals(StoryQuestion):
    summary = "혼동행렬에서 실제 양성의 수(P), 실제 음성의 수(N) 등 합계를 구한다"

    given: GivenCounts | None = None
    ask: Names[Sum] = ("positives", "negatives", "predicted_positives")

    def draft(self, rng: Stream) -> Draft:
        scenario = self.pick_scenario(rng)
        counts = self.given.counts() if self.given else draw_counts(rng, scenario, self.difficulty)
        if "total" in self.ask:
            opening = f"표는 {scenario.title}의 결과를 나타낸 혼동행렬이다."
        else:
            opening = f"{scenario.opening(counts.total)} 표는 그 결과를 나타낸 혼동행렬이다."
        return Draft(
            title=scenario.title,
            intent="실제를 기준으로 한 합과 예측을 기준으로 한 합을 구별할 수 있다.",
            scene=(Text(opening), matrix_block(counts.texts(), scenario, self.layout)),
            steps=(*cell_steps(counts, scenario), *sum_steps(self.ask, scenario)),
            parts=tuple(table_part(name, self.layout) for name in self.ask),
            misconceptions=(*sum_mistakes(self.ask), WRONG_POSITIVE, TRUTH_LETTER),
            working=(
                Text(f"양성은 **{scenario.actual_positive}**이다. 네 칸에 이름을 붙인다."),
                matrix_block(counts.texts(), scenario, self.layout, tagged=True),
            ),
        )
