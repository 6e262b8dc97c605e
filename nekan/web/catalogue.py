"""What there is to choose from: bundled specs and kinds, described by themselves."""

from functools import cache
from typing import Any, NamedTuple

import yaml

from nekan.generator.bundled import bundled_names, bundled_summary, bundled_text
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.sheets import draw_question
from nekan.generator.specs import Spec, parse_spec
from nekan.generator.streams import Stream
from nekan.model.prose import plain

FIRST = "basic"
_SAMPLES = 2
# In the order of teaching. A kind that is not listed comes last, under its own name.
_KIND_TITLES = {
    "identify": "TP, FP, FN, TN 구별",
    "rates": "정밀도와 재현율 등 비율",
    "tally": "네 칸 세기",
    "totals": "혼동행렬의 합계",
    "margins": "혼동행렬의 빈칸",
    "names": "지표의 이름과 식",
    "statements": "옳은 설명 고르기",
    "metric_choice": "알맞은 지표 고르기",
    "recover": "비율에서 네 칸 구하기",
    "f_score": "F1 점수와 Fβ 점수",
    "paradox": "정확도의 역설",
    "threshold": "임계값 적용",
    "threshold_move": "임계값 옮기기",
    "cost": "오류의 비용",
    "roc": "ROC 곡선과 AUC",
    "collapse": "3×3 혼동행렬",
    "averages": "매크로·마이크로 평균",
    "prevalence": "유병률과 예측도",
    "screening": "두 단계 검사",
    "hypothesis": "제1종·제2종 오류",
    "discoveries": "거짓 발견율(FDR)",
    "iou": "상자의 겹침(IoU)",
    "detection": "객체 탐지의 TP와 FP",
    "average_precision": "평균 정밀도(AP)",
    "mean_ap": "종류별 AP의 평균(mAP)",
    "ner": "개체명 인식",
    "bleu": "번역 평가(BLEU)",
    "rouge": "요약 평가(ROUGE)",
    "rag": "RAG 평가",
}


class Topic(NamedTuple):
    """A bundled spec, or one kind with its usual settings."""

    name: str
    title: str
    summary: str
    spec: Spec


def spec_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000)


def _one_question(kind: str, **settings: object) -> Spec:
    return parse_spec(spec_yaml({"questions": [{"kind": kind, **settings}]}), kind)


@cache
def bundled() -> dict[str, Topic]:
    topics = {}
    for name in sorted(bundled_names(), key=lambda name: name != FIRST):
        spec = parse_spec(bundled_text(name), name)
        topics[name] = Topic(name, spec.heading.title, bundled_summary(name), spec)
    return topics


@cache
def kinds() -> dict[str, Topic]:
    """Those that need no text from a teacher."""
    topics = {}
    for name in dict.fromkeys([*_KIND_TITLES, *kind_names()]):
        kind = kind_named(name)
        needed = {key for key, field in kind.model_fields.items() if field.is_required()}
        if needed <= {"kind", "id"}:
            title = _KIND_TITLES.get(name, name)
            topics[name] = Topic(name, title, f"{kind.summary}.", _one_question(name))
    return topics


@cache
def ask_labels(kind: str) -> dict[str, str]:
    """Each name that can be asked, in the words of sample questions."""
    return {name: _label(kind, name) for name in kind_named(kind).askable()}


def _label(kind: str, name: str) -> str:
    spec = _one_question(kind, ask=[name])
    (question,) = spec.questions.values()
    samples = [draw_question(spec, question, Stream("label", turn)) for turn in range(_SAMPLES)]
    labels = [step.label for one in samples if (step := one.step(one.parts[0]))]
    if not labels and name[-1].isdigit():
        return f"물음 {name[-1]}"
    # The end of a prompt is where it asks.
    labels = labels or [plain(one.parts[0].prompt).rpartition(". ")[2] for one in samples]
    return labels[0] if len(set(labels)) == 1 else f"예: {min(labels, key=len)}"
