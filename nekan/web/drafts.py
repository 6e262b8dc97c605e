"""What a student has typed and not submitted. A submission makes all earlier drafts void."""

from collections.abc import Mapping

from django.utils import timezone

from nekan.classroom.delivery import Standing
from nekan.model.classes import Seat
from nekan.web.models import Draft

NAME = "_name"
"""The field in which the holder of an unnamed sheet says who they are."""


def save_draft(key: str, seat: Seat, standing: Standing, typed: Mapping[str, str]) -> None:
    after = len(standing.submissions)
    draft = Draft(token=seat.token, course_id=key, answers=typed, after=after, saved=timezone.now())
    Draft.objects.bulk_create(
        [draft],
        update_conflicts=True,
        unique_fields=["token"],
        update_fields=["course", "answers", "after", "saved"],
    )


def submitted(standing: Standing) -> dict[str, str]:
    """The last submission, as the form's fields."""
    latest = standing.latest
    return latest.answers | {NAME: latest.who.name} if latest else {}


def unsent_draft(seat: Seat, standing: Standing) -> Draft | None:
    draft = Draft.objects.filter(token=seat.token, after=len(standing.submissions)).first()
    differs = draft and any(draft.answers.values()) and draft.answers != submitted(standing)
    return draft if differs else None


def saved_answers(seat: Seat, standing: Standing) -> dict[str, str]:
    """What the form shows on a new visit."""
    draft = unsent_draft(seat, standing)
    return draft.answers if draft else submitted(standing)
