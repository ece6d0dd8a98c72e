import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_count_scores"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerSeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveIndex(
            model_name="seat",
            name="seat_by_user",
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                fields=["user", "-started_at", "table", "kind", "confirmed", "number", "outcome"], name="seat_by_user"
            ),
        ),
        migrations.AddField(
            model_name="formerseat",
            name="table",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.table"
            ),
        ),
        migrations.AddField(
            model_name="formerseat",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="formerseat",
            constraint=models.UniqueConstraint(fields=("user", "table"), name="one_former_seat_per_table"),
        ),
    ]
