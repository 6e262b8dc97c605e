"""Written parts that ask the student to explain their own numbers, with model answers and rubrics.

A rubric gives each criterion's weight. A model answer must also be true of a teacher's given numbers.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from nekan.generator.questions import EXPLAIN
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.matrices import Counts
from nekan.model.blocks import Box, Prose
from nekan.model.numbers import UNDEFINED, Number, fits, fixed_text, short_text
from nekan.model.variants import Part


def _part(concept: str, prompt: Prose, *answer: Prose) -> Part:
    return Part(EXPLAIN, prompt, "written", working=(Box("모범 답안", answer),), concept=concept)


def _ratio(top: Number, bottom: Number, places: int) -> str:
    """`0.80` or `약 0.83`, to stand before 이다."""
    if not bottom:
        return f"‘{UNDEFINED}’"
    value = Fraction(top) / bottom
    return ("" if fits(value, places) else "약 ") + fixed_text(value, places)


CELLS_RUBRIC = {
    "FP가 어떤 경우인지를 상황에 맞는 말과 수로 설명함": 1,
    "FN이 어떤 경우인지를 상황에 맞는 말과 수로 설명함": 1,
    "실제 양성에는 FN이, 양성 예측에는 FP가 들어감을 밝힘": 2,
}


def cells(scenario: Scenario, counts: Counts) -> Part:
    tp, fn, fp, _ = counts
    count = scenario.count
    gap = (
        f"FN과 FP의 차인 {count(abs(fn - fp))}만큼 다르다"
        if fn != fp
        else "FN과 FP가 같을 때만 같다"
    )
    return _part(
        "cells",
        "FP와 FN이 이 상황에서 각각 어떤 경우인지 수를 들어 설명하고, "
        "실제 양성의 수와 양성으로 예측한 수가 다를 수 있는 까닭을 쓰시오.",
        f"FP는 {scenario.actual_negative}을(를) 양성으로 잘못 판정한 것으로 {count(fp)}이고, "
        f"FN은 {scenario.actual_positive}을(를) 놓친 것으로 {count(fn)}이다.",
        f"실제 양성은 TP에 FN을 더한 {count(tp + fn)}이고, 양성 예측은 TP에 FP를 더한 "
        f"{count(tp + fp)}이다. 그래서 둘은 {gap}.",
    )


RATES_RUBRIC = {
    "정밀도가 무엇 중 무엇의 비율인지를 상황에 맞는 말과 수로 설명함": 1,
    "재현율이 무엇 중 무엇의 비율인지를 상황에 맞는 말과 수로 설명함": 1,
    "두 값의 크기를 FP와 FN의 수와 관련지어 비교함": 2,
}


def rates(scenario: Scenario, counts: Counts, places: int) -> Part:
    tp, fn, fp, _ = counts
    count = scenario.count
    errors = f"FP는 {count(fp)}, FN은 {count(fn)}"
    if not tp:
        comparison = f"{errors}이지만, 분자인 TP가 0이어서 어느 쪽도 0보다 클 수 없다."
    elif fp == fn:
        comparison = f"분자는 둘 다 TP이고 {errors}(으)로 같으므로 두 값도 같다."
    else:
        more, lower = ("FP", "정밀도") if fp > fn else ("FN", "재현율")
        comparison = (
            f"분자는 둘 다 TP인데 {errors}(으)로 {more}이(가) 더 많으므로 {lower}이(가) 더 낮다."
        )
    return _part(
        "reading_matrix",
        "정밀도와 재현율의 뜻을 이 상황의 말과 수로 각각 설명하고, "
        "두 값의 크기를 FP, FN의 수와 관련지어 비교하시오.",
        f"정밀도는 {scenario.predicted_positive} {count(tp + fp)} 중 판정이 맞은 {count(tp)}의 "
        f"비율로 {_ratio(tp, tp + fp, places)}이다.",
        f"재현율은 {scenario.actual_positive} {count(tp + fn)} 중 찾아낸 {count(tp)}의 "
        f"비율로 {_ratio(tp, tp + fn, places)}이다.",
        comparison,
    )


PARADOX_RUBRIC = {
    "한쪽 부류가 많아서 B의 정확도도 높게 나옴을 수를 들어 설명함": 2,
    "B는 드문 쪽 부류를 하나도 찾지 못함을 밝힘": 1,
    "그 차이가 드러나는 지표(재현율, 특이도, F1 점수 등)를 듦": 1,
}


def paradox(scenario: Scenario, counts: Counts, all_positive: bool, places: int) -> Part:
    tp, fn, fp, tn = counts
    groups = [(scenario.actual_positive, tp + fn), (scenario.actual_negative, fp + tn)]
    (many, most), (few, rest) = groups if all_positive else groups[::-1]
    metric, found = ("특이도", tn) if all_positive else ("재현율", tp)
    return _part(
        "accuracy_paradox",
        "정확도만으로 A와 B를 평가하면 안 되는 까닭을 이 자료의 수를 들어 설명하고, "
        "함께 살펴야 할 지표를 하나 쓰시오.",
        f"전체 {scenario.count(counts.total)} 중 {many}이(가) {scenario.count(most)}이므로, "
        f"한쪽으로만 답하는 B도 정확도가 {_ratio(most, counts.total, places)}이다.",
        f"그러나 B는 {few} {scenario.count(rest)} 중 하나도 찾지 못한다. 따라서 {metric}을(를) 함께 "
        f"살펴야 한다. A의 {metric}은(는) {_ratio(found, rest, places)}이다.",
    )


MEANS_RUBRIC = {
    "F1 점수와 산술평균을 구하여 비교함": 1,
    "조화평균은 낮은 쪽에 가까워, 두 값이 모두 높아야 높아짐을 설명함": 1,
}


def means(precision: Number, recall: Number, places: int) -> Part:
    both = precision + recall
    f1 = _ratio(2 * precision * recall, both or 1, places)
    lower = "정밀도" if precision < recall else "재현율"
    closer = f"F1 점수는 낮은 쪽인 {lower}에 더 가깝다"
    return _part(
        "f1",
        "정밀도와 재현율의 산술평균을 F1 점수와 비교하고, 평가에 조화평균을 쓰는 까닭을 설명하시오.",
        f"산술평균은 {_ratio(both, 2, places)}, F1 점수는 {f1}이다. "
        f"{'두 값이 같을 때에는 두 평균도 같다' if precision == recall else closer}.",
        "조화평균은 한쪽만 높아서는 높아지지 않으므로, 놓침과 거짓 경보가 모두 적어야 좋은 점수를 받는다.",
    )


THRESHOLD_RUBRIC = {
    "FN의 변화를 수로 밝히고, 그 뜻을 상황에 맞게 설명함": 1,
    "FP의 변화를 수로 밝히고, 그 뜻을 상황에 맞게 설명함": 1,
}


def moved_threshold(scenario: Scenario, before: Counts, after: Counts, lowered: bool) -> Part:
    def change(cell: str, old: int, new: int, meaning: str) -> str:
        subject = f"{meaning} {cell}은(는) {scenario.count(old)}"
        if old == new:
            return f"{subject} 그대로이다."
        return (
            f"{subject}에서 {scenario.count(new)}(으)로 {'늘어난다' if new > old else '줄어든다'}."
        )

    misses = change("FN", before.fn, after.fn, f"{scenario.actual_positive}을(를) 놓치는")
    alarms = change(
        "FP", before.fp, after.fp, f"{scenario.actual_negative}을(를) 양성으로 판정하는"
    )
    gain, loss = (misses, alarms) if lowered else (alarms, misses)
    return _part(
        "threshold",
        "임계값을 이렇게 옮기면 무엇이 좋아지고 무엇이 나빠지는지, FP와 FN의 수를 들어 이 상황에 맞게 설명하시오.",
        f"임계값을 {'낮추면 양성 판정을 받기 쉬워진다' if lowered else '높이면 양성 판정을 받기 어려워진다'}.",
        f"{gain} 한편 {loss}",
    )


COST_RUBRIC = {
    "오류의 수가 가장 적은 것과 총비용이 가장 작은 것을 수와 함께 밝힘": 1,
    "두 오류의 비용을 근거로, 총비용이 가장 작은 것을 골라야 함을 설명함": 1,
}


def costs(
    names: Sequence[str],
    errors: Sequence[Number],
    totals: Sequence[Number],
    amount: Callable[[Number], str],
) -> Part:
    """Each candidate has a name, a number of errors and a total cost, which `amount` prints."""
    its_errors, its_total, fewest = min(zip(errors, totals, names, strict=True))
    lowest, _, best = min(zip(totals, errors, names, strict=True))
    verdict = (
        "여기서는 둘이 같지만, FP와 FN의 비용이 다르면 달라질 수 있으므로 총비용으로 골라야 한다."
        if fewest == best
        else f"FP와 FN은 하나의 비용이 서로 다르므로, 오류가 더 많더라도 비싼 오류가 적은 ‘{best}’ 쪽을 골라야 한다."
    )
    return _part(
        "error_cost",
        "오류의 수가 가장 적은 것과 총비용이 가장 작은 것을 각각 찾고, 어느 것을 골라야 하는지 까닭과 함께 쓰시오.",
        f"오류의 수(FP + FN)는 {fewest}에서 {int(its_errors):,}(으)로 가장 적고, 이때 총비용은 {amount(its_total)}이다. "
        f"총비용은 {best}에서 {amount(lowest)}(으)로 가장 작다.",
        verdict,
    )


ROC_RUBRIC = {
    "두 임계값에서의 점 (FPR, TPR)을 바르게 구함": 1,
    "점의 움직임을 찾아낸 양성과 거짓 경보의 변화로 설명함": 2,
    "AUC는 모든 임계값으로 그린 곡선의 넓이여서 달라지지 않음을 밝힘": 1,
}


def along_the_curve(high: str, low: str, before: Counts, after: Counts, unit: str) -> Part:
    """The counts are those at the `high` threshold and at the `low` one."""

    def point(counts: Counts) -> str:
        return f"({counts.fp}/{counts.fp + counts.tn}, {counts.tp}/{counts.tp + counts.fn})"

    found, alarms = after.tp - before.tp, after.fp - before.fp
    moves = [
        f"양성을 {found:,}{unit} 더 찾아내므로 위로 간다."
        if found
        else "찾아낸 양성의 수는 그대로이다.",
        f"음성을 {alarms:,}{unit} 더 양성으로 잘못 판정하므로 오른쪽으로 간다."
        if alarms
        else "거짓 경보의 수는 그대로이다.",
    ]
    return _part(
        "roc",
        f"임계값을 {high}에서 {low}(으)로 낮추면 ROC 곡선 위의 점이 어떻게 움직이는지 두 점의 좌표를 들어 "
        "설명하고, 이때 AUC는 어떻게 되는지 까닭과 함께 쓰시오.",
        f"점은 {point(before)}에서 {point(after)}까지 움직인다. {' '.join(moves)}",
        "AUC는 모든 임계값으로 그린 곡선 아래의 넓이이므로, 어느 임계값을 고르든 달라지지 않는다.",
    )


BASE_RATE_RUBRIC = {
    "양성 판정을 받은 사례를 TP와 FP로 나누어 수로 밝힘": 1,
    "민감도와는 분모가 달라, 실제 음성에서 나온 FP가 들어감을 설명함": 2,
    "양성이 더 드물어지면 이 비율이 낮아짐을 밝힘": 1,
}


def base_rate(scenario: Scenario, values: Mapping[str, Number], places: int) -> Part:
    """`values` has the four cells of a population. Given rates may leave them fractional."""
    tp, fn, fp, tn = (values[cell] for cell in Counts._fields)

    def count(number: Number) -> str:
        return short_text(number, 2, grouped=True) + scenario.unit

    trend = (
        "TP는 줄고 FP는 늘어나므로 이 비율은 낮아진다" if tp and fp else "이 비율은 높아질 수 없다"
    )
    return _part(
        "precision",
        "양성 판정 중 실제 양성의 비율이 민감도(재현율)와 다를 수 있는 까닭을 사례의 수를 들어 설명하고, "
        "양성이 더 드문 집단에서는 이 비율이 어떻게 될지 쓰시오.",
        f"전체 {count(tp + fn + fp + tn)} 중 {scenario.actual_positive} {count(tp + fn)}에서 "
        f"{count(tp)}이(가), {scenario.actual_negative} {count(fp + tn)}에서 {count(fp)}이(가) 양성 판정을 받는다.",
        f"민감도는 실제 양성만 놓고 보지만, 이 비율은 분모에 FP도 들어가므로 {_ratio(tp, tp + fp, places)}이다. "
        f"양성이 더 드문 집단에서는 {trend}.",
    )
