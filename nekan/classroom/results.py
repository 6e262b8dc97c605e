"""The files under results/ that are about the whole class."""

from collections.abc import Callable, Sequence

from nekan.classroom import paths
from nekan.classroom.ledger import Ledger, decisions
from nekan.classroom.versions import typed_rows
from nekan.grader.statistics import analyse
from nekan.model.classes import Classroom
from nekan.model.marks import Grading
from nekan.model.records import Record
from nekan.render.report import report_html
from nekan.tables.answers import answers_xlsx
from nekan.tables.review import review_xlsx
from nekan.tables.scores import marks_csv, scores_xlsx


def result_files(
    classroom: Classroom, records: Sequence[Record], grading: Grading
) -> dict[str, Callable[[], bytes]]:
    """How to make each file, by its name in a class folder."""
    return {
        paths.MARKS: lambda: marks_csv(grading),
        paths.SCORES: lambda: scores_xlsx(classroom, grading),
        paths.REVIEW: lambda: review_xlsx(classroom.id, len(decisions(records)), grading),
        paths.REPORT: lambda: report_html(classroom, grading, analyse(classroom, grading)).encode(),
    }


def answers_table(classroom: Classroom, records: Sequence[Record]) -> bytes:
    """A new answers.xlsx, which holds what the teacher has typed so far."""
    return answers_xlsx(classroom, typed=typed_rows(classroom, Ledger(records))) or b""
