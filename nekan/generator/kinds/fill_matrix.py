"""Fill in an empty confusion matrix from an account in words, or from a sample's rows."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import model_validator

from nekan.generator.topics import confusion, kit

_MARKS = "㉠㉡㉢㉣"
_ACTUAL, _PREDICTED = ("positives", "negatives"), ("predicted_positives", "predicted_negatives")
_ERRORS = ("fp", "fn")

_ON_LINES = kit.Remedy(
    "한 줄의 두 칸을 더하면 그 줄의 합계입니다. 글에 나온 수가 합계인지 한 칸인지 확인하세요.",
    "글의 수마다 ‘무엇 중 무엇’인지 적고, 합계는 표 바깥에 먼저 쓰게 해 보세요.",
)
_NOT_SUBTRACTED = _ON_LINES.mistake(
    "not-subtracted", "합계를 그대로 씀", "합계에서 다른 칸을 빼지 않은"
)
_FROM_TOTAL = _ON_LINES.mistake(
    "from-total", "전체 수에서 뺌", "그 줄의 합계가 아니라 전체 수에서 뺀"
)
_TURNED = kit.Remedy(
    "글의 수가 바르게 판정한 것인지 잘못 판정한 것인지 확인하고, 두 축의 이름이 만나는 칸에 적으세요.",
    "수를 적기 전에 그 칸을 ‘실제 ○○, 예측 ○○’로 소리 내어 읽게 해 보세요.",
)
_OTHER_PREDICTION = _TURNED.mistake(
    "misread-prediction", "예측을 반대로 읽음", "양성 예측과 음성 예측의 칸을 서로 바꾼"
)
_OTHER_TRUTH = _TURNED.mistake(
    "misread-actual", "실제를 반대로 읽음", "실제 양성과 실제 음성의 칸을 서로 바꾼", "wrong-cell"
)


class _Account(NamedTuple):
    """What the student is told, and the steps from there to the four cells."""

    sentences: list[str]
    steps: list[kit.Step]
    wrong: list[kit.Miscount]


class FillMatrix(confusion.MatrixQuestion):
    label = "빈 혼동행렬 채우기"
    summary = "글로 적힌 결과를 읽고, 축의 이름에 맞추어 빈 혼동행렬을 채운다"
    teaching_order = 35

    ask: kit.Names[kit.Cell | confusion.Rate] = kit.CELLS

    @model_validator(mode="before")
    @classmethod
    def _in_reading_order(cls, data: Any) -> Any:
        for layout, (top, bottom) in confusion.GRIDS.items():
            if isinstance(data, dict) and data.get("layout") == layout:
                return {"ask": [*top, *bottom]} | data
        return data

    def draft(self, rng: kit.Stream) -> kit.Draft:
        rates = [name for name in self.ask if name in confusion.RATES]
        matrix = self.draw_matrix(rng, even=rates)
        scenario, counts = matrix.scenario, matrix.counts
        blanks = [cell for row in confusion.GRIDS[self.layout] for cell in row if cell in self.ask]
        marks: dict[str, str] = dict(zip(blanks, _MARKS, strict=False))
        if matrix.listing:
            told, steps, wrong = matrix.listing, matrix.steps(self.ask), []
        else:
            account = self._account(rng, scenario, counts)
            story = f"{scenario.opening(counts.total)} 양성은 **{scenario.actual_positive}**이고, 결과는 다음과 같다."
            told = (kit.Text(story), kit.Box("", tuple(f"◦ {line}" for line in account.sentences)))
            steps = (*account.steps, *confusion.rate_steps(rates, scenario, counts))
            wrong = account.wrong
        wrong += [
            (_OTHER_PREDICTION, {"tp": "fn", "fn": "tp", "fp": "tn", "tn": "fp"}),
            (_OTHER_TRUTH, {"tp": "fp", "fp": "tp", "fn": "tn", "tn": "fn"}),
        ]
        empty = confusion.matrix_block(dict.fromkeys(kit.CELLS, "") | marks, scenario, self.layout)
        return kit.Draft(
            title=scenario.title,
            intent="실제와 예측의 축을 확인하고, 결과를 혼동행렬의 알맞은 칸에 정리할 수 있다.",
            scene=(
                *told,
                kit.Text("이 결과를 아래 혼동행렬에 정리하려 한다."),
                empty,
                *(confusion.rate_notes(rates, counts) if rates else ()),
            ),
            steps=steps,
            parts=tuple(
                kit.number_part(name, f"{marks[name]}에 알맞은 수")
                if name in marks
                else confusion.rate_part(name, self.layout)
                for name in self.ask
            ),
            misconceptions=(*confusion.rate_mistakes(rates), *kit.miscounts(steps, wrong)),
            working=(*matrix.working("두 축의 이름을 읽고 "), *_legend(marks)),
        )

    def _account(
        self, rng: kit.Stream, scenario: kit.Scenario, counts: confusion.Counts
    ) -> _Account:
        """Easy tells every cell. Otherwise it tells each line's sum and one of its cells, or less."""
        values = confusion.entries(counts)
        lines, crossing = rng.shuffled([_ACTUAL, _PREDICTED])
        account = _Account([], [], [])

        def known(name: str, why: str = "") -> None:
            label = confusion.COUNT_LABELS.get(name, "잘못 판정한 수")
            value = values.get(name, counts.fp + counts.fn)
            account.steps.append(
                kit.count_step(name, value, label, scenario.unit, why, counts.total)
            )

        def rest(cell: str, whole: str, why: str, *others: str) -> None:
            formula = " - ".join((whole, *others))
            account.steps.append(
                kit.count_step(cell, formula, cell.upper(), scenario.unit, why, "total")
            )
            account.wrong.append((_NOT_SUBTRACTED, {cell: " - ".join((whole, *others[:-1]))}))
            account.wrong.append((_FROM_TOTAL, {cell: f"total - {others[-1]}"}))

        def tell(line: str, cell: str, size: str = "") -> None:
            (side,) = (one for one in crossing if cell in kit.MARGINS[one])
            group, inner = (confusion.group_name(one, scenario) for one in (line, side))
            account.sentences.append(
                f"{group}{size} 중 {inner}은(는) {scenario.count(values[cell])}이다."
            )
            known(cell, f"**{group}** 중 **{inner}**의 수는 글에 나와 있다.")

        known("total")
        first, second = rng.shuffled(lines)
        for line in (first,) if self.difficulty == "hard" else (first, second):
            stated, other = rng.shuffled(kit.MARGINS[line])
            if self.difficulty == "easy":
                tell(line, stated)
                tell(line, other)
                continue
            known(line)
            tell(line, stated, f" {scenario.count(values[line])}")
            rest(other, line, f"**{confusion.group_name(line, scenario)}** 중 나머지이다.", stated)
        if self.difficulty == "hard":
            known("wrong")
            account.sentences.append(
                f"잘못 판정한 것은 모두 {scenario.count(counts.fp + counts.fn)}이다."
            )
            found, error = sorted(_ERRORS, key=lambda cell: cell in kit.MARGINS[second])
            (hit,) = {*kit.MARGINS[second]} - {error}
            rest(error, "wrong", "잘못 판정한 것은 FP와 FN을 합한 것이다.", found)
            rest(hit, "total", "전체에서 나머지 세 칸을 뺀다.", first, error)
        return account


def _legend(marks: dict[str, str]) -> Iterator[kit.Block]:
    if marks:
        yield kit.Text(
            ", ".join(f"{mark}은 {cell.upper()}" for cell, mark in marks.items()) + "의 칸이다."
        )
