"""The tables. A class and its records are stored in the same encoding as in a class folder."""

from __future__ import annotations

from datetime import datetime

from django.contrib.auth.models import User
from django.db import models


class Course(models.Model):
    """A teacher's class. With a `folder`, that is its home, and it belongs to the first account."""

    key: models.CharField[str, str] = models.CharField(primary_key=True, max_length=16)
    owner: models.ForeignKey[User | None, User | None] = models.ForeignKey(
        User, models.CASCADE, null=True
    )
    title: models.TextField[str, str] = models.TextField()
    size: models.IntegerField[int, int] = models.IntegerField(default=0)
    folder: models.TextField[str, str] = models.TextField(default="")
    follows: models.OneToOneField[Course | None, Course | None] = models.OneToOneField(
        "self", models.SET_NULL, null=True
    )
    created: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)


class Issue(models.Model):
    """A class as issued. `stamp` changes whenever `data` does."""

    course: models.OneToOneField[Course, Course] = models.OneToOneField(
        Course, models.CASCADE, primary_key=True
    )
    stamp: models.CharField[str, str] = models.CharField(max_length=32)
    data: models.BinaryField[bytes, bytes] = models.BinaryField()


class Batch(models.Model):
    """Records that were appended together. Within a class, ids rise in the order of commits."""

    course: models.ForeignKey[Course, Course] = models.ForeignKey(
        Course, models.CASCADE, db_index=False
    )
    data: models.BinaryField[bytes, bytes] = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["course", "id"], name="batches_in_order")]


class Access(models.Model):
    """Finds the class of a private link's token, or of a passcode."""

    secret: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    course: models.ForeignKey[Course, Course] = models.ForeignKey(Course, models.CASCADE)


class Draft(models.Model):
    """What a student has typed since their `after`-th submission.

    `edited` says when each field was last changed. It still counts after a later submission.
    """

    token: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    course: models.ForeignKey[Course, Course] = models.ForeignKey(Course, models.CASCADE)
    answers = models.JSONField()
    after: models.IntegerField[int, int] = models.IntegerField()
    saved: models.DateTimeField[datetime, datetime] = models.DateTimeField()
    edited = models.JSONField(default=dict)


class Invitation(models.Model):
    """A one-time link, by its hash. It makes an account, or sets `teacher`'s password."""

    digest: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    teacher: models.ForeignKey[User | None, User | None] = models.ForeignKey(
        User, models.CASCADE, null=True
    )
    is_first: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    expires: models.DateTimeField[datetime, datetime] = models.DateTimeField()


class Guess(models.Model):
    """A password or passcode that was wrong, or is being checked. `guesser` is a keyed hash."""

    guesser: models.CharField[str, str] = models.CharField(max_length=64, db_index=True)
    time: models.DateTimeField[datetime, datetime] = models.DateTimeField(db_index=True)
