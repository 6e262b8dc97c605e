"""Recover the counts of a confusion matrix from its rates."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from nekan.generator.topics import confusion, frequencies, kit

_CLUES: dict[kit.Difficulty, tuple[tuple[str, ...], ...]] = {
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


class GivenClues(kit.Settings):
    """Any counts and rates from which the asked ones follow."""

    total: kit.Count | None = None
    positives: kit.Count | None = None
    negatives: kit.Count | None = None
    predicted_positives: kit.Count | None = None
    predicted_negatives: kit.Count | None = None
    tp: kit.Count | None = None
    fn: kit.Count | None = None
    fp: kit.Count | None = None
    tn: kit.Count | None = None
    prevalence: frequencies.StatedRate | None = None
    recall: frequencies.StatedRate | None = None
    fnr: frequencies.StatedRate | None = None
    specificity: frequencies.StatedRate | None = None
    fpr: frequencies.StatedRate | None = None
    precision: frequencies.StatedRate | None = None
    npv: frequencies.StatedRate | None = None
    accuracy: frequencies.StatedRate | None = None

    @property
    def clues(self) -> dict[str, kit.Number]:
        return {name: value for name, value in self if value is not None}


class Recover(kit.StoryQuestion, kit.DataQuestion):
    label = "비율에서 네 칸 구하기"
    summary = "재현율, 특이도, 정밀도 등의 비율에서 네 칸의 개수를 거꾸로 구한다"
    teaching_order = 90
    shows = "counts"

    given: GivenClues | None = None
    ask: kit.Names[kit.Cell | kit.Margin | confusion.Rate] = kit.CELLS

    @model_validator(mode="after")
    def _solvable(self) -> Self:
        if self.given:
            clues = self.given.clues
            if stated := [name for name in self.ask if name in clues]:
                cause = (
                    f"given에 적은 값을 다시 묻고 있습니다: {', '.join(stated)}. ask를 고치세요."
                )
                raise kit.FaultAt(("ask",), cause)
            counts = [name for name in self.ask if name not in confusion.RATES]
            try:
                frequencies.Deduction(clues).check([*counts, *kit.CELLS] if self._rates else counts)
            except ValueError as error:
                raise kit.FaultAt(("given",), str(error)) from None
        if not self._clue_sets():
            raise kit.FaultAt(("ask",), "조건으로 줄 값이 남지 않습니다. 묻는 항목을 줄이세요.")
        return self

    @property
    def _rates(self) -> list[str]:
        return [name for name in self.ask if name in confusion.RATES]

    def _clue_sets(self) -> list[tuple[str, ...]]:
        """The clue sets that give no answer away: of this difficulty, or else of any."""
        usable = {
            level: [clues for clues in sets if not set(clues) & set(self.ask)]
            for level, sets in _CLUES.items()
        }
        return usable[self.difficulty] or [clues for sets in usable.values() for clues in sets]

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        clues = self.given.clues if self.given else self._draw_clues(rng, scenario)
        table = frequencies.Deduction(clues, self.ask)
        steps, mistakes = table.steps(scenario), table.mistakes_in(self.ask)
        notes: tuple[kit.Block, ...] = ()
        if rates := self._rates:
            later = confusion.rate_steps(rates, scenario, table.counts)
            steps += tuple(step for step in later if step.name not in clues)
            mistakes += tuple(known for known in confusion.rate_mistakes(rates) if known.parts)
            notes = confusion.rate_notes(rates, table.counts)
        working: list[kit.Block] = [
            kit.Text("비율마다 분자와 분모가 무엇인지 확인하고, 아는 수에서 출발한다.")
        ]
        if all(cell in table.values for cell in kit.CELLS):
            texts = {name: f"{value:,}" for name, value in confusion.entries(table.counts).items()}
            working.append(confusion.matrix_block(texts, scenario, self.layout, tagged=True))
        return kit.Draft(
            title=scenario.title,
            intent="비율의 분자와 분모를 알고, 비율에서 개수를 거꾸로 구할 수 있다.",
            scene=(
                kit.Text(
                    f"다음은 {scenario.title}의 결과에 대해 알려진 것이다. "
                    f"**{scenario.actual_positive}**을(를) 양성이라 하자."
                ),
                kit.Box("조건", _conditions(clues, scenario)),
                *notes,
            ),
            steps=steps,
            parts=tuple(confusion.table_part(name, self.layout) for name in self.ask),
            misconceptions=mistakes,
            working=tuple(working),
        )

    def _draw_clues(self, rng: kit.Stream, scenario: kit.Scenario) -> dict[str, kit.Number]:
        names = rng.choice(self._clue_sets())
        uneven = [name for name in names if name in ("precision", "npv", "accuracy")]
        if self.sample:
            counts = confusion.Counts(*self.sample_counts())
        else:
            counts = confusion.draw_counts(rng, scenario, "easy", uneven)
        values = confusion.entries(counts) | {"correct": counts.tp + counts.tn}
        rates = {
            name: Fraction(values[top], values[bottom])
            for name, (top, bottom) in frequencies.SHARES.items()
        }
        clues: dict[str, kit.Number] = {name: rates.get(name) or values[name] for name in names}
        # A real model's rates are stated as exact fractions.
        if not (rng.strained or self.sample) and not all(
            kit.fits(value, 3) for value in clues.values()
        ):
            raise kit.Redraw("주어진 비율이 백분율로 나누어떨어져야 한다")
        return clues


def _conditions(clues: Mapping[str, kit.Number], scenario: kit.Scenario) -> tuple[str, ...]:
    def sentence(name: str, value: kit.Number) -> str:
        if name == "prevalence":
            return f"전체에서 {scenario.actual_positive}의 비율은 {frequencies.percent_text(value)}이다."
        if name in confusion.RATES:
            return f"{kit.METRICS[name].title}은(는) {frequencies.percent_text(value)}이다."
        if name == "total":
            return f"{scenario.case}은(는) 모두 {scenario.count(int(value))}이다."
        subject = confusion.group_name(name, scenario) if name in kit.MARGINS else name.upper()
        return f"{subject}은(는) {scenario.count(int(value))}이다."

    return tuple(f"◦ {sentence(name, value)}" for name, value in clues.items())
