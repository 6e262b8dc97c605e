"""Choose the metric that suits a situation."""

from typing import Literal

from nekan.generator.topics import kit

_Goal = Literal["fn", "fp", "both", "overall"]

_WRONG_ERROR = kit.Misconception(
    "metric-for-other-error",
    "반대쪽 오류를 보는 지표를 고름",
    "줄여야 할 오류가 아니라 반대쪽 오류를 보는 지표를 고른 것 같습니다.",
    "피해가 큰 오류가 FP인지 FN인지 먼저 정하고, 그 칸이 분모에 든 지표를 찾으세요.",
    "‘상황 → 비싼 오류 → 그 칸이 든 식’의 순서로 세 줄을 쓰게 해 보세요.",
)
_TOO_BROAD = kit.Misconception(
    "metric-too-broad",
    "두 오류를 똑같이 세는 지표를 고름",
    "한쪽 오류의 피해가 훨씬 큰데, 두 오류를 똑같이 세는 지표를 고른 것 같습니다.",
    "정확도와 F1 점수는 FP 하나와 FN 하나를 똑같이 셉니다. 더 비싼 오류만 보는 지표를 찾으세요.",
    "틀린 개수는 같지만 FP와 FN의 비가 다른 두 모델을 놓고 어느 쪽을 쓸지 토의하게 해 보세요.",
)
_TOO_NARROW = kit.Misconception(
    "metric-too-narrow",
    "한쪽 오류만 보는 지표를 고름",
    "두 오류를 함께 보아야 하는데, 한쪽만 보는 지표를 고른 것 같습니다.",
    "한쪽 오류만 보는 지표는 다른 쪽 오류를 늘려서 쉽게 높일 수 있습니다.",
    "모두 양성이라고 답하면 재현율이 1이 된다는 것을 직접 계산하게 해 보세요.",
)
_TRUE_NEGATIVES = kit.Misconception(
    "metric-and-tn",
    "TN을 세는 지표인지 살피지 않음",
    "그 지표가 TN을 세는지 살피지 않은 것 같습니다.",
    "정확도에는 TN이 들어가고 F1 점수에는 들어가지 않습니다.",
    "TN만 열 배로 늘린 표에서 정확도와 F1 점수를 다시 구하게 해 보세요.",
)
_OF_THE_DATA = kit.Misconception(
    "metric-of-data",
    "모델과 상관없는 값을 고름",
    "모델의 성능이 아니라 자료의 성질을 나타내는 값을 고른 것 같습니다.",
    "실제 양성의 비율은 어느 모델을 쓰든 같습니다. 예측이 바뀌면 달라지는 지표를 찾으세요.",
    "같은 자료를 분류한 두 모델의 표에서, 달라지는 값과 그대로인 값을 나누어 보게 하세요.",
    family="error-cost",
)
# Any fifth metric that counts an error would be a second right answer to some situation.
_PREVALENCE = kit.Option(
    "실제 양성의 비율(prevalence)",
    "prevalence",
    misconception=_OF_THE_DATA.id,
    why="어느 모델을 쓰든 같은 값이어서 모델을 견줄 수 없다.",
)
_SEES = {
    "recall": "FN만 반영하고 FP는 반영하지 않는다.",
    "precision": "FP만 반영하고 FN은 반영하지 않는다.",
    "specificity": "FP만 반영하고 FN은 반영하지 않는다.",
    "accuracy": "FP와 FN을 똑같이 세고, TN이 많으면 그것만으로도 높아진다.",
    "f1": "FP와 FN을 똑같이 세고, TN은 반영하지 않는다.",
}
_REASONS: dict[_Goal, str] = {
    "fn": "양성을 놓치는 **FN**의 피해가 더 크므로, FN이 적을수록 높아지는",
    "fp": "음성을 양성이라 하는 **FP**의 피해가 더 크므로, FP가 적을수록 높아지는",
    "both": "**FP와 FN을 함께** 보되 TN은 빼야 하므로, 정밀도와 재현율의 조화평균인",
    "overall": "**TP와 TN을 똑같이** 세어야 하므로, 전체 중 맞힌 비율인",
}


class MetricChoice(kit.StoryQuestion):
    label = "알맞은 지표 고르기"
    summary = "상황에 알맞은 평가 지표를 고른다"
    teaching_order = 80
    chooses_its_stories = True

    ask: kit.Names[Literal["case1", "case2", "case3", "case4"]] = ("case1", "case2", "case3")

    @property
    def stories_told(self) -> int:
        return len(self.ask)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        stories = rng.stories(self.scenarios_by_id)
        goals = [goal for goal in _REASONS if any(_told(one, goal) for one in stories)]
        if len(goals) < max(2, len(self.ask)):
            goals = list(_REASONS)
        # With one story told twice, the same goal could be the same question.
        goals *= 1 if len(stories) < len(self.ask) else 2
        parts = []
        for name, goal in zip(self.ask, rng.shuffled(goals), strict=False):
            story = next((one for one in stories if _told(one, goal)), stories[0])
            if len(stories) > 1:
                stories.remove(story)
            parts.append(self._part(rng, name, story, goal))
        return kit.Draft(
            title="알맞은 평가 지표",
            intent="어느 오류의 피해가 큰지 판단하여 상황에 알맞은 평가 지표를 고를 수 있다.",
            scene=(kit.Text("여러 모델 중 하나를 고르려고 한다. 상황을 읽고 물음에 답하시오."),),
            steps=(),
            parts=tuple(parts),
            misconceptions=(_WRONG_ERROR, _TOO_BROAD, _TOO_NARROW, _TRUE_NEGATIVES, _OF_THE_DATA),
        )

    def _part(self, rng: kit.Stream, name: str, scenario: kit.Scenario, goal: _Goal) -> kit.Part:
        # When FP is costly, precision and specificity are both right, so only one is offered.
        against_fp = rng.choice(("precision", "precision", "specificity"))
        best = {"fn": "recall", "fp": against_fp, "both": "f1", "overall": "accuracy"}[goal]
        wrong = [
            kit.Option(
                kit.METRICS[other].title, other, None, _why_wrong(other, goal).id, _SEES[other]
            )
            for other in ("recall", against_fp, "accuracy", "f1")
            if other != best
        ]
        if kit.wants_five(self, name):
            wrong.append(_PREVALENCE)
        told = _told(scenario, goal)
        is_spelt_out = not told or (self.difficulty == "easy" and goal in ("fn", "fp"))
        situation = _aim(scenario, goal) if is_spelt_out else rng.choice(told)
        return kit.worded_choice(
            self,
            rng,
            name,
            f"{scenario.title}에서 {scenario.actual_positive}을(를) 양성이라 하자. {situation} "
            "가장 먼저 살펴야 할 지표는?",
            [kit.Option(kit.METRICS[best].title, best), *wrong],
            f"{_REASONS[goal]} **{kit.METRICS[best].title}**이(가) 알맞다.",
        )


def _told(scenario: kit.Scenario, goal: _Goal) -> list[str]:
    """The story's own circumstances that lead to this goal."""
    if goal in ("fn", "fp"):
        return [one.text for one in scenario.situations if one.costlier == goal]
    return list(getattr(scenario.aims, goal, ()))


def _aim(scenario: kit.Scenario, goal: _Goal) -> str:
    return {
        "fn": "양성을 놓치는 일을 무엇보다 줄여야 한다.",
        "fp": f"{scenario.actual_negative}을(를) 양성으로 잘못 판정하는 일을 무엇보다 줄여야 한다.",
        "both": "양성이 매우 드물고, 놓침과 거짓 경보를 둘 다 줄여야 한다. 음성을 많이 맞힌 것만으로 "
        "점수가 높아져서는 안 된다.",
        "overall": "양성과 음성의 수가 비슷하고 두 오류의 피해도 같다. 양성을 맞히는 것과 음성을 "
        "맞히는 것이 똑같이 중요하다.",
    }[goal]


def _why_wrong(chosen: str, goal: _Goal) -> kit.Misconception:
    broad = chosen in ("accuracy", "f1")
    if goal in ("fn", "fp"):
        return _TOO_BROAD if broad else _WRONG_ERROR
    return _TRUE_NEGATIVES if broad else _TOO_NARROW
