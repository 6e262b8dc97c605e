"""Misconceptions that are one mistake in different questions.

Stored classes and exported tables hold the families' ids, so none is ever renamed.
"""

from nekan.model.subject.concepts import OTHER

ACCURACY_FOR_PRECISION = "accuracy-for-precision"

# family: (its Korean name, the ids of its misconceptions)
# `kind:id` is for an id that means another mistake in that one kind.
_TABLE = {
    "swapped-errors": (
        "FP와 FN을 바꿈",
        "swapped-errors wrong-reason swapped-types alpha-as-beta beta-as-alpha fpr-as-fnr "
        "fnr-as-fpr cost-swapped metric-for-other-error",
    ),
    "wrong-positive": (
        "양성과 음성을 반대로 봄",
        "wrong-positive name-mirror recall-as-specificity specificity-as-recall "
        "lr-positive-mirrored lr-negative-mirrored",
    ),
    "wrong-cell": (
        "사례가 들어갈 칸을 잘못 정함",
        "truth-letter unchecked-prediction misread-prediction misread-test misread-table "
        "prediction-only actual-only right-or-wrong-only",
    ),
    "wrong-margin": (
        "합계에 드는 칸을 잘못 앎",
        "crosswise-sum hits-only n-as-total diagonal-total wrong-line from-total not-subtracted",
    ),
    "precision-for-recall": (
        "정밀도와 재현율을 혼동함",
        "precision-as-recall recall-as-precision swapped-denominators ppv-as-recall "
        "power-as-precision roc-precision lift-from-recall macro-precision-turned "
        "macro-recall-turned weighted-precision-turned weighted-recall-turned bleu-over-reference",
    ),
    ACCURACY_FOR_PRECISION: (
        "정확도와 정밀도를 혼동함",
        "precision-as-accuracy accuracy-as-precision f1-from-accuracy accuracy-for-precision",
    ),
    "actual-for-predicted": (
        "실제 기준의 비율과 예측 기준의 비율을 혼동함",
        "specificity-as-npv npv-as-specificity fpr-as-fdr fdr-as-fpr fnr-as-for alpha-as-fdr "
        "beta-as-for name-denominator",
    ),
    "complement": (
        "1에서 뺀 값과 혼동함",
        "complement recall-as-fnr fnr-as-recall specificity-as-fpr fpr-as-specificity "
        "accuracy-as-error_rate error_rate-as-accuracy fdr-as-precision npv-as-for "
        "alpha-complement beta-as-power power-as-beta roc-specificity name-numerator "
        "baseline-complement balanced-from-fpr accuracy-complement micro-precision-complement "
        "micro-recall-complement micro-f1-complement rag-unsupported youden-difference "
        "lr-positive-over-specificity lr-negative-over-fpr",
    ),
    "over-total": (
        "전체 수로 나눔",
        "over-total ppv-joint npv-joint fdr-over-total alpha-over-total beta-over-total "
        "power-over-total roc-over-total rag-over-corpus",
    ),
    "wrong-formula": (
        "지표의 식을 잘못 앎",
        "precision-odds fdr-odds recall-over-correct fpr-over-positives accuracy-only-tp "
        "error_rate-only-fp error_rate-only-fn lift-inverted ppv-all-found ppv-recall-minus-fpr "
        "ppv-as-positive-rate balanced-from-precision balanced-product f1-from-specificity "
        "cell-and-formula mcc-added mcc-no-root mcc-reversed mcc-wrong-pairs mcc-of-cells "
        "youden-from-precision youden-sum lr-positive-of-counts lr-positive-inverted "
        "lr-negative-of-counts lr-negative-inverted",
    ),
    "other-metric": (
        "다른 지표와 혼동함",
        "precision-as-specificity ppv-as-specificity npv-as-fdr fdr-as-fnr beta-from-alpha "
        "name-other specificity-as-fnr power-from-alpha youden-as-mean lr-positive-as-negative "
        "lr-negative-as-positive",
    ),
    "wrong-mean": (
        "평균의 종류를 혼동함",
        "f1-arithmetic-mean f1-geometric-mean mean-as-harmonic mean-as-product gap-geometric "
        "best-by-mean bleu-arithmetic-mean bleu-no-root",
    ),
    "f-score": (
        "F 점수의 식이나 뜻을 잘못 앎",
        "f1-no-factor f1-jaccard gap-no-factor gap-of-rates best-by-one best-by-even f2-swapped "
        "f2-unsquared f2-as-f1 f05-swapped f05-unsquared f05-as-f1",
    ),
    "chance": (
        "우연히 맞힐 몫을 잘못 다룸",
        "kappa-as-accuracy kappa-half-chance kappa-no-division",
    ),
    "imbalance": (
        "부류의 크기가 다를 때의 정확도를 잘못 봄",
        "accuracy-balanced balanced-as-accuracy baseline-from-hits baseline-half "
        "baseline-as-model baseline-predicted assumed-accuracy accuracy-means-finding "
        "metric-and-tn",
    ),
    "base-rate": (
        "양성 비율(유병률)을 잘못 반영함",
        "ppv-no-base-rate fdr-no-base-rate ppv-as-prevalence npv-as-prevalence",
    ),
    "rate-to-count": (
        "비율을 개수로 잘못 바꿈",
        "rest-of-rate rate-of-total multiplied prevalence:specificity-as-fpr",
    ),
    "two-tests": (
        "두 검사를 잘못 묶음",
        "other-rule first-test-only second-test-only averaged-tests",
    ),
    "error-cost": (
        "두 오류의 피해를 잘못 견줌",
        "wrong-cost cost-unweighted cost-one-error cost-rates cost-uncompared metric-too-broad "
        "metric-too-narrow",
    ),
    "boundary": ("‘이상’에서 같은 값을 빠뜨림", "strict-threshold strict-cutoff"),
    "threshold": (
        "점수와 임계값의 관계를 잘못 앎",
        "reversed-threshold fixed-half score-threshold-prediction score-as-truth "
        "unmoved-threshold all-predicted threshold-direction assumed-monotone",
    ),
    "ranking": ("점수 순으로 세우지 않음", "roc-ascending roc-misordered ap-unsorted"),
    "roc-curve": (
        "ROC 곡선을 잘못 그리거나 읽음",
        "roc-swapped-axes roc-first-point auc-missing-end auc-ties-lost auc-ties-won",
    ),
    "curve-area": ("곡선 아래의 넓이를 잘못 구함", ""),
    "cumulation": ("누적한 값과 한 구간의 값을 혼동함", ""),
    "probability-loss": ("확률의 오차나 손실을 잘못 구함", ""),
    "calibration": ("예측 확률과 실제 비율을 잘못 견줌", ""),
    "reading-report": ("보고서의 다른 행이나 열을 읽음", ""),
    "finding-error": ("풀이의 실수를 잘못 짚음", ""),
    "one-vs-rest": (
        "여러 부류의 칸을 잘못 묶음",
        "tn-diagonal tp-diagonal whole-line tn-rest accuracy-errors-twice "
        "micro-precision-errors-twice micro-recall-errors-twice micro-f1-errors-twice "
        "accuracy-with-tn micro-precision-with-tn micro-recall-with-tn micro-f1-with-tn",
    ),
    "wrong-average": (
        "매크로·마이크로·가중 평균을 혼동함",
        "macro-precision-as-micro macro-recall-as-micro macro-f1-as-micro macro-f1-from-averages "
        "micro-precision-as-macro micro-recall-as-macro micro-f1-as-macro accuracy-as-macro "
        "weighted-precision-as-macro weighted-recall-as-macro weighted-f1-as-macro "
        "weighted-precision-as-micro weighted-f1-as-micro map-weighted",
    ),
    "wrong-divisor": (
        "평균을 낼 때 나누지 않거나 두 번 나눔",
        "mean-not-halved map-summed macro-precision-undivided macro-recall-undivided "
        "macro-f1-undivided weighted-precision-divided-again weighted-recall-divided-again "
        "weighted-f1-divided-again",
    ),
    "box-overlap": (
        "교집합이나 합집합을 잘못 구함",
        "iou-summed iou-over-truth iou-over-predicted iou-hull iou-dice iou-plus-one "
        "iou-negative-overlap",
    ),
    "matching": (
        "예측과 정답을 짝짓는 기준을 잘못 적용함",
        "any-overlap any-class iou-too-strict ner-partial ner-any-type ner-other-unit",
    ),
    "counted-twice": ("중복된 것을 모두 맞혔다고 셈", "duplicate-as-tp no-clipping"),
    "missed-left-out": (
        "놓친 것을 세지 않음",
        "fn-untouched iou-one-error ner-charged-once ap-over-found rag-over-listed",
    ),
    "true-negatives": ("세지 않는 TN을 셈", "detection-tn ner-with-o"),
    "ranked-precision": (
        "순위별 정밀도를 잘못 씀",
        "ap-interpolation ap-over-detections ap-last-precision rag-no-cutoff",
    ),
    "ngrams": (
        "n-gram이나 공통 부분을 잘못 셈",
        "words-as-ngrams bleu-distinct bleu-first-reference rouge-contiguous rouge-any-order",
    ),
    "brevity-penalty": (
        "길이 벌점을 잘못 적용함",
        "bleu-no-penalty bleu-inverted-penalty bleu-long-penalty bleu-uncapped",
    ),
    "truth-for-support": ("사실 여부와 근거 유무를 혼동함", "rag-truth rag-true-and-supported"),
    "calculation": (
        "계산하거나 수를 옮기다가 틀림",
        "calculation working slip other-value misjudged-rate",
    ),
    "notation": ("반올림이나 백분율 표기가 틀림", "truncation rounding percent-scale as-percent"),
    "inherited": ("앞 답의 오류가 이어짐", "inherited"),
    OTHER: ("그 밖의 실수", ""),
}

FAMILIES = {family: name for family, (name, _) in _TABLE.items()}
"""Each family's Korean name."""

MEMBERS = {id: family for family, (_, ids) in _TABLE.items() for id in ids.split()}


def family_of(kind: str, misconception: str) -> str:
    """The family of a misconception's id, or of one of the slips that the grader finds."""
    return MEMBERS.get(f"{kind}:{misconception}") or MEMBERS.get(misconception, OTHER)
