"""A round of practice: one question, drawn from a seed that repeats no recent concept prompt."""

from collections.abc import Collection, Iterable, Set
from itertools import islice
from typing import NamedTuple

from nekan.generator.draw.sheets import draw_question
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.spec.loading import Spec
from nekan.model.codes import content_code
from nekan.model.variants import Variant

ROUNDS_REMEMBERED = 9
"""Of each question, so that ten in a row are all different."""

CONCEPT_PARTS = {
    "identify": ("case1", "case2", "case3", "case4", "cost"),
    "metric_choice": ("case1", "case2", "case3", "case4"),
    "names": ("formula", "description", "definition", "synonym", "not_synonym", "complement"),
    "hypothesis": ("error", "cell", "metric"),
    "threshold": ("concept",),
    "threshold_move": ("never_falls",),
}
"""By kind, the parts that use none of the question's numbers, so that their prompt is all there is."""

_TRIES = 60
_CODE_LENGTH = 4


class Unseen(NamedTuple):
    """`prompts` holds a short code for each concept prompt that the seed draws."""

    seed: str
    prompts: list[str]


def concept_parts(question: Question) -> set[str]:
    return set(CONCEPT_PARTS.get(question.kind, ())).intersection(question.asked)


def draw_round(spec: Spec, question: Question, seed: str, only: Collection[str] = ()) -> Variant:
    return draw_question(spec, question, Stream("practice", seed), only=only)


def unseen_seed(
    spec: Spec, question: Question, only: Collection[str], seeds: Iterable[str], seen: Set[str]
) -> Unseen:
    """The first of `seeds` that draws none of the `seen` prompts.

    A question with a single story may have run out. The seed that repeats fewest is then taken.
    """
    asked = concept_parts(question).intersection(only or question.asked)
    tried = []
    for seed in islice(seeds, _TRIES):
        parts = draw_round(spec, question, seed, only).parts if asked else ()
        prompts = [content_code(p.prompt, _CODE_LENGTH) for p in parts if p.name in asked]
        tried.append(Unseen(seed, prompts))
        if seen.isdisjoint(prompts):
            break
    return min(tried, key=lambda one: sum(prompt in seen for prompt in one.prompts))
