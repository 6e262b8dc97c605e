"""A draft remembers when each field was last edited."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0001_initial")]

    operations = [migrations.AddField("draft", "edited", models.JSONField(default=dict))]
