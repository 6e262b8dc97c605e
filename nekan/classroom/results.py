"""The files under results/ that are about the whole class."""

from collections.abc import Callable, Sequence
from pathlib import Path

from nekan.classroom.ledger import decisions
from nekan.grader.statistics import analyse
from nekan.model.classes import Classroom
from nekan.model.marks import Grading
from nekan.model.records import Record
from nekan.render.report import report_html
from nekan.tables.review import review_xlsx
from nekan.tables.scores import marks_csv, scores_xlsx

REVIEW = Path("results", "review.xlsx")
KEY = Path("teacher", "key.csv")
ANSWERS = Path("teacher", "answers.xlsx")


def result_files(
    classroom: Classroom, records: Sequence[Record], grading: Grading
) -> dict[Path, Callable[[], bytes]]:
    """How to make each file, by its place in a class folder."""
    return {
        Path("results", "marks.csv"): lambda: marks_csv(grading),
        Path("results", "scores.xlsx"): lambda: scores_xlsx(classroom, grading),
        REVIEW: lambda: review_xlsx(classroom.id, len(decisions(records)), grading),
        Path("results", "report.html"): lambda: report_html(
            classroom, grading, analyse(classroom, grading)
        ).encode(),
    }
