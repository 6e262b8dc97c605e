"""A spec's `rubric`: the criteria by which the teacher marks a written answer or a drawing."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field, PlainValidator, TypeAdapter, WithJsonSchema

from nekan.generator.spec.fields import FaultAt, Settings, Words, distinct, exact, suggestion
from nekan.generator.spec.labels import Label
from nekan.model.codes import content_code
from nekan.model.variants import MAX_CRITERIA, Criterion


class CriterionSettings(Settings):
    text: Annotated[Words, Label("기준")]
    points: Annotated[Fraction, exact(0, 1000), Label("점수")]
    id: Annotated[str, Field(max_length=60), Label(hidden=True)] = ""

    def criterion(self) -> Criterion:
        return Criterion(self.id or text_id(self.text), self.text, self.points)


def text_id(text: str) -> str:
    """The id of a criterion that the spec gives none."""
    return content_code(text, 6).lower()


def _distinct(criteria: tuple[CriterionSettings, ...]) -> tuple[CriterionSettings, ...]:
    distinct(tuple(one.text for one in criteria))
    distinct(tuple(one.criterion().id for one in criteria))
    return criteria


_Criteria = Annotated[
    tuple[CriterionSettings, ...], Field(max_length=MAX_CRITERIA), AfterValidator(_distinct)
]
_Given = tuple[CriterionSettings, ...] | dict[str, tuple[CriterionSettings, ...]]


def _read(value: object) -> _Given:
    if isinstance(value, dict):
        return TypeAdapter(dict[str, _Criteria]).validate_python(value)
    return TypeAdapter[tuple[CriterionSettings, ...]](_Criteria).validate_python(value)


_LIST = {
    "type": "array",
    "items": {
        "type": "object",
        "required": ["text", "points"],
        "properties": {key: {"type": ["number", "string"]} for key in ("text", "points", "id")},
        "additionalProperties": False,
    },
}
Rubric = Annotated[
    _Given,
    PlainValidator(_read),
    WithJsonSchema({"anyOf": [_LIST, {"type": "object", "additionalProperties": _LIST}]}),
    Label(
        "채점 기준",
        "배점을 비워 두면 기준의 점수를 모두 더한 것이 배점이 됩니다.",
        item="기준",
        names="written_parts",
    ),
]
"""The criteria of a question's one written part, or a list for each such part by its name."""


def criteria_by_part(rubric: _Given, written: Sequence[str]) -> dict[str, tuple[Criterion, ...]]:
    """`written` names the question's parts that the teacher marks."""
    if not rubric:
        return {}
    if not written:
        cause = "자동으로 채점하는 문제입니다. 채점 기준은 서술형과 그리는 물음에만 둘 수 있습니다."
        raise FaultAt(("rubric",), cause)
    if not isinstance(rubric, Mapping) and len(written) > 1:
        cause = f"서술형 물음이 여럿입니다. 물음마다 나누어 적으세요: {', '.join(written)}"
        raise FaultAt(("rubric",), cause)
    given = rubric if isinstance(rubric, Mapping) else {written[0]: rubric}
    for name in given:
        if name not in written:
            cause = f"선생님이 채점하는 물음이 아닙니다: '{name}'. {suggestion(name, written)}"
            raise FaultAt(("rubric", name), cause)
    return {name: tuple(one.criterion() for one in own) for name, own in given.items() if own}
