"""What each part tests. Stored classes and exported tables hold these ids, so none is ever renamed."""

from nekan.model.subject.cells import CELLS, MARGINS
from nekan.model.subject.metrics import METRICS

OTHER = "other"

CONCEPTS = {
    "cells": "혼동행렬의 네 칸",
    "margins": "혼동행렬의 합계",
    "reading_matrix": "혼동행렬 해석",
    "metric_names": "지표의 이름과 식",
    **{name: metric.title for name, metric in METRICS.items()},
    "f_beta": "Fβ 점수",
    "accuracy_paradox": "정확도의 역설",
    "counts_from_rates": "비율에서 개수 구하기",
    "metric_choice": "상황에 맞는 지표",
    "error_cost": "오류의 비용",
    "threshold": "점수와 임계값",
    "roc": "ROC 곡선",
    "pr_curve": "정밀도-재현율 곡선",
    "gains_table": "이득표",
    "calibration": "확률의 보정(calibration)",
    "reading_report": "분류 보고서 읽기",
    "one_vs_rest": "다중 분류의 네 칸",
    "averaging": "매크로·마이크로·가중 평균",
    "two_tests": "두 단계 검사",
    "error_types": "제1종·제2종 오류",
    "detection": "객체 탐지의 TP와 FP",
    "entities": "개체명 채점",
    "faithfulness": "충실도(faithfulness)",
    OTHER: "그 밖의 내용",
}
"""Each concept's Korean name."""

# What a kind's parts test when they do not ask for a metric.
_OF_KIND = {
    "identify": "cells",
    "tally": "cells",
    "totals": "margins",
    "margins": "margins",
    "names": "metric_names",
    "statements": "reading_matrix",
    "metric_choice": "metric_choice",
    "recover": "counts_from_rates",
    "f_score": "f1",
    "paradox": "accuracy_paradox",
    "threshold": "threshold",
    "threshold_move": "threshold",
    "cost": "error_cost",
    "roc": "roc",
    "roc_compare": "roc",
    "pr_curve": "pr_curve",
    "gains": "gains_table",
    "calibration": "calibration",
    "fill_matrix": "cells",
    "classification_report": "reading_report",
    "collapse": "one_vs_rest",
    "averages": "averaging",
    "prevalence": "counts_from_rates",
    "screening": "two_tests",
    "hypothesis": "error_types",
    "discoveries": "error_types",
    "iou": "iou",
    "detection": "detection",
    "ner": "entities",
    "bleu": "bleu",
    "rouge": "rouge",
    "rag": "faithfulness",
}
# These ask for a precision or a recall, but the work lies in averaging it or in matching n-grams.
_WHATEVER_IS_ASKED = ("averages", "rouge")
_OF_PART = {
    ("identify", "cost"): "error_cost",
    ("f_score", "f2"): "f_beta",
    ("f_score", "f05"): "f_beta",
    ("paradox", "baseline_accuracy"): "accuracy_paradox",
    ("roc", "best_tpr"): "roc",
    ("averages", "accuracy"): "accuracy",
    ("iou", "verdict"): "detection",
}


def concept_of(kind: str, part: str, term: str) -> str:
    """`term` is the id of the cell, margin or metric that the part asks for, if there is one."""
    if (kind, part) in _OF_PART:
        return _OF_PART[kind, part]
    if term in METRICS and kind not in _WHATEVER_IS_ASKED:
        return term
    concept = _OF_KIND.get(kind, "cells" if term in CELLS else OTHER)
    return "margins" if concept == "cells" and term in MARGINS else concept
