"""Mistakes with the ROC curve and its area."""

import operator
from fractions import Fraction

from nekan.generator.mistakes import Miscount, Remedy
from nekan.generator.topics.thresholds.at_threshold import STRICT
from nekan.generator.topics.thresholds.curves import Curve
from nekan.generator.topics.thresholds.scores import Cases, count_at
from nekan.model.numbers import Number
from nekan.model.steps import Misconception
from nekan.model.subject.metrics import FORMULAS

_AXES = "ROC 곡선의 가로축은 FPR(1 − 특이도), 세로축은 TPR(재현율)입니다."
_RETEACH_AXES = "두 축에 이름과 분모(가로는 실제 음성, 세로는 실제 양성)를 먼저 적게 해 보세요."
_ON_AXES = Remedy(_AXES, _RETEACH_AXES)
_ON_TIES = Remedy(
    "점수가 같은 양성과 음성은 함께 움직여 곡선이 비스듬해지고, 그 쌍은 절반으로 셉니다.",
    "동점인 두 사례 사이에는 임계값을 놓을 수 없음을 보이고, 그 칸의 삼각형을 색칠하게 해 보세요.",
)

SWAPPED_AXES = _ON_AXES.mistake("roc-swapped-axes", "두 축을 바꿈", "FPR과 TPR을 서로 바꾼")
SPECIFICITY_ACROSS = _ON_AXES.mistake(
    "roc-specificity", "가로축에 특이도를 놓음", "FPR 대신 특이도를 구한"
)
PRECISION_UP = Misconception(
    "roc-precision",
    "양성 예측 수로 나눔",
    "양성으로 예측한 수(TP + FP)로 나눈 것 같습니다.",
    f"{_AXES} 분모는 각각 실제 음성의 수와 실제 양성의 수입니다.",
    _RETEACH_AXES,
)
OVER_TOTAL = Misconception(
    "roc-over-total",
    "전체 수로 나눔",
    "전체 사례 수로 나눈 것 같습니다.",
    "FPR의 분모는 실제 음성의 수이고, TPR의 분모는 실제 양성의 수입니다.",
    _RETEACH_AXES,
)
TIES_LOST = _ON_TIES.mistake(
    "auc-ties-lost",
    "동점을 0으로 셈",
    "점수가 같을 때 음성을 먼저 처리해, 비스듬한 선분 아래의 삼각형을 빠뜨린",
)
TIES_WON = _ON_TIES.mistake(
    "auc-ties-won",
    "동점을 1로 셈",
    "점수가 같을 때 양성을 먼저 처리해, 동점인 쌍을 양성이 이긴 것으로 센",
)
ASCENDING = Misconception(
    "roc-ascending",
    "낮은 점수부터 처리함",
    "점수가 낮은 쪽부터 양성으로 예측했거나, 곡선 위쪽의 넓이를 구한 것 같습니다.",
    "가장 높은 점수부터 임계값을 낮추어 가며 그리고, 곡선 아래쪽의 넓이를 구합니다.",
    "사례를 점수가 높은 순으로 세우고, 양성이면 위로 음성이면 오른쪽으로 한 칸씩 가게 해 보세요.",
)
MISSING_END = Misconception(
    "auc-missing-end",
    "곡선을 끝까지 그리지 않음",
    "TPR이 1이 된 곳에서 멈추어, 그 오른쪽의 넓이를 빠뜨린 것 같습니다.",
    "ROC 곡선은 언제나 (0, 0)에서 시작해 (1, 1)에서 끝납니다.",
    "모두 음성으로 예측할 때와 모두 양성으로 예측할 때의 점을 먼저 찍게 해 보세요.",
)
ONE_POINT = Misconception(
    "roc-first-point",
    "가장 높은 점을 고르지 않음",
    "FPR이 한도에 처음 닿은 점에서 멈춘 것 같습니다.",
    "FPR이 그대로인 동안에는 임계값을 더 낮추어 TPR을 높일 수 있습니다.",
    "곡선에 FPR의 한도를 세로선으로 긋고, 그 왼쪽에서 가장 높은 점을 찾게 해 보세요.",
)
MISORDERED = Misconception(
    "roc-misordered",
    "사례의 순서가 틀림",
    "사례를 점수 순으로 세우다가 순서를 바꾼 것 같습니다.",
    "점수가 높은 순서로 실제 부류를 다시 적고, 곡선을 한 칸씩 따라가 보세요.",
    "곡선을 그리기 전에 점수 순으로 정렬한 표부터 만들게 해 보세요.",
)
OTHER_HEIGHT = Misconception(
    "roc-other-height",
    "곡선의 높이를 확인하지 않음",
    "모양만 보고, 곡선이 지나는 점은 확인하지 않은 것 같습니다.",
    "임계값 한두 곳에서 (FPR, TPR)을 구해, 그 점을 지나는 곡선을 찾으세요.",
    "그린 곡선과 선택지를 FPR이 같은 한 곳에서 견주게 해 보세요.",
    family="roc-curve",
)


def roc_miscounts(cases: Cases, curve: Curve, threshold: Number, limit: Fraction) -> list[Miscount]:
    strict = count_at(cases, threshold, operator.gt)
    full = next(stop for stop in curve.stops if stop.tp == curve.positives)
    total = "(positives + negatives)"
    return [
        (SWAPPED_AXES, {"fpr": "tpr", "tpr": "fpr"}),
        (SPECIFICITY_ACROSS, {"fpr": "1 - fpr"}),
        (PRECISION_UP, {"fpr": FORMULAS["fdr"], "tpr": FORMULAS["precision"]}),
        (STRICT, {"fp": strict.fp, "tp": strict.tp}),
        (ONE_POINT, {"best_tp": curve.reachable(limit)[0]}),
        (
            OVER_TOTAL,
            {"fpr": f"fp / {total}", "tpr": f"tp / {total}", "best_tpr": f"best_tp / {total}"},
        ),
        (TIES_LOST, {"ties": 0}),
        (TIES_WON, {"ties": "2 * ties"}),
        (ASCENDING, {"auc": "1 - auc"}),
        (MISSING_END, {"wins": f"wins - positives * {curve.negatives - full.fp}"}),
    ]
