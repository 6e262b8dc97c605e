import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0006_paper"),
    ]

    operations = [
        migrations.CreateModel(
            name="TermRules",
            fields=[
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="web.course",
                    ),
                ),
                ("weights", models.JSONField(default=dict)),
                ("drop", models.IntegerField(default=0)),
                ("missing", models.CharField(default="wait", max_length=8)),
            ],
        ),
        migrations.CreateModel(
            name="Practice",
            fields=[
                ("seed", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("concept", models.CharField(max_length=64)),
                ("asked", models.IntegerField()),
                ("earned", models.IntegerField()),
                ("time", models.DateTimeField(auto_now_add=True)),
                (
                    "member",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="web.member"),
                ),
            ],
        ),
    ]
