"""A class with answer sheets, and its paper filled in by the simulator."""

import io

import cv2
import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from benchmarks.paper import devices, forms, hands
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade, showing_feedback
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.scan import add_scans
from nekan.model.classes import Student
from nekan.scan.sheets import answer_sheets_pdf
from tests.builders import spec_of

STUDENTS = (Student("20301", "김하늘"), Student("20302", "이바다"))
SHORT = (
    {"kind": "identify", "ask": ["case1", "cost"]},
    {"kind": "rates", "ask": ["recall", "kappa"]},
)
TWO_PAGES = tuple({"kind": "rates", "id": f"q{n}", "ask": ["lift"]} for n in range(7))


class Desk:
    def __init__(self, folder, questions=SHORT, students=STUDENTS, seed="desk", forms=0):
        self.classroom = issue(spec_of(*questions, answer_sheet=True), students, seed, forms=forms)
        self.store = FolderStore(folder)
        self.store.save(self.classroom)
        self.pdf = pdfium.PdfDocument(answer_sheets_pdf(self.classroom))

    def key(self, seat=0):
        sheet = self.classroom.sheet_of(self.classroom.seats[seat])
        return {number: variant.answer(part) for number, variant, part in sheet.numbered()}

    def empty(self, seat=0, page=1):
        """A hand over this page, and its questions. Every sheet here takes one leaf."""
        printed = self.pdf[2 * seat + page - 1]
        hand = hands.Hand(forms.render(printed), np.random.default_rng([seat, page]))
        return hand, forms.questions_on(printed)

    def filled(self, seat=0, page=1, answers=None):
        """The page with the key on it, but for these answers."""
        hand, questions = self.empty(seat, page)
        answers = self.key(seat) | (answers or {})
        for number, question in questions.items():
            hand.answer(question, answers.get(number, ""))
        return hand.paper

    def scan(self, **papers):
        return add_scans(
            self.store, [(f"{name}.jpg", jpeg(paper)) for name, paper in papers.items()]
        )

    def show_feedback(self):
        self.store.append(showing_feedback(self.classroom, self.store.records()))

    @property
    def grading(self):
        return grade(self.classroom, self.store.records())


def reduced(paper):
    return cv2.resize(paper, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def jpeg(paper):
    return devices.saved(reduced(paper), "JPEG")


def stack(papers, format, mode="L", **options):
    first, *rest = (Image.fromarray(paper).convert(mode, dither=0) for paper in papers)
    file = io.BytesIO()
    first.save(file, format, save_all=True, append_images=rest, **options)
    return file.getvalue()


def covered(paper, left, top, right, bottom, grey=255):
    """In millimetres."""
    left, top, right, bottom = (round(side * forms.PER_MM) for side in (left, top, right, bottom))
    paper = paper.copy()
    paper[top:bottom, left:right] = grey
    return paper


def typed(result):
    return {mark.number: mark.typed for mark in result.marks}


def is_perfect(result):
    return result.score == result.max_score and not result.pending and not result.awaited
