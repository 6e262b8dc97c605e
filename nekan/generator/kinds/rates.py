"""Compute rates from a confusion matrix."""

from typing import Literal

from nekan.generator.topics import confusion, explaining, kit


class Rates(confusion.MatrixQuestion):
    label = "정밀도와 재현율 등 비율"
    summary = "혼동행렬에서 정밀도, 재현율, 특이도, FPR 등을 계산한다"
    teaching_order = 20
    explain_rubric = explaining.RATES_RUBRIC

    ask: kit.Names[Literal[confusion.Rate, "explain"]] = (
        "precision",
        "recall",
        "specificity",
        "fpr",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        matrix = self.draw_matrix(rng, even=self.ask)
        rates = [name for name in self.ask if name != kit.EXPLAIN]
        names = ", ".join(kit.METRICS[name].label for name in rates or ("precision", "recall"))
        parts = {name: confusion.rate_part(name, self.layout) for name in rates}
        if kit.EXPLAIN in self.ask:
            parts[kit.EXPLAIN] = explaining.rates(matrix.scenario, matrix.counts, self.places)
        return kit.Draft(
            title=matrix.scenario.title,
            intent=f"혼동행렬에서 알맞은 칸을 찾아 {names}을(를) 구할 수 있다.",
            scene=(*matrix.scene(), *confusion.rate_notes(self.ask, matrix.counts)),
            steps=matrix.steps(self.ask),
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=confusion.rate_mistakes(self.ask),
            working=matrix.working("축을 확인하고 "),
        )
