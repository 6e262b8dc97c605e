"""The pictures that a class keeps of a page: what they leave out, and when two show the same."""

import cv2
import numpy as np
import pypdfium2 as pdfium
import pytest

from benchmarks.paper import devices, forms
from nekan.classroom.verbs.scan import add_scans
from nekan.render import pages, pdf
from nekan.scan.qr_codes import find_codes
from tests.confirming.papers import assess
from tests.scan.worksheet.pile import Pile, pending

ESSAY = {"kind": "written", "prompt": "까닭을 쓰시오.", "points": 4}


def test_a_rescanned_essay_keeps_its_mark_only_if_nothing_was_added(tmp_path):
    pile = Pile(tmp_path, questions=[ESSAY])
    printed = pile.printed()
    [room] = [area for area in printed.layout.pages[0].areas if area.kind == "room"]
    paper = forms.render(pdfium.PdfDocument(printed.pdf)[0])
    mm = paper.shape[1] / 210

    def write(text, down):
        at = round((room.x + 3) * mm), round((room.y + down) * mm)
        cv2.putText(paper, text, at, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, mm / 7, 40, 3)

    def scan(seed):
        add_scans(pile.store, [("a", devices.scanned(paper, np.random.default_rng(seed), 0)[1])])
        return pile.grading.results[0]

    write("rare positives make it high", 7)
    scan(40)
    assess(pile.store, "20301", "1", points="2")
    again = scan(41)
    assert (again.score, again.pending) == (2, False)
    write("F1", 15)
    longer = scan(42)
    assert pending(longer) == ["1"]
    assert longer.other_scans["1"].writing == again.writings["1"]
    assess(pile.store, "20301", "1", points="4")
    assert scan(43).score == 4


@pytest.mark.parametrize("style", ["worksheet", "exam"])
def test_no_picture_keeps_the_passcode_or_the_private_qr_code(tmp_path, style):
    pile = Pile(tmp_path, questions=[{"kind": "rates", "ask": ["recall"]}], style=style)
    sheet, link = pile.sheet(), "http://school.test/s/private/"
    access = pages.Access(link, "http://school.test", "K7Q2M9XW")
    student = pile.classroom.seats[0].student
    document = pages.worksheet(pile.classroom.heading, student, sheet.code, sheet.posed(), access)
    [printed] = pdf.print_documents([document])
    pile.store.add_layouts([printed.layout])
    page = pdfium.PdfDocument(printed.pdf)[0]
    paper, text = forms.render(page), page.get_textpage()
    assert link in [code.text for code in find_codes(paper)]
    area = next(one for one in printed.layout.pages[0].areas if one.number)
    mm = paper.shape[1] / printed.layout.pages[0].width
    cv2.putText(paper, "0.5", (int((area.x + 5) * mm), int((area.y + 9) * mm)), 0, mm / 5, 40, 3)
    pile.scan(page=paper)
    jpeg = pile.store.picture(pile.grading.results[0].writings[area.number].page)
    kept = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    found = [code.text for code in find_codes(cv2.resize(kept, None, fx=2, fy=2))]
    assert found and link not in found
    start, length = text.search(access.passcode).get_next()
    scale = len(kept) / page.get_height()
    for index in range(start, start + length):
        left, low, right, top = (round(side * scale) for side in text.get_charbox(index))
        assert kept[len(kept) - top : len(kept) - low, left:right].min() > 200
