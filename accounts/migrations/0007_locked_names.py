from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_webhook_state"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="name_locked",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="The player cannot change the name, or take another at a table.",
            ),
        ),
    ]
