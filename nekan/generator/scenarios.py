"""The stories that binary questions are set in: ours, and a teacher's own, in one schema."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from nekan.generator.material import story_file
from nekan.generator.spec.fields import Count, Settings, Share, Words, split_names, suggestion
from nekan.model.subject.cells import Cell
from nekan.model.text.korean import with_particles

Error = Literal["fp", "fn"]


class Situation(Settings):
    """Circumstances that make one of the two errors plainly the costlier."""

    costlier: Error
    text: str


class Harm(Settings):
    """What each error leads to, as a reason: `…기 때문이다`."""

    fp: str
    fn: str


class Scenario(Settings):
    """`case` is what gets classified and `unit` its counter; `system` does the classifying.

    `positive` and `negative` label the actual classes, and the `called_` pair the predictions. The
    four phrases name groups of cases in a sentence. `intro` holds `{total}`: a count with its unit.
    """

    id: Words
    title: Words
    case: Words
    unit: Words
    positive: Words
    negative: Words
    system: Words = "모델"
    intro: str = ""
    prediction: Words = "예측"
    called_positive: str = ""
    called_negative: str = ""
    actual_positive: str = ""
    actual_negative: str = ""
    predicted_positive: str = ""
    predicted_negative: str = ""
    size: tuple[Count, Count] = (80, 300)
    prevalence: tuple[Share, Share] = (Fraction(1, 5), Fraction(9, 20))
    stories: dict[Cell, Annotated[tuple[str, ...], Field(min_length=1)]] = {}
    harm: Harm | None = None
    situations: tuple[Situation, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _phrase_from_labels(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        case, system = data.get("case"), data.get("system", "모델")
        phrases = {"intro": f"{system}(으)로 {case} {{total}}을(를) 분류했다."}
        for side in ("positive", "negative"):
            label = data.get(side)
            phrases[f"called_{side}"] = f"{label}"
            phrases[f"actual_{side}"] = f"실제로 {label}인 {case}"
            phrases[f"predicted_{side}"] = f"{label} 판정을 받은 {case}"
        return phrases | data

    @field_validator("size", "prevalence")
    @classmethod
    def _ascending(cls, bounds: tuple[Any, Any]) -> tuple[Any, Any]:
        if not 0 < bounds[0] <= bounds[1]:
            raise ValueError("[작은 값, 큰 값] 순서로, 0보다 큰 값을 적으세요.")
        return bounds

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.size[0] < 10 or self.prevalence[1] > Fraction(95, 100):
            raise ValueError("size는 10 이상, prevalence는 95% 이하여야 합니다.")
        if self.positive == self.negative:
            raise ValueError("positive와 negative가 같습니다. 두 부류의 이름을 다르게 적으세요.")
        if self.situations and not self.harm:
            raise ValueError("situations를 쓰려면 두 오류의 결과(harm)도 적어야 합니다.")
        return self

    def count(self, number: int) -> str:
        return f"{number:,}{self.unit}"

    def opening(self, total: int) -> str:
        """The sentence that sets the scene for `total` cases."""
        return with_particles(self.intro.replace("{total}", self.count(total)))


NEUTRAL = "plain"
"""The scenario for fixed data, whose numbers may not suit any story."""


bundled_scenarios = story_file("scenarios.yaml", Scenario)


def every_story() -> tuple[Scenario, ...]:
    return tuple(one for one in bundled_scenarios().values() if one.id != NEUTRAL)


def _look_up(names: object, info: ValidationInfo) -> tuple[Scenario, ...]:
    known = bundled_scenarios() | (info.context or {})
    wanted = split_names(names)
    if not isinstance(wanted, list) or not wanted:
        raise ValueError(f"시나리오의 이름을 적으세요. 쓸 수 있는 것: {', '.join(known)}")
    for name in wanted:
        if not isinstance(name, str) or name not in known:
            raise ValueError(
                f"없는 시나리오입니다: '{str(name)[:40]}'. {suggestion(str(name), known)}"
            )
    return tuple(known[name] for name in wanted)


Scenarios = Annotated[
    tuple[Scenario, ...],
    PlainValidator(_look_up),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
"""Names in a spec, looked up among the bundled scenarios and the spec's own."""
