"""A student's answer sheet: what a page sent, and whether the answers are ready to submit."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from django.core.exceptions import BadRequest, ValidationError

from nekan.model.variants import Sheet
from nekan.web.answer_fields import MOST_CHARACTERS, read_fields, typed
from nekan.web.forms.base import Form
from nekan.web.forms.fields import Text
from nekan.web.storage.drafts import NAME, Edit, Saved

_LONGEST_NAME = 100
# A student may submit in spite of these, once they have been told.
_WARNINGS = ("unreadable", "blank")
# It is never drawn or changed, so one field serves for every answer.
_ANSWER = Text("")

_T = TypeVar("_T")


def _json(text: str | None, shape: type[_T]) -> _T | None:
    try:
        return msgspec.json.decode(text, type=shape) if text else None
    except msgspec.DecodeError:
        raise BadRequest from None


class SentAnswers:
    """Any text is an answer here, because a draft keeps whatever was typed.

    A page says which fields changed in one of two ways. Its script sends `_edited`, the time of
    each edit. Without the script, `_seen` holds the answers that the page was drawn with.
    `_warned` lists the warnings that the page showed, and `_sheet` says which sheet it showed.
    `on_screen` is what the student saw in each field.
    """

    def __init__(self, sent: Mapping[str, str], sheet: Sheet, is_unnamed: bool) -> None:
        self.action = typed(sent, "_action") or "submit"
        self._sheet = typed(sent, "_sheet")
        self._edited = _json(sent.get("_edited"), dict[str, int])
        self._seen = _json(sent.get("_seen"), dict[str, str])
        self._warned = _json(sent.get("_warned"), list[str])
        names = [number for number, _, _ in sheet.numbered()]
        if is_unnamed:
            names.append(NAME)
        shown = {**(self._seen or {}), **sent}
        self.on_screen = {name: typed(shown, name) for name in names}

    @property
    def only_asks(self) -> bool:
        """Whether the page's script sent no edit, and no submission."""
        return self.action == "autosave" and self._edited == {}

    def is_for(self, sheet: str) -> bool:
        """A page from before sheets were named is taken at its word."""
        return self._sheet in ("", sheet)

    def edits(self, saved: Saved, clock: int) -> dict[str, Edit]:
        shown, times = self.on_screen, self._edited
        if times is not None:
            return {
                name: Edit(text, min(times[name], clock))
                for name, text in shown.items()
                if name in times
            }
        seen = saved.answers if self._seen is None else self._seen
        return {
            name: Edit(text, clock) for name, text in shown.items() if text != seen.get(name, "")
        }

    def changed_elsewhere(self, before: Saved, after: Saved) -> dict[str, str]:
        """The fields in which another page saved something that the student has not seen here.

        Each comes with the answer that this page's edit replaced, if it did.
        """
        changed = {}
        for name, text in self.on_screen.items():
            other = before.answers[name]
            if after.answers[name] != text:
                changed[name] = ""
            elif self._seen is not None and other not in ("", text, self._seen.get(name)):
                changed[name] = other
        return changed

    def has_accepted(self, warnings: list[str]) -> bool:
        """Whether the student chose to submit in spite of these very warnings."""
        warned = self._warned
        return self.action == "confirm" and (warned is None or set(warnings) <= set(warned))


class ReadyAnswers(Form):
    """Valid if the answers can be submitted without asking the student anything."""

    def __init__(
        self, answers: Mapping[str, str], sheet: Sheet, is_unnamed: bool, is_last_chance: bool
    ) -> None:
        super().__init__(answers)
        self.readings = read_fields(sheet, answers)
        self.is_last_chance = is_last_chance
        self.fields.update(dict.fromkeys(self.readings, _ANSWER))
        if is_unnamed:
            self.fields[NAME] = Text(
                "학번과 이름",
                required=True,
                max_length=_LONGEST_NAME,
                error_messages={"required": "누구의 답안인지 알 수 있게 학번과 이름을 쓰세요."},
            )

    def clean(self) -> None:
        if not any(reading.typed for reading in self.readings.values()):
            raise ValidationError("답을 하나 이상 쓰세요.", "empty")
        for number, reading in self.readings.items():
            if len(reading.typed) > MOST_CHARACTERS:
                self.add_error(number, ValidationError(reading.note, "long"))
            elif reading.state == "unreadable":
                self.add_error(number, ValidationError(reading.note, "unreadable"))
            elif reading.state == "blank" and self.is_last_chance:
                self.add_error(number, ValidationError("답을 쓰지 않았습니다.", "blank"))

    def numbers(self, *codes: str) -> list[str]:
        return [n for n in self.readings if any(self.has_error(n, code) for code in codes)]

    @property
    def warnings(self) -> list[str]:
        return [f"{code} {number}" for code in _WARNINGS for number in self.numbers(code)]

    @property
    def has_only_warnings(self) -> bool:
        return 0 < len(self.warnings) == len(self.errors)
