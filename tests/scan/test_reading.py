import io

import cv2
import numpy as np
import pikepdf
import pytest
from PIL import Image

from benchmarks import scans
from benchmarks.paper import devices, forms, hands
from nekan.classroom.verbs.scan import add_scans
from nekan.model.errors import InputError
from nekan.model.records import Submission
from nekan.scan.reading import Reader
from tests.scan.desk import Desk, covered, is_perfect, jpeg, reduced, stack


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Shared, so only for tests that add nothing to the class."""
    return Desk(tmp_path_factory.mktemp("class"))


@pytest.fixture(scope="module")
def paper(desk):
    return desk.filled()


def found(desk, data):
    reader = Reader(desk.classroom, [("scan", data)])
    return [finding for place in reader.places() for finding in reader(place)]


def clear(finding):
    return {number: one.text for number, one in finding.readings.items() if not one.doubt}


def test_simulated_scans_and_photos_are_never_misread():
    classroom = scans.class_of(6, 7)
    pages = scans.simulated(classroom, 7)
    read = scans.read(classroom, [(name, data) for name, data, *_ in pages])
    outcomes = [
        (scans.outcome(read.get(name), number, *truth), truth[1])
        for name, _, _, truths in pages
        for number, truth in truths.items()
    ]
    assert len(outcomes) > 80
    assert all(outcome != "misread" for outcome, _ in outcomes)
    assert sum(outcome == "review" for outcome, fault in outcomes if not fault) <= 1


@pytest.mark.parametrize("fault", hands.FAULTS)
def test_a_doubtful_mark_is_shown_and_the_rest_is_read(desk, fault):
    hand, questions = desk.empty()
    key = desk.key()
    hands.blunder(hand, questions["2(1)"], key.pop("2(1)"), fault)
    for number, text in key.items():
        hand.answer(questions[number], text)
    [finding] = found(desk, jpeg(hand.paper))
    assert clear(finding) == key
    assert Image.open(io.BytesIO(finding.readings["2(1)"].doubt.picture)).height > 300


def test_a_wide_pencil_ring_beside_a_mark_is_no_blank(desk):
    hand, questions = desk.empty()
    hand.answer(questions["1(1)"], "FP")
    middle = np.multiply(questions["1(2)"].options["②"], forms.PER_MM).astype(int).tolist()
    cv2.circle(hand.paper, middle, 30, 190, 14)
    assert found(desk, jpeg(hand.paper))[0].readings["1(2)"].doubt.likely == "②"


def test_a_streak_across_an_empty_row_is_no_answer(desk):
    hand, questions = desk.empty()
    hand.style = "tick"
    for number in ("1(1)", "2(1)", "2(2)"):
        hand.answer(questions[number], desk.key()[number])
    x, y = questions["1(2)"].options["②"]
    [finding] = found(desk, jpeg(covered(hand.paper, x + 0.5, y - 3.2, x + 1, y + 9, grey=40)))
    assert finding.readings["1(2)"].doubt


def transparent(paper):
    ink = 255 - reduced(paper)
    return devices.saved(np.dstack([np.zeros_like(ink), ink]), "PNG")


def on_dark_desk(paper):
    return devices.saved(np.pad(reduced(paper), 1100, constant_values=50), "JPEG")


SAVED = {
    "jpeg pdf": lambda paper: stack([paper], "PDF", "RGB", resolution=300),
    "fax pdf": lambda paper: stack([paper], "PDF", "1", resolution=300),
    "fax tiff": lambda paper: stack([paper], "TIFF", "1", compression="group4"),
    "16-bit png": lambda paper: devices.saved(reduced(paper).astype(np.uint16) * 257, "PNG"),
    "transparent png": transparent,
    "sideways": lambda paper: jpeg(np.rot90(paper)),
    "upside down": lambda paper: jpeg(np.rot90(paper, 2)),
    "mirrored": lambda paper: jpeg(paper[:, ::-1]),
    "washed out": lambda paper: jpeg(paper // 3 + 170),
    "far away": on_dark_desk,
    "one code blotted": lambda paper: jpeg(covered(paper, 170, 15, 195, 40, grey=0)),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved(desk, paper, way):
    [finding] = found(desk, SAVED[way](paper))
    assert clear(finding) == desk.key()


def test_a_black_and_white_scan_is_trusted_less(tmp_path):
    desk = Desk(tmp_path)
    paper = desk.filled(answers={"2(1)": "0.8"})
    assert clear(found(desk, jpeg(paper))[0])["2(1)"] == "0.8"
    [notice] = add_scans(desk.store, [("fax.tif", SAVED["fax tiff"](paper))]).notices
    assert "fax.tif" in notice and "회색조" in notice
    assert [(item.number, item.likely) for item in desk.grading.review] == [("2(1)", "0.8")]


def test_a_blank_in_black_and_white_waits_for_a_grey_scan(tmp_path):
    desk = Desk(tmp_path)
    hand, questions = desk.empty()
    hand.paper = desk.filled(answers={"1(1)": "", "1(2)": ""})
    hand.mark(questions["1(1)"].options[desk.key()["1(1)"]], darkness=0.15)
    add_scans(desk.store, [("fax.tif", SAVED["fax tiff"](hand.paper))])
    assert [item.number for item in desk.grading.review if item.picture] == ["1(1)", "1(2)"]
    desk.scan(grey=hand.paper)
    [item] = desk.grading.review
    assert (item.number, item.likely) == ("1(1)", desk.key()["1(1)"])
    assert desk.grading.results[0].marks[1].verdict == "blank"


def test_an_empty_sheet_in_black_and_white_is_reported_once(desk):
    [finding] = found(desk, SAVED["fax tiff"](desk.empty()[0].paper))
    assert finding.is_empty and set(clear(finding)) == set(desk.key())


def test_a_dithered_erasure_is_no_tick(desk):
    hand, questions = desk.empty()
    hand.style, key = "tick", desk.key()
    hand.mark(questions["1(1)"].options[key.pop("1(1)")], "full", 0.17)
    for number, text in key.items():
        hand.answer(questions[number], text)
    Image.fromarray(reduced(hand.paper)).convert("1").save(file := io.BytesIO(), "TIFF")
    assert clear(found(desk, file.getvalue())[0]) == key


def test_a_fill_that_overflows_its_bubble_is_not_struck_out(desk):
    hand, questions = desk.empty()
    for number, text in desk.key().items():
        for place in hands.places(questions[number], text):
            middle = np.multiply(place, forms.PER_MM).astype(int).tolist()
            cv2.circle(hand.paper, middle, round(2.5 * forms.PER_MM), 20, cv2.FILLED)
    assert clear(found(desk, jpeg(hand.paper))[0]) == desk.key()


def test_marks_are_not_given_to_the_sheet_beneath(desk, paper):
    overlaid = np.vstack([paper[:2000], desk.filled(1)[2000:]])
    failures = {one.seat.student.id: one.failure for one in found(desk, jpeg(overlaid))}
    assert "겹쳐" in failures["20302"]


def test_a_sheet_filled_in_on_a_tablet(desk):
    _, questions = desk.empty()
    x, y = (at * 72 / 25.4 for at in questions["1(1)"].options["FN"])
    file = io.BytesIO()
    desk.pdf.save(file)
    with pikepdf.open(file) as pdf:
        del pdf.pages[1:]
        top = float(pdf.pages[0].mediabox[3])
        pdf.pages[0].contents_add(f"0 g {x - 5} {top - y - 5} 10 10 re f".encode())
        pdf.save(marked := io.BytesIO())
    assert clear(found(desk, marked.getvalue())[0])["1(1)"] == "FN"


def test_two_sheets_in_one_picture(desk, paper):
    findings = found(desk, jpeg(np.hstack([covered(paper, 92, 259, 118, 284), desk.filled(1)])))
    assert {one.seat.student.id: clear(one) for one in findings} == {
        "20301": desk.key(0),
        "20302": desk.key(1),
    }


def test_blank_backs_are_passed_over(tmp_path, paper):
    desk = Desk(tmp_path)
    back = covered(cv2.GaussianBlur(paper[:, ::-1] // 8 + 220, (0, 0), 2), 5, 100, 11, 106, grey=0)
    pages = [reduced(page) for page in (desk.filled(1), back, paper, back)]
    scanned = add_scans(desk.store, [("stack.tif", stack(pages, "TIFF"))])
    assert (scanned.pages, scanned.blank, scanned.submissions, scanned.notices) == (4, 2, 2, ())
    assert [is_perfect(result) for result in desk.grading.results] == [True, True]
    submissions = [one for one in desk.store.records() if isinstance(one, Submission)]
    assert [one.source for one in submissions] == ["stack.tif 1쪽", "stack.tif 3쪽"]
    assert "백지" in desk.scan(back=back).notices[0]


def huge_png():
    file = io.BytesIO()
    Image.new("1", (10_000, 9_000)).save(file, "PNG")
    return file.getvalue()


def rewritten_pdf(change=lambda pdf: None, **options):
    with pikepdf.open(io.BytesIO(stack([np.zeros((9, 9), np.uint8)], "PDF"))) as pdf:
        change(pdf)
        pdf.save(file := io.BytesIO(), **options)
    return file.getvalue()


def enlarge(pdf):
    [image] = pdf.pages[0].Resources.XObject.values()
    image.Width = image.Height = 40_000


REFUSED = {
    "empty": (lambda _: b"", "스캔 파일이 아니"),
    "table": (lambda _: "학번,1\n20301,0.5".encode(), "스캔 파일이 아니"),
    "no real heic": (lambda _: b"\0\0\0\x18ftypheic" + bytes(99), "손상"),
    "half a jpeg": (lambda paper: jpeg(paper)[:40_000], "손상"),
    "half a pdf": (lambda paper: stack([reduced(paper)], "PDF")[:40_000], "손상"),
    "half a tiff": (lambda paper: stack([reduced(paper)] * 2, "TIFF")[:3_000_000], "손상"),
    "password": (lambda _: rewritten_pdf(encryption=pikepdf.Encryption(user="x")), "암호"),
    "huge": (lambda _: huge_png(), "너무 큽니다"),
    "huge in a pdf": (lambda _: rewritten_pdf(enlarge), "너무 큽니다"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_file_is_refused_by_name_and_nothing_is_added(desk, paper, kind):
    make, words = REFUSED[kind]
    with pytest.raises(InputError, match=words) as refusal:
        add_scans(desk.store, [("bad", make(paper)), ("good.jpg", jpeg(paper))])
    assert refusal.value.file == "bad"
    assert not desk.store.records()


@pytest.mark.parametrize("size", [(1, 1), (3, 4000), (900, 700)])
def test_any_other_picture_is_reported(desk, size):
    noise = np.random.default_rng(0).integers(0, 90, size, np.uint8)
    [finding] = found(desk, devices.saved(noise, "PNG"))
    assert "QR" in finding.failure and finding.overview


def test_the_simulator_finds_every_printed_question(desk):
    assert forms.questions_on(desk.pdf[0]).keys() == desk.key().keys()
