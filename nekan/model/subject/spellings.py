"""Every word that names a cell or a metric, including those that no worksheet prints."""

from itertools import product

from nekan.model.subject.cells import CELLS
from nekan.model.subject.metrics import METRICS


def joined(*pieces: str) -> str:
    """Every way to take one alternative from each piece. `_` is the empty alternative."""
    ways = product(*map(str.split, pieces))
    return " ".join("".join(way).replace("_", "") for way in ways)


def _rates(stems: str) -> str:
    return joined(stems, "률 율 비율 rate")


_TP = "tp truepositive 참양성 진양성 참긍정 진짜양성 트루포지티브"
_FP = "fp falsepositive 거짓양성 위양성 가양성 거짓긍정 가짜양성 허위양성 폴스포지티브 오탐 오탐지 거짓경보 오경보 falsealarm"
_FN = "fn falsenegative 거짓음성 위음성 가음성 거짓부정 가짜음성 허위음성 폴스네거티브 미탐 미탐지 miss"
_TN = "tn truenegative 참음성 진음성 참부정 진짜음성 트루네거티브"
_TYPE_1 = joined("_ 제", "1종 일종 i종 1형", "_ 오류 과오") + " type1error typeierror type1 typei"
_TYPE_2 = (
    joined("_ 제", "2종 이종 ii종 2형", "_ 오류 과오") + " type2error typeiierror type2 typeii"
)
_AREA = joined("_ roc", "곡선아래 곡선하 곡선아래의", "면적 넓이")
_CHANCE = "확률 의확률 율"

_ALSO_ACCEPTED = {
    "tp": f"{_TP} truepositives 정탐",
    "fp": f"{_FP} {_TYPE_1} falsepositives 알파오류 α오류",
    "fn": f"{_FN} {_TYPE_2} falsenegatives 베타오류 β오류 놓침",
    "tn": f"{_TN} truenegatives",
    "precision": "프리시전 정밀률 " + joined("양성예측", "률 율 치 값"),
    "recall": f"{_rates(_TP)} 재현률 재현도 리콜 hitrate 검정력 power",
    "specificity": f"{_rates(_TN)} 특이성 selectivity",
    "fpr": f"{_rates(_FP)} {joined(_TYPE_1, _CHANCE)} fallout α alpha 알파 유의수준",
    "fnr": f"{_rates(_FN)} {joined(_TYPE_2, _CHANCE)} β beta 베타",
    "npv": joined("음성예측", "률 율 치"),
    "accuracy": "정분류률 acc 애큐러시",
    "error_rate": "오분류률 오류률 에러율 misclassificationrate",
    "f1": joined("f1 f 에프원", "score measure 점수 스코어 척도 지표") + " 에프원",
    "kappa": joined("_ 코헨 코헨의 cohen's cohens cohen", "카파 kappa κ", "_ 통계량 계수"),
    "fdr": _rates("falsediscovery 거짓발견 오발견 위발견"),
    "prevalence": "유병율 기저율 baserate",
    "lift": "리프트",
    "mcc": joined("매튜스 매슈스 매튜", "상관계수") + " matthewscorrelationcoefficient",
    "balanced_accuracy": "균형정확률 균형잡힌정확도 balancedaccuracy",
    "youden": joined("유든 요덴 youden youden's", "_ 지수 index j") + " j",
    "lr_positive": "lr+ lr(+) plr 양성가능도비 positivelikelihoodratio",
    "lr_negative": "lr- lr(-) nlr 음성가능도비 negativelikelihoodratio",
    "gain": "누적이득 이득률 반응검출률 게인",
    "brier": "brierscore 브라이어 브라이어스코어 브리어점수",
    "log_loss": "logloss 로그로스 교차엔트로피 crossentropy",
    "ece": "기대보정오차 expectedcalibrationerror",
    "auc": f"auroc rocauc aucroc areaunderthecurve areaundercurve {_AREA}",
    "iou": "intersectionoverunion jaccard 자카드 자카드지수",
    "ap": "averageprecision 평균정밀도",
    "map": "meanaverageprecision",
    "bleu": "블루",
    "rouge": "루지",
}

_PRINTED: dict[str, tuple[str, ...]] = {cell: (cell.upper(),) for cell in CELLS}
_PRINTED |= {name: (metric.label, *metric.synonyms) for name, metric in METRICS.items()}

SPELLINGS = {
    word: name
    for name, printed in _PRINTED.items()
    for word in (name, *printed, *_ALSO_ACCEPTED.get(name, "").split())
}
"""The cell or metric that each word names."""
