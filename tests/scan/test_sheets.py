import subprocess
import sys

import pypdfium2 as pdfium
import pytest
import zxingcpp

from benchmarks.paper import forms
from nekan.classroom.roster.issuing import admit, issue, with_access, with_marking
from nekan.classroom.verbs.generate import generate_folder
from nekan.generator.spec.loading import load_spec
from nekan.model.classes import Student
from nekan.model.variants import Option, Part, Sheet, Variant
from nekan.scan import layout
from nekan.scan.labels import layout_of
from nekan.scan.sheets import answer_sheets_pdf, sheet_notices
from tests.builders import spec_of
from tests.scan.desk import SHORT, STUDENTS, TWO_PAGES, Desk


def counting(formula, **step):
    steps = {"total": {"formula": formula, "type": "count", **step}}
    return {"kind": "custom", "text": "합을 구한다.", "steps": steps, "parts": {"total": "합은?"}}


def codes(classroom, seat=0):
    return [page.code for page in layout_of(classroom, classroom.seats[seat]).pages]


def class_of(*questions, students=STUDENTS):
    return issue(spec_of(*questions, answer_sheet=True), students, "sheets")


def test_printed_paper_stays_readable():
    """If this fails, sheets that schools have already printed will be refused."""
    questions = (*SHORT, TWO_PAGES[0], counting("8"), counting("9", unit="원"))
    assert codes(class_of(*questions, students=[Student("S001", unnamed=True)])) == ["JWDM"]


def test_a_grid_is_the_same_whatever_its_answer():
    assert codes(class_of(counting("8"))) == codes(class_of(counting("8765432")))
    defined, undefined = (
        {"kind": "rates", "ask": ["precision"], "given": {"tp": tp, "fp": 0, "fn": 3, "tn": 4}}
        for tp in (5, 0)
    )
    assert codes(class_of(defined)) == codes(class_of(undefined))


def test_names_are_offered_in_an_order_that_ignores_the_key():
    def offered(*names):
        part = Part("name", "무엇인가?", "metric_name", tuple(map(Option, names)))
        sheet = Sheet("X", (Variant("q", "k", "c", "", "", (), (), (part,), ()),))
        [field] = layout.lay_out(sheet.posed(), with_id=False).pages[0].fields
        return [bubble.value for bubble in field.bubbles]

    assert offered("특이도", "재현율", "정밀도") == offered("정밀도", "특이도", "재현율")
    assert len(offered(*(f"지표 {n}" for n in range(14)))) == 14


def test_late_students_and_voids_move_nothing():
    classroom = class_of(*SHORT)
    voided = spec_of(SHORT[0] | {"void": True}, SHORT[1] | {"points": 3}, answer_sheet=True)
    later = with_marking(admit(classroom, [Student("20303")]), voided)
    assert codes(later) == codes(classroom)


@pytest.mark.parametrize("with_id", [False, True])
def test_tiles_neither_overlap_nor_leave_the_page(with_id):
    wide = {"kind": "rates", "ask": ["lift", "kappa", "f1"], "decimals": 6}
    classroom = class_of(*SHORT, wide, *TWO_PAGES, counting("9", unit="원"))
    sheet = classroom.sheets[0]
    pages = layout.lay_out(sheet.posed(), with_id=with_id).pages
    numbers = [field.number for page in pages for field in page.fields]
    assert [n for n in numbers if n != "학번"] == [number for number, *_ in sheet.numbered()]
    assert numbers.count("학번") == with_id * len(pages)
    for page in pages:
        for one, after in zip(page.tiles, page.tiles[1:], strict=False):
            assert after.y > one.y or after.x > one.x + one.tile.width
        assert all(x + tile.width <= layout.RIGHT + 0.01 for x, _, tile in page.tiles)


def test_parts_that_do_not_fit_are_named():
    classroom = class_of(
        SHORT[0], {"kind": "written", "prompt": "설명하시오."}, counting("123456789")
    )
    [notice] = sheet_notices(classroom)
    assert "2번(서술형), 3번(답의 자릿수가 답란을 넘음)." in notice
    assert answer_sheets_pdf(class_of({"kind": "written", "prompt": "설명하시오."})) is None


@pytest.mark.parametrize("name", ["basic", "final"])
def test_the_bundled_exams_fit(name):
    assert not list(sheet_notices(issue(load_spec(name), STUDENTS, name)))


def test_a_page_names_its_student_and_keeps_secrets():
    classroom = with_access(class_of(*SHORT))
    pdf = pdfium.PdfDocument(answer_sheets_pdf(classroom))
    texts = [page.get_textpage().get_text_range() for page in pdf]
    assert [bool(text) for text in texts] == [True, False, True, False]
    assert "김하늘" in texts[0] and "20301" in texts[0] and "이바다" not in texts[0]
    said = [code.text for code in zxingcpp.read_barcodes(forms.render(pdf[0]))]
    assert len(said) == 2
    seat = classroom.seats[0]
    assert not any(secret in "".join([*said, *texts]) for secret in (seat.token, seat.passcode))


def test_a_character_that_the_font_lacks_leaves_a_gap_and_is_named():
    def name_cell(classroom):
        page = forms.render(pdfium.PdfDocument(answer_sheets_pdf(classroom))[0])
        return page[360:450, 970:1450]

    plain, foreign = (class_of(*SHORT, students=[Student("7", n)]) for n in ("김하늘", "علي"))
    assert name_cell(plain).min() == 0 and name_cell(foreign).min() == 255
    [notice] = sheet_notices(foreign)
    assert "7 علي" in notice


def test_every_name_can_be_searched_and_the_file_is_the_same_each_time():
    """An embedded font holds 256 characters, and these names need more."""
    names = ["".join(chr(0xAC00 + 28 * (10 * n + i)) for i in range(10)) for n in range(30)]
    classroom = class_of(*SHORT, students=[Student(str(n), name) for n, name in enumerate(names)])
    data = answer_sheets_pdf(classroom)
    answer_sheets_pdf(class_of(*TWO_PAGES))
    assert answer_sheets_pdf(classroom) == data
    pdf = pdfium.PdfDocument(data)
    for n, name in enumerate(names):
        assert pdf[2 * n].get_textpage().search(name).get_next()
        assert not pdf[2 * n].get_textpage().search(names[n - 1]).get_next()


def test_two_pages_need_no_blank(tmp_path):
    assert len(Desk(tmp_path, TWO_PAGES).pdf) == 4


def test_sheets_are_drawn_again_only_when_they_change(tmp_path, monkeypatch):
    spec, folder = tmp_path / "spec.yaml", tmp_path / "class"
    spec.write_text("answer_sheet: true\nquestions: [{kind: rates}]")
    pdf = folder / "print" / "answer-sheets.pdf"
    generate_folder(spec, folder, count=1, formats=["html"])
    with monkeypatch.context() as patch:
        patch.setattr("nekan.scan.sheets.answer_sheets_pdf", lambda *_: pytest.fail("drawn again"))
        generate_folder(folder, count=1)
    generate_folder(folder, count=2)
    whole = pdf.read_bytes()
    assert len(pdfium.PdfDocument(whole)) == 4
    pdf.write_bytes(whole[:-500])
    generate_folder(folder, count=2)
    assert pdf.read_bytes() == whole


def test_without_the_extra_sheets_are_made_and_scanning_says_what_to_install(tmp_path):
    (tmp_path / "spec.yaml").write_text("answer_sheet: true\nquestions: [{kind: rates}]")
    hidden = "import sys; sys.modules.update(cv2=None, zxingcpp=None, pypdfium2=None)"

    def run(*arguments):
        command = [
            sys.executable,
            "-c",
            f"{hidden}; from nekan.cli import main; raise SystemExit(main())",
            *arguments,
        ]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    assert run("generate", "spec.yaml", "--format", "html", "-o", "class").returncode == 0
    refused = run("scan", "class", "class/print/answer-sheets.pdf")
    assert refused.returncode == 1
    assert "[scan]" in refused.stderr and "Traceback" not in refused.stderr
