"""Collapse a table of several classes to 2×2: one class against the rest."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Self

from pydantic import model_validator

from nekan.generator.topics import confusion, kit, multiclass

_LINES = kit.Remedy(
    "양성 부류의 가로줄과 세로줄을 그어 보세요. 만나는 칸이 TP, 두 줄 어디에도 없는 칸이 모두 TN입니다.",
    "양성 부류의 행과 열에 띠를 그어 표를 네 구역으로 나누고, 구역마다 다른 색을 칠하게 해 보세요.",
)
# `tn="tn"` keeps TN right, where it would otherwise be computed from the wrong cells.
_MISTAKES = (
    _LINES.mistake("tn-diagonal", "대각선만 TN으로 셈", "음성 부류끼리 헷갈린 칸을 TN에서 빠뜨린", tn="hits - tp"),
    _LINES.mistake("tp-diagonal", "대각선 전체를 TP로 셈", "다른 부류를 맞힌 것까지 TP로 센", tp="hits", tn="tn"),
    _LINES.mistake("whole-line", "TP를 빼지 않음", "줄의 합에서 TP를 빼지 않은", fn="fn + tp", fp="fp + tp", tn="tn"),
    _LINES.mistake("tn-rest", "TP가 아닌 칸을 모두 TN으로 셈", "전체에서 TP만 뺀", tn="total - tp"),
)  # fmt: skip


class GivenTarget(multiclass.GivenTable):
    """`positive` names the class that is set against the rest: the first, if none is named."""

    positive: Annotated[str, kit.Label("양성으로 볼 부류", "비우면 첫 부류입니다.")] = ""

    @model_validator(mode="after")
    def _is_a_class(self) -> Self:
        if self.positive and self.positive not in self.names:
            hint = kit.suggestion(self.positive, self.names)
            raise kit.FaultAt(("positive",), f"없는 부류입니다: '{self.positive[:40]}'. {hint}")
        return self


class Collapse(multiclass.ClassQuestion):
    label = "3×3 혼동행렬"
    summary = "3×3 혼동행렬에서 한 부류를 양성으로 놓고 네 칸과 비율을 구한다"
    teaching_order = 160

    given: GivenTarget | None = None
    ask: kit.Names[kit.Cell | confusion.Rate] = kit.CELLS

    def draft(self, rng: kit.Stream) -> kit.Draft:
        if self.given:
            table = self.given.table()
            target = table.classes.index(self.given.positive or table.classes[0])
        else:
            table = self.draw_table(rng)
            target = self._target(rng, len(table.classes))
        name, size = table.classes[target], range(len(table.classes))
        tp = table.hits[target]
        fn, fp = table.actual[target] - tp, table.predicted[target] - tp
        counts = confusion.Counts(tp, fn, fp, table.total - tp - fn - fp)
        scenario = _one_against_rest(name, table.story.case, table.story.unit)
        tags = tuple(
            tuple(kit.CELLS[2 * (i != target) + (j != target)].upper() for j in size) for i in size
        )
        asks_rates = any(one in confusion.RATES for one in self.ask)
        return kit.Draft(
            title=table.story.title,
            intent="부류가 여럿인 혼동행렬을 한 부류와 나머지의 2×2 표로 줄일 수 있다.",
            scene=(
                *self.scene(
                    table,
                    f"**‘{name}’ 부류를 양성**, 나머지를 모두 음성으로 묶어 "
                    "2×2 혼동행렬로 줄였을 때의 값을 구하시오.",
                ),
                *(confusion.rate_notes(self.ask, counts) if asks_rates else ()),
            ),
            steps=(
                *_cell_steps(table, target, scenario),
                *confusion.rate_steps(self.ask, scenario, counts),
            ),
            parts=tuple(confusion.table_part(one, self.layout) for one in self.ask),
            misconceptions=(*_MISTAKES, *confusion.rate_mistakes(self.ask)),
            working=(
                kit.Text("칸마다 실제와 예측이 양성 부류인지 살펴 이름을 붙인다."),
                table.block(self.layout, tags=tags),
            ),
            python=kit.one_against_rest(self.sample, target) if self.sample else {},
            # On iris, no model confuses setosa with anything, so the diagonal does give TN.
            faint=frozenset({"tn-diagonal"} if self.sample and self.sample.is_strained else ()),
        )

    def _target(self, rng: kit.Stream, count: int) -> int:
        """The positive class's place: that of the one that `data` names, or any."""
        if self.sample and self.data and self.data.positive:
            return self.sample.place_of(self.data.positive)
        return rng.integer(0, count - 1)


@lru_cache(maxsize=256)
def _one_against_rest(name: str, case: str, unit: str) -> kit.Scenario:
    return kit.Scenario(
        id=name,
        title=name,
        case=case,
        unit=unit,
        positive="양성",
        negative="음성",
        actual_positive=f"실제로 ‘{name}’인 {case}",
        actual_negative=f"실제로 나머지 부류인 {case}",
        predicted_positive=f"예측이 ‘{name}’인 {case}",
        predicted_negative=f"예측이 나머지 부류인 {case}",
    )


def _cell_steps(
    table: multiclass.ClassTable, target: int, scenario: kit.Scenario
) -> Iterator[kit.Step]:
    def count(name: str, formula: object, label: str, why: str = "") -> kit.Step:
        return kit.Step(name, str(formula), label, "count", scenario.unit, why, most="total")

    name = table.classes[target]
    others = [index for index in range(len(table.classes)) if index != target]
    yield count("total", table.total, "전체 수")
    yield count("hits", sum(table.hits), "대각선의 합")
    yield count("tp", table.hits[target], "TP", f"실제도 예측도 **‘{name}’**인 한 칸이다.")
    for index in others:
        other = table.classes[index]
        yield count(f"missed{index}", table.rows[target][index], f"({name}→{other})")
        yield count(f"alarm{index}", table.rows[index][target], f"({other}→{name})")
    yield count(
        "fn",
        " + ".join(f"missed{index}" for index in others),
        "FN",
        f"**{scenario.actual_positive}** 중 다른 부류로 예측한 칸(실제→예측)을 더한다.",
    )
    yield count(
        "fp",
        " + ".join(f"alarm{index}" for index in others),
        "FP",
        f"**{scenario.predicted_positive}** 중 실제는 다른 부류인 칸(실제→예측)을 더한다.",
    )
    yield count(
        "tn",
        "total - tp - fn - fp",
        "TN",
        "나머지 칸은 모두 TN이다. 음성 부류끼리 헷갈린 것도 음성을 음성이라 한 것이다.",
    )
