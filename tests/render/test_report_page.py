import re

from msgspec.structs import replace

from nekan.grader.whole_class.statistics import analyse
from nekan.render.report import report_html
from tests.grader.builders import graded, key_of, rates_sheet
from tests.render.samples import read

SHEET = rates_sheet("precision, recall, accuracy")


def report(classroom, grading):
    html = report_html(classroom, grading, analyse(classroom, grading))
    return read(html.partition("<body>")[2])


def test_a_score_that_may_change_is_not_given_as_final_and_no_file_is_named():
    text = report(*graded([SHEET] * 2, [key_of(SHEET), ["60", "0.75", "0.8"]]))
    settled, waiting = text.partition("학생별 점수")[2].split("학생1")
    assert "지금까지" not in settled and "미확정" not in settled
    assert "지금까지" in waiting and "미확정" in waiting
    assert not re.search(r"\.xlsx|--[a-z]", text)


def test_a_student_whose_answers_wait_to_be_placed_is_not_called_missing():
    classroom, grading = graded([SHEET] * 3, [key_of(SHEET)])
    unplaced, missing = grading.missing
    text = report(classroom, replace(grading, missing=(missing,), unplaced=(unplaced,)))
    waiting, _, absent = text.partition("답안을 확인해야 하는 학생 1명")[2].partition(
        "제출하지 않은 학생 1명"
    )
    assert unplaced.name in waiting and unplaced.name not in absent
    assert missing.name in absent
    assert "1 / 3명" in text
