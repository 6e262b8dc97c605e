"""What a term gives out: its files, its review sheets, and its totals in a gradebook."""

import io

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse

from nekan.classroom.home import term_paths
from nekan.model.codes import content_code
from nekan.model.errors import InputError
from nekan.model.notices import Notice
from nekan.model.term.transcripts import Term
from nekan.web.forms.files import GradebookForm
from nekan.web.models import Worksheet
from nekan.web.storage.stores import cache_of
from nekan.web.views.course.desk import CourseDesk
from nekan.web.views.files import download_name, start_printing
from nekan.web.views.teaching import Desk, tell
from nekan.web.views.term.current import for_term, term_of
from nekan.web.work import term_tasks
from nekan.web.work.jobs import Job, job_of, record_job
from nekan.web.work.workers import apart

_SECONDS = 180
_DOWNLOADS = {
    term_paths.TABLE: "학기 성적표.xlsx",
    term_paths.STUDENTS: "학생별 상담 자료.html",
    term_tasks.WHOLE: "학기 보고서.zip",
    term_paths.SCORES: "학기 점수.csv",
    term_paths.CONCEPTS: "개념별 성취.csv",
}
# The filled gradebook is kept with the first worksheet's files, and so is erased with them.
_JOB = "term-gradebook"


def _stamp(term: Term) -> str:
    return content_code([(one.student, str(one.total.value)) for one in term.transcripts], 12)


def _filled(desk: CourseDesk, term: Term) -> Job | None:
    """The gradebook that was last filled, while the totals are as they were."""
    job = job_of(desk.worksheets[0].key, _JOB)
    return job if job and job.basis == _stamp(term) else None


@for_term("GET", "POST")
def listing(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    term, form, key = term_of(desk), GradebookForm.of(request), desk.worksheets[0].key
    if form.is_valid():
        data, target = form.cleaned_data, cache_of(key) / _JOB / "filled"
        choices = data["files"][0], data["column"], data["overwrite"], data["points"]
        try:
            made = apart(_SECONDS, term_tasks.fill_gradebook, term, target, *choices)
            record_job(key, _JOB, _stamp(term), made)
            # Otherwise the form comes back filled in, for the tick that overwrites grades.
            if not any(
                isinstance(n, Notice) and n.code == "gradebook_different" for n in made.notices
            ):
                return desk.to("term-files", "gradebook")
        except InputError as error:
            form.refuse(error)
    context = {"term": term, "form": form, "downloads": _DOWNLOADS, "filled": _filled(desk, term)}
    return desk.page(request, "term/files.html", form.status, **context)


@for_term("GET", back="term-files")
def download(request: HttpRequest, desk: CourseDesk, name: str) -> FileResponse:
    if name not in _DOWNLOADS:
        raise Http404
    content = io.BytesIO(apart(_SECONDS, term_tasks.term_file, term_of(desk), name))
    shown = download_name(desk.course.title, "", _DOWNLOADS[name])
    return FileResponse(content, as_attachment=True, filename=shown)


@for_term("GET", back="term-files")
def filled_gradebook(request: HttpRequest, desk: CourseDesk) -> FileResponse:
    job = _filled(desk, term_of(desk))
    if not (job and job.files):
        raise InputError("성적부를 채운 뒤에 총점이 바뀌었습니다.", "다시 채우세요.")
    place, shown = job.files[0]
    content = (cache_of(desk.worksheets[0].key) / _JOB / place).open("rb")
    return FileResponse(
        content, as_attachment=True, filename=download_name(desk.course.title, "", shown)
    )


@for_term("POST", back="term-files")
def review(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    key, said = apart(_SECONDS, term_tasks.make_review, desk.course, desk.worksheets, term_of(desk))
    made = Desk(desk.teacher, Worksheet.objects.get(key=key))
    tell(request, said)
    try:
        start_printing(made)
    except InputError:
        messages.warning(request, "앞서 시작한 PDF를 아직 만들고 있습니다. 끝난 뒤 다시 만드세요.")
    return made.to("overview")
