"""The 2×2 confusion matrix: drawing its counts, and laying it out."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Difficulty, Layout, Redraw
from nekan.generator.scenarios import Scenario
from nekan.generator.spec.fields import Count, Settings
from nekan.model.blocks import Drawing, Fill, Label, Matrix, Rect, Shape
from nekan.model.subject.cells import CELLS, Cell

GRIDS: dict[Layout, tuple[tuple[Cell, Cell], tuple[Cell, Cell]]] = {
    "standard": (("tp", "fn"), ("fp", "tn")),
    "medical": (("tp", "fp"), ("fn", "tn")),
    "sklearn": (("tn", "fp"), ("fn", "tp")),
}


class Counts(NamedTuple):
    tp: int
    fn: int
    fp: int
    tn: int

    @property
    def total(self) -> int:
        return sum(self)

    def texts(self) -> dict[str, str]:
        return {cell: f"{count:,}" for cell, count in zip(CELLS, self, strict=True)}


class GivenCounts(Settings):
    tp: Count
    fn: Count
    fp: Count
    tn: Count

    def counts(self) -> Counts:
        return Counts(self.tp, self.fn, self.fp, self.tn)


def draw_counts(
    rng: Stream, scenario: Scenario, difficulty: Difficulty, ask: Collection[str] = ()
) -> Counts:
    """A classifier that is useful but far from perfect, on as many cases as suit the scenario.

    When `easy`, the rates in `ask` divide evenly. When `hard`, positives are rare.
    """
    if difficulty == "easy" and not rng.strained:
        # The largest size divides in the most ways, and would be on too many sheets.
        even = _even_counts(tuple(ask), scenario.size[1] * 2)
        return min(rng.choice(even), rng.choice(even), key=lambda one: one.fp + one.tn)
    if difficulty == "hard":
        total = rng.integer(*scenario.size) // 10 * 100
        positives = rng.share_of(total, Fraction(2, 100), Fraction(8, 100))
        worst_fpr = Fraction(15, 100)
    else:
        total = rng.integer(*scenario.size)
        positives = rng.share_of(total, *scenario.prevalence)
        worst_fpr = Fraction(22, 100)
    worst_recall = Fraction(55, 100)
    if rng.strained:
        # Wide tolerances need precision and recall far apart, which takes a lopsided classifier.
        worst_recall, worst_fpr = Fraction(15, 100), Fraction(70, 100)
    tp = rng.share_of(positives, worst_recall, Fraction(96, 100))
    fp = rng.share_of(total - positives, Fraction(2, 100), worst_fpr)
    counts = Counts(tp, positives - tp, fp, total - positives - fp)
    if min(counts) < 1:
        raise Redraw("네 칸이 모두 1 이상이어야 한다")
    return counts


_ROUND_SIZES = (10, 20, 25, 30, 40, 50, 60, 75, 80, 100, 120, 150, 200)
_FEWEST_EVEN = 300


@cache
def _even_counts(ask: tuple[str, ...], largest: int) -> list[Counts]:
    """Every matrix whose rates end within two decimals. Random draws would almost never hit one."""

    def splits(low: int, high: int) -> list[tuple[int, int]]:
        return [
            (part, size - part)
            for size in _ROUND_SIZES
            for part in range(1, size)
            if 100 * part % size == 0 and low * size <= 100 * part <= high * size
        ]

    negatives = splits(2, 25)
    found = [
        Counts(tp, fn, fp, tn)
        for tp, fn in splits(55, 96)
        for fp, tn in negatives
        if tp + fn < fp + tn and tp + fn + fp + tn <= max(largest, 100)
    ]
    for name in ask:
        # Each asked rate must divide evenly too, while enough matrices remain for a whole class.
        even = [counts for counts in found if _divides_evenly(name, counts)]
        found = even if len(even) >= _FEWEST_EVEN else found
    return found


def _divides_evenly(rate: str, counts: Counts) -> bool:
    tp, fn, fp, tn = counts
    match rate:
        case "precision" | "f1":
            return 100 * tp % (tp + fp) == 0
        case "npv":
            return 100 * tn % (tn + fn) == 0
        case "accuracy" | "error_rate" | "kappa":
            return 100 * (tp + tn) % counts.total == 0
    return True


def matrix_block(
    texts: Mapping[str, str], scenario: Scenario, layout: Layout, *, tagged: bool = False
) -> Matrix:
    """The table of `texts`, by cell. Margins are printed if `texts` also has `positives`,
    `negatives`, `predicted_positives`, `predicted_negatives` and `total`.
    """
    order = ("negative", "positive") if layout == "sklearn" else ("positive", "negative")
    actual = _Axis("실제", [_label(getattr(scenario, side), side) for side in order], "")
    predicted = _Axis(
        scenario.prediction if scenario.prediction == "예측" else f"예측({scenario.prediction})",
        [_label(getattr(scenario, f"called_{side}"), side) for side in order],
        "predicted_",
    )
    rows, columns = (predicted, actual) if layout == "medical" else (actual, predicted)
    grid: list[list[str]] = [list(row) for row in GRIDS[layout]]
    totals = "total" in texts
    total_label = ["합계"] if totals else []
    if totals:
        for row, side in zip(grid, order, strict=True):
            row.append(f"{rows.margin}{side}s")
        grid.append([*(f"{columns.margin}{side}s" for side in order), "total"])
    positive = "" if scenario.positive == "양성" else f"양성: {scenario.positive}, "
    return Matrix(
        rows.name,
        columns.name,
        (*rows.labels, *total_label),
        (*columns.labels, *total_label),
        tuple(tuple(texts[cell] for cell in row) for row in grid),
        "" if tagged else f"{positive}단위: {scenario.unit}",
        tuple(tuple(c.upper() if c in CELLS else "" for c in row) for row in grid)
        if tagged
        else (),
        totals,
    )


class _Axis(NamedTuple):
    name: str
    labels: list[str]
    margin: str


def _label(name: str, side: str) -> str:
    word = "양성" if side == "positive" else "음성"
    return name if name == word else f"{name}({word})"


@cache
def shaded_matrix(layout: Layout, top: tuple[str, ...], bottom: tuple[str, ...]) -> Drawing:
    """A small matrix with a rate's denominator shaded and named, and its numerator darker."""
    width, height, edge = 9.0, 6.0, 0.5
    boxes: list[Shape] = []
    frames: list[Shape] = []
    labels: list[Shape] = []
    for row, cells in enumerate(GRIDS[layout]):
        for column, cell in enumerate(cells):
            x, y = edge + column * width, edge + row * height
            fill: Fill = "dark" if cell in top else "light" if cell in bottom else "none"
            if cell in bottom:
                frames.append(Rect(x, y, width, height, "solid", fill))
                labels.append(Label(x + width / 2, y + height / 2, cell.upper(), bold=cell in top))
            else:
                boxes.append(Rect(x, y, width, height, "faint", fill))
    alt = f"혼동행렬에서 분자는 {' + '.join(top).upper()}, 분모는 {' + '.join(bottom).upper()}"
    return Drawing(2 * (width + edge), 2 * (height + edge), (*boxes, *frames, *labels), alt)
