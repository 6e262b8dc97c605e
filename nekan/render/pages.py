"""The worksheet, the solution, the feedback sheet and the marking key, through their templates.

A teacher's stored templates rely on the variables that are given to them here.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeVar

from nekan.model.blocks import Picture
from nekan.model.classes import Heading, Student
from nekan.model.exams import number_order
from nekan.model.marks import VERDICT_NAMES, Result
from nekan.model.variants import Posed, Sheet
from nekan.render.areas import TEXT_AREA, Answering
from nekan.render.content import documents
from nekan.render.content.documents import Access, Feedback, Key, Solution, Worksheet
from nekan.render.content.exam.paper import exam_paper
from nekan.render.content.questions import ShownQuestion
from nekan.render.content.values import Formula
from nekan.render.content.widths import longest_word, width
from nekan.render.documents import Body, Document
from nekan.render.exam_page import exam_document
from nekan.render.page_margins import Margins, is_photocopied
from nekan.render.templating import STYLES, TARGETS, Engine, render, stylesheet
from nekan.render.working_room import working_room

__all__ = ["Access", "feedback", "key", "solution", "worksheet"]

_ANSWERS_IN_A_ROW = 12
# In em: what the key leaves for answers, beside a student and a code.
_KEY_WIDTH = 45
# In em. A wider answer would pass its tab stop, and push later ones under the wrong numbers.
_WIDEST_TABBED = 3.2

_Content = TypeVar("_Content", Worksheet, Solution, Feedback, Key)
_Variables = dict[str, Any]


def worksheet(
    heading: Heading,
    student: Student,
    code: str,
    questions: Sequence[Posed],
    access: Access | None = None,
) -> Document:
    """Given only posed questions, so it cannot hold a key."""
    qr = _qr_code(access.link) if access else ""
    if heading.exam:
        return exam_document(exam_paper(heading, student, code, questions, access), qr)
    content = documents.worksheet(heading, student, code, questions, access)
    document = _document("worksheet.html", content, partial(_worksheet_variables, qr))
    parts = tuple(part for question in questions for part in question.parts)
    return document._replace(answering=Answering(student.id, code, parts))


def solution(heading: Heading, student: Student, sheet: Sheet) -> Document:
    return _document(
        "solution.html", documents.solution(heading, student, sheet), _solution_variables
    )


def feedback(
    heading: Heading, result: Result, pictures: Mapping[str, Picture] | None = None
) -> Document:
    return _document(
        "feedback.html", documents.feedback(heading, result, pictures), _feedback_variables
    )


def key(heading: Heading, sheets: Sequence[tuple[Student, Sheet]]) -> Document:
    return _document("key.html", documents.key(heading, sheets), _key_variables)


def _worksheet_variables(qr: str, content: Worksheet, engine: Engine) -> _Variables:
    questions = [(question.posed, question.special) for question in content.questions]
    return {
        "questions": questions,
        "rules": content.rules,
        "access": content.access,
        "qr": qr,
        "room": {number: round(10 * mm) for number, mm in working_room(content).items()},
    }


def _solution_variables(content: Solution, engine: Engine) -> _Variables:
    questions = [_as_html(question, engine) for question in content.questions]
    parts = (part for question in questions for part in question.parts)
    in_order = sorted(parts, key=lambda part: number_order(part.posed.number))
    return {"questions": questions, "parts": in_order, "rules": content.rules}


def _feedback_variables(content: Feedback, engine: Engine) -> _Variables:
    return {
        "questions": [_as_html(question, engine) for question in content.questions],
        "score": content.result.score,
        "pending": content.result.pending,
        "attempt": content.result.attempt,
        "attempts": content.result.attempts,
        "awaited": content.result.awaited,
        "held": content.result.held,
        "verdicts": VERDICT_NAMES,
    }


def _as_html(question: ShownQuestion, engine: Engine) -> SimpleNamespace:
    """The question with its answers and working as HTML, which the templates print as they are."""
    html = TARGETS[engine].markup
    parts = [
        SimpleNamespace(
            posed=part.posed,
            answer=html(part.answer),
            solution=html(part.solution),
            mark=part.mark,
            writing=html(part.writing),
            criteria=part.criteria,
        )
        for part in question.parts
    ]
    return SimpleNamespace(
        posed=question.posed,
        intent=html(question.intent),
        opening=html(question.opening),
        parts=parts,
        withheld=question.withheld,
    )


def _key_variables(content: Key, engine: Engine) -> _Variables:
    """If all students' answers line up, they are `alike` and share one row of numbers."""
    answers = [runs for row in content.rows for runs in row.answers.values()]
    # An answer may wrap between its words, but a number stays with its unit.
    widest = max(
        width(runs) if any(isinstance(run, Formula) for run in runs) else longest_word(runs)
        for runs in answers
    )
    most = max(1, min(_ANSWERS_IN_A_ROW, int(_KEY_WIDTH / (widest + 0.3))))
    html = TARGETS[engine].markup
    rows = []
    for student, code, own in content.rows:
        cells = [SimpleNamespace(number=number, html=html(runs)) for number, runs in own.items()]
        rows.append((student, code, _in_lines(cells, most)))
    columns = max(len(lines[0]) for _, _, lines in rows)
    alike = (
        len({tuple(row.answers) for row in content.rows}) == 1
        and len(content.rows[0].answers) <= most
        and max(map(width, answers)) <= _WIDEST_TABBED
    )
    return {"rows": rows, "alike": alike, "columns": columns}


def _in_lines(cells: list[SimpleNamespace], most: int) -> list[list[SimpleNamespace]]:
    """Lines of about equal length: 13 cells, at most 12 to a line, give lines of 7 and 6."""
    length = math.ceil(len(cells) / math.ceil(len(cells) / most))
    return [cells[start : start + length] for start in range(0, len(cells), length)]


def _qr_code(link: str) -> str:
    import segno

    # Any mask scans; trying all eight would take longer than the rest of the page.
    return segno.make_qr(link, error="m", mask=2).png_data_uri(scale=8, border=0)


def _document(
    template: str, content: _Content, variables: Callable[[_Content, Engine], _Variables]
) -> Document:
    overrides = content.header.heading.templates
    body = partial(_body, template, content, variables)
    return Document(
        content.header.title,
        Body(body("browser"), for_weasyprint=partial(body, "weasyprint")),
        stylesheet(*STYLES, overrides=overrides),
        stylesheet("screen.css", overrides=overrides),
        margins=_margins(content),
    )


def _margins(content: _Content) -> Margins:
    header = content.header
    asks_name = isinstance(content, Worksheet) and is_photocopied(header)
    # The class's key is bound from pieces, each of which would count its pages from 1.
    return Margins(header.footer, is_numbered=bool(header.student), asks_name=asks_name)


def _body(
    template: str,
    content: _Content,
    variables: Callable[[_Content, Engine], _Variables],
    engine: Engine,
) -> str:
    header = content.header
    html = render(
        template,
        header.heading.templates,
        engine,
        heading=header.heading,
        page=header.name,
        asks_homeroom=header.asks_homeroom,
        student=header.student,
        code=header.code,
        points=header.points,
        **variables(content, engine),
    )
    text_area = TEXT_AREA if isinstance(content, Worksheet) else ""
    return f"<style>{_margins(content).style()}</style>\n{text_area}{html}"
