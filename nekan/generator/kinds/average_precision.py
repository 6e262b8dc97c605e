"""The average precision of one class's detections."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Literal

from nekan.generator.topics import detection, kit

_UNSORTED = kit.Misconception(
    "ap-unsorted",
    "신뢰도 순으로 정렬하지 않음",
    "탐지를 신뢰도 순으로 세우지 않고 표에 적힌 순서대로 계산한 것 같습니다.",
    "먼저 신뢰도가 높은 순서로 탐지를 다시 늘어놓으세요.",
    "신뢰도의 임계값을 낮추어 가면 탐지가 어떤 순서로 나타나는지 묻고 시작해 보세요.",
)
_OVERLAP = kit.Overlap("", "", "tp", "detections", "objects", "모델이 내놓은 탐지", "실제 물체")
_PROMPTS = {
    **{
        name: f"모든 탐지를 받아들일 때의 {kit.METRICS[name].title}"
        for name in ("precision", "recall")
    },
    "ap": kit.METRICS["ap"].title,
}


class AveragePrecision(kit.Question):
    label = "평균 정밀도(AP)"
    summary = "탐지를 신뢰도 순으로 세워 평균 정밀도(AP)를 구한다"
    teaching_order = 240

    given: detection.GivenRanking | None = None
    interpolation: detection.Interpolation = "all"
    ask: kit.Names[Literal["precision", "recall", "ap"]] = ("precision", "recall", "ap")

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(detection.THINGS)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        thing = "객체" if self.given else rng.story(detection.THINGS)
        sizes = (8, 10) if self.difficulty == "hard" else (6, 8)
        ranking = (
            self.given.ranking() if self.given else detection.draw_ranking(rng, *sizes, dips=True)
        )
        numbers: list[str] = []
        wrong: list[kit.Miscount] = []
        if self.given:
            scene = _judged_scene(ranking, thing, {})
        elif self.difficulty == "easy":
            scene = _judged_scene(ranking, thing, {"신뢰도": _confidences(rng, ranking)})
        else:
            scene, numbers, wrong = self._raw_scene(rng, ranking, thing)
        found, detections = sum(ranking.hits), len(ranking.hits)
        steps = (
            *detection.ap_steps(ranking, self.interpolation),
            kit.count_step("detections", detections, "탐지 수"),
            kit.count_step("tp", found, "TP", why="물체를 처음 찾은 탐지를 센다.", most=detections),
            *_OVERLAP.steps(found),
        )
        wrong = [
            *detection.ap_miscounts(ranking, self.interpolation),
            *wrong,
            *_OVERLAP.miscounts(steps),
        ]
        figure = (
            (detection.precision_steps(ranking),) if self.interpolation == "all" and found else ()
        )
        return kit.Draft(
            title="객체 탐지: 평균 정밀도",
            intent="탐지를 신뢰도 순으로 세우고, 순위마다 구한 정밀도로 AP를 계산할 수 있다.",
            scene=(*scene, detection.AP_DEFINITIONS[self.interpolation])
            if "ap" in self.ask
            else scene,
            steps=steps,
            parts=tuple(kit.number_part(name, _PROMPTS[name]) for name in self.ask),
            misconceptions=kit.miscounts(steps, wrong),
            working=(
                kit.Text("신뢰도가 높은 탐지부터 하나씩 더해 가며 재현율과 정밀도를 구한다."),
                *detection.precision_tables(ranking, self.interpolation, numbers=numbers),
                *figure,
            ),
        )

    def _raw_scene(
        self, rng: kit.Stream, ranking: detection.Ranking, thing: str
    ) -> tuple[tuple[kit.Block, ...], list[str], list[kit.Miscount]]:
        """A scene of unsorted detections with one duplicate, their numbers by rank, and its mistakes."""
        targets = _targets(rng, ranking)
        confidences = _confidences(rng, ranking)
        order = rng.shuffled(range(len(targets)))
        tables = kit.case_tables(
            {
                "탐지 번호": kit.numbering(len(order)),
                "신뢰도": [confidences[rank] for rank in order],
                "겹친 물체": [targets[rank] or "없음" for rank in order],
            }
        )
        scene: tuple[kit.Block, ...] = (
            kit.Text(
                f"{_task(ranking, thing)} 표는 모델의 탐지마다 신뢰도와, IoU 0.5 이상으로 겹친 "
                f"물체(A~{ascii_uppercase[ranking.objects - 1]})를 나타낸 것이다."
            ),
            *tables,
            kit.Note(
                "신뢰도가 높은 순으로 순위를 매긴다. 물체를 처음 찾은 탐지만 TP이고 나머지는 FP이다."
            ),
        )
        lenient = detection.Ranking(ranking.objects, [bool(target) for target in targets])
        unsorted = detection.Ranking(
            ranking.objects, _first_finds([targets[rank] for rank in order])
        )
        if unsorted.ap(self.interpolation) == ranking.ap(self.interpolation):
            raise kit.Redraw("정렬하면 AP가 달라져야 한다")
        wrong: list[kit.Miscount] = [
            (
                detection.DUPLICATES,
                {"tp": sum(lenient.hits), "ap": lenient.ap_written(self.interpolation)},
            ),
            (_UNSORTED, {"ap": unsorted.ap_written(self.interpolation)}),
        ]
        return scene, [str(order.index(rank) + 1) for rank in range(len(order))], wrong


def _task(ranking: detection.Ranking, thing: str) -> str:
    return f"{thing} 탐지 모델을 평가한다. 사진에서 찾아야 할 실제 물체는 모두 **{ranking.objects:,}개**이다."


def _confidences(rng: kit.Stream, ranking: detection.Ranking) -> list[str]:
    """A different confidence for each rank, highest first."""
    percents = sorted(rng.sample(range(35, 100), len(ranking.hits)), reverse=True)
    return kit.aligned_texts([Fraction(percent, 100) for percent in percents])


def _judged_scene(
    ranking: detection.Ranking, thing: str, more: dict[str, list[str]]
) -> tuple[kit.Block, ...]:
    return (
        kit.Text(
            f"{_task(ranking, thing)} "
            "표는 모델의 탐지를 신뢰도가 높은 순으로 세우고 TP인지 FP인지 판정한 것이다."
        ),
        *kit.case_tables(
            {"순위": kit.numbering(len(ranking.hits)), **more, "판정": detection.verdicts(ranking)}
        ),
    )


def _targets(rng: kit.Stream, ranking: detection.Ranking) -> list[str]:
    """The object, if any, under each detection, by rank. One FP is on an object already found."""
    unfound = rng.shuffled(ascii_uppercase[: ranking.objects])
    targets = [unfound.pop() if hit else "" for hit in ranking.hits]
    late = [rank for rank, hit in enumerate(ranking.hits) if not hit and any(ranking.hits[:rank])]
    if not late:
        raise kit.Redraw("중복 탐지가 하나 있어야 한다")
    rank = rng.choice(late)
    targets[rank] = rng.choice([target for target in targets[:rank] if target])
    return targets


def _first_finds(targets: Sequence[str]) -> list[bool]:
    return [bool(one) and one not in targets[:nth] for nth, one in enumerate(targets)]
