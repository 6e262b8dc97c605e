"""Which of our courses an LMS's course is, and which worksheet each of its links opens."""

import secrets

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from nekan.model.errors import InputError
from nekan.model.records import Delivery
from nekan.model.sections import Sharing
from nekan.model.sizes import unnamed_students
from nekan.web.lti import keys, services
from nekan.web.lti.claims import CORE, LINKING, Launch
from nekan.web.lti.launching import our_address
from nekan.web.lti.learners import note_change, read_roster_soon
from nekan.web.models import Activity, Course, LmsCourse, Platform, SentScore, Worksheet
from nekan.web.storage.courses import course_locked, worksheets_of
from nekan.web.storage.roster import roster_of
from nekan.web.storage.stores import create_course, create_worksheet, served_worksheets, store_of
from nekan.web.work import composing


def lms_course_of(platform: Platform, launch: Launch) -> LmsCourse | None:
    found = LmsCourse.objects.filter(
        platform=platform, deployment=launch.deployment, context_id=launch.context_id
    )
    return found.select_related("course__owner", "platform").first()


def tie(platform: Platform, launch: Launch, teacher: User, course: Course | None) -> LmsCourse:
    """To this course of the teacher's, or else to a new one."""
    try:
        with transaction.atomic():
            lms_course = LmsCourse.objects.create(
                platform=platform,
                deployment=launch.deployment,
                context_id=launch.context_id,
                members_url=launch.members_url,
                course=course or create_course(teacher, launch.context_title[:100]),
            )
    except IntegrityError:
        raise InputError("그사이에 다른 곳에서 연결한 강좌나 수업입니다.") from None
    learn_from(lms_course, launch)
    return lms_course


def learn_from(lms_course: LmsCourse, launch: Launch) -> None:
    """Every launch says where the course's services are now, and which column its link has."""
    said = {
        "title": launch.context_title,
        "members_url": launch.members_url,
        "columns_url": launch.columns_url,
    }
    if news := {
        name: text for name, text in said.items() if text not in ("", getattr(lms_course, name))
    }:
        LmsCourse.objects.filter(pk=lms_course.pk).update(**news)
        lms_course.refresh_from_db(fields=list(news))
    # Moodle says where its roster is only once the course has an activity of ours.
    if "members_url" in news:
        read_roster_soon(lms_course)
    if not launch.link_id:
        return
    known = activity_of(lms_course, launch)
    # A link that was copied from another course names a worksheet that is not this course's.
    named = served_worksheets().filter(course=lms_course.course, key=launch.worksheet).first()
    worksheet = named or (known.worksheet if known else None)
    is_same = known and known.worksheet == worksheet and launch.column_url in ("", known.column_url)
    if worksheet and not is_same:
        attach(lms_course, worksheet, launch.link_id, launch.column_url)


def activities_of(lms_course: LmsCourse) -> QuerySet[Activity]:
    return live_activities().filter(lms_course=lms_course)


def live_activities() -> QuerySet[Activity]:
    """Without those whose worksheet has moved to another course, or is a folder not served now."""
    found = Activity.objects.filter(
        worksheet__course=F("lms_course__course"), worksheet__in=served_worksheets()
    )
    return found.select_related("worksheet").order_by("pk")


def is_in_place(activity: Activity) -> bool:
    """Another class may have been put in a served folder's place, with the same ids for other people."""
    worksheet = activity.worksheet
    return not worksheet.folder or worksheet in worksheets_of(worksheet.course)


def activity_of(lms_course: LmsCourse, launch: Launch) -> Activity | None:
    return activities_of(lms_course).exclude(link_id="").filter(link_id=launch.link_id).first()


def attach(lms_course: LmsCourse, worksheet: Worksheet, link_id: str, column_url: str) -> None:
    """From now on this link opens this worksheet, and this column takes its scores and no others."""
    with course_locked(lms_course.course):
        own = Activity.objects.filter(lms_course=lms_course)
        same = [
            one
            for one in own.order_by("pk")
            if (link_id and one.link_id == link_id) or (column_url and one.column_url == column_url)
        ]
        picked = own.filter(worksheet=worksheet, link_id="", column_url="")
        activity = same[0] if same else Activity(lms_course=lms_course)
        column_url = column_url or activity.column_url
        if same and activity.column_url != column_url:
            SentScore.objects.filter(activity=activity).delete()
        own.filter(pk__in=[one.pk for one in [*same[1:], *picked]]).delete()
        activity.worksheet, activity.column_url = worksheet, column_url
        activity.link_id = link_id or activity.link_id
        activity.save()
        note_change(lms_course)


def find_columns(lms_course: LmsCourse, worksheet: Worksheet) -> None:
    """For a worksheet that was picked and done on paper, whose link nobody has opened."""
    for column in services.columns_for(lms_course, worksheet.key):
        attach(lms_course, worksheet, str(column.resource_link_id or ""), column.id)


def pick(lms_course: LmsCourse, launch: Launch, worksheet: Worksheet) -> str:
    """The signed answer to a Deep Linking request."""
    with course_locked(lms_course.course):
        Activity.objects.get_or_create(
            lms_course=lms_course, worksheet=worksheet, link_id="", column_url=""
        )
    item: dict[str, object] = {
        "type": "ltiResourceLink",
        "title": worksheet.title,
        "url": our_address("lti-launch"),
        "custom": {"worksheet": worksheet.key},
    }
    sheets = store_of(worksheet.key).load().sheets
    worths = (
        sum(variant.scheme.points_for(part.name) for _, variant, part in sheet.numbered())
        for sheet in sheets
    )
    if most := max(worths, default=0):
        item["lineItem"] = {
            "scoreMaximum": float(most),
            "label": worksheet.title,
            "resourceId": worksheet.key,
        }
    platform = lms_course.platform
    answer = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "nonce": secrets.token_hex(16),
        f"{CORE}deployment_id": launch.deployment,
        f"{CORE}message_type": "LtiDeepLinkingResponse",
        f"{CORE}version": "1.3.0",
        f"{LINKING}content_items": [item],
    }
    echo = {} if launch.return_data is None else {f"{LINKING}data": launch.return_data}
    return keys.sign(answer | echo)


def make_worksheet(
    course: Course, title: str, questions: composing.Questions, sharing: Sharing, delivery: Delivery
) -> str:
    """Its key. While the roster is empty it gets a spare sheet. Called in a helper process."""
    if worksheets_of(course) or roster_of(course):
        return composing.add_worksheet(course, title, questions, sharing, delivery)[0]
    classroom = questions.issued(unnamed_students(max(1, sharing.forms)), sharing)
    with course_locked(course):
        if roster_of(course):
            raise InputError("만드는 동안 명단이 바뀌었습니다.", "다시 해 보세요.")
        title = title or classroom.heading.title
        key = create_worksheet(course, classroom, title, delivery=delivery).key
        questions.unlist()
    return key
