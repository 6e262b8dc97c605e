"""The forms of a term: its rules for totals, a student's 결시, and their make-up."""

from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from nekan.classroom.verbs.absence import LONGEST_REASON
from nekan.model.marks import Absent
from nekan.model.numbers import short_text
from nekan.model.term.transcripts import MOST_WORKSHEETS, Rules
from nekan.web.forms.base import Form
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import Choice, Described, LocalTime, Points, Text, WholeNumber
from nekan.web.models import Worksheet

_MISSING = {
    "wait": Described("총점을 비워 둔다", "답안을 받거나 결시를 처리할 때까지 기다립니다."),
    "zero": Described(
        "0점으로 셈한다", "제출 기간이 남았거나 결시로 기록한 것은 0점이 되지 않습니다."
    ),
    "skip": Described("빼고 셈한다", "낸 학습지만으로 총점을 냅니다."),
}
_OUTCOMES = {
    "undecided": Described("아직 정하지 않음", "점수와 학기 총점을 비워 둡니다."),
    "credit": Described("인정점 주기", "0점으로 하려면 0을 적습니다."),
    "excused": Described("총점에서 빼기", "학기 총점을 나머지 학습지로 냅니다."),
}


class _Weight(Points):
    def to_python(self, value: Any) -> Any:
        return super().to_python(
            value.strip().removesuffix("%") if isinstance(value, str) else value
        )


class RulesForm(EditForm):
    """A worksheet's field is `weight-KEY`."""

    drop = WholeNumber("학생마다 뺄 낮은 점수의 개수", 0, MOST_WORKSHEETS, ["개"])
    missing = Choice("내지 않은 학습지", list(_MISSING.items()))

    def __init__(self, *arguments: Any, worksheets: Sequence[Worksheet], stored: Rules) -> None:
        super().__init__(*arguments)
        self.weights = [f"weight-{one.key}" for one in worksheets]
        for name, one in zip(self.weights, worksheets, strict=True):
            self.fields[name] = _Weight(one.title, required=True)
        shown = dict(zip(self.weights, map(short_text, stored.weights), strict=True))
        if self.is_bound:
            # A worksheet may have been made since the page was opened.
            self.data = shown | {name: self.data[name] for name in self.data}
        self.start_from(shown | {"drop": stored.drop, "missing": stored.missing})

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        counted = sum(map(bool, self.rules().weights))
        if not counted:
            self.add_error(None, "비중이 0보다 큰 학습지가 하나는 있어야 합니다.")
        elif self.rules().drop >= counted:
            self.add_error(
                "drop",
                f"총점에 넣는 학습지가 {counted}개입니다. {counted - 1}개까지 뺄 수 있습니다.",
            )

    def rules(self) -> Rules:
        data = self.cleaned_data
        weights = tuple(Fraction(data[name]) for name in self.weights)
        return Rules(weights, data["drop"] or 0, data["missing"] or self.initial["missing"])


class AbsenceForm(Form):
    reason = Text(
        "사유",
        required=True,
        max_length=LONGEST_REASON,
        widget=forms.TextInput({"placeholder": "예: 병결"}),
    )
    outcome = Choice("점수", list(_OUTCOMES.items()))
    points = Text("인정점", help_text="8처럼 점수로, 또는 80%처럼 만점에 대한 비율로 적습니다.")

    def __init__(self, *arguments: Any, stored: Absent | None) -> None:
        initial = {"outcome": "undecided"}
        if stored and stored.score is not None:
            initial = {"outcome": "credit", "points": short_text(stored.score)}
        elif stored and stored.excused:
            initial = {"outcome": "excused"}
        super().__init__(*arguments, initial=initial | {"reason": stored.reason if stored else ""})

    def clean(self) -> None:
        outcome, points = self.cleaned_data.get("outcome"), self.cleaned_data.get("points")
        if outcome == "credit" and not points:
            self.add_error("points", "인정점을 적으세요.")
        elif outcome != "credit" and points and points == self.initial.get("points"):
            self.cleaned_data["points"] = ""
        elif outcome != "credit" and points:
            self.add_error(
                "points", "이 점수를 주려면 ‘인정점 주기’를 고르고, 아니면 칸을 비우세요."
            )


class MakeUpForm(Form):
    until = LocalTime(
        "링크로 낼 수 있는 기한",
        help_text="종이로 치르려면 비워 둡니다. 그러면 학급의 기한을 따릅니다.",
    )

    def __init__(self, *arguments: Any, now: datetime, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.now = now

    def clean_until(self) -> datetime | None:
        until: datetime | None = self.cleaned_data["until"]
        if until and until < self.now:
            raise ValidationError("이미 지난 시각입니다.")
        return until
