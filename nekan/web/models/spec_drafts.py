"""A spec that a teacher is writing in the editor, and the files that came with it."""

from __future__ import annotations

from datetime import datetime

from django.contrib.auth.models import User
from django.db import models

from nekan.web.models.courses import Course
from nekan.web.models.worksheets import Worksheet


class SpecDraft(models.Model):
    """`stamp` changes with each save, and `seed` draws the numbers that the editor shows.

    It is meant for `course`, or else it `corrects` a worksheet whose spec had the hash `basis`.
    It `is_listed` from its first change until it is issued.
    """

    key: models.CharField[str, str] = models.CharField(primary_key=True, max_length=16)
    owner: models.ForeignKey[User, User] = models.ForeignKey(User, models.CASCADE)
    course: models.ForeignKey[Course | None, Course | None] = models.ForeignKey(
        Course, models.SET_NULL, null=True
    )
    corrects: models.ForeignKey[Worksheet | None, Worksheet | None] = models.ForeignKey(
        Worksheet, models.SET_NULL, null=True
    )
    basis: models.TextField[str, str] = models.TextField(default="")
    title: models.TextField[str, str] = models.TextField()
    text: models.TextField[str, str] = models.TextField()
    seed: models.TextField[str, str] = models.TextField()
    stamp: models.CharField[str, str] = models.CharField(max_length=32)
    is_listed: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    saved: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now=True)


class DraftFile(models.Model):
    """An `Attachment`, as MessagePack. It never changes, so an undone upload can be redone."""

    draft: models.ForeignKey[SpecDraft, SpecDraft] = models.ForeignKey(SpecDraft, models.CASCADE)
    name: models.TextField[str, str] = models.TextField()
    digest: models.CharField[str, str] = models.CharField(max_length=64)
    size: models.IntegerField[int, int] = models.IntegerField()
    data: models.BinaryField[bytes, bytes] = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "name"], name="named_once")]
