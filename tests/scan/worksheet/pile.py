"""A class whose worksheets are printed, written on and scanned."""

from functools import cache

import cv2
import numpy as np
import pypdfium2 as pdfium
from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFont

from benchmarks.paper import devices, forms, hands, worksheets
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.responses.class_marks import grade
from nekan.classroom.roster.issuing import issue
from nekan.classroom.verbs.scan import add_scans
from nekan.model.classes import Student
from nekan.render import fonts, pages, pdf
from tests.builders import spec_of

STUDENTS = (Student("20301", "김하늘"), Student("20302", "이바다"))
QUESTIONS = (
    {"kind": "identify", "ask": ["case1", "cost"]},
    {"kind": "rates", "ask": ["recall"]},
)
A_PAGE_EACH = (("custom.css", ".question + .question { break-before: page }"),)


def lettered(text):
    """A crop at 200 dpi, in which type stands in for handwriting."""
    font = ImageFont.truetype(fonts.font_file(400), 40)
    image = Image.new("L", (round(font.getlength(text)) + 8, 42), 255)
    ImageDraw.Draw(image).text((4, 37), text, 40, font, "ls")
    return np.asarray(image)


def stacked(top, bottom):
    top, bottom = (cv2.resize(lettered(text), None, fx=0.7, fy=0.7) for text in (top, bottom))
    crop = np.full((70, max(top.shape[1], bottom.shape[1]) + 10), 255, np.uint8)
    crop[: len(top), 5 : 5 + top.shape[1]] = top
    crop[-len(bottom) :, 5 : 5 + bottom.shape[1]] = bottom
    crop[34:37] = 40
    return crop


@cache
def _printed(heading, student, code, posed):
    return pdf.print_documents([pages.worksheet(heading, student, code, posed)])[0]


class Pile:
    def __init__(self, folder, questions=QUESTIONS, students=STUDENTS, forms=0, **settings):
        self.classroom = issue(spec_of(*questions, **settings), students, "pile", forms=forms)
        self.store = FolderStore(folder)
        self.store.save(self.classroom)
        self.templates = A_PAGE_EACH

    def sheet(self, seat=0):
        return self.classroom.sheet_of(self.classroom.seats[seat])

    def key(self, seat=0):
        return {n: variant.answer(part) for n, variant, part in self.sheet(seat).numbered()}

    def printed(self, seat=0):
        heading, sheet = replace(self.classroom.heading, templates=self.templates), self.sheet(seat)
        one = _printed(heading, self.classroom.seats[seat].student, sheet.code, sheet.posed())
        self.store.add_layouts([one.layout])
        return one

    def page(self, number, seat=0, answers=None):
        """The page with the key on it, but for these answers. Each is text, or a crop."""
        answers = self.key(seat) | (answers or {})
        return filled(self.printed(seat), number, answers)

    def scan(self, **papers):
        return add_scans(
            self.store, [(f"{name}.jpg", jpeg(paper)) for name, paper in papers.items()]
        )

    @property
    def grading(self):
        return grade(self.store.load(), self.store.records())


def filled(printed, number, answers):
    paper = forms.render(pdfium.PdfDocument(printed.pdf)[number - 1])
    hand = hands.Hand(paper, np.random.default_rng(number))
    hand.size = 1.2
    for area in printed.layout.pages[number - 1].areas:
        answer = answers.get(area.number, "")
        if not len(answer):
            continue
        if area.kind == "bubbles":
            for option in answer.split():
                hand.mark(worksheets.bubble_places(area)[option])
        else:
            crop = lettered(answer) if isinstance(answer, str) else answer
            worksheets.write(paper, area, crop, np.random.default_rng(0))
    return paper


def jpeg(paper):
    return devices.saved(
        cv2.resize(paper, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA), "JPEG"
    )


def pending(result):
    return [mark.number for mark in result.marks if mark.points is None]
