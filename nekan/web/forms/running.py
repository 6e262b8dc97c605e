"""A class's settings: when students submit and see their marks, and deleting it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from nekan.classroom.verbs.deliver import MOST_ATTEMPTS, due
from nekan.model.classes import Student
from nekan.model.codes import content_code
from nekan.model.records import Delivery, Schedule
from nekan.model.sections import section_name
from nekan.web.forms.base import Form
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import (
    Choice,
    Described,
    LocalTime,
    OpeningTime,
    Text,
    Tick,
    WholeNumber,
)

MODES = {
    "exam": Described("시험: 선생님이 공개할 때", "그때까지 학생은 답을 고쳐 다시 낼 수 있습니다."),
    "homework": Described(
        "과제: 내자마자",
        "한 번만 낼 수 있습니다. 다른 학생과 같은 문제의 풀이는 마감 뒤에 보입니다.",
    ),
}
_CONFIRMATION = "삭제"


def section_code(section: str) -> str:
    """Stands for a section in a field's name or value, where "" would mean that none was given."""
    return content_code(section, 8)


def time_text(time: datetime | None) -> str:
    return time.isoformat() if time else ""


class DeliveryForm(EditForm):
    """A section's fields are `opens-CODE` and `deadline-CODE`. Left empty, it follows the class."""

    mode = Choice("결과를 보여 줄 때", list(MODES.items()))
    opens = OpeningTime("여는 시각")
    deadline = LocalTime("제출 기한")
    attempts = WholeNumber("시험의 제출 횟수", 0, MOST_ATTEMPTS, ["회", "번", "차례"])
    close_now = Tick("그래도 지금 풀이 보여 주기")

    def __init__(
        self,
        *arguments: Any,
        delivery: Delivery,
        now: datetime,
        submitters: int,
        sections: Sequence[str],
    ) -> None:
        """`submitters` counts the students who have submitted on the web."""
        super().__init__(*arguments)
        self.now = now
        self.unseen = 0 if delivery.released or delivery.mode == "homework" else submitters
        self.asks_to_close = False
        self.suffixes = {section: f"-{section_code(section)}" for section in sections}
        stored = {
            "mode": delivery.mode,
            "opens": delivery.opens,
            "deadline": delivery.deadline,
            "attempts": delivery.attempts or "",
        }
        for section, suffix in self.suffixes.items():
            name, own = section_name(section), delivery.sections.get(section, Schedule())
            self.fields[f"opens{suffix}"] = OpeningTime(f"{name} 여는 시각")
            self.fields[f"deadline{suffix}"] = LocalTime(f"{name} 제출 기한")
            stored |= {f"opens{suffix}": own.opens, f"deadline{suffix}": own.deadline}
        self.start_from(stored)

    def clean_mode(self) -> str:
        return str(self.cleaned_data["mode"] or self.initial["mode"])

    def clean(self) -> None:
        super().clean()
        if not self.errors:
            self._check_order()
        if not self.errors and self.cleaned_data["mode"] == "homework":
            self._check_showing()

    def _check_order(self) -> None:
        data = dict(self.cleaned_data)
        for suffix in ("", *self.suffixes.values()):
            own = [name for name in (f"deadline{suffix}", f"opens{suffix}") if data[name]]
            opens, deadline = (data[name + suffix] or data[name] for name in ("opens", "deadline"))
            if own and opens and deadline and deadline < opens:
                self.add_error(
                    own[0],
                    f"제출 기한({deadline:%Y-%m-%d %H:%M})이 여는 시각({opens:%Y-%m-%d %H:%M})보다 "
                    "이릅니다. 이대로는 아무도 풀 수 없습니다.",
                )

    def _check_showing(self) -> None:
        """Homework shows solutions, and correcting a slip in this form cannot take that back."""
        changed, data = self.changes(), self.cleaned_data
        deadlines = [f"deadline{suffix}" for suffix in ("", *self.suffixes.values())]
        past = [
            name
            for name in deadlines
            if changed.keys() & {"mode", name}
            and (time := data[name] or data["deadline"])
            and time < self.now
        ]
        self.asks_to_close = bool(past) or ("mode" in changed and self.unseen > 0)
        if data["close_now"] or not self.asks_to_close:
            return
        if past:
            self.add_error(
                past[0],
                "이미 지난 시각입니다. 이대로 저장하면 답을 낸 학생에게 풀이가 모두 보입니다. "
                "날짜를 고치거나 아래를 고르세요.",
            )
        else:
            self.add_error(
                "mode",
                f"과제로 바꾸면 이미 답을 낸 {self.unseen:,}명이 바로 점수와 풀이를 보고, "
                "다시 낼 수 없게 됩니다. 시험으로 되돌리거나 아래를 고르세요.",
            )

    def delivery_changes(self) -> dict[str, object]:
        """The changed settings, as a `Delivery` holds them."""
        data, changed = self.cleaned_data, self.changes()
        settings = {"mode": data["mode"], "attempts": data["attempts"] or 0}
        return {name: settings[name] for name in settings if name in changed} | self._times("")

    def schedule_changes(self) -> dict[str, dict[str, str]]:
        changes = {section: self._times(suffix) for section, suffix in self.suffixes.items()}
        return {section: times for section, times in changes.items() if times}

    def _times(self, suffix: str) -> dict[str, str]:
        changed = self.changes()
        names = [name for name in ("opens", "deadline") if name + suffix in changed]
        return {name: time_text(changed[name + suffix]) for name in names}


class ExtensionForm(EditForm):
    """An extension only lengthens the time, so one that would not is refused."""

    until = LocalTime("이 학생의 기한")

    def __init__(
        self, *arguments: Any, delivery: Delivery, now: datetime, student: Student
    ) -> None:
        super().__init__(*arguments)
        self.now, self.class_due = now, due(delivery.for_section(student.section))
        self.start_from({"until": delivery.extensions.get(student.id, "")})

    def clean(self) -> None:
        super().clean()
        until = None if self.errors else self.changes().get("until")
        if until and until < self.now:
            self.add_error("until", "이미 지난 시각입니다. 연장을 없애려면 칸을 비우세요.")
        elif until and self.class_due and until <= self.class_due:
            shown = f"{timezone.localtime(self.class_due):%Y-%m-%d %H:%M}"
            self.add_error("until", f"지금의 기한({shown})보다 늦은 시각을 적으세요.")


class ReleaseForm(Form):
    released = Choice("공개", [("yes", "공개"), ("no", "거두기")], required=True)
    confirmed = Tick("그래도 공개")


class DeleteForm(Form):
    confirm = Text(
        f"‘{_CONFIRMATION}’라고 입력하세요", widget=forms.TextInput({"autocomplete": "off"})
    )
    keep_course = Tick("수업과 명단, 학생의 수업 링크는 남기기")

    def clean_confirm(self) -> None:
        if self.cleaned_data["confirm"].strip("‘’'\" ") != _CONFIRMATION:
            raise ValidationError(
                f"삭제하지 않았습니다. 정말 지우려면 ‘{_CONFIRMATION}’라고 입력하세요."
            )
