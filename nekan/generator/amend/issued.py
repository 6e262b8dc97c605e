"""Sheets that were issued, under a later spec. Their codes, numbers and order of options stay."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from nekan.generator.amend.accepted import check_accepted, with_accepted
from nekan.generator.amend.rubrics import later_scheme
from nekan.generator.amend.wording import as_drawn, numbers_in, reworded
from nekan.generator.draw.draws import redrafted
from nekan.generator.find_error.part import with_same_error, without_error
from nekan.generator.questions import MARKING_KEYS, Question, Redraw
from nekan.generator.spec.fields import FaultAt
from nekan.generator.spec.loading import Spec
from nekan.model.blocks import Note, Table, Text
from nekan.model.text.korean import ParticleError
from nekan.model.variants import Sheet, Variant

_OF_ANY_QUESTION = (("wording",), ("remarks",), ("accept",))
_OR_CREDIT = "바른 답이 없는 물음이면 식은 그대로 두고 전원 정답(full_credit)으로 하세요."


def corrected(sheets: Sequence[Sheet], was: Spec, now: Spec) -> tuple[Sheet, ...]:
    """With the sentences, pictures and formulas of `now`, in place of those of `was`."""
    changed = {id for id in now.questions if _content(was, id) != _content(now, id)}

    def correct(variant: Variant) -> Variant:
        id = variant.question
        if id not in changed:
            return variant
        question = now.questions[id].for_practice() if variant.is_practice else now.questions[id]
        with _at_its_line(now, id):
            drawn = _as_now_written(as_drawn(variant), was.questions[id], question)
            return reworded(drawn, question, now.pictures.get(id))

    return _each(sheets, correct)


def marked(sheets: Sequence[Sheet], spec: Spec) -> tuple[Sheet, ...]:
    """With the spec's schemes and accepted answers."""
    # The oldest sheet's, since a late student's was drawn just now and knows of no earlier rubric.
    earlier = {one.question: one.scheme for sheet in reversed(sheets) for one in sheet.variants}
    schemes = {id: later_scheme(spec, id, scheme) for id, scheme in earlier.items()}
    holders = defaultdict(list)
    for sheet in sheets:
        for variant in sheet.variants:
            holders[variant.code].append(sheet.code)

    def mark(variant: Variant) -> Variant:
        variant = replace(variant, scheme=schemes[variant.question])
        return with_accepted(variant, spec.questions[variant.question], holders[variant.code])

    return _each(sheets, mark)


def check_answers_accepted(sheets: Sequence[Sheet], spec: Spec) -> None:
    for id, question in spec.questions.items():
        with _at_its_line(spec, id):
            check_accepted(question, sheets)


def _each(sheets: Sequence[Sheet], change: Callable[[Variant], Variant]) -> tuple[Sheet, ...]:
    return tuple(replace(sheet, variants=tuple(map(change, sheet.variants))) for sheet in sheets)


def _content(spec: Spec, id: str) -> object:
    question = spec.questions[id]
    settings = {key: value for key, value in question if key not in MARKING_KEYS}
    return settings, question.remarks, spec.pictures.get(id)


@contextmanager
def _at_its_line(spec: Spec, id: str) -> Iterator[None]:
    try:
        yield
    except FaultAt as fault:
        error = spec.error(id, str(fault), within=fault.place)
        # Other numbers, or options in another order, would make it another question.
        error.code = "" if fault.place[:1] in _OF_ANY_QUESTION else "other_questions"
        raise error from None
    except ParticleError as unknown:
        raise spec.error(id, str(unknown)) from None
    except Redraw as rule:
        cause = f"이미 나누어 준 학습지가 이 조건을 어기게 됩니다: {rule}."
        error = spec.error(id, cause, _OR_CREDIT)
        error.code = "other_questions"
        raise error from None


def _as_now_written(issued: Variant, was: Question, now: Question) -> Variant:
    """A question that the teacher wrote is made again from the variant's own numbers."""
    variant = without_error(issued) if now.find_error else issued
    if not (draft := now.redraft(variant, was)):
        return issued
    again = redrafted(now, draft, variant)
    for part in again.parts:
        step = again.step(part)
        value = again.values.get(part.name)
        if (
            step
            and value is not None
            and value != variant.values[part.name]
            and not step.allows(value)
        ):
            raise Redraw(f"{step.label}의 값이 그 종류({step.domain})의 범위 안에 있어야 한다")
    before, after = _printed_numbers(variant), _printed_numbers(again)
    if (gone := before - after) and (new := after - before):
        cause = (
            f"글은 고칠 수 있지만, 이미 찍혀 나간 수는 바꿀 수 없습니다 ({min(gone)} → {min(new)})."
        )
        raise FaultAt((), cause)
    return with_same_error(again, issued, now) if now.find_error else again


def _printed_numbers(variant: Variant) -> set[str]:
    texts = [
        text for part in variant.parts for text in (part.prompt, *(o.text for o in part.options))
    ]
    for block in variant.scene:
        if isinstance(block, Text | Note):
            texts.append(block.text)
        elif isinstance(block, Table):
            texts += [cell for row in (block.head, *block.rows) for cell in row]
    return {number for text in texts for number in numbers_in(text)}
