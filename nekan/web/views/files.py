"""A class's files: printing, uploads, downloads and the report."""

import io
import re

from django.http import FileResponse, Http404, HttpRequest, HttpResponse

from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.numbers import parse_number
from nekan.web import tasks
from nekan.web.answering import typed
from nekan.web.apart import apart
from nekan.web.homes import cache_of
from nekan.web.jobs import start_job
from nekan.web.views.teaching import Desk, for_class, tell, unchanged, uploads

_SECONDS = 180
_JOBS = ("print", "feedback", "scan", "export", "gradebook")
_DOWNLOADS = {
    "scores.xlsx": "점수표.xlsx",
    "marks.csv": "문항별 채점.csv",
    "review.xlsx": "검토표.xlsx",
    "report.html": "학급 보고서.html",
    "answers.xlsx": "답안 입력표.xlsx",
    "key.csv": "정답.csv",
    "links.csv": "학생별 링크.csv",
    "class.zip": "학급 폴더.zip",
}
# The report is one self-contained file, with no script.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def _named(desk: Desk, name: str) -> str:
    return re.sub(r'[\\/:*?"<>|\s]+', " ", f"{desk.course.title[:60]} {name}")


def _chosen(request: HttpRequest) -> list[tuple[str, bytes]]:
    if files := uploads(request):
        return files
    raise InputError("고른 파일이 없습니다.", "올릴 파일을 먼저 고르세요.")


@for_class("GET")
def listing(request: HttpRequest, desk: Desk) -> HttpResponse:
    jobs = {name: desk.job(name) for name in _JOBS}
    version = content_code([jobs, desk.marked], 12)
    return unchanged(request, version) or desk.page(
        request, "files.html", jobs=jobs, version=version
    )


@for_class("GET", back="files")
def download(request: HttpRequest, desk: Desk, name: str) -> FileResponse:
    if name not in _DOWNLOADS:
        raise Http404
    content = io.BytesIO(apart(_SECONDS, tasks.class_file, desk.key, name))
    return FileResponse(content, as_attachment=True, filename=_named(desk, _DOWNLOADS[name]))


@for_class("GET", back="overview")
def report(request: HttpRequest, desk: Desk) -> HttpResponse:
    content = apart(_SECONDS, tasks.class_file, desk.key, "report.html")
    return HttpResponse(content, headers={"Content-Security-Policy": _REPORT_POLICY})


@for_class("GET", back="files")
def made_file(request: HttpRequest, desk: Desk, name: str, index: int) -> FileResponse:
    job = desk.job(name) if name in _JOBS else None
    if not (job and desk.is_current(job) and index < len(job.files)):
        raise InputError("지금 학급과 맞는 파일이 없습니다.", "파일을 다시 만드세요.")
    place, shown = job.files[index]
    content = (cache_of(desk.key) / name / place).open("rb")
    return FileResponse(content, as_attachment=True, filename=_named(desk, shown))


def start_printing(desk: Desk, with_links: bool, with_cards: bool) -> None:
    start_job(desk.key, "print", desk.issued, tasks.print_class, with_links, with_cards)


@for_class("POST", back="overview")
def print_class(request: HttpRequest, desk: Desk) -> HttpResponse:
    start_printing(desk, "links" in request.POST, "cards" in request.POST)
    return desk.to("overview")


@for_class("POST", back="files")
def print_feedback(request: HttpRequest, desk: Desk) -> HttpResponse:
    start_job(desk.key, "feedback", desk.marked, tasks.print_feedback)
    return desk.to("files", "feedback")


@for_class("POST", back="files")
def upload_responses(request: HttpRequest, desk: Desk) -> HttpResponse:
    tell(request, apart(_SECONDS, tasks.add_responses, desk.key, _chosen(request)))
    return desk.to("overview")


@for_class("POST", back="files")
def upload_scans(request: HttpRequest, desk: Desk) -> HttpResponse:
    start_job(desk.key, "scan", "", tasks.read_scans, _chosen(request))
    return desk.to("files", "scan")


@for_class("POST", back="files")
def export(request: HttpRequest, desk: Desk) -> HttpResponse:
    start_job(desk.key, "export", desk.issued, tasks.export, typed(request.POST, "to"))
    return desk.to("files", "export")


@for_class("POST", back="files")
def gradebook(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = request.POST
    try:
        points = parse_number(text) if (text := typed(form, "points")) else None
    except ValueError as error:
        raise InputError(f"만점: {error}") from None
    choices = (typed(form, "column"), "overwrite" in form, points)
    start_job(desk.key, "gradebook", desk.marked, tasks.gradebook, _chosen(request)[0], *choices)
    return desk.to("files", "gradebook")
