"""A course's roster, and each student's link for the course."""

import io
from typing import NamedTuple

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse

from nekan.model.classes import Student
from nekan.model.sections import section_name, sections_of
from nekan.tables.formats.writing import csv_bytes
from nekan.tables.wording import label
from nekan.web.forms.courses import DetailsForm
from nekan.web.forms.rosters import LateStudentsForm
from nekan.web.forms.running import section_code
from nekan.web.models import Member
from nekan.web.storage.members import link_of, renew_link, seats_of
from nekan.web.views.course.adding import are_added
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.running import refresh_folders
from nekan.web.views.teaching import tell
from nekan.web.work import enrolling
from nekan.web.work.workers import apart

_SECONDS = 180


class Card(NamedTuple):
    student: Student
    link: str
    passcode: str


class Section(NamedTuple):
    name: str
    code: str


def _sections(desk: CourseDesk) -> list[Section]:
    return [Section(section_name(one), section_code(one)) for one in sections_of(desk.roster)]


def _chosen(request: HttpRequest, desk: CourseDesk) -> list[Student]:
    """Everyone, or the section or the one student that the address names."""
    code, id = request.GET.get("section"), request.GET.get("id")
    return [
        s for s in desk.roster if code in (None, section_code(s.section)) and id in (None, s.id)
    ]


def _cards(desk: CourseDesk, students: list[Student]) -> list[Card]:
    members = {one.student_id: one for one in Member.objects.filter(course=desk.course)}
    return [
        Card(student, link_of(member), member.passcode)
        for student in students
        if (member := members.get(student.id))
    ]


@for_course("GET", "POST")
def roster(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    form = LateStudentsForm.of(request)
    if are_added(request, form, desk.course):
        refresh_folders(request, desk.course)
        return desk.to("roster")
    context = {"form": form, "students": _chosen(request, desk), "sections": _sections(desk)}
    return desk.page(request, "course/roster.html", form.status, **context)


def _member(request: HttpRequest, desk: CourseDesk) -> tuple[Member, Student]:
    for student in desk.roster:
        if student.id == request.GET.get("id"):
            return Member.objects.get(course=desk.course, student_id=student.id), student
    raise Http404


@for_course("GET", "POST")
def student(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    member, who = _member(request, desk)
    form = DetailsForm.of(request, student=who)
    if form.is_valid():
        if not (details := form.changes()):
            messages.info(request, "바꾼 것이 없습니다.")
            return desk.to("roster-student", id=who.id)
        with form.refusals():
            id = apart(_SECONDS, enrolling.correct, desk.course, who.id, details)
            tell(
                request, ["모든 학습지에서 고쳤습니다. 답안과 링크, 인쇄한 학습지는 그대로 씁니다."]
            )
            refresh_folders(request, desk.course)
            return desk.to("roster-student", id=id)
    return desk.page(
        request,
        "course/student.html",
        form.status,
        form=form,
        card=_cards(desk, [who])[0],
        worksheets=[worksheet for worksheet, _ in seats_of(member)],
        divisions=sorted({one.division for one in desk.roster} - {""}),
    )


@for_course("POST", back="roster-student")
def mark_left(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    _, who = _member(request, desk)
    has_left = request.POST.get("left") == "yes"
    apart(_SECONDS, enrolling.set_left, desk.course, who.id, has_left)
    if has_left:
        tell(request, ["떠난 학생으로 표시했습니다. 낸 답과 점수는 그대로 있습니다."])
    else:
        tell(request, ["다시 수업을 듣는 학생으로 표시하고, 받지 못한 학습지를 만들었습니다."])
    refresh_folders(request, desk.course)
    return desk.to("roster-student", id=who.id)


@for_course("POST", back="roster-student")
def remove(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    _, who = _member(request, desk)
    apart(_SECONDS, enrolling.remove, desk.course, who.id)
    tell(request, [f"명단과 모든 학습지에서 뺐습니다: {label(who)}"])
    refresh_folders(request, desk.course)
    return desk.to("roster")


@for_course("POST")
def renew(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    member, who = _member(request, desk)
    renew_link(member)
    tell(request, ["링크와 접속 코드를 새로 만들었습니다. 앞의 것으로는 들어올 수 없습니다."])
    return desk.to("roster-student", id=who.id)


@for_course("GET")
def cards(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    chosen = _cards(desk, [student for student in _chosen(request, desk) if not student.left])
    return desk.page(request, "course/cards.html", cards=chosen, sections=_sections(desk))


@for_course("GET")
def links(request: HttpRequest, desk: CourseDesk) -> FileResponse:
    rows = [
        (student.id, student.name, student.section, student.email, link, passcode)
        for student, link, passcode in _cards(desk, desk.roster)
        if not student.left
    ]
    table = csv_bytes([("student", "name", "section", "email", "url", "passcode"), *rows])
    return FileResponse(io.BytesIO(table), as_attachment=True, filename="학생별 수업 링크.csv")
