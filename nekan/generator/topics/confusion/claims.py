"""Statements about one confusion matrix, each in a true and a false form."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Difficulty
from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.margins import CROSSWISE, entries, group_name, margin_mistakes
from nekan.generator.topics.confusion.matrices import Counts
from nekan.generator.topics.confusion.mistakes import SWAPPED_ERRORS, rate_mistakes
from nekan.model.formulas import evaluate
from nekan.model.numbers import Number, fits, fixed_text, round_half_up, short_text
from nekan.model.steps import Misconception
from nekan.model.subject.cells import MARGINS, TOTAL
from nekan.model.subject.metrics import FORMULAS, METRICS

_MISJUDGED = Misconception(
    "misjudged-rate",
    "비율을 잘못 구해 판단함",
    "설명에 나온 비율을 잘못 구했거나, 계산하지 않고 어림한 것 같습니다.",
    "설명마다 식을 쓰고 표의 수를 넣어 확인하세요.",
    "ㄱ, ㄴ, ㄷ 옆에 식과 값을 적은 뒤에만 ○, ×를 표시하게 해 보세요.",
)
_MISREAD = Misconception(
    "misread-table",
    "표에서 다른 칸을 읽음",
    "설명이 가리키는 칸이 아닌 다른 칸을 읽은 것 같습니다.",
    "설명에서 ‘실제’와 ‘예측’을 따로 찾고, 표의 축과 맞추어 보세요.",
    "설명이 가리키는 칸을 표에 먼저 색칠하게 해 보세요.",
)
_UNRELATED_CELL = Misconception(
    "cell-and-formula",
    "칸이 변할 때 지표의 변화를 잘못 봄",
    "그 칸이 지표의 식에 들어 있는지 살피지 않은 것 같습니다.",
    "식을 쓰고, 변하는 칸이 분자에 있는지, 분모에만 있는지, 아예 없는지 확인하세요.",
    "한 칸만 바꾼 표에서 네 비율을 다시 구해, 변한 것과 그대로인 것을 나누게 해 보세요.",
)
# A comparison must not turn on 0.8557 against 0.8548.
_CLEAR_GAP = Fraction(3, 100)


class Claim(NamedTuple):
    """A statement in a true and a false form, with the `fact` that settles it.

    `believed` is the mistake of accepting the false form, and `doubted` of rejecting the true one.
    """

    true: str
    false: str
    fact: str
    believed: Misconception
    doubted: Misconception


_Maker = Callable[[], Claim | None]


class Facts:
    """Makes the claims. Each maker gives `None` where these counts leave nothing to claim."""

    def __init__(self, counts: Counts, scenario: Scenario, places: int, rng: Stream) -> None:
        self._values = entries(counts)
        self._scenario = scenario
        self._places = places
        self._rng = rng

    def claims(self, difficulty: Difficulty, wanted: int) -> list[Claim]:
        """Up to `wanted` claims on different topics. Those that suit the difficulty come first."""
        reading: list[_Maker] = [
            partial(self._count, name) for name in ("fp", "fn", "positives", "negatives")
        ]
        rates = ("precision", "recall", "specificity", "fpr", "accuracy")
        values: list[_Maker] = [partial(self._value, name) for name in rates]
        reasoning: list[_Maker] = [
            partial(self._comparison, "precision", "recall"),
            partial(self._comparison, "recall", "specificity"),
            self._baseline,
            partial(self._change, "precision"),
            partial(self._change, "recall"),
            partial(self._change, "specificity"),
        ]
        first, rest = {
            "easy": (reading + values, reasoning),
            "normal": (reading[1:3] + values + reasoning[:4], reading[::3] + reasoning[4:]),
            "hard": (values[:2] + reasoning, values[2:] + reading),
        }[difficulty]
        found: list[Claim] = []
        for make in self._rng.shuffled(first) + self._rng.shuffled(rest):
            if len(found) < wanted and (claim := make()):
                found.append(claim)
        return found

    def _rate(self, name: str) -> Number | None:
        return evaluate(FORMULAS[name], self._values)

    def _shown(self, value: Number) -> str:
        if fits(value, self._places):
            return short_text(value, self._places)
        return f"약 {fixed_text(value, self._places)}"

    def _worked(self, name: str) -> str:
        metric = METRICS[name]
        top, bottom = (sum(self._values[c] for c in cells) for cells in (metric.top, metric.bottom))
        value = Fraction(top, bottom)
        is_exact = fits(value, self._places)
        result = f"= {self._shown(value)}" if is_exact else f"≈ {fixed_text(value, self._places)}"
        return f"{metric.label}은(는) ${metric.formula.upper()}$ = ${top}/{bottom}$ {result}"

    def _value(self, name: str) -> Claim | None:
        right = self._rate(name)
        if right is None:
            return None
        likeliest = [known for known in rate_mistakes([name]) if known.parts]
        for known in self._rng.shuffled(likeliest):
            wrong = evaluate(known.overrides[0][1], {**self._values, name: right})
            if wrong is None or wrong > 1:
                continue
            if abs(round_half_up(wrong, self._places) - right) * 10**self._places > 2:
                subject = f"{METRICS[name].title}은(는)"
                return Claim(
                    f"{subject} {self._shown(right)}이다.",
                    f"{subject} {self._shown(wrong)}이다.",
                    f"{self._worked(name)}이다.",
                    known,
                    _MISJUDGED,
                )
        return None

    def _count(self, name: str) -> Claim | None:
        scenario, right = self._scenario, self._values[name]
        if name in MARGINS:
            subject, source = group_name(name, scenario), " + ".join(MARGINS[name]).upper()
            wrong, known = self._values[CROSSWISE[name]], margin_mistakes([name])[0]
        else:
            group = scenario.actual_positive if name == "fn" else scenario.actual_negative
            called = scenario.predicted_negative if name == "fn" else scenario.predicted_positive
            subject, source = f"{group} 중 {called}", name.upper()
            wrong, known = self._values["fp" if name == "fn" else "fn"], SWAPPED_ERRORS
        if wrong == right:
            wrong, known = self._values["total"] - right, _MISREAD
        if wrong == right:
            return None
        return Claim(
            f"{subject}은(는) {scenario.count(right)}이다.",
            f"{subject}은(는) {scenario.count(wrong)}이다.",
            f"{subject}은(는) {source}이므로 {scenario.count(right)}이다.",
            known,
            _MISREAD,
        )

    def _comparison(self, *pair: str) -> Claim | None:
        first, second = self._rng.shuffled(pair)
        left, right = self._rate(first), self._rate(second)
        if left is None or right is None or 0 < abs(Fraction(left - right)) < _CLEAR_GAP:
            return None
        start = f"{METRICS[first].label}은(는) {METRICS[second].label}"
        forms = {1: f"{start}보다 높다.", -1: f"{start}보다 낮다.", 0: f"{start}과(와) 같다."}
        sign = _sign(left - right)
        fact = f"{self._worked(first)}, {self._worked(second)}이다."
        return Claim(forms[sign], forms[-sign or 1], fact, _MISJUDGED, _MISJUDGED)

    def _baseline(self) -> Claim | None:
        now, then = self._rate("accuracy"), evaluate(f"negatives / {TOTAL}", self._values)
        if now is None or then is None:
            return None
        start = f"모든 {self._scenario.case}을(를) 음성으로 판정하면 정확도는"
        forms = {
            1: f"{start} 지금보다 높아진다.",
            -1: f"{start} 지금보다 낮아진다.",
            0: f"{start} 그대로이다.",
        }
        sign = _sign(then - now)
        values = self._values
        fact = (
            f"지금은 {values['tp'] + values['tn']:,}{self._scenario.unit}을(를) 맞히고, 모두 음성으로 "
            f"판정하면 실제 음성 {self._scenario.count(values['negatives'])}을(를) 맞힌다."
        )
        return Claim(forms[sign], forms[-sign or 1], fact, _MISJUDGED, _MISJUDGED)

    def _change(self, name: str) -> Claim | None:
        cell, more = self._rng.choice(("fp", "fn", "tn")), 5 * self._rng.integer(1, 6)
        metric, before = METRICS[name], self._rate(name)
        after = evaluate(metric.formula, self._values | {cell: self._values[cell] + more})
        if before is None or after is None:
            return None
        start = (
            f"다른 칸은 그대로이고 {cell.upper()}만 {self._scenario.count(more)} 늘면 "
            f"{metric.label}은(는)"
        )
        forms = {1: f"{start} 높아진다.", -1: f"{start} 낮아진다.", 0: f"{start} 변하지 않는다."}
        sign = _sign(after - before)
        place = "들어 있지 않다"
        if cell in metric.bottom:
            place = "분자와 분모에 모두 있다" if cell in metric.top else "분모에만 있다"
        fact = (
            f"{metric.label}의 식 ${metric.formula.upper()}$에는 {cell.upper()}이(가) {place}. "
            f"따라서 {forms[sign].removeprefix(start).strip()}"
        )
        false = forms[0 if sign else 1 if cell == "tn" else -1]
        return Claim(forms[sign], false, fact, _UNRELATED_CELL, _UNRELATED_CELL)


def _sign(value: Number) -> int:
    return (value > 0) - (value < 0)
