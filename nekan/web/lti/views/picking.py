"""What a teacher sees inside the LMS: linking their account, tying the course, picking a worksheet.

A launch never logs anyone in. It allows only these steps, for the one course that it came from.
"""

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from nekan.model.errors import InputError
from nekan.web.access.middleware import admits_teachers
from nekan.web.forms.questions import QuestionsForm
from nekan.web.lti import activities, learners
from nekan.web.lti.addresses import origin_of
from nekan.web.lti.forms import LinkedWorksheetForm
from nekan.web.lti.launching import Visiting
from nekan.web.lti.views.framing import framed_by, message
from nekan.web.models import Activity, LmsCourse, LmsTeacher, Worksheet
from nekan.web.storage.courses import courses_of, own_courses, owns, worksheets_of
from nekan.web.work import composing
from nekan.web.work.workers import apart, warm_helper

_PREVIEW_SECONDS = 10
_ISSUE_SECONDS = 120


def page(request: HttpRequest, visiting: Visiting) -> HttpResponse:
    platform, launch = visiting.platform, visiting.launch
    if not admits_teachers(request):
        advice = "선생님 화면은 네 칸을 켠 컴퓨터에서만 열립니다. 서버를 --url과 함께 켜야 다른 곳에서도 열립니다."
        return message(request, 403, "여기서는 열 수 없습니다", advice)
    linked = LmsTeacher.objects.filter(platform=platform, sub=launch.person.sub).first()
    if linked is None:
        button = "새 창에서 계정 연결하기", reverse("lms-link", args=[visiting.secret]), "_blank"
        advice = "처음 한 번만 합니다. 새 창에서 네 칸에 로그인해 연결한 뒤 이 화면으로 돌아오세요."
        return message(
            request, 200, "네 칸 계정을 연결하세요", advice, button=button, then="return"
        )
    teacher, lms_course = linked.account, activities.lms_course_of(platform, launch)
    if lms_course is None:
        return _tie(request, visiting, teacher)
    course, is_owner = lms_course.course, owns(teacher, lms_course.course)
    activity = activities.activity_of(lms_course, launch)
    if activity and courses_of(teacher).filter(key=course.key).exists():
        return _summary(request, activity, is_owner)
    if not is_owner:
        advice = "학습지는 그 선생님이 고릅니다. 채점을 함께 하려면 네 칸 수업의 설정에서 맡겨 달라고 하세요."
        return message(request, 403, "다른 선생님의 수업과 연결된 강좌입니다", advice)
    return _pick(request, visiting, teacher, lms_course)


def _tie(request: HttpRequest, visiting: Visiting, teacher: User) -> HttpResponse:
    courses = {
        one.key: one for one in own_courses(teacher).filter(is_archived=False, lmscourse=None)
    }
    key = request.POST.get("course")
    if key == "new" or key in courses:
        lms_course = activities.tie(visiting.platform, visiting.launch, teacher, courses.get(key))
        learners.read_roster(lms_course)
        return HttpResponseRedirect(request.path, status=303)
    warm_helper()
    context = {"launch": visiting.launch, "teacher": teacher, "courses": courses.values()}
    return render(request, "lti/tie.html", context, status=200 if key is None else 400)


def _summary(request: HttpRequest, activity: Activity, is_owner: bool) -> HttpResponse:
    context = {"worksheet": activity.worksheet, "is_owner": is_owner}
    return render(request, "lti/summary.html", context | {"lms_course": activity.lms_course})


def _pick(
    request: HttpRequest, visiting: Visiting, teacher: User, lms_course: LmsCourse
) -> HttpResponse:
    course, now = lms_course.course, timezone.localtime()
    worksheets = {one.key: one for one in worksheets_of(course) if not one.is_archived}
    if chosen := worksheets.get(request.POST.get("worksheet", "")):
        return _picked(request, visiting, lms_course, chosen)
    sent = [request.POST] if "spec" in request.POST else []
    questions = QuestionsForm(*sent, teacher=teacher, wanted=request.POST.get("spec", ""))
    form = LinkedWorksheetForm(*sent, now=now)
    if all([questions.is_valid(), form.is_valid()]):
        with form.refusals():
            return _picked(request, visiting, lms_course, _made(lms_course, questions, form))
    warm_helper()
    is_gone = "worksheet" in request.POST
    context = {
        "lms_course": lms_course,
        "worksheets": list(worksheets.values())[::-1],
        "questions": questions,
        "form": form,
        "is_gone": is_gone,
    }
    status = 400 if is_gone else max(questions.status, form.status)
    return render(request, "lti/pick.html", context, status=status)


def _made(lms_course: LmsCourse, questions: QuestionsForm, form: LinkedWorksheetForm) -> Worksheet:
    if lms_course.course.is_archived:
        raise InputError("보관한 수업입니다.", "수업의 설정에서 보관함에서 꺼낸 뒤 만드세요.")
    chosen = questions.questions()
    # Drawing one sheet first finds a spec that never finishes in seconds, not in minutes.
    apart(_PREVIEW_SECONDS, composing.preview, chosen)
    how = form.cleaned_data["title"], chosen, form.sharing(), form.delivery()
    key = apart(_ISSUE_SECONDS, activities.make_worksheet, lms_course.course, *how)
    return Worksheet.objects.get(key=key)


def _picked(
    request: HttpRequest, visiting: Visiting, lms_course: LmsCourse, worksheet: Worksheet
) -> HttpResponse:
    launch = visiting.launch
    if not launch.return_url:
        activities.attach(lms_course, worksheet, launch.link_id, launch.column_url)
        return HttpResponseRedirect(request.path, status=303)
    # A browser holds the redirects that follow a form to the same rule as the form.
    targets = [origin_of(launch.return_url), *visiting.platform.sites]
    context = {
        "address": launch.return_url,
        "token": activities.pick(lms_course, launch, worksheet),
    }
    return framed_by(visiting.platform, render(request, "lti/picked.html", context), targets)
