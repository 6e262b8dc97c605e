"""Changing how a class is marked: by a table of its questions, or by the spec's own text."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from nekan.generator.questions import ToleranceSettings
from nekan.generator.spec.pictures import SUFFIXES
from nekan.model.classes import Classroom
from nekan.model.numbers import exact_text
from nekan.model.variants import Tolerance, Variant
from nekan.web.forms.amending import reason_field
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import Files, Points, Text, Tick


class _ToleranceField(Text):
    """A `Tolerance`. `0.01` and `±0.01` are absolute, `1%` is relative, and empty is the default."""

    def to_python(self, value: Any) -> Any:
        text = unicodedata.normalize("NFKC", super().to_python(value))
        if not (text := text.removeprefix("±").removeprefix("+-").strip()):
            return Tolerance()
        try:
            given = ToleranceSettings.model_validate(
                {"relative" if "%" in text else "absolute": text}
            )
        except ValueError:
            raise ValidationError(
                "0.01 같은 수나, 1%처럼 100%보다 작은 백분율을 적으세요."
            ) from None
        return Tolerance(given.absolute, given.relative)


def _tolerance_text(tolerance: Tolerance) -> str:
    if tolerance.relative is not None:
        return f"{exact_text(tolerance.relative * 100)}%"
    return "" if tolerance.absolute is None else exact_text(tolerance.absolute)


def _printed_number(classroom: Classroom, question: str) -> str:
    """`5~7번`, or `A형 2번 / B형 4번`. Empty where each student has an order of their own."""
    printed = {
        sheet.code: f"{variant.numbered_as[0] if variant.numbered_as else position}번"
        for sheet in classroom.sheets[: classroom.forms or None]
        for position, variant in enumerate(sheet.variants, 1)
        if variant.question == question
    }
    if len(alike := set(printed.values())) == 1:
        return alike.pop()
    return " / ".join(f"{form}형 {at}" for form, at in printed.items()) if classroom.forms else ""


class MarkingForm(EditForm):
    """`variants` holds one variant of each question that was issued, in the spec's order."""

    reason = reason_field(required=False)

    def __init__(self, *arguments: Any, classroom: Classroom) -> None:
        super().__init__(*arguments)
        by_id = {v.question: v for sheet in classroom.sheets for v in sheet.variants}
        ids = [id for slot in classroom.outline for id in slot.questions if id in by_id]
        self.variants = [by_id[id] for id in ids]
        self.numbers = {id: _printed_number(classroom, id) for id in ids}
        stored: dict[str, str] = {}
        for id in ids:
            scheme = by_id[id].scheme
            self.fields |= {
                f"points-{id}": Points("물음마다 배점", required=not scheme.part_points),
                f"tolerance-{id}": _ToleranceField("허용 오차"),
                f"void-{id}": Tick("채점에서 빼기"),
            }
            stored |= {
                f"points-{id}": "" if scheme.part_points else exact_text(scheme.points),
                f"tolerance-{id}": _tolerance_text(scheme.tolerance),
                f"void-{id}": "on" if scheme.void else "",
            }
        self.start_from(stored)

    @staticmethod
    def points_now(variant: Variant) -> str:
        """For an empty field, which leaves each part the points that it has."""
        each = (exact_text(variant.scheme.points_for(part.name)) for part in variant.parts)
        return f"지금은 {', '.join(each)}점"

    def edits(self) -> dict[str, dict[str, Any]]:
        """What the teacher changed of each question, as a spec says it. `None` removes a key."""
        edits: dict[str, dict[str, Any]] = {}
        for name, value in self.changes().items():
            key, _, id = name.partition("-")
            if key == "points":
                value = exact_text(value)
            elif key == "tolerance":
                text = _tolerance_text(value)
                value = (
                    {"absolute" if value.relative is None else "relative": text} if text else None
                )
            edits.setdefault(id, {})[key] = value
        return edits


class MarkingSpecForm(EditForm):
    """The page offers `redraw` only once the spec has turned out to need it, with `may_redraw`."""

    # Not stripped, since indentation and line numbers matter in YAML.
    yaml = Text(
        "부분 점수, 반영할 제출(attempts), 문제의 글과 그림도 바꿀 수 있습니다",
        strip=False,
        widget=forms.Textarea({"class": "code", "rows": 18, "spellcheck": "false", "wrap": "off"}),
    )
    pictures = Files("새로 넣거나 바꿀 그림", SUFFIXES, multiple=True)
    why = reason_field(required=False)
    redraw = Tick("")
    may_redraw = False

    def __init__(self, *arguments: Any, classroom: Classroom) -> None:
        super().__init__(*arguments)
        self.start_from({"yaml": classroom.marking_spec or classroom.spec})

    def stored_words(self, name: str) -> str:
        return "지금의 명세는 아래에 있습니다."
