"""From α and power to the matrix of many tests, and the share of false discoveries."""

from typing import Annotated, Literal

from msgspec.structs import replace

from nekan.generator.topics import confusion, frequencies, kit, significance

_LABELS = frequencies.LABELS | {
    "recall": "검정력",
    "fpr": "α",
    "prevalence": "대립가설이 참인 비율",
}
_PROMPTS = {
    "fp": "제1종 오류가 일어나는 {case}의 수",
    "fn": "제2종 오류가 일어나는 {case}의 수",
    "tp": "귀무가설이 옳게 기각되는 {case}의 수",
    "tn": "귀무가설이 참이고 기각되지도 않는 {case}의 수",
    "fdr": "귀무가설이 기각된 {case} 중 잘못 기각된 것의 비율(FDR)",
}
_MISTAKES = (
    replace(
        significance.SWAPPED_TYPES, overrides=confusion.SWAPPED_ERRORS.overrides, parts=("fp", "fn")
    ),
    kit.Misconception(
        "power-from-alpha",
        "검정력을 1 − α로 봄",
        "귀무가설이 거짓인 쪽에도 α를 적용한 것 같습니다.",
        "α는 귀무가설이 참인 쪽에만, 검정력은 귀무가설이 거짓인 쪽에만 적용됩니다.",
        "나뭇가지 그림의 가지마다 α, 1 − α, β, 1 − β를 먼저 적게 해 보세요.",
        (("recall", "1 - fpr"),),
        ("tp", "fn", "fdr"),
    ),
)


class GivenTests(kit.Settings):
    """`prevalence` is the share of tests whose null hypothesis is false."""

    prevalence: Annotated[frequencies.StatedRate, kit.Label("귀무가설이 거짓인 비율")]
    alpha: Annotated[frequencies.StatedRate, kit.Label("유의수준")]
    power: Annotated[frequencies.StatedRate, kit.Label("검정력")]
    total: frequencies.Population | None = None


class Discoveries(significance.StudyQuestion):
    label = "거짓 발견율(FDR)"
    summary = "유의수준과 검정력에서 두 오류의 개수와 거짓 발견율(FDR)을 구한다"
    teaching_order = 210

    given: GivenTests | None = None
    ask: kit.Names[kit.Cell | Literal["fdr"]] = ("fp", "fn", "fdr")

    def draft(self, rng: kit.Stream) -> kit.Draft:
        study = self.pick_study(rng)
        scenario = study.scenario
        tests = self.given or self._draw_tests(rng)
        total = tests.total or frequencies.population(
            frequencies.cell_shares(tests.prevalence, tests.power, tests.alpha)
        )
        table = frequencies.Deduction(
            {
                "total": total,
                "prevalence": tests.prevalence,
                "recall": tests.power,
                "fpr": tests.alpha,
            },
            self.ask,
        )
        fdr = [confusion.share_step("fdr", scenario)] if "fdr" in self.ask else []
        return kit.Draft(
            title=study.title,
            intent="α와 검정력을 개수로 바꾸고, α가 ‘기각한 것 중 틀린 비율’이 아님을 알 수 있다.",
            scene=(
                kit.Text(
                    f"{scenario.opening(total)} 이 중 {frequencies.percent_text(tests.prevalence)}에서만 실제로 "
                    f"대립가설이 참이다. 각 검정의 유의수준(α)은 {frequencies.decimal_text(tests.alpha)}, 검정력은 "
                    f"{frequencies.decimal_text(tests.power)}이고, 결과는 이 확률대로 나온다고 하자."
                ),
                study.hypotheses,
                *frequencies.expectation_notes(table.values[cell] for cell in kit.CELLS),
                *confusion.rate_notes((), table.counts),
            ),
            steps=(*table.steps(scenario, _LABELS), *fdr),
            parts=tuple(
                kit.number_part(name, _PROMPTS[name].format(case=study.case)) for name in self.ask
            ),
            misconceptions=(*frequencies.FDR_MISTAKES, *_MISTAKES, *table.mistakes_in(self.ask)),
            working=(
                kit.Text(
                    "귀무가설이 거짓인 것을 양성, 기각을 양성 판정으로 본다. "
                    "그러면 **제1종 오류는 FP**, **제2종 오류는 FN**이다."
                ),
                frequencies.cell_tree(
                    table.values,
                    study.unit,
                    ("귀무가설 거짓", "귀무가설 참"),
                    ("기각함", "기각 못 함"),
                ),
            ),
        )

    def _draw_tests(self, rng: kit.Stream) -> GivenTests:
        alpha = frequencies.percent(
            rng.choice((10, 20, 25) if rng.strained else (1, 2, 5, 5, 5, 10, 10))
        )
        if self.difficulty == "easy":
            prevalence, power = rng.percent(10, 40, step=10), rng.percent(60, 90, step=10)
        elif self.difficulty == "hard":
            prevalence, power = rng.percent(1, 9), rng.percent(20, 90, step=5)
        else:
            prevalence, power = rng.percent(5, 40, step=5), rng.percent(55, 90, step=5)
        total = frequencies.draw_population(rng, frequencies.cell_shares(prevalence, power, alpha))
        return GivenTests(prevalence=prevalence, alpha=alpha, power=power, total=total)
