"""The owner's list of LMSs and our key, and each teacher's link to who they are in an LMS."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from nekan.tables.wording import label
from nekan.web.access.invitations import DAYS
from nekan.web.lti import keys, registering
from nekan.web.lti.forms import PlatformForm
from nekan.web.lti.launching import find_visit, our_address
from nekan.web.lti.services import SCOPES
from nekan.web.lti.views.framing import AGAIN, NOT_INSTALLED
from nekan.web.models import LmsCourse, LmsTeacher, Platform
from nekan.web.storage.stores import scrub
from nekan.web.views.errors import problem
from nekan.web.views.teaching import for_teacher


@for_teacher("GET", "POST")
def platforms(request: HttpRequest, teacher: User) -> HttpResponse:
    if not keys.is_installed():
        return problem(request, 503, "LMS와 연결할 수 없습니다", NOT_INSTALLED)
    action = request.POST.get("action")
    if action and not teacher.is_superuser:
        raise Http404
    if action == "rotate":
        keys.rotate()
        messages.success(
            request, "새 키를 만들었습니다. LMS는 공개 키 주소에서 새 키를 받아 갑니다."
        )
        return redirect("lms")
    if action == "cancel":
        registering.open_links().delete()
        return redirect("lms")
    context = {
        "link": registering.new_link() if action == "invite" else "",
        "links": list(registering.open_links()),
        "days": DAYS,
        "platforms": Platform.objects.order_by("pk"),
        "key_made": keys.current_key().created,
        "linked": LmsTeacher.objects.filter(account=teacher).select_related("platform"),
    }
    return render(request, "lti/platforms.html", context)


@for_teacher("GET", "POST")
def details(request: HttpRequest, teacher: User, pk: int | None = None) -> HttpResponse:
    if not teacher.is_superuser:
        raise Http404
    platform = Platform() if pk is None else get_object_or_404(Platform, pk=pk)
    if pk is not None and "remove" in request.POST:
        platform.delete()
        scrub()
        messages.success(request, "등록을 지웠습니다. 네 칸의 수업과 답안, 점수는 그대로 있습니다.")
        return redirect("lms")
    form = PlatformForm.of(request, platform=platform)
    if form.is_valid():
        form.save()
        messages.success(request, "등록 정보를 저장했습니다.")
        return redirect("lms")
    context = {
        "form": form,
        "platform": platform,
        "ours": {name: our_address(f"lti-{name}") for name in ("login", "launch", "jwks")},
        "scopes": SCOPES,
        "tied": LmsCourse.objects.filter(platform=pk).count() if pk else 0,
    }
    return render(request, "lti/details.html", context, status=form.status)


@for_teacher("GET", "POST")
def link(request: HttpRequest, teacher: User, secret: str) -> HttpResponse:
    """Takes both proofs at once: a teacher's launch, and being logged in here."""
    visiting = find_visit(secret)
    if visiting is None or visiting.launch.person.role != "teacher":
        return problem(request, 404, "쓸 수 없는 링크입니다", AGAIN)
    person = visiting.launch.person
    identity = {"platform": visiting.platform, "sub": person.sub}
    if request.method == "POST":
        own = {"account": teacher, "name": label(person.details)}
        LmsTeacher.objects.get_or_create(own, **identity)
        return redirect(request.path)
    linked = LmsTeacher.objects.filter(**identity).first()
    return render(request, "lti/link.html", {"visiting": visiting, "linked": linked})


@for_teacher("POST")
def unlink(request: HttpRequest, teacher: User) -> HttpResponse:
    for linked in LmsTeacher.objects.filter(account=teacher):
        if str(linked.pk) == request.POST.get("linked"):
            linked.delete()
            messages.success(request, "LMS 사용자와의 연결을 끊었습니다.")
    return redirect("lms")
