"""Running a class: its deadline, release, late students, regrading, follow-up and deletion."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from nekan.classroom.delivery import MOST_ATTEMPTS, change_delivery
from nekan.model.errors import InputError
from nekan.model.numbers import exact_text
from nekan.model.variants import Variant
from nekan.web import composing, tasks
from nekan.web.answering import typed
from nekan.web.apart import apart
from nekan.web.homes import delete_course
from nekan.web.jobs import start_job
from nekan.web.models import Course
from nekan.web.site import this_site
from nekan.web.views.creating import people_in
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import (
    Desk,
    for_class,
    forget_gradings,
    local_time,
    tell,
    whole_number,
)

_SECONDS = 120
_CONFIRMATION = "삭제"


@for_class("POST", back="overview")
def release(request: HttpRequest, desk: Desk) -> HttpResponse:
    is_released = request.POST.get("released") == "yes"
    change_delivery(desk.store, released=is_released)
    if is_released:
        tell(request, ["결과를 공개했습니다. 학생은 자기 링크에서 점수와 풀이를 볼 수 있습니다."])
    else:
        tell(request, ["공개를 거두었습니다. 이미 결과를 본 학생은 다시 제출할 수 없습니다."])
    return desk.to("overview")


@for_class("GET", "POST", back="settings")
def settings(request: HttpRequest, desk: Desk) -> HttpResponse:
    if request.method == "GET":
        return desk.page(request, "settings.html")
    deadline = local_time(request, "deadline")
    change_delivery(
        desk.store,
        mode="homework" if request.POST.get("mode") == "homework" else "exam",
        deadline=deadline.isoformat() if deadline else "",
        attempts=whole_number(request, "attempts", "제출 횟수", MOST_ATTEMPTS),
    )
    tell(request, ["제출 설정을 저장했습니다."])
    return desk.to("settings")


@for_class("POST", back="settings")
def add_students(request: HttpRequest, desk: Desk) -> HttpResponse:
    rename = "rename" in request.POST
    tell(request, apart(_SECONDS, composing.add_students, desk.key, people_in(request), rename))
    _refresh_folder(desk)
    return desk.to("overview")


def _refresh_folder(desk: Desk) -> None:
    if desk.course.folder:
        start_job(desk.key, "folder", "", tasks.refresh_folder)


@for_class("GET", "POST")
def regrade(request: HttpRequest, desk: Desk) -> HttpResponse:
    """By a table of the questions, or by the spec's own text."""
    variants = {v.question: v for sheet in desk.classroom.sheets for v in sheet.variants}
    ids = [id for slot in desk.classroom.outline for id in slot.questions if id in variants]
    rows = [(variants[id], _marking(variants[id])) for id in ids]
    if request.method == "POST":
        try:
            if "yaml" in request.POST:
                text = request.POST.get("yaml", "").replace("\r\n", "\n")
                tell(request, apart(_SECONDS, composing.regrade, desk.key, text))
            else:
                edits = {v.question: _edits(request, v.question, shown) for v, shown in rows}
                tell(request, apart(_SECONDS, composing.regrade_questions, desk.key, edits))
            _refresh_folder(desk)
            return desk.to("regrade")
        except InputError as error:
            messages.error(request, str(error))
    return desk.page(request, "regrade.html", rows=rows)


def _marking(variant: Variant) -> dict[str, str]:
    """A question's settings as the table shows them."""
    scheme = variant.scheme
    absolute, relative = scheme.tolerance.absolute, scheme.tolerance.relative
    tolerance = "" if absolute is None else exact_text(absolute)
    return {
        "points": "" if scheme.part_points else exact_text(scheme.points),
        "tolerance": tolerance if relative is None else f"{exact_text(relative * 100)}%",
        "void": "on" if scheme.void else "",
    }


def _edits(request: HttpRequest, question: str, shown: dict[str, str]) -> dict[str, Any]:
    """Only what the teacher changed, as a spec says it."""
    form = {key: typed(request.POST, f"{key}-{question}") for key in shown}
    tolerance = form["tolerance"].removeprefix("±")
    settings = {
        "points": form["points"],
        "tolerance": {"relative" if "%" in tolerance else "absolute": tolerance}
        if tolerance
        else None,
        "void": bool(form["void"]),
    }
    return {key: settings[key] for key in shown if form[key] != shown[key]}


@for_class("POST", back="files")
def follow_up(request: HttpRequest, desk: Desk) -> HttpResponse:
    key, said = apart(_SECONDS, composing.make_follow_up, desk.teacher, desk.key)
    practice = Desk(desk.teacher, Course.objects.get(key=key))
    start_printing(practice, this_site().is_shared, practice.classroom.heading.answer_sheet)
    tell(request, said)
    return practice.to("overview")


@for_class("POST", back="settings")
def delete(request: HttpRequest, desk: Desk) -> HttpResponse:
    if typed(request.POST, "confirm") != _CONFIRMATION:
        raise InputError("삭제하지 않았습니다.", f"정말 지우려면 ‘{_CONFIRMATION}’라고 입력하세요.")
    delete_course(desk.course)
    forget_gradings()
    if folder := desk.course.folder:
        tell(request, [f"웹에서 내렸습니다. 명단과 답안까지 지우려면 이 폴더를 지우세요: {folder}"])
    else:
        tell(request, ["학급과 그 명단, 답안을 모두 삭제했습니다."])
    return redirect("classes")
