"""The four cells and their rates at a threshold: steps, parts and mistakes."""

import operator
from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from nekan.generator.draw.streams import Stream
from nekan.generator.mistakes import Miscount
from nekan.generator.numeric_steps import count_step
from nekan.generator.questions import Layout, Question
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.cell_names import ACTUAL
from nekan.generator.topics.confusion.margins import table_part
from nekan.generator.topics.confusion.matrices import Counts
from nekan.generator.topics.confusion.mistakes import rate_mistakes
from nekan.generator.topics.confusion.rates import RATES, rate_steps
from nekan.generator.topics.thresholds.scores import Cases, count_at
from nekan.model.blocks import Prose
from nekan.model.numbers import Number
from nekan.model.steps import Misconception, Step
from nekan.model.subject.cells import CELLS, Cell
from nekan.model.variants import Part

_REDRAWS_FOR_EVERY_MISTAKE = 40

STRICT = Misconception(
    "strict-threshold",
    "임계값과 같은 점수를 음성으로 봄",
    "점수가 임계값과 같은 사례를 음성으로 예측한 것 같습니다.",
    "‘이상’은 같은 경우를 포함합니다. 점수가 임계값과 같으면 양성입니다.",
    "수직선에 임계값을 긋고, 선 위에 놓인 사례가 어느 쪽인지부터 정하게 해 보세요.",
)
REVERSED = Misconception(
    "reversed-threshold",
    "부등호를 반대로 봄",
    "점수가 낮은 쪽을 양성으로 예측한 것 같습니다.",
    "점수가 높을수록 양성으로 의심됩니다. 임계값 이상인 쪽이 양성 예측입니다.",
    "사례를 점수 순으로 늘어놓고, 가장 높은 점수부터 양성으로 표시하게 해 보세요.",
)
FIXED_HALF = Misconception(
    "fixed-half",
    "임계값을 0.5로 둠",
    "주어진 임계값 대신 0.5를 기준으로 예측한 것 같습니다.",
    "임계값은 0.5로 정해진 것이 아니라 사람이 고르는 값입니다. 문제의 임계값을 다시 확인하세요.",
    "같은 점수표에 임계값 두세 개를 차례로 적용해 예측이 달라지는 것을 보여 주세요.",
)


def counting_rule(cell: Cell) -> Prose:
    side = "이상" if cell[1] == "p" else "미만"
    return f"실제 {ACTUAL[cell]} 중 점수가 임계값 **{side}**인 것을 센다."


def threshold_steps(ask: Sequence[str], counts: Counts, scenario: Scenario) -> tuple[Step, ...]:
    cells = (
        count_step(
            cell,
            count,
            cell.upper(),
            scenario.unit,
            counting_rule(cell) if cell in ask else "",
            counts.total,
        )
        for cell, count in zip(CELLS, counts, strict=True)
    )
    return (*cells, *rate_steps(ask, scenario, counts))


def threshold_parts(ask: Sequence[str], layout: Layout, lead: Prose = "") -> dict[str, Part]:
    """The parts for the cells and rates among `ask`. `lead` opens each prompt."""
    parts = (table_part(name, layout) for name in ask if name in CELLS or name in RATES)
    return {part.name: replace(part, prompt=lead + part.prompt) for part in parts}


def threshold_miscounts(cases: Cases, threshold: Number) -> list[Miscount]:
    return [
        (STRICT, count_at(cases, threshold, operator.gt)._asdict()),
        (REVERSED, count_at(cases, threshold, operator.lt)._asdict()),
    ]


def likeliest_rate_mistakes(question: Question, rng: Stream) -> tuple[Misconception, ...]:
    """All of them, for as long as drawing again may still tell them apart."""
    if not question.has_own_numbers and rng.redraws < _REDRAWS_FOR_EVERY_MISTAKE:
        return rate_mistakes(question.ask)
    return _two_of_each_rate(question.ask)


@cache
def _two_of_each_rate(ask: tuple[str, ...]) -> tuple[Misconception, ...]:
    """The shared mistakes, and only two of each rate's own: small counts cannot tell more apart."""
    kept: list[Misconception] = []
    for known in rate_mistakes(ask):
        own = known.id.startswith(tuple(f"{name}-" for name in ask))
        if not own or sum(other.parts == known.parts for other in kept) < 2:
            kept.append(known)
    return tuple(kept)
