"""Medicine's names for two rates: 민감도 for 재현율, and 양성예측도 for 정밀도."""

import re
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from nekan.generator.questions import StoryQuestion
from nekan.generator.spec.labels import Label
from nekan.model.subject.metrics import METRICS
from nekan.model.variants import Variant

MEDICAL_LABELS = {name: metric.medical[1] for name, metric in METRICS.items() if metric.medical}

# A title comes before its label, so that the longer name is matched first.
_NAMES = {
    usual: medical
    for metric in METRICS.values()
    for usual, medical in zip((metric.title, metric.label), metric.medical, strict=False)
}
# 재현율 ends in a consonant, and the other three in a vowel.
_AFTER_A_VOWEL = {"은": "는", "이": "가", "을": "를", "과": "와"}
_TERM = re.compile(rf"({'|'.join(map(re.escape, _NAMES))})(\*\*)?([은이을과](?![가-힣(]))?")


class TermsQuestion(StoryQuestion):
    """A question that can be put in the words of machine learning or of medicine."""

    terms: Annotated[
        Literal["standard", "medical"],
        Label(
            "용어",
            options={"standard": "재현율, 정밀도", "medical": "민감도, 양성예측도"},
            advanced=True,
        ),
    ] = "standard"

    def worded(self, variant: Variant) -> Variant:
        return in_medical_terms(variant) if self.terms == "medical" else variant


def in_medical_terms(variant: Variant) -> Variant:
    renamed: Variant = _renamed(variant)
    return replace(renamed, question=variant.question)


def _renamed(value: Any) -> Any:
    if isinstance(value, str):
        return _sentence(value)
    if isinstance(value, Struct):
        fields = value.__struct_fields__
        return replace(value, **{name: _renamed(getattr(value, name)) for name in fields})
    return tuple(map(_renamed, value)) if type(value) is tuple else value


@lru_cache(maxsize=4096)
def _sentence(text: str) -> str:
    return _TERM.sub(
        lambda found: _NAMES[found[1]] + (found[2] or "") + _AFTER_A_VOWEL.get(found[3], ""), text
    )
