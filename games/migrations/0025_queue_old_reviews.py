"""Lists every ended match for the job to judge. Judging them here would hold up the upgrade."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0024_stored_reviews")]
    operations = [
        migrations.RunSQL(
            "INSERT INTO games_pendingreview (table_id, urgency)"
            " SELECT id, 2 FROM games_table WHERE started_at IS NOT NULL AND finished_at IS NOT NULL",
            "DELETE FROM games_pendingreview",
        )
    ]
