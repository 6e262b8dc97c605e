"""After the exam: marking rules, one question's keys, and the record of what was changed."""

import io

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse

from nekan.classroom.verbs.redraw import obstacle
from nekan.classroom.verbs.regrade import Revision
from nekan.model.errors import InputError
from nekan.tables.amendments import amendments_xlsx, students_by_id
from nekan.web.forms.amending import KeysForm
from nekan.web.forms.marking import MarkingForm, MarkingSpecForm
from nekan.web.views.running import refresh_folders
from nekan.web.views.teaching import Desk, for_class, tell
from nekan.web.work import amending
from nekan.web.work.workers import apart

_SECONDS = 120
_UNCHANGED = "바꾼 것이 없어 다시 채점하지 않았습니다."


def _done(request: HttpRequest, desk: Desk, revision: Revision) -> HttpResponse:
    tell(request, ["채점 기준을 바꾸었습니다.", revision.summary], revision.warnings)
    refresh_folders(request, desk.course, desk.key)
    return desk.to("regrade")


@for_class("GET", "POST")
def regrade(request: HttpRequest, desk: Desk) -> HttpResponse:
    """The page has two forms: a table of the questions, and the spec as YAML."""
    room = desk.classroom
    is_by_spec = "yaml" in request.POST
    table = MarkingForm(classroom=room) if is_by_spec else MarkingForm.of(request, classroom=room)
    sent = (request.POST, request.FILES) if is_by_spec else ()
    spec = MarkingSpecForm(*sent, classroom=room)
    form = spec if is_by_spec else table
    if form.is_valid() and not (form.changes() or (is_by_spec and spec.cleaned_data["pictures"])):
        messages.info(request, _UNCHANGED)
        return desk.to("regrade")
    if form.is_valid():
        with form.refusals("yaml" if is_by_spec else None):
            if is_by_spec:
                return _by_spec(request, desk, spec)
            revision = apart(
                _SECONDS,
                amending.regrade_questions,
                desk.key,
                table.edits(),
                table.cleaned_data["reason"],
            )
            return _done(request, desk, revision)
    students = students_by_id(room)
    return desk.page(
        request, "regrade.html", form.status, table=table, spec=spec, students=students
    )


def _by_spec(request: HttpRequest, desk: Desk, form: MarkingSpecForm) -> HttpResponse:
    text, reason = form.cleaned_data["yaml"], form.cleaned_data["why"]
    files = apart(_SECONDS, amending.attachments, form.cleaned_data["pictures"])
    try:
        return _done(
            request, desk, apart(_SECONDS, amending.correct, desk.key, text, files, reason)
        )
    except InputError as error:
        if error.code != "other_questions" or obstacle(desk.classroom, desk.records):
            raise
        if not form.cleaned_data["redraw"]:
            form.may_redraw = True
            fix = "아직 들어온 답안이 없어 문제를 새로 뽑을 수 있습니다."
            raise InputError(error.cause, fix, error.file, error.line) from None
    tell(request, apart(_SECONDS, amending.redraw, desk.key, text, files))
    refresh_folders(request, desk.course, desk.key)
    return desk.to("overview")


@for_class("GET", "POST", back="regrade")
def amend(request: HttpRequest, desk: Desk) -> HttpResponse:
    id = request.GET.get("question", "")
    form = KeysForm.of(request, parts=apart(_SECONDS, amending.question_keys, desk.key, id))
    if form.is_valid() and not form.edits():
        messages.info(request, _UNCHANGED)
        return desk.to("regrade")
    if form.is_valid():
        with form.refusals():
            revision = apart(
                _SECONDS,
                amending.amend_question,
                desk.key,
                id,
                form.edits(),
                form.cleaned_data["reason"],
            )
            return _done(request, desk, revision)
    variant = next(v for sheet in desk.classroom.sheets for v in sheet.variants if v.question == id)
    return desk.page(request, "amend.html", form.status, form=form, question=variant.posed(1))


@for_class("GET")
def record(request: HttpRequest, desk: Desk) -> HttpResponse | FileResponse:
    if "xlsx" not in request.GET:
        return desk.page(request, "amendments.html", students=students_by_id(desk.classroom))
    content = io.BytesIO(amendments_xlsx(desk.classroom))
    return FileResponse(content, as_attachment=True, filename="정정 기록.xlsx")
