"""Gain and lift: how many of the positives are among the cases with the highest scores."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import model_validator

from nekan.generator.topics import kit, thresholds

_CASES = {"easy": 10, "normal": 20, "hard": 25}
_ROWS_OF_A_TABLE = 10

_DEFINITIONS = {
    "response": "반응률은 고른 것 중 실제 양성의 비율이다.",
    "gain": "이득(gain, 반응 검출률)은 전체 양성 중 고른 것에 들어 있는 비율이다.",
    "lift": "향상도(lift)는 고른 것 중 양성의 비율을 전체에서 양성의 비율로 나눈 값이다.",
}
_TIES_NOTE = "점수가 같으면 번호가 앞선 것을 먼저 고른다."

_ON_SHARES = kit.Remedy(
    "이득의 분모는 전체 양성의 수이고, 반응률의 분모는 고른 사례의 수입니다.",
    "‘고른 것 중에서’와 ‘양성 중에서’를 먼저 말하고 분모를 적게 해 보세요.",
)
_ON_LIFT = kit.Remedy(
    "향상도는 고른 것의 양성 비율이 전체의 양성 비율의 몇 배인지를 나타냅니다.",
    "같은 수를 아무렇게나 골랐을 때 기대되는 양성의 수와 견주게 해 보세요.",
)
_ON_PICKING = kit.Remedy(
    "점수가 가장 높은 것부터 차례로 고르고, 고른 것에 든 양성을 모두 셉니다.",
    "점수 순으로 세운 표에 고르는 경계를 긋고, 양성의 누적 수를 적게 해 보세요.",
)
_ON_NEEDED = kit.Remedy(
    "찾아야 할 양성의 수를 먼저 구하고, 양성의 누적 수가 처음 그 수에 이르는 곳을 찾으세요.",
    "이득 도표에 목표를 가로선으로 긋고, 곡선과 만나는 곳의 가로 좌표를 읽게 해 보세요.",
)
_SWAPPED = _ON_SHARES.mistake(
    "gain-for-response",
    "이득과 반응률을 바꿈",
    "고른 수와 전체 양성의 수를 바꿔 나눈",
    "precision-for-recall",
)
_OVER_TOTAL = _ON_SHARES.mistake(
    "gains-over-total", "전체 수로 나눔", "전체 사례 수로 나눈", "over-total"
)
_SHARE_PICKED = _ON_SHARES.mistake(
    "gain-as-depth",
    "고른 사례의 비율을 구함",
    "양성이 아니라 전체 중 고른 사례의 비율을 구한",
    "other-metric",
)
_LEFT_OUT = _ON_SHARES.mistake(
    "gains-complement", "1에서 뺀 값을 구함", "구하는 비율을 1에서 뺀 값을 구한", "complement"
)
_UNDIVIDED = _ON_LIFT.mistake(
    "lift-undivided", "전체의 양성 비율로 나누지 않음", "고른 것 중 양성의 비율만 구한", "base-rate"
)
_INVERTED = _ON_LIFT.mistake(
    "lift-inverted", "분자와 분모를 바꿈", "전체의 양성 비율을 고른 것의 양성 비율로 나눈"
)
_DIFFERENCE = _ON_LIFT.mistake(
    "lift-as-difference", "두 비율의 차를 구함", "두 비율을 나누지 않고 뺀", "wrong-formula"
)
_ONE_GRADE = _ON_PICKING.mistake(
    "gains-one-grade",
    "누적하지 않음",
    "위의 등급을 더하지 않고 마지막 등급만으로 계산한",
    "cumulation",
)
_FROM_BOTTOM = _ON_PICKING.mistake(
    "gains-from-bottom", "낮은 점수부터 고름", "점수가 낮은 쪽부터 고른", "ranking"
)
_UNSORTED = _ON_PICKING.mistake(
    "gains-unsorted", "번호 순으로 고름", "점수 순으로 세우지 않고 표의 앞에서부터 고른", "ranking"
)
_NEGATIVES = _ON_PICKING.mistake(
    "gains-negatives", "음성을 셈", "고른 것 중 양성이 아니라 음성을 센", "wrong-positive"
)
_AS_POSITIVES = _ON_NEEDED.mistake(
    "needed-as-positives",
    "찾아야 할 양성의 수를 씀",
    "사이에 섞인 음성은 빼고 양성의 수만 쓴",
    "cumulation",
)
_AT_RANDOM = _ON_NEEDED.mistake(
    "needed-of-total",
    "전체 수에 목표 비율을 곱함",
    "양성이 아니라 전체 사례의 그 비율만큼을 고른",
    "rate-to-count",
)
_SHORT = _ON_NEEDED.mistake(
    "needed-short",
    "목표에 이르기 전에 멈춤",
    "양성의 누적 수가 목표에 이르기 바로 앞에서 멈춘",
    "cumulation",
)


class GivenTop(thresholds.GivenScores):
    top: Annotated[
        int, kit.whole(1, 10**6), kit.Label("고를 사례의 수", "점수가 높은 것부터 고릅니다.")
    ]
    min_gain: Annotated[kit.Share, kit.Label("찾아야 할 양성의 비율")] = Fraction(4, 5)

    @model_validator(mode="after")
    def _within_the_cases(self) -> Self:
        if self.top > len(self.labels):
            raise kit.FaultAt(
                ("top",), f"사례가 {len(self.labels)}개뿐이어서 {self.top}개를 고를 수 없습니다."
            )
        if not self.min_gain:
            raise kit.FaultAt(("min_gain",), "0보다 큰 비율을 적으세요.")
        return self


class _Ranked(NamedTuple):
    """The positives in each group of `size` cases, from the highest scores down."""

    hits: Sequence[int]
    size: int = 1

    @property
    def total(self) -> int:
        return len(self.hits) * self.size

    @property
    def positives(self) -> int:
        return sum(self.hits)

    def captured(self, top: int) -> int:
        return sum(self.hits[: top // self.size])

    def needed(self, share: Fraction) -> int:
        wanted = share * self.positives
        return self.size * next(
            n for n, found in enumerate(accumulate(self.hits), 1) if found >= wanted
        )


class Gains(thresholds.ScoreQuestion):
    label = "이득표와 향상도"
    summary = "점수가 높은 것부터 골랐을 때의 반응률, 이득(gain), 향상도(lift)를 구한다"
    teaching_order = 156

    given: GivenTop | None = None
    ask: kit.Names[Literal["captured", "response", "gain", "lift", "needed"]] = ("gain", "lift")
    graded: Annotated[
        bool,
        kit.Label(
            "등급별 표로 내기",
            "끄면 사례마다 점수를 보여 줍니다. 수를 직접 정하면 언제나 사례로 냅니다.",
        ),
    ] = True

    @model_validator(mode="after")
    def _has_positives(self) -> Self:
        if self.given and not any(self.given.labels) and "needed" in self.ask:
            raise ValueError("needed를 물으려면 labels에 1이 있어야 합니다.")
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        cases = [] if self.graded and not self.has_own_numbers else self._cases(rng)
        # The sort is stable, so tied cases keep the order of their numbers.
        in_order = sorted(cases, key=lambda case: -case.score)
        ranked = _Ranked([int(case.positive) for case in in_order]) if cases else self._grades(rng)
        top, share = self._marks(rng, ranked)
        steps = tuple(_steps(ranked, top, share, scenario.unit))
        notes = [_DEFINITIONS[name] for name in self.ask if name in _DEFINITIONS]
        if len({case.score for case in cases}) < len(cases):
            notes.append(_TIES_NOTE)
        if not ranked.positives:
            notes.append(kit.ZERO_DENOMINATOR)
        if cases:
            listing = self.scored_listing(cases, scenario, "점수가 높은 것부터 차례로 고른다.")
            picked = f"점수가 높은 {scenario.count(top)}을(를) 골랐을 때"
        else:
            listing = _grade_listing(ranked, scenario)
            picked = f"1등급부터 {top // ranked.size}등급까지 골랐을 때"
        subjects = {
            "captured": f"{picked}, 그중 실제 양성의 수",
            "response": f"{picked}의 반응률",
            "gain": f"{picked}의 {kit.METRICS['gain'].title}",
            "lift": f"{picked}의 {kit.METRICS['lift'].title}",
            "needed": f"전체 양성의 {kit.number_text(100 * share)}% 이상을 찾으려 한다. "
            f"{'' if cases else '등급 단위로 고를 때, '}골라야 하는 가장 적은 사례의 수",
        }
        return kit.Draft(
            title=f"{scenario.title}: 이득과 향상도",
            intent="점수가 높은 것부터 고를 때 양성을 얼마나 빨리 찾는지를 이득과 향상도로 나타낼 수 있다.",
            scene=(*listing, *map(kit.Note, notes)),
            steps=steps,
            parts=tuple(kit.number_part(name, subjects[name]) for name in self.ask),
            misconceptions=kit.miscounts(steps, _miscounts(ranked, cases, top, share)),
            working=_working(ranked, top, in_order) if ranked.positives else (),
            python=_python(self.ask, top, share),
        )

    def _cases(self, rng: kit.Stream) -> list[thresholds.Case]:
        if self.given:
            return self.given.cases()
        if self.sample:
            return self.sample_cases()
        total = _CASES[self.difficulty]
        positives = rng.share_of(total, Fraction(1, 4), Fraction(1, 2))
        return thresholds.draw_ranking(rng, self.difficulty, positives, total - positives)

    def _grades(self, rng: kit.Stream) -> _Ranked:
        """Fewer positives in each grade than in the one above."""
        count = 10 if self.difficulty == "hard" else 5
        size = rng.choice(
            (20, 40, 50, 100) if self.difficulty == "easy" else (40, 50, 60, 80, 100, 200)
        )
        hits = [rng.share_of(size, Fraction(1, 2), Fraction(9, 10))]
        while len(hits) < count:
            hits.append(hits[-1] * rng.integer(35 + 2 * count, 75 + count) // 100)
        if self.difficulty == "easy":
            hits[0] += -sum(hits) % 10
        if not hits[-1] or hits[0] >= size:
            raise kit.Redraw("등급마다 양성과 음성이 모두 있어야 한다")
        return _Ranked(hits, size)

    def _marks(self, rng: kit.Stream, ranked: _Ranked) -> tuple[int, Fraction]:
        """How many cases are picked, and the share of the positives that `needed` has to find."""
        if self.given:
            return self.given.top, self.given.min_gain
        if ranked.size > 1:
            top = ranked.size * rng.integer(2, len(ranked.hits) // 2 + 1)
        else:
            top = ceil(ranked.total * rng.percent(20, 50, 5))
        if not 0 < ranked.captured(top) < min(top, ranked.positives):
            raise kit.Redraw("고른 것에 양성과 음성이 모두 있고, 고르지 않은 양성도 있어야 한다")
        return top, rng.percent(60, 90, 10)


def _grade_names(ranked: _Ranked) -> list[str]:
    return kit.numbering(len(ranked.hits))


def _grade_listing(ranked: _Ranked, scenario: kit.Scenario) -> tuple[kit.Block, ...]:
    story = (
        f"{scenario.system}이(가) 매긴 점수가 높은 순으로 {scenario.case} {scenario.count(ranked.total)}을(를) "
        f"{scenario.count(ranked.size)}씩 {len(ranked.hits)}개 등급으로 나누었다. 1등급의 점수가 가장 높고, "
        f"양성은 **{scenario.actual_positive}**이다."
    )
    rows = {
        "등급": _grade_names(ranked),
        "사례 수": [str(ranked.size)] * len(ranked.hits),
        "양성 수": [str(count) for count in ranked.hits],
    }
    return kit.Text(story), *kit.case_tables({**rows})


def _steps(ranked: _Ranked, top: int, share: Fraction, unit: str) -> Iterator[kit.Step]:
    yield kit.count_step("total", ranked.total, "전체 수", unit)
    yield kit.count_step("top", top, "고른 수", unit)
    if ranked.size > 1:
        names = [f"grade{nth}" for nth in _grade_names(ranked)]
        for nth, (name, count) in enumerate(zip(names, ranked.hits, strict=True), 1):
            yield kit.count_step(name, count, f"{nth}등급", unit)
        why = "고른 등급의 양성 수를 **모두** 더한다."
        captured, positives = " + ".join(names[: top // ranked.size]), " + ".join(names)
    else:
        why = f"점수가 높은 순으로 세워, 앞의 {{top}}{unit}에 든 양성을 센다."
        captured, positives = str(ranked.captured(top)), str(ranked.positives)
    yield kit.count_step("captured", captured, "고른 양성 수", unit, why, most="top")
    yield kit.count_step("positives", positives, "전체 양성 수", unit)
    yield kit.Step(
        "response",
        kit.step_formula("precision", tp="captured", predicted_positives="top"),
        "반응률",
        why=f"분모는 **고른** {{top}}{unit}이다. 반응률은 고른 것을 양성으로 예측했을 때의 정밀도와 같다.",
        term="precision",
    )
    yield kit.Step(
        "gain",
        kit.FORMULAS["gain"],
        kit.METRICS["gain"].label,
        why=f"분모는 **전체 양성** {{positives}}{unit}이다.",
        meaning="전체의 {top / total:%}만 골라 양성의 {gain:%}을(를) 찾았다.",
    )
    yield kit.Step("prevalence", kit.step_formula("prevalence"), "전체의 양성 비율")
    yield kit.Step(
        "lift",
        kit.step_formula("lift", precision="response"),
        kit.METRICS["lift"].label,
        "number",
        why="분모는 **아무렇게나 골랐을 때 양성일 비율**이다.",
        meaning="같은 수를 아무렇게나 고를 때에 견주어 양성을 {lift}배 찾는다.",
        check="gain / (top / total)",
    )
    yield kit.Step("least_gain", kit.exact_text(share), "찾아야 할 비율")
    why = (
        f"양성 {{positives}}{unit}의 {{least_gain:%}} 이상이려면 {{ceil(least_gain * positives)}}{unit}을(를) "
        "찾아야 한다. 양성의 누적 수가 처음 이 수에 이르는 곳까지 고른다."
    )
    yield kit.count_step("needed", ranked.needed(share), "골라야 하는 수", unit, why, most="total")


def _miscounts(
    ranked: _Ranked, cases: thresholds.Cases, top: int, share: Fraction
) -> Iterator[kit.Miscount]:
    yield _SWAPPED, {"gain": "captured / top", "response": "captured / positives"}
    if cases:
        listed = _Ranked([int(case.positive) for case in cases])
        yield _UNSORTED, {"captured": listed.captured(top), "needed": listed.needed(share)}
    else:
        yield _ONE_GRADE, {"captured": f"grade{top // ranked.size}", "top": ranked.size}
    yield _OVER_TOTAL, dict.fromkeys(("gain", "response"), "captured / total")
    yield _UNDIVIDED, {"lift": "response"}
    yield _INVERTED, {"lift": "prevalence / response"}
    yield _DIFFERENCE, {"lift": "response - prevalence"}
    yield _SHARE_PICKED, {"gain": "top / total"}
    yield _LEFT_OUT, {"gain": "(positives - captured) / positives"}
    lowest = ranked._replace(hits=ranked.hits[::-1])
    yield _FROM_BOTTOM, {"captured": lowest.captured(top), "needed": lowest.needed(share)}
    yield _NEGATIVES, {"captured": top - ranked.captured(top)}
    yield _AS_POSITIVES, {"needed": ceil(share * ranked.positives)}
    yield _AT_RANDOM, {"needed": ceil(share * ranked.total)}
    yield _SHORT, {"needed": ranked.needed(share) - ranked.size}


def _working(ranked: _Ranked, top: int, in_order: thresholds.Cases) -> tuple[kit.Block, ...]:
    found = list(accumulate(ranked.hits))
    # A long list is shown at each tenth of its length, and where the picking stops.
    stride = ceil(len(found) / _ROWS_OF_A_TABLE) if len(found) > kit.MOST_PRINTED else 1
    ends = sorted({*range(stride, len(found), stride), top // ranked.size, len(found)})
    sizes, counts = [end * ranked.size for end in ends], [found[end - 1] for end in ends]
    points = [
        (Fraction(size, ranked.total), Fraction(count, ranked.positives))
        for size, count in zip(sizes, counts, strict=True)
    ]
    rows: dict[str, Sequence[str]] = {} if in_order else {"등급": _grade_names(ranked)}
    rows["고른 수"] = [f"{size:,}" for size in sizes]
    if in_order and stride == 1:
        rows["점수"] = kit.aligned_texts([case.score for case in in_order])
    rows["양성의 누적 수"] = [f"{count:,}" for count in counts]
    if not in_order or stride > 1:
        rows["이득"] = [kit.fixed_text(gain, 2) for _, gain in points]
        rows["향상도"] = [kit.fixed_text(gain / depth, 2) for depth, gain in points]
    at = sizes.index(top)
    return (
        kit.Text(
            "점수가 높은 쪽부터 양성의 수를 누적한다. 곡선이 대각선보다 높을수록 양성을 빨리 찾는다."
        ),
        *kit.case_tables(rows, marked=[at]),
        thresholds.gains_plot(points, [points[at]]),
    )


def _python(ask: Sequence[str], top: int, share: Fraction) -> dict[str, str]:
    calls = {
        "captured": f"ranked[:{top}].sum()",
        "response": f"ranked[:{top}].mean()",
        "gain": f"ranked[:{top}].sum() / ranked.sum()",
        "lift": f"ranked[:{top}].mean() / ranked.mean()",
        "needed": f"(ranked.cumsum() / ranked.sum() < {kit.python_number(share)}).sum() + 1",
    }
    order = 'y_true.to_numpy()[(-y_score).argsort(kind="stable")]'
    return {"ranked": order} | {name: calls[name] for name in ask}
