"""What can be answered without reading the data: `python -m benchmarks.guessing [SHEETS] [NAME ...]`.

Every part of every kind is drawn, three to a question: as it comes, and with four and five options.
Every bundled spec is drawn as it stands. A NAME is a kind or a bundled spec; without one, all are tried.

A blind strategy sees only a part's options, and the keys of other students' sheets. It fails a part
if it beats chance by more than `MARGIN`. A typed part fails if one answer is the key on more than
`MOST_SHARED` of the sheets. Whatever comes near a limit is measured on more sheets, since
some of thousands of small samples would pass it by luck.
"""

import dataclasses
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import fmean, mode
from typing import NamedTuple

from nekan.generator.draw.sheets import draw_sheet
from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.spec.bundled import bundled_names
from nekan.generator.spec.loading import Spec, load_spec, parse_spec
from nekan.model.blocks import Drawing
from nekan.model.errors import InputError
from nekan.model.variants import Part, Variant

MARGIN = 0.10
MOST_SHARED = 0.40
LOOKS = ((2, 0.02), (7, 0.0))
"""So many times as many sheets are added for whatever is over a limit, or so near to it."""
TOGETHER = 3
ROOMFUL = 30
TEACHERS_OWN = ("custom", "written")

Curve = list[tuple[float, float]]


class Seen(NamedTuple):
    """One student's options. `values` and `curves` are empty unless every option has one."""

    texts: list[str]
    values: list[float]
    curves: list[Curve]
    key: int


def seen(variant: Variant, part: Part) -> Seen:
    texts = [option.text for option in part.options]
    values = [float(option.value) for option in part.options if option.value is not None]
    curves = _curves(variant, texts)
    return Seen(texts, values if len(values) == len(texts) else [], curves, part.key)


def _curves(variant: Variant, names: Sequence[str]) -> list[Curve]:
    """The curves that the options name, read from the figure's text alternative."""
    alt = " ".join(block.alt for block in variant.scene if isinstance(block, Drawing))
    found = [re.search(rf"{re.escape(name)}의 꼭짓점: ([^.]*)", alt) for name in names]
    return [
        [(float(Fraction(x)), float(Fraction(y))) for x, y in re.findall(r"\((\S+), (\S+)\)", m[1])]
        for m in found
        if m and all(found)
    ]


def _heights(curve: Curve, samples: int = 60) -> list[float]:
    xs = [(nth + 0.5) / samples for nth in range(samples)]
    lines = list(pairwise(curve))
    return [
        next(
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            for (x0, y0), (x1, y1) in lines
            if min(x0, x1) <= x <= max(x0, x1) and x0 != x1
        )
        for x in xs
    ]


def _gap(first: Sequence[float], second: Sequence[float]) -> float:
    return fmean(abs(a - b) for a, b in zip(first, second, strict=True))


def _pairs_of_letters(text: str) -> set[str]:
    return {f" {text} "[nth : nth + 2] for nth in range(len(text) + 1)}


def _likeness(one: Seen) -> list[float]:
    """How near each option is to all the others: by its curve, by its value, or by its letters."""
    if one.curves:
        heights = [_heights(curve) for curve in one.curves]
        return [-sum(_gap(mine, other) for other in heights) for mine in heights]
    if one.values:
        return [-abs(value - fmean(one.values)) for value in one.values]
    pairs = [_pairs_of_letters(text) for text in one.texts]
    return [sum(len(mine & other) / len(mine | other) for other in pairs) for mine in pairs]


def _above_and_central(one: Seen) -> list[float]:
    """Drop the curves below the diagonal, and take the one closest to the rest."""
    heights = [_heights(curve) for curve in one.curves]
    kept = [mine for mine in heights if fmean(mine) >= 0.5] or heights
    return [-sum(_gap(mine, other) for other in kept) if mine in kept else -9 for mine in heights]


def _lengths(one: Seen) -> list[float]:
    return [len(curve) for curve in one.curves] or [len(text) for text in one.texts]


# Each scores the options, and the student picks evenly among those with the highest score.
STRATEGIES: dict[str, Callable[[Seen], list[float]]] = {
    "middle": lambda one: [-abs(2 * nth + 1 - len(one.texts)) for nth in range(len(one.texts))],
    "longest": _lengths,
    "shortest": lambda one: [-length for length in _lengths(one)],
    "most alike": _likeness,
    "least alike": lambda one: [-score for score in _likeness(one)],
    "above and central": _above_and_central,
    "highest curve": lambda one: [fmean(_heights(curve)) for curve in one.curves],
}


def _won(scores: Sequence[float], key: int) -> float:
    best = [nth for nth, score in enumerate(scores) if score > max(scores) - 1e-9]
    return (key in best) / len(best)


def _commonest(sheets: Sequence[Seen], names: Callable[[Seen], Sequence[object]]) -> float:
    """Each half of the students picks the other half's commonest key, wherever it is offered."""
    halves = sheets[::2], sheets[1::2]
    keys = [mode(names(one)[one.key] for one in half) for half in halves]
    return fmean(
        _won([name == key for name in names(one)], one.key)
        for half, key in zip(halves, reversed(keys), strict=True)
        for one in half
    )


def _by_hearsay(sheets: Sequence[Seen]) -> float:
    """Each student picks the option that was most often the key among a roomful of others."""
    keys = [one.texts[one.key] for one in sheets]
    return fmean(
        _won([keys[nth - ROOMFUL : nth].count(text) for text in one.texts], one.key)
        for nth, one in enumerate(sheets)
        if nth >= ROOMFUL
    )


def edges(sheets: Sequence[Seen]) -> dict[str, float]:
    """By how much each strategy beats chance."""
    won = {
        name: fmean(_won(score(one), one.key) for one in sheets)
        for name, score in STRATEGIES.items()
        if score(sheets[0])
    }
    won["commonest answer"] = _commonest(sheets, lambda one: one.texts)
    won["commonest position"] = _commonest(sheets, lambda one: range(len(one.texts)))
    # Nobody remembers thirty numbers, as they do which words were right.
    if not sheets[0].values and len(sheets) > ROOMFUL:
        won["hearsay"] = _by_hearsay(sheets)
    chance = fmean(1 / len(one.texts) for one in sheets)
    return {name: share - chance for name, share in won.items()}


class Finding(NamedTuple):
    """The best that a blind student can do on one part: an edge over chance, or a key's share."""

    part: str
    strategy: str
    value: float
    limit: float

    @property
    def excess(self) -> float:
        return self.value - self.limit


class Observed:
    """Each part's options or typed keys, over all the sheets drawn so far."""

    def __init__(self) -> None:
        self._chosen: dict[str, list[Seen]] = defaultdict(list)
        self._typed: dict[str, Counter[str]] = defaultdict(Counter)

    def draw(self, spec: Spec, count: int, seed: str) -> None:
        for student in range(count):
            for _, variant, part in draw_sheet(spec, seed, str(student)).numbered():
                name = f"{variant.question}.{part.name}"
                if part.form == "choice":
                    self._chosen[name].append(seen(variant, part))
                elif part.form != "written":
                    self._typed[name][variant.answer(part)] += 1

    def findings(self) -> list[Finding]:
        found = []
        for name, sheets in self._chosen.items():
            strategy, edge = max(edges(sheets).items(), key=lambda item: item[1])
            found.append(Finding(name, strategy, edge, MARGIN))
        for name, answers in self._typed.items():
            ((answer, times),) = answers.most_common(1)
            found.append(Finding(name, f"type {answer}", times / answers.total(), MOST_SHARED))
        return found


def findings(spec: Spec, count: int, seed: str = "guessing") -> list[Finding]:
    observed = Observed()
    observed.draw(spec, count, seed)
    return observed.findings()


def measured(spec: Spec, count: int) -> list[Finding]:
    observed = Observed()
    observed.draw(spec, count, "guessing")
    found = observed.findings()
    for times, near in LOOKS:
        if ids := {one.part.rpartition(".")[0] for one in found if one.excess > -near}:
            observed.draw(_only(spec, ids), times * count, f"{times} times")
            found = observed.findings()
    return found


def _only(spec: Spec, ids: set[str]) -> Spec:
    outline = tuple(slot for slot in spec.outline if ids.intersection(slot.questions))
    return dataclasses.replace(spec, outline=outline)


def asking(kind: str, parts: Sequence[str], choices: int = 0, **more: object) -> Spec:
    question = {"id": kind, "kind": kind, "ask": parts, "choices": choices, **more}
    return parse_spec(json.dumps({"questions": [question]}), kind)


def questions_of(kind: str, choices: int) -> Iterator[Spec]:
    """Every part once. Those that cannot be asked together, as all cells of a table, go alone."""
    parts = kind_named(kind).askable()
    for start in range(0, len(parts), TOGETHER):
        group = parts[start : start + TOGETHER]
        try:
            yield asking(kind, group, choices)
        except InputError:
            yield from (asking(kind, [part], choices) for part in group)


def _trials(names: Sequence[str]) -> Iterator[tuple[str, Spec]]:
    for kind in kind_names():
        if kind not in TEACHERS_OWN and (not names or kind in names):
            for choices in (0, 4, 5):
                yield from ((f"choices: {choices}", spec) for spec in questions_of(kind, choices))
    for name in bundled_names():
        if not names or name in names:
            yield name, load_spec(name)


def main(arguments: Sequence[str]) -> int:
    count = next((int(one) for one in arguments if one.isdigit()), 120)
    results: list[Finding] = []
    for setting, spec in _trials([one for one in arguments if not one.isdigit()]):
        found = measured(spec, count)
        for one in found:
            if one.excess > 0:
                print(f"{one.part:40}{setting:22}{one.strategy:22}{one.value:.0%}", flush=True)
        results += found
    for limit, what in ((MARGIN, "choice parts, edge"), (MOST_SHARED, "typed parts, share")):
        if alike := [one for one in results if one.limit == limit]:
            worst, over = max(alike, key=lambda one: one.value), sum(x.excess > 0 for x in alike)
            print(
                f"{len(alike)} {what}: {over} over {limit:.0%}, mean {fmean(x.value for x in alike):.1%}, "
                f"worst {worst.value:.1%} ({worst.part}, {worst.strategy})"
            )
    return any(one.excess > 0 for one in results)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
