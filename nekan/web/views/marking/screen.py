"""The confirming screen: its page, and what its script asks for and sends."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from nekan.classroom.verbs.confirm import Change, grouped
from nekan.classroom.verbs.rubric import RubricEdit, change_rubric
from nekan.model.errors import InputError
from nekan.model.manual import AT_A_GLANCE, ManualPart
from nekan.model.notices import advised
from nekan.model.variants import MAX_CRITERIA
from nekan.render.content.questions import outcome
from nekan.tables.wording import label
from nekan.web.advice import ADVICE
from nekan.web.views.marking.shapes import Shape, answer_shape, listed_parts, part_shape, state_of
from nekan.web.views.teaching import Desk, confirming_of, for_class

_ESSAYS_AT_ONCE = 10

_T = TypeVar("_T")


@for_class("GET", markers=True)
def page(request: HttpRequest, desk: Desk) -> HttpResponse:
    return desk.page(request, "marking/screen.html", most_criteria=MAX_CRITERIA)


@for_class("GET", markers=True)
def answers(request: HttpRequest, desk: Desk) -> HttpResponse:
    """One screen of a part's waiting answers, or with `seen` of those that have been seen.

    With `onward`, a part that has none waiting gives way to the next that has. With `student`s,
    the screen is of their answers, in whatever state.
    """
    confirming, query = confirming_of(desk.key), request.GET
    parts, shows_seen = confirming.parts(), "seen" in query
    asked = query.get("question"), query.get("name")
    at = next((i for i, one in enumerate(parts) if (one.question, one.name) == asked), None)
    offset = query.get("offset", "")
    skipped = int(offset) if offset.isdecimal() and len(offset) < 9 else 0
    part = parts[at] if at is not None else None
    if part is None or ("onward" in query and not shows_seen and not part.waiting):
        rest = [*parts[at or 0 :], *parts[: at or 0]]
        part, skipped = next((one for one in rest if shows_seen or one.waiting), None), 0
    screen = part and _screen(
        desk, part, skipped, query.getlist("student")[:AT_A_GLANCE], shows_seen=shows_seen
    )
    unnamed = [not (sheet.decided or sheet.is_optional) for sheet in confirming.unnamed]
    return _reply(request, parts, screen=screen, unplaced=sum(unnamed) if unnamed else None)


def _screen(
    desk: Desk, part: ManualPart, offset: int, students: Sequence[str], *, shows_seen: bool
) -> Shape:
    kept = grouped(one for one in part.answers if one.student.id in students)
    listed = grouped(
        one for one in part.answers if one.made.is_made == shows_seen or one.student.id in students
    )
    offset = offset if offset < len(listed) else 0
    shown = kept or listed[offset : offset + AT_A_GLANCE]
    essays = [at for at, one in enumerate(shown) if one.group.kind == "written"]
    if len(essays) > _ESSAYS_AT_ONCE:
        shown = shown[: essays[_ESSAYS_AT_ONCE]]
    return part_shape(desk.classroom, part) | {
        "showsSeen": shows_seen,
        "offset": offset,
        "count": len(listed),
        "answers": [answer_shape(one, desk.store.picture) for one in shown],
    }


@for_class("POST", markers=True)
def change(request: HttpRequest, desk: Desk) -> HttpResponse:
    """A refused answer comes back whole, since it may have a new picture."""
    confirming, changes = confirming_of(desk.key), _sent(request, list[Change])
    if len({(one.student, one.number) for one in changes}) < len(changes):
        raise BadRequest
    refusals, followed = confirming.change(changes)
    states = []
    for index, one in enumerate(changes):
        answer = confirming.answer(one.student, one.number)
        state: Shape = {"student": one.student, "number": one.number}
        if index in refusals:
            state |= answer_shape(answer, desk.store.picture) if answer else {}
            state |= {"refusal": advised(refusals[index], ADVICE), "code": refusals[index].code}
        elif answer:
            state |= state_of(answer)
        states.append(state)
    effects = [
        f"{label(new.student)} {new.mark.number}: {outcome(old.mark).words} → {outcome(new.mark).words}"
        for old, new in followed
    ]
    return _reply(request, confirming.parts(), answers=states, followed=effects)


@for_class("POST")
def rubric(request: HttpRequest, desk: Desk) -> HttpResponse:
    try:
        change_rubric(desk.store, _sent(request, RubricEdit))
    except InputError as error:
        return _json({"refusal": advised(error, ADVICE), "code": error.code})
    return _json({})


@for_class("GET", markers=True)
def picture(request: HttpRequest, desk: Desk, id: str) -> HttpResponse:
    if not (data := desk.store.picture(id)):
        raise Http404
    return HttpResponse(data, content_type="image/jpeg")


def _sent(request: HttpRequest, shape: type[_T]) -> _T:
    try:
        return msgspec.json.decode(request.POST.get("json", ""), type=shape)
    except msgspec.DecodeError:
        raise BadRequest from None


def _reply(request: HttpRequest, parts: Sequence[ManualPart], **values: object) -> HttpResponse:
    """With the CSRF token, which changes when the teacher logs in again in another tab."""
    return _json({"parts": listed_parts(parts), "token": get_token(request), **values})


def _json(values: Shape) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(values), content_type="application/json")
