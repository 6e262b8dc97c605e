"""The rates of a binary classifier, as steps over the four cells."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from nekan.generator.questions import ZERO_DENOMINATOR, Layout
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion import summaries
from nekan.generator.topics.confusion.matrices import Counts, shaded_matrix
from nekan.model.blocks import Block, Note
from nekan.model.steps import Step
from nekan.model.subject.cells import CELLS, TOTAL
from nekan.model.subject.metrics import COMPLEMENTS, FORMULAS, METRICS
from nekan.model.variants import Part

Rate = Literal[
    "precision", "recall", "specificity", "fpr", "fnr", "npv", "accuracy", "error_rate", "f1",
    "kappa", "lift", "mcc", "balanced_accuracy", "youden", "lr_positive", "lr_negative",
]  # fmt: skip
RATES: tuple[str, ...] = get_args(Rate)
"""The metrics that can be asked about any 2×2 matrix."""

_NEEDS = {"f1": ("precision", "recall"), "kappa": ("accuracy",), "lift": ("precision",)}
_NEEDS |= dict.fromkeys(summaries.FROM_TWO_RATES, ("recall", "specificity"))
_DEFINITIONS = summaries.DEFINITIONS | {
    "kappa": "카파 통계량은 $(정확도 - 우연_일치율) / (1 - 우연_일치율)$이다. 우연 일치율은 양성과 음성 "
    "각각에서 (실제 비율) × (예측 비율)을 구해 더한 값이다.",
    "lift": "향상도는 정밀도를 전체에서 실제 양성이 차지하는 비율로 나눈 값이다.",
}


def cell_steps(counts: Counts, scenario: Scenario) -> tuple[Step, ...]:
    """The four cells as data."""
    return tuple(
        Step(cell, str(count), cell.upper(), "count", scenario.unit)
        for cell, count in zip(CELLS, counts, strict=True)
    )


def rate_steps(ask: Sequence[str], scenario: Scenario, counts: Counts) -> tuple[Step, ...]:
    """The rates among `ask`, and those that they need, over steps named `tp fn fp tn`."""
    rates = [name for name in ask if name in RATES]
    needed = dict.fromkeys(one for name in rates for one in (*_NEEDS.get(name, ()), name))
    steps: list[Step] = []
    for name in needed:
        if name == "f1":
            steps.append(_f1(counts))
        elif name == "kappa":
            steps += _KAPPA
        elif name == "lift":
            steps += _LIFT
        elif name in summaries.STEPS:
            steps += summaries.STEPS[name]
        else:
            other = COMPLEMENTS.get(name)
            after_other = name in rates and other in rates[: rates.index(name)]
            steps.append(share_step(name, scenario, f"1 - {other}" if after_other else ""))
    return tuple(steps)


def rate_part(name: str, layout: Layout) -> Part:
    metric = METRICS[name]
    figure = (shaded_matrix(layout, metric.top, metric.bottom),) if metric.top else ()
    return Part(name, f"{metric.title}을(를) 구하시오.", working=figure)


def rate_notes(ask: Sequence[str], counts: Counts) -> tuple[Block, ...]:
    """The conventions that make these rates' answers unique."""
    notes = [_DEFINITIONS[name] for name in ask if name in _DEFINITIONS]
    if "f1" in ask and counts.tp == 0:
        notes.append(f"F1 점수는 ${_F1_FROM_COUNTS.upper()}$의 값으로 한다.")
    if 0 in counts:
        notes.append(ZERO_DENOMINATOR)
    return tuple(map(Note, notes))


def share_step(name: str, scenario: Scenario, check: str = "") -> Step:
    """A metric that is one sum of cells over another, explained in the scenario's words."""
    metric = METRICS[name]
    group, outcome = {
        "precision": (scenario.predicted_positive, f"이(가) {scenario.actual_positive}이다"),
        "fdr": (scenario.predicted_positive, f"이(가) {scenario.actual_negative}이다"),
        "npv": (scenario.predicted_negative, f"이(가) {scenario.actual_negative}이다"),
        "recall": (scenario.actual_positive, "을(를) 놓치지 않고 찾아냈다"),
        "fnr": (scenario.actual_positive, "을(를) 놓쳤다"),
        "specificity": (scenario.actual_negative, "을(를) 음성으로 바르게 판정했다"),
        "fpr": (scenario.actual_negative, "을(를) 양성으로 잘못 판정했다"),
        "accuracy": (f"전체 {scenario.case}", "을(를) 바르게 판정했다"),
        "error_rate": (f"전체 {scenario.case}", "을(를) 잘못 판정했다"),
    }[name]
    size = f"{{{' + '.join(metric.bottom)}}}{scenario.unit}"
    return Step(
        name,
        metric.formula,
        metric.label,
        why=f"분모는 **{group}** {size}이다.",
        meaning=f"{group} 중 {{{name}:%}}{outcome}.",
        check=check,
    )


_F1_FROM_COUNTS = "2 * tp / (2 * tp + fp + fn)"


def _f1(counts: Counts) -> Step:
    if counts.tp == 0:
        # The harmonic mean would be 0/0 here. Like scikit-learn, the counts formula gives 0.
        why = "TP가 0이므로 개수로 나타낸 식을 쓴다."
        return Step("f1", _F1_FROM_COUNTS, HARMONIC_F1.label, why=why)
    return replace(HARMONIC_F1, check=_F1_FROM_COUNTS)


HARMONIC_F1 = Step(
    "f1",
    FORMULAS["f1"],
    METRICS["f1"].label,
    why="F1 점수는 정밀도와 재현율의 **조화평균**이다.",
    meaning="조화평균은 두 값 중 작은 쪽에 가까우므로, 둘 다 높아야 F1 점수가 높다.",
)
_KAPPA = (
    Step(
        "chance",
        f"((tp + fn) * (tp + fp) + (fp + tn) * (fn + tn)) / {TOTAL} ^ 2",
        "우연 일치율",
        why="실제와 예측이 서로 무관해도 우연히 일치할 비율을 구한다.",
    ),
    Step(
        "kappa",
        FORMULAS["kappa"],
        METRICS["kappa"].label,
        "signed",
        why="분모는 **우연을 넘어 더 맞힐 수 있는 최대의 몫**이다.",
        meaning="0이면 우연과 같은 수준이고, 1이면 실제와 완전히 일치한다.",
    ),
)
_LIFT = (
    Step(
        "prevalence", FORMULAS["prevalence"], "양성 비율", why="전체에서 실제 양성의 비율을 구한다."
    ),
    Step(
        "lift",
        FORMULAS["lift"],
        METRICS["lift"].label,
        "number",
        why="분모는 **아무렇게나 골랐을 때 양성일 비율**이다.",
        meaning="모델이 고른 사례는 아무렇게나 고른 사례에 견주어 양성 비율이 {lift}배이다.",
    ),
)
