"""A student's own page for a course: what is open, their marks so far, and what to practise."""

from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from nekan.classroom.verbs.course.showing import Glance, glance_at
from nekan.model.classes import Heading
from nekan.web.models import Worksheet
from nekan.web.storage.members import find_member, seats_of
from nekan.web.storage.roster import student_of
from nekan.web.views.term.practice import tiles_of


class Line(NamedTuple):
    worksheet: Worksheet
    heading: Heading
    glance: Glance


@require_safe
def home(request: HttpRequest, token: str) -> HttpResponse:
    member, now = find_member(token, "token"), timezone.localtime()
    if member is None:
        raise Http404
    current, coming, past = [], [], []
    for worksheet, place in seats_of(member):
        glance = glance_at(place.store, place.seat, now)
        line, closure = Line(worksheet, place.classroom.heading, glance), glance.standing.closure
        if closure is None:
            current.append(line)
        elif closure == "early":
            coming.append(line)
        elif glance.has_answers or glance.absent or not _is_out_of_sight(glance):
            past.append(line)
    current.sort(key=lambda line: (not line.glance.standing.due, line.glance.standing.due or now))
    context = {
        "member": member,
        "student": student_of(member),
        "current": current,
        "coming": coming,
        "past": past[::-1],
        # Asked last, since listing the scores above counts as showing them.
        "tiles": tiles_of(member, now),
    }
    return render(request, "course/member.html", context)


def _is_out_of_sight(glance: Glance) -> bool:
    """A worksheet that was put away, or closed before it opened, was never theirs to miss."""
    return glance.standing.delivery.archived or glance.standing.is_sealed
