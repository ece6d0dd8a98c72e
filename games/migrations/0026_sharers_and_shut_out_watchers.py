import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0025_queue_old_reviews"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="person",
            field=models.SmallIntegerField(
                help_text="Of a local seat: the same for one person all series.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="access",
            name="role",
            field=models.CharField(
                choices=[
                    ("watcher", "Watcher"),
                    ("invited", "Invited"),
                    ("removed", "Removed"),
                    ("shut_out", "Shut Out"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                help_text="Whose token plays this seat: for a local seat, the device's.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
