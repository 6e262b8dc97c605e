import io
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from fractions import Fraction

import pytest
from msgspec.structs import replace

from nekan.classroom.responses.decisions import item_of_mark
from nekan.classroom.verbs.review import decide
from nekan.classroom.verbs.undo import undo_import
from nekan.model.classes import Student
from nekan.model.marks import Decision
from nekan.model.records import Override, Ruling
from nekan.model.sizes import unnamed_students
from nekan.scan.reading import Reader
from tests.scan.desk import SHORT, STUDENTS, TWO_PAGES, Desk, covered, is_perfect, jpeg, typed


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def pending(result):
    return [mark.number for mark in result.marks if mark.points is None]


def another_cell(desk):
    return "TP" if desk.key()["1(1)"] != "TP" else "TN"


def test_the_same_file_adds_nothing_and_a_second_scan_is_reported(desk):
    paper = desk.filled()
    desk.scan(first=paper)
    records = desk.store.records()
    again = desk.scan(first=paper)
    assert (again.repeated, again.notices) == (1, ())
    [notice] = desk.scan(second=paper[::-1, ::-1]).notices
    assert all(words in notice for words in ("second.jpg", "first.jpg", "20301", "두 번"))
    assert desk.store.records() == records
    assert is_perfect(desk.grading.results[0])


def test_scans_that_disagree_go_to_review(desk):
    papers = {"first": desk.filled(), "second": desk.filled(answers={"1(1)": another_cell(desk)})}
    assert "1(1)" in desk.scan(**papers).notices[0]
    assert pending(desk.grading.results[0]) == ["1(1)"]
    [item] = [item for item in desk.grading.review if item.kind == "answer"]
    assert item.picture and "first.jpg" in item.reason and item.source == "second.jpg"
    assert desk.scan(**papers).submissions == 0


@pytest.mark.parametrize("way", ["set aside", "undone"])
@pytest.mark.parametrize("is_same_paper", [True, False])
def test_a_rescan_counts_once_the_earlier_scan_is_out_of_the_way(desk, way, is_same_paper):
    first = desk.filled(answers={} if is_same_paper else {"1(1)": another_cell(desk)})
    desk.scan(first=first)
    if way == "undone":
        undo_import(desk.store, 1)
    else:
        (result,) = desk.grading.results
        decide(desk.store, item_of_mark(result, result.marks[0]), Decision("제출 무시"))
        assert [notice.code for notice in desk.scan(first=first).notices] == ["scan_set_aside"]
    assert not desk.grading.results
    assert desk.scan(second=desk.filled()[::-1, ::-1]).submissions == 1
    assert is_perfect(desk.grading.results[0]) and not desk.grading.review


def test_a_second_scan_stands_alone_once_the_first_is_taken_back(desk):
    desk.scan(first=desk.filled(answers={"1(1)": another_cell(desk)}))
    desk.scan(second=desk.filled())
    undo_import(desk.store, 1)
    (result,) = desk.grading.results
    assert pending(result) == ["1(1)"] and typed(result)["1(2)"]


def test_no_picture_is_read_while_students_are_locked_out(desk, monkeypatch):
    events, read = [], Reader.__call__

    @contextmanager
    def locked():
        events.append("lock")
        yield

    desk.scan(first=desk.filled())
    monkeypatch.setattr(desk.store, "locked", locked)
    monkeypatch.setattr(Reader, "__call__", lambda *given: events.append("read") or read(*given))
    desk.scan(second=desk.filled(answers={"1(1)": another_cell(desk)}))
    assert events[:3] == ["read", "read", "lock"] and "read" not in events[3:]


def test_a_scan_that_is_overtaken_by_another_is_compared_with_it(desk, monkeypatch):
    def overtaken():
        monkeypatch.undo()
        desk.scan(quick=desk.filled())
        return desk.store.locked()

    monkeypatch.setattr(desk.store, "locked", overtaken)
    desk.scan(slow=desk.filled(answers={"1(1)": another_cell(desk)}))
    assert pending(desk.grading.results[0]) == ["1(1)"]


@pytest.mark.parametrize("rescan_shows_it", [True, False])
def test_a_rescan_clears_a_doubt_only_by_confirming_it(desk, rescan_shows_it):
    hand, questions = desk.empty()
    hand.paper = desk.filled(answers={"1(1)": ""})
    hand.mark(questions["1(1)"].options[desk.key()["1(1)"]], darkness=0.2)
    desk.scan(first=hand.paper)
    assert pending(desk.grading.results[0]) == ["1(1)"]
    desk.scan(second=desk.filled(answers={} if rescan_shows_it else {"1(1)": ""}))
    assert pending(desk.grading.results[0]) == ([] if rescan_shows_it else ["1(1)"])


def test_a_missing_page_is_pending_and_settles_even_after_feedback(tmp_path):
    desk = Desk(tmp_path, TWO_PAGES)
    [notice] = desk.scan(back=desk.filled(page=2)).notices
    assert all(words in notice for words in ("back.jpg", "20301", "1쪽이 빠졌"))
    assert pending(desk.grading.results[0]) == list("123456")
    assert not any("무응답" in notice for notice in desk.grading.notices)
    desk.show_feedback()
    assert desk.scan(front=desk.filled(page=1)).notices == ()
    assert is_perfect(desk.grading.results[0]) and not desk.grading.review


def test_a_torn_page_is_read_as_far_as_it_goes_and_a_rescan_settles_it(desk):
    paper = desk.filled()
    desk.scan(torn=covered(paper, 0, 0, 42, 62))
    assert pending(desk.grading.results[0]) == ["1(1)", "1(2)"]
    assert [(item.kind, item.student.id, item.source) for item in desk.grading.review] == [
        ("problem", "20301", "torn.jpg"),
        *[("answer", "20301", "torn.jpg")] * 2,
    ]
    assert all(item.picture for item in desk.grading.review)
    desk.show_feedback()
    desk.scan(whole=paper)
    assert is_perfect(desk.grading.results[0]) and not desk.grading.review
    desk.scan(torn=covered(paper, 0, 0, 42, 62))
    assert not desk.grading.review


def test_a_page_that_failed_settles_when_it_is_read(desk):
    paper = desk.filled()
    desk.scan(glare=covered(paper, 13, 42, 197, 250))
    [item] = desk.grading.review
    assert item.student.id == "20301" and not desk.grading.results
    assert (desk.grading.unplaced, desk.grading.missing) == (STUDENTS[:1], STUDENTS[1:])
    desk.scan(clean=paper)
    assert is_perfect(desk.grading.results[0]) and not desk.grading.review


def test_pages_that_are_not_ours_are_reported_and_the_rest_is_read(desk, tmp_path):
    other = Desk(tmp_path / "other", seed="other").filled()
    same_seed = Desk(tmp_path / "next-door", students=[Student("20401")]).filled()
    codeless = covered(covered(desk.filled(1), 170, 15, 195, 40), 92, 259, 118, 284)
    desk.scan(other=other, same_seed=same_seed, codeless=codeless, good=desk.filled())
    reasons = {item.source: item.reason for item in desk.grading.review if item.picture}
    assert "다른 학급" in reasons["other.jpg"] and "다른 학급" in reasons["same_seed.jpg"]
    assert "QR" in reasons["codeless.jpg"]
    assert [is_perfect(result) for result in desk.grading.results] == [True]
    desk.scan(again=desk.filled(1))
    assert [item.source for item in desk.grading.review] == ["other.jpg", "same_seed.jpg"]


def test_paper_of_another_layout_is_refused(desk):
    paper, (sheet, *others) = desk.filled(), desk.classroom.sheets
    variants = tuple(replace(variant, decimals=3) for variant in sheet.variants)
    desk.store.save(replace(desk.classroom, sheets=(replace(sheet, variants=variants), *others)))
    desk.scan(old=paper)
    [item] = desk.grading.review
    assert "배치" in item.reason and not desk.grading.results


def test_an_empty_sheet_is_reported_and_is_no_zero(desk):
    desk.scan(empty=desk.empty()[0].paper)
    [item] = desk.grading.review
    assert "표기가 하나도 없" in item.reason and item.student.id == "20301"
    assert desk.grading.missing == STUDENTS
    desk.scan(filled=desk.filled())
    assert is_perfect(desk.grading.results[0]) and not desk.grading.review


def test_an_empty_second_page_is_blank_once_the_teacher_has_seen_it(tmp_path):
    desk = Desk(tmp_path, TWO_PAGES)
    desk.scan(back=desk.empty(page=2)[0].paper, front=desk.filled())
    [item] = desk.grading.review
    assert desk.grading.results[0].pending
    desk.store.append([Ruling(item.subject, "ignore")])
    [result] = desk.grading.results
    assert not result.pending and result.marks[-1].verdict == "blank"


def test_a_written_part_waits_for_the_teacher(tmp_path):
    desk = Desk(tmp_path, (*SHORT, {"kind": "written", "prompt": "설명하시오."}))
    desk.scan(page=desk.filled())
    assert pending(desk.grading.results[0]) == ["3"]
    desk.store.append([Override("20301", "3", "", share=Fraction(1))])
    assert is_perfect(desk.grading.results[0])


def test_a_handed_out_sheet_is_claimed_by_its_id_grid(tmp_path):
    desk = Desk(tmp_path, students=unnamed_students(3))
    ids = ["00315", "", "203_7"]
    desk.scan(**{f"page{n}": desk.filled(n, answers={"학번": id}) for n, id in enumerate(ids)})
    assert {r.student.id: is_perfect(r) for r in desk.grading.results} == {
        "00315": True,
        "S002": True,
    }
    [item] = desk.grading.review
    assert (item.kind, item.likely) == ("unknown_student", "2037") and item.picture
    desk.store.append([Ruling(item.subject, "assign", "20307")])
    assert typed(desk.grading.results[-1]) == desk.key(2)


@pytest.mark.parametrize("together", [True, False])
def test_a_page_without_an_id_follows_its_other_page(tmp_path, together):
    desk = Desk(tmp_path, TWO_PAGES, unnamed_students(1))
    back, front = desk.filled(page=2), desk.filled(answers={"학번": "20315"})
    if not together:
        desk.scan(back=back)
    desk.scan(front=front, **{"back": back} if together else {})
    assert [(r.student.id, is_perfect(r)) for r in desk.grading.results] == [("20315", True)]
    assert not desk.grading.review


def test_photocopies_of_a_form_are_told_apart(tmp_path):
    desk = Desk(tmp_path, students=[Student("A", unnamed=True)], forms=1)
    ids = ["101", "102", "", ""]
    papers = {f"page{n}": desk.filled(answers={"학번": id})[n:] for n, id in enumerate(ids)}
    assert desk.scan(**papers).notices == ()
    assert [result.student.id for result in desk.grading.results] == ["101", "102"]
    assert [item.kind for item in desk.grading.review] == ["unknown_student"] * 2


def test_the_command_reads_and_then_grades(desk, tmp_path):
    hand, questions = desk.empty(1)
    hand.answer(questions["1(1)"], "FP")
    hand.answer(questions["1(1)"], "FN")
    (tmp_path / "하늘.jpg").write_bytes(jpeg(desk.filled()))
    (tmp_path / "바다.jpg").write_bytes(jpeg(hand.paper))
    start = [sys.executable, "-c", "from nekan.cli import main; raise SystemExit(main())"]
    command = [*start, "scan", ".", "하늘.jpg", "바다.jpg", "--format", "html"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "두 곳 이상" in done.stdout and "바다.jpg" in done.stdout
    marks = (tmp_path / "results" / "marks.csv").read_text("utf-8-sig")
    assert marks.count(",correct,") == 4 and marks.count(",unreadable,") == 1
    review = zipfile.ZipFile(io.BytesIO((tmp_path / "results" / "review.xlsx").read_bytes()))
    assert any(name.startswith("xl/media/") for name in review.namelist())
