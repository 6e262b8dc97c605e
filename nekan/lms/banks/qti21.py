"""QTI 2.1: an item for each variant, and a test whose sections each draw one."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from nekan.lms.banks import bank, fragments, ranges
from nekan.lms.banks.bank import Export, QuizPlace
from nekan.lms.labels import offered
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.model.numbers import Number, short_text
from nekan.model.steps import Step
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Runs
from nekan.render.targets.lms import Qti, figure_files, qti_stylesheet

_NAMESPACE = 'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1"'
_STYLESHEET = "nekan.css"
_LONGEST_TITLE = 200
_HTML = Qti("images")
_STEPS = (
    Notice(
        "bank_import",
        "QTI 2.1 꾸러미 가져오기에서 qti21.zip을 압축된 그대로 올리세요. Moodle과 Canvas에는 그 전용 형식을 쓰세요.",
    ),
    Notice(
        "bank_build_quiz",
        "함께 들어 있는 시험(test)은 문제마다 변형 하나를 뽑습니다. 문항만 가져오는 시스템에서는 "
        "제목이 같은 번호로 시작하는 문항끼리 묶어 하나씩 뽑게 하세요.",
    ),
    Notice(
        "bank_hide_solutions",
        "피드백에 풀이가 들어 있어 시험에서는 보이지 않게 해 두었습니다. 마감 뒤에 보이게 하세요.",
    ),
)


class _Rule(NamedTuple):
    """If the `condition` holds, the part earns this `share` and shows the `feedback`."""

    condition: str
    share: Number
    feedback: Runs = ()


class _Asked(NamedTuple):
    """A part's response declaration, its interaction, and its rules. The first true rule counts."""

    declaration: str
    interaction: str
    rules: Sequence[_Rule] = ()


def export(classroom: Classroom) -> Export:
    asked = bank.asked_places(classroom)
    notices = (
        *bank.shared_notices(classroom),
        *bank.follow_through_notices(asked, "QTI 2.1 파일에는 담기지 않습니다."),
        *bank.uneven_notices(asked),
    )
    return Export("qti21.zip", bank.zipped(_files(classroom, asked)), _STEPS, notices)


def _files(classroom: Classroom, asked: Sequence[QuizPlace]) -> Iterator[tuple[str, bytes]]:
    """Each item is handed on as soon as it is made, so that packing it overlaps with the rest."""
    jobs = [(place.number, variant) for place in asked for variant in place.variants]
    used: dict[str, list[str]] = {}
    images: dict[str, bytes] = {}
    for (_, variant), (xml, figures) in zip(jobs, bank.write_each(_item, jobs), strict=True):
        own = {f"images/{name}": svg for name, svg in figures.items()}
        images |= own
        used[variant.code] = [f"{variant.code}.xml", _STYLESHEET, *own]
        yield f"{variant.code}.xml", xml
    yield from images.items()
    yield _STYLESHEET, qti_stylesheet().encode()
    yield "test.xml", _test(classroom, asked)
    yield "imsmanifest.xml", _manifest(classroom, used)


def _item(job: tuple[int, Variant]) -> tuple[bytes, dict[str, bytes]]:
    number, variant = job
    stem, solution = fragments.stem(variant), fragments.whole_solution(variant)
    declarations, processing = [], []
    body, feedback = [_HTML.write(stem)], {"SOLUTION": _HTML.write(solution)}
    for index, part in enumerate(variant.parts):
        response = f"RESPONSE_{index + 1}"
        declaration, interaction, rules = _asked(variant, part, response)
        declarations.append(declaration)
        body += [_HTML.write([fragments.prompt(variant, index)]), interaction]
        processing.append(_processing(rules, response, variant.scheme.points_for(part.name)))
        lead = fragments.numbering(variant, index)
        for order, rule in enumerate(rules):
            if rule.feedback:
                feedback[f"{response}_{order}"] = f"<p>{lead}{_HTML.write(rule.feedback)}</p>"
    title = escape(f"{number}. {plain(variant.title)[:_LONGEST_TITLE]} {variant.code}")
    shown = "".join(
        f'<modalFeedback outcomeIdentifier="FEEDBACK" identifier="{id}" showHide="show">{html}</modalFeedback>\n'
        for id, html in feedback.items()
    )
    xml = (
        f'<assessmentItem {_NAMESPACE} identifier="{variant.code}" title="{title}" adaptive="false" '
        f'timeDependent="false" xml:lang="ko">\n{"".join(declarations)}'
        f"{_outcome('SCORE', 0)}{_outcome('MAXSCORE', bank.total_points(variant))}"
        '<outcomeDeclaration identifier="FEEDBACK" cardinality="multiple" baseType="identifier"/>'
        f'<stylesheet href="{_STYLESHEET}" type="text/css"/>\n<itemBody>{"".join(body)}</itemBody>\n'
        f"<responseProcessing>{_set('SCORE', _value('float', '0'))}"
        f"{_set('FEEDBACK', '<multiple>' + _value('identifier', 'SOLUTION') + '</multiple>')}"
        f"{''.join(processing)}</responseProcessing>\n{shown}</assessmentItem>\n"
    )
    return bank.xml_bytes(bank.XML_HEAD + xml), figure_files(stem + solution)


def _asked(variant: Variant, part: Part, response: str) -> _Asked:
    if part.options:
        return _choice(variant, part, response)
    if step := variant.number_step(part):
        return _Asked(
            _declaration(response, "float", ranges.shown_answer(variant, part).ends()[0]),
            f'<p><textEntryInteraction responseIdentifier="{response}" expectedLength="10"/>'
            f"{_HTML.write([fragments.unit(variant, part)])}</p>",
            list(_number_rules(variant, part, step, response)),
        )
    return _Asked(
        _declaration(response, "string", ""),
        f'<extendedTextInteraction responseIdentifier="{response}" expectedLines="5"/>',
    )


def _number_rules(variant: Variant, part: Part, step: Step, response: str) -> Iterator[_Rule]:
    def within(one: ranges.Range) -> str:
        low, high = (_value("float", end) for end in one.ends())
        typed = f'<variable identifier="{response}"/>'
        return f"<and><gte>{typed}{low}</gte><lte>{typed}{high}</lte></and>"

    right = ranges.accepted(variant, step)
    yield from (_Rule(within(one), 1) for one in right)
    for one, share, known in ranges.mistakes(variant, part, step, right):
        yield _Rule(within(one), share, fragments.mistake_feedback(known))


def _choice(variant: Variant, part: Part, response: str) -> _Asked:
    credit = dict(variant.scheme.partial_credit)
    choices, rules, key = [], [], ""
    for number, (text, option, is_key) in enumerate(offered(part), 1):
        id = f"{response}_OPTION_{number}"
        choices.append(
            f'<simpleChoice identifier="{id}">{_HTML.write(runs_of(text))}</simpleChoice>'
        )
        chosen = f'<match><variable identifier="{response}"/>{_value("identifier", id)}</match>'
        if is_key:
            key = id
            rules.append(_Rule(chosen, 1))
        else:
            share = credit.get(option.misconception, 0)
            rules.append(_Rule(chosen, share, fragments.option_feedback(variant, option)))
    interaction = (
        f'<choiceInteraction responseIdentifier="{response}" shuffle="false" maxChoices="1">'
        f"{''.join(choices)}</choiceInteraction>"
    )
    return _Asked(_declaration(response, "identifier", key), interaction, rules)


def _declaration(response: str, kind: str, key: str) -> str:
    correct = f"<correctResponse><value>{key}</value></correctResponse>" if key else ""
    return (
        f'<responseDeclaration identifier="{response}" cardinality="single" baseType="{kind}">'
        f"{correct}</responseDeclaration>"
    )


def _outcome(name: str, default: Number) -> str:
    return (
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float">'
        f"<defaultValue><value>{short_text(default, 6)}</value></defaultValue></outcomeDeclaration>"
    )


def _value(kind: str, text: str) -> str:
    return f'<baseValue baseType="{kind}">{text}</baseValue>'


def _set(outcome: str, expression: str) -> str:
    return f'<setOutcomeValue identifier="{outcome}">{expression}</setOutcomeValue>'


def _adding(outcome: str, operator: str, value: str) -> str:
    return _set(outcome, f'<{operator}><variable identifier="{outcome}"/>{value}</{operator}>')


def _processing(rules: Sequence[_Rule], response: str, points: Number) -> str:
    branches = []
    for order, (condition, share, feedback) in enumerate(rules):
        tag = "responseElseIf" if order else "responseIf"
        actions = ""
        if share:
            actions += _adding("SCORE", "sum", _value("float", short_text(points * share, 6)))
        if feedback:
            actions += _adding("FEEDBACK", "multiple", _value("identifier", f"{response}_{order}"))
        branches.append(f"<{tag}>{condition}{actions}</{tag}>")
    return f"<responseCondition>{''.join(branches)}</responseCondition>\n" if branches else ""


def _test(classroom: Classroom, asked: Sequence[QuizPlace]) -> bytes:
    heading = classroom.heading
    about = _HTML.write(fragments.paragraphs(heading.subtitle, heading.instructions))
    sections: list[str] = []
    for place in asked:
        rubric = f'<rubricBlock view="candidate">{about}</rubricBlock>' if about else ""
        items = "".join(
            f'<assessmentItemRef identifier="{variant.code}" href="{variant.code}.xml"/>\n'
            for variant in place.variants
        )
        sections.append(
            f'<assessmentSection identifier="question_{place.number}" title="{place.number}번" '
            f'visible="true"><selection select="1"/>{"" if sections else rubric}\n{items}'
            "</assessmentSection>"
        )
    total = _set("SCORE", '<sum><testVariables variableIdentifier="SCORE"/></sum>')
    return bank.xml_bytes(
        f'{bank.XML_HEAD}<assessmentTest {_NAMESPACE} identifier="test_{classroom.id}" '
        f'title="{escape(heading.title[:_LONGEST_TITLE])}">{_outcome("SCORE", 0)}'
        '<testPart identifier="part" navigationMode="nonlinear" submissionMode="individual">'
        f'<itemSessionControl maxAttempts="1" showFeedback="false"/>{"".join(sections)}</testPart>'
        f"<outcomeProcessing>{total}</outcomeProcessing></assessmentTest>\n"
    )


def _manifest(classroom: Classroom, used: dict[str, list[str]]) -> bytes:
    needs = "".join(f'<dependency identifierref="{code}"/>' for code in used)
    items = "".join(
        f'<resource identifier="{code}" type="imsqti_item_xmlv2p1" href="{paths[0]}">'
        + "".join(f'<file href="{path}"/>' for path in paths)
        + "</resource>\n"
        for code, paths in used.items()
    )
    return bank.xml_bytes(
        f'{bank.XML_HEAD}<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="nekan_{classroom.id}">'
        "<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>"
        f'<organizations/><resources>\n<resource identifier="test_{classroom.id}" '
        f'type="imsqti_test_xmlv2p1" href="test.xml"><file href="test.xml"/>{needs}</resource>\n'
        f"{items}</resources></manifest>\n"
    )
