"""Whole piles: pages that are missing, doubled, empty, unnamed or somebody else's."""

import cv2
import numpy as np

from benchmarks.paper import forms
from nekan.classroom.verbs.change_roster import RosterChange, change_roster
from nekan.classroom.verbs.pick_student import pick_student, unnamed_sheets
from nekan.classroom.verbs.review import decide
from nekan.classroom.verbs.undo import undo_import
from nekan.model.classes import Student
from nekan.model.marks import Decision
from tests.scan.desk import covered, typed
from tests.scan.worksheet.pile import STUDENTS, Pile, pending

SPARE = Student("S001", unnamed=True)
NOTHING = {"1(1)": "", "1(2)": "", "2": ""}


def codes(scanned):
    return [notice.code for notice in scanned.notices]


def other_cell(pile):
    return {"1(1)": "TN" if pile.key()["1(1)"] == "TP" else "TP"}


def test_a_missing_page_is_named_and_may_come_later(tmp_path):
    pile = Pile(tmp_path)
    scanned = pile.scan(a=pile.page(2, 1), b=pile.page(2), c=pile.page(1, 1))
    assert [(n.code, n.values) for n in scanned.notices] == [
        ("page_missing", {"student": "20301", "pages": ["1"]})
    ]
    assert [result.awaited for result in pile.grading.results] == [("1(1)", "1(2)"), ()]
    assert codes(pile.scan(late=pile.page(1))) == []
    assert [typed(result) for result in pile.grading.results] == [pile.key(0), pile.key(1)]
    assert [pending(result) for result in pile.grading.results] == [["2"], ["2"]]


def test_a_page_scanned_again_counts_once_and_a_changed_bubble_is_asked_about(tmp_path):
    pile = Pile(tmp_path)
    first = pile.page(1)
    pile.scan(first=first, second=pile.page(2))
    count = len(pile.store.records())
    assert (pile.scan(same=first).repeated, len(pile.store.records())) == (1, count)
    assert codes(pile.scan(turned=np.rot90(first))) == ["scanned_twice"]
    [result] = pile.grading.results
    assert (result.attempts, pending(result)) == (1, ["2"])
    pile.scan(changed=pile.page(1, answers=other_cell(pile)))
    assert pending(pile.grading.results[0]) == ["1(1)", "2"]
    undo_import(pile.store, 3)
    assert pending(pile.grading.results[0]) == ["2"]


def test_an_empty_sheet_is_an_absence_but_an_empty_page_is_not(tmp_path):
    pile = Pile(tmp_path)
    pile.scan(
        a=pile.page(1, 0, NOTHING),
        b=pile.page(2, 0, NOTHING),
        c=pile.page(1, 1),
        d=pile.page(2, 1, NOTHING),
    )
    grading = pile.grading
    assert grading.missing == STUDENTS[:1]
    assert [item.kind for item in grading.review] == ["problem"]
    assert grading.results[0].writings["2"].look == "blank"


def test_one_code_is_enough_and_a_bad_scan_is_settled_by_a_good_one(tmp_path):
    pile = Pile(tmp_path, students=STUDENTS[:1])
    first, second = pile.page(1), pile.page(2)
    scanned = pile.scan(torn=covered(first, 0, 275, 40, 297), foot=covered(second, 0, 0, 210, 250))
    assert (scanned.submissions, scanned.problems) == (1, 1)
    pile.scan(no_codes=covered(second, 0, 275, 210, 297))
    assert [item.kind for item in pile.grading.review].count("problem") == 2
    pile.scan(good=second)
    assert pile.grading.review == ()
    assert typed(pile.grading.results[0]) == pile.key()


def test_a_box_that_the_photo_cuts_off_is_awaited(tmp_path):
    pile = Pile(tmp_path)
    box = pile.printed().layout.pages[1].areas[0]
    pile.scan(first=pile.page(1), cut=pile.page(2)[round((box.y + 6) * forms.PER_MM) :])
    assert pile.grading.results[0].awaited == ("2",)


def test_a_sheet_that_lies_under_another_is_not_read(tmp_path):
    pile = Pile(tmp_path)
    under, top = pile.page(1, 1), pile.page(1, 0)
    photo = np.pad(under, ((250, 0), (0, 0)), constant_values=255)
    photo[: len(top)] = top
    pile.scan(photo=photo)
    assert [result.student for result in pile.grading.results] == [STUDENTS[0]]
    assert [i.student for i in pile.grading.review if i.kind == "problem"] == [STUDENTS[1]]


def test_another_class_s_sheet_is_reported(tmp_path):
    theirs, ours = Pile(tmp_path / "theirs"), Pile(tmp_path / "ours", students=(Student("9"),))
    ours.scan(page=theirs.page(1))
    [item] = ours.grading.review
    assert "다른 학습지나 다른 학급" in item.reason and not ours.grading.results


def test_paper_outlasts_a_correction_of_its_student_s_id(tmp_path):
    pile = Pile(tmp_path)
    paper = pile.page(1)
    change_roster(pile.store, RosterChange(new_ids={"20301": "20399"}))
    pile.scan(page=paper)
    assert [result.student.id for result in pile.grading.results] == ["20399"]


def test_a_spare_sheet_goes_to_the_student_who_is_picked_with_its_later_pages(tmp_path):
    pile = Pile(tmp_path, students=(*STUDENTS, SPARE))
    pile.scan(first=pile.page(1, 2))
    [item] = pile.grading.review
    name = cv2.imdecode(np.frombuffer(item.picture, np.uint8), cv2.IMREAD_GRAYSCALE)
    assert item.kind == "unknown_student" and name.shape[1] > 5 * len(name)
    decide(pile.store, item, Decision("20302"))
    pile.scan(second=pile.page(2, 2))
    [result] = pile.grading.results
    assert (result.student, typed(result)) == (STUDENTS[1], pile.key(2))
    assert pile.grading.review == ()


def test_without_a_roster_a_sheet_is_marked_by_its_number_until_it_is_named(tmp_path):
    pile = Pile(tmp_path, students=(SPARE,))
    pile.scan(second=pile.page(2), first=pile.page(1))
    assert ([r.student.id for r in pile.grading.results], pile.grading.review) == (["S001"], ())
    [sheet] = unnamed_sheets(pile.store).sheets
    assert sheet.picture
    pick_student(pile.store, sheet.id, sheet.decided, "20301")
    assert [(r.student.id, typed(r)) for r in pile.grading.results] == [("20301", pile.key())]
    assert (pile.grading.results[0].student, pile.grading.missing) == (Student("20301"), ())


def test_copies_of_a_form_are_told_apart_only_by_a_perfect_order(tmp_path):
    form = (Student("A", unnamed=True),)
    ordered, shuffled = (Pile(tmp_path / name, students=form, forms=1) for name in "ab")
    own = other_cell(ordered) | {"2": "0.01"}
    a1, a2, b1, b2 = (ordered.page(n, 0, answers) for answers in ({}, own) for n in (1, 2))
    ordered.scan(a1=a1, a2=a2, b1=b1, b2=b2)
    for sheet, id in zip(unnamed_sheets(ordered.store).sheets, "12", strict=True):
        pick_student(ordered.store, sheet.id, "", id)
    assert [*map(typed, ordered.grading.results)] == [ordered.key(), ordered.key() | own]
    shuffled.printed()
    shuffled.scan(a1=a1, b2=b2, a2=a2, b1=b1)
    assert [bool(sheet.picture) for sheet in unnamed_sheets(shuffled.store).sheets] == [True] * 4


def test_photocopies_of_one_unnamed_sheet_are_not_taken_for_rescans(tmp_path):
    pile = Pile(tmp_path, students=(SPARE,))
    pile.scan(a=pile.page(2), b=pile.page(2, answers={"2": "0.01"}))
    assert [item.kind for item in pile.grading.review] == ["unknown_student"] * 2


def test_students_who_share_a_form_each_get_their_own_page(tmp_path):
    pile = Pile(tmp_path, forms=1)
    pile.scan(b=pile.page(2, 1, {"2": "0.01"}), a=pile.page(2, 0, {"2": "0.02"}))
    assert [typed(result)["2"] for result in pile.grading.results] == ["0.02", "0.01"]
