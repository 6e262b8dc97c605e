"""Read P, N and the other margins off a confusion matrix."""

from nekan.generator.confusion.matrix_questions import MatrixQuestion
from nekan.generator.confusion.rate_mistakes import TRUTH_LETTER, WRONG_POSITIVE
from nekan.generator.confusion.sums import margin_mistakes, table_part
from nekan.generator.fields import Names
from nekan.generator.questions import Draft
from nekan.generator.streams import Stream
from nekan.model.subject.cells import Margin


class Totals(MatrixQuestion):
    label = "혼동행렬의 합계"
    summary = "혼동행렬에서 실제 양성의 수(P), 실제 음성의 수(N) 등 합계를 구한다"
    teaching_order = 40

    ask: Names[Margin] = ("positives", "negatives", "predicted_positives")

    def draft(self, rng: Stream) -> Draft:
        matrix = self.draw_matrix(rng)
        without_total = f"표는 {matrix.scenario.title}의 결과를 나타낸 혼동행렬이다."
        return Draft(
            title=matrix.scenario.title,
            intent="실제를 기준으로 한 합과 예측을 기준으로 한 합을 구별할 수 있다.",
            scene=matrix.scene(without_total if "total" in self.ask else ""),
            steps=matrix.steps(self.ask),
            parts=tuple(table_part(name, self.layout) for name in self.ask),
            misconceptions=(*margin_mistakes(self.ask), WRONG_POSITIVE, TRUTH_LETTER),
            working=matrix.working(),
        )
