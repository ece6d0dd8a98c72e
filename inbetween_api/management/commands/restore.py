from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from inbetween_api import environment
from inbetween_api.backups import archive
from inbetween_api.backups.archive import engine
from inbetween_api.backups.progress import progress
from inbetween_api.db import releases
from inbetween_api.signals import database_restored


class Command(BaseCommand):
    help = "Replaces the database and the secret key with a backup's, and keeps what it replaces. Stop serving first."

    def add_arguments(self, parser: CommandParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("file", nargs="?", type=Path, help="A file that the backup command wrote.")
        source.add_argument(
            "--already-loaded",
            action="store_true",
            help="Only take the steps that must follow a restore by other means.",
        )
        parser.add_argument(
            "--keep-playing",
            action="store_true",
            help="Leave unfinished tables open. Only for a site that was stopped straight after the backup.",
        )

    def handle(self, *args: Any, file: Path | None, keep_playing: bool, **options: Any) -> None:
        engine.require_unused()
        highest_id = self._load(file.expanduser()) if file else self._accept_what_is_loaded()
        with progress("Migrating"):
            # Django's own command, since ours refuses an unfinished restore.
            call_command(migrate.Command(), interactive=False, verbosity=0)
        with progress("Making it safe to serve"):
            reports = database_restored.send(Command, keep_playing=keep_playing, highest_id=highest_id)
        MigrationRecorder(connection).record_unapplied(*releases.UNFINISHED_RESTORE)
        for line in filter(None, (report for _, report in reports)):
            self.stdout.write(line)
        self.stdout.write(
            "Tokens, passwords, recovery codes, invite codes and apps' keys are as they were when the backup was made."
            " Any that were ended since then work again, and accounts that were erased since then are back."
        )
        with progress("Auditing"):
            call_command("audit", stdout=self.stdout)

    def _load(self, file: Path) -> int:
        """Returns the highest id that the replaced database had issued."""
        with archive.unpacked(file) as backup:
            highest_id, kept = _keep_what_is_there()
            if kept:
                self.stdout.write(f"What was there is kept in {kept}")
            # Keeping it may have taken minutes.
            engine.require_unused()
            with progress("Loading"):
                engine.load(backup.database)
            self._restore_key(backup.secret_key)
        self.stdout.write(f"Restored the backup of {backup.made_at:%Y-%m-%d %H:%M:%S} UTC.")
        return highest_id

    def _restore_key(self, key: str) -> None:
        if key != settings.SECRET_KEY and environment.text("INBETWEEN_SECRET_KEY"):
            self.stdout.write(
                "INBETWEEN_SECRET_KEY is not the backup's key, so tournaments' links will change. To keep them,"
                f" unset it, or copy the key from {settings.DATA_DIR / environment.KEY_FILE}"
            )
        environment.replace_secret_key(settings.DATA_DIR, key)

    def _accept_what_is_loaded(self) -> int:
        if not (applied := releases.applied_migrations()):
            raise CommandError("The database is empty. Load the backup into it first.")
        releases.require_known(applied)
        MigrationRecorder(connection).record_applied(*releases.UNFINISHED_RESTORE)
        return 0


def _keep_what_is_there() -> tuple[int, Path | None]:
    """Returns the highest id that it has issued, and where it is kept."""
    if damaged := engine.set_aside_if_damaged(archive.new_path("damaged").with_suffix(".sqlite3")):
        environment.replace_secret_key(damaged.parent, settings.SECRET_KEY, name=f"{damaged.stem}.secret_key")
        return 0, damaged
    if not connection.introspection.table_names():
        return 0, None
    archive.write(kept := archive.new_path("replaced"))
    return engine.highest_id(), kept
