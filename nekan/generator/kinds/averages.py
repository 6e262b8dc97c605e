"""Macro, micro and weighted averages over several classes."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from nekan.generator.topics import kit, multiclass

_Average = Literal[
    "macro_precision", "macro_recall", "macro_f1", "micro_precision", "micro_recall", "micro_f1",
    "weighted_precision", "weighted_recall", "weighted_f1", "accuracy",
]  # fmt: skip

_RATES = {name: kit.METRICS[name].label for name in ("precision", "recall", "f1")}
_WAYS = {"macro": "매크로", "micro": "마이크로", "weighted": "가중"}
_DEFINITIONS = {
    "macro": "매크로 평균은 부류마다 그 부류를 양성으로 놓고 구한 값의 산술평균이다.",
    "micro": "마이크로 평균은 부류마다 구한 TP, FP, FN을 각각 모두 더한 뒤 계산한 값이다.",
    "weighted": "가중 평균은 부류마다 구한 값에 그 부류의 실제 비율을 곱해 더한 값이다.",
}
_RETEACH = "부류별 TP, FP, FN과 비율을 한 표에 정리하고, ‘비율을 평균’과 ‘개수를 합산’을 따로 계산하게 해 보세요."


class Averages(multiclass.ClassQuestion):
    label = "매크로·마이크로 평균"
    summary = "부류가 여럿일 때 정밀도, 재현율, F1의 매크로·마이크로·가중 평균을 구한다"
    teaching_order = 170

    given: multiclass.GivenTable | None = None
    ask: kit.Names[_Average] = ("macro_precision", "macro_recall", "micro_precision")

    def draft(self, rng: kit.Stream) -> kit.Draft:
        table = self.given.table() if self.given else self.draw_table(rng)
        size = len(table.classes)
        ways = dict.fromkeys(name.partition("_")[0] for name in self.ask if name != "accuracy")
        notes = [_DEFINITIONS[way] for way in ways]
        if not table.total:
            notes.append("전체 수가 0이어서 나눌 수 없으면 ‘정의되지 않음’이라고 쓴다.")
        if 0 in table.hits:
            notes.append("부류별 값은 분모가 0이면 0으로 한다.")
        return kit.Draft(
            title=table.story.title,
            intent="부류마다 구한 지표를 여러 방법으로 평균하고, 그 차이를 설명할 수 있다.",
            scene=(*self.scene(table), *map(kit.Note, notes)),
            steps=(*_class_steps(table), *_average_steps(size)),
            parts=tuple(kit.number_part(name, _title(name)) for name in self.ask),
            misconceptions=tuple(known for name in self.ask for known in _mistakes(name, size)),
            working=(
                kit.Text("대각선의 칸이 각 부류의 TP이다. 부류마다 실제 수와 예측 수를 더해 둔다."),
                table.block(self.layout, totals=True),
            ),
            python={name: _scikit_learn_call(name) for name in self.ask if name != "accuracy"},
        )


def _scikit_learn_call(name: str) -> str:
    way, _, rate = name.partition("_")
    return f'metrics.{rate}_score(y_true, y_pred, average="{way}", zero_division=0)'


def _title(name: str) -> str:
    way, _, rate = name.partition("_")
    if not rate:
        return kit.METRICS[name].title
    return f"{kit.METRICS[rate].noun}의 {_WAYS[way]}({way}) 평균"


def _class_steps(table: multiclass.ClassTable) -> Iterator[kit.Step]:
    """A rate with nothing to divide by is 0, as in scikit-learn."""
    unit = table.story.unit
    yield kit.Step("total", str(table.total), "전체 수", "count", unit)
    for i, name in enumerate(table.classes):
        counts = {"tp": table.hits[i], "actual": table.actual[i], "predicted": table.predicted[i]}
        for (stem, count), label in zip(counts.items(), ("TP", "실제 수", "예측 수"), strict=True):
            yield kit.Step(f"{stem}{i}", str(count), f"{name} {label}", "count", unit)
    denominators = {"precision": table.predicted, "recall": table.actual, "f1": table.hits}
    for rate, bottoms in denominators.items():
        for i, name in enumerate(table.classes):
            label = f"{name} {_RATES[rate]}"
            if bottoms[i]:
                yield kit.Step(f"{rate}_{i}", _of_class(rate, i), label)
            else:
                yield kit.Step(f"{rate}_{i}", "0", label, why="분모가 0이므로 0으로 한다.")


@cache
def _of_class(rate: str, i: int) -> str:
    return kit.step_formula(
        rate,
        tp=f"tp{i}",
        positives=f"actual{i}",
        predicted_positives=f"predicted{i}",
        precision=f"precision_{i}",
        recall=f"recall_{i}",
    )


def _sum(term: str, size: int) -> str:
    """The term added up over the classes. `#` stands for a class's number."""
    return " + ".join(term.replace("#", str(index)) for index in range(size))


def _mean(rate: str, size: int) -> str:
    # A printed fraction cannot wrap, so a long sum is kept out of the numerator.
    terms = _sum(f"{rate}_#", size)
    return f"({terms}) / {size}" if size <= 3 else f"1 / {size} * ({terms})"


@cache
def _average_steps(size: int) -> tuple[kit.Step, ...]:
    def average(way: str, rate: str, formula: str, why: str, meaning: str = "") -> kit.Step:
        label = f"{_WAYS[way]} {_RATES[rate]}"
        return kit.Step(f"{way}_{rate}", formula, label, why=why, meaning=meaning, term=rate)

    same = "사례마다 부류가 하나이면 마이크로 평균은 정확도와 같고, 큰 부류의 영향을 많이 받는다."
    steps = [
        kit.Step("hits", _sum("tp#", size), "TP의 합", "count", why="대각선의 칸을 모두 더한다."),
        kit.Step(
            "accuracy",
            kit.step_formula("accuracy", correct="hits"),
            kit.METRICS["accuracy"].label,
            meaning="전체 중 {accuracy:%}을(를) 맞혔다.",
        ),
    ]
    for rate, error in (("precision", "FP"), ("recall", "FN")):
        why = f"틀린 사례는 저마다 한 부류의 {error}이므로, TP의 합과 {error}의 합을 더하면 전체 수이다."
        steps.append(average("micro", rate, "hits / total", why, same))
    why = "FP의 합과 FN의 합이 같아 마이크로 정밀도와 마이크로 재현율이 같으므로, 그 조화평균도 같은 값이다."
    steps.append(average("micro", "f1", "hits / total", why, same))
    for rate in _RATES:
        steps += [
            average(
                "macro",
                rate,
                _mean(rate, size),
                "부류별 값을 더해 **부류의 수**로 나눈다.",
                "매크로 평균은 작은 부류도 큰 부류와 똑같이 반영한다.",
            ),
            average(
                "weighted",
                rate,
                _sum(f"actual# / total * {rate}_#", size),
                "부류별 값에 그 부류의 **실제 비율**을 곱해 더한다.",
            ),
        ]
    return tuple(steps)


@cache
def _mistakes(name: str, size: int) -> tuple[kit.Misconception, ...]:
    way, _, rate = name.partition("_")
    label = f"{_WAYS[way]} {_RATES[rate]}" if rate else kit.METRICS[name].label
    turned = {"precision": "recall", "recall": "precision"}.get(rate)
    pooled = way in ("micro", "accuracy")
    from_averages = kit.step_formula("f1", precision="macro_precision", recall="macro_recall")
    # (whether it applies here, id, the wrong formula, title, what the student did)
    rules = (
        (way != "macro", "as-macro", f"macro_{rate or 'recall'}", f"{label} 대신 매크로 평균을 구함",
         "부류별 값을 단순히 평균한"),
        # Weighted recall is the accuracy, whatever the numbers.
        (not pooled and name != "weighted_recall", "as-micro", "accuracy", f"{label} 대신 마이크로 평균을 구함",
         "개수를 모두 합쳐서 계산한"),
        (not pooled and turned, "turned", f"{way}_{turned}", "정밀도와 재현율을 바꿈", "실제 수와 예측 수를 바꿔 나눈"),
        (pooled, "errors-twice", "hits / (2 * total - hits)", "틀린 사례를 두 번 셈", "분모에 FP의 합과 FN의 합을 모두 넣은"),
        (pooled, "with-tn", f"1 - 2 * (total - hits) / ({size} * total)", "맞힌 수에 TN까지 넣음",
         "부류별 2×2 표의 TN까지 맞힌 수에 넣은"),
        (pooled, "complement", "1 - accuracy", "맞힌 비율 대신 틀린 비율을 구함", "대각선 밖의 칸을 더해 틀린 비율을 구한"),
        (way == "macro", "undivided", f"{name} * {size}", "더하기만 하고 부류의 수로 나누지 않음", "부류별 값을 더하기만 한"),
        (way == "weighted", "divided-again", f"{name} / {size}", "가중 평균을 부류의 수로 또 나눔",
         "가중치를 곱한 뒤 부류의 수로 또 나눈"),
        (
            name == "macro_f1",
            "from-averages",
            from_averages,
            "부류별 F1 대신 평균끼리의 F1을 구함",
            "부류별 F1 점수를 평균하지 않고, 매크로 정밀도와 매크로 재현율의 조화평균을 구한",
        ),
    )  # fmt: skip
    advice = _DEFINITIONS.get(way, "정확도는 대각선의 합을 전체 수로 나눈 값이다.")
    return kit.wrong_rules(
        name,
        advice.removesuffix("이다.") + "입니다.",
        _RETEACH,
        *(
            (f"{name.replace('_', '-')}-{id}", formula, title, did)
            for applies, id, formula, title, did in rules
            if applies
        ),
    )
