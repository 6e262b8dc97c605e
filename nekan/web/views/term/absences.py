"""One student's 결시, 인정점 and make-up, on one worksheet."""

import io

from django.http import FileResponse, Http404, HttpRequest, HttpResponse

from nekan.classroom.verbs.absence import record_absence, withdraw_absence
from nekan.classroom.verbs.deliver import makeup_held
from nekan.classroom.verbs.make_up import cancel_make_up
from nekan.classroom.verbs.review import grading_of
from nekan.model.classes import Seat
from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.forms.term import AbsenceForm, MakeUpForm
from nekan.web.views.files import download_name, print_choices
from nekan.web.views.running import refresh_folders
from nekan.web.views.teaching import Desk, for_class, tell
from nekan.web.work import term_tasks
from nekan.web.work.workers import apart

_SECONDS = 120


def _seat(request: HttpRequest, desk: Desk) -> Seat:
    if seat := desk.classroom.seat_by_id.get(request.GET.get("id", "")):
        return seat
    raise Http404


@for_class("GET", "POST", back="absence")
def absence(request: HttpRequest, desk: Desk) -> HttpResponse:
    """The page has two forms. The button that was pressed says which was sent, as `do`."""
    seat, do = _seat(request, desk), request.POST.get("do")
    id = seat.student.id
    grading, (makeup, _) = grading_of(desk.store, {id}), makeup_held(desk.records, id)
    absent = AbsenceForm(request.POST if do == "record" else None, stored=grading.absent.get(id))
    until = {"until": makeup.deadline if makeup and id in grading.making_up else ""}
    again = MakeUpForm(request.POST if do == "makeup" else None, now=desk.now, initial=until)
    if do == "withdraw":
        tell(request, withdraw_absence(desk.store, [id]))
    elif do == "cancel":
        tell(request, cancel_make_up(desk.store, [id]))
        refresh_folders(request, desk.course, desk.key)
    elif again.is_valid():
        issued, *rest = apart(
            _SECONDS, term_tasks.make_up, desk.key, id, again.cleaned_data["until"]
        )
        tell(request, [issued], rest)
        refresh_folders(request, desk.course, desk.key)
    elif not (absent.is_valid() and _is_recorded(request, desk, id, absent)):
        return desk.page(
            request,
            "term/absence.html",
            max(absent.status, again.status),
            student=seat.student,
            seat=seat,
            grading=grading,
            makeup=makeup,
            absent=absent,
            again=again,
        )
    return desk.to("absence", id=id)


def _is_recorded(request: HttpRequest, desk: Desk, id: str, form: AbsenceForm) -> bool:
    data = form.cleaned_data
    try:
        excused = data["outcome"] == "excused"
        tell(
            request,
            record_absence(desk.store, [id], data["reason"], data["points"], excused=excused),
        )
    except InputError as error:
        form.add_error(error.values.get("field"), advised(error, ADVICE))
    return not form.errors


@for_class("GET", back="absence")
def own_sheet(request: HttpRequest, desk: Desk) -> FileResponse:
    """The student's present sheet alone, so that a make-up needs no reprint of the class."""
    seat, chosen = _seat(request, desk), print_choices(desk)
    data, suffix = apart(
        _SECONDS,
        term_tasks.print_sheet,
        desk.key,
        seat.student.id,
        chosen["links"],
        chosen["cards"],
    )
    name = download_name(
        desk.course.title, desk.worksheet.title, f"{seat.file} 추가 시험지{suffix}"
    )
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=name)
