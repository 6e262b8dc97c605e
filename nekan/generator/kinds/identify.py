"""Name the cell that a story belongs to, and judge which error costs more."""

from typing import Literal, Self

from pydantic import model_validator

from nekan.generator.topics import confusion, kit

_ERRORS: tuple[kit.Error, kit.Error] = ("fp", "fn")

_WRONG_COST = kit.Misconception(
    "wrong-cost",
    "피해가 작은 오류를 고름",
    "오류의 뜻은 바르게 알았지만, 이 상황에서 피해가 작은 쪽을 고른 것 같습니다.",
    "어느 오류가 더 비싼지는 상황마다 다릅니다. 주어진 조건에서 두 오류의 결과를 견주어 보세요.",
    "같은 분류기를 조건만 바꾼 두 상황에 놓고, 비싼 오류가 뒤바뀌는 것을 보여 주세요.",
)
_WRONG_REASON = kit.Misconception(
    "wrong-reason",
    "다른 오류의 결과를 이유로 듦",
    "고른 이유는 반대쪽 오류가 낳는 결과입니다. FP와 FN의 뜻을 바꿔 생각한 것 같습니다.",
    "FP는 음성을 양성이라 한 거짓 경보이고, FN은 양성을 음성이라 한 놓침입니다.",
    "FP와 FN이 일어나면 누가 어떤 피해를 보는지 한 문장씩 쓰게 해 보세요.",
)
_EQUAL_COST = kit.Misconception(
    "equal-cost",
    "두 오류의 피해를 같게 봄",
    "FP와 FN은 둘 다 틀린 것이니 피해도 같다고 생각한 것 같습니다.",
    "같은 한 번의 오류라도 그 뒤에 일어나는 일은 다릅니다. 주어진 조건에서 두 결과를 견주어 보세요.",
    "FP와 FN이 일어나면 누가 어떤 피해를 보는지 한 문장씩 쓰게 해 보세요.",
    family="error-cost",
)


class Identify(kit.StoryQuestion):
    label = "TP, FP, FN, TN 구별"
    summary = "사례가 TP, FP, FN, TN 중 무엇인지, 어느 오류의 피해가 더 큰지 판단한다"
    teaching_order = 10

    ask: kit.Names[Literal["case1", "case2", "case3", "case4", "cost"]] = (
        "case1",
        "case2",
        "case3",
        "cost",
    )

    @model_validator(mode="after")
    def _scenarios_suffice(self) -> Self:
        for scenario in self.scenario:
            if self._cases and not all(cell in scenario.stories for cell in kit.CELLS):
                raise ValueError(
                    f"'{scenario.id}' 시나리오에 tp, fn, fp, tn의 사례(stories)를 모두 적으세요."
                )
            if "cost" in self.ask and not scenario.situations:
                raise ValueError(
                    f"cost를 물으려면 '{scenario.id}' 시나리오에 harm과 situations를 적으세요."
                )
        return self

    @property
    def _cases(self) -> list[str]:
        return [name for name in self.ask if name != "cost"]

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        parts = self._case_parts(rng, scenario)
        if "cost" in self.ask and scenario.harm:
            parts["cost"] = _cost_part(rng, scenario, scenario.harm, kit.wants_five(self, "cost"))
        which = "각 사례가" if len(self._cases) > 1 else "다음 사례가"
        task = f" {which} TP, FP, FN, TN 중 어느 것인지 답하시오." if self._cases else ""
        return kit.Draft(
            title=scenario.title,
            intent="실제와 예측을 나누어 읽어 네 칸을 구별하고, 두 오류의 차이를 설명할 수 있다.",
            scene=(
                kit.Text(
                    f"{scenario.title}에서 **{scenario.actual_positive}**을(를) 양성이라 하자.{task}"
                ),
            ),
            steps=(),
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=(*confusion.CELL_MISTAKES, _WRONG_COST, _WRONG_REASON, _EQUAL_COST),
            working=(
                kit.Text(
                    "칸 이름의 둘째 글자(P, N)는 예측을, 첫 글자(T, F)는 그 예측이 맞았는지를 나타낸다."
                ),
            ),
        )

    def _case_parts(self, rng: kit.Stream, scenario: kit.Scenario) -> dict[str, kit.Part]:
        # No two of the first three share a cell. A fourth may, or it would be the one left over.
        cells = rng.shuffled([*rng.sample(kit.CELLS, 3), rng.choice(kit.CELLS)][: len(self._cases)])
        if len(cells) == 2 and sum(cell in _ERRORS for cell in cells) != 1:
            raise kit.Redraw("두 사례 중 하나만 틀린 예측이어야 한다")
        unused = {cell: rng.shuffled(scenario.stories[cell]) for cell in dict.fromkeys(cells)}
        if any(cells.count(cell) > len(stories) for cell, stories in unused.items()):
            raise kit.Redraw("같은 사례가 두 번 나오지 않아야 한다")
        return {
            name: confusion.cell_part(name, unused[cell].pop(), cell)
            for name, cell in zip(self._cases, cells, strict=True)
        }


def _cost_part(rng: kit.Stream, scenario: kit.Scenario, harm: kit.Harm, has_five: bool) -> kit.Part:
    """Two blanks that are drawn apart, so that each pair of errors is as often the key."""
    costlier = rng.choice(sorted({one.costlier for one in scenario.situations}))
    situation = rng.choice([one for one in scenario.situations if one.costlier == costlier])
    harmful = rng.choice(_ERRORS)

    def option(first: kit.Error, second: kit.Error) -> kit.Option:
        text = f"㉠ {first.upper()}, ㉡ {second.upper()}"
        if second != harmful:
            known = _WRONG_REASON if first == costlier else confusion.SWAPPED_ERRORS
            why = f"㉡의 까닭은 {second.upper()}이(가) 아니라 {harmful.upper()}의 결과이다."
            return kit.Option(text, misconception=known.id, why=why)
        if first != costlier:
            why = f"이 상황에서 {first.upper()}은(는) 피해가 작은 쪽이다."
            return kit.Option(text, misconception=_WRONG_COST.id, why=why)
        return kit.Option(text)

    options = [option(first, second) for first in _ERRORS for second in _ERRORS]
    if has_five:
        text = f"㉠ 없음(피해가 같다), ㉡ {rng.choice(_ERRORS).upper()}"
        why = "틀린 횟수가 같아도 그 결과는 다르다."
        options.insert(rng.integer(0, 4), kit.Option(text, misconception=_EQUAL_COST.id, why=why))
    working = kit.Text(
        f"FP는 {scenario.actual_negative}을(를) 양성으로, FN은 {scenario.actual_positive}을(를) "
        f"음성으로 판정하는 오류이다. FP를 줄여야 하는 까닭은 {harm.fp} FN을 줄여야 하는 까닭은 {harm.fn} "
        f"따라서 ㉡은 **{harmful.upper()}**이고, 이 상황에서 피해가 더 큰 ㉠은 **{costlier.upper()}**이다."
    )
    return kit.Part(
        "cost",
        f"{situation.text} 이때 피해가 더 큰 오류는 ㉠이다. 한편 피해의 크기를 떠나, ㉡이 문제가 되는 까닭은 "
        f"{getattr(harm, harmful)} ㉠, ㉡에 알맞은 것은?",
        "choice",
        tuple(options),
        options.index(option(costlier, harmful)),
        (working,),
    )
