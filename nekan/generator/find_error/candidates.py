"""Which mistakes can be printed in a working, and which of them can be options together."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from nekan.generator.draw.streams import Stream
from nekan.generator.find_error.equations import branches
from nekan.generator.find_error.slips import SLIPS, ways_to_make
from nekan.generator.find_error.working import Working
from nekan.model.credit import passing_mistakes
from nekan.model.formulas import Node, evaluate, names_in, parse
from nekan.model.steps import Misconception, Step, leading_to
from nekan.model.variants import Part, Variant

# In units of the last decimal. A wrong 0.56 would point at the key among options, if that is 0.55.
_LEAST_GAP = 2


class _Candidate(NamedTuple):
    """Two that share a trait could describe the same working, so they are never offered together."""

    working: Working
    traits: set[Hashable]


def distinct_workings(variant: Variant, part: Part, count: int, rng: Stream) -> list[Working]:
    """Up to `count` workings of the part. Each could be printed, with the rest as its wrong options.

    The part's own misconceptions come first, then slips in its formulas.
    """
    chosen: list[_Candidate] = []
    for one in _candidates(variant, part, rng):
        if all(one.traits.isdisjoint(other.traits) for other in chosen):
            chosen.append(one)
            if len(chosen) == count:
                break
    return [one.working for one in chosen]


def _candidates(variant: Variant, part: Part, rng: Stream) -> Iterator[_Candidate]:
    step = variant.step(part)
    assert step
    hidden = _hidden(variant)

    def candidate(ways: Sequence[Misconception]) -> Iterator[_Candidate]:
        """One way to make a mistake, with the traits of all of them."""
        workings = [w for known in ways if (w := Working(variant, step, known, hidden)).origins()]
        traits = {trait for working in workings for trait in _traits(variant, working)}
        for working in sorted(rng.shuffled(workings), key=is_absurd):
            if _is_printable(variant, part, working):
                yield _Candidate(working, traits)
                return

    def is_absurd(working: Working) -> bool:
        return not step.allows(working.lines[-1].value)

    known = rng.shuffled([known for known, _ in variant.mistakes(part)])
    own = (one for mistake in known for one in candidate([mistake]))
    # A bare wrong number leaves the student only trial and error.
    yield from sorted(own, key=lambda one: one.working.lines[-1].formula is None)
    path = leading_to(variant.steps, step.name)
    unused = rng.shuffled([one for one in SLIPS if not variant.misconception(one.id)])
    slips = [one for slip in unused for one in candidate(list(ways_to_make(slip, path)))]
    yield from sorted(slips, key=lambda one: is_absurd(one.working))


def _asked(variant: Variant) -> list[Step]:
    return [step for part in variant.parts if (step := variant.step(part))]


def _hidden(variant: Variant) -> set[str]:
    """The asked steps, those that decide a choice, and results that come to some key."""
    asked = _asked(variant)
    keys = {variant.values[step.name] for step in asked}
    conditions = (one.right_if for part in variant.parts for one in part.options if one.right_if)
    return {
        *(step.name for step in asked),
        *(name for condition in conditions for name in names_in(condition)),
        *(
            one.name
            for one in variant.steps
            if not one.is_data and variant.values[one.name] in keys
        ),
    }


def _is_printable(variant: Variant, part: Part, working: Working) -> bool:
    """Its result is possible and earns nothing, and no number in it gives a key away."""
    step, _, result = working.lines[-1]
    if (result < 0 and step.domain in ("count", "ratio")) or (
        step.domain == "count" and not step.allows(result)
    ):
        return False
    if passing_mistakes(replace(variant, parts=(part,), misconceptions=(working.known,))):
        return False
    decimals, asked = variant.decimals, _asked(variant)
    key = variant.values[step.name]
    if step.domain != "count" and key is not None and abs(result - key) * 10**decimals < _LEAST_GAP:
        return False
    keys = {(one.domain == "count", one.text(variant.values[one.name], decimals)) for one in asked}
    # A sum of two cells may be a key too, but only to someone who knows its formula already.
    exact = {variant.values[one.name] for one in asked if one.domain != "count" or one is step}
    if any(map(working.betrays, working.lines)):
        return False
    for one, formula, value in working.lines:
        is_wrong = value != variant.values[one.name]
        if is_wrong and (one.domain == "count", one.text(value, decimals)) in keys:
            return False
        inner = (node for node in branches(formula) if node.args) if formula else ()
        if any(evaluate(node, working.values) in exact for node in inner):
            return False
    return True


def _traits(variant: Variant, working: Working) -> Iterator[Hashable]:
    """Its title and result, and each wrong value, wrong side of a fraction and missing constant.

    Accuracy in place of precision also divides by the total, so the two share a wrong denominator.
    """
    last = working.lines[-1]
    yield working.known.title
    yield last.step.text(last.value, variant.decimals)
    for step, formula, value in working.lines:
        if value == variant.values[step.name]:
            continue
        yield step.name, value
        right = parse(step.formula)
        if formula and formula.op == right.op == "/":
            for side, (ours, theirs) in enumerate(zip(right.args, formula.args, strict=True)):
                if (wrong := evaluate(theirs, working.values)) != evaluate(ours, variant.values):
                    yield step.name, side, wrong
        if formula:
            yield from (
                (step.name, "without", one) for one in _constants(right) - _constants(formula)
            )


def _constants(node: Node) -> set[str]:
    return {one.text for one in branches(node) if one.op == "number"}
