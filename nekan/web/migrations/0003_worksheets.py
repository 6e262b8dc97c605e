"""What was called a course is one worksheet. The tables of real courses are added."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0002_draft_edited")]

    operations = [
        migrations.RemoveIndex("batch", "batches_in_order"),
        migrations.RenameModel("Course", "Worksheet"),
        *(
            migrations.RenameField(table, "course", "worksheet")
            for table in ("issue", "batch", "access", "draft")
        ),
        migrations.AddIndex(
            "batch", models.Index(fields=["worksheet", "id"], name="batches_in_order")
        ),
        migrations.CreateModel(
            "Course",
            [
                ("key", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("owner", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)),
                ("markers", models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")),
                ("title", models.TextField()),
                ("is_archived", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True)),
            ],
            options={"db_table": "web_courses"},
        ),
        migrations.CreateModel(
            "Member",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("course", models.ForeignKey("web.course", models.CASCADE)),
                ("student_id", models.TextField()),
                ("details", models.TextField()),
                ("token", models.CharField(max_length=64, unique=True)),
                ("passcode", models.CharField(max_length=64, unique=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=["course", "student_id"], name="listed_once")
                ]
            },
        ),
        *(
            migrations.AddField(
                table, "course", models.ForeignKey("web.course", models.CASCADE, null=True)
            )
            for table in ("worksheet", "invitation")
        ),
        migrations.AddField("worksheet", "folder_class", models.TextField(default="")),
        migrations.AddField("worksheet", "folder_corrections", models.IntegerField(default=0)),
        migrations.AddField("worksheet", "is_practice", models.BooleanField(default=False)),
        migrations.AddField("worksheet", "is_archived", models.BooleanField(default=False)),
    ]
