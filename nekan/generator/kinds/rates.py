"""Compute rates from a confusion matrix."""

from nekan.generator.confusion.matrix_questions import MatrixQuestion
from nekan.generator.confusion.metrics import Rate, rate_notes, rate_part
from nekan.generator.confusion.rate_mistakes import rate_mistakes
from nekan.generator.fields import Names
from nekan.generator.questions import Draft
from nekan.generator.streams import Stream
from nekan.generator.terms import TermsQuestion
from nekan.model.subject.metrics import METRICS


class Rates(MatrixQuestion, TermsQuestion):
    label = "정밀도와 재현율 등 비율"
    summary = "혼동행렬에서 정밀도, 재현율, 특이도, FPR 등을 계산한다"
    teaching_order = 20

    ask: Names[Rate] = ("precision", "recall", "specificity", "fpr")

    def draft(self, rng: Stream) -> Draft:
        matrix = self.draw_matrix(rng, even=self.ask)
        names = ", ".join(METRICS[name].label for name in self.ask)
        return Draft(
            title=matrix.scenario.title,
            intent=f"혼동행렬에서 알맞은 칸을 찾아 {names}을(를) 구할 수 있다.",
            scene=(*matrix.scene(), *rate_notes(self.ask, matrix.counts)),
            steps=matrix.steps(self.ask),
            parts=tuple(rate_part(name, self.layout) for name in self.ask),
            misconceptions=rate_mistakes(self.ask),
            working=matrix.working("축을 확인하고 "),
        )
