"""One point of the ROC curve, the whole curve, and the area under it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal, Self

from msgspec.structs import replace
from pydantic import model_validator

from nekan.generator.topics import explaining, kit, thresholds

_WHOLE_CURVE = {"best_tpr", "shape", "curve", "auc"}
_NEED_BOTH_CLASSES = {"best_tpr", "shape", "curve", kit.EXPLAIN}
# The largest share of pairs that the positive may win, so that nobody can guess an AUC of 1.
_LARGEST_BY_HAND, _LARGEST_ON_A_FILE = 0.94, 0.99
_POINTS_OF_A_LONG_CURVE = 25

_CURVE_NOTE = kit.Note(
    "ROC 곡선은 (0, 0)에서 시작해, 임계값을 낮추며 얻은 점 (FPR, TPR)을 선분으로 잇는다. "
    "동점인 사례는 함께 움직인다."
)
_AUC_NOTE = kit.Note(
    "AUC는 ROC 곡선 아래의 넓이이다. 양성과 음성을 하나씩 짝지은 모든 쌍 중 양성의 점수가 더 높은 쌍의 "
    "비율과 같다(점수가 같은 쌍은 절반으로 센다)."
)


class GivenCurve(thresholds.GivenScores):
    threshold: kit.Exact | None = None
    max_fpr: Annotated[kit.Share, kit.Label("FPR의 상한")] = Fraction(1, 4)


class Roc(thresholds.ScoreQuestion):
    label = "ROC 곡선과 AUC"
    summary = "ROC 곡선 위의 점과 곡선 전체, AUC를 구한다"
    teaching_order = 150
    explain_rubric = explaining.ROC_RUBRIC
    former_mistakes = tuple(known.id for known in thresholds.SHAPE_MISTAKES)

    given: GivenCurve | None = None
    ask: kit.Names[Literal["fpr", "tpr", "best_tpr", "shape", "curve", "auc", "explain"]] = (
        "fpr",
        "tpr",
        "auc",
    )

    @model_validator(mode="after")
    def _has_a_curve(self) -> Self:
        if self.given and len(set(self.given.labels)) == 1 and _NEED_BOTH_CLASSES & {*self.ask}:
            raise ValueError("ROC 곡선을 그리려면 labels에 1과 0이 모두 있어야 합니다.")
        if self.given and kit.EXPLAIN in self.ask and len(set(self.given.scores)) == 1:
            raise ValueError("explain을 물으려면 scores에 서로 다른 점수가 있어야 합니다.")
        if "curve" in self.ask and self.data and (self.data.rows or 0) > kit.MOST_PRINTED:
            cause = f"곡선을 손으로 그리는 curve는 {kit.MOST_PRINTED}행까지만 낼 수 있습니다. 대신 shape를 물으세요."
            raise kit.FaultAt(("ask",), cause)
        return self

    @property
    def written_parts(self) -> tuple[str, ...]:
        return tuple(name for name in self.ask if name in ("curve", kit.EXPLAIN))

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        cases = self.given.cases() if self.given else self._draw(rng)
        curve = thresholds.curve_of(cases)
        if self.sample:
            _check_area(curve, _LARGEST_ON_A_FILE if self.is_on_a_file else _LARGEST_BY_HAND)
        drawn = curve.thinned(_POINTS_OF_A_LONG_CURVE) if self.is_on_a_file else curve
        threshold, limit = self._marks(rng, cases, curve)
        steps = _steps(cases, curve, threshold, limit, scenario.unit)
        at = f"임계값이 {thresholds.score_text(cases, threshold)}일 때 ROC 곡선에 찍히는 점의"
        parts = {
            "fpr": kit.number_part("fpr", f"{at} 가로 좌표(FPR)"),
            "tpr": kit.number_part("tpr", f"{at} 세로 좌표(TPR)"),
            "best_tpr": kit.number_part(
                "best_tpr",
                f"FPR이 {kit.number_text(limit)} 이하인 임계값 중에서 얻을 수 있는 가장 높은 TPR",
            ),
            "auc": kit.number_part("auc", "AUC"),
        }
        if "auc" in self.ask and _is_countable(cases):
            parts["auc"] = replace(parts["auc"], working=_pairs_counted(cases))
        scene = list(self.scored_listing(cases, scenario, thresholds.RULE))
        drawable = bool(curve.positives and curve.negatives)
        if "curve" in self.ask:
            parts["curve"] = _curve_part(curve)
        if kit.EXPLAIN in self.ask:
            parts[kit.EXPLAIN] = _explain_part(cases, curve, scenario.unit)
        if "shape" in self.ask:
            count = 5 if kit.wants_five(self, "shape") else 4
            figure, parts["shape"], is_fair = thresholds.shape_part(rng, drawn, count)
            if not (is_fair or self.given or self.sample):
                raise kit.Redraw("서로 닮은 곡선이 선택지의 수만큼 있어야 한다")
            scene.append(figure)
        if "curve" in self.ask:
            scene.append(thresholds.roc_grid(curve, drawn=False))
        scene.append(_CURVE_NOTE)
        if "auc" in self.ask:
            scene.append(_AUC_NOTE)
        if not drawable:
            scene.append(kit.Note(kit.ZERO_DENOMINATOR))
        working = _long_working if self.is_on_a_file else _working
        return kit.Draft(
            title=f"{scenario.title}: ROC 곡선",
            intent="임계값마다 (FPR, TPR)을 구해 ROC 곡선을 만들고, 그 뜻을 읽을 수 있다.",
            scene=tuple(scene),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.once_each(
                *kit.miscounts(steps, thresholds.roc_miscounts(cases, curve, threshold, limit)),
                *thresholds.SHAPE_MISTAKES,
            ),
            working=working(drawn) if drawable and _WHOLE_CURVE & {*self.ask} else (),
            python=_python(self.ask, threshold, limit),
        )

    def _draw(self, rng: kit.Stream) -> list[thresholds.Case]:
        """A ranking that is good but not perfect. Unless easy, a positive ties with a negative."""
        if self.sample:
            return self.sample_cases()
        if self.difficulty == "easy" and not rng.strained:
            positives, negatives = rng.choice(((4, 5), (5, 4), (5, 5)))
        elif self.difficulty == "hard":
            positives, negatives = rng.integer(4, 6), rng.integer(8, 11)
        else:
            positives, negatives = rng.sample(range(4, 8), 2)
        noisy = [(rng.integer(0, 100) + 25, True) for _ in range(positives)]
        noisy += [(rng.integer(0, 100), False) for _ in range(negatives)]
        labels = [positive for _, positive in sorted(noisy)]
        levels = sorted(
            rng.sample(range(5, 99, 5 if self.difficulty == "easy" else 2), len(labels))
        )
        meetings = [nth for nth in range(1, len(labels)) if labels[nth] != labels[nth - 1]]
        ties = {"easy": 0, "normal": 1, "hard": 2}[self.difficulty]
        for nth in sorted(rng.sample(meetings, ties)):
            levels[nth] = levels[nth - 1]
        ranked = [thresholds.Case(*pair) for pair in zip(labels, levels, strict=True)]
        _check_area(thresholds.curve_of(ranked), _LARGEST_BY_HAND)
        scale = thresholds.draw_scale(rng, self.difficulty)
        cases = [case._replace(score=scale(int(case.score))) for case in ranked]
        return thresholds.arranged(rng, cases, self.difficulty)

    def _marks(
        self, rng: kit.Stream, cases: thresholds.Cases, curve: thresholds.Curve
    ) -> tuple[kit.Number, Fraction]:
        """The threshold of the one point, and the limit on FPR."""
        if self.given:
            middle = curve.stops[(len(curve.stops) - 1) // 2].threshold
            chosen = self.given.threshold
            return middle if chosen is None else chosen, self.given.max_fpr
        if self.is_on_a_file or self.set_threshold is not None:
            threshold = self.sample_threshold(rng)
            counts = thresholds.count_at(cases, threshold)
            stop = thresholds.Stop(threshold, counts.fp, counts.tp)
        else:
            stop = rng.choice(_telling_stops(curve))
        # The best TPR within the limit must differ from the asked point's TPR.
        limits = [
            limit
            for limit in (Fraction(twentieths, 20) for twentieths in (2, 4, 5, 6, 8, 10, 12))
            if curve.reachable(limit)[-1] not in (0, stop.tp, curve.positives)
        ]
        if not limits and "best_tpr" in self.ask:
            raise kit.Redraw("FPR의 한도 안에서 가장 높은 TPR이 0도 1도 아니어야 한다")
        return stop.threshold, rng.choice(limits or [Fraction(0)])


def _check_area(curve: thresholds.Curve, largest: float) -> None:
    wins, _ = curve.pairs()
    pairs = curve.positives * curve.negatives
    if not (pairs and 0.5 < wins / pairs < largest):
        raise kit.Redraw("AUC가 0.5보다 크고 1보다 작아야 한다")


def _telling_stops(curve: thresholds.Curve) -> list[thresholds.Stop]:
    telling = [
        stop
        for stop, (fpr, tpr) in zip(curve.stops, curve.points()[1:], strict=True)
        if 0 < fpr < tpr < 1 and 2 * fpr != 1 and stop.tp + stop.fp != curve.positives
    ]
    if not telling:
        raise kit.Redraw("곡선에 FPR과 TPR이 0도 1도 아닌 점이 있어야 한다")
    return telling


def _python(ask: Sequence[str], threshold: kit.Number, limit: Fraction) -> dict[str, str]:
    calls = {
        "tpr": "metrics.recall_score(y_true, y_pred)",
        "best_tpr": f"curve[1][curve[0] <= {kit.python_number(limit)}].max()",
        "auc": "metrics.roc_auc_score(y_true, y_score)",
    }
    lines = {}
    if {"fpr", "tpr"} & {*ask}:
        lines["y_pred"] = f"y_score >= {kit.python_number(threshold)}"
    if {"best_tpr", "shape"} & {*ask}:
        lines["curve"] = "metrics.roc_curve(y_true, y_score, drop_intermediate=False)"
    return lines | {name: calls[name] for name in ask if name in calls}


def _long_working(curve: thresholds.Curve) -> tuple[kit.Block, ...]:
    lead = f"높은 점수부터 차례로 임계값으로 삼는다. 그림은 그중 {len(curve.stops)}개의 점을 이은 것이다."
    return kit.Text(lead), thresholds.roc_grid(curve, drawn=True)


def _below(cases: thresholds.Cases) -> list[tuple[kit.Number, int, int]]:
    """Each positive's score, from the highest, with how many negatives are below it and level with it."""
    negatives = [case.score for case in cases if not case.positive]
    return [
        (score, sum(other < score for other in negatives), negatives.count(score))
        for score in sorted((case.score for case in cases if case.positive), reverse=True)
    ]


def _is_countable(cases: thresholds.Cases) -> bool:
    return len(cases) <= kit.MOST_PRINTED and any(case.positive for case in cases)


def _pairs_counted(cases: thresholds.Cases) -> tuple[kit.Block, ...]:
    scores, below, level = zip(*_below(cases), strict=True)
    rows: dict[str, Sequence[str]] = {
        "양성의 점수": kit.aligned_texts(scores),
        "점수가 더 낮은 음성": list(map(str, below)),
    }
    if any(level):
        rows["점수가 같은 음성"] = list(map(str, level))
    return kit.Text("양성마다 자기보다 점수가 낮은 음성이 몇인지 센다."), *kit.case_tables(rows)


def _how_wins_are_counted(cases: thresholds.Cases) -> str:
    if not _is_countable(cases):
        return "양성마다 자기보다 점수가 낮은 음성의 수를 세어 모두 더한다."
    terms = " + ".join(str(below) for _, below, _ in _below(cases))
    return f"점수가 더 낮은 음성의 수를 모두 더한다: {terms}"


def _explain_part(cases: thresholds.Cases, curve: thresholds.Curve, unit: str) -> kit.Part:
    """From a quarter of the way along the curve to three quarters."""
    high, low = (curve.stops[len(curve.stops) * nth // 4].threshold for nth in (1, 3))
    return explaining.along_the_curve(
        thresholds.score_text(cases, high),
        thresholds.score_text(cases, low),
        thresholds.count_at(cases, high),
        thresholds.count_at(cases, low),
        unit,
    )


def _curve_part(curve: thresholds.Curve) -> kit.Part:
    corners = thresholds.corners(curve.points())
    answer = kit.Text(f"{thresholds.corners_text(corners)}. 곡선은 풀이의 그림과 같다.")
    _, ties = curve.pairs()
    slant = ", 동점인 양성과 음성을 비스듬히 이었는지" if ties else ""
    rubric = kit.Text(f"양 끝 점과 꺾이는 점이 모두 맞는지{slant} 확인한다.")
    prompt = "ROC 곡선을 모눈에 그리고, 양 끝 점과 꺾이는 점의 좌표를 차례로 쓰시오."
    return kit.Part("curve", prompt, "written", working=(answer, rubric))


def _steps(
    cases: thresholds.Cases,
    curve: thresholds.Curve,
    threshold: kit.Number,
    limit: Fraction,
    unit: str,
) -> tuple[kit.Step, ...]:
    counts = thresholds.count_at(cases, threshold)
    wins, ties = curve.pairs()
    return (
        kit.count_step("positives", curve.positives, "실제 양성 수", unit),
        kit.count_step("negatives", curve.negatives, "실제 음성 수", unit),
        kit.count_step("fp", counts.fp, "FP", unit, thresholds.counting_rule("fp")),
        kit.Step(
            "fpr",
            kit.step_formula("fpr"),
            "FPR",
            why=f"분모는 **실제 음성** {{negatives}}{unit}이다.",
        ),
        kit.count_step("tp", counts.tp, "TP", unit, thresholds.counting_rule("tp")),
        kit.Step(
            "tpr",
            kit.step_formula("recall"),
            "TPR",
            why=f"분모는 **실제 양성** {{positives}}{unit}이다.",
            term="recall",
        ),
        kit.Step("limit", kit.exact_text(limit), "FPR의 한도"),
        kit.count_step(
            "best_tp",
            curve.reachable(limit)[-1],
            "TP",
            unit,
            f"FP를 {{floor(limit * negatives)}}{unit}까지 허용할 수 있다. 그 안에서 임계값을 가장 낮춘다.",
        ),
        kit.Step(
            "best_tpr", kit.step_formula("recall", tp="best_tp"), "가장 높은 TPR", term="recall"
        ),
        kit.count_step(
            "wins",
            wins,
            "양성이 높은 쌍",
            "쌍",
            _how_wins_are_counted(cases),
        ),
        kit.count_step("ties", ties, "동점인 쌍", "쌍", "점수가 같은 양성과 음성의 쌍을 센다."),
        kit.Step(
            "auc",
            f"{'(wins + 0.5 * ties)' if ties else 'wins'} / (positives * negatives)",
            "AUC",
            why="분모는 **양성과 음성의 모든 쌍** {positives * negatives}쌍이다.",
            meaning="AUC가 1이면 모든 양성의 점수가 모든 음성보다 높고, 0.5이면 아무렇게나 매긴 것과 같은 수준이다.",
        ),
    )


def _working(curve: thresholds.Curve) -> tuple[kit.Block, ...]:
    tables = kit.case_tables(
        {
            "임계값": kit.aligned_texts([stop.threshold for stop in curve.stops]),
            "FPR": [f"{stop.fp}/{curve.negatives}" for stop in curve.stops],
            "TPR": [f"{stop.tp}/{curve.positives}" for stop in curve.stops],
        }
    )
    lead = (
        "높은 점수부터 차례로 임계값으로 삼는다. 양성을 지나면 위로, 음성을 지나면 오른쪽으로 간다."
    )
    _, ties = curve.pairs()
    if ties:
        lead += " 양성과 음성의 점수가 같은 곳에서는 비스듬히 간다."
    return kit.Text(lead), *tables, thresholds.roc_grid(curve, drawn=True)
