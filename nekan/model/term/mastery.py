"""What a student has mastered, and which mistakes they have got over.

The constants come from `benchmarks/mastery.py`, on its tuning seed.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from nekan.model.blocks import Frozen
from nekan.model.term.summaries import Answered, Chances

EARLIER_WEIGHT = 0.5
PASS_MARK = 0.6
FEWEST_ANSWERS = 3
RIGHT_TO_GET_OVER = 2

CONCEPT_RULE = (
    f"그 개념을 물은 학습지를 최근 것부터 1, ½, ¼, …의 비중으로 셈한 정답률이 {PASS_MARK:.0%} 이상이면 "
    f"‘익힘’, 아니면 ‘아직’이고, 채점한 답이 {FEWEST_ANSWERS}개보다 적으면 ‘근거 부족’입니다."
)
HABIT_RULE = (
    f"그 실수를 마지막으로 한 학습지 뒤에, 같은 실수를 할 수 있는 물음을 {RIGHT_TO_GET_OVER}개 이상 맞혔으면 "
    "‘고침’, 두 번 이상 한 실수를 그 뒤로 하나도 바로잡지 못했으면 ‘계속’, 그 밖에는 ‘근거 부족’입니다."
)

Level = Literal["mastered", "not_yet", "too_little_evidence"]
LEVEL_NAMES: dict[Level, str] = {
    "mastered": "익힘",
    "not_yet": "아직",
    "too_little_evidence": "근거 부족",
}

HabitState = Literal["persists", "too_little_evidence", "got_over"]
HABIT_NAMES: dict[HabitState, str] = {
    "persists": "계속",
    "too_little_evidence": "근거 부족",
    "got_over": "고침",
}


class Mastery(Frozen, frozen=True):
    """One student on one concept. `recent` is the share earned, with later work weighing more."""

    asked: int
    earned: float
    recent: float
    level: Level

    @property
    def needs_practice(self) -> bool:
        """Also with too little evidence: practice is how a missed concept gets more."""
        return not _passes(self.recent, PASS_MARK)


class Habit(Frozen, frozen=True):
    """One student and one family of mistakes, which they have `made` so many times."""

    made: int
    state: HabitState


def mastery(
    history: Sequence[Answered],
    earlier_weight: float = EARLIER_WEIGHT,
    pass_mark: float = PASS_MARK,
    fewest: int = FEWEST_ANSWERS,
) -> Mastery:
    """`history` holds each worksheet that asked about the concept, oldest first."""
    asked, earned, weighted_asked, weighted_earned = 0, 0.0, 0.0, 0.0
    for one in history:
        asked, earned = asked + one.asked, earned + one.earned
        weighted_asked = weighted_asked * earlier_weight + one.asked
        weighted_earned = weighted_earned * earlier_weight + one.earned
    recent = weighted_earned / weighted_asked
    if asked < fewest:
        return Mastery(asked, earned, recent, "too_little_evidence")
    return Mastery(asked, earned, recent, "mastered" if _passes(recent, pass_mark) else "not_yet")


def neediest_first(concepts: Mapping[str, Mastery]) -> list[str]:
    """Those that need practice: first where that is sure, and then from the lowest share."""
    needed = [concept for concept, one in concepts.items() if one.needs_practice]
    return sorted(needed, key=lambda c: (concepts[c].level != "not_yet", concepts[c].recent))


def _passes(share: float, pass_mark: float) -> bool:
    """3 of 5 passes at 60%, whichever way the floats round."""
    return share > pass_mark - 1e-9


def habit(history: Sequence[Chances], right_to_get_over: int = RIGHT_TO_GET_OVER) -> Habit | None:
    """Nothing if the mistake was never made. A blank is no sign of having got over it."""
    made = right_since = 0
    for one in history:
        made += one.made
        right_since = 0 if one.made else right_since + one.right
    if not made:
        return None
    if right_since >= right_to_get_over:
        return Habit(made, "got_over")
    return Habit(made, "persists" if made > 1 and not right_since else "too_little_evidence")
