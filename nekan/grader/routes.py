"""The ways in which a student can get from the answers that they have written to the next one."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from nekan.grader.identities import StepShape, arbitrary, on_trial, other_formulas
from nekan.model.formulas import names_in
from nekan.model.numbers import Number
from nekan.model.steps import Step, leading_to

# Each route accepts one more value, and so one more guess. Those nearest the solution are kept.
_MOST_ROUTES = 16


class Route(NamedTuple):
    """`path` is what is left to calculate, in order, from the data and the answers in `inputs`."""

    path: tuple[Step, ...]
    inputs: frozenset[str]


def solution_route(steps: tuple[Step, ...], step: Step, answered: Collection[str]) -> Route:
    """The way that the printed solution takes, starting from the answered steps."""
    needed, path = set(names_in(step.formula)), [step]
    for one in reversed(steps):
        if one.name in needed and one.name not in answered and not one.is_data:
            needed |= names_in(one.formula)
            path.append(one)
    return Route(tuple(reversed(path)), frozenset(needed.intersection(answered)))


def share_data(
    steps: tuple[Step, ...], step: Step, answered: Collection[str], wrong: Collection[str]
) -> bool:
    """Whether a wrong answer rests on the same data as this step, or is tied to it by a third step.

    The third is an answer or a count, as the total ties P to N. Without any such tie no route leads
    from the wrong answer to this step, and the search can be spared.
    """
    ties = [one.name for one in steps if one.name in answered or one.domain == "count"]
    behind = {name: {one.name for one in leading_to(steps, name)} for name in ties}
    checked = names_in(step.check) if step.check else ()
    near = {one.name for name in (step.name, *checked) for one in leading_to(steps, name)}
    near = near.union(*(names for names in behind.values() if names & near))
    return any(behind[name] & near for name in wrong)


def all_routes(steps: tuple[Step, ...], step: Step, answered: Collection[str]) -> list[Route]:
    """The routes through formulas, checks and identities, leaving out those that always agree."""
    shapes = tuple(
        StepShape(
            one.name,
            "" if one.is_data else one.formula,
            one.check,
            one.domain == "count",
            one.term or one.name,
        )
        for one in steps
    )
    return _all_routes(shapes, step.name, frozenset(answered))


class _Way(NamedTuple):
    """The formulas that reach a step, in order, and its value on the trial data."""

    formulas: dict[str, str]
    value: Number


@lru_cache(maxsize=4096)
def _all_routes(
    shapes: tuple[StepShape, ...], target: str, answered: frozenset[str]
) -> list[Route]:
    others = other_formulas(shapes)
    # An answer may be wrong, so on trial it is a number of its own that owes nothing to the data.
    printed: dict[str, list[_Way]] = {}
    for name, formula, *_ in shapes:
        is_known = name in answered or (not formula and name != target)
        printed[name] = [
            _Way({}, arbitrary(name)) if is_known else next(_ways(name, formula, printed))
        ]
    solution = {(shape.name, shape.formula) for shape in shapes}

    def distance(way: _Way) -> tuple[int, int]:
        return len(way.formulas.items() - solution), len(way.formulas)

    ways = dict(printed)
    unwritten = [
        shape for shape in shapes if shape.formula and shape.name not in {target, *answered}
    ]
    for name, formula, *_ in (*unwritten, *(shape for shape in shapes if shape.name == target)):
        found = list(_ways(name, formula, ways))
        for other in others[name]:
            # Nobody leaves the solution's way, unless to use a number that they have written.
            if not answered.isdisjoint(names_in(other)):
                found += _ways(name, other, ways if name == target else printed)
        distinct: dict[Number, _Way] = {}
        for way in sorted(found, key=distance):
            distinct.setdefault(way.value, way)
        ways[name] = list(distinct.values())[:_MOST_ROUTES]
    return [
        Route(
            tuple(Step(name, formula, "") for name, formula in way.formulas.items()),
            answered.intersection(name for one in way.formulas.values() for name in names_in(one)),
        )
        for way in ways[target]
        if way.formulas[target]
    ]


def _ways(name: str, formula: str, known: Mapping[str, list[_Way]]) -> Iterator[_Way]:
    """The formula on each choice of ways to its inputs, unless they disagree or go in a circle."""
    inputs = sorted(names_in(formula)) if formula else []
    for chosen in islice(product(*(known[one] for one in inputs)), _MOST_ROUTES):
        formulas = {one: text for way in chosen for one, text in way.formulas.items()}
        if name not in formulas and all(way.formulas.items() <= formulas.items() for way in chosen):
            values = {one: way.value for one, way in zip(inputs, chosen, strict=True)}
            # `min` has no trial value, but it differs wherever its inputs do.
            label = f"{name} {hash(tuple(values.values()))}"
            yield _Way({**formulas, name: formula}, on_trial(label, formula, values))
