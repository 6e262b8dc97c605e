"""Recognising an LMS's quiz report."""

from collections.abc import Sequence

from nekan.lms.reports import canvas_report, moodle_report
from nekan.model.classes import Classroom
from nekan.model.notices import Notice
from nekan.tables.formats.grids import Grid
from nekan.tables.people import HEADER_DEPTH
from nekan.tables.responses import Responses

_READERS = (
    (moodle_report.is_header, moodle_report.read_report),
    (canvas_report.is_header, canvas_report.read_report),
)


def read_reports(grids: Sequence[Grid], classroom: Classroom) -> Responses | None:
    """The attempts in every worksheet that is a report, or nothing if none is."""
    reports = [_report(grid, classroom) for grid in grids]
    if not any(reports):
        return None
    found = Responses([], [])
    for grid, report in zip(grids, reports, strict=True):
        skipped = Notice("sheet_skipped", f"{grid.name}: 퀴즈 보고서가 아니어서 읽지 않았습니다.")
        found.records.extend(report.records if report else ())
        found.notices.extend(report.notices if report else [skipped])
    return found


def _report(grid: Grid, classroom: Classroom) -> Responses | None:
    for start, row in enumerate(grid.rows[:HEADER_DEPTH]):
        for is_header, read in _READERS:
            if is_header(row):
                return read(grid, start, classroom)
    return None
