"""Giving a variant's parts their concepts, and its misconceptions their families."""

from functools import lru_cache

from msgspec.structs import replace

from nekan.model.steps import Misconception
from nekan.model.subject.concepts import concept_of
from nekan.model.subject.families import family_of
from nekan.model.subject.spellings import SPELLINGS
from nekan.model.variants import Part, Variant

_TERMS = {word.lower().replace(" ", ""): name for word, name in SPELLINGS.items()}


def tagged(variant: Variant) -> Variant:
    """The variant with each missing concept and family filled in from the catalogue.

    It serves new draws and classes stored without them alike, so the two always agree.
    """
    terms = {step.name: step.term or step.name for step in variant.steps}
    return replace(
        variant,
        parts=tuple(_part(variant.kind, part, terms.get(part.name, "")) for part in variant.parts),
        misconceptions=_misconceptions(variant.kind, variant.misconceptions),
    )


# A class's variants share most of their parts and misconceptions. The caches keep them shared.
@lru_cache(maxsize=4096)
def _part(kind: str, part: Part, term: str) -> Part:
    # A teacher's own step may be called `PPV` or `민감도`.
    term = _TERMS.get(term.lower().replace(" ", ""), term)
    return replace(part, concept=part.concept or concept_of(kind, part.name, term))


@lru_cache(maxsize=4096)
def _misconceptions(kind: str, group: tuple[Misconception, ...]) -> tuple[Misconception, ...]:
    return tuple(_misconception(kind, known) for known in group)


@lru_cache(maxsize=4096)
def _misconception(kind: str, known: Misconception) -> Misconception:
    return replace(known, family=known.family or family_of(kind, known.id))
