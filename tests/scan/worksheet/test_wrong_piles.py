"""Paper that is not what it seems: a form with other numbers on it, or a back that holds an answer."""

import cv2
import numpy as np
import pytest

import nekan
from nekan.classroom.home import paths
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.scan import add_scans
from nekan.render.pdf import Printed
from nekan.scan.qr_codes import is_blank
from tests.classroom.grading_builders import graded
from tests.scan.worksheet.pile import QUESTIONS, STUDENTS, Pile, filled, jpeg

ESSAY = {"kind": "written", "prompt": "까닭을 쓰시오."}
SPEC = "questions:\n  - {id: r, kind: rates, scenario: spam, ask: [precision]}\n"


@pytest.mark.parametrize(
    ("folder", "reason"),
    [("other", "다른 학습지나 다른 학급"), ("own", "새로 뽑기 전")],
)
def test_form_a_of_another_drawing_is_not_marked_with_this_key(tmp_path, folder, reason):
    spec, roster = tmp_path / "s.yaml", tmp_path / "roster.csv"
    spec.write_text(SPEC, "utf-8")
    roster.write_text("학번,이름\n20301,김하늘\n", "utf-8")

    def paper_of(name, seed):
        nekan.generate(spec, tmp_path / name, roster=roster, variants=1, seed=seed, redraw=True)
        *_, layout = FolderStore(tmp_path / name).layouts().values()
        pdf = (tmp_path / name / paths.WORKSHEETS).read_bytes()
        return layout, jpeg(filled(Printed(pdf, layout), 1, {"1": "0.5"}))

    (before, wrong), (now, right) = paper_of(folder, "first"), paper_of("own", "second")
    assert before.pages == now.pages
    store = FolderStore(tmp_path / "own")
    (said,) = add_scans(store, [("wrong.jpg", wrong)]).notices
    assert said.startswith("wrong.jpg: ") and reason in said
    [item] = graded(store).review
    assert reason in item.reason and not graded(store).results
    add_scans(store, [("right.jpg", right)])
    assert graded(store).results[0].unconfirmed == ["1"]


@pytest.mark.parametrize(("question", "shown"), [(ESSAY, 1), (QUESTIONS[1], 0)])
def test_writing_on_a_back_is_shown_where_it_may_be_the_rest_of_an_essay(tmp_path, question, shown):
    pile = Pile(tmp_path, questions=[question], students=STUDENTS[:1])
    front = pile.page(1, answers={"1": "0.5"})
    back = np.full_like(front, 255)
    for line in range(1, 4):
        cv2.putText(back, "and so recall matters more", (300, 300 + 90 * line), 6, 2, 40, 3)
    pile.scan(front=front, back=back)
    assert len(pile.grading.results) == 1
    assert len([item for item in pile.grading.review if item.picture]) == shown


@pytest.mark.parametrize("top", [110, 800, 1600])
def test_one_small_word_on_a_back_is_not_a_blank_page(top):
    back = np.full((1700, 1200), 245, np.uint8)
    cv2.circle(back, (80, 600), 17, 20, -1)
    cv2.line(back, (70, 130), (120, 80), 60, 3)
    assert is_blank(back)
    cv2.putText(back, "FN", (300, top), 6, 1.2, 40, 2)
    assert not is_blank(back)
