"""A class's settings: when students submit and see their marks, and deleting it."""

from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from nekan.classroom.verbs.deliver import MOST_ATTEMPTS, due
from nekan.model.records import Delivery
from nekan.web.forms.base import Form
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import Choice, Described, LocalTime, Text, Tick, WholeNumber

_MODES = {
    "exam": Described("시험: 선생님이 공개할 때", "그때까지 학생은 답을 고쳐 다시 낼 수 있습니다."),
    "homework": Described(
        "과제: 내자마자",
        "한 번만 낼 수 있습니다. 다른 학생과 같은 문제의 풀이는 마감 뒤에 보입니다.",
    ),
}
_CONFIRMATION = "삭제"


class DeliveryForm(EditForm):
    mode = Choice("결과를 보여 줄 때", list(_MODES.items()))
    deadline = LocalTime("제출 기한")
    attempts = WholeNumber("시험의 제출 횟수", 0, MOST_ATTEMPTS, ["회", "번", "차례"])
    close_now = Tick("그래도 지금 풀이 보여 주기")

    def __init__(self, *arguments: Any, delivery: Delivery, now: datetime, submitters: int) -> None:
        """`submitters` counts the students who have submitted on the web."""
        super().__init__(*arguments)
        self.now = now
        self.unseen = 0 if delivery.released or delivery.mode == "homework" else submitters
        self.asks_to_close = False
        attempts = delivery.attempts or ""
        self.start_from(
            {"mode": delivery.mode, "deadline": delivery.deadline, "attempts": attempts}
        )

    def clean_mode(self) -> str:
        return str(self.cleaned_data["mode"] or self.initial["mode"])

    def clean(self) -> None:
        """Homework shows solutions, and correcting a slip in this form cannot take that back."""
        super().clean()
        is_changed = not self.errors and self.changes().keys() & {"mode", "deadline"}
        if not is_changed or self.cleaned_data["mode"] != "homework":
            return
        self.asks_to_close = self.is_past or self.unseen > 0
        if self.cleaned_data["close_now"]:
            return
        if self.is_past:
            self.add_error(
                "deadline",
                "이미 지난 시각입니다. 이대로 저장하면 답을 낸 학생에게 풀이가 모두 보입니다. "
                "날짜를 고치거나 아래를 고르세요.",
            )
        elif self.unseen:
            self.add_error(
                "mode",
                f"과제로 바꾸면 이미 답을 낸 {self.unseen:,}명이 바로 점수와 풀이를 보고, "
                "다시 낼 수 없게 됩니다. 시험으로 되돌리거나 아래를 고르세요.",
            )

    @property
    def is_past(self) -> bool:
        deadline = self.cleaned_data["deadline"]
        return bool(deadline and deadline < self.now)

    def delivery_changes(self) -> dict[str, object]:
        """The changed settings, as a `Delivery` holds them."""
        data = self.cleaned_data
        settings = {
            "mode": data["mode"],
            "deadline": data["deadline"].isoformat() if data["deadline"] else "",
            "attempts": data["attempts"] or 0,
        }
        return {name: settings[name] for name in self.changes()}


class ExtensionForm(EditForm):
    """An extension only lengthens the time, so one that would not is refused."""

    until = LocalTime("이 학생의 기한")

    def __init__(self, *arguments: Any, delivery: Delivery, now: datetime, student: str) -> None:
        super().__init__(*arguments)
        self.now, self.class_due = now, due(delivery)
        self.start_from({"until": delivery.extensions.get(student, "")})

    def clean(self) -> None:
        super().clean()
        until = None if self.errors else self.changes().get("until")
        if until and until < self.now:
            self.add_error("until", "이미 지난 시각입니다. 연장을 없애려면 칸을 비우세요.")
        elif until and self.class_due and until <= self.class_due:
            shown = f"{timezone.localtime(self.class_due):%Y-%m-%d %H:%M}"
            self.add_error("until", f"학급의 기한({shown})보다 늦은 시각을 적으세요.")


class ReleaseForm(Form):
    released = Choice("공개", [("yes", "공개"), ("no", "거두기")], required=True)
    confirmed = Tick("그래도 공개")


class DeleteForm(Form):
    confirm = Text(
        f"‘{_CONFIRMATION}’라고 입력하세요", widget=forms.TextInput({"autocomplete": "off"})
    )

    def clean_confirm(self) -> None:
        if self.cleaned_data["confirm"].strip("‘’'\" ") != _CONFIRMATION:
            raise ValidationError(
                f"삭제하지 않았습니다. 정말 지우려면 ‘{_CONFIRMATION}’라고 입력하세요."
            )
