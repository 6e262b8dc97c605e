"""A form that edits stored values, which another tab may change while it is open."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from nekan.web.forms.base import Form
from nekan.web.forms.fields import LocalTime


class EditForm(Form):
    """The page sends back what it first showed of each field, as `seen-FIELD`.

    A field that was left as shown takes today's stored value, so an old tab undoes nothing. One
    that was changed both here and elsewhere gets an error, and counts if it is sent again.
    """

    def start_from(self, stored: dict[str, Any]) -> None:
        """Call this once all fields are there, with the stored value of each."""
        self.initial = dict(stored)
        self.conflicts: list[str] = []
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        for name, value in stored.items():
            sent, seen = self[name].data, data.get(f"seen-{name}", value)
            if self._is_same(name, sent, seen):
                data[name] = value
            elif not (self._is_same(name, value, seen) or self._is_same(name, value, sent)):
                self.conflicts.append(name)
            self.fields[f"seen-{name}"] = forms.Field(required=False, widget=forms.HiddenInput)
            self.initial[f"seen-{name}"] = data[f"seen-{name}"] = value
        self.data = data

    def _is_same(self, name: str, one: object, other: object) -> bool:
        read = self.fields[name].to_python
        try:
            return bool(read(one) == read(other))
        except ValidationError:
            return False

    def stored_words(self, name: str) -> str:
        """A sentence that gives the stored value to a teacher who has not seen it."""
        field, value = self.fields[name], self.initial[name]
        shown = (
            field.as_words(value) if isinstance(field, LocalTime) else field.prepare_value(value)
        )
        return f"지금은 {shown}입니다." if shown else "지금은 비어 있습니다."

    def clean(self) -> None:
        for name in self.conflicts:
            news = f"그사이에 다른 화면에서 바꾸었습니다. {self.stored_words(name)}"
            self.add_error(name, f"{news} 여기 적은 대로 바꾸려면 한 번 더 보내세요.")

    def changes(self) -> dict[str, Any]:
        """The valid form's values that differ from the stored ones."""
        return {
            name: self.cleaned_data[name]
            for name, field in self.fields.items()
            if not field.widget.is_hidden
            and name in self.initial
            and not self._is_same(name, self[name].data, self.initial[name])
        }
