"""Mistakes with the four cells and their rates."""

from collections.abc import Sequence
from functools import cache

from nekan.generator.mistakes import wrong_rules
from nekan.generator.topics.confusion import summaries
from nekan.generator.topics.confusion.rates import RATES
from nekan.model.steps import Misconception
from nekan.model.subject.cells import TOTAL
from nekan.model.subject.metrics import FORMULAS, METRICS

SWAPPED_ERRORS = Misconception(
    "swapped-errors",
    "FP와 FN을 바꿈",
    "FP와 FN을 서로 바꾸었거나, 실제와 예측의 축을 바꿔 읽은 것 같습니다.",
    "어느 쪽이 실제이고 어느 쪽이 예측인지 먼저 확인하세요. 칸 이름의 둘째 글자는 예측을 가리킵니다.",
    "행과 열을 바꾼 표 두 개를 나란히 놓고, 축 이름부터 읽어 FP 칸을 찾게 해 보세요.",
    (("fp", "fn"), ("fn", "fp")),
)
WRONG_POSITIVE = Misconception(
    "wrong-positive",
    "양성과 음성을 반대로 봄",
    "양성과 음성을 반대로 놓은 것 같습니다.",
    "양성은 좋은 쪽이나 첫 줄에 있는 쪽이 아니라 찾아내려는 쪽입니다. 무엇이 양성인지 다시 확인하세요.",
    "문제를 풀기 전에 ‘여기서 양성은 ○○이다’를 먼저 쓰게 하고, 음성이 첫 줄에 오는 표로도 연습시켜 보세요.",
    (("tp", "tn"), ("tn", "tp"), ("fp", "fn"), ("fn", "fp")),
)
TRUTH_LETTER = Misconception(
    "truth-letter",
    "FN과 TN을 바꿈",
    "T와 F를 실제 부류로 읽어 FN과 TN을 바꾼 것 같습니다.",
    "칸 이름의 첫 글자 T와 F는 예측이 맞았는지 틀렸는지를 뜻합니다.",
    "칸 이름을 뒤에서부터 읽게 해 보세요. ‘음성이라고 했는데(N) 틀렸다(F)’가 FN입니다.",
    (("fn", "tn"), ("tn", "fn")),
)

_DENOMINATORS = {
    "precision": "양성으로 예측한 수(TP + FP)",
    "recall": "실제 양성의 수(TP + FN)",
    "specificity": "실제 음성의 수(TN + FP)",
    "fpr": "실제 음성의 수(FP + TN)",
    "fnr": "실제 양성의 수(FN + TP)",
    "npv": "음성으로 예측한 수(TN + FN)",
    "accuracy": "전체 사례 수",
    "error_rate": "전체 사례 수",
}
_MISTAKEN_FOR = {
    "precision": ("recall", "accuracy", "specificity"),
    "recall": ("precision", "fnr", "specificity"),
    "specificity": ("fpr", "npv", "recall", "fnr"),
    "fpr": ("specificity", "fnr"),
    "fnr": ("recall", "fpr"),
    "npv": ("specificity",),
    "accuracy": ("error_rate", "precision"),
    "error_rate": ("accuracy",),
    "kappa": ("accuracy",),
}
# rate: (id, the wrong formula, title, what the student seems to have done)
_WRONG_RULES: dict[str, tuple[tuple[str, str, str, str], ...]] = {
    "precision": (("odds", "tp / fp", "정밀도의 분모에 TP를 더하지 않음", "분모에 TP를 더하지 않고 FP로만 나눈"),),
    "recall": (("over-correct", "tp / (tp + tn)", "재현율의 분모를 맞힌 수로 잡음", "맞힌 수(TP + TN)로 나눈"),),
    "fpr": (
        ("as-fdr", FORMULAS["fdr"], "FPR의 분모를 양성 예측 수로 잡음", "양성으로 예측한 수(TP + FP)로 나눈"),
        ("over-positives", "fp / (tp + fn)", "FPR의 분모를 실제 양성 수로 잡음", "실제 양성의 수(TP + FN)로 나눈"),
    ),
    "fnr": (("as-for", "fn / (fn + tn)", "FNR의 분모를 음성 예측 수로 잡음", "음성으로 예측한 수(FN + TN)로 나눈"),),
    "npv": (("as-fdr", FORMULAS["fdr"], "음성예측도를 1 − 정밀도로 봄", "1에서 정밀도를 뺀"),),
    "accuracy": (
        ("only-tp", f"tp / {TOTAL}", "맞힌 수에 TN을 넣지 않음", "맞힌 수에 TN을 넣지 않은"),
        (
            "balanced",
            "(tp / (tp + fn) + tn / (tn + fp)) / 2",
            "정확도를 재현율과 특이도의 평균으로 봄",
            "재현율과 특이도의 평균을 구한",
        ),
    ),
    "error_rate": (
        ("only-fp", f"fp / {TOTAL}", "틀린 수에 FN을 넣지 않음", "틀린 수에 FN을 넣지 않은"),
        ("only-fn", f"fn / {TOTAL}", "틀린 수에 FP를 넣지 않음", "틀린 수에 FP를 넣지 않은"),
    ),
    "f1": (
        ("arithmetic-mean", "(precision + recall) / 2", "조화평균 대신 산술평균을 구함", "정밀도와 재현율의 산술평균을 구한"),
        ("no-factor", "precision * recall / (precision + recall)", "F1의 분자에 2를 곱하지 않음", "분자에 2를 곱하지 않은"),
        ("geometric-mean", "sqrt(precision * recall)", "조화평균 대신 기하평균을 구함", "정밀도와 재현율의 기하평균을 구한"),
        ("jaccard", "tp / (tp + fp + fn)", "F1의 식에 2TP 대신 TP를 넣음", "TP를 TP + FP + FN으로 나눈"),
        (
            "from-accuracy",
            f"2 / ({TOTAL} / (tp + tn) + 1 / recall)",
            "정밀도 자리에 정확도를 넣음",
            "정밀도(precision) 자리에 정확도(accuracy)를 넣은",
        ),
        (
            "from-specificity",
            "2 / ((tn + fp) / tn + 1 / recall)",
            "정밀도 자리에 특이도를 넣음",
            "정밀도 자리에 특이도를 넣은",
        ),
    ),
    "kappa": (
        ("half-chance", "(accuracy - 0.5) / 0.5", "우연 일치율을 0.5로 둠", "우연 일치율을 0.5로 놓고 계산한"),
        ("no-division", "accuracy - chance", "우연 일치율을 빼기만 하고 나누지 않음", "정확도에서 우연 일치율을 빼기만 한"),
    ),
    "lift": (
        ("from-recall", f"{FORMULAS['recall']} / prevalence", "향상도의 분자에 재현율을 넣음",
         "정밀도 대신 재현율을 양성 비율로 나눈"),
        ("inverted", "prevalence / precision", "향상도의 분자와 분모를 바꿈", "양성 비율을 정밀도로 나눈"),
    ),
}  # fmt: skip


def rate_mistakes(ask: Sequence[str]) -> tuple[Misconception, ...]:
    """The mistakes with the rates among `ask`, likeliest first, then those with the whole table."""
    return _rate_mistakes(tuple(name for name in ask if name in RATES))


@cache
def _rate_mistakes(rates: tuple[str, ...]) -> tuple[Misconception, ...]:
    found = []
    for name in rates:
        confusions = [_confusion(name, other) for other in _MISTAKEN_FOR.get(name, ())]
        found += [*confusions[:1], *_wrong_formulas(name), *confusions[1:]]
        found += summaries.MISTAKES.get(name, ())
    shares = tuple(name for name in rates if METRICS[name].top)
    of_a_group = tuple(name for name in shares if len(METRICS[name].bottom) == 2)
    over_total = Misconception(
        "over-total",
        "전체 수로 나눔",
        "전체 사례 수로 나눈 것 같습니다.",
        "이 비율의 분모는 표의 한 줄, 곧 두 칸의 합입니다. ‘무엇 중에서’의 비율인지 다시 확인하세요.",
        "식을 쓰기 전에 분모가 되는 두 칸을 표에서 먼저 묶게 해 보세요.",
        tuple((name, f"{METRICS[name].top[0]} / {TOTAL}") for name in of_a_group),
        of_a_group,
    )
    complement = Misconception(
        "complement",
        "1에서 뺀 값을 구함",
        "구하는 비율이 아니라 그 나머지(1에서 뺀 값)를 구한 것 같습니다.",
        "분자에 맞힌 칸이 오는지 틀린 칸이 오는지 다시 확인하세요.",
        "같은 분모를 나누어 갖는 두 비율을 함께 구하고, 각각을 문장으로 말하게 해 보세요.",
        tuple((name, f"1 - {name}") for name in shares),
        shares,
    )
    shared = [known for known in (over_total, complement) if known.parts]
    return (*found, *shared, SWAPPED_ERRORS, WRONG_POSITIVE, TRUTH_LETTER)


def _reminder(name: str) -> str:
    return f"{METRICS[name].label}은(는) {METRICS[name].meaning}입니다."


def _confusion(name: str, other: str) -> Misconception:
    asked, given = METRICS[name], METRICS[other]
    diagnosis = f"{asked.label} 대신 {given.title}을(를) 구한 것 같습니다."
    if asked.top == given.top:
        diagnosis = f"{_DENOMINATORS[other]}(으)로 나눈 것 같습니다. 그 값은 {given.label}입니다."
    return Misconception(
        f"{name}-as-{other}",
        f"{asked.label} 대신 {given.label}을(를) 구함",
        diagnosis,
        f"{_reminder(name)} 분자와 분모에 오는 칸을 다시 확인하세요.",
        f"한 표에서 {asked.label}과(와) {given.label}의 분자와 분모를 각각 색칠해 비교하게 해 보세요.",
        ((name, given.formula),),
        (name,),
    )


def _wrong_formulas(name: str) -> tuple[Misconception, ...]:
    label = METRICS[name].label
    return wrong_rules(
        name,
        f"{_reminder(name)} 식을 다시 확인하세요.",
        f"{label}이(가) ‘{METRICS[name].meaning}’임을 말로 먼저 쓰고, 그 말을 식으로 옮기게 해 보세요.",
        *(
            (f"{name}-{id}", formula, title, did)
            for id, formula, title, did in _WRONG_RULES.get(name, ())
        ),
    )
