"""One student's sheet. Each question has a stream of its own, so none depends on another,
unless they share a sample or want the same story.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from nekan.generator.amend.accepted import with_accepted
from nekan.generator.amend.wording import reworded
from nekan.generator.data.questions import DataQuestion
from nekan.generator.draw.dealing import dealt_streams
from nekan.generator.draw.draws import MAX_DRAWS, draw_variant
from nekan.generator.draw.shared_samples import first_good_sample, sharing_groups
from nekan.generator.draw.streams import Stream
from nekan.generator.questions import Question
from nekan.generator.spec.fields import FaultAt
from nekan.generator.spec.loading import Spec
from nekan.model.codes import content_code
from nekan.model.exams import in_exam_order
from nekan.model.text.korean import ParticleError
from nekan.model.variants import Sheet, Variant

CODE_LENGTH = 6
_TRIES_FOR_FRESH = 10
# A question may pick its own threshold or costs, so one refusal need not be the sample's fault.
_TRIES_ON_A_SAMPLE = 4


def drawn_ids(spec: Spec, seed: str, student: str, again: int = 0) -> list[str]:
    """The questions on this student's sheet, in order."""

    def lot(question: str, purpose: str) -> int:
        # Each question draws its own number, so adding one leaves the others in the same order.
        return Stream(seed, student, question, purpose, again).integer(0, 10**12)

    ids: list[str] = []
    for slot in spec.outline:
        drawn = slot.questions
        if slot.draw < len(drawn):
            drawn = tuple(sorted(drawn, key=lambda id: lot(id, "pool"))[: slot.draw])
        ids += [id for id in slot.questions if id in drawn]
    if spec.shuffle:
        ids.sort(key=lambda id: lot(id, "order"))
    return ids


def draw_sheet(spec: Spec, seed: str, student: str, again: int = 0) -> Sheet:
    """`again` counts the earlier draws that clashed with another student's sheet."""
    ids = drawn_ids(spec, seed, student, again)

    def stream(id: str) -> Stream:
        return Stream(seed, student, id, again)

    sampled = draw_on_samples(spec, dict.fromkeys(ids, ()), stream)
    streams = dealt_streams([one for id, one in spec.questions.items() if id in ids], stream)
    variants = [
        sampled.get(id) or draw_question(spec, spec.questions[id], streams[id]) for id in ids
    ]
    return sheet_of(in_exam_order(variants, spec.heading.exam) if spec.heading.exam else variants)


def draw_practice(
    spec: Spec, seed: str, student: str, sheet: Sheet, missed: set[tuple[str, str]], again: int = 0
) -> Sheet:
    """A sheet of the `missed` (question, part) pairs of `sheet`, on other numbers."""
    asked = {
        old.question: parts
        for old in sheet.variants
        if (parts := [part.name for part in old.parts if (old.question, part.name) in missed])
    }

    def stream(id: str) -> Stream:
        return Stream(seed, student, id, again)

    sampled = draw_on_samples(spec, asked, stream)
    streams = practice_streams(spec, asked, stream)
    variants = []
    for old in sheet.variants:
        if old.question in sampled:
            variants.append(sampled[old.question])
        elif parts := asked.get(old.question, []):
            question = spec.questions[old.question].for_practice()
            rng = streams[old.question]
            # A teacher's own question may have only one form, so the search is bounded.
            for _ in range(_TRIES_FOR_FRESH):
                new = draw_question(spec, question, rng, only=parts)
                new_prompts = {p.prompt for p in new.parts} - {p.prompt for p in old.parts}
                if new.scene != old.scene or new_prompts:
                    break
                rng.dealt = ()  # The story may have nothing new left.
            variants.append(new)
    return sheet_of(variants)


def practice_streams(
    spec: Spec, ids: Iterable[str], stream: Callable[[str], Stream]
) -> dict[str, Stream]:
    """For a further sheet of these questions, on which fixed ones get drawn numbers too."""
    return dealt_streams([spec.questions[id].for_practice() for id in ids], stream)


def substance(variant: Variant) -> Hashable:
    """What makes two variants different questions. The order of options, or distractors, do not."""
    parts = tuple(
        (part.prompt, frozenset(() if variant.step(part) else (o.text for o in part.options)))
        for part in variant.parts
    )
    return variant.question, variant.scene, parts


def sheet_of(variants: Iterable[Variant]) -> Sheet:
    ordered = tuple(variants)
    return Sheet(content_code([variant.code for variant in ordered], CODE_LENGTH), ordered)


def _has_given(question: Question) -> bool:
    return getattr(question, "given", None) is not None


def draw_question(
    spec: Spec,
    question: Question,
    rng: Stream,
    failures: Counter[str] | None = None,
    only: Collection[str] = (),
) -> Variant:
    """A good variant, or an error at the question's line."""
    failures = Counter() if failures is None else failures
    if groups := sharing_groups([question]):
        return _draw_sharing(spec, groups[0], rng, failures, {question.id: only})[0]
    if variant := _attempt(spec, question, rng, failures, only, MAX_DRAWS):
        return variant
    raise spec.error(
        question.id,
        f"{MAX_DRAWS:,}번 뽑아도 조건을 모두 만족하는 수가 나오지 않습니다.{_worst(failures)}",
        "허용 오차(tolerance)를 좁히거나, 자릿수(decimals)를 늘리거나, 물음이나 조건을 줄이세요.",
    )


def draw_on_samples(
    spec: Spec, asked: Mapping[str, Collection[str]], stream: Callable[[str], Stream]
) -> dict[str, Variant]:
    """Those of a sheet's questions that are on real predictions, with their samples shared.

    `asked` gives each question's parts by its id, or none for all of them.
    """
    variants = []
    for group in sharing_groups(spec.questions[id] for id in sorted(asked)):
        variants += _draw_sharing(spec, group, stream(group[0].id), Counter(), asked)
    return {variant.question: variant for variant in variants}


def _draw_sharing(
    spec: Spec,
    group: Sequence[DataQuestion],
    rng: Stream,
    failures: Counter[str],
    asked: Mapping[str, Collection[str]],
) -> list[Variant]:
    def attempt(question: Question, own: Stream) -> Variant | None:
        return _attempt(spec, question, own, failures, asked[question.id], _TRIES_ON_A_SAMPLE)

    if variants := first_good_sample(group, rng, attempt):
        return variants
    shared = (
        f" 같은 표본을 쓰는 문제 {len(group)}개에 모두 맞아야 합니다." if len(group) > 1 else ""
    )
    raise spec.error(
        group[0].id,
        f"여러 번 뽑아도 조건을 모두 만족하는 표본이 나오지 않습니다.{shared}{_worst(failures)}",
        "행의 수(rows)나 자릿수(decimals)를 늘리거나, 물음을 줄이세요. 파일에는 모델이 틀린 행도 있어야 합니다.",
        within=("data",),
    )


def _attempt(
    spec: Spec,
    question: Question,
    rng: Stream,
    failures: Counter[str],
    only: Collection[str],
    most: int,
) -> Variant | None:
    try:
        if variant := draw_variant(question, rng, failures, only, most):
            if _has_given(spec.questions[question.id]) and not _has_given(question):
                variant = replace(variant, is_practice=True)
            variant = reworded(variant, question, spec.pictures.get(question.id))
            return with_accepted(variant, question)
    except FaultAt as fault:
        raise spec.error(question.id, str(fault), within=fault.place) from None
    except ParticleError as error:
        raise spec.error(question.id, str(error)) from None
    return None


def _worst(failures: Counter[str]) -> str:
    return "".join(f"\n  · {rule} ({count:,}번 어김)" for rule, count in failures.most_common(3))
