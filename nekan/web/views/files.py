"""A class's files: printing, uploads, downloads and the report."""

import io
import json
import re
from contextlib import suppress

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from nekan.classroom.home import paths
from nekan.classroom.home.atomic_files import write_whole
from nekan.classroom.verbs.editable import EDITABLE_FORMATS
from nekan.classroom.verbs.undo import list_imports
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.web.forms.base import Form
from nekan.web.forms.files import GradebookForm, PrintForm, ResponsesForm, ScansForm, UndoForm
from nekan.web.site import this_site
from nekan.web.storage.stores import cache_of
from nekan.web.views.teaching import Desk, for_class, owner_only, tell, unchanged
from nekan.web.work import tasks
from nekan.web.work.jobs import record_job, start_job
from nekan.web.work.workers import apart, warm_helper

_SECONDS = 180
_JOBS = ("print", "feedback", "scan", "export", "editable", "gradebook")
_FORMS: dict[str, type[Form]] = {
    "responses": ResponsesForm,
    "scans": ScansForm,
    "gradebook": GradebookForm,
}
_PRINT_CHOICES = "print-choices.json"
_DOWNLOADS = {
    "scores.xlsx": (paths.SCORES, "점수표.xlsx"),
    "marks.csv": (paths.MARKS, "문항별 채점.csv"),
    "review.xlsx": (paths.REVIEW, "검토표.xlsx"),
    "report.html": (paths.REPORT, "학급 보고서.html"),
    "answers.xlsx": (paths.ANSWERS, "답안 입력표.xlsx"),
    "items.xlsx": (paths.ITEMS, "문항정보표와 채점기준표.xlsx"),
    "key.csv": (paths.KEY, "정답.csv"),
    "links.csv": (paths.LINKS, "학생별 링크.csv"),
    "class.zip": (None, "학급 폴더.zip"),
}
# The others hold students' private links, or keys of sheets that may not have been sat yet.
_FOR_MARKERS = {"scores.xlsx", "marks.csv", "review.xlsx", "report.html", "answers.xlsx"}
# The report is one self-contained file, with no script.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def download_name(course: str, worksheet: str, name: str) -> str:
    course, worksheet = course[:30], worksheet[:40]
    words = [worksheet, name] if course in worksheet else [course, worksheet, name]
    return re.sub(r'[\\/:*?"<>|\s]+', " ", " ".join(filter(None, words)))


@for_class("GET", markers=True)
def listing(request: HttpRequest, desk: Desk) -> HttpResponse:
    # Most of the page's buttons wait for a helper, and a follow-up for longest.
    warm_helper()
    return _page(request, desk)


def _page(request: HttpRequest, desk: Desk, sent: Form | None = None) -> HttpResponse:
    """`sent` is the form that comes back as it was filled in."""
    jobs = {name: desk.job(name) for name in _JOBS}
    version = content_code([jobs, desk.marked], 12)
    forms = {
        name: sent if isinstance(sent, kind) else kind(auto_id=f"{name}-%s")
        for name, kind in _FORMS.items()
    }
    return unchanged(request, version) or desk.page(
        request,
        "files.html",
        sent.status if sent else 200,
        jobs=jobs,
        version=version,
        forms=forms,
        imports=list_imports(desk.records),
    )


def _sent(request: HttpRequest, name: str) -> Form:
    return _FORMS[name].of(request, auto_id=f"{name}-%s")


@for_class("GET", back="files", markers=True)
def download(request: HttpRequest, desk: Desk, name: str) -> HttpResponseBase:
    if name not in _DOWNLOADS:
        raise Http404
    if not (desk.is_owner or name in _FOR_MARKERS):
        return owner_only(request)
    place, shown = _DOWNLOADS[name]
    content = io.BytesIO(apart(_SECONDS, tasks.class_file, desk.key, place, desk.is_owner))
    return FileResponse(
        content,
        as_attachment=True,
        filename=download_name(desk.course.title, desk.worksheet.title, shown),
    )


@for_class("GET", back="overview", markers=True)
def report(request: HttpRequest, desk: Desk) -> HttpResponse:
    content = apart(_SECONDS, tasks.class_file, desk.key, paths.REPORT, desk.is_owner)
    return HttpResponse(content, headers={"Content-Security-Policy": _REPORT_POLICY})


@for_class("GET", back="files")
def made_file(request: HttpRequest, desk: Desk, name: str, index: int) -> FileResponse:
    job = desk.job(name) if name in _JOBS else None
    if not (job and desk.is_current(job) and index < len(job.files)):
        raise InputError("지금 학급과 맞는 파일이 없습니다.", "파일을 다시 만드세요.")
    place, shown = job.files[index]
    content = (cache_of(desk.key) / name / place).open("rb")
    return FileResponse(
        content,
        as_attachment=True,
        filename=download_name(desk.course.title, desk.worksheet.title, shown),
    )


def start_printing(desk: Desk) -> None:
    chosen = print_choices(desk)
    start_job(desk.key, "print", desk.issued, tasks.print_class, chosen["links"], chosen["cards"])


def _usual_print_choices(desk: Desk) -> dict[str, bool]:
    # A paper exam's link is shut, so its paper must not tell students to answer there.
    is_on_web = not desk.delivery.on_paper or any(one.delivery.opens for one in desk.sittings)
    links = this_site().is_shared and is_on_web
    return {"links": links, "cards": desk.classroom.heading.answer_sheet}


def print_choices(desk: Desk) -> dict[str, bool]:
    """What the teacher last chose for this class, or else for the class that it follows up."""
    for worksheet in filter(None, (desk.worksheet, desk.worksheet.follows)):
        with suppress(FileNotFoundError):
            own: dict[str, bool] = json.loads(
                (cache_of(worksheet.key) / _PRINT_CHOICES).read_bytes()
            )
            return _usual_print_choices(desk) | own
    return _usual_print_choices(desk)


@for_class("POST", back="overview")
def print_class(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (form := PrintForm.of(request)).is_valid():
        # A tick left at its default is not stored, so QR codes appear once phones can connect.
        own = dict(form.cleaned_data.items() - _usual_print_choices(desk).items())
        write_whole(cache_of(desk.key) / _PRINT_CHOICES, json.dumps(own).encode())
        start_printing(desk)
    return desk.to("overview")


@for_class("POST", back="files")
def print_feedback(request: HttpRequest, desk: Desk) -> HttpResponse:
    start_job(desk.key, "feedback", desk.marked, tasks.print_feedback)
    return desk.to("files", "feedback")


@for_class("POST", back="files", markers=True)
def upload_responses(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (form := _sent(request, "responses")).is_valid():
        with form.refusals("files"):
            taken = apart(_SECONDS, tasks.add_responses, desk.key, form.cleaned_data["files"])
            tell(request, taken.summary, taken.warnings)
            if not (taken.summary or taken.warnings):
                messages.info(request, "파일을 읽었지만 바뀐 것이 없습니다.")
            return desk.to("overview")
    return _page(request, desk, form)


@for_class("POST", back="files", markers=True)
def undo(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (form := UndoForm.of(request)).is_valid():
        tell(request, apart(_SECONDS, tasks.undo, desk.key, **form.cleaned_data))
    return desk.to("files")


@for_class("POST", back="files", markers=True)
def upload_scans(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (form := _sent(request, "scans")).is_valid():
        with form.refusals():
            start_job(desk.key, "scan", "", tasks.read_scans, form.cleaned_data["files"])
            return desk.to("files", "scan")
    return _page(request, desk, form)


@for_class("POST", back="files")
def export(request: HttpRequest, desk: Desk) -> HttpResponse:
    if (to := request.POST.get("to", "")) in EDITABLE_FORMATS:
        with_links = print_choices(desk)["links"]
        start_job(desk.key, "editable", desk.issued, tasks.export_editable, to, with_links)
        return desk.to("files", "editable")
    start_job(desk.key, "export", desk.issued, tasks.export, to)
    return desk.to("files", "export")


@for_class("POST", back="files")
def gradebook(request: HttpRequest, desk: Desk) -> HttpResponse:
    """This is not a background job, so that an error about the file can be shown at its field."""
    if (form := GradebookForm.of(request, auto_id="gradebook-%s")).is_valid():
        data = form.cleaned_data
        choices = data["column"], data["overwrite"], data["points"]
        try:
            made = apart(_SECONDS, tasks.fill_gradebook, desk.key, data["files"][0], *choices)
            record_job(desk.key, "gradebook", desk.marked, made)
            codes = {one.code for one in made.notices if isinstance(one, Notice)}
            # Otherwise the form comes back filled in, for the tick that overwrites grades.
            if "gradebook_different" not in codes:
                return desk.to("files", "gradebook")
        except InputError as error:
            form.refuse(error)
    return _page(request, desk, form)
