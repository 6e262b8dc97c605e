"""Predictive values from prevalence, by natural frequencies."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal, Self

from msgspec.structs import replace
from pydantic import model_validator

from nekan.generator.topics import confusion, explaining, frequencies, kit

_Asked = Literal["precision", "npv", "fdr", "accuracy", "predicted_positives", "explain"] | kit.Cell

_LABELS = frequencies.LABELS | kit.MEDICAL_LABELS
_RETEACH = "비율을 10,000명 중 몇 명인지로 바꾸어 나뭇가지 그림을 그리고, 분모가 되는 두 가지를 묶게 해 보세요."
_FPR = kit.step_formula("fpr")
_SPECIFICITY = kit.step_formula("specificity")

_PPV_MISTAKES = kit.wrong_rules(
    "precision",
    "양성 판정에는 참 양성과 거짓 양성이 섞여 있습니다. 둘의 개수를 각각 구해 TP ÷ (TP + FP)를 계산하세요.",
    _RETEACH,
    ("ppv-as-recall", "recall", "민감도를 양성예측도로 봄", "실제 양성이 양성 판정을 받을 확률(민감도)을 그대로 쓴"),
    (
        "ppv-no-base-rate",
        f"recall / (recall + {_FPR})",
        "양성 비율(유병률)을 무시함",
        "실제 양성과 실제 음성의 수가 같다고 놓고 계산한",
    ),
    ("ppv-recall-minus-fpr", f"recall - {_FPR}", "민감도에서 FPR을 뺌", "민감도에서 거짓 양성률을 뺀"),
    ("ppv-joint", "prevalence * recall", "TP를 전체 수로 나눔", "양성 비율에 민감도를 곱하기만 한"),
    ("ppv-as-specificity", f"1 - {_FPR}", "특이도를 양성예측도로 봄", "1에서 거짓 양성률을 뺀 값(특이도)을 쓴"),
    ("ppv-as-prevalence", "prevalence", "양성 비율을 그대로 씀", "판정 결과를 반영하지 않고 처음의 양성 비율을 쓴"),
    ("ppv-as-positive-rate", "(tp + fp) / total", "양성 판정의 비율을 구함", "전체 중 양성 판정을 받는 비율을 구한"),
    ("ppv-all-found", "positives / (tp + fp)", "놓친 양성까지 분자에 넣음", "분자에 TP가 아니라 실제 양성 전체를 쓴"),
)  # fmt: skip
_NPV_MISTAKES = kit.wrong_rules(
    "npv",
    "음성 판정에는 참 음성과 거짓 음성이 섞여 있습니다. 둘의 개수를 각각 구해 TN ÷ (TN + FN)을 계산하세요.",
    _RETEACH,
    ("npv-as-specificity", _SPECIFICITY, "특이도를 음성예측도로 봄", "실제 음성이 음성 판정을 받을 확률(특이도)을 쓴"),
    ("npv-joint", "tn / total", "TN을 전체 수로 나눔", "TN을 전체 수로 나눈"),
    ("npv-as-fdr", kit.FORMULAS["fdr"], "음성예측도를 1 − 양성예측도로 봄", "1에서 양성예측도를 뺀"),
    ("npv-as-prevalence", "1 - prevalence", "음성 비율을 그대로 씀", "판정 결과를 반영하지 않고 처음의 음성 비율을 쓴"),
    ("npv-as-for", "fn / (tn + fn)", "놓친 쪽의 비율을 구함", "분자에 TN이 아니라 FN을 쓴"),
)  # fmt: skip
_SPECIFICITY_AS_FPR = kit.Misconception(
    "specificity-as-fpr",
    "특이도를 거짓 양성률로 씀",
    "특이도를 그대로 실제 음성의 수에 곱해 FP를 구한 것 같습니다.",
    "특이도는 음성을 바르게 판정하는 비율입니다. 거짓 양성률은 1 − 특이도입니다.",
    "실제 음성에서 뻗는 두 가지에 특이도와 1 − 특이도를 먼저 적게 해 보세요.",
    (("fp", "tn"), ("tn", "fp")),
    ("precision", "npv", "fdr"),
)


class GivenRates(kit.Settings):
    prevalence: frequencies.StatedRate
    recall: frequencies.StatedRate
    fpr: frequencies.StatedRate | None = None
    specificity: frequencies.StatedRate | None = None
    total: frequencies.Population | None = None

    @model_validator(mode="after")
    def _one_rate_for_negatives(self) -> Self:
        if self.fpr is None and self.specificity is None:
            raise ValueError("fpr(거짓 양성률)이나 specificity(특이도) 중 하나를 적으세요.")
        if None not in (self.fpr, self.specificity):
            raise ValueError("fpr과 specificity는 합이 1이므로 둘 중 하나만 적으세요.")
        return self


class Prevalence(kit.StoryQuestion, kit.DataQuestion):
    label = "유병률과 예측도"
    summary = "유병률, 민감도, 특이도에서 양성예측도와 음성예측도를 구한다"
    teaching_order = 180
    explain_rubric = explaining.BASE_RATE_RUBRIC
    shows = "counts"

    given: GivenRates | None = None
    ask: kit.Names[_Asked] = ("precision", "npv")

    @property
    def places(self) -> int:
        """With rare positives, nearly every NPV is 0.98 or 0.99 at two decimals."""
        return self.decimals or (3 if "npv" in self.ask and not self.fixed else super().places)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        if self.given:
            rates = {name: rate for name, rate in self.given if isinstance(rate, Fraction)}
        else:
            rates = self._draw_rates(rng)
        fpr = rates["fpr"] if "fpr" in rates else 1 - rates["specificity"]
        sizes = frequencies.cell_shares(rates["prevalence"], rates["recall"], fpr)
        total = frequencies.population(sizes)
        states_total = any(name in confusion.COUNT_LABELS for name in self.ask)
        if self.given and self.given.total:
            total, states_total = self.given.total, True
        elif self.sample:
            total, states_total = self.sample.source.rows, True
        elif not self.given and (states_total or self.difficulty == "easy"):
            total, states_total = frequencies.draw_population(rng, sizes), True
        table = frequencies.Deduction({"total": total, **rates}, self.ask)
        shares = [
            replace(step, label=_LABELS[step.name])
            for step in confusion.rate_steps(self.ask, scenario, table.counts)
        ]
        if "fdr" in self.ask:
            shares.append(confusion.share_step("fdr", scenario))
        notes = frequencies.expectation_notes(table.values[cell] for cell in kit.CELLS)
        size = scenario.count(total)
        return kit.Draft(
            title=scenario.title,
            intent="비율을 개수로 바꾸어, 판정을 믿을 수 있는 정도가 양성 비율에 달려 있음을 알 수 있다.",
            scene=(
                kit.Text(_story(rates, scenario, size if states_total else "")),
                *(notes if states_total else ()),
                *confusion.rate_notes((), table.counts),
            ),
            steps=(*table.steps(scenario, _LABELS), *shares),
            parts=tuple(
                explaining.base_rate(scenario, table.values, self.places)
                if name == kit.EXPLAIN
                else self._part(name, scenario)
                for name in self.ask
            ),
            misconceptions=(
                *_PPV_MISTAKES,
                *_NPV_MISTAKES,
                *frequencies.FDR_MISTAKES,
                *([_SPECIFICITY_AS_FPR] if "specificity" in rates else []),
                *(known for known in confusion.rate_mistakes(["accuracy"]) if known.parts),
                *table.mistakes_in(self.ask),
            ),
            working=(
                kit.Text(f"{scenario.case} **{size}**을(를) 놓고, 비율을 모두 개수로 바꾼다."),
                frequencies.cell_tree(
                    table.values,
                    scenario.unit,
                    ("실제 양성", "실제 음성"),
                    ("양성 판정", "음성 판정"),
                ),
            ),
        )

    def _draw_rates(self, rng: kit.Stream) -> dict[str, Fraction]:
        if self.sample:
            tp, fn, fp, tn = self.sample_counts()
            prevalence = Fraction(tp + fn, tp + fn + fp + tn)
            recall, fpr = Fraction(tp, tp + fn), Fraction(fp, fp + tn)
        elif rng.strained:
            prevalence = rng.percent(5, 45)
            recall, fpr = rng.percent(40, 90), rng.percent(10, 45)
        elif self.difficulty == "easy":
            prevalence = frequencies.percent(rng.choice((2, 4, 5, 8, 10, 15, 20, 25)))
            recall, fpr = rng.percent(60, 90, step=5), rng.percent(5, 25, step=5)
        elif self.difficulty == "hard":
            prevalence = Fraction(rng.integer(4, 30), 1000)
            recall, fpr = rng.percent(70, 96), rng.percent(1, 10)
        else:
            prevalence = rng.percent(2, 20)
            recall, fpr = rng.percent(65, 95), rng.percent(3, 20)
        named = self.difficulty == "hard" or (self.difficulty == "normal" and rng.chance(50))
        last = {"specificity": 1 - fpr} if named else {"fpr": fpr}
        return {"prevalence": prevalence, "recall": recall, **last}

    def _part(self, name: str, scenario: kit.Scenario) -> kit.Part:
        asked = {
            "precision": (scenario.predicted_positive, scenario.actual_positive, "양성예측도, PPV"),
            "npv": (scenario.predicted_negative, scenario.actual_negative, "음성예측도, NPV"),
            "fdr": (scenario.predicted_positive, scenario.actual_negative, "거짓 발견율, FDR"),
        }
        if name not in asked:
            return confusion.table_part(name, self.layout)
        group, members, term = asked[name]
        return kit.number_part(name, f"{group} 중 {members}의 비율({term})")


def _story(rates: Mapping[str, kit.Number], scenario: kit.Scenario, size: str) -> str:
    text = {name: frequencies.percent_text(rate) for name, rate in rates.items()}
    everyone = f"전체 {size}" if size else "전체"
    gloss = "(유병률)" if scenario.medical else ""
    setting = (
        f"{scenario.title}에서 **{scenario.actual_positive}**을(를) 양성이라 하자. "
        f"{everyone} 중 양성의 비율{gloss}은 {text['prevalence']}이다."
    )
    if "specificity" in rates:
        return (
            f"{setting} 이 {scenario.system}의 민감도(재현율)는 {text['recall']}, "
            f"특이도는 {text['specificity']}이다."
        )
    return (
        f"{setting} 이 {scenario.system}은(는) {scenario.actual_positive}의 {text['recall']}을(를) "
        f"양성으로 판정하고, {scenario.actual_negative}의 {text['fpr']}을(를) 양성으로 잘못 판정한다."
    )
