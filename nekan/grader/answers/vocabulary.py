"""The words that answers are made of. Case, spaces and hyphens inside a word do not matter."""

from nekan.model.subject import cells, metrics
from nekan.model.subject.spellings import SPELLINGS, joined

# Other quantities that an answer may be labelled with: the name that we print, then all that we accept.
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

CELLS: frozenset[str] = frozenset(cells.CELLS)
METRICS = frozenset(metrics.METRICS)
NAMES: dict[str, str] = {cell: cell.upper() for cell in cells.CELLS}
NAMES |= {meaning: metric.label for meaning, metric in metrics.METRICS.items()}
NAMES |= {meaning: name for meaning, (name, _) in _LABELS.items()}
TERMS = SPELLINGS | {
    word: meaning
    for meaning, (name, others) in _LABELS.items()
    for word in (meaning, name, *others.split())
}
GENERAL_NAMES = {name: stem for name in NAMES for stem in ("bleu", "rouge") if name.startswith(stem)}  # fmt: skip
"""`bleu` for `bleu2`, and so on: a student may write BLEU where BLEU-2 is asked."""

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
    joined("정의 계산", "_ 가 는 이", "되지않 안됨 안된다 안됩니다 안돼 안되 불가 불가능 불능 될수없"),
    joined("정의할 정의내릴 계산할 구할 정할 값을구할 0으로나눌", "수없 수가없"),
    joined("정의 계산", "불가능하다 불가능합니다 불가능함 불가함 못함"),
    joined("분모가0", "_ 이라 이라서 이어서 이기때문에"),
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
