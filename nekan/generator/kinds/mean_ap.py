"""The AP of each class, and their mean."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from nekan.generator.fields import Names, Settings
from nekan.generator.listings import Name
from nekan.generator.matched.boxes import THINGS
from nekan.generator.matched.rankings import (
    DEFINITIONS,
    GivenRanking,
    Interpolation,
    Ranking,
    ap_miscounts,
    ap_steps,
    draw_ranking,
    numerator,
    precision_tables,
    verdicts,
)
from nekan.generator.mistakes import Miscount, Remedy, miscounts
from nekan.generator.questions import Draft, Question
from nekan.generator.streams import Stream
from nekan.model.blocks import Note, Table, Text
from nekan.model.steps import Step
from nekan.model.variants import Part

_PLAIN_MEAN = Remedy(
    "mAP는 물체가 많은 종류든 적은 종류든 AP를 똑같은 비중으로 평균한 값입니다.",
    "물체가 아주 적은 종류의 AP가 0일 때 mAP가 얼마나 떨어지는지 계산하게 해 보세요.",
)
_WEIGHTED = _PLAIN_MEAN.mistake(
    "map-weighted", "물체의 수로 가중함", "AP를 물체의 수로 가중하여 평균한"
)
_SUMMED = _PLAIN_MEAN.mistake("map-summed", "AP를 더하기만 함", "AP의 합을 종류의 수로 나누지 않은")


class GivenClass(GivenRanking):
    name: Name | None = None


class GivenClasses(Settings):
    classes: Annotated[tuple[GivenClass, ...], Field(min_length=2, max_length=20)]


class MeanAp(Question):
    label = "종류별 AP의 평균(mAP)"
    summary = "물체의 종류마다 AP를 구하고 평균하여 mAP를 구한다"
    teaching_order = 250

    given: GivenClasses | None = None
    interpolation: Interpolation = "all"
    ask: Names[Literal["ap1", "ap2", "ap3", "map"]] = ("ap1", "ap2", "map")

    @model_validator(mode="after")
    def _classes_suffice(self) -> Self:
        if self.given and "ap3" in self.ask and len(self.given.classes) < 3:
            raise ValueError("ap3을 물으려면 classes에 종류를 3개 이상 적으세요.")
        return self

    def draft(self, rng: Stream) -> Draft:
        classes = self._classes(rng)
        steps: list[Step] = []
        wrong: list[Miscount] = []
        parts = {"map": Part("map", "mAP을(를) 구하시오.")}
        for nth, (name, ranking) in enumerate(classes, 1):
            steps += ap_steps(ranking, self.interpolation, str(nth), f"{name}의 AP")
            wrong += ap_miscounts(ranking, self.interpolation, str(nth))[:2]
            parts[f"ap{nth}"] = Part(f"ap{nth}", f"{name}의 AP을(를) 구하시오.")
        numbers = range(1, len(classes) + 1)
        summing, total = numerator([f"ap{nth}" for nth in numbers], "sum", "AP의 합")
        why = "물체의 수와 관계없이 **종류의 수**로 나눈다."
        steps += [*summing, Step("map", f"({total}) / {len(classes)}", "mAP", why=why)]
        weighted = " + ".join(f"ap{nth} * objects{nth}" for nth in numbers)
        objects = " + ".join(f"objects{nth}" for nth in numbers)
        wrong = [
            (_WEIGHTED, {"map": f"({weighted}) / ({objects})"}),
            *wrong,
            (_SUMMED, {"map": total}),
        ]
        rows = tuple(
            (name, f"{ranking.objects:,}", ", ".join(verdicts(ranking)))
            for name, ranking in classes
        )
        return Draft(
            title="객체 탐지: mAP",
            intent="종류마다 AP를 따로 구하고, 이를 평균하여 mAP를 계산할 수 있다.",
            scene=(
                Text(
                    "표는 객체 탐지 모델의 탐지를 물체의 종류별로 모아 TP인지 FP인지 판정한 것이다."
                ),
                Table(("종류", "실제 물체 수", "판정(신뢰도가 높은 순)"), rows, row_heads=True),
                DEFINITIONS[self.interpolation],
                Note("mAP는 종류별 AP의 산술평균이다."),
            ),
            steps=tuple(steps),
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=miscounts(tuple(steps), wrong),
            working=(
                Text("종류마다 순위별 재현율과 정밀도를 구한다."),
                *(
                    table
                    for name, ranking in classes
                    for table in precision_tables(ranking, self.interpolation, name)
                ),
            ),
        )

    def _classes(self, rng: Stream) -> list[tuple[str, Ranking]]:
        if self.given:
            listed = enumerate(self.given.classes, 1)
            return [(one.name or f"종류 {nth}", one.ranking()) for nth, one in listed]
        count = 3 if self.difficulty == "hard" or "ap3" in self.ask else 2
        rankings = [draw_ranking(rng, 5, 6, dips=self.difficulty != "easy")]
        rankings += [draw_ranking(rng, 3, 4, dips=False) for _ in range(count - 1)]
        return list(zip(rng.sample(THINGS, count), rankings, strict=True))
