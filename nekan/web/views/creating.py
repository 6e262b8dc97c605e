"""Making a class: choosing questions, with a preview, and giving a roster."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from nekan.classroom.seating import MAX_STUDENTS
from nekan.model.errors import InputError
from nekan.web import catalogue, composing
from nekan.web.answering import Field, typed
from nekan.web.apart import apart, warm_helper
from nekan.web.models import Course
from nekan.web.people import People
from nekan.web.site import this_site
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import Desk, for_teacher, uploads, whole_number

_PREVIEW_SECONDS = 10
_ISSUE_SECONDS = 120
_MOST_OF_A_KIND = 20
_MOST_FORMS = 26
_LONGEST_TITLE = 100


@for_teacher("GET", "POST")
def new_class(request: HttpRequest, teacher: User) -> HttpResponse:
    context: dict[str, Any] = {"error": "", "sample": None}
    if request.method == "GET":
        warm_helper()
    elif "_preview" in request.POST:
        context["sample"] = _sample(request)
    else:
        try:
            return _create(request, teacher)
        except InputError as error:
            context["error"] = str(error)
    context |= {
        "bundled": catalogue.bundled().values(),
        "kinds": catalogue.kinds().values(),
        "ask_labels": catalogue.ask_labels,
        "example": catalogue.bundled()[catalogue.FIRST],
    }
    return render(request, "new.html", context, status=400 if context["error"] else 200)


@for_teacher("POST")
def preview(request: HttpRequest, teacher: User) -> HttpResponse:
    return render(request, "sample.html", {"sample": _sample(request)})


def _sample(request: HttpRequest) -> dict[str, object]:
    try:
        heading, questions = apart(_PREVIEW_SECONDS, composing.preview, _spec_text(request))
    except InputError as error:
        return {"error": str(error)}
    fields = {part.number: Field() for question in questions for part in question.parts}
    return {"error": "", "heading": heading, "questions": questions, "fields": fields}


def _create(request: HttpRequest, teacher: User) -> HttpResponse:
    forms = whole_number(request, "forms", "학습지 종류", _MOST_FORMS)
    text, people = _spec_text(request), people_in(request)
    # A spec that never finishes is found out in seconds, not in the time that a class may take.
    apart(_PREVIEW_SECONDS, composing.preview, text)
    key, notices = apart(
        _ISSUE_SECONDS, composing.create, teacher, _title(request), text, people, forms
    )
    for notice in notices:
        messages.warning(request, notice)
    desk = Desk(teacher, Course.objects.get(key=key))
    start_printing(desk, this_site().is_shared, desk.classroom.heading.answer_sheet)
    return redirect("overview", key)


def people_in(request: HttpRequest) -> People:
    file = next(iter(uploads(request, "roster")), None)
    count = whole_number(request, "count", "부수", MAX_STUDENTS)
    people = People(file, typed(request.POST, "names"), count)
    if not any(people):
        raise InputError("학생 명단이 없습니다.", "명단 파일을 올리거나 명단을 붙여 넣으세요.")
    if sum(map(bool, people)) > 1:
        raise InputError("명단을 두 가지 방법으로 주었습니다.", "하나만 남기고 지우세요.")
    return people


def _title(request: HttpRequest) -> str:
    return " ".join(typed(request.POST, "title").split())[:_LONGEST_TITLE]


def _spec_text(request: HttpRequest) -> str:
    form = request.POST
    if form.get("source") == "yaml":
        return form.get("yaml", "").replace("\r\n", "\n")
    if form.get("source") == "picked":
        return _picked(request)
    topic = catalogue.bundled().get(form.get("bundled", ""))
    if topic is None:
        raise InputError("학습지를 하나 고르세요.")
    return topic.spec.text


def _picked(request: HttpRequest) -> str:
    form, questions = request.POST, []
    for kind in form.getlist("kind"):
        asked = form.getlist(f"ask-{kind}")
        points = typed(form, f"points-{kind}") or "1"
        question = {"kind": kind, "points": points} | ({"ask": asked} if asked else {})
        count = whole_number(request, f"count-{kind}", "문제 수", _MOST_OF_A_KIND) or 1
        questions += [dict(question) for _ in range(count)]
    if not questions:
        raise InputError("문제 유형을 하나 이상 고르세요.")
    top = {
        "title": typed(form, "sheet-title") or "분류 모델의 평가",
        "difficulty": form.get("difficulty", "normal"),
        "choices": 5 if "choices" in form else 0,
    }
    return catalogue.spec_yaml(top | {"questions": questions})
