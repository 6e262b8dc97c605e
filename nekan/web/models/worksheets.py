"""A worksheet's class and records, stored in the same encoding as in a class folder."""

from __future__ import annotations

from datetime import datetime

from django.db import models

from nekan.web.models.courses import Course


class Worksheet(models.Model):
    """One class's worth of sheets, in a course.

    With a `folder`, that is its home, and `folder_class` tells the class there from a later one.
    `folder_corrections` counts the folder's corrections of ids that the course has followed.
    A follow-up or a review sheet `is_practice`: it is only for the students that it was drawn for.
    """

    key: models.CharField[str, str] = models.CharField(primary_key=True, max_length=16)
    course: models.ForeignKey[Course, Course] = models.ForeignKey(Course, models.CASCADE)
    title: models.TextField[str, str] = models.TextField()
    size: models.IntegerField[int, int] = models.IntegerField(default=0)
    folder: models.TextField[str, str] = models.TextField(default="")
    folder_class: models.TextField[str, str] = models.TextField(default="")
    folder_corrections: models.IntegerField[int, int] = models.IntegerField(default=0)
    follows: models.OneToOneField[Worksheet | None, Worksheet | None] = models.OneToOneField(
        "self", models.SET_NULL, null=True
    )
    is_practice: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    is_archived: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    created: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)


class Issue(models.Model):
    """A class as issued. `stamp` changes whenever `data` does."""

    worksheet: models.OneToOneField[Worksheet, Worksheet] = models.OneToOneField(
        Worksheet, models.CASCADE, primary_key=True
    )
    stamp: models.CharField[str, str] = models.CharField(max_length=32)
    data: models.BinaryField[bytes, bytes] = models.BinaryField()


class Batch(models.Model):
    """Records that were appended together. Within a class, ids rise in the order of commits."""

    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE, db_index=False
    )
    data: models.BinaryField[bytes, bytes] = models.BinaryField()

    class Meta:
        indexes = [models.Index(fields=["worksheet", "id"], name="batches_in_order")]


class Access(models.Model):
    """Finds the class of a private link's token, or of a passcode."""

    secret: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE
    )


class Draft(models.Model):
    """What a student has typed since their `after`-th submission.

    `edited` says when each field was last changed. It still counts after a later submission.
    `sheet` is the code of the sheet that it answers. The first release did not store that.
    """

    token: models.CharField[str, str] = models.CharField(primary_key=True, max_length=64)
    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE
    )
    answers = models.JSONField()
    after: models.IntegerField[int, int] = models.IntegerField()
    saved: models.DateTimeField[datetime, datetime] = models.DateTimeField()
    edited = models.JSONField(default=dict)
    sheet: models.TextField[str, str] = models.TextField(default="")
