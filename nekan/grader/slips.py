"""Mistakes that belong to no kind of exercise. Their ids may be given partial credit too."""

from collections.abc import Iterator, Sequence

from nekan.grader.answers.arithmetic import Amount
from nekan.grader.answers.vocabulary import ACCURACY_HINT
from nekan.grader.comparison import earns
from nekan.model.credit import Window
from nekan.model.numbers import round_half_up, truncate
from nekan.model.steps import SLIP_TITLES, Misconception, Step


def _slip(id: str, diagnosis: str, advice: str, reteach: str) -> Misconception:
    return Misconception(id, SLIP_TITLES[id], diagnosis, advice, reteach)


TRUNCATION = _slip(
    "truncation",
    "반올림하지 않고 뒷자리를 버린 것 같습니다.",
    "구하는 자리의 바로 다음 숫자가 5 이상이면 올립니다.",
    "한 자리를 더 구해 적은 뒤 그 숫자에 표시하고 반올림하게 해 보세요.",
)
ROUNDING = _slip(
    "rounding",
    "문제에서 요구한 것보다 앞자리에서 반올림한 것 같습니다.",
    "소수 몇째 자리까지 구하라고 했는지 다시 확인하세요.",
    "‘둘째 자리에서’와 ‘둘째 자리까지’의 차이를 수 하나로 보여 주세요.",
)
PERCENT_SCALE = _slip(
    "percent-scale",
    "소수로 구한 값에 100을 곱하지 않고 %를 붙인 것 같습니다.",
    "백분율은 비율에 100을 곱한 값입니다. 소수로 쓸 때에는 %를 붙이지 않습니다.",
    "같은 비율을 분수, 소수, 백분율로 나란히 쓰게 해 보세요.",
)
COMPLEMENT = _slip(
    "complement",
    "구하는 비율을 1에서 뺀 값을 쓴 것 같습니다.",
    "무엇의 비율을 묻는지, 분자에 무엇이 오는지 다시 확인하세요.",
    "구한 비율이 무엇을 뜻하는지 한 문장으로 말하게 해 보세요.",
)
CALCULATION = _slip(
    "calculation",
    "식은 바르게 세웠지만 계산하다가 틀린 것 같습니다.",
    "등호의 양쪽이 같은 값인지 다시 계산해 보세요.",
    "계산하기 전에 값을 어림하고, 결과와 견주어 보게 해 보세요.",
)
WORKING = _slip(
    "working",
    "값은 정답에 가깝지만 식에 넣은 수가 다른 것 같습니다.",
    "분수나 식으로 쓴 답은 정확히 맞아야 합니다. 식에 넣은 수를 다시 확인하세요.",
    "식에 넣은 수마다 어디에서 가져왔는지 표시하게 해 보세요.",
)
INHERITED = _slip(
    "inherited",
    "앞에서 쓴 답으로 계산한 것 같습니다. 그런데 그 값으로는 방법이 맞는지 가릴 수 없습니다.",
    "앞의 답을 고친 뒤 다시 구해 보세요.",
    "앞 답으로는 틀린 방법도 같은 값을 냅니다. 풀이 과정을 보고 방법이 맞으면 점수를 고쳐 주세요.",
)
ACCURACY_SENSE = _slip(
    "accuracy-for-precision",
    "정밀도의 뜻으로 ‘정확도’라고 쓴 것 같습니다.",
    ACCURACY_HINT,
    "책마다 번역어가 다름을 알리고, precision과 accuracy를 영어와 함께 쓰게 해 보세요.",
)
SLIPS = {
    slip.id: slip
    for slip in (
        TRUNCATION, ROUNDING, PERCENT_SCALE, COMPLEMENT, CALCULATION, WORKING, INHERITED,
        ACCURACY_SENSE,
    )
}  # fmt: skip


def slips(
    amounts: Sequence[Amount], accepted: Sequence[Window], step: Step, decimals: int
) -> Iterator[Misconception]:
    """The slips that lead from the right value to this wrong answer."""
    last = amounts[-1]
    if last.value is None or not accepted:
        return
    if any(near.holds(last.value) for near in accepted) and (last.exact or len(amounts) > 1):
        wrong = [amount for amount in amounts if not earns(amount, accepted)]
        if wrong[0].places is None:
            yield WORKING
            return
    found = list(_in_writing(last, accepted, step, decimals))
    yield from found
    if not found and len(amounts) > 1 and amounts[0].places is None and earns(amounts[0], accepted):
        yield CALCULATION


def _in_writing(
    amount: Amount, accepted: Sequence[Window], step: Step, decimals: int
) -> Iterator[Misconception]:
    value, places, key = amount.value, amount.places, accepted[0].centre
    if value is None or places is None or step.domain == "count":
        return
    if value == truncate(key, max(places, decimals)):
        yield TRUNCATION
    elif places < decimals and value == round_half_up(key, places) and (places or key > 1):
        yield ROUNDING
    if amount.percent and any(near.holds(value * 100) for near in accepted):
        yield PERCENT_SCALE
