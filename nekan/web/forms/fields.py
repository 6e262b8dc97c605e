"""Fields that read what people really type, and say in Korean what they cannot read.

All are optional unless given `required=True`.
"""

import base64
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from nekan.model.numbers import Number, exact_text, parse_number

_CONTROLS = dict.fromkeys(code for code in range(32) if chr(code) not in "\t\n")
_WHOLE = re.compile(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}")
# In base 64 this stays well under the size that the server accepts for a form's text.
_MOST_CARRIED_BYTES = 2 * 2**20


class Text(forms.CharField):
    """Without control characters, and with `\\n` for every line break."""

    default_error_messages = {
        "required": "이 칸을 채우세요.",
        "max_length": "%(limit_value)d자 안으로 줄이세요.",
    }

    def __init__(self, label: str, *, required: bool = False, **options: Any) -> None:
        super().__init__(label=label, required=required, **options)

    def to_python(self, value: Any) -> Any:
        return super().to_python(str("" if value is None else value).translate(_CONTROLS))


class Tick(forms.BooleanField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, required=False, **options)


@dataclass(frozen=True)
class Described:
    """The label of a choice, with a line of explanation under it."""

    title: str
    detail: str


class Choice(forms.ChoiceField):
    """Radio buttons, unless given another widget."""

    widget: Any = forms.RadioSelect
    default_error_messages = {
        "required": "하나를 고르세요.",
        "invalid_choice": "목록에 있는 것을 고르세요.",
    }

    def __init__(self, label: str, choices: Any, *, required: bool = False, **options: Any) -> None:
        super().__init__(label=label, choices=choices, required=required, **options)


class Choices(Choice, forms.MultipleChoiceField):
    """A list of those that were ticked."""

    widget = forms.CheckboxSelectMultiple


def _without_unit(text: str, units: Sequence[str]) -> str:
    """`３ 회` gives `3`."""
    text = unicodedata.normalize("NFKC", text)
    return next((text.removesuffix(unit).strip() for unit in units if text.endswith(unit)), text)


class WholeNumber(Text):
    """An `int`, or `None` if empty. One of `units` may follow the number, as in `3회`."""

    widget = forms.TextInput({"inputmode": "numeric"})

    def __init__(
        self, label: str, least: int, most: int, units: Sequence[str] = (), **options: Any
    ) -> None:
        super().__init__(label, **options)
        self.least, self.most, self.units = least, most, units

    def to_python(self, value: Any) -> Any:
        if not (text := super().to_python(value)):
            return None
        digits = _without_unit(text, self.units)
        number = int(digits.replace(",", "")) if _WHOLE.fullmatch(digits) else None
        if number is None or not self.least <= number <= self.most:
            raise ValidationError(f"{self.least:,}부터 {self.most:,}까지의 정수를 적으세요.")
        return number


class Points(Text):
    """A `Fraction` from 0 to `most`, or `None` if empty. `2`, `2점`, `1.5` and `3/2` are read."""

    widget = forms.TextInput({"inputmode": "decimal"})

    def __init__(self, label: str, most: Number = 1000, **options: Any) -> None:
        super().__init__(label, **options)
        self.most = most

    def prepare_value(self, value: Any) -> Any:
        return exact_text(value) if isinstance(value, Fraction) else value

    def to_python(self, value: Any) -> Any:
        if not (text := super().to_python(value)):
            return None
        try:
            points = parse_number(_without_unit(text, ["점"]))
        except ValueError:
            points = None
        # `50%` would be read as half a point, where half of the marks was meant.
        if points is None or "%" in _without_unit(text, []) or not 0 <= points <= self.most:
            raise ValidationError(f"0부터 {exact_text(self.most)}까지의 점수를 수로 적으세요.")
        return points


class _TimeInput(forms.TextInput):
    input_type = "datetime-local"


class LocalTime(Text):
    """A minute in the server's time zone, or `None` if empty. 23:59 lasts until 23:59:59.

    Its initial value is a `datetime`, or ISO text as the records hold it.
    """

    widget = _TimeInput

    def prepare_value(self, value: Any) -> Any:
        try:
            time = self.to_python(value)
        except ValidationError:
            return value
        return f"{time:%Y-%m-%dT%H:%M}" if time else ""

    def as_words(self, value: Any) -> str:
        """`2030-03-02 18:00`, without the `T` that the input needs."""
        return str(self.prepare_value(value)).replace("T", " ")

    def to_python(self, value: Any) -> Any:
        if not (text := super().to_python(value)):
            return None
        try:
            time = datetime.fromisoformat(text)
        except ValueError:
            time = None
        if time is None or not 2000 <= time.year <= 2999:
            raise ValidationError("날짜와 시각을 읽을 수 없습니다. 2030-03-02 18:00처럼 적으세요.")
        local = timezone.localtime(time) if time.tzinfo else timezone.make_aware(time)
        return local.replace(second=59, microsecond=0)


class OpeningTime(LocalTime):
    """The start of a minute: what opens at 09:00 is open at 09:00:00."""

    def to_python(self, value: Any) -> Any:
        time = super().to_python(value)
        return time and time.replace(second=0)


class Upload(NamedTuple):
    name: str
    content: bytes


def carried(uploads: Sequence[Upload]) -> list[tuple[str, str]]:
    """Each file's name, and the file as text that a page can send back in `FIELD-kept`.

    A page cannot fill in a file input, so this is how a chosen file outlasts an error without
    being stored. Files that are too large for it give nothing, and have to be chosen again.
    """
    if sum(len(upload.content) for upload in uploads) > _MOST_CARRIED_BYTES:
        return []
    return [(name, f"{name}/{base64.urlsafe_b64encode(data).decode()}") for name, data in uploads]


def uploads_in(files: Any, field: str) -> list[Upload]:
    uploads = []
    for file in files.getlist(field) if files else ():
        # Django asks a widget for its value more than once.
        file.seek(0)
        uploads.append(Upload(file.name or "파일", file.read()))
    return uploads


class FilesInput(forms.FileInput):
    allow_multiple_selected = True

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[Upload]:
        """Newly chosen files take the place of those that the page carried."""
        if uploads := uploads_in(files, name):
            return uploads
        try:
            kept = (text.rpartition("/") for text in data.getlist(f"{name}-kept"))
            return [Upload(title, base64.urlsafe_b64decode(text)) for title, _, text in kept]
        except ValueError:
            return []

    def use_required_attribute(self, initial: Any) -> bool:
        """The browser would insist on a new file even where the page carries one."""
        return False


class Files(forms.Field):
    """A list of `Upload`s. The form needs `enctype="multipart/form-data"`."""

    default_error_messages = {"required": "올릴 파일을 고르세요."}
    carried = staticmethod(carried)

    def __init__(
        self,
        label: str,
        accept: str,
        *,
        multiple: bool = False,
        required: bool = False,
        **options: Any,
    ) -> None:
        widget = FilesInput({"accept": accept, "multiple": multiple})
        super().__init__(label=label, required=required, widget=widget, **options)
