"""A part's answer and its worked solution."""

from collections.abc import Iterable, Iterator, Sequence

from nekan.model.blocks import Block, Drawing, Text
from nekan.model.credit import window
from nekan.model.numbers import Number, round_half_up, short_text
from nekan.model.steps import Misconception, Step, leading_to
from nekan.model.text.prose import fill
from nekan.model.variants import CIRCLED, Option, Part, Variant
from nekan.render.content.chains import checked, worked
from nekan.render.content.formulas import numeral
from nekan.render.content.typesetting import passage_of, runs_of, separated, with_lead
from nekan.render.content.values import Beside, Frame, Paragraph, Passage, Runs

_MOST_MISTAKES = 3
# A drawing up to this wide, in millimetres, sits beside the working and not under it.
_WIDEST_INSET = 50


def answer_of(variant: Variant, part: Part) -> Runs:
    """The key as the solution prints it, with any further right option and 전원 정답."""
    keys = (", ".join(variant.keys(part)),) if part.also else key_of(variant, part)
    credited = [" (전원 정답)"] if part.name in variant.scheme.full_credit else []
    return (*keys, *credited)


def key_of(variant: Variant, part: Part) -> Runs:
    """The first right answer alone, with its unit."""
    if part.form == "written":
        return ("풀이 참조",)
    step = variant.number_step(part)
    if not step or variant.values[step.name] is None:
        return runs_of(variant.answer(part))
    number = numeral(step.text(variant.values[step.name], variant.decimals, grouped=True))
    return (number, step.unit) if step.unit else (number,)


def opening_of(variant: Variant, lead: str = "") -> Passage:
    """The working that a question's parts share. `lead` heads it, on its first line if it can."""
    blocks = _filled(variant, variant.working)
    if not (lead and blocks):
        return passage_of(blocks)
    if isinstance(blocks[0], Text):
        return (with_lead("text", lead, runs_of(blocks[0].text)), *passage_of(blocks[1:]))
    return (with_lead("text", lead, ()), *passage_of(blocks))


def solution_of(variant: Variant, part: Part, after: Sequence[Part] = ()) -> Passage:
    """One part's working and likely mistakes. Steps that the parts in `after` worked are left out."""
    blocks = _filled(variant, part.working)
    steps = tuple(_steps(variant, part, after))
    small = [b for b in blocks if isinstance(b, Drawing) and b.width <= _WIDEST_INSET]
    if steps and small:
        blocks.remove(small[0])
        passage = [*passage_of(blocks), Beside(steps, small[0])]
    else:
        passage = [*passage_of(blocks), *steps]
    if part.options and (why := part.options[part.key].why):
        passage.append(Paragraph("text", runs_of(why)))
    if part.form == "written" and part.name in variant.scheme.full_credit:
        passage.append(with_lead("text", "전원 정답", ("모든 학생에게 이 물음의 배점을 준다.",)))
    if part.accepted:
        passage.append(with_lead("text", "인정 답안", (" / ".join(part.accepted),)))
    if pitfalls := list(_wrong_options(variant, part) or _wrong_values(variant, part)):
        passage.append(with_lead("pitfalls", "오답 피하기", separated("\u2003 ", pitfalls)))
    if part.remark:
        passage.append(with_lead("text", "덧붙임", runs_of(part.remark)))
    return tuple(passage)


def rubric_of(variant: Variant, part: Part) -> Passage:
    """The criteria by which the teacher marks the part, if it has any."""
    lines = [
        Paragraph("box-line", (f"· {criterion.text} [{short_text(criterion.points)}점]",))
        for criterion in variant.scheme.rubric_for(part.name)
    ]
    return (Frame((Paragraph("box-title", ("채점 기준",)), *lines)),) if lines else ()


def _steps(variant: Variant, part: Part, after: Sequence[Part]) -> Iterator[Paragraph]:
    if not (path := _path(variant, part)):
        return
    known = {step.name for earlier in after for step in _path(variant, earlier)}
    for step in path:
        asked = step.name == part.name
        if asked or (step.name not in known and (step.why or not step.is_data)):
            known.add(step.name)
            yield from _step(variant, step, asked, known)


def _path(variant: Variant, part: Part) -> tuple[Step, ...]:
    return leading_to(variant.steps, part.name) if variant.step(part) else ()


def _filled(variant: Variant, blocks: Iterable[Block]) -> list[Block]:
    return [
        Text(_fill(variant, block.text)) if isinstance(block, Text) else block for block in blocks
    ]


def _fill(variant: Variant, text: str) -> str:
    return fill(text, variant.steps, variant.values, variant.decimals)


def _step(variant: Variant, step: Step, asked: bool, known: set[str]) -> Iterator[Paragraph]:
    if step.why:
        yield Paragraph("text", runs_of(_fill(variant, step.why)))
    yield Paragraph("chain", worked(variant, step, asked=asked))
    if step.meaning and variant.values[step.name] is not None:
        yield Paragraph("text", runs_of(_fill(variant, step.meaning)))
    if check := checked(variant, step, known):
        yield with_lead("check", "검산", check)


def _wrong_options(variant: Variant, part: Part) -> list[Runs]:
    def reason(option: Option) -> str:
        known = variant.misconception(option.misconception)
        return option.why or (known.title if known else "")

    wrong = [
        (index, option)
        for index, option in enumerate(part.options)
        if index not in (part.key, *part.also)
        and option.text not in part.accepted
        and reason(option)
    ]
    if part.form != "choice":
        named = (option for _, option in wrong[:_MOST_MISTAKES])
        return [(*runs_of(one.text), ":", "\xa0", *runs_of(reason(one))) for one in named]
    numbers: dict[str, list[str]] = {}
    for index, option in wrong:
        numbers.setdefault(reason(option), []).append(CIRCLED[index])
    return [(", ".join(same), "\xa0", *runs_of(why)) for why, same in numbers.items()]


def _wrong_values(variant: Variant, part: Part) -> Iterator[Runs]:
    """The likeliest values that would be marked wrong, each once, with up to two ways to reach it."""
    if not (step := variant.number_step(part)):
        return
    key, decimals = variant.values[step.name], variant.decimals
    accepted = None if key is None else window(key, step, decimals, variant.scheme.tolerance)
    seen = {step.text(key, decimals)}
    # Fractions are slow to hash and compare, so each goes by its two whole numbers.
    by_value: dict[tuple[int, int], tuple[Number, list[Misconception]]] = {}
    for known, value in variant.mistakes(part):
        if value is not None:
            by_value.setdefault(value.as_integer_ratio(), (value, []))[1].append(known)
    for value, (first, *alike) in by_value.values():
        text = step.text(value, decimals)
        # Skip what no student would hand in: a negative share, or a count that is not whole.
        # A share above 1 stays, because students do write TP/FP.
        if (
            text in seen
            or text in part.accepted
            or not (step.allows(value) or (value > 1 and step.domain == "ratio"))
        ):
            continue
        if accepted and accepted.holds(round_half_up(value, decimals)):
            continue
        seen.add(text)
        # Mistakes of one family are one mistake in other words: the likeliest names them.
        rivals = [one for one in alike if one.family != first.family]
        yield (
            numeral(step.text(value, decimals, grouped=True)),
            ":\xa0",
            *runs_of(" 또는 ".join(one.title for one in (first, *rivals[:1]))),
        )
        if len(seen) > _MOST_MISTAKES:
            return
