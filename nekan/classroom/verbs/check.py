"""`check`: try a spec on many seeds, before anything is printed."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from nekan.classroom.roster.issuing import admit, check_cost, issue
from nekan.generator.draw.trials import Trial, try_question
from nekan.generator.spec.loading import Spec
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.numbers import Number, short_text
from nekan.model.progress import Progress, silent
from nekan.model.sizes import unnamed_students
from nekan.render import pages, pdf
from nekan.render.sandbox import with_overrides

DRAWS = 200
_SAMPLE_SHEETS = 3
_UNEVEN = Notice("uneven_points", "묶음(pool)에 든 문제의 배점이 달라 학생마다 만점이 다릅니다.")


class Checked(NamedTuple):
    """`points` and `pages` are a worksheet's, as a figure or a range. Counting pages needs PDFs."""

    trials: list[Trial]
    points: str
    pages: str
    notices: list[Notice]


def check_spec(spec: Spec, progress: Progress = silent) -> Checked:
    check_cost(spec)
    trials = []
    for question in spec.questions.values():
        trials.append(try_question(spec, question, DRAWS))
        progress("문제 시험하기", len(trials), len(spec.questions))
    sample = issue(spec, unnamed_students(1), "check")
    # If the spec cannot give that many different sheets, its trials have said so already.
    with suppress(InputError):
        sample = admit(sample, unnamed_students(_SAMPLE_SHEETS)[1:], spec)
    counts = with_overrides(spec.heading.templates, partial(_page_counts, sample))
    return Checked(trials, _span(_point_range(spec)), _span(counts), point_notices(spec))


def point_notices(spec: Spec) -> list[Notice]:
    least, most = _point_range(spec)
    return [_UNEVEN] if least != most else []


def _span(values: Sequence[Number]) -> str:
    return "~".join(map(short_text, sorted({min(values), max(values)}))) if values else ""


def _page_counts(sample: Classroom) -> list[int]:
    """Solutions are rendered too, so that a fault in a teacher's template shows now."""
    worksheets = []
    for seat in sample.seats:
        sheet = sample.sheet_of(seat)
        pages.solution(sample.heading, seat.student, sheet)
        worksheets.append(pages.worksheet(sample.heading, seat.student, sheet.code, sheet.posed()))
    return pdf.page_counts(worksheets)


def _point_range(spec: Spec) -> tuple[Fraction, Fraction]:
    """The least and the most that a sheet can be worth. Pools can make them differ."""
    least = most = Fraction(0)
    for slot in spec.outline:
        questions = (spec.questions[id] for id in slot.questions)
        worth = sorted(sum(map(one.scheme().points_for, one.asked)) for one in questions)
        least += sum(worth[: slot.draw])
        most += sum(worth[-slot.draw :])
    return least, most
