"""Making a course or one more worksheet in it: choosing questions, with a preview, or copying them."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from nekan.model.errors import InputError
from nekan.model.notices import advised
from nekan.model.records import Delivery
from nekan.model.sections import Sharing
from nekan.web.advice import ADVICE
from nekan.web.answer_fields import Field
from nekan.web.forms.courses import WorksheetForm
from nekan.web.forms.questions import QuestionsForm
from nekan.web.forms.rosters import StudentsForm
from nekan.web.models import Course, Worksheet
from nekan.web.storage.courses import courses_of, owns
from nekan.web.storage.stores import served_worksheets, store_of
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import Desk, for_teacher
from nekan.web.work import composing, enrolling
from nekan.web.work.workers import apart, warm_helper

_PREVIEW_SECONDS = 10
_ISSUE_SECONDS = 120
_Source = TypeVar("_Source")


@for_teacher("GET", "POST")
def new_class(request: HttpRequest, teacher: User) -> HttpResponse:
    questions, students = QuestionsForm.of(request), StudentsForm.of(request)
    # Drawing one sheet first finds a spec that never finishes in seconds, not in minutes.
    sample = _sample(questions)
    if request.method == "GET":
        warm_helper()
    elif "_preview" not in request.POST and (people := students.people()):
        with students.refusals(students.source):
            read = apart(_ISSUE_SECONDS, enrolling.read_for, None, people, rename=False)
            if students.wants_check(people):
                students.shown = read
        if not (questions.errors or students.errors or students.wants_check(people)):
            title, sharing = students.cleaned_data["title"], students.sharing()
            text = questions.spec_text()
            with students.refusals():
                key, notices = apart(
                    _ISSUE_SECONDS, composing.create, teacher, title, text, people, sharing
                )
                return _opened(request, Desk(teacher, Worksheet.objects.get(key=key)), notices)
    context = {"questions": questions, "students": students, "sample": sample}
    return render(request, "new.html", context, status=max(questions.status, students.status))


@for_course("GET", "POST")
def new_worksheet(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    questions, form = QuestionsForm.of(request), WorksheetForm.of(request, now=desk.now)
    sample = _sample(questions)
    if request.method == "GET":
        warm_helper()
    elif "_preview" not in request.POST and form.is_valid() and not questions.errors:
        with form.refusals():
            return _added(request, desk, form, composing.add_worksheet, questions.spec_text())
    status, earlier = max(questions.status, form.status), _copyable(desk).reverse()
    context = {"questions": questions, "form": form, "sample": sample, "earlier": earlier}
    return desk.page(request, "course/new.html", status, **context)


@for_course("GET", "POST")
def copy_worksheet(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    source = get_object_or_404(_copyable(desk), key=request.GET.get("from", "").replace("\0", ""))
    classroom = store_of(source.key).load()
    as_before = {"forms": classroom.forms_each or "", "by_section": bool(classroom.form_sections)}
    form = WorksheetForm.of(request, now=desk.now, initial=as_before)
    if form.is_valid():
        with form.refusals():
            return _added(request, desk, form, composing.copy_worksheet, source)
    warm_helper()
    context = {"form": form, "source": source, "classroom": classroom}
    return desk.page(request, "course/copy.html", form.status, **context)


def _copyable(desk: CourseDesk) -> QuerySet[Worksheet]:
    """From any course of the teacher's own, since last term's worksheets are the likeliest."""
    own = [course for course in courses_of(desk.teacher) if owns(desk.teacher, course)]
    return served_worksheets().filter(course__in=own, is_practice=False).select_related("course")


def _added(
    request: HttpRequest,
    desk: CourseDesk,
    form: WorksheetForm,
    make: Callable[[Course, str, _Source, Sharing, Delivery], tuple[str, list[str]]],
    source: _Source,
) -> HttpResponse:
    if desk.course.is_archived:
        raise InputError("보관한 수업입니다.", "수업의 설정에서 보관함에서 꺼낸 뒤 만드세요.")
    title, sharing, delivery = form.cleaned_data["title"], form.sharing(), form.delivery()
    key, notices = apart(_ISSUE_SECONDS, make, desk.course, title, source, sharing, delivery)
    return _opened(request, Desk(desk.teacher, Worksheet.objects.get(key=key)), notices)


def _opened(request: HttpRequest, desk: Desk, notices: list[str]) -> HttpResponse:
    for notice in notices:
        messages.warning(request, advised(notice, ADVICE))
    start_printing(desk)
    return redirect("overview", desk.key)


@for_teacher("POST")
def preview(request: HttpRequest, teacher: User) -> HttpResponse:
    questions = QuestionsForm.of(request)
    return render(request, "sample.html", {"sample": _sample(questions), "questions": questions})


def _sample(form: QuestionsForm) -> dict[str, object] | None:
    """One student's sheet. If there can be none, the form's errors say why."""
    if form.is_valid():
        with form.spec_refusals():
            heading, questions = apart(_PREVIEW_SECONDS, composing.preview, form.spec_text())
            fields = {part.number: Field() for question in questions for part in question.parts}
            return {"heading": heading, "questions": questions, "fields": fields}
    return None
