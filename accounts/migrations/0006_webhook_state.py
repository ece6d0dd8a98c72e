from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_mark_erased_accounts"),
    ]

    operations = [
        migrations.AddField(
            model_name="app",
            name="old_secret_until",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="app",
            name="old_webhook_secret",
            field=models.CharField(db_default="", default="", editable=False, max_length=100),
        ),
        migrations.AddField(
            model_name="app",
            name="webhook_gone_at",
            field=models.DateTimeField(editable=False, help_text="When a 410 turned it off.", null=True),
        ),
        migrations.AddField(
            model_name="app",
            name="webhook_paused_until",
            field=models.DateTimeField(editable=False, help_text="As its Retry-After asked.", null=True),
        ),
    ]
