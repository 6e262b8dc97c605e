"""The page of an accepted launch. A learner gets their own sheet of that link, and nothing else."""

import threading
from contextlib import suppress

from django.http import HttpRequest, HttpResponse

from nekan.model.errors import InputError
from nekan.web.lti import learners
from nekan.web.lti.activities import activity_of, is_in_place, lms_course_of
from nekan.web.lti.launching import Visiting, find_visit
from nekan.web.lti.views import picking
from nekan.web.lti.views.framing import AGAIN, framed_by, from_lms, message
from nekan.web.models import Learner, LmsCourse
from nekan.web.storage.members import seat_in
from nekan.web.views.students import sheet_page

# A class of newcomers arrives together. One request adds them all, and the others look again.
_adding = threading.Lock()


@from_lms("GET", "POST")
def visit(request: HttpRequest, secret: str) -> HttpResponse:
    if (visiting := find_visit(secret)) is None:
        return message(
            request, 404, "접속이 끝났습니다", f"임시 저장한 답은 그대로 있습니다.\n{AGAIN}"
        )
    role = visiting.launch.person.role
    if role == "teacher":
        response = picking.page(request, visiting)
    elif role == "learner" and visiting.launch.link_id:
        response = _own_sheet(request, visiting)
    else:
        advice = "학습지는 이 강좌의 학생이 풀고, 이 강좌의 교수자가 고릅니다."
        response = message(request, 403, "열 수 없습니다", advice)
    return framed_by(visiting.platform, response)


def _own_sheet(request: HttpRequest, visiting: Visiting) -> HttpResponse:
    launch = visiting.launch
    lms_course = lms_course_of(visiting.platform, launch)
    activity = activity_of(lms_course, launch) if lms_course else None
    if not (lms_course and activity and is_in_place(activity)):
        advice = "선생님이 LMS에서 이 활동을 열어 학습지를 골라야 합니다. 선생님께 알려 주세요."
        return message(request, 404, "아직 학습지가 없는 활동입니다", advice)
    own = learners.matched(lms_course).filter(sub=launch.person.sub)
    if not own.exists() and request.method == "GET":
        newcomers = learners.settle(lms_course)
        if any(one.sub == launch.person.sub for one in newcomers):
            _try_adding(lms_course, newcomers)
            if not own.exists():
                advice = "잠시 기다리면 열립니다. 오래 열리지 않으면 선생님께 알려 주세요."
                return message(request, 503, "학습지를 만들고 있습니다", advice, then="wait")
    if not ((learner := own.first()) and learner.member):
        advice = "명단의 누구인지 선생님이 확인하면 학습지가 열립니다. 선생님께 알려 주세요."
        return message(request, 403, "선생님의 확인을 기다립니다", advice)
    if (place := seat_in(activity.worksheet, learner.member)) is None:
        advice = "이 학습지는 일부 학생에게만 나갔습니다. 받아야 한다면 선생님께 알려 주세요."
        return message(request, 404, "받은 학습지가 없습니다", advice)
    return sheet_page(request, place)


def _try_adding(lms_course: LmsCourse, newcomers: list[Learner]) -> None:
    if _adding.acquire(blocking=False):
        try:
            # Such as a busy server, or another process that was adding them too.
            with suppress(InputError):
                learners.add(lms_course, newcomers)
        finally:
            _adding.release()
