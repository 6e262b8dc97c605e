"""Filling in a 2×2 matrix from some of its cells, margins and rates, one operation at a time."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from msgspec.structs import replace

from nekan.generator.scenarios import Scenario
from nekan.generator.topics.confusion.margins import COUNT_LABELS, CROSSWISE, group_name
from nekan.generator.topics.confusion.matrices import Counts
from nekan.generator.topics.confusion.rates import RATES
from nekan.generator.topics.frequencies.stated_rates import stated_step
from nekan.model.formulas import evaluate
from nekan.model.numbers import Number, short_text
from nekan.model.steps import Misconception, Step
from nekan.model.subject.cells import CELLS, MARGINS
from nekan.model.subject.metrics import METRICS

# (a whole, its two parts)
_LINES = (
    *((name, *MARGINS[name]) for name in CROSSWISE),
    ("total", "positives", "negatives"),
    ("total", "predicted_positives", "predicted_negatives"),
)
_ACCURACY_LINES = (("correct", "tp", "tn"), ("total", "correct", "wrong"), ("wrong", "fn", "fp"))
# rate: (its numerator, its denominator)
SHARES = {
    name: METRICS[name].sums
    for name in (
        "prevalence",
        "recall",
        "fnr",
        "specificity",
        "fpr",
        "precision",
        "npv",
        "accuracy",
    )
}
LABELS = (
    COUNT_LABELS
    | {"correct": "맞힌 수", "wrong": "틀린 수", "prevalence": "양성 비율"}
    | {name: METRICS[name].label for name in SHARES if name in RATES}
)
_COUNTED = {"positives": "실제 양성", "correct": "맞힌 것"}


class Move(NamedTuple):
    """One operation, such as `tp = positives * recall`. A rate always stands on the right.

    `other_way` is a second formula for it, from what is known by then.
    """

    name: str
    left: str
    op: Literal["+", "-", "*", "/"]
    right: str
    other_way: str = ""

    @property
    def formula(self) -> str:
        return f"{self.left} {self.op} {self.right}"


def _every_move(clues: Collection[str]) -> Iterator[Move]:
    for rate, (part, whole) in SHARES.items():
        if rate in clues:
            yield Move(part, whole, "*", rate)
            yield Move(whole, part, "/", rate)
    for whole, first, second in _LINES + _ACCURACY_LINES if "accuracy" in clues else _LINES:
        yield Move(first, whole, "-", second)
        yield Move(second, whole, "-", first)
        yield Move(whole, first, "+", second)


@lru_cache(maxsize=1024)
def moves_from(
    clues: tuple[str, ...], first: tuple[str, ...] = (), zeros: tuple[str, ...] = ()
) -> tuple[Move, ...]:
    """The operations that find all that the clues determine. Nothing is divided by a rate in `zeros`.

    The names in `first` are found as early as they can be, so that later parts build on them.
    """
    order = {name: index for index, name in enumerate(dict.fromkeys((*first, *COUNT_LABELS)))}
    moves = sorted(
        (move for move in _every_move(clues) if move.op != "/" or move.right not in zeros),
        key=lambda move: (move.op in "+-", order.get(move.name, len(order))),
    )
    known, found = set(clues), []
    while ready := [
        one for one in moves if one.name not in known and {one.left, one.right} <= known
    ]:
        move, *others = (one for one in ready if one.name == ready[0].name)
        known.add(move.name)
        found.append(move._replace(other_way=others[0].formula if others else ""))
    return tuple(found)


class Deduction:
    """All that follows from `clues`: counts and rates by name."""

    def __init__(self, clues: Mapping[str, Number], first: Sequence[str] = ()) -> None:
        self.clues, self._asked = clues, tuple(first)
        zeros = tuple(name for name in SHARES if clues.get(name) == 0)
        self.moves = moves_from(tuple(clues), tuple(first), zeros)
        self.values = dict(clues)
        for move in self.moves:
            self.values[move.name] = evaluate(move.formula, self.values) or 0

    @property
    def counts(self) -> Counts:
        """The cells, with an expected count that is not whole rounded up, so that 0 stays 0."""
        return Counts(*(ceil(self.values[cell]) for cell in CELLS))

    def check(self, wanted: Collection[str]) -> None:
        """Refuse a teacher's clues unless they fit one table of whole counts, with `wanted` in it."""
        for move in _every_move(self.clues):
            if move.op in "+*" and {move.name, move.left, move.right} <= self.values.keys():
                if evaluate(move.formula, self.values) != self.values[move.name]:
                    raise ValueError(
                        f"값이 서로 맞지 않습니다. {move.name} = {move.formula} 관계를 확인하세요."
                    )
                if move.op == "*" and not self.values[move.left]:
                    raise ValueError(f"분모({move.left})가 0인 비율입니다: {move.right}")
        for move in self.moves:
            value = self.values[move.name]
            if value < 0 or value.denominator != 1:
                hint = "" if value < 0 else " 반올림한 비율이면 5/7처럼 분수로 적으세요."
                raise ValueError(
                    f"개수가 0 이상의 정수로 나오지 않습니다: {move.name} = {move.formula} = "
                    f"{short_text(value)}.{hint}"
                )
        if missing := [name for name in wanted if name not in self.values]:
            raise ValueError(
                f"적힌 값에서 차례로 구할 수 없는 항목이 있습니다: {', '.join(missing)}. "
                "칸이나 합계의 값을 더 적으세요."
            )

    def steps(self, scenario: Scenario, labels: Mapping[str, str] = LABELS) -> tuple[Step, ...]:
        most = "total" if "total" in self.values else ""

        def count(name: str, formula: str, why: str = "", check: str = "") -> Step:
            step = Step(name, formula, labels[name], "count", scenario.unit, why, check=check)
            if name != "total":
                step = replace(step, most=most)
            return step if self.values[name].denominator == 1 else replace(step, domain="number")

        stated = (
            stated_step(name, value, labels[name]) if name in SHARES else count(name, str(value))
            for name, value in self.clues.items()
        )
        # Beside the work on rates, a sum or a difference is told well enough by its formula.
        explained = "+-" if SHARES.keys().isdisjoint(self.clues) else "*/"
        whys = {one: _why(one, scenario, labels) for one in self.moves if one.op in explained}
        found = (
            count(one.name, one.formula, whys.get(one, ""), self._check(one)) for one in self.moves
        )
        return (*stated, *found)

    def _check(self, move: Move) -> str:
        """A second formula. Where TP is asked before FN, a student may find FN as `positives - tp`."""
        if move.op == "*" and move.name in self._asked:
            rest = [cell for cell in MARGINS.get(move.left, ()) if cell != move.name]
            if len(rest) == 1 and rest[0] in self._asked[: self._asked.index(move.name)]:
                return f"{move.left} - {rest[0]}"
        return move.other_way

    def mistakes_in(self, ask: Sequence[str]) -> tuple[Misconception, ...]:
        """The slips on the way to the counts among `ask`. For the rates, see `rate_mistakes`."""
        counts = tuple(name for name in ask if name in COUNT_LABELS)
        return _mistakes(tuple(self.clues), self.moves, counts)


def _why(move: Move, scenario: Scenario, labels: Mapping[str, str]) -> str:
    whole, part = (move.left, move.name) if move.op in "-*" else (move.name, move.left)
    if move.op in "*/":
        counted = _COUNTED.get(part, labels[part])
        return (
            f"{labels[move.right]}은(는) **{group_name(whole, scenario)}** 중 {counted}의 비율이다."
        )
    group = f"{group_name(whole, scenario)}의 수" if whole in MARGINS else labels[whole]
    first, second = sorted((part, move.right), key=list(LABELS).index)
    return f"**{group}**은(는) {labels[first]}과(와) {labels[second]}의 합이다."


_WAYS_WRONG = (
    Misconception(
        "not-added",
        "두 부분 중 하나만 셈",
        "합을 이루는 두 부분 중 하나를 빠뜨린 것 같습니다. 양성 판정에는 TP뿐 아니라 FP도 들어갑니다.",
        "구하는 합에 어느 두 부분이 들어가는지 적고, 둘을 모두 구해 더하세요.",
        "나뭇가지 그림이나 표에서 더해야 할 두 곳에 먼저 표시하게 해 보세요.",
        family="wrong-margin",
    ),
    Misconception(
        "rest-of-rate",
        "맞힌 칸과 틀린 칸을 바꿔 구함",
        "주어진 비율이 가리키는 칸과 그 나머지 칸을 바꾼 것 같습니다.",
        "그 비율의 분자가 맞힌 칸인지 틀린 칸인지 먼저 확인하세요.",
        "비율마다 식을 먼저 쓰고, 분자에 오는 칸을 표에서 짚은 뒤 계산하게 해 보세요.",
    ),
    Misconception(
        "rate-of-total",
        "비율을 전체 수에 곱함",
        "비율을 그 분모가 아니라 전체 수에 곱한 것 같습니다.",
        "‘무엇 중에서’의 비율인지 확인하고, 그 수에 곱하세요.",
        "전체를 먼저 실제 양성과 실제 음성으로 나누는 나뭇가지 그림을 그리게 해 보세요.",
    ),
    Misconception(
        "multiplied",
        "나눌 것을 곱함",
        "분모를 구할 때 분자를 비율로 나누지 않고 곱한 것 같습니다.",
        "비율 = 분자 ÷ 분모이므로 분모 = 분자 ÷ 비율입니다. 분모는 분자보다 작을 수 없습니다.",
        "모르는 분모를 □로 놓고 식을 세운 뒤, 구한 값을 다시 넣어 확인하게 해 보세요.",
    ),
    Misconception(
        "wrong-line",
        "행과 열을 바꿔 계산함",
        "행의 합계를 써야 할 곳에 열의 합계를 쓰거나 그 반대로 한 것 같습니다.",
        "구하는 칸과 같은 줄에 있는 수끼리 계산하세요.",
        "빈칸이 든 가로줄과 세로줄을 각각 덧셈식으로 쓰게 해 보세요.",
    ),
    Misconception(
        "from-total",
        "전체 수에서 뺌",
        "그 줄의 합계가 아니라 전체 수에서 뺀 것 같습니다.",
        "한 줄의 두 칸을 더하면 전체가 아니라 그 줄의 합계가 됩니다.",
        "표를 다 채운 뒤 가로와 세로의 합이 모두 맞는지 검산하게 해 보세요.",
    ),
    Misconception(
        "not-subtracted",
        "합계를 그대로 씀",
        "합계에서 나머지 한쪽을 빼지 않고 그대로 쓴 것 같습니다.",
        "합계에는 두 부분이 들어 있습니다. 구하지 않는 쪽을 빼세요.",
        "합계 칸과 안쪽 칸을 구별해 표시하고, 줄마다 덧셈식을 쓰게 해 보세요.",
    ),
)


def _wrong_formulas(move: Move, known: Collection[str]) -> Iterator[tuple[str, str]]:
    """(misconception id, formula) for one move."""
    of_a_line = move.left != "total" and "total" in known
    if move.op == "*":
        yield "rest-of-rate", f"{move.left} * (1 - {move.right})"
        if of_a_line:
            yield "rate-of-total", f"total * {move.right}"
    elif move.op == "/":
        yield "multiplied", f"{move.left} * {move.right}"
    elif move.op == "+":
        yield "not-added", move.right if move.right == "tn" else move.left
        if CROSSWISE.get(move.name) in known:
            yield "wrong-line", CROSSWISE[move.name]
    else:
        yield "not-subtracted", move.left
        if of_a_line:
            yield "from-total", f"total - {move.right}"
        if CROSSWISE.get(move.right) in known:
            yield "wrong-line", f"{move.left} - {CROSSWISE[move.right]}"
        for line in CROSSWISE:
            crosses = line != move.left and move.right in MARGINS[line]
            if crosses and move.left in CROSSWISE and line in known:
                yield "wrong-line", f"{line} - {move.right}"


def _after_slip(moves: Sequence[Move], name: str, id: str, known: Collection[str]) -> str:
    """The formula for `name` if this slip is made once, as late on the way to it as it can be."""
    move = next((move for move in moves if move.name == name), None)
    if move is None:
        return ""
    if formula := dict(_wrong_formulas(move, known)).get(id):
        return formula
    if right := _after_slip(moves, move.right, id, known):
        return f"{move.left} {move.op} ({right})"
    left = _after_slip(moves, move.left, id, known)
    return f"({left}) {move.op} {move.right}" if left else ""


@lru_cache(maxsize=1024)
def _mistakes(
    clues: tuple[str, ...], moves: tuple[Move, ...], asked: tuple[str, ...]
) -> tuple[Misconception, ...]:
    known = {*clues, *(move.name for move in moves)}
    found = []
    for way in _WAYS_WRONG:
        if way.id == "wrong-line" and not SHARES.keys().isdisjoint(clues):
            continue  # Rates are stated in words, with no table to misread.
        wrong = {name: slip for name in asked if (slip := _after_slip(moves, name, way.id, known))}
        if wrong:
            found.append(replace(way, overrides=tuple(wrong.items()), parts=tuple(wrong)))
    return tuple(found)
