"""A course, and the students on its roster."""

from __future__ import annotations

from datetime import datetime

from django.contrib.auth.models import User
from django.db import models


class Course(models.Model):
    """A roster with its worksheets. `markers` are the colleagues who were let in to mark.

    One that began as a served class folder has no `owner`, and belongs to the first account.
    """

    key: models.CharField[str, str] = models.CharField(primary_key=True, max_length=16)
    owner: models.ForeignKey[User | None, User | None] = models.ForeignKey(
        User, models.CASCADE, null=True
    )
    markers = models.ManyToManyField(User, related_name="+")
    title: models.TextField[str, str] = models.TextField()
    is_archived: models.BooleanField[bool, bool] = models.BooleanField(default=False)
    created: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)

    class Meta:
        # `web_course` was the worksheets' table, and PostgreSQL still has indexes named after it.
        db_table = "web_courses"


class Member(models.Model):
    """A student on a course's roster, with their link and passcode for the whole course.

    `details` is their `Student`, as JSON.
    """

    course: models.ForeignKey[Course, Course] = models.ForeignKey(Course, models.CASCADE)
    student_id: models.TextField[str, str] = models.TextField()
    details: models.TextField[str, str] = models.TextField()
    token: models.CharField[str, str] = models.CharField(max_length=64, unique=True)
    passcode: models.CharField[str, str] = models.CharField(max_length=64, unique=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "student_id"], name="listed_once")]
