"""How a course's totals are worked out, and what its students practised by themselves."""

from __future__ import annotations

from datetime import datetime

from django.db import models

from nekan.web.models.courses import Course, Member


class TermRules(models.Model):
    """`weights` holds a number as text, by worksheet key."""

    course: models.OneToOneField[Course, Course] = models.OneToOneField(
        Course, models.CASCADE, primary_key=True
    )
    weights = models.JSONField(default=dict)
    drop: models.IntegerField[int, int] = models.IntegerField(default=0)
    missing: models.CharField[str, str] = models.CharField(max_length=8, default="wait")


class Practice(models.Model):
    """One question, known by its `seed`. Only the answers that were sent first are counted."""

    seed: models.CharField[str, str] = models.CharField(primary_key=True, max_length=32)
    member: models.ForeignKey[Member, Member] = models.ForeignKey(Member, models.CASCADE)
    concept: models.CharField[str, str] = models.CharField(max_length=64)
    asked: models.IntegerField[int, int] = models.IntegerField()
    earned: models.IntegerField[int, int] = models.IntegerField()
    time: models.DateTimeField[datetime, datetime] = models.DateTimeField(auto_now_add=True)
