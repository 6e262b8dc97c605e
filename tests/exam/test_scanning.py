"""An exam's B4 pages, filled in and scanned."""

import numpy as np
import pypdfium2 as pdfium

from benchmarks.paper import forms, hands
from nekan.scan.sheets import answer_sheets_pdf
from tests.exam.papers import NUMBERS, QUESTIONS
from tests.scan.worksheet.pile import Pile


def pile_of(folder, questions, **settings):
    pile = Pile(folder, questions, style="exam", total=100, **settings)
    pile.templates = ()
    return pile


def test_both_columns_are_read_under_the_printed_numbers(tmp_path):
    pile = pile_of(tmp_path, QUESTIONS[1:])
    pile.scan(page=pile.page(1))
    [result] = pile.grading.results
    # A scribbled bubble may be taken for a crossed one, and then waits for the teacher.
    held = {number for number, one in result.writings.items() if one.look == "struck"}
    assert len(held) <= 1
    for mark in result.marks:
        assert mark.typed == pile.key()[mark.number] or (
            mark.number in held and mark.points is None
        )


def test_the_answer_sheet_and_the_papers_written_answer_make_one_attempt(tmp_path):
    pile = pile_of(tmp_path, QUESTIONS, answer_sheet=True)
    printed = pdfium.PdfDocument(answer_sheets_pdf(pile.classroom))[0]
    hand = hands.Hand(forms.render(printed), np.random.default_rng(0))
    for number, question in forms.questions_on(printed).items():
        hand.answer(question, pile.key()[number])
    pile.scan(card=hand.paper)
    pile.scan(page=pile.page(1, answers={"서1": "까닭과 예"}))
    [result] = pile.grading.results
    assert {m.number for m in result.marks if m.verdict == "correct"} == set(NUMBERS) - {"서1"}
    assert (result.attempts, [*result.writings]) == (1, ["서1"])
