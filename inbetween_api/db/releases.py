"""Which release a database is at, going by the migrations that it records."""

from collections.abc import Iterable

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from inbetween_api import __version__

UNFINISHED_RESTORE = ("restore", "unfinished")
"""Recorded as a migration from the moment that a backup is loaded, until it is safe to serve."""


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def needs_migrating() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_known(migrations: Iterable[tuple[str, str]], subject: str = "The database") -> None:
    known = MigrationLoader(None).disk_migrations
    for app, name in migrations:
        if app in settings.OWN_APPS and (app, name) not in known:
            raise CommandError(
                f"{subject} is from a later release than this one, {__version__}: it has the migration {app}.{name}."
                " Install that release, or restore a backup from before the upgrade."
            )


def require_usable() -> None:
    if UNFINISHED_RESTORE in (applied := applied_migrations()):
        raise CommandError("A restore of this database was interrupted. Run the same restore command again.")
    require_known(applied)
