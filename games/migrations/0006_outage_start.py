from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_notices"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="clock_stopped_at",
            field=models.DateTimeField(help_text="The start of an outage that is yet to be made good.", null=True),
        ),
    ]
