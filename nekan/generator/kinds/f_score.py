"""F1 from precision and recall, against their arithmetic mean; and the weighted F scores."""

from fractions import Fraction
from functools import cache
from typing import Literal

from nekan.generator.topics import confusion, explaining, frequencies, kit

_BETAS = {"f2": ("2", "recall"), "f05": ("0.5", "precision")}
_SUBJECTS = {
    "mean": "정밀도와 재현율의 산술평균",
    "f1": kit.METRICS["f1"].title,
    "gap": "정밀도와 재현율의 산술평균에서 F1 점수를 뺀 값",
    "f2": "β = 2일 때의 Fβ 점수",
    "f05": "β = 0.5일 때의 Fβ 점수",
}
_SPREADS, _WIDEST_SPREAD = (0, 10, 20, 30), 56
_F_BETA = kit.Note("Fβ 점수는 $(1 + β^2) * 정밀도 * 재현율 / (β^2 * 정밀도 + 재현율)$이다.")
_RETEACH = "정밀도 0.9, 재현율 0.1처럼 치우친 예에서 산술평균과 조화평균을 수직선에 찍게 해 보세요."

_MEAN = kit.Step(
    "mean",
    "(precision + recall) / 2",
    "산술평균",
    why="두 값을 더해 2로 나눈다.",
    meaning="산술평균은 한쪽이 낮아도 다른 쪽이 높으면 그만큼 메워진다.",
)
_GAP = kit.Step(
    "gap", "mean - f1", "차", meaning="정밀도와 재현율의 차이가 클수록 두 평균의 차이도 크다."
)
_MISTAKES = (
    *kit.wrong_rules(
        "mean",
        "산술평균은 두 값의 합을 2로 나눈 값입니다.",
        _RETEACH,
        ("mean-as-harmonic", kit.FORMULAS["f1"], "산술평균 대신 조화평균을 구함", "조화평균(F1 점수)을 구한"),
        ("mean-not-halved", "precision + recall", "2로 나누지 않음", "두 값을 더하기만 한"),
        ("mean-as-product", "precision * recall", "두 값을 곱함", "두 값을 곱한"),
    ),
    *kit.wrong_rules(
        "gap",
        "산술평균과 F1 점수를 각각 구한 뒤 빼세요.",
        _RETEACH,
        ("gap-of-rates", "abs(precision - recall)", "정밀도와 재현율의 차를 구함", "정밀도와 재현율의 차를 구한"),
        ("gap-no-factor", "mean - f1 / 2", "F1의 분자에 2를 곱하지 않음", "F1 점수의 분자에 2를 곱하지 않은"),
        ("gap-geometric", "mean - sqrt(precision * recall)", "기하평균을 뺌", "F1 점수 대신 기하평균을 뺀"),
    ),
)  # fmt: skip
_COMPUTE_EACH = kit.Remedy(
    "F1 점수는 조화평균입니다. 두 값이 모두 높아야 높으므로, 후보마다 계산해 보세요.", _RETEACH
)
_RANKED_WRONG = {
    name: _COMPUTE_EACH.mistake(f"best-by-{name}", title, f"{which} 모델을 고른")
    for name, title, which in (
        ("mean", "산술평균이 가장 높은 모델을 고름", "정밀도와 재현율의 산술평균이 가장 높은"),
        ("one", "한 지표만 높은 모델을 고름", "정밀도나 재현율 하나만 높은"),
        ("even", "두 값이 비슷한 모델을 고름", "계산하지 않고 정밀도와 재현율이 비슷한"),
    )
}


class GivenPair(kit.Settings):
    precision: frequencies.StatedRate
    recall: frequencies.StatedRate


class FScore(kit.StoryQuestion, kit.DataQuestion):
    label = "F1 점수와 Fβ 점수"
    summary = "정밀도와 재현율에서 F1 점수와 Fβ 점수를 구하고 산술평균과 비교한다"
    former_mistakes = tuple(known.id for known in _RANKED_WRONG.values())
    teaching_order = 100
    explain_rubric = explaining.MEANS_RUBRIC
    shows = "counts"

    given: GivenPair | None = None
    ask: kit.Names[Literal["mean", "f1", "gap", "f2", "f05", "best", "explain"]] = ("mean", "f1")

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        given = self.given
        precision, recall = (given.precision, given.recall) if given else self._draw_pair(rng)
        scores = [confusion.HARMONIC_F1, *(_f_beta(name) for name in _BETAS if name in self.ask)]
        notes = [_F_BETA] if len(scores) > 1 else []
        if not precision and not recall:
            # The formula would give 0/0. scikit-learn gives 0, and so does the formula in counts.
            why = "정밀도와 재현율이 모두 0이다."
            scores = [kit.Step(step.name, "0", step.label, why=why) for step in scores]
            notes.append(kit.Note("정밀도와 재현율이 모두 0이면 F 점수는 0으로 한다."))
        rates = (precision, recall)
        is_short = all(kit.fits(rate, 2) for rate in rates)
        told = kit.aligned_texts(rates) if is_short else list(map(frequencies.decimal_text, rates))
        setting = (
            f"{scenario.title}에서 어느 {scenario.system}의 정밀도(precision)는 "
            f"{told[0]}, 재현율(recall)은 {told[1]}이다."
        )
        if self.ask == ("best",):
            setting = f"{scenario.title}에 쓸 모델 여러 개의 정밀도와 재현율을 조사했다."
        return kit.Draft(
            title=scenario.title,
            intent="F1 점수가 조화평균임을 알고, 산술평균과의 차이를 설명할 수 있다.",
            scene=(kit.Text(setting), *notes),
            steps=(
                frequencies.stated_step("precision", precision, kit.METRICS["precision"].label),
                frequencies.stated_step("recall", recall, kit.METRICS["recall"].label),
                _MEAN,
                *scores,
                _GAP,
            ),
            parts=tuple(self._part(name, rng, precision, recall) for name in self.ask),
            misconceptions=(*_score_mistakes(), *_MISTAKES, *_RANKED_WRONG.values()),
        )

    def _part(self, name: str, rng: kit.Stream, precision: Fraction, recall: Fraction) -> kit.Part:
        if name == kit.EXPLAIN:
            return explaining.means(precision, recall, self.places)
        return self._best(rng) if name == "best" else kit.number_part(name, _SUBJECTS[name])

    def _draw_pair(self, rng: kit.Stream) -> list[Fraction]:
        """One rate high and the other low, so that the two means lie apart."""
        if self.sample:
            tp, fn, fp, _ = self.sample_counts()
            return [Fraction(tp, tp + fp), Fraction(tp, tp + fn)]
        if self.difficulty == "easy" and not rng.strained:
            return rng.shuffled(rng.choice(_even_pairs()))
        if self.difficulty == "hard":
            high, low = Fraction(rng.integer(700, 990), 1000), Fraction(rng.integer(40, 400), 1000)
        else:
            high, low = rng.percent(66, 98), rng.percent(10, 48)
        return rng.shuffled([high, low])

    def _best(self, rng: kit.Stream) -> kit.Part:
        """The models are lopsided to different degrees, and any but the most lopsided may win.

        That one has the highest arithmetic mean. The key's F1 leads by 0.03 or more.
        """
        spreads = rng.sample(_SPREADS, kit.option_count(self, "best") - 1)
        best = rng.integer(32, 60)
        key = _pair_with(rng, best, spreads[0])
        widest = _pair_with(rng, best - 4, _WIDEST_SPREAD)
        models = [("", key), ("mean", widest)] + [
            (
                "one" if spread > spreads[0] else "even",
                _pair_with(rng, best - rng.integer(4, 7), spread),
            )
            for spread in spreads[1:]
        ]
        options, scores = [], []
        for rule, pair in models:
            precision, recall = map(frequencies.percent, pair)
            f1 = kit.evaluate(kit.FORMULAS["f1"], {"precision": precision, "recall": recall}) or 0
            scores.append(f"F1 점수는 약 {kit.fixed_text(f1, 2)}이다.")
            text = f"정밀도 {kit.fixed_text(precision, 2)}, 재현율 {kit.fixed_text(recall, 2)}"
            if rule:
                options.append(
                    kit.Option(text, misconception=_RANKED_WRONG[rule].id, why=scores[-1])
                )
            else:
                options.append(kit.Option(text))
        return kit.worded_choice(
            self,
            rng,
            "best",
            "다음 모델 중 F1 점수가 가장 높은 것은?",
            options,
            f"{options[0].text}인 모델의 {scores[0]} 산술평균이 더 높은 모델도 한쪽이 낮으면 "
            "F1 점수는 낮아진다.",
        )


def _pair_with(rng: kit.Stream, f1: int, spread: int) -> list[int]:
    """Two percentages about `spread` apart, in either order, whose F1 is nearest to `f1`."""
    spread += rng.integer(0, 4)
    low = min(
        range(1, 100 - spread), key=lambda n: abs(2 * n * (n + spread) / (2 * n + spread) - f1)
    )
    return rng.shuffled([low, low + spread])


@cache
def _even_pairs() -> list[tuple[Fraction, Fraction]]:
    """Pairs whose arithmetic and harmonic means both end within two decimals."""
    return [
        (frequencies.percent(high), frequencies.percent(low))
        for high in range(30, 100)
        for low in range(6, high - 19)
        if (high + low) % 2 == 0 and 2 * high * low % (high + low) == 0
    ]


def _weighted(square: str) -> str:
    return f"(1 + {square}) * precision * recall / ({square} * precision + recall)"


def _f_beta(name: str) -> kit.Step:
    beta, favoured = _BETAS[name]
    return kit.Step(
        name,
        _weighted(f"{beta} ^ 2"),
        f"F{beta}",
        why=f"식에 β = {beta}을(를) 넣는다.",
        meaning=f"β = {beta}이면 F1 점수보다 **{kit.METRICS[favoured].label}**을(를) 더 무겁게 본다.",
    )


@cache
def _score_mistakes() -> tuple[kit.Misconception, ...]:
    found = [
        known
        for known in confusion.rate_mistakes(["f1"])
        if known.parts and kit.names_in(known.overrides[0][1]) <= {"precision", "recall"}
    ]
    for name, (beta, _) in _BETAS.items():
        found += kit.wrong_rules(
            name,
            "β의 제곱은 분모에서 정밀도에 곱합니다. 주어진 식에 그대로 넣으세요.",
            "β를 0.5, 1, 2로 바꾸며 점수가 어느 쪽으로 다가가는지 표로 만들게 해 보세요.",
            (f"{name}-swapped", _weighted(f"{beta} ^ -2"), "β의 제곱을 재현율에 곱함", "정밀도와 재현율의 자리를 바꾼"),
            (f"{name}-unsquared", _weighted(beta), "β를 제곱하지 않음", "β를 제곱하지 않고 넣은"),
            (f"{name}-as-f1", "f1", "Fβ 대신 F1을 구함", "β를 넣지 않고 F1 점수를 구한"),
        )  # fmt: skip
    return tuple(found)
