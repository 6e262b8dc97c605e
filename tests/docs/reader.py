"""What someone who follows the docs does at the terminal and in a spreadsheet."""

import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pypdfium2 as pdfium

from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade
from nekan.cli import main
from tests.tables.builders import delimited
from tests.web.harness import key


class Terminal(io.StringIO):
    def isatty(self):
        return True


def nekan(*arguments, typing=""):
    """Run a command that has to succeed, and give its output. `typing` answers what it asks."""
    said, errors = Terminal(), io.StringIO()
    with redirect_stdout(said), redirect_stderr(errors), patch("sys.stdin", Terminal(typing)):
        status = main([str(argument) for argument in arguments])
    assert status == 0, errors.getvalue()
    return said.getvalue()


def classroom_in(folder):
    return FolderStore(Path(folder)).load()


def results_in(folder):
    store = FolderStore(Path(folder))
    return {result.student.id: result for result in grade(store.load(), store.records()).results}


def write_right_answers(folder, file):
    classroom = classroom_in(folder)
    rows = [
        [seat.student.id, number, answer]
        for seat in classroom.seats
        for number, answer in key(classroom, seat).items()
    ]
    Path(file).write_bytes(delimited([["학번", "문항", "답"], *rows]))


def assert_all_right(folder):
    results = results_in(folder)
    assert results.keys() == classroom_in(folder).seat_by_id.keys()
    for result in results.values():
        assert {mark.verdict for mark in result.marks if mark.typed} == {"correct"}


def pdf_text(file):
    return "".join(page.get_textpage().get_text_range() for page in pdfium.PdfDocument(file))
