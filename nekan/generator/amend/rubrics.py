"""Which criterion of a later rubric is which of the earlier one.

Marks name criteria by id, and a spec seldom gives any. A criterion that is moved, reworded or given
other points must stay with the students who met it.
"""

from collections.abc import Container, Sequence
from difflib import SequenceMatcher
from fractions import Fraction

from msgspec.structs import replace

from nekan.generator.spec.loading import Spec
from nekan.model.variants import Criterion, Scheme

WHILE_MARKING = "marking-"
"""How the id of a criterion begins that was added while marking, and is in no file of the teacher's."""

_ALIKE = 0.5


def later_scheme(spec: Spec, question: str, earlier: Scheme) -> Scheme:
    """The spec's scheme for this question, with the ids that its criteria had before.

    A spec that says nothing of a rubric leaves one that was made while marking as it is.
    """
    scheme, entry = spec.questions[question].scheme(), spec.entry(question)
    given = entry.get("rubric") or []
    lists = given.values() if isinstance(given, dict) else [given]
    named = {one.get("id") for listed in lists for one in listed}
    rubrics = {
        part: _with_earlier_ids(criteria, earlier.rubric_for(part), named)
        for part, criteria in scheme.rubrics
    }
    worths: dict[str, Fraction] = {}
    for part, criteria in earlier.rubrics if "rubric" not in entry else ():
        if all(one.id.startswith(WHILE_MARKING) for one in criteria):
            rubrics[part] = criteria
            if "points" not in entry and "total" not in spec.document.data:
                worths[part] = dict(earlier.part_points).get(part, earlier.points)
    return replace(
        scheme,
        rubrics=tuple(sorted(rubrics.items())),
        part_points=tuple(sorted((dict(scheme.part_points) | worths).items())),
    )


def _with_earlier_ids(
    later: Sequence[Criterion], earlier: Sequence[Criterion], named: Container[str]
) -> tuple[Criterion, ...]:
    """Matched by id, then by the likeness of their words, then by their place in the list.

    `named` are the ids that the spec itself gives, which are never replaced.
    """
    taken = {one.id for one in later}
    unnamed = [at for at, one in enumerate(later) if one.id not in named]
    new = {at for at in unnamed if later[at].id not in {one.id for one in earlier}}
    gone = {at for at, one in enumerate(earlier) if one.id not in taken}
    likeness = {
        (now, was): SequenceMatcher(None, later[now].text, earlier[was].text).ratio()
        for now in sorted(new)
        for was in sorted(gone)
    }
    pairs = sorted((p for p in likeness if likeness[p] > _ALIKE), key=lambda p: -likeness[p])
    if len(later) == len(earlier):
        # One that was added while marking is missing from the spec, not reworded in it.
        pairs += [(at, at) for at in sorted(gone) if not earlier[at].id.startswith(WHILE_MARKING)]
    matched = list(later)
    for now, was in pairs:
        if now in new and was in gone:
            matched[now] = replace(later[now], id=earlier[was].id)
            new.remove(now)
            gone.remove(was)
    return tuple(matched)
