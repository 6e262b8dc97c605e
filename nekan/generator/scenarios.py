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
from nekan.generator.spec.fields import (
    Count,
    Settings,
    Share,
    Words,
    split_names,
    suggestion,
    whole,
)
from nekan.generator.spec.labels import Label, titles
from nekan.model.subject.cells import Cell
from nekan.model.text.korean import with_particles

Error = Literal["fp", "fn"]


class Situation(Settings):
    """Circumstances that make one of the two errors plainly the costlier."""

    costlier: Annotated[
        Error, Label("피해가 더 큰 오류", options={"fp": "거짓 양성(FP)", "fn": "거짓 음성(FN)"})
    ]
    text: Annotated[str, Label("상황", lines=True)]


class Harm(Settings):
    """What each error leads to, as a reason: `…기 때문이다`."""

    fp: Annotated[str, Label("거짓 양성의 피해")]
    fn: Annotated[str, Label("거짓 음성의 피해")]


class Costs(Settings):
    """Why the two errors cost what they do. `text` holds `{fp}` and `{fn}`: amounts with their unit.

    The cheaper error costs 1 to 5 times `step`, and the costlier 3 to 8 times as much as that.
    """

    costlier: Annotated[
        Error, Label("비용이 더 큰 오류", options={"fp": "거짓 양성(FP)", "fn": "거짓 음성(FN)"})
    ]
    text: Annotated[
        str, Label("비용이 드는 까닭", "{fp}, {fn} 자리에 비용이 들어갑니다.", lines=True)
    ]
    unit: Annotated[Words, Label("비용의 단위", "예: 만 원")] = "만 원"
    step: Annotated[
        Annotated[int, whole(1, 10**6)], Label("비용의 크기", "비용은 이 수의 배수로 뽑힙니다.")
    ] = 1

    @field_validator("text")
    @classmethod
    def _states_both(cls, text: str) -> str:
        if "{fp}" not in text or "{fn}" not in text:
            raise ValueError("두 비용이 들어갈 자리에 {fp}와 {fn}을 적으세요.")
        return text


class Aims(Settings):
    """Circumstances in which neither error is the costlier. They describe, and name no metric."""

    both: Annotated[
        tuple[str, ...], Label("양성이 드물고 두 오류가 모두 문제인 상황", item="상황")
    ] = ()
    overall: Annotated[
        tuple[str, ...], Label("두 부류가 반반이고 어느 오류나 같은 상황", item="상황")
    ] = ()


class Scenario(Settings):
    """`case` is what gets classified and `unit` its counter; `system` does the classifying.

    `positive` and `negative` label the actual classes, and the `called_` pair the predictions. The
    four phrases name groups of cases in a sentence. `intro` holds `{total}`: a count with its unit.
    """

    id: Annotated[Words, Label("구별할 이름")]
    title: Words
    case: Annotated[Words, Label("분류하는 대상", "예: 사과")]
    unit: Annotated[Words, Label("세는 단위", "예: 개")]
    positive: Annotated[Words, Label("양성의 이름", "예: 특품")]
    negative: Annotated[Words, Label("음성의 이름", "예: 일반")]
    system: Annotated[Words, Label("분류하는 주체")] = "모델"
    intro: Annotated[str, Label("첫 문장", "{total} 자리에 전체 수가 들어갑니다.", lines=True)] = ""
    medical: Annotated[
        bool, Label("질병을 찾는 이야기", "양성의 비율을 유병률이라고도 부릅니다.", advanced=True)
    ] = False
    prediction: Annotated[Words, Label("예측을 가리키는 말", advanced=True)] = "예측"
    called_positive: Annotated[str, Label("양성 예측의 이름", advanced=True)] = ""
    called_negative: Annotated[str, Label("음성 예측의 이름", advanced=True)] = ""
    actual_positive: Annotated[str, Label("실제 양성을 가리키는 말", advanced=True)] = ""
    actual_negative: Annotated[str, Label("실제 음성을 가리키는 말", advanced=True)] = ""
    predicted_positive: Annotated[str, Label("양성 예측을 가리키는 말", advanced=True)] = ""
    predicted_negative: Annotated[str, Label("음성 예측을 가리키는 말", advanced=True)] = ""
    size: Annotated[tuple[Count, Count], Label("전체 수의 범위", advanced=True)] = (80, 300)
    prevalence: Annotated[tuple[Share, Share], Label("양성 비율의 범위", advanced=True)] = (
        Fraction(1, 5),
        Fraction(9, 20),
    )
    stories: Annotated[
        dict[Cell, Annotated[tuple[str, ...], Field(min_length=1)]],
        Label("칸마다 사례", "네 칸을 구별하는 문제에 씁니다.", item="사례", advanced=True),
    ] = {}
    harm: Annotated[
        Harm | None, Label("오류의 피해", "‘…기 때문이다’로 끝나게 적습니다.", advanced=True)
    ] = None
    situations: Annotated[
        tuple[Situation, ...], Label("한쪽 피해가 더 큰 상황", item="상황", advanced=True)
    ] = ()
    costs: Annotated[
        tuple[Costs, ...], Label("오류의 비용", "비용 문제에 씁니다.", item="비용", advanced=True)
    ] = ()
    aims: Annotated[
        Aims | None, Label("두 피해가 비슷한 상황", "지표를 고르는 문제에 씁니다.", advanced=True)
    ] = None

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
    Label(options=titles(bundled_scenarios), names="scenarios"),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
"""Names in a spec, looked up among the bundled scenarios and the spec's own."""
