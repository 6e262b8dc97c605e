"""Choose the cheapest threshold or model when the two errors have printed costs."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from nekan.generator.topics import confusion, explaining, kit, thresholds

_TOTAL_COST = kit.Remedy(
    "총비용은 FP의 수와 FN의 수에 각각의 비용을 곱해 더한 값입니다.",
    "후보마다 FP 비용, FN 비용, 합계의 세 칸을 채우게 하고, 비용을 바꿔 답이 달라지는 것을 보여 주세요.",
)
_SWAPPED = _TOTAL_COST.mistake(
    "cost-swapped", "두 비용을 바꿈", "FP의 비용과 FN의 비용을 서로 바꿔 곱한"
)
_UNWEIGHTED = _TOTAL_COST.mistake(
    "cost-unweighted", "오류의 수만 셈", "비용을 곱하지 않고 오류의 수만 더한"
)
_ONE_ERROR = _TOTAL_COST.mistake(
    "cost-one-error", "비싼 오류만 따짐", "비용이 큰 오류만 따지고 다른 오류는 빠뜨린"
)
_RATES = _TOTAL_COST.mistake(
    "cost-rates", "비율에 비용을 곱함", "오류의 수가 아니라 비율(FPR, FNR)에 비용을 곱한"
)
_UNCOMPARED = _TOTAL_COST.mistake(
    "cost-uncompared", "총비용을 비교하지 않음", "모든 후보의 총비용을 구해 비교하지 않은"
)
_OLD_CHOICE = _TOTAL_COST.mistake(
    "cost-old-choice",
    "바뀐 비용으로 다시 비교하지 않음",
    "비용이 바뀌었는데도 처음에 고른 후보의 총비용만 다시 구한",
    family="error-cost",
)

_ERRORS: tuple[kit.Error, kit.Error] = ("fp", "fn")
_Cost = Annotated[Fraction, kit.exact(0, 10**9)]


class Candidate(confusion.GivenCounts):
    name: kit.ShortName | None = None


class GivenCosts(kit.Settings):
    cost_fp: Annotated[_Cost, kit.Label("FP 하나의 비용")]
    cost_fn: Annotated[_Cost, kit.Label("FN 하나의 비용")]
    unit: Annotated[kit.ShortName | None, kit.Label("비용의 단위", "예: 만 원")] = None
    candidates: Annotated[
        tuple[Candidate, ...],
        Field(min_length=2, max_length=5),
        kit.Label("비교할 후보", item="후보"),
    ]


class _Offer(NamedTuple):
    """The costs of one FP and one FN, and each candidate's counts by its name.

    On a sample, `cuts` are the candidates' thresholds. `reason` is as a scenario's `costs` have it.
    `later` are other costs of one FP and one FN, under which the least total is asked.
    """

    fp: kit.Number
    fn: kit.Number
    names: list[str]
    counts: list[confusion.Counts]
    cuts: Sequence[kit.Number] = ()
    unit: str = ""
    reason: str = ""
    later: tuple[int, int] | None = None

    def amount(self, cost: kit.Number) -> str:
        return (f"{int(cost):,}" if cost.denominator == 1 else kit.number_text(cost)) + self.unit

    def totals(self, fp: kit.Number, fn: kit.Number) -> list[kit.Number]:
        return [fp * one.fp + fn * one.fn for one in self.counts]

    def cheapest(self, fp: kit.Number, fn: kit.Number) -> int:
        totals = self.totals(fp, fn)
        return totals.index(min(totals))

    @property
    def least(self) -> str:
        """The step that holds the least total under the first costs."""
        return "least" if self.later else "lowest"


class Cost(thresholds.ScoreQuestion):
    label = "오류의 비용"
    summary = "FP와 FN의 비용이 주어졌을 때 총비용이 가장 작은 임계값이나 모델을 고른다"
    teaching_order = 140
    explain_rubric = explaining.COST_RUBRIC
    shows = "either"

    given: GivenCosts | None = None
    compare: Annotated[
        Literal["thresholds", "models"],
        kit.Label("비교할 것", options={"thresholds": "임계값", "models": "모델"}),
    ] = "thresholds"
    ask: kit.Names[Literal["cost1", "cost2", "cost3", "cost4", "best", "lowest", "explain"]] = (
        "cost1",
        "best",
        "lowest",
    )

    @model_validator(mode="after")
    def _candidates_suffice(self) -> Self:
        if self.data and self.compare == "models":
            raise kit.FaultAt(
                ("compare",), "data로는 한 모델의 임계값만 비교할 수 있습니다. 이 줄을 지우세요."
            )
        if self.data and self.data.threshold is not None:
            raise kit.FaultAt(
                ("data", "threshold"), "비교할 임계값은 학생마다 뽑습니다. 이 줄을 지우세요."
            )
        if not self.given:
            return self
        offer = _given_offer(self.given)
        if len(set(offer.names)) < len(offer.names):
            raise ValueError("후보의 이름(name)이 겹칩니다. 서로 다르게 적으세요.")
        for name in self.ask:
            if name.startswith("cost") and int(name[-1]) > len(offer.names):
                raise ValueError(
                    f"후보가 {len(offer.names)}개뿐이어서 {name} 항목을 물을 수 없습니다."
                )
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        scenario = self.pick_scenario(rng)
        offer = _given_offer(self.given) if self.given else self._draw(rng, scenario)
        if self.given or self.compare == "models":
            what, owning = "후보" if self.given else "모델", "의"
            compared = f"{what} {len(offer.names)}개를 같은 자료로"
        else:
            what, owning, compared = "임계값", "에서의", "임계값을 바꾸어 가며"
        steps = _steps(offer, scenario)
        parts = {
            f"cost{nth}": kit.number_part(f"cost{nth}", f"{name}{owning} 총비용")
            for nth, name in enumerate(offer.names, 1)
        }
        parts["best"] = _best_part(offer, what)
        if kit.EXPLAIN in self.ask:
            parts[kit.EXPLAIN] = explaining.costs(
                offer.names, offer.totals(1, 1), offer.totals(offer.fp, offer.fn), offer.amount
            )
        where = "주어진" if self.shown_sample else "표의"
        parts["lowest"] = kit.number_part(
            "lowest", f"{_supposing(offer)}{where} {what} 중 하나를 고를 때 총비용의 최솟값"
        )
        rows = tuple(
            (name, *counts.texts().values())
            for name, counts in zip(offer.names, offer.counts, strict=True)
        )
        table = kit.Table(("구분", "TP", "FN", "FP", "TN"), rows, f"단위: {scenario.unit}", True)
        costs = _costs_told(offer)
        if self.shown_sample:
            choice = f"임계값은 {', '.join(kit.aligned_texts(offer.cuts))} 중에서 고른다."
            scene = (*self.listing(scenario, thresholds.RULE), kit.Text(f"{choice} {costs}"))
        else:
            story = (
                f"표는 {scenario.title}에서 {compared} 시험한 결과이다. "
                f"양성은 **{scenario.actual_positive}**이다."
            )
            scene = (kit.Text(story), table, kit.Text(costs))
        return kit.Draft(
            title=f"{scenario.title}: 오류의 비용",
            intent=f"두 오류의 비용을 반영한 총비용으로 {what}을(를) 고를 수 있다.",
            scene=scene,
            steps=steps,
            parts=tuple(parts[name] for name in self.ask),
            misconceptions=kit.once_each(
                *kit.miscounts(steps, _miscounts(offer)),
                _SWAPPED,
                _UNWEIGHTED,
                _ONE_ERROR,
                _UNCOMPARED,
            ),
            working=(
                kit.Text(
                    "TP와 TN에는 비용이 들지 않으므로 **FP와 FN**의 수에 각각의 비용을 곱해 더한다."
                ),
                *([table] if self.shown_sample else []),
            ),
            python=_python(offer),
        )

    def _on_sample(self, rng: kit.Stream, count: int, fp: int, fn: int) -> _Offer:
        """Thresholds with one cheapest, which is not the one with the fewest errors."""
        assert self.sample
        cases, cuts = self.sample_cases(), sorted(rng.sample(self.sample.thresholds(count), count))
        names = [f"임계값 {text}" for text in kit.aligned_texts(cuts)]
        offer = _Offer(fp, fn, names, [thresholds.count_at(cases, cut) for cut in cuts], cuts)
        totals, errors = offer.totals(fp, fn), offer.totals(1, 1)
        if totals.count(min(totals)) > 1 or errors[totals.index(min(totals))] == min(errors):
            raise kit.Redraw(
                "총비용이 가장 작은 임계값이 하나이고, 오류가 가장 적은 것과 달라야 한다"
            )
        if totals.index(min(totals)) not in self._rows_for_best(count):
            raise kit.Redraw("총비용을 묻는 임계값이 가장 싼 임계값이 아니어야 한다")
        return offer

    def _rows_for_best(self, count: int) -> list[int]:
        """Where the cheapest may stand, so that the least cost is not an answer already given."""
        unasked = [row for row in range(count) if f"cost{row + 1}" not in self.ask]
        is_asked = "lowest" in self.ask and "best" not in self.ask
        return unasked if unasked and is_asked else list(range(count))

    def _draw(self, rng: kit.Stream, scenario: kit.Scenario) -> _Offer:
        """Four candidates, or five to choose among. The story says which error is the costlier."""
        count = 5 if "best" in self.ask and kit.wants_five(self, "best") else 4
        told = _costs_in(rng, scenario)
        cheap = 1 if self.difficulty == "easy" else rng.integer(2, 5)
        dear = rng.integer(3 * cheap, (8 if self.difficulty == "hard" else 5) * cheap)
        fp, fn = (told.step * (dear if told.costlier == one else cheap) for one in _ERRORS)
        if self.sample:
            offer = self._on_sample(rng, count, fp, fn)
        else:
            offer = _Offer(fp, fn, *self._candidates(rng, count, cheap, dear, told.costlier))
        if "best" in self.ask and "lowest" in self.ask:
            # Under the same costs, the two would be one task.
            amounts = [told.step * one for one in range(cheap + 1, 2 * dear + 1) if one != dear]
            offer = offer._replace(later=_later_costs(rng, offer, amounts))
        return offer._replace(unit=told.unit, reason=told.text)

    def _candidates(
        self, rng: kit.Stream, count: int, cheap: int, dear: int, costlier: kit.Error
    ) -> tuple[list[str], list[confusion.Counts]]:
        """The cheapest is equally likely in any row that it may have, and never has the fewest errors."""
        row = rng.choice(self._rows_for_best(count))
        is_turned = row == count - 1 or (row > 0 and rng.chance(50))
        optimum = count - 1 - row if is_turned else row
        errors = _trade_off(rng, count, cheap, dear, optimum)
        fps, fns = errors if costlier == "fn" else errors[::-1]
        positives = (max(fns) // 5 + rng.integer(3, 8)) * 10
        negatives = max(positives, max(fps) // 5 * 10) + 10 * rng.integer(3, 20)
        counts = [
            confusion.Counts(positives - fn, fn, fp, negatives - fp)
            for fp, fn in zip(fps, fns, strict=True)
        ]
        if self.compare == "models":
            best, others = counts.pop(optimum), rng.shuffled(counts)
            return _model_names(count), [*others[:row], best, *others[row:]]
        cuts = sorted(rng.sample(range(15, 90, 5), count), reverse=costlier == "fp")
        names = [f"임계값 {kit.fixed_text(Fraction(cut, 100), 2)}" for cut in cuts]
        return (names[::-1], counts[::-1]) if is_turned else (names, counts)


def _trade_off(
    rng: kit.Stream, count: int, cheap: int, dear: int, optimum: int
) -> tuple[list[int], list[int]]:
    """Each candidate's cheap errors, which fall, and its dear ones, which rise.

    Total cost falls until `optimum` and rises after it, while the next has fewer errors in all.
    """
    dear_errors, savings = [rng.integer(1, 9)], []
    for trade in range(count - 1):
        more = rng.integer(2, 4) + 2 * trade
        even = more * dear // cheap
        low, high = (even + 1, even + 9) if trade < optimum else (more + 1, even - 1)
        savings.append(rng.integer(1, more) if trade > optimum else rng.integer(low, high))
        dear_errors.append(dear_errors[-1] + more)
    fewest = rng.integer(2, 12)
    return [fewest + sum(savings[nth:]) for nth in range(count)], dear_errors


def _later_costs(rng: kit.Stream, offer: _Offer, amounts: Sequence[int]) -> tuple[int, int]:
    """The dearer error at one of these `amounts`, which makes another row the cheapest if any does."""
    fp, fn = int(offer.fp), int(offer.fn)
    pairs = [(amount, fn) if fp > fn else (fp, amount) for amount in amounts]
    moving = [
        one for one in pairs if min(totals := offer.totals(*one)) < totals[offer.cheapest(fp, fn)]
    ]
    return rng.choice(moving or pairs)


def _supposing(offer: _Offer) -> str:
    if not offer.later:
        return ""
    error, cost = ("FP", offer.later[0]) if offer.fp > offer.fn else ("FN", offer.later[1])
    return f"{error} 하나의 비용만 **{offer.amount(cost)}**(으)로 바뀌었다고 하자. "


def _costs_in(rng: kit.Stream, scenario: kit.Scenario) -> kit.Costs:
    """The story's own costs. Where harm has no price, one of its situations is scored in points."""
    told = scenario.costs or [
        _in_points(one.costlier, f"{one.text} 그래서") for one in scenario.situations
    ]
    return rng.choice(told or [_in_points(one, "평가 기준에 따라") for one in _ERRORS])


def _in_points(costlier: kit.Error, lead: str) -> kit.Costs:
    text = f"{lead} 거짓 경보에는 {{fp}}, 놓침에는 {{fn}}의 벌점을 매겨 비용으로 삼는다."
    return kit.Costs(costlier=costlier, unit="점", text=text)


def _costs_told(offer: _Offer) -> str:
    fp, fn = offer.amount(offer.fp), offer.amount(offer.fn)
    reason = offer.reason.replace("{fp}", fp).replace("{fn}", fn)
    return (
        f"{reason} {'곧 ' if reason else ''}FP 하나의 비용은 **{fp}**, FN 하나의 비용은 **{fn}**이다. "
        "맞힌 예측에는 비용이 들지 않으며, 총비용은 모든 오류의 비용을 더한 값이다."
    ).strip()


def _python(offer: _Offer) -> dict[str, str]:
    """The matrix's rows are TN FP and FN TP."""
    lines: dict[str, str] = {}
    priced = {"cost": (offer.fp, offer.fn)} | ({"later": offer.later} if offer.later else {})
    for name, (fp, fn) in priced.items():
        lines[f"{name}s"] = f"[[0, {kit.python_number(fp)}], [{kit.python_number(fn)}, 0]]"
        for nth, cut in enumerate(offer.cuts, 1):
            matrix = f"metrics.confusion_matrix(y_true, y_score >= {kit.python_number(cut)})"
            lines[f"{name}{nth}"] = f"({matrix} * {name}s).sum()"
    return lines | {"lowest": _least_of(name, len(offer.cuts))}


def _least_of(prefix: str, count: int) -> str:
    return f"min({', '.join(f'{prefix}{nth}' for nth in range(1, count + 1))})"


def _model_names(count: int) -> list[str]:
    return [f"모델 {letter}" for letter in "ABCDE"[:count]]


def _given_offer(given: GivenCosts) -> _Offer:
    unnamed = _model_names(len(given.candidates))
    names = [one.name or name for one, name in zip(given.candidates, unnamed, strict=True)]
    counts = [one.counts() for one in given.candidates]
    return _Offer(given.cost_fp, given.cost_fn, names, counts, unit=given.unit or "")


def _steps(offer: _Offer, scenario: kit.Scenario) -> tuple[kit.Step, ...]:
    domain: kit.Domain = "count" if offer.fp.denominator == offer.fn.denominator == 1 else "number"
    dearest = max(offer.fp, offer.fn, *offer.later or (), 1)
    most_each = kit.exact_text(dearest)
    steps = [
        kit.Step(
            "cost_fp", kit.exact_text(offer.fp), "FP 비용", domain, offer.unit, most=most_each
        ),
        kit.Step(
            "cost_fn", kit.exact_text(offer.fn), "FN 비용", domain, offer.unit, most=most_each
        ),
    ]
    most = kit.exact_text(dearest * max(one.total for one in offer.counts))
    for nth, (name, counts) in enumerate(zip(offer.names, offer.counts, strict=True), 1):
        formula = f"fp{nth} * cost_fp + fn{nth} * cost_fn"
        steps += [
            kit.count_step(f"fp{nth}", counts.fp, "FP 수", scenario.unit),
            kit.count_step(f"fn{nth}", counts.fn, "FN 수", scenario.unit),
            kit.Step(f"cost{nth}", formula, f"{name}의 총비용", domain, offer.unit, most=most),
        ]

    def total(name: str, formula: str, label: str, meaning: str = "") -> kit.Step:
        return kit.Step(name, formula, label, domain, offer.unit, meaning=meaning, most=most)

    count = len(offer.names)
    meaning = "오류의 수가 가장 적은 쪽이 언제나 총비용도 가장 작은 것은 아니다."
    label = "처음 비용에서의 최솟값" if offer.later else "최솟값"
    steps.append(total(offer.least, _least_of("cost", count), label, meaning))
    if offer.later:
        steps += [
            kit.Step(
                f"later_{error}",
                str(cost),
                f"{error.upper()} 비용",
                domain,
                offer.unit,
                most=most_each,
            )
            for error, cost in zip(_ERRORS, offer.later, strict=True)
        ]
        steps += [
            total(f"later{nth}", f"fp{nth} * later_fp + fn{nth} * later_fn", f"{name}의 새 총비용")
            for nth, name in enumerate(offer.names, 1)
        ]
        meaning = "비용이 바뀌면 가장 좋은 후보도 달라질 수 있으므로 모두 다시 비교한다."
        steps.append(total("lowest", _least_of("later", count), "최솟값", meaning))
    return tuple(steps)


def _miscounts(offer: _Offer) -> list[kit.Miscount]:
    wrong: list[kit.Miscount] = []
    for name in ("cost", "later") if offer.later else ("cost",):
        fp, fn = f"{name}_fp", f"{name}_fn"
        by_rates = {
            f"{name}{nth}": f"fp{nth} / {one.fp + one.tn} * {fp} + fn{nth} / {one.tp + one.fn} * {fn}"
            for nth, one in enumerate(offer.counts, 1)
        }
        wrong += [
            (_SWAPPED, {fp: fn, fn: fp}),
            (_UNWEIGHTED, {fp: 1, fn: 1}),
            (_ONE_ERROR, {fp if offer.fp < offer.fn else fn: 0}),
            (_RATES, by_rates),
        ]
    if offer.later:
        wrong.insert(0, (_OLD_CHOICE, {"lowest": f"later{offer.cheapest(offer.fp, offer.fn) + 1}"}))
    return wrong


def _best_part(offer: _Offer, what: str) -> kit.Part:
    """Where given candidates tie for cheapest, the prompt says to choose the first."""
    totals = offer.totals(offer.fp, offer.fn)
    key = totals.index(min(totals))
    rivals = [
        (_UNWEIGHTED, offer.totals(1, 1), "오류의 수는 가장 적지만 "),
        (
            _ONE_ERROR,
            offer.totals(offer.fp > offer.fn, offer.fp <= offer.fn),
            "비싼 오류는 가장 적지만 ",
        ),
        (_SWAPPED, offer.totals(offer.fn, offer.fp), "두 비용을 바꿔 곱하면 가장 작지만 실제 "),
    ]

    def option(index: int, name: str) -> kit.Option:
        if index == key:
            return kit.Option(name)
        known, lead = next(
            ((known, lead) for known, wrong, lead in rivals if wrong[index] == min(wrong)),
            (_UNCOMPARED, ""),
        )
        why = f"{lead}총비용은 {offer.amount(totals[index])}이다."
        # Of given rows that tie, only the first is ever right.
        least = [
            f"cost{n + 1} {'==' if n == index else '>'} {offer.least}"
            for n in (index, *range(index))
        ]
        return kit.Option(name, misconception=known.id, why=why, right_if=" and ".join(least))

    fp, fn = offer.amount(offer.fp), offer.amount(offer.fn)
    rows = tuple(
        (name, f"{one.fp} × {fp}", f"{one.fn} × {fn}", offer.amount(total))
        for name, one, total in zip(offer.names, offer.counts, totals, strict=True)
    )
    prompt = f"총비용이 가장 작은 {what}은(는)?"
    if totals.count(totals[key]) > 1:
        prompt += " (단, 총비용이 같으면 표에서 위에 있는 것을 고른다.)"
    return kit.Part(
        "best",
        prompt,
        "choice",
        tuple(option(index, name) for index, name in enumerate(offer.names)),
        key,
        (kit.Table(("구분", "FP의 비용", "FN의 비용", "총비용"), rows, "", True, ((key, 3),)),),
    )
