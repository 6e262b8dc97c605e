"""The schema of the pieces from which a teacher writes a question of their own."""

from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from nekan.generator.draw.streams import Stream
from nekan.generator.spec.fields import Exact, Settings, Words
from nekan.model.formulas import FUNCTIONS, FormulaError, Node, parse
from nekan.model.steps import Domain

_MOST_VALUES = 10**12


def _formula(text: str) -> str:
    parse(text)
    return text


def _name(text: str) -> str:
    try:
        if parse(text) == Node("name", text=text) and text not in FUNCTIONS and len(text) <= 40:
            return text
    except FormulaError:
        pass
    raise ValueError("이름으로 쓸 수 없습니다. 글자로 시작하고 빈칸이 없는 짧은 이름을 붙이세요.")


Formula = Annotated[
    str, AfterValidator(_formula), Field(json_schema_extra={"type": ["string", "number"]})
]
Name = Annotated[str, AfterValidator(_name)]
Unit = Annotated[str, Field(max_length=10)]


class Variable(Settings):
    """A number that is drawn: `{from: 10, to: 50}`, a list to pick from, or one constant."""

    low: Annotated[Exact | None, Field(alias="from")] = None
    high: Annotated[Exact | None, Field(alias="to")] = None
    step: Exact = Fraction(1)
    among: Annotated[tuple[Exact, ...], Field(max_length=1000)] = ()
    label: str = ""

    @model_validator(mode="before")
    @classmethod
    def _short_forms(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return data
        return {"among": data if isinstance(data, list) else [data]}

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if self.among and self.low is None and self.high is None:
            return self
        if self.among or self.low is None or self.high is None:
            raise ValueError(
                "{from: 10, to: 50}처럼 범위를 적거나, [10, 20, 30]처럼 목록을 적으세요."
            )
        if self.low > self.high or self.step <= 0:
            raise ValueError("from은 to보다 클 수 없고, step은 0보다 커야 합니다.")
        if self.low < self.high < self.low + self.step:
            raise ValueError(
                "간격(step)이 범위보다 커서 from만 뽑힙니다. step: 0.01처럼 간격을 적으세요."
            )
        if self.size > _MOST_VALUES:
            raise ValueError("뽑을 수 있는 값이 너무 많습니다. 간격(step)을 넓히세요.")
        return self

    @property
    def size(self) -> int:
        if self.low is None or self.high is None:
            return len(self.among)
        return (self.high - self.low) // self.step + 1

    def draw(self, rng: Stream) -> Fraction:
        index = rng.integer(0, self.size - 1)
        return self.among[index] if self.low is None else self.low + index * self.step


class _WithShortForm(Settings):
    """A text in place of the whole mapping is the value of its first field."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {next(iter(cls.model_fields)): data} if isinstance(data, str) else data


class OwnStep(_WithShortForm):
    """A formula alone, or with its label and sentences."""

    formula: Formula
    label: str = ""
    type: Domain = "number"
    unit: Unit = ""
    why: str = ""
    meaning: str = ""
    check: Formula | None = None
    most: Formula | None = None
    term: Annotated[str, Field(max_length=40)] = ""


class OwnOption(_WithShortForm):
    text: str
    why: str = ""
    misconception: str = ""


class OwnPart(_WithShortForm):
    """Asks for the step of its name; or has `options`, of which number `answer` is right; or is
    `written`, and marked by the teacher against `solution`.
    """

    prompt: str
    options: Annotated[tuple[OwnOption, ...], Field(min_length=2, max_length=5)] | None = None
    answer: Formula | None = None
    shuffle: bool = True
    written: bool = False
    solution: str = ""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if bool(self.options) != bool(self.answer):
            raise ValueError(
                "객관식은 선택지(options)와 정답의 번호(answer)를 함께 적으세요. 모범 답안은 solution에 적습니다."
            )
        if self.options and self.written:
            raise ValueError("서술형(written)에는 선택지(options)를 둘 수 없습니다.")
        return self


class OwnMistake(Settings):
    """`wrong` gives the formulas that a student with this misconception uses for some steps."""

    title: Words
    wrong: Annotated[dict[str, Formula], Field(max_length=20)] = {}
    diagnosis: str = ""
    advice: str = "풀이의 식과 자신이 쓴 식을 견주어 보세요."
    reteach: str = "바른 식과 틀린 식에 같은 수를 넣어 결과를 비교하게 해 보세요."


_Row = Annotated[tuple[str, ...], Field(min_length=1, max_length=15)]


class OwnTable(Settings):
    head: _Row
    rows: Annotated[tuple[_Row, ...], Field(min_length=1, max_length=40)]
    caption: str = ""
    row_heads: bool = True

    @model_validator(mode="before")
    @classmethod
    def _empty_cells(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("head"), list):
            return data | {"head": [cell or "" for cell in data["head"]]}
        return data

    @model_validator(mode="after")
    def _rectangular(self) -> Self:
        for index, row in enumerate(self.rows, 1):
            if len(row) != len(self.head):
                raise ValueError(
                    f"{index}번째 줄은 {len(row)}칸인데 머리글(head)은 {len(self.head)}칸입니다."
                )
        return self
