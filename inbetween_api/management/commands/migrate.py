from contextlib import nullcontext
from typing import Any

from django.core.management.commands import migrate

from inbetween_api.backups import schedule
from inbetween_api.db import releases


class Command(migrate.Command):
    """Django's own, which `serve` calls too. It refuses a later release's database, and backs up a SQLite one first."""

    def handle(self, *args: Any, **options: Any) -> None:
        releases.require_usable()
        only_looks = options["plan"] or options["check_unapplied"]
        changes_data = not only_looks and releases.applied_migrations() and releases.needs_migrating()
        with schedule.migrating() if changes_data else nullcontext():
            super().handle(*args, **options)
