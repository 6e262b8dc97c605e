"""The average precision of one class's detections."""

from collections.abc import Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Literal

from nekan.generator.data_steps import count_step
from nekan.generator.fields import Names
from nekan.generator.figures.precision_steps import precision_steps
from nekan.generator.listings import aligned_texts, case_tables, numbering
from nekan.generator.matched.boxes import DUPLICATES, THINGS
from nekan.generator.matched.overlaps import Overlap
from nekan.generator.matched.rankings import (
    DEFINITIONS,
    GivenRanking,
    Interpolation,
    Ranking,
    ap_miscounts,
    ap_steps,
    draw_ranking,
    precision_tables,
    verdicts,
)
from nekan.generator.mistakes import Miscount, miscounts
from nekan.generator.questions import Draft, Question, Redraw
from nekan.generator.streams import Stream
from nekan.model.blocks import Block, Note, Text
from nekan.model.steps import Misconception
from nekan.model.subject.metrics import METRICS
from nekan.model.variants import Part

_UNSORTED = Misconception(
    "ap-unsorted",
    "신뢰도 순으로 정렬하지 않음",
    "탐지를 신뢰도 순으로 세우지 않고 표에 적힌 순서대로 계산한 것 같습니다.",
    "먼저 신뢰도가 높은 순서로 탐지를 다시 늘어놓으세요.",
    "신뢰도의 임계값을 낮추어 가면 탐지가 어떤 순서로 나타나는지 묻고 시작해 보세요.",
)
_OVERLAP = Overlap("", "", "tp", "detections", "objects", "모델이 내놓은 탐지", "실제 물체")
_PROMPTS = {
    **{
        name: f"모든 탐지를 받아들일 때의 {METRICS[name].title}" for name in ("precision", "recall")
    },
    "ap": METRICS["ap"].title,
}


class AveragePrecision(Question):
    label = "평균 정밀도(AP)"
    summary = "탐지를 신뢰도 순으로 세워 평균 정밀도(AP)를 구한다"
    teaching_order = 240

    given: GivenRanking | None = None
    interpolation: Interpolation = "all"
    ask: Names[Literal["precision", "recall", "ap"]] = ("precision", "recall", "ap")

    def draft(self, rng: Stream) -> Draft:
        thing = "객체" if self.given else rng.choice(THINGS)
        sizes = (8, 10) if self.difficulty == "hard" else (6, 8)
        ranking = self.given.ranking() if self.given else draw_ranking(rng, *sizes, dips=True)
        numbers: list[str] = []
        wrong: list[Miscount] = []
        if self.given:
            scene = _judged_scene(ranking, thing, {})
        elif self.difficulty == "easy":
            scene = _judged_scene(ranking, thing, {"신뢰도": _confidences(rng, ranking)})
        else:
            scene, numbers, wrong = self._raw_scene(rng, ranking, thing)
        found, detections = sum(ranking.hits), len(ranking.hits)
        steps = (
            *ap_steps(ranking, self.interpolation),
            count_step("detections", detections, "탐지 수"),
            count_step("tp", found, "TP", why="물체를 처음 찾은 탐지를 센다.", most=detections),
            *_OVERLAP.steps(found),
        )
        wrong = [*ap_miscounts(ranking, self.interpolation), *wrong, *_OVERLAP.miscounts(steps)]
        figure = (precision_steps(ranking),) if self.interpolation == "all" and found else ()
        return Draft(
            title="객체 탐지: 평균 정밀도",
            intent="탐지를 신뢰도 순으로 세우고, 순위마다 구한 정밀도로 AP를 계산할 수 있다.",
            scene=(*scene, DEFINITIONS[self.interpolation]) if "ap" in self.ask else scene,
            steps=steps,
            parts=tuple(Part(name, f"{_PROMPTS[name]}을(를) 구하시오.") for name in self.ask),
            misconceptions=miscounts(steps, wrong),
            working=(
                Text("신뢰도가 높은 탐지부터 하나씩 더해 가며 재현율과 정밀도를 구한다."),
                *precision_tables(ranking, self.interpolation, numbers=numbers),
                *figure,
            ),
        )

    def _raw_scene(
        self, rng: Stream, ranking: Ranking, thing: str
    ) -> tuple[tuple[Block, ...], list[str], list[Miscount]]:
        """A scene of unsorted detections with one duplicate, their numbers by rank, and its mistakes."""
        targets = _targets(rng, ranking)
        confidences = _confidences(rng, ranking)
        order = rng.shuffled(range(len(targets)))
        tables = case_tables(
            {
                "탐지 번호": numbering(len(order)),
                "신뢰도": [confidences[rank] for rank in order],
                "겹친 물체": [targets[rank] or "없음" for rank in order],
            }
        )
        scene: tuple[Block, ...] = (
            Text(
                f"{_task(ranking, thing)} 표는 모델의 탐지마다 신뢰도와, IoU 0.5 이상으로 겹친 "
                f"물체(A~{ascii_uppercase[ranking.objects - 1]})를 나타낸 것이다."
            ),
            *tables,
            Note(
                "신뢰도가 높은 순으로 순위를 매긴다. 물체를 처음 찾은 탐지만 TP이고 나머지는 FP이다."
            ),
        )
        lenient = Ranking(ranking.objects, [bool(target) for target in targets])
        unsorted = Ranking(ranking.objects, _first_finds([targets[rank] for rank in order]))
        if unsorted.ap(self.interpolation) == ranking.ap(self.interpolation):
            raise Redraw("정렬하면 AP가 달라져야 한다")
        wrong: list[Miscount] = [
            (DUPLICATES, {"tp": sum(lenient.hits), "ap": lenient.ap(self.interpolation)}),
            (_UNSORTED, {"ap": unsorted.ap(self.interpolation)}),
        ]
        return scene, [str(order.index(rank) + 1) for rank in range(len(order))], wrong


def _task(ranking: Ranking, thing: str) -> str:
    return f"{thing} 탐지 모델을 평가한다. 사진에서 찾아야 할 실제 물체는 모두 **{ranking.objects:,}개**이다."


def _confidences(rng: Stream, ranking: Ranking) -> list[str]:
    """Distinct, and by rank."""
    percents = sorted(rng.sample(range(35, 100), len(ranking.hits)), reverse=True)
    return aligned_texts([Fraction(percent, 100) for percent in percents])


def _judged_scene(ranking: Ranking, thing: str, more: dict[str, list[str]]) -> tuple[Block, ...]:
    return (
        Text(
            f"{_task(ranking, thing)} "
            "표는 모델의 탐지를 신뢰도가 높은 순으로 세우고 TP인지 FP인지 판정한 것이다."
        ),
        *case_tables({"순위": numbering(len(ranking.hits)), **more, "판정": verdicts(ranking)}),
    )


def _targets(rng: Stream, ranking: Ranking) -> list[str]:
    """The object, if any, under each detection, by rank. One FP is on an object already found."""
    unfound = rng.shuffled(ascii_uppercase[: ranking.objects])
    targets = [unfound.pop() if hit else "" for hit in ranking.hits]
    late = [rank for rank, hit in enumerate(ranking.hits) if not hit and any(ranking.hits[:rank])]
    if not late:
        raise Redraw("중복 탐지가 하나 있어야 한다")
    rank = rng.choice(late)
    targets[rank] = rng.choice([target for target in targets[:rank] if target])
    return targets


def _first_finds(targets: Sequence[str]) -> list[bool]:
    return [bool(one) and one not in targets[:nth] for nth, one in enumerate(targets)]
