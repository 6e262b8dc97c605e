"""Running a class: its deadline, release, late students, regrading, follow-up and deletion."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from nekan.classroom.verbs import deliver
from nekan.model.errors import InputError
from nekan.web.forms.base import Form
from nekan.web.forms.courses import MoveForm, TitleForm
from nekan.web.forms.rosters import LateStudentsForm
from nekan.web.forms.running import DeleteForm, DeliveryForm, ReleaseForm
from nekan.web.models import Course, Worksheet
from nekan.web.storage.courses import courses_of, delete_course, owns, worksheets_of
from nekan.web.storage.roster import roster_of
from nekan.web.storage.stores import delete_worksheet
from nekan.web.views.course.adding import are_added
from nekan.web.views.files import start_printing
from nekan.web.views.teaching import Desk, Sitting, for_class, forget_gradings, tell
from nekan.web.views.term.current import forget_terms
from nekan.web.work import composing, enrolling, tasks
from nekan.web.work.jobs import start_job
from nekan.web.work.workers import apart

_SECONDS = 120


@for_class("GET", "POST", back="overview")
def release(request: HttpRequest, desk: Desk) -> HttpResponse:
    """For everyone, or for the section in the address.

    While a score may still change, or a section has yet to sit, a page of its own asks again.
    """
    form, code = ReleaseForm.of(request), request.GET.get("section")
    sittings = [one for one in desk.sittings if code in (None, one.code)]
    if not sittings:
        raise InputError("그사이에 명단에서 없어진 반입니다.")
    section, name = (sittings[0].section, sittings[0].name) if code else (None, "")
    unreleased = [one for one in sittings if one.phase != "released"]
    doubts = _doubts(desk, unreleased)
    is_early = bool(unreleased) and (any(doubts.values()) or bool(desk.unread))
    if not form.is_valid():
        asking = is_early and desk.page(request, "release.html", name=name, **doubts)
        return asking or desk.to("overview")
    is_released = form.cleaned_data["released"] == "yes"
    if is_released and is_early and not form.cleaned_data["confirmed"]:
        return desk.to("release", **({"section": code} if code else {}))
    deliver.release(desk.store, is_released, section)
    if is_released:
        done = "결과를 공개했습니다. 학생은 자기 링크에서 점수와 풀이를 볼 수 있습니다."
    else:
        done = "공개를 거두었습니다. 이미 결과를 본 학생은 다시 제출할 수 없습니다."
    tell(request, [f"{name}: {done}" if name else done])
    return desk.to("overview")


def _doubts(desk: Desk, sittings: list[Sitting]) -> dict[str, int | list[Sitting]]:
    """What speaks against releasing these. An answer of unknown origin may be any section's."""
    sections = {one.section for one in sittings}
    elsewhere = {
        id
        for id, seat in desk.classroom.seat_by_id.items()
        if sections.isdisjoint([None, seat.student.section])
    }
    answered = {result.student.section for result in desk.grading.results}
    return {
        "to_review": sum(item.student.id not in elsewhere for item in desk.to_review)
        + sum(len(r.unconfirmed) for r in desk.grading.results if r.student.id not in elsewhere),
        "typing": sum(id not in elsewhere for id in desk.typing),
        "unsat": [
            one
            for one in sittings
            if one.phase == "early"
            or (one.phase == "open" and one.section not in {None, *answered})
        ],
    }


def _delivery_form(desk: Desk, data: QueryDict | None = None) -> DeliveryForm:
    return DeliveryForm(
        data,
        delivery=desk.delivery,
        now=desk.now,
        submitters=len(desk.submitted_at),
        sections=desk.sections,
    )


def move_form(desk: Desk, data: QueryDict | None = None) -> MoveForm:
    others = courses_of(desk.teacher).filter(is_archived=False).exclude(key=desk.course.key)
    own = [course for course in others if owns(desk.teacher, course)]
    may_part = len(worksheets_of(desk.course)) > len(enrolling.with_follow_ups(desk.worksheet))
    return MoveForm(data, courses=own, may_part=may_part)


def settings_page(request: HttpRequest, desk: Desk, **sent: Form) -> HttpResponse:
    """The page has several forms. The one that was sent is shown as it was filled in."""
    forms: dict[str, Form] = {
        "delivery": _delivery_form(desk),
        "students": LateStudentsForm(),
        "naming": TitleForm(initial={"title": desk.worksheet.title}),
        "moving": move_form(desk),
        "deletion": DeleteForm(initial={"keep_course": True}),
    } | sent
    status = max(form.status for form in forms.values())
    seated = desk.classroom.seat_by_id
    lacking = [s for s in roster_of(desk.course) if not (s.left or s.id in seated)]
    is_last = len(worksheets_of(desk.course)) == 1
    return desk.page(request, "settings.html", status, lacking=lacking, is_last=is_last, **forms)


@for_class("GET", "POST")
def settings(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = _delivery_form(desk, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.refusals():
            with desk.store.locked():
                deliver.change_delivery(desk.store, **form.delivery_changes())
                if schedules := form.schedule_changes():
                    deliver.change_schedules(desk.store, schedules)
            tell(request, ["제출 설정을 저장했습니다."])
            return desk.to("settings")
    return settings_page(request, desk, delivery=form)


@for_class("GET", "POST", back="settings")
def add_students(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = LateStudentsForm.of(request)
    if are_added(request, form, desk.course, desk.key):
        refresh_folders(request, desk.course)
        return desk.to("overview")
    return settings_page(request, desk, students=form)


def refresh_folders(request: HttpRequest, course: Course, key: str | None = None) -> None:
    """Rewrite the files of the course's served folder, if it has one, or of `key` if that is one.

    The change is already saved, so a refusal here is not an error of the form.
    """
    try:
        for worksheet in worksheets_of(course):
            if worksheet.folder and key in (None, worksheet.key):
                start_job(worksheet.key, "folder", "", tasks.refresh_folder)
    except InputError as error:
        messages.warning(request, f"학급 폴더의 파일은 새로 쓰지 못했습니다. {error.cause}")


@for_class("POST", back="files")
def follow_up(request: HttpRequest, desk: Desk) -> HttpResponse:
    key, said = apart(_SECONDS, composing.make_follow_up, desk.key)
    practice = Desk(desk.teacher, Worksheet.objects.get(key=key))
    tell(request, said)
    try:
        start_printing(practice)
    except InputError:
        messages.warning(request, "앞서 시작한 PDF를 아직 만들고 있습니다. 끝난 뒤 다시 만드세요.")
    return practice.to("overview")


@for_class("GET", "POST", back="settings")
def delete(request: HttpRequest, desk: Desk) -> HttpResponse:
    form = DeleteForm.of(request)
    if not form.is_valid():
        return settings_page(request, desk, deletion=form)
    course = desk.course
    delete_worksheet(desk.worksheet)
    is_kept = Worksheet.objects.filter(course=course).exists()
    if not is_kept and form.cleaned_data["keep_course"]:
        # Without an owner, a course is seen only while it has a worksheet.
        is_kept = bool(Course.objects.filter(key=course.key).update(owner=desk.teacher))
    elif not is_kept:
        delete_course(course)
    forget_gradings()
    forget_terms()
    if desk.worksheet.folder:
        tell(request, ["웹에서 내렸습니다. 명단과 답안까지 지우려면 학급 폴더를 직접 지우세요."])
    elif is_kept:
        tell(request, ["학습지와 그 답안을 모두 삭제했습니다. 수업의 명단은 남아 있습니다."])
    else:
        tell(request, ["학습지와 답안, 수업과 명단을 모두 삭제했습니다."])
    return (
        redirect("course", course.key) if is_kept and worksheets_of(course) else redirect("classes")
    )
