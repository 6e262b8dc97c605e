"""The words that answers are made of. Case, spaces and hyphens inside a word do not matter."""

from itertools import product


def _joined(*pieces: str) -> str:
    """Every way to take one alternative from each piece. `_` is the empty alternative."""
    ways = product(*map(str.split, pieces))
    return " ".join("".join(way).replace("_", "") for way in ways)


def _rates(stems: str) -> str:
    return _joined(stems, "률 율 비율 rate")


_TP = "tp truepositive 참양성 진양성 참긍정 진짜양성 트루포지티브"
_FP = "fp falsepositive 거짓양성 위양성 가양성 거짓긍정 가짜양성 허위양성 폴스포지티브 오탐 오탐지 거짓경보 오경보 falsealarm"
_FN = "fn falsenegative 거짓음성 위음성 가음성 거짓부정 가짜음성 허위음성 폴스네거티브 미탐 미탐지 miss"
_TN = "tn truenegative 참음성 진음성 참부정 진짜음성 트루네거티브"
_TYPE_1 = _joined("_ 제", "1종 일종 i종 1형", "_ 오류 과오") + " type1error typeierror type1 typei"
_TYPE_2 = (
    _joined("_ 제", "2종 이종 ii종 2형", "_ 오류 과오") + " type2error typeiierror type2 typeii"
)
_AREA = _joined("_ roc", "곡선아래 곡선하 곡선아래의", "면적 넓이")
_CHANCE = "확률 의확률 율"

# meaning: the name that we print, then all that we accept
_CELLS = {
    "tp": ("TP", f"{_TP} truepositives 정탐"),
    "fp": ("FP", f"{_FP} {_TYPE_1} falsepositives 알파오류 α오류"),
    "fn": ("FN", f"{_FN} {_TYPE_2} falsenegatives 베타오류 β오류 놓침"),
    "tn": ("TN", f"{_TN} truenegatives"),
}
_METRICS = {
    "precision": ("정밀도", "ppv positivepredictivevalue 프리시전 정밀률 " + _joined("양성예측", "도 률 율 치 값")),
    "recall": ("재현율", f"{_rates(_TP)} 재현률 재현도 민감도 리콜 tpr sensitivity hitrate 검정력 power"),
    "specificity": ("특이도", f"{_rates(_TN)} 특이성 tnr selectivity"),
    "fpr": ("FPR", f"{_rates(_FP)} {_joined(_TYPE_1, _CHANCE)} fallout α alpha 알파 유의수준"),
    "fnr": ("FNR", f"{_rates(_FN)} {_joined(_TYPE_2, _CHANCE)} β beta 베타"),
    "npv": ("음성예측도", "negativepredictivevalue " + _joined("음성예측", "도 률 율 치 값")),
    "accuracy": ("정확도", "정분류율 정분류률 acc 애큐러시"),
    "error_rate": ("오분류율", "오분류률 오류율 오류률 에러율 misclassificationrate"),
    "f1": ("F1", _joined("f1 f 에프원", "score measure 점수 스코어 척도 지표") + " 에프원"),
    "kappa": ("카파", _joined("_ 코헨 코헨의 cohen's cohens cohen", "카파 kappa κ", "_ 통계량 계수")),
    "fdr": ("FDR", _rates("falsediscovery 거짓발견 오발견 위발견")),
    "prevalence": ("유병률", "유병율 기저율 baserate"),
    "lift": ("향상도", "리프트"),
    "auc": ("AUC", f"auroc rocauc aucroc areaunderthecurve areaundercurve {_AREA}"),
    "iou": ("IoU", "intersectionoverunion jaccard 자카드 자카드지수"),
    "ap": ("AP", "averageprecision 평균정밀도"),
    "map": ("mAP", "meanaverageprecision"),
    "bleu": ("BLEU", "블루"),
    "rouge": ("ROUGE", "루지"),
}  # fmt: skip
_LABELS = {
    "positives": ("실제 양성", ""),
    "negatives": ("실제 음성", "n"),
    "total": ("전체 수", ""),
    "p": ("P", ""),
    "r": ("R", ""),
    "bp": ("BP", "brevitypenalty 길이벌점 길이페널티 길이패널티 간결성페널티"),
    "cost": ("비용", "총비용"),
    "threshold": ("임계값", "임곗값 임계치 절단값 기준값"),
    "intersection": ("교집합", "교집합넓이 교집합의넓이"),
    "union": ("합집합", "합집합넓이 합집합의넓이"),
    "chance": ("우연 일치율", "pe"),
    "rougel": ("ROUGE-L", ""),
    "pr": ("PR", ""),
}
_LABELS |= {f"{stem.lower().strip('-')}{n}": (f"{stem}{n}", "") for stem in ("p", "BLEU-", "ROUGE-") for n in "1234"}  # fmt: skip

CELLS = frozenset(_CELLS)
METRICS = frozenset(_METRICS)
NAMES = {meaning: name for meaning, (name, _) in (_CELLS | _METRICS | _LABELS).items()}
TERMS = {
    word: meaning
    for meaning, (name, others) in (_CELLS | _METRICS | _LABELS).items()
    for word in (meaning, name, *others.split())
}
COMPLEMENTS = {"specificity": "fpr", "recall": "fnr", "accuracy": "error_rate", "precision": "fdr"}
COMPLEMENTS |= {second: first for first, second in COMPLEMENTS.items()}
FAMILIES = {name: family for name in NAMES for family in ("bleu", "rouge") if name.startswith(family)}  # fmt: skip

MAGNITUDES = {"백": 100, "천": 1000, "만": 10**4, "억": 10**8}

_OPENINGS = "답 정답 답) 정답) (답) (정답) 답안 결과 따라서 그러므로 그래서 ∴ 총 전체 모두 the answer ans it it's"
_HEDGES = "약 대략 대충 거의 아마 아마도 정도 쯤 가량 about approx approximately 반올림 반올림하면 반올림해서 반올림하여"
_NOUNS = "값 수 개수 건수 점수 비율 확률 지표 칸 오류 score value 의"
_ENDINGS = (
    "이 가 은 는 을 를 로 으로 에 다 요 임 음 아 어 야 죠 네요 예요 에요 이에요 이예요 이요 이다 이야 입니다 입니당 습니다 는다 "
    "됩니다 된다 됨 나옵니다 나온다 나옴 나와요 해당 해당함 해당한다 해당합니다 라고 이라고 생각합니다 생각한다 생각함 생각해요 "
    "같 인것같 일것같 인거같 인듯 일듯 인듯합니다 일것이다 일것입니다"
)
_UNDEFINED = " ".join([
    _joined("정의 계산", "_ 가 는 이", "되지않 안됨 안된다 안됩니다 안돼 안되 불가 불가능 불능 될수없"),
    _joined("정의할 정의내릴 계산할 구할 정할 값을구할 0으로나눌", "수없 수가없"),
    _joined("정의 계산", "불가능하다 불가능합니다 불가능함 불가함 못함"),
    _joined("분모가0", "_ 이라 이라서 이어서 이기때문에"),
    "미정의 정의없 존재하지않 undefined notdefined",
])  # fmt: skip

# kind of token: its words
GRAMMAR = {
    "filler": f"{_OPENINGS} {_HEDGES} {_NOUNS} {_ENDINGS} . ! ? ' $ ₩ ^^ ㅋ ㅎ ㅠ ㅜ",
    "=": "= == ≈ ≒ ≃ ≅ ~= → ⇒ -> => 즉 이므로 이니까 is equals \\approx",
    ":": ":",
    ",": ", ;",
    "or": "또는 혹은 이나 나 아니면 이거나 or 와 과 및 그리고 and &",
    "not": "아님 아니 아닌 아닙 아냐 않 제외 말고 빼고 not no ≠ !=",
    "range": "~ ± +- < > ≤ ≥ 이상 이하 초과 미만 사이 부터 까지 에서 보다 to between",
    "undefined": _UNDEFINED,
    "%": "% (%) \\% 퍼센트 프로 퍼 percent",
    "counter": "명 개 건 통 회 번 장 대 곳 마리 가지 쌍 편 개체 사람 토큰 단어 점 배 원",
    "magnitude": " ".join(MAGNITUDES),
    "under": "분의 분에",
    "among": "중 중에 중에서 중의 가운데",
    "+": "+ 더하기",
    "-": "- 빼기 마이너스",
    "*": "* x 곱하기 \\times",
    "/": "/ 나누기 outof",
    "^": "^ **",
    "(": "(",
    ")": ")",
    "function": "√ sqrt 루트 exp e^",
}

ACCURACY_HINT = (
    "정밀도(precision)를 ‘정확도’라고 부르는 책도 있지만, 여기서 정확도(accuracy)는 "
    "전체 중 바르게 예측한 비율을 뜻합니다."
)
