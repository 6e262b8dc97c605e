"""The worksheet and its solution, laid out for a word processor."""

import base64
import io
from collections.abc import Iterator

from nekan.model.numbers import short_text
from nekan.render.content.documents import Access, Header, Solution, Worksheet
from nekan.render.content.questions import ShownPart, ShownQuestion, part_label
from nekan.render.content.typesetting import runs_of, separated, with_lead
from nekan.render.content.values import Emphasis, Run, Runs
from nekan.render.editable.flow import Cell, PageNumber, Para, Piece, Section, Tabular, Words
from nekan.render.editable.setter import Setter, picture, row_of, together
from nekan.render.editable.styles import Look

LOOK = Look()
_LINES_TO_WRITE_ON = 4
_FACTS_WIDTH = 58
_NUMBER_WIDTH = 8


def worksheet_section(content: Worksheet, look: Look) -> Section:
    setter = Setter(look, look.full_width)
    body: list[Piece] = []
    if notes := list(_notes(content)):
        body.append(setter.box([setter.para("rules", *one) for one in notes], "none", look.shade))
    for question in content.questions:
        scene = [_title(setter, question), *setter.passage(question.scene)]
        if question.special:
            scene.append(setter.para("text", question.special))
        body += together(scene, with_next=True)
        for part in question.parts:
            body += together(_asked(setter, part))
    top = heading(setter, content.header, content.access, is_blank=True)
    return Section(top, tuple(body), footer(content.header))


def solution_section(content: Solution, look: Look) -> Section:
    setter = Setter(look, look.full_width)
    body: list[Piece] = [setter.para("topic", "빠른 정답"), _quick_answers(setter, content)]
    for question in content.questions:
        body.append(_title(setter, question))
        if question.intent:
            body += setter.passage((with_lead("text", "출제 의도", question.intent),))
        body += setter.passage(question.opening)
        for part in question.parts:
            answer = ("예시 답안",) if part.posed.form == "written" else ("정답 ", *part.answer)
            label = f"{part_label(part.posed)} ".lstrip()
            line = setter.para("solved", label, *answer, f"\u2002{_points(part)}")
            body += [*together([line], with_next=True), *setter.passage(part.solution)]
    if content.rules:
        rules = with_lead("text", "채점 기준", (" ".join(content.rules),)).runs
        body += [Para("gap"), setter.box([setter.para("rules", *rules)], "none", look.shade)]
    return Section(heading(setter, content.header), tuple(body), footer(content.header))


def heading(
    setter: Setter, header: Header, access: Access | None = None, *, is_blank: bool = False
) -> tuple[Piece, ...]:
    """The title, and whose sheet it is. If it `is_blank`, an unnamed student writes that in."""
    own, student = header.heading, header.student
    number = f" {student.id}" if is_blank and student and student.unnamed else ""
    subtitle = [Words(f"\u2002{own.subtitle}", ("subtitle",))] if own.subtitle else []
    titles = [
        setter.para("kicker", " · ".join(filter(None, [own.school, header.name])) + number),
        setter.para("title", own.title, *subtitle),
    ]
    top = with_pictures(setter, titles, header, access)
    if not student:
        return top
    points = f"\u2003{short_text(header.points, 4)}점 만점"
    facts = setter.para("facts", "학습지 코드 ", _bold(header.code), points)
    who = setter.para("who", *_owner(header, is_blank))
    return (*top, row_of([[who], [facts]], [setter.width - _FACTS_WIDTH, _FACTS_WIDTH], "band"))


def with_pictures(
    setter: Setter, titles: list[Para], header: Header, access: Access | None
) -> tuple[Piece, ...]:
    """The titles between the school's logo and the student's QR code, where there are any."""
    own = header.heading
    cells, widths = [titles], [setter.width]
    if own.logo:
        file = base64.b64decode(own.logo.partition(",")[2])
        logo = picture(file, own.school or "학교 로고", 40, 14)
        cells, widths = (
            [[setter.figure(logo)], titles],
            [logo.width + 4, setter.width - logo.width - 4],
        )
    if access:
        code = picture(_qr_png(access.link), "답을 내는 쪽으로 가는 QR 코드", 20, 20)
        cells, widths = [*cells, [setter.figure(code)]], [*widths[:-1], widths[-1] - 24, 24]
    return tuple(titles) if len(cells) == 1 else (row_of(cells, widths),)


def footer(header: Header) -> Para:
    return Para("footer", (Words(f"{header.footer} · "), PageNumber(), Words("쪽")))


def _qr_png(link: str) -> bytes:
    import segno

    file = io.BytesIO()
    segno.make_qr(link, error="m", mask=2).save(file, kind="png", scale=12, border=0)
    return file.getvalue()


def _owner(header: Header, is_blank: bool) -> Runs:
    student = header.student
    assert student
    field = "_" * 12
    if student.unnamed and is_blank:
        return (f"___학년 ___반 ___번\u2003학번 {field}\u2003이름 {field}",)
    if student.unnamed:
        name = ("\u2003이름 ", _bold(student.name)) if student.name else ()
        return ("학습지 번호 ", _bold(student.id), *name)
    group = f"{student.group}\u2003" if student.group else ""
    return (f"{group}학번 ", _bold(student.id), "\u2003이름 ", _bold(student.name or field))


def _notes(content: Worksheet) -> Iterator[Runs]:
    if instructions := content.header.heading.instructions:
        yield runs_of(instructions)
    if content.rules:
        yield (" ".join(content.rules),)
    if access := content.access:
        where = "답은 QR 코드나 다음 주소로 접속하여 낸다. "
        yield (where, _bold(access.address), " (접속 코드 ", _bold(access.passcode), ")")


def _title(setter: Setter, question: ShownQuestion) -> Para:
    number = Words(f"\xa0\xa0{question.posed.number}\xa0\xa0", ("number",))
    return setter.para("question", number, f"\u2002{question.posed.title}")


def _asked(setter: Setter, part: ShownPart) -> Iterator[Piece]:
    points = [f"\xa0{_points(part)}"] if part.posed.points else []
    if label := part_label(part.posed):
        yield setter.para("numbered", f"{label}\t", *part.prompt, *points)
    else:
        yield setter.para("prompt", *part.prompt, *points)
    yield from setter.options(part.options)
    if part.posed.form == "written":
        yield setter.lines(_LINES_TO_WRITE_ON)
    else:
        yield setter.blank(part.posed.unit)


def _quick_answers(setter: Setter, content: Solution) -> Tabular:
    questions = content.questions
    across = min(len(questions), 2 if max(len(one.parts) for one in questions) > 2 else 4)
    wide = (setter.width - 1) / across - _NUMBER_WIDTH
    cells = []
    for index in range(len(questions) + -len(questions) % across):
        number = ""
        answers: Runs = ()
        if index < len(questions):
            number = str(questions[index].posed.number)
            answers = separated("\u2003 ", map(_labelled_answer, questions[index].parts))
        row, column = divmod(2 * index, 2 * across)
        cells += [
            Cell(row, column, (setter.para("head-cell", _bold(number)),), shade=setter.look.shade),
            Cell(row, column + 1, (setter.para("left-cell", *answers, width=wide),)),
        ]
    return Tabular((_NUMBER_WIDTH, wide) * across, tuple(cells), padding=1.5)


def _labelled_answer(part: ShownPart) -> Runs:
    label = part_label(part.posed)
    return (f"{label}\xa0", *part.answer) if label else part.answer


def _points(part: ShownPart) -> str:
    return f"[{short_text(part.posed.points, 4)}점]"


def _bold(text: str) -> Run:
    return Emphasis("bold", (text,))
