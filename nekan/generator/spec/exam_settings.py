"""A spec's `exam`, which words the paper, and the fields that fill in the 문항정보표."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from nekan.generator.spec.fields import Settings, each_or_by_part, exact, split_names, suggestion
from nekan.generator.spec.labels import Label
from nekan.model.exams import LEVEL_NAMES, ExamForm, Level, Paper, WrittenName
from nekan.model.numbers import fits

_LONGEST_ENTRY = 300


def _in_tenths(total: Fraction) -> Fraction:
    if not fits(total, 1):
        raise ValueError("소수 첫째 자리까지만 적으세요.")
    return total


def _lines(value: object) -> object:
    """Let a text stand for the list of its lines."""
    return (
        [line for line in value.splitlines() if line.strip()] if isinstance(value, str) else value
    )


def _entry(value: object) -> str:
    # YAML reads [12인기02-04], as the curriculum prints it, as a list.
    if isinstance(value, list) and all(isinstance(one, str) for one in value):
        value = ", ".join(value)
    if not isinstance(value, str) or len(value) > _LONGEST_ENTRY:
        raise ValueError(f"{_LONGEST_ENTRY}자 이내의 글이 와야 합니다.")
    return value.strip()


def _level(value: object) -> Level:
    for level, name in LEVEL_NAMES.items():
        if value in (level, name):
            return level
    known = [*LEVEL_NAMES, *LEVEL_NAMES.values()]
    raise ValueError(f"쓸 수 없는 난이도입니다. {suggestion(str(value), known)}")


_BY_PART = WithJsonSchema({"type": ["string", "object"]})
_Lines = Annotated[tuple[str, ...], Field(max_length=20), BeforeValidator(_lines)]
_Short = Annotated[str, Field(max_length=60)]

Style = Literal["worksheet", "exam"]
Total = Annotated[Fraction, exact(1, 1000), AfterValidator(_in_tenths)]
Entry = Annotated[str | dict[str, str], PlainValidator(each_or_by_part(_entry)), _BY_PART]
Levels = Annotated[
    Level | dict[str, Level] | None, PlainValidator(each_or_by_part(_level)), _BY_PART
]


class ExamSettings(Settings):
    paper: Annotated[Paper, Label("용지", options={"B4": "B4", "A4": "A4"})] = "B4"
    grade: Annotated[_Short, Label("학년")] = ""
    subject_code: Annotated[_Short, Label("과목 코드")] = ""
    date: Annotated[_Short, Label("시행 일시")] = ""
    teacher: Annotated[_Short, Label("출제 교사")] = ""
    approval: Annotated[
        tuple[Annotated[str, Field(min_length=1, max_length=6)], ...],
        Field(max_length=5),
        BeforeValidator(split_names),
        Label("결재란", "예: 계, 부장, 교감, 교장", series=True, advanced=True),
    ] = ()
    written_name: Annotated[
        WrittenName,
        Label("선택형이 아닌 문항의 이름", options={name: name for name in get_args(WrittenName)}),
    ] = "서답형"
    notice: Annotated[_Lines | None, Label("첫머리의 유의 사항", item="문장", advanced=True)] = None
    shared: Annotated[
        Annotated[str, Field(max_length=200)] | None,
        Label("묶음 문항의 지시문", "정하지 않으면 ‘물음에 답하시오.’입니다.", advanced=True),
    ] = None
    closing: Annotated[_Lines | None, Label("끝의 확인 사항", item="문장", advanced=True)] = None
    copyright: Annotated[
        Annotated[str, Field(max_length=200)] | None, Label("저작권 문구", advanced=True)
    ] = None
    footer: Annotated[
        _Short, Label("쪽마다 아래에 넣을 말", "정하지 않으면 학교 이름입니다.", advanced=True)
    ] = ""

    def form(self) -> ExamForm:
        return ExamForm(**dict(self))
