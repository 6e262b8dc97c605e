"""Preliminary marks, correction tape and crossing out, in a row of bubbles and in a grid."""

import io

import cv2
import numpy as np
import pytest
from PIL import Image

from benchmarks.paper import corrections, devices, forms, hands
from tests.scan.desk import Desk, covered, jpeg, reduced, stack
from tests.scan.test_reading import clear, found

ROW, GRID = "1(1)", "2(1)"
SCANS = {
    "colour": jpeg,
    "colour pdf": lambda paper: stack([reduced(paper)], "PDF", "RGB"),
    "palette pdf": lambda paper: stack([reduced(paper)], "PDF", "P"),
    "photo": lambda paper: devices.photographed(paper, np.random.default_rng(1))[1],
    "grey": lambda paper: jpeg(cv2.cvtColor(paper, cv2.COLOR_RGB2GRAY)),
    "grey as colour": lambda paper: jpeg(
        corrections.in_colour(cv2.cvtColor(paper, cv2.COLOR_RGB2GRAY))
    ),
    "black and white": lambda paper: devices.saved(paper.mean(axis=2) > 160, "TIFF"),
}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("class"))


class Sheet:
    """`right` holds one bubble of the key in the row and one in the grid, and `wrong` a rival of each."""

    def __init__(self, desk):
        self.desk, self.key = desk, desk.key()
        self.black, questions = desk.empty()
        self.paper = self.black.paper = corrections.in_colour(np.uint8(self.black.paper * 0.92))
        self.black.darkness, self.black.width, self.rng = 0.9, 0.55, self.black.rng
        self.marks = [at for n, text in self.key.items() for at in hands.places(questions[n], text)]
        pairs = [corrections.mistake(questions[n], self.key[n], self.rng) for n in (ROW, GRID)]
        self.right, self.wrong = zip(*pairs, strict=True)
        self.rest = {n: text for n, text in self.key.items() if n not in (ROW, GRID)}

    def fill(self, places, but=()):
        for place in places:
            if place not in but:
                self.black.mark(place)

    def preliminary(self, places, style, ink="red ballpoint"):
        hand = corrections.coloured_hand(self.paper, self.rng, style, ink)
        for place in places:
            hand.mark(place)

    def read(self, scan):
        [finding] = found(self.desk, SCANS[scan](self.paper))
        return finding

    def suggestions(self, scan):
        """For the row and the grid, which must be the only answers in doubt."""
        finding = self.read(scan)
        assert clear(finding) == self.rest
        return [finding.readings[number].doubt.likely for number in (ROW, GRID)]


@pytest.fixture
def sheet(desk):
    return Sheet(desk)


@pytest.mark.parametrize(
    ("scan", "style", "ink"),
    [
        *(("colour", "full", ink) for ink in corrections.INKS),
        *((scan, "full", "red plus pen") for scan in SCANS if scan != "black and white"),
        *((scan, "tick", "red plus pen") for scan in ("photo", "grey", "black and white")),
        *(
            (scan, style, "red ballpoint")
            for scan in ("colour", "grey")
            for style in ("slash", "ring")
        ),
    ],
)
def test_a_preliminary_mark_alone_is_no_answer(sheet, scan, style, ink):
    sheet.preliminary(sheet.right, style, ink)
    sheet.fill(sheet.marks, but=sheet.right)
    assert clear(sheet.read(scan)) == sheet.rest


@pytest.mark.parametrize(
    ("scan", "style"),
    [("colour", "full"), ("photo", "tick"), ("grey", "tick"), ("grey as colour", "dot")],
)
def test_a_sheet_of_preliminary_marks_has_no_answers(sheet, scan, style):
    sheet.preliminary(sheet.marks, style)
    assert not any(clear(sheet.read(scan)).values())


@pytest.mark.parametrize(
    ("scan", "style"),
    [
        *(("colour", style) for style in corrections.PRELIMINARY_STYLES),
        ("photo", "tick"),
        ("grey", "tick"),
        ("grey", "dot"),
    ],
)
def test_a_fill_counts_over_and_beside_a_preliminary_mark(sheet, scan, style):
    sheet.preliminary([*(set(sheet.marks) - set(sheet.right)), *sheet.wrong], style)
    sheet.fill(sheet.marks)
    assert clear(sheet.read(scan)) == sheet.key


def test_the_teacher_sees_the_colour_of_a_preliminary_mark(sheet):
    sheet.preliminary(sheet.right, "full")
    sheet.fill(sheet.marks, but=sheet.right)
    doubt = sheet.read("colour").readings[ROW].doubt
    red, _, blue = np.asarray(Image.open(io.BytesIO(doubt.picture)), int).T
    assert "예비 마킹" in doubt.reason and not doubt.likely and (red - blue).max() > 80


@pytest.mark.parametrize("scan", ["colour", "photo", "grey", "black and white"])
def test_a_taped_mistake_is_gone(sheet, scan):
    sheet.fill(sheet.wrong)
    for place in sheet.wrong:
        corrections.tape(sheet.paper, place, sheet.rng)
    sheet.fill(sheet.marks)
    assert clear(sheet.read(scan)) == sheet.key


@pytest.mark.parametrize("damage", [corrections.tape, corrections.glare, corrections.tear])
@pytest.mark.parametrize("scan", ["photo", "grey"])
def test_a_hidden_mark_is_no_blank(sheet, scan, damage):
    sheet.fill(sheet.marks)
    for place in sheet.right:
        damage(sheet.paper, place, sheet.rng)
    readings = sheet.read(scan).readings
    assert not readings[ROW].is_seen and not readings[GRID].is_seen


@pytest.mark.parametrize(("reach", "grey"), [(8, 235), (8, 30), (3.5, 30), (3, 150)])
def test_a_hole_is_neither_tape_nor_a_fill(sheet, reach, grey):
    sheet.fill(sheet.marks)
    for x, y in sheet.wrong:
        sheet.paper = covered(sheet.paper, x - reach, y - reach, x + reach, y + reach, grey)
    finding = sheet.read("grey")
    assert finding.seat
    assert not {ROW, GRID} & {number for number, one in finding.readings.items() if one.is_seen}


@pytest.mark.parametrize("scan", ["colour", "photo", "grey", "black and white"])
def test_the_mark_beside_an_x_is_suggested(sheet, scan):
    sheet.fill([*sheet.marks, *sheet.wrong])
    for place in sheet.wrong:
        corrections.cross_out(sheet.black, place)
    assert sheet.suggestions(scan) == [sheet.key[ROW], sheet.key[GRID]]


@pytest.mark.parametrize("ink", [None, "red plus pen"])
def test_a_crossed_out_mark_is_never_suggested(sheet, ink):
    sheet.fill(sheet.marks)
    hand = corrections.coloured_hand(sheet.paper, sheet.rng, "x", ink) if ink else sheet.black
    for place in sheet.right:
        corrections.cross_out(hand, place)
    assert sheet.suggestions("colour") == ["", ""]


@pytest.mark.parametrize("style", ["full", "partial"])
def test_two_marks_are_a_toss_up(sheet, style):
    sheet.fill(sheet.marks)
    for place in sheet.wrong:
        sheet.black.mark(place, style)
    assert sheet.suggestions("grey") == ["", ""]


def test_the_tip_of_a_dark_tear_is_no_fill(sheet):
    sheet.fill(sheet.marks, but=sheet.right[:1])
    corners = np.add(sheet.wrong[0], [(0, 2), (-9, -16), (9, -16)]) * forms.PER_MM
    cv2.fillPoly(sheet.paper, [np.int32(corners)], (25, 25, 25))
    assert not sheet.read("grey").readings[ROW].is_seen
