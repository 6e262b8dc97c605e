"""Each stored class becomes a course of one worksheet. Its roster is read when first needed.

PostgreSQL cannot alter a table in the transaction that changed its rows, so this stands alone.
"""

from django.apps.registry import Apps
from django.db import migrations


def make_courses(apps: Apps, editor: object) -> None:
    courses = apps.get_model("web", "Course").objects
    for worksheet in apps.get_model("web", "Worksheet").objects.all():
        courses.create(key=worksheet.key, owner_id=worksheet.owner_id, title=worksheet.title)
        courses.filter(key=worksheet.key).update(created=worksheet.created)
        worksheet.course_id = worksheet.key
        worksheet.is_practice = worksheet.follows_id is not None
        worksheet.save()


class Migration(migrations.Migration):
    dependencies = [("web", "0003_worksheets")]

    operations = [migrations.RunPython(make_courses)]
