"""Complete a confusion matrix from its margins."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, Self

from pydantic import model_validator

from nekan.generator.topics import confusion, frequencies, kit

_MARKS = "㉠㉡㉢㉣㉤"
_ENTRIES = tuple(confusion.COUNT_LABELS)


class GivenEntries(kit.Settings):
    """Any entries of the table that determine the rest."""

    tp: kit.Count | None = None
    fn: kit.Count | None = None
    fp: kit.Count | None = None
    tn: kit.Count | None = None
    positives: kit.Count | None = None
    negatives: kit.Count | None = None
    predicted_positives: kit.Count | None = None
    predicted_negatives: kit.Count | None = None
    total: kit.Count | None = None

    @property
    def clues(self) -> dict[str, int]:
        return {name: value for name, value in self if value is not None}

    @model_validator(mode="after")
    def _one_table(self) -> Self:
        frequencies.Deduction(self.clues).check(kit.CELLS)
        return self


class Margins(kit.StoryQuestion, kit.DataQuestion):
    label = "혼동행렬의 빈칸"
    summary = "행과 열의 합계를 이용해 혼동행렬의 빈칸을 채운다"
    teaching_order = 50
    shows = "counts"

    given: GivenEntries | None = None
    ask: kit.Names[kit.Cell | kit.Margin | confusion.Rate] = ("fn", "fp", "tn")

    @model_validator(mode="before")
    @classmethod
    def _ask_what_is_not_given(cls, data: Any) -> Any:
        given = data.get("given") if isinstance(data, dict) else None
        missing = (
            [cell for cell in kit.CELLS if cell not in given] if isinstance(given, dict) else []
        )
        return {"ask": missing} | data if missing else data

    @model_validator(mode="after")
    def _solvable(self) -> Self:
        if not _completes(tuple(name for name in _ENTRIES if name not in self.ask)):
            raise ValueError(
                "ask: 이 칸들을 모두 비우면 표가 하나로 정해지지 않습니다. 묻는 칸을 줄이세요."
            )
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        blanks = tuple(name for name in self.ask if name in _ENTRIES)
        rates = [name for name in self.ask if name in confusion.RATES]
        if self.given:
            counts = frequencies.Deduction(self.given.clues).counts
            shown = _given_entries(list(self.given.clues), blanks)
        else:
            if self.sample:
                counts = confusion.Counts(*self.sample_counts())
            else:
                counts = confusion.draw_counts(rng, scenario, self.difficulty, rates)
            shown = rng.choice(_puzzles(blanks, self.difficulty))
        values = confusion.entries(counts)
        table = frequencies.Deduction({name: values[name] for name in shown}, blanks)
        marks = dict(zip(blanks, _MARKS, strict=False))
        texts = {name: f"{value:,}" for name, value in values.items()}
        puzzle = dict.fromkeys(_ENTRIES, "") | {name: texts[name] for name in shown} | marks
        return kit.Draft(
            title=scenario.title,
            intent="칸과 합계의 관계를 이용해 혼동행렬을 완성할 수 있다.",
            scene=(
                kit.Text(
                    f"표는 {scenario.title}의 결과를 나타낸 혼동행렬인데, 일부가 지워져 있다."
                ),
                confusion.matrix_block(puzzle, scenario, self.layout),
                *(confusion.rate_notes(rates, counts) if rates else ()),
            ),
            steps=(*table.steps(scenario), *confusion.rate_steps(rates, scenario, counts)),
            parts=tuple(
                kit.number_part(name, f"{marks[name]}에 알맞은 수")
                if name in marks
                else confusion.rate_part(name, self.layout)
                for name in self.ask
            ),
            misconceptions=(
                *table.mistakes_in(blanks),
                *(confusion.rate_mistakes(rates) if rates else ()),
            ),
            working=(
                kit.Text("모르는 수가 하나뿐인 줄부터 차례로 채우면 표는 다음과 같다."),
                confusion.matrix_block(texts, scenario, self.layout, tagged=True),
            ),
        )


def _completes(shown: tuple[str, ...]) -> bool:
    return len(shown) + len(frequencies.moves_from(shown)) == len(_ENTRIES)


def _given_entries(given: Sequence[str], blanks: Sequence[str]) -> tuple[str, ...]:
    """The entries to print: the given ones that are not asked, and enough others to solve it."""
    shown = tuple(name for name in given if name not in blanks)
    for name in reversed(_ENTRIES):
        reached = {*shown, *(move.name for move in frequencies.moves_from(shown))}
        if name not in reached and name not in blanks:
            shown += (name,)
    return shown


@lru_cache(maxsize=256)
def _puzzles(blanks: tuple[str, ...], difficulty: kit.Difficulty) -> list[tuple[str, ...]]:
    """The sets of entries that may be printed. Four determine a table."""
    free = tuple(name for name in _ENTRIES if name not in blanks)
    if difficulty == "easy" and blanks:
        return [free]
    found: list[tuple[str, ...]] = [shown for shown in combinations(free, 4) if _completes(shown)]
    cells = {shown: len(set(shown) & set(kit.CELLS)) for shown in found}
    most = min(cells.values()) if difficulty == "hard" else max(2, min(cells.values()))
    found = [shown for shown in found if cells[shown] <= most]
    # Follow-through runs from earlier parts to later ones, so blanks are best solved in order.
    return [shown for shown in found if _solving_order(shown, blanks) == blanks] or found


def _solving_order(shown: tuple[str, ...], blanks: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(move.name for move in frequencies.moves_from(shown, blanks) if move.name in blanks)
