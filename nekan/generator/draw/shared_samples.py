"""Drawing one sample of real predictions that suits every question that shares it."""

from collections.abc import Callable, Iterable, Sequence

from nekan.generator.data.questions import DataQuestion
from nekan.generator.data.samples import DrawnSample
from nekan.generator.draw.draws import MAX_DRAWS
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.model.variants import Variant

# A large sample takes longer to try, and meets the rules sooner.
_ROWS_TO_TRY, _FEWEST_SAMPLES = 500_000, 200
_SAMPLES_FOR_A_PICK = 25


def sharing_groups(questions: Iterable[Question]) -> list[list[DataQuestion]]:
    """The questions on real predictions, grouped by the sample that they share.

    One that prints what was counted shares with none: its table would answer the others.
    """
    groups: dict[object, list[DataQuestion]] = {}
    for question in questions:
        if isinstance(question, DataQuestion) and (source := question.source):
            key = question.id if source.form == "counted" else source
            groups.setdefault(key, []).append(question)
    return list(groups.values())


def sampled_rows(questions: Iterable[Question]) -> int:
    """How many rows a sheet with all these questions holds."""
    return sum(group[0].source.rows for group in sharing_groups(questions) if group[0].source)


def first_good_sample(
    group: Sequence[DataQuestion],
    rng: Stream,
    attempt: Callable[[Question, Stream], Variant | None],
) -> list[Variant] | None:
    """A variant of each question, all on the same rows. None if every sample was refused."""
    source = group[0].source
    assert source
    threshold = next((q.set_threshold for q in group if q.set_threshold is not None), None)
    lot = rng.integer(0, 10**12)
    for redraws in range(max(_FEWEST_SAMPLES, min(MAX_DRAWS, _ROWS_TO_TRY // source.rows))):
        rng.redraws = redraws
        sample = DrawnSample(source, source.pick(rng, threshold), is_strained=rng.strained)
        # A question repeats its own picks on the next samples, so that redrawing favours no option's
        # position. But not for ever: a pick, such as a class without errors, may suit no sample.
        turn, variants = redraws // _SAMPLES_FOR_A_PICK, []
        for question in group:
            if not (
                variant := attempt(question.with_sample(sample), Stream(lot, question.id, turn))
            ):
                break
            variants.append(variant)
        else:
            return variants
    return None
