"""The overlap of a predicted box with the true one, and whether it counts as a find."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator

from nekan.generator.topics import detection, kit

_SHADE = "모눈에서 교집합과 합집합을 서로 다른 색으로 칠하고 칸을 직접 세게 해 보세요."
_UNION = kit.Remedy(
    "IoU의 분모는 합집합, 곧 두 넓이의 합에서 겹친 넓이를 한 번 뺀 값입니다.", _SHADE
)
_SIDES = kit.Remedy("변의 길이는 두 좌표의 차입니다.", _SHADE)
_APART = kit.Remedy(
    "겹친 길이가 음수로 나오면 두 상자는 겹치지 않으므로 교집합의 넓이는 0입니다.", _SHADE
)
_ENOUGH = kit.Remedy("상자가 똑같지 않아도 IoU가 기준 이상이면 TP입니다.", _SHADE)

_SUMMED = _UNION.mistake(
    "iou-summed", "겹친 넓이를 빼지 않음", "두 상자의 넓이를 더하기만 하고 겹친 넓이를 빼지 않은"
)
_OVER_TRUTH = _UNION.mistake("iou-over-truth", "정답 상자의 넓이로 나눔", "정답 상자의 넓이로 나눈")
_OVER_PREDICTED = _UNION.mistake(
    "iou-over-predicted", "예측 상자의 넓이로 나눔", "예측 상자의 넓이로 나눈"
)
_HULL = _UNION.mistake(
    "iou-hull",
    "둘러싼 직사각형을 합집합으로 봄",
    "두 상자를 둘러싼 직사각형의 넓이를 합집합으로 본",
)
_DICE = _UNION.mistake(
    "iou-dice", "다이스 계수를 구함", "겹친 넓이의 두 배를 두 넓이의 합으로 나눈"
)
_PIXELS = _SIDES.mistake("iou-plus-one", "변의 길이에 1을 더함", "변의 길이를 구할 때 1을 더한")
_NEGATIVES = _APART.mistake(
    "iou-negative-overlap",
    "음수인 두 길이를 곱함",
    "겹치지 않아 음수로 나온 가로와 세로를 그대로 곱한",
)
_TOO_STRICT = _ENOUGH.mistake(
    "iou-too-strict",
    "기준을 넘는 탐지를 놓친 것으로 봄",
    "상자가 정답과 어긋나 있어서 찾지 못한 것으로 본",
)
_ONE_ERROR = kit.Misconception(
    "iou-one-error",
    "빗나간 탐지의 결과를 잘못 셈",
    "빗나간 상자와 찾지 못한 물체 중 한쪽만 생각한 것 같습니다.",
    "예측 상자는 TP 아니면 FP이고, 어느 예측과도 짝지어지지 않은 물체는 FN입니다.",
    "예측 상자의 목록과 물체의 목록을 따로 적고, 짝이 없는 것을 양쪽에서 찾게 해 보세요.",
)
_WITH_TN = kit.Misconception(
    "detection-tn",
    "객체 탐지에서 TN을 셈",
    "객체 탐지에도 TN이 있다고 생각한 것 같습니다.",
    "물체가 없는 곳에 그리지 않은 상자는 끝없이 많으므로 객체 탐지에서는 TN을 세지 않습니다.",
    "사진에서 ‘그리지 않아서 맞은 상자’가 몇 개인지 세어 보게 하세요.",
)
# An IoU of 0.497 rounds to the cutoff, and yet misses it.
_CLEAR_OF_CUTOFF = Fraction(2, 100)
# What else the photo holds: (its FPs, its FNs), how the prompt says so, and what the solution adds.
_BESIDES = {
    (0, 0): ("물체와 예측은 이것 하나씩뿐이다.", ""),
    (1, 0): ("이 밖에 빈 곳에 그린 예측 상자가 하나 더 있다.", "빈 곳에 그린 상자도 **FP**이다."),
    (0, 1): (
        "이 밖에 어느 예측과도 겹치지 않는 물체가 하나 더 있다.",
        "겹치는 예측이 없는 물체도 **FN**이다.",
    ),
}


def _box(corners: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
    if len(corners) != 4 or detection.BoundingBox(*corners).is_empty:
        raise ValueError(
            "[x1, y1, x2, y2]의 네 수를 x1 < x2, y1 < y2가 되게 적으세요. "
            "너비와 높이가 아니라 마주 보는 두 꼭짓점의 좌표입니다."
        )
    return corners


class GivenBoxes(kit.Settings):
    truth: Annotated[
        kit.Series[kit.Exact],
        AfterValidator(_box),
        kit.Label("정답 상자", "x1, y1, x2, y2의 순서로 적습니다."),
    ]
    predicted: Annotated[kit.Series[kit.Exact], AfterValidator(_box), kit.Label("예측 상자")]


class Iou(kit.Question):
    label = "상자의 겹침(IoU)"
    summary = "모눈에 그린 두 상자의 IoU를 구하고 TP인지 판정한다"
    teaching_order = 220
    former_mistakes = (_NEGATIVES.id, _WITH_TN.id)

    given: GivenBoxes | None = None
    cutoff: kit.Share = detection.CUTOFF
    ask: kit.Names[Literal["intersection", "union", "iou", "verdict"]] = (
        "intersection",
        "union",
        "iou",
    )

    @property
    def stories(self) -> tuple[str, ...]:
        return () if self.given else tuple(detection.THINGS)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        if self.given:
            thing, truth, predicted = (
                "물체",
                detection.BoundingBox(*self.given.truth),
                detection.BoundingBox(*self.given.predicted),
            )
        else:
            thing, (truth, predicted) = rng.story(detection.THINGS), self._draw(rng)
        steps = _steps(truth, predicted)
        parts = {
            "intersection": kit.number_part("intersection", "두 상자의 교집합의 넓이"),
            "union": kit.number_part("union", "두 상자의 합집합의 넓이"),
            "iou": kit.number_part("iou", "두 상자의 IoU"),
            "verdict": _verdict_part(self, rng, truth.iou(predicted)),
        }
        true_text, predicted_text = (
            ", ".join(map(kit.number_text, box)) for box in (truth, predicted)
        )
        shading = "칠한 곳 전체가 합집합이다."
        if truth.iou(predicted):
            shading += " 그중 진한 곳이 교집합이다."
        return kit.Draft(
            title="객체 탐지: 상자의 겹침",
            intent="두 상자의 교집합과 합집합으로 IoU를 구하고, 탐지가 맞았는지 판정할 수 있다.",
            scene=(
                kit.Text(
                    f"사진 속 {thing}의 정답 상자는 **({true_text})**이고, "
                    f"모델이 예측한 상자는 **({predicted_text})**이다."
                ),
                detection.box_grid(truth, predicted),
                kit.Note(
                    "상자는 왼쪽 위와 오른쪽 아래 꼭짓점의 좌표 (x₁, y₁, x₂, y₂)로 나타내며, 가로는 x₂ − x₁, "
                    "세로는 y₂ − y₁이다. IoU는 교집합의 넓이를 합집합의 넓이로 나눈 값이다."
                ),
            ),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=(
                *kit.miscounts(steps, _miscounts(truth, predicted)),
                *(detection.ANY_OVERLAP, _TOO_STRICT, _ONE_ERROR, _WITH_TN),
            ),
            working=(kit.Text(shading), detection.box_grid(truth, predicted, shaded=True)),
        )

    def _draw(self, rng: kit.Stream) -> tuple[detection.BoundingBox, detection.BoundingBox]:
        """The IoU is as often above 0.5 as below, and never 0. Hard boxes are in pixels."""
        hard, above = self.difficulty == "hard", rng.chance(50)
        for _ in range(500):
            x, y = rng.integer(2, 5), rng.integer(2, 4)
            truth = detection.BoundingBox(x, y, x + rng.integer(5, 11), y + rng.integer(4, 8))
            # No edge is shared, or the dashed one would be hidden.
            shifts = (-2, -1, -1, 1, 1, 2) if above else (-3, -2, -1, 1, 2, 3)
            predicted = detection.BoundingBox(*(edge + rng.choice(shifts) for edge in truth))
            if not self._suits(truth, predicted, above, rng.strained):
                continue
            scale = rng.choice((5, 10, 20)) if hard else 1
            return truth.scaled(scale), predicted.scaled(scale)
        raise kit.Redraw("두 상자가 알맞게 겹쳐야 한다")

    def _suits(
        self,
        truth: detection.BoundingBox,
        predicted: detection.BoundingBox,
        above: bool,
        strained: bool,
    ) -> bool:
        """Each box sticks out of the other at a corner, so every wrong denominator gives a wrong IoU."""
        if min(predicted) < 1 or predicted.is_empty or truth.area == predicted.area:
            return False
        shared, iou = truth.meet(predicted).area, truth.iou(predicted)
        return (
            0 < shared < min(truth.area, predicted.area)
            and truth.hull(predicted).area > truth.area + predicted.area - shared
            and (iou >= detection.CUTOFF) == above
            and not ("verdict" in self.ask and 0 < abs(iou - self.cutoff) < _CLEAR_OF_CUTOFF)
            and (self.difficulty != "easy" or strained or kit.fits(iou, 2))
        )


def _steps(truth: detection.BoundingBox, predicted: detection.BoundingBox) -> tuple[kit.Step, ...]:
    domain: kit.Domain = (
        "count" if all(n.denominator == 1 for n in (*truth, *predicted)) else "number"
    )
    shared = truth.meet(predicted)

    def length(name: str, value: kit.Number, label: str, why: str = "") -> kit.Step:
        return kit.Step(name, kit.number_formula(value), label, domain, why=why)

    def overlap(name: str, low: kit.Number, high: kit.Number, axis: str, label: str) -> kit.Step:
        why = f"두 상자는 {axis}좌표가 {kit.number_text(low)}부터 {kit.number_text(high)}까지인 곳에서 겹친다."
        apart = f"두 상자의 {axis}좌표 범위는 겹치지 않는다."
        return length(name, max(high - low, 0), label, why if high > low else apart)

    return (
        overlap("width", shared.x1, shared.x2, "x", "겹친 가로"),
        overlap("height", shared.y1, shared.y2, "y", "겹친 세로"),
        kit.Step("intersection", "width * height", "교집합", domain, most="truth + predicted"),
        length("truth_width", truth.width, "가로"),
        length("truth_height", truth.height, "세로"),
        kit.Step("truth", "truth_width * truth_height", "정답 넓이", domain),
        length("predicted_width", predicted.width, "가로"),
        length("predicted_height", predicted.height, "세로"),
        kit.Step("predicted", "predicted_width * predicted_height", "예측 넓이", domain),
        kit.Step(
            "union",
            "truth + predicted - intersection",
            "합집합",
            domain,
            why="두 넓이를 더하면 겹친 부분이 두 번 들어가므로 **한 번 뺀다**.",
            most="4 * (truth + predicted)",
        ),
        kit.Step(
            "iou",
            kit.FORMULAS["iou"],
            "IoU",
            meaning="두 상자가 덮은 넓이 중 {iou:%}이(가) 겹친다.",
        ),
    )


def _miscounts(
    truth: detection.BoundingBox, predicted: detection.BoundingBox
) -> list[kit.Miscount]:
    hull, shared = truth.hull(predicted), truth.meet(predicted)
    sides = [f"{box}_{side}" for box in ("truth", "predicted") for side in ("width", "height")]
    if shared.area:
        sides += ["width", "height"]
    wrong: list[kit.Miscount] = [
        (_SUMMED, {"union": "truth + predicted"}),
        (_OVER_TRUTH, {"iou": "intersection / truth"}),
        (_OVER_PREDICTED, {"iou": "intersection / predicted"}),
        (
            _HULL,
            {"union": f"({kit.number_formula(hull.width)}) * ({kit.number_formula(hull.height)})"},
        ),
        (_DICE, {"iou": "2 * intersection / (truth + predicted)"}),
        (_PIXELS, {name: f"{name} + 1" for name in sides}),
    ]
    if shared.width < 0 and shared.height < 0:
        wrong.insert(0, (_NEGATIVES, {"width": -shared.width, "height": -shared.height}))
    return wrong


def _tally(found: bool, besides: tuple[int, int]) -> str:
    counts = {"TP": int(found), "FP": besides[0] + (not found), "FN": besides[1] + (not found)}
    return "와 ".join(f"{cell} {count}개" for cell, count in counts.items() if count)


def _verdict_part(question: Iou, rng: kit.Stream, iou: Fraction) -> kit.Part:
    """The options are both outcomes for this photo and for another, so any may be the key."""
    cutoff, found = question.cutoff, iou >= question.cutoff
    besides, other = ((0, 0), (1, 0)) if question.fixed else rng.sample(_BESIDES, 2)
    known, when, sign = (
        (_TOO_STRICT, "기준에 못 미칠", "<")
        if found
        else (detection.ANY_OVERLAP, "기준 이상일", ">=")
    )
    counted = (
        f"예측은 모두 {1 + besides[0]}개(TP + FP), 물체는 모두 {1 + besides[1]}개(TP + FN)이다."
    )
    options = [
        kit.Option(_tally(found, besides)),
        kit.Option(
            _tally(not found, besides),
            misconception=known.id,
            why=f"IoU가 {when} 때의 결과이다.",
            right_if=f"iou {sign} {kit.number_formula(cutoff)}",
        ),
        kit.Option(_tally(found, other), misconception=_ONE_ERROR.id, why=counted),
        kit.Option(_tally(not found, other), misconception=known.id, why=counted),
        kit.Option(
            "TP 1개와 TN 1개", misconception=_WITH_TN.id, why="객체 탐지에서는 TN을 세지 않는다."
        ),
    ]
    outcome = (
        "이상이므로 예측은 **TP**이다"
        if found
        else "미만이므로 예측은 **FP**이고, 찾지 못한 물체는 **FN**이다"
    )
    told, added = _BESIDES[besides]
    return kit.worded_choice(
        question,
        rng,
        "verdict",
        f"IoU가 {kit.number_text(cutoff)} 이상이면 물체를 찾은 것으로 본다. 예측한 종류는 맞았고, "
        f"{told} 이 사진의 채점 결과는?",
        options,
        f"IoU는 {{iou:/}}(으)로 {kit.number_text(cutoff)} {outcome}. {added}".strip(),
    )
