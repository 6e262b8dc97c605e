"""Handwritten answers as they are stored: pending until a person decides, pictures kept apart."""

from nekan.classroom.home import paths
from nekan.classroom.home.store import picture_id
from nekan.model.classes import Student
from nekan.model.records import Override, Submission, Writing
from tests.classroom.grading_builders import GAON, graded, hand_in, stored


def key_of(store):
    sheet = store.load().sheet_of(store.load().seat_by_id[GAON])
    return {number: variant.answer(part) for number, variant, part in sheet.numbered()}


def write_by_hand(store, answers):
    writings = {
        number: Writing("box", "page", (0, 0, 1, 1), "written" if text else "blank", 1)
        for number, text in answers.items()
    }
    scanned = Submission("a", Student(GAON), answers, "a.jpg", origin="scan", writings=writings)
    store.append([scanned])


def test_no_reading_counts_until_it_is_confirmed_not_even_a_blank(tmp_path):
    store = stored(tmp_path)
    first, second, *_ = key = key_of(store)
    write_by_hand(store, key | {second: ""})
    [result] = graded(store).results
    assert [mark.typed for mark in result.marks] == [*(key | {second: ""}).values()]
    assert {mark.points for mark in result.marks} == {None}
    assert result.writings[second].look == "blank"

    store.append([Override(GAON, first, key[first], reading=key[first], picture="box")])
    [result] = graded(store).results
    assert [mark.number for mark in result.marks if mark.points] == [first]


def test_what_the_teacher_types_takes_the_place_of_handwriting(tmp_path):
    store = stored(tmp_path)
    key = key_of(store)
    write_by_hand(store, key)
    hand_in(store, [GAON, *key.values()], header=["학번", *key])
    [result] = graded(store).results
    assert (result.score, result.pending, result.writings) == (result.max_score, False, {})


def test_pictures_stay_out_of_the_records(tmp_path):
    store = stored(tmp_path)
    store.add_pictures({picture_id(b"jpeg"): b"jpeg"})
    (tmp_path / "responses" / "other.jpg").write_bytes(b"other")
    assert store.picture(picture_id(b"jpeg")) == b"jpeg"
    assert store.picture("../other") == store.picture("unknown") == b""
    assert not (tmp_path / paths.RECORDS).exists()
