"""The teacher's decision on one card, and a student's own deadline."""

from typing import Any

from django import forms

from nekan.model.marks import Decision
from nekan.web.forms.base import Form
from nekan.web.forms.fields import LocalTime, Text


class DecisionForm(Form):
    """`item` names what the teacher saw, and `word` is the button that they pressed, if any."""

    item = Text("", widget=forms.HiddenInput)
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
        return Decision(word, reading, points, data["comment"])


class ExtensionForm(Form):
    until = LocalTime("이 학생의 기한")
