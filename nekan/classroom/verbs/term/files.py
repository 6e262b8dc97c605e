"""The files of a term, for its folder or for a browser."""

from collections.abc import Callable
from functools import partial

from nekan.classroom.home import term_paths
from nekan.model.term.transcripts import Term
from nekan.render.term_pages import report_html, students_html
from nekan.tables.term_tables import concepts_csv, term_csv, term_xlsx


def _report(term: Term) -> bytes:
    return report_html(term, term_paths.STUDENTS).encode()


def _students(term: Term) -> bytes:
    return students_html(term).encode()


def term_files(term: Term) -> dict[str, Callable[[], bytes]]:
    """How to make each file, by its name. The slowest come first."""
    makers = {
        term_paths.STUDENTS: _students,
        term_paths.TABLE: term_xlsx,
        term_paths.REPORT: _report,
        term_paths.SCORES: term_csv,
        term_paths.CONCEPTS: concepts_csv,
    }
    return {name: partial(make, term) for name, make in makers.items()}
