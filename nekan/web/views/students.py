"""A student's private page: their questions, their receipt, and in time their marks."""

import logging
from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from nekan.classroom.delivery import Standing, is_web, show_marks, standing_of, submit, uncounted
from nekan.classroom.marking import grade_student
from nekan.model.errors import InputError
from nekan.model.records import Submission
from nekan.web.answering import MOST_CHARACTERS, marked_questions, read_fields, typed, typed_answers
from nekan.web.drafts import NAME, save_draft, saved_answers, submitted, unsent_draft
from nekan.web.homes import Place, find_place

_Trouble = Literal["refused", "empty", "long", "unreadable", "blanks", "resend", "unstored"]
_STATUS = {"refused": 403, "resend": 403, "unstored": 503}
_LONGEST_NAME = 100


def _place(token: str) -> Place:
    place = find_place(token)
    # A passcode is short, so it may be tried only where guesses are counted.
    if place is None or place.seat.token != token:
        raise Http404
    return place


@require_http_methods(["GET", "POST"])
def sheet(request: HttpRequest, token: str) -> HttpResponse:
    now, place = timezone.localtime(), _place(token)
    if request.method == "GET":
        return _page(request, place, now)
    form = _form(request, place)
    try:
        return _take(request, place, now, form)
    except (InputError, DatabaseError):
        logging.getLogger(__name__).exception("Answers could not be stored")
        return _page(request, place, now, form, "unstored")


def _take(request: HttpRequest, place: Place, now: datetime, form: dict[str, str]) -> HttpResponse:
    standing = standing_of(place.store.records(), place.seat.student.id, now)
    form = form | _typed_elsewhere(request, place, standing, form)
    action = request.POST.get("_action", "submit")
    if action == "autosave":
        return _autosave(request, place, standing, form)
    if action == "save":
        save_draft(place.key, place.seat, standing, form)
        return redirect(request.path)
    trouble = None if standing.closure else _trouble(place, standing, form, action == "confirm")
    answers = {number: text for number, text in form.items() if number != NAME}
    if not trouble and submit(place.store, place.seat, answers, now, name=form[NAME]):
        # The same answers again are no new submission, which would have made a draft void.
        if form == submitted(standing):
            save_draft(place.key, place.seat, standing, form)
        return redirect(request.path)
    standing = standing_of(place.store.records(), place.seat.student.id, now)
    if any(answers.values()):
        save_draft(place.key, place.seat, standing, form)
    return _page(request, place, now, form, trouble or "refused")


def _typed_elsewhere(
    request: HttpRequest, place: Place, standing: Standing, form: Mapping[str, str]
) -> dict[str, str]:
    """A field that was empty all along on this page must not erase what another page saved."""
    untouched = [n for n in request.POST.get("_untouched", "").split() if form.get(n) == ""]
    saved = saved_answers(place.seat, standing) if untouched else {}
    return {number: saved.get(number, "") for number in untouched}


def ask_to_resend(request: HttpRequest, token: str) -> HttpResponse:
    """The form again, with what was typed. Nothing is stored."""
    place = _place(token)
    return _page(request, place, timezone.localtime(), _form(request, place), "resend")


def _form(request: HttpRequest, place: Place) -> dict[str, str]:
    name = typed(request.POST, NAME)[:_LONGEST_NAME] if place.seat.student.unnamed else ""
    return typed_answers(place.classroom.sheet_of(place.seat), request.POST) | {NAME: name}


def _trouble(
    place: Place, standing: Standing, form: Mapping[str, str], is_confirmed: bool
) -> _Trouble | None:
    """Why to ask the student again before submitting."""
    fields = read_fields(place.classroom.sheet_of(place.seat), form).values()
    if not any(field.typed for field in fields):
        return "empty"
    if any(len(field.typed) > MOST_CHARACTERS for field in fields):
        return "long"
    if is_confirmed or form == submitted(standing):
        return None
    states = {field.state for field in fields}
    if "unreadable" in states:
        return "unreadable"
    return "blanks" if "blank" in states and standing.attempts_left == 1 else None


def _autosave(
    request: HttpRequest, place: Place, standing: Standing, form: Mapping[str, str]
) -> HttpResponse:
    # A save that a submission overtook must not bring older answers back.
    is_current = request.POST.get("_after") == str(len(standing.submissions))
    if is_current:
        save_draft(place.key, place.seat, standing, form)
    fields = read_fields(place.classroom.sheet_of(place.seat), form)
    readings = {number: field._asdict() for number, field in fields.items()}
    return JsonResponse({"saved": is_current, "fields": readings})


def _page(
    request: HttpRequest,
    place: Place,
    now: datetime,
    form: Mapping[str, str] | None = None,
    trouble: _Trouble | None = None,
) -> HttpResponse:
    classroom, seat, records = place.classroom, place.seat, place.store.records()
    standing = standing_of(records, seat.student.id, now)
    draft = unsent_draft(seat, standing)
    was_changed_late = standing.has_feedback and standing.latest
    waiting, rejected = (
        uncounted(classroom, records, seat.student.id) if was_changed_late else ([], [])
    )
    context = {
        "heading": classroom.heading,
        "policy": classroom.policy,
        "student": seat.student,
        "standing": standing,
        "draft": draft,
        "trouble": trouble,
        "waiting": waiting,
        "rejected": rejected,
    }
    status = _STATUS.get(trouble or "", 200)
    if standing.may_see_marks and (shown := show_marks(place.store, seat, now)):
        result = shown.result
        questions = marked_questions(result.sheet, result.marks, shown.withheld)
        context |= {"result": result, "questions": questions}
        return render(request, "marks.html", context, status=status)
    if form is None:
        form = draft.answers if draft else submitted(standing)
    if not form and any(isinstance(r, Submission) and not is_web(r) for r in records):
        form = _handed_in(place)
    own = classroom.sheet_of(seat)
    fields = read_fields(own, form)
    # What could not be stored may hold a field that the student has just emptied.
    is_stored = trouble not in ("empty", "resend", "unstored")
    context |= {
        "questions": own.posed(),
        "fields": fields,
        "name": form.get(NAME, ""),
        "untouched": [name for name in (*fields, NAME) if is_stored and not form.get(name)],
    }
    return render(request, "sheet.html", context, status=status)


def _handed_in(place: Place) -> dict[str, str]:
    """Answers that came on paper or in a file, which an empty field would withdraw."""
    result = grade_student(place.classroom, place.store.records(), place.seat.student.id)
    is_own = result and result.sheet.code == place.seat.sheet
    return {mark.number: mark.typed for mark in result.marks} if result and is_own else {}
