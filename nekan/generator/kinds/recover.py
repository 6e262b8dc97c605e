"""Recover the counts of a confusion matrix from its rates."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from nekan.generator.confusion.deduction import SHARES, Deduction
from nekan.generator.confusion.matrices import draw_counts, matrix_block
from nekan.generator.confusion.metrics import RATES, Rate, rate_notes, rate_steps
from nekan.generator.confusion.rate_mistakes import rate_mistakes
from nekan.generator.confusion.stated_rates import StatedRate, percent_text
from nekan.generator.confusion.sums import entries, group_name, table_part
from nekan.generator.fields import Count, Misplaced, Names, Settings
from nekan.generator.questions import Difficulty, Draft, Redraw
from nekan.generator.scenarios import Scenario
from nekan.generator.streams import Stream
from nekan.generator.terms import TermsQuestion
from nekan.model.blocks import Block, Box, Text
from nekan.model.numbers import Number, fits
from nekan.model.subject.cells import CELLS, MARGINS, Cell, Margin
from nekan.model.subject.metrics import METRICS

_CLUES: dict[Difficulty, tuple[tuple[str, ...], ...]] = {
    "easy": (
        ("positives", "negatives", "recall", "specificity"),
        ("positives", "negatives", "recall", "fpr"),
    ),
    "normal": (
        ("total", "positives", "recall", "specificity"),
        ("total", "positives", "recall", "fpr"),
        ("total", "negatives", "recall", "specificity"),
        ("total", "negatives", "fnr", "fpr"),
    ),
    "hard": (
        ("total", "positives", "recall", "precision"),
        ("total", "predicted_positives", "precision", "recall"),
        ("total", "positives", "recall", "accuracy"),
        ("total", "predicted_positives", "precision", "npv"),
        ("tp", "tn", "recall", "specificity"),
        ("fn", "fp", "fnr", "fpr"),
    ),
}


class GivenClues(Settings):
    """Any counts and rates from which the asked ones follow."""

    total: Count | None = None
    positives: Count | None = None
    negatives: Count | None = None
    predicted_positives: Count | None = None
    predicted_negatives: Count | None = None
    tp: Count | None = None
    fn: Count | None = None
    fp: Count | None = None
    tn: Count | None = None
    prevalence: StatedRate | None = None
    recall: StatedRate | None = None
    fnr: StatedRate | None = None
    specificity: StatedRate | None = None
    fpr: StatedRate | None = None
    precision: StatedRate | None = None
    npv: StatedRate | None = None
    accuracy: StatedRate | None = None

    @property
    def clues(self) -> dict[str, Number]:
        return {name: value for name, value in self if value is not None}


class Recover(TermsQuestion):
    label = "비율에서 네 칸 구하기"
    summary = "재현율, 특이도, 정밀도 등의 비율에서 네 칸의 개수를 거꾸로 구한다"
    teaching_order = 90

    given: GivenClues | None = None
    ask: Names[Cell | Margin | Rate] = CELLS

    @model_validator(mode="after")
    def _solvable(self) -> Self:
        if self.given:
            clues = self.given.clues
            if stated := [name for name in self.ask if name in clues]:
                cause = (
                    f"given에 적은 값을 다시 묻고 있습니다: {', '.join(stated)}. ask를 고치세요."
                )
                raise Misplaced(("ask",), cause)
            counts = [name for name in self.ask if name not in RATES]
            try:
                Deduction(clues).check([*counts, *CELLS] if self._rates else counts)
            except ValueError as error:
                raise Misplaced(("given",), str(error)) from None
        if not self._clue_sets():
            raise Misplaced(("ask",), "조건으로 줄 값이 남지 않습니다. 묻는 항목을 줄이세요.")
        return self

    @property
    def _rates(self) -> list[str]:
        return [name for name in self.ask if name in RATES]

    def _clue_sets(self) -> list[tuple[str, ...]]:
        """Those of this difficulty that state no answer, or else those of any."""
        usable = {
            level: [clues for clues in sets if not set(clues) & set(self.ask)]
            for level, sets in _CLUES.items()
        }
        return usable[self.difficulty] or [clues for sets in usable.values() for clues in sets]

    def draft(self, rng: Stream) -> Draft:
        scenario = self.pick_scenario(rng)
        clues = self.given.clues if self.given else self._draw_clues(rng, scenario)
        table = Deduction(clues, self.ask)
        steps, mistakes = table.steps(scenario), table.mistakes_in(self.ask)
        notes: tuple[Block, ...] = ()
        if rates := self._rates:
            later = rate_steps(rates, scenario, table.counts)
            steps += tuple(step for step in later if step.name not in clues)
            mistakes += tuple(known for known in rate_mistakes(rates) if known.parts)
            notes = rate_notes(rates, table.counts)
        working: list[Block] = [
            Text("비율마다 분자와 분모가 무엇인지 확인하고, 아는 수에서 출발한다.")
        ]
        if all(cell in table.values for cell in CELLS):
            texts = {name: f"{value:,}" for name, value in entries(table.counts).items()}
            working.append(matrix_block(texts, scenario, self.layout, tagged=True))
        return Draft(
            title=scenario.title,
            intent="비율의 분자와 분모를 알고, 비율에서 개수를 거꾸로 구할 수 있다.",
            scene=(
                Text(
                    f"다음은 {scenario.title}의 결과에 대해 알려진 것이다. "
                    f"**{scenario.actual_positive}**을(를) 양성이라 하자."
                ),
                Box("조건", _conditions(clues, scenario)),
                *notes,
            ),
            steps=steps,
            parts=tuple(table_part(name, self.layout) for name in self.ask),
            misconceptions=mistakes,
            working=tuple(working),
        )

    def _draw_clues(self, rng: Stream, scenario: Scenario) -> dict[str, Number]:
        names = rng.choice(self._clue_sets())
        uneven = [name for name in names if name in ("precision", "npv", "accuracy")]
        counts = draw_counts(rng, scenario, "easy", uneven)
        values = entries(counts) | {"correct": counts.tp + counts.tn}
        rates = {
            name: Fraction(values[top], values[bottom]) for name, (top, bottom) in SHARES.items()
        }
        clues: dict[str, Number] = {name: rates.get(name) or values[name] for name in names}
        if not rng.strained and not all(fits(value, 3) for value in clues.values()):
            raise Redraw("주어진 비율이 백분율로 나누어떨어져야 한다")
        return clues


def _conditions(clues: Mapping[str, Number], scenario: Scenario) -> tuple[str, ...]:
    def sentence(name: str, value: Number) -> str:
        if name == "prevalence":
            return f"전체에서 {scenario.actual_positive}의 비율은 {percent_text(value)}이다."
        if name in RATES:
            return f"{METRICS[name].title}은(는) {percent_text(value)}이다."
        if name == "total":
            return f"{scenario.case}은(는) 모두 {scenario.count(int(value))}이다."
        subject = group_name(name, scenario) if name in MARGINS else name.upper()
        return f"{subject}은(는) {scenario.count(int(value))}이다."

    return tuple(f"◦ {sentence(name, value)}" for name, value in clues.items())
