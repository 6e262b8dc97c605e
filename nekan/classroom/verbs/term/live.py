"""The term of a course whose answers are still coming in, kept up to date cheaply."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.term.assemble import assemble
from nekan.classroom.term.summarise import summarise as summarise
from nekan.classroom.term.summarise import works_of
from nekan.classroom.verbs.deliver import delivery_of, due, is_from_web, is_sealed, standing_of
from nekan.model.classes import Classroom
from nekan.model.records import Absence, Delivery, FeedbackShown, Override, Record
from nekan.model.term.summaries import Summary, Work
from nekan.model.term.transcripts import Rules, Term


class Listed(NamedTuple):
    """A worksheet as its course lists it. The students in `open_for` may yet change their score."""

    summary: Summary
    name: str
    is_practice: bool
    open_for: frozenset[str]


def updated(
    summary: Summary, classroom: Classroom, records: Sequence[Record], since: int
) -> Summary | None:
    """A summary of the first `since` records, brought up to date by marking only a few students.

    Nothing if a later record, such as an import, may bear on anyone.
    """
    ids = set()
    for record in records[since:]:
        if is_from_web(record):
            ids.add(record.who.id)
        elif isinstance(record, Override | Absence):
            ids.add(record.student)
        elif not isinstance(record, FeedbackShown | Delivery):
            return None
    if not ids:
        return summary
    works = {work.student.id: work for work in (*summary.works, *works_of(classroom, records, ids))}
    return replace(summary, works=tuple(works.values()))


def open_for(summary: Summary, records: Sequence[Record], now: datetime) -> frozenset[str]:
    """The ids of those whose time to answer, or to answer again, is known not to be over.

    A worksheet without a deadline may have been done on paper, so it keeps nobody waiting.
    """
    delivery = delivery_of(records)
    if delivery.archived:
        return frozenset()
    sections = {name: delivery.for_section(name) for name in delivery.sections}

    def is_open(work: Work) -> bool:
        own = sections.get(work.student.section, delivery) if sections else delivery
        may_resend = work.status == "final" and not work.absence and own.mode == "exam"
        if not (may_resend or work.status == "missing"):
            return False
        if work.is_makeup:
            standing = standing_of(records, work.student, now)
            return bool(standing.due and not standing.closure)
        until = due(own, work.student.id)
        return now <= until if until else is_sealed(own, now) and not may_resend

    return frozenset(work.student.id for work in summary.works if is_open(work))


def course_term(title: str, worksheets: Sequence[Listed], rules: Rules) -> Term:
    summaries = [
        replace(
            one.summary,
            name=one.name,
            is_practice=one.is_practice,
            works=tuple(_opened(work, one.open_for) for work in one.summary.works),
        )
        for one in worksheets
    ]
    return assemble(title, summaries, rules, merge_sections=False)


def before_last(term: Term) -> Term:
    """The term as it stood without its newest worksheet."""
    return assemble(term.title, term.summaries[:-1], Rules(), merge_sections=False)


def _opened(work: Work, ids: Collection[str]) -> Work:
    return replace(work, status="open", score=None) if work.student.id in ids else work
