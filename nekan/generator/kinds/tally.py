"""Count a confusion matrix from a list of cases."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Self

from msgspec.structs import replace
from pydantic import Field, model_validator

from nekan.generator.confusion.cell_names import ACTUAL, PREDICTED
from nekan.generator.confusion.matrices import Counts
from nekan.generator.confusion.metrics import RATES, Rate, cell_steps, rate_notes, rate_steps
from nekan.generator.confusion.rate_mistakes import rate_mistakes
from nekan.generator.confusion.sums import margin_mistakes, margin_steps, table_part
from nekan.generator.fields import Names, Settings
from nekan.generator.listings import Flag, Series, case_tables, numbering
from nekan.generator.questions import Difficulty, Draft, StoryQuestion
from nekan.generator.scenarios import Scenario
from nekan.generator.streams import Stream
from nekan.model.blocks import Table, Text
from nekan.model.steps import Misconception
from nekan.model.subject.cells import CELLS, MARGINS, TOTAL, Cell, Margin

_MOST_CASES = 300
_SIZES: dict[Difficulty, tuple[int, int]] = {"easy": (10, 14), "normal": (16, 22), "hard": (26, 33)}

_Flags = Annotated[Series[Flag], Field(min_length=1, max_length=_MOST_CASES)]

_MISCOUNTS = (
    Misconception(
        "prediction-only",
        "예측만 보고 셈",
        "실제는 보지 않고 예측만 보고 센 것 같습니다.",
        "한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.",
        "사례마다 실제와 예측을 한 쌍으로 읽고, 그 아래에 칸 이름을 적은 뒤 세게 해 보세요.",
        (("tp", "tp + fp"), ("fp", "tp + fp"), ("fn", "fn + tn"), ("tn", "fn + tn")),
        CELLS,
    ),
    Misconception(
        "actual-only",
        "실제만 보고 셈",
        "예측은 보지 않고 실제만 보고 센 것 같습니다.",
        "한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.",
        "실제 양성인 사례에 먼저 동그라미를 치고, 그것을 예측에 따라 다시 둘로 나누게 해 보세요.",
        (("tp", "tp + fn"), ("fn", "tp + fn"), ("fp", "fp + tn"), ("tn", "fp + tn")),
        CELLS,
    ),
    Misconception(
        "right-or-wrong-only",
        "맞았는지만 보고 셈",
        "양성과 음성을 나누지 않고, 맞힌 사례나 틀린 사례를 모두 센 것 같습니다.",
        "맞힌 사례는 TP와 TN으로, 틀린 사례는 FP와 FN으로 다시 나뉩니다.",
        "네 칸의 합이 전체 사례 수와 같은지 검산하게 해 보세요.",
        (("tp", "tp + tn"), ("tn", "tp + tn"), ("fp", "fp + fn"), ("fn", "fp + fn")),
        CELLS,
    ),
)


class GivenCases(Settings):
    labels: _Flags
    predictions: _Flags

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if len(self.labels) != len(self.predictions):
            raise ValueError(
                f"labels는 {len(self.labels)}개인데 predictions는 {len(self.predictions)}개입니다. "
                "개수를 같게 맞추세요."
            )
        return self

    def cells(self) -> list[Cell]:
        pairs = zip(self.labels, self.predictions, strict=True)
        return [CELLS[2 * (1 - label) + (1 - prediction)] for label, prediction in pairs]


class Tally(StoryQuestion):
    label = "네 칸 세기"
    summary = "사례마다 실제와 예측을 견주어 혼동행렬의 네 칸을 센다"
    teaching_order = 30

    given: GivenCases | None = None
    ask: Names[Cell | Margin | Rate] = CELLS

    def draft(self, rng: Stream) -> Draft:
        scenario = self.pick_scenario(rng)
        cases = self.given.cells() if self.given else self._draw_cases(rng)
        counts = Counts(*map(cases.count, CELLS))
        cells = (
            replace(
                step,
                why=f"실제가 **{ACTUAL[cell]}**이고 예측이 **{PREDICTED[cell]}**인 사례를 센다.",
                most=TOTAL,
            )
            for cell, step in zip(CELLS, cell_steps(counts, scenario), strict=True)
        )
        opening = f"{scenario.opening(counts.total)} 표는 그 결과이다."
        if "total" in self.ask:
            opening = f"표는 {scenario.title}의 결과이다."
        asks_rates = any(name in RATES for name in self.ask)
        return Draft(
            title=scenario.title,
            intent="사례마다 실제와 예측을 견주어 혼동행렬을 만들 수 있다.",
            scene=(
                Text(f"{opening} **{scenario.actual_positive}**을(를) 양성이라 하자."),
                *_listing(cases, scenario),
                *(rate_notes(self.ask, counts) if asks_rates else ()),
            ),
            steps=(
                *cells,
                *margin_steps(self.ask, scenario),
                *rate_steps(self.ask, scenario, counts),
            ),
            parts=tuple(table_part(name, self.layout) for name in self.ask),
            misconceptions=(*margin_mistakes(self.ask), *rate_mistakes(self.ask), *_MISCOUNTS),
            working=(
                Text("사례를 네 칸으로 나눈다. 네 칸의 합은 전체 사례 수와 같아야 한다."),
                _sorted_cases(cases),
            ),
        )

    def _draw_cases(self, rng: Stream) -> list[Cell]:
        low, high = _SIZES["hard" if rng.strained else self.difficulty]
        size = rng.integer(low, high)
        positives = rng.share_of(size, Fraction(3, 10), Fraction(6, 10))
        fn = rng.share_of(positives, Fraction(1, 10), Fraction(7 if rng.strained else 5, 10))
        fp = rng.share_of(size - positives, Fraction(1, 10), Fraction(1, 2))
        counts = Counts(positives - fn, fn, fp, size - positives - fp)
        return rng.shuffled([cell for cell, n in zip(CELLS, counts, strict=True) for _ in range(n)])


def _listing(cases: Sequence[Cell], scenario: Scenario) -> tuple[Table, ...]:
    actual = (scenario.negative, scenario.positive)
    called = (scenario.called_negative, scenario.called_positive)
    if max(map(len, actual + called)) > len("양성"):
        actual = called = ("음성", "양성")
    return case_tables(
        {
            "번호": numbering(len(cases)),
            "실제": [actual[cell in MARGINS["positives"]] for cell in cases],
            "예측": [called[cell in MARGINS["predicted_positives"]] for cell in cases],
        }
    )


def _sorted_cases(cases: Sequence[Cell]) -> Table:
    def numbers(cell: Cell) -> str:
        return ", ".join(str(n) for n, case in enumerate(cases, 1) if case == cell) or "없음"

    return Table(
        ("칸", "실제", "예측", "사례 번호"),
        tuple((cell.upper(), ACTUAL[cell], PREDICTED[cell], numbers(cell)) for cell in CELLS),
        row_heads=True,
    )
