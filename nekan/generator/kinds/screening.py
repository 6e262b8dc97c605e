"""Two tests in a row: the sensitivity and specificity of the whole procedure."""

from collections.abc import Mapping
from functools import cache
from math import ceil
from typing import Annotated, Literal

from msgspec.structs import replace

from nekan.generator.topics import confusion, frequencies, kit

_Rule = Literal["serial", "parallel"]

_RULES: dict[_Rule, str] = {
    "serial": "1차 검사에서 양성인 사람만 2차 검사를 받고, **두 검사에서 모두 양성**이면",
    "parallel": "1차 검사에서 음성인 사람만 2차 검사를 받고, **어느 한 검사에서라도 양성**이면",
}
# (name, formula, label, why)
_ROUTES: dict[_Rule, tuple[tuple[str, str, str, str], ...]] = {
    "serial": (
        ("ill_retested", "positives * recall1", "1차 양성 환자 수", "환자 중 1차에서 양성인 사람이 2차 검사를 받는다."),
        ("tp", "ill_retested * recall2", "TP", "그중 2차에서도 양성인 사람이 TP이다."),
        ("fn", "positives - tp", "FN", "TP가 아닌 환자는 1차나 2차에서 놓친 사람이다."),
        ("well_retested", "negatives * (1 - specificity1)", "1차 양성 비환자 수", "비환자도 1차에서 양성이면 2차 검사를 받는다."),
        ("fp", "well_retested * (1 - specificity2)", "FP", "그중 2차에서도 양성인 사람이 FP이다."),
        ("tn", "negatives - fp", "TN", "FP가 아닌 비환자는 1차나 2차에서 음성이 나온 사람이다."),
    ),
    "parallel": (
        ("ill_retested", "positives * (1 - recall1)", "1차 음성 환자 수", "환자 중 1차에서 음성인 사람이 2차 검사를 받는다."),
        ("fn", "ill_retested * (1 - recall2)", "FN", "그중 2차에서도 음성인 사람이 FN이다."),
        ("tp", "positives - fn", "TP", "FN이 아닌 환자는 1차나 2차에서 양성이 나온 사람이다."),
        ("well_retested", "negatives * specificity1", "1차 음성 비환자 수", "비환자도 1차에서 음성이면 2차 검사를 받는다."),
        ("tn", "well_retested * specificity2", "TN", "그중 2차에서도 음성인 사람이 TN이다."),
        ("fp", "negatives - tn", "FP", "TN이 아닌 비환자는 1차나 2차에서 양성이 나온 사람이다."),
    ),
}  # fmt: skip
_GROUPS = (
    ("positives", "total * prevalence", "환자 수", "전체를 병이 있는 사람과 없는 사람으로 나눈다."),
    ("negatives", "total - positives", "비환자 수", ""),
)
_RETESTED = kit.Remedy(
    "누가 2차 검사를 받는지 확인하고, 그 사람 수에 2차 검사의 비율을 곱하세요.",
    "1차 검사의 표를 먼저 채우고, 2차 검사를 받는 줄만 떼어 새 표를 만들게 해 보세요.",
)
_LABELS = {"recall": "최종 민감도", "specificity": "최종 특이도"}
_SUBJECTS = {
    "tp": "병이 있고 최종 판정도 양성인 사람의 수",
    "fn": "병이 있는데 최종 판정이 음성인 사람의 수",
    "fp": "병이 없는데 최종 판정이 양성인 사람의 수",
    "tn": "병이 없고 최종 판정도 음성인 사람의 수",
    "recall": "검사 과정 전체의 민감도",
    "specificity": "검사 과정 전체의 특이도",
    "precision": "최종 판정의 양성예측도(PPV)",
    "npv": "최종 판정의 음성예측도(NPV)",
}


class Stage(kit.Settings):
    recall: frequencies.StatedRate
    specificity: frequencies.StatedRate


class GivenStages(kit.Settings):
    prevalence: frequencies.StatedRate
    stages: Annotated[tuple[Stage, Stage], kit.Label("두 검사", item="검사")]
    total: frequencies.Population | None = None


class Screening(kit.Question):
    label = "두 단계 검사"
    summary = "두 검사를 이어서 할 때 전체의 민감도, 특이도, 양성예측도를 구한다"
    teaching_order = 190

    rule: Annotated[
        _Rule,
        kit.Label(
            "양성으로 판정할 때",
            options={"serial": "두 검사가 모두 양성", "parallel": "하나라도 양성"},
        ),
    ] = "serial"
    given: GivenStages | None = None
    ask: kit.Names[kit.Cell | Literal["recall", "specificity", "precision", "npv"]] = (
        "tp",
        "fp",
        "recall",
        "precision",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        plan = self.given or self._draw_plan(rng)
        rates = [frequencies.stated_step("prevalence", plan.prevalence, "유병률")]
        for n, stage in enumerate(plan.stages, 1):
            rates.append(frequencies.stated_step(f"recall{n}", stage.recall, f"{n}차 민감도"))
            rates.append(
                frequencies.stated_step(f"specificity{n}", stage.specificity, f"{n}차 특이도")
            )
        route = [
            kit.Step(name, formula, label, "count", "명", why, most="total")
            for name, formula, label, why in (*_GROUPS, *_ROUTES[self.rule])
        ]
        shares = kit.solve((*rates, *route), {"total": 1})
        counted = {step.name: shares[step.name] or 0 for step in route}
        total = plan.total or (
            frequencies.population(counted.values())
            if self.given
            else frequencies.draw_population(rng, counted.values())
        )
        values = {"total": total} | {name: share * total for name, share in counted.items()}
        inexact = {name for name, value in values.items() if value.denominator != 1}
        counts = confusion.Counts(*(ceil(values[cell]) for cell in kit.CELLS))
        return kit.Draft(
            title="두 단계 검사",
            intent="두 검사를 이어서 하면 민감도와 특이도가 어떻게 달라지는지 구할 수 있다.",
            scene=(
                kit.Text(
                    f"유병률이 {frequencies.percent_text(plan.prevalence)}인 어느 질병을 찾으려고 주민 {total:,}명을 "
                    f"검사한다. {_RULES[self.rule]} 최종 양성으로 판정한다."
                ),
                kit.Table(
                    ("검사", "민감도", "특이도"),
                    tuple(
                        (
                            f"{n}차",
                            frequencies.percent_text(stage.recall),
                            frequencies.percent_text(stage.specificity),
                        )
                        for n, stage in enumerate(plan.stages, 1)
                    ),
                    row_heads=True,
                ),
                kit.Note("병이 있는 사람과 없는 사람 각각에서 두 검사의 결과는 서로 독립이다."),
                *frequencies.expectation_notes(values.values()),
                *confusion.rate_notes((), counts),
            ),
            steps=(
                kit.Step("total", str(total), "전체 수", "count", "명"),
                *rates,
                *(replace(s, domain="number") if s.name in inexact else s for s in route),
                *(
                    replace(step, label=_LABELS.get(step.name, step.label))
                    for step in confusion.rate_steps(self.ask, _scenario(), counts)
                ),
            ),
            parts=tuple(kit.number_part(name, _SUBJECTS[name]) for name in self.ask),
            misconceptions=_mistakes(self.rule, self.ask),
            working=(kit.Text("검사를 받는 차례대로 사람 수를 나눈다."), _tree(values, self.rule)),
        )

    def worded(self, variant: kit.Variant) -> kit.Variant:
        return kit.in_terms(variant, "medical")

    def _draw_plan(self, rng: kit.Stream) -> GivenStages:
        stride = 10 if self.difficulty == "easy" else 5
        lowest = 50 if rng.strained else 60 if self.difficulty == "easy" else 70

        # Two good tests in a row give 0.98 or 0.99, above which no option could stand.
        is_chosen = "specificity" in self.ask and self.choices_for("specificity")
        specificities = range(50, 81, stride) if is_chosen else range(lowest, 96, stride)

        def stage() -> Stage:
            recall = frequencies.percent(rng.choice(range(lowest, 96, stride)))
            return Stage(recall=recall, specificity=frequencies.percent(rng.choice(specificities)))

        prevalences = {"easy": range(10, 41, 10), "normal": range(4, 31, 2), "hard": range(1, 6)}
        return GivenStages(
            prevalence=frequencies.percent(rng.choice(prevalences[self.difficulty])),
            stages=(stage(), stage()),
        )


@cache
def _scenario() -> kit.Scenario:
    return kit.bundled_scenarios()["disease"].model_copy(
        update={"predicted_positive": "최종 양성인 사람", "predicted_negative": "최종 음성인 사람"}
    )


@cache
def _mistakes(rule: _Rule, ask: tuple[str, ...]) -> tuple[kit.Misconception, ...]:
    other = ("recall1 + recall2 - recall1 * recall2", "specificity1 * specificity2")
    if rule == "parallel":
        other = ("recall1 * recall2", "specificity1 + specificity2 - specificity1 * specificity2")
    means = ("(recall1 + recall2) / 2", "(specificity1 + specificity2) / 2")
    # (id, title, what was done, the overall sensitivity and specificity that it gives)
    ways = (
        ("other-rule", "두 검사를 묶는 규칙을 바꿈", "‘모두 양성’과 ‘하나라도 양성’을 바꿔 계산한", *other),
        ("first-test-only", "1차 검사만 반영함", "1차 검사의 결과만 반영한", "recall1", "specificity1"),
        ("second-test-only", "2차 검사만 반영함", "2차 검사의 결과만 반영한", "recall2", "specificity2"),
        ("averaged-tests", "두 검사를 평균함", "두 검사의 민감도와 특이도를 각각 평균한", *means),
    )  # fmt: skip
    own = (
        _RETESTED.mistake(
            id,
            title,
            did,
            tp=f"positives * ({recall})",
            fn=f"positives * (1 - ({recall}))",
            tn=f"negatives * ({specificity})",
            fp=f"negatives * (1 - ({specificity}))",
        )
        for id, title, did, recall, specificity in ways
    )
    usual = {
        "precision-as-recall",
        "recall-as-precision",
        "npv-as-specificity",
        "over-total",
        "complement",
    }
    return (*own, *(known for known in confusion.rate_mistakes(ask) if known.id in usual))


def _tree(values: Mapping[str, kit.Number], rule: _Rule) -> kit.Drawing:
    retested_if_positive = rule == "serial"

    def box(
        words: str, count: kit.Number, *branches: frequencies.Branch, marked: bool = False
    ) -> frequencies.Branch:
        return frequencies.Branch(
            f"{words} {frequencies.count_text(count, '명')}", "", branches, marked
        )

    def result(
        stage: int, positive: bool, count: kit.Number, *branches: frequencies.Branch
    ) -> frequencies.Branch:
        words = f"{stage}차 {'양성' if positive else '음성'}"
        return box(words, count, *branches, marked=positive and not branches)

    def side(words: str, group: str, retested: str, last: str) -> frequencies.Branch:
        second = (
            result(2, retested_if_positive, values[last]),
            result(2, not retested_if_positive, values[retested] - values[last]),
        )
        return box(
            words,
            values[group],
            result(1, retested_if_positive, values[retested], *second),
            result(1, not retested_if_positive, values[group] - values[retested]),
        )

    ill, well = ("tp", "fp") if rule == "serial" else ("fn", "tn")
    sides = (
        side("환자", "positives", "ill_retested", ill),
        side("비환자", "negatives", "well_retested", well),
    )
    return frequencies.frequency_tree(box("전체", values["total"], *sides))
