"""The words that a field or an exam has for our terms, and putting a question in them."""

import re
from functools import cache, lru_cache
from typing import Annotated, Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from nekan.generator.spec.labels import Label
from nekan.model.blocks import Dot, Line, Rect, Sample
from nekan.model.steps import Misconception, Step
from nekan.model.subject.metrics import METRICS
from nekan.model.text.korean import with_particles
from nekan.model.variants import Variant

TermsName = Literal["standard", "medical", "adsp"]
Terms = Annotated[
    TermsName,
    Label(
        "용어",
        options={
            "standard": "재현율, 정밀도, 혼동행렬",
            "medical": "의학: 민감도, 양성예측도",
            "adsp": "ADsP: 오분류표, 정분류율, 모형",
        },
        advanced=True,
    ),
]

MEDICAL_LABELS = {name: metric.medical[1] for name, metric in METRICS.items() if metric.medical}

# The longest match wins, so a longer name that stands for itself is left alone.
_GLOSSARIES: dict[TermsName, dict[str, str]] = {
    "medical": {
        usual: medical
        for metric in METRICS.values()
        for usual, medical in zip((metric.title, metric.label), metric.medical, strict=False)
    }
    | {"민감도(재현율)": "민감도", "평균 정밀도": "평균 정밀도"},
    "adsp": {
        "혼동행렬": "오분류표",
        "정확도": "정분류율",
        "균형 정확도": "균형 정확도",
        "모델": "모형",
        "모델링": "모델링",
        "부류": "범주",
        "임계값": "기준값",
    },
}
_DOUBLE_FORMS = {
    **dict.fromkeys(("은", "는"), "은(는)"),
    **dict.fromkeys(("이", "가"), "이(가)"),
    **dict.fromkeys(("을", "를"), "을(를)"),
    **dict.fromkeys(("과", "와"), "과(와)"),
    **dict.fromkeys(("으로", "로"), "(으)로"),
    **dict.fromkeys(("이나", "나"), "(이)나"),
    **dict.fromkeys(("이라", "라"), "(이)라"),
}
# 이 before another syllable is the verb 이다, and a bracket begins a double form.
_PARTICLE = r"(?:으?로|이?나|이?라|[은는을를과와]|[이가](?![가-힣]))(?!\()"
_SILENT = r"(?:\([A-Za-z ]+\)|\*\*|’)*"
_UNWORDED = (Sample, Line, Rect, Dot)


def in_terms(variant: Variant, terms: TermsName) -> Variant:
    """Every sentence that we wrote for it, with particles to fit the new words."""
    if terms == "standard":
        return variant
    worded = ("title", "intent", "scene", "steps", "parts", "misconceptions", "working")
    return replace(variant, **{name: _renamed(getattr(variant, name), terms) for name in worded})


@lru_cache(maxsize=4096)
def sentence_in_terms(text: str, terms: TermsName) -> str:
    if terms == "standard":
        return text

    def renamed(found: re.Match[str]) -> str:
        term, silent, particle = found.groups("")
        return with_particles(_GLOSSARIES[terms][term] + silent + _DOUBLE_FORMS.get(particle, ""))

    return _pattern(terms).sub(renamed, text)


@cache
def _pattern(terms: TermsName) -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_GLOSSARIES[terms], key=len, reverse=True)))
    return re.compile(f"({names})({_SILENT})({_PARTICLE})?")


def _renamed(value: Any, terms: TermsName) -> Any:
    """A sample is the teacher's data, with the column names that its file has."""
    if isinstance(value, str):
        return sentence_in_terms(value, terms)
    if type(value) is tuple:
        return value and tuple([_renamed(one, terms) for one in value])
    if isinstance(value, Step | Misconception):
        return _shared_renamed(value, terms)
    is_ours = isinstance(value, Struct) and not isinstance(value, _UNWORDED)
    return _fields_renamed(value, terms) if is_ours else value


def _fields_renamed(value: Struct, terms: TermsName) -> Struct:
    fields = value.__struct_fields__
    return replace(value, **{name: _renamed(getattr(value, name), terms) for name in fields})


# Most steps and misconceptions are the same on every sheet.
_shared_renamed = lru_cache(maxsize=4096)(_fields_renamed)
