"""The term of a course whose answers are still coming in, kept up to date cheaply."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from nekan.classroom.home.log import Log
from nekan.classroom.term.assemble import assemble
from nekan.classroom.term.summarise import summarise as summarise
from nekan.classroom.term.summarise import works_of
from nekan.classroom.verbs.deliver import is_from_web, is_open, standing_of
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
    """The ids of those who may yet hand in answers, or other answers.

    Without a deadline, the worksheet may have been done on paper. Then only those who answered by
    their link are waited for, until it is released.
    """
    log = Log.of(records)
    delivery = log.delivery
    if delivery.archived:
        return frozenset()
    sections = {name: delivery.for_section(name) for name in delivery.sections}

    def may_answer(work: Work) -> bool:
        who = work.student
        if work.status not in ("final", "missing") or work.absence:
            return False
        if not (work.is_makeup or is_open(sections.get(who.section, delivery), now, who.id)):
            return False
        standing = standing_of(log, who, now)
        is_expected = standing.due or standing.submissions or standing.is_sealed
        return bool(is_expected) and standing.closure in (None, "early")

    return frozenset(work.student.id for work in summary.works if may_answer(work))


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
