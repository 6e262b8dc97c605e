"""The schema of what a teacher may put on any question, before or after it is issued."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from nekan.generator.spec.fields import WithShortForm, Words
from nekan.generator.spec.labels import Label
from nekan.generator.spec.pictures import SUFFIXES
from nekan.model.attachments import Attachment
from nekan.model.blocks import Picture

MAX_ACCEPTED = 30

# In millimetres. A picture without a width fits the first two, and every picture the last two.
_USUAL_WIDTH, _USUAL_HEIGHT, _WIDEST, _TALLEST = 120, 70, 170, 180
_NARROWEST = 5
_LENGTH = re.compile(r"(\d{1,4}(?:\.\d{1,3})?) ?(mm|cm|px|%|)")
_UNITS: dict[str, Fraction | int] = {
    "": 1,
    "mm": 1,
    "cm": 10,
    "px": Fraction(254, 960),
    "%": Fraction(_WIDEST, 100),
}


def _read_width(text: object) -> float:
    found = _LENGTH.fullmatch(str(text).strip())
    width = float(Fraction(found[1]) * _UNITS[found[2]]) if found else 0
    if not _NARROWEST <= width <= _WIDEST:
        raise ValueError(f"60mm처럼 적으세요. {_NARROWEST}mm부터 {_WIDEST}mm까지 쓸 수 있습니다.")
    return width


_Width = Annotated[
    float, PlainValidator(_read_width), WithJsonSchema({"type": ["string", "number"]})
]


class Image(WithShortForm):
    """A file's name alone, or with its description and printed width."""

    file: Annotated[Words, Label("그림 파일", file=SUFFIXES)]
    alt: Annotated[
        str, Field(max_length=250), Label("그림 설명", "그림을 볼 수 없는 학생에게 읽어 줍니다.")
    ] = ""
    width: Annotated[_Width | None, Label("너비", "예: 60mm")] = None

    def picture(self, file: Attachment) -> Picture:
        assert file.pixels
        across, down = file.pixels
        on_screen = float(across * _UNITS["px"])
        width = self.width or min(on_screen, _USUAL_WIDTH, _USUAL_HEIGHT * across / down)
        width = min(width, _TALLEST * across / down)
        width, height = (max(round(side, 1), 0.1) for side in (width, width * down / across))
        return Picture(file.name, file.data, width, height, self.alt or "문제에 딸린 그림")


EVERY_SHEET = ""
Answers = dict[str, tuple[str, ...]]
"""A part's further right answers, by the code of the form or sheet, or under `EVERY_SHEET`."""


def _read_answers(value: object) -> Answers:
    by_sheet = value if isinstance(value, dict) else {EVERY_SHEET: value}
    return {str(code).removesuffix("형").upper(): _listed(own) for code, own in by_sheet.items()}


def _listed(value: object) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(item, str | int) and 0 < len(str(item).strip()) <= 500 for item in items):
        raise ValueError(
            "인정할 답을 [가, 나]처럼 적으세요. 형마다 다르면 {A: [3], B: [1]}처럼 적습니다."
        )
    if len(items) > MAX_ACCEPTED:
        raise ValueError(f"인정할 답은 물음마다 {MAX_ACCEPTED}개까지입니다.")
    return tuple(dict.fromkeys(str(item).strip() for item in items))


Accepted = Annotated[
    Answers,
    PlainValidator(_read_answers),
    WithJsonSchema(
        {"type": ["array", "object", "string", "number"], "items": {"type": ["string", "number"]}}
    ),
]
