"""An answer form's fields, as the templates show them."""

from collections.abc import Mapping
from typing import NamedTuple

from nekan.grader.answers.reading import read_answer
from nekan.model.variants import Part, Sheet, Variant

MOST_CHARACTERS = 5000

_CONTROLS = dict.fromkeys(code for code in range(32) if chr(code) not in "\t\n")


class Field(NamedTuple):
    """`note` says how the answer was read, or why it was not. It never depends on the key."""

    typed: str = ""
    state: str = "blank"
    note: str = ""
    option: int | None = None


def typed(form: Mapping[str, object], name: str) -> str:
    return str(form.get(name, "")).translate(_CONTROLS).strip()


def typed_answers(sheet: Sheet, form: Mapping[str, object]) -> dict[str, str]:
    return {number: typed(form, number) for number, _, _ in sheet.numbered()}


def read_fields(sheet: Sheet, answers: Mapping[str, str]) -> dict[str, Field]:
    return {
        number: _field(answers.get(number, ""), variant, part)
        for number, variant, part in sheet.numbered()
    }


def _field(text: str, variant: Variant, part: Part) -> Field:
    if not text:
        return Field()
    if len(text) > MOST_CHARACTERS:
        return Field(
            text, "unreadable", f"답이 너무 깁니다. {MOST_CHARACTERS:,}자 안으로 줄이세요."
        )
    reading = read_answer(text, variant, part)
    if reading.state == "blank":
        return Field(text, "blank", "답을 쓰지 않은 것으로 읽었습니다.")
    if part.form == "written":
        return Field(text, "read")
    if reading.state == "unreadable":
        return Field(text, "unreadable", reading.hint)
    if part.form == "choice":
        return Field(text, "read", option=reading.option)
    shown = text if text == reading.shown else f"{text} → {reading.shown}"
    return Field(text, "read", f"읽은 값: {shown}")
