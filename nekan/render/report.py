"""The teacher's report on a class: one file, with its charts and font inside."""

from fractions import Fraction
from typing import NamedTuple

from nekan.model import analysis as limits
from nekan.model.analysis import Analysis, Band, PartSummary
from nekan.model.classes import ATTEMPT_NAMES, Classroom, Student
from nekan.model.marks import VERDICT_NAMES, Grading, Verdict
from nekan.model.numbers import fixed_text
from nekan.render.documents import Document
from nekan.render.templating import render, stylesheet

# The histogram, in the units of its viewBox.
_LEFT, _BASE, _TALLEST, _STRIDE = 20, 150, 125, 36
# Ebel's customary bounds for discrimination.
_DISCRIMINATION = ((0.4, "높음"), (0.2, "보통"), (0.0, "낮음"))


class _Column(NamedTuple):
    band: Band
    x: int
    settled: float
    pending: float


class _Segment(NamedTuple):
    """`x` and `width` are percentages of the bar."""

    verdict: Verdict
    students: int
    x: float
    width: float


def report_html(classroom: Classroom, grading: Grading, analysis: Analysis) -> str:
    title = f"{classroom.heading.title} 채점 보고서"
    body = render(
        "report.html",
        heading=classroom.heading,
        grading=grading,
        analysis=analysis,
        limits=limits,
        attempt=ATTEMPT_NAMES[classroom.policy.attempts],
        verdicts=VERDICT_NAMES,
        columns=_columns(analysis.scores.bands),
        base=_BASE,
        stride=_STRIDE,
        segments=_segments,
        rating=_rating,
        fixed=_fixed,
        who=_who,
        mistakes=_mistakes(analysis),
    )
    return Document(title, body, stylesheet("report.css")).html()


def _columns(bands: tuple[Band, ...]) -> list[_Column]:
    unit = _TALLEST / max(1, *(band.settled + band.pending for band in bands))
    return [
        _Column(
            band,
            _LEFT + index * _STRIDE,
            round(band.settled * unit, 1),
            round(band.pending * unit, 1),
        )
        for index, band in enumerate(bands)
    ]


def _segments(part: PartSummary) -> list[_Segment]:
    unit = 100 / sum(part.verdicts.values())
    segments, before = [], 0
    for verdict in VERDICT_NAMES:
        if count := part.verdicts.get(verdict, 0):
            segments.append(
                _Segment(verdict, count, round(before * unit, 2), round(count * unit, 2))
            )
            before += count
    return segments


def _rating(discrimination: float) -> str:
    return next(
        (word for least, word in _DISCRIMINATION if round(discrimination, 2) >= least), "검토 필요"
    )


def _fixed(value: float, decimals: int) -> str:
    """Rounded half up, as the worksheets teach: 2.675 gives 2.68, though its float is a little less."""
    return fixed_text(Fraction(value).limit_denominator(10**9), decimals).replace("-", "−")


def _who(student: Student) -> str:
    return f"{student.name}({student.id})" if student.name else student.id


def _mistakes(analysis: Analysis) -> dict[str, list[str]]:
    """The titles of each student's misconceptions, by student id."""
    titles: dict[str, list[str]] = {}
    for misconception in analysis.misconceptions:
        for holder in misconception.holders:
            titles.setdefault(holder.student.id, []).append(misconception.title)
    return titles
