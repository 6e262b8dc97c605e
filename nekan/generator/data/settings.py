"""A question's `data`, as a spec writes it."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from nekan.generator.spec.fields import Exact, Settings, whole
from nekan.generator.spec.labels import Label

FEWEST_ROWS, MOST_ROWS = 6, 10_000
MOST_PRINTED = 40
"""A larger sample is given as a file."""

USUAL_THRESHOLD = Fraction(1, 2)


def _column(name: str) -> str:
    """The name heads a student's CSV file, and is printed as code."""
    if name.startswith(tuple("=+-@＝＋－＠")) or "`" in name or not name.isprintable():
        raise ValueError(
            "열의 이름은 = + - @로 시작하거나 역따옴표를 담을 수 없습니다. 파일에서 이름을 바꾸세요."
        )
    return name.strip()


_Column = Annotated[str, Field(max_length=80), AfterValidator(_column), Label(column_of="file")]


class Data(Settings):
    """A file of a model's predictions, from which each student gets some rows."""

    file: Annotated[
        str, Field(min_length=1), Label("예측 결과 파일", file=".csv,.tsv,.tab,.txt,.xlsx,.xls")
    ]
    truth: Annotated[_Column, Field(min_length=1), Label("실제 부류가 적힌 열", "예: y_true")]
    score: Annotated[_Column, Label("점수가 적힌 열", "양성일 확률처럼, 클수록 양성인 수")] = ""
    prediction: Annotated[_Column, Label("예측한 부류가 적힌 열", "예: y_pred")] = ""
    positive: Annotated[str, Label("양성인 부류", "0과 1로 적혀 있으면 비워 둡니다.")] = ""
    rows: Annotated[
        Annotated[int, whole(FEWEST_ROWS, MOST_ROWS)] | None,
        Label(
            "학생마다 받을 행의 수",
            f"{MOST_PRINTED}행까지는 표로 인쇄하고, 더 많으면 파일로 줍니다.",
        ),
    ] = None
    threshold: Annotated[Exact | None, Label("임계값", advanced=True)] = None
    counted: Annotated[bool, Label("행 대신, 세어 놓은 표를 인쇄하기", advanced=True)] = False

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.truth, self.score, self.prediction)))

    @model_validator(mode="after")
    def _names_a_result(self) -> Self:
        if not (self.score or self.prediction):
            raise ValueError(
                "점수가 적힌 열(score)이나 예측한 부류가 적힌 열(prediction)을 적으세요."
            )
        if len(set(self.columns)) < len(self.columns):
            raise ValueError("truth, score, prediction에는 서로 다른 열을 적으세요.")
        if self.threshold is not None and not self.score:
            raise ValueError("threshold를 쓰려면 점수가 적힌 열(score)도 적어야 합니다.")
        return self
