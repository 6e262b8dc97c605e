"""What a worksheet needs to be marked from paper. It goes when the worksheet is deleted."""

from __future__ import annotations

from django.db import models

from nekan.web.models.worksheets import Worksheet


class Picture(models.Model):
    """A JPEG of a scanned page or of one answer. `name` is its id in the records."""

    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE, db_index=False
    )
    name: models.CharField[str, str] = models.CharField(max_length=64)
    data: models.BinaryField[bytes, bytes] = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["worksheet", "name"], name="picture_once")]


class Printing(models.Model):
    """The layouts that were new in one printing, encoded as in a class folder."""

    worksheet: models.ForeignKey[Worksheet, Worksheet] = models.ForeignKey(
        Worksheet, models.CASCADE
    )
    data: models.BinaryField[bytes, bytes] = models.BinaryField()
