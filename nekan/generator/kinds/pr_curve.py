"""The precision-recall curve, and its average precision as scikit-learn computes it."""

import operator
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, pairwise
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import model_validator

from nekan.generator.topics import kit, thresholds

_SIZES = {"easy": ((4, 4), (4, 6)), "normal": ((5, 8), (5, 9)), "hard": ((6, 9), (10, 14))}
_TIES = {"easy": 0, "normal": 1, "hard": 2}
_POINTS_OF_A_LONG_CURVE = 60

_CURVE_NOTE = "곡선은 높은 점수부터 차례로 임계값으로 삼아 점 (재현율, 정밀도)를 찍은 것이다. 동점인 사례는 함께 움직인다."
_AP_NOTE = "AP는 임계값마다 (늘어난 재현율) × (그 임계값의 정밀도)를 구해 모두 더한 값이다. 보간은 하지 않는다."

_ON_AXES = kit.Remedy(
    "가로축의 재현율은 실제 양성의 수로, 세로축의 정밀도는 양성으로 예측한 수로 나눕니다.",
    "임계값마다 TP와 양성 예측 수를 표로 적고, 두 분모 중 어느 것이 변하는지 말하게 해 보세요.",
)
_ON_AP = kit.Remedy(
    "재현율이 늘어나는 임계값에서만, 늘어난 재현율에 그때의 정밀도를 곱해 더합니다.",
    "곡선을 계단으로 그리고, 직사각형마다 폭과 높이를 적어 넓이를 더하게 해 보세요.",
)
_ON_BEST = kit.Remedy(
    "재현율의 조건을 만족하는 임계값을 모두 찾고, 그 정밀도끼리 견주세요.",
    "곡선에 재현율의 조건을 세로선으로 긋고, 그 오른쪽에서 가장 높은 점을 찾게 해 보세요.",
)
_SWAPPED = _ON_AXES.mistake(
    "pr-swapped-axes",
    "정밀도와 재현율을 바꿈",
    "정밀도와 재현율의 분모를 서로 바꾼",
    "precision-for-recall",
)
_OVER_TOTAL = _ON_AXES.mistake(
    "pr-over-total", "전체 수로 나눔", "전체 사례 수로 나눈", "over-total"
)
_FALSE_ALARMS = _ON_AXES.mistake(
    "pr-complement", "1에서 뺀 값을 구함", "구하는 비율을 1에서 뺀 값을 구한", "complement"
)
_INTERPOLATED = _ON_AP.mistake(
    "pr-interpolated",
    "정밀도를 보간함",
    "정밀도를 그 뒤에 나오는 가장 높은 값으로 바꾼",
    "ranked-precision",
)
_EVERY_THRESHOLD = _ON_AP.mistake(
    "pr-every-threshold",
    "모든 임계값의 정밀도를 평균함",
    "재현율이 늘지 않는 임계값의 정밀도까지 평균한",
    "ranked-precision",
)
_TRAPEZOIDS = _ON_AP.mistake(
    "pr-trapezoids",
    "사다리꼴의 넓이를 더함",
    "점을 선분으로 이어 사다리꼴의 넓이를 더한",
    "curve-area",
)
_UNDIVIDED = _ON_AP.mistake(
    "pr-undivided",
    "정밀도를 더하기만 함",
    "정밀도에 늘어난 재현율을 곱하지 않고 더한",
    "wrong-divisor",
)
_AS_AUC = _ON_AP.mistake(
    "pr-as-auc", "ROC 곡선의 AUC를 구함", "ROC 곡선 아래의 넓이를 구한", "other-metric"
)
_TIES_SPLIT = kit.Remedy(
    "점수가 같은 사례는 같은 임계값에서 함께 양성으로 예측됩니다.",
    "동점인 두 사례 사이에는 임계값을 놓을 수 없음을 수직선에서 보여 주세요.",
).mistake(
    "pr-ties-split",
    "동점인 양성을 먼저 셈",
    "점수가 같을 때 양성만 먼저 넣어 정밀도를 구한",
    "ranked-precision",
)
_ON_ORDER = kit.Remedy(
    "가장 높은 점수부터 임계값을 낮추어 갑니다.",
    "계산하기 전에 점수 순으로 정렬한 표부터 만들게 해 보세요.",
)
_ASCENDING = _ON_ORDER.mistake(
    "pr-ascending", "낮은 점수부터 처리함", "점수가 낮은 사례부터 양성으로 예측한", "ranking"
)
_UNSORTED = _ON_ORDER.mistake(
    "pr-unsorted", "표의 순서대로 처리함", "점수 순으로 세우지 않고 번호 순으로 계산한", "ranking"
)
_FIRST_POINT = _ON_BEST.mistake(
    "pr-first-point",
    "조건에 처음 닿은 점에서 멈춤",
    "재현율이 조건에 처음 닿은 임계값의 정밀도를 쓴",
    "ranked-precision",
)
_LAST_POINT = _ON_BEST.mistake(
    "pr-full-recall",
    "재현율이 1인 점을 고름",
    "재현율이 1이 되는 임계값의 정밀도를 쓴",
    "ranked-precision",
)
_NO_CONDITION = _ON_BEST.mistake(
    "pr-no-condition",
    "재현율의 조건을 빠뜨림",
    "재현율이 모자란 임계값까지 넣어 가장 높은 정밀도를 고른",
    "ranked-precision",
)
_BASELINE_MISTAKES = kit.wrong_rules(
    "baseline",
    "아무렇게나 고른 사례 중 양성의 비율은 전체에서 양성의 비율과 같습니다.",
    "모두 양성으로 예측할 때의 정밀도를 구해 곡선의 오른쪽 끝과 견주게 해 보세요.",
    ("pr-baseline-half", "0.5", "기준선을 0.5로 봄", "ROC 곡선의 AUC처럼 기준이 언제나 0.5라고 생각한"),
    ("pr-baseline-odds", "positives / (total - positives)", "음성의 수로 나눔", "양성의 수를 음성의 수로 나눈"),
    ("pr-baseline-negatives", "(total - positives) / total", "음성의 비율을 구함", "전체에서 음성의 비율을 구한"),
    family="base-rate",
)  # fmt: skip
# Among many rows these move a value by less than its last decimal.
_FAINT = (_INTERPOLATED, _TRAPEZOIDS, _TIES_SPLIT, _FIRST_POINT, _AS_AUC, _NO_CONDITION)


class GivenRanking(thresholds.GivenScores):
    threshold: kit.Exact | None = None
    min_recall: Annotated[kit.Share, kit.Label("재현율의 하한")] = Fraction(3, 4)


class _Point(NamedTuple):
    """The counts at one threshold. `gained` positives have just this score."""

    threshold: kit.Number
    tp: int
    called: int
    gained: int

    @property
    def precision(self) -> Fraction:
        return Fraction(self.tp, self.called)


def _points(cases: thresholds.Cases) -> list[_Point]:
    stops = (thresholds.Stop(0, 0, 0), *thresholds.curve_of(cases).stops)
    return [_Point(b.threshold, b.tp, b.tp + b.fp, b.tp - a.tp) for a, b in pairwise(stops)]


class PrCurve(thresholds.ScoreQuestion):
    label = "정밀도-재현율 곡선"
    summary = "정밀도-재현율 곡선 위의 점과 기준선, 평균 정밀도(AP)를 구한다"
    teaching_order = 154

    given: GivenRanking | None = None
    ask: kit.Names[Literal["recall", "precision", "best_precision", "baseline", "curve", "ap"]] = (
        "recall",
        "precision",
        "ap",
    )

    @model_validator(mode="after")
    def _has_a_curve(self) -> Self:
        if self.given and not any(self.given.labels) and {"curve", "best_precision"} & {*self.ask}:
            raise ValueError("정밀도-재현율 곡선을 그리려면 labels에 1이 있어야 합니다.")
        rows = len(self.given.labels) if self.given else self.data and self.data.rows
        if "curve" in self.ask and (rows or 0) > kit.MOST_PRINTED:
            cause = f"곡선을 손으로 그리는 curve는 사례 {kit.MOST_PRINTED}개까지만 낼 수 있습니다."
            raise kit.FaultAt(("ask",), cause)
        return self

    @property
    def written_parts(self) -> tuple[str, ...]:
        return ("curve",) if "curve" in self.ask else ()

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        cases = self.given.cases() if self.given else self._draw(rng)
        points = _points(cases)
        positives = points[-1].tp
        threshold, floor = self._marks(rng, points)
        counts = thresholds.count_at(cases, threshold)
        steps = (
            kit.count_step("positives", positives, "실제 양성 수", scenario.unit),
            kit.count_step("total", len(cases), "전체 수", scenario.unit),
            *_point_steps(counts.tp, counts.tp + counts.fp, scenario.unit),
            *_best_steps(points, floor, scenario.unit),
            *_ap_steps(points, scenario.unit),
        )
        at = f"임계값이 {thresholds.score_text(cases, threshold)}일 때 곡선에 찍히는 점의"
        subjects = {
            "recall": f"{at} 가로 좌표(재현율)",
            "precision": f"{at} 세로 좌표(정밀도)",
            "best_precision": f"재현율이 {kit.number_text(floor)} 이상인 임계값 중에서 얻을 수 있는 가장 높은 정밀도",
            "baseline": "점수를 아무렇게나 매기면 곡선은 수평선에 가까워진다. 이 자료에서 그 기준선의 높이",
            "ap": kit.METRICS["ap"].title,
        }
        notes = [_CURVE_NOTE]
        if "ap" in self.ask:
            notes.append(_AP_NOTE)
        if not (positives and counts.tp + counts.fp):
            notes.append(kit.ZERO_DENOMINATOR)
        grid = (thresholds.precision_recall_grid(positives),) if "curve" in self.ask else ()
        needs_curve = positives and {"best_precision", "curve", "ap"} & {*self.ask}
        return kit.Draft(
            title=f"{scenario.title}: 정밀도-재현율 곡선",
            intent="임계값마다 재현율과 정밀도를 구해 곡선을 만들고, 그 뜻을 읽을 수 있다.",
            scene=(
                *self.scored_listing(cases, scenario, thresholds.RULE),
                *grid,
                *map(kit.Note, notes),
            ),
            steps=steps,
            parts=tuple(
                _curve_part(points) if name == "curve" else kit.number_part(name, subjects[name])
                for name in self.ask
            ),
            misconceptions=(
                *kit.miscounts(steps, _miscounts(cases, points, threshold, floor)),
                *_BASELINE_MISTAKES,
            ),
            working=_working(points) if needs_curve else (),
            faint=frozenset(known.id for known in _FAINT if self.sample),
            python=_python(self.ask, threshold, floor),
        )

    def _draw(self, rng: kit.Stream) -> list[thresholds.Case]:
        if self.sample:
            return self.sample_cases()
        positives, negatives = (rng.integer(*span) for span in _SIZES[self.difficulty])
        ties = _TIES[self.difficulty]
        cases = thresholds.draw_ranking(rng, self.difficulty, positives, negatives, ties)
        if len({one.precision for one in _rises(_points(cases))}) < 3:
            raise kit.Redraw("재현율이 늘어나는 곳의 정밀도가 세 가지는 되어야 한다")
        return cases

    def _marks(self, rng: kit.Stream, points: Sequence[_Point]) -> tuple[kit.Number, Fraction]:
        """The threshold of the one point, and the least recall."""
        if self.given:
            middle, chosen = points[(len(points) - 1) // 2].threshold, self.given.threshold
            return middle if chosen is None else chosen, self.given.min_recall
        positives = points[-1].tp
        inner = [
            one.threshold
            for one in points
            if 0 < one.tp < min(one.called, positives) and one.called != positives
        ]
        floors = [
            floor
            for floor in (Fraction(tenths, 10) for tenths in range(5, 10))
            if floor * positives <= positives - 1 and _best(points, floor).precision < 1
        ]
        if not (inner and floors):
            raise kit.Redraw("곡선에 재현율과 정밀도가 0도 1도 아닌 점이 있어야 한다")
        if self.is_on_a_file or self.set_threshold is not None:
            return self.sample_threshold(rng), rng.choice(floors)
        return rng.choice(inner), rng.choice(floors)


def _reaching(points: Sequence[_Point], floor: Fraction) -> list[_Point]:
    return [one for one in points if one.tp >= floor * points[-1].tp]


def _best(points: Sequence[_Point], floor: Fraction) -> _Point:
    return max(_reaching(points, floor), key=lambda one: one.precision)


def _point_steps(tp: int, called: int, unit: str) -> Iterator[kit.Step]:
    yield kit.count_step("tp", tp, "TP", unit, thresholds.counting_rule("tp"))
    why = "점수가 임계값 **이상**인 것을 모두 센다."
    yield kit.count_step("predicted_positives", called, "양성 예측 수", unit, why)
    for name, bottom in (
        ("recall", "**실제 양성** {positives}"),
        ("precision", "**양성으로 예측한** {predicted_positives}"),
    ):
        label = kit.METRICS[name].label
        yield kit.Step(name, kit.step_formula(name), label, why=f"분모는 {bottom}{unit}이다.")
    yield kit.Step(
        "baseline",
        kit.step_formula("prevalence"),
        "기준선",
        why="아무렇게나 고르면, 고른 것 중 양성의 비율은 **전체에서 양성의 비율**과 같다고 기대된다.",
        meaning="ROC 곡선의 대각선과 달리, 이 기준선은 양성이 드물수록 낮아진다.",
    )


def _best_steps(points: Sequence[_Point], floor: Fraction, unit: str) -> Iterator[kit.Step]:
    best = _best(points, floor)
    yield kit.Step("least_recall", kit.exact_text(floor), "재현율의 하한")
    why = (
        f"TP가 {{ceil(least_recall * positives)}}{unit} 이상이어야 한다. "
        "그런 임계값의 정밀도를 모두 견주어 가장 높은 곳을 고른다."
    )
    yield kit.count_step("best_tp", best.tp, "TP", unit, why)
    yield kit.count_step(
        "best_called", best.called, "양성 예측 수", unit, "그 임계값에서 양성으로 예측한 것을 센다."
    )
    formula = kit.step_formula("precision", tp="best_tp", predicted_positives="best_called")
    yield kit.Step("best_precision", formula, "가장 높은 정밀도", term="precision")


def _rises(points: Sequence[_Point]) -> list[_Point]:
    return [one for one in points if one.gained]


def _ap_steps(points: Sequence[_Point], unit: str) -> Iterator[kit.Step]:
    rises, terms = _rises(points), []
    why = "재현율이 늘어나는 곳의 정밀도를 모두 더한다."
    if any(one.gained > 1 for one in rises):
        why += " 양성 여럿이 함께 들어오는 곳에서는 그 수만큼 곱한다."
    if len(rises) <= thresholds.MOST_TERMS:
        for nth, one in enumerate(rises, 1):
            yield kit.count_step(f"tp{nth}", one.tp, "TP", unit)
            yield kit.count_step(f"called{nth}", one.called, "양성 예측 수", unit)
            formula = kit.step_formula(
                "precision", tp=f"tp{nth}", predicted_positives=f"called{nth}"
            )
            yield kit.Step(f"precision{nth}", formula, f"정밀도{nth}")
            terms.append(f"{one.gained} * precision{nth}" if one.gained > 1 else f"precision{nth}")
    total = " + ".join(terms) or kit.number_formula(_precision_sum(points))
    yield kit.Step("precision_sum", total, "정밀도의 합", "number", why=why)
    yield kit.Step(
        "ap",
        "precision_sum / positives",
        "AP",
        why="양성 하나가 들어올 때마다 재현율이 똑같이 늘어나므로, 이 합을 **실제 양성 수**로 나누면 된다.",
        meaning="AP는 그림에서 계단 아래의 넓이이다. 양성의 점수가 모두 음성보다 높으면 1이다.",
    )


def _precision_sum(points: Sequence[_Point]) -> Fraction:
    return sum((one.gained * one.precision for one in points), Fraction(0))


def _in_this_order(labels: Sequence[bool]) -> list[_Point]:
    return _points([thresholds.Case(label, -nth) for nth, label in enumerate(labels)])


def _written_out(terms: Sequence[tuple[int, str]]) -> str:
    """The sum of (how many times, a formula). A short one is kept whole, to be printed as a working."""
    formulas = [term if times == 1 else f"{times} * ({term})" for times, term in terms if times]
    if len(formulas) <= thresholds.MOST_TERMS:
        return " + ".join(formulas)
    return kit.number_formula(sum(kit.evaluate(one, {}) or 0 for one in formulas))


def _miscounts(
    cases: thresholds.Cases, points: Sequence[_Point], threshold: kit.Number, floor: Fraction
) -> Iterator[kit.Miscount]:
    strict = thresholds.count_at(cases, threshold, operator.gt)
    yield (
        _SWAPPED,
        {"recall": "precision", "precision": "recall", "best_precision": "best_tp / positives"},
    )
    yield thresholds.STRICT, {"tp": strict.tp, "predicted_positives": strict.tp + strict.fp}
    yield (
        _OVER_TOTAL,
        dict.fromkeys(("recall", "precision"), "tp / total") | {"ap": "precision_sum / total"},
    )
    missed, false = (
        "(positives - tp) / positives",
        "(predicted_positives - tp) / predicted_positives",
    )
    yield _FALSE_ALARMS, {"recall": missed, "precision": false}
    if not (rises := _rises(points)):
        return
    for known, one in (
        (_FIRST_POINT, _reaching(points, floor)[0]),
        (_LAST_POINT, rises[-1]),
        (_NO_CONDITION, _best(points, Fraction(0))),
    ):
        if one.precision != _best(points, floor).precision:
            yield known, {"best_tp": one.tp, "best_called": one.called}
    yield from _ap_miscounts(cases, points)


def _ap_miscounts(cases: thresholds.Cases, points: Sequence[_Point]) -> Iterator[kit.Miscount]:
    def height(one: _Point) -> str:
        return f"{one.tp} / {one.called}"

    def summed(ranked: Sequence[_Point]) -> list[tuple[int, str]]:
        return [(one.gained, height(one)) for one in ranked]

    positives, heights = points[-1].tp, list(map(height, points))
    highest = [*accumulate(reversed(points), partial(max, key=lambda one: one.precision))][::-1]
    slanted = zip(points, pairwise(["1", *heights]), strict=True)
    positives_first = sorted(cases, key=lambda case: (case.score, case.positive), reverse=True)
    sums = {
        _INTERPOLATED: [
            (one.gained, height(top)) for one, top in zip(points, highest, strict=True)
        ],
        _TIES_SPLIT: summed(_in_this_order([case.positive for case in positives_first])),
        _TRAPEZOIDS: [(one.gained, f"({a} + {b}) / 2") for one, (a, b) in slanted],
        _ASCENDING: summed(_points([case._replace(score=-case.score) for case in cases])),
        _UNSORTED: summed(_in_this_order([case.positive for case in cases])),
    }
    yield (
        _EVERY_THRESHOLD,
        {"ap": f"1 / {len(points)} * ({_written_out([(1, one) for one in heights])})"},
    )
    yield from ((known, {"precision_sum": _written_out(terms)}) for known, terms in sums.items())
    yield _UNDIVIDED, {"ap": "precision_sum"}
    if negatives := len(cases) - positives:
        wins, ties = thresholds.curve_of(cases).pairs()
        yield _AS_AUC, {"ap": Fraction(2 * wins + ties, 2 * positives * negatives)}


def _coordinates(points: Sequence[_Point]) -> list[tuple[Fraction, Fraction]]:
    return [(Fraction(one.tp, points[-1].tp), one.precision) for one in points]


def _curve_part(points: Sequence[_Point]) -> kit.Part:
    places = " → ".join(f"({x}, {y})" for x, y in _coordinates(points))
    prompt = "임계값마다 얻은 점 (재현율, 정밀도)를 모눈에 찍고, 그 좌표를 차례로 쓰시오."
    return kit.Part(
        "curve", prompt, "written", working=(kit.Text(f"{places}. 풀이의 그림과 같다."),)
    )


def _working(points: Sequence[_Point]) -> tuple[kit.Block, ...]:
    positives, total = points[-1].tp, points[-1].called
    stride = -(-len(points) // _POINTS_OF_A_LONG_CURVE)
    figure = thresholds.precision_recall_plot(
        _coordinates(points)[::-stride][::-1], Fraction(positives, total)
    )
    lead = "높은 점수부터 차례로 임계값으로 삼는다."
    if len(points) > kit.MOST_PRINTED:
        return kit.Text(
            f"{lead} 그림은 그중 일부의 점을 이은 것이다." if stride > 1 else lead
        ), figure
    rows = {
        "임계값": kit.aligned_texts([one.threshold for one in points]),
        "재현율": [f"{one.tp}/{positives}" for one in points],
        "정밀도": [f"{one.tp}/{one.called}" for one in points],
    }
    lead += " 음영을 넣은 곳에서 재현율이 늘어난다. 그곳의 정밀도를 왼쪽부터 정밀도1, 정밀도2, …라 하자."
    marked = [nth for nth, one in enumerate(points) if one.gained]
    return kit.Text(lead), *kit.case_tables({**rows}, marked=marked), figure


def _python(ask: Sequence[str], threshold: kit.Number, floor: Fraction) -> dict[str, str]:
    lines = {}
    if {"recall", "precision"} & {*ask}:
        lines["y_pred"] = f"y_score >= {kit.python_number(threshold)}"
    if "best_precision" in ask:
        lines["curve"] = "metrics.precision_recall_curve(y_true, y_score)"
    calls = {
        "best_precision": f"curve[0][:-1][curve[1][:-1] >= {kit.python_number(floor)}].max()",
        "baseline": "y_true.mean()",
        "ap": "metrics.average_precision_score(y_true, y_score)",
    }
    return lines | {name: calls[name] for name in ask if name in calls}
