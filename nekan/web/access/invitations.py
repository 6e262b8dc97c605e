"""One-time links that make an account or reset a password. There is no default password."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from nekan.web.models import Course, Invitation

DAYS = 7


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def invite(
    teacher: User | None = None, *, is_first: bool = False, course: Course | None = None
) -> str:
    """The path of a new link. The account that it makes is let in to mark `course`."""
    token = secrets.token_urlsafe(24)
    expires = timezone.now() + timedelta(days=DAYS)
    Invitation.objects.create(
        digest=digest_of(token), teacher=teacher, is_first=is_first, course=course, expires=expires
    )
    return reverse("join", args=[token])


def find_invitation(token: str) -> Invitation | None:
    return Invitation.objects.filter(digest=digest_of(token), expires__gt=timezone.now()).first()


def use_up(invitation: Invitation) -> bool:
    """Whether this call was the one to use it. Other links for the same account go with it."""
    alike: QuerySet[Invitation] = Invitation.objects.filter(pk=invitation.pk)
    if invitation.is_first:
        alike = Invitation.objects.filter(is_first=True)
    elif invitation.teacher:
        alike = Invitation.objects.filter(teacher=invitation.teacher)
    return alike.delete()[0] > 0
