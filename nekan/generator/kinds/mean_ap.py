"""The AP of each class, and their mean."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from nekan.generator.topics import detection, kit

_PLAIN_MEAN = kit.Remedy(
    "mAP는 물체가 많은 종류든 적은 종류든 AP를 똑같은 비중으로 평균한 값입니다.",
    "물체가 아주 적은 종류의 AP가 0일 때 mAP가 얼마나 떨어지는지 계산하게 해 보세요.",
)
_WEIGHTED = _PLAIN_MEAN.mistake(
    "map-weighted", "물체의 수로 가중함", "AP를 물체의 수로 가중하여 평균한"
)
_SUMMED = _PLAIN_MEAN.mistake("map-summed", "AP를 더하기만 함", "AP의 합을 종류의 수로 나누지 않은")


class GivenClass(detection.GivenRanking):
    name: kit.ShortName | None = None


class GivenClasses(kit.Settings):
    classes: Annotated[
        tuple[GivenClass, ...],
        Field(min_length=2, max_length=20),
        kit.Label("물체의 종류", item="종류"),
    ]


class MeanAp(kit.Question):
    label = "종류별 AP의 평균(mAP)"
    summary = "물체의 종류마다 AP를 구하고 평균하여 mAP를 구한다"
    teaching_order = 250

    given: GivenClasses | None = None
    interpolation: detection.Interpolation = "all"
    ask: kit.Names[Literal["ap1", "ap2", "ap3", "map"]] = ("ap1", "ap2", "map")

    @model_validator(mode="after")
    def _classes_suffice(self) -> Self:
        if self.given and "ap3" in self.ask and len(self.given.classes) < 3:
            raise ValueError("ap3을 물으려면 classes에 종류를 3개 이상 적으세요.")
        return self

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(detection.SEEN_TOGETHER)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        classes = self._classes(rng)
        steps: list[kit.Step] = []
        wrong: list[kit.Miscount] = []
        parts = {"map": kit.number_part("map", "mAP")}
        for nth, (name, ranking) in enumerate(classes, 1):
            steps += detection.ap_steps(ranking, self.interpolation, str(nth), f"{name}의 AP")
            wrong += detection.ap_miscounts(ranking, self.interpolation, str(nth))[:2]
            parts[f"ap{nth}"] = kit.number_part(f"ap{nth}", f"{name}의 AP")
        numbers = range(1, len(classes) + 1)
        summing, total = detection.numerator([f"ap{nth}" for nth in numbers], "sum", "AP의 합")
        why = "물체의 수와 관계없이 **종류의 수**로 나눈다."
        steps += [*summing, kit.Step("map", f"({total}) / {len(classes)}", "mAP", why=why)]
        weighted = " + ".join(f"ap{nth} * objects{nth}" for nth in numbers)
        objects = " + ".join(f"objects{nth}" for nth in numbers)
        wrong = [
            (_WEIGHTED, {"map": f"({weighted}) / ({objects})"}),
            *wrong,
            (_SUMMED, {"map": total}),
        ]
        rows = tuple(
            (name, f"{ranking.objects:,}", ", ".join(detection.verdicts(ranking)))
            for name, ranking in classes
        )
        return kit.Draft(
            title="객체 탐지: mAP",
            intent="종류마다 AP를 따로 구하고, 이를 평균하여 mAP를 계산할 수 있다.",
            scene=(
                kit.Text(
                    "표는 객체 탐지 모델의 탐지를 물체의 종류별로 모아 TP인지 FP인지 판정한 것이다."
                ),
                kit.Table(("종류", "실제 물체 수", "판정(신뢰도가 높은 순)"), rows, row_heads=True),
                detection.AP_DEFINITIONS[self.interpolation],
                kit.Note("mAP는 종류별 AP의 산술평균이다."),
            ),
            steps=tuple(steps),
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.miscounts(tuple(steps), wrong),
            working=(
                kit.Text("종류마다 순위별 재현율과 정밀도를 구한다."),
                *(
                    table
                    for name, ranking in classes
                    for table in detection.precision_tables(ranking, self.interpolation, name)
                ),
            ),
        )

    def _classes(self, rng: kit.Stream) -> list[tuple[str, detection.Ranking]]:
        if self.given:
            listed = enumerate(self.given.classes, 1)
            return [(one.name or f"종류 {nth}", one.ranking()) for nth, one in listed]
        count = 3 if self.difficulty == "hard" or "ap3" in self.ask else 2
        rankings = [detection.draw_ranking(rng, 5, 6, dips=self.difficulty != "easy")]
        rankings += [detection.draw_ranking(rng, 3, 4, dips=False) for _ in range(count - 1)]
        if len({one.ap(self.interpolation) for one in rankings}) < count:
            raise kit.Redraw("종류마다 AP가 달라야 한다")
        names = rng.sample(rng.story(detection.SEEN_TOGETHER), count)
        return list(zip(names, rankings, strict=True))
