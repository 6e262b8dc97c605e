"""Getting into an account: one-time links, and wrong guesses."""

from __future__ import annotations

from datetime import datetime

from django.contrib.auth.models import User
from django.db import models

from nekan.web.models.courses import Course


class Invitation(models.Model):
    """A one-time link, by its hash. It makes an account, or sets `teacher`'s password.

    The new account is let in to mark `course`.
    """

    digest: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    teacher: models.ForeignKey[User | None, User | None] = models.ForeignKey(
        User, models.CASCADE, null=True
    )
    course: models.ForeignKey[Course | None, Course | None] = models.ForeignKey(
        Course, models.CASCADE, null=True
    )
    is_first: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    expires: models.DateTimeField[datetime, datetime] = models.DateTimeField()


class Guess(models.Model):
    """A password or passcode that was wrong, or is being checked. `guesser` is a keyed hash."""

    guesser: models.CharField[str, str] = models.CharField(max_length=64, db_index=True)
    time: models.DateTimeField[datetime, datetime] = models.DateTimeField(db_index=True)
