"""Worked solutions as HTML fragments, styled by `blocks.css`."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from nekan.model.blocks import Block, Drawing, Text
from nekan.model.credit import window
from nekan.model.numbers import UNDEFINED, round_half_up
from nekan.model.prose import fill
from nekan.model.steps import Step, leading_to
from nekan.model.variants import CIRCLED, Option, Part, Variant
from nekan.render.blocks import Figure, blocks_html
from nekan.render.chains import checked, worked
from nekan.render.drawings import drawing_svg
from nekan.render.formulas import numeral, text_html
from nekan.render.prose import prose_html

_MOST_MISTAKES = 3
_GAP = "\u2003 "
# A drawing up to this wide, in millimetres, sits beside the working and not under it.
_WIDEST_INSET = 50


def answer_html(variant: Variant, part: Part) -> Markup:
    """The key as the solution prints it, with its unit."""
    if part.form == "written":
        return Markup("풀이 참조")
    answer, step = variant.answer(part), variant.step(part)
    if part.form != "number" or not step or answer == UNDEFINED:
        return prose_html(answer)
    return Markup(numeral(answer).html + text_html(step.unit))


def opening_html(variant: Variant, figure: Figure = drawing_svg, lead: str = "") -> Markup:
    """The working that a question's parts share. `lead` heads it, on its first line if it can."""
    blocks = _filled(variant, variant.working)
    first = ""
    if lead and blocks:
        if isinstance(text := blocks[0], Text):
            first, blocks = prose_html(text.text), blocks[1:]
        first = f'<p class="text"><b class="lead">{lead}</b>\u2002{first}</p>'
    return Markup(first) + blocks_html(blocks, figure)


def solution_html(
    variant: Variant, part: Part, after: Sequence[Part] = (), figure: Figure = drawing_svg
) -> Markup:
    """One part's working and likely mistakes. Steps that the parts in `after` worked are left out."""
    blocks = _filled(variant, part.working)
    steps = "".join(_steps(variant, part, after))
    small = [b for b in blocks if isinstance(b, Drawing) and b.width <= _WIDEST_INSET]
    if steps and small:
        blocks.remove(small[0])
        steps = _beside(steps, small[0], figure)
    html = [blocks_html(blocks, figure), steps]
    if part.options and (why := part.options[part.key].why):
        html.append(f'<p class="text">{prose_html(why)}</p>')
    if pitfalls := list(_wrong_options(variant, part) or _wrong_values(variant, part)):
        html.append(
            f'<p class="pitfalls"><b class="lead">오답 피하기</b>\u2002{_GAP.join(pitfalls)}</p>'
        )
    return Markup("".join(html))


def _beside(html: str, drawing: Drawing, figure: Figure) -> str:
    # Not a float, after which WeasyPrint measures every line of the page twice.
    room = f"padding-right:{drawing.width + 3:g}mm;min-height:{drawing.height:g}mm"
    return (
        f'<div class="beside" style="{room}">{html}<div class="inset">{figure(drawing)}</div></div>'
    )


def _steps(variant: Variant, part: Part, after: Sequence[Part]) -> Iterator[str]:
    known = {step.name for earlier in after for step in _path(variant, earlier)}
    for step in _path(variant, part):
        asked = step.name == part.name
        if asked or (step.name not in known and (step.why or not step.is_data)):
            known.add(step.name)
            yield from _step(variant, step, asked, known)


def _path(variant: Variant, part: Part) -> tuple[Step, ...]:
    return leading_to(variant.steps, part.name) if variant.step(part) else ()


def _filled(variant: Variant, blocks: Iterable[Block]) -> list[Block]:
    return [
        replace(block, text=_fill(variant, block.text)) if isinstance(block, Text) else block
        for block in blocks
    ]


def _fill(variant: Variant, text: str) -> str:
    return fill(text, variant.steps, variant.values, variant.decimals)


def _sentence(variant: Variant, text: str) -> str:
    return prose_html(_fill(variant, text))


def _step(variant: Variant, step: Step, asked: bool, known: set[str]) -> Iterator[str]:
    if step.why:
        yield f'<p class="text">{_sentence(variant, step.why)}</p>'
    yield f'<p class="chain">{worked(variant, step, asked=asked)}</p>'
    if step.meaning and variant.values[step.name] is not None:
        yield f'<p class="text">{_sentence(variant, step.meaning)}</p>'
    if check := checked(variant, step, known):
        yield f'<p class="check"><b class="lead">검산</b>\u2002{check}</p>'


def _wrong_options(variant: Variant, part: Part) -> list[str]:
    def reason(option: Option) -> str:
        known = variant.misconception(option.misconception)
        return option.why or (known.title if known else "")

    def name(index: int, option: Option) -> str:
        return CIRCLED[index] if part.form == "choice" else f"{prose_html(option.text)}:"

    lines = [
        f"{name(index, option)}\xa0{prose_html(reason(option))}"
        for index, option in enumerate(part.options)
        if index != part.key and reason(option)
    ]
    return lines if part.form == "choice" else lines[:_MOST_MISTAKES]


def _wrong_values(variant: Variant, part: Part) -> Iterator[str]:
    """The likeliest values that would be marked wrong, each once."""
    step = variant.step(part)
    if part.form != "number" or not step:
        return
    key, decimals = variant.values[step.name], variant.decimals
    accepted = None if key is None else window(key, step, decimals, variant.scheme.tolerance)
    seen = {variant.answer(part)}
    for known, value in variant.mistakes(part):
        text = step.text(value, decimals)
        # Nobody hands in a negative share or half a person, though TP/FP above 1 is common.
        if (
            value is None
            or text in seen
            or not (step.allows(value) or (value > 1 and step.domain == "ratio"))
        ):
            continue
        if accepted and accepted.holds(round_half_up(value, decimals)):
            continue
        seen.add(text)
        yield f"{numeral(text).html}:\xa0{prose_html(known.title)}"
        if len(seen) > _MOST_MISTAKES:
            return
