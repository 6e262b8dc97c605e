"""Reading what scikit-learn's `classification_report` prints."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import model_validator

from nekan.generator.topics import kit, multiclass

_Asked = Literal[
    "share", "found", "missed", "false_alarms", "f1",
    "macro_precision", "macro_recall", "macro_f1", "weighted_precision", "weighted_f1",
]  # fmt: skip
_RATES = ("precision", "recall", "f1")
_COLUMNS = {"precision": "precision", "recall": "recall", "f1": "f1-score"}
_WAYS = ("macro", "weighted")
_MARKS = "㉠㉡㉢㉣㉤㉥"
_USUAL_DIGITS = 2

_ON_COLUMNS = kit.Remedy(
    "precision은 그 부류로 예측한 것 중에서, recall은 실제 그 부류인 것 중에서 맞힌 비율입니다. support는 실제 수입니다.",
    "보고서의 한 행을 골라 네 수를 각각 문장으로 말하고, 그 부류의 TP, FP, FN을 되살리게 해 보세요.",
)
_ON_AVERAGES = kit.Remedy(
    "macro avg는 그 열의 부류별 값을 똑같이, weighted avg는 support만큼 반영해 평균합니다.",
    "support가 크게 다른 보고서에서 두 평균을 모두 구하고, 어느 부류에 가까운지 말하게 해 보세요.",
)
_OTHER_COLUMN = _ON_COLUMNS.mistake(
    "report-other-column",
    "precision과 recall을 바꿈",
    "precision 열과 recall 열을 바꿔 읽은",
    "precision-for-recall",
)
_F1_COLUMN = _ON_COLUMNS.mistake(
    "report-f1-column", "f1-score 열을 읽음", "f1-score 열의 값을 쓴", "reading-report"
)
_ACCURACY_ROW = _ON_COLUMNS.mistake(
    "report-accuracy-row",
    "accuracy 행을 읽음",
    "그 부류의 값이 아니라 전체의 정확도를 쓴",
    "reading-report",
)
_AVERAGE_ROW = _ON_COLUMNS.mistake(
    "report-average-row",
    "평균 행을 읽음",
    "그 부류의 행이 아니라 macro avg 행을 읽은",
    "reading-report",
)
_OF_TOTAL = _ON_COLUMNS.mistake(
    "rate-of-total", "전체 수에 곱함", "그 부류의 support가 아니라 전체 수에 비율을 곱한"
)
_SUPPORT = _ON_COLUMNS.mistake(
    "support-as-hits",
    "support를 그대로 씀",
    "support를 맞힌 수나 틀린 수로 생각한",
    "reading-report",
)
_REST = _ON_COLUMNS.mistake(
    "report-rest", "맞힌 수와 틀린 수를 바꿈", "맞힌 수와 틀린 수를 서로 바꾼", "complement"
)
_SUPPORT_PREDICTED = _ON_COLUMNS.mistake(
    "support-as-predicted",
    "support를 예측한 수로 봄",
    "support를 그 부류로 예측한 수로 생각한",
    "reading-report",
)
_OTHER_ERROR = _ON_COLUMNS.mistake(
    "swapped-errors", "FP와 FN을 바꿈", "놓친 수와 잘못 들어온 수를 서로 바꾼"
)
_NOT_SUBTRACTED = _ON_COLUMNS.mistake(
    "not-subtracted", "맞힌 수를 빼지 않음", "그 부류로 예측한 수에서 맞힌 수를 빼지 않은"
)
_OTHER_AVERAGE = _ON_AVERAGES.mistake(
    "report-other-average",
    "macro avg와 weighted avg를 바꿈",
    "단순 평균과 가중 평균을 서로 바꾼",
    "wrong-average",
)
_UNDIVIDED = _ON_AVERAGES.mistake(
    "report-undivided", "더하기만 함", "부류별 값을 더한 뒤 나누지 않은", "wrong-divisor"
)
_BY_CLASSES = _ON_AVERAGES.mistake(
    "report-divided-again",
    "부류의 수로 또 나눔",
    "가중 평균을 부류의 수로 한 번 더 나눈",
    "wrong-divisor",
)
_FROM_AVERAGES = _ON_AVERAGES.mistake(
    "report-f1-of-averages",
    "평균끼리 조화평균을 구함",
    "그 행의 precision과 recall의 조화평균을 구한",
    "wrong-average",
)
_F1_MISTAKES = kit.wrong_rules(
    "f1",
    "f1-score는 같은 행의 precision과 recall의 조화평균입니다.",
    "두 값의 차가 큰 행에서 산술평균과 조화평균을 모두 구해 견주게 해 보세요.",
    ("f1-arithmetic-mean", "(own_precision + own_recall) / 2", "산술평균을 구함", "precision과 recall의 산술평균을 구한"),
    ("f1-no-factor", "own_precision * own_recall / (own_precision + own_recall)", "2를 곱하지 않음", "분자에 2를 곱하지 않은"),
    ("mean-as-product", "own_precision * own_recall", "두 값을 곱하기만 함", "precision과 recall을 곱한"),
)  # fmt: skip


class _Report(NamedTuple):
    """Every number is as scikit-learn prints it: a float, rounded to `digits`, and 0 for 0/0."""

    table: multiclass.ClassTable
    digits: int

    def _printed(self, value: float) -> Fraction:
        return Fraction(f"{value:.{self.digits}f}")

    def _floats(self, rate: str) -> list[float]:
        sizes = zip(self.table.hits, self.table.actual, self.table.predicted, strict=True)
        bottoms = (
            (tp, {"precision": 2 * p, "recall": 2 * a, "f1": a + p}[rate]) for tp, a, p in sizes
        )
        return [2 * tp / bottom if bottom else 0 for tp, bottom in bottoms]

    def column(self, rate: str) -> list[Fraction]:
        return [self._printed(value) for value in self._floats(rate)]

    def average(self, way: str, rate: str) -> Fraction:
        weights = self.table.actual if way == "weighted" else [1] * len(self.table.rows)
        total = 0.0
        # NumPy adds a few floats in order, where Python's `sum` would correct their rounding.
        for value, weight in zip(self._floats(rate), weights, strict=True):
            total += value * weight
        return self._printed(total / sum(weights))

    @property
    def accuracy(self) -> Fraction:
        return self._printed(sum(self.table.hits) / self.table.total)

    def gives_back(self, nth: int) -> bool:
        """Whether this class's counts can be worked out from its row, with or without rounding TP."""
        precision, recall = (self.column(rate)[nth] for rate in _RATES[:2])
        tp, near = self.table.hits[nth], recall * self.table.actual[nth]
        reached = [(near, tp)]
        reached += [
            (one / precision if precision else precision, self.table.predicted[nth])
            for one in (near, tp)
        ]
        return all(abs(value - whole) < Fraction(2, 5) for value, whole in reached)

    def block(self, blanks: dict[tuple[str | int, str], str]) -> kit.Table:
        """`blanks` holds the marks, by a class's index or an average's name, and the rate."""

        def row(
            name: str, key: str | int, values: Sequence[Fraction], support: int
        ) -> tuple[str, ...]:
            pairs = zip(_RATES, values, strict=True)
            texts = (
                blanks.get((key, rate)) or kit.fixed_text(value, self.digits)
                for rate, value in pairs
            )
            return name, *texts, str(support)

        table, columns = self.table, [self.column(rate) for rate in _RATES]
        rows = (
            *(
                row(name, nth, [one[nth] for one in columns], table.actual[nth])
                for nth, name in enumerate(table.classes)
            ),
            ("",) * 5,
            ("accuracy", "", "", kit.fixed_text(self.accuracy, self.digits), str(table.total)),
            *(
                row(f"{way} avg", way, [self.average(way, rate) for rate in _RATES], table.total)
                for way in _WAYS
            ),
        )
        return kit.Table(("", *_COLUMNS.values(), "support"), rows, row_heads=True)


class _Roles(NamedTuple):
    """The classes whose counts, F1 and share are asked, by index, and the rate that the share is."""

    counted: int
    blank: int
    read: int
    rate: str


class ClassificationReport(multiclass.ClassQuestion):
    label = "분류 보고서 읽기"
    summary = "scikit-learn의 classification_report에서 값을 읽고, 개수를 되살리고, 빈칸을 채운다"
    teaching_order = 175
    shows = "counts"

    given: multiclass.GivenTable | None = None
    classes: Annotated[
        int,
        kit.whole(2, 5),
        kit.Label("부류의 수", options={str(n): f"{n}개" for n in range(2, 6)}),
    ] = 3
    ask: kit.Names[_Asked] = ("share", "found", "f1", "weighted_precision")

    @model_validator(mode="after")
    def _has_a_hit(self) -> Self:
        if self.given and not any(self.given.table().hits):
            raise kit.FaultAt(
                ("given",),
                "맞힌 사례가 하나도 없으면 보고서의 값이 모두 0이어서 물을 것이 없습니다.",
            )
        return self

    def draft(self, rng: kit.Stream) -> kit.Draft:
        table = self.given.table() if self.given else self.draw_table(rng)
        roles = self._roles(rng, table)
        needs_counts = bool({"found", "missed", "false_alarms"} & {*self.ask})
        reports = (_Report(table, digits) for digits in count(max(_USUAL_DIGITS, self.places)))
        report = next(one for one in reports if not needs_counts or one.gives_back(roles.counted))
        places = _places(self.ask, roles)
        marks = dict(zip(places, _MARKS, strict=False))
        steps = tuple(_steps(report, roles, "f1" in self.ask))
        if not self.fixed:
            self._check_blanks(report, roles, steps)
        subjects = _subjects(table, roles) | {
            name: f"{mark}에 알맞은 값" for name, mark in marks.items()
        }
        intro = table.story.intro.replace("{total}", f"{table.total:,}{table.story.unit}")
        erased = " 일부는 지워져 있다." if marks else ""
        note = "계산에는 보고서에 적힌 값을 쓴다." + (
            " 개수는 반올림하여 정수로 답한다." if needs_counts else ""
        )
        return kit.Draft(
            title=table.story.title,
            intent="분류 보고서의 행과 열이 뜻하는 것을 알고, 그 값들 사이의 관계를 쓸 수 있다.",
            scene=(
                kit.Text(
                    f"{intro} 표는 그 결과를 scikit-learn의 `classification_report`로 출력한 것이다.{erased}"
                ),
                report.block({places[name]: mark for name, mark in marks.items()}),
                kit.Note(note),
            ),
            steps=steps,
            parts=tuple(
                kit.number_part(name, subjects[name], "averaging" if name.startswith(_WAYS) else "")
                for name in self.ask
            ),
            misconceptions=(*kit.miscounts(steps, _miscounts(report, roles)), *_F1_MISTAKES),
            working=(
                kit.Text(
                    "부류의 행은 그 부류를 양성으로 놓고 구한 값이다. precision은 정밀도, recall은 재현율이고, "
                    "support는 **실제로** 그 부류인 사례의 수이다."
                ),
            ),
        )

    def _roles(self, rng: kit.Stream, table: multiclass.ClassTable) -> _Roles:
        """Different classes as far as they go. F1 goes to the one whose two rates differ most."""
        usable = [nth for nth, hits in enumerate(table.hits) if hits]

        def gap(nth: int) -> Fraction:
            hits = Fraction(table.hits[nth])
            return abs(hits / table.actual[nth] - hits / table.predicted[nth])

        blank = max(usable, key=gap)
        others = [nth for nth in usable if nth != blank] or usable
        if self.fixed:
            return _Roles(others[0], blank, others[-1], "precision")
        others = rng.shuffled(others)
        return _Roles(others[0], blank, others[-1], rng.choice(_RATES[:2]))

    def _check_blanks(self, report: _Report, roles: _Roles, steps: tuple[kit.Step, ...]) -> None:
        """What is worked from the printed values must be what scikit-learn would have printed."""
        values, true = kit.solve(steps), report._replace(digits=self.places)
        for name, (row, rate) in _places(self.ask, roles).items():
            printed = true.column(rate)[row] if isinstance(row, int) else true.average(row, rate)
            if kit.fixed_text(values[name] or 0, self.places) != kit.fixed_text(
                printed, self.places
            ):
                raise kit.Redraw(
                    "보고서의 값으로 구한 답이 반올림하기 전의 값으로 구한 답과 같아야 한다"
                )


def _places(ask: Sequence[str], roles: _Roles) -> dict[str, tuple[str | int, str]]:
    """The row and the rate of each asked blank, in reading order."""
    places: dict[str, tuple[str | int, str]] = {"f1": (roles.blank, "f1")}
    places |= {f"{way}_{rate}": (way, rate) for way in _WAYS for rate in _RATES}
    return {name: place for name, place in places.items() if name in ask}


def _subjects(table: multiclass.ClassTable, roles: _Roles) -> dict[str, str]:
    case, read, counted = (
        table.story.case,
        f"‘{table.classes[roles.read]}’",
        f"‘{table.classes[roles.counted]}’",
    )
    shares = {
        "precision": f"{read} 부류로 예측한 {case} 중 실제로 그 부류인 것의 비율",
        "recall": f"실제로 {read} 부류인 {case} 중 그 부류로 예측한 것의 비율",
    }
    return {
        "share": shares[roles.rate],
        "found": f"{counted} 부류를 바르게 맞힌 {case}의 수",
        "missed": f"실제로는 {counted} 부류인데 다른 부류로 예측한 {case}의 수",
        "false_alarms": f"실제로는 다른 부류인데 {counted} 부류로 예측한 {case}의 수",
    }


def _terms(rate: str, size: int, blank: int | None) -> list[str]:
    return ["f1" if (rate, nth) == ("f1", blank) else f"{rate}_{nth}" for nth in range(size)]


def _mean(way: str, terms: Sequence[str]) -> str:
    if way == "macro":
        return f"1 / {len(terms)} * ({' + '.join(terms)})"
    return " + ".join(f"support_{nth} / total * {term}" for nth, term in enumerate(terms))


def _steps(report: _Report, roles: _Roles, hides_f1: bool) -> Iterator[kit.Step]:
    table, unit = report.table, report.table.story.unit

    def printed(name: str, rate: str, nth: int, label: str, why: str = "") -> kit.Step:
        return kit.Step(name, kit.number_formula(report.column(rate)[nth]), label, why=why)

    yield kit.count_step("total", table.total, "전체 수", unit)
    for nth, name in enumerate(table.classes):
        yield kit.count_step(f"support_{nth}", table.actual[nth], f"{name} support", unit)
        yield from (
            printed(f"{rate}_{nth}", rate, nth, f"{name} {_COLUMNS[rate]}") for rate in _RATES
        )
    side = "그 부류로 **예측한** 것" if roles.rate == "precision" else "**실제로** 그 부류인 것"
    why = f"{side}이 분모이므로, 그 부류의 행에서 {roles.rate} 열을 읽는다."
    yield printed("share", roles.rate, roles.read, "비율", why)
    support, precision, recall = (f"{stem}_{roles.counted}" for stem in ("support", *_RATES[:2]))
    why = "recall은 **실제 수(support)** 중 맞힌 비율이다. 보고서의 값은 반올림된 것이므로 곱한 뒤 정수로 맞춘다."
    yield kit.count_step("found", f"round({recall} * {support})", "맞힌 수", unit, why, support)
    yield kit.count_step(
        "missed", f"{support} - found", "놓친 수", unit, "실제 수에서 맞힌 수를 뺀다.", support
    )
    why = "precision은 맞힌 수를 **그 부류로 예측한 수**로 나눈 값이다. 거꾸로 풀어 예측한 수를 구한다."
    yield kit.count_step("predicted", f"round(found / {precision})", "예측한 수", unit, why)
    yield kit.count_step("false_alarms", "predicted - found", "잘못 들어온 수", unit, most="total")
    yield from (printed(f"own_{rate}", rate, roles.blank, rate) for rate in _RATES[:2])
    harmonic = kit.step_formula("f1", precision="own_precision", recall="own_recall")
    yield kit.Step(
        "f1", harmonic, "f1-score", why="같은 행의 precision과 recall의 **조화평균**이다."
    )
    whys = {
        "macro": "macro avg는 그 열의 부류별 값을 더해 **부류의 수**로 나눈 값이다.",
        "weighted": "weighted avg는 그 열의 부류별 값에 **support의 비율**을 곱해 더한 값이다.",
    }
    for way in _WAYS:
        for rate in _RATES:
            formula = _mean(
                way, _terms(rate, len(table.classes), roles.blank if hides_f1 else None)
            )
            yield kit.Step(
                f"{way}_{rate}", formula, f"{_COLUMNS[rate]}의 {way} avg", why=whys[way], term=rate
            )


def _miscounts(report: _Report, roles: _Roles) -> Iterator[kit.Miscount]:
    size, turned = len(report.table.classes), {"precision": "recall", "recall": "precision"}
    support, precision, recall = (f"{stem}_{roles.counted}" for stem in ("support", *_RATES[:2]))
    yield (
        _OTHER_COLUMN,
        {"share": f"{turned[roles.rate]}_{roles.read}", "found": f"round({precision} * {support})"},
    )
    yield _F1_COLUMN, {"share": f"f1_{roles.read}"}
    yield _ACCURACY_ROW, {"share": report.accuracy}
    yield _AVERAGE_ROW, {"share": report.average("macro", roles.rate)}
    yield _SUPPORT_PREDICTED, {"false_alarms": f"round((1 - {precision}) * {support})"}
    yield _OTHER_ERROR, {"false_alarms": "missed", "missed": "false_alarms"}
    yield _REST, {"found": f"round((1 - {recall}) * {support})"}
    yield _OF_TOTAL, {"found": f"round({recall} * total)"}
    yield _SUPPORT, dict.fromkeys(("found", "missed"), support)
    yield _NOT_SUBTRACTED, {"false_alarms": "predicted"}
    for way, other in zip(_WAYS, reversed(_WAYS), strict=True):
        for rate in _RATES:
            name = f"{way}_{rate}"
            yield _OTHER_AVERAGE, {name: f"{other}_{rate}"}
            if way == "macro":
                yield _UNDIVIDED, {name: " + ".join(_terms(rate, size, None))}
            else:
                yield _BY_CLASSES, {name: f"{name} / {size}"}
            if rate in turned:
                yield _OTHER_COLUMN, {name: f"{way}_{turned[rate]}"}
        harmonic = kit.step_formula("f1", precision=f"{way}_precision", recall=f"{way}_recall")
        yield _FROM_AVERAGES, {f"{way}_f1": harmonic}
