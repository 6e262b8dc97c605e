"""The margins of a 2×2 matrix, and asking for a count: a cell or a margin."""

from collections.abc import Sequence

from nekan.generator.numeric_steps import number_part
from nekan.generator.questions import Layout
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.matrices import Counts
from nekan.generator.topics.confusion.rates import RATES, rate_part
from nekan.model.steps import Misconception, Step
from nekan.model.subject.cells import CELL_NAMES, CELLS, MARGINS, TOTAL
from nekan.model.variants import Part

COUNT_LABELS: dict[str, str] = {cell: cell.upper() for cell in CELLS} | {
    "positives": "실제 양성 수",
    "negatives": "실제 음성 수",
    "predicted_positives": "양성 예측 수",
    "predicted_negatives": "음성 예측 수",
    "total": "전체 수",
}
CROSSWISE = {"positives": "predicted_positives", "negatives": "predicted_negatives"}
CROSSWISE |= {second: first for first, second in CROSSWISE.items()}

_TITLES: dict[str, str] = {cell: f"{CELL_NAMES[cell]}({cell.upper()})의 수" for cell in CELLS} | {
    "positives": "실제 양성의 수(P)",
    "negatives": "실제 음성의 수(N)",
    "predicted_positives": "양성으로 예측한 사례의 수",
    "predicted_negatives": "음성으로 예측한 사례의 수",
    "total": "전체 사례의 수",
}


def entries(counts: Counts) -> dict[str, int]:
    """The four cells and the five margins."""
    cells = counts._asdict()
    return cells | {name: sum(cells[cell] for cell in terms) for name, terms in MARGINS.items()}


def group_name(name: str, scenario: Scenario) -> str:
    """The cases that a margin counts, in the scenario's words."""
    return {
        "positives": scenario.actual_positive,
        "negatives": scenario.actual_negative,
        "predicted_positives": scenario.predicted_positive,
        "predicted_negatives": scenario.predicted_negative,
        "total": f"전체 {scenario.case}",
    }[name]


def margin_steps(ask: Sequence[str], scenario: Scenario) -> tuple[Step, ...]:
    """The margins among `ask`, over steps named `tp fn fp tn`."""
    return tuple(
        Step(
            name,
            " + ".join(MARGINS[name]),
            COUNT_LABELS[name],
            "count",
            scenario.unit,
            f"**{group_name(name, scenario)}**이(가) 들어 있는 칸을 모두 더한다.",
            most=f"2 * {TOTAL}" if name == "total" else TOTAL,
        )
        for name in ask
        if name in MARGINS
    )


def table_part(name: str, layout: Layout) -> Part:
    """Asks for a cell, a margin or a rate by its name."""
    if name in RATES:
        return rate_part(name, layout)
    return number_part(name, _TITLES[name])


def margin_mistakes(ask: Sequence[str]) -> tuple[Misconception, ...]:
    """The mistakes with the margins among `ask`."""
    lines = tuple(name for name in ask if name in CROSSWISE)
    hits = {name: "tp" if "tp" in MARGINS[name] else "tn" for name in lines}
    return (
        Misconception(
            "crosswise-sum",
            "실제의 합과 예측의 합을 바꿈",
            "실제를 기준으로 한 합과 예측을 기준으로 한 합을 바꾼 것 같습니다.",
            "P와 N은 예측이 아니라 실제를 기준으로 셉니다. 어느 축을 따라 더해야 하는지 확인하세요.",
            "표에서 ‘실제 양성’인 줄과 ‘양성으로 예측’한 줄을 서로 다른 색으로 묶게 해 보세요.",
            tuple((name, " + ".join(MARGINS[CROSSWISE[name]])) for name in lines),
            lines,
        ),
        Misconception(
            "hits-only",
            "맞힌 칸만 셈",
            "바르게 예측한 칸만 세고, 같은 줄의 틀린 칸을 빠뜨린 것 같습니다.",
            "예측이 틀린 사례도 그 줄의 합에 들어갑니다.",
            "놓친 환자도 환자라는 예를 들고, 한 줄의 두 칸을 함께 묶게 해 보세요.",
            tuple(hits.items()),
            lines,
        ),
        Misconception(
            "n-as-total",
            "N을 전체 수로 봄",
            "N을 전체 사례 수로 생각한 것 같습니다.",
            "여기서 N은 음성(negative)의 첫 글자이고, 실제 음성의 수를 뜻합니다.",
            "표본 크기 n과 실제 음성의 수 N을 나란히 쓰고, P + N이 전체임을 확인시켜 주세요.",
            (("negatives", TOTAL),),
            ("negatives",),
        ),
        Misconception(
            "diagonal-total",
            "맞힌 수를 전체로 봄",
            "바르게 예측한 두 칸(TP, TN)만 더한 것 같습니다.",
            "전체 수에는 예측이 틀린 사례도 들어갑니다.",
            "모든 사례가 네 칸 중 꼭 한 칸에 들어간다는 것을 사례 몇 개로 확인시켜 주세요.",
            (("total", "tp + tn"),),
            ("total",),
        ),
    )
