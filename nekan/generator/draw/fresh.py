"""Drawing a question again, so that no solution which is already out gives its answers away."""

from collections.abc import Collection, Container, Hashable

from nekan.generator.draw.sheets import draw_question
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.spec.loading import Spec
from nekan.model.solutions import solution_fingerprint
from nekan.model.variants import Variant

_TRIES = 20


def draw_fresh(
    spec: Spec,
    question: Question,
    rng: Stream,
    seen: Container[Hashable],
    own: Variant | None = None,
    only: Collection[str] = (),
) -> Variant:
    """A variant on drawn numbers whose `solution_fingerprint` is not in `seen`.

    A question may have too few forms for that. It then at least differs from the student's `own`,
    if it can.
    """
    question, best = question.for_practice(), None
    for tried in range(_TRIES):
        variant = draw_question(spec, question, rng, only=only)
        if solution_fingerprint(variant) not in seen:
            return variant
        if best is None or (own and solution_fingerprint(best) == solution_fingerprint(own)):
            best = variant
        if tried == _TRIES // 2:
            rng.dealt = ()  # A story told twice is better than a known answer.
    assert best
    return best
