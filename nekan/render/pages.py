"""The worksheet, the solution, the feedback sheet and the marking key, as documents."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from nekan.model.classes import Heading, Student
from nekan.model.marks import VERDICT_NAMES, Mark, Result
from nekan.model.variants import Part, Posed, PosedPart, Sheet, Variant
from nekan.render import fonts
from nekan.render.conventions import marking_rules, shared_rules, special_rules
from nekan.render.documents import Document
from nekan.render.solutions import answer_html, opening_html, solution_html
from nekan.render.templating import STYLES, render, stylesheet

_ANSWERS_IN_A_ROW = 12
# In em: what the key leaves for answers, beside a student and a code.
_KEY_WIDTH = 45
# In em. A wider answer would run past its tab stop, and push the rest under the wrong numbers.
_WIDEST_TABBED = 3.2
_PAGE_NUMBER = '" · " counter(page) " / " counter(pages) "쪽"'
_NEEDS_CSS_ESCAPE = re.compile(r'["\\<>\x00-\x1f]')


class Access(NamedTuple):
    """How a student submits on the web: their private link, or the address and their passcode."""

    link: str
    address: str
    passcode: str


class Answer(NamedTuple):
    number: str
    html: Markup


class ShownPart(NamedTuple):
    """`answer` and `solution` are empty where they are not to be shown."""

    posed: PosedPart
    answer: Markup
    solution: Markup
    mark: Mark | None = None


class ShownQuestion(NamedTuple):
    posed: Posed
    intent: str
    opening: Markup
    parts: list[ShownPart]
    withheld: bool = False


def worksheet(
    heading: Heading,
    student: Student,
    code: str,
    questions: Sequence[Posed],
    access: Access | None = None,
) -> Document:
    """Given only posed questions, so it cannot hold a key."""
    return _document(
        "worksheet.html",
        "문제지",
        heading,
        student,
        code,
        questions=list(zip(questions, special_rules(questions), strict=True)),
        points=sum(part.points for question in questions for part in question.parts),
        rules=shared_rules(questions),
        access=access,
        qr=_qr_code(access.link) if access else "",
    )


def solution(heading: Heading, student: Student, sheet: Sheet) -> Document:
    questions = [
        _shown(variant, posed, variant.parts)
        for variant, posed in zip(sheet.variants, sheet.posed(), strict=True)
    ]
    return _document(
        "solution.html",
        "정답과 풀이",
        heading,
        student,
        sheet.code,
        questions=questions,
        points=sheet.points,
        rules=marking_rules(sheet),
    )


def feedback(heading: Heading, result: Result) -> Document:
    """A student's marks, with the question and its solution wherever they missed something."""
    marks = {mark.number: mark for mark in result.marks}
    questions = []
    for variant, posed in zip(result.sheet.variants, result.sheet.posed(), strict=True):
        own = [marks[part.number] for part in posed.parts]
        missed = [
            part
            for part, mark in zip(variant.parts, own, strict=True)
            if _missed(mark) and mark.number not in result.awaited
        ]
        # One part's working gives away the others', so a question waits for its last answer.
        waits = any(mark.number in result.awaited for mark in own)
        shown = _shown(variant, posed, () if waits else missed)
        parts = [part._replace(mark=mark) for part, mark in zip(shown.parts, own, strict=True)]
        questions.append(shown._replace(parts=parts, withheld=waits and bool(missed)))
    return _document(
        "feedback.html",
        "채점 결과",
        heading,
        result.student,
        result.sheet.code,
        questions=questions,
        score=result.score,
        points=result.max_score,
        pending=result.pending,
        attempt=result.attempt,
        attempts=result.attempts,
        awaited=result.awaited,
        verdicts=VERDICT_NAMES,
    )


def key(heading: Heading, sheets: Sequence[tuple[Student, Sheet]]) -> Document:
    """A row for each student. Unless all line up under one header, each gets its own numbers."""
    keys = [list(_answers(sheet)) for _, sheet in sheets]
    answers = [answer.html for one in keys for answer in one]
    # Words may wrap in a cell, but a number must not.
    widest = max((fonts.width(html) for html in answers if not html[:1].isalpha()), default=1)
    most = max(1, min(_ANSWERS_IN_A_ROW, int(_KEY_WIDTH / (widest + 0.3))))
    rows = [
        (student, sheet.code, _in_rows(one, most))
        for (student, sheet), one in zip(sheets, keys, strict=True)
    ]
    numberings = {tuple(number for number, _, _ in sheet.numbered()) for _, sheet in sheets}
    are_short = all(fonts.width(html) <= _WIDEST_TABBED for html in answers)
    alike = len(numberings) == 1 and len(rows[0][2]) == 1 and are_short
    return _document(
        "key.html",
        "채점용 정답표",
        heading,
        None,
        "",
        rows=rows,
        alike=alike,
        columns=max(len(lines[0]) for _, _, lines in rows),
    )


def _missed(mark: Mark) -> bool:
    """What still waits for the teacher is not missed yet."""
    return mark.points is not None and (
        mark.points < mark.max_points or (mark.verdict != "correct" and not mark.overridden)
    )


def _shown(variant: Variant, posed: Posed, solved: Sequence[Part]) -> ShownQuestion:
    def show(part: Part, posed_part: PosedPart) -> ShownPart:
        if part not in solved:
            return ShownPart(posed_part, Markup(), Markup())
        working = solution_html(variant, part, solved[: solved.index(part)])
        return ShownPart(posed_part, answer_html(variant, part), working)

    opening = opening_html(variant, lead="풀이") if solved else Markup()
    return ShownQuestion(posed, variant.intent, opening, [*map(show, variant.parts, posed.parts)])


def _answers(sheet: Sheet) -> Iterator[Answer]:
    for number, variant, part in sheet.numbered():
        yield Answer(number, answer_html(variant, part))


def _in_rows(every: list[Answer], most: int) -> list[list[Answer]]:
    """As few rows as hold them, as even as can be."""
    rows = -(-len(every) // most)
    length = -(-len(every) // rows)
    return [every[start : start + length] for start in range(0, len(every), length)]


def _qr_code(link: str) -> str:
    import segno

    # Any mask scans; trying all eight would take longer than the rest of the page.
    return segno.make_qr(link, error="m", mask=2).png_data_uri(scale=8, border=0)


def _document(
    template: str,
    name: str,
    heading: Heading,
    student: Student | None,
    code: str,
    **context: object,
) -> Document:
    overrides = heading.templates
    owner = "" if not student or student.unnamed else student.name or student.id
    title = " · ".join(filter(None, [heading.title, name, owner]))
    footer = " · ".join(filter(None, [title, code]))
    footer = _NEEDS_CSS_ESCAPE.sub(lambda found: f"\\{ord(found[0]):06x} ", footer)
    # The class's key is bound from pieces, each of which would count from 1.
    number = _PAGE_NUMBER if student else ""
    body = render(
        template,
        overrides,
        heading=heading,
        page=name,
        student=student,
        code=code,
        **context,
    )
    return Document(
        title,
        f'<style>@page{{@bottom-center{{content:"{footer}" {number}}}}}</style>\n{body}',
        stylesheet(*STYLES, overrides=overrides),
        stylesheet("screen.css", overrides=overrides),
    )
