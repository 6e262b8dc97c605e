"""The names of the metrics as options, and what it means to take one for another."""

from nekan.generator.draw.streams import Stream
from nekan.generator.topics.confusion.rates import RATES
from nekan.model.steps import Misconception
from nekan.model.subject.metrics import METRICS
from nekan.model.variants import Option

SHARE_NAMES = tuple(name for name in RATES if METRICS[name].top)
"""The metrics that are one sum of cells over another."""

_DENOMINATOR = Misconception(
    "name-denominator",
    "분자는 같고 분모가 다른 지표와 혼동함",
    "분자는 같지만 분모가 다른 지표를 고른 것 같습니다.",
    "‘실제’를 기준으로 나누는지 ‘예측’을 기준으로 나누는지 확인하세요.",
    "지표마다 ‘○○ 중에서’를 먼저 말하고, 표에서 그 줄을 묶게 해 보세요.",
)
_NUMERATOR = Misconception(
    "name-numerator",
    "분모는 같고 분자가 다른 지표와 혼동함",
    "분모는 같지만 분자가 다른 지표를 고른 것 같습니다.",
    "맞힌 것의 비율인지 틀린 것의 비율인지 확인하세요.",
    "더해서 1이 되는 지표를 짝지어(특이도와 FPR, 재현율과 FNR) 정리하게 해 보세요.",
)
_MIRROR = Misconception(
    "name-mirror",
    "양성과 음성이 뒤바뀐 지표와 혼동함",
    "양성과 음성의 자리가 서로 바뀐 지표를 고른 것 같습니다.",
    "양성 쪽을 보는 지표인지 음성 쪽을 보는 지표인지 확인하세요.",
    "재현율과 특이도, 정밀도와 음성예측도를 좌우로 놓고 P와 N만 바뀐다는 것을 보여 주세요.",
)
_OTHER = Misconception(
    "name-other",
    "지표의 이름과 뜻을 잘못 연결함",
    "분자도 분모도 다른 지표를 고른 것 같습니다.",
    "지표마다 이름, 식, 뜻을 한 줄씩 정리해 보세요.",
    "이름, 식, 뜻을 적은 카드를 섞어 놓고 셋씩 짝을 맞추게 해 보세요.",
)
NAME_MISTAKES = (_DENOMINATOR, _NUMERATOR, _MIRROR, _OTHER)

_MIRRORED = {"tp": "tn", "tn": "tp", "fp": "fn", "fn": "fp"}


def name_mistake(given: str, wanted: str) -> Misconception:
    """Why someone might name `given` where `wanted` is right."""
    first, second = METRICS[given], METRICS[wanted]
    if first.top == second.top:
        return _DENOMINATOR
    if set(first.bottom) == set(second.bottom):
        return _NUMERATOR
    if first.bottom == tuple(_MIRRORED[cell] for cell in second.bottom):
        return _MIRROR
    return _OTHER


def confusable(wanted: str, rng: Stream) -> list[str]:
    """The metric, then the others, those most easily taken for it first."""
    others = rng.shuffled([name for name in SHARE_NAMES if name != wanted])
    return [wanted, *sorted(others, key=lambda name: name_mistake(name, wanted) is _OTHER)]


def name_option(name: str, wanted: str, text: str = "") -> Option:
    """The option that stands for the metric `name`, by its title or by `text`."""
    metric = METRICS[name]
    if name == wanted:
        return Option(text or metric.title, name)
    why = f"{metric.label}은(는) {metric.meaning}이다."
    if text:
        why = f"{metric.label}, 곧 {metric.meaning}이다."
    return Option(text or metric.title, name, misconception=name_mistake(name, wanted).id, why=why)
