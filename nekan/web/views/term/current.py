"""A course's term as it is now. Only what changed since the last request is marked again."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, NamedTuple

from django.contrib import messages
from django.db import connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from msgspec.structs import replace

from nekan.classroom.verbs.term.live import Listed, course_term, open_for, summarise, updated
from nekan.model.classes import Classroom
from nekan.model.errors import InputError
from nekan.model.term.summaries import Summary
from nekan.model.term.transcripts import Rules, Term
from nekan.web.models import Course
from nekan.web.storage.terms import practice_in, rules_of
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.teaching import Desk, take_in_typing

_View = Callable[..., HttpResponseBase]
_MOST_KEPT = 8


class _Summarised(NamedTuple):
    """`summary` is of this very classroom, and of so many of its records."""

    classroom: Classroom
    records: int
    summary: Summary


@dataclass
class _Kept:
    summaries: dict[str, _Summarised]
    lock: threading.Lock
    made_from: tuple[str, Sequence[Listed], Rules] | None = None
    term: Term | None = None


@lru_cache(maxsize=_MOST_KEPT)
def _kept(course: str) -> _Kept:
    return _Kept({}, threading.Lock())


def forget_terms() -> None:
    _kept.cache_clear()


def for_term(*methods: str, back: str = "") -> Callable[[_View], _View]:
    """As `for_course`, once all that was typed in a served folder has been read."""

    def decorate(view: _View) -> _View:
        @for_course(*methods, back=back)
        @wraps(view)
        def caught_up(request: HttpRequest, desk: CourseDesk, **arguments: Any) -> HttpResponseBase:
            if not desk.worksheets:
                messages.info(request, "학습지를 만들면 학기 성적을 볼 수 있습니다.")
                return desk.to("course")
            for worksheet in desk.worksheets:
                take_in_typing(request, worksheet.key)
            return view(request, desk, **arguments)

        return caught_up

    return decorate


def term_of(desk: CourseDesk) -> Term:
    for one in desk.desks:
        if one.unread:
            raise InputError("학급 폴더의 표를 읽지 못해 점수를 보류합니다.", "\n".join(one.unread))
    rules, kept = rules_of(desk.course, desk.worksheets).rules, _kept(desk.key)
    with kept.lock:
        kept.summaries = {d.key: _summarised(d, kept.summaries.get(d.key)) for d in desk.desks}
        listed = [_listed(one, kept.summaries[one.key].summary) for one in desk.desks]
        # A summary that did not change is the same object, so comparing is quick.
        if kept.term is None or kept.made_from != (desk.course.title, listed, rules):
            kept.term = course_term(desk.course.title, listed, rules)
            kept.made_from = desk.course.title, listed, rules
        if (practice := practice_in(desk.course)) != kept.term.practice:
            kept.term = replace(kept.term, practice=practice)
        return kept.term


def _summarised(desk: Desk, before: _Summarised | None) -> _Summarised:
    room, records, summary = desk.classroom, desk.records, None
    if before and before.classroom is room and before.records <= len(records):
        summary = updated(before.summary, room, records, before.records)
    return _Summarised(room, len(records), summary or summarise("", room, records, desk.grading))


def _listed(desk: Desk, summary: Summary) -> Listed:
    waiting = open_for(summary, desk.records, desk.now)
    return Listed(summary, desk.worksheet.title, desk.worksheet.is_practice, waiting)


def warm_terms() -> None:
    """Mark the newest courses that have a term to show, ahead of their first page."""
    for course in Course.objects.filter(is_archived=False).order_by("-created")[:_MOST_KEPT]:
        if course.owner and len((desk := CourseDesk(course.owner, course)).worksheets) > 1:
            # A worksheet may be deleted meanwhile. Its pages will say what is wrong.
            with suppress(InputError):
                term_of(desk)
    connection.close()
