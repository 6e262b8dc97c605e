"""Making a class: choosing questions, with a preview, and giving a roster."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from nekan.model.notices import advised
from nekan.web.advice import ADVICE
from nekan.web.answer_fields import Field
from nekan.web.forms.questions import QuestionsForm
from nekan.web.forms.rosters import StudentsForm
from nekan.web.given_roster import People
from nekan.web.models import Worksheet
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import Desk, for_teacher
from nekan.web.work import composing
from nekan.web.work.workers import apart, warm_helper

_PREVIEW_SECONDS = 10
_ISSUE_SECONDS = 120


@for_teacher("GET", "POST")
def new_class(request: HttpRequest, teacher: User) -> HttpResponse:
    questions, students = QuestionsForm.of(request), StudentsForm.of(request)
    # Drawing one sheet first finds a spec that never finishes in seconds, not in minutes.
    sample = _sample(questions)
    if request.method == "GET":
        warm_helper()
    elif "_preview" not in request.POST and (people := students.people()):
        with students.refusals(students.source):
            apart(_ISSUE_SECONDS, People.roster, people)
        if not (questions.errors or students.errors):
            title, forms = students.cleaned_data["title"], students.cleaned_data["forms"] or 0
            text = questions.spec_text()
            with students.refusals():
                key, notices = apart(
                    _ISSUE_SECONDS, composing.create, teacher, title, text, people, forms
                )
                return _opened(request, Desk(teacher, Worksheet.objects.get(key=key)), notices)
    context = {"questions": questions, "students": students, "sample": sample}
    return render(request, "new.html", context, status=max(questions.status, students.status))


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
