"""Making a course or one more worksheet in it: choosing questions, with a preview, or copying them."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib import messages
from django.contrib.auth.models import User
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
from nekan.web.models import Course, SpecDraft, Worksheet
from nekan.web.storage.courses import own_worksheets
from nekan.web.storage.stores import store_of
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.course.warming import start_warming
from nekan.web.views.editor.starting import from_bundled
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import Desk, for_teacher
from nekan.web.work import composing, enrolling
from nekan.web.work.workers import apart, warm_for_new_class

_PREVIEW_SECONDS = 10
_ISSUE_SECONDS = 120
_Source = TypeVar("_Source")


@for_teacher("GET", "POST")
def new_class(request: HttpRequest, teacher: User) -> HttpResponse:
    questions, students = QuestionsForm.sent_by(request, teacher), StudentsForm.of(request)
    if "_edit" in request.POST and (editor := _to_editor(questions, teacher, None)):
        return editor
    # Drawing one sheet first finds a spec that never finishes in seconds, not in minutes.
    sample = _sample(questions)
    if request.method == "GET":
        warm_for_new_class()
    elif _wants_making(request) and (people := students.people()):
        with students.refusals(students.source):
            read = apart(_ISSUE_SECONDS, enrolling.read_for, None, people, rename=False)
            if students.wants_check(people):
                students.shown = read
        if not (questions.errors or students.errors or students.wants_check(people)):
            title, sharing = students.cleaned_data["title"], students.sharing()
            chosen = questions.questions()
            with students.refusals():
                key, notices = apart(
                    _ISSUE_SECONDS, composing.create, teacher, title, chosen, people, sharing
                )
                return _opened(request, Desk(teacher, Worksheet.objects.get(key=key)), notices)
    context = {"questions": questions, "students": students, "sample": sample}
    return render(request, "new.html", context, status=max(questions.status, students.status))


@for_course("GET", "POST")
def new_worksheet(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    questions, form = (
        QuestionsForm.sent_by(request, desk.teacher),
        WorksheetForm.of(request, now=desk.now),
    )
    if "_edit" in request.POST and (editor := _to_editor(questions, desk.teacher, desk.course)):
        return editor
    sample = _sample(questions)
    if request.method == "GET":
        warm_for_new_class()
    elif _wants_making(request) and form.is_valid() and not questions.errors:
        with form.refusals():
            return _added(request, desk, form, composing.add_worksheet, questions.questions())
    status, earlier = max(questions.status, form.status), own_worksheets(desk.teacher).reverse()
    context = {"questions": questions, "form": form, "sample": sample, "earlier": earlier}
    return desk.page(request, "course/new.html", status, **context)


@for_course("GET", "POST")
def copy_worksheet(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    source = get_object_or_404(
        own_worksheets(desk.teacher), key=request.GET.get("from", "").replace("\0", "")
    )
    classroom = store_of(source.key).load()
    as_before = Sharing(classroom.forms_each, bool(classroom.form_sections))
    form = WorksheetForm.of(request, now=desk.now, usual=as_before)
    if form.is_valid():
        with form.refusals():
            return _added(request, desk, form, composing.copy_worksheet, source)
    warm_for_new_class()
    context = {"form": form, "source": source, "classroom": classroom}
    return desk.page(request, "course/copy.html", form.status, **context)


def _wants_making(request: HttpRequest) -> bool:
    return not {"_preview", "_edit"} & request.POST.keys()


def _to_editor(form: QuestionsForm, teacher: User, course: Course | None) -> HttpResponse | None:
    """With the chosen draft, or a new one of the chosen bundled spec. It will come back to this course."""
    if form.is_valid():
        with form.refusals("spec"):
            draft = form.draft or from_bundled(teacher, form.cleaned_data["spec"], course)
            SpecDraft.objects.filter(key=draft.key).update(course=course)
            return redirect("editor", draft.key)
    return None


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
    start_warming(desk.course)
    return redirect("overview", desk.key)


@for_teacher("POST")
def preview(request: HttpRequest, teacher: User) -> HttpResponse:
    questions = QuestionsForm.sent_by(request, teacher)
    return render(request, "sample.html", {"sample": _sample(questions), "questions": questions})


def _sample(form: QuestionsForm) -> dict[str, object] | None:
    """One student's sheet. If there can be none, the form's errors say why."""
    if form.is_valid():
        with form.refusals("spec"):
            heading, questions = apart(_PREVIEW_SECONDS, composing.preview, form.questions())
            fields = {part.number: Field() for question in questions for part in question.parts}
            return {"heading": heading, "questions": questions, "fields": fields}
    return None
