"""Canvas's QTI 1.2: a quiz with a group for each part, which draws one variant of it."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from nekan.lms import banks, ranges
from nekan.lms.banks import Export, Mapper, Place
from nekan.lms.fragments import (
    Figures,
    option_feedback,
    paragraphs,
    stem_html,
    styled,
    unit_html,
    worked_html,
)
from nekan.lms.labels import offered
from nekan.model.classes import Classroom
from nekan.model.numbers import round_half_up, short_text
from nekan.model.steps import Step
from nekan.model.variants import Part, Variant
from nekan.render.prose import prose_html

TYPED_DECIMALS = 4
"""Classic Quizzes rounds a typed number to this many places."""

_FILES = "%24IMS-CC-FILEBASE%24/images"
# Canvas replaces a longer question by a sentence that says it was too long.
_LONGEST_TEXT = 16 * 1024
_MANY_ITEMS = 2000
_TABLE_CLASSES = re.compile(r' class="(?:head|cell(?: count| total)*)"')
_REFERS_BACK = re.compile(r"\([1-9]\)|[앞위](?:에서|의)|이때|이 값|그 값")
_SCORED = '<setvar action="Set" varname="SCORE">100</setvar>'
_RESOURCE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


class _Item(NamedTuple):
    xml: bytes
    figures: dict[str, bytes]
    too_long: bool


def drawable(place: Place) -> Place:
    """A group has one score for all of its items, so a pool keeps the questions like its first."""
    points = banks.part_points(place.questions[0])
    return place.only(lambda question: banks.part_points(question) == points)


def export(classroom: Classroom, mapper: Mapper) -> Export:
    asked = banks.asked_places(classroom)
    kept = [drawable(place) for place in asked]
    groups = [
        (place, index, _distinct(place, index))
        for place in kept
        for index in range(len(place.questions[0].parts))
    ]
    # A variant's parts are made together, since they share its solved values.
    indexes: dict[str, list[int]] = {}
    for _, index, variants in groups:
        for variant in variants:
            indexes.setdefault(variant.code, []).append(index)
    jobs = [(classroom.variant_by_code[code], wanted) for code, wanted in indexes.items()]
    items = dict(zip(indexes, mapper(_items, jobs), strict=True))
    quiz = f"nekan_{classroom.id}"
    sections = [
        _section(quiz, place, index, [items[variant.code][index] for variant in variants])
        for place, index, variants in groups
    ]
    figures = {
        f"images/{name}": svg
        for made in items.values()
        for item in made.values()
        for name, svg in item.figures.items()
    }
    files = {
        "imsmanifest.xml": _manifest(quiz, [*figures]),
        f"{quiz}/{quiz}.xml": _assessment(quiz, classroom, sections),
        f"{quiz}/assessment_meta.xml": _settings(quiz, classroom, kept),
    }
    notices = (*banks.shared_notices(classroom), *_notices(asked, items))
    return Export("canvas.zip", banks.zipped(files | figures), _STEPS, notices)


def _context(variant: Variant, index: int) -> tuple[Part, ...]:
    """The earlier parts, where this one's question cannot be understood without them."""
    return variant.parts[:index] if _REFERS_BACK.search(variant.parts[index].prompt) else ()


def _distinct(place: Place, index: int) -> list[Variant]:
    """Variants that differ only in their other parts ask the same thing here."""
    found: dict[object, Variant] = {}
    for one in place.variants:
        found.setdefault((one.question, one.scene, _context(one, index), one.parts[index]), one)
    return list(found.values())


def _items(job: tuple[Variant, list[int]]) -> dict[int, _Item]:
    variant, indexes = job
    return {index: _item(variant, index) for index in indexes}


def _item(variant: Variant, index: int) -> _Item:
    part, figures = variant.parts[index], Figures(_FILES)
    ident = f"q{variant.code}_{index + 1}"
    text = _fitted(stem_html(variant, figures, index) + _prompt(variant, index))
    if part.options:
        kind, (response, conditions, feedback) = "multiple_choice", _choice(variant, part, ident)
    elif part.form == "number" and (step := variant.step(part)):
        kind, response, feedback = "numerical", _typed('<render_fib fibtype="Decimal">'), ""
        conditions = "".join(_numbers(variant, step))
    else:
        kind, response, conditions, feedback = "essay", _typed("<render_fib>"), "", ""
    points = short_text(variant.scheme.points_for(part.name))
    xml = (
        f'<item ident="{ident}" title="{variant.code}-{index + 1}"><itemmetadata><qtimetadata>'
        f"{_field('question_type', f'{kind}_question')}{_field('points_possible', points)}"
        f"</qtimetadata></itemmetadata><presentation>{_material(text)}{response}</presentation>"
        '<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" '
        f'vartype="Decimal"/></outcomes>{_showing("<other/>", "general_fb")}{conditions}'
        f"</resprocessing>{_feedback('general_fb', worked_html(variant, figures, [index]))}"
        f"{feedback}</item>\n"
    )
    return _Item(banks.xml_bytes(xml), figures.files, len(text) > _LONGEST_TEXT)


def _prompt(variant: Variant, index: int) -> str:
    part = variant.parts[index]
    unit = unit_html(variant, part) if part.form == "number" else ""
    html = f'<p class="prompt"><b>{prose_html(part.prompt)}</b>{unit and f" (단위:{unit})"}</p>'
    earlier = "".join(
        f'<p class="box-line">({number}) {prose_html(one.prompt)}</p>'
        for number, one in enumerate(_context(variant, index), 1)
    )
    title = '<p class="box-title">앞선 물음 (답은 쓰지 않는다)</p>'
    return f'<div class="box">{title}{earlier}</div>{html}' if earlier else html


def _fitted(html: str) -> str:
    """A large table gives up the style of each cell before it gives up the question."""
    text = styled(html)
    if len(text) <= _LONGEST_TEXT:
        return text
    return styled(
        _TABLE_CLASSES.sub("", html).replace("<table", '<table border="1" cellpadding="4"')
    )


def _field(label: str, entry: str) -> str:
    return (
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel>"
        f"<fieldentry>{entry}</fieldentry></qtimetadatafield>"
    )


def _material(html: str) -> str:
    return f'<material><mattext texttype="text/html"><![CDATA[{html}]]></mattext></material>'


def _feedback(ident: str, html: str) -> str:
    material = _material(styled(html))
    return f'<itemfeedback ident="{ident}"><flow_mat>{material}</flow_mat></itemfeedback>'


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
    """Canvas gives full marks to every answer that is listed, so no mistake is."""
    right, key = ranges.accepted(variant, step), variant.values[step.name]
    if key is not None and variant.decimals > TYPED_DECIMALS:
        sent = round_half_up(round_half_up(key, variant.decimals), TYPED_DECIMALS)
        right.append(ranges.between(sent, sent))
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
        material = _material(styled(prose_html(text)))
        labels.append(f'<response_label ident="{ident}">{material}</response_label>')
        chosen = f'<varequal respident="response1">{ident}</varequal>'
        if is_key:
            scoring = _scoring(chosen)
        elif html := option_feedback(variant, option):
            conditions.append(_showing(chosen, f"{ident}_fb"))
            feedback.append(_feedback(f"{ident}_fb", html))
    response = (
        '<response_lid ident="response1" rcardinality="Single">'
        f"<render_choice>{''.join(labels)}</render_choice></response_lid>"
    )
    return response, "".join(conditions) + scoring, "".join(feedback)


def _section(quiz: str, place: Place, index: int, items: Sequence[_Item]) -> bytes:
    first = place.questions[0]
    head = (
        f'<section ident="{quiz}_{place.number}_{index + 1}" title="{first.numbers(place.number)[index]}">'
        "<selection_ordering><selection><selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{short_text(banks.part_points(first)[index])}</points_per_item>"
        "</selection_extension></selection></selection_ordering>\n"
    )
    return b"".join([head.encode(), *(item.xml for item in items), b"</section>\n"])


def _assessment(quiz: str, classroom: Classroom, sections: Sequence[bytes]) -> bytes:
    head = (
        f'{banks.XML_HEAD}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment ident="{quiz}" title="{escape(classroom.heading.title)}">'
        '<section ident="root_section">\n'
    )
    return b"".join(
        [banks.xml_bytes(head), *sections, b"</section></assessment></questestinterop>\n"]
    )


def _settings(quiz: str, classroom: Classroom, kept: Sequence[Place]) -> bytes:
    """Results stay hidden: they hold the solution of a variant that a classmate may yet draw."""
    heading = classroom.heading
    lines = [
        heading.subtitle,
        heading.instructions,
        "문항마다 자료가 다르므로 문항마다 새로 읽는다.",
    ]
    points = sum(banks.total_points(place.questions[0]) for place in kept)
    policy = "keep_highest" if classroom.policy.attempts == "best" else "keep_latest"
    return banks.xml_bytes(
        f'{banks.XML_HEAD}<quiz identifier="{quiz}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
        f"<title>{escape(heading.title)}</title>"
        f"<description>{escape(styled(paragraphs(lines)))}</description>"
        f"<quiz_type>assignment</quiz_type><points_possible>{short_text(points)}</points_possible>"
        f"<allowed_attempts>1</allowed_attempts><scoring_policy>{policy}</scoring_policy>"
        "<shuffle_answers>false</shuffle_answers><hide_results>always</hide_results>"
        "<show_correct_answers>false</show_correct_answers><available>false</available></quiz>\n"
    )


def _manifest(quiz: str, figures: Sequence[str]) -> bytes:
    settings = f"{quiz}/assessment_meta.xml"
    images = "".join(
        f'<resource identifier="{quiz}_image{number}" type="webcontent" href="{path}">'
        f'<file href="{path}"/></resource>\n'
        for number, path in enumerate(figures, 1)
    )
    return banks.xml_bytes(
        f'{banks.XML_HEAD}<manifest identifier="{quiz}_manifest" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"><metadata><schema>IMS Content'
        "</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>\n"
        f'<resource identifier="{quiz}" type="imsqti_xmlv1p2"><file href="{quiz}/{quiz}.xml"/>'
        f'<dependency identifierref="{quiz}_meta"/></resource>\n'
        f'<resource identifier="{quiz}_meta" type="{_RESOURCE}" href="{settings}">'
        f'<file href="{settings}"/></resource>\n{images}</resources></manifest>\n'
    )


def _notices(asked: Sequence[Place], items: dict[str, dict[int, _Item]]) -> Iterator[str]:
    for place in asked:
        kept = drawable(place)
        long = {
            variant.question
            for variant in kept.variants
            if any(item.too_long for item in items.get(variant.code, {}).values())
        }
        for question in place.questions:
            losses = (
                _losses(question, question.question in long)
                if question in kept.questions
                else _UNLIKE
            )
            yield from (f"{place.about(question)}: {loss}" for loss in losses)
    if (count := sum(map(len, items.values()))) > _MANY_ITEMS:
        yield (
            f"문항이 {count:,}개여서 Canvas에서 가져오고 여는 데 오래 걸릴 수 있습니다. "
            "nekan generate --count 30처럼 변형이 적은 학급을 만들어 내보내면 빠릅니다."
        )


def _losses(question: Variant, too_long: bool) -> Iterator[str]:
    if len(question.parts) > 1:
        apart = "Canvas에는 답 칸이 여럿인 계산 문항이 없어, 물음마다 따로 변형을 뽑습니다."
        carries = question.scheme.follow_through and banks.builds_on_answers(question)
        yield f"{apart} 그래서 앞 답 기준 정답은 없습니다." if carries else apart
    if question.scheme.partial_credit:
        yield "Canvas는 부분 점수를 주지 못합니다. nekan grade로 채점하면 반영됩니다."
    if question.decimals > TYPED_DECIMALS and any(p.form == "number" for p in question.parts):
        yield "Canvas는 입력한 수를 소수 넷째 자리까지로 반올림합니다. decimals를 4 이하로 하세요."
    if too_long:
        yield "문제가 Canvas의 한도(16,384자)보다 길어 글이 빠진 채 들어갑니다. 표나 글을 줄이세요."


_UNLIKE = (
    "같은 묶음의 첫 문제와 물음 수나 배점이 달라 Canvas에서는 함께 뽑을 수 없으므로 뺐습니다.",
)
_STEPS = (
    "과목의 설정 → 과목 콘텐츠 가져오기(Import Course Content)에서 ‘QTI .zip 파일’을 고르고 "
    "canvas.zip을 압축된 그대로 올리세요.",
    "퀴즈 목록에 생긴 퀴즈를 미리 보고, 기간을 정해 공개하세요. 문항 그룹과 배점은 들어 있습니다.",
    "풀이가 들어 있어 학생에게 결과가 보이지 않게 해 두었습니다. 마감 뒤에 퀴즈 설정에서 "
    "학생이 응답을 볼 수 있게(Let Students See Their Quiz Responses) 바꾸세요.",
    "퀴즈가 끝나면 퀴즈 통계 → 학생 분석(Student Analysis)을 내려받아 채점하세요.",
)
