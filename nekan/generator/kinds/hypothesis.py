"""Type I and II errors, α, β and power, translated to and from the confusion matrix."""

from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from nekan.generator.confusion.cell_names import CELL_MISTAKES, cell_part
from nekan.generator.confusion.frequencies import FDR_MISTAKES
from nekan.generator.confusion.matrices import Counts, GivenCounts, matrix_block, shaded_matrix
from nekan.generator.confusion.metric_names import NAME_MISTAKES, confusable, name_option
from nekan.generator.confusion.metrics import cell_steps, rate_notes, share_step
from nekan.generator.confusion.significance import OUTCOMES, SWAPPED_TYPES, Study, StudyQuestion
from nekan.generator.fields import Names
from nekan.generator.mistakes import wrong_rules
from nekan.generator.options import worded_choice
from nekan.generator.questions import Draft, Layout
from nekan.generator.scenarios import Scenario
from nekan.generator.streams import Stream
from nekan.model.blocks import Block, Text
from nekan.model.steps import Misconception, Step
from nekan.model.subject.cells import CELL_NAMES, TOTAL, Cell
from nekan.model.subject.metrics import FORMULAS, METRICS
from nekan.model.variants import Option, Part

# name: (label, title, the rate that it is)
_CHANCES = {
    "alpha": ("α", "제1종 오류의 확률(α)", "fpr"),
    "beta": ("β", "제2종 오류의 확률(β)", "fnr"),
    "power": ("검정력", "검정력", "recall"),
}
_MOSTLY_ERRORS: tuple[Cell, ...] = ("fp", "fn") * 3 + ("tp", "tn")
_RETEACH = "α, β, 검정력을 ‘귀무가설이 참일 때’, ‘거짓일 때’로 시작하는 문장으로 쓰고, 표에서 그 줄을 묶게 해 보세요."

_RATE_MISTAKES = (
    *wrong_rules(
        "alpha",
        "α는 귀무가설이 참인 경우 중에서 기각한 비율입니다.",
        _RETEACH,
        ("alpha-as-beta", FORMULAS["fnr"], "α 대신 β를 구함", "제1종 오류와 제2종 오류를 바꾼"),
        ("alpha-as-fdr", FORMULAS["fdr"], "α를 기각한 것 중의 비율로 봄", "기각한 수로 나눈(1 − 정밀도)"),
        ("alpha-over-total", f"fp / {TOTAL}", "α에서 전체 수로 나눔", "전체 검정의 수로 나눈"),
        ("alpha-complement", "1 - alpha", "α 대신 1 − α를 구함", "참인 귀무가설을 기각하지 않은 비율을 구한"),
    ),
    *wrong_rules(
        "beta",
        "β는 귀무가설이 거짓인 경우 중에서 기각하지 못한 비율입니다.",
        _RETEACH,
        ("beta-as-alpha", FORMULAS["fpr"], "β 대신 α를 구함", "제1종 오류와 제2종 오류를 바꾼"),
        ("beta-from-alpha", "tn / (fp + tn)", "β를 1 − α로 봄", "1에서 α를 뺀"),
        ("beta-as-power", "1 - beta", "β 대신 검정력을 구함", "거짓인 귀무가설을 기각한 비율(검정력)을 구한"),
        ("beta-as-for", "fn / (fn + tn)", "β를 기각하지 못한 것 중의 비율로 봄", "기각하지 못한 수로 나눈"),
        ("beta-over-total", f"fn / {TOTAL}", "β에서 전체 수로 나눔", "전체 검정의 수로 나눈"),
    ),
    *wrong_rules(
        "power",
        "검정력은 귀무가설이 거짓인 경우 중에서 기각한 비율이고, 1 − β와 같습니다.",
        _RETEACH,
        ("power-from-alpha", "tn / (fp + tn)", "검정력을 1 − α로 봄", "1에서 β가 아니라 α를 뺀"),
        ("power-as-beta", "1 - power", "검정력 대신 β를 구함", "거짓인 귀무가설을 기각하지 못한 비율(β)을 구한"),
        ("power-as-precision", FORMULAS["precision"], "검정력 대신 정밀도를 구함", "기각한 수로 나눈"),
        ("power-over-total", f"tp / {TOTAL}", "검정력에서 전체 수로 나눔", "전체 검정의 수로 나눈"),
    ),
)  # fmt: skip
_MISREAD_TEST = Misconception(
    "misread-test",
    "귀무가설의 진위나 기각 여부를 잘못 읽음",
    "귀무가설이 실제로 참인지, 또는 기각했는지를 반대로 읽은 것 같습니다.",
    "귀무가설을 먼저 확인하고, ‘실제로 참인가’와 ‘기각했는가’에 따로 답해 보세요.",
    "사례마다 귀무가설을 쓰고, 실제와 결정을 두 줄로 나누어 적게 해 보세요.",
)


class Hypothesis(StudyQuestion):
    label = "제1종·제2종 오류"
    summary = "제1종·제2종 오류, α, β, 검정력을 혼동행렬과 연결한다"
    teaching_order = 200

    layout: Layout = "standard"
    given: GivenCounts | None = None
    ask: Names[Literal["alpha", "beta", "power", "fdr", "error", "cell", "metric"]] = (
        "alpha",
        "beta",
        "power",
        "error",
    )

    def draft(self, rng: Stream) -> Draft:
        study = self.pick_study(rng)
        scenario = study.scenario
        counts = self.given.counts() if self.given else self._draw_counts(rng)
        scene: tuple[Block, ...] = (
            Text(f"{study.case}마다 다음 가설을 검정한다. 귀무가설의 기각을 양성 판정으로 본다."),
            study.hypotheses,
        )
        working: tuple[Block, ...] = ()
        if any(name in _CHANCES or name == "fdr" for name in self.ask):
            scene = (
                Text(
                    f"{scenario.opening(counts.total)} 표는 검정 결과를 나중에 밝혀진 사실과 "
                    "비교한 것이다. 확률은 표의 상대도수로 구한다."
                ),
                study.hypotheses,
                matrix_block(counts.texts(), scenario, self.layout),
                *rate_notes((), counts),
            )
            working = (
                Text("**귀무가설을 기각하는 것**이 양성 판정이다. 네 칸에 이름을 붙인다."),
                matrix_block(counts.texts(), scenario, self.layout, tagged=True),
            )
        return Draft(
            title=study.title,
            intent="가설 검정의 두 오류와 그 확률을 혼동행렬의 칸과 비율로 옮길 수 있다.",
            scene=scene,
            steps=(*cell_steps(counts, scenario), *self._steps(scenario)),
            parts=tuple(self._part(name, study, rng) for name in self.ask),
            misconceptions=(
                *_RATE_MISTAKES,
                *FDR_MISTAKES,
                SWAPPED_TYPES,
                _MISREAD_TEST,
                *(known for known in CELL_MISTAKES if "cell" in self.ask),
                *NAME_MISTAKES,
            ),
            working=working,
        )

    def _draw_counts(self, rng: Stream) -> Counts:
        if self.difficulty == "easy":
            real, null = 100 * rng.integer(1, 2), 100 * rng.integer(3, 9)
        elif self.difficulty == "hard":
            real, null = rng.integer(30, 120), rng.integer(700, 1900)
        else:
            real, null = rng.integer(60, 200), rng.integer(150, 400)
        worst_alpha, worst_power = (40, 20) if rng.strained else (12, 55)
        fp = round(null * Fraction(rng.integer(3, worst_alpha), 100))
        tp = round(real * Fraction(rng.integer(worst_power, 92), 100))
        return Counts(tp, real - tp, fp, null - fp)

    def _steps(self, scenario: Scenario) -> list[Step]:
        steps = [share_step("fdr", scenario)] if "fdr" in self.ask else []
        for index, name in enumerate(self.ask):
            if name in _CHANCES:
                other = {"beta": "power", "power": "beta"}.get(name)
                check = f"1 - {other}" if other in self.ask[:index] else ""
                steps.append(_chance(name, scenario, check))
        return steps

    def _part(self, name: str, study: Study, rng: Stream) -> Part:
        if name == "error":
            return self._error_part(study, rng)
        if name == "cell":
            return self._cell_part(rng)
        if name == "metric":
            return self._metric_part(rng)
        if name == "fdr":
            group = study.scenario.predicted_positive
            return Part(name, f"{group} 중 잘못 기각된 것의 비율(FDR)을(를) 구하시오.")
        _, title, rate = _CHANCES[name]
        figure = shaded_matrix(self.layout, METRICS[rate].top, METRICS[rate].bottom)
        return Part(name, f"{title}을(를) 구하시오.", working=(figure,))

    def _error_part(self, study: Study, rng: Stream) -> Part:
        cell = rng.choice(_MOSTLY_ERRORS)
        decision = study.rejected if cell[1] == "p" else study.retained
        truth = study.h1_true if cell in ("tp", "fn") else study.h0_true
        wrong = (
            Option(
                text,
                misconception=(
                    SWAPPED_TYPES if {cell, other} == {"fp", "fn"} else _MISREAD_TEST
                ).id,
                why=f"{_situation(other)} 경우이다.",
            )
            for other, text in OUTCOMES.items()
            if other != cell
        )
        return worded_choice(
            self,
            rng,
            "error",
            f"{decision} {truth} 이 결정에 해당하는 것은?",
            [Option(OUTCOMES[cell]), *wrong],
            f"{_situation(cell)} 경우이므로 **{OUTCOMES[cell]}**이다.",
        )

    def _cell_part(self, rng: Stream) -> Part:
        """A choice, because a typed `제1종 오류` is itself accepted as a name of FP."""
        cell = rng.choice(_MOSTLY_ERRORS[:2])
        options = [
            Option(
                f"{one.text}({CELL_NAMES[other]})",
                one.name,
                misconception=one.misconception,
                why="" if other == cell else f"{_situation(other)} 경우이다.",
            )
            for other, one in zip(CELL_NAMES, cell_part("", "", cell).options, strict=True)
        ]
        return worded_choice(
            self,
            rng,
            "cell",
            f"혼동행렬의 네 칸 중 {OUTCOMES[cell]}에 해당하는 것은?",
            sorted(options, key=lambda option: bool(option.misconception)),
            f"{OUTCOMES[cell]}는 {_situation(cell)} 경우이므로 **{cell.upper()}**이다.",
        )

    def _metric_part(self, rng: Stream) -> Part:
        label, title, rate = _CHANCES[rng.choice(list(_CHANCES))]
        return worded_choice(
            self,
            rng,
            "metric",
            f"분류 모델의 평가 지표 중 {title}에 해당하는 것은?",
            [name_option(other, rate) for other in confusable(rate, rng)],
            f"{label}은(는) ${FORMULAS[rate].upper()}$이므로 **{METRICS[rate].title}**에 해당한다.",
        )


def _situation(cell: Cell) -> str:
    return {
        "tp": "귀무가설이 거짓이고, 이를 기각한",
        "fn": "귀무가설이 거짓인데 기각하지 못한",
        "fp": "귀무가설이 참인데 기각한",
        "tn": "귀무가설이 참이고, 이를 기각하지 않은",
    }[cell]


def _chance(name: str, scenario: Scenario, check: str) -> Step:
    label, _, rate = _CHANCES[name]
    group = scenario.actual_negative if name == "alpha" else scenario.actual_positive
    outcome = "기각하지 못했다" if name == "beta" else "기각했다"
    meaning = f"{group} 중 {{{name}:%}}에서 귀무가설을 {outcome}."
    step = share_step(rate, scenario, check)
    return replace(step, name=name, label=label, meaning=meaning, term=rate)
