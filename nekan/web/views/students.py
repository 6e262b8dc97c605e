"""A student's private page: their questions, their receipt, and in time their marks.

A form post is answered with a page. A request from the page's script (`saving.js`) carries
`_edited`, and is answered with JSON.
"""

import logging
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Literal, NamedTuple

from django.db import DatabaseError, connection
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods

from nekan.classroom.verbs.course.showing import show_marks
from nekan.classroom.verbs.deliver import (
    Standing,
    is_on_paper,
    standing_of,
    submit,
    uncounted,
)
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.records import Record
from nekan.model.samples import sample_file, sample_in
from nekan.render.content.writing import own_pictures
from nekan.web.answer_fields import read_fields
from nekan.web.forms.answers import ReadyAnswers, SentAnswers
from nekan.web.marked_sheets import marked_questions
from nekan.web.solved_ahead import solve_ahead, take_solved
from nekan.web.storage.drafts import NAME, Saved, load_saved, save_edits, submitted
from nekan.web.storage.members import find_members_seat
from nekan.web.storage.stores import SeatInClass, find_seat, stores_beside

_Trouble = Literal["closed", "changed", "unready", "replaced", "cookie", "unstored"]
"""Why answers were not submitted. After the last three, they were not saved as a draft either."""

_STATUS = {"closed": 403, "replaced": 409, "cookie": 403, "unstored": 503}
_CLOSURES = {
    "seen": "채점 결과를 본 뒤에는 다시 제출할 수 없습니다.",
    "spent": "제출할 수 있는 횟수를 모두 썼습니다.",
    "released": "선생님이 제출을 마감했습니다.",
    "late": "제출 기한이 지났습니다.",
    "paper": "종이로 치르는 시험입니다. 선생님이 결과를 공개하면 여기에서 볼 수 있습니다.",
    "early": "아직 열리지 않은 학습지입니다.",
    "archived": "선생님이 보관한 학습지라 답을 낼 수 없습니다.",
    "left": "이 수업의 명단에서 빠져 답을 낼 수 없습니다. 잘못된 것이면 선생님께 말씀하세요.",
}
# While one request waits for a database server, another can run.
_turn = threading.Semaphore(1 if connection.vendor == "sqlite" else 3)
_TURN_SECONDS = 0.2


class _Progress(NamedTuple):
    """Where a student stands, by these records of their class, and what their form holds."""

    records: Sequence[Record]
    standing: Standing
    saved: Saved


class _Outcome(NamedTuple):
    """`changed` is from `SentAnswers.changed_elsewhere`. `unsaved` is what could not be stored."""

    progress: _Progress
    trouble: _Trouble | None = None
    changed: Mapping[str, str] = {}
    unsaved: SentAnswers | None = None


@require_http_methods(["GET", "POST"])
def sheet(request: HttpRequest, token: str, key: str = "") -> HttpResponse:
    """By the worksheet's own token, or by the student's token for the course and the worksheet's key."""
    with _in_turn():
        return _respond(request, _place(token, key))


def sheet_page(request: HttpRequest, place: SeatInClass) -> HttpResponse:
    """For a request that has shown that this seat is its own."""
    with _in_turn():
        return _respond(request, place)


@contextmanager
def _in_turn() -> Iterator[None]:
    """Python runs one thread at a time, and switching among eight doubles what each request costs.

    A request that is held up, as by a command that has locked its folder, is not waited for long.
    """
    has_turn = _turn.acquire(timeout=_TURN_SECONDS)
    try:
        yield
    finally:
        if has_turn:
            _turn.release()


def _respond(request: HttpRequest, place: SeatInClass) -> HttpResponse:
    now = timezone.localtime()
    if request.method == "GET" and "data" in request.GET:
        return _sample_file(place, now, request.GET["data"])
    if request.method == "GET":
        return _page(request, place, now, _Outcome(_progress(place, now)))
    sent = _sent(request, place)
    try:
        outcome = _take(place, now, sent)
    except (InputError, DatabaseError):
        logging.getLogger(__name__).exception("Answers could not be stored")
        outcome = _Outcome(_progress(place, now), "unstored", unsaved=sent)
    return _reply(request, place, now, outcome)


def ask_to_resend(request: HttpRequest, token: str, key: str = "") -> HttpResponse:
    """For a request without its CSRF cookie: store nothing, and give back what was typed."""
    place, now = _place(token, key), timezone.localtime()
    outcome = _Outcome(_progress(place, now), "cookie", unsaved=_sent(request, place))
    return _reply(request, place, now, outcome)


def _progress(place: SeatInClass, now: datetime) -> _Progress:
    records = place.store.records()
    standing = standing_of(records, place.seat.student, now)
    return _Progress(records, standing, load_saved(place, records, standing))


def _place(token: str, key: str) -> SeatInClass:
    # A passcode is short enough to guess, so it works only on the front page, which counts guesses.
    place = find_members_seat(token, key) if key else find_seat(token, "token")
    if place is None:
        raise Http404
    return place


def _sample_file(place: SeatInClass, now: datetime, position: str) -> HttpResponse:
    """The student's rows for the question at this place on their sheet, once they may see it."""
    variants = place.classroom.sheet_of(place.seat).variants
    variant = {str(at): one for at, one in enumerate(variants, 1)}.get(position)
    sample = sample_in(variant.scene) if variant else None
    standing = standing_of(place.store.records(), place.seat.student, now)
    if not (variant and sample) or standing.is_sealed:
        raise Http404
    disposition = content_disposition_header(True, sample_file(place.seat.file, variant.question))
    return HttpResponse(
        sample.csv, "text/csv; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def _sent(request: HttpRequest, place: SeatInClass) -> SentAnswers:
    own = place.classroom.sheet_of(place.seat)
    return SentAnswers(request.POST.dict(), own, place.seat.student.unnamed)


def _edition(place: SeatInClass) -> str:
    """Changes when the link leads to other questions: after a redraw, or for a make-up."""
    return content_code([place.classroom.id, place.seat.sheet], 8)


def _take(place: SeatInClass, now: datetime, sent: SentAnswers) -> _Outcome:
    """Merge the page's edits into the draft, and submit the draft if that was asked for."""
    is_own = sent.is_for(_edition(place))
    # An open page asks twice a minute what is new, and need not wait for the lock to hear it.
    if sent.only_asks or not is_own:
        return _Outcome(_progress(place, now), None if is_own else "replaced")
    with place.store.locked():
        records, standing, before = progress = _progress(place, now)
        if sent.action != "autosave" and place.store.load().id != place.classroom.id:
            return _Outcome(progress, "replaced")
        saved = save_edits(place, standing, before, sent.edits(before, before.clock(now)), now)
        progress = _Progress(records, standing, saved)
        if sent.action == "autosave":
            return _Outcome(progress)
        if not standing.closure and (changed := sent.changed_elsewhere(before, saved)):
            return _Outcome(progress, "changed", changed)
        if sent.action == "save":
            return _Outcome(progress)
        if not standing.closure and saved.answers != submitted(standing):
            ready = _checked(place, standing, saved)
            if ready.errors and not (ready.has_only_warnings and sent.has_accepted(ready.warnings)):
                return _Outcome(progress, "unready")
        answers = dict(saved.answers)
        name = answers.pop(NAME)
        if not submit(place.store, place.seat, answers, now, name=name):
            return _Outcome(progress, "closed")
    return _Outcome(_progress(place, now))


def _checked(place: SeatInClass, standing: Standing, saved: Saved) -> ReadyAnswers:
    only_first_counts = place.classroom.policy.attempts == "first" and not standing.submissions
    return ReadyAnswers(
        saved.answers,
        place.classroom.sheet_of(place.seat),
        is_unnamed=place.seat.student.unnamed,
        is_last_chance=standing.attempts_left == 1 or only_first_counts,
    )


def _reply(
    request: HttpRequest, place: SeatInClass, now: datetime, outcome: _Outcome
) -> HttpResponse:
    if "_edited" not in request.POST:
        if outcome.trouble == "replaced":
            return redirect(f"{request.path}?replaced")
        return _page(request, place, now, outcome) if outcome.trouble else redirect(request.path)
    _, standing, saved = outcome.progress
    fields = read_fields(place.classroom.sheet_of(place.seat), saved.answers)
    # A token that has just passed is good for the next request, and making one takes time.
    csrf = (
        get_token(request)
        if outcome.trouble == "cookie"
        else request.POST.get("csrfmiddlewaretoken")
    )
    state = _state(place, standing, saved, now) | {
        "csrf": csrf,
        "trouble": outcome.trouble,
        "readings": {number: [field.state, field.note] for number, field in fields.items()},
    }
    return JsonResponse(state, status=_STATUS.get(outcome.trouble or "", 200))


def _state(place: SeatInClass, standing: Standing, saved: Saved, now: datetime) -> dict[str, Any]:
    """What the script needs to know. `timeLeft` is in milliseconds, like `clock`."""
    return {
        "answers": saved.answers,
        "isUnsent": bool(saved.unsent_since),
        "clock": saved.clock(now),
        "timeLeft": standing.due and int((standing.due - now).total_seconds() * 1000),
        "closure": _CLOSURES[standing.closure] if standing.closure else "",
        "sheet": _edition(place),
    }


def _page(
    request: HttpRequest, place: SeatInClass, now: datetime, outcome: _Outcome
) -> HttpResponse:
    classroom, seat, (records, standing, saved) = place.classroom, place.seat, outcome.progress
    own = classroom.sheet_of(seat)
    trouble, status = outcome.trouble, _STATUS.get(outcome.trouble or "", 200)
    # The script comes here when its submission was turned back, to have the reason shown.
    if not trouble and "why" in request.GET and (saved.unsent_since or not standing.latest):
        trouble = "closed" if standing.closure else "unready"
    waiting, rejected = (
        uncounted(classroom, records, seat.student.id) if standing.latest else ([], [])
    )
    receipt = read_fields(own, standing.latest.answers) if standing.latest else {}
    # What the device kept for an earlier sheet must not be sent as answers to this one.
    later = [_edition(place)] if classroom.redrawn or seat.earlier else []
    context = {
        "heading": classroom.heading,
        "policy": classroom.policy,
        "student": seat.student,
        "standing": standing,
        "saved": saved,
        "trouble": trouble,
        "waiting": waiting,
        "rejected": rejected,
        "receipt": receipt,
        "state": _state(place, standing, saved, now) | {"csrf": get_token(request)},
        # The device may be shared, so what it keeps is not filed under the link's secret.
        "storage_key": content_code(["device", seat.token, *later], 16),
    }
    others = stores_beside(place.key)
    if standing.may_see_marks and (shown := show_marks(place.store, seat, now, others)):
        result = shown.result
        solved = take_solved(seat.token, result.sheet)
        writings = own_pictures(result, place.store.picture)
        questions = marked_questions(result.sheet, result.marks, writings, shown.withheld, solved)
        context |= {"result": result, "questions": questions}
        return render(request, "marks.html", context, status=status)
    if standing.is_sealed:
        return render(request, "sealed.html", context, status=status)
    if standing.delivery.mode == "homework" and not standing.closure:
        solve_ahead(seat.token, own)
    answers = saved.answers
    if outcome.unsaved:
        edits = outcome.unsaved.edits(saved, saved.clock(now))
        answers = answers | {name: edit.text for name, edit in edits.items()}
    ready = _checked(place, standing, saved) if trouble == "unready" else None
    context |= {
        "questions": own.posed(),
        "fields": receipt if answers == submitted(standing) else read_fields(own, answers),
        "name": answers[NAME],
        "ready": ready,
        "is_on_paper": is_on_paper(classroom, records, seat),
        "changed": outcome.changed,
    }
    return render(request, "sheet.html", context, status=status)
