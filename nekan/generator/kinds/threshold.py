"""Turn scores into predictions at a threshold, and count the four cells."""

import operator
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from nekan.generator.topics import confusion, kit, thresholds

_CUTS = (30, 35, 40, 45, 55, 60, 65, 70)
_COMPARE = "사례마다 예측을 정하고 실제와 견준다."

_ROLES = kit.Misconception(
    "score-threshold-prediction",
    "점수, 임계값, 예측을 혼동함",
    "점수, 임계값, 예측의 역할을 섞어 생각한 것 같습니다.",
    "점수는 모델이 매기고, 임계값은 사람이 정하며, 예측은 둘을 비교한 결과입니다.",
    "임계값만 바꾼 표 두 개에서 그대로인 줄(실제, 점수)과 달라진 줄(예측)을 찾게 해 보세요.",
)
_SCORE_AS_TRUTH = kit.Misconception(
    "score-as-truth",
    "점수를 확률이나 정답으로 봄",
    "점수가 곧 실제 부류나 그 확률을 알려 준다고 생각한 것 같습니다.",
    "점수는 사례를 의심되는 순서로 세울 뿐입니다. 점수가 높아도 실제로는 음성일 수 있습니다.",
    "점수가 높은 음성과 점수가 낮은 양성을 표에서 찾게 하고, 척도가 다른 점수표도 보여 주세요.",
)
# (a true statement, a false one on the same point, the fact that decides both, the misconception)
# The two are worded alike, or a hedge such as 수 있다 would mark the true one.
_STATEMENTS = (
    ("임계값을 바꾸어도 각 사례의 점수는 그대로이다.", "임계값을 낮추면 각 사례의 점수도 낮아질 수 있다.",
     "점수는 임계값을 정하기 전에 모델이 매긴다.", _ROLES),
    ("한 사례의 예측은 임계값에 따라 달라질 수 있다.", "한 사례의 예측은 임계값을 바꾸어도 그대로이다.",
     "예측은 점수를 임계값과 비교해야 나온다.", _ROLES),
    ("모델을 다시 학습시키지 않고도 임계값을 바꿀 수 있다.", "모델을 다시 학습시켜야만 임계값을 바꿀 수 있다.",
     "임계값은 모델을 쓰는 사람이 정한다.", _ROLES),
    ("임계값을 바꾸어도 실제 양성의 수는 그대로이다.", "임계값을 낮추면 실제 양성의 수가 늘 수 있다.",
     "임계값이 바꾸는 것은 실제가 아니라 예측이다.", _ROLES),
    ("점수가 0과 1 사이여도 임계값은 0.5가 아닐 수 있다.", "점수가 0과 1 사이이면 임계값으로 0.5만 쓸 수 있다.",
     "임계값은 목적에 맞게 고르는 값이다.", thresholds.FIXED_HALF),
    ("점수가 가장 높은 사례도 실제로는 음성일 수 있다.", "점수가 임계값 이상인 사례는 언제나 실제로 양성이다.",
     "점수가 높아도 예측은 틀릴 수 있다.", _SCORE_AS_TRUTH),
    ("점수를 실제로 양성일 확률로 읽으면 안 되는 모델도 있다.", "어떤 모델의 점수든 실제로 양성일 확률로 읽어도 된다.",
     "점수는 순서만 나타내면 되고, 보정된 경우에만 확률로 읽는다.", _SCORE_AS_TRUTH),
    ("어떤 사례가 양성으로 예측되면 점수가 더 높은 사례도 양성으로 예측된다.",
     "어떤 사례가 양성으로 예측되면 점수가 더 낮은 사례도 모두 양성으로 예측된다.",
     "임계값을 기준으로 점수가 높은 쪽이 양성이다.", thresholds.REVERSED),
)  # fmt: skip


class GivenThreshold(thresholds.GivenScores):
    threshold: kit.Exact


class Threshold(thresholds.ScoreQuestion):
    label = "임계값 적용"
    summary = "점수에 임계값을 적용해 예측하고, 네 칸과 비율을 구한다"
    teaching_order = 120

    given: GivenThreshold | None = None
    ask: kit.Names[Literal[kit.Cell, confusion.Rate, "predicted", "case", "concept"]] = (
        "tp",
        "fn",
        "fp",
        "tn",
    )

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        cases, threshold = (
            (self.given.cases(), self.given.threshold) if self.given else self._draw(rng)
        )
        counts = thresholds.count_at(cases, threshold)
        steps = thresholds.threshold_steps(self.ask, counts, scenario)
        parts = thresholds.threshold_parts(self.ask, self.layout)
        if "predicted" in self.ask:
            why = "점수가 임계값 이상이면 실제 부류와 관계없이 양성으로 예측한다."
            label = confusion.COUNT_LABELS["predicted_positives"]
            steps += (
                kit.count_step("predicted", "tp + fp", label, scenario.unit, why, counts.total),
            )
            parts["predicted"] = kit.number_part("predicted", "양성으로 예측되는 사례의 수")
        if "case" in self.ask:
            parts["case"] = _case_part(rng, cases, threshold, self.fixed)
        if "concept" in self.ask:
            parts["concept"] = _concept_part(self, rng, scenario)
        wrong = thresholds.threshold_miscounts(cases, threshold)
        if all(0 <= case.score <= 1 for case in cases):
            wrong.append(
                (thresholds.FIXED_HALF, thresholds.count_at(cases, Fraction(1, 2))._asdict())
            )
        mistakes = (*kit.miscounts(steps, wrong), *thresholds.likeliest_rate_mistakes(self, rng))
        named = (
            *confusion.CELL_MISTAKES,
            thresholds.STRICT,
            thresholds.REVERSED,
            thresholds.FIXED_HALF,
            _ROLES,
            _SCORE_AS_TRUTH,
        )
        rule = f"{thresholds.RULE} 임계값은 **{thresholds.score_text(cases, threshold)}**이다."
        by_case = (
            (kit.Text(_COMPARE),) if self.is_on_a_file else _by_case(cases, threshold, scenario)
        )
        return kit.Draft(
            title=f"{scenario.title}: 점수와 임계값",
            intent="점수를 임계값과 비교해 예측을 정하고, 실제와 견주어 네 칸을 셀 수 있다.",
            scene=(
                *self.scored_listing(cases, scenario, rule),
                *confusion.rate_notes(self.ask, counts),
            ),
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.once_each(*mistakes, *named),
            working=(
                *by_case,
                confusion.matrix_block(counts.texts(), scenario, self.layout, tagged=True),
            ),
            python={"y_pred": f"y_score >= {kit.python_number(threshold)}"}
            | ({"predicted": "y_pred.sum()"} if "predicted" in self.ask else {}),
        )

    def _draw(self, rng: kit.Stream) -> tuple[list[thresholds.Case], kit.Number]:
        if self.sample:
            return self.sample_cases(), self.sample_threshold(rng)
        cut, scale = rng.choice(_CUTS), thresholds.draw_scale(rng, self.difficulty)
        counts = thresholds.draw_small_counts(rng, self.difficulty, self.ask)
        levels = rng.shuffled(thresholds.draw_levels(rng, counts, cut))
        above = [index for index, (_, level) in enumerate(levels) if level > cut]
        for index in above[: 2 if self.difficulty == "hard" else 1]:
            levels[index] = (levels[index][0], cut)
        cases = [thresholds.Case(positive, scale(level)) for positive, level in levels]
        # A student who reads ≥ as > needs four different counts too, or their method cannot be told.
        if len(set(thresholds.count_at(cases, scale(cut), operator.gt))) < 4 and not rng.strained:
            raise kit.Redraw("임계값과 같은 점수를 빼고 세어도 네 칸의 수가 서로 달라야 한다")
        return thresholds.arranged(rng, cases, self.difficulty), scale(cut)


def _by_case(
    cases: thresholds.Cases, threshold: kit.Number, scenario: kit.Scenario
) -> tuple[kit.Block, ...]:
    equal = [index for index, case in enumerate(cases) if case.score == threshold]
    remark = " 색칠한 사례는 점수가 임계값과 **같으므로 양성**으로 예측한다." if equal else ""
    return (
        kit.Text(_COMPARE + remark),
        *thresholds.score_tables(cases, scenario, [case.cell(threshold) for case in cases], equal),
        thresholds.score_line(cases, threshold),
    )


def _case_part(
    rng: kit.Stream, cases: thresholds.Cases, threshold: kit.Number, fixed: bool
) -> kit.Part:
    """Asks about the case nearest the threshold in a cell drawn at random; in any, if `fixed`."""
    cell = None if fixed else rng.choice(kit.CELLS)
    index, case = min(
        enumerate(cases),
        key=lambda one: (one[1].cell(threshold) != cell, abs(one[1].score - threshold)),
    )
    lead = (
        f"점수 {thresholds.score_text(cases, case.score)}은(는) 임계값 {thresholds.score_text(cases, threshold)} "
        f"{'이상' if case.score >= threshold else '미만'}이다."
    )
    prompt = f"{index + 1}번 사례는 TP, FP, FN, TN 중 어느 것인가?"
    part = confusion.cell_part("case", prompt, case.cell(threshold), lead)
    if case.score != threshold:
        return part
    excluded = case.cell(threshold, operator.gt).upper()
    options = (
        replace(option, misconception=thresholds.STRICT.id) if option.name == excluded else option
        for option in part.options
    )
    return replace(part, options=tuple(options))


def _concept_part(question: Threshold, rng: kit.Stream, scenario: kit.Scenario) -> kit.Part:
    (true, false, fact, _), *others = rng.sample(_STATEMENTS, 5)
    negative = rng.chance(50)
    wrong = [
        kit.Option(
            right if negative else mistaken,
            misconception=known.id,
            why=f"{'옳은' if negative else '틀린'} 설명이다. {reason}",
        )
        for right, mistaken, reason, known in others
    ]
    prompt = f"{scenario.title}에 쓰는 점수, 임계값, 예측에 대한 설명으로 {'옳지 __않은__' if negative else '옳은'} 것은?"
    key = kit.Option(false if negative else true)
    return kit.worded_choice(question, rng, "concept", prompt, [key, *wrong], fact)
