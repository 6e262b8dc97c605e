"""Canvas's QTI 1.2: a quiz with a group for each part, which draws one variant of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape

from nekan.lms.banks import bank
from nekan.lms.banks.bank import Export, QuizPlace
from nekan.lms.banks.canvas_items import HTML, TYPED_DECIMALS, Items, context, items
from nekan.lms.banks.fragments import paragraphs
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.model.numbers import short_text
from nekan.model.variants import Variant

_MANY_ITEMS = 2000
_RESOURCE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_STEPS = (
    Notice(
        "bank_import",
        "과목의 설정 → 과목 콘텐츠 가져오기(Import Course Content)에서 ‘QTI .zip 파일’을 고르고 "
        "canvas.zip을 압축된 그대로 올리세요. New Quizzes로 가져오는 선택 칸이 있으면 끄세요.",
    ),
    Notice(
        "bank_hide_in_new_quizzes",
        "New Quizzes로 들어갔다면 학생이 제출하자마자 정답과 풀이를 볼 수 있습니다. 공개하기 전에 "
        "퀴즈의 Build → Settings에서 결과 보기 제한(Restrict Student Result View, Hide Results)을 켜고 "
        "그 아래의 항목은 모두 끄세요. 마감 뒤에 제한을 푸세요.",
    ),
    Notice(
        "bank_build_quiz",
        "퀴즈 목록에 생긴 퀴즈를 미리 보고, 기간을 정해 공개하세요. 문항 그룹과 배점은 들어 있습니다.",
    ),
    Notice(
        "bank_hide_solutions",
        "Classic Quizzes에서는 퀴즈 설정의 응답 보기(Let Students See Their Quiz Responses)가 "
        "꺼진 채로 들어갑니다. 풀이가 들어 있으니 꺼져 있는지 확인하고, 마감 뒤에 켜세요.",
    ),
    Notice(
        "bank_download_responses",
        "퀴즈가 끝나면 퀴즈 통계(New Quizzes에서는 Reports) → 학생 분석(Student Analysis)을 내려받아 채점하세요.",
    ),
)


def drawable(place: QuizPlace) -> QuizPlace:
    """Canvas gives every item of a group the same points, so a pool keeps only the questions whose
    parts are worth what its first question's are.
    """
    points = bank.part_points(place.questions[0])
    return place.only(lambda question: bank.part_points(question) == points)


def export(classroom: Classroom) -> Export:
    asked = bank.asked_places(classroom)
    kept = [drawable(place) for place in asked]
    groups = [
        (place, index, _distinct(place, index))
        for place in kept
        for index in range(len(place.questions[0].parts))
    ]
    # A variant's parts are made together, since they share its scene and its solved values.
    indexes: dict[str, list[int]] = defaultdict(list)
    for _, index, variants in groups:
        for variant in variants:
            indexes[variant.code].append(index)
    jobs = [(classroom.variant_by_code[code], wanted) for code, wanted in indexes.items()]
    made = dict(zip(indexes, bank.write_each(items, jobs), strict=True))
    quiz = f"nekan_{classroom.id}"
    sections = [
        _section(quiz, place, index, [made[variant.code].xml[index] for variant in variants])
        for place, index, variants in groups
    ]
    figures = {f"images/{name}": svg for one in made.values() for name, svg in one.figures.items()}
    files = {
        "imsmanifest.xml": _manifest(quiz, [*figures]),
        f"{quiz}/{quiz}.xml": _assessment(quiz, classroom, sections),
        f"{quiz}/assessment_meta.xml": _settings(quiz, classroom, kept),
    }
    notices = (*bank.shared_notices(classroom), *_notices(asked, made))
    return Export("canvas.zip", bank.zipped((files | figures).items()), _STEPS, notices)


def _distinct(place: QuizPlace, index: int) -> list[Variant]:
    """The variants that differ in the part at `index`. Of those that do not, the first is kept."""
    found: dict[object, Variant] = {}
    for one in place.variants:
        asked = (one.question, one.scene, one.steps, context(one, index), one.parts[index])
        found.setdefault(asked, one)
    return list(found.values())


def _section(quiz: str, place: QuizPlace, index: int, xml: Sequence[bytes]) -> bytes:
    first = place.questions[0]
    head = (
        f'<section ident="{quiz}_{place.number}_{index + 1}" title="{first.numbers(place.number)[index]}">'
        "<selection_ordering><selection><selection_number>1</selection_number><selection_extension>"
        f"<points_per_item>{short_text(bank.part_points(first)[index])}</points_per_item>"
        "</selection_extension></selection></selection_ordering>\n"
    )
    return b"".join([head.encode(), *xml, b"</section>\n"])


def _assessment(quiz: str, classroom: Classroom, sections: Sequence[bytes]) -> bytes:
    head = (
        f'{bank.XML_HEAD}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment ident="{quiz}" title="{escape(classroom.heading.title)}">'
        '<section ident="root_section">\n'
    )
    return b"".join(
        [bank.xml_bytes(head), *sections, b"</section></assessment></questestinterop>\n"]
    )


def _settings(quiz: str, classroom: Classroom, kept: Sequence[QuizPlace]) -> bytes:
    """Results stay hidden: they hold the solution of a variant that a classmate may yet draw."""
    heading = classroom.heading
    lines = [
        heading.subtitle,
        heading.instructions,
        "문항마다 자료가 다르므로 문항마다 새로 읽는다.",
    ]
    points = sum(bank.total_points(place.questions[0]) for place in kept)
    policy = "keep_highest" if classroom.policy.attempts == "best" else "keep_latest"
    return bank.xml_bytes(
        f'{bank.XML_HEAD}<quiz identifier="{quiz}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
        f"<title>{escape(heading.title)}</title>"
        f"<description>{escape(HTML.write(paragraphs(*lines)))}</description>"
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
    return bank.xml_bytes(
        f'{bank.XML_HEAD}<manifest identifier="{quiz}_manifest" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"><metadata><schema>IMS Content'
        "</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>\n"
        f'<resource identifier="{quiz}" type="imsqti_xmlv1p2"><file href="{quiz}/{quiz}.xml"/>'
        f'<dependency identifierref="{quiz}_meta"/></resource>\n'
        f'<resource identifier="{quiz}_meta" type="{_RESOURCE}" href="{settings}">'
        f'<file href="{settings}"/></resource>\n{images}</resources></manifest>\n'
    )


def _notices(asked: Sequence[QuizPlace], made: dict[str, Items]) -> Iterator[Notice]:
    split = []
    for place in asked:
        kept = drawable(place)
        long = {v.question for v in kept.variants if v.code in made and made[v.code].too_long}
        for question in place.questions:
            if question not in kept.questions:
                text = (
                    "같은 묶음(pool)의 첫 문제와 물음 수나 배점이 달라 함께 뽑을 수 없어 뺐습니다."
                )
                yield place.notice(question, "bank_unlike_in_pool", text)
                continue
            for code, text in _losses(question, question.question in long):
                yield place.notice(question, code, text)
            if len(question.parts) > 1:
                split.append(place.about(question))
    if split:
        yield Notice(
            "bank_parts_split",
            "Canvas에는 답 칸이 여럿인 계산 문항이 없어, 다음 문제는 물음마다 자료를 따로 뽑습니다. "
            f"그래서 앞 답 기준 정답도 없습니다: {', '.join(split)}",
        )
    if (count := sum(len(one.xml) for one in made.values())) > _MANY_ITEMS:
        yield Notice(
            "bank_large",
            f"문항이 {count:,}개여서 Canvas에서 가져오고 여는 데 오래 걸릴 수 있습니다. "
            "학습지가 30부쯤인 학급을 따로 만들어 내보내면 빠릅니다.",
            count=30,
        )


def _losses(question: Variant, too_long: bool) -> Iterator[tuple[str, str]]:
    """The code and text of a notice for each feature of the question that Canvas lacks."""
    if question.scheme.partial_credit:
        text = "Canvas는 부분 점수를 주지 못합니다. 응답을 내려받아 네 칸으로 채점하면 반영됩니다."
        yield "bank_partial_credit", text
    if question.decimals > TYPED_DECIMALS and any(p.form == "number" for p in question.parts):
        text = "Canvas는 입력한 수를 소수 넷째 자리까지로 반올림합니다. decimals를 4 이하로 하세요."
        yield "bank_decimals", text
    if too_long:
        text = "문제가 Canvas의 한도보다 길어 글이 빠진 채 들어갈 수 있습니다. 표나 글을 줄이세요."
        yield "bank_too_long", text
