"""Each metric's formula, Korean names, synonyms and complement."""

import re
from functools import cache
from typing import NamedTuple

from nekan.model.subject.cells import CELLS, MARGINS

_NAME = re.compile(r"[a-z_]+")
_SUM_NAMES = {frozenset(cells): name for name, cells in MARGINS.items()} | {
    frozenset(("tp", "tn")): "correct",
    frozenset(("fn", "fp")): "wrong",
}


class Metric(NamedTuple):
    """`label` names it in formulas, and `title` in questions, with the English term beside it.

    A share is the sum of the cells in `top` over the sum of those in `bottom`. Any other metric has
    a `derived` formula, unless that depends on the data, as AP's does. `synonyms` are the other
    names that worksheets teach, commonest first. `medical` is its title and label in medicine.
    """

    label: str
    title: str
    meaning: str = ""
    top: tuple[str, ...] = ()
    bottom: tuple[str, ...] = ()
    derived: str = ""
    synonyms: tuple[str, ...] = ()
    medical: tuple[str, ...] = ()

    @property
    def noun(self) -> str:
        """The title without its English term: `정밀도`, `F1 점수`."""
        return self.title.partition("(")[0]

    @property
    def formula(self) -> str:
        """For recall, `tp / (tp + fn)`."""
        return self.derived or " / ".join(
            f"({' + '.join(cells)})" if len(cells) > 1 else "".join(cells)
            for cells in (self.top, self.bottom)
        )

    @property
    def sums(self) -> tuple[str, str]:
        """A share's numerator and denominator, each by one name: for recall, `tp` and `positives`."""
        top, bottom = (_SUM_NAMES.get(frozenset(one), one[0]) for one in (self.top, self.bottom))
        return top, bottom


METRICS = {
    "precision": Metric(
        "정밀도",
        "정밀도(precision)",
        "양성으로 예측한 것 중 실제 양성의 비율",
        top=("tp",),
        bottom=("tp", "fp"),
        synonyms=("양성예측도", "PPV", "positive predictive value", "precision"),
        medical=("양성예측도(PPV)", "양성예측도"),
    ),
    "recall": Metric(
        "재현율",
        "재현율(recall)",
        "실제 양성 중 양성으로 예측한 비율",
        top=("tp",),
        bottom=("tp", "fn"),
        synonyms=("민감도", "TPR", "참 양성률", "sensitivity"),
        medical=("민감도(sensitivity)", "민감도"),
    ),
    "specificity": Metric(
        "특이도",
        "특이도(specificity)",
        "실제 음성 중 음성으로 예측한 비율",
        top=("tn",),
        bottom=("tn", "fp"),
        synonyms=("TNR", "참 음성률", "진음성률", "specificity"),
    ),
    "fpr": Metric(
        "FPR",
        "거짓 양성률(FPR)",
        "실제 음성 중 양성으로 잘못 예측한 비율",
        top=("fp",),
        bottom=("fp", "tn"),
        synonyms=("위양성률", "거짓 경보율", "가양성률", "false positive rate"),
    ),
    "fnr": Metric(
        "FNR",
        "거짓 음성률(FNR)",
        "실제 양성 중 음성으로 잘못 예측한 비율",
        top=("fn",),
        bottom=("fn", "tp"),
        synonyms=("위음성률", "가음성률", "miss rate", "false negative rate"),
    ),
    "npv": Metric(
        "음성예측도",
        "음성예측도(NPV)",
        "음성으로 예측한 것 중 실제 음성의 비율",
        top=("tn",),
        bottom=("tn", "fn"),
        synonyms=("NPV", "음성 예측값", "negative predictive value"),
    ),
    "accuracy": Metric(
        "정확도",
        "정확도(accuracy)",
        "전체 중 바르게 예측한 비율",
        top=("tp", "tn"),
        bottom=CELLS,
        synonyms=("정분류율", "accuracy"),
    ),
    "error_rate": Metric(
        "오분류율",
        "오분류율(error rate)",
        "전체 중 잘못 예측한 비율",
        top=("fn", "fp"),
        bottom=CELLS,
        synonyms=("오류율", "error rate"),
    ),
    "f1": Metric(
        "F1",
        "F1 점수",
        "정밀도와 재현율의 조화평균",
        derived="2 * precision * recall / (precision + recall)",
    ),
    "kappa": Metric(
        "카파",
        "카파 통계량(kappa)",
        "우연히 맞힐 몫을 빼고 본 일치도",
        derived="(accuracy - chance) / (1 - chance)",
    ),
    "lift": Metric(
        "향상도", "향상도(lift)", "정밀도를 양성 비율로 나눈 값", derived="precision / prevalence"
    ),
    "mcc": Metric(
        "MCC",
        "매튜스 상관계수(MCC)",
        "실제와 예측의 상관계수",
        derived="(tp * tn - fp * fn) / sqrt(margin_product)",
    ),
    "balanced_accuracy": Metric(
        "균형 정확도",
        "균형 정확도",
        "재현율과 특이도의 산술평균",
        derived="(recall + specificity) / 2",
    ),
    "youden": Metric(
        "유든 지수",
        "유든 지수(Youden J)",
        "재현율과 특이도의 합에서 1을 뺀 값",
        derived="recall + specificity - 1",
    ),
    "lr_positive": Metric(
        "양성 우도비",
        "양성 우도비(LR+)",
        "재현율을 1 − 특이도로 나눈 값",
        derived="recall / (1 - specificity)",
    ),
    "lr_negative": Metric(
        "음성 우도비",
        "음성 우도비(LR−)",
        "1 − 재현율을 특이도로 나눈 값",
        derived="(1 - recall) / specificity",
    ),
    "fdr": Metric("FDR", "거짓 발견율(FDR)", top=("fp",), bottom=("tp", "fp")),
    "prevalence": Metric("유병률", "유병률(prevalence)", top=("tp", "fn"), bottom=CELLS),
    "auc": Metric("AUC", "AUC"),
    "gain": Metric(
        "이득", "이득(gain)", "전체 양성 중 고른 사례에 든 비율", derived="captured / positives"
    ),
    "brier": Metric(
        "브라이어 점수",
        "브라이어 점수(Brier score)",
        "확률과 실제 값(1 또는 0)의 차를 제곱해 평균한 값",
        derived="squares / total",
    ),
    "log_loss": Metric(
        "로그 손실",
        "로그 손실(log loss)",
        "실제 부류에 준 확률의 자연로그에 −1을 곱해 평균한 값",
        derived="losses / total",
    ),
    "ece": Metric(
        "ECE",
        "기대 보정 오차(ECE)",
        "구간마다 구한 실제 양성 비율과 평균 확률의 차(절댓값)를, 구간의 크기로 가중 평균한 값",
    ),
    "iou": Metric("IoU", "IoU", derived="intersection / union"),
    "ap": Metric("AP", "평균 정밀도(AP)"),
    "map": Metric("mAP", "mAP"),
    "bleu": Metric("BLEU", "BLEU"),
    "rouge": Metric("ROUGE", "ROUGE"),
}
FORMULAS = {name: one.formula for name, one in METRICS.items() if one.top or one.derived}

COMPLEMENTS = {"specificity": "fpr", "recall": "fnr", "accuracy": "error_rate", "precision": "fdr"}
"""Metrics that add up to 1, each way round."""
COMPLEMENTS |= {second: first for first, second in COMPLEMENTS.items()}


@cache
def step_formula(metric: str, /, **steps: str) -> str:
    """A metric's formula in a question's own step names, with each sum of cells as one step.

    `step_formula("recall", tp="found")` gives `found / positives`.
    """
    formula = METRICS[metric].derived or " / ".join(METRICS[metric].sums)
    return _NAME.sub(lambda name: steps.get(name[0], name[0]), formula)
