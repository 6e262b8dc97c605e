"""Read P, N and the other margins off a confusion matrix."""

from typing import Literal

from nekan.generator.topics import confusion, explaining, kit


class Totals(confusion.MatrixQuestion):
    label = "혼동행렬의 합계"
    summary = "혼동행렬에서 실제 양성의 수(P), 실제 음성의 수(N) 등 합계를 구한다"
    teaching_order = 40
    explain_rubric = explaining.CELLS_RUBRIC

    ask: kit.Names[Literal[kit.Margin, "explain"]] = (
        "positives",
        "negatives",
        "predicted_positives",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        matrix = self.draw_matrix(rng)
        without_total = f"표는 {matrix.scenario.title}의 결과를 나타낸 혼동행렬이다."
        return kit.Draft(
            title=matrix.scenario.title,
            intent="실제를 기준으로 한 합과 예측을 기준으로 한 합을 구별할 수 있다.",
            scene=matrix.scene(without_total if "total" in self.ask else ""),
            steps=matrix.steps(self.ask),
            parts=tuple(
                explaining.cells(matrix.scenario, matrix.counts)
                if name == kit.EXPLAIN
                else confusion.table_part(name, self.layout)
                for name in self.ask
            ),
            misconceptions=(
                *confusion.margin_mistakes(self.ask),
                confusion.WRONG_POSITIVE,
                confusion.TRUTH_LETTER,
            ),
            working=matrix.working(),
        )
