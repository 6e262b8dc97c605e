"""Starting a draft in the editor, and correcting a worksheet by one."""

from typing import Any

from django import forms
from django.contrib.auth.models import User

from nekan.web import catalogue
from nekan.web.forms.amending import reason_field
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Choice, Text
from nekan.web.storage.courses import own_courses, own_worksheets

_GONE = {"invalid_choice": "지워졌거나 선생님의 것이 아닙니다. 목록에서 다시 고르세요."}


class StartForm(Form):
    """The button that was pressed fills one field. With none, the draft is empty."""

    bundled = Choice(
        "준비된 학습지",
        lambda: [(name, name) for name in catalogue.bundled()],
        widget=forms.HiddenInput,
    )

    def __init__(self, *arguments: Any, teacher: User, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.worksheets = own_worksheets(teacher).order_by("-created")
        among = {
            "course": own_courses(teacher),
            "earlier": self.worksheets,
            "correct": self.worksheets,
        }
        for name, rows in among.items():
            self.fields[name] = forms.ModelChoiceField(
                rows, required=False, widget=forms.HiddenInput, error_messages=_GONE
            )


class CorrectionForm(Form):
    """`agreed` names what the page said would happen, and to which version of the draft."""

    reason = reason_field(required=False)
    agreed = Text("", widget=forms.HiddenInput)
