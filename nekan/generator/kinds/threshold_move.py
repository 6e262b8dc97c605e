"""Move the threshold, count again, and say what can never fall."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from nekan.generator.topics import confusion, explaining, kit, thresholds

_UNMOVED = kit.Misconception(
    "unmoved-threshold",
    "처음 임계값으로 계산함",
    "옮기기 전의 임계값으로 계산한 것 같습니다.",
    "주어진 혼동행렬은 처음 임계값의 것입니다. 새 임계값으로 다시 세어 보세요.",
    "두 임계값 사이에 있는 사례에 표시하고, 그 사례들만 칸을 옮기게 해 보세요.",
)
_ALL_CHANGED = kit.Misconception(
    "all-predicted",
    "양성 예측을 모두 셈",
    "예측이 바뀐 사례가 아니라 양성으로 예측한 사례를 모두 센 것 같습니다.",
    "예측이 바뀌는 것은 점수가 두 임계값 사이에 있는 사례뿐입니다.",
    "수직선에 두 임계값을 긋고 그 사이를 색칠하게 해 보세요.",
)
_DIRECTION = kit.Misconception(
    "threshold-direction",
    "변하는 방향을 반대로 봄",
    "임계값을 옮길 때 값이 변하는 방향을 반대로 생각한 것 같습니다.",
    "임계값을 낮추면 음성 예측이 양성 예측으로만 바뀌고, 높이면 그 반대로만 바뀝니다.",
    "수직선에서 임계값을 한 칸씩 밀며, 사례가 어느 칸에서 어느 칸으로 가는지 말하게 해 보세요.",
)
_ASSUMED_STEADY = kit.Misconception(
    "assumed-monotone",
    "한 방향으로만 변한다고 봄",
    "정밀도나 정확도 같은 값도 임계값을 따라 한 방향으로만 변한다고 생각한 것 같습니다.",
    "예측이 바뀌는 사례가 실제 양성인지 음성인지에 따라 커질 수도 작아질 수도 있는 값이 있습니다.",
    "임계값을 한 칸씩 옮기며 재현율과 정밀도를 함께 적어, 정밀도만 오르내리는 것을 보여 주세요.",
)
# What grows or stays when the threshold is lowered, and when it is raised.
_FOLLOW_POSITIVES = ("TP의 수", "FP의 수", kit.METRICS["recall"].noun, kit.METRICS["fpr"].title)
_FOLLOW_NEGATIVES = (
    "FN의 수",
    "TN의 수",
    kit.METRICS["specificity"].noun,
    kit.METRICS["fnr"].title,
)
_EITHER_WAY = [kit.METRICS[name].title for name in ("precision", "accuracy", "f1")]
_OTHER_DATA = (
    "{}에 어떤 자료를 쓰든,",
    "{}에 쓸 새 자료의 점수는 아직 모른다. 그 자료에서도",
    "{}에 다른 모델을 써서 점수가 모두 달라졌다고 하자. 그래도",
)


class GivenMove(thresholds.GivenScores):
    threshold: kit.Exact
    new_threshold: Annotated[kit.Exact, kit.Label("옮긴 임계값")]

    @model_validator(mode="after")
    def _moves(self) -> Self:
        if self.threshold == self.new_threshold:
            raise ValueError("new_threshold가 threshold와 같습니다. 옮긴 뒤의 임계값을 적으세요.")
        return self


class ThresholdMove(thresholds.ScoreQuestion):
    label = "임계값 옮기기"
    summary = "임계값을 옮겨 다시 세고, 결코 작아지지 않는 값을 고른다"
    teaching_order = 130
    explain_rubric = explaining.THRESHOLD_RUBRIC

    given: GivenMove | None = None
    ask: kit.Names[Literal[kit.Cell, confusion.Rate, "changed", "never_falls", "explain"]] = (
        "changed",
        "recall",
        "precision",
        "never_falls",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        old: kit.Number
        new: kit.Number
        if self.given:
            cases, old, new = self.given.cases(), self.given.threshold, self.given.new_threshold
        else:
            cases, old, new = self._on_sample(rng) if self.sample else self._draw(rng)
        before, after = thresholds.count_at(cases, old), thresholds.count_at(cases, new)
        low, high = sorted((old, new))
        moved = [index for index, case in enumerate(cases) if low <= case.score < high]
        why = "두 임계값 중 작은 값 **이상**, 큰 값 **미만**인 점수만 예측이 바뀐다."
        steps = (
            kit.count_step(
                "changed", len(moved), "예측이 바뀌는 수", scenario.unit, why, len(cases)
            ),
            *thresholds.threshold_steps(self.ask, after, scenario),
        )
        lowered = new < old
        parts = thresholds.threshold_parts(self.ask, self.layout, "새 임계값에서 ")
        parts["changed"] = kit.number_part("changed", "임계값을 옮길 때 예측이 바뀌는 사례의 수")
        parts["never_falls"] = _never_falls_part(self, rng, scenario, lowered)
        parts[kit.EXPLAIN] = explaining.moved_threshold(scenario, before, after, lowered)
        strict, backwards = thresholds.threshold_miscounts(cases, new)
        wrong = [
            (_UNMOVED, before._asdict()),
            (
                thresholds.STRICT,
                {**strict[1], "changed": sum(low < case.score <= high for case in cases)},
            ),
            backwards,
            (_ALL_CHANGED, {"changed": after.tp + after.fp}),
        ]
        flow = "FN은 TP로, TN은 FP로" if lowered else "TP는 FN으로, FP는 TN으로"
        start = thresholds.score_text(cases, old)
        end = f"**{thresholds.score_text(cases, new)}**(으)로 {'낮춘다' if lowered else '높인다'}."
        move: tuple[kit.Block, ...] = (
            kit.Text(f"임계값이 {start}일 때의 혼동행렬은 다음과 같다. 이제 임계값을 {end}"),
            confusion.matrix_block(before.texts(), scenario, self.layout),
        )
        if self.sample:
            # The first matrix could answer another question on the same sample.
            move = (kit.Text(f"임계값을 **{start}**에서 {end}"),)
        which = "" if self.is_on_a_file else f"({', '.join(str(index + 1) for index in moved)}번)"
        return kit.Draft(
            title=f"{scenario.title}: 임계값 옮기기",
            intent="임계값을 옮길 때 어느 사례가 어느 칸으로 가는지 알고, 값의 변화를 설명할 수 있다.",
            scene=(
                *self.scored_listing(cases, scenario, thresholds.RULE),
                *move,
                *confusion.rate_notes(self.ask, after),
            ),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=(
                *kit.miscounts(steps, wrong),
                *thresholds.likeliest_rate_mistakes(self, rng),
                _DIRECTION,
                _ASSUMED_STEADY,
            ),
            working=(
                kit.Text(
                    f"두 임계값 사이의 사례{which}만 칸을 옮긴다. {flow} 간다."
                    if moved
                    else "두 임계값 사이에 사례가 없으므로 네 칸은 그대로이다."
                ),
                *(() if self.is_on_a_file else [thresholds.score_line(cases, new, old)]),
                confusion.matrix_block(after.texts(), scenario, self.layout, tagged=True),
            ),
            python={
                "y_pred": f"y_score >= {kit.python_number(new)}",
                "changed": f"(y_pred != (y_score >= {kit.python_number(old)})).sum()",
            },
        )

    def _on_sample(self, rng: kit.Stream) -> tuple[list[thresholds.Case], kit.Number, kit.Number]:
        assert self.sample
        cases, old = self.sample_cases(), self.sample_threshold(rng)
        new = rng.choice([one for one in self.sample.thresholds(2) if one != old])
        if len({case.positive for case in cases if (case.score >= old) != (case.score >= new)}) < 2:
            raise kit.Redraw("두 임계값 사이에 양성과 음성이 모두 있어야 한다")
        return cases, old, new

    def _draw(self, rng: kit.Stream) -> tuple[list[thresholds.Case], kit.Number, kit.Number]:
        """The counts are drawn for the new threshold, and one score is put on it."""
        new, scale = 5 * rng.integer(6, 14), thresholds.draw_scale(rng, self.difficulty)
        counts = thresholds.draw_small_counts(rng, self.difficulty, self.ask)
        levels = sorted(thresholds.draw_levels(rng, counts, new), key=lambda one: one[1])
        nearest = next(index for index, (_, level) in enumerate(levels) if level > new)
        levels[nearest] = (levels[nearest][0], new)

        def moves_both_classes(old: int) -> bool:
            moved = [positive for positive, level in levels if (level >= old) != (level >= new)]
            return len(set(moved)) == 2 and len(moved) <= len(levels) // 2

        starts = [old for old in range(new - 25, new + 26, 5) if moves_both_classes(old)]
        if not starts:
            raise kit.Redraw("두 임계값 사이에 양성과 음성이 모두 있어야 한다")
        cases = [thresholds.Case(positive, scale(level)) for positive, level in levels]
        return (
            thresholds.arranged(rng, cases, self.difficulty),
            scale(rng.choice(starts)),
            scale(new),
        )


def _never_falls_part(
    question: ThresholdMove, rng: kit.Stream, scenario: kit.Scenario, lowered: bool
) -> kit.Part:
    rising, falling = _FOLLOW_POSITIVES, _FOLLOW_NEGATIVES
    if not lowered:
        rising, falling = falling, rising
    # Only one option can go either way: such an option is never the key, and soon learnt.
    wrong = [
        kit.Option(name, misconception=_DIRECTION.id, why="그대로이거나 작아진다.")
        for name in rng.sample(falling, kit.option_count(question, "never_falls") - 2)
    ] + [
        kit.Option(
            name, misconception=_ASSUMED_STEADY.id, why="자료에 따라 커질 수도 작아질 수도 있다."
        )
        for name in rng.sample(_EITHER_WAY, 1)
    ]
    verb, grows, shrinks = (
        ("낮출", "TP와 FP", "FN과 TN") if lowered else ("높일", "FN과 TN", "TP와 FP")
    )
    working = (
        f"임계값을 {verb} 때 {grows}은(는) 그대로이거나 늘고, {shrinks}은(는) 그대로이거나 줄어든다. "
        "실제 양성의 수와 실제 음성의 수는 변하지 않으므로, 이 둘을 분모로 하는 비율은 분자를 따라간다."
    )
    when = rng.choice(_OTHER_DATA).format(scenario.title)
    prompt = f"{when} 임계값을 {verb} 때 결코 작아지지 __않는__ 것은?"
    return kit.worded_choice(
        question,
        rng,
        "never_falls",
        prompt,
        [kit.Option(rng.choice(rising)), *rng.shuffled(wrong)],
        working,
    )
