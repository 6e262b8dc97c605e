"""The schema of the pieces from which a teacher writes a question of their own."""

from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from nekan.generator.draw.streams import Stream
from nekan.generator.spec.fields import Exact, Settings, WithShortForm, Words
from nekan.generator.spec.labels import Label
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
    str,
    AfterValidator(_formula),
    Field(json_schema_extra={"type": ["string", "number"]}),
    Label(formula=True),
]
Name = Annotated[str, AfterValidator(_name)]
Unit = Annotated[str, Field(max_length=10)]


class Variable(Settings):
    """A number that is drawn: `{from: 10, to: 50}`, a list to pick from, or one constant."""

    low: Annotated[Exact | None, Field(alias="from"), Label("가장 작은 값")] = None
    high: Annotated[Exact | None, Field(alias="to"), Label("가장 큰 값")] = None
    step: Annotated[Exact, Label("간격")] = Fraction(1)
    among: Annotated[
        tuple[Exact, ...],
        Field(max_length=1000),
        Label("범위 대신 이 값들 중에서", bare=True, advanced=True),
    ] = ()
    label: Annotated[str, Label("풀이에 적을 이름", advanced=True)] = ""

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
                "가장 작은 값(from)과 가장 큰 값(to)을 적거나, 그 대신 고를 값들(among)을 적으세요."
            )
        if self.low > self.high or self.step <= 0:
            raise ValueError(
                "가장 작은 값(from)은 가장 큰 값(to)보다 클 수 없고, 간격(step)은 0보다 커야 합니다."
            )
        if self.low < self.high < self.low + self.step:
            raise ValueError(
                "간격(step)이 범위보다 커서 가장 작은 값만 뽑힙니다. 0.01처럼 좁은 간격을 적으세요."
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


class OwnStep(WithShortForm):
    """A formula alone, or with its label and sentences."""

    formula: Annotated[Formula, Label("식")]
    label: Annotated[str, Label("풀이에 적을 이름", advanced=True)] = ""
    type: Annotated[
        Domain,
        Label(
            "값의 종류",
            options={
                "number": "수",
                "count": "개수",
                "ratio": "0부터 1까지의 비율",
                "signed": "−1부터 1까지의 값",
            },
        ),
    ] = "number"
    unit: Unit = ""
    why: Annotated[str, Label("식을 세운 까닭", advanced=True)] = ""
    meaning: Annotated[str, Label("값의 뜻", advanced=True)] = ""
    check: Annotated[Formula | None, Label("검산할 식", advanced=True)] = None
    most: Annotated[
        Formula | None,
        Label(
            "가능한 가장 큰 값",
            "이보다 큰 오답으로 이어 푼 답에는 점수를 주지 않습니다.",
            advanced=True,
        ),
    ] = None
    term: Annotated[
        str,
        Field(max_length=40),
        Label("지표의 이름", "학생이 답 앞에 다른 지표의 이름을 적으면 알아챕니다.", advanced=True),
    ] = ""


class OwnOption(WithShortForm):
    text: Annotated[str, Label("내용")]
    why: Annotated[str, Label("해설", advanced=True)] = ""
    misconception: Annotated[
        str, Label("이것을 고르는 실수", names="misconceptions", advanced=True)
    ] = ""


class OwnPart(WithShortForm):
    """Asks for the step of its name; or has `options`, of which number `answer` is right; or is
    `written`, and marked by the teacher against `solution`.
    """

    prompt: Annotated[str, Label("물음", lines=True)]
    options: Annotated[
        Annotated[tuple[OwnOption, ...], Field(min_length=2, max_length=5)] | None,
        Label("선택지", item="선택지", needs="options", answer="answer"),
    ] = None
    answer: Annotated[
        Formula | None,
        Label("정답의 번호", "수에 따라 달라지면 식으로 적습니다.", needs="options", advanced=True),
    ] = None
    shuffle: Annotated[bool, Label("학생마다 선택지 순서 섞기", needs="options")] = True
    written: Annotated[bool, Label(hidden=True)] = False
    solution: Annotated[str, Label("해설", lines=True)] = ""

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
    wrong: Annotated[
        dict[str, Formula],
        Field(max_length=20),
        Label("틀리게 쓰는 식", item="계산", names="steps"),
    ] = {}
    diagnosis: Annotated[str, Label("학생에게 할 말")] = ""
    advice: Annotated[str, Label("학생에게 줄 조언", advanced=True)] = (
        "풀이의 식과 자신이 쓴 식을 견주어 보세요."
    )
    reteach: Annotated[str, Label("다시 가르칠 방법", advanced=True)] = (
        "바른 식과 틀린 식에 같은 수를 넣어 결과를 비교하게 해 보세요."
    )


_Row = Annotated[tuple[str, ...], Field(min_length=1, max_length=15)]


class OwnTable(Settings):
    head: Annotated[_Row, Label("머리글")]
    rows: Annotated[
        tuple[_Row, ...], Field(min_length=1, max_length=40), Label("내용", head="head")
    ]
    caption: Annotated[str, Label("표 제목")] = ""
    row_heads: Annotated[bool, Label("첫 칸을 머리글처럼 보이기")] = True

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
