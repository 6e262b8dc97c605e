"""What is read from boxes, bubbles and rooms."""

import io

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image

from benchmarks.paper import devices, hands, worksheets
from nekan.classroom.verbs.scan import add_scans
from nekan.scan.worksheet.handwriting import read_writing
from nekan.scan.worksheet.numbers import likeliest_number
from tests.scan.desk import covered, stack, typed
from tests.scan.worksheet.pile import Pile, filled, lettered, pending, stacked

RATES = ({"kind": "rates", "ask": ["precision", "recall", "specificity", "fpr", "f1", "accuracy"]},)
WRITTEN = ["0.83", "17", "31/52", "75%", stacked("3", "14"), ""]
READ = ["0.83", "17", "31/52", "75%", "3/14", ""]


def ink_of(crop):
    left, top, width, height = cv2.boundingRect(np.uint8(crop < 200))
    return (255 - crop[top : top + height, left : left + width]) / np.float32(255 - crop.min())


def heic(paper):
    photo = Image.fromarray(cv2.resize(paper, (1240, 1754), interpolation=cv2.INTER_AREA))
    file = io.BytesIO()
    pillow_heif.from_pillow(photo).save(file, quality=60, enc_params={"preset": "ultrafast"})
    return file.getvalue()


@pytest.mark.parametrize(
    "capture",
    [
        lambda paper: devices.photographed(paper, np.random.default_rng(3))[1],
        lambda paper: stack(
            [paper[::-1, ::-1], paper * 0 + 255], "TIFF", "1", compression="group4"
        ),
        lambda paper: devices.saved(paper[:, ::-1], "JPEG"),
        heic,
    ],
    ids=["photo", "black and white, with its back", "mirrored", "heic"],
)
def test_every_form_of_number_is_read_and_none_counts_yet(tmp_path, capture):
    pile = Pile(tmp_path, RATES)
    paper = pile.page(1, answers=dict(zip(pile.key(), WRITTEN, strict=True)))
    assert add_scans(pile.store, [("scan", capture(paper))]).submissions == 1
    [result] = pile.grading.results
    assert [*typed(result).values()] == READ
    assert pending(result) == [*pile.key()]
    writings = [*result.writings.values()]
    assert [one.look for one in writings] == ["written"] * 5 + ["blank"]
    assert [one.is_sure for one in writings] == [True, True, True, True, False, True]


def test_a_writing_s_picture_is_what_lies_at_its_place_on_the_page(tmp_path):
    pile = Pile(tmp_path, RATES)
    pile.scan(page=pile.page(1, answers=dict(zip(pile.key(), WRITTEN, strict=True))))
    writing = pile.grading.results[0].writings["1(3)"]
    box, page = (
        Image.open(io.BytesIO(pile.store.picture(id))) for id in (writing.picture, writing.page)
    )
    there = page.crop(np.multiply(writing.place, page.size * 2).tolist())
    small = [np.ravel(one.resize((42, 16), Image.Resampling.BOX)) for one in (box, there)]
    assert np.corrcoef(*small)[0, 1] > 0.85


@pytest.mark.parametrize("style", worksheets.STRIKES)
def test_what_is_struck_out_is_never_sure(style):
    rng = np.random.default_rng(0)
    for crop in (lettered("0.83"), lettered("17"), stacked("3", "4")):
        assert read_writing(ink_of(worksheets.struck(crop, style, rng)), "ratio").confidence < 0.9


def test_a_point_that_is_only_inferred_is_not_sure():
    assert (
        likeliest_number({"083": 1}, "ratio").confidence
        < 0.9
        < likeliest_number({"0.83": 1}, "ratio").confidence
    )


def test_the_answer_beside_a_struck_out_one_is_offered():
    old = worksheets.struck(lettered("0.83"), "two lines", np.random.default_rng(0))
    assert read_writing(ink_of(worksheets.beside(old, lettered("0.47"))), "ratio") == (
        "0.47",
        0,
        True,
    )


@pytest.mark.parametrize(
    ("seen", "script", "meant"),
    [
        ({"3114": 0.8, "3/14": 0.1}, "ratio", "3/14"),
        ({"3114": 0.8, "3/14": 0.1}, "count", "3114"),
        ({"083": 1}, "ratio", "0.83"),
        ({"0,83": 1}, "ratio", "0.83"),
        ({"12,500": 1}, "number", "12500"),
        ({"1.250": 1}, "number", "1.250"),
        ({"-0.25": 1}, "number", "-0.25"),
        ({"75./.": 1}, "ratio", "75%"),
        ({"3/4=0.75": 1}, "ratio", "3/4=0.75"),
        ({"/%/": 1}, "ratio", ""),
    ],
)
def test_what_the_model_saw_is_taken_for_the_number_that_was_meant(seen, script, meant):
    assert likeliest_number(seen, script).text == meant


@pytest.mark.parametrize(("text", "script"), [("정의되지 않음", "ratio"), ("재현율", "words")])
def test_hangul_is_left_to_the_teacher(text, script):
    assert read_writing(ink_of(lettered(text)), script).confidence < 0.9


def test_a_covered_box_is_no_sure_blank(tmp_path):
    pile = Pile(tmp_path, RATES)
    box = pile.printed().layout.pages[0].areas[1]
    pile.scan(page=covered(pile.page(1), box.x - 2, box.y - 1, box.x + 34, box.y + 13.5))
    writing = pile.grading.results[0].writings[box.number]
    assert (writing.look, writing.is_sure) == ("blank", False)


def test_only_a_clear_bubble_counts_without_a_person(tmp_path):
    pile = Pile(tmp_path, ({"kind": "identify"},))
    paper = pile.page(1, answers={"1(2)": "TP FN", "1(3)": "FP", "1(4)": ""})
    hand = hands.Hand(paper, np.random.default_rng(0))
    hand.size, row = 1.2, pile.printed().layout.pages[0].areas[3]
    hand.mark(worksheets.bubble_places(row)["FP"], "strike")
    pile.scan(page=paper)
    [result] = pile.grading.results
    assert result.marks[0].verdict == "correct"
    assert pending(result) == ["1(2)", "1(3)", "1(4)"]
    seen = [(one.look, one.is_sure) for one in result.writings.values()]
    assert seen == [("written", False), ("struck", False), ("blank", True)]


def test_sentences_and_curves_are_cut_out_with_their_grid(tmp_path):
    essay = {"kind": "written", "prompt": "까닭을 쓰시오."}
    pile = Pile(
        tmp_path, ({"kind": "roc", "ask": ["curve"]}, essay | {"id": "a"}, essay | {"id": "b"})
    )
    pile.templates = ()
    printed = pile.printed()
    answers = {"2": lettered("양성이 드물다")}
    pile.scan(**{f"p{n}": filled(printed, n, answers) for n in printed.layout.answer_pages})
    [result] = pile.grading.results
    assert pending(result) == ["1", "2", "3"]
    assert [result.writings[number].look for number in "23"] == ["written", "blank"]
    curve = np.asarray(Image.open(io.BytesIO(pile.store.picture(result.writings["1"].picture))))
    # The grid's frame is the only thing with upright lines 42 mm long.
    assert ((curve < 200).sum(axis=0) > 40 * 6).sum() >= 2
