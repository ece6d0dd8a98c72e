from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_drop_copied_lists"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="unrated",
            field=models.CharField(
                blank=True, db_default="", help_text="Why it has no points, if known.", max_length=20
            ),
        ),
    ]
