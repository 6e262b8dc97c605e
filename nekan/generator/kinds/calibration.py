"""Scores as probabilities: the Brier score, log loss, and a reliability table."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import ceil, floor, fsum, log
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import model_validator

from nekan.generator.topics import kit, thresholds

_Asked = Literal["brier", "log_loss", "confidence", "observed", "ece", "reading"]
_BY_BINS = {"confidence", "observed", "ece"}
_CASES = {"easy": 5, "normal": 6, "hard": 8}
_CASES_IN_BINS = {"easy": 10, "normal": 12, "hard": 16}
_MOST_LOGARITHMS = 10
_HALF = Fraction(1, 2)

_NOTES = {
    name: f"{kit.METRICS[name].title}은(는) {kit.METRICS[name].meaning}이다."
    for name in ("brier", "log_loss", "ece")
}

_ON_BRIER = kit.Remedy(
    "양성은 1, 음성은 0으로 놓고 확률과의 차를 제곱한 뒤, 사례 수로 나눕니다.",
    "확률, 실제 값, 차, 제곱을 한 줄씩 적는 표를 만들어 계산하게 해 보세요.",
)
_ON_LOSS = kit.Remedy(
    "양성에는 점수를, 음성에는 1에서 점수를 뺀 값을 자연로그에 넣고, 부호를 바꾸어 평균합니다.",
    "사례마다 ‘실제 부류에 준 확률’을 먼저 적고, 그 값이 작을수록 손실이 커짐을 확인시켜 주세요.",
)
_ON_BINS = kit.Remedy(
    "구간에 든 사례만 모아, 점수의 평균과 실제 양성의 비율을 따로 구합니다.",
    "구간마다 사례 수, 양성 수, 점수의 합을 적는 표를 먼저 만들게 해 보세요.",
)
_ON_ECE = kit.Remedy(
    "구간마다 차의 절댓값을 구하고, 그 구간에 든 사례의 비율을 곱해 더합니다.",
    "그림에서 점과 대각선 사이의 세로 거리를 재고, 점마다 사례 수를 적게 해 보세요.",
)
_ON_PICTURE = kit.Remedy(
    "점이 대각선보다 아래에 있으면 확률이 실제 비율보다 높고, 위에 있으면 낮습니다.",
    "점 하나를 골라 ‘확률을 70%로 매긴 사례 중 실제 양성은 몇 %인가’를 읽게 해 보세요.",
)
_LOSS = "probability-loss"
_UNSQUARED = _ON_BRIER.mistake(
    "brier-unsquared", "차를 제곱하지 않음", "차의 절댓값을 평균한", _LOSS
)
_ROOTED = _ON_BRIER.mistake("brier-rooted", "제곱근을 구함", "평균한 뒤 제곱근까지 구한", _LOSS)
_HARD = _ON_BRIER.mistake(
    "brier-thresholded",
    "확률을 0이나 1로 바꿈",
    "확률을 0.5에서 잘라 0이나 1로 바꾼 뒤 계산한",
    _LOSS,
)
_UNDIVIDED = kit.Remedy(
    "더한 값을 전체 사례 수로 나눕니다.",
    "사례가 늘어도 값이 커지면 안 되는 까닭을 말하게 해 보세요.",
).mistake(
    "loss-undivided", "사례 수로 나누지 않음", "사례마다 구한 값을 더하기만 한", "wrong-divisor"
)
_ON_CLASSES = kit.Remedy(
    "점수는 양성일 확률입니다. 양성은 1, 음성은 0이고, 음성인 사례도 계산에 넣습니다.",
    "음성인 사례 하나를 골라, 점수가 낮을수록 벌점이 작아지는지 확인하게 해 보세요.",
)
_REVERSED = _ON_CLASSES.mistake(
    "loss-reversed", "양성과 음성을 반대로 봄", "양성을 0, 음성을 1로 놓은", "wrong-positive"
)
_ONLY_POSITIVES = _ON_CLASSES.mistake(
    "loss-only-positives", "음성인 사례를 빠뜨림", "양성인 사례의 값만 더한", _LOSS
)
_ALL_POSITIVE = _ON_LOSS.mistake(
    "loss-score-as-is",
    "음성에도 점수를 그대로 넣음",
    "음성인 사례에서 점수를 1에서 빼지 않고 로그에 넣은",
    _LOSS,
)
_BASE_TEN = _ON_LOSS.mistake(
    "loss-base-10", "상용로그를 씀", "자연로그(ln) 대신 밑이 10인 로그를 쓴", _LOSS
)
_BASE_TWO = _ON_LOSS.mistake(
    "loss-base-2", "밑이 2인 로그를 씀", "자연로그(ln) 대신 밑이 2인 로그를 쓴", _LOSS
)
_NO_SIGN = _ON_LOSS.mistake(
    "loss-no-sign", "부호를 바꾸지 않음", "로그의 평균에 −1을 곱하지 않은", _LOSS
)
_BIN_SWAPPED = _ON_BINS.mistake(
    "bin-swapped",
    "평균 확률과 실제 비율을 바꿈",
    "점수의 평균과 실제 양성의 비율을 서로 바꾼",
    "calibration",
)
_BIN_MIDDLE = _ON_BINS.mistake(
    "bin-middle",
    "구간의 가운데 값을 씀",
    "점수를 평균하지 않고 구간의 가운데 값을 쓴",
    "calibration",
)
_BIN_TOTAL = _ON_BINS.mistake(
    "bin-over-total", "전체 수로 나눔", "그 구간의 사례 수가 아니라 전체 수로 나눈", "over-total"
)
_BIN_NEGATIVES = _ON_BINS.mistake(
    "bin-negatives", "음성의 비율을 구함", "그 구간에서 음성의 비율을 구한", "complement"
)
_BIN_RECALL = _ON_BINS.mistake(
    "bin-over-positives",
    "전체 양성의 수로 나눔",
    "그 구간의 양성 수를 전체 양성의 수로 나눈",
    "precision-for-recall",
)
_BIN_EDGE = _ON_BINS.mistake(
    "bin-edge", "경계의 점수를 위 구간에 넣음", "경계와 같은 점수를 ‘이하’에서 빠뜨린", "boundary"
)
_UNWEIGHTED = _ON_ECE.mistake(
    "ece-unweighted",
    "구간을 똑같이 반영함",
    "구간의 크기를 곱하지 않고 차를 단순히 평균한",
    "wrong-average",
)
_SIGNED = _ON_ECE.mistake(
    "ece-signed",
    "차의 부호를 그대로 두고 더함",
    "구간마다 절댓값을 구하지 않아 차가 서로 지워진",
    "calibration",
)
_SUMMED = _ON_ECE.mistake(
    "ece-summed", "차를 더하기만 함", "구간마다 구한 차를 평균하지 않고 더한", "wrong-divisor"
)
_OPPOSITE = _ON_PICTURE.mistake(
    "reliability-reversed", "대각선의 위아래를 반대로 읽음", "두 축을 바꿔 읽은", "calibration"
)
_ONE_SIDE = _ON_PICTURE.mistake(
    "reliability-misread",
    "구간마다 대각선과 견주지 않음",
    "낮은 쪽과 높은 쪽의 점을 각각 대각선과 견주지 않은",
    "calibration",
)

# By how far the observed share lies above the probability, at the low end and at the high end.
_READINGS = {
    (0, 0): "어느 구간에서나 확률이 실제 양성 비율과 거의 같다.",
    (-1, -1): "어느 구간에서나 확률을 실제 양성 비율보다 높게 매긴다.",
    (1, 1): "어느 구간에서나 확률을 실제 양성 비율보다 낮게 매긴다.",
    (1, -1): "낮은 구간에서는 실제보다 낮게, 높은 구간에서는 높게 매긴다.",
    (-1, 1): "낮은 구간에서는 실제보다 높게, 높은 구간에서는 낮게 매긴다.",
}
_SIDES = {1: "대각선보다 위에", 0: "대각선에 거의 붙어", -1: "대각선보다 아래에"}


class GivenProbabilities(thresholds.GivenScores):
    @model_validator(mode="after")
    def _are_probabilities(self) -> Self:
        if outside := [score for score in self.scores if not 0 <= score <= 1]:
            cause = f"확률은 0 이상 1 이하여야 합니다 (적힌 값: {kit.number_text(outside[0])}). 백분율이면 %를 붙이세요."
            raise kit.FaultAt(("scores",), cause)
        return self


class _Bin(NamedTuple):
    """The cases with scores above `low`, up to `high`, as scikit-learn's `calibration_curve` has them."""

    low: Fraction
    high: Fraction
    size: int
    positives: int
    scores: kit.Number

    @property
    def name(self) -> str:
        top = f"{kit.number_text(self.high)} 이하"
        return f"{kit.number_text(self.low)} 초과 {top}" if self.low else top

    @property
    def point(self) -> tuple[Fraction, Fraction]:
        return Fraction(self.scores, self.size), Fraction(self.positives, self.size)

    @property
    def gap(self) -> Fraction:
        return self.point[1] - self.point[0]


def _bins(cases: thresholds.Cases, count: int, *, edges_go_up: bool = False) -> list[_Bin]:
    """Those that are not empty."""
    groups: dict[int, list[thresholds.Case]] = {}
    for case in cases:
        nth = floor(case.score * count) if edges_go_up else ceil(case.score * count) - 1
        groups.setdefault(min(max(nth, 0), count - 1), []).append(case)
    return [
        _Bin(
            Fraction(nth, count),
            Fraction(nth + 1, count),
            len(group),
            sum(case.positive for case in group),
            sum(case.score for case in group),
        )
        for nth, group in sorted(groups.items())
    ]


def _given_to_truth(case: thresholds.Case) -> kit.Number:
    return case.score if case.positive else 1 - case.score


class Calibration(thresholds.ScoreQuestion):
    label = "확률의 보정"
    summary = "예측 확률의 브라이어 점수와 로그 손실을 구하고, 구간마다 실제 양성 비율과 견준다"
    teaching_order = 158

    given: GivenProbabilities | None = None
    ask: kit.Names[_Asked] = ("brier", "log_loss", "reading")
    bins: Annotated[
        int,
        kit.whole(2, 10),
        kit.Label(
            "확률을 나눌 구간의 수",
            options={str(n): f"{n}개" for n in (2, 4, 5, 10)},
            advanced=True,
        ),
    ] = 4

    @model_validator(mode="after")
    def _can_be_worked(self) -> Self:
        if 100 % self.bins:
            raise kit.FaultAt(
                ("bins",), "구간의 경계가 소수로 끝나도록 2, 4, 5, 10 중 하나를 적으세요."
            )
        if (
            self.given
            and "log_loss" in self.ask
            and not all(map(_given_to_truth, self.given.cases()))
        ):
            cause = "실제 부류에 확률 0을 준 사례가 있어 로그 손실이 무한대입니다. 0과 1을 0.01, 0.99처럼 고치세요."
            raise kit.FaultAt(("given", "scores"), cause)
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        cases = self.given.cases() if self.given else self._draw(rng)
        bins = _bins(cases, self.bins)
        fullest = max(reversed(bins), key=lambda one: one.size)
        is_binned = bool(_BY_BINS & {*self.ask})
        if is_binned and not self.fixed and not 0 < fullest.positives < fullest.size:
            raise kit.Redraw("사례가 가장 많은 구간에 양성과 음성이 모두 있어야 한다")
        steps = [
            kit.count_step("total", len(cases), "사례 수", scenario.unit),
            *_score_steps(cases),
        ]
        wrong: list[kit.Miscount] = []
        if "brier" in self.ask:
            steps += _brier_steps(cases)
            wrong += _brier_miscounts(cases)
        if "log_loss" in self.ask:
            steps += _loss_steps(cases)
            wrong += _loss_miscounts(cases)
        if is_binned:
            steps += _bin_steps(bins, fullest, scenario.unit)
            wrong += _bin_miscounts(bins, fullest, _bins(cases, self.bins, edges_go_up=True))
        scene = (
            list(self._listing(cases, scenario))
            if self.has_own_numbers or self.ask != ("reading",)
            else []
        )
        within = f"점수가 {fullest.name}인 구간"
        subjects = {"confidence": f"{within}의 평균 확률", "observed": f"{within}의 실제 양성 비율"}
        parts = []
        for name in self.ask:
            if name == "reading":
                shown, part = self._reading(rng, is_alone=not scene)
                scene += shown
            else:
                part = kit.number_part(name, subjects.get(name) or kit.METRICS[name].title)
            parts.append(part)
        return kit.Draft(
            title=f"{scenario.title}: 확률의 보정",
            intent="예측 확률이 실제와 얼마나 맞는지를 수와 그림으로 평가할 수 있다.",
            scene=tuple(scene),
            steps=tuple(steps),
            parts=tuple(parts),
            misconceptions=(*kit.miscounts(tuple(steps), wrong), _OPPOSITE, _ONE_SIDE),
            working=_bin_working(bins) if is_binned else (),
            faint=frozenset(known.id for known, _ in wrong if self.sample),
            python=_python(self.ask, fullest, self.bins),
        )

    def _draw(self, rng: kit.Stream) -> list[thresholds.Case]:
        if self.sample:
            if not self.sample.source.predictions.are_probabilities:
                raise kit.FaultAt(
                    ("data", "score"), "이 유형에는 0과 1 사이의 확률이 적힌 열이 필요합니다."
                )
            cases = self.sample_cases()
            if "log_loss" in self.ask and not all(map(_given_to_truth, cases)):
                raise kit.Redraw("로그 손실을 구하려면 실제 부류에 확률 0을 준 행이 없어야 한다")
            return cases
        count = (_CASES_IN_BINS if _BY_BINS & {*self.ask} else _CASES)[self.difficulty]
        step = 10 if self.difficulty == "easy" else 5
        levels = [Fraction(percent, 100) for percent in range(step, 100, step)]
        scores = rng.sample(levels if count < len(levels) // 2 else 2 * levels, count)
        cases = [thresholds.Case(rng.chance(10 + int(80 * score)), score) for score in scores]
        missed = sum(_given_to_truth(case) < _HALF for case in cases)
        positives = sum(case.positive for case in cases)
        if not (0 < missed <= count / 3 and 1 < positives < count - 1):
            raise kit.Redraw("양성과 음성이 둘씩은 있고, 크게 빗나간 예측도 조금 있어야 한다")
        return thresholds.arranged(rng, cases, self.difficulty)

    def _listing(self, cases: thresholds.Cases, scenario: kit.Scenario) -> Iterator[kit.Block]:
        yield from self.scored_listing(cases, scenario, "점수는 **양성일 확률**을 예측한 값이다.")
        yield from (kit.Note(_NOTES[name]) for name in self.ask if name in _NOTES)
        if "ece" in self.ask:
            edges = ", ".join(kit.number_text(Fraction(n, self.bins)) for n in range(1, self.bins))
            yield kit.Note(
                f"구간은 {edges}에서 나눈다. 경계와 같은 점수는 아래 구간에 넣고, 빈 구간은 뺀다."
            )
        # The complements are printed too, or the table would show which probabilities to use.
        values = sorted({one for case in cases for one in (case.score, 1 - case.score)} - {0, 1})
        if "log_loss" in self.ask and values and len(values) <= 2 * _MOST_LOGARITHMS:
            logs = [
                kit.fixed_text(Fraction(log(one)), self.places + 1).replace("-", "−")
                for one in values
            ]
            yield from kit.case_tables({"x": kit.aligned_texts(values), "ln x": logs}, "자연로그표")

    def _reading(self, rng: kit.Stream, *, is_alone: bool) -> tuple[list[kit.Block], kit.Part]:
        """A reliability diagram of a model of its own, so that no other part settles it."""
        low, high = right = rng.branch("reading").choice(list(_READINGS))
        strength = rng.percent(70, 100)
        points = []
        for tenths in (1, 3, 5, 7, 9):
            p = Fraction(tenths, 10)
            shift = (
                low * p * (1 - p)
                if low == high
                else high * (p - _HALF) * (p * (1 - p) + Fraction(1, 10)) * Fraction(5, 4)
            )
            points.append((p, p + strength * shift + Fraction(rng.integer(-5, 5), 1000)))
        name = "모델 M" if is_alone else "다른 모델 M"
        lead = f"그림은 {name}이(가) 예측한 확률을 다섯 구간으로 나누어, 구간마다 평균 확률과 실제 양성 비율을 찍은 것이다."
        wrong = (
            kit.Option(
                _READINGS[one], misconception=(_OPPOSITE if one == (-low, -high) else _ONE_SIDE).id
            )
            for one in rng.shuffled([one for one in _READINGS if one != right])
        )
        where = (
            f"모든 구간의 점이 {_SIDES[low]}"
            if low == high
            else f"낮은 구간의 점은 {_SIDES[low]} 있고, 높은 구간의 점은 {_SIDES[high]}"
        )
        working = (
            f"{where} 있다. "
            "점이 대각선보다 아래에 있으면 확률을 실제보다 높게, 위에 있으면 낮게 매긴 것이다."
        )
        options = [kit.Option(_READINGS[right]), *wrong]
        part = kit.worded_choice(
            self, rng, "reading", "모델 M의 예측 확률에 대한 설명으로 옳은 것은?", options, working
        )
        return [kit.Text(lead), thresholds.reliability_plot(points, "모델 M")], part


def _is_short(cases: thresholds.Cases) -> bool:
    return len(cases) <= thresholds.MOST_TERMS


def _score_steps(cases: thresholds.Cases) -> Iterator[kit.Step]:
    for nth, case in enumerate(cases if _is_short(cases) else (), 1):
        yield kit.Step(f"score{nth}", kit.number_formula(case.score), "점수")


def _summed(
    name: str, label: str, why: str, terms: Sequence[tuple[str, str]], total: kit.Number
) -> Iterator[kit.Step]:
    """Each case's term, as (formula, label), and their sum. With no terms, the `total` is given."""
    names = [f"{name}{nth}" for nth in range(1, len(terms) + 1)]
    for term, (formula, title) in zip(names, terms, strict=True):
        yield kit.Step(term, formula, title, "number", why=why if term == names[0] else "")
    yield kit.Step(
        name,
        " + ".join(names) or kit.number_formula(total),
        label,
        "number",
        why="" if names else why,
    )


def _squares(cases: thresholds.Cases) -> kit.Number:
    return sum((1 - _given_to_truth(case)) ** 2 for case in cases)


def _brier_steps(cases: thresholds.Cases) -> Iterator[kit.Step]:
    terms = [
        (f"(score{nth} - {case.positive:d}) ^ 2", f"제곱{nth}")
        for nth, case in enumerate(cases if _is_short(cases) else (), 1)
    ]
    why = "**양성은 1, 음성은 0**으로 놓고, 번호 순으로 점수와의 차를 제곱해 더한다."
    yield from _summed("squares", "제곱의 합", why, terms, _squares(cases))
    meaning = "0에 가까울수록 좋다. 언제나 0.5라고만 답하는 모델은 0.25이다."
    yield kit.Step("brier", kit.FORMULAS["brier"], kit.METRICS["brier"].label, meaning=meaning)


def _losses(probabilities: Sequence[kit.Number]) -> Fraction:
    """To twelve decimals, on which machines agree."""
    return Fraction(f"{-fsum(map(log, probabilities)):.12f}")


def _loss_steps(cases: thresholds.Cases) -> Iterator[kit.Step]:
    terms = [
        (f"-ln(score{nth})" if case.positive else f"-ln(1 - score{nth})", f"손실{nth}")
        for nth, case in enumerate(cases if _is_short(cases) else (), 1)
    ]
    why = "실제 부류에 준 확률은 **양성이면 점수, 음성이면 1 − 점수**이다. 번호 순으로 그 자연로그에 −1을 곱해 더한다."
    yield from _summed(
        "losses", "손실의 합", why, terms, _losses(list(map(_given_to_truth, cases)))
    )
    meaning = "0에 가까울수록 좋고, 자신 있게 틀린 예측 하나가 값을 크게 키운다. 언제나 0.5라고만 답하면 약 0.69이다."
    label = kit.METRICS["log_loss"].label
    yield kit.Step("log_loss", kit.FORMULAS["log_loss"], label, "number", meaning=meaning)


def _each(
    cases: thresholds.Cases, stem: str, term: Callable[[str, bool], str], total: kit.Number
) -> dict[str, kit.Number | str]:
    """A mistake made in every case's term: by its formula over the score, or else by the wrong `total`."""
    if not _is_short(cases):
        return {stem: total}
    return {f"{stem}{nth}": term(f"score{nth}", case.positive) for nth, case in enumerate(cases, 1)}


def _turned(cases: thresholds.Cases) -> list[thresholds.Case]:
    return [case._replace(positive=not case.positive) for case in cases]


def _brier_miscounts(cases: thresholds.Cases) -> Iterator[kit.Miscount]:
    distance = sum(1 - _given_to_truth(case) for case in cases)
    yield _UNSQUARED, _each(cases, "squares", lambda p, y: f"abs({p} - {y:d})", distance)
    yield _UNDIVIDED, {"brier": "squares"}
    yield (
        _REVERSED,
        _each(cases, "squares", lambda p, y: f"({p} - {1 - y}) ^ 2", _squares(_turned(cases))),
    )
    errors = sum((case.score >= _HALF) != case.positive for case in cases)
    yield _HARD, _each(cases, "squares", lambda p, y: f"(round({p}) - {y:d}) ^ 2", errors)
    yield _ROOTED, {"brier": f"sqrt({kit.FORMULAS['brier']})"}
    found = _squares([case for case in cases if case.positive])
    yield (
        _ONLY_POSITIVES,
        _each(cases, "squares", lambda p, y: f"({p} - 1) ^ 2" if y else "0", found),
    )


def _loss_miscounts(cases: thresholds.Cases) -> Iterator[kit.Miscount]:
    right = _losses(list(map(_given_to_truth, cases)))

    def truth(p: str, positive: bool) -> str:
        return p if positive else f"1 - {p}"

    if all(0 < case.score < 1 for case in cases):
        as_is = _losses([case.score for case in cases])
        yield _ALL_POSITIVE, _each(cases, "losses", lambda p, _: f"-ln({p})", as_is)
        turned = _losses(list(map(_given_to_truth, _turned(cases))))
        yield _REVERSED, _each(cases, "losses", lambda p, y: f"-ln({truth(p, not y)})", turned)
    for known, base in ((_BASE_TEN, 10), (_BASE_TWO, 2)):
        yield known, {"log_loss": f"losses / ln({base}) / total"}
    yield _UNDIVIDED, {"log_loss": "losses"}
    found = _losses([case.score for case in cases if case.positive])
    yield _ONLY_POSITIVES, _each(cases, "losses", lambda p, y: f"-ln({p})" if y else "0", found)
    yield _NO_SIGN, _each(cases, "losses", lambda p, y: f"ln({truth(p, y)})", -right)


def _rate_names(nth: int, one: _Bin, asked: _Bin) -> tuple[str, str]:
    return ("confidence", "observed") if one == asked else (f"confidence{nth}", f"observed{nth}")


def _bin_steps(bins: Sequence[_Bin], asked: _Bin, unit: str) -> Iterator[kit.Step]:
    for nth, one in enumerate(bins, 1):
        confidence, observed = _rate_names(nth, one, asked)
        yield kit.count_step(f"size{nth}", one.size, f"구간{nth} 사례 수", unit)
        yield kit.count_step(f"hits{nth}", one.positives, "양성 수", unit)
        yield kit.Step(f"sum{nth}", kit.number_formula(one.scores), "점수의 합", "number")
        yield kit.Step(confidence, f"sum{nth} / size{nth}", f"구간{nth} 평균 확률")
        yield kit.Step(observed, f"hits{nth} / size{nth}", f"구간{nth} 양성 비율")
        yield kit.Step(f"gap{nth}", f"abs({observed} - {confidence})", f"구간{nth} 차")
    yield kit.Step(
        "ece",
        " + ".join(f"size{nth} / total * gap{nth}" for nth in range(1, len(bins) + 1)),
        kit.METRICS["ece"].label,
        why="구간마다 구한 차에 **그 구간에 든 사례의 비율**을 곱해 더한다.",
        meaning="그림의 점이 모두 대각선 위에 놓이면 0이다.",
    )


def _bin_miscounts(
    bins: Sequence[_Bin], asked: _Bin, shifted: Sequence[_Bin]
) -> Iterator[kit.Miscount]:
    nth, total = bins.index(asked) + 1, sum(one.size for one in bins)
    size, hits, scores = f"size{nth}", f"hits{nth}", f"sum{nth}"
    own: dict[kit.Misconception, dict[str, kit.Number | str]] = {
        _BIN_SWAPPED: {"confidence": f"{hits} / {size}", "observed": f"{scores} / {size}"},
        _BIN_TOTAL: {"confidence": f"{scores} / total", "observed": f"{hits} / total"},
        _BIN_MIDDLE: {"confidence": (asked.low + asked.high) / 2},
        _BIN_NEGATIVES: {"observed": f"({size} - {hits}) / {size}"},
        _BIN_RECALL: {"observed": f"{hits} / {sum(one.positives for one in bins)}"},
    }
    yield from own.items()
    for one in shifted:
        if one.low == asked.low:
            yield _BIN_EDGE, dict(zip(("confidence", "observed"), one.point, strict=True))
    yield _BIN_EDGE, {"ece": sum(one.size * abs(one.gap) for one in shifted) / Fraction(total)}
    gaps = " + ".join(f"gap{nth}" for nth in range(1, len(bins) + 1))
    yield _UNWEIGHTED, {"ece": f"({gaps}) / {len(bins)}"}
    yield _SIGNED, {"ece": abs(Fraction(sum(one.size * one.gap for one in bins), total))}
    yield _SUMMED, {"ece": gaps}


def _bin_working(bins: Sequence[_Bin]) -> tuple[kit.Block, ...]:
    rows = tuple(
        (f"구간{nth}", one.name, f"{one.size:,}", f"{one.positives:,}", kit.short_text(one.scores))
        for nth, one in enumerate(bins, 1)
    )
    return (
        kit.Text(
            "점수의 구간마다 사례를 모은다. 보정이 잘된 모델은 평균 확률과 실제 양성 비율이 같다."
        ),
        kit.Table(("", "점수", "사례 수", "양성 수", "점수의 합"), rows, row_heads=True),
        thresholds.reliability_plot([one.point for one in bins], "이 모델"),
    )


def _python(ask: Sequence[str], asked: _Bin, count: int) -> dict[str, str]:
    lines = {}
    if _BY_BINS & {*ask}:
        edges = ", ".join(kit.python_number(Fraction(n, count)) for n in range(count + 1))
        lines["group"] = f"pd.cut(y_score, [{edges}], labels=False, include_lowest=True)"
    within = f"[group == {asked.low * count}]"
    calls = {
        "brier": "metrics.brier_score_loss(y_true, y_score)",
        "log_loss": "metrics.log_loss(y_true, y_score)",
        "confidence": f"y_score{within}.mean()",
        "observed": f"y_true{within}.mean()",
        "ece": "(y_true - y_score).groupby(group).sum().abs().sum() / len(df)",
    }
    return lines | {name: calls[name] for name in ask if name in calls}
