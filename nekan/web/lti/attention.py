"""What a course's other pages say of its LMS, cheaply enough to ask on each of them."""

from typing import NamedTuple

from nekan.web.lti.activities import activities_of
from nekan.web.lti.learners import matched, unmatched
from nekan.web.models import Course, LmsCourse, SentScore


class Attention(NamedTuple):
    """How many learners wait to be matched, and how many scores have failed to arrive."""

    unmatched: int
    failed: int


def attention_of(course: Course) -> Attention | None:
    if (lms_course := LmsCourse.objects.filter(course=course).first()) is None:
        return None
    failed = SentScore.objects.filter(
        activity__in=activities_of(lms_course),
        learner__in=matched(lms_course).filter(is_enrolled=True),
        has_arrived=False,
    )
    return Attention(unmatched(lms_course).count(), failed.exclude(error="").count())
