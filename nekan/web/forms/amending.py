"""Correcting one question after the exam: its keys, further right answers, 전원 정답 and solutions."""

from typing import Any

from django import forms

from nekan.classroom.verbs.amend_keys import Accepting, PartEdit, PartKeys
from nekan.classroom.verbs.regrade import MAX_REASON
from nekan.web.forms.editing import EditForm
from nekan.web.forms.fields import Choice, Choices, Text, Tick


def reason_field(*, required: bool) -> Text:
    help_text = "날짜와 함께 정정 기록에 남습니다. 학생에게는 보이지 않습니다."
    return Text("정정 사유", required=required, max_length=MAX_REASON, help_text=help_text)


def _lines(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class _Ticks(forms.CheckboxSelectMultiple):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> str:
        return " ".join(data.getlist(name))


class _Options(Choices):
    """The ticked options by their positions, as one text such as `0 2`, which `EditForm` needs."""

    widget = _Ticks

    def __init__(self, label: str, options: list[tuple[str, str]]) -> None:
        super().__init__(label, [(str(at), words) for at, (_, words) in enumerate(options)])

    def to_python(self, value: Any) -> list[str]:
        return sorted(set(value.split()))

    def prepare_value(self, value: Any) -> list[str]:
        return self.to_python(value or "")


class KeysForm(EditForm):
    """A field is named for what it holds and for its part's position: `key-0`, `accept-0-A`."""

    reason = reason_field(required=True)

    def __init__(self, *arguments: Any, parts: list[PartKeys]) -> None:
        super().__init__(*arguments)
        self.parts = parts
        stored: dict[str, Any] = {}
        for at, part in enumerate(parts):
            if part.key is not None:
                self.fields[f"key-{at}"], stored[f"key-{at}"] = _key_field(part), part.key
            for one in part.accepting:
                name = f"accept-{at}-{one.sheet}"
                self.fields[name] = _accept_field(one, part)
                stored[name] = _as_shown(one)
            self.fields[f"credit-{at}"] = Tick(
                "전원 정답",
                help_text="답안을 낸 모든 학생에게 이 물음의 배점을 줍니다. 만점은 그대로입니다.",
            )
            self.fields[f"void-{at}"] = Tick(
                "채점에서 빼기", help_text="만점이 이 물음의 배점만큼 낮아집니다."
            )
            self.fields[f"solution-{at}"] = Text(
                "풀이" if part.is_own else "풀이에 덧붙일 말", max_length=5000, widget=_lines(3)
            )
            stored |= {
                f"credit-{at}": "on" if part.full_credit else "",
                f"void-{at}": "on" if part.void else "",
                f"solution-{at}": part.solution,
            }
        self.start_from(stored)

    def stored_words(self, name: str) -> str:
        is_typed = isinstance(self.fields[name], Text)
        return super().stored_words(name) if is_typed else "지금의 것은 새로 고침하면 보입니다."

    def edits(self) -> dict[str, PartEdit]:
        """Of the parts in which the teacher changed something."""
        changes, edits = self.changes(), {}
        for at, part in enumerate(self.parts):
            names = {one.sheet: f"accept-{at}-{one.sheet}" for one in part.accepting}
            accepted = {
                one.sheet: _entries(one, self.cleaned_data[names[one.sheet]])
                for one in part.accepting
            }
            edit = PartEdit(
                changes.get(f"key-{at}"),
                None if changes.keys().isdisjoint(names.values()) else accepted,
                changes.get(f"credit-{at}"),
                changes.get(f"solution-{at}"),
                changes.get(f"void-{at}"),
            )
            if edit != PartEdit():
                edits[part.name] = edit
        return edits


def _key_field(part: PartKeys) -> forms.Field:
    if part.key_options:
        return Choice("정답", part.key_options, required=True)
    help_text = f"수나 식을 적습니다. 식에 쓸 수 있는 이름: {', '.join(part.names) or '없음'}"
    return Text("정답을 구하는 식", required=True, max_length=1000, help_text=help_text)


def _accept_field(one: Accepting, part: PartKeys) -> forms.Field:
    form = f"{one.sheet}형에서 " if one.sheet else ""
    if one.options:
        return _Options(f"{form}함께 정답으로 인정할 선택지 (복수 정답)", one.options)
    help_text = "한 줄에 하나씩 적습니다."
    if part.names:
        help_text += f" 학생마다 수가 다르면 다음 이름으로 식을 적습니다: {', '.join(part.names)}"
    label = f"{form}함께 정답으로 인정할 답 (유사 정답)"
    return Text(label, max_length=5000, widget=_lines(2), help_text="" if one.sheet else help_text)


def _as_shown(one: Accepting) -> str:
    ticked = [str(at) for at, (entry, _) in enumerate(one.options) if entry in one.accepted]
    return " ".join(ticked) if one.options else "\n".join(one.accepted)


def _entries(one: Accepting, value: Any) -> list[str]:
    if one.options:
        return [one.options[int(at)][0] for at in value]
    return [line.strip() for line in value.splitlines() if line.strip()]
