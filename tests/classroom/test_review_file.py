"""review.xlsx as teachers really leave it: sorted, trimmed and typed over."""

from pathlib import Path

import pytest

import nekan
from nekan.model.errors import InputError
from tests.classroom.grading_builders import (
    GAON,
    NARAE,
    filled,
    hand_in,
    pass_review,
    review_of,
    scores,
    stored,
)
from tests.tables.builders import RIGHT, opened, saved

ITEMS, MARKS = "확인할 것", "모든 답"
STAMP = "nekan 검토 표식"


@pytest.fixture
def store(tmp_path):
    """Two students, whose 1(1) each waits for the teacher."""
    store = stored(tmp_path)
    hand_in(store, [GAON, "", "팔할?", *RIGHT[1:]], [NARAE, "", "팔할?", *RIGHT[1:]])
    return store


def column(sheet, heading):
    return [cell.value for cell in sheet[1]].index(heading) + 1


def reversed_up_to(review, title, heading):
    """The rows in reverse order, in the columns before this heading only."""
    book = opened(review)
    sheet = book[title]
    cells = list(sheet.iter_rows(min_row=2, max_col=column(sheet, heading) - 1))
    values = [[cell.value for cell in row] for row in cells]
    for row, new in zip(cells, reversed(values), strict=True):
        for cell, value in zip(row, new, strict=True):
            cell.value = value
    return saved(book)


def without_columns_from(review, heading):
    book = opened(review)
    for sheet in book:
        sheet.delete_cols(column(sheet, heading), 9)
    return saved(book)


@pytest.mark.parametrize(("title", "line"), [(ITEMS, 2), (MARKS, 3)])
def test_a_decision_follows_the_row_that_the_teacher_saw(store, title, line):
    review = filled(
        reversed_up_to(review_of(store), title, STAMP),
        title,
        line + (title == MARKS),
        {"결정": "정답"},
    )
    pass_review(store, review)
    assert scores(store) == {GAON: None, NARAE: 5}
    # Sorted again, the decision that was made is neither moved nor withdrawn.
    assert not pass_review(store, reversed_up_to(review_of(store), title, STAMP)).records


def test_sorting_that_parts_a_row_s_own_cells_is_refused(store):
    pass_review(store, filled(review_of(store), ITEMS, 2, {"결정": "정답"}))
    for heading, words in [("결정", "결정 열을 빼고"), ("쓴 답", "일부 열만")]:
        with pytest.raises(InputError, match=words):
            pass_review(store, reversed_up_to(review_of(store), MARKS, heading))
    assert scores(store) == {GAON: 5, NARAE: None}


@pytest.mark.parametrize("heading", [STAMP, "메모", "고쳐 읽을 답"])
def test_decisions_count_after_the_last_columns_were_deleted(store, heading):
    hand_in(store, ["99", "", *RIGHT], name="늦은 답안.csv")
    nekan.grade(store.folder, formats=["html"])
    path = store.folder / "results/review.xlsx"
    review = filled(
        filled(path.read_bytes(), ITEMS, 2, {"결정": "02990003"}), ITEMS, 3, {"결정": "정답"}
    )
    path.write_bytes(without_columns_from(filled(review, MARKS, 5, {"결정": "오답"}), heading))
    assert not nekan.grade(store.folder, formats=["html"]).failures
    assert scores(store) == {GAON: 5, NARAE: 3, "02990003": 5}
    assert not pass_review(store, without_columns_from(path.read_bytes(), heading)).records


def test_a_review_without_its_header_is_left_as_it_is(store):
    nekan.grade(store.folder, formats=["html"])
    path = store.folder / "results/review.xlsx"
    book = opened(filled(path.read_bytes(), ITEMS, 2, {"결정": "정답"}))
    book[ITEMS].delete_rows(1)
    path.write_bytes(typed := saved(book))
    (failure,) = nekan.grade(store.folder, formats=["html"]).failures
    assert "머리글" in failure and path.read_bytes() == typed


@pytest.mark.parametrize(
    ("cells", "score"),
    [
        ({"점수": 2}, 5),
        ({"점수": "1 / 2"}, 4),
        ({"점수": "1/2"}, 4),
        ({"점수": "0.5점"}, 3.5),
        ({"판정": "정답"}, 5),
        ({"점수": 2, "결정": "정답"}, 5),
    ],
)
def test_points_typed_over_ours_are_a_decision(store, cells, score):
    pass_review(store, filled(review_of(store), MARKS, 2, cells))
    assert scores(store)[GAON] == score
    pass_review(store, filled(review_of(store), MARKS, 2, {"점수": 0}))
    assert scores(store)[GAON] == 3


@pytest.mark.parametrize(
    "cells",
    [{"쓴 답": "0.8"}, {"정답": "0.1"}, {"학번": NARAE}, {"점수": 9}, {"점수": 1, "줄 점수": 2}],
)
def test_anything_else_typed_over_is_named_and_never_dropped(store, cells):
    with pytest.raises(InputError, match=r"2행|2번째 줄"):
        pass_review(store, filled(review_of(store), MARKS, 2, cells))


@pytest.mark.parametrize("cells", [{"점수": "0 / 2"}, {"판정": "오답"}])
def test_typing_over_a_row_that_has_lost_its_stamp_is_named(store, cells):
    with pytest.raises(InputError, match="3번째 줄: 판정과 점수"):
        pass_review(store, without_columns_from(filled(review_of(store), MARKS, 3, cells), STAMP))


def test_second_thoughts_count_while_the_file_stays_open_in_excel(store, monkeypatch):
    nekan.grade(store.folder, formats=["html"])
    path, move = store.folder / "results/review.xlsx", Path.replace
    written = path.read_bytes()

    def refuse_review(draft, target):
        if target == path:
            raise PermissionError(13, "Permission denied")
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_review)
    for word, score in [("정답", 5), ("오답", 3), ("정답", 5), (None, None)]:
        path.write_bytes(filled(written, ITEMS, 2, {"결정": word}))
        nekan.grade(store.folder, formats=["html"])
        assert scores(store)[GAON] == score
