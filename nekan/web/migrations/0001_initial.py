import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Course",
            fields=[
                ("key", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("title", models.TextField()),
                ("size", models.IntegerField(default=0)),
                ("folder", models.TextField(default="")),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "follows",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="web.course"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("guesser", models.CharField(db_index=True, max_length=64)),
                ("time", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Issue",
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
                ("stamp", models.CharField(max_length=32)),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Access",
            fields=[
                ("secret", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "course",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="web.course"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                ("token", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("answers", models.JSONField()),
                ("after", models.IntegerField()),
                ("saved", models.DateTimeField()),
                (
                    "course",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="web.course"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("is_first", models.BooleanField(default=False)),
                ("expires", models.DateTimeField()),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("data", models.BinaryField()),
                (
                    "course",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, to="web.course"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["course", "id"], name="batches_in_order")],
            },
        ),
    ]
