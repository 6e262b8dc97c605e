"""A term's report and its students' pages. The web shows the same parts, with links of its own."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from markupsafe import Markup

from nekan.model.classes import Student
from nekan.model.codes import content_code
from nekan.model.numbers import short_text
from nekan.model.subject.concepts import CONCEPTS
from nekan.model.subject.families import FAMILIES
from nekan.model.term import mastery
from nekan.model.term.summaries import STATUS_NAMES, Work
from nekan.model.term.transcripts import Term, Transcript
from nekan.render.documents import Document
from nekan.render.templating import render, stylesheet

Section = Literal["scores", "concepts", "mistakes"]
Link = Callable[[Student], str]
"""The address of a student's page."""
WorkLink = Callable[[Work, int], str]
"""Where to settle a student's work in the column with this index."""

_SHADES = 4


def report_html(term: Term, students_file: str) -> str:
    """`students_file` is the name of the file beside it that `students_html` made."""

    def link(student: Student) -> str:
        return f"{students_file}#{_anchor(student)}"

    sections: tuple[Section, ...] = ("scores", "concepts", "mistakes")
    parts = {section: section_html(term, section, link) for section in sections}
    body = render("term_report.html", term=term, parts=parts, students_file=students_file)
    return _document(f"{term.title} 학기 보고서", body, "term_wide.css")


def students_html(term: Term) -> str:
    """A printed page for each student. Opened by a link to one of them, it shows only that one."""
    pages = transcripts_html(term, term.transcripts)
    body = Markup('<main class="term">{}</main>').format(pages)
    return _document(f"{term.title} 학생별 상담 자료", str(body))


def section_html(
    term: Term, section: Section, link: Link, work_link: WorkLink | None = None
) -> Markup:
    names = {
        one.student.id: Markup('<a href="{}">{} <small>{}</small></a>').format(
            link(one.student), one.student.name, one.student.id
        )
        for one in term.transcripts
    }
    return _part(f"term_{section}.html", term, names=names, work_link=work_link)


def transcripts_html(term: Term, transcripts: Sequence[Transcript]) -> Markup:
    return _part("term_student.html", term, transcripts=transcripts, anchor=_anchor)


def _part(template: str, term: Term, **context: object) -> Markup:
    words = {
        "CONCEPTS": CONCEPTS,
        "FAMILIES": FAMILIES,
        "STATUS_NAMES": STATUS_NAMES,
        "mastery": mastery,
    }
    helpers = {"figure": _figure, "shade": _shade, "dots": _dots}
    return Markup(render(template, term=term, **words, **helpers, **context))


def _document(title: str, body: str, *styles: str) -> str:
    return Document(title, body, stylesheet("term_file.css", "term.css", *styles)).html()


def _anchor(student: Student) -> str:
    return f"s{content_code(student.id, 10)}"


def _figure(value: Fraction | None, decimals: int = 2) -> str:
    return "" if value is None else _ratio_text(value.as_integer_ratio(), decimals)


@lru_cache(maxsize=4096)
def _ratio_text(ratio: tuple[int, int], decimals: int) -> str:
    return short_text(Fraction(*ratio), decimals)


def _shade(made: int, met: int) -> int:
    """From 0 for nobody, in steps of a tenth of the students."""
    return min(_SHADES, -(-10 * made // met))


@lru_cache(maxsize=1024)
def _dots(asked: int, earned: float) -> str:
    """●●○ for two of three. Past four, `7/9` is easier to read."""
    if asked > 4 or earned != int(earned):
        return f"{round(earned, 1):g}/{asked}"
    return "●" * int(earned) + "○" * (asked - int(earned))
