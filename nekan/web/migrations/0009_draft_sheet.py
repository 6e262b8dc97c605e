from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("web", "0008_spec_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="sheet",
            field=models.TextField(default=""),
        ),
    ]
