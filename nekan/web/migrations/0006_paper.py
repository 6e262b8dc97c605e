"""Scanned pictures, and the layouts of printed worksheets."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0005_owned_through_course")]

    operations = [
        migrations.CreateModel(
            "Picture",
            [
                (
                    "id",
                    models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False),
                ),
                ("worksheet", models.ForeignKey("web.worksheet", models.CASCADE, db_index=False)),
                ("name", models.CharField(max_length=64)),
                ("data", models.BinaryField()),
            ],
            {
                "constraints": [
                    models.UniqueConstraint(fields=["worksheet", "name"], name="picture_once")
                ]
            },
        ),
        migrations.CreateModel(
            "Printing",
            [
                (
                    "id",
                    models.BigAutoField("ID", auto_created=True, primary_key=True, serialize=False),
                ),
                ("worksheet", models.ForeignKey("web.worksheet", models.CASCADE)),
                ("data", models.BinaryField()),
            ],
        ),
    ]
