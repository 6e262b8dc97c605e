"""Moodle XML: a category for each question, and a cloze question for each variant."""

import base64
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape

from msgspec.structs import replace

from nekan.generator.spec.pictures import shrunk
from nekan.lms.banks import bank, fragments, ranges
from nekan.lms.banks.bank import Export, QuizPlace
from nekan.lms.labels import offered
from nekan.model.blocks import Block, Picture
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.model.numbers import Number, short_text
from nekan.model.steps import Misconception, Step
from nekan.model.text.prose import plain
from nekan.model.variants import Part, Variant
from nekan.render.content.typesetting import runs_of
from nekan.render.content.values import Passage, Runs
from nekan.render.targets.lms import Inline, figure_files

_FILES = "@@PLUGINFILE@@"
_FEWEST_PICTURE_BYTES = 40_000
_USUAL_UPLOAD_LIMIT = 8 * 2**20
# Moodle decodes the entities in a blank once. A backslash does not protect all of these.
_IN_BLANK = {ord(mark): f"&#{ord(mark)};" for mark in "&{}#~\\=%"}
# A slash would start a subcategory, and Moodle cuts what looks like a tag out of a name.
_IN_NAME = str.maketrans("/<>", "／〈〉")
_LONGEST_NAME = 100
_LIKE_A_TAG = re.compile(r"<(?! )")
# Moodle makes a blank as wide as its longest answer, which would tell how many digits the key has.
_WIDENER = "%0%-9999999999.99"
_BY_HAND = (
    "선생님이 읽고 채점하는 답이어서 자동으로는 점수가 매겨지지 않습니다. 채점을 기다려 주세요."
)


def _tagless(text: str) -> str:
    """After a chosen option such as `a<b`, a downloaded report would lose all the later answers."""
    return _LIKE_A_TAG.sub("＜", text)


class _InOption(Inline):
    def text(self, text: str) -> str:
        return super().text(_tagless(text))


_HTML, _OPTION_HTML = Inline(_FILES), _InOption(_FILES)


def _in_question(content: Passage | Runs) -> str:
    """In the question's own text a brace could open a blank, or stand for one."""
    return _HTML.write(content).replace("{", "&#123;")


def export(classroom: Classroom) -> Export:
    asked = bank.asked_places(classroom)
    variants = _with_small_pictures([variant for place in asked for variant in place.variants])
    written = dict(
        zip((v.code for v in variants), bank.write_each(_question, variants), strict=True)
    )
    root = f"{_name(classroom.heading.title)} ({classroom.id})"
    pieces = [f"{bank.XML_HEAD}<quiz>\n".encode()]
    for place in asked:
        for question in place.questions:
            pool = [_name(question.question)] if len(place.questions) > 1 else []
            pieces.append(_category([root, _category_name(place), *pool]))
            pieces += (written[v.code] for v in place.variants if v.question == question.question)
    data = b"".join([*pieces, b"</quiz>\n"])
    notices = (*bank.shared_notices(classroom), *_notices(asked, len(data)))
    return Export("moodle.xml", data, tuple(_steps(classroom, asked, root)), notices)


def _with_small_pictures(variants: list[Variant]) -> list[Variant]:
    """Moodle XML has no shared files, so every variant carries a copy of its picture."""
    used = [block for variant in variants for block in variant.scene if isinstance(block, Picture)]
    if not used:
        return variants
    most = max(_FEWEST_PICTURE_BYTES, _USUAL_UPLOAD_LIMIT // 2 // len(used))
    small: dict[Block, Block] = {picture: shrunk(picture, most) for picture in set(used)}
    return [replace(v, scene=tuple(small.get(block, block) for block in v.scene)) for v in variants]


def _name(text: str) -> str:
    return " ".join(text.translate(_IN_NAME).split())[:_LONGEST_NAME]


def _text(content: str) -> str:
    """As CDATA, because Moodle's XML reader loses a space between two entities.

    A `]]>` in a user's text cannot end it, since every such `>` has been escaped or replaced.
    """
    return f"<text><![CDATA[{content}]]></text>"


def _category_name(place: QuizPlace) -> str:
    about = place.questions[0].question if len(place.questions) == 1 else "여러 문제 중 하나"
    return f"{place.number:02} {_name(about)}"


def _category(path: list[str]) -> bytes:
    """It names no context, such as `$course$`, so it goes into the bank that the teacher has open."""
    text = _text("/".join(["top", *path]))
    xml = f'<question type="category"><category>{text}</category></question>\n'
    return bank.xml_bytes(xml)


def _question(variant: Variant) -> bytes:
    stem, solution = fragments.stem(variant), fragments.whole_solution(variant)
    text = [_in_question(stem)]
    is_essay = [part.form for part in variant.parts] == ["written"]
    for index, (part, weight) in enumerate(zip(variant.parts, _weights(variant), strict=True)):
        text.append(_in_question((fragments.prompt(variant, index),)))
        if not is_essay:
            unit = _in_question((fragments.unit(variant, part),))
            text.append(f"<div>{{{weight}:{_blank(variant, part)}}}{unit}</div>")
    name = _text(f"{_name(plain(variant.title))} {variant.code}")
    return bank.xml_bytes(
        f'<question type="{"essay" if is_essay else "cloze"}"><name>{name}</name>\n'
        f"{_field('questiontext', ''.join(text), stem)}"
        f"{_field('generalfeedback', _HTML.write(solution), solution)}"
        f"<defaultgrade>{short_text(bank.total_points(variant))}</defaultgrade>"
        f"<penalty>0</penalty><idnumber>{variant.code}</idnumber>"
        f"{'<responseformat>plain</responseformat>' if is_essay else ''}</question>\n"
    )


def _field(tag: str, html: str, passage: Passage) -> str:
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(svg).decode()}</file>'
        for name, svg in figure_files(passage).items()
    )
    return f'<{tag} format="html">{_text(html)}{files}</{tag}>\n'


def _scale(variant: Variant) -> int:
    return math.lcm(*(points.denominator for points in bank.part_points(variant)))


def _weights(variant: Variant) -> list[int]:
    """The points as whole numbers, which Moodle scales to the question's grade.

    It would show a blank with a fractional weight as plain text, key included.
    """
    scale = _scale(variant)
    weights = [int(points * scale) for points in bank.part_points(variant)]
    return weights if any(weights) else [1] * len(weights)


def _blank(variant: Variant, part: Part) -> str:
    if part.options:
        kind = "MULTICHOICE_V" if part.form == "choice" else "MULTICHOICE"
        return f"{kind}:{'~'.join(_options(variant, part))}"
    if step := variant.number_step(part):
        return f"NUMERICAL:{'~'.join(_numbers(variant, part, step))}"
    return f"SHORTANSWER:={_BY_HAND}"


@lru_cache(maxsize=4096)
def _feedback(runs: Runs) -> str:
    return _HTML.write(runs).translate(_IN_BLANK)


@lru_cache(maxsize=1024)
def _mistake(known: Misconception, share: Number) -> tuple[str, str]:
    """What goes before and after a wrong answer's number."""
    return _credit(share), f"#{_feedback(fragments.mistake_feedback(known))}"


@lru_cache(maxsize=4096)
def _option(text: str, in_drop_down: bool) -> str:
    """A drop-down list holds no markup."""
    html = escape(_tagless(plain(text))) if in_drop_down else _OPTION_HTML.write(runs_of(text))
    return html.translate(_IN_BLANK)


def _credit(share: Number) -> str:
    return f"%{short_text(share * 100, 5)}%" if share else "%0%"


def _options(variant: Variant, part: Part) -> Iterator[str]:
    credit = dict(variant.scheme.partial_credit)
    for text, option, is_key in offered(part):
        shown = _option(text, in_drop_down=part.form != "choice")
        if is_key:
            yield f"={shown}"
        else:
            share = credit.get(option.misconception, 0)
            yield f"{_credit(share)}{shown}#{_feedback(fragments.option_feedback(variant, option))}"


def _numbers(variant: Variant, part: Part, step: Step) -> Iterator[str]:
    """The first match counts, and the first answer is the one that Moodle shows as right."""
    shown, right = ranges.shown_answer(variant, part), ranges.accepted(variant, step)
    for one in dict.fromkeys([shown, *right]):
        yield f"={':'.join(one.centred())}"
    for one, share, known in ranges.mistakes(variant, part, step, right):
        credit, feedback = _mistake(known, share)
        yield f"{credit}{':'.join(one.centred())}{feedback}"
    yield _WIDENER


def _notices(asked: list[QuizPlace], size: int) -> Iterator[Notice]:
    yield from bank.follow_through_notices(asked, "응답을 내려받아 네 칸으로 채점하면 인정됩니다.")
    yield from bank.uneven_notices(asked)
    for place in asked:
        for question in place.questions:
            if (scale := _scale(question)) > 1 and any(p.form != "written" for p in question.parts):
                points = short_text(bank.total_points(question))
                yield place.notice(
                    question,
                    "bank_points_scaled",
                    f"Moodle의 빈칸 배점은 정수여야 해서 {scale}배로 적었습니다. "
                    f"퀴즈에서 배점을 {points}점으로 정하면 원래대로 됩니다.",
                )
    if size > _USUAL_UPLOAD_LIMIT:
        yield Notice(
            "bank_large",
            f"파일이 {size >> 20}MB입니다. 사이트의 업로드 한도를 넘으면 "
            "학습지가 50부쯤인 학급을 따로 만들어 내보내세요.",
            count=50,
        )


def _steps(classroom: Classroom, asked: list[QuizPlace], root: str) -> Iterator[Notice]:
    points = {place.number: max(map(bank.total_points, place.questions)) for place in asked}
    marks = ", ".join(f"‘{_category_name(p)}’ {short_text(points[p.number])}점" for p in asked)
    has_pool = any(len(place.questions) > 1 for place in asked)
    yield Notice(
        "bank_import",
        "강좌의 질문 은행(Question bank) → 가져오기에서 ‘Moodle XML 형식’을 고르고 moodle.xml을 올리세요. "
        "Moodle 5에서는 질문 은행 목록에서 쓸 은행을 먼저 여세요. 질문은 열어 둔 은행에 들어갑니다. "
        "다시 올리면 같은 질문이 하나씩 더 생깁니다.",
    )
    yield Notice(
        "bank_build_quiz",
        f"퀴즈를 만들고 질문 → 추가 → 무작위 질문에서 ‘{root}’ 아래의 범주마다 한 문제씩 넣으세요."
        + " Moodle 5에서는 그 창에서 질문을 올린 은행으로 먼저 바꾸세요(Switch bank)."
        + (" 하위 범주의 질문도 포함하도록 체크하세요." if has_pool else ""),
    )
    yield Notice(
        "bank_set_points",
        f"무작위 질문은 1점으로 들어갑니다. 배점을 고치세요: {marks}. "
        f"최대 성적은 {short_text(sum(points.values()))}점입니다.",
    )
    if classroom.heading.instructions:
        yield Notice(
            "bank_instructions",
            "학습지의 안내문은 파일에 담기지 않습니다. 필요하면 퀴즈 설명에 적으세요.",
        )
    yield Notice(
        "bank_hide_solutions",
        "퀴즈 설정의 검토 옵션에서 정답과 피드백은 퀴즈가 닫힌 뒤에만 보이게 하세요. 풀이가 들어 있습니다.",
    )
    yield Notice(
        "bank_download_responses",
        "퀴즈가 끝나면 결과 → 응답(Responses)에서 ‘질문 문장(question text)’에 체크하고 "
        "CSV나 Excel로 내려받아 채점하세요.",
    )
