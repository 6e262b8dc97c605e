"""Natural frequencies: turning rates into the counts of an imagined population."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import lcm
from typing import Annotated

from nekan.generator.draw.streams import Stream
from nekan.generator.mistakes import wrong_rules
from nekan.generator.spec.fields import whole
from nekan.generator.topics.frequencies.tree_figure import Branch, frequency_tree
from nekan.model.blocks import Drawing, Note
from nekan.model.numbers import Number, fits, short_text
from nekan.model.subject.cells import TOTAL
from nekan.model.subject.metrics import FORMULAS

Population = Annotated[int, whole(1, 10**9)]

_SMALLEST, _FALLBACK, _LARGEST = 1000, 10**5, 10**8


def population(shares: Iterable[Number]) -> int:
    """A round size of which each share is a whole count. Failing that, counts are expected values."""
    least = lcm(*(share.denominator for share in shares))
    size = next((10**power for power in range(9) if 10**power % least == 0), least)
    while size < _SMALLEST:
        size *= 10
    return size if size <= _LARGEST else _FALLBACK


def draw_population(rng: Stream, shares: Iterable[Number]) -> int:
    """A size in whole thousands, of which each share is a whole count."""
    least = lcm(_SMALLEST, *(share.denominator for share in shares))
    return least * rng.integer(1, max(2, 10 * _SMALLEST // least))


def cell_shares(prevalence: Fraction, recall: Fraction, fpr: Fraction) -> tuple[Fraction, ...]:
    """What `population` needs to make all four cells whole."""
    return prevalence, prevalence * recall, (1 - prevalence) * fpr


def expectation_notes(counts: Iterable[Number]) -> tuple[Note, ...]:
    """A note for the scene, if some count is not whole."""
    if all(count.denominator == 1 for count in counts):
        return ()
    return (Note("개수는 비율대로 계산한 기댓값이므로 정수가 아닐 수 있다."),)


def count_text(count: Number, unit: str) -> str:
    return f"{'' if fits(count, 2) else '약 '}{short_text(count, 2, grouped=True)}{unit}"


def edge_text(rate: Number) -> str:
    return f"{'' if fits(rate, 5) else '≈'}{short_text(rate * 100, 3 if fits(rate, 5) else 2)}%"


def cell_tree(
    values: Mapping[str, Number], unit: str, actual: tuple[str, str], called: tuple[str, str]
) -> Drawing:
    """The population by actual class, then by prediction, with the positive predictions shaded."""

    def branch(name: str, parent: str, words: str, *branches: Branch) -> Branch:
        text = f"{words} {count_text(values[name], unit)}"
        edge = edge_text(Fraction(values[name], values[parent])) if values[parent] else ""
        tag = "" if branches else f" ({name.upper()})"
        return Branch(text + tag, edge, branches, name in ("tp", "fp"))

    sides = tuple(
        branch(name, "total", words, branch(yes, name, called[0]), branch(no, name, called[1]))
        for name, words, yes, no in [
            ("positives", actual[0], "tp", "fn"),
            ("negatives", actual[1], "fp", "tn"),
        ]
    )
    return frequency_tree(Branch(f"전체 {count_text(values['total'], unit)}", "", sides))


FDR_MISTAKES = wrong_rules(
    "fdr",
    "FDR의 분모는 실제 음성이 아니라 양성으로 판정한 것 전체(TP + FP)입니다.",
    "같은 FP를 실제 음성의 수와 양성 판정의 수로 각각 나누어, 두 값이 얼마나 다른지 보여 주세요.",
    ("fdr-as-fpr", FORMULAS["fpr"], "FDR 대신 FPR(α)을 구함", "FP를 실제 음성의 수로 나눈 값, 곧 FPR(α)을 쓴"),
    ("fdr-as-precision", FORMULAS["precision"], "FDR 대신 정밀도를 구함", "분자에 FP가 아니라 TP를 쓴"),
    ("fdr-over-total", f"fp / {TOTAL}", "FDR의 분모를 전체 수로 잡음", "FP를 전체 수로 나눈"),
    ("fdr-as-fnr", "fn / (tp + fn)", "FDR 대신 FNR(β)을 구함", "실제 양성을 놓친 비율을 구한"),
    ("fdr-odds", "fp / tp", "FP를 TP로 나눔", "분모에 FP를 더하지 않고 TP로만 나눈"),
    (
        "fdr-no-base-rate",
        "fp / (fp + tn) / (fp / (fp + tn) + tp / (tp + fn))",
        "양성이 얼마나 드문지를 따지지 않음",
        "실제 양성과 실제 음성의 수가 같다고 놓고 계산한",
    ),
)  # fmt: skip
