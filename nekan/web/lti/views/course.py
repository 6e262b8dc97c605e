"""A course's LMS tab: who needs matching, and which scores have not arrived."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from nekan.model.errors import InputError
from nekan.web.lti import learners, sending
from nekan.web.lti.activities import activities_of, is_in_place
from nekan.web.models import Learner, LmsCourse
from nekan.web.storage.stores import scrub
from nekan.web.views.course.desk import CourseDesk, for_course
from nekan.web.views.running import refresh_folders

_DOUBTS = {
    "conflict": "학번과 이메일이 명단의 한 사람을 가리키지 않습니다.",
    "other_id": "이메일은 같은데 학번이 다릅니다.",
    "other_name": "학번은 같은데 이름이 다릅니다.",
    "taken": "같은 학번이나 이메일의 학생은 LMS의 다른 사용자와 맞추어져 있습니다.",
    "twice": "LMS에 학번이나 이메일이 같은 사용자가 또 있습니다.",
    "alike": "이름이 같거나 학번이 비슷한 학생이 명단에 있습니다.",
    "unknown": "명단에 같은 학번이나 이메일이 없습니다.",
    None: "명단의 누구인지, 새 학생인지 정해 주세요.",
}


@for_course("GET")
def page(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    lms_course = get_object_or_404(LmsCourse, course=desk.course)
    roster = {student.id: student for student in desk.roster}
    waiting = learners.verdicts(lms_course)
    pairs = [
        (one, roster[one.member.student_id]) for one in learners.matched(lms_course) if one.member
    ]
    taken = {student.id for _, student in pairs}
    return desk.page(
        request,
        "lti/course.html",
        lms_course=lms_course,
        waiting=waiting,
        doubts=_DOUBTS,
        pairs=pairs,
        roster=roster,
        free=[one for one in desk.roster if one.id not in taken],
        ignored=Learner.objects.filter(lms_course=lms_course, is_ignored=True),
        statements={
            one: sending.statement_of(one, desk.now)
            for one in activities_of(lms_course).reverse()
            if is_in_place(one)
        },
        roster_hours=learners.ROSTER_HOURS,
    )


@for_course("POST", back="course-lms")
def change(request: HttpRequest, desk: CourseDesk) -> HttpResponse:
    lms_course = get_object_or_404(LmsCourse, course=desk.course)
    action, chosen = request.POST.get("action"), set(request.POST.getlist("chosen"))
    people = [one for one in Learner.objects.filter(lms_course=lms_course) if str(one.pk) in chosen]
    if action == "untie":
        lms_course.delete()
        scrub()
        messages.success(request, "LMS 강좌와의 연결을 끊었습니다. 명단과 답안은 그대로 있습니다.")
        return desk.to("course")
    if action == "roster":
        learners.read_roster(lms_course)
        if not lms_course.roster_error:
            messages.success(request, "LMS의 명단을 다시 읽었습니다.")
    elif action == "match":
        if not (id := request.POST.get("student", "").replace("\0", "")):
            raise InputError("명단의 누구인지 고른 뒤 누르세요.")
        for learner in people:
            learners.assign(learner, id)
    elif action == "add":
        learners.add(lms_course, people)
    elif action in ("unmatch", "ignore"):
        for learner in people:
            learners.unassign(learner, is_ignored=action == "ignore")
    elif action in ("retry", "resend"):
        sending.retry_now(lms_course, everything=action == "resend")
        messages.success(request, "곧 다시 보냅니다. 잠시 뒤에 새로 고침하세요.")
    elif action == "forget":
        for activity in activities_of(lms_course):
            if str(activity.pk) in chosen:
                activity.delete()
    if action in ("roster", "add"):
        refresh_folders(request, desk.course)
    return desk.to("course-lms")
