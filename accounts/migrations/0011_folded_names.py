from django.db import migrations, models

import accounts.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0010_made_up_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="formername",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="idempotencykey",
            name="about",
            field=models.UUIDField(db_index=True, help_text="As `Answer.about`.", null=True),
        ),
        migrations.AddField(
            model_name="staffnote",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="staffnote",
            name="submission",
            field=models.CharField(
                db_index=True, help_text="A hash of the form that was sent.", max_length=64, null=True
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=models.CharField(
                max_length=40,
                null=True,
                unique=True,
                validators=[accounts.models.validate_username],
                verbose_name="username",
            ),
        ),
    ]
