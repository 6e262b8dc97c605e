"""Count a confusion matrix from a list of cases."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Self

from msgspec.structs import replace
from pydantic import Field, model_validator

from nekan.generator.topics import confusion, kit

_MOST_CASES = 300
_SIZES: dict[kit.Difficulty, tuple[int, int]] = {
    "easy": (10, 14),
    "normal": (16, 22),
    "hard": (26, 33),
}

_Flags = Annotated[kit.Series[kit.Flag], Field(min_length=1, max_length=_MOST_CASES)]

_MISCOUNTS = (
    kit.Misconception(
        "prediction-only",
        "예측만 보고 셈",
        "실제는 보지 않고 예측만 보고 센 것 같습니다.",
        "한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.",
        "사례마다 실제와 예측을 한 쌍으로 읽고, 그 아래에 칸 이름을 적은 뒤 세게 해 보세요.",
        (("tp", "tp + fp"), ("fp", "tp + fp"), ("fn", "fn + tn"), ("tn", "fn + tn")),
        kit.CELLS,
    ),
    kit.Misconception(
        "actual-only",
        "실제만 보고 셈",
        "예측은 보지 않고 실제만 보고 센 것 같습니다.",
        "한 칸에는 실제와 예측의 조건을 둘 다 만족하는 사례만 들어갑니다.",
        "실제 양성인 사례에 먼저 동그라미를 치고, 그것을 예측에 따라 다시 둘로 나누게 해 보세요.",
        (("tp", "tp + fn"), ("fn", "tp + fn"), ("fp", "fp + tn"), ("tn", "fp + tn")),
        kit.CELLS,
    ),
    kit.Misconception(
        "right-or-wrong-only",
        "맞았는지만 보고 셈",
        "양성과 음성을 나누지 않고, 맞힌 사례나 틀린 사례를 모두 센 것 같습니다.",
        "맞힌 사례는 TP와 TN으로, 틀린 사례는 FP와 FN으로 다시 나뉩니다.",
        "네 칸의 합이 전체 사례 수와 같은지 검산하게 해 보세요.",
        (("tp", "tp + tn"), ("tn", "tp + tn"), ("fp", "fp + fn"), ("fn", "fp + fn")),
        kit.CELLS,
    ),
)


class GivenCases(kit.Settings):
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

    def cells(self) -> list[kit.Cell]:
        return _cells(self.labels, self.predictions)


def _cells(labels: Sequence[bool], predictions: Sequence[bool]) -> list[kit.Cell]:
    pairs = zip(labels, predictions, strict=True)
    return [kit.CELLS[2 * (1 - label) + (1 - prediction)] for label, prediction in pairs]


class Tally(kit.StoryQuestion, kit.DataQuestion):
    label = "네 칸 세기"
    summary = "사례마다 실제와 예측을 견주어 혼동행렬의 네 칸을 센다"
    teaching_order = 30
    shows = "rows"

    given: GivenCases | None = None
    ask: kit.Names[kit.Cell | kit.Margin | confusion.Rate] = kit.CELLS

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        if self.sample:
            counts = confusion.Counts(*self.sample_counts())
            cases = _cells(self.sample.labels, self.sample.called(self.set_threshold))
        else:
            cases = self.given.cells() if self.given else self._draw_cases(rng)
            counts = confusion.Counts(*map(cases.count, kit.CELLS))
        cells = (
            replace(
                step,
                why=f"실제가 **{confusion.ACTUAL[cell]}**이고 예측이 **{confusion.PREDICTED[cell]}**인 사례를 센다.",
                most=kit.TOTAL,
            )
            for cell, step in zip(kit.CELLS, confusion.cell_steps(counts, scenario), strict=True)
        )
        opening = f"{scenario.opening(counts.total)} 표는 그 결과이다."
        if "total" in self.ask:
            opening = f"표는 {scenario.title}의 결과이다."
        if self.sample:
            listing = self.listing(scenario)
        else:
            story = kit.Text(f"{opening} **{scenario.actual_positive}**을(를) 양성이라 하자.")
            listing = (story, *_listing(cases, scenario))
        asks_rates = any(name in confusion.RATES for name in self.ask)
        return kit.Draft(
            title=scenario.title,
            intent="사례마다 실제와 예측을 견주어 혼동행렬을 만들 수 있다.",
            scene=(
                *listing,
                *(confusion.rate_notes(self.ask, counts) if asks_rates else ()),
            ),
            steps=(
                *cells,
                *confusion.margin_steps(self.ask, scenario),
                *confusion.rate_steps(self.ask, scenario, counts),
            ),
            parts=tuple(confusion.table_part(name, self.layout) for name in self.ask),
            misconceptions=(
                *confusion.margin_mistakes(self.ask),
                *confusion.rate_mistakes(self.ask),
                *_MISCOUNTS,
            ),
            working=(
                kit.Text("사례를 네 칸으로 나눈다. 네 칸의 합은 전체 사례 수와 같아야 한다."),
                confusion.matrix_block(counts.texts(), scenario, self.layout, tagged=True)
                if self.is_on_a_file
                else _sorted_cases(cases),
            ),
        )

    def _draw_cases(self, rng: kit.Stream) -> list[kit.Cell]:
        low, high = _SIZES["hard" if rng.strained else self.difficulty]
        size = rng.integer(low, high)
        positives = rng.share_of(size, Fraction(3, 10), Fraction(6, 10))
        fn = rng.share_of(positives, Fraction(1, 10), Fraction(7 if rng.strained else 5, 10))
        fp = rng.share_of(size - positives, Fraction(1, 10), Fraction(1, 2))
        counts = confusion.Counts(positives - fn, fn, fp, size - positives - fp)
        return rng.shuffled(
            [cell for cell, n in zip(kit.CELLS, counts, strict=True) for _ in range(n)]
        )


def _listing(cases: Sequence[kit.Cell], scenario: kit.Scenario) -> tuple[kit.Table, ...]:
    actual = (scenario.negative, scenario.positive)
    called = (scenario.called_negative, scenario.called_positive)
    if max(map(len, actual + called)) > len("양성"):
        actual = called = ("음성", "양성")
    return kit.case_tables(
        {
            "번호": kit.numbering(len(cases)),
            "실제": [actual[cell in kit.MARGINS["positives"]] for cell in cases],
            "예측": [called[cell in kit.MARGINS["predicted_positives"]] for cell in cases],
        }
    )


def _sorted_cases(cases: Sequence[kit.Cell]) -> kit.Table:
    def numbers(cell: kit.Cell) -> str:
        return ", ".join(str(n) for n, case in enumerate(cases, 1) if case == cell) or "없음"

    return kit.Table(
        ("칸", "실제", "예측", "사례 번호"),
        tuple(
            (cell.upper(), confusion.ACTUAL[cell], confusion.PREDICTED[cell], numbers(cell))
            for cell in kit.CELLS
        ),
        row_heads=True,
    )
