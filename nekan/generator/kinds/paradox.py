"""The accuracy paradox: a classifier against one that always answers the larger class."""

from fractions import Fraction
from typing import Literal

from nekan.generator.topics import confusion, explaining, kit

_Asked = Literal["baseline_accuracy", "comparison", "explain"] | confusion.Rate

_RARITY = {"easy": (2, 10), "normal": (4, 12), "hard": (1, 4)}
# As shares of TP. With fewer FP than TP, A is the more accurate; with more, B is.
_FALSE_ALARMS = ((Fraction(1, 10), Fraction(7, 10)), (Fraction(13, 10), Fraction(2)))
_CLEAR_OF_BAR = 4
_RETEACH = "아무것도 배우지 않은 B의 혼동행렬을 직접 그리고, 정확도와 재현율을 구하게 해 보세요."

_ASSUMED = kit.Misconception(
    "assumed-accuracy",
    "두 정확도를 잘못 견줌",
    "A와 B의 정확도를 계산하지 않고 짐작했거나, 잘못 계산한 것 같습니다.",
    "한쪽으로만 답해도 그 부류의 사례는 모두 맞힙니다. 맞힌 개수를 직접 세어 견주세요.",
    _RETEACH,
)
_ALL_ROUND = kit.Misconception(
    "accuracy-means-finding",
    "B가 드문 부류를 찾는다고 봄",
    "B도 드문 쪽 부류를 찾아낸다고 생각한 것 같습니다.",
    "B는 언제나 같은 답만 하므로 드문 쪽 부류는 하나도 찾지 못합니다.",
    _RETEACH,
)
_UNCHECKED = kit.Misconception(
    "bar-unchecked",
    "찾아낸 비율을 기준과 잘못 견줌",
    "A가 드문 쪽 부류 중 얼마를 찾아냈는지 계산하지 않았거나, 잘못 계산한 것 같습니다.",
    "기준은 정확도가 아니라, 드문 쪽 부류 중 찾아낸 것의 비율에 대한 것입니다.",
    "A와 B 각각의 정확도와 찾아낸 비율을 네 칸짜리 표로 정리한 뒤 고르게 해 보세요.",
    family="imbalance",
)
_SIDES = {True: "양성", False: "음성"}
_HIGHER = {1: "A가 더 높", -1: "B가 더 높", 0: "둘이 같"}


class Paradox(confusion.MatrixQuestion):
    label = "정확도의 역설"
    summary = "양성이 드물 때, 모두 음성이라고만 답해도 정확도가 높음을 확인한다"
    teaching_order = 110
    explain_rubric = explaining.PARADOX_RUBRIC
    former_mistakes = (_ALL_ROUND.id,)

    ask: kit.Names[_Asked] = ("accuracy", "baseline_accuracy", "recall", "comparison")

    @property
    def places(self) -> int:
        """Both accuracies are near 1, where two decimals seldom tell them apart."""
        return self.decimals or (super().places if self.fixed else 3)

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        if self.sample:
            counts = confusion.Counts(*self.sample_counts())
        else:
            counts = self.given.counts() if self.given else self._draw_counts(rng, scenario)
        all_positive = counts.tp + counts.fn > counts.fp + counts.tn
        rivals = (
            f"이 {scenario.system}을(를) A라 하고, "
            f"같은 자료에서 아무것도 살피지 않고 **모두 {_SIDES[all_positive]}으로 판정**하는 방법을 B라 하자."
        )
        listing = self.listing(scenario, rivals) if self.shown_sample else ()
        matrix = confusion.ShownMatrix(scenario, counts, self.layout, listing)
        scene = matrix.scene(f"{scenario.opening(counts.total)} 표는 그 결과이다. {rivals}")
        baseline = _baseline(scenario, all_positive)
        return kit.Draft(
            title=scenario.title,
            intent="한 부류가 드물 때에는 정확도만으로 모델을 평가할 수 없음을 알 수 있다.",
            scene=(*scene, *confusion.rate_notes(self.ask, counts)),
            steps=(*matrix.steps(self.ask), *baseline),
            parts=tuple(
                explaining.paradox(scenario, counts, all_positive, self.places)
                if name == kit.EXPLAIN
                else self._part(name, rng, counts, all_positive)
                for name in self.ask
            ),
            misconceptions=(
                *_baseline_mistakes(all_positive),
                *confusion.rate_mistakes(self.ask),
                _ASSUMED,
                _ALL_ROUND,
                _UNCHECKED,
            ),
            working=matrix.working("A의 "),
            python={"baseline_accuracy": "max(y_true.mean(), 1 - y_true.mean())"},
        )

    def _draw_counts(self, rng: kit.Stream, scenario: kit.Scenario) -> confusion.Counts:
        size = max(rng.integer(*scenario.size) // 10 * 50, 200)
        total = {"easy": 1000, "normal": size, "hard": 2 * size}[self.difficulty]
        low, high = (10, 35) if rng.strained else _RARITY[self.difficulty]
        positives = rng.share_of(total, Fraction(low, 100), Fraction(high, 100))
        tp = rng.share_of(positives, Fraction(2, 5), Fraction(9, 10))
        fp = rng.share_of(tp, *rng.choice(_FALSE_ALARMS))
        return confusion.Counts(tp, positives - tp, fp, total - positives - fp)

    def _part(
        self, name: str, rng: kit.Stream, counts: confusion.Counts, all_positive: bool
    ) -> kit.Part:
        if name == "comparison":
            return self._comparison(rng, counts, all_positive)
        if name in confusion.RATES:
            part = confusion.rate_part(name, self.layout)
            return kit.Part(name, f"A의 {part.prompt}", working=part.working)
        return kit.number_part(name, "B의 정확도(accuracy)")

    def _comparison(
        self, rng: kit.Stream, counts: confusion.Counts, all_positive: bool
    ) -> kit.Part:
        """Which method to use. Whose accuracy is higher, and whether A clears the bar, are drawn apart."""
        tp, fn, fp, tn = counts
        found, lost, missed = (tn, fn, fp) if all_positive else (tp, fp, fn)
        rare, higher = _SIDES[not all_positive], (found > lost) - (found < lost)
        share = Fraction(100 * found, found + missed or 1)
        bar = self._bar(rng, share)
        clears = share >= bar
        told = f"A가 찾아낸 {rare}의 비율은 ${found}/{found + missed or 1}$, 곧 약 {kit.fixed_text(share, 0)}%이다."

        def option(accuracy: int, usable: bool) -> kit.Option:
            verdict = (
                "A만 기준을 채우므로 A를 쓴다" if usable else "둘 다 기준에 못 미쳐 쓸 수 없다"
            )
            text = f"정확도는 {_HIGHER[accuracy]}고, {verdict}."
            if usable != clears:
                return kit.Option(text, misconception=_UNCHECKED.id, why=told)
            if accuracy != higher:
                why = f"정확도는 {_HIGHER[higher]}다."
                return kit.Option(text, misconception=_ASSUMED.id, why=why)
            return kit.Option(text)

        options = [
            option(accuracy, usable)
            for accuracy in (higher, -higher or -1)
            for usable in (clears, not clears)
        ]
        by_accuracy = kit.Option(
            f"정확도는 {_HIGHER[-1]}고, B도 기준을 채우므로 B를 쓴다.",
            misconception=_ALL_ROUND.id,
            why=f"B는 실제 {rare}을 하나도 찾지 못한다.",
        )
        return kit.worded_choice(
            self,
            rng,
            "comparison",
            f"실제 {rare}의 {bar}% 이상을 찾아내는 방법만 쓰기로 했다. A와 B에 대한 판단으로 옳은 것은?",
            [*options, by_accuracy],
            f"맞힌 수는 A가 {tp + tn:,}, B가 {tp + tn - found + lost:,}이므로 정확도는 {_HIGHER[higher]}다. "
            f"{told} 기준인 {bar}%{'를 채운다' if clears else '에 못 미친다'}. B는 하나도 찾지 못하므로 "
            "정확도와 상관없이 쓸 수 없다.",
        )

    def _bar(self, rng: kit.Stream, share: Fraction) -> int:
        """A round percentage, clearly above or below what A finds. Given counts have one for everyone."""
        below = [bar for bar in range(5, 100, 5) if bar <= share - _CLEAR_OF_BAR][-2:]
        above = [bar for bar in range(5, 100, 5) if bar >= share + _CLEAR_OF_BAR][:2]
        if self.fixed:
            return below[-1] if below else above[-1]
        return rng.choice(rng.choice([side for side in (below, above) if side]))


def _baseline(scenario: kit.Scenario, all_positive: bool) -> tuple[kit.Step, ...]:
    group = scenario.actual_positive if all_positive else scenario.actual_negative
    return (
        kit.count_step(
            "majority",
            "tp + fn" if all_positive else "fp + tn",
            f"실제 {_SIDES[all_positive]} 수",
            scenario.unit,
            f"B는 **{group}**을(를) 모두 맞히고, 나머지는 모두 틀린다.",
        ),
        kit.count_step("cases", "tp + fn + fp + tn", "전체 수", scenario.unit),
        kit.Step(
            "baseline_accuracy",
            "majority / cases",
            "B의 정확도",
            meaning="B는 아무것도 가려내지 못하는데도 {baseline_accuracy:%}을(를) 맞힌다.",
            term="accuracy",
        ),
    )


def _baseline_mistakes(all_positive: bool) -> tuple[kit.Misconception, ...]:
    hit, called = ("tp", "tp + fp") if all_positive else ("tn", "tn + fn")
    side = _SIDES[all_positive]
    return kit.wrong_rules(
        "baseline_accuracy",
        f"B는 실제 {side}인 사례를 모두 맞힙니다. 그 수를 전체 수로 나누세요.",
        _RETEACH,
        ("baseline-from-hits", f"{hit} / {kit.TOTAL}", "A가 맞힌 칸만 씀", f"A가 틀린 실제 {side}도 B는 맞힌다는 것을 빠뜨린"),
        ("baseline-complement", "1 - baseline_accuracy", "B가 틀리는 비율을 구함", "B가 틀리는 비율을 구한"),
        ("baseline-half", "0.5", "B의 정확도를 절반으로 봄", "찍으면 절반을 맞힌다고 생각한"),
        ("baseline-as-model", kit.FORMULAS["accuracy"], "A의 정확도를 구함", "B가 아니라 A의 정확도를 구한"),
        ("baseline-predicted", f"({called}) / {kit.TOTAL}", "예측을 기준으로 더함", f"A가 {side}으로 예측한 수를 쓴"),
    )  # fmt: skip
