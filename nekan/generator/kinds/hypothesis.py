"""Type I and II errors, α, β and power, translated to and from the confusion matrix."""

from typing import Literal

from msgspec.structs import replace

from nekan.generator.topics import confusion, frequencies, kit, significance

# name: (label, title, the rate that it is)
_CHANCES = {
    "alpha": ("α", "제1종 오류의 확률(α)", "fpr"),
    "beta": ("β", "제2종 오류의 확률(β)", "fnr"),
    "power": ("검정력", "검정력", "recall"),
}
_NAMED_CHANCES = (*_CHANCES.values(), ("1 − α", "신뢰수준(1 − α)", "specificity"))
_RETEACH = "α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요."

_RATE_MISTAKES = (
    *kit.wrong_rules(
        "alpha",
        "α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.",
        _RETEACH,
        ("alpha-as-beta", kit.FORMULAS["fnr"], "α 대신 β를 구함", "제1종 오류와 제2종 오류를 바꾼"),
        ("alpha-as-fdr", kit.FORMULAS["fdr"], "α를 기각한 것 중의 비율로 봄", "기각한 수로 나눈(1 − 정밀도)"),
        ("alpha-over-total", f"fp / {kit.TOTAL}", "α의 분모를 전체 수로 잡음", "전체 검정의 수로 나눈"),
        ("alpha-complement", "1 - alpha", "α 대신 1 − α를 구함", "참인 귀무가설을 기각하지 않은 비율을 구한"),
    ),
    *kit.wrong_rules(
        "beta",
        "β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.",
        _RETEACH,
        ("beta-as-alpha", kit.FORMULAS["fpr"], "β 대신 α를 구함", "제1종 오류와 제2종 오류를 바꾼"),
        ("beta-from-alpha", "tn / (fp + tn)", "β를 1 − α로 봄", "1에서 α를 뺀"),
        ("beta-as-power", "1 - beta", "β 대신 검정력을 구함", "거짓인 귀무가설을 기각한 비율(검정력)을 구한"),
        ("beta-as-for", "fn / (fn + tn)", "β를 기각하지 못한 것 중의 비율로 봄", "기각하지 못한 수로 나눈"),
        ("beta-over-total", f"fn / {kit.TOTAL}", "β의 분모를 전체 수로 잡음", "전체 검정의 수로 나눈"),
    ),
    *kit.wrong_rules(
        "power",
        "검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.",
        _RETEACH,
        ("power-from-alpha", "tn / (fp + tn)", "검정력을 1 − α로 봄", "1에서 β가 아니라 α를 뺀"),
        ("power-as-beta", "1 - power", "검정력 대신 β를 구함", "거짓인 귀무가설을 기각하지 못한 비율(β)을 구한"),
        ("power-as-precision", kit.FORMULAS["precision"], "검정력 대신 정밀도를 구함", "기각한 수로 나눈"),
        ("power-over-total", f"tp / {kit.TOTAL}", "검정력의 분모를 전체 수로 잡음", "전체 검정의 수로 나눈"),
    ),
)  # fmt: skip
_ONE_TYPE = kit.Misconception(
    "errors-as-one",
    "두 오류를 구별하지 않음",
    "틀린 결정을 모두 같은 종류의 오류로 본 것 같습니다.",
    "참인 귀무가설을 기각하는 오류와 거짓인 귀무가설을 기각하지 못하는 오류는 이름이 다릅니다.",
    "네 칸 중 틀린 결정 둘을 찾고, 각각에 오류의 이름을 적게 해 보세요.",
    family="wrong-cell",
)
_MISREAD_TEST = kit.Misconception(
    "misread-test",
    "귀무가설의 진위나 기각 여부를 잘못 읽음",
    "귀무가설이 실제로 참인지, 또는 기각했는지를 반대로 읽은 것 같습니다.",
    "귀무가설을 먼저 확인하고, ‘실제로 참인가’와 ‘기각했는가’에 따로 답해 보세요.",
    "사례마다 귀무가설을 쓰고, 실제와 결정을 두 줄로 나누어 적게 해 보세요.",
)


class Hypothesis(significance.StudyQuestion, kit.DataQuestion):
    label = "제1종·제2종 오류"
    summary = "제1종·제2종 오류, α, β, 검정력을 혼동행렬과 연결한다"
    teaching_order = 200
    shows = "counts"

    layout: kit.Layout = "standard"
    given: confusion.GivenCounts | None = None
    ask: kit.Names[Literal["alpha", "beta", "power", "fdr", "error", "cell", "metric"]] = (
        "alpha",
        "beta",
        "power",
        "error",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        study = self.pick_study(rng)
        scenario = study.scenario
        if self.sample:
            counts = confusion.Counts(*self.sample_counts())
        else:
            counts = self.given.counts() if self.given else self._draw_counts(rng)
        scene: tuple[kit.Block, ...] = (
            kit.Text(
                f"{study.case}마다 다음 가설을 검정한다. 귀무가설의 기각을 양성 판정으로 본다."
            ),
            study.hypotheses,
        )
        working: tuple[kit.Block, ...] = ()
        if any(name in _CHANCES or name == "fdr" for name in self.ask):
            scene = (
                kit.Text(
                    f"{scenario.opening(counts.total)} 표는 검정 결과를 나중에 밝혀진 사실과 "
                    "비교한 것이다. 확률은 표의 상대도수로 구한다."
                ),
                study.hypotheses,
                confusion.matrix_block(counts.texts(), scenario, self.layout),
                *confusion.rate_notes((), counts),
            )
            working = (
                kit.Text("**귀무가설을 기각하는 것**이 양성 판정이다. 네 칸에 이름을 붙인다."),
                confusion.matrix_block(counts.texts(), scenario, self.layout, tagged=True),
            )
        return kit.Draft(
            title=study.title,
            intent="가설 검정의 두 오류와 그 확률을 혼동행렬의 칸과 비율로 옮길 수 있다.",
            scene=scene,
            steps=(*confusion.cell_steps(counts, scenario), *self._steps(scenario)),
            parts=tuple(self._part(name, study, rng) for name in self.ask),
            misconceptions=(
                *_RATE_MISTAKES,
                *frequencies.FDR_MISTAKES,
                significance.SWAPPED_TYPES,
                _MISREAD_TEST,
                _ONE_TYPE,
                *(known for known in confusion.CELL_MISTAKES if "cell" in self.ask),
                *confusion.NAME_MISTAKES,
            ),
            working=working,
        )

    def _draw_counts(self, rng: kit.Stream) -> confusion.Counts:
        if self.difficulty == "easy":
            real, null = 100 * rng.integer(1, 2), 100 * rng.integer(3, 9)
        elif self.difficulty == "hard":
            real, null = rng.integer(30, 120), rng.integer(700, 1900)
        else:
            real, null = rng.integer(60, 200), rng.integer(150, 400)
        worst_alpha, worst_power = (40, 20) if rng.strained else (18, 55)
        fp = round(null * rng.percent(3, worst_alpha))
        tp = round(real * rng.percent(worst_power, 92))
        return confusion.Counts(tp, real - tp, fp, null - fp)

    def _steps(self, scenario: kit.Scenario) -> list[kit.Step]:
        steps = [confusion.share_step("fdr", scenario)] if "fdr" in self.ask else []
        for index, name in enumerate(self.ask):
            if name in _CHANCES:
                other = {"beta": "power", "power": "beta"}.get(name)
                check = f"1 - {other}" if other in self.ask[:index] else ""
                steps.append(_chance(name, scenario, check))
        return steps

    def _part(self, name: str, study: significance.Study, rng: kit.Stream) -> kit.Part:
        if name == "error":
            return self._error_part(study, rng)
        if name == "cell":
            return self._cell_part(study, rng)
        if name == "metric":
            return self._metric_part(study, rng)
        if name == "fdr":
            group = study.scenario.predicted_positive
            return kit.number_part(name, f"{group} 중 잘못 기각된 것의 비율(FDR)")
        _, title, rate = _CHANCES[name]
        figure = confusion.rate_part(rate, self.layout).working
        return replace(kit.number_part(name, title), working=figure)

    def _error_part(self, study: significance.Study, rng: kit.Stream) -> kit.Part:
        cell = rng.choice(kit.CELLS)
        decision = study.rejected if cell[1] == "p" else study.retained
        truth = study.h1_true if cell in ("tp", "fn") else study.h0_true
        wrong = [
            kit.Option(
                text,
                misconception=(
                    significance.SWAPPED_TYPES if {cell, other} == {"fp", "fn"} else _MISREAD_TEST
                ).id,
                why=f"{_situation(other)} 경우이다.",
            )
            for other, text in significance.OUTCOMES.items()
            if other != cell
        ]
        if kit.wants_five(self, "error"):
            wrong.append(kit.CANNOT_TELL)
        return kit.worded_choice(
            self,
            rng,
            "error",
            f"{decision} {truth} 이 결정에 해당하는 것은?",
            [kit.Option(significance.OUTCOMES[cell]), *wrong],
            f"{_situation(cell)} 경우이므로 **{significance.OUTCOMES[cell]}**이다.",
        )

    def _cell_part(self, study: significance.Study, rng: kit.Stream) -> kit.Part:
        """A choice, because a typed `제1종 오류` is itself accepted as a name of FP."""
        cell = rng.choice(kit.CELLS)
        options = [
            kit.Option(
                f"{one.text}({kit.CELL_NAMES[other]})",
                one.name,
                misconception=one.misconception,
                why="" if other == cell else f"{_situation(other)} 경우이다.",
            )
            for other, one in zip(
                kit.CELL_NAMES, confusion.cell_part("", "", cell).options, strict=True
            )
        ]
        if kit.wants_five(self, "cell"):
            why = "FP와 FN은 서로 다른 오류이다."
            options.append(kit.Option("FP와 FN 모두", misconception=_ONE_TYPE.id, why=why))
        asked = {"tp": "확률이 검정력인 결정", "tn": "확률이 1 − α인 결정"}.get(cell)
        asked = asked or significance.OUTCOMES[cell]
        return kit.worded_choice(
            self,
            rng,
            "cell",
            f"{study.title}의 결과를 혼동행렬로 정리할 때, {asked}에 해당하는 것은?",
            sorted(options, key=lambda option: bool(option.misconception)),
            f"{asked}은(는) {_situation(cell)} 경우이므로 **{cell.upper()}**이다.",
        )

    def _metric_part(self, study: significance.Study, rng: kit.Stream) -> kit.Part:
        (label, title, rate), *others = rng.shuffled(_NAMED_CHANCES)
        offered = [rate, *(other for _, _, other in others), "precision"]
        return kit.worded_choice(
            self,
            rng,
            "metric",
            f"{study.title}을(를) 하나의 분류 모델로 볼 때, {title}에 해당하는 평가 지표는?",
            [confusion.name_option(other, rate) for other in offered],
            f"{label}은(는) ${kit.FORMULAS[rate].upper()}$이므로 **{kit.METRICS[rate].title}**에 해당한다.",
        )


def _situation(cell: kit.Cell) -> str:
    return {
        "tp": "귀무가설이 거짓이고, 이를 기각한",
        "fn": "귀무가설이 거짓인데 기각하지 못한",
        "fp": "귀무가설이 참인데 기각한",
        "tn": "귀무가설이 참이고, 이를 기각하지 않은",
    }[cell]


def _chance(name: str, scenario: kit.Scenario, check: str) -> kit.Step:
    label, _, rate = _CHANCES[name]
    group = scenario.actual_negative if name == "alpha" else scenario.actual_positive
    outcome = "기각하지 못했다" if name == "beta" else "기각했다"
    meaning = f"{group} 중 {{{name}:%}}에서 귀무가설을 {outcome}."
    step = confusion.share_step(rate, scenario, check)
    return replace(step, name=name, label=label, meaning=meaning, term=rate)
