"""The teacher's decision on one card."""

from typing import Any

from nekan.model.codes import content_code
from nekan.model.marks import Decision
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Text


def decision_code(decision: Decision) -> str:
    return content_code(decision, 8)


def decision_words(decision: Decision) -> str:
    points = decision.points and f"{decision.points}점"
    said = decision.word or decision.reading or points or "없음"
    return f"{said} (메모: {decision.comment})" if decision.comment else said


class DecisionForm(Form):
    """`item` names the answer that the teacher saw, and `seen` the decision that it had then.

    `word` is the button that they pressed, if any.
    """

    item = Text("")
    seen = Text("")
    word = Text("")
    student = Text("이 답안을 낸 학생의 학번")
    reading = Text("고쳐 읽을 답")
    points = Text("줄 점수")
    comment = Text("학생에게 보일 메모", max_length=1000)

    def decision(self, shown: dict[str, str], earlier: Decision) -> Decision:
        """What was pressed and typed. `shown` is what the fields held when the card was drawn.

        A button, or a field that was changed, replaces the `earlier` decision. A new memo alone
        is added to it.
        """
        data: dict[str, Any] = self.cleaned_data
        if data["seen"] not in ("", decision_code(earlier)):
            self.add_error(
                None,
                f"그사이에 다른 화면에서 바꾸었습니다. 지금의 결정: {decision_words(earlier)}\n"
                "여기 적은 대로 바꾸려면 한 번 더 누르세요.",
            )
        changed = {name: data[name] for name in shown if data[name] != shown[name]}
        fields = changed if data["word"] or any(changed.values()) else data
        if data["word"] and fields.get("student"):
            self.add_error(
                "student", "학번을 적었으면 ‘적용’을 누르세요. 무시하려면 학번을 지우세요."
            )
        word = data["word"] or fields.get("student", "")
        reading, points = fields.get("reading", ""), fields.get("points", "")
        if not (word or reading or points) and data["comment"] != earlier.comment:
            word = earlier.word
        if not (word or reading or points or self.errors):
            self.add_error(None, _why_nothing_is_decided(earlier, data["comment"]))
        return Decision(word, reading, points, data["comment"])


def _why_nothing_is_decided(earlier: Decision, comment: str) -> str:
    if earlier.is_made:
        return "바꿀 결정이 없습니다. 앞의 결정을 없애려면 ‘결정 취소’를 누르세요."
    if comment:
        return "메모는 결정과 함께 남습니다. 단추를 고르거나 줄 점수를 적으세요."
    return "결정이 비어 있습니다. 단추를 고르거나 칸을 채우세요."
