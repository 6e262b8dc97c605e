"""Paper that looks exactly like a class's own, and has other numbers on it."""

import pytest

import nekan
from nekan.classroom.home import paths
from nekan.classroom.home.folder import FolderStore
from nekan.classroom.verbs.scan import add_scans
from nekan.render.pdf import Printed
from tests.classroom.grading_builders import graded
from tests.scan.worksheet.pile import filled, jpeg

SPEC = "questions:\n  - {id: r, kind: rates, scenario: spam, ask: [precision]}\n"


@pytest.mark.parametrize(
    ("folder", "reason"),
    [("other", "이 학급에서 인쇄한 학습지가 아닙니다"), ("own", "새로 뽑기 전")],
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
    add_scans(store, [("wrong.jpg", wrong)])
    [item] = graded(store).review
    assert reason in item.reason and not graded(store).results
    add_scans(store, [("right.jpg", right)])
    assert graded(store).results[0].unconfirmed == ["1"]
