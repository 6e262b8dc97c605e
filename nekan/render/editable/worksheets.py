"""The worksheet and its solution, laid out for a word processor."""

from collections.abc import Iterator

from nekan.model.numbers import short_text
from nekan.render.content.documents import Solution, Worksheet
from nekan.render.content.questions import ShownPart, ShownQuestion, part_label
from nekan.render.content.typesetting import runs_of, separated, with_lead
from nekan.render.content.values import Passage, Runs
from nekan.render.content.widths import width
from nekan.render.editable.flow import Cell, Para, Piece, Section, Tabular, Words
from nekan.render.editable.headings import bold, footer, heading
from nekan.render.editable.setter import Setter, together
from nekan.render.editable.styles import Look

_FEWEST_LINES = 4


def worksheet_section(content: Worksheet, look: Look) -> Section:
    setter = Setter(look, look.full_width)
    body: list[Piece] = []
    if notes := list(_notes(content)):
        body.append(setter.box([setter.para("rules", *one) for one in notes], "none", look.shade))
    for question in content.questions:
        scene = [_title(setter, question), *setter.passage(question.shared_scene)]
        if question.special:
            scene.append(setter.para("text", bold(question.special)))
        body += together(scene, with_next=True)
        for part in question.parts:
            body += together(_asked(setter, part, question.box(part)))
    top = heading(setter, content.header, content.access, is_blank=True)
    return Section(top, tuple(body), footer(content.header.footer))


def solution_section(content: Solution, look: Look) -> Section:
    """Across the page in either style, because an equation cannot wrap."""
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
    return Section(heading(setter, content.header), tuple(body), footer(content.header.footer))


def _notes(content: Worksheet) -> Iterator[Runs]:
    if instructions := content.header.heading.instructions:
        yield runs_of(instructions)
    if content.rules:
        yield (" ".join(content.rules),)
    if access := content.access:
        where = "답은 QR 코드나 다음 주소로 접속하여 낸다. "
        yield (where, bold(access.address), " (접속 코드 ", bold(access.passcode), ")")


def _title(setter: Setter, question: ShownQuestion) -> Para:
    number = Words(f"\xa0\xa0{question.posed.number}\xa0\xa0", ("number",))
    return setter.para("question", number, f"\u2002{question.posed.title}")


def _asked(setter: Setter, part: ShownPart, box: Passage) -> Iterator[Piece]:
    points = [f"\xa0{_points(part)}"] if part.posed.points else []
    if label := part_label(part.posed):
        yield setter.para("numbered", f"{label}\t", *part.prompt, *points)
    else:
        yield setter.para("prompt", *part.prompt, *points)
    yield from setter.passage(box)
    yield from setter.options(part.options)
    if part.posed.form == "written":
        yield setter.lines(max(part.posed.lines, _FEWEST_LINES))
    else:
        yield setter.blank(part.posed.unit)


def _quick_answers(setter: Setter, content: Solution) -> Tabular:
    questions = content.questions
    across = min(len(questions), 2 if max(len(one.parts) for one in questions) > 2 else 4)
    narrow = (max(width([str(one.posed.number)], 700) for one in questions) + 2) * setter.look.em
    wide = (setter.width - 1) / across - narrow
    cells = []
    for index in range(len(questions) + -len(questions) % across):
        number = ""
        answers: Runs = ()
        if index < len(questions):
            number = str(questions[index].posed.number)
            answers = separated("\u2003 ", map(_labelled_answer, questions[index].parts))
        row, column = divmod(2 * index, 2 * across)
        cells += [
            Cell(row, column, (setter.para("head-cell", bold(number)),), shade=setter.look.shade),
            Cell(row, column + 1, (setter.para("left-cell", *answers, width=wide),)),
        ]
    return Tabular((narrow, wide) * across, tuple(cells), padding=1.5)


def _labelled_answer(part: ShownPart) -> Runs:
    label = part_label(part.posed)
    return (f"{label}\xa0", *part.answer) if label else part.answer


def _points(part: ShownPart) -> str:
    return f"[{short_text(part.posed.points)}점]"
