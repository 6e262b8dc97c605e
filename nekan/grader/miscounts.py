"""Mistakes in steps that were not asked, as far as the written answers show them.

Whoever gives 4/7 for a precision of 3/7 has shown a TP of 4, and will use it again for recall.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from nekan.grader.own_answers import OwnAnswer, OwnAnswers, is_possible, starting_values
from nekan.grader.routes import Route, all_routes
from nekan.model.credit import windows_along
from nekan.model.formulas import Node, evaluate, names_in, parse
from nekan.model.numbers import Number
from nekan.model.steps import Step, leading_to
from nekan.model.variants import Variant

COUNTING_SLIPS = (1, -1, 2, -2)


def with_miscounts(variant: Variant, target: Step, own: OwnAnswers) -> Iterator[OwnAnswers]:
    """The student's answers, together with each set of unwritten values that accounts for them."""
    wrong = [name for name, answer in own.items() if answer.verdict == "wrong"]
    behind = {step.name for name in wrong for step in leading_to(variant.steps, name)}
    ahead = {s.name for n in names_in(target.formula) for s in leading_to(variant.steps, n)}
    # Data that the student has to count, and not just read, is known by its `most`.
    findable = {
        step.name: step
        for step in variant.steps
        if (step.most or not step.is_data) and step.name != target.name
    }
    shared = [step for name, step in findable.items() if name in behind and name in ahead]
    unwritten = (findable.keys() & ahead) - own.keys()
    if not shared or not unwritten:
        return
    is_filler = all(own[name].is_filler for name in wrong)
    for cause, changes in _suspects(variant, findable, shared, unwritten):
        causes = frozenset({cause} if cause else ())
        shown = {name: OwnAnswer(n, n, "wrong", causes, is_filler) for name, n in changes.items()}
        if _accounts_for(variant, shown, own, bool(cause)) and all(
            is_possible(variant, findable[name], value) for name, value in changes.items()
        ):
            yield {**shown, **own}


def _suspects(
    variant: Variant, findable: Mapping[str, Step], shared: list[Step], unwritten: set[str]
) -> Iterator[tuple[str, dict[str, Number]]]:
    """Each mistake worth trying: its misconception's id, if it has one, and the values it changes.

    Each changes a step that a wrong answer shares with the next part, and one that is unwritten.
    """
    names, right = {step.name for step in shared}, variant.values
    for known in variant.misconceptions:
        formulas = {name: formula for name, formula in known.overrides if name in findable}
        if names.isdisjoint(formulas) or unwritten.isdisjoint(formulas):
            continue
        values = {name: evaluate(formula, right) for name, formula in formulas.items()}
        changes = {name: value for name, value in values.items() if value is not None}
        yield known.id, changes
        if not changes.keys() <= names:  # They may have counted the rest afresh, and rightly.
            yield known.id, {name: value for name, value in changes.items() if name in names}
    counted = {name: right[name] or 0 for name, step in findable.items() if step.is_data}
    for name in (step.name for step in shared if step.is_data):
        if name in unwritten:
            yield from (("", {name: counted[name] + slip}) for slip in COUNTING_SLIPS)
    # One case was put in the cell beside its own, as a TP among the FNs.
    pairs = (pair for step in variant.steps for pair in _added_pairs(step.formula))
    for first, second in dict.fromkeys(pairs):
        pair = {first, second}
        if pair <= counted.keys() and pair & names and pair & unwritten:
            for moved in (1, -1):
                yield "", {first: counted[first] + moved, second: counted[second] - moved}


@lru_cache(maxsize=4096)
def _added_pairs(formula: str) -> list[tuple[str, str]]:
    """The names that stand on the two sides of a plus sign."""
    pairs = []
    pending: list[Node] = [parse(formula)]
    while pending:
        node = pending.pop()
        pending += node.args
        if node.op == "+" and all(arg.op == "name" for arg in node.args):
            first, second = sorted(arg.text for arg in node.args)
            pairs.append((first, second))
    return pairs


def _accounts_for(variant: Variant, shown: OwnAnswers, own: OwnAnswers, any_route: bool) -> bool:
    """Whether every answer that rests on these values agrees with them, and one is wrong by it.

    Only a known mistake is worth trying by `any_route`. Slips are many, and would fit by chance.
    """
    changes = {name: answer.written for name, answer in shown.items()}
    explains = False
    for name, answer in sorted(own.items(), key=lambda item: item[1].verdict != "wrong"):
        path = leading_to(variant.steps, name)
        if not any(step.name in changes for step in path):
            continue
        if not _gives(variant, path[-1], path, changes, answer):
            routes = all_routes(variant.steps, path[-1], changes) if any_route else ()
            if name in changes or not any(
                _gives(variant, path[-1], route.path, changes, answer) for route in routes
            ):
                return False
        explains |= answer.verdict == "wrong"
    return explains


def _gives(
    variant: Variant,
    step: Step,
    path: tuple[Step, ...],
    changes: Mapping[str, Number],
    answer: OwnAnswer,
) -> bool:
    accepted = windows_along(variant, step, path, starting_values(variant, path, changes))
    return any(near.holds(answer.written) for near in accepted)


def rest_routes(variant: Variant, target: Step, own: OwnAnswers) -> Iterator[Route]:
    """A count taken as what another leaves of their fixed sum: FN as the positives less TP.

    No step says that the sum is fixed, but every known miscount only moves cases between the two.
    """
    if not target.is_data:
        return
    right = variant.values
    miscounts = [
        {name: evaluate(formula, right) for name, formula in known.overrides}
        for known in variant.misconceptions
        if not any(names_in(formula) for _, formula in known.overrides)
    ]
    for name in own:
        formula = f"{name} + {target.name}"
        sums = {
            evaluate(formula, {**right, **counts})
            for counts in miscounts
            if name in counts or target.name in counts
        }
        if sums == {total := evaluate(formula, right)} and total is not None:
            yield Route((Step(target.name, f"{total} - {name}", ""),), frozenset({name}))
