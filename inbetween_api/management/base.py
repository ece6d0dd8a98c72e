from django.core.management import BaseCommand, CommandError

from inbetween_api.db import releases


class DatabaseCommand(BaseCommand):
    """Stops with advice, and not a traceback, on a database that is not at this release."""

    requires_migrations_checks = True

    def check_migrations(self) -> None:
        releases.require_usable()
        if releases.needs_migrating():
            raise CommandError("The database is not set up for this release. Run the migrate command first.")
