"""The editor's drafts, and their files."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0007_term")]

    operations = [
        migrations.CreateModel(
            "SpecDraft",
            [
                ("key", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("owner", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)),
                ("course", models.ForeignKey("web.course", models.SET_NULL, null=True)),
                ("corrects", models.ForeignKey("web.worksheet", models.SET_NULL, null=True)),
                ("basis", models.TextField(default="")),
                ("title", models.TextField()),
                ("text", models.TextField()),
                ("seed", models.TextField()),
                ("stamp", models.CharField(max_length=32)),
                ("is_listed", models.BooleanField(default=False)),
                ("saved", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            "DraftFile",
            [
                (
                    "id",
                    models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False),
                ),
                ("draft", models.ForeignKey("web.specdraft", models.CASCADE)),
                ("name", models.TextField()),
                ("digest", models.CharField(max_length=64)),
                ("size", models.IntegerField()),
                ("data", models.BinaryField()),
            ],
            {"constraints": [models.UniqueConstraint(fields=["draft", "name"], name="named_once")]},
        ),
    ]
