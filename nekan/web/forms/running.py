"""A class's settings: when students submit and see their marks, and deleting it."""

from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from nekan.classroom.verbs.deliver import MOST_ATTEMPTS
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
    close_now = Tick("지금 마감하고 풀이 보여 주기")

    def __init__(self, *arguments: Any, delivery: Delivery, now: datetime) -> None:
        super().__init__(*arguments)
        self.now = now
        self.asks_to_close = False
        attempts = delivery.attempts or ""
        self.start_from(
            {"mode": delivery.mode, "deadline": delivery.deadline, "attempts": attempts}
        )

    def stored_words(self, name: str) -> str:
        """A time is shown as `2030-03-02 18:00`, without the `T` that its field needs."""
        return super().stored_words(name).replace("T", " ")

    def clean_mode(self) -> str:
        return str(self.cleaned_data["mode"] or self.initial["mode"])

    def clean(self) -> None:
        """The end of homework shows solutions, which correcting a mistyped date cannot take back."""
        super().clean()
        if self.errors or not self.changes().keys() & {"mode", "deadline"}:
            return
        self.asks_to_close = self.cleaned_data["mode"] == "homework" and self.is_past
        if self.asks_to_close and not self.cleaned_data["close_now"]:
            self.add_error(
                "deadline",
                "이미 지난 시각입니다. 이대로 저장하면 답을 낸 학생에게 풀이가 모두 보입니다. "
                "날짜를 고치거나 아래를 고르세요.",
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
