"""What is known of the LMSs that open our worksheets by LTI, and of the scores that go back."""

from __future__ import annotations

from datetime import datetime

from django.contrib.auth.models import User
from django.db import models

from nekan.web.models.courses import Course, Member
from nekan.web.models.worksheets import Worksheet


class ToolKey(models.Model):
    """One of our private keys, as PEM. The one with the highest `number` signs."""

    number: models.IntegerField[int, int] = models.IntegerField(primary_key=True)
    pem: models.TextField[str, str] = models.TextField()
    created: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)


class RegistrationLink(models.Model):
    """The owner's one-time link for registering an LMS, by its hash. `error` is its last failure."""

    digest: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    expires: models.DateTimeField[datetime, datetime] = models.DateTimeField()
    is_in_use: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    error: models.TextField[str, str] = models.TextField(default="")


class Platform(models.Model):
    """A registered LMS. `sites` are the origins of its pages, which alone may frame ours.

    `audience` is whom our requests for a token are addressed to, if that is not `token_url`.
    """

    name: models.TextField[str, str] = models.TextField()
    issuer: models.TextField[str, str] = models.TextField()
    client_id: models.TextField[str, str] = models.TextField()
    deployments = models.JSONField(default=list)
    sites = models.JSONField(default=list)
    login_url: models.TextField[str, str] = models.TextField()
    token_url: models.TextField[str, str] = models.TextField()
    keys_url: models.TextField[str, str] = models.TextField()
    audience: models.TextField[str, str] = models.TextField(default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], name="registered_once")
        ]


class UsedNonce(models.Model):
    nonce: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    expires: models.DateTimeField[datetime, datetime] = models.DateTimeField(db_index=True)


class LmsTeacher(models.Model):
    """Says that the LMS's user `sub` is the teacher who has this account."""

    platform: models.ForeignKey[Platform, Platform] = models.ForeignKey(Platform, models.CASCADE)
    sub: models.TextField[str, str] = models.TextField()
    name: models.TextField[str, str] = models.TextField()
    account: models.ForeignKey[User, User] = models.ForeignKey(User, models.CASCADE)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["platform", "sub"], name="linked_once")]


class LmsCourse(models.Model):
    """A course in an LMS, tied to exactly one of ours.

    `revision` rises when its learners or activities change. One server process at a time sends its
    scores: the `holder`, until `held_until`.
    """

    platform: models.ForeignKey[Platform, Platform] = models.ForeignKey(Platform, models.CASCADE)
    deployment: models.TextField[str, str] = models.TextField()
    context_id: models.TextField[str, str] = models.TextField()
    title: models.TextField[str, str] = models.TextField()
    course: models.OneToOneField[Course, Course] = models.OneToOneField(Course, models.CASCADE)
    members_url: models.TextField[str, str] = models.TextField(default="")
    columns_url: models.TextField[str, str] = models.TextField(default="")
    roster_asked: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)
    roster_error: models.TextField[str, str] = models.TextField(default="")
    revision: models.IntegerField[int, int] = models.IntegerField(default=0)
    holder: models.TextField[str, str] = models.TextField(default="")
    held_until: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["platform", "deployment", "context_id"], name="tied_once"
            )
        ]


class Learner(models.Model):
    """A student as the LMS's course lists them, and the `member` of our roster that they are.

    Once they were matched or the teacher has decided, they are not `is_automatic`: a match that is
    lost or undone is never made again by itself.
    """

    lms_course: models.ForeignKey[LmsCourse, LmsCourse] = models.ForeignKey(
        LmsCourse, models.CASCADE
    )
    sub: models.TextField[str, str] = models.TextField()
    student_id: models.TextField[str, str] = models.TextField(default="")
    name: models.TextField[str, str] = models.TextField(default="")
    email: models.TextField[str, str] = models.TextField(default="")
    member: models.ForeignKey[Member | None, Member | None] = models.ForeignKey(
        Member, models.SET_NULL, null=True
    )
    is_enrolled: models.BooleanField[bool, bool] = models.BooleanField(default=True)
    is_automatic: models.BooleanField[bool, bool] = models.BooleanField(default=True)
    is_ignored: models.BooleanField[bool, bool] = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["lms_course", "sub"], name="learner_once"),
            models.UniqueConstraint(fields=["lms_course", "member"], name="matched_once"),
        ]


class Activity(models.Model):
    """A link in the LMS's course that opens a worksheet, with its column of the gradebook.

    `link_id` is empty from when the worksheet is picked until the LMS first names the link.
    `basis` is the state of things that its scores were last worked out from, and `wake` the time
    at which they need another look even if nothing changes.
    """

    lms_course: models.ForeignKey[LmsCourse, LmsCourse] = models.ForeignKey(
        LmsCourse, models.CASCADE
    )
    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE
    )
    link_id: models.TextField[str, str] = models.TextField(default="")
    column_url: models.TextField[str, str] = models.TextField(default="")
    basis: models.TextField[str, str] = models.TextField(default="")
    wake: models.DateTimeField[datetime | None, datetime | None] = models.DateTimeField(null=True)


class SentScore(models.Model):
    """The last score that was sent, or that we tried to send, as two exact fractions.

    `stamp` is the time that it was sent with. Unless it `has_arrived`, it is tried again at `retry`.
    """

    activity: models.ForeignKey[Activity, Activity] = models.ForeignKey(Activity, models.CASCADE)
    learner: models.ForeignKey[Learner, Learner] = models.ForeignKey(Learner, models.CASCADE)
    earned: models.TextField[str, str] = models.TextField()
    out_of: models.TextField[str, str] = models.TextField()
    stamp: models.DateTimeField[datetime, datetime] = models.DateTimeField()
    has_arrived: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    failures: models.IntegerField[int, int] = models.IntegerField(default=0)
    retry: models.DateTimeField[datetime, datetime] = models.DateTimeField()
    error: models.TextField[str, str] = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["activity", "learner"], name="sent_once")]


class Visit(models.Model):
    """A launch that was accepted, by the hash of the secret in its address. It needs no cookie.

    `launch` is its `Launch`, as JSON.
    """

    digest: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    platform: models.ForeignKey[Platform, Platform] = models.ForeignKey(Platform, models.CASCADE)
    sub: models.TextField[str, str] = models.TextField()
    launch: models.TextField[str, str] = models.TextField()
    expires: models.DateTimeField[datetime, datetime] = models.DateTimeField(db_index=True)
