"""Every worksheet is in a course, and belongs to that course's owner."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0004_a_course_for_each_worksheet")]

    operations = [
        migrations.AlterField(
            "worksheet", "course", models.ForeignKey("web.course", models.CASCADE)
        ),
        migrations.RemoveField("worksheet", "owner"),
    ]
