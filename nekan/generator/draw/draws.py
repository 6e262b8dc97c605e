"""Drawing a question again and again, within a bound, until its numbers tell mistakes apart."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from nekan.generator.draw.numeric_choices import FILLERS, as_choice, with_same_options
from nekan.generator.draw.streams import Stream
from nekan.generator.draw.worded_choices import UNDECIDED
from nekan.generator.find_error.part import with_error_to_find
from nekan.generator.mistakes import with_parts
from nekan.generator.questions import MISTAKE_PART, Draft, Question, Redraw
from nekan.model.blocks import Box, Note, Table, Text
from nekan.model.codes import content_code
from nekan.model.credit import passing_mistakes, windows
from nekan.model.numbers import Value, is_tie, round_half_up
from nekan.model.steps import Misconception
from nekan.model.subject.tagging import tagged
from nekan.model.text.korean import with_particles
from nekan.model.text.prose import PLACEHOLDER, fill, plain
from nekan.model.variants import Option, Part, Variant

MAX_DRAWS = 2000
CODE_LENGTH = 8
# So many draws may be refused only to make answers differ, and options harder to guess.
_REDRAWS_FOR_OPTIONS = 90
# The keys of this many good draws are avoided, and serve as distractors.
# The commoner a key is, the likelier it is among them, so this
# evens out a question that would give 1/2 on every third sheet.
_SET_ASIDE = 3
# Two parts that agree on this many draws in a row are equal by definition, as micro averages are.
_DRAWS_THAT_AGREE = 4

_T = TypeVar("_T")
_Keys = set[tuple[str, Value]]


def draw_variant(
    question: Question,
    rng: Stream,
    failures: Counter[str],
    only: Collection[str],
    most: int = MAX_DRAWS,
) -> Variant | None:
    """The first good draw, with `only` those parts if any are named. None if all were refused.

    `failures` counts the refused draws, by the rule that each broke.
    """
    # Chosen before any redraw, so that redrawing cannot favour a position.
    ranks = {name: rng.integer(0, 59) for name in question.asked} if question.choices else {}
    set_aside: list[_Keys] = []
    twins: list[set[tuple[str, str]]] = []
    for redraws in range(most):
        rng.redraws = redraws
        is_choosy = not question.has_own_numbers and redraws < _REDRAWS_FOR_OPTIONS
        try:
            draft = question.completed(question.draft(rng))
            if question.find_error and (not only or MISTAKE_PART in only):
                draft = with_error_to_find(question, draft, _assembled(question, draft), rng)
            if only:
                draft = draft._replace(parts=tuple(p for p in draft.parts if p.name in only))
            variant = _assembled(question, draft)
            if is_choosy:
                twins.append(_same_answers(variant))
                if twins[-1] and (
                    len(twins) < _DRAWS_THAT_AGREE or twins[-1] != set.intersection(*twins)
                ):
                    continue
            if draft.faint:
                variant = _without_passing(variant, draft.faint)
            if not question.fixed and (
                broken := dict.fromkeys(broken_rules(variant, draft.may_be_undefined))
            ):
                failures.update(list(broken))
                continue
            if is_choosy and (keys := _keys_to_choose(variant, question)):
                if len(set_aside) < _SET_ASIDE:
                    set_aside.append(keys)
                    continue
                if any(keys & others for others in set_aside):
                    continue
            variant = _with_choices(variant, question, ranks, rng, set_aside, is_choosy)
            variant = question.worded(variant)
            return tagged(_finished(variant))
        except Redraw as redraw:
            failures[str(redraw)] += 1
    return None


def redrafted(question: Question, draft: Draft, issued: Variant) -> Variant:
    """The `issued` variant with the draft's sentences and formulas, and its own code and options."""
    variant = _assembled(question, draft)
    parts = tuple(
        with_same_options(variant, part, old) if old.options and not part.options else part
        for part, old in zip(variant.parts, issued.parts, strict=True)
    )
    variant = tagged(_finished(_with_fillers(variant, parts)))
    kept = ("title", "intent", "scene", "steps", "parts", "misconceptions", "working")
    return replace(issued, **{name: getattr(variant, name) for name in kept})


def broken_rules(variant: Variant, may_be_undefined: bool) -> Iterator[str]:
    """The rules for good numbers that this variant breaks, in Korean."""
    labels = {step.name: step.label for step in variant.steps}
    for part in variant.parts:
        if len({option.text for option in part.options}) < len(part.options):
            yield "선택지가 서로 달라야 한다"
        if not (step := variant.step(part)):
            continue
        key = variant.values[step.name]
        if key is None:
            if not may_be_undefined:
                yield f"{step.label}의 분모가 0이 아니어야 한다"
        elif not step.allows(key):
            yield f"{step.label}의 값이 그 종류({step.domain})의 범위 안에 있어야 한다"
        elif is_tie(key, variant.decimals):
            yield f"{step.label}의 값이 반올림의 경계에 놓이지 않아야 한다"
        elif key and any(near.holds(0) for near in windows(variant, step)):
            yield f"{step.label}의 답으로 0이 인정되지 않아야 한다"
    titles = {known.id: known.title for known in variant.misconceptions}
    for name, id in passing_mistakes(variant):
        yield f"{labels[name]}의 정답이 오답 ‘{plain(titles[id])}’의 값과 구별되어야 한다"


def _assembled(question: Question, draft: Draft) -> Variant:
    named = {option.misconception for part in draft.parts for option in part.options}
    known = with_parts(draft.misconceptions, draft.steps, [part.name for part in draft.parts])
    return Variant(
        question.id,
        question.kind,
        "",
        draft.title,
        draft.intent,
        draft.scene,
        draft.steps,
        draft.parts,
        tuple(_mistake_with_particles(one) for one in known if one.parts or one.id in named),
        draft.working,
        question.places,
        question.scheme(),
    )


def _without_passing(variant: Variant, ids: Collection[str]) -> Variant:
    """With these misconceptions taken off the parts in which they would earn credit."""
    passing = {(part, id) for part, id in passing_mistakes(variant) if id in ids}
    known = (
        replace(one, parts=tuple(part for part in one.parts if (part, one.id) not in passing))
        for one in variant.misconceptions
    )
    return replace(variant, misconceptions=tuple(known))


def _same_answers(variant: Variant) -> set[tuple[str, str]]:
    """The pairs of parts that have one number as their answer, so that a mix-up would earn credit."""
    keys = [
        (part.name, round_half_up(key, variant.decimals))
        for part in variant.parts
        if part.form == "number" and (key := variant.values[part.name]) is not None
    ]
    return {(one, other) for (one, key), (other, its) in combinations(keys, 2) if key == its}


def _keys_to_choose(variant: Variant, question: Question) -> _Keys:
    """(part, printed key) wherever a number will be chosen among options."""
    return {
        (part.name, round_half_up(key, variant.decimals))
        for part in variant.parts
        if part.form == "number" and question.choices_for(part.name)
        if (key := variant.values[part.name]) is not None
    }


def _with_choices(
    variant: Variant,
    question: Question,
    ranks: dict[str, int],
    rng: Stream,
    set_aside: Sequence[_Keys],
    insist: bool,
) -> Variant:
    if not question.choices:
        return variant
    parts = []
    for part in variant.parts:
        count = question.choices_for(part.name)
        if count and part.options:
            # The four cells get a fifth option.
            count = min(count, len(part.options) + (part.form == "cell"))
        if count:
            others = [key for keys in set_aside for name, key in keys if name == part.name]
            rank = ranks[part.name] % count
            part = as_choice(variant, part, count, rank, rng, others, insist=insist)
        parts.append(part)
    return _with_fillers(variant, parts)


def _with_fillers(variant: Variant, parts: Sequence[Part]) -> Variant:
    named = {option.misconception for part in parts for option in part.options}
    fillers = tuple(known for known in (*FILLERS, UNDECIDED) if known.id in named)
    return replace(variant, parts=tuple(parts), misconceptions=variant.misconceptions + fillers)


def _finished(variant: Variant) -> Variant:
    """With its particles resolved and its code."""

    def worked(blocks: tuple[_T, ...]) -> tuple[_T, ...]:
        return tuple(
            replace(block, text=fill(block.text, variant.steps, variant.values, variant.decimals))
            if isinstance(block, Text)
            else _with_particles(block)
            for block in blocks
        )

    for step in variant.steps:
        _check_particles(step.why, step.meaning)
    scene = _with_particles(variant.scene)
    parts = tuple(
        _with_particles(replace(part, working=worked(part.working))) for part in variant.parts
    )
    seen = [(part.prompt, part.form, [option.text for option in part.options]) for part in parts]
    return replace(
        variant,
        code=content_code([variant.question, scene, seen, variant.decimals], CODE_LENGTH),
        intent=with_particles(variant.intent),
        scene=scene,
        parts=parts,
        working=worked(variant.working),
    )


@lru_cache(maxsize=4096)
def _check_particles(*sentences: str) -> None:
    """A step's sentences are filled only in the solution, which is too late to name their line."""
    for sentence in sentences:
        with_particles(PLACEHOLDER.sub("0", sentence))


_PROSE_FIELDS: dict[type, tuple[str, ...]] = {
    Text: ("text",),
    Note: ("text",),
    Box: ("lines",),
    Table: ("head", "rows", "caption"),
    Option: ("text", "why"),
    Part: ("prompt", "options"),
    Misconception: ("title", "diagnosis", "advice", "reteach"),
}


def _with_particles(value: Any) -> Any:
    """The value with the particles of all its prose resolved."""
    if isinstance(value, str):
        return with_particles(value)
    if isinstance(value, Struct):
        fields = _PROSE_FIELDS.get(type(value), ())
        return replace(value, **{name: _with_particles(getattr(value, name)) for name in fields})
    return tuple(map(_with_particles, value))


@lru_cache(maxsize=4096)
def _mistake_with_particles(known: Misconception) -> Misconception:
    resolved: Misconception = _with_particles(known)
    return resolved
