"""Confirming handwriting in review.xlsx."""

import pytest

from nekan.classroom.home import paths
from nekan.classroom.verbs.take_in import add_files
from nekan.model.errors import InputError
from nekan.tables import handwriting_sheets
from tests.classroom.grading_builders import GAON, NARAE, filled, graded, pass_review, review_of
from tests.confirming.papers import assess, class_of, mark_of, scan
from tests.tables.builders import opened, saved

THIRD, FOURTH = "20990003", "20990004"


@pytest.fixture
def store(tmp_path):
    store = class_of(tmp_path)
    scan(store, GAON, {"1(1)": "0.8", "2": ("", "written", 0)})
    scan(store, NARAE, {"1(1)": "0.80", "2": ""})
    scan(store, THIRD, {"1(1)": ("0.8", "struck", 1)})
    scan(store, FOURTH, {"1(1)": ("", "written", 0.2)})
    return store


def typed(review, title, *entries):
    """Each entry is (a student's id, or None for every row under a group; heading; text)."""
    book = opened(review)
    headings = [cell.value for cell in book[title][1]]
    for who, heading, text in entries:
        for row in book[title].iter_rows(min_row=2):
            if row[1].value == who and (who or str(row[0].value).startswith("위 ")):
                row[headings.index(heading)].value = text
    return saved(book)


def points(store, number="1(1)"):
    return [mark_of(store, who, number).points for who in (GAON, NARAE, THIRD, FOURTH)]


def test_one_word_confirms_a_group_but_nothing_struck_out_or_unread(store):
    review = review_of(store)
    assert len(opened(review)["손글씨"]._images) == 4
    assert not pass_review(store, review).records
    done = typed(review, "손글씨", (None, "결정", "확인"), (NARAE, "고쳐 읽을 답", "0.3"))
    assert pass_review(store, done).decisions == 2
    assert [mark_of(store, who, "1(1)").typed for who in (GAON, NARAE)] == ["0.8", "0.3"]
    assert points(store) == [1, 0, None, None]
    assert not pass_review(store, done).records
    rest = typed(review_of(store), "손글씨", (THIRD, "결정", "무응답"), (FOURTH, "결정", "정답"))
    pass_review(store, rest)
    assert points(store) == [1, 0, 0, 1]
    assert "손글씨" not in opened(review_of(store)).sheetnames


def test_an_old_workbook_does_not_undo_the_screen_or_confirm_a_new_picture(store):
    done = typed(review_of(store), "손글씨", (None, "결정", "확인"))
    assess(store, GAON, "1(1)", reading="0.3")
    scan(store, NARAE, {"1(1)": "0.80"})
    assert [notice.code for notice in pass_review(store, done).notices] == ["decision_outdated"]
    assert points(store)[:2] == [0, None]


def test_second_thoughts_in_a_workbook_that_stays_open(store):
    review, path = review_of(store), store.folder / paths.REVIEW
    path.parent.mkdir()
    group, slip = (None, "결정", "확인"), (GAON, "읽은 답", "0.3")
    for entries, expected in (((group, slip), [0, 1]), ((group,), [1, 1]), ((), [None, None])):
        path.write_bytes(typed(review, "손글씨", *entries))
        assert not add_files(store).unread
        assert points(store)[:2] == expected


def test_essays_take_the_numbers_of_their_criteria(store):
    review = review_of(store)
    with pytest.raises(InputError, match="없는 기준입니다: 4"):
        pass_review(store, typed(review, "서술형 손글씨", (GAON, "충족한 기준", "1 4")))
    entries = (GAON, "충족한 기준", "1, 3"), (GAON, "메모", "좋아요"), (None, "결정", "확인")
    pass_review(store, typed(review, "서술형 손글씨", *entries))
    essay = mark_of(store, GAON, "2")
    assert (essay.points, essay.comment, mark_of(store, NARAE, "2").points) == (3, "좋아요", 0)
    assert [item.decision.word for item in graded(store).settled] == ["기준 1, 3"]


def test_a_row_without_the_picture_cannot_confirm_it(store):
    with pytest.raises(InputError, match="추정한 답이 없습니다"):
        pass_review(store, filled(review_of(store), "모든 답", 2, {"결정": "추정대로"}))
    for file in (store.folder / paths.PICTURES).iterdir():
        file.unlink()
    assert not pass_review(store, typed(review_of(store), "손글씨", (None, "결정", "확인"))).records


def test_a_row_that_lost_its_student_is_refused(store):
    entries = (GAON, "결정", "확인"), (GAON, "학번", NARAE)
    with pytest.raises(InputError, match="어느 답"):
        pass_review(store, typed(review_of(store), "손글씨", *entries))


def test_a_workbook_holds_only_so_many_pictures(store, monkeypatch):
    monkeypatch.setattr(handwriting_sheets, "MOST_PICTURES", 2)
    sheet = opened(review_of(store))["손글씨"]
    assert len(sheet._images) == 2
    assert "남은 4개" in sheet.cell(sheet.max_row, 1).value
