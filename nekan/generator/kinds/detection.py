"""Match detections to objects, and count TP, FP and FN."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Annotated, Literal, NamedTuple, Self

from msgspec.structs import replace
from pydantic import Field, model_validator

from nekan.generator.topics import detection, kit

_ANY_CLASS = kit.Misconception(
    "any-class",
    "종류가 틀린 탐지를 TP로 셈",
    "위치는 맞지만 종류가 틀린 탐지도 TP로 센 것 같습니다.",
    "IoU가 높아도 예측한 종류가 물체의 종류와 다르면 FP입니다.",
    "탐지마다 종류, IoU, 중복의 세 가지를 차례로 확인하는 표를 채우게 해 보세요.",
)
_STRICT = kit.Misconception(
    "strict-cutoff",
    "기준과 같은 IoU를 FP로 봄",
    "IoU가 기준과 같은 탐지를 FP로 센 것 같습니다.",
    "‘이상’은 같은 경우를 포함합니다. IoU가 기준과 같으면 TP가 될 수 있습니다.",
    "이상과 초과의 차이를 경계에 놓인 예로 확인하게 해 보세요.",
)
_UNTOUCHED = kit.Misconception(
    "fn-untouched",
    "겹친 탐지가 없는 물체만 FN으로 셈",
    "어느 탐지와도 겹치지 않은 물체만 FN으로 센 것 같습니다.",
    "겹친 탐지가 있어도 그것이 TP가 아니면 그 물체는 찾지 못한 것입니다.",
    "TP와 짝지어진 물체를 목록에서 지우고, 남은 물체를 세게 해 보세요.",
)
_OVERLAP = kit.Overlap("", "", "tp", "detections", "objects", "모델이 내놓은 탐지", "사진 속 물체")
_PROMPTS = {name: f"{name.upper()}의 수" for name in ("tp", "fp", "fn")}
_PROMPTS |= {name: kit.METRICS[name].title for name in ("precision", "recall", "f1")}


class GivenDetection(kit.Settings):
    """`object` counts from 1 in `objects`, and is 0 for a box that overlaps none."""

    label: Annotated[kit.ShortName, kit.Label("예측한 종류")]
    score: Annotated[kit.Exact, kit.Label("신뢰도")]
    object: Annotated[
        int,
        kit.whole(0, len(ascii_uppercase)),
        kit.Label("겹치는 물체의 번호", "겹치는 물체가 없으면 비웁니다."),
    ] = 0
    iou: kit.Share = Fraction(0)


class GivenDetections(kit.Settings):
    objects: Annotated[
        tuple[kit.ShortName, ...],
        Field(min_length=1, max_length=len(ascii_uppercase)),
        kit.Label("실제 물체의 종류", item="물체"),
    ]
    detections: Annotated[
        tuple[GivenDetection, ...],
        Field(min_length=1, max_length=100),
        kit.Label("탐지한 상자", item="상자"),
    ]

    @model_validator(mode="after")
    def _objects_exist(self) -> Self:
        for nth, one in enumerate(self.detections, 1):
            if one.object > len(self.objects) or (one.iou and not one.object):
                raise ValueError(
                    f"{nth}번째 탐지의 object에 겹친 물체의 번호(1~{len(self.objects)})를 적으세요."
                )
        return self


class _Detected(NamedTuple):
    label: str
    score: kit.Number
    object: int
    iou: kit.Number


class Detection(kit.Question):
    label = "객체 탐지의 TP와 FP"
    summary = "탐지를 물체와 짝지어 TP, FP, FN과 정밀도, 재현율을 구한다"
    teaching_order = 230

    given: GivenDetections | None = None
    cutoff: kit.Share = detection.CUTOFF
    ask: kit.Names[Literal["tp", "fp", "fn", "precision", "recall", "f1"]] = (
        "tp",
        "fp",
        "fn",
        "precision",
        "recall",
    )

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(detection.SEEN_TOGETHER)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        if self.given:
            objects = list(self.given.objects)
            found = [
                _Detected(one.label, one.score, one.object, one.iou)
                for one in self.given.detections
            ]
        else:
            objects, found = self._draw(rng)
        reasons = _fp_reasons(objects, found, self.cutoff)
        steps = _steps(len(objects), len(found), reasons.count(""))
        names = [
            "없음",
            *(
                f"{letter}({label})"
                for letter, label in zip(ascii_uppercase, objects, strict=False)
            ),
        ]
        ious = kit.aligned_texts([one.iou for one in found])
        tables = kit.case_tables(
            {
                "탐지 번호": kit.numbering(len(found)),
                "예측한 종류": [one.label for one in found],
                "신뢰도": kit.aligned_texts([one.score for one in found]),
                "겹친 물체": [names[one.object][0] if one.object else "없음" for one in found],
                "IoU": ious,
            }
        )
        verdicts = tuple(
            (
                str(nth + 1),
                "FP" if reasons[nth] else "TP",
                reasons[nth] or f"물체 {names[found[nth].object][0]}을(를) 찾았다.",
            )
            for nth in _by_confidence(found)
        )
        tied = len({one.score for one in found}) < len(found)
        on_ties = "(같으면 번호 순으로)" if tied else ""
        return kit.Draft(
            title="객체 탐지: TP와 FP 가리기",
            intent="종류, IoU, 중복을 차례로 따져 탐지를 TP와 FP로 가르고 놓친 물체를 셀 수 있다.",
            scene=(
                kit.Text(
                    f"사진에 있는 물체는 {', '.join(names[1:])}이다. "
                    "표는 모델의 탐지마다 가장 많이 겹친 물체와 그 IoU를 나타낸 것이다."
                ),
                *tables,
                kit.Note(
                    f"신뢰도가 높은 탐지부터{on_ties} 판정한다. 겹친 물체와 종류가 같고 IoU가 "
                    f"{kit.number_text(self.cutoff)} 이상이면 TP이되, 물체 하나는 한 번만 짝지어진다. "
                    "나머지 탐지는 FP이고, 짝이 없는 물체는 FN이다."
                ),
            ),
            steps=steps,
            parts=tuple(kit.number_part(name, _PROMPTS[name]) for name in self.ask),
            misconceptions=kit.miscounts(
                steps, _miscounts(objects, found, self.cutoff, self.ask) + _OVERLAP.miscounts(steps)
            ),
            working=(
                kit.Text("신뢰도가 높은 탐지부터 종류, IoU, 중복을 차례로 확인한다."),
                kit.Table(("탐지 번호", "판정", "까닭"), verdicts),
            ),
        )

    def _draw(self, rng: kit.Stream) -> tuple[list[str], list[_Detected]]:
        """TPs, duplicates and low IoUs. Unless easy, also a wrong class and an IoU at the cutoff."""
        easy = self.difficulty == "easy"
        labels = rng.sample(rng.story(detection.SEEN_TOGETHER), 2)
        hits = rng.integer(2, 8 if self.difficulty == "hard" else 6)
        objects = rng.shuffled(
            labels + [rng.choice(labels) for _ in range(hits + rng.integer(0, 4))]
        )
        order = rng.shuffled(range(1, len(objects) + 1))

        def good() -> kit.Number:
            return self.cutoff + (1 - self.cutoff) * Fraction(rng.integer(2, 45), 50)

        aims = [
            (order[0], good() if easy else self.cutoff),
            *((one, good()) for one in order[1:hits]),
        ]
        # Their numbers differ, so a wrong TP count shows which of the two a student accepted.
        duplicates, loose = rng.choice(((1, 2), (2, 1)))
        aims += [(one, good()) for one in rng.sample(order[1:hits] * 2, duplicates)]
        aims += [
            (one, self.cutoff * Fraction(rng.integer(12, 48), 50))
            for one in order[hits : hits + loose]
        ]
        boxes = [(objects[one - 1], one, iou) for one, iou in aims]
        if not easy:
            boxes.append((labels[objects[order[-1] - 1] == labels[0]], order[-1], good()))
        boxes += [(rng.choice(labels), 0, 0) for _ in range(rng.integer(0, 4))]
        if len(boxes) == len(objects):
            raise kit.Redraw("탐지의 수와 물체의 수가 달라야 한다")
        scores = rng.sample(range(40, 100), len(boxes))
        found = [
            _Detected(label, Fraction(score, 100), one, iou)
            for (label, one, iou), score in zip(boxes, scores, strict=True)
        ]
        return objects, sorted(found, key=lambda one: -one.score) if easy else rng.shuffled(found)


def _by_confidence(found: Sequence[_Detected]) -> list[int]:
    return sorted(range(len(found)), key=lambda nth: -found[nth].score)


def _fp_reasons(
    objects: Sequence[str],
    found: Sequence[_Detected],
    cutoff: kit.Number,
    enough: Callable[[kit.Number, kit.Number], bool] = operator.ge,
    *,
    by_class: bool = True,
    once: bool = True,
) -> list[str]:
    """Why each detection is an FP, or nothing for a TP."""
    reasons, taken = [""] * len(found), set()
    for nth in _by_confidence(found):
        one = found[nth]
        if not one.object:
            reasons[nth] = "겹친 물체가 없다."
        elif by_class and one.label != objects[one.object - 1]:
            reasons[nth] = "종류가 다르다."
        elif not enough(one.iou, cutoff):
            reasons[nth] = "IoU가 기준에 못 미친다."
        elif once and one.object in taken:
            reasons[nth] = "이미 찾은 물체이다."
        else:
            taken.add(one.object)
    return reasons


def _steps(objects: int, detections: int, hits: int) -> tuple[kit.Step, ...]:
    precision, recall, f1 = _OVERLAP.steps(hits)
    return (
        kit.count_step("objects", objects, "물체 수"),
        kit.count_step("detections", detections, "탐지 수"),
        kit.count_step("tp", hits, "TP", why="물체와 짝지어진 탐지를 센다.", most=detections),
        kit.count_step(
            "fp", "detections - tp", "FP", why="TP가 아닌 탐지는 모두 FP이다.", most="detections"
        ),
        kit.count_step(
            "fn", "objects - tp", "FN", why="짝이 없는 물체는 모두 FN이다.", most="objects"
        ),
        replace(precision, check=kit.FORMULAS["precision"]),
        replace(recall, check=kit.FORMULAS["recall"]),
        f1,
    )


def _miscounts(
    objects: Sequence[str], found: Sequence[_Detected], cutoff: kit.Number, ask: Sequence[str]
) -> list[kit.Miscount]:
    untouched = len(objects) - len({one.object for one in found} - {0})
    return [
        (detection.DUPLICATES, {"tp": _fp_reasons(objects, found, cutoff, once=False).count("")}),
        (_STRICT, {"tp": _fp_reasons(objects, found, cutoff, operator.gt).count("")}),
        (_ANY_CLASS, {"tp": _fp_reasons(objects, found, cutoff, by_class=False).count("")}),
        (detection.ANY_OVERLAP, {"tp": _fp_reasons(objects, found, 0, operator.gt).count("")}),
        # Where FN is asked, the mistake is charged there and the recall follows through.
        (_UNTOUCHED, {"fn": untouched} if "fn" in ask else {"recall": f"tp / (tp + {untouched})"}),
    ]
