"""Whole editable files, from the same document values as the printed pages."""

from collections.abc import Callable, Iterator, Sequence

from nekan.model.classes import Heading, Student
from nekan.model.variants import Posed, Sheet
from nekan.render.content import documents
from nekan.render.content.documents import Access, Header
from nekan.render.content.exam.item_table import item_table
from nekan.render.content.exam.marking_guide import marking_guide
from nekan.render.content.exam.paper import PAGE_SETUPS, exam_paper
from nekan.render.editable.docx import docx_bytes
from nekan.render.editable.exams import exam_look, exam_section, paperwork_section
from nekan.render.editable.flow import Flow, Section
from nekan.render.editable.hwpx import hwpx_bytes
from nekan.render.editable.styles import Look
from nekan.render.editable.worksheets import solution_section, worksheet_section

WRITERS: dict[str, Callable[[Flow], bytes]] = {"hwpx": hwpx_bytes, "docx": docx_bytes}

Blank = tuple[Student, str, Sequence[Posed], Access | None]
"""A sheet without its key: whose it is, its code, its questions, and how to submit it."""


def worksheets_flow(heading: Heading, blanks: Sequence[Blank]) -> Flow:
    """Each sheet starts a page. Given only posed questions, so the file cannot hold a key."""
    look = _look(heading)
    sections = (
        exam_section(exam_paper(heading, *blank, has_bubbles=False), look)
        if heading.exam
        else worksheet_section(documents.worksheet(heading, *blank), look)
        for blank in blanks
    )
    return Flow(Header(heading, "문제지").title, look, tuple(sections))


def solutions_flow(heading: Heading, sheets: Sequence[tuple[Student, Sheet]]) -> Flow:
    """Each sheet's solution, then its 문항정보표 and, unless it has only choices, its 채점기준표."""
    look = _look(heading)

    def sections(student: Student, sheet: Sheet) -> Iterator[Section]:
        yield solution_section(documents.solution(heading, student, sheet), look)
        for paperwork in (item_table(heading, sheet), marking_guide(heading, sheet)):
            if paperwork.tables:
                yield paperwork_section(paperwork, look)

    every = tuple(section for pair in sheets for section in sections(*pair))
    return Flow(Header(heading, "정답과 풀이").title, look, every)


def _look(heading: Heading) -> Look:
    return exam_look(PAGE_SETUPS[heading.exam.paper]) if heading.exam else Look()
