"""One part of a variant as a Canvas question, in QTI 1.2."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from nekan.lms.banks import bank, fragments, ranges
from nekan.lms.labels import offered
from nekan.model.numbers import round_half_up, short_text
from nekan.model.steps import Step
from nekan.model.variants import Part, Variant
from nekan.render.content.solutions import opening_of
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Emphasis, Frame, Paragraph, Passage
from nekan.render.targets.lms import Inline, figure_files

TYPED_DECIMALS = 4
"""Classic Quizzes rounds a typed number to this many places."""

_FILES = "%24IMS-CC-FILEBASE%24/images"
# Canvas drops the text of a question that is over 16,384 characters once it has spaced out the styles.
_LONGEST_TEXT = 14_000
_REPEATED_CLASSES = ("head", "cell", "cell count", "cell count total", "token", "token-tag")
_REFERS_BACK = re.compile(r"\([1-9]\)|\b(?:앞(?:에서|의)|위에서)\s")
_SCORED = '<setvar action="Set" varname="SCORE">100</setvar>'


class _Lean(Inline):
    """For a question that would be too long: its cells and tokens go without their styles."""

    def styled(self, classes: str) -> Markup:
        return Markup() if classes in _REPEATED_CLASSES else super().styled(classes)


HTML, _LEAN_HTML = Inline(_FILES), _Lean(_FILES)


class Items(NamedTuple):
    """A variant's items by the index of their part, and the figures that they link to."""

    xml: dict[int, bytes]
    figures: dict[str, bytes]
    too_long: bool


def context(variant: Variant, index: int) -> tuple[Part, ...]:
    """The earlier parts, where this one's question cannot be understood without them."""
    return variant.parts[:index] if _REFERS_BACK.search(variant.parts[index].prompt) else ()


def items(job: tuple[Variant, Sequence[int]]) -> Items:
    """Each of these parts as a question that repeats the scene, and so stands alone."""
    variant, indexes = job
    opening = opening_of(variant)
    figures = figure_files(fragments.stem(variant) + opening)
    opening_html = HTML.write(opening)
    xml, longest = {}, 0
    for index in indexes:
        question = fragments.stem(variant, index) + _prompt(variant, index)
        solution = fragments.part_solution(variant, variant.parts[index])
        if len(text := HTML.write(question)) > _LONGEST_TEXT:
            text = _LEAN_HTML.write(question)
        xml[index] = bank.xml_bytes(
            _item(variant, index, text, opening_html + HTML.write(solution))
        )
        figures |= figure_files(solution)
        longest = max(longest, len(text))
    return Items(xml, figures, longest > _LONGEST_TEXT)


def _item(variant: Variant, index: int, text: str, solution: str) -> str:
    part, ident = variant.parts[index], f"q{variant.code}_{index + 1}"
    if part.options:
        kind, (response, conditions, feedback) = "multiple_choice", _choice(variant, part, ident)
    elif step := variant.number_step(part):
        kind, response, feedback = "numerical", _typed('<render_fib fibtype="Decimal">'), ""
        conditions = "".join(_numbers(variant, step))
    else:
        kind, response, conditions, feedback = "essay", _typed("<render_fib>"), "", ""
    points = short_text(variant.scheme.points_for(part.name))
    return (
        f'<item ident="{ident}" title="{variant.code}-{index + 1}"><itemmetadata><qtimetadata>'
        f"{_field('question_type', f'{kind}_question')}{_field('points_possible', points)}"
        f"</qtimetadata></itemmetadata><presentation>{_material(text)}{response}</presentation>"
        '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" '
        f'vartype="Decimal"/></outcomes>{_showing("<other/>", "general_fb")}{conditions}'
        f"</resprocessing>{_feedback('general_fb', solution)}{feedback}</item>\n"
    )


def _prompt(variant: Variant, index: int) -> Passage:
    part = variant.parts[index]
    unit = fragments.unit(variant, part)
    bold = Emphasis("bold", runs_of(part.prompt))
    asked = Paragraph("prompt", (bold, f" (단위:{unit})") if unit else (bold,))
    earlier = [
        Paragraph("box-line", (f"({number}) ", *runs_of(one.prompt)))
        for number, one in enumerate(context(variant, index), 1)
    ]
    title = Paragraph("box-title", ("앞선 물음 (답은 쓰지 않는다)",))
    return (Frame((title, *earlier)), asked) if earlier else (asked,)


def _field(label: str, entry: str) -> str:
    return (
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
    )


def _material(html: str) -> str:
    return f'<material><mattext texttype="text/html"><![CDATA[{html}]]></mattext></material>'


def _feedback(ident: str, html: str) -> str:
    return f'<itemfeedback ident="{ident}"><flow_mat>{_material(html)}</flow_mat></itemfeedback>'


def _showing(condition: str, feedback: str) -> str:
    return (
        f'<respcondition continue="Yes"><conditionvar>{condition}</conditionvar>'
        f'<displayfeedback feedbacktype="Response" linkrefid="{feedback}"/></respcondition>'
    )


def _scoring(condition: str) -> str:
    return f'<respcondition continue="No"><conditionvar>{condition}</conditionvar>{_SCORED}</respcondition>'


def _typed(opening: str) -> str:
    return (
        f'<response_str ident="response1" rcardinality="Single">{opening}'
        '<response_label ident="answer1"/></render_fib></response_str>'
    )


def _numbers(variant: Variant, step: Step) -> Iterator[str]:
    """Only the right answers, because Canvas gives full marks to every answer that is listed."""
    right, key = ranges.accepted(variant, step), variant.values[step.name]
    if key is not None and variant.decimals > TYPED_DECIMALS:
        sent = round_half_up(round_half_up(key, variant.decimals), TYPED_DECIMALS)
        right.append(ranges.exactly(sent))
    for one in right:
        low, high = one.ends()
        yield _scoring(
            f'<vargte respident="response1">{low}</vargte>'
            f'<varlte respident="response1">{high}</varlte>'
        )


def _choice(variant: Variant, part: Part, item: str) -> tuple[str, str, str]:
    """The options, their conditions with the key's last, and their feedback."""
    labels, conditions, feedback, scoring = [], [], [], ""
    for number, (text, option, is_key) in enumerate(offered(part), 1):
        ident = f"{item}_{number}"
        material = _material(HTML.write(runs_of(text)))
        labels.append(f'<response_label ident="{ident}">{material}</response_label>')
        chosen = f'<varequal respident="response1">{ident}</varequal>'
        if is_key:
            scoring = _scoring(chosen)
        elif why := fragments.option_feedback(variant, option):
            conditions.append(_showing(chosen, f"{ident}_fb"))
            feedback.append(_feedback(f"{ident}_fb", HTML.write(why)))
    response = (
        '<response_lid ident="response1" rcardinality="Single">'
        f"<render_choice>{''.join(labels)}</render_choice></response_lid>"
    )
    return response, "".join(conditions) + scoring, "".join(feedback)
