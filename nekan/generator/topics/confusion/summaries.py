"""Metrics that sum up both classes at once: MCC, balanced accuracy, Youden's index, likelihood ratios."""

from nekan.generator.mistakes import wrong_rules
from nekan.model.steps import Domain, Step
from nekan.model.subject.cells import MARGINS
from nekan.model.subject.metrics import FORMULAS, METRICS

FROM_TWO_RATES = ("balanced_accuracy", "youden", "lr_positive", "lr_negative")
"""Those that are worked from recall and specificity."""

DEFINITIONS = {
    "mcc": "MCC는 $TP * TN - FP * FN$을 네 합계(실제 양성 수, 실제 음성 수, 양성 예측 수, 음성 예측 수)를 "
    "모두 곱한 값의 제곱근으로 나눈 값이다.",
    "balanced_accuracy": "균형 정확도는 재현율과 특이도의 산술평균이다.",
    "youden": "유든 지수는 재현율과 특이도의 합에서 1을 뺀 값이다.",
    "lr_positive": "양성 우도비는 실제 양성이 양성 판정을 받을 확률을, 실제 음성이 양성 판정을 받을 확률로 나눈 값이다.",
    "lr_negative": "음성 우도비는 실제 양성이 음성 판정을 받을 확률을, 실제 음성이 음성 판정을 받을 확률로 나눈 값이다.",
}


def _step(name: str, domain: Domain, why: str, meaning: str) -> Step:
    return Step(name, FORMULAS[name], METRICS[name].label, domain, why=why, meaning=meaning)


STEPS = {
    "mcc": (
        Step(
            "margin_product",
            " * ".join(f"({' + '.join(cells)})" for cells in MARGINS.values() if len(cells) == 2),
            "네 합계의 곱",
            "count",
            why="두 행의 합계와 두 열의 합계를 모두 곱한다.",
        ),
        _step(
            "mcc",
            "signed",
            "분자는 **맞힌 두 칸의 곱**에서 **틀린 두 칸의 곱**을 뺀 값이다.",
            "MCC는 실제와 예측의 상관계수이다. 1이면 완전히 일치하고, 0이면 찍은 것과 같은 수준이다.",
        ),
    ),
    "balanced_accuracy": (
        _step(
            "balanced_accuracy",
            "ratio",
            "두 부류를 크기와 상관없이 똑같이 반영하도록, 각각에서 맞힌 비율을 평균한다.",
            "한쪽으로만 답하는 분류기의 균형 정확도는 부류의 크기와 상관없이 0.5이다.",
        ),
    ),
    "youden": (
        _step(
            "youden",
            "signed",
            "찍는 분류기는 재현율과 특이도의 합이 1이다. 그보다 얼마나 나은지를 구한다.",
            "유든 지수는 ROC 곡선 위의 이 점이 대각선보다 얼마나 높은지를 나타낸다.",
        ),
    ),
    "lr_positive": (
        _step(
            "lr_positive",
            "number",
            "**양성 판정**을 받을 확률은 실제 양성에서 재현율이고, 실제 음성에서 1 − 특이도이다.",
            "양성 판정을 받으면, 실제 양성일 오즈(odds)가 판정 전의 {lr_positive}배가 된다.",
        ),
    ),
    "lr_negative": (
        _step(
            "lr_negative",
            "number",
            "**음성 판정**을 받을 확률은 실제 양성에서 1 − 재현율이고, 실제 음성에서 특이도이다.",
            "음성 판정을 받으면, 실제 양성일 오즈(odds)가 판정 전의 {lr_negative}배가 된다.",
        ),
    ),
}

_RETEACH_RATES = "실제 양성의 줄과 실제 음성의 줄에서 맞힌 비율을 따로 구하게 해 보세요."
_RETEACH_RATIOS = (
    "표를 실제 부류마다 비율로 고쳐 쓰고, 같은 판정에 해당하는 두 비율을 나누게 해 보세요."
)
_PRECISION = f"({FORMULAS['precision']})"

MISTAKES = {
    "mcc": wrong_rules(
        "mcc",
        "분자는 TP × TN에서 FP × FN을 뺀 값이고, 분모는 네 합계의 곱의 제곱근입니다.",
        "표에 합계를 먼저 적고, 두 대각선의 곱을 서로 다른 색으로 표시하게 해 보세요.",
        ("mcc-added", "(tp * tn + fp * fn) / sqrt(margin_product)", "분자의 두 곱을 더함", "분자에서 FP × FN을 빼지 않고 더한"),
        ("mcc-no-root", "(tp * tn - fp * fn) / margin_product", "제곱근을 구하지 않음", "네 합계의 곱으로 그대로 나눈"),
        ("mcc-reversed", "(fp * fn - tp * tn) / sqrt(margin_product)", "빼는 순서를 바꿈", "FP × FN에서 TP × TN을 뺀"),
        ("mcc-wrong-pairs", "(tp * fp - tn * fn) / sqrt(margin_product)", "칸을 잘못 짝지음", "같은 줄의 두 칸끼리 곱한"),
        ("mcc-of-cells", "(tp * tn - fp * fn) / sqrt(tp * fn * fp * tn)", "합계 대신 칸을 곱함", "분모에서 네 칸을 곱한"),
    ),
    "balanced_accuracy": wrong_rules(
        "balanced_accuracy",
        "균형 정확도는 재현율과 특이도의 산술평균입니다.",
        _RETEACH_RATES,
        ("balanced-as-accuracy", FORMULAS["accuracy"], "균형 정확도 대신 정확도를 구함", "전체 중 맞힌 비율을 구한"),
        ("balanced-from-precision", f"(recall + {_PRECISION}) / 2", "특이도 자리에 정밀도를 넣음", "재현율과 정밀도를 평균한"),
        ("balanced-from-fpr", "(recall + 1 - specificity) / 2", "특이도 자리에 FPR을 넣음", "재현율과 FPR을 평균한"),
        ("balanced-product", "recall * specificity", "평균하지 않고 곱함", "재현율과 특이도를 곱한"),
    ),
    "youden": wrong_rules(
        "youden",
        "유든 지수는 재현율과 특이도를 더한 뒤 1을 뺀 값입니다.",
        _RETEACH_RATES,
        ("youden-as-mean", FORMULAS["balanced_accuracy"], "재현율과 특이도를 평균함", "1을 빼지 않고 2로 나눈"),
        ("youden-difference", "recall - specificity", "재현율에서 특이도를 뺌", "재현율에서 FPR이 아니라 특이도를 뺀"),
        ("youden-from-precision", f"recall + {_PRECISION} - 1", "특이도 자리에 정밀도를 넣음", "재현율과 정밀도의 합에서 1을 뺀"),
        ("youden-sum", "recall + specificity", "1을 빼지 않음", "재현율과 특이도를 더하기만 한"),
    ),
    "lr_positive": wrong_rules(
        "lr_positive",
        "양성 우도비는 재현율을 1 − 특이도로 나눈 값입니다.",
        _RETEACH_RATIOS,
        ("lr-positive-over-specificity", "recall / specificity", "특이도로 나눔", "1 − 특이도가 아니라 특이도로 나눈"),
        ("lr-positive-of-counts", "tp / fp", "비율이 아니라 개수끼리 나눔", "비율로 고치지 않고 TP를 FP로 나눈"),
        ("lr-positive-inverted", "(1 - specificity) / recall", "분자와 분모를 바꿈", "1 − 특이도를 재현율로 나눈"),
        ("lr-positive-as-negative", FORMULAS["lr_negative"], "음성 우도비를 구함", "음성 판정을 받을 확률끼리 나눈"),
        ("lr-positive-mirrored", "specificity / (1 - recall)", "재현율과 특이도를 바꿈", "특이도를 1 − 재현율로 나눈"),
    ),
    "lr_negative": wrong_rules(
        "lr_negative",
        "음성 우도비는 1 − 재현율을 특이도로 나눈 값입니다.",
        _RETEACH_RATIOS,
        ("lr-negative-inverted", "specificity / (1 - recall)", "분자와 분모를 바꿈", "특이도를 1 − 재현율로 나눈"),
        ("lr-negative-of-counts", "fn / tn", "비율이 아니라 개수끼리 나눔", "비율로 고치지 않고 FN을 TN으로 나눈"),
        ("lr-negative-as-positive", FORMULAS["lr_positive"], "양성 우도비를 구함", "양성 판정을 받을 확률끼리 나눈"),
        ("lr-negative-mirrored", "(1 - specificity) / recall", "재현율과 특이도를 바꿈", "1 − 특이도를 재현율로 나눈"),
        ("lr-negative-over-fpr", "(1 - recall) / (1 - specificity)", "1 − 특이도로 나눔", "특이도가 아니라 1 − 특이도로 나눈"),
    ),
}  # fmt: skip
