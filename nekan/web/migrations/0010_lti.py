import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0009_draft_sheet"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RegistrationLink",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField()),
                ("is_in_use", models.BooleanField(default=False)),
                ("error", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="ToolKey",
            fields=[
                ("number", models.IntegerField(primary_key=True, serialize=False)),
                ("pem", models.TextField()),
                ("created", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="UsedNonce",
            fields=[
                ("nonce", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="LmsCourse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deployment", models.TextField()),
                ("context_id", models.TextField()),
                ("title", models.TextField()),
                ("members_url", models.TextField(default="")),
                ("columns_url", models.TextField(default="")),
                ("roster_asked", models.DateTimeField(auto_now_add=True)),
                ("roster_error", models.TextField(default="")),
                ("revision", models.IntegerField(default=0)),
                ("holder", models.TextField(default="")),
                ("held_until", models.DateTimeField(auto_now_add=True)),
                (
                    "course",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="web.course"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Learner",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sub", models.TextField()),
                ("student_id", models.TextField(default="")),
                ("name", models.TextField(default="")),
                ("email", models.TextField(default="")),
                ("is_enrolled", models.BooleanField(default=True)),
                ("is_automatic", models.BooleanField(default=True)),
                ("is_ignored", models.BooleanField(default=False)),
                (
                    "member",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="web.member"
                    ),
                ),
                (
                    "lms_course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.lmscourse"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Activity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("link_id", models.TextField(default="")),
                ("column_url", models.TextField(default="")),
                ("basis", models.TextField(default="")),
                ("wake", models.DateTimeField(null=True)),
                (
                    "worksheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.worksheet"
                    ),
                ),
                (
                    "lms_course",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.lmscourse"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Platform",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("issuer", models.TextField()),
                ("client_id", models.TextField()),
                ("deployments", models.JSONField(default=list)),
                ("sites", models.JSONField(default=list)),
                ("login_url", models.TextField()),
                ("token_url", models.TextField()),
                ("keys_url", models.TextField()),
                ("audience", models.TextField(default="")),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("issuer", "client_id"), name="registered_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="LmsTeacher",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sub", models.TextField()),
                ("name", models.TextField()),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "platform",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.platform"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="lmscourse",
            name="platform",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="web.platform"),
        ),
        migrations.CreateModel(
            name="SentScore",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("earned", models.TextField()),
                ("out_of", models.TextField()),
                ("stamp", models.DateTimeField()),
                ("has_arrived", models.BooleanField(default=False)),
                ("failures", models.IntegerField(default=0)),
                ("retry", models.DateTimeField()),
                ("error", models.TextField(default="")),
                (
                    "activity",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.activity"
                    ),
                ),
                (
                    "learner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.learner"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Visit",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sub", models.TextField()),
                ("launch", models.TextField()),
                ("expires", models.DateTimeField(db_index=True)),
                (
                    "platform",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="web.platform"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="learner",
            constraint=models.UniqueConstraint(fields=("lms_course", "sub"), name="learner_once"),
        ),
        migrations.AddConstraint(
            model_name="learner",
            constraint=models.UniqueConstraint(
                fields=("lms_course", "member"), name="matched_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="lmsteacher",
            constraint=models.UniqueConstraint(fields=("platform", "sub"), name="linked_once"),
        ),
        migrations.AddConstraint(
            model_name="lmscourse",
            constraint=models.UniqueConstraint(
                fields=("platform", "deployment", "context_id"), name="tied_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="sentscore",
            constraint=models.UniqueConstraint(fields=("activity", "learner"), name="sent_once"),
        ),
    ]
