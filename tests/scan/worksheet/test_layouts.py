"""A layout says where things really are on the page, whatever laid it out."""

from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pytest
from msgspec.structs import replace

from benchmarks.paper import forms
from nekan.classroom.documents.printing import printed
from nekan.classroom.home import paths
from nekan.classroom.roster.issuing import with_access
from nekan.model.layouts import parse_page_code
from nekan.render import pages, pdf
from nekan.scan.qr_codes import find_codes
from tests.scan.desk import typed
from tests.scan.worksheet.pile import QUESTIONS, STUDENTS, Pile, filled

RELEASE = Path(__file__).parents[2] / "render" / "release-templates"
OVERRIDES = {
    "none": (),
    "no margins, on B5": (
        (
            "custom.css",
            "@page { size: 182mm 257mm; margin: 4mm } .number-part { padding-bottom: 25mm }",
        ),
    ),
    "the first release's": tuple(
        (path.name, path.read_text("utf-8")) for path in RELEASE.iterdir()
    ),
}


def edges(paper, area):
    """How dark the darkest line is within 0.4 mm of each side of the area."""
    x, y, right, low = (
        round(side * forms.PER_MM)
        for side in (area.x, area.y, area.x + area.width, area.y + area.height)
    )
    rows = [paper[at - 5 : at + 5, x:right].mean(axis=1).min() for at in (y, low)]
    return rows + [paper[y:low, at - 5 : at + 5].mean(axis=0).min() for at in (x, right)]


@pytest.mark.parametrize("engine", ["weasyprint", "browser"])
def test_boxes_are_found_under_either_engine_and_any_override(engine, tmp_path, monkeypatch):
    monkeypatch.setenv("NEKAN_PDF", engine)
    if pdf.engine() != engine:
        pytest.skip(f"{engine} is not installed")
    pile = Pile(tmp_path)
    shown = STUDENTS[0], pile.sheet().code, pile.sheet().posed()
    headings = [replace(pile.classroom.heading, templates=one) for one in OVERRIDES.values()]
    prints = pdf.print_documents([pages.worksheet(heading, *shown) for heading in headings])
    for name, one in zip(OVERRIDES, prints, strict=True):
        [page] = one.layout.pages
        paper = forms.render(pdfium.PdfDocument(one.pdf)[0])
        boxes = [area for area in page.areas if area.kind == "box"]
        assert max(max(edges(paper, box)) for box in boxes) < 110, name
        assert 11 < boxes[-1].height < 13
        # The first release's templates have boxes for options too, where a digit is written.
        answers = pile.key() | ({"1(2)": "3"} if len(boxes) == 3 else {"1(2)": "③"})
        own = Pile(tmp_path / name)
        own.store.add_layouts([one.layout])
        own.scan(page=filled(one, 1, answers))
        assert typed(own.grading.results[0]) == answers | {"1(2)": "③"}, name


def test_each_page_has_codes_of_its_own_that_hold_no_secret(tmp_path):
    classroom = replace(with_access(Pile(tmp_path).classroom), url="http://nekan.test")
    with printed(tmp_path, replace(classroom, formats=("pdf",))):
        pass
    layouts, owners = Pile(tmp_path).store.layouts(), []
    for page in list(pdfium.PdfDocument(tmp_path / paths.WORKSHEETS))[::2]:
        texts = sorted(code.text for code in find_codes(forms.render(page)))
        [left, right] = filter(None, map(parse_page_code, texts))
        assert left == right._replace(corner=0)
        owners.append(layouts[left.layout].student)
        assert classroom.link(classroom.seat_by_id[owners[-1]]) in texts
    assert owners == [student.id for student in STUDENTS]
    stored = (tmp_path / paths.LAYOUTS).read_text("utf-8")
    assert not any(seat.token in stored or seat.passcode in stored for seat in classroom.seats)
    with pikepdf.open(tmp_path / paths.WORKSHEETS) as bound:
        assert not any(page.get("/Annots") for page in bound.pages)


def test_lost_layouts_come_back_with_the_next_printing(tmp_path):
    pile = Pile(tmp_path, students=STUDENTS[:1])
    seen = []
    for _ in range(2):
        with printed(tmp_path, pile.classroom):
            pass
        seen.append(pile.store.layouts())
        (tmp_path / paths.LAYOUTS).unlink()
    assert seen[0] == seen[1] != {}


def test_a_template_without_boxes_is_reported_and_its_answers_wait(tmp_path):
    pile = Pile(tmp_path, students=STUDENTS[:1])
    only_some = """{% from "answers.html" import answer %}{% for question, _ in questions[1:] %}
        <div class="part number-part">{{ answer(question.parts[0], question) }}</div>{% endfor %}"""
    pile.templates = (("worksheet.html", only_some),)
    heading = replace(pile.classroom.heading, templates=pile.templates)
    with printed(tmp_path, replace(pile.classroom, heading=heading)) as notices:
        assert [n.values["numbers"] for n in notices if n.code == "answers_unplaced"] == [
            ["1(1)", "1(2)"]
        ]
    pile.scan(page=pile.page(1))
    assert pile.grading.results[0].awaited == ("1(1)", "1(2)")


def test_paper_from_before_a_reprint_is_read_by_its_own_layout(tmp_path):
    pile = Pile(tmp_path, QUESTIONS)
    first = pile.page(1)
    pile.templates = (("custom.css", f"{pile.templates[0][1]} .scene {{ padding-bottom: 16mm }}"),)
    second = pile.page(2)
    assert len(pile.store.layouts()) == 2
    pile.scan(first=np.rot90(first, 2), second=np.rot90(second))
    assert typed(pile.grading.results[0]) == pile.key()
