"""Two ROC curves that cross: the larger area need not be the better model where it will be used."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.topics import kit, thresholds

_BENDS = {"easy": 1, "normal": 2, "hard": 3}
_TENTH = Fraction(1, 10)
_TRIES = 3000
# By the better TPR, in cells. Middle heights occur at every limit, and would be the key too often.
_PERCENT_KEPT = {6: 35, 7: 60, 8: 60}
_MODELS = ("a", "b")

_Point = Annotated[kit.Series[kit.Share], Field(min_length=2, max_length=2)]
_Points = Annotated[tuple[_Point, ...], Field(min_length=1, max_length=12)]
_Outcome = tuple[int, int]
"""Whether A is above B (1), below it (-1) or level: in AUC, and in TPR within the limit."""

_ON_AREA = kit.Remedy(
    "꺾이는 점마다 세로선을 그어 사다리꼴로 나누고, (두 높이의 합) × (폭) ÷ 2를 모두 더합니다.",
    "곡선 아래를 사다리꼴로 나누어 색칠하고, 모눈의 칸 수로 넓이를 어림해 견주게 해 보세요.",
)
_ON_READING = kit.Remedy(
    "가로축에서 FPR의 한도를 찾아 세로선을 긋고, 두 곡선이 그 선과 만나는 높이를 견주세요.",
    "쓸 수 있는 FPR의 범위를 그림에 칠하고, 그 안에서만 두 곡선을 견주게 해 보세요.",
)
_UPPER = _ON_AREA.mistake(
    "area-upper",
    "오른쪽 높이로 직사각형을 만듦",
    "사다리꼴 대신 오른쪽 높이의 직사각형을 더한",
    "curve-area",
)
_LOWER = _ON_AREA.mistake(
    "area-lower",
    "왼쪽 높이로 직사각형을 만듦",
    "사다리꼴 대신 왼쪽 높이의 직사각형을 더한",
    "curve-area",
)
_NOT_HALVED = _ON_AREA.mistake(
    "area-not-halved", "2로 나누지 않음", "사다리꼴의 넓이에서 2로 나누지 않은", "curve-area"
)
_NO_END = _ON_AREA.mistake(
    "area-no-end",
    "마지막 구간을 빠뜨림",
    "마지막으로 꺾이는 점에서 (1, 1)까지의 넓이를 빠뜨린",
    "curve-area",
)
_ABOVE = _ON_AREA.mistake(
    "area-above", "곡선 위쪽의 넓이를 구함", "곡선 아래가 아니라 위쪽의 넓이를 구한", "complement"
)
_OVER_DIAGONAL = _ON_AREA.mistake(
    "area-over-diagonal", "대각선 아래를 빠뜨림", "곡선과 대각선 사이의 넓이만 구한", "curve-area"
)
_OTHER_CURVE = kit.Remedy(
    "범례에서 실선과 점선이 각각 어느 모델인지 확인하세요. 두 곡선은 도중에 엇갈릴 수 있습니다.",
    "두 곡선을 서로 다른 색으로 덧그린 뒤 읽게 해 보세요.",
).mistake("other-curve", "다른 모델의 곡선을 읽음", "다른 모델의 곡선에서 값을 읽은", "roc-curve")
_SPECIFICITY = _ON_READING.mistake(
    "limit-as-specificity",
    "가로축을 특이도로 읽음",
    "한도를 1에서 뺀 곳의 높이를 읽은",
    "complement",
)
_ON_DIAGONAL = _ON_READING.mistake(
    "limit-as-answer", "FPR의 한도를 그대로 씀", "세로 좌표가 아니라 가로 좌표를 쓴", "roc-curve"
)
_MISSED = _ON_READING.mistake(
    "tpr-as-fnr", "놓치는 비율을 구함", "TPR을 1에서 뺀 값을 구한", "complement"
)
_BY_AREA = _ON_READING.mistake(
    "auc-decides", "AUC만 보고 고름", "AUC가 큰 모델이 어느 FPR에서나 낫다고 생각한", "roc-curve"
)
_BY_EYE = _ON_AREA.mistake(
    "area-by-eye", "두 넓이를 잘못 견줌", "곡선의 일부만 보고 AUC의 크기를 짐작한", "curve-area"
)

_LARGER = {1: "A가 더 크", -1: "B가 더 크", 0: "둘이 같"}
_HIGHER = {1: "A가 더 높다", -1: "B가 더 높다", 0: "둘이 같다"}
_SIGNS = {1: ">", -1: "<", 0: "=="}


class _Curve(NamedTuple):
    """From (0, 0) to (1, 1), as (FPR, TPR)."""

    points: tuple[tuple[Fraction, Fraction], ...]

    @classmethod
    def through(cls, bends: Sequence[Sequence[Fraction]]) -> Self:
        ends = {(Fraction(0), Fraction(0)), (Fraction(1), Fraction(1))}
        return cls(tuple(sorted({(x, y) for x, y in bends} | ends)))

    def strips(self) -> list[tuple[Fraction, Fraction, Fraction]]:
        """The width and the two heights of each trapezoid under it."""
        return [(x1 - x0, y0, y1) for (x0, y0), (x1, y1) in pairwise(self.points) if x1 > x0]

    def areas(self) -> list[Fraction]:
        return [width * (left + right) / 2 for width, left, right in self.strips()]

    def area(self) -> Fraction:
        return sum(self.areas(), Fraction(0))

    def height(self, x: Fraction) -> Fraction:
        """At the top of any vertical stretch."""
        for (x0, y0), (x1, y1) in pairwise(self.points):
            if x0 <= x < x1:
                return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        return Fraction(1)


class GivenCurves(kit.Settings):
    a: Annotated[_Points, kit.Label("A의 곡선이 꺾이는 점", "FPR, TPR 순서로 적습니다.", item="점")]
    b: Annotated[_Points, kit.Label("B의 곡선이 꺾이는 점", "FPR, TPR 순서로 적습니다.", item="점")]
    max_fpr: Annotated[kit.Share, kit.Label("FPR의 상한")] = Fraction(1, 5)

    @model_validator(mode="after")
    def _never_fall(self) -> Self:
        for name in _MODELS:
            if any(
                y1 < y0 for (_, y0), (_, y1) in pairwise(_Curve.through(getattr(self, name)).points)
            ):
                raise kit.FaultAt(
                    (name,),
                    "ROC 곡선은 FPR이 커질 때 TPR이 작아질 수 없습니다. 점을 [FPR, TPR] 순서로 적으세요.",
                )
        return self


class RocCompare(kit.StoryQuestion):
    label = "두 ROC 곡선 비교"
    summary = "엇갈리는 두 ROC 곡선의 AUC를 구하고, FPR의 한도 안에서 더 나은 모델을 고른다"
    teaching_order = 152

    given: GivenCurves | None = None
    ask: kit.Names[Literal["auc_a", "auc_b", "best_tpr", "comparison"]] = (
        "auc_a",
        "auc_b",
        "comparison",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        # A branch gives the same at every redraw, so redrawing cannot favour an outcome.
        settled = rng.branch("outcome")
        outcomes = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        if kit.wants_five(self, "comparison") and "comparison" in self.ask:
            outcomes.append((0, settled.choice((1, -1))))
        if self.given:
            a, b, limit = (
                _Curve.through(self.given.a),
                _Curve.through(self.given.b),
                self.given.max_fpr,
            )
        else:
            # A limit that depended on the outcome would hint at it.
            tenths = settled.integer(1, 3)
            a, b = _draw(rng, _BENDS[self.difficulty], settled.choice(outcomes), tenths)
            limit = tenths * _TENTH
        steps = (*_area_steps("a", a), *_area_steps("b", b), *_limit_steps(a, b, limit))
        within = f"FPR이 {kit.number_text(limit)} 이하일 때"
        parts = {
            f"auc_{name}": kit.number_part(f"auc_{name}", f"{name.upper()}의 AUC")
            for name in _MODELS
        }
        parts["best_tpr"] = kit.number_part(
            "best_tpr", f"{within} 두 모델 중 나은 쪽으로 얻을 수 있는 가장 높은 TPR", "roc"
        )
        parts["comparison"] = self._comparison(rng, (a, b), limit, outcomes, within)
        story = f"그림은 {scenario.title}에 쓸 두 모델 A, B를 같은 자료로 시험해 얻은 ROC 곡선이다."
        return kit.Draft(
            title=f"{scenario.title}: 두 모델 비교",
            intent="두 ROC 곡선을 넓이와 쓸 구간의 높이로 견주고, 두 기준이 다를 수 있음을 안다.",
            scene=(
                kit.Text(story),
                thresholds.rival_curves_plot(a.points, b.points),
                *_off_the_grid(a, b),
                kit.Note(
                    "AUC는 ROC 곡선 아래의 넓이이다. 임계값을 조절하면 곡선 위의 어느 점이든 얻을 수 있다고 하자."
                ),
            ),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.once_each(
                *kit.miscounts(steps, _miscounts(a, b, limit)), _OTHER_CURVE, _BY_AREA, _BY_EYE
            ),
        )

    def _comparison(
        self,
        rng: kit.Stream,
        curves: tuple[_Curve, _Curve],
        limit: Fraction,
        outcomes: Sequence[_Outcome],
        within: str,
    ) -> kit.Part:
        right = _outcome(*curves, limit)
        sum_a, sum_b = (" + ".join(map(kit.short_text, curve.areas())) for curve in curves)
        area_a, area_b = (kit.short_text(curve.area()) for curve in curves)

        def option(outcome: _Outcome) -> kit.Option:
            area, height = outcome
            text = f"AUC는 {_LARGER[area]}고, {within} 얻을 수 있는 TPR은 {_HIGHER[height]}."
            if outcome == right:
                return kit.Option(text)
            known = _BY_EYE if area != right[0] else _BY_AREA if height == area else _OTHER_CURVE
            condition = f"auc_a {_SIGNS[area]} auc_b and tpr_a {_SIGNS[height]} tpr_b"
            return kit.Option(text, misconception=known.id, right_if=condition)

        wrong = rng.shuffled([one for one in outcomes if one != right])[: len(outcomes) - 1]
        return kit.worded_choice(
            self,
            rng,
            "comparison",
            "두 모델을 비교한 것으로 옳은 것은?",
            [option(one) for one in (right, *wrong)],
            f"곡선 아래를 사다리꼴로 나누어 더하면 A는 {sum_a} = {area_a}, B는 {sum_b} = {area_b}이므로 "
            f"AUC는 {_LARGER[right[0]]}다.",
            f"FPR이 {{limit}}인 곳의 높이는 A가 {{tpr_a}}, B가 {{tpr_b}}이므로 TPR은 {_HIGHER[right[1]]}. "
            "두 곡선이 엇갈리면 AUC만으로 고르지 말고, 실제로 쓸 FPR의 범위에서 견주어야 한다.",
        )


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)


def _outcome(a: _Curve, b: _Curve, limit: Fraction) -> _Outcome:
    return _sign(a.area() - b.area()), _sign(a.height(limit) - b.height(limit))


@cache
def _curves(bends: int) -> list[tuple[_Curve, Fraction, list[float]]]:
    """Every concave curve that bends on the grid and whose area ends within two decimals.

    With each go its area and its heights at the grid's lines, in cells.
    """
    found = []
    for xs in combinations(range(1, 9), bends):
        for ys in combinations(range(3, 11), bends):
            rises = [
                (x1 - x0, y1 - y0)
                for (x0, y0), (x1, y1) in pairwise([(0, 0), *zip(xs, ys, strict=True), (10, 10)])
            ]
            if all(up0 * run1 > up1 * run0 for (run0, up0), (run1, up1) in pairwise(rises)):
                curve = _Curve.through(
                    [(x * _TENTH, y * _TENTH) for x, y in zip(xs, ys, strict=True)]
                )
                if kit.fits(area := curve.area(), 2) and area > Fraction(3, 5):
                    found.append(
                        (curve, area, [float(10 * curve.height(x * _TENTH)) for x in range(10)])
                    )
    return found


def _draw(rng: kit.Stream, bends: int, wanted: _Outcome, limit: int) -> tuple[_Curve, _Curve]:
    """Curves that plainly cross. `limit` cells across they are a cell apart, the higher on the grid."""
    for _ in range(_TRIES):
        (a, area_a, first), (b, area_b, second) = (
            rng.choice(_curves(bends)),
            rng.choice(_curves(bends)),
        )
        gaps = [one - other for one, other in zip(first, second, strict=True)]
        higher = max(first[limit], second[limit])
        if (
            _sign(area_a - area_b) == wanted[0]
            and gaps[limit] * wanted[1] >= 1
            and min(max(gaps), -min(gaps)) >= 0.8
            and not {*a.points[1:-1]} & {*b.points}
            and higher.is_integer()
            and higher < 10
            and (not wanted[0] or abs(area_a - area_b) >= Fraction(2, 100))
            and rng.chance(_PERCENT_KEPT.get(int(higher), 100))
        ):
            return a, b
    raise kit.Redraw("두 곡선이 뚜렷이 엇갈려야 한다")


def _off_the_grid(a: _Curve, b: _Curve) -> Iterator[kit.Block]:
    """Points that cannot be read from the picture are listed."""
    if not all(kit.fits(value, 1) for curve in (a, b) for point in curve.points for value in point):
        for name, curve in zip("AB", (a, b), strict=True):
            places = ", ".join(
                f"({kit.number_text(x)}, {kit.number_text(y)})" for x, y in curve.points
            )
            yield kit.Text(f"{name}의 곡선은 {places}을(를) 차례로 이은 것이다.")


def _area_steps(model: str, curve: _Curve) -> Iterator[kit.Step]:
    names = []
    for nth, strip in enumerate(curve.strips(), 1):
        for side, label, value in zip(
            ("width", "left", "right"), ("폭", "왼쪽 높이", "오른쪽 높이"), strip, strict=True
        ):
            yield kit.Step(f"{side}_{model}{nth}", kit.number_formula(value), label)
        names.append(f"area_{model}{nth}")
        why = f"{model.upper()}의 곡선이 꺾이는 점마다 세로선을 그어, 곡선 아래를 왼쪽부터 사다리꼴로 나눈다."
        formula = f"(left_{model}{nth} + right_{model}{nth}) * width_{model}{nth} / 2"
        yield kit.Step(names[-1], formula, f"넓이{nth}", why=why if nth == 1 else "")
    yield kit.Step(f"auc_{model}", " + ".join(names), f"{model.upper()}의 AUC", term="auc")


def _limit_steps(a: _Curve, b: _Curve, limit: Fraction) -> Iterator[kit.Step]:
    yield kit.Step("limit", kit.exact_text(limit), "FPR의 한도")
    for model, curve in zip(_MODELS, (a, b), strict=True):
        yield kit.Step(
            f"tpr_{model}", kit.number_formula(curve.height(limit)), f"{model.upper()}의 TPR"
        )
    why = "곡선은 오른쪽으로 갈수록 낮아지지 않으므로, FPR이 한도인 {limit}에서 두 곡선의 높이를 읽어 견준다."
    yield kit.Step("best_tpr", "max(tpr_a, tpr_b)", "가장 높은 TPR", why=why, term="recall")


def _miscounts(a: _Curve, b: _Curve, limit: Fraction) -> Iterator[kit.Miscount]:
    for model, curve, other in (("a", a, b), ("b", b, a)):
        auc, strips = f"auc_{model}", [f"{model}{nth}" for nth in range(1, len(curve.strips()) + 1)]
        yield _UPPER, {f"area_{s}": f"right_{s} * width_{s}" for s in strips}
        yield _LOWER, {f"area_{s}": f"left_{s} * width_{s}" for s in strips}
        yield _OTHER_CURVE, {auc: other.area()}
        yield _NO_END, {auc: " + ".join(f"area_{s}" for s in strips[:-1]) or "0"}
        yield _NOT_HALVED, {f"area_{s}": f"(left_{s} + right_{s}) * width_{s}" for s in strips}
        yield _ABOVE, {auc: 1 - curve.area()}
        yield _OVER_DIAGONAL, {auc: curve.area() - Fraction(1, 2)}
    yield _OTHER_CURVE, {"best_tpr": min(a.height(limit), b.height(limit))}
    yield _SPECIFICITY, {"tpr_a": a.height(1 - limit), "tpr_b": b.height(1 - limit)}
    yield _ON_DIAGONAL, {"best_tpr": limit}
    yield _MISSED, {"best_tpr": 1 - max(a.height(limit), b.height(limit))}
