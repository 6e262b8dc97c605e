"""A course and its worksheets: making, naming and moving them, correcting a student, letting a colleague in."""

import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from nekan.model.classes import Student
from nekan.model.records import Delivery
from nekan.web.forms.base import Form
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import Choice, LocalTime, OpeningTime, Text, Tick
from nekan.web.forms.rosters import FormsForm
from nekan.web.forms.running import time_text
from nekan.web.models import Course
from nekan.web.storage.courses import owns

ALONE = "alone"
"""In place of a course's key: a new course, for this worksheet alone."""


class TitleForm(Form):
    title = Text("이름", required=True, max_length=100)

    def clean_title(self) -> str:
        return " ".join(self.cleaned_data["title"].split())


class WorksheetForm(FormsForm, TitleForm):
    title = Text("학습지 이름", max_length=100, help_text="비우면 학습지의 제목을 씁니다.")
    opens = OpeningTime("여는 시각")
    deadline = LocalTime("제출 기한")

    def __init__(self, *arguments: Any, now: datetime, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.now = now

    def clean(self) -> None:
        opens, deadline = self.cleaned_data.get("opens"), self.cleaned_data.get("deadline")
        if deadline and deadline < self.now:
            self.add_error("deadline", "이미 지난 시각입니다.")
        elif opens and deadline and deadline < opens:
            self.add_error("deadline", "여는 시각보다 늦은 시각을 적으세요.")

    def delivery(self) -> Delivery:
        data = self.cleaned_data
        return Delivery(opens=time_text(data["opens"]), deadline=time_text(data["deadline"]))


class ArchiveForm(Form):
    archived = Choice("보관", [("yes", "보관"), ("no", "꺼내기")], required=True)


class MoveForm(Form):
    confirmed = Tick("옮기기")

    def __init__(self, *arguments: Any, courses: Sequence[Course], may_part: bool) -> None:
        """A worksheet `may_part` from its course if it is not the only one there."""
        super().__init__(*arguments)
        self.courses = courses
        self.choices = [(one.key, one.title) for one in courses]
        if may_part:
            self.choices.append((ALONE, "새 수업으로 따로 떼어 내기"))
        self.fields["to"] = Choice("옮길 곳", self.choices, required=True, widget=forms.Select)


class DetailsForm(EditForm):
    id = Text("학번", required=True, max_length=100)
    name = Text("이름", max_length=100)
    division = Text(
        "분반",
        max_length=30,
        help_text="적으면 학년과 반 대신 이 분반으로 일정과 인쇄를 묶습니다.",
        widget=forms.TextInput({"list": "divisions"}),
    )

    def __init__(self, *arguments: Any, student: Student) -> None:
        super().__init__(*arguments)
        self.start_from({"id": student.id, "name": student.name, "division": student.division})

    def changes(self) -> dict[str, Any]:
        changes = super().changes().items()
        return {
            name: unicodedata.normalize("NFC", " ".join(text.split())) for name, text in changes
        }


class MarkerForm(Form):
    username = Text(
        "동료의 아이디",
        required=True,
        max_length=150,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )

    def __init__(self, *arguments: Any, course: Course) -> None:
        super().__init__(*arguments)
        self.course = course

    def clean_username(self) -> User:
        name = User.normalize_username(self.cleaned_data["username"])
        colleague = User.objects.filter(username=name).first()
        if colleague is None:
            raise ValidationError("이 서버에 없는 아이디입니다. 대소문자까지 맞는지 확인하세요.")
        if owns(colleague, self.course):
            raise ValidationError("이 수업의 담당 선생님입니다.")
        return colleague
