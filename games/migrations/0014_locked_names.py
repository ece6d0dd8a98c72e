from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_why_unrated"),
    ]

    operations = [
        migrations.AddField(
            model_name="series",
            name="name_locked",
            field=models.BooleanField(db_default=False, default=False, help_text="Only staff can rename its tables."),
        ),
    ]
