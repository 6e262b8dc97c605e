"""A course's name, the archive, the colleagues who mark it, and deleting it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from nekan.web.access import invitations
from nekan.web.forms.base import Form
from nekan.web.forms.courses import ArchiveForm, MarkerForm, TitleForm
from nekan.web.forms.running import DeleteForm
from nekan.web.models import Course, Invitation
from nekan.web.site import this_site
from nekan.web.storage.courses import delete_course, settle_archiving
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.teaching import forget_gradings, tell
from nekan.web.views.term.current import forget_terms


def _page(request: HttpRequest, desk: CourseDesk, link: str = "", **sent: Form) -> HttpResponse:
    """The page has several forms. The one that was sent is shown as it was filled in."""
    forms: dict[str, Form] = {
        "naming": TitleForm(initial={"title": desk.course.title}),
        "marker": MarkerForm(course=desk.course),
        "deletion": DeleteForm(),
    } | sent
    return desk.page(
        request,
        "course/settings.html",
        max(form.status for form in forms.values()),
        markers=desk.course.markers.order_by("username"),
        invited=Invitation.objects.filter(course=desk.course, expires__gt=timezone.now()).count(),
        link=link,
        days=invitations.DAYS,
        **forms,
    )


@for_course("GET", "POST")
def settings(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    form = TitleForm.of(request, initial={"title": desk.course.title})
    if not form.is_valid():
        return _page(request, desk, naming=form)
    Course.objects.filter(key=desk.key).update(title=form.cleaned_data["title"])
    tell(request, ["이름을 바꾸었습니다."])
    return desk.to("course-settings")


@for_course("POST", back="course-settings")
def archive(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    if (form := ArchiveForm.of(request)).is_valid():
        desk.course.is_archived = form.cleaned_data["archived"] == "yes"
        desk.course.save(update_fields=["is_archived"])
        settle_archiving(desk.course)
        tell(
            request,
            ["수업을 보관했습니다." if desk.course.is_archived else "보관함에서 꺼냈습니다."],
        )
    return desk.to("course-settings")


@for_course("GET", "POST")
def let_in(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    form = MarkerForm.of(request, course=desk.course)
    if not form.is_valid():
        return _page(request, desk, marker=form)
    desk.course.markers.add(colleague := form.cleaned_data["username"])
    tell(request, [f"{colleague.username} 선생님에게 채점을 맡겼습니다."])
    return desk.to("course-settings")


@for_course("POST")
def take_out(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    for colleague in desk.course.markers.all():
        if colleague.username == request.POST.get("username"):
            desk.course.markers.remove(colleague)
            done = f"{colleague.username} 선생님은 이제 이 수업을 볼 수 없습니다."
            tell(request, [f"{done} 채점한 것은 남아 있습니다."])
    return desk.to("course-settings")


@for_course("POST", markers=True)
def resign(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    desk.course.markers.remove(desk.teacher)
    return redirect("classes")


@for_course("POST")
def invite(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    """Only the first account may make accounts."""
    if not desk.teacher.is_superuser:
        raise Http404
    if "cancel" in request.POST:
        Invitation.objects.filter(course=desk.course).delete()
        tell(request, ["아직 쓰지 않은 초대 링크를 모두 취소했습니다."])
        return desk.to("course-settings")
    link = this_site().teacher_address + invitations.invite(course=desk.course)
    return _page(request, desk, link)


@for_course("GET", "POST", back="course-settings")
def delete(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    form = DeleteForm.of(request)
    if not form.is_valid():
        return _page(request, desk, deletion=form)
    done = ["수업과 그 명단, 학습지, 답안을 모두 삭제했습니다."]
    if any(worksheet.folder for worksheet in desk.worksheets):
        done.append("학급 폴더는 웹에서만 내렸습니다. 그 안의 명단과 답안은 직접 지우세요.")
    delete_course(desk.course)
    forget_gradings()
    forget_terms()
    tell(request, done)
    return redirect("classes")
